//! Lists and their like, which ops can write to. Most never are, and those count as plain values.

use super::*;
use crate::Context;
use rustc_hash::FxHashSet;
use std::iter::successors;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// No live op before this number may write to a container. New ops get higher numbers, so each is looked at once.
#[derive(Debug, Default)]
pub(super) struct FirstWriter(AtomicUsize);

impl Clone for FirstWriter {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Context {
    /// Whether a value of this type is or holds a container.
    fn reaches_container(&self, ty: Type) -> bool {
        self.type_has(ty, self.traits.container) || self.holds_container(ty)
    }

    fn holds_container(&self, ty: Type) -> bool {
        let inner = ty.params().iter().flat_map(|param| param.as_array().iter().chain([param]));
        inner.filter_map(Attr::as_type).any(|inner| self.reaches_container(inner))
    }

    fn may_write(&self, ir: &Ir, op: OpId) -> bool {
        let def = &self[ir.kind(op)];
        let is_given_one = || ir.op(op).operands.iter().any(|&operand| self.reaches_container(ir.type_of(operand)));
        def.has(self.traits.call)
            || (def.has(self.traits.writing) || def.has(self.traits.unregistered)) && is_given_one()
    }

    /// Whether any op of the module may write to a container.
    fn has_writers(&self, ir: &Ir) -> bool {
        let is_writer = |&at: &usize| ir.is_live(OpId(at as u32)) && self.may_write(ir, OpId(at as u32));
        let first = (ir.first_writer.0.load(Relaxed)..ir.op_count()).find(is_writer);
        ir.first_writer.0.store(first.unwrap_or(ir.op_count()), Relaxed);
        first.is_some()
    }

    /// Whether the module makes any container that it may write to.
    pub(crate) fn has_changing_containers(&self, ir: &Ir) -> bool {
        self.has_writers(ir) && ir.walk().into_iter().any(|op| ir.op(op).results().any(|x| self.may_change(ir, x)))
    }

    /// Whether `value` is or holds a container that may not stay as it was made.
    pub(crate) fn may_change(&self, ir: &Ir, value: ValueId) -> bool {
        let is_relevant = |value: ValueId| self.reaches_container(ir.type_of(value));
        if value.0 as usize >= ir.value_count() || !self.has_writers(ir) || !is_relevant(value) {
            return false;
        }
        let (mut pending, mut seen) = (vec![value], FxHashSet::from_iter([value]));
        while let Some(value) = pending.pop() {
            let Some(maker) = ir.producer(value).filter(|&op| self[ir.kind(op)].has(self.traits.pure)) else {
                return true;
            };
            for op in ir.uses(value).map(|(user, _)| user).chain([maker]) {
                if self.may_write(ir, op) || self.passes_on(ir, op) {
                    return true;
                }
                let values = || ir.op(op).operands.iter().copied().chain(ir.op(op).results());
                if self[ir.kind(op)].has(self.traits.renaming)
                    || values().any(|value| self.holds_container(ir.type_of(value)))
                {
                    pending.extend(values().filter(|&value| is_relevant(value) && seen.insert(value)));
                }
            }
        }
        false
    }

    /// Whether the operands of `op` go on under the names of arguments or results.
    fn passes_on(&self, ir: &Ir, op: OpId) -> bool {
        let branches = |op| self[ir.kind(op)].has(self.traits.branching) || self[ir.kind(op)].has(self.traits.function);
        !ir.op(op).successors.is_empty()
            || branches(op)
            || self[ir.kind(op)].has(self.traits.terminator) && ir.parent(op).is_some_and(branches)
    }
}

impl Ir {
    /// The users of `value` that stand before `op`, or inside an op before it. `None` unless the op that makes `value`
    /// is in the block of `op`.
    pub(crate) fn users_before(&self, value: ValueId, op: OpId) -> Option<Vec<OpId>> {
        let maker = self.producer(value).filter(|&maker| self.op(maker).block() == self.op(op).block())?;
        let between = successors(self.next_op(maker), |&next| self.next_op(next)).take_while(|&next| next != op);
        let mut users = self.walk_from(between.collect::<Vec<_>>());
        users.retain(|&user| self.op(user).operands.contains(&value));
        Some(users)
    }
}
