//! A GPU on the host. Its kernels are machine code that calls a service for each access to memory, and for all that
//! threads do together; `rules/simulator` says which op calls which. It links neither LLVM nor the engine.

mod accesses;
mod barriers;
mod block;
mod clocks;
mod copies;
mod matrices;
mod memory;
mod phases;
mod reports;
mod scheduler;
mod shadow;
mod warpgroups;

use block::Block;
use opforge_devices::{Device, Kernel, Launch, Outcome, TileMap};
use scheduler::Scheduler;
pub use scheduler::{KernelEntry, services};

/// So few that a block which stays on its multiprocessor has several tasks even in a small program.
const MULTIPROCESSORS: u64 = 2;
const MOST_THREADS: u64 = 1024;
const LARGEST_BLOCK: [u32; 3] = [1024, 1024, 64];
const LARGEST_GRID: [u32; 3] = [i32::MAX as u32, 65535, 65535];

pub struct Simulator {
    kernels: Vec<(Kernel, KernelEntry)>,
    /// What one block may have.
    shared_bytes: u64,
    block: Block,
    scheduler: Scheduler,
    /// No kernel runs until it is taken.
    report: Option<String>,
    _code: Box<dyn std::any::Any>,
}

impl Simulator {
    /// A site is one more than a position in `messages`, which has the message of each check, and the start of one for
    /// each call of a service.
    ///
    /// # Safety
    /// The entries must stay valid as long as `code` lives. They may use memory only as the [`services`] hand it out,
    /// and read no more arguments than their launches have.
    pub unsafe fn new(
        kernels: Vec<(Kernel, KernelEntry)>,
        messages: Vec<String>,
        shared_bytes: u64,
        code: Box<dyn std::any::Any>,
    ) -> Self {
        let block = Block { messages, ..Block::default() };
        Self { kernels, shared_bytes, block, scheduler: Scheduler::default(), report: None, _code: code }
    }

    fn run(&mut self, launch: &Launch) -> Outcome {
        let ((kernel, entry), Launch { grid, block, .. }) = (&self.kernels[launch.kernel], launch);
        let (name, shared_bytes) = (&kernel.name, u64::from(kernel.shared_bytes) + u64::from(launch.shared_bytes));
        let exceeds = |sizes: &[u32; 3], limits: [u32; 3]| sizes.iter().zip(limits).any(|(&size, most)| size > most);
        let excess = if exceeds(grid, LARGEST_GRID) {
            Some(format!("a grid is at most {LARGEST_GRID:?}"))
        } else if exceeds(block, LARGEST_BLOCK) || block.map(u64::from).iter().product::<u64>() > MOST_THREADS {
            Some(format!("a block is at most {LARGEST_BLOCK:?}, and has at most {MOST_THREADS} threads"))
        } else {
            (shared_bytes > self.shared_bytes).then(|| format!("a block has at most {} bytes", self.shared_bytes))
        };
        if let Some(reason) = excess {
            return Err(format!(
                "{name} cannot start with {grid:?} blocks of {block:?} and {shared_bytes} shared bytes: {reason}"
            ));
        }
        self.block.start_launch(*grid, *block, shared_bytes as usize);
        for _ in 0..grid.map(u64::from).iter().product() {
            self.block.start();
            // SAFETY: `new` was promised that the entry can run.
            if let Some(fault) = unsafe { self.scheduler.run(&mut self.block, *entry, &launch.words[1..]) }? {
                let place = reports::spelled(self.block.position(self.block.starts.len() - 1));
                self.report = Some(format!("{fault}\nnote: in block {place} of the kernel {name}"));
                break;
            }
        }
        Ok(())
    }
}

impl Device for Simulator {
    fn allocate(&mut self, bytes: u64) -> Outcome<Option<u64>> {
        Ok(self.block.memory.allocate(bytes))
    }

    fn free(&mut self, address: u64) {
        self.block.memory.free(address);
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Outcome {
        self.block.memory.for_host(address, bytes.len()).map(|own| own.copy_from_slice(bytes))
    }

    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Outcome {
        self.block.memory.for_host(address, bytes.len()).map(|own| bytes.copy_from_slice(own))
    }

    fn start(&mut self, launches: &[Launch]) -> Outcome {
        launches.iter().try_for_each(|launch| if self.report.is_none() { self.run(launch) } else { Ok(()) })
    }

    fn wait(&mut self) -> Outcome {
        Ok(())
    }

    fn multiprocessors(&self) -> u64 {
        MULTIPROCESSORS
    }

    fn encode(&mut self, map: &TileMap) -> Outcome<[u8; 128]> {
        self.block.encode(map)
    }

    fn grain(&self) -> u64 {
        1
    }

    fn take_report(&mut self) -> Option<String> {
        self.report.take()
    }
}
