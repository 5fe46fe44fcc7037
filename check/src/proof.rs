//! Proves rules on integers: it lists every program that fits the pattern, and has z3 compare each with its rewritten
//! form on all inputs.

use crate::clues::Node;
use crate::compare::{Outcome, Pair};
use crate::counterexample::Counterexample;
use crate::generality::{generalized, has_constants, is_blind, pattern_nodes};
use crate::generator::Listing;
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
fn is_listable(cx: &Context, arm: &Arm) -> bool {
    let is_plain =
        |param: &ParamDef| matches!(param.role, Role::Operand { arity: Arity::One, .. } | Role::Attribute(_));
    !matches!(arm.other_roots.as_deref(), Some(OtherRoots::Alike { .. }))
        && pattern_nodes(arm).all(|node| match node {
            Node::Pattern(Pattern::Op(kind, _)) => cx[*kind].params.iter().all(is_plain),
            Node::Pattern(Pattern::AnyOp(..)) => false,
            _ => true,
        })
}

pub fn prove(trial: &Trial, solver: &str, effort: usize) -> Proof {
    let (cx, arm) = (trial.cx, &*trial.subject.rule.arm);
    if trial.subject.is_analysis || !is_listable(cx, arm) {
        return Proof::Impossible;
    }
    if is_blind(cx, arm) {
        return prove_arm(trial, arm, solver, effort, None);
    }
    let (wider, narrower) =
        if has_constants(arm) { (", with any constants", " and some constants") } else { ("", " on plain inputs") };
    // That the more general rule is wrong says nothing about the rule itself.
    match generalized(cx, arm).map(|general| prove_arm(trial, &general, solver, effort, None)) {
        Some(Proof::Complete(types)) => Proof::Complete(types + wider),
        _ => prove_arm(trial, arm, solver, effort, Some(narrower)),
    }
}

/// `restriction` names the operands that are listed, if they do not stand for all.
fn prove_arm(trial: &Trial, arm: &Arm, solver: &str, effort: usize, restriction: Option<&str>) -> Proof {
    let all: Vec<_> = (1..=64).collect();
    let choices = [&all[..]].into_iter().filter(|_| !has_constants(arm)).chain(FEWER_WIDTHS);
    let limit = PROGRAMS * effort;
    let list = |widths| cases(trial, arm, widths, restriction.is_some(), limit).transpose();
    let mut listed = choices.filter_map(|widths| Some((widths, list(widths)?)));
    let (widths, cases) = match listed.next() {
        Some((widths, Ok(cases))) if !cases.is_empty() => (widths, cases),
        Some((_, Err(proof))) => return proof,
        _ => return Proof::Impossible,
    };
    let operands = restriction.unwrap_or_default();
    // Wide products and quotients are too much for a solver, and the narrow ones show that sooner.
    let stages = if cases.iter().any(|case| case.claim.multiplies()) { &[4, 8, 16, 64][..] } else { &[16, 64] };
    let mut proved = 0;
    for &widest in stages {
        let is_open = |case: &&Case| (proved + 1..=widest).contains(&case.claim.widest) && !case.claim.is_evident();
        let mut open: Vec<_> = cases.iter().filter(is_open).collect();
        open.sort_by_key(|case| case.claim.widest);
        match smt::settle(solver, &open.iter().map(|case| &case.claim).collect::<Vec<_>>(), RESOURCES * effort) {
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
            Proof::Partial(format!("proved for {types}{operands}, beyond which z3 gives up"))
        }
        _ if restriction.is_some() => Proof::Partial(format!("proved for {types}{operands}")),
        _ => Proof::Complete(types),
    }
}

/// Every program of these widths that the rule applies to, or `None` if there are more than `limit`.
fn cases(trial: &Trial, arm: &Arm, widths: &[u8], has_aliases: bool, limit: usize) -> Result<Option<Vec<Case>>, Proof> {
    let scalars = widths.iter().map(|&bits| Scalar::Int(bits, Sign::Signless)).chain([Scalar::Index]);
    let types: Vec<_> = scalars.map(Type::from).chain(trial.subject.other_integers.iter().copied()).collect();
    let (mut next, mut instances) = (Some(Tape::default()), Vec::<(Rewritten, Instance)>::new());
    for count in 0.. {
        let Some(tape) = next else { break };
        let (instance, tape) = trial.instance(arm, tape, Some(Listing { types: &types, has_aliases }));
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
