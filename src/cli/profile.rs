//! The table of `run --profile`.

use opforge::engine::Diagnostic;
use opforge::engine::ir::Tensor;
use opforge::{Program, Settings};
use opforge_codegen::{Lap, Machine, peak_operations};
use std::collections::HashMap;
use std::time::{Duration, Instant};

const FEWEST_RUNS: usize = 5;
const MOST_RUNS: usize = 1000;
const ENOUGH_TIME: Duration = Duration::from_secs(1);

/// The kernels that come from one kind of op and do the same work.
struct Row<'a> {
    line: &'a str,
    op: &'a str,
    kernel: &'a str,
    calls: usize,
    seconds: f64,
    operations: f64,
    bytes: f64,
}

/// The kernels of a run, each with its best time in several.
fn best_laps(program: &mut Program, inputs: &[Tensor]) -> Result<Vec<Lap>, Diagnostic> {
    let (start, mut best) = (Instant::now(), Vec::<Lap>::new());
    for _ in (0..MOST_RUNS).take_while(|&run| run < FEWEST_RUNS || start.elapsed() < ENOUGH_TIME) {
        program.run(inputs)?;
        let mut laps = program.laps();
        for (lap, earlier) in laps.iter_mut().zip(&best).take_while(|(lap, earlier)| lap.label == earlier.label) {
            lap.time = lap.time.min(earlier.time);
        }
        best = laps;
    }
    Ok(best)
}

/// A label is `FILE:LINE:COLUMN: error: 'OP': KERNEL`, as `location()` starts it.
fn parts_of(label: &str) -> Option<[&str; 3]> {
    let (place, rest) = label.rsplit_once(": error: '")?;
    let (op, kernel) = rest.split_once("': ")?;
    Some([place.rsplit(':').nth(1)?, op, kernel])
}

fn rows_of(laps: &[Lap]) -> Vec<Row<'_>> {
    let mut rows = HashMap::new();
    for lap in laps {
        let [line, op, kernel] = parts_of(&lap.label).unwrap_or(["", "", &lap.label]);
        let first = Row { line, op, kernel, calls: 0, seconds: 0.0, operations: 0.0, bytes: 0.0 };
        let row = rows.entry((op, kernel)).or_insert(first);
        row.calls += 1;
        row.seconds += lap.time.as_secs_f64();
        row.operations += lap.operations as f64;
        row.bytes += lap.bytes as f64;
    }
    let mut rows: Vec<_> = rows.into_values().collect();
    rows.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
    rows
}

pub fn profile(program: &mut Program, inputs: &[Tensor], settings: &Settings) -> Result<String, Diagnostic> {
    // On both sides of the runs, since the speed of a shared machine drifts. That of a device is not measured.
    let is_on_host = program.time_on_device(inputs, 0)?.is_none();
    let peak = || is_on_host.then(|| peak_operations(&Machine::new(&settings.arch)?, settings.threads)).transpose();
    let (before, laps) = (peak()?, best_laps(program, inputs)?);
    let peak = before.zip(peak()?).map(|(before, after)| before.max(after));
    let rows = rows_of(&laps);
    let sum = |part: fn(&Row) -> f64| rows.iter().map(part).fold(0.0, |sum, part| sum + part);
    let (seconds, operations, bytes) = (sum(|row| row.seconds), sum(|row| row.operations), sum(|row| row.bytes));
    let all = Row { line: "", op: "all", kernel: "", calls: laps.len(), seconds, operations, bytes };
    let width = rows.iter().map(|row| row.op.len()).fold("source op".len(), usize::max);
    let mut table =
        format!("       ms  share  calls  GFLOP/s  of peak    GB/s   line  {:width$}  kernel\n", "source op");
    for Row { line, op, kernel, calls, seconds, operations, bytes } in rows.iter().chain([&all]) {
        let per_second = |amount: f64| amount / seconds.max(1e-9);
        let (ms, share, rate) = (seconds * 1e3, 100.0 * seconds / all.seconds.max(1e-9), per_second(*operations));
        let (giga, traffic) = (rate / 1e9, per_second(*bytes) / 1e9);
        let of_peak = peak.map_or("-".to_owned(), |peak| format!("{:.1}%", 100.0 * rate / peak));
        let text = format!(
            "{ms:9.4} {share:5.1}% {calls:6} {giga:8.1} {of_peak:>8} {traffic:7.1} {line:>6}  {op:width$}  {kernel}"
        );
        table += &format!("{}\n", text.trim_end());
    }
    table.extend(peak.map(|peak| format!("peak: {:.1} GFLOP/s in f32, threads: {}\n", peak / 1e9, settings.threads)));
    Ok(table)
}
