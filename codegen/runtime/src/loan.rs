//! The results of a call, in the buffers that the program wrote them to.

use crate::ffi;
use std::ops::{Deref, DerefMut};
use std::slice;
use std::sync::Arc;

/// The elements of one result. It may outlive the program, and serves it again once it is dropped.
pub struct Loan {
    call: Arc<Call>,
    number: usize,
}

/// Its first result.
struct Call(*const ffi::Tensor);

// SAFETY: the descriptions of the results never change, and the heap that they go back to has a lock.
unsafe impl Send for Call {}
// SAFETY: as for `Send`.
unsafe impl Sync for Call {}

impl Loan {
    /// # Safety
    /// `results` must come from a call that has so many, and that nothing else ends.
    pub(crate) unsafe fn of_each(results: *const ffi::Tensor, count: usize) -> Vec<Self> {
        let call = Arc::new(Call(results));
        (0..count).map(|number| Self { call: call.clone(), number }).collect()
    }

    fn tensor(&self) -> &ffi::Tensor {
        // SAFETY: the call has this result, and has not ended.
        unsafe { &*self.call.0.add(self.number) }
    }

    pub fn shape(&self) -> &[usize] {
        // SAFETY: the call holds so many sizes, and none is negative.
        unsafe { slice::from_raw_parts(self.tensor().shape.cast(), self.tensor().rank as usize) }
    }
}

impl Deref for Loan {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        // SAFETY: each result has a block of its own, all of whose bytes are initialised.
        unsafe { slice::from_raw_parts(self.tensor().data, self.tensor().bytes) }
    }
}

impl DerefMut for Loan {
    fn deref_mut(&mut self) -> &mut [u8] {
        // SAFETY: as for `deref`, and no other loan has this result.
        unsafe { slice::from_raw_parts_mut(self.tensor().data.cast_mut(), self.tensor().bytes) }
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        // SAFETY: the call has not ended, and nothing reads this result again.
        unsafe { ffi::opforge_drop_result(self.call.0, self.number) };
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        // SAFETY: all its loans are gone, and it is dropped once.
        unsafe { ffi::opforge_end_call(self.0) };
    }
}
