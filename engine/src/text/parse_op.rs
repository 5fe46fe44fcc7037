//! Reads one op: in the generic form, or by the pieces of its `syntax`.

use super::Parsed;
use super::parse::{Parser, Use};
use crate::eval::{Evaluator, Val};
use crate::ir::*;
use crate::memo::Task;
use opforge_dsl::did_you_mean;
use opforge_dsl::program::*;
use smallvec::SmallVec;
use std::sync::Arc;

pub(super) type Operand<'t> = (Use<'t>, Option<Type>);
pub(super) type Operands<'t> = Vec<Operand<'t>>;

pub(super) type Types = SmallVec<[Type; 4]>;

/// What the declaration of an op says: a list of types, and the head with its implied attributes.
pub(super) type Answer = (Types, Arc<Head>);

/// What has been read of an op so far.
pub(super) struct Partial<'t> {
    pub def: &'t OpDef,
    at: usize,
    pub op: Op,
    pub groups: Vec<Operands<'t>>,
    /// The operands of `{operands}`, until they are shared out among the groups.
    pub ungrouped: Option<Operands<'t>>,
    pub attrs: Vec<Option<Attr>>,
    pub extra: Vec<(Arc<str>, Attr)>,
    /// The result types that the text states.
    pub results: Vec<(Values, Types)>,
    /// Names for the arguments of the next region.
    pub arguments: Vec<Operand<'t>>,
    /// Those that the last region has got.
    pub earlier_arguments: Vec<Operand<'t>>,
    /// The region, the function and the op of a `{payload}`.
    pub payload: Option<(usize, String, Box<Self>)>,
}

impl<'t> Parser<'t> {
    pub(super) fn op(&mut self, block: BlockId) -> Parsed {
        let mut names = SmallVec::<[_; 1]>::new();
        while self.text.peek() == Some(b'%') {
            names.push((self.value_use()?, if self.text.eat(":") { self.text.integer()?.max(0) as usize } else { 1 }));
            if !self.text.eat(",") {
                self.text.expect("=")?;
                break;
            }
        }
        let (at, (line, column)) = (self.text.here(), self.text.line_and_column());
        let is_generic = self.text.peek() == Some(b'"');
        let name = if is_generic { self.text.raw_string()? } else { self.text.word("an op")? };
        let kind = self.op_kind(name, at, is_generic)?;
        let def = &self.cx[kind];
        let mut partial = self.start_op(kind, at, Location { line, column, origin: None });
        self.enclosing.push(&def.name);
        match &def.syntax {
            _ if is_generic => self.generic_form(name, &mut partial)?,
            Some(pieces) => self.pieces(pieces, &mut partial)?,
            None => {
                return self
                    .reject(&partial, "it declares no syntax, so write it as \"name\"(operands) : (types) -> types");
            }
        }
        self.location((line, column))?;
        if partial.payload.is_some() {
            self.fill_payload(&mut partial)?;
        }
        let results = self.complete(&mut partial)?;
        self.enclosing.pop();
        let named = names.iter().fold(0usize, |sum, (_, count)| sum.saturating_add(*count));
        if !names.is_empty() && named != results.len() {
            return self.reject(&partial, format!("it has {} results, but {named} are named", results.len()));
        }
        let blank = Op::with_head(kind, partial.op.location, partial.op.head.clone());
        let op = self.ir.insert(std::mem::replace(&mut partial.op, blank), &results, block, None);
        self.spare.push(partial);
        let mut next = 0;
        for (name, count) in names.into_iter().filter(|&(_, count)| count > 0) {
            self.define(name, self.ir.op(op).result(next), count)?;
            next += count;
        }
        Ok(())
    }

    pub(super) fn start_op(&mut self, kind: OpKind, at: usize, location: Location) -> Box<Partial<'t>> {
        let (def, location) = (&self.cx[kind], Location { origin: Some(kind), ..location });
        let mut partial = self.spare.pop().unwrap_or_else(|| {
            let (groups, ungrouped, attrs, extra, results, arguments, payload) = Default::default();
            Box::new(Partial {
                def,
                at,
                op: Op::new(kind, location),
                groups,
                ungrouped,
                attrs,
                extra,
                results,
                arguments,
                earlier_arguments: Vec::new(),
                payload,
            })
        });
        (partial.def, partial.at, partial.op.kind, partial.op.location) = (def, at, kind, location);
        def.regions().filter(|region| !region.many).for_each(|_| partial.op.regions.push(None));
        partial.groups.iter_mut().for_each(Vec::clear);
        self.spare_groups.extend(partial.groups.drain(def.groups.len().min(partial.groups.len())..));
        partial.groups.resize_with(def.groups.len(), || self.spare_groups.pop().unwrap_or_default());
        self.cx.attribute_defaults(kind).clone_into(&mut partial.attrs);
        partial.results.clear();
        partial.arguments.clear();
        partial.earlier_arguments.clear();
        partial
    }

    pub(super) fn op_kind(&self, name: &str, at: usize, is_generic: bool) -> Parsed<OpKind> {
        if let Some(kind) = self.cx.op_named(name) {
            return Ok(kind);
        }
        let dialects = self.enclosing.iter().rev().filter_map(|op| op.split('.').next()).chain(["builtin"]);
        let mut spellings = dialects.take_while(|_| !name.contains('.')).map(|dialect| format!("{dialect}.{name}"));
        let declared = spellings.find_map(|name| self.cx.op_named(&name));
        let stand_in =
            || self.cx.op_with(self.cx.traits.unregistered).filter(|_| is_generic && self.allows_unregistered(name));
        declared.or_else(stand_in).map(Ok).unwrap_or_else(|| {
            let hint = did_you_mean(name, self.cx.program.ops.iter().map(|op| &*op.name));
            self.text.error(at, format!("unknown op '{name}'{hint}"))
        })
    }

    pub(super) fn reject<T>(&self, partial: &Partial, reason: impl std::fmt::Display) -> Parsed<T> {
        self.text.error(partial.at, format!("'{}': {reason}", partial.def.name))
    }

    fn generic_form(&mut self, name: &str, partial: &mut Partial<'t>) -> Parsed {
        let (traits, def) = (self.cx.traits, partial.def);
        self.text.expect("(")?;
        partial.ungrouped = Some(self.list(")", |this| Ok((this.value_use()?, None)))?);
        if self.text.eat("[") {
            partial.op.successors = self.list("]", Self::successor)?.into();
        }
        let has_properties = self.text.eat("<");
        if def.has(traits.unregistered) {
            partial.attrs =
                vec![Some(Attr::Str(name.into())), Some(if has_properties { self.attribute()? } else { Attr::None })];
        } else if has_properties {
            self.attributes(partial)?;
        }
        has_properties.then(|| self.text.expect(">")).transpose()?;
        let mut regions = if self.text.eat("(") {
            self.list(")", |this| this.region(vec![], def.has(traits.isolated)))?
        } else {
            vec![]
        };
        if def.has(traits.implicit_body) {
            let inside: Vec<_> = regions.drain(..).flatten().flat_map(|entry| self.ir.ops(entry)).collect();
            inside.into_iter().for_each(|op| _ = self.ir.erase(op));
        }
        let fixed = partial.op.regions.len();
        if regions.len() < fixed || regions.len() > fixed && !def.regions().any(|region| region.many) {
            return self.reject(partial, format!("it needs {fixed} regions, but has {}", regions.len()));
        }
        partial.op.regions = regions.into();
        if def.has(traits.unregistered) && self.text.peek() == Some(b'{') {
            partial.extra = self.dictionary()?;
        }
        self.piece(&Piece::Attrs, partial)?;
        self.text.expect(":")?;
        self.text.expect("(")?;
        self.piece(&Piece::Types(Values::Operands), partial)?;
        self.text.expect(")")?;
        self.text.expect("->")?;
        self.piece(&Piece::ResultTypes(Values::Results), partial)
    }

    pub(super) fn attributes(&mut self, partial: &mut Partial<'t>) -> Parsed {
        let (start, kind) = (self.text.here(), partial.op.kind);
        let span = (self.text.peek() == Some(b'{')).then(|| self.text.short_span(start, *b"{}")).flatten();
        let fill = |partial: &mut Partial, entries: &[(Result<usize, Arc<str>>, Attr)]| {
            for (place, attr) in entries {
                match place {
                    Ok(at) => partial.attrs[*at] = Some(attr.clone()),
                    Err(name) => partial.extra.push((name.clone(), attr.clone())),
                }
            }
        };
        if let Some(((_, span), entries)) = span.and_then(|span| self.known_dictionaries.get_key_value(&(kind, span))) {
            self.text.at += span.len();
            fill(partial, entries);
            return Ok(());
        }
        let Attr::Dictionary(entries) = self.attribute()? else {
            return self.reject(partial, "expected a dictionary of attributes");
        };
        let placed = |(name, attr): (Arc<str>, Attr)| match partial
            .def
            .param(&name)
            .map(|at| (at, &partial.def.params[at].role))
        {
            Some((at, Role::Attribute(kind))) => match self.of_kind(attr, kind) {
                Ok(attr) => Ok((Ok(at - partial.groups.len()), attr)),
                Err(wanted) => self.reject(partial, format!("`{name}` must be {wanted}")),
            },
            _ => Ok((Err(name), attr)),
        };
        let entries = Arc::unwrap_or_clone(entries).into_iter().map(placed).collect::<Parsed<Vec<_>>>()?;
        fill(partial, &entries);
        self.known_dictionaries
            .extend(span.filter(|span| start + span.len() == self.text.at).map(|span| ((kind, span), entries)));
        Ok(())
    }

    /// The types that `list` gives, with what has been read of the op so far.
    pub(super) fn consult(&mut self, partial: &mut Partial<'t>, list: &Expr) -> Parsed<Types> {
        self.assemble(partial)?;
        let stated: Types = partial.results.iter().flat_map(|(_, types)| types).copied().collect();
        self.ask(partial, &stated, Some(list)).map(|(types, _)| types)
    }

    /// Without a `list`, the op is whole, and all its implied attributes must be found.
    fn ask(&self, partial: &Partial<'t>, results: &[Type], list: Option<&Expr>) -> Parsed<Answer> {
        let question = list.map_or(0, |list| std::ptr::from_ref(list).addr() as u64);
        let purpose: SmallVec<[_; 4]> = results.iter().map(|ty| ty.address()).chain([question]).collect();
        let task = Task::about_new(&self.session, &self.ir, &partial.op, &purpose);
        let evaluate = || {
            let (mut evaluator, mut op) = (Evaluator::new(&self.session, &self.ir), partial.op.clone());
            let mut frame = evaluator.frame_of_params(&op)?;
            evaluator.check_operands(&op, &mut frame)?;
            let implied = evaluator.imply(&mut op, results, &mut frame);
            let types = list.map_or(implied.map(|()| Vec::new()), |list| evaluator.listed_types(list, &mut frame))?;
            Ok((types.into(), self.session.heads.borrow_mut().share(&op)))
        };
        let answer: crate::eval::Evaluated<Answer> = match self.answers.recall(task, |answer, _| answer.clone()) {
            Some(answer) => Ok(answer),
            None => self.answers.learn(task, evaluate, |answer, _| Some((answer.as_ref().ok()?.clone(), 0))),
        };
        answer.or_else(|stop| {
            let lacks_a_value =
                partial.op.operands.iter().any(|&value| self.ir.value(value).definition == Definition::Pending);
            if lacks_a_value {
                self.close_names()?;
            }
            self.reject(partial, &stop.message).map_err(|error| stop.with_trail(self.cx, error))
        })
    }

    #[inline]
    pub(super) fn share_out(&self, partial: &mut Partial<'t>) -> Parsed {
        if let Some(operands) = partial.ungrouped.take() {
            let (sizes, mut operands) = (self.group_sizes(partial, &operands)?, operands.into_iter());
            partial.groups.iter_mut().zip(sizes).for_each(|(group, size)| {
                group.clear();
                group.extend(operands.by_ref().take(size))
            });
        }
        Ok(())
    }

    fn assemble(&mut self, partial: &mut Partial<'t>) -> Parsed {
        self.share_out(partial)?;
        partial.op.operands.clear();
        for group in &partial.groups {
            for &(used, stated) in group {
                partial.op.operands.push(self.resolve(used, stated)?);
            }
        }
        let (groups, attrs) = (
            partial.groups.iter().map(|group| group.len() as u32),
            partial.attrs.iter().map(|attr| attr.as_ref().unwrap_or(&Attr::None)),
        );
        let is_same = |last: &&Arc<Head>| {
            let is_plain =
                last.extra.is_none() && partial.extra.is_empty() && last.groups.iter().copied().eq(groups.clone());
            is_plain && last.attrs.iter().zip(attrs.clone()).all(|(own, new)| own == new && own.is_spelled_as(new))
        };
        let last = &mut self.last_heads[partial.op.kind.0 as usize];
        partial.op.head = last.as_ref().filter(is_same).cloned().unwrap_or_else(|| {
            let extra = (!partial.extra.is_empty()).then(|| Arc::new(partial.extra.clone()));
            let head = Head { groups: groups.clone().collect(), attrs: attrs.clone().cloned().collect(), extra };
            last.insert(self.session.heads.borrow_mut().share(&head)).clone()
        });
        Ok(())
    }

    fn group_sizes(&self, partial: &mut Partial, operands: &[Operand]) -> Parsed<SmallVec<[usize; 4]>> {
        let (arities, count) = (&partial.def.groups, operands.len());
        let fixed = arities.iter().filter(|&&arity| arity == Arity::One).count();
        let is_declared = !partial.def.has(self.cx.traits.unregistered);
        let stated = partial.extra.extract_if(.., |(name, _)| is_declared && &**name == "operandSegmentSizes").next();
        let sizes: SmallVec<_> = match stated {
            Some((_, Attr::Ints(sizes, _))) => {
                sizes.iter().map(|&size| size.clamp(0, count as i64 + 1) as usize).collect()
            }
            _ if let Some(clause) = self.cx.segmenter(partial.def) => {
                let mut op = Op::new(partial.op.kind, partial.op.location);
                arities.iter().for_each(|_| op.push_group([]));
                op.attrs.extend(partial.attrs.iter().map(|attr| attr.clone().unwrap_or(Attr::None)));
                let types = operands.iter().map(|(_, ty)| ty.map_or(Val::None, Val::Type)).collect();
                let sizes = Evaluator::new(&self.session, &self.ir).early_method(clause, &op, &[types]);
                let size = |size: &Val| size.as_number().map_or(0, |size| (size as usize).min(count + 1));
                sizes.or_else(|stop| self.reject(partial, stop.message))?.items().iter().map(size).collect()
            }
            _ => {
                arities.iter().map(|&arity| if arity == Arity::One { 1 } else { count.saturating_sub(fixed) }).collect()
            }
        };
        let fits = |(&size, &arity): (&usize, &Arity)| {
            arity == Arity::Many || size == 1 || size == 0 && arity == Arity::Optional
        };
        if sizes.len() == arities.len() && sizes.iter().sum::<usize>() == count && sizes.iter().zip(arities).all(fits) {
            return Ok(sizes);
        }
        let names: Vec<_> = partial.def.params[..arities.len()].iter().map(|param| &*param.name).collect();
        self.reject(partial, format!("it takes ({}), but is given {count} operands", names.join(", ")))
    }

    /// Finishes the op, and gives its result types.
    fn complete(&mut self, partial: &mut Partial<'t>) -> Parsed<Types> {
        let def = partial.def;
        if let Some(missing) = partial.attrs.iter().position(Option::is_none) {
            return self
                .reject(partial, format!("it needs the attribute `{}`", def.params[def.groups.len() + missing].name));
        }
        let (mut successors, mut is_open, mut implies) = (0, def.has(self.cx.traits.unregistered), false);
        for param in &def.params[def.groups.len()..] {
            implies |= param.implied.is_some();
            match param.role {
                Role::Successor { segments: None, .. } => successors += 1,
                Role::Successor { .. } => is_open = true,
                _ => {}
            }
        }
        if partial.op.successors.len() < successors || partial.op.successors.len() > successors && !is_open {
            return self.reject(partial, format!("it needs {successors} successors"));
        }
        let stated = |partial: &Partial, wanted| {
            partial.results.iter().find(|(values, _)| *values == wanted).map(|(_, types)| Types::from_slice(types))
        };
        let results = stated(partial, Values::Results).map(Ok).unwrap_or_else(|| {
            let mut results = Types::new();
            for (at, result) in def.results.iter().enumerate() {
                results.extend_from_slice(&match (stated(partial, Values::Result(at)), &result.infer) {
                    (None, Some(infer)) => self.consult(partial, infer)?,
                    (stated, _) => stated.unwrap_or_default(),
                });
            }
            Ok(results)
        })?;
        if !partial.extra.is_empty() {
            self.share_out(partial)?;
            partial.extra.retain(|(name, _)| &**name != "operandSegmentSizes" || def.has(self.cx.traits.unregistered));
        }
        self.assemble(partial)?;
        partial.extra.clear();
        if implies {
            partial.op.head = self.ask(partial, &results, None)?.1;
        }
        Ok(results)
    }
}
