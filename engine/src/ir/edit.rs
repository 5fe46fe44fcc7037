//! Changes to the IR. They keep the lists of ops and the counts of uses right.

use super::*;

impl Tables {
    #[inline]
    pub fn op_mut(&mut self, id: OpId) -> &mut Op {
        &mut self.ops[(id.0 - self.base[0]) as usize]
    }

    #[inline]
    pub fn value_mut(&mut self, id: ValueId) -> &mut Value {
        &mut self.values[(id.0 - self.base[1]) as usize]
    }

    #[inline]
    pub fn block_mut(&mut self, id: BlockId) -> &mut Block {
        &mut self.blocks[(id.0 - self.base[2]) as usize]
    }

    /// The numbers that the next op, value and block will get.
    #[inline]
    pub fn ends(&self) -> [u32; 3] {
        let lengths = [self.ops.len(), self.values.len(), self.blocks.len()];
        std::array::from_fn(|table| self.base[table] + lengths[table] as u32)
    }

    #[inline]
    pub fn new_value(&mut self, ty: Type, definition: Definition) -> ValueId {
        self.values.push(Value { ty, definition, use_count: 0, last_use: 0 });
        ValueId(self.ends()[1] - 1)
    }

    pub fn new_block(&mut self, types: &[Type]) -> BlockId {
        let block = BlockId(self.ends()[2]);
        self.blocks.push(Block::default());
        types.iter().for_each(|&ty| _ = self.add_argument(block, ty));
        block
    }

    pub fn add_argument(&mut self, block: BlockId, ty: Type) -> ValueId {
        let value = self.new_value(ty, Definition::Argument(block));
        self.block_mut(block).args.push(value);
        value
    }

    /// Adds an op that is in no block yet, and makes it the parent of its regions' blocks in these tables.
    pub fn new_op(&mut self, op: Op, results: &[Type]) -> OpId {
        let [id, first_result, _] = self.ends();
        let id = OpId(id);
        for &entry in &op.regions {
            let mut next = entry.filter(|block| block.0 >= self.base[2]);
            while let Some(block) = next {
                self.block_mut(block).parent = Some(id);
                next = self.block(block).next;
            }
        }
        let (result_count, none) = (results.len() as u32, Link::NONE);
        self.ops.push(Op { first_result, result_count, block: none, previous: none, next: none, ..op });
        results.iter().for_each(|&ty| _ = self.new_value(ty, Definition::Result(id)));
        id
    }

    fn count_edit(&mut self, op: OpId) {
        self.edits += 1;
        self.jump_edits += u64::from(!self.op(op).successors.is_empty());
    }

    /// Puts `op` into `block`, before `anchor` or at the end.
    pub fn link(&mut self, op: OpId, block: BlockId, anchor: Option<OpId>) {
        self.count_edit(op);
        let previous = match anchor {
            Some(anchor) => std::mem::replace(&mut self.op_mut(anchor).previous, Link::to(Some(op))).op(),
            None => self.block_mut(block).last.replace(op),
        };
        match previous {
            Some(previous) => self.op_mut(previous).next = Link::to(Some(op)),
            None => self.block_mut(block).first = Some(op),
        }
        let op = self.op_mut(op);
        (op.block, op.previous, op.next) = (Link::into(Some(block)), Link::to(previous), Link::to(anchor));
    }

    pub fn unlink(&mut self, op: OpId) {
        let (Some(block), &Op { previous, next, .. }) = (self.op(op).block(), self.op(op)) else { return };
        self.count_edit(op);
        match previous.op() {
            Some(previous) => self.op_mut(previous).next = next,
            None => self.block_mut(block).first = next.op(),
        }
        match next.op() {
            Some(next) => self.op_mut(next).previous = previous,
            None => self.block_mut(block).last = previous.op(),
        }
        self.op_mut(op).block = Link::NONE;
    }

    /// Puts `block` into the region of `anchor`, right after it.
    pub fn link_block(&mut self, block: BlockId, anchor: BlockId) {
        let (parent, next) = (self.block(anchor).parent, self.block_mut(anchor).next.replace(block));
        let block = self.block_mut(block);
        (block.parent, block.next) = (parent, next);
    }
}

impl Value {
    #[inline]
    fn add_use(&mut self, uses: &mut Vec<Use>, user: OpId, position: u32) {
        uses.push(Use { user, position, earlier: self.last_use });
        (self.use_count, self.last_use) = (self.use_count + 1, uses.len() as u32);
    }
}

impl Ir {
    pub fn new_block(&mut self, types: &[Type]) -> BlockId {
        self.tables.new_block(types)
    }

    pub fn add_argument(&mut self, block: BlockId, ty: Type) -> ValueId {
        self.tables.add_argument(block, ty)
    }

    /// Adds an op to `block`, before `anchor` or at the end.
    pub fn insert(&mut self, op: Op, results: &[Type], block: BlockId, anchor: Option<OpId>) -> OpId {
        let id = self.tables.new_op(op, results);
        self.tables.link(id, block, anchor);
        self.record_uses(id);
        id
    }

    pub fn insert_before(&mut self, op: Op, results: &[Type], anchor: OpId) -> OpId {
        self.insert(op, results, self.op(anchor).block().expect("the anchor is live"), Some(anchor))
    }

    /// Moves an op, with all that it holds, before `anchor` or to the end of `block`.
    pub fn move_op(&mut self, op: OpId, block: BlockId, anchor: Option<OpId>) {
        self.tables.unlink(op);
        self.tables.link(op, block, anchor);
    }

    #[inline]
    pub fn next_op(&self, op: OpId) -> Option<OpId> {
        self.op(op).next.op()
    }

    pub fn previous_op(&self, op: OpId) -> Option<OpId> {
        self.op(op).previous.op()
    }

    #[inline]
    pub(super) fn record_uses(&mut self, user: OpId) {
        for (position, operand) in (0..).zip(&self.tables.ops[user.0 as usize].operands) {
            self.tables.values[operand.0 as usize].add_use(&mut self.uses, user, position);
        }
    }

    #[inline]
    fn drop_use(&mut self, value: ValueId) {
        let value = self.tables.value_mut(value);
        value.use_count -= 1;
        if value.use_count == 0 {
            value.last_use = 0;
        }
    }

    pub fn set_operand(&mut self, op: OpId, at: usize, value: ValueId) {
        let old = std::mem::replace(&mut self.tables.op_mut(op).operands[at], value);
        self.tables.edits += 1;
        self.drop_use(old);
        self.tables.value_mut(value).add_use(&mut self.uses, op, at as u32);
    }

    /// Removes the operands of `op` at the positions that `is_dropped` accepts.
    pub(crate) fn drop_operands(&mut self, op: OpId, is_dropped: impl Fn(usize) -> bool) {
        let (old, mut new) = (self.op(op).clone(), self.op(op).clone());
        (new.operands, new.groups) = Default::default();
        for group in 0..old.groups.len() {
            new.push_group(old.group_range(group).filter(|&at| !is_dropped(at)).map(|at| old.operands[at]));
        }
        old.operands.iter().for_each(|&value| self.drop_use(value));
        *self.tables.op_mut(op) = new;
        self.record_uses(op);
        self.tables.count_edit(op);
    }

    /// Makes every user of `old` use `new`.
    pub fn replace_value(&mut self, old: ValueId, new: ValueId) {
        self.replace_value_and_tell(old, new, |_| ());
    }

    pub(crate) fn replace_value_and_tell(&mut self, old: ValueId, new: ValueId, mut on_user: impl FnMut(OpId)) {
        let mut next = if old == new { 0 } else { self.value(old).last_use };
        while let Some(at) = next.checked_sub(1) {
            let Use { user, position, earlier } = self.uses[at as usize];
            if let Some(operand) =
                self.tables.op_mut(user).operands.get_mut(position as usize).filter(|own| **own == old)
            {
                *operand = new;
                self.drop_use(old);
                let new = self.tables.value_mut(new);
                self.uses[at as usize].earlier = std::mem::replace(&mut new.last_use, next);
                new.use_count += 1;
                self.tables.edits += 1;
                on_user(user);
            }
            next = earlier;
        }
    }

    pub fn replace_in(&mut self, user: OpId, old: ValueId, new: ValueId) {
        for at in 0..self.op(user).operands.len() {
            if self.op(user).operands[at] == old {
                self.set_operand(user, at, new);
            }
        }
    }

    /// The caller keeps the ops that define and use `value` valid.
    pub fn set_type(&mut self, value: ValueId, ty: Type) {
        self.tables.value_mut(value).ty = ty;
        self.tables.edits += 1;
    }

    /// Changes what [`Self::signature`] gives.
    pub fn set_signature(&mut self, function: OpId, inputs: &[Type], results: &[Type]) {
        let is_signature = |attr: &&mut Attr| attr.as_type().and_then(Type::signature).is_some();
        if let Some(attr) = self.tables.op_mut(function).attrs.iter_mut().find(is_signature) {
            *attr = Attr::Type(Type::function(inputs, results));
        }
        self.tables.edits += 1;
    }

    /// Adds `value` to the last operand parameter of `op`.
    /// Gives `op` the undeclared unit attribute `name`.
    pub(crate) fn mark(&mut self, op: OpId, name: &str) {
        let attributes = Arc::make_mut(self.tables.op_mut(op).extra.get_or_insert_default());
        if !attributes.iter().any(|(own, _)| &**own == name) {
            attributes.insert(attributes.partition_point(|(own, _)| &**own < name), (name.into(), Attr::Unit));
        }
    }

    pub fn push_operand(&mut self, op: OpId, value: ValueId) {
        let data = self.tables.op_mut(op);
        let position = data.operands.len() as u32;
        data.operands.push(value);
        data.groups.last_mut().into_iter().for_each(|count| *count += 1);
        self.tables.value_mut(value).add_use(&mut self.uses, op, position);
        self.tables.count_edit(op);
    }

    /// Replaces `old` by an op that differs only in having `more` results after its own.
    pub fn with_more_results(&mut self, old: OpId, more: &[Type]) -> OpId {
        let (op, types) = (self.op(old).clone(), [&self.types_of(self.op(old).results()), more].concat());
        self.take_regions(old);
        let new = self.insert_before(op, &types, old);
        self.op(old).results().zip(self.op(new).results()).for_each(|(old, new)| self.replace_value(old, new));
        self.erase(old);
        new
    }

    /// Takes the regions away from `op`, so that another op can have them.
    pub fn take_regions(&mut self, op: OpId) -> thin_vec::ThinVec<Option<BlockId>> {
        std::mem::take(&mut self.tables.op_mut(op).regions)
    }

    /// Removes `op` and all that it holds. Returns the values that lost a use.
    pub fn erase(&mut self, op: OpId) -> SmallVec<[ValueId; 4]> {
        let mut released = std::mem::take(&mut self.tables.op_mut(op).operands);
        self.tables.unlink(op);
        if !self.op(op).regions.is_empty() {
            for inner in self.walk_from([op]) {
                let inner = self.tables.op_mut(inner);
                inner.block = Link::NONE;
                released.extend(std::mem::take(&mut inner.operands));
            }
        }
        released.iter().for_each(|&value| self.drop_use(value));
        released
    }

    /// Keeps only these blocks in the region that starts with the first of them. The others must be empty.
    pub(crate) fn relink_blocks(&mut self, blocks: &[BlockId]) {
        for (at, &block) in blocks.iter().enumerate() {
            self.tables.block_mut(block).next = blocks.get(at + 1).copied();
        }
    }

    /// Makes one of the old arguments of `block` its next argument again.
    pub(crate) fn restore_argument(&mut self, block: BlockId, arg: ValueId) {
        self.tables.block_mut(block).args.push(arg);
    }

    /// Gives `block` new arguments, and returns the old ones, whose uses the caller must replace.
    pub(crate) fn replace_arguments(&mut self, block: BlockId, args: Vec<ValueId>) -> Vec<ValueId> {
        std::mem::replace(&mut self.tables.block_mut(block).args, args)
    }
}
