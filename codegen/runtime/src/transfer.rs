//! Moves the arguments of a run into buffers and its results out of them, on all threads.
//!
//! Compiled code has a buffer for each part of a complex tensor, whose caller has the parts side by side.

use crate::pool::Job;
use crate::{Runtime, locked};
use std::ops::Range;
use std::slice::from_raw_parts_mut;

/// A multiple of every element's size, and worth handing to another thread.
const BLOCK_BYTES: usize = 1 << 16;

impl Runtime {
    /// A copy of `bytes` that compiled code may read and write until [`Self::end_run`].
    pub fn buffer_with(&self, bytes: &[u8]) -> Option<*mut u8> {
        let buffer = locked(&self.heap).allocate(bytes.len())?;
        // SAFETY: the block is at least that long, and nothing else is using it.
        self.copy(bytes, unsafe { from_raw_parts_mut(buffer, bytes.len()) });
        Some(buffer)
    }

    /// As [`Self::buffer_with`], for the first and for the second of each pair of numbers of `width` bytes.
    pub fn buffers_with_parts(&self, pairs: &[u8], width: usize) -> Option<[*mut u8; 2]> {
        let length = pairs.len() / 2;
        let allocate = || locked(&self.heap).allocate(length);
        let buffers = [allocate()?, allocate()?];
        let addresses = buffers.map(|buffer| buffer as usize);
        self.in_blocks(length, |range| {
            // SAFETY: both blocks are `length` long and unused, and no two ranges overlap.
            let [first, second] = addresses.map(|address| unsafe { part_of(address, &range) });
            let pairs = &pairs[2 * range.start..2 * range.end];
            match width {
                4 => split(pairs, first, second, 4),
                8 => split(pairs, first, second, 8),
                _ => split(pairs, first, second, width),
            }
        });
        Some(buffers)
    }

    /// Fills `to` with the first bytes of `from`.
    pub fn copy(&self, from: &[u8], to: &mut [u8]) {
        let address = to.as_mut_ptr() as usize;
        // SAFETY: the ranges lie in `to`, and no two overlap.
        self.in_blocks(to.len(), |range| unsafe { part_of(address, &range) }.copy_from_slice(&from[range]));
    }

    /// Fills `pairs` with numbers of `width` bytes from both `parts` in turn.
    pub fn join_parts(&self, parts: [&[u8]; 2], pairs: &mut [u8], width: usize) {
        let address = pairs.as_mut_ptr() as usize;
        self.in_blocks(pairs.len() / 2, |range| {
            // SAFETY: the doubled ranges lie in `pairs`, and no two overlap.
            let pairs = unsafe { part_of(address, &(2 * range.start..2 * range.end)) };
            let [first, second] = parts.map(|part| &part[range.clone()]);
            match width {
                4 => join(first, second, pairs, 4),
                8 => join(first, second, pairs, 8),
                _ => join(first, second, pairs, width),
            }
        });
    }

    /// Calls `work` with ranges that together cover `0..length`.
    fn in_blocks(&self, length: usize, work: impl Fn(Range<usize>) + Sync) {
        let task = |from: i64, to: i64| {
            work(from as usize * BLOCK_BYTES..length.min(to as usize * BLOCK_BYTES));
            true
        };
        self.pool.run(Job { task: &task, count: length.div_ceil(BLOCK_BYTES) as i64, grain: 4 });
    }
}

/// # Safety
/// Those bytes after `address` must be allocated and initialised, and nothing else may use them meanwhile.
unsafe fn part_of<'a>(address: usize, range: &Range<usize>) -> &'a mut [u8] {
    // SAFETY: the caller vouches for it.
    unsafe { from_raw_parts_mut((address + range.start) as *mut u8, range.len()) }
}

// These two are inlined so that a known `width` gives a vectorised loop.

#[inline(always)]
fn split(pairs: &[u8], first: &mut [u8], second: &mut [u8], width: usize) {
    let parts = first.chunks_exact_mut(width).zip(second.chunks_exact_mut(width));
    for (pair, (first, second)) in pairs.chunks_exact(2 * width).zip(parts) {
        first.copy_from_slice(&pair[..width]);
        second.copy_from_slice(&pair[width..]);
    }
}

#[inline(always)]
fn join(first: &[u8], second: &[u8], pairs: &mut [u8], width: usize) {
    let parts = first.chunks_exact(width).zip(second.chunks_exact(width));
    for (pair, (first, second)) in pairs.chunks_exact_mut(2 * width).zip(parts) {
        pair[..width].copy_from_slice(first);
        pair[width..].copy_from_slice(second);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_are_split_and_joined_across_blocks() {
        let runtime = Runtime::new(3, vec![]);
        for (width, count) in [(2, 0), (2, 5), (4, 100_003), (8, 50_001)] {
            let pairs: Vec<_> = (0..2 * width * count).map(|at| (at % 251) as u8).collect();
            let buffers = runtime.buffers_with_parts(&pairs, width).unwrap();
            // SAFETY: each buffer holds `count` numbers.
            let parts = buffers.map(|buffer| unsafe { std::slice::from_raw_parts(buffer, width * count) });
            assert!(parts[1].chunks(width).eq(pairs.chunks(width).skip(1).step_by(2)));
            let (mut joined, mut copied) = (vec![0; pairs.len()], vec![0; pairs.len()]);
            runtime.join_parts(parts, &mut joined, width);
            runtime.copy(&joined, &mut copied);
            assert!(copied == pairs);
        }
    }
}
