//! Questions about ops, values and blocks.

use super::*;
use rustc_hash::FxHashSet;

/// Read access, to the IR or to a draft on top of it.
pub trait View {
    fn op(&self, id: OpId) -> &Op;
    fn value(&self, id: ValueId) -> &Value;
    fn block(&self, id: BlockId) -> &Block;

    /// The IR itself, without what is drafted.
    fn committed(&self) -> Option<&Ir> {
        None
    }

    #[inline]
    fn kind(&self, op: OpId) -> OpKind {
        self.op(op).kind
    }

    #[inline]
    fn type_of(&self, value: ValueId) -> Type {
        self.value(value).ty
    }

    fn types_of(&self, values: impl IntoIterator<Item = ValueId>) -> Vec<Type> {
        values.into_iter().map(|value| self.type_of(value)).collect()
    }

    fn producer(&self, value: ValueId) -> Option<OpId> {
        if let Definition::Result(op) = self.value(value).definition { Some(op) } else { None }
    }

    fn defining_block(&self, value: ValueId) -> Option<BlockId> {
        match self.value(value).definition {
            Definition::Result(op) => self.op(op).block(),
            Definition::Argument(block) => Some(block),
            Definition::Pending => None,
        }
    }

    fn parent(&self, op: OpId) -> Option<OpId> {
        self.block(self.op(op).block()?).parent
    }

    fn ops(&self, block: BlockId) -> impl Iterator<Item = OpId> {
        successors(self.block(block).first, |&op| self.op(op).next.op())
    }

    /// The blocks of the region that starts at `entry`.
    fn blocks(&self, entry: Option<BlockId>) -> impl Iterator<Item = BlockId> {
        successors(entry, |&block| self.block(block).next)
    }

    /// The blocks directly inside `op`.
    fn inner_blocks(&self, op: OpId) -> impl Iterator<Item = BlockId> {
        self.op(op).regions.iter().flat_map(|&entry| self.blocks(entry))
    }

    /// `ops` and all ops inside them, each before what it holds.
    fn walk_from(&self, ops: impl IntoIterator<Item = OpId>) -> Vec<OpId> {
        fn visit(view: &(impl View + ?Sized), op: OpId, found: &mut Vec<OpId>) {
            found.push(op);
            for block in view.inner_blocks(op) {
                for inner in view.ops(block) {
                    match view.op(inner).regions.is_empty() {
                        true => found.push(inner),
                        false => crate::with_stack(|| visit(view, inner, found)),
                    }
                }
            }
        }
        let mut found = Vec::new();
        ops.into_iter().for_each(|op| visit(self, op, &mut found));
        found
    }

    /// The values that the regions of `op` use but do not define, in order of first use.
    fn captures(&self, op: &Op) -> Vec<ValueId> {
        if op.regions.is_empty() {
            return Vec::new();
        }
        let mut blocks: FxHashSet<_> = op.regions.iter().flat_map(|&entry| self.blocks(entry)).collect();
        let direct = op.regions.iter().flat_map(|&entry| self.blocks(entry)).flat_map(|block| self.ops(block));
        let inside = self.walk_from(direct);
        blocks.extend(inside.iter().flat_map(|&op| self.inner_blocks(op)));
        let mut seen = FxHashSet::default();
        let is_outer = |value| !self.defining_block(value).is_some_and(|block| blocks.contains(&block));
        let used = inside.iter().flat_map(|&op| self.op(op).operands.iter().copied());
        used.filter(|&value| is_outer(value) && seen.insert(value)).collect()
    }

    /// The operands of `op`, then what its regions capture.
    fn inputs(&self, op: OpId) -> Vec<ValueId> {
        self.op(op).operands.iter().copied().chain(self.captures(self.op(op))).collect()
    }
}

impl View for Tables {
    #[inline]
    fn op(&self, id: OpId) -> &Op {
        &self.ops[(id.0 - self.base[0]) as usize]
    }

    #[inline]
    fn value(&self, id: ValueId) -> &Value {
        &self.values[(id.0 - self.base[1]) as usize]
    }

    #[inline]
    fn block(&self, id: BlockId) -> &Block {
        &self.blocks[(id.0 - self.base[2]) as usize]
    }
}

impl View for Ir {
    fn committed(&self) -> Option<&Ir> {
        Some(self)
    }

    #[inline]
    fn op(&self, id: OpId) -> &Op {
        &self.tables.ops[id.0 as usize]
    }

    #[inline]
    fn value(&self, id: ValueId) -> &Value {
        &self.tables.values[id.0 as usize]
    }

    #[inline]
    fn block(&self, id: BlockId) -> &Block {
        &self.tables.blocks[id.0 as usize]
    }
}
