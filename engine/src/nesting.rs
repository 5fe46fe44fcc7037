//! Limits passes to the ops that a pipeline nests them under. The others are hidden meanwhile, but can be looked up.

use crate::ir::{BlockId, Ir, OpId, View};
use crate::{Context, Diagnostic};
use opforge_dsl::program::OpKind;
use rustc_hash::FxHashMap;

/// A kind of op that passes can run on, or any such kind.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Anchor(Option<OpKind>);

impl Anchor {
    pub fn named(cx: &Context, name: &str) -> Result<Self, Diagnostic> {
        match cx.op_named(name).filter(|&kind| cx[kind].has(cx.traits.isolated)) {
            None if name != "any" => Err(Diagnostic::new(format!(
                "passes can be nested under a function or a module, but not under `{name}`"
            ))),
            kind => Ok(Self(kind)),
        }
    }

    pub fn is_module(self, cx: &Context) -> bool {
        self.0.is_some_and(|kind| cx[kind].has(cx.traits.module))
    }

    pub fn may_be_module(self, cx: &Context) -> bool {
        self.0.is_none() || self.is_module(cx)
    }

    fn takes(self, cx: &Context, kind: OpKind) -> bool {
        self.0.map_or(cx[kind].has(cx.traits.isolated), |own| own == kind)
    }
}

/// A block from which ops have been taken.
struct Thinned {
    block: BlockId,
    /// Where each op stood that has stayed, by its line and column, which whatever replaces it keeps.
    kept: FxHashMap<(u32, u32), usize>,
    hidden: Vec<(usize, OpId)>,
}

impl Thinned {
    fn new(ir: &mut Ir, owner: OpId, block: BlockId, taken: &[(usize, OpId)], hidden: Vec<(usize, OpId)>) -> Self {
        let kept = taken.iter().map(|&(at, op)| (start(ir, op), at)).collect();
        let place = ir.hidden_block(owner);
        hidden.iter().for_each(|&(_, op)| ir.move_op(op, place, None));
        Self { block, kept, hidden }
    }
}

fn start(ir: &Ir, op: OpId) -> (u32, u32) {
    (ir.op(op).location.line, ir.op(op).location.column)
}

pub(crate) struct Selection(Vec<Thinned>);

impl Selection {
    pub fn hiding_others(cx: &Context, ir: &mut Ir, anchors: &[Anchor]) -> Self {
        let (mut owners, mut thinned) = (vec![ir.module()], Vec::new());
        for (depth, anchor) in (1..).zip(anchors) {
            let takes = |kind| anchor.takes(cx, kind) && (depth == anchors.len() || cx[kind].has(cx.traits.module));
            let blocks: Vec<_> =
                owners.drain(..).flat_map(|op| ir.inner_blocks(op).map(move |block| (op, block))).collect();
            for (owner, block) in blocks {
                let (taken, hidden): (Vec<_>, Vec<_>) =
                    ir.ops(block).enumerate().partition(|&(_, op)| takes(ir.kind(op)));
                owners.extend(taken.iter().map(|&(_, op)| op));
                // A pass finds nothing to do in a declaration, and with nothing hidden it can run in parallel.
                let is_declaration = |op| cx.symbol_name(ir, op).is_some() && ir.inner_blocks(op).next().is_none();
                let is_harmless = !taken.is_empty() && !anchor.is_module(cx);
                if hidden.iter().all(|&(_, op)| is_harmless && is_declaration(op)) {
                    continue;
                }
                thinned.push(Thinned::new(ir, owner, block, &taken, hidden));
            }
        }
        Self(thinned)
    }

    /// Hides what stands beside `op`, or beside an op around it, in a module.
    pub fn hiding_all_but(cx: &Context, ir: &mut Ir, mut op: OpId) -> Self {
        let mut thinned = Vec::new();
        while let Some((block, owner)) = ir.op(op).block().zip(ir.parent(op)) {
            if cx[ir.kind(owner)].has(cx.traits.module) {
                let (taken, hidden): (Vec<_>, Vec<_>) = ir.ops(block).enumerate().partition(|&(_, own)| own == op);
                thinned.push(Thinned::new(ir, owner, block, &taken, hidden));
            }
            op = owner;
        }
        Self(thinned)
    }

    pub fn hides_any(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn restore(self, ir: &mut Ir) {
        for Thinned { block, kept, hidden } in self.0 {
            let mut hidden = hidden.into_iter().peekable();
            for next in ir.ops(block).collect::<Vec<_>>() {
                let Some(&place) = kept.get(&start(ir, next)) else { continue };
                while let Some((_, op)) = hidden.next_if(|&(at, _)| at < place) {
                    ir.move_op(op, block, Some(next));
                }
            }
            hidden.for_each(|(_, op)| ir.move_op(op, block, None));
        }
    }
}
