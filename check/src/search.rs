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
use std::collections::BTreeMap;

/// For each unit of effort: how many programs a rule is tested on at most, how much work that may take, and
/// how many runs the first programs should have together.
const PROGRAMS: usize = 40;
const WORK: usize = 40_000;
const RUNS: usize = 100;
/// A rule that has few tests so far gets more work, whatever the effort.
const FEW_PROGRAMS: usize = 4;
const WORK_FOR_FEW: usize = 1_200_000;
/// By how much the work may grow for a rule whose programs are rare or large.
const MOST_FOR_THIN: usize = 4;
const NEAR_MISSES: usize = 4;

#[derive(Default)]
struct Tally {
    tries: usize,
    valid: usize,
    fired: usize,
    /// The choices of the programs on which it has been tested.
    /// They are grouped by how long the rule took, which tells its ways apart, so that a rare way is varied as often.
    useful: BTreeMap<usize, Vec<Vec<usize>>>,
    /// Until there are some: those that the rule has looked at longest, and so has likely declined last.
    near_misses: Vec<(usize, Vec<usize>)>,
    programs: usize,
    /// Those of them that make no use of what the rule matches.
    idle: usize,
    runs: usize,
    circular: usize,
    /// Why the last program could not be built, and why the last that the rule fired on said nothing.
    invalid: Option<String>,
    inconclusive: Option<String>,
    has_integer_program: bool,
}

impl Tally {
    /// Where chance seldom finds a program, the neighbours of those that it has found are likelier.
    fn next_tape(&self, random: &mut Random) -> Tape {
        let (useful, misses) = (&self.useful, &self.near_misses);
        let share = if self.tries > 4 * self.programs { 3 } else { 1 };
        if let Some(alike) = useful.values().nth(random.below(useful.len()))
            && random.below(4) < share
        {
            Tape::near(&alike[random.below(alike.len())], random)
        } else if useful.is_empty() && misses.len() == NEAR_MISSES && random.below(2) > 0 {
            Tape::near(&misses[random.below(misses.len())].1, random)
        } else {
            Tape::new(Vec::new(), Some(Random(random.bits())))
        }
    }

    fn note_miss(&mut self, steps: usize, tape: &Tape) {
        // Misses that took equally long have mostly failed in the same way.
        if let Err(at) = self.near_misses.binary_search_by(|(other, _)| steps.cmp(other)) {
            self.near_misses.insert(at, (steps, tape.choices()));
            self.near_misses.truncate(NEAR_MISSES);
        }
    }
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
    // An op that cannot be run is no obstacle where nothing uses it, but that is no test of the rule.
    if programs == 0 || programs == tally.idle && (tally.inconclusive.is_some() || tally.circular > 0) {
        return untested(trial, tally, warnings);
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

fn untested(trial: &Trial, tally: Tally, warnings: &mut Vec<String>) -> Verdict {
    if tally.circular > 0 {
        let reason = "the interpreter has no other way to run what it matches".to_owned();
        // A `fold` clause is a shortcut, which no op may rely on for its meaning.
        return if trial.subject.set.is_some() { Verdict::Defining(reason) } else { Verdict::Unchecked(reason) };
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
        let thin = (PROGRAMS * effort / (1 + 4 * settled)).clamp(1, MOST_FOR_THIN.min(effort));
        let budget = (WORK * effort * thin).max(if settled < FEW_PROGRAMS { WORK_FOR_FEW / (1 + settled) } else { 0 });
        if trial.work() > budget || settled >= PROGRAMS * effort || repeats > PROGRAMS * effort {
            return broken;
        }
        let tape = tally.next_tape(random);
        tally.tries += 1;
        let (instance, tape) = trial.instance(arm, tape, None);
        let Ok(instance) = instance.map_err(|error| tally.invalid = Some(error.message)) else { continue };
        tally.valid += 1;
        let start = trial.work();
        let Some(rewritten) = trial.rewrite(arm, &instance) else {
            tally.note_miss(trial.work() - start, &tape);
            continue;
        };
        let way = trial.work() - start;
        if !seen.insert(instance.fingerprint()) {
            repeats += usize::from(tally.programs > 0);
            continue;
        }
        if rewritten.after.is_ok() {
            tally.fired += 1;
            lints.observe(trial, &instance, rewritten.root);
        }
        // A rule on scalars has few programs, so its rare faults are a matter of inputs.
        trial.thoroughness.set(if tally.runs < RUNS * effort { effort } else { 1 });
        match trial.test(&instance, &rewritten.after) {
            Tested::Agree(runs) => {
                (tally.programs, tally.runs) = (tally.programs + 1, tally.runs + runs);
                tally.idle += usize::from(trial.cx.is_dead(&instance.ir, rewritten.root));
                tally.has_integer_program |= proof::is_on_integers(trial, &instance);
                tally.useful.entry(way).or_default().push(tape.choices());
            }
            Tested::Circular => {
                tally.circular += 1;
                tally.useful.entry(way).or_default().push(tape.choices());
            }
            Tested::Inconclusive(reason) => {
                tally.inconclusive = Some(reason);
                tally.useful.extend(tally.useful.is_empty().then(|| (way, vec![tape.choices()])));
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
