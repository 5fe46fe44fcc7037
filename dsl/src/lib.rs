//! The opforge language: reads `.ops` and `.rules` files and checks them. It never touches IR.

mod ast;
mod builtin;
mod check;
mod code;
mod lazy;
mod lexer;
mod parse;
pub mod program;
mod scalar;
mod source;
mod syntax;
#[doc(hidden)]
pub mod tooling;

pub use program::Program;
pub use source::{Diagnostic, Place, Source, Span, did_you_mean};
