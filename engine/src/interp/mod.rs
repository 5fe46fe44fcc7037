//! The reference interpreter. It runs the ops whose `means` is a primitive; a pipeline expands the others first.

mod array;
mod code;
mod machine;
pub mod scalar;

use crate::ir::{Ir, OpId, Tensor};
use crate::{Diagnostic, Session};

pub const OUT_OF_STEPS: &str = "it is still running";

#[derive(Clone, Copy)]
pub struct Limits {
    /// How many blocks may be run, and elements allocated.
    pub steps: u64,
    /// Its highest bits are those of each element that nothing has written.
    pub filler: u64,
}

/// A function that is ready to be interpreted.
pub struct Interpreter {
    code: code::Code,
}

impl Interpreter {
    pub fn new(session: &Session, ir: &Ir, function: OpId) -> Result<Self, Diagnostic> {
        Ok(Self { code: code::Code::of(session, ir, function)? })
    }

    /// The inputs must have the types of the function's arguments. An error is the whole message of a failed check.
    pub fn run(&self, inputs: &[Tensor]) -> Result<Vec<Tensor>, String> {
        machine::run(&self.code, inputs, Limits { steps: u64::MAX, filler: 0 })
    }

    /// As [`Self::run`], for a program that may be absurd. Past the limit, the error ends with [`OUT_OF_STEPS`].
    pub fn run_within(&self, inputs: &[Tensor], limits: Limits) -> Result<Vec<Tensor>, String> {
        machine::run(&self.code, inputs, limits)
    }
}
