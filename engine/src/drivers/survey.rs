//! Drivers that ask a function about the whole module before they change any of it, so that analyses run once.

use super::*;
use crate::build::Builder;
use crate::eval::Evaluator;

pub(super) fn ask(session: &Session, ir: &Ir, site: OpId, question: &Val, subject: Val) -> Result<Val, Diagnostic> {
    Evaluator::at(session, ir, site).call(question, vec![subject]).map_err(|stop| stop.at(session.cx, ir, site))
}

/// Replaces each value that is used by the constant or other value that the function gives for it.
pub(super) fn replace_values(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    let mut replacements = Vec::new();
    for op in ir.walk() {
        let starts = ir.op(op).block().filter(|&block| ir.block(block).first_op() == Some(op));
        let arguments = starts.into_iter().flat_map(|block| ir.block(block).args.iter().copied());
        for value in arguments.chain(ir.op(op).results()).filter(|&value| ir.use_count(value) > 0) {
            match ask(session, ir, op, argument(args, 0), Val::Value(value, ir.type_of(value)))? {
                Val::None => {}
                replacement => replacements.push((value, op, replacement)),
            }
        }
    }
    // Later ones first, so that a value which replaces another is itself replaced after that.
    for (value, anchor, replacement) in replacements.iter().rev() {
        let (wanted, mut builder) = (ir.type_of(*value), Builder::before(session, ir, *anchor));
        match builder.call("lang.operand", vec![replacement.clone(), Val::Type(wanted)])?[..] {
            [new] if ir.type_of(new) == wanted => ir.replace_value(*value, new),
            _ => return Err(ir.error(session.cx, *anchor, "what is to replace one of its values has another type")),
        }
    }
    for (value, ..) in replacements.into_iter().rev() {
        ir.producer(value).into_iter().for_each(|op| ir.erase_if_dead(session.cx, op));
    }
    Ok(())
}

/// Erases each op for which the function gives `true`, unless an op that stays uses its results.
pub(super) fn erase_ops(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    let (cx, mut doomed) = (session.cx, Vec::new());
    for op in ir.walk().into_iter().skip(1).filter(|&op| !cx[ir.op(op).kind].has(cx.traits.terminator)) {
        doomed.extend(matches!(ask(session, ir, op, argument(args, 0), Val::Op(op))?, Val::Bool(true)).then_some(op));
    }
    for op in doomed.into_iter().rev() {
        if ir.is_live(op) && ir.op(op).results().all(|result| ir.use_count(result) == 0) {
            ir.erase(op);
        }
    }
    Ok(())
}
