//! Places the buffers whose sizes and lifetimes are known in one allocation, where those that never meet share bytes.

use super::aliases::Aliases;
use super::*;
use crate::language::val;
use crate::order::{Order, Span};
use opforge_engine::Session;
use opforge_engine::flow::exits;
use std::collections::{BTreeMap, BTreeSet};

const ALIGNMENT: i64 = 64;

struct Tenant {
    allocation: OpId,
    free: OpId,
    life: Span,
    bytes: i64,
}

pub fn share_arena(session: &Session, ir: &mut Ir, _: &[Val]) -> Outcome {
    let mut roles = Roles::new(session, true);
    for body in roles.language.bodies(ir) {
        let entry = ir.inner_blocks(body).next().filter(|_| roles.language.has(ir, body, session.cx.traits.function));
        let Some((entry, first)) = entry.and_then(|entry| Some((entry, ir.block(entry).first_op()?))) else { continue };
        let tenants = tenants_of(&mut roles, ir, body)?;
        if tenants.is_empty() {
            continue;
        }
        let ((offsets, bytes), language) = (place(&tenants), &roles.language);
        let arena = language.build_value(ir, first, "lifetimes.arena", vec![Val::Int(bytes), Val::Int(ALIGNMENT)])?;
        for (Tenant { allocation, free, .. }, offset) in tenants.into_iter().zip(offsets) {
            let old = ir.op(allocation).result(0);
            let args = vec![val(ir, arena), Val::Int(offset), Val::Type(ir.type_of(old))];
            let view = language.build_value(ir, allocation, "lifetimes.in_arena", args)?;
            ir.replace_value(old, view);
            ir.erase(free);
            ir.erase(allocation);
        }
        for exit in exits(ir, entry).collect::<Vec<_>>() {
            language.build(ir, exit, "lifetimes.free", vec![val(ir, arena), Val::Bool(true)])?;
        }
    }
    Ok(())
}

/// The buffers that the block which allocates them also frees, where only one run of that block can be under way.
fn tenants_of(roles: &mut Roles, ir: &Ir, body: OpId) -> Outcome<Vec<Tenant>> {
    let order = Order::of(&roles.language, ir, body)?;
    let (aliases, mut tenants) = (Aliases::of(roles, ir, &order, body)?, Vec::new());
    for &allocation in &order.ops {
        let Some(root) = aliases.allocated_by(ir, allocation) else { continue };
        let (block, &[free]) = (ir.op(allocation).block(), aliases.frees_of(root)) else { continue };
        let around = |op| std::iter::successors(Some(op), |&op| ir.parent(op)).take_while(|&op| op != body);
        let runs_alone = around(allocation).skip(1).all(|owner| order.ways.contains_key(&owner));
        if !runs_alone || !roles.only_frees(ir, free, allocation)? {
            continue;
        }
        let Val::Int(bytes) = roles.language.ask(ir, allocation, "lifetimes.fixed_bytes", vec![Val::Op(allocation)])?
        else {
            continue;
        };
        // It has no elements before the op of its block that first uses it.
        let first_use = aliases.uses_of(root).first().and_then(|&first| {
            let user = order.ops[order.ops.partition_point(|op| order.spans[op].start < first)];
            around(user).find(|&op| ir.op(op).block() == block)
        });
        let first = first_use.unwrap_or(allocation);
        let life = Span { start: order.spans[&first].start, end: order.spans[&free].end };
        tenants.push(Tenant { allocation, free, life, bytes: (bytes.max(1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT });
    }
    Ok(tenants)
}

/// The offset of each tenant, and the bytes that all need. Each takes the smallest gap that holds it.
fn place(tenants: &[Tenant]) -> (Vec<i64>, i64) {
    let moves = |(at, tenant): (usize, &Tenant)| [(tenant.life.start, true, at), (tenant.life.end, false, at)];
    let mut events: Vec<_> = tenants.iter().enumerate().flat_map(moves).collect();
    events.sort_unstable();
    let (mut offsets, mut gaps) = (vec![0; tenants.len()], Gaps::default());
    for (_, arrives, at) in events {
        if arrives { offsets[at] = gaps.take(tenants[at].bytes) } else { gaps.give(offsets[at], tenants[at].bytes) }
    }
    (offsets, gaps.top)
}

#[derive(Default)]
struct Gaps {
    by_offset: BTreeMap<i64, i64>,
    by_size: BTreeSet<(i64, i64)>,
    top: i64,
}

impl Gaps {
    fn remove(&mut self, offset: i64) -> i64 {
        let size = self.by_offset.remove(&offset).unwrap_or(0);
        self.by_size.remove(&(size, offset));
        size
    }

    /// Where the gap that ends at `end` starts.
    fn start_of(&self, end: i64) -> i64 {
        let before = self.by_offset.range(..end).next_back();
        before.filter(|&(offset, size)| offset + size == end).map_or(end, |(&offset, _)| offset)
    }

    fn take(&mut self, bytes: i64) -> i64 {
        let offset = self.by_size.range((bytes, 0)..).next().map_or_else(|| self.start_of(self.top), |gap| gap.1);
        let rest = self.remove(offset) - bytes;
        if rest > 0 {
            self.give(offset + bytes, rest);
        }
        self.top = self.top.max(offset + bytes);
        offset
    }

    fn give(&mut self, offset: i64, bytes: i64) {
        let start = self.start_of(offset);
        let size = bytes + self.remove(offset + bytes) + if start < offset { self.remove(start) } else { 0 };
        self.by_offset.insert(start, size);
        self.by_size.insert((size, start));
    }
}
