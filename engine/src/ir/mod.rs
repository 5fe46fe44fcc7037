//! SSA IR: ops hold regions, regions hold blocks, and blocks hold ops. All three live in flat tables.

mod affine;
mod attr;
mod draft;
mod edit;
mod effects;
mod tensor;
mod types;

pub use affine::{Affine, AffineMap, Term, TermOp, Written};
pub(crate) use attr::Storage;
pub use attr::{Attr, Blob, Dense, Dictionary};
pub(crate) use draft::Draft;
pub use draft::Plan;
pub use tensor::{Bytes, Tensor};
pub use types::{Type, TypeData};

use opforge_dsl::program::{OpDef, OpKind, Role};
use opforge_dsl::{Diagnostic, Place};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use std::iter::successors;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct OpId(pub(crate) u32);
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ValueId(pub(crate) u32);
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(pub(crate) u32);

/// Where in the input an op comes from. An op that a rule builds inherits it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Location {
    pub line: u32,
    pub column: u32,
    /// The op that was written there.
    pub origin: Option<OpKind>,
}

#[derive(Clone, Debug)]
pub struct Op {
    pub kind: OpKind,
    pub location: Location,
    pub operands: SmallVec<[ValueId; 4]>,
    /// How many operands each parameter has.
    pub groups: SmallVec<[u32; 4]>,
    /// One for each declared attribute.
    pub attrs: SmallVec<[Attr; 1]>,
    /// Attributes that the op's declaration does not name.
    pub extra: Option<Dictionary>,
    /// The entry block of each region.
    pub regions: SmallVec<[Option<BlockId>; 2]>,
    pub successors: SmallVec<[BlockId; 2]>,
    first_result: u32,
    result_count: u32,
    block: Option<BlockId>,
    previous: Option<OpId>,
    next: Option<OpId>,
}

impl Op {
    pub fn new(kind: OpKind, location: Location) -> Self {
        Self {
            kind,
            location,
            operands: SmallVec::new(),
            groups: SmallVec::new(),
            attrs: SmallVec::new(),
            extra: None,
            regions: SmallVec::new(),
            successors: SmallVec::new(),
            first_result: 0,
            result_count: 0,
            block: None,
            previous: None,
            next: None,
        }
    }

    /// Adds the operands of the next parameter.
    pub fn push_group(&mut self, values: impl IntoIterator<Item = ValueId>) {
        let before = self.operands.len();
        self.operands.extend(values);
        self.groups.push((self.operands.len() - before) as u32);
    }

    pub fn group_range(&self, group: usize) -> Range<usize> {
        let start = self.groups[..group].iter().sum::<u32>() as usize;
        start..start + self.groups[group] as usize
    }

    /// The operands of one parameter.
    pub fn group(&self, group: usize) -> &[ValueId] {
        &self.operands[self.group_range(group)]
    }

    /// The attribute that is the op's parameter number `param`.
    pub fn attr(&self, param: usize) -> &Attr {
        &self.attrs[param - self.groups.len()]
    }

    pub fn results(&self) -> impl ExactSizeIterator<Item = ValueId> + Clone + use<> {
        (self.first_result..self.first_result + self.result_count).map(ValueId)
    }

    pub fn result(&self, index: usize) -> ValueId {
        assert!(index < self.result_count as usize, "the op has no result {index}");
        ValueId(self.first_result + index as u32)
    }

    /// Each successor, with the positions of the operands that it is passed.
    pub fn edge_ranges(&self, def: &OpDef) -> SmallVec<[(BlockId, Range<usize>); 2]> {
        let mut edges = SmallVec::new();
        for param in &def.params {
            let Role::Successor { index, operands, segments } = param.role else { continue };
            let mut rest = self.group_range(operands);
            match segments.map(|at| self.attr(at)) {
                None => edges.push((self.successors[index], rest)),
                Some(Attr::Ints(lengths, _)) => {
                    let passed = lengths.iter().map_while(|&length| {
                        let end = rest.start + usize::try_from(length).ok().filter(|&length| length <= rest.len())?;
                        Some(std::mem::replace(&mut rest.start, end)..end)
                    });
                    edges.extend(self.successors[index..].iter().copied().zip(passed));
                }
                Some(_) => {}
            }
        }
        edges
    }

    /// Each successor, with the values that it is passed.
    pub fn edges<'a>(&'a self, def: &OpDef) -> Vec<(BlockId, &'a [ValueId])> {
        self.edge_ranges(def).into_iter().map(|(block, passed)| (block, &self.operands[passed])).collect()
    }

    /// `None` once the op is erased.
    pub fn block(&self) -> Option<BlockId> {
        self.block
    }
}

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
    /// May hold ops that no longer use the value: removing them at once would cost a search.
    users: SmallVec<[OpId; 2]>,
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
    /// Holds the module op alone.
    top: BlockId,
    pub file: String,
    /// For showing the line of an error. It stops before the weights.
    pub(crate) text: String,
    /// The `loc(…)` that was written for the op at each line and column.
    pub(crate) written_locations: FxHashMap<(u32, u32), Arc<str>>,
}

/// Read access, to the IR or to a draft on top of it.
pub trait View {
    fn op(&self, id: OpId) -> &Op;
    fn value(&self, id: ValueId) -> &Value;
    fn block(&self, id: BlockId) -> &Block;

    fn type_of(&self, value: ValueId) -> Type {
        self.value(value).ty
    }

    fn types_of(&self, values: impl IntoIterator<Item = ValueId>) -> Vec<Type> {
        values.into_iter().map(|value| self.type_of(value)).collect()
    }

    fn producer(&self, value: ValueId) -> Option<OpId> {
        if let Definition::Result(op) = self.value(value).definition { Some(op) } else { None }
    }

    fn defining_block(&self, value: ValueId) -> Option<BlockId> {
        match self.value(value).definition {
            Definition::Result(op) => self.op(op).block,
            Definition::Argument(block) => Some(block),
            Definition::Pending => None,
        }
    }

    fn parent(&self, op: OpId) -> Option<OpId> {
        self.block(self.op(op).block?).parent
    }

    fn ops(&self, block: BlockId) -> impl Iterator<Item = OpId> {
        successors(self.block(block).first, |&op| self.op(op).next)
    }

    /// The blocks of the region that starts at `entry`.
    fn blocks(&self, entry: Option<BlockId>) -> impl Iterator<Item = BlockId> {
        successors(entry, |&block| self.block(block).next)
    }

    /// The blocks directly inside `op`.
    fn inner_blocks(&self, op: OpId) -> impl Iterator<Item = BlockId> {
        self.op(op).regions.iter().flat_map(|&entry| self.blocks(entry))
    }

    /// `ops` and all ops inside them, each before what it holds.
    fn walk_from(&self, ops: impl IntoIterator<Item = OpId>) -> Vec<OpId> {
        let (mut found, mut stack): (_, Vec<_>) = (Vec::new(), ops.into_iter().collect());
        stack.reverse();
        while let Some(op) = stack.pop() {
            found.push(op);
            let start = stack.len();
            stack.extend(self.inner_blocks(op).flat_map(|block| self.ops(block)));
            stack[start..].reverse();
        }
        found
    }

    /// The values that the regions of `op` use but do not define, in order of first use.
    fn captures(&self, op: &Op) -> Vec<ValueId> {
        if op.regions.is_empty() {
            return Vec::new();
        }
        let mut blocks: FxHashSet<_> = op.regions.iter().flat_map(|&entry| self.blocks(entry)).collect();
        let direct = op.regions.iter().flat_map(|&entry| self.blocks(entry)).flat_map(|block| self.ops(block));
        let inside = self.walk_from(direct);
        blocks.extend(inside.iter().flat_map(|&op| self.inner_blocks(op)));
        let mut seen = FxHashSet::default();
        let is_outer = |value| !self.defining_block(value).is_some_and(|block| blocks.contains(&block));
        let used = inside.iter().flat_map(|&op| self.op(op).operands.iter().copied());
        used.filter(|&value| is_outer(value) && seen.insert(value)).collect()
    }

    /// The operands of `op`, then what its regions capture.
    fn inputs(&self, op: OpId) -> Vec<ValueId> {
        self.op(op).operands.iter().copied().chain(self.captures(self.op(op))).collect()
    }
}

impl View for Tables {
    #[inline]
    fn op(&self, id: OpId) -> &Op {
        &self.ops[(id.0 - self.base[0]) as usize]
    }

    #[inline]
    fn value(&self, id: ValueId) -> &Value {
        &self.values[(id.0 - self.base[1]) as usize]
    }

    #[inline]
    fn block(&self, id: BlockId) -> &Block {
        &self.blocks[(id.0 - self.base[2]) as usize]
    }
}

impl View for Ir {
    #[inline]
    fn op(&self, id: OpId) -> &Op {
        self.tables.op(id)
    }

    #[inline]
    fn value(&self, id: ValueId) -> &Value {
        self.tables.value(id)
    }

    #[inline]
    fn block(&self, id: BlockId) -> &Block {
        self.tables.block(id)
    }
}

impl Ir {
    pub(crate) fn new(file: &str) -> Self {
        let mut tables = Tables::default();
        let top = tables.new_block(&[]);
        Self { tables, top, file: file.to_owned(), text: String::new(), written_locations: FxHashMap::default() }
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

    pub fn is_live(&self, op: OpId) -> bool {
        self.op(op).block.is_some()
    }

    pub fn use_count(&self, value: ValueId) -> usize {
        self.value(value).use_count as usize
    }

    /// The ops that use `value`, each once.
    pub fn users(&self, value: ValueId) -> Vec<OpId> {
        let mut users = self.value(value).users.to_vec();
        users.sort_unstable();
        users.dedup();
        users.retain(|&op| self.is_live(op) && self.op(op).operands.contains(&value));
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

    pub(crate) fn op_count(&self) -> usize {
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
        let message = match location.origin.filter(|&origin| origin != kind) {
            Some(origin) => format!("'{}' (from '{}'): {reason}", cx[kind].name, cx[origin].name),
            None => format!("'{}': {reason}", cx[kind].name),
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
