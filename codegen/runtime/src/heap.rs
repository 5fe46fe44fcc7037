//! The buffers of a program. A freed one serves the next request of about its size, so that a second run allocates
//! nothing and new buffers tend to be in the cache.

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::collections::BTreeMap;

const CACHE_LINE: usize = 64;

struct Block {
    address: usize,
    layout: Layout,
}

impl Drop for Block {
    fn drop(&mut self) {
        // SAFETY: a block is only made from what `alloc_zeroed` returned for this layout, and is dropped once.
        unsafe { dealloc(self.address as *mut u8, self.layout) };
    }
}

#[derive(Default)]
pub(crate) struct Heap {
    used: BTreeMap<usize, Block>,
    /// By size. The last of each list was freed last.
    spare: BTreeMap<usize, Vec<Block>>,
    kept: Vec<Block>,
}

impl Heap {
    pub fn allocate(&mut self, bytes: usize) -> Option<*mut u8> {
        let size = bytes.max(1).checked_next_multiple_of(CACHE_LINE)?;
        let block =
            self.spare.range_mut(size..size.checked_mul(2)?).find_map(|(_, blocks)| blocks.pop()).or_else(|| {
                let layout = Layout::from_size_align(size, CACHE_LINE).ok()?;
                // SAFETY: the size is not zero.
                let address = unsafe { alloc_zeroed(layout) } as usize;
                (address != 0).then(|| Block { address, layout })
            })?;
        Some(self.used.entry(block.address).or_insert(block).address as *mut u8)
    }

    /// An address that is not in use is ignored, so a program cannot free a block twice.
    pub fn free(&mut self, address: usize) {
        if let Some(block) = self.used.remove(&address) {
            self.spare.entry(block.layout.size()).or_default().push(block);
        }
    }

    pub fn free_all(&mut self) {
        while let Some(&address) = self.used.keys().next() {
            self.free(address);
        }
    }

    /// The block stays as long as the heap does.
    pub fn keep(&mut self, address: usize) {
        self.kept.extend(self.used.remove(&address));
    }

    pub fn shrink(&mut self) {
        self.spare.clear();
    }
}
