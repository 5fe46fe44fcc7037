//! The text of an op with holes for its names and regions, which serves every op that looks the same.

use super::print::Form;
use super::print_attr::*;
use crate::eval::Evaluator;
use crate::ir::*;
use crate::{Context, Session};
use opforge_dsl::program::*;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Stands on both sides of the number of a hole while a stencil is being cut. The parser lets it into no text.
pub(super) const MARK: char = '\0';

#[derive(Clone, Copy)]
pub(super) enum Hole {
    Operand(usize),
    Argument {
        region: usize,
        at: usize,
    },
    /// The arguments of this region get the names of those of the one before.
    SameArguments(usize),
    Successor(usize),
    Region {
        at: usize,
        has_named_arguments: bool,
        may_end_silently: bool,
    },
    End,
}

pub(super) struct Stencil {
    /// Each hole, with the text before it.
    pub parts: Vec<(Box<str>, Hole)>,
}

pub(super) struct Cutter<'a> {
    pub cx: &'a Context,
    pub session: &'a Session<'a>,
    pub ir: &'a Ir,
    /// The same IR, for all that is not in the op itself.
    pub view: Draft<'a>,
    pub id: OpId,
    out: String,
    holes: Vec<Hole>,
    places: FxHashMap<ValueId, Hole>,
}

impl Stencil {
    /// An op that `is_at_home` in a function of its own dialect goes by its short name.
    pub fn of(session: &Session, ir: &Ir, id: OpId, form: Form, is_at_home: bool) -> Self {
        let (cx, op, view) = (session.cx, ir.op(id), Draft::new(ir, &session.recorder));
        let places = op.operands.iter().enumerate().map(|(at, &value)| (value, Hole::Operand(at))).collect();
        let mut cutter = Cutter { cx, session, ir, view, id, out: String::new(), holes: Vec::new(), places };
        let def = &cx[op.kind];
        match &def.syntax {
            // The generic form of an op with an implicit body would need that body.
            Some(pieces) if form == Form::Custom && cutter.fits_syntax(op) || def.has(cx.traits.implicit_body) => {
                let is_root = def.has(cx.traits.module) && cx.op_with(cx.traits.module) == Some(op.kind);
                let is_short = |short: &&str| (is_at_home || is_root) && !short.contains('.');
                cutter.put(def.name.split_once('.').map(|(_, short)| short).filter(is_short).unwrap_or(&def.name));
                if !matches!(pieces.first(), Some(Piece::Token(token)) if token == "(") {
                    cutter.space();
                }
                cutter.pieces(pieces);
            }
            _ => cutter.generic_form(op),
        }
        let mut pieces = cutter.out.trim_end_matches(' ').split(MARK);
        let hole = |number: Option<&str>| cutter.holes.get(number?.parse::<usize>().ok()?).copied();
        Self {
            parts: std::iter::from_fn(|| Some((pieces.next()?.into(), hole(pieces.next()).unwrap_or(Hole::End))))
                .collect(),
        }
    }
}

impl<'a> Cutter<'a> {
    pub fn put(&mut self, text: impl AsRef<str>) {
        self.out += text.as_ref();
    }

    pub fn space(&mut self) {
        self.out.truncate(self.out.trim_end_matches(' ').len());
        self.out.push(' ');
    }

    pub fn hole(&mut self, hole: Hole) -> String {
        self.holes.push(hole);
        format!("{MARK}{}{MARK}", self.holes.len() - 1)
    }

    /// The name of an operand.
    pub fn name(&mut self, value: ValueId) -> String {
        self.hole(self.places[&value])
    }

    pub fn values(&mut self, values: &[ValueId]) {
        let text = joined(values, |&value| self.name(value));
        self.put(text);
    }

    pub fn types(&self, values: impl IntoIterator<Item = ValueId>) -> String {
        joined(values, |value| type_text(self.cx, self.ir.type_of(value)))
    }

    pub fn region(&mut self, at: usize, has_named_arguments: bool, may_end_silently: bool) {
        let hole = self.hole(Hole::Region { at, has_named_arguments, may_end_silently });
        self.put(hole);
    }

    pub fn evaluator(&self) -> Evaluator<'a> {
        Evaluator::at(self.session, self.ir, self.id)
    }

    fn generic_form(&mut self, op: &'a Op) {
        let def = &self.cx[op.kind];
        let unregistered = op.attrs.first().and_then(Attr::as_str).filter(|_| def.has(self.cx.traits.unregistered));
        self.put(format!("\"{}\"(", unregistered.unwrap_or(&def.name)));
        self.values(&op.operands);
        self.put(")");
        if !op.successors.is_empty() {
            let labels = joined(0..op.successors.len(), |at| self.hole(Hole::Successor(at)));
            self.put(format!("[{labels}]"));
        }
        // MLIR defines a symbol with a string, and refers to it with `@`.
        let stored = |(param, attr): (&ParamDef, &Attr)| match attr {
            Attr::None => None,
            Attr::Symbol(name) if param.name == "sym_name" => {
                Some((param.name.as_str().into(), Attr::Str(name.clone())))
            }
            _ => Some((param.name.as_str().into(), attr.clone())),
        };
        let mut properties: Vec<(Arc<str>, _)> =
            def.params[op.groups.len()..].iter().zip(&op.attrs).filter_map(stored).collect();
        if def.groups.iter().filter(|&&arity| arity != Arity::One).count() > 1 && self.cx.segmenter(def).is_none() {
            properties.push((
                "operandSegmentSizes".into(),
                Attr::Ints(op.groups.iter().map(|&size| size.into()).collect(), Scalar::I32),
            ));
        }
        properties.sort_by(|a, b| a.0.cmp(&b.0));
        let mut others = op.extra.as_deref().cloned();
        if def.has(self.cx.traits.without_properties) {
            others.get_or_insert_default().append(&mut properties);
        }
        if unregistered.is_some() {
            op.attrs[1..]
                .iter()
                .filter(|stated| **stated != Attr::None)
                .for_each(|stated| self.put(format!(" <{}>", attr_text(self.cx, stated))));
        } else if !properties.is_empty() {
            self.put(format!(" <{}>", dictionary_text(self.cx, &properties)));
        }
        for at in 0..op.regions.len() {
            self.put(if at == 0 { " (" } else { ", " });
            self.region(at, false, false);
        }
        self.put(if op.regions.is_empty() { "" } else { ")" });
        others.iter().for_each(|extra| self.put(format!(" {}", dictionary_text(self.cx, extra))));
        let signature = Type::function(&self.ir.types_of(op.operands.iter().copied()), &self.ir.types_of(op.results()));
        self.put(format!(" : {}", type_text(self.cx, signature)));
    }
}
