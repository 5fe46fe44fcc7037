//! The e-graph of one piece, and what rules may ask of it.

use super::proof::Proof;
use crate::drivers::labels::Labels;
use crate::eval::{Equivalents, Evaluator};
use crate::ir::{Ir, OpId, ValueId, View};
use crate::{Context, Session};
use egg::{Analysis, DidMerge, EGraph, Id, Language};
use opforge_dsl::program::OpKind;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

/// How many values of a class an analysis is asked about.
const WITNESSES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Label {
    /// A value that no op of the graph computes.
    Leaf { value: ValueId, is_invariant: bool },
    /// Its class is its result, or else the tuple of its results.
    Op { number: u32, is_contextual: bool },
    /// One result from a tuple.
    Part(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Node {
    pub label: Label,
    pub children: Vec<Id>,
}

impl Language for Node {
    type Discriminant = Label;

    fn discriminant(&self) -> Label {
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

/// What holds for all values of a class, which have one type, because it holds for one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Facts {
    pub is_invariant: bool,
    /// Whether the input computes it.
    pub is_original: bool,
    constant: Option<ValueId>,
    /// Its oldest values. What an analysis, such as that of ranges, finds for any of them holds for the class.
    witnesses: SmallVec<[ValueId; WITNESSES]>,
}

#[derive(Default)]
pub(super) struct Knowledge;

impl Analysis<Node> for Knowledge {
    type Data = Facts;

    fn make(egraph: &mut EGraph<Node, Self>, node: &Node, _: Id) -> Facts {
        let is_invariant = match node.label {
            Label::Leaf { is_invariant, .. } => is_invariant,
            Label::Op { is_contextual: true, .. } => false,
            _ => node.children.iter().all(|&child| egraph[child].data.is_invariant),
        };
        Facts { is_invariant, ..Facts::default() }
    }

    fn merge(&mut self, facts: &mut Facts, other: Facts) -> DidMerge {
        let changes = DidMerge(other.is_invariant && !facts.is_invariant, facts.is_invariant && !other.is_invariant);
        facts.is_invariant |= other.is_invariant;
        facts.is_original |= other.is_original;
        facts.constant = facts.constant.or(other.constant);
        facts.witnesses.extend(other.witnesses);
        facts.witnesses.sort_unstable();
        facts.witnesses.dedup();
        facts.witnesses.truncate(WITNESSES);
        changes
    }
}

/// The op behind a distinct e-node.
pub(super) struct Entry {
    pub op: OpId,
    pub kind: OpKind,
    pub node: Node,
    pub class: Id,
    pub is_original: bool,
    /// The last op with effects that came before it, or before the op that it was derived from. That may be a check.
    pub after: Option<OpId>,
}

#[derive(Default)]
pub(super) struct Graph {
    pub egraph: EGraph<Node, Knowledge>,
    labels: Labels,
    ids: FxHashMap<ValueId, Id>,
    /// In the order of their making.
    pub entries: Vec<Entry>,
    pub leaves: Vec<ValueId>,
    /// The class of each op of the input that has entered.
    pub originals: FxHashMap<OpId, Id>,
    /// As of the last rebuild: the ops whose first result is in each class, and the entries that use each class.
    producers: FxHashMap<Id, Vec<(OpId, OpKind)>>,
    users: FxHashMap<Id, Vec<usize>>,
    /// The classes that have been united since then.
    united: Vec<Id>,
    pub has_learnt: bool,
    pub spare_matches: usize,
    pub proof: Proof,
}

pub(super) fn may_enter(cx: &Context, ir: &Ir, op: OpId) -> bool {
    ir.op(op).results().len() > 0 && ir.op(op).successors.is_empty() && cx.is_pure(ir, op)
}

impl Graph {
    pub fn of(session: &Session, ir: &Ir, ops: &[OpId]) -> Self {
        let is_explained = session.options.journal.is_some() || session.is_observed();
        let mut graph = Self { proof: Proof::new(is_explained), ..Self::default() };
        let mut after = None;
        for &op in ops {
            if may_enter(session.cx, ir, op) {
                let class = graph.add(session, ir, op, after, true);
                graph.originals.insert(op, class);
            } else {
                after = Some(op);
            }
        }
        graph
    }

    pub fn class(&self, value: ValueId) -> Option<Id> {
        self.ids.get(&value).map(|&id| self.egraph.find(id))
    }

    fn note_value(&mut self, cx: &Context, ir: &Ir, value: ValueId, id: Id, is_original: bool) {
        let is_constant = ir.producer(value).is_some_and(|op| cx[ir.kind(op)].constant.is_some());
        let constant = is_constant.then_some(value);
        let own = Facts { is_invariant: false, is_original, constant, witnesses: [value].into_iter().collect() };
        Knowledge.merge(&mut self.egraph[id].data, own);
        self.ids.insert(value, id);
    }

    pub fn class_or_leaf(&mut self, session: &Session, ir: &Ir, value: ValueId) -> Id {
        self.class(value).unwrap_or_else(|| {
            let is_invariant = Evaluator::new(session, ir).is_invariant(value);
            let id = self.egraph.add(Node { label: Label::Leaf { value, is_invariant }, children: vec![] });
            self.leaves.push(value);
            self.note_value(session.cx, ir, value, id, true);
            id
        })
    }

    pub fn add(&mut self, session: &Session, ir: &Ir, op: OpId, after: Option<OpId>, is_original: bool) -> Id {
        let (cx, data) = (session.cx, ir.op(op));
        let label =
            Label::Op { number: self.labels.of(ir, op), is_contextual: cx[data.kind].has(cx.traits.contextual) };
        let children = ir.inputs(op).into_iter().map(|input| self.class_or_leaf(session, ir, input)).collect();
        let node = Node { label, children };
        self.proof.note_op(ir, op, &node, &self.egraph);
        let (class, is_new) = match self.egraph.lookup(node.clone()) {
            Some(class) => (class, false),
            None => (self.egraph.add(node.clone()), true),
        };
        for (at, result) in data.results().enumerate() {
            let part = || Node { label: Label::Part(at), children: vec![class] };
            let id = if data.results().len() == 1 { class } else { self.egraph.add(part()) };
            if is_new {
                self.note_value(cx, ir, result, id, is_original);
            }
            self.ids.insert(result, id);
        }
        self.entries.extend(is_new.then_some(Entry { op, kind: data.kind, node, class, is_original, after }));
        class
    }

    pub fn unite(&mut self, a: Id, b: Id) {
        if self.egraph.union(a, b) {
            self.united.push(a);
            self.has_learnt = true;
        }
    }

    /// Tells which entries have something new within `depth` steps below them, given the first that is new itself.
    pub fn rebuild(&mut self, ir: &Ir, first_new: usize, depth: usize) -> Vec<usize> {
        let sizes = |graph: &Self, id| graph.egraph[id].len();
        let before: Vec<_> = self.entries.iter().map(|entry| sizes(self, entry.class)).collect();
        self.egraph.rebuild();
        self.proof.note_congruences(ir, &self.entries, &self.egraph);
        (self.producers, self.users) = Default::default();
        let mut seen = FxHashSet::default();
        let mut changed: Vec<_> = std::mem::take(&mut self.united).into_iter().map(|id| self.egraph.find(id)).collect();
        let mut is_due: Vec<_> = (0..self.entries.len()).map(|at| at >= first_new).collect();
        for (at, entry) in self.entries.iter().enumerate() {
            let node = entry.node.clone().map_children(|child| self.egraph.find(child));
            changed.extend((sizes(self, entry.class) != before[at]).then(|| self.egraph.find(entry.class)));
            // Entries that have become the same node would match in the same ways.
            if !seen.insert(node.clone()) {
                is_due[at] = false;
                continue;
            }
            node.children.iter().for_each(|&child| self.users.entry(child).or_default().push(at));
            let first = self.egraph.find(self.ids[&ir.op(entry.op).result(0)]);
            self.producers.entry(first).or_default().push((entry.op, entry.kind));
        }
        for &leaf in &self.leaves {
            let producer = ir.producer(leaf).filter(|&op| ir.op(op).result(0) == leaf);
            let class = self.egraph.find(self.ids[&leaf]);
            self.producers.entry(class).or_default().extend(producer.map(|op| (op, ir.kind(op))));
        }
        let mut reached = FxHashSet::default();
        for _ in 0..depth {
            changed.retain(|&class| reached.insert(class));
            let users: Vec<_> = changed.iter().flat_map(|class| self.users.get(class)).flatten().copied().collect();
            users.iter().for_each(|&at| is_due[at] = true);
            let results = users.iter().flat_map(|&at| ir.op(self.entries[at].op).results());
            changed = results.filter_map(|result| self.class(result)).collect();
        }
        (0..is_due.len()).filter(|&at| is_due[at]).collect()
    }

    fn facts(&self, value: ValueId) -> Option<&Facts> {
        self.ids.get(&value).map(|&id| &self.egraph[id].data)
    }
}

impl Equivalents for Graph {
    fn producers(&self, value: ValueId, wanted: &dyn Fn(OpKind) -> bool) -> Option<Vec<OpId>> {
        let known = self.producers.get(&self.class(value)?).into_iter().flatten();
        Some(known.filter(|(_, kind)| wanted(*kind)).map(|(op, _)| *op).collect())
    }

    // Only values of the input, or else merged siblings would be merged again with those that they stand for.
    fn users(&self, value: ValueId) -> Vec<OpId> {
        let entries = self.class(value).and_then(|class| self.users.get(&class)).into_iter().flatten();
        let originals = entries
            .map(|&at| &self.entries[at])
            .filter(|entry| entry.is_original || self.egraph[entry.class].data.is_original);
        originals.map(|entry| entry.op).collect()
    }

    fn same_class(&self, a: ValueId, b: ValueId) -> bool {
        let is_same = self.class(a).is_some() && self.class(a) == self.class(b);
        if is_same {
            self.relies_on(a, b);
        }
        is_same
    }

    fn constant(&self, value: ValueId) -> Option<ValueId> {
        self.facts(value)?.constant.inspect(|&constant| self.relies_on(value, constant))
    }

    fn is_invariant(&self, value: ValueId) -> Option<bool> {
        self.facts(value).map(|facts| facts.is_invariant)
    }

    fn witnesses(&self, value: ValueId) -> &[ValueId] {
        self.facts(value).map_or(&[], |facts| &facts.witnesses)
    }

    fn relies_on(&self, a: ValueId, b: ValueId) {
        self.proof.note_premise(a, b);
    }
}
