//! A compiled program in this process, and how tensors pass in and out of it.

use crate::emit::{Emitted, MAIN, SETUP};
use crate::interface::{Interface, number_of};
use crate::jit::Jit;
use crate::{Machine, Output};
use opforge_engine::Diagnostic;
use opforge_engine::ir::{Bytes, Tensor, Type};
use opforge_runtime::{Code, Entry, Lap, Loan, Runtime};

pub struct NativeProgram {
    runtime: Runtime,
    interface: Interface,
    // The runtime points into these.
    _constants: Vec<Tensor>,
    _jit: Jit,
}

impl NativeProgram {
    pub fn load(machine: &Machine, code: Emitted, interface: Interface, threads: usize) -> Result<Self, Diagnostic> {
        if !machine.is_runnable() {
            let error = Diagnostic::new("this computer cannot run code for that architecture");
            return Err(error.note(None, "`opforge compile --emit so` writes a library for another computer"));
        }
        let jit = Jit::load(&machine.compile(&code, Output::Object)?, &Runtime::symbols())?;
        // SAFETY: the emitter defines both functions with the signature of `Entry`, and a lookup never gives null.
        let entry = |name| jit.address(name).map(|address| unsafe { std::mem::transmute::<usize, Entry>(address) });
        let (main, setup) = (entry(MAIN)?, code.has_setup.then(|| entry(SETUP)).transpose()?);
        let constants = code.constants.iter().map(|tensor| tensor.bytes().as_ptr()).collect();
        let [inputs, results] = interface.ports();
        // SAFETY: the code was compiled for this interface and these constants, and the runtime is dropped first.
        let runtime = unsafe { Runtime::new(Code { main, setup, constants, inputs, results }, threads) };
        let runtime = runtime.ok_or_else(|| Diagnostic::new("there is not enough memory"))?;
        Ok(Self { runtime, interface, _constants: code.constants, _jit: jit })
    }

    /// Does the work on constants, unless it is done. An error is the whole message of a failed check.
    pub fn prepare(&mut self) -> Result<(), String> {
        self.runtime.prepare()
    }

    pub fn run(&mut self, inputs: &[Tensor]) -> Result<Vec<Tensor>, String> {
        let [arguments, results] = &self.interface.types;
        if inputs.len() != arguments.len() || !inputs.iter().zip(arguments).all(|(input, &ty)| input.fits(ty)) {
            return Err("the inputs do not have the types of the arguments".to_owned());
        }
        let inputs: Vec<_> = inputs.iter().map(|input| (input.shape(), input.bytes())).collect();
        let outputs = self.runtime.call(&inputs)?.into_iter().zip(results).map(|(loan, &ty)| tensor_of(loan, ty));
        Ok(outputs.collect::<Option<_>>().ok_or("a result does not have its declared type")?)
    }

    /// The kernels of the last run, if the program was compiled to be profiled.
    pub fn laps(&self) -> Vec<Lap> {
        self.runtime.laps()
    }
}

fn tensor_of(loan: Loan, ty: Type) -> Option<Tensor> {
    let (shape, length) = (loan.shape().to_vec(), loan.len());
    let tensor = if ty.element().complex_part().is_some() { Tensor::new_complex } else { Tensor::new };
    tensor(number_of(ty)?, shape, Bytes::owned_by(loan, length)?.into())
}
