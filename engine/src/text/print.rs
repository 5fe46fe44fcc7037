//! Writes ops, regions and the names of values.

use super::print_attr::*;
use crate::Context;
use crate::eval::Val;
use crate::ir::*;
use opforge_dsl::program::*;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As each op's `syntax` says.
    Custom,
    /// `"name"(operands) : (types) -> types`, which any MLIR tool reads.
    Generic,
}

/// The names inside one isolated op. Each is given when it is first written.
#[derive(Default)]
struct Names {
    /// For an op, that of its first result.
    values: FxHashMap<ValueId, String>,
    blocks: FxHashMap<BlockId, usize>,
    results: usize,
    arguments: usize,
}

struct Printer<'a> {
    cx: &'a Context,
    ir: &'a Ir,
    form: Form,
    out: String,
    depth: usize,
    names: Names,
    resources: BTreeMap<Arc<str>, Arc<Bytes>>,
}

/// How far the pieces of an op have got in naming the arguments of its next region.
#[derive(Default)]
struct Progress {
    region: usize,
    named: usize,
}

/// The module as MLIR text.
pub fn print(cx: &Context, ir: &Ir, form: Form) -> String {
    let mut printer =
        Printer { cx, ir, form, out: String::new(), depth: 0, names: Names::default(), resources: BTreeMap::new() };
    printer.op(ir.module());
    if !printer.resources.is_empty() {
        let entry = |(name, bytes): (&Arc<str>, &Arc<Bytes>)| {
            format!("      {}: \"0x08000000{}\"", name_text(name), hex(bytes))
        };
        let entries = printer.resources.iter().map(entry).collect::<Vec<_>>().join(",\n");
        printer.out += &format!("\n{{-#\n  dialect_resources: {{\n    builtin: {{\n{entries}\n    }}\n  }}\n#-}}\n");
    }
    printer.out
}

fn flattened(pieces: &[Piece]) -> Vec<&Piece> {
    pieces
        .iter()
        .flat_map(|piece| if let Piece::Optional(inner) = piece { flattened(inner) } else { vec![piece] })
        .collect()
}

impl<'a> Printer<'a> {
    fn put(&mut self, text: impl AsRef<str>) {
        self.out += text.as_ref();
    }

    fn space(&mut self) {
        self.trim();
        self.out.push(' ');
    }

    fn trim(&mut self) {
        self.out.truncate(self.out.trim_end_matches(' ').len());
    }

    fn name(&mut self, value: ValueId) -> String {
        let Names { values, results, arguments, .. } = &mut self.names;
        let next = |prefix: &str, count: &mut usize| format!("%{prefix}{}", std::mem::replace(count, *count + 1));
        let Some(op) = self.ir.producer(value).map(|op| self.ir.op(op)) else {
            return values.entry(value).or_insert_with(|| next("arg", arguments)).clone();
        };
        let name = values.entry(op.result(0)).or_insert_with(|| next("", results));
        if op.results().len() > 1 { format!("{name}#{}", value.0 - op.result(0).0) } else { name.clone() }
    }

    fn values(&mut self, values: &[ValueId]) {
        let text = joined(values, |&value| self.name(value));
        self.put(text);
    }

    fn label(&mut self, block: BlockId) -> String {
        let next = self.names.blocks.len();
        format!("^bb{}", self.names.blocks.entry(block).or_insert(next))
    }

    fn types(&self, values: impl IntoIterator<Item = ValueId>) -> String {
        joined(values, |value| type_text(self.cx, self.ir.type_of(value)))
    }

    fn op(&mut self, id: OpId) {
        let (cx, op) = (self.cx, self.ir.op(id));
        let def = &cx[op.kind];
        self.put("  ".repeat(self.depth));
        if let Some(first) = op.results().next() {
            let name = self.name(first).replace("#0", &format!(":{}", op.results().len()));
            self.put(name + " = ");
        }
        op.attrs
            .iter()
            .chain(op.extra.iter().flat_map(|extra| extra.iter()).map(|(_, attr)| attr))
            .for_each(|attr| self.note_resources(attr));
        let outer = def.has(cx.traits.isolated).then(|| std::mem::take(&mut self.names));
        match &def.syntax {
            Some(pieces) if self.form == Form::Custom => {
                let function = self
                    .ir
                    .parent(id)
                    .map(|parent| &cx[self.ir.op(parent).kind])
                    .filter(|def| def.has(cx.traits.function));
                let is_at_home =
                    function.is_some_and(|function| function.dialect == def.dialect) || def.has(cx.traits.module);
                self.put(
                    def.name
                        .split_once('.')
                        .filter(|(_, short)| is_at_home && !short.contains('.'))
                        .map_or(&*def.name, |(_, short)| short),
                );
                if !matches!(pieces.first(), Some(Piece::Token(token)) if token == "(") {
                    self.space();
                }
                let mut progress = Progress::default();
                pieces.iter().for_each(|piece| self.piece(piece, op, &mut progress));
            }
            _ => self.generic_form(op),
        }
        self.names = outer.unwrap_or_else(|| std::mem::take(&mut self.names));
        self.trim();
        self.put("\n");
    }

    fn note_resources(&mut self, attr: &Attr) {
        match attr {
            Attr::Dense(dense) if let Storage::Resource(blob) = &dense.storage => {
                self.resources.extend(blob.bytes.get().map(|bytes| (blob.name.clone(), bytes.clone())));
            }
            Attr::Dictionary(entries) => entries.iter().for_each(|(_, attr)| self.note_resources(attr)),
            _ => attr.as_array().iter().for_each(|item| self.note_resources(item)),
        }
    }

    fn generic_form(&mut self, op: &'a Op) {
        let def = &self.cx[op.kind];
        self.put(format!("\"{}\"(", def.name));
        self.values(&op.operands);
        self.put(")");
        if !op.successors.is_empty() {
            let labels = joined(&op.successors, |&block| self.label(block));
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
        if def.groups.iter().filter(|&&arity| arity != Arity::One).count() > 1 {
            properties.push((
                "operandSegmentSizes".into(),
                Attr::Ints(op.groups.iter().map(|&size| size.into()).collect(), Scalar::I32),
            ));
        }
        properties.sort_by(|a, b| a.0.cmp(&b.0));
        if !properties.is_empty() {
            self.put(format!(" <{}>", dictionary_text(self.cx, &properties)));
        }
        for (at, &entry) in op.regions.iter().enumerate() {
            self.put(if at == 0 { " (" } else { ", " });
            self.region(entry, false, false);
        }
        self.put(if op.regions.is_empty() { "" } else { ")" });
        op.extra.iter().for_each(|extra| self.put(format!(" {}", dictionary_text(self.cx, extra))));
        let signature = Type::function(&self.ir.types_of(op.operands.iter().copied()), &self.ir.types_of(op.results()));
        self.put(format!(" : {}", type_text(self.cx, signature)));
    }

    fn region(&mut self, entry: Option<BlockId>, arguments_are_named: bool, may_end_silently: bool) {
        let (cx, ir) = (self.cx, self.ir);
        self.put("{\n");
        let outer_labels = std::mem::take(&mut self.names.blocks);
        ir.blocks(entry).for_each(|block| _ = self.label(block));
        let is_silent = |&op: &OpId| {
            may_end_silently && ir.op(op).operands.is_empty() && cx[ir.op(op).kind].has(cx.traits.implicit_terminator)
        };
        for block in ir.blocks(entry) {
            let (args, is_entry) = (&ir.block(block).args, Some(block) == entry);
            if !is_entry
                || !arguments_are_named
                    && (!args.is_empty() || self.form == Form::Generic && ir.ops(block).next().is_none())
            {
                let list = joined(args, |&arg| format!("{}: {}", self.name(arg), self.types([arg])));
                let header = self.label(block) + &if args.is_empty() { list } else { format!("({list})") };
                self.put(format!("{}{header}:\n", "  ".repeat(self.depth)));
            }
            self.depth += 1;
            ir.ops(block).filter(|op| !is_entry || !is_silent(op)).for_each(|op| crate::with_stack(|| self.op(op)));
            self.depth -= 1;
        }
        self.names.blocks = outer_labels;
        self.put("  ".repeat(self.depth) + "}");
    }

    fn selected(op: &Op, values: Values) -> Vec<ValueId> {
        match values {
            Values::Param(group) => op.group(group).to_vec(),
            Values::Operands => op.operands.to_vec(),
            Values::Results => op.results().collect(),
        }
    }

    fn is_default(&self, op: &Op, param: usize) -> bool {
        *op.attr(param) == Attr::None
            || self.cx.attribute_defaults(op.kind)[param - op.groups.len()].as_ref() == Some(op.attr(param))
    }

    /// The attributes that no other piece of the syntax shows.
    fn remaining_attributes(&self, op: &Op) -> Vec<(Arc<str>, Attr)> {
        let def = &self.cx[op.kind];
        let pieces = flattened(def.syntax.as_deref().unwrap_or_default());
        let shows = |piece: &Piece, param| matches!(*piece, Piece::Param(at) | Piece::Or(at, _) | Piece::Quoted(at) | Piece::Signature(at) | Piece::Mixed { fixed: at, .. } if at == param);
        let declared = def.params.iter().enumerate().filter_map(|(at, param)| match &param.role {
            Role::Attribute(_) if self.is_default(op, at) || pieces.iter().any(|piece| shows(piece, at)) => None,
            Role::Attribute(kind @ AttrKind::List(item)) if matches!(**item, AttrKind::Enum(_)) => {
                let words =
                    Val::from_attr(op.attr(at), kind, &self.cx.program).to_attr(&AttrKind::Any, &self.cx.program);
                Some((param.name.as_str().into(), words.ok()?))
            }
            Role::Attribute(_) => Some((param.name.as_str().into(), op.attr(at).clone())),
            _ => None,
        });
        let has_signature = pieces.iter().any(|piece| matches!(piece, Piece::Signature(_)));
        let extra = op.extra.iter().flat_map(|extra| extra.iter());
        let mut entries: Vec<(Arc<str>, _)> = declared
            .chain(extra.filter(|(name, _)| !has_signature || !["arg_attrs", "res_attrs"].contains(&&**name)).cloned())
            .collect();
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        entries
    }

    /// Whether the piece has anything to show, if it is one that can decide that for its group.
    fn has_content(&self, piece: &Piece, op: &Op) -> Option<bool> {
        Some(match *piece {
            Piece::Param(at) | Piece::Or(at, _) | Piece::Assign(at) => match &self.cx[op.kind].params[at].role {
                Role::Operand { .. } => !op.group(at).is_empty(),
                Role::Attribute(_) => !self.is_default(op, at),
                Role::Region(region) => op.regions[region.index].is_some(),
                Role::Successor { .. } => true,
            },
            Piece::Types(Values::Param(at)) => {
                op.group(at).iter().any(|&value| self.ir.type_of(value).scalar() != Some(Scalar::Index))
            }
            Piece::Types(values) | Piece::ResultTypes(values) => !Self::selected(op, values).is_empty(),
            Piece::ShapedType(at) => op.group(at).iter().any(|&value| self.ir.type_of(value).shape().is_some()),
            Piece::Operands => !op.operands.is_empty(),
            Piece::Attrs => !self.remaining_attributes(op).is_empty(),
            _ => return None,
        })
    }

    fn next_argument(&mut self, op: &Op, progress: &mut Progress) -> Option<String> {
        progress.named += 1;
        let arg = self.ir.block((*op.regions.get(progress.region)?)?).args.get(progress.named - 1)?;
        Some(self.name(*arg))
    }

    fn piece(&mut self, piece: &Piece, op: &'a Op, progress: &mut Progress) {
        let (cx, def) = (self.cx, &self.cx[op.kind]);
        let text = match *piece {
            Piece::Space => return self.space(),
            Piece::Token(ref token) => token.clone(),
            Piece::Or(at, ref word) if *op.attr(at) == Attr::None => word.clone(),
            Piece::Param(at) | Piece::Or(at, _) | Piece::Short(at) => match &def.params[at].role {
                Role::Operand { .. } => return self.values(op.group(at)),
                Role::Attribute(_) => inline_text(cx, &def.params[at], op.attr(at)),
                Role::Successor { index, .. } => self.label(op.successors[*index]),
                Role::Region(region) => {
                    let named = std::mem::replace(progress, Progress { region: region.index + 1, named: 0 }).named;
                    return self.region(op.regions[region.index], named > 0, true);
                }
            },
            Piece::Quoted(at) => format!("\"{}\"", inline_text(cx, &def.params[at], op.attr(at))),
            Piece::ShapedType(at) => self.types(op.group(at).iter().copied()),
            Piece::Operands => return self.values(&op.operands),
            Piece::Types(values) => self.types(Self::selected(op, values)),
            Piece::ResultTypes(values) => results_text(cx, &self.ir.types_of(Self::selected(op, values))),
            Piece::Attrs => match self.remaining_attributes(op) {
                entries if entries.is_empty() => return,
                entries => dictionary_text(cx, &entries),
            },
            Piece::Optional(ref inner) => {
                if inner.iter().find_map(|piece| self.has_content(piece, op)).unwrap_or(false) {
                    inner.iter().for_each(|piece| self.piece(piece, op, progress));
                }
                return;
            }
            Piece::Mixed { operands, fixed } => {
                let (Attr::Ints(entries, _), mut operands) = (op.attr(fixed), op.group(operands).iter()) else {
                    return;
                };
                let entry = |&entry: &i64| {
                    (entry == Attr::DYNAMIC)
                        .then(|| operands.next())
                        .flatten()
                        .map_or(entry.to_string(), |&value| self.name(value))
                };
                format!("[{}]", joined(entries.iter(), entry))
            }
            Piece::Argument => self.next_argument(op, progress).unwrap_or_default(),
            Piece::Assign(at) => joined(op.group(at), |&start| {
                format!("{} = {}", self.next_argument(op, progress).unwrap_or_default(), self.name(start))
            }),
            Piece::Signature(at) => self.signature(op, at, progress),
        };
        self.put(text);
    }

    fn signature(&mut self, op: &Op, param: usize, progress: &mut Progress) -> String {
        let (cx, [inputs, results]) = (self.cx, op.attr(param).as_type().and_then(Type::signature).unwrap_or_default());
        let entry = |list: &str, at: usize, ty: Type| {
            let attrs = op.extra.iter().flat_map(|extra| extra.iter()).find(|(name, _)| &**name == list);
            match attrs.and_then(|(_, attrs)| attrs.as_array().get(at)) {
                Some(Attr::Dictionary(entries)) if !entries.is_empty() => {
                    format!("{} {}", type_text(cx, ty), dictionary_text(cx, entries))
                }
                _ => type_text(cx, ty),
            }
        };
        let input = |(at, ty)| {
            self.next_argument(op, progress).map_or(String::new(), |name| name + ": ") + &entry("arg_attrs", at, ty)
        };
        let inputs = joined(inputs.into_iter().enumerate(), input);
        match joined(results.iter().enumerate(), |(at, &ty)| entry("res_attrs", at, ty)) {
            text if text.is_empty() => format!("({inputs})"),
            text if text == results_text(cx, &results) => format!("({inputs}) -> {text}"),
            text => format!("({inputs}) -> ({text})"),
        }
    }
}
