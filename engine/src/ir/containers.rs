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
            let Some(others) = self.other_names(ir, value) else { return true };
            pending.extend(others.into_iter().filter(|&other| is_relevant(other) && seen.insert(other)));
        }
        false
    }

    /// The values next to `value` that may be it, hold it or be held by it. `None` if it may be written to, or comes
    /// from or goes to a place that is out of sight.
    fn other_names(&self, ir: &Ir, value: ValueId) -> Option<Vec<ValueId>> {
        let has = |op, property| self[ir.kind(op)].has(property);
        let owner = ir.producer(value).or_else(|| ir.block(ir.defining_block(value)?).parent())?;
        if !has(owner, self.traits.pure) && !has(owner, self.traits.branching) {
            return None;
        }
        let mut found = Vec::new();
        for op in ir.uses(value).map(|(user, _)| user).chain([owner]) {
            let passer = if has(op, self.traits.terminator) { ir.parent(op)? } else { op };
            let values = || ir.op(op).operands.iter().copied().chain(ir.op(op).results());
            if self.may_write(ir, op) || has(passer, self.traits.function) || !ir.op(op).successors.is_empty() {
                return None;
            } else if has(passer, self.traits.branching) {
                found.extend(ir.passed_with(passer, value));
            } else if has(op, self.traits.renaming) || values().any(|own| self.holds_container(ir.type_of(own))) {
                found.extend(values());
            }
        }
        Some(found)
    }
}

impl Ir {
    /// The operands, results, arguments and yields of a `Branching` op that are as far from the last as `value` is.
    fn passed_with(&self, op: OpId, value: ValueId) -> Vec<ValueId> {
        let mut rows = vec![self.op(op).operands.to_vec(), self.op(op).results().collect()];
        for block in self.inner_blocks(op).map(|block| self.block(block)) {
            rows.push(block.args.clone());
            rows.extend(block.last_op().map(|last| self.op(last).operands.to_vec()));
        }
        let places = rows.iter().flat_map(|row| row.iter().rev().enumerate()).filter(|&(_, &own)| own == value);
        places.flat_map(|(at, _)| rows.iter().filter_map(move |row| row.iter().rev().nth(at))).copied().collect()
    }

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
