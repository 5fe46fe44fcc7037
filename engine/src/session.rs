//! The settings of one compilation, and what the engine remembers during it.

use crate::Context;
use crate::dataflow::Facts;
use crate::eval::{StaticTypes, Val};
use crate::ir::{Attr, Heads, Recorder, Template, Type, ValueId};
use crate::memo::Memo;
use crate::observe::{Event, Observer};
use crate::parts::Part;
use crate::symbols::Symbols;
use opforge_dsl::program::*;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// The settings of one compilation.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub target: Option<TargetId>,
    /// Leaves out every rule that may change rounding.
    pub strict_fp: bool,
    /// What `option("name")` gives to rules.
    pub values: BTreeMap<String, Attr>,
    /// Gets what each saturation has done.
    pub journal: Option<crate::drivers::Journal>,
    pub observer: Option<Arc<dyn Observer>>,
    /// Gets each rule that gives a plan or a fact, at least the first time that it does.
    pub on_fired: Option<fn(&Program, RuleId)>,
}

/// A type, as the conversion with this set sees it in the step of this number.
type StepSetType = (u64, RuleSetId, Type);

/// A context with options, and what the evaluator remembers between rules. Each thread has its own.
pub struct Session<'c> {
    pub cx: &'c Context,
    pub options: Options,
    /// A rule that no driver applies. Plans are remembered, so it must be set before the first step.
    pub left_out: Option<RuleId>,
    /// By all its evaluators: a measure of time that is the same on every machine.
    pub steps_taken: Cell<usize>,
    /// The options of the passes that are running, the innermost last.
    pub(crate) pass_options: RefCell<Vec<(String, Literal)>>,
    /// The running pass may not look into other functions.
    pub(crate) is_per_function: Cell<bool>,
    pub(crate) part: RefCell<Option<Part>>,
    /// The pass whose own step is running.
    pub(crate) running_pass: Cell<PassId>,
    /// The events that the observer is not yet told of.
    pub(crate) withheld: RefCell<Option<Vec<Event>>>,

    /// The number of the running step. Steps with the same driver, arguments and options share one.
    pub(crate) step: Cell<u64>,
    steps: RefCell<FxHashMap<String, u64>>,
    pub(crate) recorder: Recorder,
    pub(crate) heads: RefCell<Heads>,
    pub(crate) rewrites: Memo<Option<(Box<Template>, Option<RuleId>)>>,
    pub(crate) converted: RefCell<FxHashMap<StepSetType, Rc<[Type]>>>,
    pub(crate) satisfied: RefCell<FxHashMap<(ConstraintId, Type), bool>>,
    pub(crate) static_types: RefCell<StaticTypes>,

    // These hold for one IR, so each step starts by clearing them.
    pub(crate) symbols: RefCell<Symbols>,
    pub(crate) invariant: RefCell<FxHashMap<ValueId, bool>>,
    pub(crate) facts: RefCell<Facts>,
}

/// What a session on another thread starts from.
#[derive(Clone)]
pub(crate) struct Settings(Options, Vec<(String, Literal)>);

impl<'c> Session<'c> {
    pub fn new(cx: &'c Context, options: Options) -> Self {
        Self::with_settings(cx, Settings(options, Vec::new()))
    }

    pub(crate) fn with_settings(cx: &'c Context, Settings(options, pass_options): Settings) -> Self {
        Self {
            cx,
            options,
            left_out: None,
            steps_taken: Cell::default(),
            pass_options: pass_options.into(),
            is_per_function: Cell::default(),
            part: RefCell::default(),
            running_pass: Cell::new(PassId(0)),
            withheld: RefCell::default(),
            step: Cell::default(),
            steps: RefCell::default(),
            recorder: Recorder::default(),
            heads: RefCell::default(),
            rewrites: Memo::default(),
            converted: RefCell::default(),
            satisfied: RefCell::default(),
            static_types: RefCell::default(),
            symbols: RefCell::default(),
            invariant: RefCell::default(),
            facts: RefCell::default(),
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        Settings(self.options.clone(), self.pass_options.borrow().clone())
    }

    pub(crate) fn begin_step(&self, driver: DriverId, args: &[Val]) {
        self.begin_own_step(&format!("{:?}", (driver, args, self.pass_options.borrow())));
    }

    /// Starts work on an IR outside a pipeline. Steps with one `name` share the plans that they find.
    pub fn begin_own_step(&self, name: &str) {
        let mut steps = self.steps.borrow_mut();
        let (key, next) = (name.to_owned(), steps.len() as u64 + 1);
        self.step.set(*steps.entry(key).or_insert(next));
        self.forget_module();
    }

    pub(crate) fn forget_module(&self) {
        (_, _, _) = (self.symbols.take(), self.invariant.take(), self.facts.take());
    }

    /// A function of the current target, or of one that it inherits from.
    pub fn member(&self, name: &str) -> Option<FunctionId> {
        let lineage = std::iter::successors(self.options.target, |&target| self.cx[target].parent);
        lineage.flat_map(|target| &self.cx[target].members).find(|(member, _)| member == name).map(|&(_, id)| id)
    }

    pub(crate) fn option(&self, name: &str) -> Val {
        let of_pass = self.pass_options.borrow().iter().rfind(|(own, _)| own == name).map(|(_, value)| value.into());
        of_pass.unwrap_or_else(|| self.options.values.get(name).map_or(Val::None, Val::from))
    }

    pub(crate) fn count_firing(&self, rule: RuleId) {
        if let Some(on_fired) = self.options.on_fired {
            on_fired(&self.cx.program, rule);
        }
    }

    pub(crate) fn allows(&self, rule: RuleId) -> bool {
        !(self.options.strict_fp && self.cx[rule].approximate) && self.left_out != Some(rule)
    }
}
