//! The roots that one block is responsible for, and how it hands them to the ops inside it.

use super::owners::{Owns, Walk};
use super::*;
use crate::order::{Span, operand, successors};
use crate::sets::SetId;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::binary_heap::PeekMut;
use std::collections::{BTreeMap, BinaryHeap};

#[derive(Default)]
pub struct Holdings {
    pub owns: BTreeMap<ValueId, Owns>,
    last_uses: BinaryHeap<Reverse<(u32, ValueId)>>,
    /// For each group, the merges that are still needed and may lack ownership.
    pub borrowers: FxHashMap<SetId, FxHashSet<ValueId>>,
    /// For each group, the owners that are past their last use.
    pub waiting: FxHashMap<SetId, Vec<ValueId>>,
}

impl Holdings {
    pub fn expire_at(&mut self, last_use: u32, root: ValueId) {
        self.last_uses.push(Reverse((last_use, root)));
    }

    /// Takes out the roots whose last use comes before `end`.
    pub fn expiring(&mut self, end: u32) -> Vec<(u32, ValueId)> {
        let next = || self.last_uses.peek_mut().filter(|next| next.0.0 < end).map(PeekMut::pop);
        std::iter::from_fn(next).map(|Reverse(last_use)| last_use).collect()
    }

    /// Says whether the group is left without borrowers.
    pub fn stop_borrowing(&mut self, group: SetId, root: ValueId) -> bool {
        let Some(borrowers) = self.borrowers.get_mut(&group) else { return true };
        borrowers.remove(&root);
        borrowers.is_empty()
    }
}

impl Walk<'_, '_> {
    /// Hands `op` the roots that it is the last to use. A loop takes those that it carries, and a choice of regions
    /// those that it may yield or free, which are returned.
    pub fn move_into(&mut self, held: &mut Holdings, op: OpId) -> Outcome<Vec<(ValueId, Owns)>> {
        let (aliases, span) = (self.aliases, self.order.spans[&op]);
        let Some(ways) = self.order.ways.get(&op) else { return Ok(Vec::new()) };
        let expiring = held.expiring(span.end);
        expiring.iter().for_each(|&(position, root)| held.expire_at(position, root));
        let ending: FxHashSet<_> = expiring.iter().map(|&(_, root)| root).collect();
        let is_used_inside =
            |root| !Span { start: span.start + 1, ..span }.select(aliases.uses_of(root), |&at| at).is_empty();
        let is_choice =
            ways.iter().all(|way| way.from.is_some() != way.to.is_some() && (way.to.is_none() || way.count == 0))
                && self.ir.inner_blocks(op).all(|block| successors(self.ir, block).is_empty());
        let can_go = |root: &ValueId| ending.contains(root) && (is_choice || !is_used_inside(*root));
        let is_free = |held: &Holdings, root| {
            let borrowers = aliases.group(root).and_then(|group| held.borrowers.get(&group));
            held.owns.contains_key(&root) && can_go(&root) && borrowers.is_none_or(|all| all.iter().all(can_go))
        };
        let take = |held: &mut Holdings, root| {
            held.stop_borrowing(aliases.group(root)?, root);
            held.owns.remove(&root)
        };
        for &(at, port) in self.ports.of_sender(op) {
            let root = aliases.root(operand(self.ir, (op, at)));
            let owns = if is_free(held, root) { take(held, root) } else { None };
            self.send((port, None), owns.unwrap_or(Owns::No), op)?;
        }
        let yielded: FxHashSet<_> = self.ir.op(op).results().filter_map(|result| aliases.group(result)).collect();
        let mut moved = Vec::new();
        for (_, root) in expiring.into_iter().filter(|_| is_choice) {
            let Some(group) = aliases.group(root) else { continue };
            if (yielded.contains(&group) || !aliases.frees_of(root).is_empty()) && is_free(held, root) {
                let borrowers = held.borrowers.remove(&group).unwrap_or_default();
                let others = held.waiting.remove(&group).unwrap_or_default().into_iter().chain(borrowers);
                moved.extend(others.chain([root]).filter_map(|root| Some((root, held.owns.remove(&root)?))));
            }
        }
        moved.sort_by_key(|&(root, _)| root);
        Ok(moved)
    }
}
