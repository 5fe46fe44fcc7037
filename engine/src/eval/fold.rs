//! Constants: what values are known to be, and what ops compute from known operands.

use super::*;
use crate::interp::scalar::Primitive;
use crate::ir::{Attr, Definition, Footprint, Property, Question};
use opforge_dsl::program::*;

impl Evaluator<'_> {
    /// The constant that `val` is, or `none`. A tensor whose elements are all one number is that number.
    pub fn known(&mut self, val: &Val) -> Evaluated {
        Ok(match val {
            Val::Value(value, _) => {
                let cx = self.cx;
                let producer =
                    self.draft.producer(self.or_constant(*value)).map(|op| (op, &cx[self.draft.kind(op)].constant));
                let Some((op, Some(constant))) = producer else { return Ok(Val::None) };
                self.nested(|this| {
                    let constant = match constant.kind {
                        ExprKind::Local(at) if usize::from(at) < cx[this.draft.kind(op)].params.len() => {
                            this.param(&this.op_data(op), at.into())
                        }
                        _ => this.clause_value(constant, op),
                    };
                    this.known(&constant?)
                })?
            }
            Val::Attr(Attr::Dense(dense)) => match (dense.splat(), dense.ty.element().scalar()) {
                (Some(bits), Some(element)) => Val::from_bits(bits, element),
                _ => val.clone(),
            },
            Val::Attr(attr) => attr.into(),
            Val::List(items) => {
                let known = items.iter().map(|item| self.known(item)).collect::<Evaluated>()?;
                let is_whole = known
                    .items()
                    .iter()
                    .zip(items.iter())
                    .all(|(known, item)| !matches!(known, Val::None) || matches!(item, Val::None));
                if is_whole { known } else { Val::None }
            }
            Val::Index(..) => Val::None,
            _ => val.clone(),
        })
    }

    pub(super) fn compute(&self, name: &str, args: &[Val], from: Scalar, to: Scalar) -> Option<Val> {
        let mut bits = [0; 3];
        for (at, arg) in args.iter().enumerate() {
            *bits.get_mut(at)? = arg.to_bits(if name == "select" && at == 0 { Scalar::I1 } else { from })?;
        }
        Some(Val::from_bits(Primitive::named(name)?.apply(from, to, bits)?, to))
    }

    /// The name and the arguments of the primitive that `op` is.
    pub fn primitive(&mut self, op: OpId) -> Evaluated<Option<Vec<Val>>> {
        let Some(Meaning::Primitive(args)) = &self.cx[self.draft.kind(op)].meaning else { return Ok(None) };
        let mut frame = self.frame(op)?;
        self.arguments(args, &mut frame).map(Some)
    }

    /// The numbers that `op` computes, by its meaning, if its operands are known.
    pub(super) fn constant_results(&mut self, op: OpId) -> Evaluated<Option<Vec<Val>>> {
        let data = self.op_data(op);
        let def = &self.cx[data.kind];
        let is_scalar = |value: ValueId| self.draft.type_of(value).scalar().is_some();
        let applies = def.meaning.is_some()
            && def.constant.is_none()
            && def.has(self.cx.traits.pure)
            && !data.operands.is_empty();
        if !applies || data.results().len() == 0 || !data.results().chain(data.operands.iter().copied()).all(is_scalar)
        {
            return Ok(None);
        }
        for &operand in &data.operands {
            if self.number(&self.val(operand))?.is_none() {
                return Ok(None);
            }
        }
        if let Some(primitive) = self.primitive(op)? {
            let (Some(Val::Str(name)), args) = (primitive.first(), &primitive[1.min(primitive.len())..]) else {
                return Ok(None);
            };
            let from = args.last().and_then(|last| self.type_of(last).ok()?.scalar());
            let (Some(from), Some(to)) = (from, self.draft.type_of(data.result(0)).scalar()) else { return Ok(None) };
            let args = args.iter().map(|arg| self.number(arg)).collect::<Evaluated<Option<Vec<_>>>>()?;
            return Ok(args.and_then(|args| self.compute(name, &args, from, to)).map(|result| vec![result]));
        }
        let mut frame = self.frame(op)?;
        let meant = self.meaning_in(&data, &mut frame)?;
        meant.items().iter().map(|result| self.number(result)).collect()
    }

    /// The number that `val` is. Ops that are only in the draft have not been folded yet, so they are now.
    pub(super) fn number(&mut self, val: &Val) -> Evaluated<Option<Val>> {
        let known = self.known(val)?;
        if let (Val::None, Val::Value(value, _)) = (&known, val)
            && let Some(op) = self.draft.producer(*value).filter(|&op| self.draft.owns(op))
        {
            let at = self.draft.op(op).results().position(|result| result == *value);
            if !self.folded.contains_key(&op) {
                let results = self.nested(|this| this.constant_results(op))?;
                self.folded.insert(op, results);
            }
            return Ok(self.folded[&op].as_ref().and_then(|results| results.get(at?).cloned()));
        }
        Ok(known.as_number().map(|_| known))
    }

    /// Only the answer counts as looked at. So one evaluation serves, say, all constants that are not 0.
    pub(crate) fn has(&mut self, value: ValueId, property: Property) -> Evaluated<bool> {
        let recorder = &self.session.recorder;
        let was_on = recorder.is_on.replace(false);
        let answer = match property {
            Property::MayChange => self.draft.committed().is_some_and(|ir| self.cx.may_change(ir, value)),
            Property::Invariant => {
                let of_class = self.equivalents.and_then(|(graph, _)| graph.is_invariant(value));
                of_class.unwrap_or_else(|| self.find_invariance(value))
            }
            Property::Integer(wanted) => {
                self.known(&self.val(value)).map(|known| self.identical(&known, &Val::Int(wanted)))?
            }
            Property::Truth(wanted) => matches!(self.known(&self.val(value))?, Val::Bool(known) if known == wanted),
        };
        recorder.is_on.set(was_on);
        let question = |seen: &Footprint| seen.number_of_value(value).map(|number| Question::Is(number, property));
        recorder.note_answered(question, |seen, _| seen.answers.push(answer.into()));
        Ok(answer)
    }

    pub(super) fn is_literal(&mut self, val: &Val, literal: &Literal) -> Evaluated<bool> {
        let is_constant =
            |value| self.draft.producer(value).is_some_and(|op| self.cx[self.draft.kind(op)].constant.is_some());
        match (val, literal) {
            (&Val::Value(value, _), _) if !is_constant(value) => Ok(false),
            (&Val::Value(value, _), &Literal::Int(wanted)) if !self.draft.owns_value(value) => {
                self.has(value, Property::Integer(wanted))
            }
            (&Val::Value(value, _), &Literal::Bool(wanted)) if !self.draft.owns_value(value) => {
                self.has(value, Property::Truth(wanted))
            }
            _ => self.known(val).map(|known| self.identical(&known, &literal.into())),
        }
    }

    /// Whether `value` depends on constants alone, so that it can be computed before the program runs.
    pub fn is_invariant(&mut self, value: ValueId) -> bool {
        self.has(value, Property::Invariant).unwrap_or(false)
    }

    fn find_invariance(&self, value: ValueId) -> bool {
        let mut memo = self.session.invariant.borrow_mut();
        let (mut drafted, mut entered) = (Vec::new(), rustc_hash::FxHashSet::default());
        let mut stack = vec![value];
        while let Some(&value) = stack.last() {
            let verdict = match self.draft.value(value).definition {
                _ if memo.contains_key(&value) => Some(memo[&value]),
                Definition::Result(op)
                    if self.cx.is_pure(&self.draft, op)
                        && !self.cx[self.draft.kind(op)].has(self.cx.traits.contextual) =>
                {
                    let inputs = self.draft.inputs(op);
                    let varies = inputs.iter().any(|input| memo.get(input) == Some(&false));
                    let unknown = inputs.into_iter().find(|input| !varies && !memo.contains_key(input));
                    match unknown {
                        None => Some(!varies),
                        // In a block that nothing reaches, a value may be defined by itself.
                        Some(input) if !entered.insert(input) => Some(false),
                        Some(input) => {
                            stack.push(input);
                            None
                        }
                    }
                }
                _ => Some(false),
            };
            if let Some(verdict) = verdict {
                memo.insert(value, verdict);
                drafted.extend(self.draft.owns_value(value).then_some(value));
                stack.pop();
            }
        }
        let verdict = memo[&value];
        // A draft may be dropped, and its numbers given to other values.
        drafted.iter().for_each(|value| _ = memo.remove(value));
        verdict
    }
}
