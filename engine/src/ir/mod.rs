//! SSA IR: ops hold regions, regions hold blocks, and blocks hold ops. All three live in flat tables.

mod affine;
mod attr;
mod bytes;
mod containers;
mod copy;
mod dominators;
mod draft;
mod edit;
mod effects;
mod footprint;
mod op;
mod tensor;
mod types;
mod view;

pub use affine::{Affine, AffineMap, Term, TermOp, Written};
pub use attr::{Attr, Blob, Dense, Dictionary};
pub(crate) use attr::{Sparse, Storage};
pub use bytes::Bytes;
pub(crate) use bytes::{HUGE_PAGE, huge_pages};
pub(crate) use copy::Quarry;
pub(crate) use dominators::dominator_order;
pub use draft::Plan;
pub(crate) use draft::{Draft, Template};
pub(crate) use footprint::{Footprint, Property, Question, Recorder};
pub(crate) use op::Heads;
use op::Link;
pub use op::{Head, Location, Op};
pub use tensor::Tensor;
pub use types::{Type, TypeData};
pub use view::View;

use opforge_dsl::program::OpKind;
use opforge_dsl::{Diagnostic, Place};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::iter::successors;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct OpId(pub(crate) u32);
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ValueId(pub(crate) u32);
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Definition {
    Result(OpId),
    Argument(BlockId),
    /// A name that the parser has seen used but not yet defined.
    Pending,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub ty: Type,
    pub definition: Definition,
    use_count: u32,
    /// The last of its entries in the table of uses, counted from 1.
    last_use: u32,
}

/// An operand that has held a value. It may hold another by now: unlinking it at once would cost a search.
#[derive(Clone, Copy, Debug)]
struct Use {
    user: OpId,
    position: u32,
    earlier: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub args: Vec<ValueId>,
    parent: Option<OpId>,
    next: Option<BlockId>,
    first: Option<OpId>,
    last: Option<OpId>,
}

impl Block {
    pub fn parent(&self) -> Option<OpId> {
        self.parent
    }

    pub fn first_op(&self) -> Option<OpId> {
        self.first
    }

    pub fn last_op(&self) -> Option<OpId> {
        self.last
    }
}

/// The tables. Those of a draft number their entries from where the IR's end.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tables {
    ops: Vec<Op>,
    values: Vec<Value>,
    blocks: Vec<Block>,
    base: [u32; 3],
    /// How many times an op has been linked, unlinked or changed, and how many times one with successors.
    edits: u64,
    jump_edits: u64,
}

/// A module, with the name and the text that it was read from.
#[derive(Clone, Debug)]
pub struct Ir {
    pub(crate) tables: Tables,
    uses: Vec<Use>,
    /// Holds the module op alone.
    top: BlockId,
    pub file: String,
    /// For showing the line of an error. It may be only the start of the file.
    pub(crate) text: Arc<str>,
    /// The `loc(…)` that was written for the op at each line and column.
    pub(crate) written_locations: Arc<FxHashMap<(u32, u32), Arc<str>>>,
    first_writer: containers::FirstWriter,
}

impl Ir {
    pub(crate) fn new(file: &str) -> Self {
        let mut tables = Tables::default();
        let top = tables.new_block(&[]);
        Self {
            tables,
            uses: Vec::new(),
            top,
            file: file.to_owned(),
            text: Arc::default(),
            written_locations: Arc::default(),
            first_writer: containers::FirstWriter::default(),
        }
    }

    pub(crate) fn top(&self) -> BlockId {
        self.top
    }

    pub fn module(&self) -> OpId {
        self.block(self.top).first.expect("the parser always makes a module")
    }

    /// The ops directly inside the module.
    pub fn globals(&self) -> Vec<OpId> {
        self.inner_blocks(self.module()).flat_map(|block| self.ops(block)).collect()
    }

    /// Every op, each before what it holds.
    pub fn walk(&self) -> Vec<OpId> {
        self.walk_from(self.ops(self.top))
    }

    #[inline]
    pub fn is_live(&self, op: OpId) -> bool {
        self.op(op).block().is_some()
    }

    #[inline]
    pub fn use_count(&self, value: ValueId) -> usize {
        self.value(value).use_count as usize
    }

    /// Each op that uses `value`, with the position of the operand. One may come up twice.
    pub(crate) fn uses(&self, value: ValueId) -> impl Iterator<Item = (OpId, usize)> {
        let entry = |number: u32| number.checked_sub(1).map(|at| self.uses[at as usize]);
        let all = successors(entry(self.value(value).last_use), move |later| entry(later.earlier));
        all.map(|entry| (entry.user, entry.position as usize))
            .filter(move |&(user, at)| self.op(user).operands.get(at) == Some(&value))
    }

    /// The ops that use `value`, each once.
    pub fn users(&self, value: ValueId) -> Vec<OpId> {
        let mut users: Vec<_> = self.uses(value).map(|(user, _)| user).collect();
        users.sort_unstable();
        users.dedup();
        users
    }

    /// Changes whenever the IR does.
    pub(crate) fn version(&self) -> u64 {
        self.tables.edits
    }

    /// Changes whenever a jump does.
    pub(crate) fn jump_version(&self) -> u64 {
        self.tables.jump_edits
    }

    pub(crate) fn has_block(&self, block: BlockId) -> bool {
        (block.0 as usize) < self.tables.blocks.len()
    }

    pub(crate) fn block_count(&self) -> usize {
        self.tables.blocks.len()
    }

    pub fn op_count(&self) -> usize {
        self.tables.ops.len()
    }

    pub(crate) fn value_count(&self) -> usize {
        self.tables.values.len()
    }

    pub fn place(&self, location: Location) -> Place {
        let (line, column) = (location.line as usize, location.column as usize);
        let before: usize = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let at = before + column.saturating_sub(1);
        if line > 0 && at < self.text.len() {
            Place::in_text(&self.file, &self.text, at, at)
        } else {
            Place::new(&self.file, line, column)
        }
    }

    /// How the message of a run-time check starts: the place, and the op that was written there.
    pub fn origin(&self, cx: &crate::Context, location: Location) -> String {
        let op = location.origin.map_or("", |kind| &cx[kind].name);
        format!("{}:{}:{}: error: '{op}': ", self.file, location.line, location.column)
    }

    /// An error about `op`. It names the op that the user wrote, and this one too if a rule made it.
    pub fn error(&self, cx: &crate::Context, op: OpId, reason: impl std::fmt::Display) -> Diagnostic {
        let Op { kind, location, .. } = *self.op(op);
        let written = self.op(op).attrs.first().and_then(Attr::as_str).filter(|_| cx[kind].has(cx.traits.unregistered));
        let name = written.unwrap_or(&cx[kind].name);
        let message = match location.origin.filter(|&origin| origin != kind) {
            Some(origin) => format!("'{name}' (from '{}'): {reason}", cx[origin].name),
            None => format!("'{name}': {reason}"),
        };
        Diagnostic::at(self.place(location), message)
    }

    /// The argument and result types of a function.
    pub fn signature(&self, function: OpId) -> [Vec<Type>; 2] {
        self.op(function).attrs.iter().find_map(|attr| attr.as_type()?.signature()).unwrap_or_default()
    }

    /// The attribute of `op` that its declaration calls `name`.
    pub fn attr_named(&self, cx: &crate::Context, op: OpId, name: &str) -> Option<&Attr> {
        let op = self.op(op);
        op.attrs.get(cx[op.kind].param(name)?.checked_sub(op.groups.len())?)
    }

    /// The op in the module whose `sym_name` is `name`.
    pub fn symbol(&self, cx: &crate::Context, name: &str) -> Option<OpId> {
        let mut globals = self.inner_blocks(self.module()).flat_map(|block| self.ops(block));
        globals.find(|&op| cx.symbol_name(self, op) == Some(name))
    }
}
