//! Takes a module to code that runs elsewhere.

use crate::compiler::Lowered;
use crate::{Compiler, Emit, Settings};
use opforge_codegen::{
    Emitted, Interface, LibrarySettings, LinkedLibrary, Machine, Output, StandIns, Unbound, emit, export,
};
use opforge_engine::Diagnostic;
use opforge_engine::ir::Ir;

impl Compiler {
    pub fn emit(&self, ir: Ir, kind: Emit, settings: &Settings) -> Result<Vec<u8>, Diagnostic> {
        // Without a GPU at hand, the target chooses.
        let settings = &self.for_own_device(&ir, settings).unwrap_or_else(|_| settings.clone());
        let lowered = self.lower(ir, settings)?;
        let output = match kind {
            _ if let Some(kernels) = &lowered.kernels => return lowered.kernel_code(kernels, kind, settings),
            Emit::Llvm => Output::Llvm,
            Emit::Assembly => Output::Assembly,
            _ => return Err(kind.is_not_for(&settings.target)),
        };
        Machine::new(&settings.arch)?.compile(&self.code(lowered, settings)?.0, output)
    }

    /// A library for C, with the weights inside, that needs neither LLVM nor opforge. It starts a C compiler.
    pub fn library(&self, ir: Ir, wanted: &LibrarySettings, settings: &Settings) -> Result<LinkedLibrary, Diagnostic> {
        let machine = Machine::new(if Machine::is_device(&settings.arch) { "native" } else { &settings.arch })?;
        export(&machine, wanted, settings.threads, || self.code(self.lower(ir, settings)?, settings))
    }

    /// Code for this computer that can be stored. The resources that the module lacks are given when it is loaded.
    #[doc(hidden)]
    pub fn unbound(&self, ir: Ir, settings: &Settings) -> Result<Unbound, Diagnostic> {
        let lowered = self.lower(ir, settings)?;
        let stand_ins = StandIns::put_into(&lowered.ir)?;
        let (code, interface) = self.code(lowered, settings)?;
        Unbound::new(&code, &interface, &stand_ins, settings.threads)
    }

    fn code(&self, lowered: Lowered, settings: &Settings) -> Result<(Emitted, Interface), Diagnostic> {
        let Lowered { session, ir, entry, signature, executor, kernels } = lowered;
        if executor != "llvm" {
            let what = if kernels.is_some() { "library" } else { "code" };
            return Err(Diagnostic::new(format!("the target `{}` generates no {what}", settings.target)));
        }
        (self.on_step)("generate machine code");
        Ok((emit(&session, &ir, entry)?, signature.interface(&session, &ir)))
    }
}
