//! How ownership leaves one block and arrives in another.

use super::aliases::Aliases;
use super::owners::{Meeting, Owns, Walk};
use super::*;
use crate::language::val;
use crate::order::{Order, Span, operand};
use opforge_engine::ir::{BlockId, Type};
use opforge_engine::program::Scalar;
use std::collections::{BTreeMap, BTreeSet};

/// The values that one operand can become share a port, named by one of them, and so have a flag or none together.
#[derive(Default)]
pub struct Ports {
    of_receiver: FxHashMap<ValueId, ValueId>,
    /// The positions of the operands of each op that go to a port, in order.
    of_sender: FxHashMap<OpId, Vec<(usize, ValueId)>>,
}

impl Ports {
    pub fn of_sender(&self, op: OpId) -> &[(usize, ValueId)] {
        self.of_sender.get(&op).map_or(&[], Vec::as_slice)
    }
}

pub fn ports(ir: &Ir, order: &Order, aliases: &Aliases) -> Ports {
    let (mut ports, mut of_slot) = (Ports::default(), BTreeMap::new());
    let mut receivers: Vec<_> =
        aliases.sources.keys().copied().filter(|&value| aliases.group(value).is_some()).collect();
    receivers.sort_by_key(|&value| (order.birth(ir, value), value));
    for receiver in receivers {
        let slots = &aliases.sources[&receiver];
        let port = slots.iter().find_map(|slot| of_slot.get(slot).copied()).unwrap_or(receiver);
        of_slot.extend(slots.iter().map(|&slot| (slot, port)));
        ports.of_receiver.insert(receiver, port);
    }
    of_slot.into_iter().for_each(|((op, at), port)| ports.of_sender.entry(op).or_default().push((at, port)));
    ports
}

type Owners = BTreeMap<ValueId, Owns>;

impl Walk<'_, '_> {
    pub fn condition(&self, owns: Owns) -> Val {
        if let Owns::If(Some(flag)) = owns { val(self.ir, flag) } else { Val::Bool(owns == Owns::Yes) }
    }

    fn agreed(&self, meeting: Meeting) -> Owns {
        self.plan.meetings.get(&meeting).copied().unwrap_or(Owns::No)
    }

    /// Notes that `sender` brings this ownership, and has it pass a flag if other paths bring another.
    pub fn send(&mut self, meeting: Meeting, owns: Owns, sender: OpId) -> Outcome {
        if !self.plan.builds {
            let known = self.plan.meetings.get(&meeting).copied();
            let joined = if known.is_none_or(|known| known == owns) { owns } else { Owns::If(None) };
            self.plan.has_changed |= self.plan.meetings.insert(meeting, joined) != Some(joined);
        } else if self.agreed(meeting) == Owns::If(None) {
            let flag =
                self.roles.language.build_value(self.ir, sender, "lifetimes.flag", vec![self.condition(owns)])?;
            self.ir.push_operand(sender, flag);
        }
        Ok(())
    }

    /// The ownership at a meeting. A flag becomes an argument of `block`.
    fn receive(&mut self, meeting: Meeting, block: BlockId) -> Owns {
        match self.agreed(meeting) {
            Owns::If(_) if self.plan.builds => Owns::If(Some(self.ir.add_argument(block, Scalar::I1.into()))),
            owns => owns,
        }
    }

    /// The roots that `block` starts with.
    pub fn arrivals(&mut self, block: BlockId) -> Outcome<Vec<(ValueId, Owns)>> {
        let mut start = self.plan.inherited.remove(&block).unwrap_or_default();
        for arg in self.ir.block(block).args.clone().into_iter().filter(|&arg| self.aliases.group(arg).is_some()) {
            start.push((
                arg,
                self.ports.of_receiver.get(&arg).map_or(Owns::No, |&port| self.receive((port, None), block)),
            ));
        }
        for &root in self.live.get(&block).filter(|_| self.order.jumps_to(block).len() > 1).into_iter().flatten() {
            start.push((root, self.receive((root, Some(block)), block)));
        }
        Ok(start)
    }

    pub fn results_of(&mut self, op: OpId, results: Vec<ValueId>) -> Vec<(ValueId, Owns)> {
        let (mut found, mut stand_ins) = (Vec::new(), None);
        for result in results {
            let owns = match self.ports.of_receiver.get(&result).map(|&port| (port, None)) {
                Some(meeting) if self.plan.builds && self.agreed(meeting) == Owns::If(None) => {
                    let block = *stand_ins.get_or_insert_with(|| self.ir.new_block(&[]));
                    self.receive(meeting, block)
                }
                Some(meeting) => self.agreed(meeting),
                None if self.aliases.allocations.contains(&result) => Owns::Yes,
                None => Owns::No,
            };
            found.push((result, owns));
        }
        self.plan.flag_results.extend(stand_ins.map(|block| (op, self.ir.block(block).args.clone())));
        found
    }

    /// This renumbers the results of those ops, so it comes last.
    pub fn add_flag_results(&mut self) {
        for (op, stand_ins) in std::mem::take(&mut self.plan.flag_results) {
            let (count, types) = (self.ir.op(op).results().len(), vec![Type::from(Scalar::I1); stand_ins.len()]);
            let op = self.ir.with_more_results(op, &types);
            for (stand_in, flag) in stand_ins.into_iter().zip(self.ir.op(op).results().skip(count)) {
                self.ir.replace_value(stand_in, flag);
            }
        }
    }

    /// Settles all that a block still holds when it comes to its last op.
    pub fn leave(&mut self, mut owners: Owners, exit: OpId) -> Outcome {
        let targets = self.ir.op(exit).successors.clone();
        if !targets.is_empty() {
            return targets.iter().try_for_each(|&target| self.jump(owners.clone(), exit, target, targets.len() == 1));
        }
        let (span, is_return) = (self.order.spans[&exit], self.ir.parent(exit) == Some(self.body));
        let inside = Span { start: span.start + u32::from(!is_return), ..span };
        let is_used_inside = |root: &ValueId| !inside.select(self.aliases.uses_of(*root), |&at| at).is_empty();
        let passed = self.ports.of_sender(exit).iter().map(|&(at, _)| self.aliases.root(operand(self.ir, (exit, at))));
        let kept = owners.keys().copied().filter(is_used_inside).chain(passed).collect();
        self.settle(&mut owners, &kept, exit, is_return && self.roles.calls_lend)?;
        if is_return {
            return self.give_to_caller(owners, exit);
        }
        for &(at, port) in self.ports.of_sender(exit) {
            let owns = owners.remove(&self.aliases.root(operand(self.ir, (exit, at))));
            self.send((port, None), owns.unwrap_or(Owns::No), exit)?;
        }
        Ok(())
    }

    fn jump(&mut self, mut owners: Owners, jump: OpId, target: BlockId, is_only_edge: bool) -> Outcome {
        let live = self.live.get(&target).map_or(&[][..], Vec::as_slice);
        let is_here = |&&(_, port): &&(usize, ValueId)| self.ir.defining_block(port) == Some(target);
        let passed: Vec<_> = self.ports.of_sender(jump).iter().filter(is_here).copied().collect();
        let root_at = |this: &Self, at| this.aliases.root(operand(this.ir, (jump, at)));
        let kept = passed.iter().map(|&(at, _)| root_at(self, at)).chain(live.iter().copied()).collect();
        let is_only_entry = self.order.jumps_to(target).len() == 1;
        let anchor = self.ir.block(target).first_op().filter(|_| is_only_entry && !is_only_edge).unwrap_or(jump);
        let mut needs_block = self.settle(&mut owners, &kept, anchor, false)? && anchor == jump;
        let mut meetings = Vec::new();
        for (at, port) in passed {
            let root = root_at(self, at);
            let owns = if live.binary_search(&root).is_ok() { None } else { owners.remove(&root) };
            meetings.push(((port, None), owns.unwrap_or(Owns::No)));
        }
        let staying = live.iter().map(|&root| (root, owners.get(&root).copied().unwrap_or(Owns::No)));
        if is_only_entry {
            self.plan.inherited.insert(target, staying.collect());
        } else {
            meetings.extend(staying.map(|(root, owns)| ((root, Some(target)), owns)));
        }
        for (meeting, owns) in meetings {
            self.send(meeting, owns, jump)?;
            needs_block |= self.agreed(meeting) == Owns::If(None);
        }
        if needs_block && !is_only_edge {
            self.plan.splits.insert(jump);
        }
        Ok(())
    }

    /// Frees what is not `kept`, unless it turns out to be a merge that is. Says whether that takes any op.
    fn settle(
        &mut self,
        owners: &mut Owners,
        kept: &BTreeSet<ValueId>,
        anchor: OpId,
        may_linger: bool,
    ) -> Outcome<bool> {
        let (aliases, mut heirs) = (self.aliases, FxHashMap::<_, Vec<_>>::default());
        for &root in kept.iter().filter(|root| aliases.merges.contains(root) && owners.contains_key(root)) {
            heirs.entry(aliases.group(root)).or_default().push(root);
        }
        let ending: Vec<_> = owners.extract_if(.., |root, _| !kept.contains(root)).collect();
        for &(root, mut owns) in ending.iter().filter(|(_, owns)| *owns != Owns::No) {
            for &heir in heirs.get(&aliases.group(root)).into_iter().flatten() {
                let is_older = self.order.birth(self.ir, heir) < self.order.birth(self.ir, root);
                if owners[&heir] == Owns::Yes || owns == Owns::No || is_older && aliases.allocations.contains(&root) {
                    continue;
                }
                let has_address = |value| self.roles.language.is_buffer(self.ir.type_of(value));
                if may_linger || !has_address(root) || !has_address(heir) {
                    owns = Owns::No;
                    continue;
                }
                let mut flags = Vec::new();
                if self.plan.builds {
                    let args = vec![
                        val(self.ir, root),
                        self.condition(owns),
                        val(self.ir, heir),
                        self.condition(owners[&heir]),
                    ];
                    flags = self.roles.language.build(self.ir, anchor, "lifetimes.hand_over", args)?;
                }
                owns = Owns::If(flags.first().copied());
                owners.insert(heir, Owns::If(flags.get(1).copied()));
            }
            self.free(root, owns, anchor)?;
        }
        Ok(ending.iter().any(|(_, owns)| *owns != Owns::No))
    }

    /// The caller frees each buffer that it gets, so one that the function does not own is copied.
    fn give_to_caller(&mut self, mut owners: Owners, exit: OpId) -> Outcome {
        for (at, value) in self.ir.op(exit).operands.clone().into_iter().enumerate() {
            let root = self.aliases.root(value);
            let owns = owners.remove(&root).unwrap_or(Owns::No);
            let is_copied = owns != Owns::Yes && !self.roles.calls_lend && !self.is_abandoned(root);
            if self.plan.builds && is_copied && self.roles.language.is_buffer(self.ir.type_of(value)) {
                let args = vec![val(self.ir, value), self.condition(owns)];
                let owned = self.roles.language.build_value(self.ir, exit, "lifetimes.owned", args)?;
                self.ir.set_operand(exit, at, owned);
            }
        }
        Ok(())
    }
}
