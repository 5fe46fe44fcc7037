//! A compiled program in this process, and how tensors pass in and out of it.
//!
//! The frame has a slot for each number. A buffer takes one for its address, then one for each size that its type
//! leaves open. A complex value is its real part followed by its imaginary one. Arguments come first, then results.

use crate::emit::{Emitted, MAIN, SETUP};
use crate::jit::Jit;
use crate::{Machine, Output};
use opforge_engine::Diagnostic;
use opforge_engine::ir::{Bytes, Tensor, Type};
use opforge_runtime::{Entry, Lap, Runtime};
use std::sync::Arc;

const OUT_OF_MEMORY: &str = "there is not enough memory";

pub struct NativeProgram {
    runtime: Runtime,
    main: Entry,
    setup: Option<Entry>,
    signature: [Vec<Type>; 2],
    /// The types of the arguments that the code only reads.
    lent: Vec<Type>,
    /// The results that were copied. Once the caller has dropped them, the next use their memory, which saves clearing
    /// and mapping it.
    last_results: Vec<Arc<Bytes>>,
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
        Ok(Self {
            runtime,
            main,
            setup,
            signature,
            lent: Vec::new(),
            last_results: Vec::new(),
            _constants: code.constants,
            _jit: jit,
        })
    }

    /// Passes without a copy each argument of a type that the code `only_reads`.
    pub fn lending(self, only_reads: impl Fn(Type) -> bool) -> Self {
        Self { lent: self.signature[0].iter().copied().filter(|&ty| only_reads(ty)).collect(), ..self }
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
        for (input, &ty) in inputs.iter().zip(arguments) {
            self.pass(input, ty, &mut frame).ok_or(OUT_OF_MEMORY)?;
        }
        let first_result = frame.len();
        let slots = |&ty: &Type| part_count(ty) * (1 + ty.shape().iter().flatten().filter(|n| n.is_none()).count());
        frame.resize(first_result + results.iter().map(slots).sum::<usize>(), 0);
        // SAFETY: the inputs fit the signature that the code was compiled for, and the frame has room for its results.
        unsafe { self.runtime.call(self.main, &mut frame) }?;
        let mut slots = frame[first_result..].iter().copied();
        let mut spare = std::mem::take(&mut self.last_results).into_iter();
        let mut outputs = Vec::new();
        for &ty in results {
            let (output, copy) = self.receive(ty, &mut slots, &mut spare).ok_or(OUT_OF_MEMORY)?;
            outputs.push(output);
            self.last_results.extend(copy);
        }
        Ok(outputs)
    }

    /// The kernels of the last run, if the program was compiled to be profiled.
    pub fn laps(&self) -> Vec<Lap> {
        self.runtime.laps()
    }

    /// Adds the slots of an argument to the frame.
    fn pass(&self, input: &Tensor, ty: Type, frame: &mut Vec<u64>) -> Option<()> {
        let Some(stated) = ty.shape() else {
            frame.extend(input.bits());
            return Some(());
        };
        let buffers = if input.is_complex() {
            self.runtime.buffers_with_parts(input.bytes(), input.element().bytes())?.to_vec()
        } else if self.lent.contains(&ty) {
            vec![input.bytes().as_ptr().cast_mut()]
        } else {
            vec![self.runtime.buffer_with(input.bytes())?]
        };
        for buffer in buffers {
            frame.push(buffer as u64);
            frame.extend(stated.iter().zip(input.shape()).filter(|(n, _)| n.is_none()).map(|(_, &size)| size as u64));
        }
        Some(())
    }

    /// The result in the next `slots`, and its bytes if they are a copy. That goes into the next of `spare`, if it fits
    /// and nothing else holds it.
    fn receive(
        &self,
        ty: Type,
        slots: &mut impl Iterator<Item = u64>,
        spare: &mut impl Iterator<Item = Arc<Bytes>>,
    ) -> Option<(Tensor, Option<Arc<Bytes>>)> {
        let element = ty.element().complex_part().unwrap_or(ty.element()).scalar()?;
        let (mut firsts, mut shape) = (Vec::new(), Vec::new());
        for _ in 0..part_count(ty) {
            firsts.push(slots.next()?.to_le_bytes());
            let stated = ty.shape().unwrap_or_default().into_iter();
            shape = stated.map(|size| size.or_else(|| Some(slots.next()? as usize))).collect::<Option<_>>()?;
        }
        let length = Tensor::count(&shape)?.checked_mul(element.bytes())?;
        if let (Some(_), &[address]) = (ty.shape(), &firsts[..])
            && let Some(loan) = self.runtime.lend(u64::from_le_bytes(address) as usize, length)
        {
            return Some((Tensor::new(element, shape, Bytes::owned_by(loan, length)?.into())?, None));
        }
        let part = |at: usize| match ty.shape() {
            // SAFETY: a returned buffer has that many elements, all initialised, and outlives this run.
            Some(_) => unsafe { std::slice::from_raw_parts(u64::from_le_bytes(firsts[at]) as *const u8, length) },
            None => &firsts[at][..length],
        };
        let total = length.checked_mul(firsts.len())?;
        let spare = spare.next().and_then(Arc::into_inner).filter(|bytes| bytes.len() == total);
        let mut bytes = spare.or_else(|| Bytes::zeroed(total))?;
        let tensor = if firsts.len() == 2 {
            self.runtime.join_parts([part(0), part(1)], &mut bytes, element.bytes());
            Tensor::new_complex
        } else {
            self.runtime.copy(part(0), &mut bytes);
            Tensor::new
        };
        let bytes = Arc::new(bytes);
        Some((tensor(element, shape, bytes.clone())?, Some(bytes)))
    }
}

fn part_count(ty: Type) -> usize {
    1 + usize::from(ty.element().complex_part().is_some())
}
