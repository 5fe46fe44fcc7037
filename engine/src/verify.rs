//! Checks a module: each op against its declaration, and that every value is defined where it is used.

use crate::eval::Evaluator;
use crate::ir::*;
use crate::{Context, Diagnostic, Options, Session};
use rustc_hash::{FxHashMap, FxHashSet};

struct Verifier<'a> {
    session: Session<'a>,
    ir: &'a Ir,
    /// For each value in sight, how many isolated ops stand around its definition.
    visible: Vec<Option<u32>>,
    isolation: u32,
}

pub fn verify(cx: &Context, ir: &Ir) -> Result<(), Diagnostic> {
    let mut verifier = Verifier {
        session: Session::new(cx, Options::default()),
        ir,
        visible: vec![None; ir.value_count()],
        isolation: 0,
    };
    verifier.op(ir.module())?;
    let mut symbols = FxHashSet::default();
    let is_repeated =
        |&op: &OpId| ir.attr_named(cx, op, "sym_name").and_then(Attr::as_str).is_some_and(|name| !symbols.insert(name));
    ir.globals().into_iter().find(is_repeated).map_or(Ok(()), |op| Err(ir.error(cx, op, "its name is already taken")))
}

impl Verifier<'_> {
    fn op(&mut self, id: OpId) -> Result<(), Diagnostic> {
        let (cx, ir) = (self.session.cx, self.ir);
        let (op, def) = (ir.op(id), &cx[ir.op(id).kind]);
        if let Some(at) = op.operands.iter().position(|value| self.visible[value.0 as usize] != Some(self.isolation)) {
            return Err(ir.error(cx, id, format!("operand {at} is used where its definition does not reach")));
        }
        if def.has(cx.traits.terminator) && ir.next_op(id).is_some() {
            return Err(ir.error(cx, id, "it must be the last op of its block"));
        }
        let edges = if op.successors.is_empty() { Vec::new() } else { op.edges(def) };
        let types = |values: &[ValueId]| ir.types_of(values.iter().copied());
        let misfit = edges.iter().position(|&(block, passed)| types(passed) != types(&ir.block(block).args));
        if let Some(at) =
            misfit.or((edges.len() < op.successors.len() && !def.has(cx.traits.unregistered)).then_some(edges.len()))
        {
            return Err(ir.error(
                cx,
                id,
                format!("what it passes to successor {at} does not have the types of that block"),
            ));
        }
        let is_open = |block| !ir.block(block).last_op().is_some_and(|last| cx.may_end_block(ir.op(last).kind));
        if def.has(cx.traits.control_flow) && ir.inner_blocks(id).any(is_open) {
            return Err(ir.error(cx, id, "each of its blocks must end with a terminator"));
        }
        Evaluator::at(&self.session, ir, id).verify(id).map_err(|stop| stop.at(cx, ir, id))?;
        let isolates = u32::from(def.has(cx.traits.isolated));
        self.isolation += isolates;
        op.regions.iter().try_for_each(|&entry| crate::with_stack(|| self.region(entry)))?;
        self.isolation -= isolates;
        Ok(())
    }

    fn region(&mut self, entry: Option<BlockId>) -> Result<(), Diagnostic> {
        let ir = self.ir;
        let blocks: Vec<_> = ir.blocks(entry).collect();
        let jumps_to_entry = |&last: &OpId| ir.op(last).successors.iter().any(|&block| Some(block) == entry);
        if let Some(jump) = blocks.iter().filter_map(|&block| ir.block(block).last_op()).find(jumps_to_entry) {
            return Err(ir.error(self.session.cx, jump, "it jumps to the entry block of its region"));
        }
        let mut children = FxHashMap::<_, Vec<_>>::default();
        let dominators = immediate_dominators(ir, entry);
        blocks
            .iter()
            .skip(1)
            .for_each(|block| children.entry(dominators.get(block).copied()).or_default().push(*block));
        let mut stack: Vec<_> = entry.map(|entry| (entry, true)).into_iter().collect();
        while let Some((block, is_entering)) = stack.pop() {
            if is_entering {
                self.block(block)?;
                stack.push((block, false));
                stack.extend(children.get(&Some(block)).into_iter().flatten().map(|&child| (child, true)));
            } else {
                self.reveal(block, None);
            }
        }
        // No path reaches these blocks, so all values of the region count as defined there.
        if let Some(unreachable) = children.get(&None) {
            blocks.iter().for_each(|&block| self.reveal(block, Some(self.isolation)));
            unreachable.iter().try_for_each(|&block| self.block(block))?;
            blocks.iter().for_each(|&block| self.reveal(block, None));
        }
        Ok(())
    }

    fn block(&mut self, block: BlockId) -> Result<(), Diagnostic> {
        let ir = self.ir;
        ir.block(block).args.iter().for_each(|arg| self.visible[arg.0 as usize] = Some(self.isolation));
        for op in ir.ops(block) {
            self.op(op)?;
            ir.op(op).results().for_each(|result| self.visible[result.0 as usize] = Some(self.isolation));
        }
        Ok(())
    }

    fn reveal(&mut self, block: BlockId, state: Option<u32>) {
        let results = self.ir.ops(block).flat_map(|op| self.ir.op(op).results());
        results
            .chain(self.ir.block(block).args.iter().copied())
            .for_each(|value| self.visible[value.0 as usize] = state);
    }
}

/// For each reachable block, by the iteration of Cooper, Harvey and Kennedy. The entry is its own.
fn immediate_dominators(ir: &Ir, entry: Option<BlockId>) -> FxHashMap<BlockId, BlockId> {
    let successors = |block: BlockId| ir.block(block).last_op().map_or(&[][..], |last| &ir.op(last).successors);
    let (mut postorder, mut seen) = (Vec::new(), FxHashSet::default());
    let mut predecessors = FxHashMap::<_, Vec<_>>::default();
    let mut stack: Vec<_> = entry.map(|entry| (entry, true)).into_iter().collect();
    while let Some((block, is_entering)) = stack.pop() {
        if !is_entering {
            postorder.push(block);
        } else if seen.insert(block) {
            stack.push((block, false));
            stack.extend(successors(block).iter().map(|&next| (next, true)));
            successors(block).iter().for_each(|&next| predecessors.entry(next).or_default().push(block));
        }
    }
    let order: FxHashMap<_, _> = postorder.iter().copied().zip(0usize..).collect();
    let mut dominators: FxHashMap<_, _> = entry.map(|entry| (entry, entry)).into_iter().collect();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for block in postorder.iter().rev().skip(1) {
            let common = |mut a: BlockId, mut b: BlockId| {
                while a != b {
                    if order[&a] < order[&b] { a = dominators[&a] } else { b = dominators[&b] }
                }
                a
            };
            if let Some(found) =
                predecessors[block].iter().copied().filter(|from| dominators.contains_key(from)).reduce(common)
            {
                changed |= dominators.insert(*block, found) != Some(found);
            }
        }
    }
    dominators
}
