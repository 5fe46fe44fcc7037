//! Finds the other roots of a rule that has several. They share an operand with the first.

use super::pattern::set;
use super::signature::ROOT_SLOTS;
use super::*;
use opforge_dsl::program::*;
use rustc_hash::FxHashSet;

/// An operand with more users than this makes no siblings of them.
const MAX_USERS: usize = 256;
/// Outside an e-graph, the other roots are among so many pure ops that follow the first.
const MAX_DISTANCE: usize = 1024;

impl Evaluator<'_> {
    /// All roots, in the order of the rule's results, if they match and the guard holds.
    pub(super) fn all_roots(
        &mut self,
        arm: &Arm,
        others: &OtherRoots,
        root: OpId,
        frame: &mut Frame,
    ) -> Evaluated<Option<Vec<OpId>>> {
        let candidates = self.candidates(root)?;
        if !candidates.contains(&root) {
            return Ok(None);
        }
        match others {
            OtherRoots::Listed(patterns) => self.listed(patterns, &arm.guard, &candidates, vec![root], frame),
            OtherRoots::Alike { filter, varying, list } => {
                let (mut roots, mut items) = (Vec::new(), Vec::new());
                let is_shared = |slot: &usize| !varying.contains(&(*slot as Slot));
                for &op in &candidates {
                    let mut own = Frame::from(self.root_slots(op));
                    let is_repeat =
                        |other: &OpId| self.same_results(*other, op) || op != root && self.same_results(root, op);
                    if roots.iter().any(is_repeat) || !self.is_sibling(&arm.pattern, op, &mut own)? {
                        continue;
                    }
                    let mut shared = (ROOT_SLOTS..own.len().min(frame.len())).filter(is_shared);
                    if shared.all(|slot| self.identical(&own[slot], &frame[slot])) && self.proves(filter, &mut own)? {
                        let values: Val = varying.iter().map(|&slot| own[usize::from(slot)].clone()).collect();
                        items.push(if let [only] = values.items() { only.clone() } else { values });
                        roots.push(op);
                    }
                }
                set(frame, *list, items.into_iter().collect());
                // An e-graph would build the same from each of them. It comes to the newest after all others are there.
                let due = if self.equivalents.is_some() { roots.last() } else { roots.first() };
                Ok((due == Some(&root) && self.proves(&arm.guard, frame)?).then_some(roots))
            }
        }
    }

    fn listed(
        &mut self,
        patterns: &[Pattern],
        guard: &Option<Expr>,
        candidates: &[OpId],
        roots: Vec<OpId>,
        frame: &mut Frame,
    ) -> Evaluated<Option<Vec<OpId>>> {
        let [pattern, rest @ ..] = patterns else { return Ok(self.proves(guard, frame)?.then_some(roots)) };
        for &op in candidates {
            if !roots.iter().any(|&other| self.same_results(other, op))
                && self.is_sibling(pattern, op, frame)?
                && let Some(found) = self.listed(rest, guard, candidates, [&roots[..], &[op]].concat(), frame)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Only the first root is matched in every way that an e-graph offers.
    fn is_sibling(&mut self, pattern: &Pattern, op: OpId, frame: &mut Frame) -> Evaluated<bool> {
        self.nested(|this| this.matches(pattern, &Val::Op(op), frame))
    }

    fn same_results(&self, a: OpId, b: OpId) -> bool {
        let firsts = self.draft.op(a).results().next().zip(self.draft.op(b).results().next());
        a == b || self.equivalents.zip(firsts).is_some_and(|((graph, _), (a, b))| graph.same_class(a, b))
    }

    /// The pure ops that use an operand of `root` which is no literal, in an order that is the same for each.
    fn candidates(&mut self, root: OpId) -> Evaluated<Vec<OpId>> {
        let (cx, ir, mut found) = (self.cx, self.draft.whole_ir(), Vec::new());
        for &operand in &ir.op(root).operands {
            if matches!(self.read(operand)?, Val::Value(..)) {
                let users = match self.equivalents {
                    Some((graph, _)) => graph.users(operand),
                    None => ir.uses(operand).take(MAX_USERS + 1).map(|(user, _)| user).collect(),
                };
                found.extend(users.iter().filter(|_| users.len() <= MAX_USERS));
            }
        }
        found.sort_unstable();
        found.dedup();
        if self.equivalents.is_some() || found.len() <= 1 && cx.is_pure(ir, root) {
            return Ok(found);
        }
        Ok(self.window(root).filter(|op| found.contains(op)).collect())
    }

    fn window(&self, root: OpId) -> impl Iterator<Item = OpId> {
        let (cx, ir) = (self.cx, self.draft.whole_ir());
        let following = std::iter::successors(Some(root), |&op| ir.next_op(op));
        following.take(MAX_DISTANCE).take_while(move |&op| cx.is_pure(ir, op))
    }

    /// The ops after the first of `roots` that must come before it, since `used` need them.
    pub(super) fn hoisted_for(&self, roots: &[OpId], used: Vec<ValueId>) -> Evaluated<Vec<OpId>> {
        let (ir, window): (_, Vec<_>) = (self.draft.whole_ir(), self.window(roots[0]).collect());
        let (mut needed, mut hoisted): (FxHashSet<_>, _) = (used.into_iter().collect(), Vec::new());
        for &op in window.iter().rev() {
            if ir.op(op).results().any(|result| needed.contains(&result)) {
                if roots.contains(&op) {
                    return decline("one of its roots needs the result of another", None);
                }
                needed.extend(ir.inputs(op));
                hoisted.push(op);
            }
        }
        hoisted.reverse();
        Ok(hoisted)
    }
}
