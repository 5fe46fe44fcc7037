//! Applies rules until none applies, and removes what is dead.

use super::*;
use crate::Session;
use crate::eval::Evaluator;
use opforge_dsl::program::Meaning;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, PartialEq)]
enum Besides {
    Nothing,
    Folds,
    Meanings,
}

pub(super) fn greedy(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    rewrite(session, ir, &rule_sets(argument(args, 0))?, Besides::Nothing)
}

/// Also runs each op's `fold` clauses, and computes what has constant operands.
pub(super) fn simplify(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    rewrite(session, ir, &rule_sets(argument(args, 0))?, Besides::Folds)
}

/// Also replaces each op by what it means, which leaves primitives.
pub(super) fn expand(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    rewrite(session, ir, &rule_sets(argument(args, 0))?, Besides::Meanings)
}

/// Applies at most one rule to each op, and none to what that builds. So a rule may build the op that it matched.
pub(super) fn sweep(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    let sets = rule_sets(argument(args, 0))?;
    for op in ir.walk() {
        if ir.is_live(op)
            && let Some((plan, _)) = first_plan(session, ir, op, &sets, Besides::Nothing)?
        {
            commit(ir, plan, op);
        }
    }
    Ok(())
}

#[derive(Default)]
struct Worklist {
    stack: Vec<OpId>,
    waiting: FxHashSet<OpId>,
}

impl Worklist {
    /// The first of `ops` will be next.
    fn push(&mut self, ops: impl DoubleEndedIterator<Item = OpId>) {
        self.stack.extend(ops.rev().filter(|&op| self.waiting.insert(op)));
    }

    fn pop(&mut self) -> Option<OpId> {
        self.stack.pop().inspect(|op| _ = self.waiting.remove(op))
    }

    /// A value that lost a use may now be dead, or have one user that can absorb it.
    fn release(&mut self, ir: &Ir, values: &[ValueId]) {
        for &value in values.iter().filter(|&&value| ir.use_count(value) <= 1) {
            self.push(ir.producer(value).into_iter().chain(ir.users(value)));
        }
    }
}

fn rewrite(session: &Session, ir: &mut Ir, sets: &[RuleSetId], besides: Besides) -> Result<(), Diagnostic> {
    let cx = session.cx;
    let (mut work, mut generations) = (Worklist::default(), FxHashMap::<OpId, u32>::default());
    let mut limits = Limits::for_module(ir);
    work.push(ir.walk().into_iter());
    while let Some(op) = work.pop() {
        if !ir.is_live(op) {
            continue;
        }
        if cx.is_dead(ir, op) {
            let released = ir.erase(op);
            work.release(ir, &released);
        } else if let Some((plan, name)) = first_plan(session, ir, op, sets, besides)? {
            let generation = generations.get(&op).map_or(1, |earlier| earlier + 1);
            let change = commit(ir, plan, op);
            limits.spend(change.added.len(), generation, name).map_err(|reason| ir.error(cx, op, reason))?;
            generations.extend(change.added.iter().map(|&added| (added, generation)));
            work.push(change.users.into_iter());
            work.push(change.added.into_iter());
            work.release(ir, &change.released);
        }
    }
    Ok(())
}

fn first_plan<'c>(
    session: &Session<'c>,
    ir: &Ir,
    op: OpId,
    sets: &[RuleSetId],
    besides: Besides,
) -> Result<Option<(Plan, &'c str)>, Diagnostic> {
    let (cx, evaluator) = (session.cx, || Evaluator::at(session, ir, op));
    let def = &cx[ir.op(op).kind];
    if besides == Besides::Folds
        && let Some(plan) = planned(evaluator().plan_folding(op), cx, ir, op)?
    {
        return Ok(Some((plan, &def.name)));
    }
    let folds = def.folds.iter().filter(|_| besides == Besides::Folds);
    for &rule in folds.chain(sets.iter().flat_map(|&set| cx.candidates(set, ir, op))) {
        if session.allows(rule)
            && !cx[rule].two_way
            && let Some(plan) = planned(evaluator().plan_rule(rule, op), cx, ir, op)?
        {
            return Ok(Some((plan, &cx[rule].name)));
        }
    }
    if besides == Besides::Meanings && matches!(def.meaning, Some(Meaning::Ops(_))) {
        return Ok(planned(evaluator().plan_meaning(op), cx, ir, op)?.map(|plan| (plan, &*def.name)));
    }
    Ok(None)
}
