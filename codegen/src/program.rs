//! A compiled program in this process, and how tensors pass in and out of it.

use crate::Machine;
use crate::emit::{Emitted, MAIN, SETUP};
use crate::interface::{Interface, number_of};
use crate::jit::Jit;
use crate::releases::Releaser;
use opforge_engine::Diagnostic;
use opforge_engine::ir::{Bytes, Tensor, Type};
use opforge_runtime::{Code, Lap, Loan, Runtime};

pub struct NativeProgram {
    runtime: Runtime,
    interface: Interface,
    /// How the setup has ended. One that has failed cannot run again, since it has let go of constants.
    prepared: Option<Result<(), String>>,
    // The runtime points into these.
    constants: Vec<Option<Tensor>>,
    _jit: Jit,
}

impl NativeProgram {
    pub fn load(machine: &Machine, code: Emitted, interface: Interface, threads: usize) -> Result<Self, Diagnostic> {
        if !machine.is_runnable() {
            let error = Diagnostic::new("this computer cannot run code for that architecture");
            return Err(error.note(None, "`opforge compile --emit so` writes a library for another computer"));
        }
        let jit = Jit::load(&machine.objects(&code, threads)?, &Runtime::symbols())?;
        let (main, setup) = (jit.entry(MAIN)?, code.has_setup.then(|| jit.entry(SETUP)).transpose()?);
        let constants = code.constants.iter().map(|tensor| tensor.bytes().as_ptr()).collect();
        let [inputs, results] = interface.ports();
        // SAFETY: the code was compiled for this interface and these constants, and the runtime is dropped first.
        let runtime = unsafe { Runtime::new(Code { main, setup, constants, inputs, results }, threads) };
        let runtime = runtime.ok_or_else(|| Diagnostic::new("there is not enough memory"))?;
        let constants = code.constants.into_iter().map(Some).collect();
        Ok(Self { runtime, interface, prepared: None, constants, _jit: jit })
    }

    /// Does the work on constants, unless it is done. An error is the whole message of a failed check.
    pub fn prepare(&mut self) -> Result<(), String> {
        let set_up = || {
            return_free_memory();
            // SAFETY: the setup takes a releaser as its frame, and has not run before. It reads no constant that it
            // has released, and `main` has its own.
            unsafe { self.runtime.prepare_with(std::ptr::from_mut(&mut Releaser::of(&mut self.constants)).cast()) }
        };
        self.prepared.get_or_insert_with(set_up).clone()
    }

    pub fn run(&mut self, inputs: &[Tensor]) -> Result<Vec<Tensor>, String> {
        self.prepare()?;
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

/// Compiling leaves much freed memory with the allocator, which the buffers of the program would come on top of.
fn return_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it may be called at any time, and touches no memory that is in use.
    unsafe {
        libc::malloc_trim(0)
    };
}

fn tensor_of(loan: Loan, ty: Type) -> Option<Tensor> {
    let (shape, length) = (loan.shape().to_vec(), loan.len());
    let tensor = if ty.element().complex_part().is_some() { Tensor::new_complex } else { Tensor::new };
    tensor(number_of(ty)?, shape, Bytes::owned_by(loan, length)?.into())
}
