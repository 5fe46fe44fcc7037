//! Looks for programs on which a rule fires, tests it on them, and comes to a verdict.

use crate::counterexample::Counterexample;
use crate::lints::Lints;
use crate::proof::{self, Proof};
use crate::report::{Finding, Verdict, counted};
use crate::tape::{Random, Tape};
use crate::trial::{Fault, Tested, Trial};
use crate::{Bench, Request, inputs::Style};
use opforge_engine::program::RuleId;
use rustc_hash::FxHashSet;

/// For each unit of effort: how many programs a rule is tested on at most, and how much work that may take.
const PROGRAMS: usize = 40;
const WORK: usize = 3_000;
/// A rule that has few tests so far gets more work, whatever the effort.
const FEW_PROGRAMS: usize = 3;
const WORK_FOR_FEW: usize = 30_000;

#[derive(Default)]
struct Tally {
    tries: usize,
    valid: usize,
    /// The choices of the programs on which the rule has fired, and of those on which it has been tested.
    fired: usize,
    useful: Vec<Vec<usize>>,
    programs: usize,
    runs: usize,
    circular: usize,
    /// Why the last program could not be built, and why the last that the rule fired on said nothing.
    invalid: Option<String>,
    inconclusive: Option<String>,
    has_integer_program: bool,
}

pub fn examine(bench: &Bench, request: &Request, rule: RuleId) -> Finding {
    let (def, mut warnings) = (&bench.cx[rule], Vec::new());
    let mut random = Random::for_name(request.seed, &format!("{} {}", def.name, bench.cx.program.text(def.span)));
    let verdict = match Trial::new(bench, rule, random.bits()) {
        Err(error) => Verdict::Unchecked(error.message),
        Ok(trial) => match (&trial.subject.why_defining, &trial.subject.why_unchecked) {
            (Some(reason), _) => Verdict::Defining(reason.clone()),
            (_, Some(reason)) => Verdict::Unchecked(reason.clone()),
            _ => verdict(&trial, request, &mut random, &mut warnings),
        },
    };
    Finding { rule: def.name.clone(), place: bench.cx.program.place(def.span), verdict, warnings }
}

fn verdict(trial: &Trial, request: &Request, random: &mut Random, warnings: &mut Vec<String>) -> Verdict {
    let (mut tally, mut lints) = (Tally::default(), Lints::new(trial));
    if let Some(found) = search(trial, request.effort, random, &mut tally, &mut lints) {
        return found.shrunken(trial).verdict(trial);
    }
    *warnings = lints.warnings(trial, tally.fired);
    let Tally { programs, runs, .. } = tally;
    if programs == 0 {
        return untested(tally, warnings);
    }
    let remark = match request.solver.as_ref().filter(|_| tally.has_integer_program) {
        Some(solver) => match proof::prove(trial, solver, request.effort) {
            Proof::Complete(types) => return Verdict::Proved(types),
            Proof::Refuted(found) => return found.verdict(trial),
            Proof::Partial(remark) => Some(remark),
            Proof::Impossible => None,
        },
        None => None,
    };
    let remark = remark.or((trial.subject.style != Style::Exact).then(|| "within the tolerance".to_owned()));
    Verdict::Tested { programs, runs, remark }
}

fn untested(tally: Tally, warnings: &mut Vec<String>) -> Verdict {
    if tally.circular > 0 {
        return Verdict::Defining("the interpreter has no other way to run what it matches".to_owned());
    }
    let reason = match (tally.inconclusive, tally.valid) {
        (Some(reason), _) => return Verdict::Unchecked(reason),
        (None, 0) => {
            format!("no valid program fits its pattern in {} tries: {}", tally.tries, tally.invalid.unwrap_or_default())
        }
        (None, valid) => format!("it applies to none of {} made for it", counted(valid, "program")),
    };
    warnings.push("it may never fire".to_owned());
    Verdict::Unchecked(reason)
}

fn search(
    trial: &Trial,
    effort: usize,
    random: &mut Random,
    tally: &mut Tally,
    lints: &mut Lints,
) -> Option<Counterexample> {
    let (arm, mut seen, mut broken) = (&trial.subject.rule.arm, FxHashSet::default(), None);
    let mut repeats = 0;
    loop {
        let settled = tally.programs + tally.circular + usize::from(broken.is_some()) * FEW_PROGRAMS;
        let budget = if settled < FEW_PROGRAMS { WORK_FOR_FEW.max(WORK * effort) } else { WORK * effort };
        if trial.work.get() > budget || settled >= PROGRAMS * effort || repeats > PROGRAMS * effort {
            return broken;
        }
        // Where chance seldom finds a program, the neighbours of those that it has found are likelier.
        let is_rare = !tally.useful.is_empty() && tally.tries > 4 * tally.programs && random.below(4) > 0;
        let tape = match is_rare {
            true => Tape::near(&tally.useful[random.below(tally.useful.len())], random),
            false => Tape::new(Vec::new(), Some(Random(random.bits()))),
        };
        tally.tries += 1;
        let (instance, tape) = trial.instance(arm, tape, None);
        let Ok(instance) = instance.map_err(|error| tally.invalid = Some(error.message)) else { continue };
        tally.valid += 1;
        let Some(rewritten) = trial.rewrite(arm, &instance) else { continue };
        if !seen.insert(instance.fingerprint()) {
            repeats += usize::from(tally.programs > 0 && !is_rare);
            continue;
        }
        if rewritten.after.is_ok() {
            tally.fired += 1;
            lints.observe(trial, &instance, rewritten.root);
        }
        match trial.test(&instance, &rewritten.after) {
            Tested::Agree(runs) => {
                (tally.programs, tally.runs) = (tally.programs + 1, tally.runs + runs);
                tally.has_integer_program |= proof::is_on_integers(&instance);
                tally.useful.push(tape.choices());
            }
            Tested::Circular => {
                tally.circular += 1;
                tally.useful.push(tape.choices());
            }
            Tested::Inconclusive(reason) => {
                tally.inconclusive = Some(reason);
                tally.useful.extend(tally.useful.is_empty().then(|| tape.choices()));
            }
            Tested::Wrong(fault) => {
                let found = Counterexample { choices: tape.choices(), instance, after: rewritten.after.ok(), fault };
                // A wrong result says more than an error, so the search goes on for one.
                match found.fault {
                    Fault::Differs(..) => return Some(found),
                    Fault::Breaks(_) => broken = broken.or(Some(found)),
                }
            }
        }
    }
}
