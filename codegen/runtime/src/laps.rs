//! The times of the kernels of a program that was compiled to be profiled.

use std::ffi::CStr;
use std::time::{Duration, Instant};

/// One run of one kernel.
#[derive(Clone, Debug)]
pub struct Lap {
    pub label: String,
    pub operations: u64,
    pub bytes: u64,
    pub time: Duration,
}

#[derive(Default)]
pub(crate) struct Laps {
    start: Option<Instant>,
    /// Of the last call.
    pub done: Vec<Lap>,
}

impl Laps {
    pub fn restart(&mut self) {
        self.done.clear();
        self.start = Some(Instant::now());
    }

    pub fn add(&mut self, label: &CStr, operations: u64, bytes: u64) {
        let time = self.start.map(|start| start.elapsed()).unwrap_or_default();
        self.done.push(Lap { label: label.to_string_lossy().into_owned(), operations, bytes, time });
        self.start = Some(Instant::now());
    }
}
