//! Proves rules on integers: it lists every program that fits the pattern, and has z3 compare each with its rewritten
//! form on all inputs.

use crate::clues::{Node, argument_of};
use crate::compare::{Outcome, Pair};
use crate::counterexample::Counterexample;
use crate::instance::Instance;
use crate::runnable::Runnable;
use crate::smt::{self, Answer, Claim};
use crate::tape::Tape;
use crate::trial::{Fault, Rewritten, Tested, Trial};
use opforge_engine::ir::{Ir, Type, View};
use opforge_engine::program::*;
use opforge_engine::{Context, verify};
use rustc_hash::FxHashSet;
use std::rc::Rc;

/// For each unit of effort: how many programs are listed at most, and how much z3 may spend on one question.
const PROGRAMS: usize = 1_100;
const RESOURCES: usize = 2_000_000;
/// Where all widths make too many programs, these are tried in turn.
const FEWER_WIDTHS: [&[u8]; 3] = [&[1, 2, 5, 8, 16, 32, 33, 64], &[1, 8, 32, 64], &[8]];

pub enum Proof {
    /// For which types.
    Complete(String),
    /// What has been proved of it.
    Partial(String),
    Refuted(Box<Counterexample>),
    Impossible,
}

struct Case {
    instance: Instance,
    after: Ir,
    pair: Rc<Pair>,
    claim: Claim,
}

pub fn is_on_integers(instance: &Instance) -> bool {
    let ir = &instance.ir;
    let ops = ir.walk_from(ir.globals());
    let is_integer = |value| ir.type_of(value).scalar().is_some_and(|ty| !ty.is_float());
    ops.iter()
        .skip(1)
        .map(|&op| ir.op(op))
        .all(|op| op.regions.is_empty() && op.operands.iter().copied().all(is_integer))
}

/// Whether the tape can list all ops that fit the pattern.
fn is_listable(cx: &Context, pattern: &Pattern) -> bool {
    let is_plain =
        |param: &ParamDef| matches!(param.role, Role::Operand { arity: Arity::One, .. } | Role::Attribute(_));
    Node::Pattern(pattern).all().into_iter().all(|node| match node {
        Node::Pattern(Pattern::Op(kind, _)) => cx[*kind].params.iter().all(is_plain),
        Node::Pattern(Pattern::AnyOp(..)) => false,
        _ => true,
    })
}

pub fn prove(trial: &Trial, solver: &str, effort: usize) -> Proof {
    let arm = &*trial.subject.rule.arm;
    if trial.subject.is_analysis || !is_listable(trial.cx, &arm.pattern) {
        return Proof::Impossible;
    }
    let slots = constant_slots(&arm.pattern);
    if slots.is_empty() {
        return prove_arm(trial, arm, solver, effort, false);
    }
    // That the more general rule is wrong says nothing about the rule itself.
    match with_open_constants(arm, &slots).map(|general| prove_arm(trial, &general, solver, effort, false)) {
        Some(Proof::Complete(types)) => Proof::Complete(format!("{types}, with any constants")),
        _ => prove_arm(trial, arm, solver, effort, true),
    }
}

fn prove_arm(trial: &Trial, arm: &Arm, solver: &str, effort: usize, samples_constants: bool) -> Proof {
    let all: Vec<_> = (1..=64).collect();
    let choices = [&all[..]].into_iter().filter(|_| !samples_constants).chain(FEWER_WIDTHS);
    let limit = PROGRAMS * effort / if samples_constants { 4 } else { 1 };
    let mut listed = choices.filter_map(|widths| Some((widths, cases(trial, arm, widths, limit).transpose()?)));
    let (widths, cases) = match listed.next() {
        Some((widths, Ok(cases))) if !cases.is_empty() => (widths, cases),
        Some((_, Err(proof))) => return proof,
        _ => return Proof::Impossible,
    };
    let types = types_text(&cases, widths);
    let ask = |cases: &[&Case]| {
        let answer = smt::ask(solver, &cases.iter().map(|case| &case.claim).collect::<Vec<_>>(), RESOURCES * effort);
        if let Answer::Fails(which, inputs) = answer { Err(refutation(cases[which], &inputs)) } else { Ok(answer) }
    };
    let (every, narrow): (Vec<_>, Vec<_>) =
        (cases.iter().collect(), cases.iter().filter(|case| case.claim.widest() <= 8).collect());
    let constants = if samples_constants { " and some constants" } else { "" };
    match ask(&every) {
        Ok(Answer::Holds) if samples_constants => Proof::Partial(format!("proved for {types}{constants}")),
        Ok(Answer::Holds) => Proof::Complete(types),
        // A narrow counterexample is easier to read, and a narrow proof better than none.
        outcome => match (ask(&narrow), outcome) {
            (Err(proof), _) | (_, Err(proof)) => proof,
            (Ok(Answer::Holds), _) if !narrow.is_empty() => {
                Proof::Partial(format!("proved up to i8{constants}, beyond which z3 gives up"))
            }
            _ => Proof::Partial("z3 gives up on it".to_owned()),
        },
    }
}

/// Every program of these widths that the rule applies to, or `None` if there are more than `limit`.
fn cases(trial: &Trial, arm: &Arm, widths: &[u8], limit: usize) -> Result<Option<Vec<Case>>, Proof> {
    let scalars = widths.iter().map(|&bits| Scalar::Int(bits, Sign::Signless)).chain([Scalar::Index]);
    let types: Vec<_> = scalars.map(Type::from).collect();
    let (mut next, mut instances) = (Some(Tape::default()), Vec::<(Rewritten, Instance)>::new());
    for count in 0.. {
        let Some(tape) = next else { break };
        let (instance, tape) = trial.instance(arm, tape, Some(&types));
        if count > 5 * limit || tape.siblings() > 2 * limit || instances.len() > limit {
            return Ok(None);
        }
        instances.extend(instance.ok().and_then(|instance| Some((trial.rewrite(arm, &instance)?, instance))));
        next = tape.next();
    }
    let (mut cases, mut seen) = (Vec::new(), FxHashSet::default());
    for (rewritten, instance) in instances.into_iter().filter(|(_, instance)| seen.insert(instance.fingerprint())) {
        let runnable = |ir| Runnable::new(&trial.unaided, ir, &instance.inputs).ok();
        let valid = rewritten.after.as_ref().ok().filter(|after| verify(trial.cx, after).is_ok());
        let Some((before, after)) = runnable(&instance.ir).zip(valid.and_then(runnable)) else {
            match trial.test(&instance, &rewritten.after) {
                Tested::Wrong(fault) => {
                    let found = Counterexample { choices: Vec::new(), instance, after: rewritten.after.ok(), fault };
                    return Err(Proof::Refuted(found.into()));
                }
                _ => return Err(Proof::Impossible),
            }
        };
        let pair = Rc::new(Pair { before, after, style: trial.subject.style });
        let claim = Claim::of(&trial.unaided, &pair).ok_or(Proof::Impossible)?;
        cases.extend(rewritten.after.ok().map(|after| Case { instance, after, pair, claim }));
    }
    Ok(Some(cases))
}

/// The interpreter must confirm what z3 has found.
fn refutation(case: &Case, numbers: &[u64]) -> Proof {
    let inputs: Vec<_> =
        case.instance.inputs.iter().zip(numbers).map(|(input, &n)| input.tensor([n].into_iter())).collect();
    let Outcome::Differ(difference) = case.pair.compare(&inputs) else { return Proof::Impossible };
    let (instance, after) = (case.instance.clone(), Some(case.after.clone()));
    let fault = Fault::Differs(case.pair.clone(), inputs, difference);
    Proof::Refuted(Counterexample { choices: Vec::new(), instance, after, fault }.into())
}

/// The widths that were listed, unless the rule itself allows only a few types.
fn types_text(cases: &[Case], widths: &[u8]) -> String {
    let mut met = Vec::<Scalar>::new();
    for ir in cases.iter().map(|case| &case.instance.ir) {
        let types = ir.walk().into_iter().flat_map(|op| ir.types_of(ir.op(op).operands.iter().copied()));
        met.extend(types.filter_map(Type::scalar));
    }
    met.sort_by_key(|ty| (*ty == Scalar::Index, ty.bits()));
    met.dedup();
    let names: Vec<_> = met.iter().map(Scalar::to_string).collect();
    let sized = &names[..names.len() - usize::from(met.contains(&Scalar::Index))];
    match sized {
        [first, .., last] if widths.len() == 64 && sized.len() > 8 => {
            format!("{first} to {last}{}", if sized.len() < names.len() { " and index" } else { "" })
        }
        _ => names.join(", "),
    }
}

fn constant_slots(pattern: &Pattern) -> Vec<Slot> {
    let slot = |node| if let Node::Pattern(Pattern::Known(slot)) = node { Some(*slot) } else { None };
    Node::Pattern(pattern).all().into_iter().filter_map(slot).collect()
}

/// The rule with run-time values for its constants, and without the parts of its guard that are about them.
/// It is `None` unless the body treats a constant as it would a value.
fn with_open_constants(arm: &Arm, slots: &[Slot]) -> Option<Arm> {
    let mut arm = arm.clone();
    open_constants(&mut arm.pattern);
    arm.guard = arm.guard.and_then(|guard| without_mentions(guard, slots));
    only_passes_on(&arm.body, slots).then_some(arm)
}

fn open_constants(pattern: &mut Pattern) {
    match pattern {
        Pattern::Known(slot) => *pattern = Pattern::Bind(*slot),
        Pattern::Both(pair) | Pattern::Either(pair) => pair.iter_mut().for_each(open_constants),
        Pattern::Op(_, params) => params.iter_mut().flatten().for_each(open_constants),
        _ => {}
    }
}

fn mentions(expr: &Expr, slots: &[Slot]) -> bool {
    let is_slot = |node| matches!(node, Node::Expr(Expr { kind: ExprKind::Local(slot), .. }) if slots.contains(slot));
    Node::Expr(expr).all().into_iter().any(is_slot)
}

fn without_mentions(guard: Expr, slots: &[Slot]) -> Option<Expr> {
    match guard.kind {
        _ if !mentions(&guard, slots) => Some(guard),
        ExprKind::Binary(BinaryOp::And, sides) => match (*sides).map(|side| without_mentions(side, slots)) {
            [Some(a), Some(b)] => Some(Expr { kind: ExprKind::Binary(BinaryOp::And, [a, b].into()), span: guard.span }),
            [a, b] => a.or(b),
        },
        _ => None,
    }
}

/// Whether the constants only become operands, perhaps in sums and products, which wrap around alike in both stages.
fn only_passes_on(expr: &Expr, slots: &[Slot]) -> bool {
    fn is_polynomial(expr: &Expr, slots: &[Slot]) -> bool {
        match &expr.kind {
            ExprKind::Local(_) => true,
            ExprKind::Negate(inner) => is_polynomial(inner, slots),
            ExprKind::Binary(BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply, sides) => {
                sides.iter().all(|side| is_polynomial(side, slots))
            }
            _ => only_passes_on(expr, slots),
        }
    }
    match &expr.kind {
        ExprKind::Call { callee, args, types } if matches!(callee.kind, ExprKind::Global(Global::Op(_))) => {
            args.iter().all(|arg| is_polynomial(argument_of(arg), slots)) && !types.iter().any(|ty| mentions(ty, slots))
        }
        _ => !mentions(expr, slots),
    }
}
