//! The state of the block that is running. Its services are in the files beside this one.

use crate::accesses::Polling;
use crate::barriers::Barrier;
use crate::clocks::{Clock, Groups, Time};
use crate::matrices::Layouts;
use crate::memory::{Memory, UNWRITTEN};
use crate::phases::Phased;
use crate::shadow::Shadow;
use opforge_devices::TileMap;
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

pub const WARP: usize = 32;

/// What a service gives the kernel, or the whole message of a fault.
pub type Answer<T = u64> = Result<T, String>;

/// The words that a thread hands to a service, and gets back: the sums of the widest product, and its factors.
pub type Registers = [u32; 136];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Ready,
    /// It lets the others run first.
    Paused,
    /// It waits at a site for the lanes in a mask.
    InWarp(u64, u32),
    /// It waits at a site for the barrier with a number.
    AtBarrier(u64, usize),
    /// It waits at a site for a phase of the barrier in shared memory that has a position in `phased`.
    AtPhase(u64, usize),
    Ended,
}

#[derive(Clone)]
pub struct Thread {
    pub state: State,
    pub time: Time,
    pub known: Rc<Clock>,
    pub copies: Groups,
    /// Its own buffers, each with the site that has made it.
    pub private: Vec<(u64, Vec<u8>)>,
    pub polling: Polling,
}

#[derive(Clone)]
pub struct Warp {
    /// The lanes that there are.
    pub lanes: u32,
    /// Those that are `InWarp`.
    pub waiting: u32,
    pub products: Groups,
    /// How many products it has started, and the site of the last.
    pub started: (usize, u64),
    /// For its last products, the time and each lane's first result.
    pub withheld: Vec<(Time, [u32; WARP])>,
    pub is_fenced: bool,
}

#[derive(Default)]
pub struct Block {
    pub messages: Vec<String>,
    pub memory: Memory,
    pub tile_maps: Vec<TileMap>,
    pub layouts: Layouts,

    pub grid: [u32; 3],
    pub size: [u32; 3],
    /// The first time of each block of the launch, up to this one.
    pub starts: Vec<Time>,
    pub global_shadow: Shadow,
    /// Where each buffer lies in `shared`.
    pub shared_buffers: Vec<Range<usize>>,

    pub first_time: Time,
    pub shared: Vec<u8>,
    pub shared_shadow: Shadow,
    pub threads: Vec<Thread>,
    pub registers: Vec<Registers>,
    pub warps: Vec<Warp>,
    pub barriers: [Barrier; 16],
    pub phased: Vec<Phased>,
    /// How many accesses have been more than a thread's last read over again.
    pub progress: u64,
    /// The threads that can go on, but for the current one.
    pub ready: VecDeque<usize>,

    /// The thread that is being served, and where it is.
    pub current: usize,
    pub site: u64,
}

/// The position along x, y and z of the item `number`.
pub fn coordinates(number: usize, sizes: [u32; 3]) -> [u32; 3] {
    let [x, y, _] = sizes.map(|size| size as usize);
    [number % x, number / x % y, number / x / y].map(|at| at as u32)
}

/// The threads of `warp` that are in `mask`.
pub fn members(warp: usize, mask: u32) -> impl DoubleEndedIterator<Item = usize> + Clone {
    (0..WARP).filter(move |lane| mask >> lane & 1 == 1).map(move |lane| warp * WARP + lane)
}

impl Block {
    pub fn start_launch(&mut self, grid: [u32; 3], size: [u32; 3], shared_bytes: usize) {
        (self.grid, self.size) = (grid, size);
        self.starts.clear();
        self.global_shadow.forget();
        self.shared_buffers.clear();
        self.shared.resize(shared_bytes, 0);
        self.registers.resize(size.iter().product::<u32>() as usize, [0; _]);
    }

    /// Becomes the next block of the launch.
    pub fn start(&mut self) {
        let (time, count) = (if self.starts.is_empty() { 1 } else { self.latest() + 1 }, self.registers.len());
        self.first_time = time;
        self.starts.push(time);
        self.global_shadow.start_block();
        self.shared_shadow.forget();
        self.shared.fill(UNWRITTEN);
        let (groups, (known, private, polling)) = (Groups { open: time, ended: 0 }, Default::default());
        let thread = Thread { state: State::Ready, time, known, copies: groups, private, polling };
        self.threads.clear();
        self.threads.resize(count, thread);
        let warp = |first: usize| Warp {
            lanes: u32::MAX >> WARP.saturating_sub(count - first),
            waiting: 0,
            products: groups,
            started: (0, 0),
            withheld: Vec::new(),
            is_fenced: false,
        };
        self.warps = (0..count).step_by(WARP).map(warp).collect();
        self.barriers = Default::default();
        self.phased.clear();
        self.ready.clear();
        self.ready.extend(0..count);
    }

    pub fn position(&self, block: usize) -> [u32; 3] {
        coordinates(block, self.grid)
    }

    pub fn warp(&self) -> usize {
        self.current / WARP
    }

    pub fn wake(&mut self, thread: usize) {
        self.threads[thread].state = State::Ready;
        if thread != self.current {
            self.ready.push_back(thread);
        }
    }
}
