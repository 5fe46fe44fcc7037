//! Why values are equal, so that the rules behind a result can be named.
//!
//! Each union adds an edge between two values, unless edges join them already. The edges so form a forest, and the one
//! path between two values has their reasons.

use super::graph::{Entry, Graph, Knowledge, Node};
use super::options::{Options, Source};
use crate::ir::{Ir, OpId, ValueId, View};
use egg::{EGraph, Language};
use opforge_dsl::program::RuleId;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::collections::BTreeSet;

/// A rule, or without one that ops fold or have equal inputs.
pub(super) struct Reason {
    pub rule: Option<RuleId>,
    pub root: OpId,
    pub built: Vec<OpId>,
    /// Each result of the rewritten ops, with what equals it. Ops with equal inputs have none.
    pub replaced: Vec<(ValueId, ValueId)>,
    /// The equalities that it has relied on.
    premises: Vec<(ValueId, ValueId)>,
}

#[derive(Default)]
pub(super) struct Proof {
    pub is_wanted: bool,
    pub reasons: Vec<Reason>,
    /// For each value but the root of a tree, the next on the way there, and the reason.
    edges: FxHashMap<ValueId, (ValueId, usize)>,
    premises: RefCell<Vec<(ValueId, ValueId)>>,
    nodes: FxHashMap<Node, OpId>,
}

impl Proof {
    pub fn new(is_wanted: bool) -> Self {
        Self { is_wanted, ..Self::default() }
    }

    pub fn start_attempt(&self) {
        self.premises.borrow_mut().clear();
    }

    pub fn note_premise(&self, a: ValueId, b: ValueId) {
        self.premises.borrow_mut().extend((self.is_wanted && a != b).then_some((a, b)));
    }

    pub fn note_rewrite(&mut self, rule: Option<RuleId>, root: OpId, built: &[OpId], pairs: &[(ValueId, ValueId)]) {
        if self.is_wanted {
            let (built, replaced, premises) = (built.to_vec(), pairs.to_vec(), self.premises.take());
            self.add(Reason { rule, root, built, replaced, premises }, pairs.iter().copied());
        }
    }

    pub fn note_op(&mut self, ir: &Ir, op: OpId, node: &Node, egraph: &EGraph<Node, Knowledge>) {
        if !self.is_wanted {
            return;
        }
        let twin = *self.nodes.entry(node.clone().map_children(|child| egraph.find(child))).or_insert(op);
        if twin != op && self.way_up(ir.op(op).result(0)).last() != self.way_up(ir.op(twin).result(0)).last() {
            let premises = ir.inputs(op).into_iter().zip(ir.inputs(twin)).collect();
            let reason = Reason { rule: None, root: op, built: Vec::new(), replaced: Vec::new(), premises };
            self.add(reason, ir.op(op).results().zip(ir.op(twin).results()));
        }
    }

    pub fn note_congruences(&mut self, ir: &Ir, entries: &[Entry], egraph: &EGraph<Node, Knowledge>) {
        self.nodes.clear();
        entries.iter().for_each(|entry| self.note_op(ir, entry.op, &entry.node, egraph));
    }

    fn way_up(&self, from: ValueId) -> impl Iterator<Item = ValueId> {
        std::iter::successors(Some(from), |value| Some(self.edges.get(value)?.0))
    }

    fn add(&mut self, reason: Reason, pairs: impl Iterator<Item = (ValueId, ValueId)>) {
        for (old, new) in pairs {
            if self.way_up(old).last() != self.way_up(new).last() {
                // `new` becomes the root of its tree, which then hangs from `old`.
                let (mut at, mut edge) = (new, (old, self.reasons.len()));
                while let Some((next, why)) = self.edges.insert(at, edge) {
                    (at, edge) = (next, (at, why));
                }
            }
        }
        self.reasons.push(reason);
    }

    fn reasons_between(&self, a: ValueId, b: ValueId) -> Vec<usize> {
        let (from_a, from_b): (FxHashSet<_>, FxHashSet<_>) = (self.way_up(a).collect(), self.way_up(b).collect());
        from_a.symmetric_difference(&from_b).filter_map(|value| Some(self.edges.get(value)?.1)).collect()
    }

    /// The reasons that lead from the input to the chosen program. What has first built a chosen op need not be
    /// among them, for other rewrites may have built the same.
    pub fn reasons_behind(
        &self,
        graph: &Graph,
        ir: &Ir,
        options: &Options,
        chosen: &[usize],
        is_used: &[bool],
    ) -> BTreeSet<usize> {
        let source = |class: usize| options.classes[class].ways[chosen[class]].source;
        let chosen_value = |class: usize| match source(class) {
            Source::Leaf(value) => Some(value),
            Source::Part(at) => {
                let tuple = options.classes[class].ways[chosen[class]].children[0];
                Some(ir.op(options.classes[tuple].ways[chosen[tuple]].pure_op()?).result(at))
            }
            Source::Original(op) | Source::Derived(op) | Source::Fixed(op) => ir.op(op).results().next(),
        };
        let (mut due, mut read) = (Vec::new(), Vec::new());
        for class in (0..chosen.len()).filter(|&class| is_used[class]) {
            if let Source::Original(op) | Source::Derived(op) | Source::Fixed(op) = source(class) {
                read.extend(ir.inputs(op));
            }
        }
        let results = options.of_op.keys().flat_map(|&op| ir.op(op).results());
        read.extend(results.filter(|&x| options.of_value(graph, x).is_some_and(|own| options.classes[own].is_needed)));
        for value in read {
            let given = options.of_value(graph, value).and_then(chosen_value);
            due.extend(given.into_iter().flat_map(|given| self.reasons_between(value, given)));
        }
        let mut found = BTreeSet::new();
        while let Some(at) = due.pop() {
            if found.insert(at) {
                due.extend(self.reasons[at].premises.iter().flat_map(|&(a, b)| self.reasons_between(a, b)));
            }
        }
        found
    }
}
