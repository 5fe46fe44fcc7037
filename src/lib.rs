//! A toolkit for building tensor compilers, and a PyTorch compiler built with it.
//!
//! ```
//! use opforge::engine::ir::Tensor;
//! use opforge::engine::program::Scalar;
//! use opforge::{Compiler, Settings};
//!
//! let compiler = Compiler::new();
//! let text = "func.func @main(%x: i32) -> i32 { %0 = arith.muli %x, %x : i32  return %0 : i32 }";
//! let mut program = compiler.compile(compiler.parse("square.mlir", text)?, &Settings::for_target("interp"))?;
//! let seven = Tensor::from_bits(Scalar::I32, vec![], [7].into_iter()).unwrap();
//! assert_eq!(program.run(&[seven])?[0].bits().next(), Some(49));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "codegen")]
mod code;
mod compiler;
#[doc(hidden)]
pub mod coverage;
#[cfg(feature = "codegen")]
mod devices;
mod program;
mod stages;
#[doc(hidden)]
pub mod tool;
#[cfg(feature = "codegen")]
mod translate;

pub use compiler::{Compiler, Emit, Settings};
pub use opforge_check as check;
#[cfg(feature = "codegen")]
pub use opforge_codegen::{LibrarySettings, LinkedLibrary};
pub use opforge_dialects as dialects;
pub use opforge_engine as engine;
pub use opforge_rules::include_rules;
pub use program::Program;
#[doc(inline)]
pub use tool::opt_main;
