//! What the target says that ops cost.

use super::Saturation;
use super::graph::Graph;
use crate::eval::{Choices, Evaluated, Evaluator, Val, fail};
use crate::ir::{Ir, OpId, View};
use crate::memo::{Memo, Task};
use crate::{Diagnostic, Session};
use opforge_dsl::program::Global;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// In thousandths of the target's unit, so that sums are exact and any order of adding gives the same.
pub(super) type Cost = i128;
pub(super) const UNIT: f64 = 1e3;
/// What an op costs at least, so that of two programs that are equally quick the shorter wins.
const LEAST: Cost = 1;
const MOST: f64 = 1e30;

pub(super) struct Prices<'a> {
    session: &'a Session<'a>,
    ir: &'a Ir,
    graph: Option<&'a Graph>,
    remembered: &'a Memo<Cost>,
    savings: RefCell<FxHashMap<(OpId, OpId), Cost>>,
}

impl<'a> Prices<'a> {
    pub fn new(run: &'a Saturation<'a>, ir: &'a Ir, graph: Option<&'a Graph>) -> Self {
        Self { session: run.session, ir, graph, remembered: &run.prices, savings: RefCell::default() }
    }

    /// What a function of the target gives for `ops`. Work on constants is done before the program runs, so it is free.
    fn ask(&self, name: &str, ops: &[OpId], otherwise: f64) -> Evaluated<Cost> {
        let (mut evaluator, choices) = (Evaluator::at(self.session, self.ir, ops[0]), Choices::default());
        evaluator.equivalents = self.graph.map(|graph| (graph as _, &choices));
        let Some(function) = self.session.member(name) else { return Ok((otherwise * UNIT) as Cost) };
        let (cx, ir) = (self.session.cx, self.ir);
        let is_free = cx.is_pure(ir, ops[0])
            && !cx[ir.kind(ops[0])].has(cx.traits.contextual)
            && ir.inputs(ops[0]).into_iter().all(|input| evaluator.is_invariant(input));
        if is_free {
            return Ok(0);
        }
        let purpose = [u64::from(function.0), self.graph.is_some().into()];
        let mut task = Task::about(self.session, ir, ops[0], &purpose);
        (task.partner, task.graph) = (ops.get(1).copied(), self.graph.map(|graph| graph as _));
        let evaluate = || {
            let args = ops.iter().copied().map(Val::Op).collect();
            match evaluator.call(&Val::Global(Global::Function(function)), args)?.as_number() {
                Some(cost) => Ok((cost.clamp(0.0, MOST) * UNIT) as Cost),
                None => fail(format!("the target's `{name}` for it is not a number")),
            }
        };
        match self.remembered.recall(task, |&cost, _| cost) {
            Some(cost) => Ok(cost),
            None => self.remembered.learn(task, evaluate, |cost, _| Some((*cost.as_ref().ok()?, 0))),
        }
    }

    /// A target need only price the ops that have one result and no region.
    pub fn cost(&self, op: OpId) -> Result<Cost, Diagnostic> {
        let is_plain = self.ir.op(op).results().len() == 1 && self.ir.op(op).regions.is_empty();
        match self.ask("cost", &[op], 1.0) {
            Err(stop) if is_plain => Err(stop.at(self.session.cx, self.ir, op)),
            found => Ok(found.unwrap_or(0).max(LEAST)),
        }
    }

    /// What is saved because `user` is the only op that reads the result of `producer`.
    pub fn saving(&self, producer: OpId, user: OpId) -> Cost {
        let find = || self.ask("saved_by_fusing", &[producer, user], 0.0).unwrap_or(0);
        *self.savings.borrow_mut().entry((producer, user)).or_insert_with(find)
    }
}

pub(super) fn of_module(run: &Saturation, ir: &Ir) -> Cost {
    let (cx, prices) = (run.session.cx, Prices::new(run, ir, None));
    let saving = |op: OpId| {
        let [result] = ir.op(op).results().collect::<Vec<_>>()[..] else { return 0 };
        match ir.users(result)[..] {
            [user] if ir.op(user).block() == ir.op(op).block() && cx.is_pure(ir, op) && cx.is_pure(ir, user) => {
                prices.saving(op, user)
            }
            _ => 0,
        }
    };
    let computing = ir.walk().into_iter().filter(|&op| ir.op(op).results().len() > 0);
    computing.map(|op| prices.cost(op).unwrap_or(LEAST) - saving(op)).sum()
}
