//! SSA IR, MLIR text, the rule evaluator, the rewrite drivers and the reference interpreter.
//!
//! Nothing here knows a dialect. Ops are seen through what their declarations say.

pub mod build;
mod context;
mod dataflow;
pub mod drivers;
pub mod eval;
pub mod flow;
pub mod interp;
pub mod ir;
mod memo;
mod nesting;
pub mod observe;
mod parts;
mod pass_call;
mod passes;
mod session;
mod symbols;
pub mod text;
mod verify;

pub use context::{Context, Embedded, Matcher, Probe, Traits};
pub use opforge_dsl::{Diagnostic, Place, Source, Span, did_you_mean, program};
pub use pass_call::{PassCall, truth_value};
pub use passes::{DriverFn, PassManager};
pub use session::{Options, Session};
pub use verify::verify;

/// Runs `work` on a new stack if this one is nearly used up. Every recursion over regions or rules goes through it.
pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(512 << 10, 8 << 20, work)
}
