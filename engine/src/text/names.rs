//! The names of the values inside one isolated op, while it is being read.

use super::parse::Use;
use crate::ir::ValueId;
use hashbrown::HashTable;
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::Hasher;

#[derive(Default)]
pub(super) struct Names<'t> {
    /// Each name, with its first value and how many it stands for, in the order of their definition.
    defined: Vec<(&'t str, ValueId, u32)>,
    /// Positions in `defined`, which keep the table of a very long function small.
    positions: HashTable<u32>,
    /// The uses that come before their definitions, each with its placeholder.
    pub awaited: FxHashMap<&'t str, Vec<(Use<'t>, ValueId)>>,
}

#[inline]
fn hash(name: &str) -> u64 {
    let mut hasher = FxHasher::default();
    hasher.write(name.as_bytes());
    hasher.finish()
}

impl<'t> Names<'t> {
    #[inline]
    pub fn get(&self, name: &str) -> Option<(ValueId, usize)> {
        let at = self.positions.find(hash(name), |&at| self.defined[at as usize].0 == name)?;
        let (_, first, count) = self.defined[*at as usize];
        Some((first, count as usize))
    }

    /// False if the name is taken.
    pub fn define(&mut self, name: &'t str, first: ValueId, count: usize) -> bool {
        let name_at = |at: &u32| self.defined[*at as usize].0;
        let entry = self.positions.entry(hash(name), |at| name_at(at) == name, |at| hash(name_at(at)));
        let next = self.defined.len() as u32;
        let is_new = *entry.or_insert(next).get() == next;
        self.defined.extend(is_new.then_some((name, first, count as u32)));
        is_new
    }

    /// Room for so many names.
    pub fn with_capacity(count: usize) -> Self {
        Self {
            defined: Vec::with_capacity(count),
            positions: HashTable::with_capacity(count),
            awaited: FxHashMap::default(),
        }
    }

    pub fn count(&self) -> usize {
        self.defined.len()
    }

    /// Forgets all but the first `count` names.
    pub fn truncate(&mut self, count: usize) {
        for (at, (name, ..)) in (count as u32..).zip(self.defined.drain(count..)) {
            _ = self.positions.find_entry(hash(name), |&own| own == at).map(|entry| entry.remove());
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &'t str> {
        self.defined.iter().map(|(name, ..)| *name)
    }
}
