//! Regions of several blocks. A block that a jump leads back to takes its arguments over, as a loop does.

use super::*;
use crate::order::{Slot, operand, passed_by};

impl Walk<'_, '_> {
    /// Walks the region that starts at the block of `scope`.
    pub fn region(&mut self, scope: Scope) -> Outcome {
        let (order, blocks) = (self.order, self.order.region(scope.block));
        let mut arrivals = FxHashMap::<ValueId, Vec<Slot>>::default();
        let (mut cycles, mut loans) = (Vec::<(u32, u32)>::new(), Vec::new());
        for &block in &blocks {
            let (span, last_return) = (order.blocks[&block], self.order.last_jump_back(block));
            while cycles.pop_if(|(_, last)| *last < span.start).is_some() {}
            cycles.extend(last_return.map(|last| (span.start, last)));
            let head = cycles.last().map_or(0, |&(start, _)| start);
            let horizon = scope.horizon.min(cycles.first().map_or(u32::MAX, |&(start, _)| start));
            let (floor, trip) = (scope.floor.max(head), scope.trip.max(head));
            self.scopes.push(Scope { block, span, horizon, floor, trip, ..scope });
            for arg in self.tensor_arguments(block).into_iter().filter(|_| block != scope.block) {
                let slots = arrivals.remove(&arg).unwrap_or_default();
                if last_return.is_some() { self.start_carrying(arg, &slots, block) } else { self.join(arg, &slots) }?;
            }
            self.block(block)?;
            let jump = self.ir.block(block).last_op().filter(|&last| self.roles.contains_key(&last));
            for (arg, slot) in jump.iter().flat_map(|&jump| self.tensors_passed_by(jump)).flatten().collect::<Vec<_>>()
            {
                let Some(target) = self.ir.defining_block(arg) else { continue };
                let goes_back = order.blocks[&target].start <= span.start;
                if goes_back {
                    self.conform(slot, self.ir.type_of(arg))?;
                } else {
                    arrivals.entry(arg).or_default().push(slot);
                }
                if self.order.last_jump_back(target).is_some() {
                    let class = self.storage.class(operand(self.ir, slot));
                    self.storage.classes[class].loans += u32::from(!goes_back);
                    loans.push((arg, class, u32::from(!goes_back)));
                }
            }
            self.scopes.pop();
        }
        for (arg, lender, count) in loans {
            let borrower = self.storage.class(arg);
            self.storage.merge(borrower, lender);
            self.storage.classes[lender].loans -= count;
        }
        Ok(())
    }

    fn tensors_passed_by(&self, jump: OpId) -> Vec<Vec<(ValueId, Slot)>> {
        let mut edges = passed_by(self.language, self.ir, jump);
        edges.iter_mut().for_each(|edge| edge.retain(|&(arg, _)| self.is_tensor(arg)));
        edges
    }

    pub fn jump(&mut self, op: OpId) -> Outcome {
        for (edge, target) in self.tensors_passed_by(op).into_iter().zip(self.ir.op(op).successors.clone()) {
            if self.order.last_jump_back(target).is_some() {
                self.take_over(&edge.into_iter().map(|(_, slot)| slot).collect::<Vec<_>>(), Some(target))?;
            }
        }
        Ok(())
    }
}
