//! Runs passes and pipelines. Their steps are drivers: algorithms in Rust that `driver` declarations name.

use crate::eval::{Evaluator, Val};
use crate::ir::Ir;
use crate::{Context, Diagnostic, Session, did_you_mean, drivers, parts, verify};
use opforge_dsl::program::*;
use std::collections::BTreeMap;

const MAX_NESTING: usize = 64;

/// A driver. It gets one argument for each parameter of its declaration.
pub type DriverFn = fn(&Session, &mut Ir, &[Val]) -> Result<(), Diagnostic>;

type Observer<'a> = Box<dyn FnMut(&str) + 'a>;

/// A pass with its options.
pub struct PassCall {
    pass: PassId,
    options: Vec<(String, Literal)>,
}

impl PassCall {
    /// Reads `name`, `name{a=1 b}` or `name=a=1 b`. `-` and `_` are alike in names.
    pub fn parse(cx: &Context, text: &str) -> Result<Self, Diagnostic> {
        fn find<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a String>) -> Result<usize, Diagnostic> {
            let known: Vec<_> = known.map(|known| known.replace('_', "-")).collect();
            let unknown = || {
                Diagnostic::new(format!(
                    "unknown {what} `{name}`{}",
                    did_you_mean(name, known.iter().map(String::as_str))
                ))
            };
            known.iter().rposition(|known| *known == name.replace('_', "-")).ok_or_else(unknown)
        }
        let (name, settings) = text.split_once(['{', '=']).unwrap_or((text, ""));
        let pass = PassId(find("pass", name.trim(), cx.program.passes.iter().map(|pass| &pass.name))? as u32);
        let option = |setting: &str| {
            let (key, value) = setting.split_once('=').unwrap_or((setting, "true"));
            let (key, default) = &cx[pass].options
                [find(&format!("option of `{name}`:"), key, cx[pass].options.iter().map(|(key, _)| key))?];
            let val = match (default, value) {
                (Literal::Bool(_), "1" | "0") => Some(Literal::Bool(value == "1")),
                (Literal::Bool(_), _) => value.parse().ok().map(Literal::Bool),
                (Literal::Int(_), _) => value.parse().ok().map(Literal::Int),
                (Literal::Float(_), _) => value.parse().ok().map(Literal::Float),
                _ => Some(Literal::Str(value.into())),
            };
            val.map(|val| (key.clone(), val))
                .ok_or_else(|| Diagnostic::new(format!("`{value}` is no value for `{key}` of `{name}`")))
        };
        Ok(Self {
            pass,
            options: settings.trim_end_matches('}').split_whitespace().map(option).collect::<Result<_, _>>()?,
        })
    }
}

pub struct PassManager<'a> {
    session: &'a Session<'a>,
    drivers: BTreeMap<&'static str, DriverFn>,
    observer: Option<Observer<'a>>,
    threads: usize,
    verifies_each: bool,
}

impl<'a> PassManager<'a> {
    /// A manager that knows the engine's own drivers.
    pub fn new(session: &'a Session<'a>) -> Self {
        Self {
            session,
            drivers: drivers::ALL.iter().copied().collect(),
            observer: None,
            threads: 1,
            verifies_each: false,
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

    /// How many functions a `#[per_function]` pass may work on at once.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Whether to verify the module before each step.
    pub fn verifying_each(self, verifies_each: bool) -> Self {
        Self { verifies_each, ..self }
    }

    pub fn run(&mut self, calls: &[PassCall], ir: &mut Ir) -> Result<(), Diagnostic> {
        self.calls(calls, ir, 0)
    }

    /// Neighbouring `#[per_function]` passes all run on one function before they go to the next.
    fn calls(&mut self, calls: &[PassCall], ir: &mut Ir, depth: usize) -> Result<(), Diagnostic> {
        let (session, cx) = (self.session, self.session.cx);
        let can_divide = |call: &PassCall| cx[call.pass].per_function && !session.is_per_function.get();
        for run in calls.chunk_by(|a, b| can_divide(a) && can_divide(b)) {
            let Some(parts) = can_divide(&run[0]).then(|| parts::divide(ir)).flatten() else {
                run.iter().try_for_each(|call| self.pass(call, ir, depth))?;
                continue;
            };
            self.observer.iter_mut().for_each(|observer| observer(&cx[run[0].pass].name));
            let (drivers, verifies_each) = (&self.drivers, self.verifies_each);
            parts::run_on_parts(session, ir, parts, self.threads, |session, part| {
                let mut manager = PassManager { drivers: drivers.clone(), verifies_each, ..PassManager::new(session) };
                run.iter().try_for_each(|call| manager.pass(call, part, depth))
            })?;
        }
        Ok(())
    }

    fn pass(&mut self, call: &PassCall, ir: &mut Ir, depth: usize) -> Result<(), Diagnostic> {
        let (session, pass) = (self.session, &self.session.cx[call.pass]);
        let (outer, was_per_function) = (session.pass_options.borrow().len(), session.is_per_function.get());
        session.pass_options.borrow_mut().extend(pass.options.iter().chain(&call.options).cloned());
        session.is_per_function.set(was_per_function || pass.per_function);
        let outcome = self.steps(pass, &pass.steps, ir, depth);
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
                Step::Pass(inner) => self.calls(&[PassCall { pass: *inner, options: Vec::new() }], ir, depth + 1)?,
                Step::If(condition, yes, no) => {
                    let holds = matches!(value(condition, ir)?, Val::Bool(true));
                    self.steps(pass, if holds { yes } else { no }, ir, depth)?;
                }
                Step::Run(id, args) => {
                    let Some(driver) = self.drivers.get(&*cx[*id].name) else {
                        return fault(format!("this tool has no driver `{}`", cx[*id].name));
                    };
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
                }
            }
        }
        Ok(())
    }
}
