//! `opforge check`.

use crate::arguments::Check;
use crate::{Failure, compiler, files};
use indicatif::ProgressBar;
use opforge::Settings;
use opforge::check::{Request, Verdict};
use opforge::engine::Diagnostic;
use std::path::PathBuf;

pub fn check(arguments: &Check, progress: &ProgressBar) -> Result<(), Failure> {
    let from_input = arguments.files.is_empty() && !arguments.built_in;
    let checked: Vec<PathBuf> = if from_input { vec!["-".into()] } else { arguments.files.clone() };
    let also_loaded = arguments.load.iter().filter(|path| !checked.contains(path));
    let loaded: Vec<_> = also_loaded.chain(&checked).cloned().collect();
    let compiler = compiler(&loaded, progress)?;
    let (sources, mut request, mut settings) =
        (&compiler.context().program.sources, Request::default(), Settings::default());
    // Rules see the same vectors on every machine, so that the report is the same too.
    settings.arch = "x86-64-v4".to_owned();
    let built_in = if arguments.built_in { &sources[..sources.len() - loaded.len()] } else { &[] };
    request.files =
        built_in.iter().map(|source| source.name.clone()).chain(checked.iter().map(|path| files::name(path))).collect();
    (request.filters, request.seed, request.effort) = (arguments.only.clone(), arguments.seed, arguments.effort.into());
    request.solver = request.solver.filter(|_| !arguments.no_proofs);
    settings.threads = arguments.threads.map_or(settings.threads, usize::from);
    progress.set_message("check rules");
    let report = compiler.check(&request, &settings)?;
    progress.finish_and_clear();
    if report.findings.is_empty() && !arguments.only.is_empty() {
        return Err(
            Diagnostic::new(format!("no rule has `{}` in its name or file", arguments.only.join("` or `"))).into()
        );
    }
    files::write("-".as_ref(), report.to_string().as_bytes())?;
    let errors = report.findings.into_iter().filter_map(|finding| match finding.verdict {
        Verdict::Wrong { reason, .. } => {
            Some(Diagnostic::at(finding.place, format!("`{}` is wrong: {reason}", finding.rule)))
        }
        _ => None,
    });
    let errors: Vec<_> = errors.collect();
    if errors.is_empty() { Ok(()) } else { Err(Failure(errors)) }
}
