//! Runs the analyses that `analysis` blocks declare.
//!
//! Each fact is an equation over other facts. A question solves only the equations that it leads to, by iterating from
//! "nothing reaches here" to a fixed point. So analyses may ask each other, and a new op needs no new run.

mod drafts;
mod equations;
mod routes;

use crate::Session;
use crate::eval::{Evaluated, Evaluator, Stop, Val, fail};
use crate::ir::{BlockId, Definition, Ir, OpId, ValueId, View};
use opforge_dsl::program::{Direction, Global, OpKind, RuleSetId};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// After so many changes, a fact where ways meet is widened; after so many, any fact is given up.
const WIDEN_AFTER: u32 = 3;
const GIVE_UP_AFTER: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Key {
    Value(RuleSetId, ValueId),
    /// The state that flows into an op, in the direction of a dense analysis.
    Into(RuleSetId, OpId),
    /// The state that flows out of an op, or its summary.
    OutOf(RuleSetId, OpId),
    Reached(BlockId),
    /// What `chosen` gives for the op, or `true` if it may go anywhere.
    Choice(OpId),
}

struct Entry {
    /// `None` while nothing reaches it.
    fact: Option<Val>,
    readers: Vec<Key>,
    changes: u32,
    is_waiting: bool,
    /// When it was first evaluated, which is after what it reads, except around a cycle.
    rank: Option<u64>,
    /// The version of the IR that it holds for.
    version: u64,
}

#[derive(Default)]
pub(crate) struct Facts {
    entries: FxHashMap<Key, Entry>,
    /// The equation that is being evaluated.
    reader: Option<Key>,
    /// What that has read for the first time, and whether it has stopped at a fact that nothing reaches.
    discovered: Vec<Key>,
    is_blocked: bool,
    /// What must be evaluated again, by rank. So a fact with many inputs waits until they have all changed.
    outdated: BTreeMap<u64, Key>,
    ranks: u64,
    routes: routes::Cache,
    drafts: drafts::Cache,
}

/// Whether `val` holds a value, op or block that fails `is_fine`.
fn mentions(val: &Val, is_fine: &impl Fn(&Val) -> bool) -> bool {
    match val {
        Val::List(items) => items.iter().any(|item| mentions(item, is_fine)),
        Val::Record(fields) => fields.iter().any(|(_, item)| mentions(item, is_fine)),
        _ => !is_fine(val),
    }
}

/// Whether `val` is neither erased nor only drafted.
fn is_in(ir: &Ir, val: &Val) -> bool {
    // An op that only an e-graph has stands in a block that belongs to none.
    let is_placed = |op: OpId| ir.is_live(op) && (op == ir.module() || ir.parent(op).is_some());
    let has_op = |op: OpId| (op.0 as usize) < ir.op_count() && is_placed(op);
    let has_block = |block: BlockId| ir.has_block(block) && ir.block(block).parent().is_some_and(has_op);
    match *val {
        Val::Value(value, _) if value.0 as usize >= ir.value_count() => false,
        Val::Value(value, _) => match ir.value(value).definition {
            Definition::Result(op) => has_op(op),
            Definition::Argument(block) => has_block(block),
            Definition::Pending => false,
        },
        Val::Op(op) => has_op(op),
        Val::Block(block) => has_block(block),
        Val::Closure(_) | Val::Body(_) => false,
        _ => true,
    }
}

struct Solver<'a> {
    session: &'a Session<'a>,
    ir: &'a Ir,
}

impl Evaluator<'_> {
    /// What the analysis `set` knows about `subject`.
    pub(crate) fn fact(&mut self, set: RuleSetId, subject: &Val) -> Evaluated {
        let solver = Solver { session: self.session(), ir: self.surveyed_ir() };
        let (Some((graph, _)), &Val::Value(value, ty), Direction::Forward) =
            (self.equivalents, subject, solver.direction(set))
        else {
            return self.own_fact(&solver, set, subject);
        };
        let [first, others @ ..] = graph.witnesses(value) else { return self.own_fact(&solver, set, subject) };
        let mut fact = self.own_fact(&solver, set, &Val::Value(*first, ty))?;
        for (meet, &other) in solver.member(set, "meet").iter().cycle().zip(others) {
            let more = self.own_fact(&solver, set, &Val::Value(other, ty))?;
            fact = self.call(meet, vec![fact, more])?;
        }
        Ok(fact)
    }

    fn own_fact(&mut self, solver: &Solver, set: RuleSetId, subject: &Val) -> Evaluated {
        let key = match (solver.direction(set), subject) {
            (Direction::Forward, Val::Value(value, _))
                if !is_in(solver.ir, subject)
                    && let Some(fact) = self.drafted_fact(set, *value, subject)? =>
            {
                return Ok(fact);
            }
            _ if !is_in(solver.ir, subject) => None,
            (Direction::Forward | Direction::Backward, Val::Value(value, _)) => Some(Key::Value(set, *value)),
            (Direction::DenseForward | Direction::DenseBackward, Val::Op(op)) => Some(Key::Into(set, *op)),
            (Direction::Summary, Val::Op(op)) => Some(Key::OutOf(set, *op)),
            _ => None,
        };
        let is_asked_by_rule = solver.session.facts.borrow().reader.is_none();
        let fact = match key {
            Some(key) if is_asked_by_rule => solver.solve(key)?,
            Some(key) => solver.read(key),
            None => None,
        };
        let fallback = match (fact, key.and_then(|_| solver.member(set, "nothing"))) {
            (Some(fact), _) => return Ok(fact),
            (None, Some(nothing)) => nothing,
            (None, None) if is_asked_by_rule || key.is_none() => solver.required(set, "unknown")?,
            (None, None) => {
                solver.session.facts.borrow_mut().is_blocked = true;
                return fail("nothing is known yet");
            }
        };
        self.call(&fallback, vec![subject.clone()])
    }
}

impl Solver<'_> {
    fn direction(&self, set: RuleSetId) -> Direction {
        self.session.cx[set].analysis.unwrap_or(Direction::Forward)
    }

    fn member(&self, set: RuleSetId, name: &str) -> Option<Val> {
        let function = self.session.cx[set].members.iter().find(|(own, _)| own == name);
        function.map(|&(_, id)| Val::Global(Global::Function(id)))
    }

    fn required(&self, set: RuleSetId, name: &str) -> Evaluated {
        let missing = || fail(format!("the analysis `{}` needs `fn {name}`", self.session.cx[set].name));
        self.member(set, name).map_or_else(missing, Ok)
    }

    fn call(&self, function: &Val, args: Vec<Val>) -> Evaluated {
        Evaluator::new(self.session, self.ir).call(function, args)
    }

    /// What a value can be stays true while rules rewrite the program. What is done with it, and when, does not.
    fn still_holds(&self, key: Key, entry: &Entry) -> bool {
        let is_lasting = match key {
            Key::Value(set, _) => self.direction(set) == Direction::Forward && entry.fact.is_some(),
            Key::Reached(_) | Key::Choice(_) => entry.fact.is_some(),
            Key::Into(..) | Key::OutOf(..) => false,
        };
        entry.version == self.ir.version()
            || is_lasting && !entry.fact.iter().any(|fact| mentions(fact, &|val| is_in(self.ir, val)))
    }

    /// The fact so far. The equation that asks is evaluated again when it changes.
    fn read(&self, key: Key) -> Option<Val> {
        let (facts, version) = (&mut *self.session.facts.borrow_mut(), self.ir.version());
        if let Some(entry) = facts.entries.get_mut(&key).filter(|entry| self.still_holds(key, entry)) {
            if entry.version == version && entry.readers.last() != facts.reader.as_ref() {
                entry.readers.extend(facts.reader);
            }
            return entry.fact.clone();
        }
        let readers = facts.reader.into_iter().collect();
        facts.entries.insert(key, Entry { fact: None, readers, changes: 0, is_waiting: true, rank: None, version });
        facts.discovered.push(key);
        None
    }

    fn solve(&self, key: Key) -> Evaluated<Option<Val>> {
        self.read(key);
        let mut stack = std::mem::take(&mut self.session.facts.borrow_mut().discovered);
        // Each equation has a draft of its own, whose values have the same numbers as those of the rule that asks.
        let drafts = std::mem::take(&mut self.session.facts.borrow_mut().drafts);
        let outdated = || self.session.facts.borrow_mut().outdated.pop_first().map(|(_, key)| key);
        while let Some(next) = outdated().or_else(|| stack.pop()) {
            if let Err(stop) = self.step(next, &mut stack) {
                self.session.facts.take();
                return Err(Box::new(Stop { declined: false, ..*stop }));
            }
        }
        self.session.facts.borrow_mut().drafts = drafts;
        Ok(self.read(key))
    }

    fn step(&self, key: Key, stack: &mut Vec<Key>) -> Evaluated<()> {
        self.session.facts.borrow_mut().reader = Some(key);
        let outcome = self.equation(key);
        let mut facts = self.session.facts.borrow_mut();
        let is_blocked = std::mem::take(&mut facts.is_blocked);
        if !facts.discovered.is_empty() {
            facts.reader = None;
            stack.push(key);
            stack.extend(facts.discovered.drain(..).rev());
            return Ok(());
        }
        facts.ranks += 1;
        let rank = facts.ranks;
        let entry = facts.entries.get_mut(&key).expect("a key on the stack has an entry");
        (entry.is_waiting, entry.rank) = (false, entry.rank.or(Some(rank)));
        let (old, changes) = (entry.fact.clone(), entry.changes);
        drop(facts);
        let grown = match outcome {
            _ if is_blocked => None,
            outcome => outcome?.map_or(Ok(None), |new| self.grown(key, old, new, changes))?,
        };
        let facts = &mut *self.session.facts.borrow_mut();
        facts.reader = None;
        stack.append(&mut facts.discovered);
        if let Some((fact, entry)) = grown.zip(facts.entries.get_mut(&key)) {
            (entry.fact, entry.changes) = (Some(fact), changes + 1);
            for reader in std::mem::take(&mut entry.readers) {
                let entry = facts.entries.get_mut(&reader).expect("a reader has an entry");
                if !std::mem::replace(&mut entry.is_waiting, true) {
                    facts.outdated.extend(entry.rank.map(|rank| (rank, reader)));
                }
            }
        }
        Ok(())
    }

    /// The fact that covers both, unless `old` does.
    fn grown(&self, key: Key, old: Option<Val>, new: Val, changes: u32) -> Evaluated<Option<Val>> {
        let same = |a: &Val, b: &Val| Evaluator::new(self.session, self.ir).identical(a, b);
        let Some(old) = old else { return Ok(Some(new)) };
        let (set, subject) = match key {
            _ if same(&old, &new) || changes > GIVE_UP_AFTER => return Ok(None),
            Key::Reached(_) | Key::Choice(_) => return Ok(Some(Val::Bool(true)).filter(|any| !same(any, &old))),
            Key::Value(set, value) => (set, Val::Value(value, self.ir.type_of(value))),
            Key::Into(set, op) | Key::OutOf(set, op) => (set, Val::Op(op)),
        };
        let joined = self.joined(set, old.clone(), new)?;
        Ok(Some(match self.member(set, "widen") {
            _ if same(&joined, &old) => return Ok(None),
            _ if changes == GIVE_UP_AFTER => self.call(&self.required(set, "unknown")?, vec![subject])?,
            Some(widen) if changes >= WIDEN_AFTER && self.is_meeting(key) => {
                self.call(&widen, vec![subject, old, joined])?
            }
            _ => joined,
        }))
    }

    fn joined(&self, set: RuleSetId, a: Val, b: Val) -> Evaluated {
        self.call(&self.required(set, "join")?, vec![a, b])
    }

    /// Whether ways may meet at `key`. Every cycle of equations has such a place.
    fn is_meeting(&self, key: Key) -> bool {
        match key {
            Key::Value(set, value) if self.direction(set) == Direction::Forward => self
                .ir
                .producer(value)
                .is_none_or(|op| self.session.cx[self.ir.op(op).kind].has(self.session.cx.traits.call)),
            _ => true,
        }
    }
}
