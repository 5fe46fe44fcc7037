//! Any text is refused or loaded as an `.ops` or `.rules` file, and an error can be shown.

#![no_main]

use opforge::engine::Source;
use opforge::engine::program::Program;

/// A small program, since each run copies it.
const BASE: &str = "trait Pure
trait Terminator
trait Elementwise
trait Shaped
type tensor(shape: Shape?, element: Type): Shaped
constraint IntLike = i32 || index
driver greedy(..sets)
interface Timed { fn cycles() = 1 }
op arith.addi<T: IntLike>(lhs: T, rhs: T; flag: Unit) -> T: Pure
op scf.yield(values: ..Any): Terminator
fn +(a, b) = arith.addi(a, b)";

thread_local!(static PROGRAM: Program = Program::default().extend(vec![Source::new("base.ops", BASE)]).unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let outcome = PROGRAM.with(|program| program.clone().extend(vec![Source::new("input.rules", text)]));
    outcome.err().into_iter().flatten().for_each(|error| assert!(!error.to_string().is_empty()));
});
