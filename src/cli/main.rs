//! The `opforge` command.

mod arguments;
mod batch;
mod bisect;
mod check;
mod compare;
mod compile;
mod doc;
mod coverage;
mod expectations;
mod explain;
mod files;
mod format;
mod opt;
mod picture;
mod pipeline;
mod profile;
mod run;
mod tensors;
mod trials;
mod watch;
mod why;

use arguments::{Command, Listing};
use indicatif::{ProgressBar, ProgressStyle};
use opforge::Compiler;
use opforge::engine::ir::Ir;
use opforge::engine::{Diagnostic, Source};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

/// Why the command ends with status 1.
struct Failure(Vec<Diagnostic>);

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self(vec![error])
    }
}

fn main() -> ExitCode {
    quiet_mesa();
    let command = arguments::parse();
    // It draws only on a terminal.
    let progress = ProgressBar::new_spinner();
    progress.set_style(
        ProgressStyle::with_template("{spinner} {elapsed:>3} {prefix}{msg}").expect("the template is valid"),
    );
    progress.enable_steady_tick(Duration::from_millis(200));
    let outcome = execute(command, &progress);
    progress.finish_and_clear();
    let Err(Failure(errors)) = outcome else { return ExitCode::SUCCESS };
    errors.iter().for_each(|error| eprintln!("{error}"));
    ExitCode::FAILURE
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
    let source =
        |path: &std::path::PathBuf| Ok::<_, Diagnostic>(Source::new(files::name(path), files::read_text(path)?));
    let progress = progress.clone();
    let compiler = Compiler::new().reporting(move |step| progress.set_message(step.replace('_', " ")));
    compiler.load(load.iter().map(source).collect::<Result<_, _>>()?).map_err(Failure)
}

fn read_module(compiler: &Compiler, path: &Path) -> Result<Ir, Diagnostic> {
    compiler.read(&files::name(path), files::open(path)?)
}

fn execute(command: Command, progress: &ProgressBar) -> Result<(), Failure> {
    match command {
        Command::Run(arguments) => run::run(&arguments, progress),
        Command::Batch => batch::batch(progress),
        Command::Opt(arguments) => opt::opt(&arguments, progress),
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
