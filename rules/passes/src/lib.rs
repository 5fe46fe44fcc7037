//! Drivers that are not local rewrites. They see ops through traits and `buffer` clauses, and what they build is
//! written in the language.

mod cells;
mod hoist;
mod language;
mod lifetimes;
mod loops;
mod order;
mod ownership;
mod scripts;
mod sets;
mod symbols;

/// For [`PassManager::with_drivers`](opforge_engine::PassManager::with_drivers).
pub const DRIVERS: &[(&str, opforge_engine::DriverFn)] = &[
    ("hoist_invariants", hoist::hoist_invariants),
    ("assign_ownership", ownership::assign_ownership),
    ("free_buffers", lifetimes::free_buffers),
    ("hoist_buffers", lifetimes::hoist_buffers),
    ("share_arena", lifetimes::share_arena),
    ("drop_unused_symbols", symbols::drop_unused_symbols),
    ("forward_cells", cells::forward_cells),
    ("hoist_from_loops", loops::hoist_from_loops),
    ("run_script", scripts::run_script),
];
