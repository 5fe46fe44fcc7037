//! `opforge run`.

use crate::arguments::Run;
use crate::bisect::bisect;
use crate::compare::Tolerance;
use crate::profile::profile;
use crate::trials::Trials;
use crate::{Failure, compiler, files, read_module, tensors, watch};
use indicatif::ProgressBar;
use opforge::Program;
use opforge::engine::Diagnostic;
use opforge::engine::ir::Tensor;
use std::path::Path;
use std::time::{Duration, Instant};

const WARM_UP_RUNS: u32 = 3;
/// Threads and the clock of the processor take some milliseconds to settle.
const WARM_UP_TIME: Duration = Duration::from_millis(50);

pub fn run(arguments: &Run, progress: &ProgressBar) -> Result<(), Failure> {
    let Run { common, output, expect, bench, .. } = arguments;
    let inputs = arguments.inputs.as_deref().map_or(Ok(Vec::new()), |path| tensors::read(path, "in"))?;
    let expected = expect.as_deref().map(|path| tensors::read(path, "out")).transpose()?;
    let (start, compiler) = (Instant::now(), compiler(&common.load, progress)?);
    let mut settings = common.settings(&compiler);
    settings.threads = arguments.threads.map_or(settings.threads, usize::from);
    settings.profile = arguments.profile;
    let tolerance = Tolerance { relative: arguments.rtol, absolute: arguments.atol };
    if arguments.bisect {
        let input = read_module(&compiler, &common.program)?;
        // The trials would repeat each warning.
        let compiler = compiler.warning(|_| ());
        let trials = Trials { compiler: &compiler, settings: &settings, input: &input, arguments: &inputs };
        let agreement = bisect(&trials, expected, &tolerance, common.load.len(), progress)?;
        progress.finish_and_clear();
        return Ok(files::write(Path::new("-"), agreement.as_bytes())?);
    }
    let _watch = watch::start(common, &compiler, &mut settings, progress);
    let mut program = compiler.compile_file(&files::name(&common.program), files::open(&common.program)?, &settings)?;
    crate::explain::explain(common, &settings, progress)?;
    progress.set_message("prepare constants");
    program.prepare()?;
    let compile_ms = start.elapsed().as_secs_f64() * 1e3;
    progress.set_message("run");
    let results = program.run(&inputs).map_err(|error| match &arguments.inputs {
        Some(path) => error.note(None, format!("the inputs are in.0, in.1, … of {}", files::name(path))),
        None => error.note(None, "`--inputs` names a safetensors file with in.0, in.1, …"),
    })?;
    let mut report = if settings.profile { profile(&mut program, &inputs, &settings)? } else { String::new() };
    report.extend(bench.map(|runs| benchmark(&mut program, &inputs, runs, compile_ms)).transpose()?);
    progress.finish_and_clear();
    output.as_deref().map_or(Ok(()), |path| tensors::write(path, &results))?;
    let verdicts = expected.map(|expected| verdicts(&results, &expected, &tolerance));
    match (&verdicts, output, report.is_empty()) {
        (Some(verdicts), None, true) => report.extend(verdicts.iter().flatten().map(|line| format!("{line}\n"))),
        (None, None, true) => {
            report.extend(results.iter().enumerate().map(|(number, result)| tensors::text(number, result)))
        }
        _ => {}
    }
    files::write(Path::new("-"), report.as_bytes())?;
    let differences: Vec<_> = verdicts.into_iter().flatten().filter_map(Result::err).map(Diagnostic::new).collect();
    if differences.is_empty() { Ok(()) } else { Err(Failure(differences)) }
}

pub fn verdicts(results: &[Tensor], expected: &[Tensor], tolerance: &Tolerance) -> Vec<Result<String, String>> {
    if results.len() != expected.len() {
        return vec![Err(format!(
            "the program has {} results, but the file to compare with has {}",
            results.len(),
            expected.len()
        ))];
    }
    let verdict = |(number, (got, wanted))| {
        let named = |line| format!("out.{number} {line}");
        tolerance.compare(got, wanted).map(named).map_err(named)
    };
    results.iter().zip(expected).enumerate().map(verdict).collect()
}

fn benchmark(program: &mut Program, inputs: &[Tensor], runs: u32, compile_ms: f64) -> Result<String, Diagnostic> {
    let mut timed = |_| {
        let start = Instant::now();
        program.run(inputs).map(|_| start.elapsed())
    };
    let start = Instant::now();
    let mut warm_ups = (0..).take_while(|&run| run < WARM_UP_RUNS.min(runs) || start.elapsed() < WARM_UP_TIME);
    warm_ups.try_for_each(|run| timed(run).map(drop))?;
    let (best, median) = best_and_median((0..runs).map(timed).collect::<Result<_, _>>()?);
    let mut fields = format!("\"compile_ms\": {compile_ms:.3}, \"best_ms\": {best:.6}, \"median_ms\": {median:.6}");
    if let Some(times) = program.time_on_device(inputs, runs.saturating_add(WARM_UP_RUNS))? {
        let (best, median) = best_and_median(times[WARM_UP_RUNS as usize..].to_vec());
        fields += &format!(", \"device_best_ms\": {best:.6}, \"device_median_ms\": {median:.6}");
    }
    Ok(format!("{{{fields}}}\n"))
}

/// In milliseconds.
fn best_and_median(mut times: Vec<Duration>) -> (f64, f64) {
    times.sort();
    (times[0].as_secs_f64() * 1e3, (times[times.len() / 2] + times[(times.len() - 1) / 2]).as_secs_f64() * 1e3 / 2.0)
}
