//! `opforge._native`: compiles MLIR text, and runs the code on DLPack tensors. `_native.pyi` describes each function.

mod dlpack;
mod program;

use opforge::engine::{Diagnostic, Source};
use opforge::{Compiler, Settings};
use opforge_codegen::Machine;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyCFunction, PyTuple};
use pyo3::{IntoPyObjectExt, ffi};
use std::ffi::CStr;
use std::ptr::{null, null_mut};

type Function = for<'py> fn(&Bound<'py, PyTuple>) -> PyResult<Py<PyAny>>;

const FUNCTIONS: [(&CStr, Function); 5] = [
    (c"describe", describe),
    (c"compile", compile),
    (c"load", program::load),
    (c"has_same_weights", program::has_same_weights),
    (c"run", program::run),
];

fn failure(error: impl ToString) -> PyErr {
    PyRuntimeError::new_err(error.to_string())
}

/// A compiler cannot pass between threads, and takes only milliseconds to make, so each call has its own.
fn compiler_with(files: Vec<(String, String)>) -> PyResult<Compiler> {
    let sources = files.into_iter().map(|(name, text)| Source::new(name, text)).collect();
    let report = |errors: Vec<Diagnostic>| errors.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n");
    Compiler::new().load(sources).map_err(report).map_err(failure)
}

fn describe(arguments: &Bound<PyTuple>) -> PyResult<Py<PyAny>> {
    let (py, (files,)) = (arguments.py(), arguments.extract()?);
    let compiler = compiler_with(files)?;
    let program = &compiler.context().program;
    let ops: Vec<&str> = program.ops.iter().map(|op| &*op.name).collect();
    let machine = Machine::new("native").map_err(failure)?.description();
    let identity = [env!("CARGO_PKG_VERSION").as_bytes(), machine.as_bytes(), &program.to_bytes()].join(&0);
    (ops, PyBytes::new(py, &identity)).into_py_any(py)
}

fn compile(arguments: &Bound<PyTuple>) -> PyResult<Py<PyAny>> {
    let (name, text, files, strict_fp, threads, stage_folder): (String, String, _, _, _, _) = arguments.extract()?;
    let code = arguments.py().detach(|| {
        let (compiler, mut settings) = (compiler_with(files)?, Settings::default());
        (settings.strict_fp, settings.threads, settings.stage_folder) = (strict_fp, threads, stage_folder);
        let code = compiler.parse(&name, &text).and_then(|ir| compiler.unbound(ir, &settings));
        code.map(|code| code.to_bytes()).map_err(failure)
    })?;
    PyBytes::new(arguments.py(), &code).into_py_any(arguments.py())
}

fn module(py: Python) -> PyResult<Bound<PyAny>> {
    let definition = Box::leak(Box::new(ffi::PyModuleDef {
        m_base: ffi::PyModuleDef_HEAD_INIT,
        m_name: c"opforge._native".as_ptr(),
        m_doc: null(),
        m_size: -1,
        m_methods: null_mut(),
        m_slots: null_mut(),
        m_traverse: None,
        m_clear: None,
        m_free: None,
    }));
    // SAFETY: the definition is never freed, and Python gives a new reference or sets an error.
    let module = unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyModule_Create(definition)) }?;
    for (name, function) in FUNCTIONS {
        let callable = PyCFunction::new_closure(py, Some(name), None, move |arguments, _| function(arguments))?;
        module.setattr(name.to_string_lossy(), callable)?;
    }
    Ok(module)
}

/// Python calls this when it imports the module.
#[unsafe(export_name = "PyInit__native")]
extern "C" fn initialize() -> *mut ffi::PyObject {
    Python::attach(|py| module(py).map_err(|error| error.restore(py)).map_or(null_mut(), Bound::into_ptr))
}
