//! Frees each allocation once, on every path.
//!
//! At any time one root owns a buffer. It frees it after its last use, unless a merge that may be the same buffer is
//! still needed: then it waits for that. Ownership goes along where control passes a buffer on. Dry walks find where
//! it differs between paths, and only there does the last walk carry it in a flag.

use super::aliases::Aliases;
use super::holdings::Holdings;
use super::*;
use crate::language::{flag, val};
use crate::order::{Order, successors};
use crate::sets::SetId;
use opforge_engine::ir::BlockId;
use opforge_engine::{Session, with_stack};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

pub fn free_buffers(session: &Session, ir: &mut Ir, args: &[Val]) -> Outcome {
    let mut roles = Roles::new(session, flag(args, 0));
    for body in roles.language.bodies(ir) {
        if roles.language.has(ir, body, session.cx.traits.function) {
            while !free_in(&mut roles, ir, body)? {}
        }
    }
    Ok(())
}

/// Gives `false` if it had to change the function first, and must start again.
fn free_in(roles: &mut Roles, ir: &mut Ir, body: OpId) -> Outcome<bool> {
    let order = Order::of(&roles.language, ir, body)?;
    let aliases = Aliases::of(roles, ir, &order, body)?;
    if !roles.calls_lend && spare_arguments(roles, ir, &aliases, body)? {
        return Ok(false);
    }
    let live = ranges::live_on_entry(ir, &order, &aliases);
    let (ports, plan) = (exits::ports(ir, &order, &aliases), Plan::default());
    let mut walk = Walk { roles, ir, order: &order, aliases: &aliases, live: &live, ports: &ports, body, plan };
    aliases.escaped.iter().for_each(|&root| walk.abandon(root));
    for &root in &aliases.allocations {
        let annotated = walk.ir.producer(root).filter(|&op| walk.ir.op(op).extra.is_some());
        if let Some(op) = annotated
            && walk.roles.language.holds(walk.ir, op, "lifetimes.is_manual", vec![Val::Op(op)])?
        {
            walk.abandon(root);
        }
    }
    walk.plan.has_changed = !(aliases.merges.is_empty() && aliases.frees.is_empty() && live.is_empty());
    while std::mem::take(&mut walk.plan.has_changed) {
        let abandoned = walk.plan.abandoned.len();
        walk.plan.splits.clear();
        walk.regions(body, &[])?;
        if walk.plan.abandoned.len() > abandoned {
            walk.plan.meetings.clear();
        }
    }
    if walk.plan.splits.is_empty() {
        walk.plan.builds = true;
        return walk.regions(body, &[]).map(|()| walk.add_flag_results()).map(|()| true);
    }
    for jump in std::mem::take(&mut walk.plan.splits) {
        roles.language.build(ir, jump, "lifetimes.split", vec![Val::Op(jump)])?;
        ir.erase(jump);
    }
    Ok(false)
}

/// The caller frees an argument, so each op here that may do so is replaced or refused. Says whether there was any.
fn spare_arguments(roles: &Roles, ir: &mut Ir, aliases: &Aliases, body: OpId) -> Outcome<bool> {
    let Some(entry) = ir.inner_blocks(body).next().filter(|_| !aliases.frees.is_empty()) else { return Ok(false) };
    let lent = aliases.reached_from(&ir.block(entry).args);
    let frees: BTreeSet<_> = lent.iter().flat_map(|&root| aliases.frees_of(root)).copied().collect();
    let mut wrong = Vec::new();
    for op in frees {
        let is_lent = ir.op(op).operands.iter().map(|&x| Val::Bool(lent.contains(&aliases.root(x)))).collect();
        if roles.language.holds(ir, op, "lifetimes.frees_argument", vec![Val::Op(op), is_lent])? {
            wrong.push(op);
        }
    }
    for &op in &wrong {
        let results = roles.language.build(ir, op, "lifetimes.sparing", vec![Val::Op(op)])?;
        ir.op(op).results().zip(results).for_each(|(old, new)| ir.replace_value(old, new));
        ir.erase(op);
    }
    Ok(!wrong.is_empty())
}

#[derive(Clone, Copy, PartialEq)]
pub enum Owns {
    No,
    Yes,
    /// If this flag holds. A dry walk has none.
    If(Option<ValueId>),
}

/// Where paths meet: at a value that control passes in, or at a root that lives on into a block.
pub type Meeting = (ValueId, Option<BlockId>);

/// What the walks have found.
#[derive(Default)]
pub struct Plan {
    pub builds: bool,
    pub has_changed: bool,
    pub meetings: FxHashMap<Meeting, Owns>,
    /// What a block with one jump to it starts with.
    pub inherited: FxHashMap<BlockId, Vec<(ValueId, Owns)>>,
    /// The jumps that need a block on each edge.
    pub splits: BTreeSet<OpId>,
    /// The groups that the program takes care of.
    abandoned: FxHashSet<SetId>,
    /// The ops that need more results, with the values that stand for those until then.
    pub flag_results: Vec<(OpId, Vec<ValueId>)>,
}

pub struct Walk<'w, 'a> {
    pub roles: &'w mut Roles<'a>,
    pub ir: &'w mut Ir,
    pub order: &'w Order,
    pub aliases: &'w Aliases,
    pub live: &'w FxHashMap<BlockId, Vec<ValueId>>,
    pub ports: &'w exits::Ports,
    pub body: OpId,
    pub plan: Plan,
}

impl Walk<'_, '_> {
    fn abandon(&mut self, root: ValueId) {
        self.plan.has_changed |= self.aliases.group(root).is_some_and(|group| self.plan.abandoned.insert(group));
    }

    pub fn is_abandoned(&self, root: ValueId) -> bool {
        self.aliases.group(root).is_some_and(|group| self.plan.abandoned.contains(&group))
    }

    /// Each region starts with the roots in `moved`.
    fn regions(&mut self, op: OpId, moved: &[(ValueId, Owns)]) -> Outcome {
        for entry in self.ir.op(op).regions.clone().into_iter().flatten() {
            for block in self.order.region(entry) {
                let mut start = self.arrivals(block)?;
                start.extend(moved);
                with_stack(|| self.block(block, start))?;
            }
        }
        Ok(())
    }

    fn block(&mut self, block: BlockId, start: Vec<(ValueId, Owns)>) -> Outcome {
        let ops: Vec<_> = self.ir.ops(block).filter(|op| self.order.spans.contains_key(op)).collect();
        let (mut held, mut done) = (Holdings::default(), self.order.blocks[&block].start + 1);
        start.into_iter().for_each(|(root, owns)| self.hold(&mut held, block, root, owns));
        for (at, &op) in ops.iter().enumerate() {
            self.release(&mut held, done, op)?;
            let is_inner = !self.ir.op(op).regions.is_empty() && !self.has(op, self.roles.language.cx.traits.isolated);
            if is_inner {
                let moved = self.move_into(&mut held, op)?;
                if !moved.is_empty() || self.aliases.has_events_in(self.order.spans[&op]) {
                    self.regions(op, &moved)?;
                }
            }
            if at + 1 == ops.len() {
                return self.leave(held.owns, op);
            }
            self.step(&mut held, block, op)?;
            done = self.order.spans[&op].end;
        }
        Ok(())
    }

    fn has(&self, op: OpId, property: opforge_engine::program::TraitId) -> bool {
        self.roles.language.has(self.ir, op, property)
    }

    fn hold(&self, held: &mut Holdings, block: BlockId, root: ValueId, owns: Owns) {
        let Some(group) = self.aliases.group(root) else { return };
        held.owns.insert(root, if self.is_abandoned(root) { Owns::No } else { owns });
        if owns != Owns::Yes && self.aliases.merges.contains(&root) {
            held.borrowers.entry(group).or_default().insert(root);
        }
        let lives_on = |next| self.live.get(next).is_some_and(|live| live.binary_search(&root).is_ok());
        if !successors(self.ir, block).iter().any(lives_on) {
            let last = self.order.blocks[&block].select(self.aliases.uses_of(root), |&at| at).last();
            held.expire_at(last.copied().unwrap_or(0), root);
        }
    }

    /// Notes what `op` frees and defines.
    fn step(&mut self, held: &mut Holdings, block: BlockId, op: OpId) -> Outcome {
        for root in self.ir.op(op).operands.clone().into_iter().map(|value| self.aliases.root(value)) {
            if self.aliases.frees_of(root).contains(&op) {
                match held.owns.get_mut(&root) {
                    Some(owns @ Owns::Yes) => *owns = Owns::No,
                    _ => self.abandon(root),
                }
            }
        }
        let results: Vec<_> = self.ir.op(op).results().filter(|&result| self.aliases.group(result).is_some()).collect();
        for (result, owns) in self.results_of(op, results) {
            self.hold(held, block, result, owns);
        }
        Ok(())
    }

    /// Frees, before `anchor`, what nothing from `position` on can reach.
    fn release(&mut self, held: &mut Holdings, position: u32, anchor: OpId) -> Outcome {
        for (_, root) in held.expiring(position) {
            let Some(group) = self.aliases.group(root).filter(|_| held.owns.contains_key(&root)) else { continue };
            held.waiting.entry(group).or_default().push(root);
            if held.stop_borrowing(group, root) {
                for root in held.waiting.remove(&group).unwrap_or_default() {
                    held.owns.remove(&root).map_or(Ok(()), |owns| self.free(root, owns, anchor))?;
                }
            }
        }
        Ok(())
    }

    pub fn free(&mut self, root: ValueId, owns: Owns, anchor: OpId) -> Outcome {
        if self.plan.builds && owns != Owns::No {
            let args = vec![val(self.ir, root), self.condition(owns)];
            self.roles.language.build(self.ir, anchor, "lifetimes.free", args)?;
        }
        Ok(())
    }
}
