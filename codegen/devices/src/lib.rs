//! Runs kernels on GPUs, and keeps their memory. It links neither LLVM nor the engine.

mod cuda;
mod stream;
mod webgpu;

pub use cuda::Cuda;
pub use stream::Stream;
pub use webgpu::{Access, BufferArgument, Shader, Wgpu, wgsl_module};

/// An error is a whole message.
pub type Outcome<T = ()> = Result<T, String>;

/// What a device has to know about a kernel, beside its code.
#[derive(Clone, Debug)]
pub struct Kernel {
    pub name: String,
    /// The shared memory that its own buffers take.
    pub shared_bytes: u32,
}

/// One run of a kernel. No size is zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Launch {
    /// Its position among the kernels of the program.
    pub kernel: usize,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    /// The shared memory that it needs after its own buffers.
    pub shared_bytes: u32,
    /// The address of the status, then the arguments, each in the low bits of a word. The status is a `u32` that is 0
    /// until a check fails, and then one more than the number of its message.
    pub words: Vec<u64>,
}

/// How Hopper's copy engine cuts tiles from a buffer. It swizzles rows of 128 bytes, and reads zeros out of bounds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileMap {
    pub address: u64,
    pub element_bytes: u64,
    /// From the innermost on: the size, the bytes from one index to the next, and the size of a tile.
    pub dimensions: Vec<[u64; 3]>,
}

/// A device with the kernels of one program. It does what it is asked in that order.
pub trait Device {
    /// The address is a multiple of 256, and the host may add offsets to it. `None` if the device is full.
    fn allocate(&mut self, bytes: u64) -> Outcome<Option<u64>>;
    fn free(&mut self, address: u64);
    fn write(&mut self, address: u64, bytes: &[u8]) -> Outcome;
    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Outcome;
    /// It may return before they have run.
    fn start(&mut self, launches: &[Launch]) -> Outcome;
    fn wait(&mut self) -> Outcome;
    /// How many blocks can run at once if each fills a multiprocessor.
    fn multiprocessors(&self) -> u64 {
        1
    }
    /// Buffers are asked for in multiples of this, so that more of them can be used again.
    fn grain(&self) -> u64 {
        256
    }
    /// The whole message of a fault that it has found in a kernel. It runs no other until this is taken.
    fn take_report(&mut self) -> Option<String> {
        None
    }
    /// What a kernel needs in memory to use `map`.
    fn encode(&mut self, _map: &TileMap) -> Outcome<[u8; 128]> {
        Err("this device has no engine that copies tiles".to_owned())
    }
}
