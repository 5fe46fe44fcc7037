//! Turns regions into functions of the module, and their ops into calls. Regions that are alike share a function.

use super::labels::Labels;
use super::repeats::{is_constant, likeness};
use super::*;
use crate::build::Builder;
use rustc_hash::FxHashMap;

pub(super) fn outline_regions(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    let [is_outlined, stays_outside, define, call, mark] = [0, 1, 2, 3, 4].map(|at| argument(args, at));
    let holds = |ir: &Ir, question, op| {
        survey::ask(session, ir, op, question, Val::Op(op)).map(|answer| matches!(answer, Val::Bool(true)))
    };
    let (cx, mut labels, mut numbers) = (session.cx, Labels::default(), FxHashMap::default());
    for (function, op) in ir.globals().into_iter().flat_map(|own| with_regions(ir, own)).collect::<Vec<_>>() {
        if !ir.is_live(op) || !holds(ir, is_outlined, op)? {
            continue;
        }
        let [body] = ir.inner_blocks(op).collect::<Vec<_>>()[..] else {
            return Err(ir.error(cx, op, "its region must be one block"));
        };
        for inner in ir.walk_from(ir.ops(body)) {
            if let Some(home) = ir.op(op).block().filter(|_| ir.op(inner).operands.is_empty())
                && holds(ir, stays_outside, inner)?
            {
                ir.move_op(inner, home, Some(op));
            }
        }
        let (constants, passed): (Vec<_>, Vec<_>) =
            ir.captures(ir.op(op)).into_iter().partition(|&value| is_constant(cx, ir, value));
        let known = numbers.len();
        let number = *numbers.entry(likeness(cx, ir, &mut labels, op).0).or_insert(known);
        let listed = |values: &[ValueId]| values.iter().map(|&own| Val::Value(own, ir.type_of(own))).collect();
        let given = vec![Val::Op(op), Val::Int(number as i64), listed(&passed)];
        if number == known {
            let work = ir.ops(body).filter(|&inner| !cx[ir.kind(inner)].has(cx.traits.terminator));
            let ops = constants.iter().filter_map(|&value| ir.producer(value)).chain(work).collect();
            let copy = Val::copier_with([&ir.block(body).args[..], &passed].concat(), ops, Vec::new());
            Builder::before(session, ir, function).apply(define, [&given[..], &[copy]].concat())?;
        }
        let results = Builder::before(session, ir, op).apply(call, given)?;
        ir.op(op).results().zip(results).for_each(|(old, new)| ir.replace_value(old, new));
        ir.erase(op);
    }
    if let (Val::Str(name), false) = (mark, numbers.is_empty()) {
        ir.mark(ir.module(), name);
    }
    Ok(())
}

/// The ops inside `function` that have regions, each after `function`.
fn with_regions(ir: &Ir, function: OpId) -> Vec<(OpId, OpId)> {
    let inside = ir.walk_from([function]).into_iter().filter(|&op| op != function && !ir.op(op).regions.is_empty());
    inside.map(|op| (function, op)).collect()
}
