//! Finds the ops that modules hold by name.

use crate::ir::{Attr, Ir, OpId, View};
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
        let at = self[ir.kind(op)].name_param?;
        ir.op(op).attrs.get(at - ir.op(op).groups.len())?.as_str()
    }

    pub fn is_private(&self, ir: &Ir, op: OpId) -> bool {
        ir.attr_named(self, op, "sym_visibility").and_then(Attr::as_str) == Some("private")
    }

    /// The names of the symbols that the attributes of `op` refer to.
    pub fn references<'i>(&self, ir: &'i Ir, op: OpId) -> Vec<&'i str> {
        fn add<'i>(attr: &'i Attr, names: &mut Vec<&'i str>) {
            let first_name = |rest: &'i str| match rest.strip_prefix('"') {
                Some(quoted) => quoted.split('"').next(),
                None => rest.split(|c: char| !c.is_ascii() || !crate::text::is_word_byte(c as u8)).next(),
            };
            match attr {
                Attr::Symbol(name) => names.push(name),
                Attr::Verbatim(text) if memchr::memchr(b'@', text.as_bytes()).is_some() => {
                    names.extend(text.split('@').skip(1).filter_map(first_name))
                }
                Attr::Dictionary(entries) => entries.iter().for_each(|(_, attr)| add(attr, names)),
                _ => attr.as_array().iter().for_each(|item| add(item, names)),
            }
        }
        let (op, mut names) = (ir.op(op), Vec::new());
        let own_name = self[op.kind].name_param.map(|at| at - op.groups.len());
        for (at, attr) in op.attrs.iter().enumerate() {
            if Some(at) != own_name {
                add(attr, &mut names);
            }
        }
        op.extra.iter().for_each(|extra| extra.iter().for_each(|(_, attr)| add(attr, &mut names)));
        names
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

    /// Whether the module around `from` has the symbol, perhaps in another part.
    pub(crate) fn has_symbol(&self, ir: &Ir, from: OpId, name: &str) -> bool {
        self.lookup(ir, from, name).is_some()
            || self.cx.module_around(ir, from) == Some(ir.module()) && self.is_in_whole_module(name)
    }

    fn is_in_whole_module(&self, name: &str) -> bool {
        self.part.borrow().as_ref().is_some_and(|part| part.symbols.contains_key(name))
    }

    /// `prefix` with a number, which no symbol has and which has not been given out before.
    pub(crate) fn fresh_symbol(&self, ir: &Ir, from: OpId, prefix: &str) -> String {
        loop {
            let part = self.part.borrow().as_ref().map_or(String::new(), |part| format!(".{}", part.number));
            let name = format!("{prefix}_{}{part}", self.symbols.borrow().fresh);
            self.symbols.borrow_mut().fresh += 1;
            if !self.has_symbol(ir, from, &name) {
                return name;
            }
        }
    }
}
