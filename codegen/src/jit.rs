//! Loads an object file into this process with LLVM's ORC, which reports a missing symbol where MCJIT would crash.

use inkwell::llvm_sys::core::LLVMCreateMemoryBufferWithMemoryRangeCopy;
use inkwell::llvm_sys::error::{LLVMDisposeErrorMessage, LLVMErrorRef, LLVMGetErrorMessage};
use inkwell::llvm_sys::orc2::lljit::*;
use inkwell::llvm_sys::orc2::*;
use opforge_engine::Diagnostic;
use std::ffi::{CStr, CString};
use std::ptr::null_mut;

/// The loaded code lives as long as this does.
pub(crate) struct Jit(LLVMOrcLLJITRef);

/// # Safety
/// `error` must be null, or an error that nothing has consumed.
unsafe fn checked(error: LLVMErrorRef) -> Result<(), Diagnostic> {
    if error.is_null() {
        return Ok(());
    }
    // SAFETY: this consumes the error, and the message is copied before it is freed.
    unsafe {
        let message = LLVMGetErrorMessage(error);
        let diagnostic =
            Diagnostic::new(format!("cannot load the compiled code: {}", CStr::from_ptr(message).to_string_lossy()));
        LLVMDisposeErrorMessage(message);
        Err(diagnostic)
    }
}

impl Jit {
    /// The object may call `symbols`, and the libraries that this process has loaded.
    pub fn load(object: &[u8], symbols: &[(&CStr, usize)]) -> Result<Self, Diagnostic> {
        let mut raw = null_mut();
        // SAFETY: every pointer is a live reference or comes from LLVM. The calls that take the interned names, the
        // unit and the buffer also take them over, and each is passed on once.
        unsafe {
            checked(LLVMOrcCreateLLJIT(&raw mut raw, null_mut()))?;
            let (jit, library) = (Self(raw), LLVMOrcLLJITGetMainJITDylib(raw));
            let pair = |&(name, address): &(&CStr, usize)| LLVMOrcCSymbolMapPair {
                Name: LLVMOrcLLJITMangleAndIntern(raw, name.as_ptr()),
                Sym: LLVMJITEvaluatedSymbol {
                    Address: address as u64,
                    Flags: LLVMJITSymbolFlags { GenericFlags: 0, TargetFlags: 0 },
                },
            };
            let mut pairs: Vec<_> = symbols.iter().map(pair).collect();
            checked(LLVMOrcJITDylibDefine(library, LLVMOrcAbsoluteSymbols(pairs.as_mut_ptr(), pairs.len())))?;
            let buffer =
                LLVMCreateMemoryBufferWithMemoryRangeCopy(object.as_ptr().cast(), object.len(), c"opforge".as_ptr());
            checked(LLVMOrcLLJITAddObjectFile(raw, library, buffer)).map(|()| jit)
        }
    }

    pub fn address(&self, name: &str) -> Result<usize, Diagnostic> {
        let (name, mut address) = (CString::new(name).unwrap_or_default(), 0);
        // SAFETY: the JIT is alive, and both pointers are to live values.
        unsafe { checked(LLVMOrcLLJITLookup(self.0, &raw mut address, name.as_ptr())) }.map(|()| address as usize)
    }
}

impl Drop for Jit {
    fn drop(&mut self) {
        // SAFETY: nothing uses the JIT after this.
        _ = unsafe { checked(LLVMOrcDisposeLLJIT(self.0)) };
    }
}
