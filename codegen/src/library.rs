//! Compiles the text of LLVM IR for this computer, and loads it.

use crate::jit::Jit;
use crate::{Emitted, Machine, Output};
use opforge_engine::Diagnostic;

/// The code lives as long as this does. It may call the libraries that this process has loaded.
pub struct Library(Jit);

impl Library {
    pub fn load(text: String) -> Result<Self, Diagnostic> {
        let code = Emitted { text, constants: Vec::new(), has_setup: false };
        Jit::load(&Machine::new("native")?.compile(&code, Output::Object)?, &[]).map(Self)
    }

    /// The address of a function or a global.
    pub fn address(&self, name: &str) -> Result<usize, Diagnostic> {
        self.0.address(name)
    }
}
