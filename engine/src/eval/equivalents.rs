//! What the evaluator asks of an e-graph. The questions are taken down like those about the IR.

use super::*;
use crate::ir::{Footprint, Question};
use opforge_dsl::program::OpKind;
use std::cell::{Cell, RefCell};

/// What an e-graph knows beyond the IR.
pub(crate) trait Equivalents {
    /// The ops of this kind whose first result equals `value`, unless the graph does not know it.
    fn producers(&self, value: ValueId, wanted: &dyn Fn(OpKind) -> bool) -> Option<Vec<OpId>>;
    fn users(&self, value: ValueId) -> Vec<OpId>;
    fn same_class(&self, a: ValueId, b: ValueId) -> bool;
    /// The result of a constant op that equals `value`.
    fn constant(&self, value: ValueId) -> Option<ValueId>;
    fn is_invariant(&self, value: ValueId) -> Option<bool>;
    /// A few values that equal `value`.
    fn witnesses(&self, value: ValueId) -> &[ValueId];
    /// Takes down that the running rule has used one in place of the other.
    fn relies_on(&self, a: ValueId, b: ValueId);
}

/// Counts through the ways in which a rule can match in an e-graph, so that the matcher need not backtrack.
#[derive(Clone, Default)]
pub(crate) struct Choices {
    /// Each choice made so far, and how many options it had.
    made: RefCell<Vec<(usize, usize)>>,
    next: Cell<usize>,
}

impl Choices {
    pub(super) fn choose(&self, options: usize) -> usize {
        let (mut made, at) = (self.made.borrow_mut(), self.next.replace(self.next.get() + 1));
        if at == made.len() {
            made.push((0, options));
        }
        made[at].0
    }

    /// The choices that the next attempt starts with.
    pub fn fixed(&mut self) -> impl Iterator<Item = u64> {
        self.made.get_mut().iter().map(|&(choice, options)| (choice as u64) << 32 | options as u64)
    }

    /// Moves on to the next combination, if there is one.
    pub fn advance(&mut self) -> bool {
        let made = self.made.get_mut();
        made.truncate(self.next.replace(0));
        while let Some((choice, options)) = made.pop() {
            if choice + 1 < options {
                made.push((choice + 1, options));
                return true;
            }
        }
        false
    }
}

impl dyn Equivalents + '_ {
    /// Adds the answer to a question about classes.
    pub fn answer(&self, ir: &Ir, question: &Question, seen: &mut Footprint) {
        match *question {
            Question::EqualConstant(value) => seen.meet_values(ir, self.constant(seen.value(value)).into_iter()),
            Question::SameClass(a, b) => seen.answers.push(self.same_class(seen.value(a), seen.value(b)).into()),
            Question::EqualOps(value) => match self.producers(seen.value(value), &|_| true) {
                Some(producers) => seen.meet_ops(ir, producers.into_iter()),
                None => seen.meet_op(ir, None),
            },
            _ => {}
        }
    }
}

impl<'a> Evaluator<'a> {
    /// The e-graph, for a question about `values`. It knows none that is only drafted.
    #[inline]
    pub(super) fn graph_for<const N: usize>(
        &self,
        values: [ValueId; N],
        question: impl FnOnce([u8; N]) -> Question,
    ) -> Option<&'a dyn Equivalents> {
        let (graph, _) = self.equivalents.filter(|_| !values.iter().any(|&value| self.draft.owns_value(value)))?;
        let numbered = |seen: &Footprint| {
            let numbers = values.map(|value| seen.number_of_value(value));
            (!numbers.contains(&None)).then(|| question(numbers.map(Option::unwrap_or_default)))
        };
        let ir = self.draft.committed()?;
        self.session.recorder.note_answered(numbered, |seen, question| graph.answer(ir, question, seen));
        Some(graph)
    }

    /// `value`, or a constant that an e-graph knows to equal it.
    pub(super) fn or_constant(&self, value: ValueId) -> ValueId {
        let graph = self.graph_for([value], |[value]| Question::EqualConstant(value));
        graph.and_then(|graph| graph.constant(value)).unwrap_or(value)
    }
}
