//! Compiles the text of LLVM IR for this computer, and loads it.

use crate::jit::Jit;
use crate::units::Unit;
use crate::{Machine, Output};
use opforge_engine::Diagnostic;

/// The code lives as long as this does. It may call the libraries that this process has loaded.
pub struct Library(Jit);

impl Library {
    pub fn load(text: String) -> Result<Self, Diagnostic> {
        let object = Machine::new("native")?.compile_unit(&Unit { text, is_optimized: true }, Output::Object)?;
        Jit::load(&[object], &[]).map(Self)
    }

    /// The address of a function or a global.
    pub fn address(&self, name: &str) -> Result<usize, Diagnostic> {
        self.0.address(name)
    }
}
