//! One op: what it shares with ops that look alike, and what is its own.

use super::*;
use opforge_dsl::program::{OpDef, Role};
use std::ops::{Deref, DerefMut, Range};
use thin_vec::ThinVec;

/// Where in the input an op comes from. An op that a rule builds inherits it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Location {
    pub line: u32,
    pub column: u32,
    /// The op that was written there.
    pub origin: Option<OpKind>,
}

/// What ops that look alike have in common, and store once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Head {
    /// How many operands each parameter has.
    pub groups: SmallVec<[u32; 4]>,
    /// One for each declared attribute.
    pub attrs: Vec<Attr>,
    /// Attributes that the op's declaration does not name.
    pub extra: Option<Dictionary>,
}

/// The heads that have been met.
#[derive(Default)]
pub(crate) struct Heads(hashbrown::HashTable<Arc<Head>>);

impl Heads {
    /// The one copy of `head`.
    pub fn share(&mut self, head: &Head) -> Arc<Head> {
        let hash = |head: &Head| std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, head);
        let is_same = |known: &Arc<Head>| {
            let (own, other) = (known.all_attrs(), head.all_attrs());
            **known == *head && own.zip(other).all(|(a, b)| a.is_spelled_as(b))
        };
        self.0.entry(hash(head), is_same, |known| hash(known)).or_insert_with(|| Arc::new(head.clone())).get().clone()
    }
}

impl Head {
    /// The declared attributes, and then the others.
    pub fn all_attrs(&self) -> impl Iterator<Item = &Attr> {
        self.attrs.iter().chain(self.extra.iter().flat_map(|extra| extra.iter().map(|(_, attr)| attr)))
    }
}

/// The number of a block or an op, or none, in half the room of an `Option`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link(u32);

impl Link {
    pub const NONE: Self = Self(u32::MAX);

    #[inline]
    pub fn op(self) -> Option<OpId> {
        (self.0 != u32::MAX).then_some(OpId(self.0))
    }

    pub fn to(op: Option<OpId>) -> Self {
        op.map_or(Self::NONE, |op| Self(op.0))
    }

    pub fn into(block: Option<BlockId>) -> Self {
        block.map_or(Self::NONE, |block| Self(block.0))
    }
}

#[derive(Clone, Debug)]
pub struct Op {
    pub kind: OpKind,
    pub location: Location,
    pub operands: SmallVec<[ValueId; 4]>,
    pub(crate) head: Arc<Head>,
    /// The entry block of each region.
    pub regions: ThinVec<Option<BlockId>>,
    pub successors: ThinVec<BlockId>,
    pub(super) first_result: u32,
    pub(super) result_count: u32,
    pub(super) block: Link,
    pub(super) previous: Link,
    pub(super) next: Link,
}

impl Deref for Op {
    type Target = Head;
    #[inline]
    fn deref(&self) -> &Head {
        &self.head
    }
}

impl DerefMut for Op {
    fn deref_mut(&mut self) -> &mut Head {
        Arc::make_mut(&mut self.head)
    }
}

impl Op {
    pub fn new(kind: OpKind, location: Location) -> Self {
        Self::with_head(kind, location, Arc::default())
    }

    #[inline]
    pub(crate) fn with_head(kind: OpKind, location: Location, head: Arc<Head>) -> Self {
        Self {
            kind,
            location,
            operands: SmallVec::new(),
            head,
            regions: ThinVec::new(),
            successors: ThinVec::new(),
            first_result: 0,
            result_count: 0,
            block: Link::NONE,
            previous: Link::NONE,
            next: Link::NONE,
        }
    }

    /// Adds the operands of the next parameter.
    pub fn push_group(&mut self, values: impl IntoIterator<Item = ValueId>) {
        let before = self.operands.len();
        self.operands.extend(values);
        let count = (self.operands.len() - before) as u32;
        self.groups.push(count);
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

    #[inline]
    pub fn results(&self) -> impl ExactSizeIterator<Item = ValueId> + Clone + use<> {
        (self.first_result..self.first_result + self.result_count).map(ValueId)
    }

    pub fn has_result(&self, value: ValueId) -> bool {
        value.0.wrapping_sub(self.first_result) < self.result_count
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
    #[inline]
    pub fn block(&self) -> Option<BlockId> {
        self.block.op().map(|number| BlockId(number.0))
    }
}
