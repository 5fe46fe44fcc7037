//! The one evaluator. It runs guards, right-hand sides, signatures and meanings, for built-in and loaded files alike.
//!
//! It reads the IR and builds into a draft, so all that it can produce is a [`Plan`](crate::ir::Plan).

mod affine;
mod builtins;
mod call;
mod construct;
mod equivalents;
mod expr;
mod fold;
mod host;
mod index;
mod operators;
mod pattern;
mod reflect;
mod region;
mod rule;
mod shortfall;
mod siblings;
mod signature;
mod spellings;
mod stand_ins;
mod val;

pub(crate) use equivalents::{Choices, Equivalents};
pub use host::Host;
pub use spellings::Spellings;
pub(crate) use stand_ins::StaticTypes;
pub use val::Val;

use crate::ir::{BlockId, Draft, Ir, Location, OpId, Type, ValueId, View};
use crate::{Context, Session, text};
use opforge_dsl::program::{Global, OpKind};
use opforge_dsl::{Diagnostic, Span};

const MAX_CALL_DEPTH: usize = 400;
const MAX_VALUE_NESTING: usize = 500;
const MAX_STEPS: u64 = 20_000_000;

/// Why an evaluation gave no value.
#[derive(Debug)]
pub struct Stop {
    /// The rule does not apply here, which is no error.
    pub(crate) declined: bool,
    pub(crate) message: String,
    /// The program is at fault and not the rule, so the rule's source is of no interest.
    pub(crate) blames_input: bool,
    /// The expression that stopped, then the calls around it.
    pub(crate) trail: Vec<Span>,
}

pub type Evaluated<T = Val> = Result<T, Box<Stop>>;
pub type Frame = Vec<Val>;

pub fn fail<T>(message: impl Into<String>) -> Evaluated<T> {
    Err(Box::new(Stop { declined: false, message: message.into(), blames_input: false, trail: Vec::new() }))
}

pub(crate) fn refuse<T>(message: impl Into<String>) -> Evaluated<T> {
    Err(Box::new(Stop { declined: false, message: message.into(), blames_input: true, trail: Vec::new() }))
}

pub(crate) fn decline<T>(message: impl Into<String>, span: Option<Span>) -> Evaluated<T> {
    Err(Box::new(Stop { declined: true, message: message.into(), blames_input: false, trail: Vec::from_iter(span) }))
}

impl Stop {
    /// With `span` as its place, unless it has one.
    fn placed(mut self: Box<Self>, span: Span) -> Box<Self> {
        if self.trail.is_empty() {
            self.trail.push(span);
        }
        self
    }

    /// The error for a stop while working on `op`.
    pub fn at(&self, cx: &Context, ir: &Ir, op: OpId) -> Diagnostic {
        self.with_trail(cx, ir.error(cx, op, &self.message))
    }

    pub fn to_diagnostic(&self, cx: &Context) -> Diagnostic {
        self.with_trail(cx, Diagnostic::new(&self.message))
    }

    pub(crate) fn with_trail(&self, cx: &Context, error: Diagnostic) -> Diagnostic {
        // The outermost calls are in the rule itself, and so the likeliest to be the reader's own.
        let outermost = self.trail.len().saturating_sub(3).max(1);
        let shown = self.trail.iter().enumerate().filter(|&(at, _)| !self.blames_input && (at == 0 || at >= outermost));
        // Whoever is at fault, the line of a loaded file that led here is of interest.
        let loaded = self.trail.iter().enumerate().find(|(_, span)| cx.is_loaded(**span));
        let mut shown: Vec<_> = shown.chain(loaded).collect();
        shown.sort_by_key(|&(at, _)| at);
        shown.dedup();
        shown.into_iter().fold(error, |error, (at, &span)| {
            error.note(Some(cx.program.place(span)), if at == 0 { "while evaluating this" } else { "called from here" })
        })
    }
}

/// Maps a type to what a conversion makes of it, if that is one other type.
pub(crate) type Converter<'a> = &'a dyn Fn(Type) -> Evaluated<Option<Type>>;

/// How an emitter spells some values inside strings.
pub type Speller<'a> = &'a dyn Fn(&Val) -> Option<String>;

pub struct Evaluator<'a> {
    cx: &'a Context,
    session: &'a Session<'a>,
    draft: Draft<'a>,
    /// Where new ops go. Made on first use, since most evaluations build nothing.
    entry: Option<BlockId>,
    current: Option<BlockId>,
    location: Location,
    /// The op being worked on, from which symbols are looked up.
    site: Option<OpId>,
    traces: Vec<index::Trace>,
    traces_started: u32,
    /// What the ops of the draft have been found to compute.
    folded: rustc_hash::FxHashMap<OpId, Option<Vec<Val>>>,
    /// The op being replaced, whose regions a new op may take over.
    moves_from: Option<OpId>,
    /// Those of the running rule, if it has several.
    roots: Vec<OpId>,
    depth: usize,
    steps: u64,
    pub(crate) converter: Option<Converter<'a>>,
    pub(crate) equivalents: Option<(&'a dyn Equivalents, &'a Choices)>,
    speller: Option<Speller<'a>>,
    host: Option<Host<'a>>,
}

impl<'a> Evaluator<'a> {
    pub fn new(session: &'a Session<'a>, ir: &'a Ir) -> Self {
        Self {
            cx: session.cx,
            session,
            draft: Draft::new(ir, &session.recorder),
            entry: None,
            current: None,
            location: Location::default(),
            site: None,
            traces: Vec::new(),
            traces_started: 0,
            folded: Default::default(),
            moves_from: None,
            roots: Vec::new(),
            depth: 0,
            steps: 0,
            converter: None,
            equivalents: None,
            speller: None,
            host: None,
        }
    }

    /// An evaluator whose new ops get the location of `op`.
    pub fn at(session: &'a Session<'a>, ir: &'a Ir, op: OpId) -> Self {
        Self { location: ir.op(op).location, site: Some(op), ..Self::new(session, ir) }
    }

    pub fn spelling(self, speller: Speller<'a>) -> Self {
        Self { speller: Some(speller), ..self }
    }

    pub(crate) fn session(&self) -> &'a Session<'a> {
        self.session
    }

    /// The IR, for a question whose answer may depend on any part of it.
    pub(crate) fn surveyed_ir(&self) -> &'a Ir {
        self.draft.whole_ir()
    }

    fn current_block(&mut self) -> BlockId {
        *self.current.get_or_insert_with(|| *self.entry.insert(self.draft.new.new_block(&[])))
    }

    /// Runs `work` with new ops going to `block`.
    fn inside<T>(&mut self, block: BlockId, work: impl FnOnce(&mut Self) -> Evaluated<T>) -> Evaluated<T> {
        let outer = self.current_block();
        self.current = Some(block);
        let result = work(self);
        self.current = Some(outer);
        result
    }

    fn spend(&mut self, steps: usize) -> Evaluated<()> {
        self.steps = self.steps.saturating_add(steps as u64);
        self.session.steps_taken.update(|taken| taken.wrapping_add(steps.min(MAX_STEPS as usize)));
        if self.steps > MAX_STEPS {
            fail(format!("this rule is still running after {MAX_STEPS} steps"))
        } else {
            Ok(())
        }
    }

    /// Refuses a value that is nested so deeply, or shares so much, that comparing or dropping it would be a danger.
    fn bounded(&mut self, val: Val) -> Evaluated {
        self.nesting(&val).map(|_| val)
    }

    #[inline]
    fn nesting(&mut self, val: &Val) -> Evaluated<usize> {
        match val {
            Val::List(items) => self.around(items.iter()),
            Val::Record(fields) => self.around(fields.iter().map(|(_, val)| val)),
            Val::Closure(closure) => Ok(closure.nesting),
            _ => Ok(0),
        }
    }

    /// The nesting of a value that holds these.
    fn around<'v>(&mut self, mut vals: impl ExactSizeIterator<Item = &'v Val>) -> Evaluated<usize> {
        self.spend(1 + vals.len() / 8)?;
        match vals.try_fold(0, |deepest, val| self.nesting(val).map(|nesting| nesting.max(deepest)))? {
            inner if inner < MAX_VALUE_NESTING => Ok(inner + 1),
            _ => fail(format!("values are nested {MAX_VALUE_NESTING} deep")),
        }
    }

    fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Evaluated<T>) -> Evaluated<T> {
        self.spend(1)?;
        if self.depth == MAX_CALL_DEPTH {
            return fail(format!(
                "calls are nested {MAX_CALL_DEPTH} deep; does a function or a meaning call itself without end?"
            ));
        }
        self.depth += 1;
        let result = crate::with_stack(|| work(self));
        self.depth -= 1;
        result
    }

    pub(crate) fn kind_of(&self, op: OpId) -> OpKind {
        self.draft.kind(op)
    }

    pub fn val(&self, value: ValueId) -> Val {
        Val::Value(value, self.draft.type_of(value))
    }

    /// `val` as it is written into a string.
    pub fn show(&self, val: &Val) -> String {
        let join = |items: &[Val]| items.iter().map(|item| self.show(item)).collect::<Vec<_>>().join(", ");
        match val {
            _ if let Some(text) = self.speller.and_then(|speller| speller(val)) => text,
            Val::Unset | Val::None => "none".to_owned(),
            Val::Bool(value) => value.to_string(),
            Val::Int(value) => value.to_string(),
            Val::Float(value) => format!("{value:?}"),
            Val::Str(text) => text.to_string(),
            Val::List(items) => format!("[{}]", join(items)),
            Val::Record(_) => "a record".to_owned(),
            Val::Type(ty) => text::type_text(self.cx, *ty),
            Val::Attr(attr) => text::attr_text(self.cx, attr),
            Val::Map(map) => map.to_string(),
            Val::Index(expr, _) => expr.to_string(),
            Val::Value(..) => "?".to_owned(),
            Val::Op(op) => self.cx[self.draft.kind(*op)].name.clone(),
            Val::Block(_) => "a block".to_owned(),
            Val::Global(_) | Val::Closure(_) | Val::Body(_) => "a function".to_owned(),
        }
    }

    /// `val` as it is named in an error.
    fn describe(&self, val: &Val) -> String {
        match val {
            Val::Value(_, ty) => format!("a run-time value of type {}", text::type_text(self.cx, *ty)),
            Val::Str(text) => format!("{text:?}"),
            Val::Type(ty) => format!("the type {}", text::type_text(self.cx, *ty)),
            _ => self.show(val),
        }
    }

    fn wrong<T>(&self, wanted: &str, found: &Val) -> Evaluated<T> {
        fail(format!("expected {wanted}, but found {}", self.describe(found)))
    }

    fn int(&self, val: &Val) -> Evaluated<i64> {
        if let Val::Int(value) = val { Ok(*value) } else { self.wrong("an integer that is known while compiling", val) }
    }

    fn count(&self, val: &Val) -> Evaluated<usize> {
        usize::try_from(self.int(val)?).or_else(|_| self.wrong("a number that is not negative", val))
    }

    fn truth(&self, val: &Val) -> Evaluated<bool> {
        let mend = match val {
            Val::Bool(value) => return Ok(*value),
            Val::Value(..) => "; `select(c, a, b)` chooses at run time".to_owned(),
            Val::Global(Global::Function(id)) => format!("; call it, as in `{}()`", self.cx[*id].name),
            Val::Global(Global::Method(id)) => format!("; call it, as in `{}(root)`", self.cx[*id].name),
            _ => String::new(),
        };
        fail(format!("expected a truth value that is known while compiling, but found {}{mend}", self.describe(val)))
    }

    fn list<'v>(&self, val: &'v Val) -> Evaluated<&'v [Val]> {
        if let Val::List(items) = val { Ok(items) } else { self.wrong("a list", val) }
    }

    fn str<'v>(&self, val: &'v Val) -> Evaluated<&'v str> {
        if let Val::Str(text) = val { Ok(text) } else { self.wrong("a string", val) }
    }

    pub(crate) fn ty(&self, val: &Val) -> Evaluated<Type> {
        if let Val::Type(ty) = val { Ok(*ty) } else { self.wrong("a type", val) }
    }

    /// One type, or a list of them.
    pub(crate) fn types(&self, val: &Val) -> Evaluated<Vec<Type>> {
        val.items().iter().map(|item| self.ty(item)).collect()
    }
}
