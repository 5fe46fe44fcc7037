//! What the host code of a program calls: a function for each op of `rt` that needs one.

use opforge_devices::{Launch, Outcome, Stream, TileMap};
use opforge_engine::ir::Tensor;
use opforge_runtime::Lap;
use rustc_hash::{FxHashMap, FxHashSet};
use std::ffi::{CStr, c_char};
use std::time::Instant;

/// What the code knows as `%rt`. It is also the frame of the setup, which starts with what `releases` calls.
#[repr(C)]
pub(super) struct Runner {
    release: extern "C" fn(&mut Runner, usize),
    pub stream: Stream,
    kernels: FxHashMap<Vec<u8>, usize>,
    messages: Vec<String>,
    /// The address of the word to which a kernel writes if a check fails.
    status: u64,
    /// Each is on the host until the code first asks for it.
    constants: Vec<Constant>,
    kept: FxHashMap<usize, u64>,
    /// The buffers that go when the run ends.
    pub scratch: FxHashSet<u64>,
    count: u64,
    /// The first reason why the run cannot go on.
    failure: Option<String>,
    /// Why the last allocation has failed. The code names the place.
    shortage: Option<String>,
    pub laps: Vec<Lap>,
    pub lap_start: Instant,
}

enum Constant {
    OnHost(Tensor),
    OnDevice(u64),
}

/// A reason as a whole message. One without a place gets its `error:` when it is shown.
pub(super) fn error(reason: impl std::fmt::Display) -> String {
    reason.to_string()
}

impl Runner {
    pub fn new(mut stream: Stream, names: &[&str], messages: Vec<String>, constants: Vec<Tensor>) -> Outcome<Self> {
        Ok(Self {
            release,
            status: stream.upload(&[0; 4])?,
            stream,
            kernels: names.iter().map(|name| name.as_bytes().to_vec()).zip(0..).collect(),
            messages,
            constants: constants.into_iter().map(Constant::OnHost).collect(),
            kept: Default::default(),
            scratch: Default::default(),
            count: 0,
            failure: None,
            shortage: None,
            laps: Vec::new(),
            lap_start: Instant::now(),
        })
    }

    /// Waits for the device. An error is the whole message of the first failure, in a kernel or on the host.
    pub fn settle(&mut self) -> Outcome {
        let (on_host, mut status) = (self.failure.take(), [0; 4]);
        let waited =
            if self.messages.is_empty() { self.stream.wait() } else { self.stream.read(self.status, &mut status) };
        self.stream.take_report().map_or(Ok(()), Err)?;
        waited.map_err(|reason| on_host.clone().unwrap_or(error(reason)))?;
        // The host has come to its check after it has started every kernel that has run.
        let Some(number) = u32::from_le_bytes(status).checked_sub(1) else { return on_host.map_or(Ok(()), Err) };
        self.stream.write(self.status, &[0; 4]).map_err(error)?;
        Err(self.messages.get(number as usize).cloned().unwrap_or_else(|| error("a kernel has failed")))
    }

    /// What `work` gives, unless that or something before it has failed.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Option<T> {
        if self.failure.is_some() {
            return None;
        }
        work(self).map_err(|reason| self.failure = Some(error(reason))).ok()
    }

    pub fn symbols() -> [(&'static CStr, usize); 13] {
        [
            (c"opforge_allocate", allocate as *const () as usize),
            (c"opforge_free", free as *const () as usize),
            (c"opforge_constant", constant as *const () as usize),
            (c"opforge_keep", keep as *const () as usize),
            (c"opforge_kept", kept as *const () as usize),
            (c"opforge_count", count as *const () as usize),
            (c"opforge_threads", threads as *const () as usize),
            (c"opforge_fail", fail as *const () as usize),
            (c"opforge_lap", lap as *const () as usize),
            (c"opforge_launch", launch as *const () as usize),
            (c"opforge_fetch", fetch as *const () as usize),
            (c"opforge_put", put as *const () as usize),
            (c"opforge_tile_map", tile_map as *const () as usize),
        ]
    }
}

extern "C" fn allocate(runner: &mut Runner, bytes: u64) -> u64 {
    let made = runner.stream.allocate(bytes).map_err(|reason| runner.shortage = Some(reason));
    made.inspect(|&address| _ = runner.scratch.insert(address)).unwrap_or(0)
}

extern "C" fn free(runner: &mut Runner, address: u64) {
    if runner.scratch.remove(&address) {
        runner.stream.free(address);
    }
}

extern "C" fn constant(runner: &mut Runner, number: usize) -> u64 {
    let found = runner.attempt(|runner| match &runner.constants[number] {
        Constant::OnDevice(address) => Ok(*address),
        Constant::OnHost(tensor) => {
            let uploaded = runner.stream.upload(tensor.bytes());
            uploaded.inspect(|&address| runner.constants[number] = Constant::OnDevice(address))
        }
    });
    found.unwrap_or(0)
}

extern "C" fn release(runner: &mut Runner, number: usize) {
    if let Constant::OnDevice(address) = runner.constants[number] {
        runner.stream.free(address);
    }
}

extern "C" fn keep(runner: &mut Runner, slot: usize, address: u64) {
    runner.scratch.remove(&address);
    runner.kept.insert(slot, address);
}

extern "C" fn kept(runner: &mut Runner, slot: usize) -> u64 {
    runner.kept.get(&slot).copied().unwrap_or(0)
}

extern "C" fn count(runner: &mut Runner) -> u64 {
    runner.count += 1;
    runner.count - 1
}

extern "C" fn threads(runner: &mut Runner) -> u64 {
    runner.stream.multiprocessors()
}

unsafe extern "C" fn fail(runner: &mut Runner, message: *const c_char) {
    // SAFETY: the code generator ends each string with a zero byte.
    let message = unsafe { CStr::from_ptr(message) }.to_string_lossy();
    let cause = runner.shortage.take().map(|reason| format!(": {reason}")).unwrap_or_default();
    runner.failure.get_or_insert_with(|| format!("{message}{cause}"));
}

unsafe extern "C" fn lap(runner: &mut Runner, label: *const c_char, operations: u64, bytes: u64) {
    runner.attempt(|runner| runner.stream.wait());
    let time = runner.lap_start.elapsed();
    // SAFETY: the code generator ends each string with a zero byte.
    let label = unsafe { CStr::from_ptr(label) }.to_string_lossy().into_owned();
    runner.laps.push(Lap { label, operations, bytes, time });
    runner.lap_start = Instant::now();
}

/// The words are the sizes of the grid and of a block, the shared bytes, and the arguments.
unsafe extern "C" fn launch(runner: &mut Runner, name: *const c_char, words: *const u64, length: usize) -> bool {
    // SAFETY: the code passes a string that ends with a zero byte, and so many words, which are at least seven.
    let (name, (sizes, arguments)) =
        unsafe { (CStr::from_ptr(name), std::slice::from_raw_parts(words, length).split_at(7)) };
    let started = runner.attempt(|runner| {
        let kernel = *runner.kernels.get(name.to_bytes()).ok_or_else(|| format!("there is no kernel {name:?}"))?;
        if sizes[..6].contains(&0) {
            return Ok(());
        }
        if let Some(size) = sizes.iter().find(|&&size| i32::try_from(size).is_err()) {
            return Err(format!("a launch of {name:?} cannot have a size of {}", size.cast_signed()));
        }
        let [grid, block] = [0, 3].map(|first| std::array::from_fn(|at| sizes[first + at] as u32));
        let words = [&[runner.status], arguments].concat();
        runner.stream.launch(Launch { kernel, grid, block, shared_bytes: sizes[6] as u32, words })
    });
    started.is_some()
}

extern "C" fn fetch(runner: &mut Runner, address: u64, word: &mut [u8; 8], bytes: usize) -> bool {
    // After a failed check, the address may come from elements that nothing has written.
    runner.failure = runner.settle().err();
    runner.attempt(|runner| runner.stream.read(address, &mut word[..bytes])).is_some()
}

extern "C" fn put(runner: &mut Runner, address: u64, word: &[u8; 8], bytes: usize) -> bool {
    runner.attempt(|runner| runner.stream.write(address, &word[..bytes])).is_some()
}

/// The words are three for each dimension.
unsafe extern "C" fn tile_map(runner: &mut Runner, address: u64, bytes: u64, words: *const u64, length: usize) -> u64 {
    // SAFETY: the code passes so many words.
    let dimensions = unsafe { std::slice::from_raw_parts(words, length) }.as_chunks().0.to_vec();
    runner.attempt(|runner| runner.stream.tile_map(TileMap { address, element_bytes: bytes, dimensions })).unwrap_or(0)
}
