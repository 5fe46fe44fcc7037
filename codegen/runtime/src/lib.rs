//! What compiled programs call: buffers, constants, failures and a thread pool. It links neither LLVM nor the engine.
//!
//! It is written in C, in `c/`, so that the compiler that links a library can also build it for that library's
//! processor. This crate has it compiled for this computer, and gives its text.

mod ffi;
mod laps;
mod loan;
#[cfg(test)]
mod tests;

pub use ffi::Entry;
pub use laps::Lap;
pub use loan::Loan;

use std::ffi::{CStr, c_void};

/// The C types of a library's header.
pub const TYPES: &str = include_str!("../c/types.h");

/// The name and the text of each file that a library is compiled from.
pub const SOURCES: [(&str, &str); 8] = [
    ("types.h", TYPES),
    ("runtime.h", include_str!("../c/runtime.h")),
    ("pool.c", include_str!("../c/pool.c")),
    ("heap.c", include_str!("../c/heap.c")),
    ("frame.c", include_str!("../c/frame.c")),
    ("model.c", include_str!("../c/model.c")),
    ("ops.c", include_str!("../c/ops.c")),
    ("exports.c", include_str!("../c/exports.c")),
];

/// An argument or a result of a program.
#[derive(Clone, Debug)]
pub struct Port {
    /// 2 for complex numbers.
    pub parts: u8,
    /// The bytes of each part.
    pub width: u8,
    /// It is passed as a number, where a tensor is passed as an address.
    pub is_scalar: bool,
    /// The code never writes to it, so it needs no copy.
    pub is_only_read: bool,
    /// -1 where any size will do.
    pub shape: Vec<i64>,
}

/// Compiled code, and what it takes and gives.
pub struct Code {
    pub main: Entry,
    /// Runs once before `main`.
    pub setup: Option<Entry>,
    /// The addresses that `rt.constant` gives.
    pub constants: Vec<*const u8>,
    pub inputs: Vec<Port>,
    pub results: Vec<Port>,
}

/// The state of one compiled program.
pub struct Runtime {
    model: *mut c_void,
    laps: Vec<Lap>,
    // The model points into these.
    code: Code,
    _ports: Vec<ffi::Port>,
}

/// An error is the whole message.
fn checked(status: ffi::Status) -> Result<(), String> {
    // SAFETY: a message is a literal of the runtime or of the code, which is still loaded, and ends with a zero byte.
    let message = || unsafe { CStr::from_ptr(status.message) }.to_string_lossy().into_owned();
    if status.code == 0 { Ok(()) } else { Err(message()) }
}

impl Runtime {
    /// `None` if there is not enough memory.
    ///
    /// # Safety
    /// The functions must have been compiled for these ports and constants. They and the constants must outlive this.
    pub unsafe fn new(code: Code, threads: usize) -> Option<Self> {
        // Whoever calls from Rust has checked the dtypes, of which it knows more than C does.
        let port = |port: &Port| ffi::Port {
            dtypes: [0; 2],
            rank: port.shape.len() as i32,
            parts: port.parts,
            width: port.width,
            is_scalar: port.is_scalar,
            is_only_read: port.is_only_read,
            shape: port.shape.as_ptr(),
            demand: c"an input does not have the shape of its argument".as_ptr(),
        };
        let ports: Vec<_> = code.inputs.iter().chain(&code.results).map(port).collect();
        let program = ffi::Program {
            main: code.main,
            setup: code.setup,
            constants: code.constants.as_ptr(),
            ports: ports.as_ptr(),
            input_count: code.inputs.len(),
            result_count: code.results.len(),
        };
        // SAFETY: the program is copied, and what it points to stays in place until the model is closed.
        let model = unsafe { ffi::opforge_open(&program, threads.clamp(1, u16::MAX.into())) };
        (!model.is_null()).then(|| Self { model, laps: Vec::new(), code, _ports: ports })
    }

    /// The functions that compiled code may call, with their addresses.
    pub fn symbols() -> [(&'static CStr, usize); 10] {
        [
            (c"opforge_parallel", ffi::opforge_parallel as *const () as usize),
            (c"opforge_threads", ffi::opforge_threads as *const () as usize),
            (c"opforge_allocate", ffi::opforge_allocate as *const () as usize),
            (c"opforge_free", ffi::opforge_free as *const () as usize),
            (c"opforge_constant", ffi::opforge_constant as *const () as usize),
            (c"opforge_keep", ffi::opforge_keep as *const () as usize),
            (c"opforge_kept", ffi::opforge_kept as *const () as usize),
            (c"opforge_count", ffi::opforge_count as *const () as usize),
            (c"opforge_fail", ffi::opforge_fail as *const () as usize),
            (c"opforge_lap", laps::lap as *const () as usize),
        ]
    }

    /// Does the work on constants, unless it is done. An error is the whole message of a failed check.
    pub fn prepare(&mut self) -> Result<(), String> {
        // SAFETY: every setup takes a null frame.
        unsafe { self.prepare_with(std::ptr::null_mut()) }
    }

    /// As [`Self::prepare`].
    ///
    /// # Safety
    /// `frame` must be null, or what the setup takes.
    pub unsafe fn prepare_with(&mut self, frame: *mut u64) -> Result<(), String> {
        // SAFETY: the model is open, and nothing else is using it.
        checked(unsafe { ffi::opforge_prepare(self.model, frame) })
    }

    /// Each input is a shape and its elements. An error is the whole message of a failed check.
    pub fn call(&mut self, inputs: &[(&[usize], &[u8])]) -> Result<Vec<Loan>, String> {
        self.prepare()?;
        let tensor = |(shape, bytes): &(&[usize], &[u8])| ffi::Tensor {
            dtype: 0,
            rank: shape.len() as i32,
            shape: shape.as_ptr().cast(),
            data: bytes.as_ptr(),
            bytes: bytes.len(),
        };
        let (inputs, mut results) = (inputs.iter().map(tensor).collect::<Vec<_>>(), std::ptr::null());
        // SAFETY: the model is open and prepared, and it checks each input against its port.
        let call = || unsafe { ffi::opforge_call(self.model, inputs.as_ptr(), inputs.len(), &mut results) };
        checked(laps::recorded(&mut self.laps, call))?;
        // SAFETY: the call has succeeded, and nothing else will end it.
        Ok(unsafe { Loan::of_each(results, self.code.results.len()) })
    }

    /// The kernels of the last call, if the program was compiled to be profiled.
    pub fn laps(&self) -> Vec<Lap> {
        self.laps.clone()
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        // SAFETY: no call is running, and loans need no open model.
        unsafe { ffi::opforge_close(self.model) };
    }
}

// A size is handed to C as an `int64_t`.
const _: () = assert!(size_of::<usize>() == size_of::<i64>());
