//! Moves allocations out of loops, so that all trips use one buffer, or out of the branches that yield them.

use super::aliases::Aliases;
use super::*;
use crate::language::flag;
use crate::order::Order;
use opforge_engine::Session;

pub fn hoist_buffers(session: &Session, ir: &mut Ir, args: &[Val]) -> Outcome {
    let (mut roles, out_of_loops) = (Roles::new(session), flag(args, 0));
    for body in roles.language.bodies(ir) {
        let order = Order::of(&roles.language, ir, body)?;
        if order.ways.is_empty() && order.graphs().next().is_none() {
            continue;
        }
        let aliases = Aliases::of(&mut roles, ir, &order, body)?;
        let cyclic: Vec<_> = order.graphs().filter(|blocks| has_cycle(&order, blocks)).map(|blocks| blocks[0]).collect();
        let entries: FxHashMap<_, _> = order.graphs().flat_map(|all| all[1..].iter().map(|&block| (block, all[0]))).collect();
        for &op in &order.ops {
            let Some(root) = ir.op(op).results().next().filter(|root| aliases.allocations.contains(root)) else { continue };
            let free = match aliases.frees_of(root) {
                [] => None,
                &[free] if out_of_loops && ir.op(free).block() == ir.op(op).block() && roles.of(ir, free)? == Role::Frees
                    && ir.op(free).operands[..] == [root] => Some(free),
                _ => continue,
            };
            if aliases.escaped.contains(&root) || aliases.is_merged(root) == out_of_loops
                || !roles.language.holds(ir, op, "lifetimes.can_move", vec![Val::Op(op)])?
            {
                continue;
            }
            while let Some((block, owner)) = ir.op(op).block().zip(ir.parent(op)) {
                let is_known_before = |limit: u32| ir.op(op).operands.iter().all(|&size| order.birth(ir, size) < limit);
                let (home, anchor) = match entries.get(&block) {
                    // Without a `free`, a buffer that is no merge's is as good on one trip as on the next.
                    Some(&entry) if free.is_none() && cyclic.contains(&entry) == out_of_loops => {
                        (Some(entry).filter(|entry| is_known_before(order.blocks[entry].end)), ir.block(entry).last_op())
                    }
                    None if order.ways.contains_key(&owner) && order.repeats(owner) == out_of_loops => {
                        (ir.op(owner).block().filter(|_| is_known_before(order.spans[&owner].start)), Some(owner))
                    }
                    _ => break,
                };
                let Some(home) = home else { break };
                ir.move_op(op, home, anchor);
                free.into_iter().for_each(|free| ir.move_op(free, home, ir.next_op(owner)));
            }
        }
    }
    Ok(())
}

fn has_cycle(order: &Order, blocks: &[opforge_engine::ir::BlockId]) -> bool {
    let leads_back = |&block| order.jumps_to(block).iter().any(|(jump, _)| order.spans[jump].start > order.blocks[&block].start);
    blocks.iter().any(leads_back)
}
