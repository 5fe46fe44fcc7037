//! `opforge batch`, which the bundle for a GPU machine uses: many commands share one start of the driver.

use crate::arguments::Command;
use crate::{Failure, execute, files};
use clap::Parser;
use indicatif::ProgressBar;
use opforge::engine::Diagnostic;
use std::path::Path;

/// Each line of standard input is a command, with tabs between its words. After what that prints comes a line that
/// starts with `done` or `failed`.
pub fn batch(progress: &ProgressBar) -> Result<(), Failure> {
    for line in std::io::stdin().lines() {
        let line = line.map_err(|error| Diagnostic::new(error.to_string()))?;
        let command = Command::try_parse_from(["opforge"].into_iter().chain(line.split('\t')));
        let outcome = command.map_err(|error| Diagnostic::new(error.to_string()).into());
        let verdict = match outcome.and_then(|command| execute(command, progress)) {
            Ok(()) => "done".to_owned(),
            Err(Failure(errors)) => errors.iter().fold("failed".to_owned(), |text, error| format!("{text} {error}")),
        };
        files::write(Path::new("-"), format!("{}\n", verdict.replace('\n', " ")).as_bytes())?;
    }
    Ok(())
}
