//! Numbers the ops of one function so that a definition comes before its uses, and lists where control passes values.

use crate::language::{Language, Outcome};
use opforge_engine::flow::{Way, exits};
use opforge_engine::ir::{BlockId, Ir, OpId, ValueId, View};
use opforge_engine::with_stack;
use rustc_hash::{FxHashMap, FxHashSet};

/// The position of an op or a block, and the first one after all that it holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The part of a sorted list whose positions lie inside.
    pub fn select<T>(self, sorted: &[T], position: impl Fn(&T) -> u32) -> &[T] {
        let rest = &sorted[sorted.partition_point(|item| position(item) < self.start)..];
        &rest[..rest.partition_point(|item| position(item) < self.end)]
    }

    pub fn contains(self, position: u32) -> bool {
        (self.start..self.end).contains(&position)
    }
}

/// An operand of an op.
pub type Slot = (OpId, usize);

pub fn operand(ir: &Ir, (op, at): Slot) -> ValueId {
    ir.op(op).operands[at]
}

#[derive(Default)]
pub struct Order {
    /// Each before what it holds.
    pub ops: Vec<OpId>,
    pub spans: FxHashMap<OpId, Span>,
    pub blocks: FxHashMap<BlockId, Span>,
    /// The blocks of each region that has several, in reverse postorder, and then those that nothing reaches.
    regions: FxHashMap<BlockId, Vec<BlockId>>,
    /// The jumps to each block, once for each edge.
    jumps: FxHashMap<BlockId, Vec<OpId>>,
    pub ways: FxHashMap<OpId, Vec<Way>>,
    next: u32,
}

impl Order {
    /// Does not look inside the functions and modules that `body` holds.
    pub fn of(language: &Language, ir: &Ir, body: OpId) -> Outcome<Self> {
        let mut order = Self::default();
        order.number_regions(language, ir, body)?;
        Ok(order)
    }

    fn number_regions(&mut self, language: &Language, ir: &Ir, owner: OpId) -> Outcome {
        for &entry in ir.op(owner).regions.iter().flatten() {
            if ir.blocks(Some(entry)).nth(1).is_some() {
                self.regions.insert(entry, reverse_postorder(ir, entry));
            }
            self.region(entry).into_iter().try_for_each(|block| self.number_block(language, ir, block))?;
        }
        Ok(())
    }

    fn number_block(&mut self, language: &Language, ir: &Ir, block: BlockId) -> Outcome {
        let first = self.advance();
        for op in ir.ops(block) {
            let start = self.advance();
            self.ops.push(op);
            if !ir.op(op).regions.is_empty() && !language.has(ir, op, language.cx.traits.isolated) {
                if language.has(ir, op, language.cx.traits.branching) {
                    self.ways.extend(language.session.ways(ir, op)?.map(|ways| (op, ways)));
                }
                with_stack(|| self.number_regions(language, ir, op))?;
            }
            ir.op(op).successors.iter().for_each(|&successor| self.jumps.entry(successor).or_default().push(op));
            self.spans.insert(op, Span { start, end: self.next });
        }
        self.blocks.insert(block, Span { start: first, end: self.next });
        Ok(())
    }

    fn advance(&mut self) -> u32 {
        self.next += 1;
        self.next - 1
    }

    pub fn region(&self, entry: BlockId) -> Vec<BlockId> {
        self.regions.get(&entry).cloned().unwrap_or_else(|| vec![entry])
    }

    /// Where `value` is defined.
    pub fn birth(&self, ir: &Ir, value: ValueId) -> u32 {
        match ir.producer(value) {
            Some(op) => self.spans.get(&op),
            None => ir.defining_block(value).and_then(|block| self.blocks.get(&block)),
        }
        .map_or(0, |span| span.start)
    }

    /// The blocks of each region that has several.
    pub fn graphs(&self) -> impl Iterator<Item = &[BlockId]> {
        self.regions.values().map(Vec::as_slice)
    }

    pub fn jumps_to(&self, block: BlockId) -> &[OpId] {
        self.jumps.get(&block).map_or(&[], Vec::as_slice)
    }

    /// The position of the last jump that leads back to `block`.
    pub fn last_jump_back(&self, block: BlockId) -> Option<u32> {
        let last = self.jumps_to(block).last().map(|jump| self.spans[jump].start);
        last.filter(|&last| last > self.blocks[&block].start)
    }

    /// Whether control can come back to a region of this `Branching` op.
    pub fn repeats(&self, op: OpId) -> bool {
        self.ways.get(&op).is_some_and(|ways| ways.iter().any(|way| way.from.is_some() && way.to.is_some()))
    }

    pub fn goes_back(&self, way: &Way) -> bool {
        way.from.zip(way.to).is_some_and(|(from, to)| self.blocks[&to].start <= self.blocks[&from].start)
    }
}

pub fn successors(ir: &Ir, block: BlockId) -> &[BlockId] {
    ir.block(block).last_op().map_or(&[], |last| &ir.op(last).successors)
}

fn reverse_postorder(ir: &Ir, entry: BlockId) -> Vec<BlockId> {
    let (mut order, mut seen, mut stack) = (Vec::new(), FxHashSet::default(), vec![(entry, true)]);
    while let Some((block, is_entering)) = stack.pop() {
        if !is_entering {
            order.push(block);
        } else if seen.insert(block) {
            stack.push((block, false));
            stack.extend(successors(ir, block).iter().map(|&next| (next, true)));
        }
    }
    order.reverse();
    order.extend(ir.blocks(Some(entry)).filter(|block| !seen.contains(block)));
    order
}

/// The ops that pass values along a way of `op`.
pub fn senders(ir: &Ir, op: OpId, way: &Way) -> Vec<OpId> {
    way.from.map_or_else(|| vec![op], |entry| exits(ir, entry).collect())
}

/// The values that a way of `op` defines.
pub fn receivers(ir: &Ir, op: OpId, way: &Way) -> Vec<ValueId> {
    let mut all = way.to.map_or_else(|| ir.op(op).results().collect(), |entry| ir.block(entry).args.clone());
    all.split_off(all.len() - way.count)
}

/// Each value that a way of `op` defines, with each operand that it can come from.
pub fn passed_along(ir: &Ir, op: OpId, way: &Way) -> Vec<(ValueId, Slot)> {
    let receivers = receivers(ir, op, way);
    let slots = |sender: OpId| (ir.op(sender).operands.len() - way.count..).map(move |at| (sender, at));
    senders(ir, op, way).into_iter().flat_map(|sender| receivers.iter().copied().zip(slots(sender))).collect()
}

/// For each successor of `jump`, its arguments with the operands that they come from.
pub fn passed_by(language: &Language, ir: &Ir, jump: OpId) -> Vec<Vec<(ValueId, Slot)>> {
    let op = ir.op(jump);
    let pairs = |(block, values): (BlockId, &[ValueId])| {
        let slots = values.iter().filter_map(|value| Some((jump, op.operands.element_offset(value)?)));
        ir.block(block).args.iter().copied().zip(slots).collect()
    };
    let mut edges: Vec<_> = op.edges(&language.cx[op.kind]).into_iter().map(pairs).collect();
    edges.resize(op.successors.len(), Vec::new());
    edges
}
