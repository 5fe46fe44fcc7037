//! `opforge opt`.

use crate::arguments::{Opt, wrong_usage};
use crate::{Failure, compiler, expectations, files, read_module};
use indicatif::ProgressBar;
use opforge::engine::ir::Ir;
use opforge::engine::text::{self, Form, PrintOptions};
use opforge::engine::{Diagnostic, PassCall};
use opforge::{Compiler, Settings};
use std::io::{self, Write};
use std::time::{Duration, Instant};

const SEPARATOR: &str = "// -----";

struct Optimizer<'a> {
    arguments: &'a Opt,
    compiler: Compiler,
    settings: Settings,
    progress: &'a ProgressBar,
    /// Of reading, of each pass, and of printing.
    times: Vec<Duration>,
}

pub fn opt(arguments: &Opt, progress: &ProgressBar) -> Result<(), Failure> {
    let Opt { common, passes, output, .. } = arguments;
    let compiler = compiler(&common.load, progress)?.allowing_unregistered(arguments.allow_unregistered_dialect);
    passes
        .iter()
        .for_each(|pass| _ = PassCall::parse(compiler.context(), pass).unwrap_or_else(|error| wrong_usage(&error)));
    let (mut settings, times) = (common.settings(&compiler), vec![Duration::ZERO; passes.len() + 2]);
    settings.threads = if arguments.mlir_disable_threading { 1 } else { settings.threads };
    let mut optimizer = Optimizer { arguments, compiler, settings, progress, times };
    let (modules, errors) = optimizer.modules()?;
    progress.finish_and_clear();
    // The parts that went well are shown, but a file is written only if all did.
    if errors.is_empty() || output == "-" {
        optimizer.timed(passes.len() + 1, |this| files::write_with(output, |sink| this.write(&modules, sink)))?;
    }
    if arguments.mlir_timing {
        let names = ["Parser"].into_iter().chain(passes.iter().map(String::as_str)).chain(["Output", "Total"]);
        let times = optimizer.times.iter().copied().chain([optimizer.times.iter().sum()]);
        names.zip(times).for_each(|(name, time)| eprintln!("{:10.4} s  {name}", time.as_secs_f64()));
    }
    // The process is about to end, which frees all this far more quickly.
    std::mem::forget((modules, optimizer));
    if errors.is_empty() { Ok(()) } else { Err(Failure(errors)) }
}

/// Each part starts with as many empty lines as came before it, so that its lines keep their numbers.
fn parts(text: &str, is_split: bool) -> impl Iterator<Item = String> {
    let (mut lines, mut before) = (text.split_inclusive('\n').zip(1..), Some(0));
    std::iter::from_fn(move || {
        let mut part = "\n".repeat(before.take()?);
        for (line, number) in lines.by_ref() {
            if is_split && line.trim() == SEPARATOR {
                before = Some(number);
                break;
            }
            part += line;
        }
        Some(part)
    })
}

impl Optimizer<'_> {
    fn timed<T>(&mut self, stage: usize, work: impl FnOnce(&Self) -> T) -> T {
        let (start, result) = (Instant::now(), work(self));
        self.times[stage] += start.elapsed();
        result
    }

    fn print_options(&self) -> PrintOptions {
        let mut options =
            PrintOptions::from(if self.arguments.mlir_print_op_generic { Form::Generic } else { Form::Custom });
        options.locations = self.arguments.mlir_print_debuginfo;
        options
    }

    fn write(&self, modules: &[Option<Ir>], sink: &mut dyn Write) -> io::Result<()> {
        for (at, module) in modules.iter().enumerate() {
            if at > 0 {
                write!(sink, "\n{SEPARATOR}\n")?;
            }
            module.iter().try_for_each(|ir| text::write(self.compiler.context(), ir, self.print_options(), sink))?;
        }
        Ok(())
    }

    fn dump(&self, is_wanted: bool, when: &str, pass: &str, ir: &Ir) {
        if is_wanted {
            let text = text::print(self.compiler.context(), ir, self.print_options());
            self.progress.suspend(|| eprintln!("// -----// IR Dump {when} {pass} //----- //\n{text}"));
        }
    }

    /// What becomes of each part of the input, and the errors to report.
    fn modules(&mut self) -> Result<(Vec<Option<Ir>>, Vec<Diagnostic>), Diagnostic> {
        let Opt { common, split_input_file, verify_diagnostics, .. } = self.arguments;
        if !split_input_file && !verify_diagnostics {
            let ir = self.timed(0, |this| read_module(&this.compiler, &common.program))?;
            return Ok((vec![Some(self.optimized(ir)?)], Vec::new()));
        }
        let (file, text) = (files::name(&common.program), files::read_text(&common.program)?);
        let (mut modules, mut errors) = (Vec::new(), Vec::new());
        for part in parts(&text, *split_input_file) {
            let outcome = self.timed(0, |this| this.compiler.parse(&file, &part)).and_then(|ir| self.optimized(ir));
            let error = outcome.as_ref().err().cloned();
            errors.extend(if *verify_diagnostics {
                expectations::unmet(&file, &part, error)
            } else {
                Vec::from_iter(error)
            });
            modules.push(outcome.ok());
        }
        Ok((modules, errors))
    }

    fn optimized(&mut self, mut ir: Ir) -> Result<Ir, Diagnostic> {
        let Opt { passes, mlir_print_ir_before_all: before, mlir_print_ir_after_all: after, mlir_timing, .. } =
            self.arguments;
        let passes: Vec<_> = passes.iter().map(String::as_str).collect();
        // Unless each pass is watched, they run as one, which lets a function go through several while it is at hand.
        for (stage, run) in (1..).zip(passes.chunks(if *before || *after || *mlir_timing { 1 } else { usize::MAX })) {
            self.dump(*before, "Before", run[0], &ir);
            self.timed(stage, |this| this.compiler.run_passes(&mut ir, run, &this.settings))?;
            self.dump(*after, "After", run[0], &ir);
        }
        Ok(ir)
    }
}
