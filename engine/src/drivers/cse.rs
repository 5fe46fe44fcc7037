//! Merges pure ops that compute the same thing.

use super::*;
use crate::Session;
use crate::ir::{Attr, BlockId, Dictionary, Type};
use opforge_dsl::program::OpKind;
use rustc_hash::FxHashMap;

/// All that tells two ops without regions apart, but for their operands.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Head(OpKind, Vec<u32>, Vec<Attr>, Option<Dictionary>, Vec<Type>);

impl Head {
    pub fn of(ir: &Ir, op: OpId) -> Self {
        let op = ir.op(op);
        Self(op.kind, op.groups.to_vec(), op.attrs.to_vec(), op.extra.clone(), ir.types_of(op.results()))
    }
}

type Seen = FxHashMap<(Head, Vec<ValueId>), OpId>;

pub(super) fn merge_twins(session: &Session, ir: &mut Ir, _: &[Val]) -> Result<(), Diagnostic> {
    merge_in(session.cx, ir, ir.top(), &mut Seen::default());
    Ok(())
}

fn merge_in(cx: &Context, ir: &mut Ir, block: BlockId, seen: &mut Seen) {
    let mut own = Vec::new();
    for op in ir.ops(block).collect::<Vec<_>>() {
        let def = &cx[ir.op(op).kind];
        let mut fresh = Seen::default();
        let in_sight = if def.has(cx.traits.isolated) { &mut fresh } else { &mut *seen };
        for inner in ir.inner_blocks(op).collect::<Vec<_>>() {
            crate::with_stack(|| merge_in(cx, ir, inner, in_sight));
        }
        let is_plain = ir.op(op).regions.is_empty() && !def.has(cx.traits.terminator) && !def.has(cx.traits.contextual);
        if !is_plain || !cx.is_pure(ir, op) {
            continue;
        }
        let key = (Head::of(ir, op), ir.op(op).operands.to_vec());
        if let Some(&twin) = seen.get(&key) {
            ir.op(op).results().zip(ir.op(twin).results()).for_each(|(old, new)| _ = ir.replace_value(old, new));
            ir.erase(op);
        } else {
            seen.insert(key.clone(), op);
            own.push(key);
        }
    }
    own.iter().for_each(|key| _ = seen.remove(key));
}
