//! The buffers of a program. A freed one serves the next request of about its size, so that a second run allocates
//! nothing and new buffers tend to be in the cache.

use crate::locked;
use crate::pages::{Block, Pages};
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex};

#[derive(Default)]
pub(crate) struct Heap {
    pages: Pages,
    used: BTreeMap<usize, Block>,
    /// By size. The last of each list was freed last.
    spare: BTreeMap<usize, Vec<Block>>,
    kept: Vec<Block>,
    /// Those of the loans that have ended.
    returned: Arc<Mutex<Vec<Block>>>,
}

/// A buffer that has left the program as a result. It may outlive the program, and serves it again once it is dropped.
pub struct Loan {
    block: Option<Block>,
    lender: Arc<Mutex<Vec<Block>>>,
}

impl Deref for Loan {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        self.block.as_deref().unwrap_or_default()
    }
}

impl DerefMut for Loan {
    fn deref_mut(&mut self) -> &mut [u8] {
        self.block.as_deref_mut().unwrap_or_default()
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        locked(&self.lender).extend(self.block.take());
    }
}

impl Heap {
    pub fn allocate(&mut self, bytes: usize) -> Option<*mut u8> {
        let size = Block::size_for(bytes)?;
        let spare = self.spare.range_mut(size..size.checked_mul(2)?).find_map(|(_, blocks)| blocks.pop());
        let block = spare.or_else(|| self.pages.block(size))?;
        Some(self.used.entry(block.address()).or_insert(block).address() as *mut u8)
    }

    /// An address that is not in use is ignored, so a program cannot free a block twice.
    pub fn free(&mut self, address: usize) {
        if let Some(block) = self.used.remove(&address) {
            self.spare.entry(block.size()).or_default().push(block);
        }
    }

    pub fn free_all(&mut self) {
        while let Some(&address) = self.used.keys().next() {
            self.free(address);
        }
        for block in locked(&self.returned).drain(..) {
            self.spare.entry(block.size()).or_default().push(block);
        }
    }

    /// The block stays as long as the heap does.
    pub fn keep(&mut self, address: usize) {
        self.kept.extend(self.used.remove(&address));
    }

    /// The block in use at `address`, if it was made for about that many bytes.
    pub fn lend(&mut self, address: usize, bytes: usize) -> Option<Loan> {
        let fits = (bytes..bytes.saturating_mul(2)).contains(&self.used.get(&address)?.size());
        fits.then(|| Loan { block: self.used.remove(&address), lender: self.returned.clone() })
    }

    pub fn shrink(&mut self) {
        self.spare.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_on_loan_serves_no_request_until_it_is_back() {
        let mut heap = Heap::default();
        let first = heap.allocate(1 << 20).unwrap();
        let mut loan = heap.lend(first as usize, 1 << 20).unwrap();
        assert!(heap.lend(first as usize, 1 << 20).is_none());
        loan.fill(7);
        heap.free_all();
        assert_ne!(heap.allocate(1 << 20).unwrap(), first);
        drop(loan);
        heap.free_all();
        assert_eq!(heap.allocate(1 << 20).unwrap(), first);
        let loan = heap.lend(first as usize, 1 << 20).unwrap();
        drop(heap);
        assert!(loan.iter().all(|&byte| byte == 7));
    }
}
