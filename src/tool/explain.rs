//! `--explain` and `--draw-egraph`.

use super::arguments::Common;
use super::{files, picture};
use crate::Settings;
use indicatif::ProgressBar;
use opforge_engine::Diagnostic;
use opforge_engine::drivers::{Exploration, Step, Stop};

pub fn explain(common: &Common, settings: &Settings, progress: &ProgressBar) -> Result<(), Diagnostic> {
    let Some(runs) = settings.journal.as_ref().map(|journal| journal.take()) else { return Ok(()) };
    if common.explain {
        let text =
            if runs.is_empty() { "No pass has used an e-graph.\n".to_owned() } else { runs.iter().map(text).collect() };
        progress.suspend(|| eprint!("{text}"));
    }
    common.draw_egraph.as_deref().map_or(Ok(()), |path| files::write(path, picture::page(&runs).as_bytes()))
}

pub fn summary(run: &Exploration) -> String {
    let nodes: usize = run.classes.iter().map(|class| class.nodes.len()).sum();
    let stop = match run.stop {
        Stop::Settled => "",
        Stop::OutOfRounds => ", stopped by the limit on rounds",
        Stop::OutOfNodes => ", stopped by the limit on nodes",
    };
    let ([before, after], sets) = (run.costs, run.sets.join(", "));
    format!("{sets}: cost {before:.0} before, {after:.0} after ({nodes} nodes in {} classes{stop})", run.classes.len())
}

fn text(run: &Exploration) -> String {
    let line = |Step { rule, declared, applied: (line, column) }: &Step| {
        format!("  {}:{line}:{column}: {rule} ({}:{})\n", run.file, declared.file, declared.line)
    };
    format!("{}\n{}", summary(run), run.steps.iter().map(line).collect::<String>())
}
