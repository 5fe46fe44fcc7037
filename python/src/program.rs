//! A loaded program, which Python holds in a capsule.

use crate::dlpack::{self, Imported};
use crate::failure;
use opforge_codegen::Unbound;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyCapsule, PyTuple};
use std::collections::HashMap;
use std::ffi::CStr;
use std::sync::{Mutex, PoisonError};

const NAME: &CStr = c"opforge.program";
/// So many words of each weight are watched. Each may cost a miss in the cache on every call.
const SAMPLES: usize = 16;
const WORD: usize = 8;

struct Program {
    code: Mutex<opforge_codegen::Bound>,
    // The code points into these, so they are dropped after it.
    weights: HashMap<String, Imported>,
    samples: Vec<u8>,
}

/// Words that are spread evenly over each weight.
fn sample(weights: &HashMap<String, Imported>) -> Vec<u8> {
    let mut found = Vec::with_capacity(weights.len() * SAMPLES * WORD);
    for weight in weights.values() {
        let words = weight.bytes().chunks(WORD);
        // An odd step does not stay in one column of a matrix.
        let step = (words.len() / SAMPLES) | 1;
        words.step_by(step).for_each(|word| found.extend_from_slice(word));
    }
    found
}

fn program_in<'a>(capsule: &'a Bound<PyCapsule>) -> PyResult<&'a Program> {
    // SAFETY: only `load` makes capsules of this name, and the value lives as long as the capsule.
    capsule.pointer_checked(Some(NAME)).map(|pointer| unsafe { pointer.cast().as_ref() })
}

pub fn load(arguments: &Bound<PyTuple>) -> PyResult<Py<PyAny>> {
    let (code, weights, threads): (Bound<PyBytes>, HashMap<String, Bound<PyCapsule>>, usize) = arguments.extract()?;
    let code = Unbound::from_bytes(code.as_bytes()).ok_or_else(|| failure("this is not compiled code"))?;
    let weights = weights.into_iter().map(|(name, capsule)| Ok((name, Imported::take(&capsule)?)));
    let weights: HashMap<_, _> = weights.collect::<PyResult<_>>()?;
    let (py, samples) = (arguments.py(), sample(&weights));
    // SAFETY: the cache gives only code that has its checksum and the key of this build and processor. The weights stay
    // beside the code, and PyTorch aligns each to its elements.
    let code = py.detach(|| unsafe { code.bind(|name| weights.get(name).map(Imported::bytes), threads) });
    let program = Program { code: Mutex::new(code.map_err(failure)?), weights, samples };
    PyCapsule::new_with_value(py, program, NAME)?.into_py_any(py)
}

pub fn has_same_weights(arguments: &Bound<PyTuple>) -> PyResult<Py<PyAny>> {
    let (capsule,): (Bound<PyCapsule>,) = arguments.extract()?;
    let program = program_in(&capsule)?;
    (sample(&program.weights) == program.samples).into_py_any(arguments.py())
}

pub fn run(arguments: &Bound<PyTuple>) -> PyResult<Py<PyAny>> {
    let (capsule, inputs): (Bound<PyCapsule>, Vec<Bound<PyCapsule>>) = arguments.extract()?;
    let (py, program) = (arguments.py(), program_in(&capsule)?);
    let inputs = inputs.iter().map(Imported::take).collect::<PyResult<Vec<_>>>()?;
    let views: Vec<_> = inputs.iter().map(|input| (input.element, &input.shape[..], input.bytes())).collect();
    let results = py.detach(|| program.code.lock().unwrap_or_else(PoisonError::into_inner).run(&views));
    let capsules = results.map_err(failure)?.into_iter().map(|(element, loan)| dlpack::export(py, element, loan));
    capsules.collect::<PyResult<Vec<_>>>()?.into_py_any(py)
}
