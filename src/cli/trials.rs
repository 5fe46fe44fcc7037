//! Compiles a program again and again for `--bisect`: with rules or steps left out, or only up to some moment.

use opforge::engine::ir::{Ir, Location, Tensor};
use opforge::engine::observe::{Event, Observer};
use opforge::engine::program::RuleId;
use opforge::engine::{Context, Diagnostic, verify};
use opforge::{Compiler, Settings};
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How one compilation differs from the usual one.
#[derive(Clone, Debug, Default)]
pub struct Restraint {
    pub left_out: BTreeSet<RuleId>,
    /// The places in the input where those rules apply all the same.
    pub spared: Vec<Location>,
    /// Numbers of steps.
    pub skipped: Vec<usize>,
}

/// A rewrite, or the end of a step.
#[derive(Debug)]
pub struct Moment {
    pub event: Event,
    /// That of the step that has started last.
    pub step: usize,
    /// A rewrite in an e-graph leaves no module of its own.
    pub has_module: bool,
}

#[derive(Debug, Default)]
struct Log {
    steps: usize,
    moments: Vec<Moment>,
    snapshot: Option<Ir>,
}

#[derive(Debug)]
struct Recorder {
    restraint: Restraint,
    /// The number of the moment whose module is wanted.
    until: Option<usize>,
    log: Mutex<Log>,
}

impl Recorder {
    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Observer for Recorder {
    fn notice(&self, _: &Context, event: Event, ir: Option<&Ir>) {
        let log = &mut *self.log();
        if self.until == Some(log.moments.len()) {
            log.snapshot = ir.cloned();
        }
        log.moments.push(Moment { event, step: log.steps, has_module: ir.is_some() });
    }

    fn begins_step(&self) -> Result<bool, Diagnostic> {
        let log = &mut *self.log();
        if log.snapshot.is_some() {
            return Err(Diagnostic::new("the rest is not needed"));
        }
        log.steps += 1;
        Ok(!self.restraint.skipped.contains(&log.steps))
    }

    fn confines(&self, rule: RuleId) -> Option<&[Location]> {
        self.restraint.left_out.contains(&rule).then_some(&self.restraint.spared)
    }
}

/// What a program gives or how it fails when it runs, unless it does not compile.
pub type Outcome = Result<Result<Vec<Tensor>, Diagnostic>, Diagnostic>;

pub struct Trials<'a> {
    pub compiler: &'a Compiler,
    pub settings: &'a Settings,
    pub input: &'a Ir,
    pub arguments: &'a [Tensor],
}

impl Trials<'_> {
    fn observed(settings: &Settings, restraint: &Restraint, until: Option<usize>) -> (Settings, Arc<Recorder>) {
        let recorder = Arc::new(Recorder { restraint: restraint.clone(), until, log: Mutex::default() });
        let mut settings = settings.clone();
        settings.observer = Some(recorder.clone());
        (settings, recorder)
    }

    fn outcome(&self, ir: Ir, settings: &Settings) -> Outcome {
        self.compiler.compile(ir, settings).map(|mut program| program.run(self.arguments))
    }

    /// Compiles the input for the target, and runs it.
    pub fn run(&self, restraint: &Restraint) -> (Outcome, Vec<Moment>) {
        let (settings, recorder) = Self::observed(self.settings, restraint, None);
        let outcome = self.outcome(self.input.clone(), &settings);
        (outcome, std::mem::take(&mut recorder.log().moments))
    }

    /// The module right after a moment.
    pub fn snapshot(&self, restraint: &Restraint, moment: usize) -> Option<Ir> {
        let (settings, recorder) = Self::observed(self.settings, restraint, Some(moment));
        _ = self.compiler.compile(self.input.clone(), &settings);
        recorder.log().snapshot.take()
    }

    pub fn interpret(&self, ir: Ir, restraint: &Restraint) -> Outcome {
        verify(self.compiler.context(), &ir)?;
        let mut settings = Settings::for_target("interp");
        (settings.entry, settings.seed) = (self.settings.entry.clone(), self.settings.seed);
        self.outcome(ir, &Self::observed(&settings, restraint, None).0)
    }
}
