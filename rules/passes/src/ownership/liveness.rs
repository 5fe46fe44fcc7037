//! Whether a write would change elements that are still to be read.

use super::storage::{Coordinate, Place};
use super::uses::{Kind, Use};
use super::*;
use crate::order::{Span, successors};

/// Past this much search, a tensor counts as still to be read, which keeps the time linear.
const MOST_MEMBERS: usize = 64;
const MOST_BLOCKS: usize = 256;

/// For each tensor, where it is read, in order. An op that overwrites a part of it reads only the rest, and is named.
pub type Reads = FxHashMap<ValueId, Vec<(u32, Option<OpId>)>>;

/// A block that the walk is in.
#[derive(Clone, Copy)]
pub struct Scope {
    pub block: BlockId,
    pub span: Span,
    /// Of the op that holds the block, without that op itself.
    pub owner: Span,
    pub repeats: bool,
    /// The earliest position that jumps here and in the enclosing regions can lead back to, if they can.
    pub horizon: u32,
    /// Storage that is older than this cannot be written here.
    pub floor: u32,
    /// Storage that is older than this outlives a trip of the innermost loop.
    pub trip: u32,
}

/// A write that is being considered.
#[derive(Clone, Copy)]
pub struct Write {
    pub op: OpId,
    pub place: Place,
    /// If the op is a jump, where to.
    pub towards: Option<BlockId>,
}

impl Walk<'_, '_> {
    pub fn find_reads(&mut self) {
        for &op in self.order.ops.iter().rev() {
            let Some(role) = self.roles.get(&op) else { continue };
            let (position, data) = (self.position(op), self.ir.op(op));
            for &(at, usage) in role.uses.iter() {
                let is_read = match usage {
                    Use::Reads | Use::Updates => true,
                    Use::Views => data.results().any(|view| self.reads.contains_key(&view)),
                    Use::Measures | Use::Overwrites => false,
                };
                let is_partial = usage.writes() && self.language.has(self.ir, op, self.program.catalog.slicing);
                if is_read && !self.blanks.contains(&data.operands[at]) {
                    self.reads.entry(data.operands[at]).or_default().push((position, is_partial.then_some(op)));
                }
            }
            // What no trip writes to a shared tensor must stay as it is.
            for block in self.ir.inner_blocks(op).filter(|_| role.kind == Kind::Shares) {
                let Some(last) = self.ir.block(block).last_op().map(|last| self.position(last)) else { continue };
                for shared in self.tensor_arguments(block) {
                    let reads = self.reads.entry(shared).or_default();
                    if reads.first().is_none_or(|&(latest, _)| latest < last) {
                        reads.insert(0, (last, None));
                    }
                }
            }
        }
        self.reads.values_mut().for_each(|reads| reads.reverse());
    }

    /// The place of the part of `whole` that a `Slicing` op views or writes.
    pub fn part(&mut self, op: OpId, whole: ValueId) -> Outcome<Place> {
        let listed = self.language.ask(self.ir, op, "ownership.part", vec![Val::Op(op)])?;
        let coordinates = listed.items().iter().map(Coordinate::of).collect::<Option<_>>();
        let whole = self.storage.spot(whole).place;
        Ok(self.storage.part(whole, coordinates.filter(|_| !matches!(listed, Val::None))))
    }

    /// Whether the write would change a tensor that shares storage with `target`, and that a later op reads.
    pub fn is_needed_after(&mut self, target: ValueId, write: Write) -> Outcome<bool> {
        let class = self.storage.class(target);
        let (mut at, mut searched) = (self.storage.classes[class].members.len(), 0);
        while let Some(next) = at.checked_sub(1) {
            at = next;
            let member = self.storage.classes[class].members[at];
            if searched == MOST_MEMBERS || self.is_read_after(member, write)? {
                return Ok(true);
            }
            if write.towards.is_none() && self.is_behind(member, write.op) {
                self.storage.classes[class].members.swap_remove(at);
            } else {
                searched += 1;
            }
        }
        Ok(false)
    }

    /// For a tensor that is not read after `op`: whether that holds for all that the walk will still come to.
    fn is_behind(&self, value: ValueId, op: OpId) -> bool {
        let Some(&[.., (last, _)]) = self.reads.get(&value).map(Vec::as_slice) else { return true };
        let (Some(scope), Some(home)) = (self.scopes.last(), self.ir.defining_block(value)) else { return true };
        let home = self.order.blocks[&home];
        last <= self.position(op) && (last < scope.horizon || home.contains(last) && scope.trip <= home.start)
    }

    fn is_read_after(&mut self, value: ValueId, write: Write) -> Outcome<bool> {
        let Some(home) = self.ir.defining_block(value).filter(|_| self.reads.contains_key(&value)) else {
            return Ok(false);
        };
        let (defined, mut start) = (self.order.blocks[&home].start, self.position(write.op) + 1);
        for (depth, at) in (0..self.scopes.len()).rev().enumerate() {
            let scope = self.scopes[at];
            let ahead = Span { start, end: scope.span.end };
            for read in 0..self.reads_in(value, ahead).len() {
                let Some(writer) = self.reads_in(value, ahead)[read].1 else { return Ok(true) };
                let replaced = self.part(writer, value)?;
                if !self.storage.lies_in(write.place, replaced) {
                    return Ok(true);
                }
            }
            let next = write.towards.as_ref().filter(|_| depth == 0).map(std::slice::from_ref);
            if self.is_read_beyond(value, home, scope, next.unwrap_or(successors(self.ir, scope.block))) {
                return Ok(true);
            }
            if scope.owner.contains(defined) {
                break;
            }
            if scope.repeats && !self.reads_in(value, scope.owner).is_empty() {
                return Ok(true);
            }
            start = scope.owner.end;
        }
        Ok(false)
    }

    fn reads_in(&self, value: ValueId, span: Span) -> &[(u32, Option<OpId>)] {
        span.select(&self.reads[&value], |read| read.0)
    }

    /// Whether the jumps from `scope` to `blocks` lead to a read of `value`, without passing its `home`.
    fn is_read_beyond(&self, value: ValueId, home: BlockId, scope: Scope, blocks: &[BlockId]) -> bool {
        let last = self.reads[&value].last().map_or(0, |read| read.0);
        let is_read_only_at_home = || self.order.blocks[&home].contains(last) && home == scope.block;
        if blocks.is_empty() || last < scope.horizon.min(scope.span.end) || is_read_only_at_home() {
            return false;
        }
        let (mut stack, mut seen) = (blocks.to_vec(), FxHashSet::from_iter([home]));
        while let Some(block) = stack.pop() {
            if seen.insert(block) {
                if seen.len() > MOST_BLOCKS || !self.reads_in(value, self.order.blocks[&block]).is_empty() {
                    return true;
                }
                stack.extend(successors(self.ir, block));
            }
        }
        false
    }
}
