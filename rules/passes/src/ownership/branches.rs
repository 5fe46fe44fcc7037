//! Ops with regions.
//!
//! A loop takes its carried tensors over, and each trip must hand on storage that is the loop's alone. So inside it
//! they count as tensors of their own, and only afterwards as what they started from.

use super::liveness::Write;
use super::storage::Spot;
use super::uses::Use;
use super::*;
use crate::order::{Slot, Span, operand, passed_along};
use crate::sets::SetId;
use opforge_engine::flow::Way;
use opforge_engine::with_stack;

impl Walk<'_, '_> {
    /// The scope of a region of `op`, before it has a block.
    pub fn scope_in(&self, op: OpId, entry: BlockId, repeats: bool) -> Scope {
        let Span { start, end } = self.order.spans.get(&op).copied().unwrap_or(Span { start: 0, end: u32::MAX });
        let (horizon, floor, trip) = self.scopes.last().map_or((u32::MAX, 0, 0), |up| (up.horizon, up.floor, up.trip));
        let owner = Span { start: start + u32::from(op != self.body), end };
        let trip = if repeats { owner.start } else { trip };
        Scope { block: entry, span: self.order.blocks[&entry], owner, repeats, horizon, floor, trip }
    }

    /// Regions that may run any number of times, and at once, cannot write what lies outside them.
    pub fn unordered_regions(&mut self, op: OpId) -> Outcome {
        if self.language.has(self.ir, op, self.language.cx.traits.isolated) {
            return Ok(());
        }
        for entry in self.ir.op(op).regions.clone().into_iter().flatten() {
            let scope = self.scope_in(op, entry, true);
            with_stack(|| self.region(Scope { floor: scope.owner.start, ..scope }))?;
        }
        Ok(())
    }

    /// The tensors that these ways define, each with where it can come from.
    fn arrivals(&self, op: OpId, wanted: impl Fn(&Way) -> bool) -> Vec<(ValueId, Vec<Slot>)> {
        let ways = self.order.ways[&op].iter().filter(|way| wanted(way));
        let mut pairs: Vec<_> = ways.flat_map(|way| passed_along(self.ir, op, way)).collect();
        pairs.retain(|&(receiver, _)| self.is_tensor(receiver));
        pairs.sort_by_key(|&(receiver, _)| receiver);
        pairs.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().map(|pair| pair.1).collect())).collect()
    }

    pub fn branching(&mut self, op: OpId) -> Outcome {
        let (order, mut carried, mut lenders) = (self.order, Vec::new(), Vec::new());
        for entry in self.ir.op(op).regions.clone().into_iter().flatten() {
            let entering = self.arrivals(op, |way| way.to == Some(entry) && !order.goes_back(way));
            if order.ways[&op].iter().any(|way| way.to == Some(entry) && order.goes_back(way)) {
                let slots: Vec<_> = entering.iter().flat_map(|(_, slots)| slots.iter().copied()).collect();
                self.take_over(&slots, None)?;
                entering.iter().try_for_each(|(arg, slots)| self.start_carrying(*arg, slots, entry))?;
                for slot in slots {
                    let lender = self.storage.class(operand(self.ir, slot));
                    self.storage.classes[lender].loans += 1;
                    lenders.push(lender);
                }
                carried.extend(entering);
            } else {
                entering.iter().try_for_each(|(arg, slots)| self.join(*arg, slots))?;
            }
            let scope = self.scope_in(op, entry, order.repeats(op));
            with_stack(|| self.region(scope))?;
            self.hand_on(&self.arrivals(op, |way| way.from == Some(entry) && order.goes_back(way)), scope.trip)?;
        }
        lenders.into_iter().for_each(|lender| self.storage.classes[lender].loans -= 1);
        let returning = self.arrivals(op, |way| order.goes_back(way));
        self.stop_carrying(op, &carried, &returning)?;
        // A result that no way defines may be any tensor that the op has seen.
        let defined = self.arrivals(op, |way| way.to.is_none());
        for result in self
            .tensor_results(op)
            .into_iter()
            .take_while(|result| defined.first().is_none_or(|first| first.0 != *result))
        {
            let inputs: Vec<_> = self.ir.inputs(op).into_iter().filter(|&input| self.is_tensor(input)).collect();
            inputs.into_iter().for_each(|input| self.storage.merge_values(result, input));
        }
        Ok(())
    }

    /// Makes sure that the tensors in these slots can be overwritten, each apart from the others.
    pub fn take_over(&mut self, slots: &[Slot], towards: Option<BlockId>) -> Outcome {
        let (mut taken, trip) = (FxHashSet::default(), self.scopes.last().map_or(0, |scope| scope.trip));
        for &slot in slots {
            let value = operand(self.ir, slot);
            let write = Write { op: slot.0, place: self.storage.spot(value).place, towards };
            let is_free =
                !taken.contains(&self.storage.class(value)) && (towards.is_none() || self.is_own(value, trip));
            if !is_free || !self.may_write(slot, write)? {
                self.replace_by_fresh(slot, Use::Updates)?;
            }
            self.note_write(slot);
            taken.insert(self.storage.class(operand(self.ir, slot)));
        }
        Ok(())
    }

    pub fn start_carrying(&mut self, arg: ValueId, slots: &[Slot], block: BlockId) -> Outcome {
        let mut ty = self.common_type(slots, self.ir.type_of(arg))?;
        // A later trip may bring another layout.
        if let Some(&(op, _)) = slots.first().filter(|_| !layouts::is_plain(ty)) {
            ty = self.loosened(op, ty)?;
        }
        self.ir.set_type(arg, ty);
        self.storage.create(arg, self.order.blocks[&block].start, false);
        slots.iter().try_for_each(|&slot| self.conform(slot, ty))
    }

    /// Makes sure that the next trip gets distinct storage, none of which is older than `trip`.
    fn hand_on(&mut self, returning: &[(ValueId, Vec<Slot>)], trip: u32) -> Outcome {
        let mut taken = FxHashSet::<(OpId, SetId)>::default();
        let mut pairs: Vec<_> =
            returning.iter().flat_map(|(arg, slots)| slots.iter().map(|&slot| (*arg, slot))).collect();
        // Of two that clash, the one that has stayed in its place keeps it.
        pairs.sort_by_cached_key(|&(arg, slot)| !self.has_stayed(arg, slot));
        for (arg, slot) in pairs {
            let value = operand(self.ir, slot);
            if !self.is_own(value, trip) || !taken.insert((slot.0, self.storage.class(value))) {
                self.replace_by_fresh(slot, Use::Updates)?;
            }
            self.conform(slot, self.ir.type_of(arg))?;
        }
        Ok(())
    }

    fn has_stayed(&mut self, arg: ValueId, slot: Slot) -> bool {
        self.storage.spot(arg).place == self.storage.spot(operand(self.ir, slot)).place
    }

    /// Joins each carried tensor with what it came from, and defines the results of `op`.
    fn stop_carrying(
        &mut self,
        op: OpId,
        carried: &[(ValueId, Vec<Slot>)],
        returning: &[(ValueId, Vec<Slot>)],
    ) -> Outcome {
        let returning: FxHashMap<_, _> = returning.iter().map(|(arg, slots)| (*arg, &slots[..])).collect();
        let mut outer_places = FxHashMap::default();
        for (arg, starts) in carried {
            let later = returning.get(arg).copied().unwrap_or_default();
            if let [start] = starts[..]
                && later.iter().all(|&slot| self.has_stayed(*arg, slot))
            {
                outer_places.insert(self.storage.spot(*arg).place, self.storage.spot(operand(self.ir, start)).place);
            }
            starts.iter().chain(later).for_each(|&slot| self.storage.merge_values(*arg, operand(self.ir, slot)));
        }
        for (result, slots) in self.arrivals(op, |way| way.to.is_none()) {
            for value in slots.iter().map(|&slot| operand(self.ir, slot)) {
                let spot = self.storage.spot(value);
                if let Some(&place) = outer_places.get(&spot.place) {
                    self.storage.put(value, Spot { place, ..spot });
                }
            }
            self.join(result, &slots)?;
        }
        Ok(())
    }
}
