//! The times of the kernels of a program that was compiled to be profiled.

use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_void};
use std::time::{Duration, Instant};

/// One run of one kernel.
#[derive(Clone, Debug)]
pub struct Lap {
    pub label: String,
    pub operations: u64,
    pub bytes: u64,
    pub time: Duration,
}

thread_local! {
    /// The start of the running kernel, and those before it. Only the thread that makes a call ends its kernels.
    static RECORD: RefCell<Option<(Instant, Vec<Lap>)>> = const { RefCell::new(None) };
}

/// Replaces `laps` by those of `call`.
pub(crate) fn recorded<T>(laps: &mut Vec<Lap>, call: impl FnOnce() -> T) -> T {
    laps.clear();
    RECORD.set(Some((Instant::now(), std::mem::take(laps))));
    let outcome = call();
    *laps = RECORD.take().map(|(_, laps)| laps).unwrap_or_default();
    outcome
}

pub(crate) unsafe extern "C" fn lap(_call: *mut c_void, label: *const c_char, operations: u64, bytes: u64) {
    RECORD.with_borrow_mut(|record| {
        let Some((start, laps)) = record else { return };
        let time = start.elapsed();
        // SAFETY: the code generator ends each label with a zero byte.
        let label = unsafe { CStr::from_ptr(label) }.to_string_lossy().into_owned();
        laps.push(Lap { label, operations, bytes, time });
        *start = Instant::now();
    });
}
