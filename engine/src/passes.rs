//! Runs passes and pipelines. Their steps are drivers: algorithms in Rust that `driver` declarations name.

use crate::eval::{Evaluator, Val};
use crate::ir::Ir;
use crate::{Context, Diagnostic, Session, did_you_mean, drivers};
use opforge_dsl::program::*;
use std::collections::BTreeMap;

const MAX_NESTING: usize = 64;

/// A driver. It gets one argument for each parameter of its declaration.
pub type DriverFn = fn(&Session, &mut Ir, &[Val]) -> Result<(), Diagnostic>;

type Observer<'a> = Box<dyn FnMut(&str, &Ir) -> Result<(), Diagnostic> + 'a>;

/// A pass with its options.
pub struct PassCall {
    pass: PassId,
    options: Vec<(String, Val)>,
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
                (Literal::Bool(_), "1" | "0") => Some(Val::Bool(value == "1")),
                (Literal::Bool(_), _) => value.parse().ok().map(Val::Bool),
                (Literal::Int(_), _) => value.parse().ok().map(Val::Int),
                (Literal::Float(_), _) => value.parse().ok().map(Val::Float),
                _ => Some(value.into()),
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

    pub fn run(&mut self, call: &PassCall, ir: &mut Ir) -> Result<(), Diagnostic> {
        self.pass(&self.session.cx[call.pass], &call.options, ir, 0)
    }

    fn pass(&mut self, pass: &Pass, given: &[(String, Val)], ir: &mut Ir, depth: usize) -> Result<(), Diagnostic> {
        let (options, outer) = (&self.session.pass_options, self.session.pass_options.borrow().len());
        options.borrow_mut().extend(
            pass.options.iter().map(|(name, default)| (name.clone(), default.into())).chain(given.iter().cloned()),
        );
        let was_per_function = self.session.is_per_function.get();
        self.session.is_per_function.set(was_per_function || pass.per_function);
        let outcome = self.steps(pass, &pass.steps, ir, depth);
        self.session.is_per_function.set(was_per_function);
        options.borrow_mut().truncate(outer);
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
                Step::Pass(inner) => self.pass(&cx[*inner], &[], ir, depth + 1)?,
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
                    session.symbols.take();
                    session.facts.take();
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
