//! Numbers the ops that are the same but for their inputs.

use crate::ir::{BlockId, Head, Ir, OpId, Type, ValueId, View};
use opforge_dsl::program::OpKind;
use rustc_hash::FxHashMap;
use std::sync::Arc;

#[derive(PartialEq, Eq, Hash)]
enum Token {
    Op(OpKind, Arc<Head>),
    Type(Type),
    /// A value or a block inside the op, or an input of it, by the order in which they are first met.
    Value(usize),
    Definition(usize),
    Block(usize),
    Jump(usize),
    EndOfRegion,
}

#[derive(Default)]
pub(super) struct Labels(FxHashMap<Vec<Token>, u32>);

impl Labels {
    pub fn of(&mut self, ir: &Ir, op: OpId) -> u32 {
        let mut text = Text { ir, tokens: Vec::new(), values: FxHashMap::default(), blocks: FxHashMap::default() };
        text.contents(op);
        let next = self.0.len() as u32;
        *self.0.entry(text.tokens).or_insert(next)
    }
}

struct Text<'a> {
    ir: &'a Ir,
    tokens: Vec<Token>,
    values: FxHashMap<ValueId, usize>,
    blocks: FxHashMap<BlockId, usize>,
}

fn number<K: std::hash::Hash + Eq>(numbers: &mut FxHashMap<K, usize>, key: K) -> usize {
    let next = numbers.len();
    *numbers.entry(key).or_insert(next)
}

impl Text<'_> {
    /// All of `op` but its operands.
    fn contents(&mut self, op: OpId) {
        let (ir, data) = (self.ir, self.ir.op(op));
        self.tokens.push(Token::Op(data.kind, data.head.clone()));
        self.tokens.extend(data.results().map(|result| Token::Type(ir.type_of(result))));
        for &entry in &data.regions {
            ir.blocks(entry).for_each(|block| crate::with_stack(|| self.block(block)));
            self.tokens.push(Token::EndOfRegion);
        }
    }

    fn define(&mut self, value: ValueId) {
        self.tokens.extend([Token::Definition(number(&mut self.values, value)), Token::Type(self.ir.type_of(value))]);
    }

    fn block(&mut self, block: BlockId) {
        let ir = self.ir;
        self.tokens.push(Token::Block(number(&mut self.blocks, block)));
        ir.block(block).args.iter().for_each(|&argument| self.define(argument));
        for op in ir.ops(block) {
            self.tokens.extend(ir.op(op).operands.iter().map(|&value| Token::Value(number(&mut self.values, value))));
            self.tokens.extend(ir.op(op).successors.iter().map(|&to| Token::Jump(number(&mut self.blocks, to))));
            self.contents(op);
            ir.op(op).results().for_each(|result| self.define(result));
        }
    }
}
