//! From the llvm dialect to LLVM IR, machine code and a running program.

mod emit;
mod jit;
mod machine;
mod program;

pub use emit::{Emitted, emit};
pub use machine::{Machine, Output};
pub use program::NativeProgram;
