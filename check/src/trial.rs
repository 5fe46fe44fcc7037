//! Tries a rule on the program of one tape.

use crate::Bench;
use crate::compare::{Difference, Outcome, Pair, RANDOM_RUNS, STEPS};
use crate::generator::{Generator, Listing};
use crate::inputs::{Flavour, Input};
use crate::instance::{Instance, empty_program};
use crate::runnable::{FILLERS, Runnable, is_unsupported};
use crate::subject::Subject;
use crate::tape::{Random, Tape};
use opforge_engine::build::Builder;
use opforge_engine::drivers::apply_arm;
use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::ir::{Attr, Ir, OpId, Tensor};
use opforge_engine::program::{Arm, RuleId};
use opforge_engine::{Context, Diagnostic, Options, Session, verify};
use std::cell::Cell;
use std::rc::Rc;

/// About what it costs to verify, copy and rewrite an op.
const STEPS_PER_OP: usize = 8;

pub struct Trial<'c> {
    pub cx: &'c Context,
    pub subject: Subject<'c>,
    /// For building programs and applying rules.
    pub session: Session<'c>,
    /// For running programs without the help of the rule, and with it.
    pub unaided: Session<'c>,
    aided: Session<'c>,
    empty: Ir,
    seed: u64,
    /// Multiplies the runs of a program whose inputs are a few scalars.
    pub thoroughness: Cell<usize>,
    /// The work that is not done by evaluators.
    other_work: Cell<usize>,
}

/// What a rule has made of an instance.
pub struct Rewritten {
    pub root: OpId,
    pub after: Result<Ir, Diagnostic>,
}

pub enum Tested {
    /// In so many runs.
    Agree(usize),
    /// The interpreter itself needs the rule to run the original.
    Circular,
    Inconclusive(String),
    Wrong(Fault),
}

pub enum Fault {
    Differs(Rc<Pair>, Vec<Tensor>, Difference),
    /// The rule stops with an error, or makes an invalid program, although the original runs.
    Breaks(Diagnostic),
}

impl<'c> Trial<'c> {
    pub fn new(bench: &Bench<'c>, rule: RuleId, seed: u64) -> Result<Self, Diagnostic> {
        let cx = bench.cx;
        let [mut session, mut unaided, aided] =
            [&bench.for_rules, &bench.for_runs, &bench.for_runs].map(|options| Session::new(cx, options.clone()));
        unaided.left_out = Some(rule);
        let empty = empty_program(&session)?;
        let subject = Subject::new(&session, &empty, rule)?;
        if let Some((_, Attr::Str(name))) = subject.options.iter().find(|(option, _)| option == "rule_target") {
            // A session remembers what its target has said.
            session = Session::new(cx, Options { target: Some(cx.target_named(name)?), ..bench.for_rules.clone() });
        }
        session.options.values.extend(subject.options.iter().cloned());
        Ok(Self {
            cx,
            subject,
            session,
            unaided,
            aided,
            empty,
            seed,
            thoroughness: Cell::new(1),
            other_work: Cell::default(),
        })
    }

    /// The work so far, in steps of the evaluator.
    pub fn work(&self) -> usize {
        let steps = [&self.session, &self.unaided, &self.aided].map(|session| session.steps_taken.get());
        self.other_work.get() + steps.into_iter().sum::<usize>()
    }

    fn spend(&self, steps: usize) {
        self.other_work.update(|work| work + steps);
    }

    /// Also gives the tape back, with the choices that have been made.
    pub fn instance(&self, arm: &Arm, tape: Tape, listing: Option<Listing>) -> (Result<Instance, Diagnostic>, Tape) {
        let mut generator = Generator::new(self.cx, &self.subject, arm, tape);
        generator.listing = listing;
        let instance = Instance::build(&self.session, &self.empty, &generator);
        self.spend(STEPS_PER_OP * instance.as_ref().map_or(2, |instance| instance.ir.op_count()));
        (instance, generator.tape.take())
    }

    /// `None` if the rule does not apply, or refuses the program on purpose.
    pub fn rewrite(&self, arm: &Arm, instance: &Instance) -> Option<Rewritten> {
        let is_met = |&root: &OpId| {
            let args = vec![self.subject.names[0].clone(), self.subject.names[1].clone(), Val::Op(root)];
            !matches!(
                Evaluator::at(&self.session, &instance.ir, root).hook("checking.meets", args),
                Ok(Val::Bool(false))
            )
        };
        let roots = instance.roots();
        // An unused op is not run, and the checks of a fact would use it.
        if self.subject.is_analysis && roots.iter().any(|&root| self.cx.is_dead(&instance.ir, root)) {
            return None;
        }
        let mut ir = instance.ir.clone();
        let (root, outcome) = roots.into_iter().filter(is_met).find_map(|root| {
            let outcome =
                if self.subject.is_analysis { self.state_fact(&mut ir, root) } else { self.apply(arm, &mut ir, root) };
            Some((root, outcome?))
        })?;
        Some(Rewritten { root, after: outcome.map(|()| ir) })
    }

    pub fn apply(&self, arm: &Arm, ir: &mut Ir, root: OpId) -> Option<Result<(), Diagnostic>> {
        match apply_arm(&self.session, ir, arm, root, self.subject.conversion) {
            Ok(Err(stop)) if stop.is_declined() || stop.refusal().is_some_and(|at| at.file == arm.body.span.file) => {
                None
            }
            Ok(Err(stop)) => Some(Err(stop.at(self.cx, ir, root))),
            Ok(Ok(())) => Some(Ok(())),
            Err(error) => Some(Err(error)),
        }
    }

    /// Adds run-time checks of what the rule of an analysis says about `root`.
    fn state_fact(&self, ir: &mut Ir, root: OpId) -> Option<Result<(), Diagnostic>> {
        let host = |evaluator: &mut Evaluator, _: &str, _: &[Val]| evaluator.fact_by(self.subject.id, root);
        let args = vec![Val::from(&*self.cx[self.subject.set?].name), Val::Op(root)];
        self.session.begin_own_step("state a fact");
        let next = ir.next_op(root)?;
        Builder::before(&self.session, ir, next).hosted(&host).call("checking.state_fact", args).ok().map(|_| Ok(()))
    }

    fn runnable(&self, session: &Session, ir: &Ir, inputs: &[Input]) -> Result<Runnable, Diagnostic> {
        let runnable = Runnable::new(session, ir, inputs);
        self.spend(STEPS_PER_OP * (10 + runnable.as_ref().map_or(0, |runnable| runnable.ir.op_count())));
        runnable
    }

    fn samples(&self, inputs: &[Input]) -> impl Iterator<Item = Vec<Tensor>> {
        let runs = match inputs.iter().map(Input::count).sum::<usize>() {
            0 => 1,
            1..=4 if inputs.iter().all(|input| input.sizes.is_empty()) => 48 * self.thoroughness.get(),
            1..=4 => 48,
            5..=64 => 14,
            _ => 7,
        };
        let mut random = Random(self.seed.wrapping_add(self.work() as u64));
        let (style, named) = (self.subject.style, &self.subject.clues.numbers);
        (0..runs).map(move |run| {
            let parts = inputs.iter().flat_map(|input| std::iter::repeat_n(input, input.parts));
            parts.map(|input| input.sample(Flavour::of_run(run), style, named, &mut random)).collect()
        })
    }

    pub fn test(&self, instance: &Instance, after: &Result<Ir, Diagnostic>) -> Tested {
        match self.compare(instance, after) {
            Tested::Wrong(fault) if self.was_only_skipped(instance, &fault) => {
                Tested::Inconclusive("its left side fails once it is used".to_owned())
            }
            tested => tested,
        }
    }

    /// An unused op is not run. If it would fail, then so may what replaces it.
    fn was_only_skipped(&self, instance: &Instance, fault: &Fault) -> bool {
        let samples = match fault {
            Fault::Differs(_, _, Difference { after: Ok(_), .. }) => return false,
            Fault::Differs(_, inputs, _) => vec![inputs.clone()],
            Fault::Breaks(_) => self.samples(&instance.inputs).collect(),
        };
        let unused: Vec<_> = instance.roots().into_iter().filter(|&op| self.cx.is_dead(&instance.ir, op)).collect();
        let runs = |used: Runnable| samples.iter().any(|sample| used.run(sample, STEPS, FILLERS[0]).is_ok());
        let used = || instance.returning(&unused).and_then(|ir| self.runnable(&self.aided, &ir, &instance.inputs).ok());
        !unused.is_empty() && !used().is_some_and(runs)
    }

    fn compare(&self, instance: &Instance, after: &Result<Ir, Diagnostic>) -> Tested {
        let inputs = &instance.inputs;
        let (before, is_circular) = match self.runnable(&self.unaided, &instance.ir, inputs) {
            Ok(before) => (before, false),
            Err(_) => match self.runnable(&self.aided, &instance.ir, inputs) {
                Ok(before) => (before, true),
                Err(error) => return Tested::Inconclusive(format!("its left side cannot be run: {}", error.message)),
            },
        };
        let never_runs = || Tested::Inconclusive("its left side fails on all inputs that were tried".to_owned());
        let runs = || self.samples(inputs).any(|sample| before.run(&sample, STEPS, FILLERS[0]).is_ok());
        let after = after.as_ref().map_err(Clone::clone).and_then(|after| verify(self.cx, after).map(|()| after));
        let after = after.and_then(|after| {
            self.runnable(&self.unaided, after, inputs).or_else(|_| self.runnable(&self.aided, after, inputs))
        });
        let pair = match after {
            Ok(_) if is_circular => return Tested::Circular,
            Ok(after) => Pair { before, after, style: self.subject.style },
            Err(error) if is_unsupported(&error) => {
                return Tested::Inconclusive(format!("its right side cannot be run: {}", error.message));
            }
            Err(error) => return if runs() { Tested::Wrong(Fault::Breaks(error)) } else { never_runs() },
        };
        let mut agreements = 0;
        for (run, sample) in self.samples(inputs).enumerate() {
            self.spend(
                2 + sample.iter().map(|input| input.bits().len()).sum::<usize>() * pair.before.ir.op_count() / 64,
            );
            match pair.compare(&sample) {
                Outcome::Agree => agreements += 1,
                Outcome::Undefined if run >= 11 && agreements == 0 => break,
                Outcome::Undefined => {}
                Outcome::Differ(difference) => return Tested::Wrong(Fault::Differs(pair.into(), sample, difference)),
            }
            // Each comparison of distributions takes many runs.
            if pair.before.draws_random_numbers && agreements > 0 {
                self.spend(RANDOM_RUNS * pair.after.ir.op_count());
                break;
            }
        }
        if agreements == 0 { never_runs() } else { Tested::Agree(agreements) }
    }
}
