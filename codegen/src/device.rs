//! Programs whose buffers and kernels are on a device, and whose host code only starts those.

mod calls;
mod kernels;
mod program;

pub use kernels::{KernelCode, emit_kernels};
pub use program::DeviceProgram;
