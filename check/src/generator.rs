//! Builds the ops of a pattern. For each op, a recipe of the language or else its signature proposes arguments, and
//! the pattern overrules them where it asks for a literal, a repeated value or another op.

use crate::clues::Node;
use crate::inputs::Input;
use crate::subject::Subject;
use crate::tape::Tape;
use opforge_engine::Context;
use opforge_engine::eval::{Evaluated, Evaluator, Frame, Stop, Val, fail};
use opforge_engine::ir::{Type, ValueId};
use opforge_engine::program::*;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};

/// How often an inner op is built anew, to get the type that its user wants.
const RETRIES: usize = 4;
/// How deeply ops may be nested that the pattern does not name.
const EXTRA_DEPTH: usize = 2;
/// One op in so many gets an argument that its recipe has not proposed.
const SLIP_ODDS: usize = 6;
static ANY: Pattern = Pattern::Any;

/// An op whose arguments are being chosen.
pub struct Site<'a> {
    pub kind: OpKind,
    /// `None` asks for the default.
    patterns: Vec<Option<&'a Pattern>>,
    pub taken: Vec<Option<Val>>,
    /// A value like the one that its user would like to get, or `none`.
    pub wanted: Val,
    /// The variables of its signature.
    pub frame: Frame,
}

/// For a proof, no recipes are used, and the tape lists every case.
#[derive(Clone, Copy)]
pub struct Listing<'a> {
    /// Those of the operands.
    pub types: &'a [Type],
    /// Whether each way in which operands can coincide is a case. Only a rule that can tell needs that.
    pub has_aliases: bool,
}

pub struct Generator<'a> {
    pub cx: &'a Context,
    pub subject: &'a Subject<'a>,
    arm: &'a Arm,
    pub listing: Option<Listing<'a>>,
    pub tape: RefCell<Tape>,
    pub inputs: RefCell<Vec<(ValueId, Input)>>,
    /// Those of the ops that have been built for the roots of the pattern.
    pub root_kinds: RefCell<Vec<OpKind>>,
    pub sites: RefCell<Vec<Site<'a>>>,
    bound: RefCell<FxHashMap<Slot, Val>>,
    pub notes: RefCell<FxHashMap<(Option<ValueId>, String), Val>>,
    extra_depth: Cell<usize>,
}

pub fn type_in(val: &Val) -> Option<Type> {
    if let Val::Value(_, ty) = val { Some(*ty) } else { None }
}

fn field<'v>(record: &'v Val, name: &str) -> Option<&'v Val> {
    let Val::Record(fields) = record else { return None };
    fields.iter().find(|(own, val)| &**own == name && !matches!(val, Val::None)).map(|(_, val)| val)
}

impl<'a> Generator<'a> {
    pub fn new(cx: &'a Context, subject: &'a Subject<'a>, arm: &'a Arm, tape: Tape) -> Self {
        let (inputs, root_kinds, sites, bound, notes, extra_depth) = Default::default();
        let (tape, listing) = (tape.into(), None);
        Self { cx, subject, arm, listing, tape, inputs, root_kinds, sites, bound, notes, extra_depth }
    }

    pub fn draw(&self, options: usize) -> usize {
        self.tape.borrow_mut().draw(options)
    }

    pub fn one_of<'i, T>(&self, items: &'i [T]) -> Evaluated<&'i T> {
        items.get(self.draw(items.len())).map_or_else(|| fail("there is nothing to choose from"), Ok)
    }

    pub fn site<T>(&self, read: impl FnOnce(&mut Site<'a>) -> T) -> Evaluated<T> {
        self.sites.borrow_mut().last_mut().map(read).map_or_else(|| fail("no op is being built"), Ok)
    }

    /// The results of all roots of the rule.
    pub fn roots(&self, ev: &mut Evaluator) -> Evaluated {
        let build = |ev: &mut Evaluator, pattern| {
            Ok::<_, Box<Stop>>(self.build(ev, pattern, Val::None, true)?.items().to_vec())
        };
        let mut results = build(ev, &self.arm.pattern)?;
        match self.arm.other_roots.as_deref() {
            Some(OtherRoots::Listed(patterns)) => {
                for pattern in patterns {
                    results.extend(build(ev, pattern)?);
                }
            }
            Some(OtherRoots::Alike { varying, .. }) => {
                for _ in 0..[1, 2, 0][self.draw(3)] {
                    self.bound.borrow_mut().retain(|slot, _| !varying.contains(slot));
                    results.extend(build(ev, &self.arm.pattern)?);
                }
            }
            None => {}
        }
        Ok(results.into_iter().collect())
    }

    pub fn any_op(&self, ev: &mut Evaluator, kind: OpKind, wanted: &Val) -> Evaluated {
        self.apart(|| self.build_op(ev, kind, vec![Some(&ANY); self.cx[kind].params.len()], wanted.clone()))
    }

    /// Whether the pattern wants an op there, or a value that is chosen already.
    pub fn is_fixed(&self, at: usize) -> Evaluated<bool> {
        let nodes = self.site(|site| site.patterns[at])?.map_or(Vec::new(), |pattern| Node::Pattern(pattern).all());
        Ok(nodes.into_iter().any(|node| match node {
            Node::Pattern(Pattern::Op(..) | Pattern::AnyOp(..)) => true,
            Node::Pattern(Pattern::Bind(slot) | Pattern::Same(slot)) => self.bound.borrow().contains_key(slot),
            _ => false,
        }))
    }

    /// Runs `work` for a pattern that is no part of the rule's own, and so has variables of its own.
    fn apart(&self, work: impl FnOnce() -> Evaluated) -> Evaluated {
        let outer = self.bound.take();
        self.extra_depth.update(|depth| depth + 1);
        let outcome = work();
        self.extra_depth.update(|depth| depth - 1);
        self.bound.replace(outer);
        outcome
    }

    /// The list of the results of a new op that fits `pattern`.
    fn build(&self, ev: &mut Evaluator, pattern: &'a Pattern, wanted: Val, is_root: bool) -> Evaluated {
        let (kind, patterns) = match pattern.unnamed() {
            Pattern::Op(kind, params) => (*kind, params.iter().map(Option::as_ref).collect()),
            Pattern::AnyOp(property, _, list) => {
                let kind = self.op_with(*property, list)?;
                let between = self.cx[kind].params.len() - list.before.len() - list.after.len();
                let patterns = list.before.iter().chain(std::iter::repeat_n(&ANY, between)).chain(&list.after);
                (kind, patterns.map(Some).collect())
            }
            Pattern::Trait(property) => {
                let kind =
                    self.op_with(*property, &ListPattern { rest: Some(Pattern::Any.into()), ..Default::default() })?;
                (kind, vec![Some(&ANY); self.cx[kind].params.len()])
            }
            _ => return fail("this pattern names no op"),
        };
        if is_root {
            self.root_kinds.borrow_mut().push(kind);
        }
        self.build_op(ev, kind, patterns, wanted)
    }

    /// Mostly one that the rule mentions.
    fn op_with(&self, property: TraitId, list: &ListPattern) -> Evaluated<OpKind> {
        let fixed = list.before.len() + list.after.len();
        let fits = |&kind: &OpKind| {
            let def = &self.cx[kind];
            def.has(property) && (def.params.len() == fixed || def.params.len() > fixed && list.rest.is_some())
        };
        let kind_of = |pattern: &&Pattern| if let Pattern::Op(kind, _) = pattern { Some(*kind) } else { None };
        let named: Vec<_> = self.subject.clues.ops.iter().filter_map(kind_of).filter(fits).collect();
        if !named.is_empty() && self.draw(2) == 0 {
            return self.one_of(&named).copied();
        }
        self.one_of(&(0..self.cx.program.ops.len() as u32).map(OpKind).filter(fits).collect::<Vec<_>>()).copied()
    }

    fn build_op(&self, ev: &mut Evaluator, kind: OpKind, patterns: Vec<Option<&'a Pattern>>, wanted: Val) -> Evaluated {
        let taken = vec![None; patterns.len()];
        self.sites.borrow_mut().push(Site { kind, patterns, taken, wanted, frame: Frame::new() });
        let outcome = self.fill_site(ev, kind);
        self.sites.borrow_mut().pop();
        outcome
    }

    fn fill_site(&self, ev: &mut Evaluator, kind: OpKind) -> Evaluated {
        let def = &self.cx[kind];
        let recipe = match self.listing {
            None => ev.hook("checking.recipe", vec![Val::from(&*def.name)])?,
            Some(_) => Val::None,
        };
        if let Some(values) = field(&recipe, "built") {
            return Ok(values.clone());
        }
        let mut proposals = field(&recipe, "arguments").unwrap_or(&recipe).items().to_vec();
        if !proposals.is_empty() && self.slips() {
            self.slip(ev, &mut proposals)?;
        }
        self.assume_wanted(ev)?;
        let mut order: Vec<_> = (0..def.params.len()).collect();
        order.sort_by_cached_key(|&at| !self.is_fixed(at).unwrap_or(false));
        let is_region = |at: &usize| matches!(def.params[*at].role, Role::Region(_));
        let take =
            |ev: &mut Evaluator, at: usize| self.take(ev, at, proposals.get(at).cloned().unwrap_or_default(), true);
        order.iter().filter(|at| !is_region(at)).try_for_each(|&at| take(ev, at).map(drop))?;
        let types = match field(&recipe, "results") {
            Some(types) => Some(types.items().iter().filter_map(type_named_by).collect()),
            None => self.result_types(ev, matches!(recipe, Val::None))?,
        };
        self.assume_results(types.as_deref())?;
        let args = (0..def.params.len()).map(|at| take(ev, at)).collect::<Evaluated<_>>()?;
        let built = ev.call_as(&Val::Global(Global::Op(kind)), args, types)?;
        let results: Val = built.items().iter().cloned().collect();
        ev.hook("checking.finished", vec![results, field(&recipe, "sizes").cloned().unwrap_or(Val::None)])
    }

    /// Whether to change a proposal, to reach the programs that the author of a recipe has not thought of.
    pub fn slips(&self) -> bool {
        self.draw(SLIP_ODDS) + 1 == SLIP_ODDS
    }

    pub fn slipped(&self, ev: &mut Evaluator, at: usize, proposal: &Val) -> Evaluated {
        ev.hook("checking.slipped", vec![proposal.clone(), Val::Int(at as i64)])
    }

    /// Changes one of the proposals that the recipe has not settled.
    fn slip(&self, ev: &mut Evaluator, proposals: &mut [Val]) -> Evaluated<()> {
        let open = self.site(|site| {
            let is_open = |&at: &usize| site.taken[at].is_none() && site.patterns[at].is_some();
            (0..proposals.len().min(site.taken.len())).filter(is_open).collect::<Vec<_>>()
        })?;
        if let Ok(&at) = self.one_of(&open) {
            proposals[at] = self.slipped(ev, at, &proposals[at])?;
        }
        Ok(())
    }

    /// The argument for a parameter. Where it `must_fit`, the other arguments count on the type of the proposal.
    pub fn take(&self, ev: &mut Evaluator, at: usize, proposal: Val, must_fit: bool) -> Evaluated {
        let (kind, pattern, taken) = self.site(|site| (site.kind, site.patterns[at], site.taken[at].clone()))?;
        if let Some(taken) = taken {
            return Ok(taken);
        }
        let param = &self.cx[kind].params[at];
        let is_open = matches!(proposal, Val::Unset) || field(&proposal, "from_signature").is_some();
        let val = match pattern.map(|pattern| (pattern, self.decided_by(pattern, param))) {
            None if param.default.is_some() => Val::Unset,
            Some((_, Some(val))) => val,
            _ => {
                let proposal = if is_open { self.proposal(ev, at)? } else { proposal };
                self.resolve(ev, pattern.unwrap_or(&ANY), proposal, must_fit)?
            }
        };
        self.assume_argument(ev, at, &val)?;
        // A recipe goes on with what the op will see.
        match (&val, &param.default) {
            (Val::Unset, Some(default)) if !must_fit => ev.eval(default, &mut Frame::new()),
            _ => Ok(val),
        }
    }

    /// The argument, if it needs no proposal.
    fn decided_by(&self, pattern: &Pattern, param: &ParamDef) -> Option<Val> {
        match (pattern, &param.role) {
            (Pattern::Bind(slot) | Pattern::Same(slot), _) => self.bound.borrow().get(slot).cloned(),
            (Pattern::Literal(literal), Role::Attribute(_)) => Some(literal.into()),
            _ => None,
        }
    }

    fn resolve(&self, ev: &mut Evaluator, pattern: &'a Pattern, proposal: Val, must_fit: bool) -> Evaluated {
        let binding = |slot: &Slot, make: &mut dyn FnMut() -> Evaluated| {
            let known = self.bound.borrow().get(slot).cloned();
            known.map_or_else(|| make().inspect(|val| _ = self.bound.borrow_mut().insert(*slot, val.clone())), Ok)
        };
        match pattern {
            Pattern::Bind(slot) | Pattern::Same(slot) => {
                binding(slot, &mut || self.varied(ev, proposal.clone(), must_fit))
            }
            Pattern::Both(both) if let Pattern::Bind(slot) | Pattern::Same(slot) = &both[0] => {
                binding(slot, &mut || self.resolve(ev, &both[1], proposal.clone(), must_fit))
            }
            Pattern::Both(both) => self.resolve(ev, &both[1], proposal, must_fit),
            Pattern::Either(either) => self.resolve(ev, &either[self.draw(2)], proposal, must_fit),
            Pattern::Known(slot) => binding(slot, &mut || match (&proposal, self.listing) {
                (Val::Unset, _) => Ok(Val::Unset),
                (Val::Value(..), Some(_)) => self.listed_constant(ev, &proposal),
                _ => ev.hook("checking.as_constant", vec![proposal.clone()]),
            }),
            Pattern::Literal(literal) if !matches!(literal, Literal::Type(_)) => match proposal {
                Val::Value(..) => ev.hook("checking.as_literal", vec![proposal, literal.into()]),
                _ => Ok(literal.into()),
            },
            Pattern::List(list) => self.resolve_list(ev, list, proposal.items(), must_fit),
            Pattern::Op(..) | Pattern::AnyOp(..) => self.inner_op(ev, pattern, &proposal, must_fit),
            _ if !matches!(proposal, Val::Value(..)) || ev.matches(pattern, &proposal, &mut Frame::new())? => {
                self.varied(ev, proposal, must_fit)
            }
            _ => self.operand_for(ev, pattern),
        }
    }

    fn resolve_list(&self, ev: &mut Evaluator, list: &'a ListPattern, proposals: &[Val], must_fit: bool) -> Evaluated {
        let fixed = list.before.len() + list.after.len();
        let count = if list.rest.is_some() { proposals.len().max(fixed) } else { fixed };
        let proposal = |at: usize| proposals.get(at).or(proposals.last()).cloned().unwrap_or(Val::Int(0));
        let (mut items, end) = (Vec::new(), count - list.after.len());
        for (at, pattern) in list.before.iter().enumerate() {
            items.push(self.resolve(ev, pattern, proposal(at), must_fit)?);
        }
        if let Some(rest) = &list.rest {
            let rest = self.resolve(ev, rest, (items.len()..end).map(proposal).collect(), must_fit)?;
            items.extend_from_slice(rest.items());
        }
        for (at, pattern) in list.after.iter().enumerate() {
            items.push(self.resolve(ev, pattern, proposal(end + at), must_fit)?);
        }
        ev.hook("checking.completed", vec![items.into_iter().collect()])
    }

    /// The first result of a new op. The last try counts even if its type is not that of `like`.
    fn inner_op(&self, ev: &mut Evaluator, pattern: &'a Pattern, like: &Val, must_fit: bool) -> Evaluated {
        let (outer, wanted) = (self.bound.borrow().clone(), if matches!(like, Val::Unset) { &Val::None } else { like });
        let is_like = |val: &Val| match (type_in(val), type_in(like)) {
            (Some(found), Some(wanted)) => found == wanted || !must_fit && found.name() == wanted.name(),
            _ => true,
        };
        let mut tries = if self.listing.is_some() || self.extra_depth.get() > 0 { 1 } else { RETRIES };
        loop {
            let first = |results: Val| results.items().first().cloned().map_or_else(|| fail("it has no result"), Ok);
            let outcome = self.build(ev, pattern, wanted.clone(), false).and_then(first);
            tries -= 1;
            if tries == 0 || outcome.as_ref().is_ok_and(is_like) {
                return outcome;
            }
            self.bound.replace(outer.clone());
        }
    }

    /// What stands where the pattern takes anything: the proposal, a constant, an earlier value, or an op that the
    /// rule looks for.
    fn varied(&self, ev: &mut Evaluator, proposal: Val, must_fit: bool) -> Evaluated {
        let Val::Value(_, ty) = proposal else {
            let Val::List(items) = proposal else { return Ok(proposal) };
            return items.iter().map(|item| self.varied(ev, item.clone(), must_fit)).collect();
        };
        if let Some(listing) = self.listing {
            return if listing.has_aliases { self.listed_alias(ev, proposal) } else { Ok(proposal) };
        }
        let ops = &self.subject.clues.ops;
        if !ops.is_empty() && self.extra_depth.get() < EXTRA_DEPTH && self.draw(3) == 2 {
            let pattern = ops[self.draw(ops.len()).min(self.draw(ops.len()))];
            if let Ok(built @ Val::Value(_, found)) = self.apart(|| self.inner_op(ev, pattern, &proposal, must_fit))
                && (found == ty || !must_fit && found.name().is_some() && found.name() == ty.name())
            {
                return Ok(built);
            }
        }
        ev.hook("checking.varied", vec![proposal])
    }
}

pub fn type_named_by(val: &Val) -> Option<Type> {
    if let Val::Type(ty) = val { Some(*ty) } else { type_in(val) }
}
