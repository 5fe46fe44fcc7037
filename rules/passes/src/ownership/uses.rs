//! What each op does with its tensors, as its declaration says.

use super::*;
use opforge_engine::program::{Access, Global, Meaning, OpKind, TraitId};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    /// Needs at most the sizes.
    Measures,
    Reads,
    /// Writes, and needs the old elements.
    Updates,
    Overwrites,
    Views,
}

impl Use {
    pub fn writes(self) -> bool {
        matches!(self, Use::Updates | Use::Overwrites)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Each result is what it writes or views, or else is new.
    Declared,
    /// Its result is not to be written.
    Borrows,
    /// Its result is one of its operands.
    Chooses,
    /// Its last operands are the last arguments of its region, and then its results.
    Shares,
    /// It hands the storage of its operand to code that is not analysed.
    Exposes,
    /// Its tensors go where control goes.
    Passes,
    Calls(OpId),
    /// It keeps its tensors.
    Unknown,
}

#[derive(Clone)]
pub struct Role {
    pub kind: Kind,
    /// Of each operand that is a tensor.
    pub uses: Rc<[(usize, Use)]>,
}

/// The traits that the walk asks about, and the ops that the conversion knows.
pub struct Catalog {
    with_rule: FxHashSet<OpKind>,
    retyped: Vec<String>,
    /// The conversion that follows was not named, so it may know more ops.
    is_open: bool,
    pub blank: TraitId,
    pub keeps_order: TraitId,
    pub laid_out: TraitId,
    pub overwriting: TraitId,
    pub slicing: TraitId,
}

impl Catalog {
    pub fn new(language: &Language, conversion: Option<&Val>) -> Self {
        let cx = language.cx;
        let set = match conversion {
            Some(Val::Global(Global::Rules(set))) => Some(&cx[*set]),
            _ => cx.program.rule_sets.iter().find(|set| set.name == "bufferize"),
        };
        let is_open = !matches!(conversion, Some(Val::Global(_)));
        let conversion = set.and_then(|set| set.conversion.as_ref());
        let sets = set.into_iter().chain(conversion.iter().flat_map(|own| &own.applies).map(|&other| &cx[other]));
        Self {
            with_rule: sets.flat_map(|set| &set.rules).flat_map(|&rule| cx.program.roots(rule)).collect(),
            retyped: conversion.map_or(Vec::new(), |own| own.retype.clone()),
            is_open,
            blank: language.trait_named("Blank"),
            keeps_order: language.trait_named("KeepsOrder"),
            laid_out: language.trait_named("LaidOut"),
            overwriting: language.trait_named("Overwriting"),
            slicing: language.trait_named("Slicing"),
        }
    }

    fn converts(&self, language: &Language, kind: OpKind) -> bool {
        let rest_of = |prefix: &String| language.cx[kind].name.strip_prefix(prefix.as_str());
        self.with_rule.contains(&kind)
            || self.retyped.iter().filter_map(rest_of).any(|rest| rest.is_empty() || rest.starts_with('.'))
    }
}

fn touches_tensors(language: &Language, ir: &Ir, op: OpId) -> bool {
    let mut values = ir.op(op).operands.iter().copied().chain(ir.op(op).results());
    values.any(|value| language.is_tensor(ir.type_of(value)))
}

impl Program<'_> {
    /// Replaces each op on tensors that has no buffer form by what it means. Unless `body` has no tensors, gives the
    /// functions that it passes them to or gets them from.
    pub fn expand(&self, ir: &mut Ir, body: OpId) -> Outcome<Option<Vec<OpId>>> {
        const MOST_GENERATIONS: u32 = 100;
        let (language, mut callees) = (self.language, Vec::new());
        let inside = |ir: &Ir, op| ir.inner_blocks(op).flat_map(|block| ir.ops(block)).collect::<Vec<_>>();
        let mut has_tensors = ir.signature(body).concat().into_iter().any(|ty| language.is_tensor(ty));
        let mut stack: Vec<_> = inside(ir, body).into_iter().rev().map(|op| (op, 0)).collect();
        while let Some((op, generation)) = stack.pop() {
            if touches_tensors(language, ir, op) {
                has_tensors = true;
                if let Some(callee) = self.callee(ir, op)? {
                    callees.push(callee);
                } else if let Some(added) = self.expansion(ir, op)? {
                    if generation == MOST_GENERATIONS {
                        let reason = "failed to legalize: its meaning never comes to ops with a buffer form";
                        return Err(ir.error(language.cx, op, reason));
                    }
                    stack.extend(added.into_iter().rev().map(|op| (op, generation + 1)));
                    continue;
                }
            }
            if !ir.op(op).regions.is_empty() && !language.has(ir, op, language.cx.traits.isolated) {
                stack.extend(inside(ir, op).into_iter().rev().map(|op| (op, generation)));
            }
        }
        Ok(has_tensors.then_some(callees))
    }

    fn callee(&self, ir: &Ir, op: OpId) -> Outcome<Option<OpId>> {
        let is_call = self.language.has(ir, op, self.language.cx.traits.call);
        if is_call { self.language.session.called(ir, op) } else { Ok(None) }
    }

    /// The ops that have replaced `op`, if it had to go.
    fn expansion(&self, ir: &mut Ir, op: OpId) -> Outcome<Option<Vec<OpId>>> {
        let (language, kind) = (self.language, ir.op(op).kind);
        let (def, is_converted) = (&language.cx[kind], self.catalog.converts(language, kind));
        if is_converted && !def.buffer.is_empty() {
            return Ok(None);
        }
        let has_meaning = matches!(def.meaning, Some(Meaning::Ops(_)));
        let facts = vec![Val::Op(op), Val::Bool(is_converted), Val::Bool(has_meaning)];
        if !language.holds(ir, op, "ownership.must_expand", facts)? {
            return Ok(None);
        }
        let (results, added) = language.build_ops(ir, op, "ownership.expanded", vec![Val::Op(op)])?;
        ir.op(op).results().zip(results).for_each(|(old, new)| ir.replace_value(old, new));
        ir.erase(op);
        ir.walk_from(added.iter().copied()).into_iter().rev().for_each(|op| ir.erase_if_dead(language.cx, op));
        Ok(Some(added.into_iter().filter(|&op| ir.is_live(op)).collect()))
    }
}

impl Walk<'_, '_> {
    pub fn find_roles(&mut self) -> Outcome {
        for &op in &self.order.ops {
            if !touches_tensors(self.language, self.ir, op) {
                continue;
            }
            let role = self.role_of(op)?;
            let is_blank =
                |&(at, usage): &(usize, Use)| usage == Use::Views && self.blanks.contains(&self.ir.op(op).operands[at]);
            let makes_blank = self.language.has(self.ir, op, self.program.catalog.blank) && role.uses.is_empty();
            if makes_blank || !role.uses.is_empty() && role.uses.iter().all(is_blank) {
                self.blanks.extend(self.ir.op(op).results());
            }
            self.roles.insert(op, role);
        }
        Ok(())
    }

    fn role_of(&mut self, op: OpId) -> Outcome<Role> {
        let (cx, ir) = (self.language.cx, &*self.ir);
        let (data, def) = (ir.op(op), &cx[ir.op(op).kind]);
        let tensors: Vec<_> = (0..data.operands.len()).filter(|&at| self.is_tensor(data.operands[at])).collect();
        let all = |kind, usage| Role { kind, uses: tensors.iter().map(|&at| (at, usage)).collect() };
        let is_function = |op| self.language.has(ir, op, cx.traits.function);
        let follows_control = |parent| self.order.ways.contains_key(&parent) || is_function(parent);
        let is_exit = def.has(cx.traits.terminator) && ir.parent(op).is_some_and(follows_control);
        if is_exit || !data.successors.is_empty() || self.order.ways.contains_key(&op) {
            return Ok(all(Kind::Passes, Use::Reads));
        }
        if let Some(callee) = self.program.callee(ir, op)? {
            return if self.program.settings.boundaries {
                self.role_of_call(op, callee)
            } else {
                Ok(all(Kind::Unknown, Use::Reads))
            };
        }
        let catalog = &self.program.catalog;
        if !catalog.is_open && !catalog.converts(self.language, data.kind) && !def.has(cx.traits.terminator) {
            let reason =
                "failed to legalize: op was not bufferized, since it has no rule in `bufferize` and no `means`";
            let is_allowed = self.program.settings.unknown_ops || def.has(cx.traits.cast);
            return if is_allowed { Ok(all(Kind::Unknown, Use::Reads)) } else { Err(ir.error(cx, op, reason)) };
        }
        if def.has(cx.traits.borrowed) {
            return Ok(all(Kind::Borrows, Use::Reads));
        }
        if !def.buffer.is_empty() {
            let uses = tensors.iter().map(|&at| Ok((at, self.declared_use(op, at)?)));
            return Ok(Role { kind: Kind::Declared, uses: uses.collect::<Outcome<_>>()? });
        }
        let word = self.language.ask(ir, op, "ownership.treatment", vec![Val::Op(op)])?;
        Ok(match if let Val::Str(word) = &word { &**word } else { "" } {
            "updates" => all(Kind::Declared, Use::Updates),
            "overwrites" => all(Kind::Declared, Use::Overwrites),
            "borrows" => all(Kind::Borrows, Use::Reads),
            "chooses" => all(Kind::Chooses, Use::Reads),
            "shares" => all(Kind::Shares, Use::Updates),
            "shows" => all(Kind::Exposes, Use::Reads),
            "gives" => all(Kind::Exposes, Use::Updates),
            _ => all(Kind::Declared, Use::Reads),
        })
    }

    fn declared_use(&self, op: OpId, at: usize) -> Outcome<Use> {
        let (data, language) = (self.ir.op(op), self.language);
        let says = |wanted| {
            let mut clauses = language.cx[data.kind].buffer.iter();
            clauses.any(|&(access, group)| access == wanted && data.group_range(group).contains(&at))
        };
        let ignores_old = || {
            let asks = language.has(self.ir, op, self.program.catalog.overwriting);
            let args = || vec![Val::Op(op), Val::Int(at as i64)];
            Outcome::Ok(asks && language.holds(self.ir, op, "ownership.ignores_old", args())?)
        };
        Ok(match () {
            _ if says(Access::Write) && (self.blanks.contains(&data.operands[at]) || ignores_old()?) => Use::Overwrites,
            _ if says(Access::Write) => Use::Updates,
            _ if says(Access::View) => Use::Views,
            _ if says(Access::Measure) && !says(Access::Read) => Use::Measures,
            _ => Use::Reads,
        })
    }
}
