//! The `opforge` command.

mod arguments;
mod batch;
mod bisect;
mod check;
mod compare;
mod compile;
mod coverage;
mod doc;
mod format;
mod profile;
mod run;
mod tensors;
mod trials;

use arguments::{Command, Listing};
use indicatif::ProgressBar;
use opforge::Compiler;
use opforge::tool::{Failure, explain, files, loaded, opt, read_module, watch, with_progress};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    quiet_mesa();
    let command = arguments::parse();
    with_progress(|progress| execute(command, progress))
}

/// Mesa has a Vulkan layer that asks the display for its GPU, and prints an error outside a desktop session.
fn quiet_mesa() {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["XDG_RUNTIME_DIR", "MESA_VK_DEVICE_SELECT"].into_iter().any(is_set) {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}

fn compiler(load: &[std::path::PathBuf], progress: &ProgressBar) -> Result<Compiler, Failure> {
    loaded(Compiler::new(), load, progress)
}

fn execute(command: Command, progress: &ProgressBar) -> Result<(), Failure> {
    match command {
        Command::Run(arguments) => run::run(&arguments, progress),
        Command::Batch => batch::batch(progress),
        Command::Opt(arguments) => opt::opt(Compiler::new(), &arguments, progress),
        Command::Check(arguments) => check::check(&arguments, progress),
        Command::Coverage(arguments) => coverage::coverage(&arguments, progress),
        Command::Compile(arguments) => compile::compile(&arguments, progress),
        Command::Translate { program, load, output, .. } => {
            let compiler = compiler(&load, progress)?;
            let translation = compiler.translation(&read_module(&compiler, &program)?)?;
            progress.finish_and_clear();
            Ok(files::write_with(&output, |sink| translation.write(sink))?)
        }
        Command::Fmt { paths, check } => format::format(&paths, check),
        Command::Doc { dialects, load, output } => doc::doc(&dialects, &load, &output, progress),
        Command::Lsp { .. } => {
            progress.finish_and_clear();
            Ok(opforge_tools::serve(&Compiler::new().context().program)?)
        }
        Command::List { what, load } => {
            let names = listing(&compiler(&load, progress)?, what);
            progress.finish_and_clear();
            Ok(files::write(Path::new("-"), names.as_bytes())?)
        }
    }
}

fn listing(compiler: &Compiler, what: Listing) -> String {
    let program = &compiler.context().program;
    let mut names: Vec<_> = match what {
        Listing::Ops => program.ops.iter().map(|op| op.name.clone()).collect(),
        Listing::Passes => program.passes.iter().map(|pass| pass.name.replace('_', "-")).collect(),
        Listing::Rules => {
            program.rule_sets.iter().flat_map(|set| &set.rules).map(|&rule| program[rule].name.clone()).collect()
        }
        Listing::Targets => program.targets.iter().map(|target| target.name.replace('_', "-")).collect(),
    };
    names.sort();
    names.into_iter().map(|name| name + "\n").collect()
}
