//! New ops that are built beside the IR, and their commit. A rule that gives up leaves no trace.

use super::*;

/// New ops, values and blocks that may refer to those of an IR, which stays untouched.
pub(crate) struct Draft<'a> {
    pub ir: &'a Ir,
    pub new: Tables,
    /// A block of new symbols, and the block of the module that they are for.
    pub declarations: Option<(BlockId, BlockId)>,
}

/// What a rule would do: the ops to put before its root, and the values that replace the root's results.
pub struct Plan {
    new: Tables,
    entry: BlockId,
    declarations: Option<(BlockId, BlockId)>,
    pub(crate) results: Vec<ValueId>,
}

impl View for Draft<'_> {
    #[inline]
    fn op(&self, id: OpId) -> &Op {
        if self.owns(id) { self.new.op(id) } else { self.ir.op(id) }
    }

    #[inline]
    fn value(&self, id: ValueId) -> &Value {
        if id.0 >= self.new.base[1] { self.new.value(id) } else { self.ir.value(id) }
    }

    #[inline]
    fn block(&self, id: BlockId) -> &Block {
        if self.owns_block(id) { self.new.block(id) } else { self.ir.block(id) }
    }
}

impl<'a> Draft<'a> {
    pub fn new(ir: &'a Ir) -> Self {
        Self { ir, new: Tables { base: ir.tables.ends(), ..Tables::default() }, declarations: None }
    }

    pub fn owns(&self, op: OpId) -> bool {
        op.0 >= self.new.base[0]
    }

    pub fn owns_value(&self, value: ValueId) -> bool {
        value.0 >= self.new.base[1]
    }

    pub fn owns_block(&self, block: BlockId) -> bool {
        block.0 >= self.new.base[2]
    }

    /// Forgets all that was built since the tables had these `ends`. None of it may be linked to what stays.
    pub fn roll_back(&mut self, ends: [u32; 3]) {
        let keep = |table: usize| (ends[table] - self.new.base[table]) as usize;
        let lengths = [keep(0), keep(1), keep(2)];
        self.declarations.take_if(|(block, _)| block.0 >= ends[2]);
        self.new.ops.truncate(lengths[0]);
        self.new.values.truncate(lengths[1]);
        self.new.blocks.truncate(lengths[2]);
    }

    pub fn into_plan(self, entry: BlockId, results: Vec<ValueId>) -> Plan {
        Plan { new: self.new, entry, declarations: self.declarations, results }
    }
}

impl Ir {
    /// Adds the plan's ops to the tables but to no block of the module, and returns those of its entry block.
    pub(crate) fn adopt(&mut self, plan: Plan) -> Vec<OpId> {
        assert_eq!(plan.new.base, self.tables.ends(), "the IR changed between planning and committing");
        self.tables.ops.extend(plan.new.ops);
        self.tables.values.extend(plan.new.values);
        self.tables.blocks.extend(plan.new.blocks);
        self.ops(plan.entry).collect()
    }

    /// Puts the plan's ops before `root`, and returns them, each before what it holds.
    pub(crate) fn splice(&mut self, plan: Plan, root: OpId) -> Vec<OpId> {
        let (base, entry, declarations) = (plan.new.base, plan.entry, plan.declarations);
        let home = self.op(root).block.expect("the root is live");
        let direct = self.adopt(plan);
        let later_blocks: Vec<_> = self.blocks(Some(entry)).skip(1).collect();
        let mut added = Vec::new();
        let mut stack: Vec<_> = direct.iter().copied().chain(later_blocks.iter().flat_map(|&b| self.ops(b))).collect();
        let declared: Vec<_> = declarations.into_iter().flat_map(|(block, _)| self.ops(block)).collect();
        stack.extend(&declared);
        stack.reverse();
        while let Some(op) = stack.pop() {
            added.push(op);
            self.record_uses(op);
            let start = stack.len();
            for entry in self.op(op).regions.clone().into_iter().flatten() {
                if entry.0 >= base[2] {
                    stack.extend(self.blocks(Some(entry)).flat_map(|block| self.ops(block)));
                } else {
                    self.move_region(entry, op);
                }
            }
            stack[start..].reverse();
        }
        direct.into_iter().for_each(|op| self.move_op(op, home, Some(root)));
        if let Some((_, module)) = declarations {
            let first = self.block(module).first;
            declared.into_iter().for_each(|op| self.move_op(op, module, first));
        }
        // A plan with several blocks ends in the last of them, so the rest of the root's block continues there.
        if let Some(&last) = later_blocks.last() {
            let rest: Vec<_> = successors(Some(root), |&op| self.op(op).next).collect();
            rest.into_iter().for_each(|op| self.move_op(op, last, None));
            later_blocks.into_iter().rev().for_each(|block| self.tables.link_block(block, home));
        }
        added
    }

    fn move_region(&mut self, entry: BlockId, new_owner: OpId) {
        if let Some(owner) = self.block(entry).parent {
            self.tables.op_mut(owner).regions.iter_mut().for_each(|region| _ = region.take_if(|block| *block == entry));
        }
        for block in self.blocks(Some(entry)).collect::<Vec<_>>() {
            self.tables.block_mut(block).parent = Some(new_owner);
        }
    }
}
