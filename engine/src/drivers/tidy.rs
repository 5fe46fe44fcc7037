//! The parts of canonicalisation that are no local rewrites: those on blocks, and the gathering of constants.

use super::*;
use crate::ir::{BlockId, Head, Type, dominator_order};
use opforge_dsl::program::{OpKind, Role};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

/// Tidies each region of several blocks, and tells whether that changed any.
pub(super) fn tidy_blocks(cx: &Context, ir: &mut Ir) -> bool {
    let version = ir.version();
    for op in ir.walk() {
        for at in 0..ir.op(op).regions.len() {
            if let Some(entry) =
                ir.op(op).regions[at].filter(|&entry| ir.is_live(op) && ir.blocks(Some(entry)).nth(1).is_some())
            {
                drop_unreachable(ir, entry);
                merge_chains(cx, ir, entry);
                drop_unused_arguments(cx, ir, entry);
            }
        }
    }
    ir.version() != version
}

/// Removes the blocks that nothing reaches, where a value may be defined by itself.
pub(super) fn drop_unreachable_blocks(ir: &mut Ir) {
    for op in ir.walk() {
        for at in 0..ir.op(op).regions.len() {
            if let Some(entry) =
                ir.op(op).regions[at].filter(|&entry| ir.is_live(op) && ir.blocks(Some(entry)).nth(1).is_some())
            {
                drop_unreachable(ir, entry);
            }
        }
    }
}

fn drop_unreachable(ir: &mut Ir, entry: BlockId) {
    let reached: FxHashSet<_> = dominator_order(ir, entry).into_iter().map(|(block, _)| block).collect();
    let (kept, lost): (Vec<_>, Vec<_>) = ir.blocks(Some(entry)).partition(|block| reached.contains(block));
    lost.iter().flat_map(|&block| ir.ops(block)).collect::<Vec<_>>().into_iter().for_each(|op| _ = ir.erase(op));
    ir.relink_blocks(&kept);
}

/// The terminators that lead to each block, once for each time that they name it.
fn jumps(ir: &Ir, entry: BlockId) -> Vec<(BlockId, OpId)> {
    let terminators = ir.blocks(Some(entry)).filter_map(|block| ir.block(block).last_op());
    let mut jumps: Vec<_> =
        terminators.flat_map(|last| ir.op(last).successors.iter().map(move |&to| (to, last))).collect();
    jumps.sort_unstable();
    jumps
}

/// Appends each block that has one way in to the block that it comes from, if that goes nowhere else.
fn merge_chains(cx: &Context, ir: &mut Ir, entry: BlockId) {
    let jumps = jumps(ir, entry);
    let is_plain = |jump: OpId| {
        let op = ir.op(jump);
        op.results().len() == 0
            && matches!(&op.edge_ranges(&cx[op.kind])[..], [(_, passed)] if passed.len() == op.operands.len())
    };
    let only_ways = jumps.chunk_by(|a, b| a.0 == b.0).filter(|ways| ways.len() == 1 && is_plain(ways[0].1));
    let followers: FxHashMap<_, _> = only_ways.map(|ways| (ways[0].1, ways[0].0)).collect();
    let merged: FxHashSet<_> = followers.values().copied().collect();
    let kept: Vec<_> = ir.blocks(Some(entry)).filter(|block| !merged.contains(block)).collect();
    for &block in &kept {
        while let Some((&jump, &next)) = ir.block(block).last_op().and_then(|last| followers.get_key_value(&last)) {
            for at in 0..ir.block(next).args.len() {
                ir.replace_value(ir.block(next).args[at], ir.op(jump).operands[at]);
            }
            ir.erase(jump);
            ir.move_ops(next, block, None);
        }
    }
    ir.relink_blocks(&kept);
}

fn drop_unused_arguments(cx: &Context, ir: &mut Ir, entry: BlockId) {
    let (jumps, mut pending): (_, Vec<_>) = (jumps(ir, entry), ir.blocks(Some(entry)).skip(1).collect());
    let can_change = |ir: &Ir, jump: OpId| {
        let has_lengths = cx[ir.kind(jump)]
            .params
            .iter()
            .any(|param| matches!(param.role, Role::Successor { segments: Some(_), .. }));
        !has_lengths && !cx[ir.kind(jump)].has(cx.traits.unregistered)
    };
    while let Some(block) = pending.pop() {
        let is_unused: Vec<_> = ir.block(block).args.iter().map(|&arg| ir.use_count(arg) == 0).collect();
        if !is_unused.contains(&true) {
            continue;
        }
        let mut ways =
            jumps[jumps.partition_point(|way| way.0 < block)..jumps.partition_point(|way| way.0 <= block)].to_vec();
        ways.dedup();
        if !ways.iter().all(|&(_, jump)| can_change(ir, jump)) {
            continue;
        }
        let args =
            ir.block(block).args.iter().zip(&is_unused).filter(|(_, is_unused)| !**is_unused).map(|(&arg, _)| arg);
        ir.replace_arguments(block, args.collect());
        for (_, jump) in ways {
            let (edges, passed) = (ir.op(jump).edge_ranges(&cx[ir.kind(jump)]), ir.op(jump).operands.clone());
            ir.drop_operands(jump, |at| {
                edges.iter().any(|(to, range)| *to == block && range.contains(&at) && is_unused[at - range.start])
            });
            let unused = passed.into_iter().filter(|&value| ir.use_count(value) == 0 && ir.producer(value).is_none());
            let homes = unused.filter_map(|arg| ir.defining_block(arg));
            pending.extend(homes.filter(|&home| jumps.binary_search_by_key(&home, |way| way.0).is_ok()));
        }
    }
}

type Constants = FxHashMap<(OpKind, Arc<Head>, Type), ValueId>;

/// Leaves one of each constant, at the start of the innermost region that can use nothing from outside.
pub(super) fn gather_constants(cx: &Context, ir: &mut Ir) {
    gather_in(cx, ir, ir.top(), &mut (ir.top(), None, Constants::default()));
}

/// `home` has the block to gather in, and the last constant that has been put there.
fn gather_in(cx: &Context, ir: &mut Ir, block: BlockId, home: &mut (BlockId, Option<OpId>, Constants)) {
    let mut next = ir.block(block).first_op();
    while let Some(op) = next {
        next = ir.next_op(op);
        let (data, def) = (ir.op(op), &cx[ir.kind(op)]);
        if def.constant.is_some() && def.has(cx.traits.pure) && data.operands.is_empty() && data.results().len() == 1 {
            let own = data.result(0);
            let first = *home.2.entry((data.kind, data.head.clone(), ir.type_of(own))).or_insert(own);
            let anchor = home.1.map_or(ir.block(home.0).first_op(), |last| ir.next_op(last));
            if first != own {
                ir.replace_value(own, first);
                ir.erase(op);
                continue;
            }
            if anchor != Some(op) {
                ir.move_op(op, home.0, anchor);
            }
            home.1 = Some(op);
            continue;
        }
        let is_apart = def.has(cx.traits.isolated) || def.has(cx.traits.unregistered);
        for entry in data.regions.clone().into_iter().flatten() {
            let mut own = (entry, None, Constants::default());
            for inner in ir.blocks(Some(entry)).collect::<Vec<_>>() {
                crate::with_stack(|| gather_in(cx, ir, inner, if is_apart { &mut own } else { home }));
            }
        }
    }
}
