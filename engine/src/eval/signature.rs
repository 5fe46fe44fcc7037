//! Binds an op's parameters and signature, which is most of verifying it and of inferring its types.

use super::*;
use crate::ir::{Attr, Op, Property};
use opforge_dsl::program::*;
use std::borrow::Cow;

/// `result`, `results` and `root` follow the parameters in an op's frame.
pub(super) const ROOT_SLOTS: usize = 3;

impl<'a> Evaluator<'a> {
    pub(super) fn op_data(&self, op: OpId) -> Cow<'a, Op> {
        if self.draft.owns(op) { Cow::Owned(self.draft.op(op).clone()) } else { Cow::Borrowed(self.draft.old_op(op)) }
    }

    /// An operand as rules see it: the number or list that a literal op stands for, or else the value itself.
    pub fn read(&mut self, value: ValueId) -> Evaluated {
        let (cx, value) = (self.cx, self.or_constant(value));
        let producer = self.draft.producer(value).map(|op| (op, &cx[self.draft.kind(op)].literal));
        let Some((op, Some((literal, condition)))) = producer else { return Ok(self.val(value)) };
        // A condition on the result alone needs no look at the op, so all of its kind can share what is remembered.
        if let Some(Expr { kind: ExprKind::Is(subject, pattern), .. }) = condition
            && let (ExprKind::Local(slot), Pattern::Literal(Literal::Type(_))) = (&subject.kind, &**pattern)
            && usize::from(*slot) == cx[self.draft.kind(op)].params.len()
            && !self.matches(pattern, &self.val(value), &mut Frame::new())?
        {
            return Ok(self.val(value));
        }
        if cx.type_has(self.draft.type_of(value), cx.traits.container)
            && !self.draft.owns_value(value)
            && self.has(value, Property::MayChange)?
        {
            return Ok(self.val(value));
        }
        self.nested(|this| {
            let mut frame = this.frame(op)?;
            if this.proves(condition, &mut frame)? { this.eval(literal, &mut frame) } else { Ok(this.val(value)) }
        })
    }

    pub(super) fn param(&mut self, op: &Op, at: usize) -> Evaluated {
        let cx = self.cx;
        match &cx[op.kind].params[at].role {
            Role::Operand { arity: Arity::Many, .. } => op.group(at).iter().map(|&value| self.read(value)).collect(),
            Role::Operand { .. } => op.group(at).first().map_or(Ok(Val::None), |&value| self.read(value)),
            Role::Attribute(kind) => Ok(Val::from_attr(op.attr(at), kind, &cx.program)),
            Role::Region(region) if region.many => {
                Ok(op.regions.iter().skip(region.index).map(|entry| entry.map_or(Val::None, Val::Block)).collect())
            }
            Role::Region(region) => Ok(op.regions.get(region.index).copied().flatten().map_or(Val::None, Val::Block)),
            Role::Successor { index, segments: Some(_), .. } => {
                Ok(op.successors.iter().skip(*index).copied().map(Val::Block).collect())
            }
            Role::Successor { index, .. } => {
                Ok(op.successors.get(*index).map_or(Val::None, |&block| Val::Block(block)))
            }
        }
    }

    /// `result`, `results` and `root`.
    pub(super) fn root_slots(&self, op: OpId) -> [Val; ROOT_SLOTS] {
        let results: Val = self.draft.op(op).results().map(|result| self.val(result)).collect();
        [results.items().first().cloned().unwrap_or_default(), results, Val::Op(op)]
    }

    /// The frame in which the clauses of `op` run.
    pub(super) fn frame(&mut self, op: OpId) -> Evaluated<Frame> {
        let data = self.op_data(op);
        let def = &self.cx[data.kind];
        let mut frame = self.frame_of_params(&data)?;
        frame[def.params.len()..][..ROOT_SLOTS].clone_from_slice(&self.root_slots(op));
        if !def.variables.is_empty() {
            self.check_operands(&data, &mut frame)?;
            self.check_results(def, &self.draft.types_of(data.results()), &mut frame)?;
        }
        Ok(frame)
    }

    /// The frame of an op that does not exist yet, or not in full.
    pub(crate) fn frame_of_params(&mut self, op: &Op) -> Evaluated<Frame> {
        let def = &self.cx[op.kind];
        let size = def.params.len() + ROOT_SLOTS + def.variables.len();
        let mut frame = Frame::with_capacity(size);
        for at in 0..def.params.len() {
            frame.push(self.param(op, at)?);
        }
        frame.resize(size, Val::Unset);
        Ok(frame)
    }

    pub(crate) fn check_operands(&mut self, op: &Op, frame: &mut Frame) -> Evaluated<()> {
        let def = &self.cx[op.kind];
        for (at, param) in def.params.iter().enumerate() {
            let Role::Operand { types, .. } = &param.role else { break };
            for &operand in op.group(at) {
                // The parser may not know the type of a value that is defined further down.
                let ty = self.draft.type_of(operand);
                if ty.name() != Some("") && !self.matches(types, &Val::Type(ty), frame)? {
                    return self.mismatch(def, &format!("`{}`", param.name), ty, (types, param.span), frame);
                }
            }
        }
        Ok(())
    }

    pub(super) fn check_results(&mut self, def: &OpDef, types: &[Type], frame: &mut Frame) -> Evaluated<()> {
        let fixed = def.results.iter().filter(|result| !result.many).count();
        if types.len() < fixed || fixed == def.results.len() && types.len() > fixed {
            return refuse(format!("it has {} results, but is declared with {fixed}", types.len()));
        }
        for (at, result) in def.results.iter().enumerate() {
            let found = if result.many { Val::types(types[at..].iter().copied()) } else { Val::Type(types[at]) };
            if self.matches(&result.types, &found, frame)? {
                continue;
            }
            return match (&result.infer, result.many) {
                (Some(infer), _) if let Ok(expected) = self.eval(infer, frame) => {
                    refuse(format!("the result type is {}, but must be {}", self.show(&found), self.show(&expected)))
                }
                (_, true) => refuse(format!(
                    "the results are {}, but must be `{}`",
                    self.show(&found),
                    self.cx.program.text(result.span)
                )),
                (_, false) => self.mismatch(def, "the result", types[at], (&result.types, result.span), frame),
            };
        }
        for (at, variable) in def.variables.iter().enumerate() {
            let val = frame[def.params.len() + ROOT_SLOTS + at].clone();
            if let Some((bound, span)) = &variable.bound
                && !matches!(val, Val::Unset)
                && !self.matches(bound, &val, frame)?
            {
                return refuse(format!(
                    "{} is {}, but must be `{}`",
                    variable.name,
                    self.show(&val),
                    self.cx.program.text(*span)
                ));
            }
        }
        Ok(())
    }

    fn mismatch<T>(
        &mut self,
        def: &OpDef,
        subject: &str,
        found: Type,
        (pattern, expected): (&Pattern, Span),
        frame: &mut Frame,
    ) -> Evaluated<T> {
        let computed = match pattern {
            Pattern::Equals(expr) if let Ok(ty @ Val::Type(_)) = self.eval(expr, frame) => {
                format!(", which is {}", self.show(&ty))
            }
            _ => String::new(),
        };
        let expected = self.cx.program.text(expected);
        let words: Vec<_> = expected.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let bound = def.variables.iter().zip(&frame[def.params.len() + ROOT_SLOTS..]);
        let bound = bound.filter(|(variable, val)| words.contains(&&*variable.name) && !matches!(val, Val::Unset));
        let bound: Vec<_> = bound.map(|(variable, val)| format!("{} is {}", variable.name, self.show(val))).collect();
        let context = if bound.is_empty() { String::new() } else { format!(", where {}", bound.join(" and ")) };
        refuse(format!(
            "{subject} has type {}, but must be `{expected}`{context}{computed}",
            self.show(&Val::Type(found))
        ))
    }

    /// Gives each attribute that is left out, and whose default depends on the op, that default.
    pub(crate) fn imply(&mut self, op: &mut Op, types: &[Type], frame: &mut Frame) -> Evaluated<()> {
        let (def, results) = (&self.cx[op.kind], Val::types(types.iter().copied()));
        frame[def.params.len()..][..2]
            .clone_from_slice(&[results.items().first().cloned().unwrap_or_default(), results]);
        for (at, param) in def.params.iter().enumerate() {
            if let Some(implied) = param.implied.as_ref().filter(|_| *op.attr(at) == Attr::None) {
                let position = at - op.groups.len();
                op.attrs[position] =
                    self.eval(implied, frame).and_then(|val| self.attribute(&def.name, param, &val))?;
                frame[at] = self.param(op, at)?;
            }
        }
        Ok(())
    }

    /// Whether the attribute is what leaving it out would imply.
    pub(crate) fn is_implied(&mut self, op: OpId, at: usize) -> bool {
        let param = &self.cx[self.draft.kind(op)].params[at];
        let implied = param
            .implied
            .as_ref()
            .and_then(|implied| self.frame(op).and_then(|mut frame| self.eval(implied, &mut frame)).ok());
        implied.and_then(|val| self.attribute("", param, &val).ok()).as_ref() == Some(self.draft.op(op).attr(at))
    }

    /// The result types, if the signature determines them.
    pub(crate) fn declared_types(&mut self, def: &OpDef, frame: &mut Frame) -> Option<Vec<Type>> {
        let types = def.results.iter().map(|result| {
            let val = self.eval(result.infer.as_ref()?, frame).ok()?;
            self.types(&val).ok()
        });
        Some(types.collect::<Option<Vec<_>>>()?.concat())
    }

    pub(crate) fn listed_types(&mut self, list: &Expr, frame: &mut Frame) -> Evaluated<Vec<Type>> {
        self.eval(list, frame).and_then(|types| self.types(&types))
    }

    /// Rebinds the sizes that a signature names, so that a meaning can use those known only at run time.
    pub(super) fn bind_sizes(&mut self, op: &Op, frame: &mut Frame) -> Evaluated<()> {
        let cx = self.cx;
        for (at, param) in cx[op.kind].params.iter().enumerate() {
            if let Role::Operand { arity: Arity::One, types: Pattern::Type(kind, params), .. } = &param.role
                && let Some(sizes @ (Pattern::List(_) | Pattern::Unify(_))) = params.first()
                && cx[*kind].traits.contains(&cx.traits.shaped)
                && self.draft.type_of(op.group(at)[0]).shape().is_some_and(|shape| shape.contains(&None))
            {
                let shape = self.hook("shape", vec![frame[at].clone()])?;
                self.matches(sizes, &shape, frame)?;
            }
        }
        Ok(())
    }

    /// Checks `op` against its declaration.
    pub(crate) fn verify(&mut self, op: OpId) -> Evaluated<()> {
        let (cx, data) = (self.cx, self.op_data(op));
        let def = &cx[data.kind];
        let mut frame = self.frame(op)?;
        if def.variables.is_empty() {
            self.check_operands(&data, &mut frame)?;
            self.check_results(def, &self.draft.types_of(data.results()), &mut frame)?;
        }
        def.requirements.iter().try_for_each(|requirement| self.require(requirement, &mut frame))?;
        let declared = def.regions().chain(def.regions().last().into_iter().cycle());
        declared.zip(&data.regions).try_for_each(|(region, &entry)| self.verify_region(region, entry, &mut frame))
    }

    fn verify_region(&mut self, region: &RegionDef, entry: Option<BlockId>, frame: &mut Frame) -> Evaluated<()> {
        let (cx, ir) = (self.cx, &self.draft.afresh());
        let mut agree = |what: &str, expected: &Option<Expr>, values: &[ValueId]| {
            let Some(expected) = expected else { return Ok(()) };
            let [found, expected] = [ir.types_of(values.iter().copied()), self.listed_types(expected, frame)?];
            if found == expected {
                return Ok(());
            }
            refuse(format!(
                "its region {what} {}, but should have {}",
                self.show(&Val::types(found)),
                self.show(&Val::types(expected))
            ))
        };
        entry.map_or(Ok(()), |entry| agree("takes", &region.args, &ir.block(entry).args))?;
        let is_function = |block| ir.block(block).parent().is_some_and(|op| cx[ir.kind(op)].has(cx.traits.function));
        let Some(terminator) = region.terminator else { return Ok(()) };
        for block in ir.blocks(entry) {
            match ir.block(block).last_op().map(|last| ir.op(last)) {
                Some(last) if last.kind == terminator => agree("yields", &region.yields, &last.operands)?,
                Some(last) if !last.successors.is_empty() || cx[last.kind].has(cx.traits.unregistered) => {}
                Some(last) if cx[last.kind].has(cx.traits.leaves_function) && is_function(block) => {}
                _ => return refuse(format!("its region must end with '{}'", cx[terminator].name)),
            }
        }
        Ok(())
    }
}
