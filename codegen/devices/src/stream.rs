//! Collects launches until the host needs a result, and uses buffers again.
//!
//! A run like the one before it gets the same addresses, and so hands the device the same list of launches, which that
//! can replay.

use crate::{Device, Launch, Outcome, TileMap};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// A loop on the host would otherwise collect launches without end.
const MOST_PENDING: usize = 4096;
const MOST_TILE_MAPS: usize = 4096;

pub struct Stream {
    device: Box<dyn Device>,
    pending: Vec<Launch>,
    /// The size of each buffer that is in use.
    sizes: FxHashMap<u64, u64>,
    /// By size and address, with whether the current run has used it.
    spares: BTreeMap<(u64, u64), bool>,
    tile_maps: FxHashMap<TileMap, u64>,
}

impl Stream {
    pub fn new(device: Box<dyn Device>) -> Self {
        let (pending, sizes, spares, tile_maps) = Default::default();
        Self { device, pending, sizes, spares, tile_maps }
    }

    pub fn allocate(&mut self, bytes: u64) -> Outcome<u64> {
        let size = bytes.max(1).checked_next_multiple_of(self.device.grain()).unwrap_or(u64::MAX);
        let spare = self.spares.range((size, 0)..=(size, u64::MAX)).next().map(|(&key, _)| key);
        let address = match spare {
            Some(key) => self.spares.remove(&key).map(|_| key.1),
            None if let Some(address) = self.device.allocate(size)? => Some(address),
            None => self.release_spares(|_| true).and_then(|()| self.device.allocate(size))?,
        };
        let address = address.ok_or_else(|| {
            let used: u64 = self.sizes.values().sum();
            format!("the device has too little memory for {bytes} more bytes, beside the {used} of this program")
        })?;
        self.sizes.insert(address, size);
        Ok(address)
    }

    pub fn free(&mut self, address: u64) {
        self.spares.extend(self.sizes.remove(&address).map(|size| ((size, address), true)));
    }

    pub fn upload(&mut self, bytes: &[u8]) -> Outcome<u64> {
        let address = self.allocate(bytes.len() as u64)?;
        self.write(address, bytes).map(|()| address).inspect_err(|_| self.free(address))
    }

    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Outcome {
        self.flush()?;
        if bytes.is_empty() { Ok(()) } else { self.device.write(address, bytes) }
    }

    pub fn read(&mut self, address: u64, bytes: &mut [u8]) -> Outcome {
        self.flush()?;
        if bytes.is_empty() { Ok(()) } else { self.device.read(address, bytes) }
    }

    pub fn launch(&mut self, launch: Launch) -> Outcome {
        self.pending.push(launch);
        if self.pending.len() < MOST_PENDING { Ok(()) } else { self.flush() }
    }

    pub fn multiprocessors(&self) -> u64 {
        self.device.multiprocessors()
    }

    pub fn take_report(&mut self) -> Option<String> {
        self.device.take_report()
    }

    pub fn wait(&mut self) -> Outcome {
        self.flush()?;
        self.device.wait()
    }

    /// The address of what a kernel needs to use `map`. It lasts until the run ends.
    pub fn tile_map(&mut self, map: TileMap) -> Outcome<u64> {
        if let Some(&known) = self.tile_maps.get(&map) {
            return Ok(known);
        }
        let encoded = self.device.encode(&map)?;
        self.upload(&encoded).inspect(|&address| _ = self.tile_maps.insert(map, address))
    }

    /// Gives back the spare buffers that the run has not needed, or all of them.
    pub fn end_run(&mut self, keeps_spares: bool) -> Outcome {
        if self.tile_maps.len() > MOST_TILE_MAPS {
            std::mem::take(&mut self.tile_maps).into_values().for_each(|address| self.free(address));
        }
        self.release_spares(|was_used| !was_used || !keeps_spares)?;
        self.spares.values_mut().for_each(|was_used| *was_used = false);
        Ok(())
    }

    fn release_spares(&mut self, is_released: impl Fn(bool) -> bool) -> Outcome {
        self.wait()?;
        let released = self.spares.extract_if(.., |_, was_used| is_released(*was_used));
        released.for_each(|((_, address), _)| self.device.free(address));
        Ok(())
    }

    fn flush(&mut self) -> Outcome {
        let pending = std::mem::take(&mut self.pending);
        if pending.is_empty() { Ok(()) } else { self.device.start(&pending) }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        _ = self.device.wait();
        let spares = self.spares.keys().map(|(_, address)| address);
        self.sizes.keys().chain(spares).for_each(|&address| self.device.free(address));
    }
}
