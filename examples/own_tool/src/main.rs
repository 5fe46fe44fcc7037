//! `opforge opt` with the dialect `toy` built in.

use opforge::Compiler;
use std::process::ExitCode;

pub mod built {
    opforge::include_rules!("toy.ops", "toy.rules");
}

fn main() -> ExitCode {
    opforge::opt_main(Compiler::from_embedded(built::EMBEDDED))
}
