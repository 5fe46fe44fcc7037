//! `opforge coverage`.

use crate::{Failure, compiler, files};
use clap::Args;
use indicatif::ProgressBar;
use opforge::engine::Diagnostic;
use opforge::engine::program::RuleId;
use std::collections::HashSet;
use std::path::PathBuf;

#[derive(Args)]
pub struct Coverage {
    /// The files that OPFORGE_RULE_COVERAGE has named.
    #[arg(required = true)]
    records: Vec<PathBuf>,
    /// Counts only the rules with this in their name or their file's. May repeat.
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
    /// Loads an .ops or .rules file. May repeat.
    #[arg(long, value_name = "FILE")]
    load: Vec<PathBuf>,
}

pub fn coverage(Coverage { records, only, load }: &Coverage, progress: &ProgressBar) -> Result<(), Failure> {
    let records = records.iter().map(|path| files::read_text(path)).collect::<Result<Vec<_>, _>>()?;
    let fired: HashSet<_> = records.iter().flat_map(|text| text.lines()).collect();
    let compiler = compiler(load, progress)?;
    let program = &compiler.context().program;
    let is_counted = |&rule: &RuleId| crate::watch::is_selected(only, program, &program[rule].name, program[rule].span);
    let mut rules: Vec<_> = (0..program.rules.len() as u32).map(RuleId).filter(is_counted).collect();
    if rules.is_empty() {
        return Err(Diagnostic::new(format!("no rule has `{}` in its name or file", only.join("` or `"))).into());
    }
    rules.sort_by_key(|&rule| (program[rule].span.file, program[rule].span.start));
    let unreached = |&rule: &RuleId| {
        let (label, place) = (opforge::coverage::label(program, rule), program.place(program[rule].span));
        (!fired.contains(&*label)).then(|| format!("{}:{}: {label}\n", place.file, place.line))
    };
    let lines: Vec<_> = rules.iter().filter_map(unreached).collect();
    let report = format!("{}{} of {} rules have fired\n", lines.concat(), rules.len() - lines.len(), rules.len());
    progress.finish_and_clear();
    Ok(files::write("-".as_ref(), report.as_bytes())?)
}
