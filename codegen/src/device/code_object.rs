//! Links the kernels of an AMD GPU into the shared object that its runtime loads.

use crate::export::toolchain::run_in;
use opforge_engine::Diagnostic;
use std::path::Path;

/// A linker from an older LLVM may not know this version of the format, so the one of our own comes first.
const LINKERS: [&str; 2] = ["ld.lld-22", "ld.lld"];

pub fn link_code_object(object: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    let failed =
        |error| Diagnostic::new(format!("cannot link the code object in {}: {error}", std::env::temp_dir().display()));
    let scratch = tempfile::tempdir().map_err(failed)?;
    let run = |program: &str, arguments: &[&str]| run_in(scratch.path(), Path::new(program), arguments);
    let Some(linker) = LINKERS.into_iter().find(|linker| run(linker, &["--version"]).is_ok()) else {
        let reason = format!("a code object needs LLVM's linker, but neither `{}` runs", LINKERS.join("` nor `"));
        return Err(Diagnostic::new(reason).note(None, "Debian has it as `lld-22`; `--emit asm` needs no linker"));
    };
    std::fs::write(scratch.path().join("kernels.o"), object).map_err(failed)?;
    run(linker, &["-shared", "--no-undefined", "kernels.o", "-o", "linked"])?;
    std::fs::read(scratch.path().join("linked")).map_err(failed)
}
