//! Checks a module: each op against its declaration, and that every value is defined where it is used.

use crate::eval::Evaluator;
use crate::ir::*;
use crate::memo::{Memo, Task};
use crate::{Context, Diagnostic, Options, Session};
use rustc_hash::{FxHashMap, FxHashSet};

const HIDDEN: u16 = 0;

struct Verifier<'a> {
    session: Session<'a>,
    ir: &'a Ir,
    valid: Memo<()>,
    /// For each value in sight, how many isolated ops stand around its definition, plus one.
    visible: Vec<u16>,
    isolation: u16,
    /// The same for the results in each graph around the current op, whose ops have no order.
    in_graph: FxHashMap<ValueId, u16>,
}

pub fn verify(cx: &Context, ir: &Ir) -> Result<(), Diagnostic> {
    let options = Options { values: [("verifying".to_owned(), Attr::Bool(true))].into(), ..Options::default() };
    let (session, visible) = (Session::new(cx, options), vec![HIDDEN; ir.value_count()]);
    Verifier { session, ir, valid: Memo::default(), visible, isolation: 1, in_graph: FxHashMap::default() }
        .op(ir.module())
}

impl Verifier<'_> {
    fn op(&mut self, id: OpId) -> Result<(), Diagnostic> {
        let (cx, ir) = (self.session.cx, self.ir);
        let (op, def) = (ir.op(id), &cx[ir.kind(id)]);
        if let Some(at) = op.operands.iter().position(|&value| !self.reaches(value, id)) {
            return Err(ir.error(cx, id, format!("operand {at} is used where its definition does not reach")));
        }
        if ir.next_op(id).is_some() && (def.has(cx.traits.terminator) || !op.successors.is_empty()) {
            return Err(ir.error(cx, id, "it must be the last op of its block"));
        }
        if let Some(at) = self.misfit_successor(op) {
            return Err(ir.error(
                cx,
                id,
                format!("what it passes to successor {at} does not have the types of that block"),
            ));
        }
        let is_open = |block| !ir.block(block).last_op().is_some_and(|last| cx.may_end_block(ir.kind(last)));
        if !op.regions.is_empty() && def.has(cx.traits.control_flow) && ir.inner_blocks(id).any(is_open) {
            return Err(ir.error(cx, id, "each of its blocks must end with a terminator"));
        }
        let task = Task::about(&self.session, ir, id, &[]);
        if self.valid.recall(task, |_, _| ()).is_none() {
            let check = || Evaluator::at(&self.session, ir, id).verify(id);
            self.valid
                .learn(task, check, |outcome, _| outcome.is_ok().then_some(((), 0)))
                .map_err(|stop| self.wrong_return(id).unwrap_or_else(|| stop.at(cx, ir, id)))?;
        }
        if op.regions.is_empty() {
            return Ok(());
        }
        let isolates = u16::from(def.has(cx.traits.isolated));
        self.isolation += isolates;
        op.regions.iter().flatten().try_for_each(|&entry| crate::with_stack(|| self.region(entry)))?;
        self.isolation -= isolates;
        let mut symbols = FxHashSet::default();
        let held = ir.inner_blocks(id).take_while(|_| def.has(cx.traits.module)).flat_map(|block| ir.ops(block));
        let mut repeated = held.filter(|&op| cx.symbol_name(ir, op).is_some_and(|name| !symbols.insert(name)));
        repeated.next().map_or(Ok(()), |op| Err(ir.error(cx, op, "its name is already taken")))
    }

    /// Rules never meet a cycle of declared ops, since one end of each use that points ahead is unregistered.
    #[inline]
    fn reaches(&self, value: ValueId, user: OpId) -> bool {
        self.visible[value.0 as usize] == self.isolation
            || self.in_graph.get(&value) == Some(&self.isolation)
                && self.ir.producer(value).into_iter().chain([user]).any(|op| self.is_unregistered(op))
    }

    /// A function is checked before its body, but a return that does not fit it is the better place for the error.
    fn wrong_return(&self, function: OpId) -> Option<Diagnostic> {
        let (cx, ir, def) = (self.session.cx, self.ir, &self.session.cx[self.ir.kind(function)]);
        let kind = def.regions().next()?.terminator.filter(|_| def.has(cx.traits.isolated))?;
        let exits = ir.inner_blocks(function).filter_map(|block| ir.block(block).last_op());
        let error = |op| Some(Evaluator::at(&self.session, ir, op).verify(op).err()?.at(cx, ir, op));
        exits.filter(|&op| ir.kind(op) == kind).find_map(error)
    }

    fn is_unregistered(&self, op: OpId) -> bool {
        self.session.cx[self.ir.kind(op)].has(self.session.cx.traits.unregistered)
    }

    fn misfit_successor(&self, op: &Op) -> Option<usize> {
        let (cx, ir) = (self.session.cx, self.ir);
        if op.successors.is_empty() {
            return None;
        }
        let (edges, ty) = (op.edge_ranges(&cx[op.kind]), |value: &ValueId| ir.type_of(*value));
        let misfit = edges.iter().position(|(block, passed)| {
            !op.operands[passed.clone()].iter().map(ty).eq(ir.block(*block).args.iter().map(ty))
        });
        misfit
            .or((edges.len() < op.successors.len() && !cx[op.kind].has(cx.traits.unregistered)).then_some(edges.len()))
    }

    fn region(&mut self, entry: BlockId) -> Result<(), Diagnostic> {
        let ir = self.ir;
        let blocks = || ir.blocks(Some(entry));
        if let Some(jump) =
            blocks().filter_map(|block| ir.block(block).last_op()).find(|&last| ir.op(last).successors.contains(&entry))
        {
            return Err(ir.error(self.session.cx, jump, "it jumps to the entry block of its region"));
        }
        if blocks().nth(1).is_none() {
            let is_graph = ir.block(entry).parent().is_some_and(|owner| self.is_unregistered(owner));
            let ahead = || ir.ops(entry).take_while(move |_| is_graph).flat_map(|op| ir.op(op).results());
            self.in_graph.extend(ahead().map(|result| (result, self.isolation)));
            self.block(entry)?;
            ahead().for_each(|result| _ = self.in_graph.remove(&result));
            self.reveal(entry, HIDDEN);
            return Ok(());
        }
        let order = dominator_order(ir, entry);
        for &(block, is_entering) in &order {
            if is_entering { self.block(block)? } else { self.reveal(block, HIDDEN) }
        }
        // No path reaches the other blocks, so all values of the region count as defined there.
        if order.len() < 2 * blocks().count() {
            let reached: FxHashSet<_> = order.into_iter().map(|(block, _)| block).collect();
            blocks().for_each(|block| self.reveal(block, self.isolation));
            blocks().filter(|block| !reached.contains(block)).try_for_each(|block| self.block(block))?;
            blocks().for_each(|block| self.reveal(block, HIDDEN));
        }
        Ok(())
    }

    fn block(&mut self, block: BlockId) -> Result<(), Diagnostic> {
        let ir = self.ir;
        ir.block(block).args.iter().for_each(|arg| self.visible[arg.0 as usize] = self.isolation);
        for op in ir.ops(block) {
            self.op(op)?;
            ir.op(op).results().for_each(|result| self.visible[result.0 as usize] = self.isolation);
        }
        Ok(())
    }

    fn reveal(&mut self, block: BlockId, state: u16) {
        let results = self.ir.ops(block).flat_map(|op| self.ir.op(op).results());
        results
            .chain(self.ir.block(block).args.iter().copied())
            .for_each(|value| self.visible[value.0 as usize] = state);
    }
}
