//! Copies ops from one IR to another, which gives them new numbers.

use super::*;

/// Gives the new number of an entry of the table of ops (0), values (1) or blocks (2).
pub(super) trait Numbers: Fn(usize, u32) -> u32 {}
impl<F: Fn(usize, u32) -> u32> Numbers for F {}

impl Op {
    #[inline]
    pub(super) fn renumbered(&self, numbers: &impl Numbers) -> Op {
        let (op, block) = (|op: OpId| OpId(numbers(0, op.0)), |block: BlockId| BlockId(numbers(2, block.0)));
        let mut copy = Op::with_head(self.kind, self.location, self.head.clone());
        copy.operands = SmallVec::from_slice(&self.operands);
        copy.operands.iter_mut().for_each(|operand| operand.0 = numbers(1, operand.0));
        if !self.regions.is_empty() || !self.successors.is_empty() {
            copy.regions.extend(self.regions.iter().map(|entry| entry.map(block)));
            copy.successors.extend(self.successors.iter().copied().map(block));
        }
        (copy.first_result, copy.result_count) =
            (if self.result_count > 0 { numbers(1, self.first_result) } else { 0 }, self.result_count);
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

/// The ops, values and blocks in an op, as numbers.
fn contents(from: &Tables, root: OpId) -> [Vec<u32>; 3] {
    let (ops, mut values, mut blocks) = (from.walk_from([root]), Vec::new(), Vec::new());
    for op in ops.iter().map(|&op| from.op(op)) {
        values.extend(op.results().map(|result| result.0));
        for block in op.regions.iter().flat_map(|&entry| from.blocks(entry)) {
            blocks.push(block.0);
            values.extend(from.block(block).args.iter().map(|arg| arg.0));
        }
    }
    [ops.into_iter().map(|op| op.0).collect(), values, blocks]
}

/// Room for the new number of each entry of the tables.
fn numbering(from: &Tables) -> [Vec<u32>; 3] {
    from.ends().map(|count| vec![0; count as usize])
}

impl Ir {
    /// A module like this one with nothing in it.
    pub(crate) fn emptied(&self) -> Ir {
        let mut ir =
            Ir { text: self.text.clone(), written_locations: self.written_locations.clone(), ..Ir::new(&self.file) };
        let mut module = self.op(self.module()).clone();
        module.regions = [Some(ir.new_block(&[]))].into();
        ir.insert(module, &[], ir.top, None);
        ir
    }

    /// A block of `module` that is no part of its region. Symbols in it can be looked up, and nothing else sees them.
    pub(crate) fn hidden_block(&mut self, module: OpId) -> BlockId {
        let block = self.new_block(&[]);
        self.tables.block_mut(block).parent = Some(module);
        block
    }

    /// Copies ops that use no value from outside to the end of this module.
    pub(crate) fn append(&mut self, from: &Ir, ops: impl Iterator<Item = OpId>) {
        let mut numbers = numbering(&from.tables);
        ops.for_each(|op| self.import(&from.tables, op, &mut numbers));
    }

    fn import(&mut self, from: &Tables, root: OpId, numbers: &mut [Vec<u32>; 3]) {
        let (first, met) = (self.tables.ends(), contents(from, root));
        for table in 0..3 {
            (first[table]..).zip(&met[table]).for_each(|(new, &old)| numbers[table][old as usize] = new);
        }
        let home = self.inner_blocks(self.module()).next().expect("an emptied module has a block");
        let (tables, numbers) = (&mut self.tables, |table: usize, id: u32| numbers[table][id as usize]);
        tables.ops.extend(met[0].iter().map(|&op| from.op(OpId(op)).renumbered(&numbers)));
        tables.values.extend(met[1].iter().map(|&value| from.value(ValueId(value)).renumbered(&numbers)));
        tables.blocks.extend(met[2].iter().map(|&block| from.block(BlockId(block)).renumbered(&numbers)));
        tables.link(OpId(first[0]), home, None);
        (first[0]..self.tables.ends()[0]).for_each(|op| self.record_uses(OpId(op)));
    }
}

/// An IR that is being taken apart, and gives back its memory on the way.
pub(crate) struct Quarry {
    tables: Tables,
    numbers: [Vec<u32>; 3],
    /// The groups of ops that are left, the next last. Each has its number, and the lowest entries that it or a later
    /// one needs.
    groups: Vec<(usize, Vec<OpId>, [u32; 3])>,
}

impl Quarry {
    pub fn new(Ir { tables, .. }: Ir, groups: Vec<Vec<OpId>>) -> Self {
        let mut floors = tables.ends();
        let with_floors = |(number, ops): (usize, Vec<OpId>)| {
            for met in ops.iter().map(|&op| contents(&tables, op)) {
                floors = std::array::from_fn(|table| met[table].iter().fold(floors[table], |least, &id| least.min(id)));
            }
            (number, ops, floors)
        };
        let groups = groups.into_iter().enumerate().rev().map(with_floors).collect();
        Self { numbers: numbering(&tables), tables, groups }
    }

    /// Copies the next group into an emptied module, and gives its number.
    pub fn move_next_to(&mut self, ir: &mut Ir) -> Option<usize> {
        fn release<T>(table: &mut Vec<T>, base: &mut u32, floor: u32) {
            // Moving the rest down costs as much as there is of it.
            if (floor - *base) as usize > table.len() / 3 {
                table.drain(..(floor - std::mem::replace(base, floor)) as usize);
                table.shrink_to_fit();
            }
        }
        let ((number, ops, floors), tables) = (self.groups.pop()?, &mut self.tables);
        release(&mut tables.ops, &mut tables.base[0], floors[0]);
        release(&mut tables.values, &mut tables.base[1], floors[1]);
        release(&mut tables.blocks, &mut tables.base[2], floors[2]);
        ops.into_iter().for_each(|op| ir.import(tables, op, &mut self.numbers));
        Some(number)
    }
}
