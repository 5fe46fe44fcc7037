//! Any GPU that Vulkan, Metal or DX12 drives, through wgpu.
//!
//! An address has the number of a buffer in its high word, and an offset in the low one.

mod adapter;
mod dispatch;
mod shader;

pub use shader::{Access, BufferArgument, Shader, wgsl_module};

use crate::{Device, Launch, Outcome};
use adapter::Connection;
use dispatch::{Dispatch, Pipelines};
use rustc_hash::FxHashMap;
use wgpu::{Buffer, BufferUsages};

/// wgpu copies whole words.
const WORD: u64 = wgpu::COPY_BUFFER_ALIGNMENT;
/// wgpu holds a copy of what is written until that has been submitted.
const LARGE_WRITE: usize = 1 << 20;
const MOST_PREPARED: usize = 4096;

const FOR_KERNELS: BufferUsages = BufferUsages::STORAGE.union(BufferUsages::COPY_SRC).union(BufferUsages::COPY_DST);

pub struct Wgpu {
    gpu: Connection,
    buffers: Buffers,
    pipelines: Pipelines,
    /// The launches that have come before.
    prepared: FxHashMap<Launch, Dispatch>,
}

#[derive(Default)]
struct Buffers {
    by_number: FxHashMap<u64, Buffer>,
    last_number: u64,
}

impl Buffers {
    /// The buffer and the offset of `address`, if `length` bytes follow there.
    fn at(&self, address: u64, length: u64) -> Outcome<(&Buffer, u64)> {
        let offset = address & u64::from(u32::MAX);
        let buffer = self.by_number.get(&(address >> 32)).filter(|buffer| offset + length <= buffer.size());
        buffer.map(|buffer| (buffer, offset)).ok_or_else(|| "an address lies outside the device's buffers".to_owned())
    }
}

impl Wgpu {
    /// The architectures, from that which every device has to that which asks the most.
    pub const ARCHITECTURES: [&str; 3] = adapter::ARCHITECTURES;

    /// The last of [`Self::ARCHITECTURES`] that this computer's GPU has.
    pub fn architecture() -> Outcome<&'static str> {
        adapter::best_architecture()
    }

    /// A shader is compiled when it is first launched.
    pub fn load(shaders: Vec<Shader>, architecture: &str) -> Outcome<Self> {
        let (gpu, (buffers, prepared)) = (Connection::open(architecture)?, Default::default());
        Ok(Self { gpu, buffers, pipelines: Pipelines::new(shaders), prepared })
    }
}

impl Device for Wgpu {
    fn allocate(&mut self, bytes: u64) -> Outcome<Option<u64>> {
        let Some(buffer) = self.gpu.buffer_if_room(bytes, FOR_KERNELS)? else { return Ok(None) };
        self.buffers.last_number += 1;
        self.buffers.by_number.insert(self.buffers.last_number, buffer);
        Ok(Some(self.buffers.last_number << 32))
    }

    fn free(&mut self, address: u64) {
        // They would keep the buffer alive.
        self.prepared.clear();
        self.buffers.by_number.remove(&(address >> 32));
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Outcome {
        let head = bytes.len().min((address.wrapping_neg() % WORD) as usize);
        let tail = head + (bytes.len() - head) / WORD as usize * WORD as usize;
        for part in [0..head, head..tail, tail..bytes.len()].into_iter().filter(|part| !part.is_empty()) {
            let (start, mut part, mut word) = (address + part.start as u64, &bytes[part], [0; WORD as usize]);
            let inside = start % WORD;
            if part.len() < word.len() {
                self.read(start - inside, &mut word)?;
                word[inside as usize..][..part.len()].copy_from_slice(part);
                part = &word;
            }
            let (buffer, offset) = self.buffers.at(start - inside, part.len() as u64)?;
            self.gpu.queue.write_buffer(buffer, offset, part);
        }
        if bytes.len() < LARGE_WRITE { self.gpu.outcome() } else { self.wait() }
    }

    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Outcome {
        let inside = address % WORD;
        let length = (inside + bytes.len() as u64).next_multiple_of(WORD);
        let (buffer, offset) = self.buffers.at(address - inside, length)?;
        let copy = self.gpu.buffer(length, BufferUsages::MAP_READ | BufferUsages::COPY_DST)?;
        let mut commands = self.gpu.device.create_command_encoder(&Default::default());
        commands.copy_buffer_to_buffer(buffer, offset, &copy, 0, length);
        self.gpu.queue.submit([commands.finish()]);
        self.gpu.outcome()?;
        let (sender, receiver) = std::sync::mpsc::channel();
        copy.map_async(wgpu::MapMode::Read, .., move |mapped| _ = sender.send(mapped.is_ok()));
        self.gpu.wait()?;
        let view = receiver.try_recv().unwrap_or(false).then(|| copy.get_mapped_range(..).ok()).flatten();
        let view = view.ok_or("the device does not let its memory be read")?;
        bytes.copy_from_slice(&view[inside as usize..][..bytes.len()]);
        Ok(())
    }

    fn start(&mut self, launches: &[Launch]) -> Outcome {
        let mut commands = self.gpu.device.create_command_encoder(&Default::default());
        for launch in launches {
            if let Some(known) = self.prepared.get(launch) {
                known.record(&mut commands);
                continue;
            }
            let dispatch = Dispatch::new(&self.gpu, &mut self.pipelines, &self.buffers, launch)?;
            dispatch.record(&mut commands);
            if self.prepared.len() < MOST_PREPARED && !dispatch.has_copies() {
                self.prepared.insert(launch.clone(), dispatch);
            }
        }
        self.gpu.queue.submit([commands.finish()]);
        self.gpu.outcome()
    }

    fn wait(&mut self) -> Outcome {
        self.gpu.queue.submit([]);
        self.gpu.wait()
    }
}
