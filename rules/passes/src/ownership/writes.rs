//! Ops that do not pass control on: whether they write in place, and where their results lie.

use super::liveness::Write;
use super::storage::Spot;
use super::uses::{Kind, Use};
use super::*;
use crate::order::{Slot, operand};

impl Walk<'_, '_> {
    pub fn plain_op(&mut self, op: OpId, role: &Role) -> Outcome {
        match role.kind {
            Kind::Passes => return Ok(()),
            Kind::Calls(callee) => return self.call(op, callee, role),
            Kind::Chooses => {
                let choices: Vec<_> = role.uses.iter().map(|&(at, _)| (op, at)).collect();
                return self.tensor_results(op).into_iter().try_for_each(|result| self.join(result, &choices));
            }
            _ => {}
        }
        self.suit_layouts(op, role)?;
        self.settle_writes(op, role)?;
        let operands: Vec<_> = role.uses.iter().map(|&(at, _)| self.ir.op(op).operands[at]).collect();
        match role.kind {
            Kind::Unknown => self.unknown_op(op, &operands),
            Kind::Exposes => {
                operands.into_iter().for_each(|exposed| self.give_away(exposed));
                Ok(())
            }
            _ => self.place_results(op, role),
        }
    }

    /// Gives `op` a tensor of its own for each that it cannot write in place.
    pub fn settle_writes(&mut self, op: OpId, role: &Role) -> Outcome {
        let is_slicing = self.language.has(self.ir, op, self.program.catalog.slicing);
        for &(at, usage) in role.uses.iter().filter(|(_, usage)| usage.writes()) {
            if is_slicing {
                self.write_part(op, (at, usage), role)?;
                continue;
            }
            let place = self.storage.spot(operand(self.ir, (op, at))).place;
            if self.clashes_within(op, at, role)? || !self.may_write((op, at), Write { op, place, towards: None })? {
                self.replace_by_fresh((op, at), usage)?;
            }
            self.note_write((op, at));
        }
        Ok(())
    }

    fn give_away(&mut self, value: ValueId) {
        let class = self.storage.class(value);
        self.storage.classes[class].is_read_only = true;
    }

    pub fn note_write(&mut self, slot: Slot) {
        let class = self.storage.class(operand(self.ir, slot));
        self.storage.classes[class].is_written = true;
    }

    pub fn may_write(&mut self, slot: Slot, write: Write) -> Outcome<bool> {
        let (target, floor) = (operand(self.ir, slot), self.scopes.last().map_or(0, |scope| scope.floor));
        let is_copy = self.ir.producer(target).is_some_and(|op| !self.order.spans.contains_key(&op));
        let is_forbidden = self.program.settings.always_copies && !is_copy;
        Ok(!is_forbidden && self.is_own(target, floor) && !self.is_needed_after(target, write)?)
    }

    /// Whether the storage of `value` may be written, and is no older than `floor`.
    pub fn is_own(&mut self, value: ValueId, floor: u32) -> bool {
        let class = self.storage.class(value);
        let class = &self.storage.classes[class];
        !class.is_read_only && class.loans == 0 && class.born >= floor
    }

    /// Whether writing this operand would disturb what `op` does with another.
    fn clashes_within(&mut self, op: OpId, written: usize, role: &Role) -> Outcome<bool> {
        let target = self.storage.spot(operand(self.ir, (op, written)));
        for &(at, usage) in role.uses.iter().filter(|&&(at, _)| at != written) {
            let value = operand(self.ir, (op, at));
            let other = self.storage.spot(value);
            if !self.storage.classes.same(target.class, other.class) {
                continue;
            }
            let is_in_step = || {
                let args = vec![Val::Op(op), Val::Int(at as i64), Val::Int(written as i64)];
                let asks = self.language.has(self.ir, op, self.program.catalog.overwriting);
                Outcome::Ok(asks && self.language.holds(self.ir, op, "ownership.is_in_step", args)?)
            };
            let clashes = match usage {
                Use::Measures => false,
                Use::Overwrites => at < written,
                Use::Updates => true,
                Use::Reads | Use::Views => {
                    !(self.blanks.contains(&value) || other.place == target.place && is_in_step()?)
                }
            };
            if clashes {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// For an op that copies its other tensors into a part of this one.
    fn write_part(&mut self, op: OpId, (whole, usage): (usize, Use), role: &Role) -> Outcome {
        let target = operand(self.ir, (op, whole));
        let place = self.part(op, target)?;
        let sources: Vec<_> = role.uses.iter().map(|&(at, _)| at).filter(|&at| at != whole).collect();
        if let [source] = sources[..] {
            let found = self.storage.spot(operand(self.ir, (op, source))).place;
            if self.storage.have_same_elements(found, place) {
                self.needless.push((op, source, whole));
                return Ok(());
            }
        }
        // Inside a terminator, it writes to a tensor that the trips of a loop share, which no copy could stand for.
        let is_shared = self.anchor(op) != op;
        if !is_shared && !self.may_write((op, whole), Write { op, place, towards: None })? {
            self.replace_by_fresh((op, whole), usage)?;
        }
        self.note_write((op, whole));
        let written = self.storage.class(operand(self.ir, (op, whole)));
        for source in sources {
            let class = self.storage.class(operand(self.ir, (op, source)));
            if class == written || is_shared && self.storage.classes[class].born == self.storage.classes[written].born {
                self.replace_by_fresh((op, source), Use::Reads)?;
            }
        }
        Ok(())
    }

    /// Puts a new tensor into the slot, with the elements of the old one if `usage` needs them.
    pub fn replace_by_fresh(&mut self, slot: Slot, usage: Use) -> Outcome {
        let (old, anchor) = (operand(self.ir, slot), self.anchor(slot.0));
        let is_read = !matches!(usage, Use::Measures | Use::Overwrites) && !self.blanks.contains(&old);
        let function = if is_read { "ownership.copy" } else { "ownership.blank" };
        let fresh = self.language.build_value(self.ir, anchor, function, vec![val(self.ir, old)])?;
        self.storage.create(fresh, self.position(slot.0), false);
        self.ir.set_operand(slot.0, slot.1, fresh);
        if !is_read {
            self.passed_over.push(old);
        }
        Ok(())
    }

    fn place_results(&mut self, op: OpId, role: &Role) -> Outcome {
        let shares = |&&(_, usage): &&(usize, Use)| usage.writes() || usage == Use::Views;
        let (sources, results) =
            (role.uses.iter().filter(shares).copied().collect::<Vec<_>>(), self.tensor_results(op));
        if self.language.has(self.ir, op, self.program.catalog.laid_out) {
            self.lay_out(op, &sources)?;
        }
        let carried = self.enter_regions(op, role, &sources)?;
        // What it writes and does not give back, it may keep.
        let is_last_owner = results.is_empty()
            && ![self.language.cx.traits.terminator, self.program.catalog.slicing]
                .iter()
                .any(|&property| self.language.has(self.ir, op, property));
        for &(at, _) in sources.iter().filter(|(_, usage)| is_last_owner && usage.writes()) {
            self.give_away(operand(self.ir, (op, at)));
        }
        let is_paired = sources.len() == results.len() && (carried.is_empty() || role.kind == Kind::Shares);
        for (which, &result) in results.iter().enumerate() {
            if is_paired {
                let (at, usage) = sources[which];
                self.place_like(op, result, operand(self.ir, (op, at)), usage)?;
                continue;
            }
            self.storage.create(result, self.position(op), role.kind == Kind::Borrows);
            let sources: Vec<_> = sources.iter().map(|&(at, _)| operand(self.ir, (op, at))).collect();
            sources.iter().chain(&carried).for_each(|&source| self.storage.merge_values(result, source));
        }
        Ok(())
    }

    fn place_like(&mut self, op: OpId, result: ValueId, source: ValueId, usage: Use) -> Outcome {
        let (Spot { class, place }, catalog) = (self.storage.spot(source), &self.program.catalog);
        let has = |property| self.language.has(self.ir, op, property);
        let place = if usage.writes() {
            if !layouts::is_plain(self.ir.type_of(source)) {
                self.ir.set_type(result, self.ir.type_of(source));
            }
            place
        } else if has(catalog.slicing) {
            self.part(op, source)?
        } else if has(catalog.keeps_order) {
            self.storage.reshaped(place)
        } else {
            self.storage.new_place(Some(place))
        };
        self.storage.put(result, Spot { class, place });
        Ok(())
    }

    /// Walks the regions of an op that is not `Branching`, and gives the tensors that they take and yield.
    fn enter_regions(&mut self, op: OpId, role: &Role, sources: &[(usize, Use)]) -> Outcome<Vec<ValueId>> {
        let (mut carried, entries) = (Vec::new(), self.ir.op(op).regions.clone());
        let is_owned = sources.iter().any(|(_, usage)| usage.writes());
        for &entry in entries.iter().flatten() {
            for (which, arg) in self.tensor_arguments(entry).into_iter().enumerate() {
                self.storage.create(arg, self.order.blocks[&entry].start, !is_owned);
                if let Some(&(at, _)) = sources.get(which).filter(|_| role.kind == Kind::Shares) {
                    self.ir.set_type(arg, self.ir.type_of(operand(self.ir, (op, at))));
                }
                carried.push(arg);
            }
        }
        if !is_owned && !carried.is_empty() {
            carried.extend(role.uses.iter().map(|&(at, _)| operand(self.ir, (op, at))));
        }
        self.unordered_regions(op)?;
        carried.extend(self.yielded_tensors(op));
        Ok(carried)
    }

    fn yielded_tensors(&self, op: OpId) -> Vec<ValueId> {
        let exits = self.ir.inner_blocks(op).filter_map(|block| self.ir.block(block).last_op());
        exits.flat_map(|exit| self.ir.op(exit).operands.iter().copied()).filter(|&x| self.is_tensor(x)).collect()
    }

    /// Whatever it gives may be one of its operands, and nothing of that can be written.
    fn unknown_op(&mut self, op: OpId, operands: &[ValueId]) -> Outcome {
        let entries = self.ir.op(op).regions.clone();
        let args: Vec<_> = entries.iter().flatten().flat_map(|&entry| self.tensor_arguments(entry)).collect();
        let share = |this: &mut Self, values: Vec<ValueId>, sources: &[ValueId]| {
            for value in values {
                this.add_foreign(value);
                sources.iter().for_each(|&source| this.storage.merge_values(value, source));
            }
        };
        share(self, args, operands);
        self.unordered_regions(op)?;
        let (results, sources) = (self.tensor_results(op), [operands, &self.yielded_tensors(op)].concat());
        share(self, results, &sources);
        Ok(())
    }

    pub fn add_foreign(&mut self, value: ValueId) {
        self.storage.create(value, 0, true);
        self.foreign.push(value);
    }
}
