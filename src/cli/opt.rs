//! `opforge opt`.

use crate::arguments::{Opt, wrong_usage};
use crate::{Failure, compiler, expectations, files};
use indicatif::ProgressBar;
use opforge::engine::ir::Ir;
use opforge::engine::text::{self, Form, PrintOptions};
use opforge::engine::{Diagnostic, PassCall};
use opforge::{Compiler, Settings};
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
    let (settings, times) = (common.settings(&compiler), vec![Duration::ZERO; passes.len() + 2]);
    let mut optimizer = Optimizer { arguments, compiler, settings, progress, times };
    let (file, text) = (files::name(&common.program), files::read_text(&common.program)?);
    let (mut printed, mut errors) = (String::new(), Vec::new());
    for (at, part) in if arguments.split_input_file { parts(&text) } else { vec![text] }.into_iter().enumerate() {
        printed += &if at > 0 { format!("\n{SEPARATOR}\n") } else { String::new() };
        let error = optimizer
            .module(&file, &part)
            .map(|module| if at == 0 { printed = module } else { printed += &module })
            .err();
        errors.extend(if arguments.verify_diagnostics {
            expectations::unmet(&file, &part, error)
        } else {
            Vec::from_iter(error)
        });
    }
    progress.finish_and_clear();
    if arguments.mlir_timing {
        let names = ["Parser"].into_iter().chain(passes.iter().map(String::as_str)).chain(["Output", "Total"]);
        let times = optimizer.times.iter().copied().chain([optimizer.times.iter().sum()]);
        names.zip(times).for_each(|(name, time)| eprintln!("{:10.4} s  {name}", time.as_secs_f64()));
    }
    // The parts that went well are shown, but a file is written only if all did.
    if errors.is_empty() || output == "-" {
        files::write(output, printed.as_bytes())?;
    }
    if errors.is_empty() { Ok(()) } else { Err(Failure(errors)) }
}

/// Each part starts with as many empty lines as came before it, so that its lines keep their numbers.
fn parts(text: &str) -> Vec<String> {
    let mut parts = vec![String::new()];
    for (number, line) in text.split_inclusive('\n').enumerate() {
        match parts.last_mut().filter(|_| line.trim() != SEPARATOR) {
            Some(part) => *part += line,
            None => parts.push("\n".repeat(number + 1)),
        }
    }
    parts
}

impl Optimizer<'_> {
    fn timed<T>(&mut self, stage: usize, work: impl FnOnce(&Self) -> T) -> T {
        let (start, result) = (Instant::now(), work(self));
        self.times[stage] += start.elapsed();
        result
    }

    fn print(&self, ir: &Ir) -> String {
        let mut options =
            PrintOptions::from(if self.arguments.mlir_print_op_generic { Form::Generic } else { Form::Custom });
        options.locations = self.arguments.mlir_print_debuginfo;
        text::print(self.compiler.context(), ir, options)
    }

    fn dump(&self, is_wanted: bool, when: &str, pass: &str, ir: &Ir) {
        if is_wanted {
            self.progress.suspend(|| eprintln!("// -----// IR Dump {when} {pass} //----- //\n{}", self.print(ir)));
        }
    }

    fn module(&mut self, file: &str, text: &str) -> Result<String, Diagnostic> {
        let (arguments, mut ir) = (self.arguments, self.timed(0, |this| this.compiler.parse(file, text))?);
        for (stage, pass) in (1..).zip(&arguments.passes) {
            self.dump(arguments.mlir_print_ir_before_all, "Before", pass, &ir);
            self.timed(stage, |this| this.compiler.run_passes(&mut ir, &[pass], &this.settings))?;
            self.dump(arguments.mlir_print_ir_after_all, "After", pass, &ir);
        }
        Ok(self.timed(arguments.passes.len() + 1, |this| this.print(&ir)))
    }
}
