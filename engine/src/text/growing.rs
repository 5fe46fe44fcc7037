//! Room for a resource whose length is not known until it ends.
//!
//! Most of the time for reading weights would go to page faults, so large ones get huge pages. Each gets a mapping of
//! its own, which goes back to the system as soon as it is dropped.

use crate::ir::{Bytes, HUGE_PAGE, huge_pages};
use memmap2::MmapMut;
use std::io;

#[derive(Default)]
pub(super) struct Growing {
    mapping: Option<MmapMut>,
    length: usize,
}

impl Growing {
    /// Adds bytes of no particular value at the end, and gives them.
    pub fn grow(&mut self, more: usize) -> io::Result<&mut [u8]> {
        let (start, room) = (self.length, (self.length + more).next_power_of_two().max(HUGE_PAGE));
        let mapping = match self.mapping.take() {
            Some(mapping) if mapping.len() >= room => mapping,
            Some(mapping) => resized(mapping, room)?,
            None => huge_pages(room)?,
        };
        self.length += more;
        Ok(&mut self.mapping.insert(mapping)[start..][..more])
    }

    /// Gives all that has been added, and starts afresh.
    pub fn take(&mut self) -> io::Result<Bytes> {
        let length = std::mem::take(&mut self.length);
        match self.mapping.take_if(|_| length > HUGE_PAGE / 2) {
            Some(mapping) => {
                Bytes::owned_by(resized(mapping, length)?, length).ok_or(io::ErrorKind::OutOfMemory.into())
            }
            None => Ok(Bytes::from(&self.mapping.as_deref().unwrap_or_default()[..length])),
        }
    }
}

#[cfg(target_os = "linux")]
fn resized(mut mapping: MmapMut, length: usize) -> io::Result<MmapMut> {
    // SAFETY: no file is behind the mapping, so all of its new length can be used.
    unsafe { mapping.remap(length, memmap2::RemapOptions::new().may_move(true)) }.map(|()| mapping)
}

#[cfg(not(target_os = "linux"))]
fn resized(mapping: MmapMut, length: usize) -> io::Result<MmapMut> {
    let (mut new, kept) = (MmapMut::map_anon(length)?, length.min(mapping.len()));
    new[..kept].copy_from_slice(&mapping[..kept]);
    Ok(new)
}
