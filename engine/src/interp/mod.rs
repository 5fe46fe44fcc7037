//! The reference interpreter. It runs the ops whose `means` is a primitive; a pipeline expands the others first.

mod array;
mod code;
mod machine;
pub mod scalar;

use crate::ir::{Ir, OpId, Tensor};
use crate::{Diagnostic, Session};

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
        machine::run(&self.code, inputs)
    }
}
