//! Runs passes and pipelines. Their steps are drivers: algorithms in Rust that `driver` declarations name.

use crate::eval::{Evaluator, Val};
use crate::ir::{Ir, OpId};
use crate::nesting::Selection;
use crate::observe::Event;
use crate::{Diagnostic, PassCall, Session, drivers, parts, verify};
use opforge_dsl::program::*;
use std::collections::BTreeMap;

const MAX_NESTING: usize = 64;

/// A driver. It gets one argument for each parameter of its declaration.
pub type DriverFn = fn(&Session, &mut Ir, &[Val]) -> Result<(), Diagnostic>;

type Observer<'a> = Box<dyn FnMut(&str) + 'a>;
type AfterStage<'a> = Box<dyn FnMut(&str, &Ir) -> Result<(), Diagnostic> + 'a>;

pub struct PassManager<'a> {
    session: &'a Session<'a>,
    drivers: BTreeMap<&'static str, DriverFn>,
    observer: Option<Observer<'a>>,
    after_stage: Option<AfterStage<'a>>,
    threads: usize,
    verifies_each: bool,
    /// False while ops are hidden, which parts would leave behind.
    may_divide: bool,
}

impl<'a> PassManager<'a> {
    /// A manager that knows the engine's own drivers.
    pub fn new(session: &'a Session<'a>) -> Self {
        Self {
            session,
            drivers: drivers::ALL.iter().copied().collect(),
            observer: None,
            after_stage: None,
            threads: 1,
            verifies_each: false,
            may_divide: true,
        }
    }

    pub fn with_drivers(mut self, drivers: &[(&'static str, DriverFn)]) -> Self {
        self.drivers.extend(drivers.iter().copied());
        self
    }

    /// Calls `observer` with the name of each pass as it starts.
    pub fn observed(self, observer: impl FnMut(&str) + 'a) -> Self {
        Self { observer: Some(Box::new(observer)), ..self }
    }

    /// Calls `show` with the name of each step of the outermost pipelines, and the module that it leaves.
    pub fn showing_stages(self, show: impl FnMut(&str, &Ir) -> Result<(), Diagnostic> + 'a) -> Self {
        Self { after_stage: Some(Box::new(show)), ..self }
    }

    /// How many functions a `#[per_function]` pass may work on at once.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Whether to verify the module before each step.
    pub fn verifying_each(self, verifies_each: bool) -> Self {
        Self { verifies_each, ..self }
    }

    pub fn run(&mut self, calls: &[PassCall], ir: &mut Ir) -> Result<(), Diagnostic> {
        let cx = self.session.cx;
        for run in calls.chunk_by(|a, b| a.reach(cx) == b.reach(cx)) {
            let selection = Selection::hiding_others(cx, ir, run[0].reach(cx));
            self.may_divide = !selection.hides_any();
            let outcome = self.calls(run, ir, 0);
            selection.restore(ir);
            outcome?;
        }
        Ok(())
    }

    /// Runs passes on what `op` holds, and leaves every other op its number. They see no option of a running pass.
    pub fn run_on(&mut self, calls: &[PassCall], ir: &mut Ir, op: OpId) -> Result<(), Diagnostic> {
        let selection = Selection::hiding_all_but(self.session.cx, ir, op);
        self.may_divide = false;
        let outer_options = self.session.pass_options.take();
        let outcome = self.calls(calls, ir, 0);
        self.session.pass_options.replace(outer_options);
        selection.restore(ir);
        outcome
    }

    /// Neighbouring `#[per_function]` passes all run on one function before they go to the next.
    fn calls(&mut self, calls: &[PassCall], ir: &mut Ir, depth: usize) -> Result<(), Diagnostic> {
        let (session, cx) = (self.session, self.session.cx);
        let may_divide = self.may_divide && !session.is_per_function.get() && !session.is_observed();
        let can_divide = |call: &PassCall| may_divide && cx[call.pass].per_function;
        for run in calls.chunk_by(|a, b| can_divide(a) && can_divide(b)) {
            if !can_divide(&run[0]) {
                self.pass(&run[0], ir, depth)?;
                continue;
            }
            // A part sees the symbols of the others as they were at its start, which is too old for the verifier and
            // for a rule that calls a library. In those cases the parts are joined after each pass.
            let mut rest = run;
            while !rest.is_empty() {
                let shared = parts::shared_symbols(session, ir)?;
                let (now, later) = rest.split_at(if self.verifies_each || !shared.is_empty() { 1 } else { rest.len() });
                self.on_parts(now, &shared, ir, depth)?;
                rest = later;
            }
        }
        Ok(())
    }

    fn on_parts(&mut self, run: &[PassCall], shared: &[String], ir: &mut Ir, depth: usize) -> Result<(), Diagnostic> {
        let Some(parts) = parts::divide(ir) else { return run.iter().try_for_each(|call| self.pass(call, ir, depth)) };
        let (session, drivers, verifies_each) = (self.session, &self.drivers, self.verifies_each);
        self.observer.iter_mut().for_each(|observer| observer(&session.cx[run[0].pass].name));
        parts::run_on_parts(session, ir, parts, shared, self.threads, |session, part| {
            let mut manager = PassManager { drivers: drivers.clone(), verifies_each, ..PassManager::new(session) };
            run.iter().try_for_each(|call| manager.pass(call, part, depth))
        })
    }

    fn pass(&mut self, call: &PassCall, ir: &mut Ir, depth: usize) -> Result<(), Diagnostic> {
        let (session, pass) = (self.session, &self.session.cx[call.pass]);
        let (outer, was_per_function) = (session.pass_options.borrow().len(), session.is_per_function.get());
        session.pass_options.borrow_mut().extend(pass.options.iter().chain(&call.options).cloned());
        session.is_per_function.set(was_per_function || pass.per_function);
        let outer_pass = session.running_pass.replace(call.pass);
        let outcome = self.steps(pass, &pass.steps, ir, depth);
        session.running_pass.set(outer_pass);
        session.is_per_function.set(was_per_function);
        session.pass_options.borrow_mut().truncate(outer);
        outcome
    }

    fn steps(&mut self, pass: &Pass, steps: &[Step], ir: &mut Ir, depth: usize) -> Result<(), Diagnostic> {
        let (session, cx) = (self.session, self.session.cx);
        let fault = |message: String| Err(Diagnostic::at(cx.program.place(pass.span), message));
        let value = |expr: &Expr, ir: &Ir| {
            Evaluator::new(session, ir).eval(expr, &mut Vec::new()).map_err(|stop| stop.to_diagnostic(cx))
        };
        for step in steps {
            match step {
                Step::Pass(_) if depth == MAX_NESTING => {
                    return fault(format!("the pipeline `{}` runs itself", pass.name));
                }
                Step::Pass(inner) => self.calls(&[PassCall::plain(*inner)], ir, depth + 1)?,
                Step::If(condition, yes, no) => {
                    let holds = matches!(value(condition, ir)?, Val::Bool(true));
                    self.steps(pass, if holds { yes } else { no }, ir, depth)?;
                }
                Step::Run(id, args) => {
                    let Some(driver) = self.drivers.get(&*cx[*id].name) else {
                        return fault(format!("this tool has no driver `{}`", cx[*id].name));
                    };
                    if !session.options.observer.as_ref().map_or(Ok(true), |observer| observer.begins_step())? {
                        continue;
                    }
                    let args = args.iter().map(|arg| value(arg, ir)).collect::<Result<Vec<_>, _>>()?;
                    session.begin_step(*id, &args);
                    self.observer.iter_mut().for_each(|observer| observer(&pass.name));
                    if self.verifies_each {
                        verify(cx, ir)
                            .map_err(|error| error.note(None, format!("before a step of `{}`", pass.name)))?;
                    }
                    driver(session, ir, &args).map_err(|error| match error.place {
                        Some(_) => error,
                        None => Diagnostic { place: Some(cx.program.place(pass.span).into()), ..error },
                    })?;
                    session.tell(Event::StepEnded(session.running_pass.get(), *id), Some(ir));
                }
            }
            match (&mut self.after_stage, step) {
                (Some(show), Step::Pass(inner)) if depth == 0 => show(&cx[*inner].name, ir)?,
                (Some(show), Step::Run(driver, _)) if depth == 0 => show(&cx[*driver].name, ir)?,
                _ => {}
            }
        }
        Ok(())
    }
}
