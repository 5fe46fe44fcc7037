//! `run --bisect`: finds the first step or rewrite after which a program gives a wrong result.
//!
//! The interpreter runs the module as it is at some moments of the pipeline. Among the moments that it cannot tell
//! apart, a rule is to blame if the result is right without it.

use crate::compare::Tolerance;
use crate::run::verdicts;
use crate::trials::{Moment, Outcome, Restraint, Trials};
use crate::watch::{cause, pass_name};
use indicatif::ProgressBar;
use opforge::engine::ir::Tensor;
use opforge::engine::observe::{Event, Rewritten};
use opforge::engine::program::{DriverId, Root, RuleId};
use opforge::engine::{Diagnostic, Span};
use std::collections::BTreeSet;

/// After so many modules that the interpreter cannot run, the others of that step are not tried.
const PATIENCE: usize = 12;
/// How many steps are left out at most, so that the interpreter can run what follows them.
const MOST_SKIPPED: usize = 4;

struct Bisection<'a> {
    trials: &'a Trials<'a>,
    tolerance: &'a Tolerance,
    progress: &'a ProgressBar,
    loaded_files: usize,
    expected: Vec<Tensor>,
    /// With this the interpreter gives the expected results for the input.
    reference: Option<Restraint>,
    restraint: Restraint,
    moments: Vec<Moment>,
    /// The moments that may be to blame. One past them all stands for the generation of code.
    first: usize,
    last: usize,
}

/// The lines that say that the results agree, or else an error that says what is to blame.
pub fn bisect(
    trials: &Trials,
    expected: Option<Vec<Tensor>>,
    tolerance: &Tolerance,
    loaded_files: usize,
    progress: &ProgressBar,
) -> Result<String, Diagnostic> {
    let restraint = Restraint::default();
    let (outcome, moments) = trials.run(&restraint);
    let (outcome, last) = (outcome?, moments.len());
    let mut search = Bisection {
        trials,
        tolerance,
        progress,
        loaded_files,
        expected: Vec::new(),
        reference: None,
        restraint,
        moments,
        first: 0,
        last,
    };
    search.choose_reference(expected)?;
    let difference = match search.judge(outcome) {
        Ok(agreement) => return Ok(agreement),
        Err(difference) => difference,
    };
    let mut error = search.blame(&difference);
    error.notes.push((difference.place.map(|place| *place), difference.message));
    if search.reference.is_none() {
        let doubt = "the interpreter does not give the expected results for the input either, so look at the \
            `means` of its ops, at the rules that both targets use, and at the expected results";
        error.notes.push((None, doubt.to_owned()));
    }
    Err(error)
}

impl Bisection<'_> {
    fn is_loaded(&self, span: Span) -> bool {
        span.file as usize + self.loaded_files >= self.trials.compiler.context().program.sources.len()
    }

    /// The interpreter's pipeline runs loaded rules too, so it first tries to do without all that it may not need.
    fn choose_reference(&mut self, mut expected: Option<Vec<Tensor>>) -> Result<(), Diagnostic> {
        let cx = self.trials.compiler.context();
        let is_avoidable = |&rule: &RuleId| match cx[rule].root {
            Some(Root::Kind(kind)) if self.is_loaded(cx[kind].span) && cx[kind].meaning.is_none() => false,
            _ => self.is_loaded(cx[rule].span),
        };
        let avoidable: BTreeSet<_> = (0..cx.program.rules.len() as u32).map(RuleId).filter(is_avoidable).collect();
        let mut failure = Diagnostic::new("");
        for left_out in (!avoidable.is_empty()).then_some(avoidable).into_iter().chain([BTreeSet::new()]) {
            let reference = Restraint { left_out, ..Restraint::default() };
            match self.trials.interpret(self.trials.input.clone(), &reference).flatten() {
                Ok(results) => {
                    let wanted = expected.get_or_insert_with(|| results.clone());
                    if verdicts(&results, wanted, self.tolerance).iter().all(Result::is_ok) {
                        self.reference = Some(reference);
                        break;
                    }
                }
                Err(error) => failure = error,
            }
        }
        let advice = "without `--expect`, `--bisect` needs the interpreter's results for the input";
        self.expected = expected.ok_or_else(|| failure.note(None, advice))?;
        Ok(())
    }

    fn judge(&self, results: Result<Vec<Tensor>, Diagnostic>) -> Result<String, Diagnostic> {
        let lines = verdicts(&results?, &self.expected, self.tolerance).into_iter();
        lines.map(|line| line.map(|line| line + "\n").map_err(Diagnostic::new)).collect()
    }

    /// `None` if the program does not compile.
    fn is_right(&self, outcome: Outcome) -> Option<bool> {
        Some(self.judge(outcome.ok()?).is_ok())
    }

    fn suspects(&self) -> impl DoubleEndedIterator<Item = (usize, &Moment)> {
        self.moments.iter().enumerate().take(self.last + 1).skip(self.first)
    }

    fn step_ends(&self) -> Vec<usize> {
        self.suspects().filter(|(_, moment)| matches!(moment.event, Event::StepEnded(..))).map(|(at, _)| at).collect()
    }

    /// Halves the suspects by interpreting the module at some of the `candidates`.
    fn narrow(&mut self, mut candidates: Vec<usize>, mut patience: usize) {
        let Some(reference) = &self.reference else { return };
        while !candidates.is_empty() && patience > 0 {
            self.progress.set_prefix(format!("bisect {} moments: ", candidates.len()));
            let at = candidates.remove(candidates.len() / 2);
            let snapshot = self.trials.snapshot(&self.restraint, at);
            match snapshot.and_then(|ir| self.is_right(self.trials.interpret(ir, reference))) {
                Some(true) => self.first = at + 1,
                Some(false) => self.last = at,
                None => patience -= 1,
            }
            candidates.retain(|at| (self.first..self.last).contains(at));
        }
    }

    /// Leaves out the first step whose result the interpreter cannot run, if the target is as wrong without it.
    fn skip_obstacle(&mut self, difference: &Diagnostic) -> bool {
        let Some(&obstacle) = self.step_ends().first().filter(|&&at| at < self.last) else { return false };
        let mut restraint = self.restraint.clone();
        restraint.skipped.push(self.moments[obstacle].step);
        let (outcome, moments) = self.trials.run(&restraint);
        let is_as_wrong = outcome.is_ok_and(|results| self.judge(results).as_ref().err() == Some(difference));
        if is_as_wrong {
            (self.restraint, self.last, self.moments) = (restraint, moments.len(), moments);
        }
        is_as_wrong
    }

    fn blame(&mut self, difference: &Diagnostic) -> Diagnostic {
        if self.reference.is_some() {
            self.narrow(self.step_ends(), usize::MAX);
            while self.restraint.skipped.len() < MOST_SKIPPED && self.skip_obstacle(difference) {
                self.narrow(self.step_ends(), usize::MAX);
            }
            let is_rewrite = |moment: &Moment| moment.has_module && matches!(moment.event, Event::Rewritten(_));
            let rewrites = self.suspects().filter(|(_, moment)| is_rewrite(moment)).map(|(at, _)| at).collect();
            self.narrow(rewrites, PATIENCE);
        }
        match self.moments.get(self.last).map(|moment| &moment.event) {
            Some(Event::Rewritten(rewrite)) if self.first == self.last => self.error_for(rewrite, "first wrong after"),
            _ => match self.needless_rewrite() {
                Some(rewrite) => self.error_for(rewrite, "right unless"),
                None => self.error_for_steps(),
            },
        }
    }

    /// The first rewrite that spoils the result, by a rule without which that is right.
    fn needless_rewrite(&self) -> Option<&Rewritten> {
        let cx = self.trials.compiler.context();
        let mut seen = BTreeSet::new();
        let rules = self.suspects().filter_map(|(_, moment)| rewrite_at(moment)?.rule);
        let mut rules: Vec<_> = rules.filter(|&rule| seen.insert(rule)).collect();
        // Leaving out a rule that only prepares for the wrong one helps too, so later rules come first.
        rules.reverse();
        rules.sort_by_key(|&rule| !self.is_loaded(cx[rule].span));
        let is_right_with = |rule: RuleId, spared: &[&Rewritten]| {
            self.progress.set_prefix(format!("bisect without {}: ", cx[rule].name));
            let spared = spared.iter().map(|rewrite| rewrite.site.location).collect();
            let restraint = Restraint { left_out: [rule].into(), spared, ..self.restraint.clone() };
            self.is_right(self.trials.run(&restraint).0) == Some(true)
        };
        let rule = rules.into_iter().find(|&rule| is_right_with(rule, &[]))?;
        let own: Vec<_> = self.moments.iter().filter_map(rewrite_at).filter(|own| own.rule == Some(rule)).collect();
        let harmless = Vec::from_iter(1..own.len()).partition_point(|&count| is_right_with(rule, &own[..count]));
        Some(own[harmless])
    }

    fn error_for(&self, rewrite: &Rewritten, relation: &str) -> Diagnostic {
        let (cx, site) = (self.trials.compiler.context(), rewrite.site);
        let ((name, span), op, pass) = (cause(cx, rewrite), &cx[site.kind].name, pass_name(cx, site.pass));
        let origin = site.location.origin.filter(|&origin| origin != site.kind);
        let op =
            origin.map_or(format!("this '{op}'"), |origin| format!("the '{op}' made from this '{}'", cx[origin].name));
        let message = format!("the result is {relation} `{name}` rewrites {op}, in the pass `{pass}`");
        let note = format!("`--trace-rules={name}` shows what this does");
        Diagnostic::at(self.trials.input.place(site.location), message).note(Some(cx.program.place(span)), note)
    }

    fn error_for_steps(&self) -> Diagnostic {
        let cx = self.trials.compiler.context();
        let steps = self.moments.iter().skip(self.first).filter_map(|moment| match moment.event {
            Event::StepEnded(pass, driver) => Some((pass, driver)),
            _ => None,
        });
        let ends_in_step = self.moments.get(self.last).is_some_and(|moment| rewrite_at(moment).is_some());
        let steps: Vec<_> = steps.take(self.step_ends().len() + usize::from(ends_in_step)).collect();
        let named = |&(pass, driver): &(_, DriverId)| {
            format!("the step `{}` of the pass `{}`", cx[driver].name, pass_name(cx, pass))
        };
        let is_bounded = self.last < self.moments.len();
        let message = match &steps[..] {
            [] => return Diagnostic::new("the result is right after every pass, so the target's code makes it wrong"),
            [only] if is_bounded => format!("the result is first wrong after {}", named(only)),
            [first, .., last] if is_bounded => {
                format!("the result goes wrong between {} and {}", named(first), named(last))
            }
            [first, ..] => format!("the result goes wrong in {}, or later", named(first)),
        };
        Diagnostic::at(cx.program.place(cx[steps[0].0].span), message)
    }
}

fn rewrite_at(moment: &Moment) -> Option<&Rewritten> {
    if let Event::Rewritten(rewrite) = &moment.event { Some(rewrite) } else { None }
}
