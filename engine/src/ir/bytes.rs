//! The memory of a tensor.

use memmap2::MmapMut;
use std::ops::{Deref, DerefMut};
use std::panic::{RefUnwindSafe, UnwindSafe};

pub(crate) const HUGE_PAGE: usize = 2 << 20;
const LARGE: usize = 128 << 10;

/// At least `length` zeros. They take no more memory than twice that.
pub(crate) fn huge_pages(length: usize) -> std::io::Result<MmapMut> {
    let mapping = MmapMut::map_anon(if 2 * length < HUGE_PAGE { length } else { length.next_multiple_of(HUGE_PAGE) })?;
    #[cfg(target_os = "linux")]
    let _ = mapping.advise(memmap2::Advice::HugePage);
    Ok(mapping)
}

/// Bytes that are aligned for any element type.
#[derive(Default)]
pub struct Bytes {
    words: Vec<u64>,
    /// Holds them in place of `words`.
    owner: Option<Box<dyn DerefMut<Target = [u8]> + Send + Sync + RefUnwindSafe + UnwindSafe>>,
    length: usize,
}

impl Bytes {
    /// `None` if there is not enough memory.
    pub fn zeroed(length: usize) -> Option<Self> {
        Some(Self { words: bytemuck::allocation::try_zeroed_vec(length.div_ceil(8)).ok()?, owner: None, length })
    }

    /// The first `length` bytes of `owner`, if it has so many and they are aligned.
    pub fn owned_by(
        owner: impl DerefMut<Target = [u8]> + Send + Sync + RefUnwindSafe + UnwindSafe + 'static,
        length: usize,
    ) -> Option<Self> {
        let fits = owner.len() >= length && owner.as_ptr().cast::<u64>().is_aligned();
        fits.then(|| Self { words: Vec::new(), owner: Some(Box::new(owner)), length })
    }
}

impl From<&[u8]> for Bytes {
    /// A large tensor starts a cache line, and lies in huge pages where there are any. Kernels read it faster so.
    fn from(bytes: &[u8]) -> Self {
        if bytes.len() >= LARGE
            && let Ok(mut mapping) = huge_pages(bytes.len())
        {
            mapping[..bytes.len()].copy_from_slice(bytes);
            return Self { words: Vec::new(), owner: Some(Box::new(mapping)), length: bytes.len() };
        }
        Self { words: bytemuck::allocation::pod_collect_to_vec(bytes), owner: None, length: bytes.len() }
    }
}

impl Deref for Bytes {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        &self.owner.as_ref().map_or(bytemuck::cast_slice(&self.words), |owner| &***owner)[..self.length]
    }
}

impl DerefMut for Bytes {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.owner.as_mut().map_or(bytemuck::cast_slice_mut(&mut self.words), |owner| &mut ***owner)[..self.length]
    }
}

impl Clone for Bytes {
    fn clone(&self) -> Self {
        Self::from(&**self)
    }
}

impl PartialEq for Bytes {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl std::fmt::Debug for Bytes {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        (**self).fmt(formatter)
    }
}
