//! From the llvm dialect to the text of LLVM IR.

use crate::Compiler;
use opforge_codegen::Translation;
use opforge_engine::ir::{Attr, Ir};
use opforge_engine::{Diagnostic, Options, Session};

impl Compiler {
    /// Writes a module of the llvm dialect as LLVM IR. Any other op is refused.
    pub fn translate(&self, ir: &Ir) -> Result<String, Diagnostic> {
        let mut text = Vec::new();
        self.translation(ir)?.write(&mut text).map_err(|error| Diagnostic::new(error.to_string()))?;
        String::from_utf8(text).map_err(|error| Diagnostic::new(error.to_string()))
    }

    /// As [`Self::translate`], for writing out: the digits of large constants are never in memory all at once.
    pub fn translation(&self, ir: &Ir) -> Result<Translation, Diagnostic> {
        let values = [("translating".to_owned(), Attr::Bool(true))].into();
        opforge_codegen::translate(&Session::new(self.context(), Options { values, ..Options::default() }), ir)
    }
}
