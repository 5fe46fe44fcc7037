//! Copies to shared memory that go on while a thread works.
//!
//! The bytes move at once, but as the access of an engine. Whoever touches them before a wait races with that.

use crate::accesses::{Kind, Request};
use crate::block::{Answer, Block};
use crate::clocks::Agent;
use crate::memory::Space;
use opforge_devices::{Outcome, TileMap};

/// The bytes of a line of a tile.
const LINE: usize = 128;
const MAP_MARK: &[u8; 8] = b"tile map";

/// Where the 16 bytes at `address` lie in shared memory whose lines of `width` bytes are swizzled.
pub fn swizzled(address: u64, width: u64) -> u64 {
    address ^ (((address >> 7) % (width / 16)) << 4)
}

impl Block {
    /// Starts to copy `size` bytes, of which those beyond the first `count` are zero.
    pub fn start_copy(&mut self, dest: u64, source: u64, size: u64, count: u64) -> Answer {
        let (agent, mut bytes) = (Agent::Copies(self.current), [0; 16]);
        if count > size || ![4, 8, 16].contains(&size) {
            return Err(self.fault(format!("takes {} bytes for a copy of {size}", count.cast_signed())));
        }
        if count > 0 {
            let read = Request { agent, kind: Kind::Read, address: source, length: count, alignment: size };
            bytes[..count as usize].copy_from_slice(self.access_in(Space::Global, read)?);
        }
        let write = Request { agent, kind: Kind::Write, address: dest, length: size, alignment: size };
        self.access_in(Space::Shared, write)?.copy_from_slice(&bytes[..size as usize]);
        Ok(0)
    }

    pub fn group_copies(&mut self) -> Answer {
        self.threads[self.current].copies.open += 1;
        Ok(0)
    }

    /// Waits until only so many groups are under way.
    pub fn await_copies(&mut self, left: u64) -> Answer {
        self.threads[self.current].copies.wait(left);
        Ok(0)
    }

    /// It refuses what the driver's `cuTensorMapEncodeTiled` does, and tiles whose lines do not fill the swizzle.
    pub fn encode(&mut self, map: &TileMap) -> Outcome<[u8; 128]> {
        let TileMap { address, element_bytes, dimensions } = map;
        let is_valid = (1..=5).contains(&dimensions.len())
            && address.is_multiple_of(16)
            && dimensions.iter().all(|[size, _, tile]| (1..=1 << 32).contains(size) && (1..=256).contains(tile))
            && dimensions[1..].iter().all(|&[_, stride, _]| stride.is_multiple_of(16) && stride < 1 << 40)
            && dimensions[0][2].checked_mul(*element_bytes) == Some(LINE as u64);
        if !is_valid {
            return Err(format!("the copy engine cannot cut tiles by the sizes, strides and tiles {dimensions:?}"));
        }
        let number = self.tile_maps.iter().position(|known| known == map).unwrap_or_else(|| {
            self.tile_maps.push(map.clone());
            self.tile_maps.len() - 1
        });
        let mut encoded = [0; 128];
        encoded[..16].copy_from_slice(&[*MAP_MARK, (number as u64).to_le_bytes()].concat());
        Ok(encoded)
    }

    fn tile_map(&mut self, address: u64, rank: usize) -> Answer<TileMap> {
        let read =
            Request { agent: Agent::Thread(self.current), kind: Kind::Read, address, length: 128, alignment: 64 };
        let [mark, number] = std::array::from_fn({
            let words = self.access_in(Space::Global, read)?.as_chunks::<8>().0;
            |at| words[at]
        });
        let map = self.tile_maps.get(u64::from_le_bytes(number) as usize).cloned();
        let map = map.filter(|map| mark == *MAP_MARK && map.dimensions.len() == rank);
        map.ok_or_else(|| self.fault(format!("has no map for tiles of {rank} dimensions")))
    }

    /// Starts to copy the tile whose `rank` coordinates are in the registers, and counts its bytes at `barrier`.
    pub fn copy_tile(&mut self, dest: u64, barrier: u64, map: u64, rank: u64) -> Answer {
        let (barrier, map) = (self.phased_at(barrier)?, self.tile_map(map, rank as usize)?);
        let corner: Vec<_> = self.registers[self.current][..rank as usize].iter().map(|&at| at as i32 as i64).collect();
        let ([length, _, width], outer) = (map.dimensions[0], &map.dimensions[1..]);
        let inside = corner[0].max(0)..(corner[0] + width as i64).min(length as i64);
        let (agent, lines) = (Agent::Tiles(barrier), outer.iter().map(|[.., tile]| tile).product::<u64>());
        for line in 0..lines {
            let (mut rest, mut bytes) = (line, [0; LINE]);
            let start =
                outer.iter().zip(&corner[1..]).try_fold(map.address, |start, (&[size, stride, tile], first)| {
                    let at = u64::try_from(first + (rest % tile) as i64).ok().filter(|&at| at < size)?;
                    rest /= tile;
                    Some(start.wrapping_add(at.wrapping_mul(stride)))
                });
            if let Some(start) = start.filter(|_| !inside.is_empty()) {
                let [skipped, first, length] = [inside.start - corner[0], inside.start, inside.end - inside.start]
                    .map(|count| count as u64 * map.element_bytes);
                let read =
                    Request { agent, kind: Kind::Read, address: start.wrapping_add(first), length, alignment: 1 };
                bytes[skipped as usize..][..length as usize].copy_from_slice(self.access_in(Space::Global, read)?);
            }
            let (address, length) = (dest.wrapping_add(line * LINE as u64), LINE as u64);
            let write = Request { agent, kind: Kind::Write, address, length, alignment: length };
            let written = self.access_in(Space::Shared, write)?.as_chunks_mut::<16>().0;
            for (offset, part) in (0..).step_by(16).zip(bytes.as_chunks().0) {
                written[(swizzled(address + offset, length) - address) as usize / 16] = *part;
            }
        }
        self.count_bytes(barrier, -((lines * LINE as u64) as i64));
        Ok(0)
    }
}
