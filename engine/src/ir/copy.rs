//! Copies ops from one IR to another, which gives them new numbers.

use super::*;

/// Gives the new number of an entry of the table of ops (0), values (1) or blocks (2).
pub(super) trait Numbers: Fn(usize, u32) -> u32 {}
impl<F: Fn(usize, u32) -> u32> Numbers for F {}

impl Op {
    #[inline]
    pub(super) fn renumbered(&self, numbers: &impl Numbers) -> Op {
        let (op, block) = (|op: OpId| OpId(numbers(0, op.0)), |block: BlockId| BlockId(numbers(2, block.0)));
        let mut copy = self.clone();
        copy.operands.iter_mut().for_each(|operand| operand.0 = numbers(1, operand.0));
        copy.regions.iter_mut().flatten().chain(&mut copy.successors).for_each(|own| *own = block(*own));
        copy.first_result = if self.result_count > 0 { numbers(1, self.first_result) } else { 0 };
        copy.block = Link::into(self.block().map(block));
        (copy.previous, copy.next) = (Link::to(self.previous.op().map(op)), Link::to(self.next.op().map(op)));
        copy
    }
}

impl Value {
    #[inline]
    pub(super) fn renumbered(&self, numbers: &impl Numbers) -> Value {
        let definition = match self.definition {
            Definition::Result(op) => Definition::Result(OpId(numbers(0, op.0))),
            Definition::Argument(block) => Definition::Argument(BlockId(numbers(2, block.0))),
            Definition::Pending => Definition::Pending,
        };
        Value { ty: self.ty, definition, use_count: 0, last_use: 0 }
    }
}

impl Block {
    #[inline]
    pub(super) fn renumbered(&self, numbers: &impl Numbers) -> Block {
        let [parent, first, last] = [self.parent, self.first, self.last].map(|op| op.map(|op| OpId(numbers(0, op.0))));
        let args = self.args.iter().map(|arg| ValueId(numbers(1, arg.0))).collect();
        Block { args, parent, next: self.next.map(|next| BlockId(numbers(2, next.0))), first, last }
    }
}

/// Room for the new number of each op, value and block of one IR.
pub(crate) struct Numbering([Vec<u32>; 3]);

impl Numbering {
    pub fn of(ir: &Ir) -> Self {
        Self(ir.tables.ends().map(|count| vec![0; count as usize]))
    }
}

impl Ir {
    /// A module like this one with nothing in it, and the block for its ops.
    pub(crate) fn emptied(&self) -> (Ir, BlockId) {
        let mut ir =
            Ir { text: self.text.clone(), written_locations: self.written_locations.clone(), ..Ir::new(&self.file) };
        let (mut module, body) = (self.op(self.module()).clone(), ir.new_block(&[]));
        module.regions = [Some(body)].into();
        ir.insert(module, &[], ir.top, None);
        (ir, body)
    }

    /// A block of the module that is no part of its region. Symbols in it can be looked up, and nothing else sees them.
    pub(crate) fn hidden_block(&mut self) -> BlockId {
        let block = self.new_block(&[]);
        self.tables.block_mut(block).parent = Some(self.module());
        block
    }

    /// Copies `root`, which must use no value from outside, from another IR to the end of `home`.
    pub(crate) fn import(&mut self, from: &Ir, root: OpId, home: BlockId, Numbering(numbers): &mut Numbering) {
        let (ops, mut next) = (from.walk_from([root]), self.tables.ends());
        let mut number = |table: usize, id: u32| {
            numbers[table][id as usize] = next[table];
            next[table] += 1;
        };
        let args = |op| from.inner_blocks(op).flat_map(|block| from.block(block).args.iter().copied());
        for &op in &ops {
            number(0, op.0);
            from.op(op).results().chain(args(op)).for_each(|value| number(1, value.0));
            from.inner_blocks(op).for_each(|block| number(2, block.0));
        }
        let (first, numbers) = (self.tables.ends()[0], |table: usize, id: u32| numbers[table][id as usize]);
        let tables = &mut self.tables;
        for &op in &ops {
            tables.ops.push(from.op(op).renumbered(&numbers));
            from.op(op)
                .results()
                .chain(args(op))
                .for_each(|value| tables.values.push(from.value(value).renumbered(&numbers)));
            from.inner_blocks(op).for_each(|block| tables.blocks.push(from.block(block).renumbered(&numbers)));
        }
        tables.link(OpId(first), home, None);
        (first..next[0]).for_each(|op| self.record_uses(OpId(op)));
    }
}
