//! Remembers what evaluations gave, by what they looked at. Programs repeat themselves, so most ops are verified,
//! rewritten and printed without running the evaluator again.

use crate::Session;
use crate::ir::{Footprint, Head, Ir, Op, OpId, Question, View};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::sync::Arc;

/// Past about so many answers and ops, a memo starts afresh.
const CAPACITY: usize = 1 << 16;
const START: u64 = u64::MAX;

enum Node<T> {
    Ask(Question),
    Known(T),
}

/// A tree of questions. Each answer leads to the next question that the evaluation asked, or to what it gave.
struct Tree<T> {
    nodes: Vec<Node<T>>,
    /// From an answer, followed by the node that asked for it.
    edges: FxHashMap<Box<[u64]>, u32>,
    heads: Vec<Arc<Head>>,
    size: usize,
}

pub(crate) struct Memo<T>(RefCell<Tree<T>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(RefCell::new(Tree { nodes: Vec::new(), edges: FxHashMap::default(), heads: Vec::new(), size: 0 }))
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
}

impl<'a> Task<'a> {
    #[inline]
    pub fn about(session: &'a Session<'a>, ir: &'a Ir, op: OpId, purpose: &'a [u64]) -> Self {
        Self { session, ir, id: Some(op), op: ir.op(op), purpose }
    }

    /// For an op that is not yet in the IR.
    pub fn about_new(session: &'a Session<'a>, ir: &'a Ir, op: &'a Op, purpose: &'a [u64]) -> Self {
        Self { session, ir, id: None, op, purpose }
    }

    #[inline]
    fn begin(&self, seen: &mut Footprint) {
        seen.clear();
        seen.root = self.id;
        seen.answers.extend([u64::from(self.op.kind.0), self.purpose.len() as u64]);
        seen.answers.extend_from_slice(self.purpose);
        seen.meet_op(self.ir, self.id);
        seen.open(self.ir, self.op);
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
            seen.answers.push(asker);
            let node = *tree.edges.get(&seen.answers[..])?;
            seen.answers.clear();
            match &tree.nodes[node as usize] {
                Node::Known(outcome) => return Some(read(outcome, seen)),
                Node::Ask(Question::Symbol(name)) => {
                    seen.meet_op(task.ir, task.session.lookup(task.ir, task.id?, name))
                }
                Node::Ask(question) => seen.answer(task.ir, question),
            }
            asker = node.into();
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
    fn insert(&mut self, seen: &mut Footprint, known: T, size: usize) {
        self.heads.append(&mut seen.heads);
        let steps = seen.questions.drain(..).map(|(question, end)| (Node::Ask(question), end));
        let (mut asker, mut start) = (START, 0);
        for (node, end) in steps.chain([(Node::Known(known), seen.answers.len())]) {
            let key = seen.answers[std::mem::replace(&mut start, end)..end].iter().copied().chain([asker]).collect();
            let next = *self.edges.entry(key).or_insert(self.nodes.len() as u32);
            match (self.nodes.get(next as usize), &node) {
                (None, _) => self.nodes.push(node),
                (Some(Node::Ask(earlier)), Node::Ask(question)) if earlier == question => {}
                _ => return,
            }
            asker = next.into();
            self.size += usize::from(next as usize + 1 == self.nodes.len());
        }
        self.size += size;
    }
}
