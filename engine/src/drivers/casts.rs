//! The casts that join converted ops to those that are not yet converted, and their removal.

use super::*;
use crate::ir::{Head, Op, Type};

/// The values of these types that `values` were cast from, if there are any.
pub(crate) fn see_through_cast(
    cx: &Context,
    ir: &impl View,
    values: &[ValueId],
    types: &[Type],
) -> Option<Vec<ValueId>> {
    let mut values = values;
    while !values.iter().map(|&value| ir.type_of(value)).eq(types.iter().copied()) {
        let cast = ir.op(ir.producer(*values.first()?).filter(|&op| cx[ir.kind(op)].has(cx.traits.cast))?);
        if !cast.results().eq(values.iter().copied()) {
            return None;
        }
        values = &cast.operands;
    }
    Some(values.to_vec())
}

/// `values` as values of `types`, through a cast before `anchor` if need be.
pub(super) fn cast(
    session: &Session,
    ir: &mut Ir,
    values: &[ValueId],
    types: &[Type],
    anchor: OpId,
) -> Result<Vec<ValueId>, Diagnostic> {
    if let Some(sources) = see_through_cast(session.cx, ir, values, types) {
        return Ok(sources);
    }
    let kind = session.cx.cast.ok_or_else(|| Diagnostic::new("no op with the trait `Cast` is declared"))?;
    let head = session.heads.borrow_mut().share(&Head { groups: [values.len() as u32][..].into(), ..Head::default() });
    let mut op = Op::with_head(kind, ir.op(anchor).location, head);
    op.operands = values.into();
    let op = ir.insert_before(op, types, anchor);
    Ok(ir.op(op).results().collect())
}

pub(super) fn cancel_casts(session: &Session, ir: &mut Ir, _: &[Val]) -> Result<(), Diagnostic> {
    reconcile(session.cx, ir, true);
    Ok(())
}

/// Removes the casts that cancel and what is dead, and returns the casts that remain.
pub(super) fn reconcile(cx: &Context, ir: &mut Ir, keep_unused: bool) -> Vec<OpId> {
    let ops = ir.walk();
    let mut casts: Vec<_> = ops.iter().copied().filter(|&op| cx[ir.op(op).kind].has(cx.traits.cast)).collect();
    for &cast in &casts {
        let sources = see_through_cast(cx, ir, &ir.op(cast).operands, &ir.types_of(ir.op(cast).results()));
        ir.op(cast).results().zip(sources.unwrap_or_default()).for_each(|(old, new)| ir.replace_value(old, new));
    }
    if keep_unused {
        let mut stack = casts.clone();
        while let Some(op) = stack.pop() {
            if ir.is_live(op) && cx[ir.op(op).kind].has(cx.traits.cast) && cx.is_dead(ir, op) {
                stack.extend(ir.erase(op).into_iter().filter_map(|value| ir.producer(value)));
            }
        }
    } else {
        ops.into_iter().rev().for_each(|op| ir.erase_if_dead(cx, op));
    }
    casts.retain(|&cast| ir.is_live(cast));
    casts
}
