//! Forward facts about values that a rule has only drafted, such as the comparison in `always(i < n)`.
//!
//! A draft has no cycles and may be dropped, so its facts are computed on the spot and not kept.

use super::*;
use opforge_dsl::program::Builtin;

/// Nothing is known of what lies behind so many drafted ops.
const MAX_DEPTH: usize = 24;

/// The facts found so far for the one question that is being answered.
#[derive(Default)]
pub(super) struct Cache {
    found: FxHashMap<(RuleSetId, ValueId), Option<Val>>,
    depth: usize,
}

impl Evaluator<'_> {
    /// What a rule of the analysis, or a `transfer`, gives for the op that computes `value`.
    pub(super) fn drafted_fact(&mut self, set: RuleSetId, value: ValueId, val: &Val) -> Evaluated<Option<Val>> {
        let facts = &self.session().facts;
        let depth = facts.borrow().drafts.depth;
        if depth == MAX_DEPTH {
            return Ok(None);
        }
        if let Some(fact) = facts.borrow().drafts.found.get(&(set, value)) {
            return Ok(fact.clone());
        }
        facts.borrow_mut().drafts.depth = depth + 1;
        let outcome = self.transferred(set, val);
        let drafts = &mut facts.borrow_mut().drafts;
        drafts.depth = depth;
        match &outcome {
            Ok(fact) if depth > 0 => _ = drafts.found.insert((set, value), fact.clone()),
            _ => drafts.found.clear(),
        }
        outcome
    }

    fn transferred(&mut self, set: RuleSetId, val: &Val) -> Evaluated<Option<Val>> {
        let cx = self.session().cx;
        let producer = self.call(&Val::Global(Global::Builtin(Builtin::Producer)), vec![val.clone()])?;
        let Val::Op(op) = &producer else { return Ok(None) };
        let kind = self.kind_of(*op);
        if !cx[kind].has_one_result() {
            return Ok(None);
        }
        Ok(self.declared_fact(set, *op, kind)?.filter(|fact| !matches!(fact, Val::None)))
    }

    /// What the first rule of the analysis that applies gives for `op`, or else the op's own `transfer`.
    pub(super) fn declared_fact(&mut self, set: RuleSetId, op: OpId, kind: OpKind) -> Evaluated<Option<Val>> {
        let cx = self.session().cx;
        let applies = |outcome: &Evaluated| !outcome.as_ref().is_err_and(|stop| stop.declined);
        let by_rule = cx.rules_for_kind(set, kind).iter().map(|&rule| self.rule_value(rule, op)).find(applies);
        let own = cx[kind].transfers.iter().filter(|(analysis, _)| *analysis == set);
        by_rule.or_else(|| own.map(|(_, transfer)| self.clause_value(transfer, op)).find(applies)).transpose()
    }
}
