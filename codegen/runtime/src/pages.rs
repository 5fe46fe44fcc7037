//! Memory from the system. Large blocks lie side by side in huge pages, since a kernel that streams weights through
//! small ones spends much of its time on translating addresses.

use memmap2::{MmapMut, MmapRaw};
use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

const CACHE_LINE: usize = 64;
const HUGE_PAGE: usize = 2 << 20;
/// A smaller block comes from the allocator, where Valgrind sees its ends.
const LARGE_BLOCK: usize = 128 << 10;
/// What is not touched of it takes no memory.
const MAPPING: usize = 64 << 20;

/// Initialised bytes that start a cache line.
pub(crate) struct Block {
    address: usize,
    layout: Layout,
    mapping: Option<Arc<MmapRaw>>,
}

#[derive(Default)]
pub(crate) struct Pages {
    /// The newest mapping, and the first address in it that no block has.
    open: Option<(Arc<MmapRaw>, usize)>,
}

impl Pages {
    pub fn block(&mut self, size: usize) -> Option<Block> {
        let layout = Layout::from_size_align(size.max(1), CACHE_LINE).ok()?;
        if size < LARGE_BLOCK {
            // SAFETY: the size is not zero.
            let address = unsafe { alloc_zeroed(layout) } as usize;
            return (address != 0).then(|| Block { address, layout, mapping: None });
        }
        self.open.take_if(|(mapping, next)| mapping.as_ptr() as usize + mapping.len() - *next < size);
        if self.open.is_none() {
            let mapping = MmapRaw::from(MmapMut::map_anon(size.checked_add(HUGE_PAGE)?.max(MAPPING)).ok()?);
            #[cfg(target_os = "linux")]
            let _ = mapping.advise(memmap2::Advice::HugePage);
            let start = (mapping.as_ptr() as usize).next_multiple_of(HUGE_PAGE);
            self.open = Some((Arc::new(mapping), start));
        }
        let (mapping, next) = self.open.as_mut()?;
        Some(Block { address: std::mem::replace(next, *next + size), layout, mapping: Some(mapping.clone()) })
    }
}

impl Block {
    pub fn size_for(bytes: usize) -> Option<usize> {
        bytes.max(1).checked_next_multiple_of(CACHE_LINE)
    }

    pub fn address(&self) -> usize {
        self.address
    }

    pub fn size(&self) -> usize {
        self.layout.size()
    }
}

impl Deref for Block {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        // SAFETY: the block owns these bytes, and only a block that compiled code no longer uses is looked into.
        unsafe { std::slice::from_raw_parts(self.address as *const u8, self.size()) }
    }
}

impl DerefMut for Block {
    fn deref_mut(&mut self) -> &mut [u8] {
        // SAFETY: as for `deref`.
        unsafe { std::slice::from_raw_parts_mut(self.address as *mut u8, self.size()) }
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        let Some(_mapping) = &self.mapping else {
            // SAFETY: such a block is what `alloc_zeroed` returned for this layout, and is dropped once.
            return unsafe { dealloc(self.address as *mut u8, self.layout) };
        };
        #[cfg(target_os = "linux")]
        {
            // A multiple of every size that small pages have.
            const PAGE: usize = 64 << 10;
            let (start, end) = (self.address.next_multiple_of(PAGE), (self.address + self.size()) / PAGE * PAGE);
            let (advice, offset) = (memmap2::UncheckedAdvice::DontNeed, start - _mapping.as_ptr() as usize);
            // SAFETY: these pages lie wholly inside this block, which nothing uses again.
            _ = unsafe { _mapping.unchecked_advise_range(advice, offset, end - start) };
        }
    }
}
