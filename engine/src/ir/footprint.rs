//! What an evaluation has looked at in the IR, in a form that does not depend on where that was.
//!
//! Each op, value and block gets a number when it is first met. So two places that give the same answers to the same
//! questions cannot be told apart, and an evaluation gives the same at both.

use super::*;
use std::cell::{Cell, RefCell};

/// An evaluation that meets more ops, values or blocks than this is not worth remembering.
const MOST: usize = 200;
const ABSENT: u64 = u64::MAX;

/// Each is about the op, value or block with this number. Meeting an op tells its kind, and a value its type.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Question {
    /// Its head, operands, results, regions and successors.
    Op(u8),
    Parent(u8),
    Producer(u8),
    DefiningBlock(u8),
    Users(u8),
    /// Whether a value is so, which tells less about it than finding that out does.
    Is(u8, Property),
    /// Its arguments, parent, next block, and first and last op.
    Block(u8),
    Ops(u8),
    /// The symbol of this name, as seen from the root.
    Symbol(Arc<str>),
    /// In an e-graph: the constant that a value equals, the ops that give its like, and whether two are equal.
    EqualConstant(u8),
    EqualOps(u8),
    SameClass(u8, u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Property {
    Invariant,
    MayChange,
    Integer(i64),
    Truth(bool),
}

/// The ops, values or blocks that have been met, in that order.
pub(super) struct Met {
    ids: [u32; 256],
    count: u8,
}

impl Default for Met {
    fn default() -> Self {
        Self { ids: [0; 256], count: 0 }
    }
}

impl std::ops::Deref for Met {
    type Target = [u32];
    #[inline]
    fn deref(&self) -> &[u32] {
        &self.ids[..usize::from(self.count)]
    }
}

#[derive(Default)]
pub(crate) struct Footprint {
    pub(super) numbered: [Met; 3],
    /// The op that the evaluation is about, if that is in the IR. It has the first number.
    pub root: Option<OpId>,
    pub answers: Vec<u64>,
    /// Each question that was recorded, and where its answer starts.
    pub questions: Vec<(Question, usize)>,
    /// Answers name heads by their addresses, so whoever keeps the answers must keep these.
    pub heads: Vec<Arc<Head>>,
    pub keeps_heads: bool,
}

impl Footprint {
    #[inline]
    pub fn clear(&mut self) {
        self.numbered.iter_mut().for_each(|met| met.count = 0);
        self.answers.clear();
        self.questions.clear();
    }

    #[inline]
    pub fn is_too_large(&self) -> bool {
        self.numbered.iter().any(|ids| ids.len() > MOST)
    }

    #[inline]
    fn number_of(&self, table: usize, id: u32) -> Option<u8> {
        self.numbered[table].iter().position(|&own| own == id).map(|at| at as u8)
    }

    #[inline]
    pub fn value(&self, number: u8) -> ValueId {
        ValueId(self.numbered[1][usize::from(number)])
    }

    pub fn op(&self, number: u8) -> OpId {
        OpId(self.numbered[0][usize::from(number)])
    }

    pub fn block(&self, number: u8) -> BlockId {
        BlockId(self.numbered[2][usize::from(number)])
    }

    pub fn number_of_op(&self, op: OpId) -> Option<u8> {
        self.number_of(0, op.0)
    }

    pub fn number_of_value(&self, value: ValueId) -> Option<u8> {
        self.number_of(1, value.0)
    }

    pub fn number_of_block(&self, block: BlockId) -> Option<u8> {
        self.number_of(2, block.0)
    }

    /// Adds the number of one that has been met, or else `traits`, which is never such a number.
    #[inline(always)]
    fn meet(&mut self, table: usize, id: u32, traits: u64) {
        let known = self.number_of(table, id);
        let met = &mut self.numbered[table];
        met.ids[usize::from(met.count)] = id;
        met.count = met.count.saturating_add(known.is_none().into());
        self.answers.push(known.map_or(traits, u64::from));
    }

    #[inline]
    pub fn meet_op(&mut self, ir: &Ir, op: Option<OpId>) {
        match op {
            Some(op) => self.meet(0, op.0, u64::from(ir.op(op).kind.0) + 256),
            None => self.answers.push(ABSENT),
        }
    }

    pub fn meet_ops(&mut self, ir: &Ir, ops: impl Iterator<Item = OpId>) {
        ops.take(MOST + 1).for_each(|op| self.meet_op(ir, Some(op)));
    }

    #[inline]
    pub fn meet_values(&mut self, ir: &Ir, values: impl Iterator<Item = ValueId>) {
        values.for_each(|value| self.meet(1, value.0, ir.type_of(value).address()));
    }

    #[inline]
    fn meet_block(&mut self, block: Option<BlockId>) {
        match block {
            Some(block) => self.meet(2, block.0, 256),
            None => self.answers.push(ABSENT),
        }
    }

    /// Answers [`Question::Op`] for an op that need not be in the IR.
    #[inline]
    pub fn open(&mut self, ir: &Ir, op: &Op) {
        if self.keeps_heads {
            self.heads.push(op.head.clone());
        }
        let counts = u64::from(op.result_count) << 32 | op.regions.len() as u64;
        self.answers.extend([Arc::as_ptr(&op.head).addr() as u64, counts]);
        self.meet_values(ir, op.operands.iter().copied());
        self.meet_values(ir, op.results());
        if !op.regions.is_empty() || !op.successors.is_empty() {
            op.regions
                .iter()
                .copied()
                .chain(op.successors.iter().copied().map(Some))
                .for_each(|block| self.meet_block(block));
        }
    }

    /// Adds the answer to `question`, unless that needs a session or an e-graph.
    #[inline]
    pub fn answer(&mut self, ir: &Ir, question: &Question) {
        match *question {
            Question::Op(number) => self.open(ir, ir.op(self.op(number))),
            Question::Parent(number) => self.meet_op(ir, ir.parent(self.op(number))),
            Question::Producer(number) => self.meet_op(ir, ir.producer(self.value(number))),
            Question::DefiningBlock(number) => self.meet_block(ir.defining_block(self.value(number))),
            Question::Users(number) => self.meet_ops(ir, ir.users(self.value(number)).into_iter()),
            Question::Block(number) => {
                let block = ir.block(self.block(number));
                [block.parent, block.first, block.last].into_iter().for_each(|op| self.meet_op(ir, op));
                self.meet_block(block.next);
                self.meet_values(ir, block.args.iter().copied());
            }
            Question::Ops(number) => self.meet_ops(ir, ir.ops(self.block(number))),
            Question::Symbol(_) | Question::Is(..) => {}
            Question::EqualConstant(_) | Question::EqualOps(_) | Question::SameClass(..) => {}
        }
    }
}

/// Takes down the questions of an evaluation, while it is on.
#[derive(Default)]
pub(crate) struct Recorder {
    pub is_on: Cell<bool>,
    pub footprint: RefCell<Footprint>,
}

impl Recorder {
    pub fn give_up(&self) {
        self.is_on.set(false);
    }

    #[inline]
    pub fn note(&self, ir: &Ir, question: impl FnOnce(&Footprint) -> Option<Question>) {
        if self.is_on.get() {
            let question = question(&self.footprint.borrow());
            self.record(question, |seen, question| seen.answer(ir, question));
        }
    }

    /// For a question that a footprint cannot answer by itself.
    pub fn note_answered(
        &self,
        question: impl FnOnce(&Footprint) -> Option<Question>,
        answer: impl FnOnce(&mut Footprint, &Question),
    ) {
        if self.is_on.get() {
            let question = question(&self.footprint.borrow());
            self.record(question, answer);
        }
    }

    fn record(&self, question: Option<Question>, answer: impl FnOnce(&mut Footprint, &Question)) {
        let seen = &mut *self.footprint.borrow_mut();
        match question {
            // The root is opened before anything is asked.
            Some(Question::Op(0)) if seen.root.is_some() => {}
            Some(question) if seen.questions.iter().any(|(asked, _)| *asked == question) => {}
            Some(question) => {
                let start = seen.answers.len();
                answer(seen, &question);
                seen.questions.push((question, start));
                self.is_on.set(!seen.is_too_large());
            }
            None => self.give_up(),
        }
    }
}
