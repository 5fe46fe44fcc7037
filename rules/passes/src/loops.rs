//! Moves each op that computes the same on every trip out of its loop. The language says which ops are loops, and
//! which can run although the loop might not have.

use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::ir::{Ir, OpId, View};
use opforge_engine::{Diagnostic, Session};

pub fn hoist_from_loops(session: &Session, ir: &mut Ir, _: &[Val]) -> Result<(), Diagnostic> {
    // Inner loops first, so that what leaves one can leave the next as well.
    for op in ir.walk().into_iter().rev() {
        if !ir.op(op).regions.is_empty() && holds(session, ir, "loop_motion.is_loop", op)? {
            hoist(session, ir, op)?;
        }
    }
    Ok(())
}

fn holds(session: &Session, ir: &Ir, question: &str, op: OpId) -> Result<bool, Diagnostic> {
    let answer = Evaluator::at(session, ir, op).hook(question, vec![Val::Op(op)]);
    Ok(matches!(answer.map_err(|stop| stop.at(session.cx, ir, op))?, Val::Bool(true)))
}

fn hoist(session: &Session, ir: &mut Ir, the_loop: OpId) -> Result<(), Diagnostic> {
    let Some(outside) = ir.op(the_loop).block() else { return Ok(()) };
    for op in ir.inner_blocks(the_loop).flat_map(|block| ir.ops(block)).collect::<Vec<_>>() {
        let is_outer = |value| ir.defining_block(value).is_some_and(|block| ir.block(block).parent() != Some(the_loop));
        if ir.inputs(op).into_iter().all(is_outer) && holds(session, ir, "loop_motion.can_run_early", op)? {
            ir.move_op(op, outside, Some(the_loop));
        }
    }
    Ok(())
}
