//! When buffers are allocated and freed.

mod aliases;
mod arena;
mod exits;
mod hoisting;
mod holdings;
mod owners;
mod ranges;

pub use arena::share_arena;
pub use hoisting::hoist_buffers;
pub use owners::free_buffers;

use crate::language::{Language, Outcome};
use opforge_engine::eval::Val;
use opforge_engine::ir::{Ir, OpId, ValueId, View};
use opforge_engine::program::OpKind;
use rustc_hash::FxHashMap;

/// What an op does to the life of buffers.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Uses,
    Allocates,
    Frees,
    /// Frees its operand, and allocates its result.
    Moves,
    /// Its results are its first buffer.
    Views,
    /// Gives something through which its buffer can be reached for the rest of the block.
    Exposes,
}

/// Asks the language once for each kind of op.
struct Roles<'a> {
    language: Language<'a>,
    /// A call may give back a buffer that is not new.
    calls_lend: bool,
    known: FxHashMap<OpKind, Role>,
}

impl<'a> Roles<'a> {
    fn new(session: &'a opforge_engine::Session<'a>, calls_lend: bool) -> Self {
        Self { language: Language::new(session), calls_lend, known: FxHashMap::default() }
    }

    fn of(&mut self, ir: &Ir, op: OpId) -> Outcome<Role> {
        if let Some(&role) = self.known.get(&ir.op(op).kind) {
            return Ok(role);
        }
        let word = self.language.ask(ir, op, "lifetimes.role", vec![Val::Op(op)])?;
        let role = match if let Val::Str(word) = &word { &**word } else { "" } {
            _ if self.calls_lend && self.language.has(ir, op, self.language.cx.traits.call) => Role::Uses,
            "allocates" => Role::Allocates,
            "frees" => Role::Frees,
            "moves" => Role::Moves,
            "views" => Role::Views,
            "exposes" => Role::Exposes,
            _ => Role::Uses,
        };
        self.known.insert(ir.op(op).kind, role);
        Ok(role)
    }

    /// Whether `free` does nothing else, and stands in the block of `allocation`.
    fn only_frees(&self, ir: &Ir, free: OpId, allocation: OpId) -> Outcome<bool> {
        let args = vec![Val::Op(free), Val::Op(allocation)];
        let is_beside = ir.op(free).block() == ir.op(allocation).block();
        Ok(is_beside && self.language.holds(ir, free, "lifetimes.only_frees", args)?)
    }

    /// A tensor can stand for a buffer as well.
    fn refers(&self, ir: &Ir, value: ValueId) -> bool {
        self.language.is_buffer(ir.type_of(value)) || self.language.is_tensor(ir.type_of(value))
    }
}
