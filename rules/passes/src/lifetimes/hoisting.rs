//! Moves allocations out of loops, so that all trips use one buffer, or out of the branches that yield them.

use super::aliases::Aliases;
use super::*;
use crate::language::flag;
use crate::order::Order;
use opforge_engine::Session;
use opforge_engine::ir::BlockId;

pub fn hoist_buffers(session: &Session, ir: &mut Ir, args: &[Val]) -> Outcome {
    let (mut roles, out_of_loops) = (Roles::new(session, true), flag(args, 0));
    for body in roles.language.bodies(ir) {
        let order = Order::of(&roles.language, ir, body)?;
        if order.ways.is_empty() && order.graphs().next().is_none() {
            continue;
        }
        let (aliases, entries) = (Aliases::of(&mut roles, ir, &order, body)?, entries_for(&order, out_of_loops));
        for &op in &order.ops {
            let Some(root) = aliases.allocated_by(ir, op) else { continue };
            let free = match *aliases.frees_of(root) {
                [] => None,
                [free] if out_of_loops && roles.only_frees(ir, free, op)? => Some(free),
                _ => continue,
            };
            // A buffer that no merge can be is as good on one trip as on the next.
            if aliases.escaped.contains(&root)
                || aliases.is_merged(root) == out_of_loops
                || !roles.language.holds(ir, op, "lifetimes.can_move", vec![Val::Op(op)])?
            {
                continue;
            }
            let sizes_known = ir.op(op).operands.iter().map(|&size| order.birth(ir, size)).max().unwrap_or(0);
            while let Some((block, owner)) = ir.op(op).block().zip(ir.parent(op)) {
                let is_crossed = order.ways.contains_key(&owner) && order.repeats(owner) == out_of_loops;
                let anchor = match entries.get(&block) {
                    Some(&entry) => entry.filter(|_| free.is_none()).and_then(|entry| ir.block(entry).last_op()),
                    None => Some(owner).filter(|_| is_crossed),
                };
                let anchor = anchor.filter(|anchor| sizes_known < order.spans[anchor].start);
                let Some((anchor, home)) = anchor.and_then(|anchor| Some((anchor, ir.op(anchor).block()?))) else {
                    break;
                };
                ir.move_op(op, home, Some(anchor));
                free.into_iter().for_each(|free| ir.move_op(free, home, ir.next_op(owner)));
            }
        }
    }
    Ok(())
}

/// For each later block of a region, the first one, if the region has a cycle or none as asked.
fn entries_for(order: &Order, with_cycle: bool) -> FxHashMap<BlockId, Option<BlockId>> {
    let mut entries = FxHashMap::default();
    for blocks in order.graphs() {
        let has_cycle = blocks.iter().any(|&block| order.last_jump_back(block).is_some());
        entries.extend(blocks[1..].iter().map(|&block| (block, (has_cycle == with_cycle).then_some(blocks[0]))));
    }
    entries
}
