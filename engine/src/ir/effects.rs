//! What an op does besides computing its results, as its declaration says.

use super::*;
use crate::Context;
use opforge_dsl::program::{Access, OpDef};

impl Context {
    /// Whether `op` touches no memory, so that it can be moved or merged with its twin.
    pub fn is_pure(&self, ir: &impl View, op: OpId) -> bool {
        self.only_does(ir, op, |access| matches!(access, Access::View | Access::Measure), false)
    }

    /// Whether nothing is lost by removing `op`.
    #[inline]
    pub fn is_dead(&self, ir: &Ir, op: OpId) -> bool {
        ir.op(op).results().all(|result| ir.use_count(result) == 0)
            && !self[ir.op(op).kind].has(self.traits.terminator)
            && self.only_does(ir, op, |access| access != Access::Write, true)
    }

    /// Whether what `op` gives depends on where it stands, or may do so because of an op inside it.
    pub fn is_contextual(&self, ir: &Ir, op: OpId) -> bool {
        let is_so = |op| self[ir.kind(op)].has(self.traits.contextual);
        is_so(op) || !ir.op(op).regions.is_empty() && ir.walk_from([op]).into_iter().any(is_so)
    }

    /// Whether `op` touches memory, if at all, only to read it.
    pub fn only_reads(&self, ir: &Ir, op: OpId) -> bool {
        self.only_does(ir, op, |access| access != Access::Write, false)
    }

    fn only_does(&self, ir: &impl View, op: OpId, harmless: fn(Access) -> bool, may_allocate: bool) -> bool {
        let is_mutable = |value| self.type_has(ir.type_of(value), self.traits.mutable);
        let (data, def) = (ir.op(op), &self[ir.op(op).kind]);
        match &def.effects {
            _ if def.has(self.traits.pure) => {
                let is_changing = |value| {
                    self.type_has(ir.type_of(value), self.traits.changing)
                        || ir.committed().is_some_and(|ir| self.may_change(ir, value))
                };
                may_allocate || !data.operands.iter().copied().chain(data.results()).any(is_changing)
            }
            Some(effects) => {
                let touches = |group: usize| data.group(group).iter().any(|&operand| is_mutable(operand));
                effects.iter().all(|&(access, group)| harmless(access) || !touches(group))
                    && (may_allocate || !def.has(self.traits.fresh) && !data.results().any(is_mutable))
                    && data.regions.iter().all(|_| may_allocate || !ir.captures(data).into_iter().any(is_mutable))
                    && (def.has(self.traits.self_contained) || !self.writes_inside(ir, op))
            }
            None if def.has(self.traits.recursive) => crate::with_stack(|| {
                let mut inside = ir.inner_blocks(op).flat_map(|block| ir.ops(block));
                inside.all(|inner| self.only_does(ir, inner, harmless, may_allocate))
            }),
            None => false,
        }
    }

    fn writes_inside(&self, ir: &impl View, op: OpId) -> bool {
        let writes = |&inner: &OpId| match &self[ir.kind(inner)] {
            OpDef { effects: Some(effects), .. } => effects.iter().any(|(access, _)| *access == Access::Write),
            def => ![self.traits.pure, self.traits.recursive, self.traits.terminator, self.traits.guard]
                .into_iter()
                .any(|known| def.has(known)),
        };
        !ir.op(op).regions.is_empty() && ir.walk_from([op])[1..].iter().any(writes)
    }
}

impl Ir {
    /// Erases `op` if it is dead, and then whatever that leaves dead.
    pub fn erase_if_dead(&mut self, cx: &Context, op: OpId) {
        let mut stack = vec![op];
        while let Some(op) = stack.pop() {
            if self.is_live(op) && cx.is_dead(self, op) {
                let released = self.erase(op);
                stack.extend(released.into_iter().filter_map(|value| self.producer(value)));
            }
        }
    }
}
