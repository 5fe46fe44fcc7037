//! Loads kernels that were lowered for the simulator into this process.

use super::KernelCode;
use crate::jit::Jit;
use crate::{Machine, Output};
use opforge_devices::{Device, Kernel};
use opforge_engine::Diagnostic;
use opforge_simulator::{KernelEntry, Simulator, services};

impl KernelCode {
    /// A simulated device with these kernels, on which a block may have `shared_bytes`.
    pub fn simulated(&self, shared_bytes: u64) -> Result<Box<dyn Device>, Diagnostic> {
        let jit = Jit::load(&[self.compile(&Machine::new("native")?, Output::Object)?], &services())?;
        let with_entry = |kernel: &Kernel| {
            // SAFETY: the target writes each entry with this signature, and a lookup never gives null.
            let entry = unsafe { std::mem::transmute::<usize, KernelEntry>(jit.address(&kernel.name)?) };
            Ok((kernel.clone(), entry))
        };
        let kernels = self.kernels.iter().map(with_entry).collect::<Result<_, Diagnostic>>()?;
        // SAFETY: the code lives in `jit`, and the target's last conversion leaves no access to memory but through the
        // services. The host launches each kernel with the arguments that it was compiled for.
        Ok(Box::new(unsafe { Simulator::new(kernels, self.messages.clone(), shared_bytes, Box::new(jit)) }))
    }
}
