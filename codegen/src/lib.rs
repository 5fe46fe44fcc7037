//! From the llvm dialect to LLVM IR, machine code, a running program and a library for C.

mod constants;
mod device;
mod emit;
mod export;
mod interface;
mod jit;
mod library;
mod machine;
mod peak;
mod program;
mod releases;
mod translate;
mod unbound;
mod units;
mod writer;

pub use device::{DeviceProgram, KernelCode, WgslCode, emit_kernels, emit_wgsl, link_code_object};
pub use emit::{Emitted, emit};
pub use export::{LibrarySettings, LinkedLibrary, export};
pub use interface::Interface;
pub use library::Library;
pub use machine::{Machine, Output};
pub use opforge_runtime::{Lap, Loan};
pub use peak::peak_operations;
pub use program::NativeProgram;
pub use translate::{Translation, translate};
pub use unbound::{Bound, Element, StandIns, Unbound};
