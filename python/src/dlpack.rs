//! Tensors in and out of DLPack's capsules, without copies.

use crate::failure;
use opforge::engine::ir::Tensor;
use opforge::engine::program::{Scalar, Sign};
use opforge_codegen::{Element, Loan};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;
use std::ffi::{CStr, c_void};
use std::ptr::{NonNull, null};
use std::slice;

const FRESH: &CStr = c"dltensor";
/// Whoever gives a capsule this name must call the deleter.
const USED: &CStr = c"used_dltensor";
const CPU: i32 = 1;

/// `DLManagedTensor`, with the fields of the structs inside it.
#[repr(C)]
struct Managed {
    data: *mut u8,
    device_type: i32,
    device_id: i32,
    rank: i32,
    code: u8,
    bits: u8,
    lanes: u16,
    shape: *const i64,
    strides: *const i64,
    byte_offset: u64,
    context: *mut c_void,
    deleter: Option<unsafe extern "C" fn(*mut Managed)>,
}

/// Each element with its `DLDataTypeCode` and its bits.
fn dtypes() -> impl Iterator<Item = (Element, (u8, u8))> {
    let integers = |sign, code| [8, 16, 32, 64].map(|bits| (Scalar::Int(bits, sign), code));
    let others = [(Scalar::F16, 2), (Scalar::F32, 2), (Scalar::F64, 2), (Scalar::BF16, 4), (Scalar::I1, 6)];
    let real = others.into_iter().chain(integers(Sign::Signed, 0)).chain(integers(Sign::Unsigned, 1));
    let complex = [Scalar::F32, Scalar::F64].map(|part| (part, 5, true));
    real.map(|(number, code)| (number, code, false)).chain(complex).map(|(number, code, is_complex)| {
        (Element { number, is_complex }, (code, 8 * number.bytes() as u8 * (1 + u8::from(is_complex))))
    })
}

struct Owner(NonNull<Managed>);

// SAFETY: nothing here writes to the tensor, and DLPack lets any thread call the deleter.
unsafe impl Send for Owner {}
// SAFETY: as for `Send`.
unsafe impl Sync for Owner {}

impl Drop for Owner {
    fn drop(&mut self) {
        // SAFETY: the tensor is ours, and is deleted once.
        unsafe { self.0.as_ref().deleter.into_iter().for_each(|deleter| deleter(self.0.as_ptr())) };
    }
}

/// A contiguous tensor in main memory that somebody else has made.
pub struct Imported {
    owner: Owner,
    pub element: Element,
    pub shape: Vec<usize>,
    length: usize,
}

impl Imported {
    pub fn take(capsule: &Bound<PyCapsule>) -> PyResult<Self> {
        let owner = Owner(capsule.pointer_checked(Some(FRESH))?.cast());
        // SAFETY: a capsule of this name holds a `DLManagedTensor`, whose sizes and strides are null or `rank` long.
        // Renaming a valid capsule cannot fail.
        let (tensor, sizes, strides) = unsafe {
            ffi::PyCapsule_SetName(capsule.as_ptr(), USED.as_ptr());
            let tensor = owner.0.as_ref();
            let list =
                |at: *const i64| if at.is_null() { &[] } else { slice::from_raw_parts(at, tensor.rank as usize) };
            (tensor, list(tensor.shape), list(tensor.strides))
        };
        let dtype = dtypes().find(|&(_, dtype)| dtype == (tensor.code, tensor.bits) && tensor.lanes == 1);
        let (element, (_, bits)) = dtype.ok_or_else(|| failure("a tensor has a dtype that cannot be passed"))?;
        let shape: Vec<_> = sizes.iter().map(|&size| size as usize).collect();
        let length = Tensor::count(&shape).and_then(|count| count.checked_mul(usize::from(bits / 8)));
        let has_no_gap = |d: usize| sizes[d] == 1 || strides[d] == sizes[d + 1..].iter().product::<i64>();
        let is_plain = |&length: &usize| length == 0 || !tensor.data.is_null() && (0..strides.len()).all(has_no_gap);
        match length.filter(is_plain) {
            Some(length) if tensor.device_type == CPU => Ok(Self { owner, element, shape, length }),
            _ => Err(failure("a tensor is not contiguous, or not in main memory")),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        if self.length == 0 {
            return &[];
        }
        // SAFETY: `take` has found so many bytes without gaps, and the owner keeps them.
        unsafe {
            let tensor = self.owner.0.as_ref();
            slice::from_raw_parts(tensor.data.add(tensor.byte_offset as usize), self.length)
        }
    }
}

#[repr(C)]
struct Exported(Managed, Loan);

unsafe extern "C" fn delete(tensor: *mut Managed) {
    // SAFETY: only `export` names this deleter, for the first field of a box that it has let go of.
    drop(unsafe { Box::from_raw(tensor.cast::<Exported>()) });
}

unsafe extern "C" fn delete_unless_used(capsule: *mut ffi::PyObject) {
    // SAFETY: Python passes the capsule, which still owns its tensor if it has not been renamed.
    unsafe {
        if ffi::PyCapsule_IsValid(capsule, FRESH.as_ptr()) == 1 {
            delete(ffi::PyCapsule_GetPointer(capsule, FRESH.as_ptr()).cast());
        }
    }
}

/// The buffer goes back to its program when the tensor is deleted.
pub fn export(py: Python, element: Element, mut loan: Loan) -> PyResult<Bound<PyCapsule>> {
    let dtype = dtypes().find(|&(own, _)| own == element);
    let (_, (code, bits)) = dtype.ok_or_else(|| failure("a result has a dtype that cannot be passed"))?;
    let tensor = Managed {
        data: loan.as_mut_ptr(),
        device_type: CPU,
        device_id: 0,
        rank: loan.shape().len() as i32,
        code,
        bits,
        lanes: 1,
        shape: loan.shape().as_ptr().cast(),
        strides: null(),
        byte_offset: 0,
        context: std::ptr::null_mut(),
        deleter: Some(delete),
    };
    let pointer = NonNull::from(Box::leak(Box::new(Exported(tensor, loan)))).cast();
    // SAFETY: the box lives until one of the two deleters frees it, and its loan keeps the elements and the sizes.
    unsafe { PyCapsule::new_with_pointer_and_destructor(py, pointer, FRESH, Some(delete_unless_used)) }
}
