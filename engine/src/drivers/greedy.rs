//! Applies rules until none applies, and removes what is dead.

use super::tidy::{gather_constants, tidy_blocks};
use super::*;
use crate::eval::Evaluator;
use crate::ir::Location;
use opforge_dsl::program::Meaning;

/// How many times tidying blocks may give rules a new chance.
const MAX_ROUNDS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Besides {
    Nothing,
    Folds,
    Meanings,
}

pub(super) fn greedy(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    rewrite(session, ir, &rule_sets(argument(args, 0))?, Besides::Nothing)
}

/// As `greedy`. Gives each rule that it has applied, and where.
pub(super) fn listing_rules(
    session: &Session,
    ir: &mut Ir,
    sets: &[RuleSetId],
) -> Result<Vec<(RuleId, Location)>, Diagnostic> {
    let (mut applied, mut limits) = (Vec::new(), Limits::for_module(ir));
    rewrite_once(session, ir, sets, Besides::Nothing, &mut limits, |rule, at| applied.push((rule, at))).map(|_| applied)
}

/// Also runs each op's `fold` clauses, and computes what has constant operands.
pub(super) fn simplify(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    rewrite(session, ir, &rule_sets(argument(args, 0))?, Besides::Folds)
}

/// As `simplify`, and also tidies blocks and constants.
pub(super) fn normalize(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    // Rules must not meet a block that nothing reaches, where a value may be defined by itself.
    tidy_blocks(session.cx, ir);
    for _ in 0..MAX_ROUNDS {
        simplify(session, ir, args)?;
        if !tidy_blocks(session.cx, ir) {
            break;
        }
    }
    gather_constants(session.cx, ir);
    Ok(())
}

/// Also replaces each op by what it means, which leaves primitives.
pub(super) fn expand(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    rewrite(session, ir, &rule_sets(argument(args, 0))?, Besides::Meanings)
}

/// Applies at most one rule to each op, and none to what that builds. So a rule may build the op that it matched.
pub(super) fn sweep(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    let (sets, mut limits) = (rule_sets(argument(args, 0))?, Limits::for_module(ir));
    ir.walk().into_iter().try_for_each(|op| apply_once(session, ir, op, &sets, &mut limits))
}

pub(super) fn apply_once(
    session: &Session,
    ir: &mut Ir,
    op: OpId,
    sets: &[RuleSetId],
    limits: &mut Limits,
) -> Result<(), Diagnostic> {
    let found = if ir.is_live(op) { first_plan(session, ir, op, sets, Besides::Nothing)? } else { None };
    let (Some((plan, rule)), mut change) = (found, Change::default()) else { return Ok(()) };
    change.commit_rewrite(session, ir, (plan, rule), op);
    limits.spend(session.cx, ir, op, change.added.len(), 1, rule)
}

#[derive(Default)]
struct Worklist {
    stack: Vec<OpId>,
    /// For each op, whether it is on the stack, and how many rewrites in a row have led to it.
    states: Vec<(bool, u16)>,
    /// These wait until all else is done, since rules that look into a body would repeat that for each change in it.
    changed_inside: Vec<OpId>,
}

impl Worklist {
    /// The first of `ops` will be next.
    fn push(&mut self, ops: impl DoubleEndedIterator<Item = OpId>) {
        self.stack.extend(ops.rev().filter(|op| !std::mem::replace(&mut self.states[op.0 as usize].0, true)));
    }

    fn pop(&mut self) -> Option<OpId> {
        if self.stack.is_empty() {
            let mut changed = std::mem::take(&mut self.changed_inside);
            changed.sort_unstable();
            self.push(changed.into_iter());
        }
        self.stack.pop().inspect(|op| self.states[op.0 as usize].0 = false)
    }

    /// A value that lost a use may now be dead, or have one user that can absorb it.
    fn release(&mut self, ir: &Ir, values: &[ValueId]) {
        for &value in values.iter().filter(|&&value| ir.use_count(value) <= 1) {
            self.push(ir.producer(value).into_iter().chain(ir.uses(value).next().map(|(user, _)| user)));
        }
    }
}

fn rewrite(session: &Session, ir: &mut Ir, sets: &[RuleSetId], besides: Besides) -> Result<(), Diagnostic> {
    // Whether a container stays as it is depends on ops far from its readers, which no rewrite brings up again.
    let mut limits = Limits::for_module(ir);
    loop {
        let is_unsettled = session.cx.has_changing_containers(ir);
        if !rewrite_once(session, ir, sets, besides, &mut limits, |_, _| ())? || !is_unsettled {
            return Ok(());
        }
    }
}

/// Gives whether anything has changed.
fn rewrite_once(
    session: &Session,
    ir: &mut Ir,
    sets: &[RuleSetId],
    besides: Besides,
    limits: &mut Limits,
    mut on_rule: impl FnMut(RuleId, Location),
) -> Result<bool, Diagnostic> {
    let (cx, mut change, mut has_changed) = (session.cx, Change::default(), false);
    let mut work = Worklist { states: vec![(false, 0); ir.op_count()], ..Worklist::default() };
    work.push(ir.walk().into_iter());
    while let Some(op) = work.pop() {
        if !ir.is_live(op) {
            continue;
        }
        let parent =
            ir.parent(op).filter(|parent| besides == Besides::Folds && work.changed_inside.last() != Some(parent));
        if cx.is_dead(ir, op) {
            if session.is_observed() {
                session.hopefuls(ir, op, Offer { obstacle: Some(DEAD), ..offer(sets, besides) });
            }
            work.changed_inside.extend(parent);
            let released = ir.erase(op);
            work.release(ir, &released);
        } else if let Some((plan, rule)) = first_plan(session, ir, op, sets, besides)? {
            let generation = work.states[op.0 as usize].1;
            rule.into_iter().for_each(|rule| on_rule(rule, ir.op(op).location));
            work.changed_inside.extend(parent);
            change.commit_rewrite(session, ir, (plan, rule), op);
            limits.spend(cx, ir, op, change.added.len(), generation + 1, rule)?;
            work.states.resize(ir.op_count(), (false, generation + 1));
            change.heirs.iter().for_each(|&heir| work.states[heir.0 as usize].1 = generation);
            work.push(change.users.iter().copied());
            work.push(change.added.iter().copied());
            work.release(ir, &change.released);
        }
        has_changed |= !ir.is_live(op);
    }
    Ok(has_changed)
}

fn offer(sets: &[RuleSetId], besides: Besides) -> Offer<'_> {
    Offer { sets, has_folds: besides == Besides::Folds, ..Offer::default() }
}

#[inline]
fn first_plan(
    session: &Session,
    ir: &Ir,
    op: OpId,
    sets: &[RuleSetId],
    besides: Besides,
) -> Result<Option<Rewrite>, Diagnostic> {
    let found = search(session, ir, op, sets, besides);
    if session.is_observed()
        && let Ok(found) = &found
    {
        let winner = found.as_ref().and_then(|(_, rule)| *rule);
        session.tell_misses(ir, op, offer(sets, besides), winner, &|| Evaluator::at(session, ir, op));
    }
    found
}

fn search(
    session: &Session,
    ir: &Ir,
    op: OpId,
    sets: &[RuleSetId],
    besides: Besides,
) -> Result<Option<Rewrite>, Diagnostic> {
    let (cx, def) = (session.cx, &session.cx[ir.kind(op)]);
    let may_fold =
        besides == Besides::Folds && def.meaning.is_some() && def.constant.is_none() && def.has(cx.traits.pure);
    let expands = besides == Besides::Meanings && matches!(def.meaning, Some(Meaning::Ops(_)));
    let folds = if besides == Besides::Folds { &def.folds[..] } else { &[] };
    if !may_fold
        && !expands
        && folds.is_empty()
        && sets.iter().all(|&set| cx.rules_for_kind(set, ir.kind(op)).is_empty())
    {
        return Ok(None);
    }
    remembered(session, ir, op, 0, || {
        let evaluator = || Evaluator::at(session, ir, op);
        if may_fold && let Some(plan) = planned(evaluator().plan_folding(op), cx, ir, op)? {
            return Ok(Some((plan, None)));
        }
        for &rule in folds.iter().chain(sets.iter().flat_map(|&set| session.candidates(set, ir, op))) {
            if session.allows(rule)
                && !cx[rule].two_way
                && let Some(plan) = planned(evaluator().plan_rule(rule, op), cx, ir, op)?
            {
                return Ok(Some((plan, Some(rule))));
            }
        }
        Ok(if expands { planned(evaluator().plan_meaning(op), cx, ir, op)?.map(|plan| (plan, None)) } else { None })
    })
}
