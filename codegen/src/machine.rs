//! A processor to compile for, and LLVM's optimiser and back end for it.

use crate::Emitted;
use crate::units::Unit;
use inkwell::OptimizationLevel;
use inkwell::context::Context;
use inkwell::llvm_sys::core::LLVMDisposeMessage;
use inkwell::llvm_sys::ir_reader::LLVMParseIRInContext2;
use inkwell::llvm_sys::support::LLVMParseCommandLineOptions;
use inkwell::memory_buffer::MemoryBuffer;
use inkwell::module::Module;
use inkwell::passes::PassBuilderOptions;
use inkwell::targets::*;
use opforge_engine::{Diagnostic, did_you_mean};
use std::ffi::CStr;
use std::ptr::null_mut;
use std::sync::{Mutex, Once, PoisonError};

/// The name of each architecture, its triple and its features. LLVM ends the process on a name it does not know.
const ARCHITECTURES: [(&str, &str, &str, &str); 3] = [
    ("x86-64-v3", "x86_64-unknown-linux-gnu", "x86-64-v3", "+avx2"),
    ("x86-64-v4", "x86_64-unknown-linux-gnu", "x86-64-v4", "+avx2,+avx512f"),
    ("aarch64", "aarch64-unknown-linux-gnu", "generic", "+neon"),
];

/// As `ARCHITECTURES`, for the kernels of a GPU.
const CHIPS: [(&str, &str, &str, &str); 3] = [
    ("sm_80", "nvptx64-nvidia-cuda", "sm_80", "+ptx80"),
    ("sm_90", "nvptx64-nvidia-cuda", "sm_90a", "+ptx83"),
    ("gfx942", "amdgcn-amd-amdhsa", "gfx942", ""),
];

/// As much as a main thread has, which LLVM counts on.
const STACK_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Llvm,
    Assembly,
    Object,
}

pub struct Machine {
    triple: String,
    cpu: String,
    features: String,
    is_runnable: bool,
}

fn llvm_error(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(format!("LLVM refuses the generated code: {error}"))
}

/// inkwell's own way to this never frees the buffer, which LLVM 22 leaves to the caller.
fn parse<'c>(context: &'c Context, text: &str) -> Result<Module<'c>, Diagnostic> {
    let buffer = MemoryBuffer::create_from_memory_range_copy(format!("{text}\0").as_bytes(), "opforge");
    let (mut module, mut message) = (null_mut(), null_mut());
    // SAFETY: LLVM only borrows the buffer, and keeps no pointer into it. It sets either the module, which lives in
    // `context` and is ours, or the message, which is copied before it is freed.
    unsafe {
        if LLVMParseIRInContext2(context.raw(), buffer.as_mut_ptr(), &raw mut module, &raw mut message) == 0 {
            return Ok(Module::new(module));
        }
        let error = llvm_error(CStr::from_ptr(message).to_string_lossy());
        LLVMDisposeMessage(message);
        Err(error)
    }
}

impl Machine {
    /// `native`, or the name of an architecture.
    pub fn new(architecture: &str) -> Result<Self, Diagnostic> {
        Target::initialize_x86(&InitializationConfig::default());
        Target::initialize_aarch64(&InitializationConfig::default());
        let host_features = TargetMachine::get_host_cpu_features().to_string();
        let (triple, cpu, features) = match ARCHITECTURES.iter().find(|(name, ..)| *name == architecture) {
            Some(&(_, triple, cpu, features)) => (triple.to_owned(), cpu.to_owned(), features.to_owned()),
            None if architecture == "native" => (
                TargetMachine::get_default_triple().as_str().to_string_lossy().into_owned(),
                TargetMachine::get_host_cpu_name().to_string(),
                host_features.clone(),
            ),
            None => {
                let names: Vec<_> = ARCHITECTURES.iter().chain(&CHIPS).map(|(name, ..)| *name).collect();
                let (known, hint) = (names.join(", "), did_you_mean(architecture, names.into_iter().chain(["native"])));
                return Err(Diagnostic::new(format!(
                    "unknown architecture `{architecture}` (known: native, {known}){hint}"
                )));
            }
        };
        let is_runnable = features.split(',').all(|feature| host_features.split(',').any(|own| own == feature));
        Ok(Self { triple, cpu, features, is_runnable })
    }

    pub fn is_device(architecture: &str) -> bool {
        CHIPS.iter().any(|(name, ..)| *name == architecture)
            || opforge_devices::Wgpu::ARCHITECTURES.contains(&architecture)
    }

    pub fn of_device(chip: &str) -> Result<Self, Diagnostic> {
        static SET_UP: Once = Once::new();
        SET_UP.call_once(|| {
            Target::initialize_nvptx(&InitializationConfig::default());
            Target::initialize_amd_gpu(&InitializationConfig::default());
            // Addresses in shared memory then take one register. LLVM's C interface has no other way to say so.
            let words = [c"opforge".as_ptr(), c"-nvptx-short-ptr".as_ptr()];
            // SAFETY: the strings are static, and only the back end that has just been added reads this option.
            unsafe { LLVMParseCommandLineOptions(2, words.as_ptr(), c"".as_ptr()) };
        });
        let found = CHIPS.iter().find(|(name, ..)| *name == chip);
        let &(_, triple, cpu, features) = found.ok_or_else(|| Diagnostic::new(format!("unknown chip `{chip}`")))?;
        Ok(Self { triple: triple.to_owned(), cpu: cpu.to_owned(), features: features.to_owned(), is_runnable: false })
    }

    /// LLVM's own cannot be shared between threads.
    fn back_end(&self, level: OptimizationLevel) -> Result<TargetMachine, Diagnostic> {
        let triple = TargetTriple::create(&self.triple);
        let target = Target::from_triple(&triple).map_err(llvm_error)?;
        let machine =
            target.create_target_machine(&triple, &self.cpu, &self.features, level, RelocMode::PIC, CodeModel::Small);
        machine.ok_or_else(|| llvm_error("it has no back end for this processor"))
    }

    /// The size of a vector register in bytes, and how many there are.
    pub fn vector_registers(&self) -> (i64, i64) {
        let known = [("avx512f", (64, 32)), ("avx2", (32, 16)), ("neon", (16, 32))];
        known.into_iter().find(|(feature, _)| self.has(feature)).map_or((16, 16), |(_, registers)| registers)
    }

    pub(crate) fn has(&self, wanted: &str) -> bool {
        self.features.split(',').any(|feature| feature.strip_prefix('+') == Some(wanted))
    }

    /// All of the processor that the code depends on.
    pub fn description(&self) -> String {
        format!("{} {} {}", self.triple, self.cpu, self.features)
    }

    pub(crate) fn triple(&self) -> &str {
        &self.triple
    }

    /// Whether this computer can run the code.
    pub fn is_runnable(&self) -> bool {
        self.is_runnable
    }

    /// The whole program as one module.
    pub fn compile(&self, code: &Emitted, output: Output) -> Result<Vec<u8>, Diagnostic> {
        self.compile_unit(&code.code.whole(), output)
    }

    /// Object files that together are the program. They are the same for any number of `threads`.
    pub fn objects(&self, code: &Emitted, threads: usize) -> Result<Vec<Vec<u8>>, Diagnostic> {
        let units = code.code.units();
        let mut objects = vec![Ok(Vec::new()); units.len()];
        let mut jobs: Vec<_> = units.iter().zip(&mut objects).collect();
        // The longest go first, so that all threads end at about the same time.
        jobs.sort_by_key(|(unit, _)| unit.text.len() / if unit.is_optimized { 1 } else { 8 });
        let helpers = threads.min(jobs.len()).min(std::thread::available_parallelism().map_or(1, usize::from));
        let jobs = Mutex::new(jobs);
        let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let work =
            || std::iter::from_fn(next).for_each(|(unit, object)| *object = self.compile_unit(unit, Output::Object));
        std::thread::scope(|scope| {
            // A thread that cannot be started leaves its share to the others.
            (1..helpers)
                .for_each(|_| _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work));
            work();
        });
        objects.into_iter().collect()
    }

    pub(crate) fn compile_unit(&self, unit: &Unit, output: Output) -> Result<Vec<u8>, Diagnostic> {
        let machine =
            self.back_end(if unit.is_optimized { OptimizationLevel::Default } else { OptimizationLevel::None })?;
        let context = Context::create();
        let module = parse(&context, &unit.text)?;
        module.set_triple(&machine.get_triple());
        module.set_data_layout(&machine.get_target_data().get_data_layout());
        module.verify().map_err(llvm_error)?;
        if unit.is_optimized {
            // The rules have already chosen what is unrolled. `default<O2>` vectorises whatever its options say.
            let options = PassBuilderOptions::create();
            options.set_loop_unrolling(false);
            module.run_passes("default<O2>", &machine, options).map_err(llvm_error)?;
        }
        let kind = match output {
            Output::Llvm => return Ok(module.print_to_string().to_bytes().to_vec()),
            Output::Assembly => FileType::Assembly,
            Output::Object => FileType::Object,
        };
        Ok(machine.write_to_memory_buffer(&module, kind).map_err(llvm_error)?.as_slice().to_vec())
    }
}
