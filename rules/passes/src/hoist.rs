//! Moves work on constants, such as folding and packing weights, to a function that the runtime calls once.

use opforge_engine::build::Builder;
use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::ir::{Ir, OpId, ValueId, View};
use opforge_engine::{Diagnostic, Session};
use rustc_hash::FxHashSet;

pub fn hoist_invariants(session: &Session, ir: &mut Ir, _: &[Val]) -> Result<(), Diagnostic> {
    // There is one setup function, with one table of kept values, so only a program of one function is served.
    let [function] = ir.globals()[..] else { return Ok(()) };
    let ops: Vec<_> = ir.inner_blocks(function).take(1).flat_map(|entry| ir.ops(entry)).collect();
    let kept = values_to_keep(session, ir, &ops)?;
    if kept.is_empty() {
        return Ok(());
    }
    let work = Val::copier(ops_computing(ir, &kept), kept.clone());
    Builder::before(session, ir, function).call("hoisting.setup", vec![work])?;
    for (slot, value) in (0..).zip(kept) {
        let (ty, producer) = (ir.type_of(value), ir.producer(value).unwrap_or(function));
        let stored =
            Builder::before(session, ir, producer).call("hoisting.kept", vec![Val::Int(slot), Val::Type(ty)])?;
        ir.replace_value(value, stored[0]);
    }
    Ok(())
}

/// The invariant values that the rest of the program reads, where keeping them is better than computing them.
fn values_to_keep(session: &Session, ir: &Ir, ops: &[OpId]) -> Result<Vec<ValueId>, Diagnostic> {
    let (mut needed, mut kept) = (FxHashSet::default(), Vec::new());
    for &op in ops.iter().rev() {
        let mut evaluator = Evaluator::at(session, ir, op);
        let is_invariant = ir.op(op).results().next().is_some_and(|result| evaluator.is_invariant(result));
        let mut stays = !is_invariant;
        for result in ir.op(op).results().filter(|result| is_invariant && needed.contains(result)) {
            let answer = evaluator.hook("hoisting.is_worthwhile", vec![evaluator.val(result)]);
            match answer.map_err(|stop| stop.at(session.cx, ir, op))? {
                Val::Bool(true) => kept.push(result),
                _ => stays = true,
            }
        }
        if stays {
            needed.extend(ir.inputs(op));
        }
    }
    kept.reverse();
    Ok(kept)
}

/// Each value is finished before the next is begun, so that few temporaries are in memory at once.
fn ops_computing(ir: &Ir, values: &[ValueId]) -> Vec<OpId> {
    let pending = |values: &[ValueId]| -> Vec<_> {
        values.iter().rev().filter_map(|&value| Some((ir.producer(value)?, false))).collect()
    };
    let (mut stack, mut entered, mut found) = (pending(values), FxHashSet::default(), Vec::new());
    while let Some((op, has_inputs)) = stack.pop() {
        if has_inputs {
            found.push(op);
        } else if entered.insert(op) {
            stack.push((op, true));
            stack.extend(pending(&ir.inputs(op)));
        }
    }
    found
}
