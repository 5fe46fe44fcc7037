//! Turns ops with regions that differ only in the values that they use into calls of one copy, so that later passes
//! work on that alone.

use super::labels::Labels;
use super::*;
use crate::build::Builder;
use crate::ir::{BlockId, Type};
use rustc_hash::FxHashMap;

/// What an op uses, as far as that tells it from others.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Input {
    /// It stays in the copy, where rules can see it. This is the label of its op.
    Constant(u32),
    Argument(usize, Type),
}

/// An op, and the values that it would be passed.
type Repeat = (OpId, Vec<ValueId>);

pub(super) fn share_repeats(session: &Session, ir: &mut Ir, args: &[Val]) -> Result<(), Diagnostic> {
    let [may_share, first_call, next_call] = [0, 1, 2].map(|at| argument(args, at));
    let blocks: Vec<_> = ir.globals().into_iter().flat_map(|function| ir.inner_blocks(function)).collect();
    for group in blocks.into_iter().flat_map(|block| groups(session.cx, ir, block)).collect::<Vec<_>>() {
        let [(first, arguments), others @ ..] = &group[..] else { continue };
        if others.is_empty()
            || !matches!(survey::ask(session, ir, *first, may_share, Val::Op(*first))?, Val::Bool(true))
        {
            continue;
        }
        let listed = |ir: &Ir, values: &[ValueId]| values.iter().map(|&own| Val::Value(own, ir.type_of(own))).collect();
        let given = vec![listed(ir, arguments), Val::copier_with(arguments.clone(), vec![*first], Vec::new())];
        let handles = Builder::before(session, ir, *first).apply(first_call, given)?;
        for (op, arguments) in others {
            let given = vec![listed(ir, &handles), listed(ir, arguments)];
            Builder::before(session, ir, *op).apply(next_call, given)?;
        }
        group.iter().for_each(|&(op, _)| _ = ir.erase(op));
    }
    Ok(())
}

/// The ops of `block` that have regions and give nothing, with those that are alike together and in their order.
fn groups(cx: &Context, ir: &Ir, block: BlockId) -> Vec<Vec<Repeat>> {
    let (mut labels, mut numbers, mut groups) = (Labels::default(), FxHashMap::default(), Vec::<Vec<_>>::new());
    let is_candidate = |&op: &OpId| {
        !ir.op(op).regions.is_empty() && ir.op(op).results().len() == 0 && !cx[ir.kind(op)].has(cx.traits.terminator)
    };
    for op in ir.ops(block).filter(is_candidate) {
        let (key, arguments) = likeness(cx, ir, &mut labels, op);
        let number = *numbers.entry(key).or_insert(groups.len());
        groups.resize_with(groups.len().max(number + 1), Vec::new);
        groups[number].push((op, arguments));
    }
    groups
}

pub(super) fn is_constant(cx: &Context, ir: &Ir, value: ValueId) -> bool {
    ir.producer(value).is_some_and(|op| cx[ir.kind(op)].constant.is_some() && ir.op(op).operands.is_empty())
}

/// What ops have in common that differ only in the values that they use, and those values.
pub(super) fn likeness(cx: &Context, ir: &Ir, labels: &mut Labels, op: OpId) -> ((u32, Vec<Input>), Vec<ValueId>) {
    let mut arguments = Vec::new();
    let input = |value| match ir.producer(value) {
        Some(producer) if is_constant(cx, ir, value) => Input::Constant(labels.of(ir, producer)),
        _ => {
            let at = arguments.iter().position(|&known| known == value).unwrap_or(arguments.len());
            arguments.extend((at == arguments.len()).then_some(value));
            Input::Argument(at, ir.type_of(value))
        }
    };
    let inputs = ir.inputs(op).into_iter().map(input).collect();
    ((labels.of(ir, op), inputs), arguments)
}
