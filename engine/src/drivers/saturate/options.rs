//! The graph as extraction sees it: for each class, the ways to get it.
//!
//! Each op with effects is a class too, whose one way needs the op with effects before it. So any choice without a cycle
//! can be put in an order that keeps the effects as they were.

use super::graph::{Graph, Label, Node};
use super::prices::{Cost, Prices};
use crate::Diagnostic;
use crate::ir::{Ir, OpId, ValueId, View};
use egg::Id;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Leaf(ValueId),
    Original(OpId),
    Derived(OpId),
    /// An op with effects.
    Fixed(OpId),
    /// This result of its one child.
    Part(usize),
}

pub(super) struct Way {
    pub source: Source,
    /// Each at most once.
    pub children: Vec<usize>,
    pub cost: Cost,
}

impl Way {
    pub fn pure_op(&self) -> Option<OpId> {
        if let Source::Original(op) | Source::Derived(op) = self.source { Some(op) } else { None }
    }
}

#[derive(Default)]
pub(super) struct Class {
    /// If the input has this class, its way comes first.
    pub ways: Vec<Way>,
    pub is_original: bool,
    /// Something outside the graph uses it.
    pub is_needed: bool,
}

/// The classes of the input come first, each after those that its own way needs.
#[derive(Default)]
pub(super) struct Options {
    pub classes: Vec<Class>,
    numbers: FxHashMap<Id, usize>,
    /// For each op of the piece.
    pub of_op: FxHashMap<OpId, usize>,
}

impl Options {
    pub fn of(graph: &Graph, ir: &Ir, ops: &[OpId], prices: &Prices) -> Result<Self, Diagnostic> {
        let mut options = Self::default();
        let order: FxHashMap<_, _> = ops.iter().copied().zip(0..).collect();
        let is_inside = |value: ValueId| ir.producer(value).is_some_and(|op| order.contains_key(&op));
        for &leaf in graph.leaves.iter().filter(|&&leaf| !is_inside(leaf)) {
            options.add(graph.class(leaf), Source::Leaf(leaf), Vec::new(), 0, true);
        }
        let mut entries = graph.entries.iter().peekable();
        let mut last_fixed = None;
        for &op in ops {
            if let Some(entry) = entries.next_if(|entry| entry.op == op) {
                options.add_entry(graph, ir, entry, prices)?;
            }
            if let Some(&class) = graph.originals.get(&op) {
                options.of_op.insert(op, options.numbers[&graph.egraph.find(class)]);
                continue;
            }
            let inputs = ir.inputs(op).into_iter().filter_map(|input| options.of_value(graph, input));
            let children = inputs.chain(last_fixed).collect();
            let class = options.add(None, Source::Fixed(op), children, 0, true);
            options.of_op.insert(op, class);
            (options.classes[class].is_needed, last_fixed) = (true, Some(class));
            for leaf in ir.op(op).results().filter(|&result| graph.class(result).is_some()) {
                options.add(graph.class(leaf), Source::Leaf(leaf), vec![class], 0, true);
            }
        }
        entries.try_for_each(|entry| options.add_entry(graph, ir, entry, prices))?;
        // An op inside another counts as that one.
        let is_later =
            |user: OpId| std::iter::successors(Some(user), |&op| ir.parent(op)).all(|op| !order.contains_key(&op));
        for result in ops.iter().flat_map(|&op| ir.op(op).results()) {
            if let Some(class) = options.of_value(graph, result) {
                options.classes[class].is_needed |= ir.uses(result).any(|(user, _)| is_later(user));
            }
        }
        Ok(options)
    }

    pub fn of_value(&self, graph: &Graph, value: ValueId) -> Option<usize> {
        self.numbers.get(&graph.class(value)?).copied()
    }

    fn add(
        &mut self,
        id: Option<Id>,
        source: Source,
        mut children: Vec<usize>,
        cost: Cost,
        is_original: bool,
    ) -> usize {
        let next = self.classes.len();
        let class = id.map_or(next, |id| *self.numbers.entry(id).or_insert(next));
        self.classes.extend((class == next).then(|| Class { is_original, ..Class::default() }));
        children.sort_unstable();
        children.dedup();
        self.classes[class].ways.push(Way { source, children, cost });
        class
    }

    // An entry is made after the first entry or leaf of each class that it uses.
    fn add_entry(
        &mut self,
        graph: &Graph,
        ir: &Ir,
        entry: &super::graph::Entry,
        prices: &Prices,
    ) -> Result<(), Diagnostic> {
        let (op, find) = (entry.op, |id| graph.egraph.find(id));
        let guard = entry.after.filter(|_| !entry.node.children.is_empty()).map(|fixed| self.of_op[&fixed]);
        let children = entry.node.children.iter().map(|&child| self.numbers[&find(child)]).chain(guard).collect();
        let source = if entry.is_original { Source::Original(op) } else { Source::Derived(op) };
        let class = self.add(Some(find(entry.class)), source, children, prices.cost(op)?, entry.is_original);
        let count = ir.op(op).results().len();
        for at in (0..count).filter(|_| count > 1 && self.classes[class].ways.len() == 1).collect::<Vec<_>>() {
            let part = graph.egraph.lookup(Node { label: Label::Part(at), children: vec![entry.class] });
            self.add(part.map(find), Source::Part(at), vec![class], 0, entry.is_original);
        }
        Ok(())
    }
}
