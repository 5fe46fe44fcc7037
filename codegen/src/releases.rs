//! Lets go of each constant of the setup after its last use, so that weights and their packed forms are never all in
//! memory together.
//!
//! The setup has no arguments, so its frame is free to be a [`Releaser`]. With a null frame, nothing is released.

use crate::emit::starts_kernel;
use opforge_engine::ir::*;
use rustc_hash::FxHashMap;

pub(crate) const RELEASE: &str = "@release";
pub(crate) const DEFINITION: &str = "define internal void @release(ptr %releaser, i64 %number) nounwind {
%is_absent = icmp eq ptr %releaser, null
br i1 %is_absent, label %done, label %present
present:
%function = load ptr, ptr %releaser
call void %function(ptr %releaser, i64 %number)
br label %done
done:
ret void
}
";
/// A constant from which more values than these are computed outside kernels is kept.
const MOST_DERIVED: usize = 64;

#[repr(C)]
pub(crate) struct Releaser<'a> {
    function: extern "C" fn(&mut Releaser, usize),
    /// By number. Each place that asks for a constant has its own, so the bytes stay while any other needs them.
    constants: &'a mut [Option<Tensor>],
}

impl<'a> Releaser<'a> {
    pub fn of(constants: &'a mut [Option<Tensor>]) -> Self {
        extern "C" fn release(releaser: &mut Releaser, number: usize) {
            releaser.constants[number] = None;
        }
        Self { function: release, constants }
    }
}

/// For each op of the function at `entry` that has a constant, an op after which nothing reads it, if there is one.
pub(crate) fn last_uses(ir: &Ir, entry: BlockId) -> FxHashMap<OpId, OpId> {
    let ops: Vec<_> = ir.blocks(Some(entry)).flat_map(|block| ir.ops(block)).collect();
    let positions: FxHashMap<_, _> = ops.iter().copied().zip(0..).collect();
    // For each position, the first from there on that is not a terminator, and behind which no later jump goes back.
    let (mut one_way, mut furthest_back) = (vec![None; ops.len() + 1], usize::MAX);
    for (at, &op) in ops.iter().enumerate().rev() {
        let targets = ir.op(op).successors.iter().filter_map(|&block| ir.block(block).first_op());
        furthest_back = targets.map(|first| positions[&first]).fold(furthest_back, usize::min);
        one_way[at] = if at < furthest_back && ir.next_op(op).is_some() { Some(op) } else { one_way[at + 1] };
    }
    let last_use = |&op: &OpId| {
        let (mut derived, mut last, mut done) = (Vec::from_iter(ir.op(op).results()), positions[&op], 0);
        while let Some(&value) = derived.get(done) {
            for user in ir.users(value) {
                let user =
                    std::iter::successors(Some(user), |&op| ir.parent(op)).find(|op| positions.contains_key(op))?;
                // An op that gives nothing and is no kernel may store the address, or pass it on.
                if !starts_kernel(ir, user) && ir.op(user).results().len() == 0 || derived.len() > MOST_DERIVED {
                    return None;
                }
                derived.extend(ir.op(user).results());
                last = last.max(positions[&user]);
            }
            done += 1;
        }
        Some((op, one_way[last]?))
    };
    let has_constant = |op: &&OpId| ir.op(**op).attrs.iter().any(|attr| matches!(attr, Attr::Dense(_)));
    ops.iter().filter(has_constant).filter_map(last_use).collect()
}
