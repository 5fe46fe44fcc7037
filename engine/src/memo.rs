//! Remembers what evaluations gave, by what they looked at. Programs repeat themselves, so most ops are verified,
//! rewritten and printed without running the evaluator again.

use crate::Session;
use crate::eval::{Choices, Equivalents, Evaluator};
use crate::ir::{Footprint, Head, Ir, Op, OpId, Property, Question, ValueId, View};
use hashbrown::HashTable;
use std::cell::RefCell;
use std::sync::Arc;

/// Past about so many answers and ops, a memo starts afresh.
const CAPACITY: usize = 1 << 18;
const START: u32 = u32::MAX;

enum Node<T> {
    Ask(Question),
    Known(T),
}

struct Edge {
    asker: u32,
    answer: std::ops::Range<u32>,
    next: u32,
}

#[inline]
fn hash(asker: u32, answer: &[u64]) -> u64 {
    let mix = |hash: u64, &word: &u64| (hash.rotate_left(26) ^ word).wrapping_mul(0xf135_7aea_2e62_a9c5);
    answer.iter().fold(u64::from(asker).wrapping_mul(0x9e37_79b9_7f4a_7c15), mix).rotate_left(26)
}

/// A tree of questions. Each answer leads to the next question that the evaluation asked, or to what it gave.
struct Tree<T> {
    nodes: Vec<Node<T>>,
    edges: HashTable<Edge>,
    /// The answers of all edges, one after the other.
    answers: Vec<u64>,
    heads: Vec<Arc<Head>>,
    size: usize,
}

pub(crate) struct Memo<T>(RefCell<Tree<T>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(RefCell::new(Tree {
            nodes: Vec::new(),
            edges: HashTable::new(),
            answers: Vec::new(),
            heads: Vec::new(),
            size: 0,
        }))
    }
}

/// An evaluation: the op that it is about, and all else that its outcome depends on apart from the IR.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    session: &'a Session<'a>,
    ir: &'a Ir,
    id: Option<OpId>,
    op: &'a Op,
    purpose: &'a [u64],
    /// Another op that the evaluation is given.
    pub partner: Option<OpId>,
    pub graph: Option<&'a dyn Equivalents>,
}

impl<'a> Task<'a> {
    #[inline]
    pub fn about(session: &'a Session<'a>, ir: &'a Ir, op: OpId, purpose: &'a [u64]) -> Self {
        Self { session, ir, id: Some(op), op: ir.op(op), purpose, partner: None, graph: None }
    }

    /// For an op that is not yet in the IR.
    pub fn about_new(session: &'a Session<'a>, ir: &'a Ir, op: &'a Op, purpose: &'a [u64]) -> Self {
        Self { session, ir, id: None, op, purpose, partner: None, graph: None }
    }

    #[inline]
    fn begin(&self, seen: &mut Footprint) {
        seen.clear();
        seen.root = self.id;
        seen.answers.push(u64::from(self.op.kind.0) << 32 | self.purpose.len() as u64);
        self.purpose.iter().for_each(|&word| seen.answers.push(word));
        seen.meet_op(self.ir, self.id);
        seen.open(self.ir, self.op);
        if self.partner.is_some() {
            seen.meet_op(self.ir, self.partner);
        }
    }

    fn has(&self, value: ValueId, property: Property) -> Option<bool> {
        let choices = Choices::default();
        let mut evaluator = Evaluator::new(self.session, self.ir);
        evaluator.equivalents = self.graph.map(|graph| (graph, &choices));
        evaluator.has(value, property).ok()
    }
}

impl<T> Memo<T> {
    /// What `read` makes of the outcome for a place that looks like this one, if there has been any.
    #[inline]
    pub fn recall<R>(&self, task: Task, read: impl FnOnce(&T, &Footprint) -> R) -> Option<R> {
        let (tree, seen) = (self.0.borrow(), &mut *task.session.recorder.footprint.borrow_mut());
        task.begin(seen);
        let mut asker = START;
        while !seen.is_too_large() {
            let node = tree.follow(asker, &seen.answers)?;
            seen.answers.clear();
            match &tree.nodes[node as usize] {
                Node::Known(outcome) => return Some(read(outcome, seen)),
                Node::Ask(Question::Symbol(name)) => {
                    seen.meet_op(task.ir, task.session.lookup(task.ir, task.id?, name))
                }
                &Node::Ask(Question::Is(value, property)) => {
                    seen.answers.push(task.has(seen.value(value), property)?.into())
                }
                Node::Ask(
                    question @ (Question::EqualConstant(_) | Question::EqualOps(_) | Question::SameClass(..)),
                ) => task.graph?.answer(task.ir, question, seen),
                Node::Ask(question) => seen.answer(task.ir, question),
            }
            asker = node;
        }
        None
    }

    /// Runs `evaluate`, and remembers what `keep` makes of its outcome, with the size of that.
    pub fn learn<R>(
        &self,
        task: Task,
        evaluate: impl FnOnce() -> R,
        keep: impl FnOnce(&R, &Footprint) -> Option<(T, usize)>,
    ) -> R {
        let recorder = &task.session.recorder;
        {
            let seen = &mut *recorder.footprint.borrow_mut();
            seen.keeps_heads = true;
            task.begin(seen);
            recorder.is_on.set(!seen.is_too_large());
        }
        let outcome = evaluate();
        let seen = &mut *recorder.footprint.borrow_mut();
        if let Some((known, size)) = recorder.is_on.replace(false).then(|| keep(&outcome, seen)).flatten() {
            if self.0.borrow().size > CAPACITY {
                self.0.swap(&Self::default().0);
            }
            self.0.borrow_mut().insert(seen, known, size);
        }
        seen.keeps_heads = false;
        seen.heads.clear();
        outcome
    }
}

impl<T> Tree<T> {
    #[inline]
    fn follow(&self, asker: u32, answer: &[u64]) -> Option<u32> {
        let fits = |edge: &Edge| edge.asker == asker && edge.answer(&self.answers).iter().eq(answer);
        self.edges.find(hash(asker, answer), fits).map(|edge| edge.next)
    }

    fn insert(&mut self, seen: &mut Footprint, known: T, size: usize) {
        self.heads.append(&mut seen.heads);
        self.size += size;
        let steps = seen.questions.drain(..).map(|(question, end)| (Node::Ask(question), end));
        let (mut asker, mut start) = (START, 0);
        for (node, end) in steps.chain([(Node::Known(known), seen.answers.len())]) {
            let answer = &seen.answers[std::mem::replace(&mut start, end)..end];
            asker = match (self.follow(asker, answer), &node) {
                (Some(next), Node::Ask(question)) if matches!(&self.nodes[next as usize], Node::Ask(own) if own == question) => {
                    next
                }
                (Some(_), _) => return,
                (None, _) => self.add(asker, answer, node),
            };
        }
    }

    fn add(&mut self, asker: u32, answer: &[u64], node: Node<T>) -> u32 {
        let (start, next) = (self.answers.len() as u32, self.nodes.len() as u32);
        self.answers.extend(answer);
        self.nodes.push(node);
        self.size += 1;
        let edge = Edge { asker, answer: start..self.answers.len() as u32, next };
        self.edges.insert_unique(hash(asker, answer), edge, |edge| hash(edge.asker, edge.answer(&self.answers)));
        next
    }
}

impl Edge {
    #[inline]
    fn answer<'a>(&self, all: &'a [u64]) -> &'a [u64] {
        &all[self.answer.start as usize..self.answer.end as usize]
    }
}
