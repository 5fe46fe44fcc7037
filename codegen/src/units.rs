//! Cuts the functions of a program into modules that LLVM can compile at the same time.
//!
//! No kernel is ever inlined, so a cut loses nothing.

use std::collections::BTreeSet;

/// A unit takes functions until it has so many bytes of text, which outweighs what it costs to start one.
const UNIT_BYTES: usize = 24 << 10;

pub(crate) struct Function {
    /// What stands between `define` and the body.
    pub head: String,
    pub body: String,
    /// The numbers of the kernels that it starts.
    pub kernels: BTreeSet<usize>,
    pub is_optimized: bool,
}

pub(crate) struct Code {
    pub declarations: String,
    /// Private definitions that only the entries use.
    pub for_entries: String,
    pub kernels: Vec<Function>,
    pub entries: Vec<Function>,
}

pub(crate) struct Unit {
    pub text: String,
    pub is_optimized: bool,
}

impl Function {
    fn definition(&self, linkage: &str) -> String {
        format!(
            "define {linkage}{}{} {}",
            self.head,
            if self.is_optimized { "" } else { " noinline optnone" },
            self.body
        )
    }
}

impl Code {
    pub fn whole(&self) -> Unit {
        let mut text = [&*self.declarations, &self.for_entries].concat();
        text.extend(self.kernels.iter().map(|kernel| kernel.definition("internal ")));
        text.extend(self.entries.iter().map(|entry| entry.definition("")));
        Unit { text, is_optimized: true }
    }

    /// They depend on the code alone.
    pub fn units(&self) -> Vec<Unit> {
        let functions: Vec<_> = self.kernels.iter().chain(&self.entries).collect();
        let (mut units, mut start, mut bytes) = (Vec::new(), 0, 0);
        for (at, function) in functions.iter().enumerate() {
            bytes += function.body.len();
            if bytes >= UNIT_BYTES
                || functions.get(at + 1).is_none_or(|next| next.is_optimized != function.is_optimized)
            {
                let (own, mut text) = (start..at + 1, self.declarations.clone());
                let started: BTreeSet<_> = functions[own.clone()].iter().flat_map(|own| &own.kernels).collect();
                let others = started.into_iter().filter(|&kernel| !own.contains(kernel));
                text.extend(others.map(|&kernel| format!("declare {}\n", self.kernels[kernel].head)));
                text.extend((at >= self.kernels.len()).then_some(&*self.for_entries));
                text.extend(functions[own].iter().map(|own| own.definition("")));
                units.push(Unit { text, is_optimized: function.is_optimized });
                (start, bytes) = (at + 1, 0);
            }
        }
        units
    }
}
