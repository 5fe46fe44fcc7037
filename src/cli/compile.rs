//! `opforge compile`.

use crate::arguments::{Compile, EmitKind, wrong_usage};
use crate::{Failure, compiler, explain, files, read_module};
use indicatif::ProgressBar;
use opforge::engine::Diagnostic;
use opforge::{Emit, LibrarySettings, LinkedLibrary};
use std::path::{Path, PathBuf};

pub fn compile(arguments: &Compile, progress: &ProgressBar) -> Result<(), Failure> {
    let Compile { common, emit, output, name, cc } = arguments;
    let compiler = compiler(&common.load, progress)?;
    let (kind, usual_target) = match emit {
        EmitKind::So | EmitKind::Obj => (None, "cpu"),
        EmitKind::Llvm => (Some(Emit::Llvm), "cpu"),
        EmitKind::Asm => (Some(Emit::Assembly), "cpu"),
        EmitKind::Ptx => (Some(Emit::Ptx), "cuda"),
        EmitKind::Hsaco => (Some(Emit::Hsaco), "rocm"),
        EmitKind::Wgsl => (Some(Emit::Wgsl), "wgpu"),
    };
    let mut settings = common.settings_for(&compiler, usual_target);
    let _watch = crate::watch::start(common, &compiler, &mut settings, progress);
    let read = || read_module(&compiler, &common.program);
    if let Some(kind) = kind {
        if name.is_some() || cc.is_some() {
            wrong_usage(&Diagnostic::new("`--name` and `--cc` are for `--emit so` and `--emit obj`"));
        }
        let code = compiler.emit(read()?, kind, &settings)?;
        explain::explain(common, &settings, progress)?;
        progress.finish_and_clear();
        return Ok(files::write(output, &code)?);
    }
    let header = header_beside(output).unwrap_or_else(|reason| wrong_usage(&Diagnostic::new(reason)));
    let stem = header.file_stem().unwrap_or_default().to_string_lossy();
    let mut wanted = LibrarySettings::named(name.as_deref().unwrap_or(&stem));
    (wanted.is_shared, wanted.cc) = (*emit == EmitKind::So, cc.clone());
    let library = compiler.library(read()?, &wanted, &settings)?;
    explain::explain(common, &settings, progress)?;
    Ok(write(library, output, &header)?)
}

/// `net.so`, `net.so.1.2` and `net.o` all have `net.h`.
fn header_beside(output: &Path) -> Result<PathBuf, &'static str> {
    let is_special = output.metadata().is_ok_and(|found| !found.is_file());
    if output == "-" || is_special || output.file_name().is_none() {
        return Err("a library has a header beside it, so `-o` must name a regular file");
    }
    let mut bare = output.to_owned();
    while bare.extension().is_some_and(|last| last.as_encoded_bytes().iter().all(u8::is_ascii_digit)) {
        bare.set_extension("");
    }
    let header = if bare.extension().is_some_and(|last| last == "so") { &bare } else { output }.with_extension("h");
    if header == output { Err("`-o` names the library, and its header gets the ending `.h`") } else { Ok(header) }
}

/// Neither file is replaced until both are written.
fn write(mut library: LinkedLibrary, output: &Path, header: &Path) -> Result<(), Diagnostic> {
    let mut header_error = None;
    let outcome = files::write_with(output, |sink| {
        std::io::copy(&mut library.binary, sink)?;
        header_error = files::write(header, library.header.as_bytes()).err();
        if header_error.is_some() { Err(std::io::ErrorKind::Other.into()) } else { Ok(()) }
    });
    header_error.map_or(outcome, Err)
}
