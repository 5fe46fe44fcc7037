//! Programs whose buffers and kernels are on a device, and whose host code only starts those.

mod calls;
mod code_object;
mod kernels;
mod program;
mod simulated;
mod wgsl;

pub use code_object::link_code_object;
pub use kernels::{KernelCode, emit_kernels};
pub use program::DeviceProgram;
pub use wgsl::{WgslCode, emit_wgsl};
