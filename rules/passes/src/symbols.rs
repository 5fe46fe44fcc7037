//! Removes the private symbols that nothing refers to.

use opforge_engine::eval::Val;
use opforge_engine::ir::{Ir, OpId, View};
use opforge_engine::{Context, Diagnostic, Session};
use rustc_hash::FxHashMap;

pub fn drop_unused_symbols(session: &Session, ir: &mut Ir, _: &[Val]) -> Result<(), Diagnostic> {
    let cx = session.cx;
    for module in ir.walk() {
        if ir.is_live(module) && cx[ir.op(module).kind].has(cx.traits.module) {
            unused_in(cx, ir, module).into_iter().for_each(|op| _ = ir.erase(op));
        }
    }
    Ok(())
}

fn unused_in(cx: &Context, ir: &Ir, module: OpId) -> Vec<OpId> {
    let (mut unused, mut used) = (FxHashMap::default(), Vec::new());
    for op in ir.inner_blocks(module).flat_map(|block| ir.ops(block)) {
        match cx.symbol_name(ir, op).filter(|_| cx.is_private(ir, op)) {
            Some(name) => _ = unused.insert(name, op),
            None => used.push(op),
        }
    }
    let mut pending = vec![module];
    pending.extend(ir.walk_from(used));
    while let Some(op) = pending.pop() {
        pending.extend(ir.walk_from(cx.references(ir, op).into_iter().filter_map(|name| unused.remove(name))));
    }
    unused.into_values().collect()
}
