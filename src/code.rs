//! Takes a module to code that runs elsewhere.

use crate::compiler::Lowered;
use crate::{Compiler, Emit, Settings};
use opforge_codegen::{Emitted, Interface, LibrarySettings, LinkedLibrary, Machine, Output, emit, export};
use opforge_engine::Diagnostic;
use opforge_engine::ir::Ir;

impl Compiler {
    pub fn emit(&self, ir: Ir, kind: Emit, settings: &Settings) -> Result<Vec<u8>, Diagnostic> {
        let output = if kind == Emit::Llvm { Output::Llvm } else { Output::Assembly };
        Machine::new(&settings.arch)?.compile(&self.code(ir, settings)?.0, output)
    }

    /// A library for C, with the weights inside, that needs neither LLVM nor opforge. It starts a C compiler.
    pub fn library(&self, ir: Ir, wanted: &LibrarySettings, settings: &Settings) -> Result<LinkedLibrary, Diagnostic> {
        export(&Machine::new(&settings.arch)?, wanted, settings.threads, || self.code(ir, settings))
    }

    fn code(&self, ir: Ir, settings: &Settings) -> Result<(Emitted, Interface), Diagnostic> {
        let Lowered { session, ir, entry, signature, executor } = self.lower(ir, settings)?;
        if executor != "llvm" {
            return Err(Diagnostic::new(format!("the target `{}` generates no code", settings.target)));
        }
        (self.on_step)("generate machine code");
        Ok((emit(&session, &ir, entry)?, signature.interface(&session, &ir)))
    }
}
