//! What the `opforge` command shares with the `opt` tools of other crates.

pub mod arguments;
mod expectations;
pub mod explain;
pub mod files;
pub mod opt;
mod picture;
mod pipeline;
pub mod watch;
mod why;

use crate::Compiler;
use arguments::{Opt, asks_for_help, pass_help, take_passes};
use clap::{Args, FromArgMatches};
use indicatif::{ProgressBar, ProgressStyle};
use opforge_engine::ir::Ir;
use opforge_engine::{Diagnostic, Source};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

/// Why a command ends with status 1.
pub struct Failure(pub Vec<Diagnostic>);

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Self(vec![error])
    }
}

/// The `main` of a tool that is `opforge opt` with the ops, rules and passes of `compiler`.
///
/// It reads the arguments of the process, and ends that with status 2 if they are wrong.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     opforge::opt_main(opforge::Compiler::new())
/// }
/// ```
pub fn opt_main(compiler: Compiler) -> ExitCode {
    let about = "Runs passes on a module and prints it. Name each as `--PASS` or `--PASS=OPTIONS`";
    let mut command = Opt::augment_args(clap::Command::new("opt")).about(about);
    let mut words: Vec<_> = std::env::args_os().collect();
    let passes = take_passes(&mut words, &command);
    if asks_for_help(&words) {
        command = command.after_help(pass_help(&compiler));
    }
    let mut arguments = Opt::from_arg_matches(&command.get_matches_from(words)).unwrap_or_else(|error| error.exit());
    arguments.set_passes(passes);
    with_progress(|progress| opt::opt(compiler, &arguments, progress))
}

/// Runs a command with a spinner, which draws only on a terminal, and prints its errors.
pub fn with_progress(command: impl FnOnce(&ProgressBar) -> Result<(), Failure>) -> ExitCode {
    let progress = ProgressBar::new_spinner();
    let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {prefix}{msg}");
    progress.set_style(style.expect("the template is valid"));
    progress.enable_steady_tick(Duration::from_millis(200));
    let outcome = command(&progress);
    progress.finish_and_clear();
    let Err(Failure(errors)) = outcome else { return ExitCode::SUCCESS };
    errors.iter().for_each(|error| eprintln!("{error}"));
    ExitCode::FAILURE
}

/// `compiler` with the files of `--load`. It names its steps beside the spinner.
pub fn loaded(compiler: Compiler, load: &[PathBuf], progress: &ProgressBar) -> Result<Compiler, Failure> {
    let source = |path: &PathBuf| Ok::<_, Diagnostic>(Source::new(files::name(path), files::read_text(path)?));
    let progress = progress.clone();
    let compiler = compiler.reporting(move |step| progress.set_message(step.replace('_', " ")));
    compiler.load(load.iter().map(source).collect::<Result<_, _>>()?).map_err(Failure)
}

pub fn read_module(compiler: &Compiler, path: &Path) -> Result<Ir, Diagnostic> {
    compiler.read(&files::name(path), files::open(path)?)
}
