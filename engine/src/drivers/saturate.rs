//! Equality saturation on egg, one block at a time.
//!
//! Each e-node is backed by an op, so that rules run as in any other driver. The ops that rules build stay outside
//! the module until extraction picks them. Only pure ops with one result and no region enter; the rest are leaves.

use super::extract::{self, Class, Member};
use super::*;
use crate::eval::{Choices, Equivalents, Evaluator};
use crate::ir::BlockId;
use crate::ir::{Head, Type};
use egg::{EGraph, Id, Language};
use opforge_dsl::program::{OpKind, RuleId};
use rustc_hash::FxHashMap;
use std::sync::Arc;

const DEFAULT_ROUNDS: usize = 8;
const DEFAULT_GROWTH: usize = 50_000;
/// How many ways of matching one rule at one node are tried in a round.
const MAX_MATCHES: usize = 64;
/// What an op costs at least, so that of two programs that are equally quick the shorter wins.
const LEAST_COST: f64 = 1e-3;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Node {
    /// The number of a [`Head`], or the value of a leaf.
    label: Result<usize, ValueId>,
    children: Vec<Id>,
}

impl Language for Node {
    type Discriminant = Result<usize, ValueId>;

    fn discriminant(&self) -> Self::Discriminant {
        self.label
    }

    fn matches(&self, other: &Self) -> bool {
        self.label == other.label && self.children.len() == other.children.len()
    }

    fn children(&self) -> &[Id] {
        &self.children
    }

    fn children_mut(&mut self) -> &mut [Id] {
        &mut self.children
    }
}

#[derive(Default)]
struct Graph {
    egraph: EGraph<Node, ()>,
    heads: FxHashMap<(OpKind, Arc<Head>, Type), usize>,
    ids: FxHashMap<ValueId, Id>,
    /// One op for each distinct e-node, in the order of their making.
    ops: Vec<(OpId, OpKind, Id)>,
    leaves: Vec<ValueId>,
    /// The ops of each class, as of the last rebuild.
    members: FxHashMap<Id, Vec<(OpId, OpKind)>>,
}

impl Equivalents for Graph {
    fn producers(&self, value: ValueId, wanted: &dyn Fn(OpKind) -> bool) -> Vec<OpId> {
        let members = self.class(value).and_then(|class| self.members.get(&class));
        members.into_iter().flatten().filter(|(_, kind)| wanted(*kind)).map(|(op, _)| *op).collect()
    }

    fn same_class(&self, a: ValueId, b: ValueId) -> bool {
        self.class(a).is_some() && self.class(a) == self.class(b)
    }
}

fn may_enter(cx: &Context, ir: &Ir, op: OpId) -> bool {
    let data = ir.op(op);
    data.results().len() == 1 && data.regions.is_empty() && cx.is_pure(ir, op)
}

impl Graph {
    fn class(&self, value: ValueId) -> Option<Id> {
        self.ids.get(&value).map(|&id| self.egraph.find(id))
    }

    fn class_or_leaf(&mut self, value: ValueId) -> Id {
        self.class(value).unwrap_or_else(|| {
            self.leaves.push(value);
            *self.ids.entry(value).or_insert(self.egraph.add(Node { label: Err(value), children: vec![] }))
        })
    }

    fn add(&mut self, ir: &Ir, op: OpId) {
        let next = self.heads.len();
        let label = Ok(*self
            .heads
            .entry((ir.kind(op), ir.op(op).head.clone(), ir.type_of(ir.op(op).result(0))))
            .or_insert(next));
        let node =
            Node { label, children: ir.op(op).operands.iter().map(|&operand| self.class_or_leaf(operand)).collect() };
        let id = self.egraph.lookup(node.clone()).unwrap_or_else(|| {
            let id = self.egraph.add(node);
            self.ops.push((op, ir.op(op).kind, id));
            id
        });
        self.ids.insert(ir.op(op).result(0), id);
    }

    fn rebuild(&mut self) {
        self.egraph.rebuild();
        self.members.clear();
        self.ops
            .iter()
            .for_each(|&(op, kind, id)| self.members.entry(self.egraph.find(id)).or_default().push((op, kind)));
    }

    /// Adds what `rule` makes of `root` in each way that it matches. Tells whether that taught anything new.
    fn apply(
        &mut self,
        session: &Session,
        ir: &mut Ir,
        rule: RuleId,
        root: OpId,
        is_derived: bool,
    ) -> Result<bool, Diagnostic> {
        let (cx, mut choices, mut has_learnt) = (session.cx, Choices::default(), false);
        for _ in 0..MAX_MATCHES {
            let mut evaluator = Evaluator::at(session, ir, root);
            evaluator.equivalents = Some((&*self, &choices));
            // A rule can fail on a derived form, as when a factor grows round after round. That is no fault of the input.
            let outcome = planned(evaluator.plan_rule(rule, root), cx, ir, root);
            if let Some(plan) = if is_derived { outcome.unwrap_or_default() } else { outcome? } {
                let (result, built) = (plan.results[0], ir.adopt(plan));
                if built.iter().all(|&op| may_enter(cx, ir, op)) {
                    built.into_iter().for_each(|op| self.add(ir, op));
                    let (old, new) = (self.class_or_leaf(ir.op(root).result(0)), self.class_or_leaf(result));
                    has_learnt |= self.egraph.union(old, new);
                }
            }
            if !choices.advance() {
                break;
            }
        }
        Ok(has_learnt)
    }
}

pub(super) fn saturate(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    let (cx, sets) = (session.cx, rule_sets(argument(args, 0))?);
    let limit = |at, default| argument(args, at).as_number().map_or(default, |limit| limit as usize);
    let rules =
        |kind| sets.iter().flat_map(move |&set| cx.rules_for_kind(set, kind)).filter(|&&rule| session.allows(rule));
    let blocks: Vec<_> = ir.walk().into_iter().flat_map(|op| ir.inner_blocks(op)).collect();
    let mut growth = limit(2, DEFAULT_GROWTH);
    for block in blocks {
        if ir.ops(block).all(|op| rules(ir.op(op).kind).next().is_none()) {
            continue;
        }
        let mut graph = Graph::default();
        ir.ops(block).filter(|&op| may_enter(cx, ir, op)).for_each(|op| graph.add(ir, op));
        let most_nodes = graph.ops.len().saturating_add(growth);
        for round in 0..limit(1, DEFAULT_ROUNDS) {
            graph.rebuild();
            let mut has_learnt = false;
            for (op, kind, _) in graph.ops.clone() {
                for &rule in rules(kind) {
                    has_learnt |= graph.ops.len() < most_nodes && graph.apply(session, ir, rule, op, round > 0)?;
                }
            }
            if !has_learnt {
                break;
            }
        }
        growth = most_nodes.saturating_sub(graph.ops.len());
        graph.rebuild();
        let classes = classes(session, ir, block, &graph)?;
        extract::extract(cx, ir, block, &classes);
    }
    Ok(())
}

/// The graph as the extractor sees it.
fn classes(session: &Session, ir: &Ir, block: BlockId, graph: &Graph) -> Result<Vec<Class>, Diagnostic> {
    let numbers: FxHashMap<_, _> = graph.egraph.classes().map(|class| class.id).zip(0..).collect();
    let number = |value: ValueId| graph.class(value).map_or(0, |id| numbers[&id]);
    let mut classes = vec![Class::default(); numbers.len()];
    let member = |op: OpId| {
        let children = ir.op(op).operands.iter().map(|&operand| number(operand)).collect();
        Ok::<_, Diagnostic>(Member { op, children, cost: cost(session, ir, op)? })
    };
    for &leaf in
        graph.leaves.iter().filter(|&&leaf| ir.producer(leaf).is_none() || ir.defining_block(leaf) != Some(block))
    {
        classes[number(leaf)].begin(0, Err(leaf));
    }
    for (position, op) in (1..).zip(ir.ops(block)) {
        if !may_enter(session.cx, ir, op) {
            ir.op(op)
                .results()
                .filter(|result| graph.ids.contains_key(result))
                .for_each(|leaf| classes[number(leaf)].begin(position, Err(leaf)));
            continue;
        }
        let class = &mut classes[number(ir.op(op).result(0))];
        class.begin(position, Ok(member(op)?));
        class.originals.push(op);
        let is_outside = |&user: &OpId| ir.op(user).block() != Some(block) || !may_enter(session.cx, ir, user);
        class.is_needed |= ir.users(ir.op(op).result(0)).iter().any(is_outside);
    }
    for &(op, ..) in &graph.ops {
        classes[number(ir.op(op).result(0))].members.push(member(op)?);
    }
    Ok(classes)
}

/// What the target says that `op` costs. Work on constants is done before the program runs, so it is free.
fn cost(session: &Session, ir: &Ir, op: OpId) -> Result<f64, Diagnostic> {
    let mut evaluator = Evaluator::at(session, ir, op);
    let Some(function) = session.member("cost") else { return Ok(1.0) };
    if evaluator.is_invariant(ir.op(op).result(0)) {
        return Ok(LEAST_COST);
    }
    let cost = evaluator
        .call(&Val::Global(Global::Function(function)), vec![Val::Op(op)])
        .map_err(|stop| stop.at(session.cx, ir, op))?;
    Ok(cost
        .as_number()
        .ok_or_else(|| ir.error(session.cx, op, "the target's `cost` for it is not a number"))?
        .max(LEAST_COST))
}
