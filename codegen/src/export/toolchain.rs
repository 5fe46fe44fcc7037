//! The C compiler that builds a library's runtime and links it.

use opforge_engine::Diagnostic;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub(super) struct Toolchain<'a> {
    compiler: PathBuf,
    /// Each program runs here, so that no path of the user's ends up in a command or in the library.
    folder: &'a Path,
}

const HINT: &str = "a library needs a C compiler for its architecture, and `--cc PROGRAM` names one";

impl<'a> Toolchain<'a> {
    /// Unless a compiler is `stated`, it is `cc`, or for another `processor` than this computer's, Debian's for that.
    pub fn find(stated: Option<&Path>, processor: &str, folder: &'a Path) -> Result<Self, Diagnostic> {
        let compiler = match stated {
            Some(path) if path.components().count() > 1 => std::path::absolute(path).unwrap_or(path.to_owned()),
            Some(name) => name.to_owned(),
            None if processor == std::env::consts::ARCH && cfg!(target_os = "linux") => "cc".into(),
            None => format!("{processor}-linux-gnu-gcc").into(),
        };
        let tools = Self { compiler, folder };
        let triple = tools.compile(&["-dumpmachine"]).map_err(|error| error.note(None, HINT))?;
        if !triple.starts_with(processor) || !triple.contains("linux") {
            let reason = format!("`{}` compiles for {triple}, not for Linux on {processor}", tools.compiler.display());
            return Err(Diagnostic::new(reason).note(None, HINT));
        }
        Ok(tools)
    }

    /// What the compiler prints.
    pub fn compile(&self, arguments: &[&str]) -> Result<String, Diagnostic> {
        run_in(self.folder, &self.compiler, arguments)
    }

    /// Runs the `objcopy` that belongs to the compiler.
    pub fn objcopy(&self, arguments: &[&str]) -> Result<(), Diagnostic> {
        run_in(self.folder, Path::new(&self.compile(&["-print-prog-name=objcopy"])?), arguments).map(drop)
    }
}

/// What `program` prints when it runs in `folder`.
pub(crate) fn run_in(folder: &Path, program: &Path, arguments: &[&str]) -> Result<String, Diagnostic> {
    let (name, text) = (program.display(), |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned());
    match Command::new(program).args(arguments).current_dir(folder).stdin(Stdio::null()).output() {
        Ok(done) if done.status.success() => Ok(text(&done.stdout)),
        Ok(done) => Err(Diagnostic::new(format!("`{name}` has failed ({}):\n{}", done.status, text(&done.stderr)))),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(Diagnostic::new(format!("there is no program `{name}`")))
        }
        Err(error) => Err(Diagnostic::new(format!("cannot start `{name}`: {error}"))),
    }
}
