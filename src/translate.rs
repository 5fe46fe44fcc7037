//! From the llvm dialect to the text of LLVM IR.

use crate::Compiler;
use opforge_engine::ir::{Attr, Ir};
use opforge_engine::{Diagnostic, Options, Session};

impl Compiler {
    /// Writes a module of the llvm dialect as LLVM IR. Any other op is refused.
    pub fn translate(&self, ir: &Ir) -> Result<String, Diagnostic> {
        let values = [("translating".to_owned(), Attr::Bool(true))].into();
        opforge_codegen::translate(&Session::new(self.context(), Options { values, ..Options::default() }), ir)
    }
}
