//! Removes the private symbols that nothing refers to.

use opforge_engine::eval::Val;
use opforge_engine::ir::{Attr, Ir, OpId, View};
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
    let text = |op, name| ir.attr_named(cx, op, name).and_then(Attr::as_str);
    let (mut unused, mut used) = (FxHashMap::default(), Vec::new());
    for op in ir.inner_blocks(module).flat_map(|block| ir.ops(block)) {
        match text(op, "sym_name").filter(|_| text(op, "sym_visibility") == Some("private")) {
            Some(name) => _ = unused.insert(name, op),
            None => used.push(op),
        }
    }
    let mut pending = vec![module];
    pending.extend(ir.walk_from(used));
    while let Some(op) = pending.pop() {
        let extra = ir.op(op).extra.iter().flat_map(|extra| extra.iter().map(|(_, attr)| attr));
        let mut attrs: Vec<_> = ir.op(op).attrs.iter().chain(extra).collect();
        while let Some(attr) = attrs.pop() {
            match attr {
                Attr::Symbol(name) => pending.extend(ir.walk_from(unused.remove(&**name))),
                Attr::Verbatim(text) if text.contains('@') => {
                    pending.extend(ir.walk_from(unused.extract_if(|name, _| text.contains(name)).map(|(_, op)| op)));
                }
                Attr::Dictionary(entries) => attrs.extend(entries.iter().map(|(_, attr)| attr)),
                _ => attrs.extend(attr.as_array()),
            }
        }
    }
    unused.into_values().collect()
}
