//! Where control and values go: into and out of regions, and into functions, as the declarations of ops say.

use crate::eval::{Evaluated, Evaluator, Val, fail};
use crate::ir::{BlockId, Ir, OpId, View};
use crate::{Diagnostic, Session};

/// One way that control can take through a `Branching` op. An end is the entry block of a region, or `None` for the
/// outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    pub from: Option<BlockId>,
    pub to: Option<BlockId>,
    /// So many of the last operands of the op, or of each exit of `from`, become the last arguments or the results.
    pub count: usize,
}

/// The terminators that leave the region which starts at `entry`.
pub fn exits(ir: &Ir, entry: BlockId) -> impl Iterator<Item = OpId> {
    ir.blocks(Some(entry)).filter_map(|block| ir.block(block).last_op()).filter(|&op| ir.op(op).successors.is_empty())
}

impl Session<'_> {
    /// `None` if `op` is not `Branching`, so that nothing is known of how its regions run.
    pub fn ways(&self, ir: &Ir, op: OpId) -> Result<Option<Vec<Way>>, Diagnostic> {
        self.ways_of(ir, op).map_err(|stop| stop.at(self.cx, ir, op))
    }

    /// The function that `op` calls, if it is a `Call` and that is known.
    pub fn called(&self, ir: &Ir, op: OpId) -> Result<Option<OpId>, Diagnostic> {
        self.called_by(ir, op).map_err(|stop| stop.at(self.cx, ir, op))
    }

    pub(crate) fn called_by(&self, ir: &Ir, op: OpId) -> Evaluated<Option<OpId>> {
        let called = self.ask(ir, op, "called", &[])?;
        Ok(if let Some(Val::Op(function)) = called { Some(function) } else { None })
    }

    pub(crate) fn ways_of(&self, ir: &Ir, op: OpId) -> Evaluated<Option<Vec<Way>>> {
        let end = |end: &Val| match *end {
            Val::Op(outside) if outside == op => Some(None),
            Val::Block(entry) if ir.op(op).regions.contains(&Some(entry)) => Some(Some(entry)),
            _ => None,
        };
        let fits = |&Way { from, to, count }: &Way| {
            let has_enough = |sender: OpId| ir.op(sender).operands.len() >= count;
            from.map_or(has_enough(op), |entry| exits(ir, entry).all(has_enough))
                && to.map_or(ir.op(op).results().len(), |entry| ir.block(entry).args.len()) >= count
        };
        let way = |way: &Val| {
            let [from, to, Val::Int(count)] = way.items() else { return None };
            Some(Way { from: end(from)?, to: end(to)?, count: usize::try_from(*count).ok()? }).filter(fits)
        };
        let Some(ways) = self.ask(ir, op, "ways", &[])? else { return Ok(None) };
        match ways.items().iter().map(way).collect() {
            Some(ways) => Ok(Some(ways)),
            None => fail("each of its `ways` must be (from, to, count), with as many values at both ends"),
        }
    }

    /// What the function `name` of an interface gives for `op`, if it has that function.
    pub(crate) fn ask(&self, ir: &Ir, op: OpId, name: &str, args: &[Val]) -> Evaluated<Option<Val>> {
        let (cx, methods) = (self.cx, &self.cx[ir.op(op).kind].methods);
        let own = methods.iter().find(|(id, _)| cx[*id].name == name && cx.method_named(name) == Some(*id));
        own.map(|&(id, _)| Evaluator::at(self, ir, op).method(id, op, args)).transpose()
    }
}
