//! Disjoint sets, each with a summary of its members.

pub struct Sets<T> {
    parents: Vec<u32>,
    sizes: Vec<u32>,
    summaries: Vec<T>,
}

/// Stands for the set that it was made for, and for whatever that is merged into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SetId(u32);

impl<T> Default for Sets<T> {
    fn default() -> Self {
        Self { parents: Vec::new(), sizes: Vec::new(), summaries: Vec::new() }
    }
}

impl<T: Default> Sets<T> {
    pub fn add(&mut self, summary: T) -> SetId {
        let id = self.parents.len() as u32;
        self.parents.push(id);
        self.sizes.push(1);
        self.summaries.push(summary);
        SetId(id)
    }

    /// The one name that all sets merged with this one share.
    pub fn find(&self, SetId(mut at): SetId) -> SetId {
        while self.parents[at as usize] != at {
            at = self.parents[at as usize];
        }
        SetId(at)
    }

    pub fn same(&self, a: SetId, b: SetId) -> bool {
        self.find(a) == self.find(b)
    }

    pub fn merge(&mut self, a: SetId, b: SetId, absorb: impl FnOnce(&mut T, T)) {
        let [a, b] = [a, b].map(|set| self.find(set).0 as usize);
        let (kept, gone) = if self.sizes[a] < self.sizes[b] { (b, a) } else { (a, b) };
        if kept != gone {
            self.parents[gone] = kept as u32;
            self.sizes[kept] += self.sizes[gone];
            let summary = std::mem::take(&mut self.summaries[gone]);
            absorb(&mut self.summaries[kept], summary);
        }
    }
}

impl<T: Default> std::ops::Index<SetId> for Sets<T> {
    type Output = T;
    fn index(&self, set: SetId) -> &T {
        &self.summaries[self.find(set).0 as usize]
    }
}

impl<T: Default> std::ops::IndexMut<SetId> for Sets<T> {
    fn index_mut(&mut self, set: SetId) -> &mut T {
        let at = self.find(set).0 as usize;
        &mut self.summaries[at]
    }
}
