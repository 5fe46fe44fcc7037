//! Which roots are still needed where a block starts.

use super::aliases::Aliases;
use super::*;
use crate::order::Order;
use opforge_engine::ir::BlockId;
use rustc_hash::FxHashSet;

/// For each block of a region that has several, the roots of earlier blocks that it or a later one uses, in order.
pub fn live_on_entry(ir: &Ir, order: &Order, aliases: &Aliases) -> FxHashMap<BlockId, Vec<ValueId>> {
    let graphs: FxHashMap<_, _> = order.graphs().flat_map(|all| all.iter().map(move |&block| (block, all))).collect();
    let mut live = FxHashMap::<_, Vec<_>>::default();
    if graphs.is_empty() {
        return live;
    }
    let mut roots: Vec<_> = aliases.uses.keys().copied().filter(|&root| aliases.group(root).is_some()).collect();
    roots.sort_unstable();
    for root in roots {
        let Some((&home, blocks)) = ir.defining_block(root).and_then(|home| graphs.get_key_value(&home)) else {
            continue;
        };
        let block_at =
            |&position: &u32| blocks.get(blocks.partition_point(|block| order.blocks[block].end <= position));
        let mut stack: Vec<_> = aliases.uses_of(root).iter().filter_map(block_at).copied().collect();
        let mut seen = FxHashSet::from_iter([home]);
        while let Some(block) = stack.pop() {
            if seen.insert(block) {
                live.entry(block).or_default().push(root);
                stack.extend(order.jumps_to(block).iter().filter_map(|&jump| ir.op(jump).block()));
            }
        }
    }
    live
}
