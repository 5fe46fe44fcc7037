//! A compiled program in this process, and how tensors pass in and out of it.
//!
//! The frame has a slot for each number. A buffer takes one for its address, then one for each size that its type
//! leaves open. Arguments come first, then results.

use crate::emit::{Emitted, MAIN, SETUP};
use crate::jit::Jit;
use crate::{Machine, Output};
use opforge_engine::Diagnostic;
use opforge_engine::ir::{Tensor, Type};
use opforge_runtime::{Entry, Runtime};
use std::sync::Arc;

const OUT_OF_MEMORY: &str = "there is not enough memory";

pub struct NativeProgram {
    runtime: Runtime,
    main: Entry,
    setup: Option<Entry>,
    signature: [Vec<Type>; 2],
    // The runtime and the entries point into these.
    _constants: Vec<Tensor>,
    _jit: Jit,
}

impl NativeProgram {
    /// `signature` are the argument and result types that the entry function had before it was lowered.
    pub fn load(
        machine: &Machine,
        code: Emitted,
        signature: [Vec<Type>; 2],
        threads: usize,
    ) -> Result<Self, Diagnostic> {
        if !machine.is_runnable() {
            return Err(Diagnostic::new("this computer cannot run code for that architecture"));
        }
        let jit = Jit::load(&machine.compile(&code, Output::Object)?, &Runtime::symbols())?;
        // SAFETY: the emitter defines both functions with the signature of `Entry`, and a lookup never gives null.
        let entry = |name| jit.address(name).map(|address| unsafe { std::mem::transmute::<usize, Entry>(address) });
        let runtime =
            Runtime::new(threads, code.constants.iter().map(|tensor| tensor.bytes().as_ptr() as usize).collect());
        let (main, setup) = (entry(MAIN)?, code.has_setup.then(|| entry(SETUP)).transpose()?);
        Ok(Self { runtime, main, setup, signature, _constants: code.constants, _jit: jit })
    }

    /// Does the work on constants, unless it is done. An error is the whole message of a failed check.
    pub fn prepare(&mut self) -> Result<(), String> {
        if let Some(setup) = self.setup {
            // SAFETY: it was compiled with these constants, and has neither arguments nor results.
            unsafe { self.runtime.call(setup, &mut []) }?;
            self.runtime.end_setup();
            self.setup = None;
        }
        Ok(())
    }

    pub fn run(&mut self, inputs: &[Tensor]) -> Result<Vec<Tensor>, String> {
        self.prepare()?;
        self.runtime.end_run();
        let [arguments, results] = &self.signature;
        if inputs.len() != arguments.len() || !inputs.iter().zip(arguments).all(|(input, &ty)| input.fits(ty)) {
            return Err("the inputs do not have the types of the arguments".to_owned());
        }
        let mut frame = Vec::new();
        for (input, ty) in inputs.iter().zip(arguments) {
            let Some(stated) = ty.shape() else {
                frame.extend(input.bits());
                continue;
            };
            frame.push(self.runtime.buffer_with(input.bytes()).ok_or(OUT_OF_MEMORY)? as u64);
            frame.extend(
                stated.iter().zip(input.shape()).filter(|(stated, _)| stated.is_none()).map(|(_, &size)| size as u64),
            );
        }
        let first_result = frame.len();
        let slots = |ty: &Type| 1 + ty.shape().iter().flatten().filter(|size| size.is_none()).count();
        frame.resize(first_result + results.iter().map(slots).sum::<usize>(), 0);
        // SAFETY: the inputs fit the signature that the code was compiled for, and the frame has room for its results.
        unsafe { self.runtime.call(self.main, &mut frame) }?;
        let mut slots = frame[first_result..].iter().copied();
        let result = |ty: &Type| {
            let (element, first) = (ty.element().scalar()?, slots.next()?);
            let Some(stated) = ty.shape() else { return Tensor::from_bits(element, vec![], [first].into_iter()) };
            let shape = stated
                .into_iter()
                .map(|size| size.or_else(|| Some(slots.next()? as usize)))
                .collect::<Option<Vec<_>>>()?;
            // SAFETY: a returned buffer has that many elements, all initialised, and lives until the next run.
            let bytes =
                unsafe { std::slice::from_raw_parts(first as *const u8, Tensor::count(&shape)? * element.bytes()) };
            Tensor::new(element, shape, Arc::new(bytes.into()))
        };
        results.iter().map(result).collect::<Option<_>>().ok_or_else(|| OUT_OF_MEMORY.to_owned())
    }
}
