//! Runs a script: a value of the language that says what to change next, and how to go on from the outcome.
//!
//! A rule sees one state of the IR. A script may look again after each change, which is what the transform dialect
//! needs. `dialects/lang/scripts.ops` makes the steps.

use crate::language::Outcome;
use opforge_engine::build::Builder;
use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::ir::{BlockId, Ir, OpId, ValueId, View};
use opforge_engine::{Diagnostic, PassCall, PassManager, Session, with_stack};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::Cell;

const MAX_NESTING: usize = 200;
const MAX_STEPS: usize = 1_000_000;
const MAX_OPS: usize = 4_000_000;
/// A script may run a pass that runs scripts.
const MAX_SCRIPTS: usize = 4;

thread_local! {
    static RUNNING: Cell<usize> = const { Cell::new(0) };
}

pub fn run_script(session: &Session, ir: &mut Ir, args: &[Val]) -> Outcome {
    if RUNNING.get() == MAX_SCRIPTS {
        return Err(ir.error(session.cx, ir.module(), "a script runs itself through a pass"));
    }
    let (module, ops_allowed) = (ir.module(), ir.op_count() + MAX_OPS);
    let mut runner = Runner { session, ir, site: module, heirs: Default::default(), depth: 0, steps: 0, ops_allowed };
    RUNNING.set(RUNNING.get() + 1);
    let outcome = runner.call(args.first().unwrap_or(&Val::None), vec![Val::Op(module)]);
    RUNNING.set(RUNNING.get() - 1);
    outcome.map(drop).map_err(|failure| failure.error)
}

struct Failure {
    error: Diagnostic,
    /// A function has declined, so the script may go on without that step.
    is_refusal: bool,
}

impl From<Diagnostic> for Box<Failure> {
    fn from(error: Diagnostic) -> Self {
        Box::new(Failure { error, is_refusal: false })
    }
}

type Performed<T = Val> = Result<T, Box<Failure>>;

/// What a value in an interpreted region stands for.
#[derive(Clone)]
enum Binding {
    Holds(Val),
    ConsumedBy(OpId),
}

struct Runner<'a> {
    session: &'a Session<'a>,
    ir: &'a mut Ir,
    /// The op that errors are about.
    site: OpId,
    /// For an op that a pass has replaced by one of its kind, that one.
    heirs: FxHashMap<OpId, OpId>,
    depth: usize,
    steps: usize,
    ops_allowed: usize,
}

type Bindings = FxHashMap<ValueId, Binding>;

fn field<'v>(record: &'v Val, name: &str) -> &'v Val {
    let Val::Record(fields) = record else { return &Val::None };
    fields.iter().find(|(own, _)| &**own == name).map_or(&Val::None, |(_, val)| val)
}

impl Runner<'_> {
    fn fault<T>(&self, reason: impl std::fmt::Display) -> Performed<T> {
        Err(self.ir.error(self.session.cx, self.site, reason).into())
    }

    fn call(&mut self, function: &Val, args: Vec<Val>) -> Performed {
        self.call_in(function, args, &mut Bindings::default())
    }

    fn call_in(&mut self, function: &Val, args: Vec<Val>, bindings: &mut Bindings) -> Performed {
        let script = Evaluator::at(self.session, self.ir, self.site).call(function, args).map_err(|stop| {
            Box::new(Failure { error: stop.at(self.session.cx, self.ir, self.site), is_refusal: stop.is_declined() })
        })?;
        self.perform(&script, bindings)
    }

    /// The outcome of a script. A value that is no step is its own outcome.
    fn perform(&mut self, script: &Val, bindings: &mut Bindings) -> Performed {
        let Val::Str(action) = field(script, "action") else { return Ok(script.clone()) };
        if self.depth == MAX_NESTING || self.steps == MAX_STEPS || self.ir.op_count() > self.ops_allowed {
            return self.fault("the script does not end, or makes the program grow past the limit");
        }
        (self.depth, self.steps) = (self.depth + 1, self.steps + 1);
        let outcome = with_stack(|| self.step(action, |name| field(script, name), bindings));
        self.depth -= 1;
        outcome
    }

    fn step<'v>(&mut self, action: &str, given: impl Fn(&str) -> &'v Val, bindings: &mut Bindings) -> Performed {
        match (action, given("subject")) {
            ("then", first) => {
                let outcome = self.perform(first, bindings)?;
                self.call_in(given("next"), vec![outcome], bindings)
            }
            ("each", items) => {
                items.items().iter().map(|item| self.call_in(given("next"), vec![item.clone()], bindings)).collect()
            }
            ("attempt", first) => match self.call_in(first, vec![], bindings) {
                Err(failure) if failure.is_refusal => Ok(given("otherwise").clone()),
                outcome => outcome,
            },
            ("is_live", &Val::Op(op)) => Ok(Val::Bool(self.ir.is_live(op))),
            ("edit", &Val::Op(anchor)) => self.edit(self.live(anchor)?, given("build")),
            ("passes", &Val::Op(op)) => self.run_passes(self.live(op)?, given("passes").items()),
            ("interpret", &Val::Block(block)) => self.interpret(block, given("arguments"), given("next"), bindings),
            _ => self.fault(format!("a script has no step `{action}` with such a subject")),
        }
    }

    fn live(&self, op: OpId) -> Performed<OpId> {
        let latest = std::iter::successors(Some(op), |op| self.heirs.get(op).copied()).last().unwrap_or(op);
        if self.ir.is_live(latest) {
            return Ok(latest);
        }
        let (name, place) = (&self.session.cx[self.ir.kind(op)].name, self.ir.place(self.ir.op(op).location));
        let error = self.ir.error(self.session.cx, self.site, format!("a handle is stale: its '{name}' is gone"));
        Err(error.note(Some(place), "that op came from here").into())
    }

    /// Builds ops before `anchor`, and makes the changes that `build` asks for. Gives the new ops that stay.
    fn edit(&mut self, anchor: OpId, build: &Val) -> Performed {
        let cx = self.session.cx;
        if anchor == self.ir.module() {
            return self.fault("nothing can be built before the outermost module");
        }
        let (changes, added) = Builder::before(self.session, self.ir, anchor).run(build).map_err(|stop| {
            let error = stop.at(cx, self.ir, anchor);
            let script = Some(self.ir.place(self.ir.op(self.site).location));
            let is_interpreted = self.site != self.ir.module();
            let error = if is_interpreted { error.note(script, "while applying this") } else { error };
            Box::new(Failure { error, is_refusal: stop.is_declined() })
        })?;
        let mut released = Vec::new();
        for change in changes.items() {
            match change.items() {
                [Val::Op(op)] if self.ir.is_live(*op) && self.is_unused(*op) => released.extend(self.ir.erase(*op)),
                [Val::Value(old, _), Val::Value(new, _)] if self.ir.type_of(*old) == self.ir.type_of(*new) => {
                    self.ir.replace_value(*old, *new);
                }
                [Val::Op(op), Val::Int(at), Val::Value(new, _)]
                    if let Some(&old) = self.ir.op(*op).operands.get(*at as usize) =>
                {
                    self.ir.set_operand(*op, *at as usize, *new);
                    released.push(old);
                }
                _ => return self.fault("an edit asks for a change that cannot be made"),
            }
        }
        let producers: Vec<_> = released.into_iter().filter_map(|value| self.ir.producer(value)).collect();
        // What a replacement computes stays although nothing uses it, as the op that it replaces did.
        let is_kept = |op: OpId| changes.items().iter().any(|change| self.gives(op, change.items().last()));
        let kept: Vec<_> = added.iter().copied().filter(|&op| self.is_unused(op) && is_kept(op)).collect();
        for op in added.iter().rev().copied().chain(producers).filter(|op| !kept.contains(op)) {
            self.ir.erase_if_dead(cx, op);
        }
        Ok(added.into_iter().filter(|&op| self.ir.is_live(op)).map(Val::Op).collect())
    }

    fn is_unused(&self, op: OpId) -> bool {
        self.ir.op(op).results().all(|result| self.ir.use_count(result) == 0)
    }

    fn gives(&self, op: OpId, val: Option<&Val>) -> bool {
        matches!(val, Some(Val::Value(value, _)) if self.ir.producer(*value) == Some(op))
    }

    /// Gives `op`, or what the passes have made of it.
    fn run_passes(&mut self, op: OpId, passes: &[Val]) -> Performed {
        let (session, mut calls) = (self.session, Vec::new());
        for pass in passes {
            let Val::Str(text) = pass else { return self.fault("a pass is named by a string") };
            calls.push(PassCall::parse(session.cx, text).or_else(|error| self.fault(error.message))?);
        }
        let before = self.ir.walk();
        let known: FxHashSet<_> = before.iter().copied().collect();
        PassManager::new(session).with_drivers(crate::DRIVERS).run_on(&calls, self.ir, op)?;
        // A rewrite hands its location on. Where that leaves no doubt, the new op counts as the old one.
        let key = |op: OpId| (self.ir.kind(op), self.ir.op(op).location.line, self.ir.op(op).location.column);
        let mut alike = FxHashMap::<_, [Vec<OpId>; 2]>::default();
        for old in before.into_iter().filter(|&old| !self.ir.is_live(old)) {
            alike.entry(key(old)).or_default()[0].push(old);
        }
        for new in self.ir.walk().into_iter().filter(|new| !known.contains(new)) {
            alike.entry(key(new)).or_default()[1].push(new);
        }
        let pairs = alike.into_values().filter(|[old, new]| old.len() == new.len());
        self.heirs.extend(pairs.flat_map(|[old, new]| old.into_iter().zip(new)));
        Ok(self.live(op).map_or(Val::None, Val::Op))
    }

    /// Has `step(op, operands)` give `{results, consumed}` for each op of a block, and gives what the block yields.
    fn interpret(&mut self, block: BlockId, args: &Val, step: &Val, bindings: &mut Bindings) -> Performed {
        let (outer, own_args) = (self.site, self.ir.block(block).args.clone());
        self.bind(own_args, args, bindings)?;
        let ops: Vec<_> = self.ir.ops(block).collect();
        let outcome = ops.into_iter().try_fold(Val::from_iter([]), |yielded, op| {
            self.site = self.live(op)?;
            let operands = self.ir.op(op).operands.clone();
            let handles = operands.iter().map(|operand| self.handle(bindings.get(operand))).collect::<Performed>()?;
            if self.session.cx[self.ir.kind(op)].has(self.session.cx.traits.terminator) {
                return Ok(handles);
            }
            let outcome = self.call_in(step, vec![Val::Op(op), handles], bindings)?;
            for at in field(&outcome, "consumed").items() {
                let operand = if let Val::Int(at) = at { operands.get(*at as usize) } else { None };
                bindings.extend(operand.map(|&operand| (operand, Binding::ConsumedBy(op))));
            }
            self.bind(self.ir.op(op).results().collect(), field(&outcome, "results"), bindings).map(|()| yielded)
        });
        self.site = outer;
        outcome
    }

    fn bind(&self, values: Vec<ValueId>, given: &Val, bindings: &mut Bindings) -> Performed<()> {
        if values.len() != given.items().len() {
            return self.fault(format!("it needs {} handles, but gets {}", values.len(), given.items().len()));
        }
        bindings.extend(values.into_iter().zip(given.items().iter().cloned().map(Binding::Holds)));
        Ok(())
    }

    fn handle(&self, binding: Option<&Binding>) -> Performed {
        let current = |item: &Val| if let Val::Op(op) = item { self.live(*op).map(Val::Op) } else { Ok(item.clone()) };
        match binding {
            Some(Binding::Holds(handle)) => handle.items().iter().map(current).collect(),
            Some(&Binding::ConsumedBy(consumer)) => {
                let error = self.ir.error(self.session.cx, self.site, "a handle is stale: it has been consumed");
                Err(error.note(Some(self.ir.place(self.ir.op(consumer).location)), "by this op").into())
            }
            None => self.fault("an operand is no handle of the running script"),
        }
    }
}
