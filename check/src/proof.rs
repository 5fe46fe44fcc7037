//! Proves rules on integers: it lists every program that fits the pattern, and has z3 compare each with its rewritten
//! form on all inputs.

use crate::clues::{Clues, Node, ROOT, argument_of};
use crate::compare::{Outcome, Pair};
use crate::counterexample::Counterexample;
use crate::instance::Instance;
use crate::runnable::Runnable;
use crate::smt::{self, Answer, Claim};
use crate::tape::Tape;
use crate::trial::{Fault, Rewritten, Tested, Trial};
use opforge_engine::ir::{Ir, Type, View};
use opforge_engine::program::*;
use opforge_engine::text::type_text;
use opforge_engine::{Context, verify};
use rustc_hash::FxHashSet;
use std::rc::Rc;

/// How many programs are listed at most, for each unit of effort.
const PROGRAMS: usize = 400;
/// How much z3 may spend on one question, for each unit of effort.
const RESOURCES: usize = 1_000_000;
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

pub fn is_on_integers(trial: &Trial, instance: &Instance) -> bool {
    let ir = &instance.ir;
    let ops = ir.walk_from(ir.globals());
    let is_integer = |value| {
        let ty = ir.type_of(value);
        ty.scalar().is_some_and(|ty| !ty.is_float()) || trial.subject.other_integers.contains(&ty)
    };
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
    if trial.subject.is_analysis || arm.other_roots.is_some() || !is_listable(trial.cx, &arm.pattern) {
        return Proof::Impossible;
    }
    let slots = constant_slots(&arm.pattern);
    if slots.is_empty() {
        return prove_arm(trial, arm, solver, effort, false);
    }
    // That the more general rule is wrong says nothing about the rule itself.
    match with_open_constants(trial.cx, arm, &slots).map(|general| prove_arm(trial, &general, solver, effort, false)) {
        Some(Proof::Complete(types)) => Proof::Complete(format!("{types}, with any constants")),
        _ => prove_arm(trial, arm, solver, effort, true),
    }
}

fn prove_arm(trial: &Trial, arm: &Arm, solver: &str, effort: usize, samples_constants: bool) -> Proof {
    let all: Vec<_> = (1..=64).collect();
    let choices = [&all[..]].into_iter().filter(|_| !samples_constants).chain(FEWER_WIDTHS);
    let limit = PROGRAMS * effort;
    let mut listed = choices.filter_map(|widths| Some((widths, cases(trial, arm, widths, limit).transpose()?)));
    let (widths, cases) = match listed.next() {
        Some((widths, Ok(cases))) if !cases.is_empty() => (widths, cases),
        Some((_, Err(proof))) => return proof,
        _ => return Proof::Impossible,
    };
    let constants = if samples_constants { " and some constants" } else { "" };
    // Wide products and quotients are too much for a solver, and the narrow ones show that sooner.
    let stages = if cases.iter().any(|case| case.claim.multiplies()) { &[4, 8, 16, 64][..] } else { &[16, 64] };
    let mut proved = 0;
    for &widest in stages {
        let is_open = |case: &&Case| (proved + 1..=widest).contains(&case.claim.widest) && !case.claim.is_evident();
        let mut open: Vec<_> = cases.iter().filter(is_open).collect();
        open.sort_by_key(|case| case.claim.widest);
        match smt::ask(solver, &open.iter().map(|case| &case.claim).collect::<Vec<_>>(), RESOURCES * effort) {
            Answer::Holds => proved = widest,
            Answer::Fails(which, inputs) => return refutation(open[which], &inputs),
            Answer::Unknown => break,
        }
    }
    let done: Vec<_> = cases.iter().filter(|case| case.claim.widest <= proved).collect();
    let types = types_text(trial.cx, &done, widths.len() == 64);
    match done.len() {
        0 => Proof::Partial("z3 gives up on it".to_owned()),
        count if count < cases.len() => {
            Proof::Partial(format!("proved for {types}{constants}, beyond which z3 gives up"))
        }
        _ if samples_constants => Proof::Partial(format!("proved for {types}{constants}")),
        _ => Proof::Complete(types),
    }
}

/// Every program of these widths that the rule applies to, or `None` if there are more than `limit`.
fn cases(trial: &Trial, arm: &Arm, widths: &[u8], limit: usize) -> Result<Option<Vec<Case>>, Proof> {
    let scalars = widths.iter().map(|&bits| Scalar::Int(bits, Sign::Signless)).chain([Scalar::Index]);
    let types: Vec<_> = scalars.map(Type::from).chain(trial.subject.other_integers.iter().copied()).collect();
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

/// The types that the programs have. Where `has_every_width`, a long run of them is shortened.
fn types_text(cx: &Context, cases: &[&Case], has_every_width: bool) -> String {
    let mut met = Vec::<Type>::new();
    for ir in cases.iter().map(|case| &case.instance.ir) {
        let types = ir.walk().into_iter().flat_map(|op| ir.types_of(ir.op(op).operands.iter().copied()));
        types.for_each(|ty| met.extend((!met.contains(&ty)).then_some(ty)));
    }
    let width = |ty: &Type| if let Some(Scalar::Int(bits, _)) = ty.scalar() { Some(bits) } else { None };
    let mut widths: Vec<_> = met.iter().filter_map(width).collect();
    widths.sort_unstable();
    let run = |run: &[u8]| match run {
        [first, _, .., last] => vec![format!("i{first} to i{last}")],
        _ => run.iter().map(|bits| format!("i{bits}")).collect(),
    };
    let others = met.iter().filter(|ty| width(ty).is_none()).map(|&ty| type_text(cx, ty));
    widths.chunk_by(|a, b| has_every_width && a + 1 == *b).flat_map(run).chain(others).collect::<Vec<_>>().join(", ")
}

fn constant_slots(pattern: &Pattern) -> Vec<Slot> {
    let slot = |node| if let Node::Pattern(Pattern::Known(slot)) = node { Some(*slot) } else { None };
    Node::Pattern(pattern).all().into_iter().filter_map(slot).collect()
}

/// The rule with run-time values for its constants, and without the parts of its guard that are about them.
/// It is `None` unless the body treats a constant as it would a value.
fn with_open_constants(cx: &Context, arm: &Arm, slots: &[Slot]) -> Option<Arm> {
    let mut arm = arm.clone();
    open_constants(&mut arm.pattern);
    let guard = arm.guard.take().and_then(|guard| without_mentions(guard, &[slots, &[ROOT]].concat()));
    let clues = Clues::of(cx, &arm);
    let is_blind = !clues.asks_for_constants && clues.ops.is_empty() && only_passes_on(&arm.body, slots);
    is_blind.then_some(Arm { guard, ..arm })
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
