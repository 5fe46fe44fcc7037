//! `opforge opt`.

use super::arguments::{Opt, SEPARATOR, wrong_usage};
use super::{Failure, expectations, files, loaded, read_module};
use crate::{Compiler, Settings};
use indicatif::ProgressBar;
use opforge_engine::ir::Ir;
use opforge_engine::text::{self, Form, PrintOptions};
use opforge_engine::{Diagnostic, PassCall};
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// When the module is shown around a pass.
struct Watch {
    name: String,
    before: bool,
    after: bool,
}

struct Optimizer<'a> {
    arguments: &'a Opt,
    compiler: Compiler,
    settings: Settings,
    progress: &'a ProgressBar,
    /// One for each pass.
    watches: Vec<Watch>,
    /// Of reading, of each pass, and of printing.
    times: Vec<Duration>,
}

pub fn opt(compiler: Compiler, arguments: &Opt, progress: &ProgressBar) -> Result<(), Failure> {
    let Opt { common, passes, output, .. } = arguments;
    let compiler =
        loaded(compiler, &common.load, progress)?.allowing_unregistered(arguments.allow_unregistered_dialect);
    let names = |passes: &[String]| -> Vec<_> {
        let call =
            |pass: &String| PassCall::parse(compiler.context(), pass).unwrap_or_else(|error| wrong_usage(&error));
        passes.iter().map(|pass| call(pass).name(compiler.context())).collect()
    };
    let (before, after) = (names(&arguments.mlir_print_ir_before), names(&arguments.mlir_print_ir_after));
    let watch = |name: String| Watch {
        before: arguments.mlir_print_ir_before_all || before.contains(&name),
        after: arguments.mlir_print_ir_after_all || after.contains(&name),
        name,
    };
    let watches = names(passes).into_iter().map(watch).collect();
    let (mut settings, times) = (common.settings(&compiler), vec![Duration::ZERO; passes.len() + 2]);
    settings.threads = if arguments.mlir_disable_threading { 1 } else { settings.threads };
    let _watch = super::watch::start(common, &compiler, &mut settings, progress);
    let mut optimizer = Optimizer { arguments, compiler, settings, progress, watches, times };
    let (modules, errors) = optimizer.modules()?;
    super::explain::explain(common, &optimizer.settings, progress)?;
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
fn parts(text: &str, marker: Option<&str>) -> impl Iterator<Item = String> {
    let (mut lines, mut before) = (text.split_inclusive('\n').zip(1..), Some(0));
    std::iter::from_fn(move || {
        let mut part = "\n".repeat(before.take()?);
        for (line, number) in lines.by_ref() {
            if Some(line.trim()) == marker {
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
                write!(sink, "\n{}\n", self.arguments.output_split_marker)?;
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
        // As in mlir-opt, an empty marker is the usual one.
        let marker =
            split_input_file.as_deref().map(|marker| if marker.trim().is_empty() { SEPARATOR } else { marker.trim() });
        if marker.is_none() && !verify_diagnostics {
            let ir = self.timed(0, |this| read_module(&this.compiler, &common.program))?;
            return Ok((vec![Some(self.optimized(ir)?)], Vec::new()));
        }
        let (file, text) = (files::name(&common.program), files::read_text(&common.program)?);
        let (mut modules, mut errors) = (Vec::new(), Vec::new());
        for part in parts(&text, marker) {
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

    fn check_roundtrip(&self, ir: &Ir) -> Result<(), Diagnostic> {
        let cx = self.compiler.context();
        for (form, name) in [(Form::Custom, "custom"), (Form::Generic, "generic")] {
            let failure = format!("the module does not read back the same from its {name} form");
            let again = self.compiler.parse("<printed>", &text::print(cx, ir, form));
            let again = again.map_err(|error| error.note(None, &failure))?;
            if text::print(cx, &again, Form::Generic) != text::print(cx, ir, Form::Generic) {
                return Err(Diagnostic::new(failure));
            }
        }
        Ok(())
    }

    fn optimized(&mut self, mut ir: Ir) -> Result<Ir, Diagnostic> {
        let Opt { passes, mlir_timing, verify_roundtrip, .. } = self.arguments;
        if *verify_roundtrip {
            self.check_roundtrip(&ir)?;
        }
        let passes: Vec<_> = passes.iter().map(String::as_str).collect();
        // Unless they are watched, the passes run as one, which lets a function go through several while it is at hand.
        let is_watched = *mlir_timing || self.watches.iter().any(|watch| watch.before || watch.after);
        for (at, run) in passes.chunks(if is_watched { 1 } else { usize::MAX }).enumerate() {
            self.dump(self.watches[at].before, "Before", &self.watches[at].name, &ir);
            self.timed(at + 1, |this| this.compiler.run_passes(&mut ir, run, &this.settings))?;
            self.dump(self.watches[at].after, "After", &self.watches[at].name, &ir);
        }
        Ok(ir)
    }
}
