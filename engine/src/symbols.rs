//! Finds the ops that modules hold by name.

use crate::ir::{Ir, OpId, View};
use crate::{Context, Session};
use rustc_hash::FxHashMap;

/// The symbols of one IR. New ops get higher numbers, so the table keeps up by reading only those.
#[derive(Default)]
pub(crate) struct Symbols {
    by_module: FxHashMap<OpId, FxHashMap<Box<str>, OpId>>,
    ops_read: usize,
    fresh: usize,
}

impl Context {
    /// The `sym_name` of `op`.
    pub fn symbol_name<'i>(&self, ir: &'i impl View, op: OpId) -> Option<&'i str> {
        let op = ir.op(op);
        op.attrs.get(self.name_params[op.kind.0 as usize]? - op.groups.len())?.as_str()
    }

    /// The innermost module that is or holds `op`.
    pub fn module_around(&self, ir: &Ir, op: OpId) -> Option<OpId> {
        std::iter::successors(Some(op), |&op| ir.parent(op)).find(|&op| self[ir.op(op).kind].has(self.traits.module))
    }
}

impl Session<'_> {
    /// The op called `name` in the innermost module around `from`.
    pub fn lookup(&self, ir: &Ir, from: OpId, name: &str) -> Option<OpId> {
        let (module, mut symbols) = (self.cx.module_around(ir, from)?, self.symbols.borrow_mut());
        for op in (std::mem::replace(&mut symbols.ops_read, ir.op_count())..ir.op_count()).map(|op| OpId(op as u32)) {
            if let Some((name, parent)) = self.cx.symbol_name(ir, op).and_then(|name| Some((name, ir.parent(op)?))) {
                symbols.by_module.entry(parent).or_default().insert(name.into(), op);
            }
        }
        symbols.by_module.get(&module)?.get(name).copied().filter(|&op| ir.is_live(op))
    }

    /// `prefix` with a number, which no symbol has and which has not been given out before.
    pub(crate) fn fresh_symbol(&self, ir: &Ir, from: OpId, prefix: &str) -> String {
        loop {
            let name = format!("{prefix}_{}", self.symbols.borrow().fresh);
            self.symbols.borrow_mut().fresh += 1;
            if self.lookup(ir, from, &name).is_none() {
                return name;
            }
        }
    }
}
