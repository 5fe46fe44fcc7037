//! Loads object files into this process with LLVM's ORC, which reports a missing symbol where MCJIT would crash.

use inkwell::llvm_sys::core::LLVMCreateMemoryBufferWithMemoryRangeCopy;
use inkwell::llvm_sys::error::{LLVMDisposeErrorMessage, LLVMErrorRef, LLVMGetErrorMessage};
use inkwell::llvm_sys::orc2::lljit::*;
use inkwell::llvm_sys::orc2::*;
use opforge_engine::Diagnostic;
use opforge_runtime::Entry;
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
    /// The objects may call each other, `symbols`, and the libraries that this process has loaded.
    pub fn load(objects: &[Vec<u8>], symbols: &[(&CStr, usize)]) -> Result<Self, Diagnostic> {
        let mut raw = null_mut();
        // SAFETY: every pointer is a live reference or comes from LLVM. The calls that take the interned names, the
        // unit and a buffer also take them over, and each is passed on once.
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
            for object in objects {
                let (start, name) = (object.as_ptr().cast(), c"opforge".as_ptr());
                let buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(start, object.len(), name);
                checked(LLVMOrcLLJITAddObjectFile(raw, library, buffer))?;
            }
            Ok(jit)
        }
    }

    /// The entry or the setup of a program.
    pub fn entry(&self, name: &str) -> Result<Entry, Diagnostic> {
        // SAFETY: the emitter defines both with the signature of `Entry`, and a lookup never gives null.
        self.address(name).map(|address| unsafe { std::mem::transmute::<usize, Entry>(address) })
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
