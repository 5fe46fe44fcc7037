//! Runs passes and pipelines. Their steps are drivers: algorithms in Rust that `driver` declarations name.

use crate::eval::{Evaluator, Val};
use crate::ir::Ir;
use crate::{Diagnostic, Session, did_you_mean, drivers};
use opforge_dsl::program::*;
use std::collections::BTreeMap;

const MAX_NESTING: usize = 64;

/// A driver. It gets one argument for each parameter of its declaration.
pub type DriverFn = fn(&Session, &mut Ir, &[Val]) -> Result<(), Diagnostic>;

type Observer<'a> = Box<dyn FnMut(&str, &Ir) -> Result<(), Diagnostic> + 'a>;

pub struct PassManager<'a> {
    session: &'a Session<'a>,
    drivers: BTreeMap<&'static str, DriverFn>,
    observer: Option<Observer<'a>>,
}

impl<'a> PassManager<'a> {
    /// A manager that knows the engine's own drivers.
    pub fn new(session: &'a Session<'a>) -> Self {
        Self { session, drivers: drivers::ALL.iter().copied().collect(), observer: None }
    }

    pub fn with_drivers(mut self, drivers: &[(&'static str, DriverFn)]) -> Self {
        self.drivers.extend(drivers.iter().copied());
        self
    }

    /// Calls `observer` before each step, with the name of its pass.
    pub fn observed(self, observer: impl FnMut(&str, &Ir) -> Result<(), Diagnostic> + 'a) -> Self {
        Self { observer: Some(Box::new(observer)), ..self }
    }

    /// Runs a pass or a pipeline. `-` and `_` are alike in its name.
    pub fn run(&mut self, name: &str, ir: &mut Ir) -> Result<(), Diagnostic> {
        let (passes, name) = (&self.session.cx.program.passes, name.replace('-', "_"));
        match passes.iter().find(|pass| pass.name == name) {
            Some(pass) => self.steps(pass, &pass.steps, ir, 0),
            None => Err(Diagnostic::new(format!(
                "unknown pass `{name}`{}",
                did_you_mean(&name, passes.iter().map(|pass| &*pass.name))
            ))),
        }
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
                Step::Pass(inner) => self.steps(&cx[*inner], &cx[*inner].steps, ir, depth + 1)?,
                Step::If(condition, yes, no) => {
                    let holds = matches!(value(condition, ir)?, Val::Bool(true));
                    self.steps(pass, if holds { yes } else { no }, ir, depth)?;
                }
                Step::Run(id, args) => {
                    let Some(driver) = self.drivers.get(&*cx[*id].name) else {
                        return fault(format!("this tool has no driver `{}`", cx[*id].name));
                    };
                    let args = args.iter().map(|arg| value(arg, ir)).collect::<Result<Vec<_>, _>>()?;
                    session.invariant.borrow_mut().clear();
                    session.symbols.borrow_mut().clear();
                    self.observer.as_mut().map_or(Ok(()), |observer| observer(&pass.name, ir))?;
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
