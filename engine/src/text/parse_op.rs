//! Reads one op: in the generic form, or by the pieces of its `syntax`.

use super::Parsed;
use super::parse::{Parser, Use};
use crate::eval::{Evaluated, Evaluator, Frame, Val};
use crate::ir::*;
use opforge_dsl::did_you_mean;
use opforge_dsl::program::*;
use std::sync::Arc;

pub(super) type Operand<'t> = (Use<'t>, Option<Type>);

/// What has been read of an op so far.
pub(super) struct Partial<'t> {
    pub def: &'t OpDef,
    at: usize,
    pub op: Op,
    pub groups: Vec<Vec<Operand<'t>>>,
    /// The operands of `{operands}`, until they are shared out among the groups.
    pub ungrouped: Option<Vec<Operand<'t>>>,
    pub attrs: Vec<Option<Attr>>,
    pub extra: Vec<(Arc<str>, Attr)>,
    /// The result types that the text states.
    pub results: Vec<(Values, Vec<Type>)>,
    /// Names for the arguments of the next region.
    pub arguments: Vec<Operand<'t>>,
    /// The region, the function and the op of a `{payload}`.
    pub payload: Option<(usize, String, Box<Self>)>,
}

impl<'t> Parser<'t> {
    pub(super) fn op(&mut self, block: BlockId) -> Parsed {
        let mut names = Vec::new();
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
        self.fill_payload(&mut partial)?;
        let results = self.complete(&mut partial)?;
        self.enclosing.pop();
        let named = names.iter().fold(0usize, |sum, (_, count)| sum.saturating_add(*count));
        if !names.is_empty() && named != results.len() {
            return self.reject(&partial, format!("it has {} results, but {named} are named", results.len()));
        }
        let op = self.ir.insert(partial.op, &results, block, None);
        let mut next = 0;
        for (name, count) in names.into_iter().filter(|&(_, count)| count > 0) {
            self.define(name, self.ir.op(op).result(next), count)?;
            next += count;
        }
        Ok(())
    }

    pub(super) fn start_op(&self, kind: OpKind, at: usize, location: Location) -> Partial<'t> {
        let (def, mut op) = (&self.cx[kind], Op::new(kind, Location { origin: Some(kind), ..location }));
        op.regions.extend(def.regions().filter(|region| !region.many).map(|_| None));
        let (groups, attrs) = (vec![Vec::new(); def.groups.len()], self.cx.attribute_defaults(kind).to_vec());
        Partial {
            def,
            at,
            op,
            groups,
            ungrouped: None,
            attrs,
            extra: vec![],
            results: vec![],
            arguments: vec![],
            payload: None,
        }
    }

    pub(super) fn op_kind(&self, name: &str, at: usize, is_generic: bool) -> Parsed<OpKind> {
        let dialects = self.enclosing.iter().rev().filter_map(|op| op.split('.').next()).chain(["builtin"]);
        let mut spellings = dialects.take_while(|_| !name.contains('.')).map(|dialect| format!("{dialect}.{name}"));
        let declared = self.cx.op_named(name).or_else(|| spellings.find_map(|name| self.cx.op_named(&name)));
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
        let Attr::Dictionary(entries) = self.attribute()? else {
            return self.reject(partial, "expected a dictionary of attributes");
        };
        for (name, attr) in Arc::unwrap_or_clone(entries) {
            match partial.def.param(&name).map(|at| (at, &partial.def.params[at].role)) {
                Some((at, Role::Attribute(kind))) => match self.of_kind(attr, kind) {
                    Ok(attr) => partial.attrs[at - partial.groups.len()] = Some(attr),
                    Err(wanted) => return self.reject(partial, format!("`{name}` must be {wanted}")),
                },
                _ => partial.extra.push((name, attr)),
            }
        }
        Ok(())
    }

    /// Asks the op's declaration, with what has been read so far.
    pub(super) fn consult<T>(
        &mut self,
        partial: &mut Partial<'t>,
        ask: impl FnOnce(&mut Evaluator, &mut Frame) -> Evaluated<T>,
    ) -> Parsed<T> {
        self.assemble(partial)?;
        let (mut evaluator, stated) =
            (Evaluator::new(&self.session, &self.ir), partial.results.iter().flat_map(|(_, types)| types));
        let answer = evaluator.frame_of_params(&partial.op).and_then(|mut frame| {
            evaluator.check_operands(&partial.op, &mut frame)?;
            // A default that needs more than has been read is implied at the end.
            _ = evaluator.imply(&mut partial.op, &stated.copied().collect::<Vec<_>>(), &mut frame);
            ask(&mut evaluator, &mut frame)
        });
        answer.or_else(|stop| {
            let lacks_a_value =
                partial.op.operands.iter().any(|&value| self.ir.value(value).definition == Definition::Pending);
            if lacks_a_value { self.close_names() } else { Ok(()) }.and_then(|()| self.reject(partial, stop.message))
        })
    }

    pub(super) fn share_out(&self, partial: &mut Partial<'t>) -> Parsed {
        if let Some(operands) = partial.ungrouped.take() {
            let sizes = self.group_sizes(partial, &operands)?;
            let mut operands = operands.into_iter();
            partial.groups = sizes.into_iter().map(|size| operands.by_ref().take(size).collect()).collect();
        }
        Ok(())
    }

    fn assemble(&mut self, partial: &mut Partial<'t>) -> Parsed {
        self.share_out(partial)?;
        (partial.op.operands, partial.op.groups) = Default::default();
        for group in &partial.groups {
            let values = group.iter().map(|&(used, stated)| self.resolve(used, stated)).collect::<Parsed<Vec<_>>>()?;
            partial.op.push_group(values);
        }
        partial.op.attrs = partial.attrs.iter().map(|attr| attr.clone().unwrap_or(Attr::None)).collect();
        Ok(())
    }

    fn group_sizes(&self, partial: &mut Partial, operands: &[Operand]) -> Parsed<Vec<usize>> {
        let (arities, count) = (&partial.def.groups, operands.len());
        let fixed = arities.iter().filter(|&&arity| arity == Arity::One).count();
        let is_declared = !partial.def.has(self.cx.traits.unregistered);
        let stated = partial.extra.extract_if(.., |(name, _)| is_declared && &**name == "operandSegmentSizes").next();
        let sizes: Vec<_> = match stated {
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
    fn complete(&mut self, partial: &mut Partial<'t>) -> Parsed<Vec<Type>> {
        let def = partial.def;
        if let Some(missing) = partial.attrs.iter().position(Option::is_none) {
            return self
                .reject(partial, format!("it needs the attribute `{}`", def.params[def.groups.len() + missing].name));
        }
        let count = |many| {
            def.params
                .iter()
                .filter(|param| matches!(param.role, Role::Successor { segments, .. } if segments.is_some() == many))
                .count()
        };
        let (successors, is_open) = (count(false), count(true) > 0 || def.has(self.cx.traits.unregistered));
        if partial.op.successors.len() < successors || partial.op.successors.len() > successors && !is_open {
            return self.reject(partial, format!("it needs {successors} successors"));
        }
        let stated = |partial: &Partial, wanted| {
            partial.results.iter().find(|(values, _)| *values == wanted).map(|(_, types)| types.clone())
        };
        let mut results = stated(partial, Values::Results);
        if results.is_none() {
            let parts = def.results.iter().enumerate().map(|(at, result)| {
                match (stated(partial, Values::Result(at)), &result.infer) {
                    (None, Some(infer)) => {
                        self.consult(partial, |evaluator, frame| evaluator.listed_types(infer, frame))
                    }
                    (stated, _) => Ok(stated.unwrap_or_default()),
                }
            });
            results = Some(parts.collect::<Parsed<Vec<_>>>()?.concat());
        }
        let results = results.unwrap_or_default();
        self.assemble(partial)?;
        partial.extra.retain(|(name, _)| &**name != "operandSegmentSizes" || def.has(self.cx.traits.unregistered));
        if def.params.iter().any(|param| param.implied.is_some()) {
            let mut op = partial.op.clone();
            self.consult(partial, |evaluator, frame| evaluator.imply(&mut op, &results, frame))?;
            partial.op = op;
        }
        partial.op.extra = (!partial.extra.is_empty()).then(|| Arc::new(std::mem::take(&mut partial.extra)));
        Ok(results)
    }
}
