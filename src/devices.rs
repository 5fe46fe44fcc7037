//! Compiles the kernels of a program for the executor of its target, and loads them.

use crate::compiler::Lowered;
use crate::{Emit, Settings};
use opforge_codegen::{DeviceProgram, Machine, Output, emit, emit_kernels, emit_wgsl, link_code_object};
use opforge_devices::{Cuda, Device, Wgpu, wgsl_module};
use opforge_engine::Diagnostic;
use opforge_engine::ir::Ir;

/// What `native` stands for, if the executor asks a device.
pub(crate) fn native_architecture(executor: &str) -> Result<Option<&'static str>, Diagnostic> {
    let found = match executor {
        "cuda" => Cuda::architecture(),
        "wgpu" => Wgpu::architecture(),
        _ => return Ok(None),
    };
    found.map(Some).map_err(Diagnostic::new)
}

impl Lowered<'_> {
    pub(crate) fn load_on_device(&self, kernels: &Ir, settings: &Settings) -> Result<DeviceProgram, Diagnostic> {
        let (device, kernels, messages): (Result<Box<dyn Device>, _>, _, _) = match &*self.executor {
            "cuda" => {
                let code = emit_kernels(&self.session, kernels)?;
                let ptx = code.compile(&Machine::of_device(&self.member("chip")?)?, Output::Assembly)?;
                let overlaps = self.member("overlaps_kernels")? == "true";
                let device = Cuda::load(&ptx, &code.kernels, overlaps);
                (device.map(|device| Box::new(device) as _), code.kernels, code.messages)
            }
            "wgpu" => {
                let code = emit_wgsl(&self.session, kernels)?;
                let device = Wgpu::load(code.shaders, &settings.arch);
                (device.map(|device| Box::new(device) as _), code.kernels, code.messages)
            }
            "simulator" => {
                let code = emit_kernels(&self.session, kernels)?;
                (Ok(code.simulated(self.member("shared_bytes")?.parse().unwrap_or(0))?), code.kernels, code.messages)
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
        DeviceProgram::load(host, interface, device, (&kernels, messages), settings.threads)
    }

    pub(crate) fn kernel_code(&self, kernels: &Ir, kind: Emit, settings: &Settings) -> Result<Vec<u8>, Diagnostic> {
        let output = match (kind, &*self.executor) {
            (Emit::Llvm, "cuda" | "rocm") => Output::Llvm,
            (Emit::Assembly, "cuda" | "rocm") | (Emit::Ptx, "cuda") => Output::Assembly,
            (Emit::Hsaco, "rocm") => Output::Object,
            (Emit::Wgsl, "wgpu") => return Ok(wgsl_module(&emit_wgsl(&self.session, kernels)?.shaders).into_bytes()),
            _ => return Err(kind.is_not_for(&settings.target)),
        };
        let code =
            emit_kernels(&self.session, kernels)?.compile(&Machine::of_device(&self.member("chip")?)?, output)?;
        if kind == Emit::Hsaco { link_code_object(&code) } else { Ok(code) }
    }
}
