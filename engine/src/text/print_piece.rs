//! Writes the pieces of an op's `syntax`.

use super::print_attr::*;
use super::stencil::{Cutter, Hole, MARK};
use crate::eval::Val;
use crate::interp::scalar::decode_int;
use crate::ir::*;
use opforge_dsl::program::*;
use std::sync::Arc;

/// The op being written, and how many arguments of its next region have been named.
pub(super) struct Writing<'a> {
    pub op: &'a Op,
    def: &'a OpDef,
    pub region: usize,
    pub named: usize,
    /// Only the first `{attrs}` of a syntax prints them.
    has_shown_attrs: bool,
}

impl Writing<'_> {
    fn selected(&self, values: Values) -> Vec<ValueId> {
        match values {
            Values::Param(group) => self.op.group(group).to_vec(),
            Values::Part { group, is_first: true } => self.op.group(group).iter().take(1).copied().collect(),
            Values::Part { group, .. } => self.op.group(group).iter().skip(1).copied().collect(),
            Values::Operands => self.op.operands.to_vec(),
            Values::Result(at) => {
                self.op.results().skip(at).take(if self.def.results[at].many { usize::MAX } else { 1 }).collect()
            }
            Values::Results => self.op.results().collect(),
        }
    }

    fn all_pieces(&self) -> Vec<&Piece> {
        Piece::flattened(self.def.syntax.as_deref().map_or(&[][..], Vec::as_slice))
    }
}

impl<'a> Cutter<'a> {
    /// Whether the op's syntax has a place for its undeclared attributes, and gives it no count that it lacks.
    pub fn fits_syntax(&self, op: &Op) -> bool {
        let pieces = || Piece::flattened(self.cx[op.kind].syntax.as_deref().map_or(&[][..], Vec::as_slice));
        let lacks_count = |piece: &&Piece| matches!(piece, Piece::ArgumentList(list) if list.count.is_some_and(|at| *op.attr(at) == Attr::None));
        (op.extra.is_none() || pieces().iter().any(|piece| matches!(piece, Piece::Attrs)))
            && (op.regions.is_empty() || !pieces().iter().any(lacks_count))
    }

    pub fn pieces(&mut self, pieces: &[Piece]) {
        let op = self.ir.op(self.id);
        let mut writing = Writing { op, def: &self.cx[op.kind], region: 0, named: 0, has_shown_attrs: false };
        pieces.iter().for_each(|piece| self.piece(piece, &mut writing));
    }

    fn is_default(&self, writing: &Writing, param: usize) -> bool {
        let Writing { op, def, .. } = *writing;
        *op.attr(param) == Attr::None
            || self.cx.attribute_defaults(op.kind)[param - op.groups.len()].as_ref() == Some(op.attr(param))
            || def.params[param].implied.is_some() && self.evaluator().is_implied(self.id, param)
    }

    /// The attributes that no other piece of the syntax shows.
    fn remaining_attributes(&self, writing: &Writing) -> Vec<(Arc<str>, Attr)> {
        let (op, program) = (writing.op, &self.cx.program);
        if op.attrs.is_empty() && op.extra.is_none() || writing.has_shown_attrs {
            return Vec::new();
        }
        let pieces = writing.all_pieces();
        let declared = writing.def.params.iter().enumerate().filter_map(|(at, param)| match &param.role {
            Role::Attribute(_) if pieces.iter().any(|piece| writing.def.is_shown_by(piece, at)) || self.is_default(writing, at) => None,
            Role::Attribute(kind @ AttrKind::List(item)) if matches!(**item, AttrKind::Enum(id) if program[id].style == EnumStyle::Keyword) => {
                Some((param.name.as_str().into(), Val::from_attr(op.attr(at), kind, program).to_attr(&AttrKind::Any, program).ok()?))
            }
            Role::Attribute(_) => Some((param.name.as_str().into(), op.attr(at).clone())),
            _ => None,
        });
        let has_signature = pieces.iter().any(|piece| matches!(piece, Piece::Signature(..)));
        let extra = op.extra.iter().flat_map(|extra| extra.iter());
        let extra = extra.filter(|(name, _)| !has_signature || !["arg_attrs", "res_attrs"].contains(&&**name));
        let is_marked = |own: &str| pieces.iter().any(|piece| matches!(piece, Piece::Mark { name, .. } if name == own));
        let extra = extra.filter(|(name, attr)| *attr != Attr::Unit || !is_marked(name));
        let mut entries: Vec<(Arc<str>, _)> = declared.chain(extra.cloned()).collect();
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        entries
    }

    /// Whether the piece has anything to show, if it is one that can decide that for its group.
    fn has_content(&self, piece: &Piece, writing: &Writing) -> Option<bool> {
        let (op, ty) = (writing.op, |value: &ValueId| self.ir.type_of(*value));
        Some(match *piece {
            Piece::Param(at) | Piece::Styled(at, _) | Piece::Assign(at) | Piece::Elements { attribute: at, .. } => {
                match &writing.def.params[at].role {
                    Role::Operand { .. } => !op.group(at).is_empty(),
                    Role::Attribute(_) => !self.is_default(writing, at),
                    Role::Region(region) => op.regions.get(region.index).is_some_and(Option::is_some),
                    Role::Successor { .. } => true,
                }
            }
            Piece::Joint { operands, attribute, .. } => {
                !op.group(operands).is_empty() || !self.is_default(writing, attribute)
            }
            Piece::Types(Values::Param(at)) => {
                op.group(at).iter().any(|value| ty(value).scalar() != Some(Scalar::Index))
            }
            Piece::Types(values) | Piece::ResultTypes(values) => !writing.selected(values).is_empty(),
            Piece::ShapedType(at) => op.group(at).iter().any(|value| ty(value).shape().is_some()),
            Piece::Part { group, is_first } => !writing.selected(Values::Part { group, is_first }).is_empty(),
            Piece::Jumps { successors, .. } => {
                matches!(writing.def.params[successors].role, Role::Successor { index, .. } if index < op.successors.len())
            }
            Piece::When(ref test) => matches!(self.evaluator().hook(test, vec![Val::Op(self.id)]), Ok(Val::Bool(true))),
            Piece::Typed(at) => !op.group(at).is_empty(),
            Piece::Operands => !op.operands.is_empty(),
            Piece::Attrs => !self.remaining_attributes(writing).is_empty(),
            _ => return None,
        })
    }

    /// The types of the arguments of the next region that have no name yet.
    pub(super) fn unnamed(&self, writing: &Writing) -> Vec<Type> {
        let entry = writing.op.regions.get(writing.region).copied().flatten();
        self.ir.types_of(
            entry.into_iter().flat_map(|entry| self.view.block(entry).args.iter().copied()).skip(writing.named),
        )
    }

    pub(super) fn next_argument(&mut self, writing: &mut Writing) -> Option<String> {
        let entry = writing.op.regions.get(writing.region).copied().flatten()?;
        self.view.block(entry).args.get(writing.named)?;
        writing.named += 1;
        Some(self.hole(Hole::Argument { region: writing.region, at: writing.named - 1 }))
    }

    fn piece(&mut self, piece: &Piece, writing: &mut Writing<'a>) {
        let (cx, Writing { op, def, .. }) = (self.cx, &*writing);
        let (op, def) = (*op, *def);
        let text = match *piece {
            Piece::Space => return self.space(),
            Piece::Payload(..) | Piece::When(_) | Piece::Keywords => return,
            Piece::Spelled(ref spelling) => self.spelled(spelling, writing),
            Piece::Pairs([first, second], ref word) => {
                joined(op.group(first).iter().zip(op.group(second)), |(&a, &b)| {
                    format!("({} {word}: {})", self.name(a), self.name(b))
                })
            }
            Piece::PairedArguments => {
                let named: Vec<_> = (self.unnamed(writing).into_iter())
                    .map(|ty| format!("{}: {}", self.next_argument(writing).unwrap_or_default(), type_text(cx, ty)))
                    .collect();
                let (firsts, seconds) = named.split_at(named.len() / 2);
                firsts.iter().zip(seconds).map(|(a, b)| format!("({a}, {b})")).collect::<Vec<_>>().join(" ")
            }
            Piece::SameArguments => {
                writing.named = self.unnamed(writing).len();
                self.hole(Hole::SameArguments(writing.region))
            }
            Piece::Token(ref token) => token.clone(),
            Piece::Optional(ref group) => {
                let is_there = match &group.decisive[..] {
                    [] => group.pieces.iter().find_map(|piece| self.has_content(piece, writing)) == Some(true),
                    marked => marked.iter().any(|&at| self.has_content(&group.pieces[at], writing) == Some(true)),
                };
                return if is_there { &group.pieces } else { &group.otherwise }
                    .iter()
                    .for_each(|piece| self.piece(piece, writing));
            }
            Piece::Param(at) => match &def.params[at].role {
                Role::Operand { .. } => return self.values(op.group(at)),
                Role::Attribute(_) => inline_text(cx, &def.params[at], &def.name, &Style::Plain, op.attr(at)),
                Role::Successor { index, .. } => self.hole(Hole::Successor(*index)),
                Role::Region(region) => {
                    for at in (region.index..op.regions.len()).take(if region.many { usize::MAX } else { 1 }) {
                        self.put(if at > region.index { ", " } else { "" });
                        self.region(
                            at,
                            std::mem::take(&mut writing.named) > 0,
                            !def.has(cx.traits.explicit_terminator),
                        );
                    }
                    return writing.region = region.index + 1;
                }
            },
            Piece::Styled(at, ref style) => inline_text(cx, &def.params[at], &def.name, style, op.attr(at)),
            Piece::Operands => return self.values(&op.operands),
            Piece::Types(values) => self.types(writing.selected(values)),
            Piece::ResultTypes(values) => results_text(cx, &self.ir.types_of(writing.selected(values))),
            Piece::ShapedType(at) => self.types(op.group(at).iter().copied()),
            Piece::Attrs => match self.remaining_attributes(writing) {
                entries if entries.is_empty() => return,
                entries => {
                    writing.has_shown_attrs = true;
                    dictionary_text(cx, &entries)
                }
            },
            Piece::Joint { operands, attribute, form } => {
                let names = op.group(operands).iter().map(|&value| self.name(value)).collect::<Vec<_>>();
                self.joint(form, op.attr(attribute), &names)
            }
            Piece::Elements { attribute, .. } => match op.attr(attribute) {
                Attr::Dense(dense) => dense_text(dense),
                Attr::Opaque(text, _) => text.to_string(),
                _ => "uninitialized".to_owned(),
            },
            Piece::Cases { values, regions } => {
                let (Attr::Ints(cases, _), Role::Region(region)) = (op.attr(values), &def.params[regions].role) else {
                    return;
                };
                for (case, at) in cases.iter().zip(region.index..op.regions.len()) {
                    self.space();
                    self.put(format!("case {case} "));
                    // MLIR reads a case only with its terminator.
                    self.region(at, false, false);
                }
                return;
            }
            Piece::Labeled { operands, symbols } => {
                let entry =
                    |(name, &value)| format!("{}({} : {})", attr_text(cx, name), self.name(value), self.types([value]));
                op.attr(symbols).as_array().iter().zip(op.group(operands)).map(entry).collect::<Vec<_>>().join(" ")
            }
            Piece::Part { group, is_first } => return self.values(&writing.selected(Values::Part { group, is_first })),
            Piece::Jumps { values, successors } => {
                let Role::Successor { index, .. } = def.params[successors].role else { return };
                let numbers =
                    values.and_then(|at| if let Attr::Dense(dense) = op.attr(at) { dense.tensor() } else { None });
                let mut numbers = numbers
                    .iter()
                    .flat_map(|all| all.bits().map(|bits| format!("{}: ", decode_int(bits, all.element()))));
                joined(op.edges(def).into_iter().enumerate().skip(index), |(at, (_, passed))| {
                    let list = format!(
                        "({} : {})",
                        joined(passed, |&value| self.name(value)),
                        self.types(passed.iter().copied())
                    );
                    numbers.next().unwrap_or_default()
                        + &self.hole(Hole::Successor(at))
                        + if passed.is_empty() { "" } else { &list }
                })
            }
            Piece::ArgumentAt(at, _) => self.argument_at(at, writing),
            Piece::ArgumentList(ref list) => self.argument_list(list, writing),
            Piece::Typed(at) => joined(op.group(at), |&x| format!("{} : {}", self.name(x), self.types([x]))),
            Piece::Mark { ref word, ref name } => {
                let mut extra = op.extra.iter().flat_map(|extra| extra.iter());
                if extra.any(|(own, attr)| **own == **name && *attr == Attr::Unit) { word.clone() } else { return }
            }
            Piece::Giving { ref word, .. } if op.results().len() >= def.results.len() => word.clone(),
            Piece::Giving { .. } => return,
            Piece::Argument => self.next_argument(writing).unwrap_or_default(),
            Piece::Arguments { typed } => {
                let assigned = |piece: &&Piece| if let Piece::Assign(at) = piece { op.group(*at).len() } else { 0 };
                let (unnamed, later) = (self.unnamed(writing), writing.all_pieces().iter().map(assigned).sum());
                let own = &unnamed[..unnamed.len().saturating_sub(later)];
                joined(own, |&ty| {
                    let name = self.next_argument(writing).unwrap_or_default();
                    if typed { format!("{name}: {}", type_text(cx, ty)) } else { name }
                })
            }
            Piece::Assign(at) => joined(op.group(at), |&start| {
                format!("{} = {}", self.next_argument(writing).unwrap_or_default(), self.name(start))
            }),
            Piece::Signature(at, _) => self.signature(at, writing),
        };
        self.put(text);
    }

    fn spelled(&self, spelling: &Spelling, writing: &Writing) -> String {
        let value = |&at: &usize| match &writing.def.params[at].role {
            Role::Attribute(kind) => Val::from_attr(writing.op.attr(at), kind, &self.cx.program),
            _ => Val::None,
        };
        let mut evaluator = self.evaluator();
        match evaluator.hook(&spelling.write, spelling.attributes.iter().map(value).collect()) {
            Ok(text) => evaluator.show(&text).replace(MARK, ""),
            Err(stop) => format!("<<{}>>", stop.message.replace(MARK, "")),
        }
    }

    fn joint(&self, form: Joint, attr: &Attr, names: &[String]) -> String {
        let Some(map) = attr.as_map() else {
            let list = mixed_entries(attr, &mut names.iter());
            return if form == Joint::Mixed { format!("[{list}]") } else { list };
        };
        let (loops, symbols) = names.split_at(map.loops.min(names.len()));
        let symbol_list = if symbols.is_empty() { String::new() } else { format!("[{}]", symbols.join(", ")) };
        let applied = format!("{}({}){symbol_list}", attr_text(self.cx, attr), loops.join(", "));
        match (form, &map.results[..], names) {
            (Joint::Subscripts, _, _) => {
                let named = |piece: &str| {
                    let (word, rest) =
                        piece.split_at(piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).len());
                    let variable = |letter, names: &[String]| {
                        names.get(word.strip_prefix(letter)?.parse::<usize>().ok()?).cloned()
                    };
                    variable('d', loops)
                        .or_else(|| Some(format!("symbol({})", variable('s', symbols)?)))
                        .unwrap_or(word.to_owned())
                        + rest
                };
                map.results_text().split_inclusive(|c: char| !c.is_ascii_alphanumeric()).map(named).collect()
            }
            (Joint::Lower | Joint::Upper, [only], []) if only.terms.is_empty() => only.to_string(),
            (Joint::Lower | Joint::Upper, [only], [name]) if *only == Term::Symbol(0).into() => name.clone(),
            (Joint::Lower, [_, _, ..], _) => format!("max {applied}"),
            (Joint::Upper, [_, _, ..], _) => format!("min {applied}"),
            _ => applied,
        }
    }

    /// The inputs, the results, and whether more inputs may follow. `lang.signature` gives them for a dialect's own type.
    fn signature_parts(&self, ty: Type) -> Option<(Vec<Type>, Vec<Type>, bool)> {
        let mut evaluator = self.evaluator();
        let parts = evaluator.hook("lang.signature", vec![Val::Type(ty)]).ok()?;
        let [inputs, results, Val::Bool(is_variadic)] = parts.items() else { return None };
        Some((evaluator.types(inputs).ok()?, evaluator.types(results).ok()?, *is_variadic))
    }

    fn signature(&mut self, param: usize, writing: &mut Writing) -> String {
        let (cx, op) = (self.cx, writing.op);
        let (inputs, results, is_variadic) =
            op.attr(param).as_type().and_then(|ty| self.signature_parts(ty)).unwrap_or_default();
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
            self.next_argument(writing).map_or(String::new(), |name| name + ": ") + &entry("arg_attrs", at, ty)
        };
        let inputs =
            joined(inputs.into_iter().enumerate().map(input).chain(is_variadic.then(|| "...".to_owned())), |text| text);
        match joined(results.iter().enumerate(), |(at, &ty)| entry("res_attrs", at, ty)) {
            text if text.is_empty() => format!("({inputs})"),
            text if text == results_text(cx, &results) => format!("({inputs}) -> {text}"),
            text => format!("({inputs}) -> ({text})"),
        }
    }
}

/// The items of an array or of a list of arrays, with the next of `names` in each gap.
fn mixed_entries(attr: &Attr, names: &mut std::slice::Iter<String>) -> String {
    match attr {
        Attr::Array(rows) => joined(rows.iter(), |row| format!("[{}]", mixed_entries(row, names))),
        Attr::Ints(entries, _) => joined(entries.iter(), |&entry| {
            (entry == Attr::DYNAMIC).then(|| names.next().cloned()).flatten().unwrap_or(entry.to_string())
        }),
        _ => String::new(),
    }
}
