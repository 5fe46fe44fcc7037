//! Decides, while tensors are still values, which can be overwritten in place and when each is freed.
//!
//! A block owns the tensors that its ops make. An op that `writes` an operand takes it over if the block owns it and
//! nothing else reads it then or later; otherwise the op gets a copy. What no op takes over is freed after its last
//! use. Loops and branches follow the same rule, since they and their terminators declare that they write.

use opforge_engine::build::Builder;
use opforge_engine::eval::Val;
use opforge_engine::ir::{BlockId, Ir, OpId, ValueId, View};
use opforge_engine::program::Access;
use opforge_engine::{Context, Diagnostic, Session};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

pub fn assign_ownership(session: &Session, ir: &mut Ir, _: &[Val]) -> Result<(), Diagnostic> {
    let mut storage = FxHashMap::default();
    for op in ir.walk() {
        if let Some(at) = operands_with(session.cx, ir, op, Access::View).next() {
            let source = ir.op(op).operands[at];
            let root = storage.get(&source).copied().unwrap_or(source);
            storage.extend(ir.op(op).results().map(|view| (view, root)));
        }
    }
    let analysis = Analysis { session, storage };
    for op in ir.walk() {
        for entry in ir.op(op).regions.clone() {
            let blocks: Vec<_> = ir.blocks(entry).collect();
            blocks.iter().try_for_each(|&block| analysis.settle(ir, block, blocks.len() == 1))?;
        }
    }
    Ok(())
}

/// The positions of the operands that `op` treats in this way.
fn operands_with(cx: &Context, ir: &Ir, op: OpId, wanted: Access) -> impl Iterator<Item = usize> + use<> {
    let (op, clauses) = (ir.op(op), &cx[ir.op(op).kind].buffer);
    let groups = clauses.iter().filter(|(access, _)| *access == wanted);
    groups.flat_map(|&(_, group)| op.group_range(group)).collect::<Vec<_>>().into_iter()
}

struct Analysis<'a> {
    session: &'a Session<'a>,
    /// For each view, the tensor whose storage it shares.
    storage: FxHashMap<ValueId, ValueId>,
}

/// The last op of a block that touches a tensor, and how many times it does.
struct LastUse {
    op: Option<OpId>,
    count: usize,
}

impl Analysis<'_> {
    fn root(&self, value: ValueId) -> ValueId {
        self.storage.get(&value).copied().unwrap_or(value)
    }

    fn is_tensor(&self, ir: &Ir, value: ValueId) -> bool {
        self.session.cx.type_has(ir.type_of(value), self.session.cx.traits.bufferized)
    }

    fn owned(&self, ir: &Ir, block: BlockId, is_alone: bool) -> BTreeMap<ValueId, LastUse> {
        let (cx, mut owned) = (self.session.cx, BTreeMap::new());
        let parent =
            ir.block(block).parent().filter(|&parent| operands_with(cx, ir, parent, Access::Write).next().is_some());
        let args = ir.block(block).args.iter().filter(|&&arg| parent.is_some() && is_alone && self.is_tensor(ir, arg));
        owned.extend(args.map(|&arg| (arg, LastUse { op: None, count: 0 })));
        for op in ir.ops(block) {
            for input in ir.inputs(op) {
                if let Some(last) = owned.get_mut(&self.root(input)) {
                    *last = LastUse { op: Some(op), count: if last.op == Some(op) { last.count + 1 } else { 1 } };
                }
            }
            let is_borrowed = cx[ir.op(op).kind].has(cx.traits.borrowed);
            // Another block may read a tensor later, unless its only use is a write here.
            let is_local = |value| is_alone || ir.use_count(value) == 1 && self.is_written_in(ir, value, block);
            let made = ir
                .op(op)
                .results()
                .filter(|&value| !is_borrowed && self.is_tensor(ir, value) && self.root(value) == value);
            owned
                .extend(made.filter(|&value| is_local(value)).map(|value| (value, LastUse { op: Some(op), count: 0 })));
        }
        owned
    }

    fn is_written_in(&self, ir: &Ir, value: ValueId, block: BlockId) -> bool {
        let writes = |user: OpId| {
            operands_with(self.session.cx, ir, user, Access::Write).any(|at| ir.op(user).operands[at] == value)
        };
        ir.users(value).into_iter().all(|user| ir.op(user).block() == Some(block) && writes(user))
    }

    fn settle(&self, ir: &mut Ir, block: BlockId, is_alone: bool) -> Result<(), Diagnostic> {
        let (cx, mut owned) = (self.session.cx, self.owned(ir, block, is_alone));
        for op in ir.ops(block).collect::<Vec<_>>() {
            for at in operands_with(cx, ir, op, Access::Write) {
                let (value, root) = (ir.op(op).operands[at], self.root(ir.op(op).operands[at]));
                if owned.get(&root).is_some_and(|last| last.op == Some(op) && last.count == 1) {
                    owned.remove(&root);
                } else if self.is_tensor(ir, value) {
                    let copy = self.build(ir, "ownership.copy", value, op)?;
                    ir.set_operand(op, at, copy[0]);
                }
            }
        }
        for (value, last) in owned {
            // A terminator that has not been given a copy hands the tensor to the caller.
            let is_copied =
                |&terminator: &OpId| ir.op(terminator).operands.iter().all(|&operand| self.root(operand) != value);
            let after = last.op.map_or(ir.block(block).first_op(), |op| ir.next_op(op).or(Some(op).filter(is_copied)));
            after.map_or(Ok(()), |anchor| self.build(ir, "ownership.free", value, anchor).map(drop))?;
        }
        Ok(())
    }

    fn build(&self, ir: &mut Ir, function: &str, value: ValueId, anchor: OpId) -> Result<Vec<ValueId>, Diagnostic> {
        let mut builder = Builder::before(self.session, ir, anchor);
        builder.call(function, vec![builder.value(value)])
    }
}
