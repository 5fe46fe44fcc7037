//! What compiled programs call: buffers, constants, failures and a thread pool. It links neither LLVM nor the engine.

mod heap;
mod laps;
mod pages;
mod pool;
mod transfer;

pub use heap::Loan;
pub use laps::Lap;

use heap::Heap;
use laps::Laps;
use pool::{Job, Pool};
use std::ffi::{CStr, c_char};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A compiled function. Its arguments and then its results are in the frame. It returns 1 if a check has failed.
pub type Entry = unsafe extern "C" fn(runtime: &Runtime, frame: *mut u64) -> i32;
type Kernel = unsafe extern "C" fn(runtime: &Runtime, frame: *mut u8, from: i64, to: i64) -> i32;

/// The state of one compiled program. Addresses are kept as numbers, since only compiled code follows them.
pub struct Runtime {
    pool: Pool,
    heap: Mutex<Heap>,
    constants: Vec<usize>,
    kept: Mutex<Vec<usize>>,
    failure: Mutex<Option<String>>,
    count: AtomicU64,
    laps: Mutex<Laps>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Runtime {
    /// `constants` are the addresses that `rt.constant` gives.
    pub fn new(threads: usize, constants: Vec<usize>) -> Self {
        Self {
            pool: Pool::new(threads),
            heap: Mutex::default(),
            constants,
            kept: Mutex::default(),
            failure: Mutex::default(),
            count: AtomicU64::default(),
            laps: Mutex::default(),
        }
    }

    /// The functions that compiled code may call, with their addresses.
    pub fn symbols() -> [(&'static CStr, usize); 10] {
        [
            (c"opforge_parallel", parallel as *const () as usize),
            (c"opforge_threads", threads as *const () as usize),
            (c"opforge_allocate", allocate as *const () as usize),
            (c"opforge_free", free as *const () as usize),
            (c"opforge_constant", constant as *const () as usize),
            (c"opforge_keep", keep as *const () as usize),
            (c"opforge_kept", kept as *const () as usize),
            (c"opforge_count", count as *const () as usize),
            (c"opforge_lap", lap as *const () as usize),
            (c"opforge_fail", fail as *const () as usize),
        ]
    }

    /// Runs `entry`. An error is the whole message of the check that failed.
    ///
    /// # Safety
    /// `entry` must be code that was compiled for this runtime's constants, and `frame` must fit its signature.
    pub unsafe fn call(&self, entry: Entry, frame: &mut [u64]) -> Result<(), String> {
        locked(&self.laps).restart();
        // SAFETY: the caller vouches for both.
        let status = unsafe { entry(self, frame.as_mut_ptr()) };
        let failure = locked(&self.failure).take();
        if status == 0 { Ok(()) } else { Err(failure.unwrap_or_default()) }
    }

    /// The result of `bytes` at `address` without a copy, if it has a buffer to itself.
    pub fn lend(&self, address: usize, bytes: usize) -> Option<Loan> {
        locked(&self.heap).lend(address, bytes)
    }

    /// The kernels of the last call, if the program was compiled to be profiled.
    pub fn laps(&self) -> Vec<Lap> {
        locked(&self.laps).done.clone()
    }

    /// Makes every buffer that is not kept available to the next run.
    pub fn end_run(&self) {
        locked(&self.heap).free_all();
    }

    /// Gives back the memory that only the setup needed.
    pub fn end_setup(&self) {
        self.end_run();
        locked(&self.heap).shrink();
    }
}

extern "C" fn parallel(runtime: &Runtime, count: i64, grain: i64, kernel: Kernel, frame: *mut u8) -> i32 {
    let frame = frame as usize;
    // SAFETY: compiled code passes a kernel with the frame that was built for it, and its tasks share no output.
    let task = |from: i64, to: i64| unsafe { kernel(runtime, frame as *mut u8, from, to) } == 0;
    (!runtime.pool.run(Job { task: &task, count, grain })).into()
}

extern "C" fn allocate(runtime: &Runtime, bytes: usize) -> *mut u8 {
    locked(&runtime.heap).allocate(bytes).unwrap_or_default()
}

extern "C" fn free(runtime: &Runtime, address: usize) {
    locked(&runtime.heap).free(address);
}

extern "C" fn constant(runtime: &Runtime, number: usize) -> usize {
    runtime.constants[number]
}

extern "C" fn keep(runtime: &Runtime, slot: usize, address: usize) {
    locked(&runtime.heap).keep(address);
    let mut kept = locked(&runtime.kept);
    let slots = kept.len().max(slot + 1);
    kept.resize(slots, 0);
    kept[slot] = address;
}

extern "C" fn kept(runtime: &Runtime, slot: usize) -> usize {
    locked(&runtime.kept)[slot]
}

extern "C" fn threads(runtime: &Runtime) -> usize {
    runtime.pool.free_threads()
}

extern "C" fn count(runtime: &Runtime) -> u64 {
    runtime.count.fetch_add(1, Ordering::Relaxed)
}

unsafe extern "C" fn lap(runtime: &Runtime, label: *const c_char, operations: u64, bytes: u64) {
    // SAFETY: the code generator ends each label with a zero byte.
    locked(&runtime.laps).add(unsafe { CStr::from_ptr(label) }, operations, bytes);
}

unsafe extern "C" fn fail(runtime: &Runtime, message: *const c_char) {
    // SAFETY: the code generator ends each message with a zero byte.
    let message = unsafe { CStr::from_ptr(message) }.to_string_lossy().into_owned();
    locked(&runtime.failure).get_or_insert(message);
}
