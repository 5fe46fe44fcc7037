//! The buffers of the device, and what an address means.
//!
//! An address has two bits for its space, 22 for the number of its buffer, and 40 for an offset that starts in their
//! middle. So an access that strays is still known by its own buffer, and cannot land in a neighbour.

use opforge_devices::Outcome;

const OFFSET_BITS: u32 = 40;
const MIDDLE: i64 = 1 << (OFFSET_BITS - 1);
const MOST_BUFFERS: usize = 1 << 22;
const CAPACITY: u64 = 8 << 30;
/// What memory holds before it is written: a NaN of every float type.
pub const UNWRITTEN: u8 = 0xff;
/// The low 32 bits of the first address of shared memory.
pub const SHARED_START: u64 = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Space {
    Global = 1,
    Shared = 2,
    Private = 3,
}

impl Space {
    pub fn address(self, buffer: usize, offset: u64) -> u64 {
        (self as u64) << 62 | (buffer as u64) << OFFSET_BITS | (MIDDLE as u64 + offset)
    }

    pub fn name(self) -> &'static str {
        ["global", "shared", "private"][self as usize - 1]
    }
}

/// The space, the buffer and the offset of an address.
pub fn parts(address: u64) -> (Option<Space>, usize, i64) {
    let space = [None, Some(Space::Global), Some(Space::Shared), Some(Space::Private)][(address >> 62) as usize];
    (space, (address >> OFFSET_BITS) as usize % MOST_BUFFERS, (address % (1 << OFFSET_BITS)) as i64 - MIDDLE)
}

/// So many bytes from `offset` on, if they are all there.
pub fn part_of(buffer: &mut [u8], offset: i64, length: usize) -> Option<&mut [u8]> {
    buffer.get_mut(usize::try_from(offset).ok()?..)?.get_mut(..length)
}

#[derive(Default)]
pub struct Memory {
    buffers: Vec<Option<Vec<u8>>>,
    vacant: Vec<usize>,
    used: u64,
}

impl Memory {
    pub fn allocate(&mut self, bytes: u64) -> Option<u64> {
        let mut buffer = Vec::new();
        if bytes > CAPACITY - self.used || self.vacant.is_empty() && self.buffers.len() == MOST_BUFFERS {
            return None;
        }
        buffer.try_reserve_exact(bytes as usize).ok()?;
        buffer.resize(bytes as usize, UNWRITTEN);
        let number = self.vacant.pop().unwrap_or_else(|| {
            self.buffers.push(None);
            self.buffers.len() - 1
        });
        (self.buffers[number], self.used) = (Some(buffer), self.used + bytes);
        Some(Space::Global.address(number, 0))
    }

    pub fn free(&mut self, address: u64) {
        let (_, number, _) = parts(address);
        if let Some(buffer) = self.buffers.get_mut(number).and_then(Option::take) {
            self.used -= buffer.len() as u64;
            self.vacant.push(number);
        }
    }

    pub fn buffer(&mut self, number: usize) -> Option<&mut [u8]> {
        self.buffers.get_mut(number)?.as_deref_mut()
    }

    pub fn for_host(&mut self, address: u64, length: usize) -> Outcome<&mut [u8]> {
        let (space, number, offset) = parts(address);
        let buffer = self.buffer(number).filter(|_| space == Some(Space::Global));
        let found = buffer.and_then(|buffer| part_of(buffer, offset, length));
        found.ok_or_else(|| format!("the host reads or writes {length} bytes that are in no buffer of the device"))
    }
}
