//! A program that is loaded on a device, and how tensors pass in and out of it.
//!
//! The frame is that of the CPU, with the addresses of the device in it.

use super::calls::{Runner, error};
use crate::Machine;
use crate::emit::{Emitted, MAIN, SETUP};
use crate::interface::{Interface, number_of};
use crate::jit::Jit;
use opforge_devices::{Device, Kernel, Outcome, Stream};
use opforge_engine::Diagnostic;
use opforge_engine::ir::{Bytes, Tensor, Type};
use opforge_engine::program::Scalar;
use opforge_runtime::{Entry, Lap};
use std::time::{Duration, Instant};

const NO_MEMORY: &str = "there is not enough memory";

pub struct DeviceProgram {
    runner: Runner,
    interface: Interface,
    main: Entry,
    setup: Option<Entry>,
    /// How the setup has ended. One that has failed cannot run again, since it has let go of constants.
    prepared: Option<Outcome>,
    _jit: Jit,
}

fn open_sizes(ty: Type) -> impl Iterator<Item = usize> {
    ty.shape().unwrap_or_default().into_iter().enumerate().filter_map(|(at, size)| size.is_none().then_some(at))
}

fn part_count(ty: Type) -> usize {
    1 + usize::from(ty.element().complex_part().is_some())
}

impl DeviceProgram {
    /// `device` has loaded `kernels`, whose checks have these `messages`.
    pub fn load(
        host: Emitted,
        interface: Interface,
        device: Box<dyn Device>,
        (kernels, messages): (&[Kernel], Vec<String>),
        threads: usize,
    ) -> Result<Self, Diagnostic> {
        let jit = Jit::load(&Machine::new("native")?.objects(&host, threads)?, &Runner::symbols())?;
        let (main, setup) = (jit.entry(MAIN)?, host.has_setup.then(|| jit.entry(SETUP)).transpose()?);
        let names: Vec<_> = kernels.iter().map(|kernel| &*kernel.name).collect();
        let runner = Runner::new(Stream::new(device), &names, messages, host.constants).map_err(Diagnostic::new)?;
        Ok(Self { runner, interface, main, setup, prepared: None, _jit: jit })
    }

    /// Does the work on constants, unless it is done. An error is a whole message.
    pub fn prepare(&mut self) -> Outcome {
        if let (None, Some(setup)) = (&self.prepared, self.setup) {
            let runner = &raw mut self.runner;
            // SAFETY: the setup takes a frame that starts with the function that releases a constant, as this does.
            unsafe { setup(runner.cast(), runner.cast()) };
            self.prepared = Some(self.runner.settle().and(self.end_run(false)));
        }
        self.prepared.clone().unwrap_or(Ok(()))
    }

    pub fn run(&mut self, inputs: &[Tensor]) -> Outcome<Vec<Tensor>> {
        self.prepare()?;
        let outputs = self.pass(inputs).and_then(|arguments| self.call(&arguments)).and_then(|slots| {
            let (mut slots, types) = (slots.into_iter(), self.interface.types[1].clone());
            types.into_iter().map(|ty| self.receive(ty, &mut slots).map_err(error)).collect::<Outcome<Vec<_>>>()
        });
        let ended = self.end_run(true);
        outputs.and_then(|outputs| ended.map(|()| outputs))
    }

    /// The times of `count` runs whose inputs are on the device already, and whose results stay there.
    pub fn time(&mut self, inputs: &[Tensor], count: u32) -> Outcome<Vec<Duration>> {
        self.prepare()?;
        let times = self.pass(inputs).and_then(|arguments| {
            let held = std::mem::take(&mut self.runner.scratch);
            let mut timed = |_| {
                let start = Instant::now();
                let time = self.call(&arguments).map(|_| start.elapsed());
                self.free_scratch();
                time
            };
            let times = (0..count).map(&mut timed).collect::<Outcome<Vec<_>>>();
            self.runner.scratch = held;
            times
        });
        self.end_run(true).and(times)
    }

    /// The kernels of the last run, if the program was compiled to be profiled.
    pub fn laps(&self) -> Vec<Lap> {
        self.runner.laps.clone()
    }

    /// The slots of the arguments.
    fn pass(&mut self, inputs: &[Tensor]) -> Outcome<Vec<u64>> {
        let (types, mut slots) = (&self.interface.types[0], Vec::new());
        if inputs.len() != types.len() || !inputs.iter().zip(types).all(|(input, &ty)| input.fits(ty)) {
            return Err(error("the inputs do not have the types of the arguments"));
        }
        for (input, &ty) in inputs.iter().zip(types) {
            for part in input.parts().ok_or_else(|| error(NO_MEMORY))? {
                if ty.shape().is_none() {
                    slots.extend(part.bits().map(|bits| if part.element() == Scalar::I1 { bits.min(1) } else { bits }));
                    continue;
                }
                let address = self.runner.stream.upload(part.bytes()).map_err(error)?;
                self.runner.scratch.insert(address);
                slots.push(address);
                slots.extend(open_sizes(ty).map(|at| part.shape()[at] as u64));
            }
        }
        Ok(slots)
    }

    /// The slots of the results.
    fn call(&mut self, arguments: &[u64]) -> Outcome<Vec<u64>> {
        let slots = self.interface.types[1].iter().map(|&ty| part_count(ty) * (1 + open_sizes(ty).count())).sum();
        let mut frame = [arguments, &vec![0; slots]].concat();
        (self.runner.laps, self.runner.lap_start) = (Vec::new(), Instant::now());
        // SAFETY: the code was compiled for this frame, and for the functions of the runner.
        unsafe { (self.main)((&raw mut self.runner).cast(), frame.as_mut_ptr()) };
        self.runner.settle().map(|()| frame.split_off(arguments.len()))
    }

    fn receive(&mut self, ty: Type, slots: &mut impl Iterator<Item = u64>) -> Outcome<Tensor> {
        let element = number_of(ty).ok_or("a result does not have its declared type")?;
        let mut part = |_| -> Outcome<Tensor> {
            let mut next = || slots.next().unwrap_or(0);
            let first = next();
            let Some(stated) = ty.shape() else {
                return Ok(Tensor::from_bits(element, Vec::new(), [first].into_iter()).ok_or(NO_MEMORY)?);
            };
            let shape: Vec<_> = stated.into_iter().map(|size| size.unwrap_or_else(|| next() as usize)).collect();
            let length = Tensor::count(&shape).and_then(|count| count.checked_mul(element.bytes()));
            let mut bytes = length.and_then(Bytes::zeroed).ok_or(NO_MEMORY)?;
            self.runner.stream.read(first, &mut bytes)?;
            Ok(Tensor::new(element, shape, bytes.into()).ok_or(NO_MEMORY)?)
        };
        let parts = (0..part_count(ty)).map(&mut part).collect::<Outcome<Vec<_>>>()?;
        let whole = if let [real, imaginary] = &parts[..] {
            Tensor::from_parts(real, imaginary)
        } else {
            parts.into_iter().next()
        };
        Ok(whole.ok_or(NO_MEMORY)?)
    }

    fn free_scratch(&mut self) {
        self.runner.scratch.drain().for_each(|address| self.runner.stream.free(address));
    }

    fn end_run(&mut self, keeps_spares: bool) -> Outcome {
        self.free_scratch();
        self.runner.stream.end_run(keeps_spares).map_err(error)
    }
}
