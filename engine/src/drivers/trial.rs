//! Applies one rule to one op, for tools that examine rules.

use super::convert::Converter;
use super::*;
use crate::eval::Evaluator;
use opforge_dsl::program::Arm;

/// Replaces `root` by what `arm` makes of it. With a `conversion`, the arm sees its types, and casts are left behind.
pub fn apply_arm(
    session: &Session,
    ir: &mut Ir,
    arm: &Arm,
    root: OpId,
    conversion: Option<RuleSetId>,
) -> Result<Evaluated<()>, Diagnostic> {
    session.begin_own_step("one rule");
    let converter = conversion.and_then(|set| Converter::plain(session, set));
    let one_to_one = |ty| converter.as_ref().map_or(Ok(None), |converter| converter.other_type_for(ty));
    let mut evaluator = Evaluator::at(session, ir, root);
    evaluator.converter = converter.as_ref().map(|_| &one_to_one as _);
    let (plan, mut change) = match evaluator.plan_arm(arm, root) {
        Ok(plan) => (plan, Change::default()),
        Err(stop) => return Ok(Err(stop)),
    };
    match converter {
        Some(converter) => converter.commit(ir, plan, root, &mut change)?,
        None => change.commit(ir, plan, root),
    }
    Ok(Ok(()))
}

/// Applies the rules of `set`, and with `folds` those of the ops, until none applies.
pub fn settle(session: &Session, ir: &mut Ir, set: Option<RuleSetId>, folds: bool) -> Result<(), Diagnostic> {
    session.begin_own_step(&format!("settle {set:?} {folds}"));
    let sets = [set.iter().map(|&set| Val::Global(Global::Rules(set))).collect()];
    if folds { greedy::simplify(session, ir, &sets) } else { greedy::greedy(session, ir, &sets) }
}
