//! Links a program, its weights and the runtime into a library for C.

mod c_text;
pub(crate) mod toolchain;
mod weights;

use crate::{Emitted, Interface, Machine};
use c_text::{CText, FUNCTIONS, HEADER, identifier};
use opforge_engine::Diagnostic;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use toolchain::Toolchain;

/// The features of x86 that LLVM may choose instructions from, as far as GCC 10 can ask a processor for them.
const CHECKED_FEATURES: [&str; 14] = [
    "avx",
    "avx2",
    "fma",
    "bmi2",
    "gfni",
    "avx512f",
    "avx512vl",
    "avx512bw",
    "avx512dq",
    "avx512cd",
    "avx512vbmi",
    "avx512vbmi2",
    "avx512vnni",
    "avx512bf16",
];

/// How to make a library. Start from [`LibrarySettings::named`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LibrarySettings {
    /// The start of each name in the header. It is made a C identifier.
    pub name: String,
    /// A shared library, where there would otherwise be an object file.
    pub is_shared: bool,
    /// The C compiler. Without one: `cc`, or for another architecture the like of `aarch64-linux-gnu-gcc`.
    pub cc: Option<PathBuf>,
}

impl LibrarySettings {
    /// For a shared library.
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), is_shared: true, cc: None }
    }
}

/// A shared library or an object file, and its C header.
#[derive(Debug)]
#[non_exhaustive]
pub struct LinkedLibrary {
    pub header: String,
    /// Open for reading. It has no name, so its bytes must be copied to where they are wanted.
    pub binary: File,
}

fn unwritable(error: io::Error) -> Diagnostic {
    Diagnostic::new(format!("cannot build the library in {}: {error}", std::env::temp_dir().display()))
}

/// `lower` gives the program. It is asked only once a C compiler has been found, since it may take long.
pub fn export(
    machine: &Machine,
    settings: &LibrarySettings,
    threads: usize,
    lower: impl FnOnce() -> Result<(Emitted, Interface), Diagnostic>,
) -> Result<LinkedLibrary, Diagnostic> {
    let triple = machine.triple();
    let Some((processor, _)) = triple.split_once('-').filter(|(_, system)| system.contains("linux")) else {
        return Err(Diagnostic::new(format!("libraries are only written for Linux, and this code is for {triple}")));
    };
    let scratch = tempfile::tempdir().map_err(unwritable)?;
    let folder = scratch.path();
    let write = |file: &str, bytes: &[u8]| std::fs::write(folder.join(file), bytes).map_err(unwritable);
    let tools = Toolchain::find(settings.cc.as_deref(), processor, folder)?;

    let (name, (code, interface)) = (identifier(&settings.name), lower()?);
    let text = CText::new(&name, &interface)?;
    let mut inputs = vec!["library.c".to_owned()];
    for (number, object) in machine.objects(&code, threads)?.iter().enumerate() {
        inputs.push(format!("code{number}.o"));
        write(&inputs[number + 1], object)?;
    }
    inputs.push("weights.o".to_owned());
    let constants = weights::write(&code.constants, processor, &folder.join("weights.o")).map_err(unwritable)?;
    let features: Vec<_> = CHECKED_FEATURES.into_iter().filter(|feature| machine.has(feature)).collect();
    let header = text.header();
    write(HEADER, header.as_bytes())?;
    write(&inputs[0], text.unit(&constants, code.has_setup, &features).as_bytes())?;
    opforge_runtime::SOURCES.iter().try_for_each(|(file, source)| write(file, source.as_bytes()))?;
    drop(code);

    // Only these may be seen from outside, or two libraries in one process would meet.
    let exported = FUNCTIONS.map(|function| format!("{name}_{function}"));
    let mut arguments = vec!["-std=gnu11", "-O3", "-fPIC", "-fno-semantic-interposition", "-pthread", "-o", "linked"];
    arguments.extend(inputs.iter().map(String::as_str));
    if settings.is_shared {
        write("exported", format!("{{ global: {}; local: *; }};\n", exported.join("; ")).as_bytes())?;
        // A build ID would be a hash of all the weights.
        let shared = ["-shared", "-Wl,--version-script=exported,-z,defs,--build-id=none", "-lm"];
        tools.compile(&[&arguments[..], &shared].concat())?;
    } else {
        write("exported", (exported.join("\n") + "\n").as_bytes())?;
        tools.compile(&[&arguments[..], &["-r", "-nostdlib"]].concat())?;
        tools.objcopy(&["--keep-global-symbols=exported", "linked"])?;
    }
    Ok(LinkedLibrary { header, binary: File::open(folder.join("linked")).map_err(unwritable)? })
}
