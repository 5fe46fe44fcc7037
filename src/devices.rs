//! Compiles the kernels of a program for the executor of its target, and loads them.

use crate::compiler::Lowered;
use crate::{Emit, Settings};
use opforge_codegen::{DeviceProgram, Machine, Output, emit, emit_kernels, link_code_object};
use opforge_devices::{Cuda, Device};
use opforge_engine::Diagnostic;
use opforge_engine::ir::Ir;

/// What `native` stands for, if the executor asks a device.
pub(crate) fn native_architecture(executor: &str) -> Result<Option<&'static str>, Diagnostic> {
    if executor == "cuda" { Cuda::architecture().map(Some).map_err(Diagnostic::new) } else { Ok(None) }
}

impl Lowered<'_> {
    pub(crate) fn load_on_device(&self, kernels: &Ir, settings: &Settings) -> Result<DeviceProgram, Diagnostic> {
        let (device, code): (Result<Box<dyn Device>, _>, _) = match &*self.executor {
            "cuda" => {
                let code = emit_kernels(&self.session, kernels)?;
                let ptx = code.compile(&Machine::of_device(&self.member("chip")?)?, Output::Assembly)?;
                let overlaps = self.member("overlaps_kernels")? == "true";
                (Cuda::load(&ptx, &code.kernels, overlaps).map(|device| Box::new(device) as _), code)
            }
            "simulator" => {
                let code = emit_kernels(&self.session, kernels)?;
                (Ok(code.simulated(self.member("shared_bytes")?.parse().unwrap_or(0))?), code)
            }
            "rocm" => {
                let reason = format!("the target `{}` can only be compiled, not run", settings.target);
                return Err(Diagnostic::new(reason).note(None, "`opforge compile --emit hsaco` writes its kernels"));
            }
            other => return Err(Diagnostic::new(format!("this build has no executor `{other}`"))),
        };
        let (host, interface) =
            (emit(&self.session, &self.ir, self.entry)?, self.signature.interface(&self.session, &self.ir));
        let device = device.map_err(Diagnostic::new)?;
        DeviceProgram::load(host, interface, device, (&code.kernels, code.messages), settings.threads)
    }

    pub(crate) fn kernel_code(&self, kernels: &Ir, kind: Emit, settings: &Settings) -> Result<Vec<u8>, Diagnostic> {
        let output = match (kind, &*self.executor) {
            (Emit::Llvm, "cuda" | "rocm") => Output::Llvm,
            (Emit::Assembly, "cuda" | "rocm") | (Emit::Ptx, "cuda") => Output::Assembly,
            (Emit::Hsaco, "rocm") => Output::Object,
            _ => return Err(kind.is_not_for(&settings.target)),
        };
        let code =
            emit_kernels(&self.session, kernels)?.compile(&Machine::of_device(&self.member("chip")?)?, output)?;
        if kind == Emit::Hsaco { link_code_object(&code) } else { Ok(code) }
    }
}
