//! The part of `c/runtime.h` that Rust uses, and the functions of `c/ops.c`.

use std::ffi::{c_char, c_void};

/// A compiled function. Its arguments and then its results are in the frame. It returns 1 if a check has failed.
pub type Entry = unsafe extern "C" fn(call: *mut c_void, frame: *mut u64) -> i32;
pub(crate) type Kernel = unsafe extern "C" fn(call: *mut c_void, frame: *mut c_void, from: i64, to: i64) -> i32;

#[repr(C)]
pub(crate) struct Tensor {
    pub dtype: i32,
    pub rank: i32,
    pub shape: *const i64,
    pub data: *const u8,
    pub bytes: usize,
}

#[repr(C)]
pub(crate) struct Status {
    pub code: i32,
    pub message: *const c_char,
}

#[repr(C)]
pub(crate) struct Port {
    pub dtypes: [i32; 2],
    pub rank: i32,
    pub parts: u8,
    pub width: u8,
    pub is_scalar: bool,
    pub is_only_read: bool,
    pub shape: *const i64,
    pub demand: *const c_char,
}

#[repr(C)]
pub(crate) struct Program {
    pub main: Entry,
    pub setup: Option<Entry>,
    pub constants: *const *const u8,
    pub ports: *const Port,
    pub input_count: usize,
    pub result_count: usize,
}

unsafe extern "C" {
    pub fn opforge_open(program: &Program, threads: usize) -> *mut c_void;
    pub fn opforge_prepare(model: *mut c_void, frame: *mut u64) -> Status;
    pub fn opforge_call(model: *mut c_void, inputs: *const Tensor, count: usize, results: &mut *const Tensor)
    -> Status;
    pub fn opforge_drop_result(results: *const Tensor, number: usize);
    pub fn opforge_end_call(results: *const Tensor);
    pub fn opforge_close(model: *mut c_void);

    pub fn opforge_parallel(call: *mut c_void, count: i64, grain: i64, run: Kernel, frame: *mut c_void) -> i32;
    pub fn opforge_threads(call: *mut c_void) -> usize;
    pub fn opforge_allocate(call: *mut c_void, bytes: usize) -> *mut u8;
    pub fn opforge_free(call: *mut c_void, address: *mut u8);
    pub fn opforge_constant(call: *mut c_void, number: usize) -> *const u8;
    pub fn opforge_keep(call: *mut c_void, slot: usize, address: *mut u8);
    pub fn opforge_kept(call: *mut c_void, slot: usize) -> *mut u8;
    pub fn opforge_count(call: *mut c_void) -> u64;
    pub fn opforge_fail(call: *mut c_void, message: *const c_char);
}
