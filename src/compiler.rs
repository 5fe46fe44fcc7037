//! Takes a module through the pipeline of a target, to a program that runs or to code.

use crate::program::{Executor, Program, Signature};
use opforge_check::{Bench, Report, Request};
use opforge_engine::drivers::Journal;
use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::interp::Interpreter;
use opforge_engine::ir::{Attr, Ir, OpId, View};
use opforge_engine::observe::Observer;
use opforge_engine::{
    Context, Diagnostic, Embedded, Options, PassCall, PassManager, Session, Source, did_you_mean, text, verify,
};
use std::sync::Arc;

/// How to compile. Start from [`Settings::default`] or [`Settings::for_target`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    pub target: String,
    /// `native`, `x86-64-v3`, `x86-64-v4` or `aarch64`; for a GPU, `native`, `sm_80`, `sm_90`, `gfx942`, `webgpu`,
    /// `wgpu-f32` or `wgpu-f64`.
    pub arch: String,
    /// The function to compile. Without one: `main`, or the only function that is not private.
    pub entry: Option<String>,
    /// For running the program, and for passes that work on each function apart.
    pub threads: usize,
    /// Saturates in an e-graph, where the rules would otherwise be applied greedily.
    pub egraph: bool,
    /// Leaves out every rule that may change rounding.
    pub strict_fp: bool,
    /// Verifies the module before each step of a pipeline.
    pub verify_each: bool,
    /// Random ops give the same numbers for the same seed, on every target.
    pub seed: u64,
    /// `tosa` or `stablehlo`: a dialect that torch ops pass through on their way to linalg.
    pub via: Option<String>,
    /// Gets what each saturation has done.
    #[doc(hidden)]
    pub journal: Option<Journal>,
    /// Is told what the rules do.
    #[doc(hidden)]
    pub observer: Option<Arc<dyn Observer>>,
    /// Makes the program time its kernels.
    #[doc(hidden)]
    pub profile: bool,
    /// Gets a file with the module after each stage of the pipeline.
    #[doc(hidden)]
    pub stage_folder: Option<std::path::PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self::for_target("cpu")
    }
}

impl Settings {
    pub fn for_target(target: &str) -> Self {
        let (target, arch, threads) =
            (target.to_owned(), "native".to_owned(), std::thread::available_parallelism().map_or(1, usize::from));
        Self {
            target,
            arch,
            entry: None,
            threads,
            egraph: true,
            strict_fp: false,
            verify_each: false,
            seed: 0,
            via: None,
            journal: None,
            observer: None,
            profile: false,
            stage_folder: None,
        }
    }
}

/// A kind of code that [`Compiler::emit`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Emit {
    Llvm,
    Assembly,
    /// The kernels of the target `cuda`.
    Ptx,
    /// The kernels of the target `rocm`, as a code object.
    Hsaco,
    /// The kernels of the target `wgpu`.
    Wgsl,
}

impl Emit {
    #[cfg(feature = "codegen")]
    pub(crate) fn is_not_for(self, target: &str) -> Diagnostic {
        Diagnostic::new(format!("the target `{target}` generates no {}", format!("{self:?}").to_lowercase()))
    }
}

/// The ops, rules and targets to compile with.
pub struct Compiler {
    cx: Context,
    parse_options: text::ParseOptions,
    pub(crate) on_step: Box<dyn Fn(&str)>,
    on_warning: Box<dyn Fn(&str)>,
}

impl Default for Compiler {
    fn default() -> Self {
        Self::new()
    }
}

/// A module after its target's pipeline.
pub(crate) struct Lowered<'c> {
    pub session: Session<'c>,
    pub ir: Ir,
    pub entry: OpId,
    pub signature: Signature,
    pub executor: String,
    /// If the target has a device: the kernels. `ir` is then the code of the host.
    #[cfg_attr(not(feature = "codegen"), allow(dead_code))]
    pub kernels: Option<Ir>,
}

#[cfg(feature = "codegen")]
impl Lowered<'_> {
    /// What a function of the target gives, as text.
    pub fn member(&self, name: &str) -> Result<String, Diagnostic> {
        member(&self.session, &self.ir, name)
    }
}

fn member(session: &Session, ir: &Ir, name: &str) -> Result<String, Diagnostic> {
    let mut evaluator = Evaluator::new(session, ir);
    evaluator.member(name).map(|text| evaluator.show(&text)).map_err(|stop| stop.to_diagnostic(session.cx))
}

impl Compiler {
    /// A compiler with the dialects and rules that come with opforge.
    pub fn new() -> Self {
        Self::from_embedded(opforge_rules::EMBEDDED)
    }

    /// A compiler with what [`include_rules!`](crate::include_rules) has built.
    pub fn from_embedded(embedded: Embedded) -> Self {
        let on_warning = Box::new(|text: &str| eprintln!("{text}"));
        Self { cx: Context::new(embedded), parse_options: Default::default(), on_step: Box::new(|_| ()), on_warning }
    }

    /// Adds `.ops` and `.rules` files.
    pub fn load(self, sources: Vec<Source>) -> Result<Self, Vec<Diagnostic>> {
        let mut cx = self.cx.load(sources)?;
        cx.program.warnings.drain(..).for_each(|warning| (self.on_warning)(&warning.as_warning()));
        Ok(Self { cx, ..self })
    }

    /// Calls `on_step` with the name of each step as it starts.
    pub fn reporting(self, on_step: impl Fn(&str) + 'static) -> Self {
        Self { on_step: Box::new(on_step), ..self }
    }

    /// Calls `on_warning` with each warning, which would otherwise go to standard error.
    pub fn warning(self, on_warning: impl Fn(&str) + 'static) -> Self {
        Self { on_warning: Box::new(on_warning), ..self }
    }

    /// Keeps the ops and types of unknown dialects, where they would otherwise be refused.
    pub fn allowing_unregistered(mut self, allow: bool) -> Self {
        self.parse_options.allow_unregistered = allow;
        self
    }

    pub fn context(&self) -> &Context {
        &self.cx
    }

    /// Reads and verifies MLIR text. `file` is its name in errors.
    pub fn parse(&self, file: &str, text: &str) -> Result<Ir, Diagnostic> {
        (self.on_step)("parse");
        text::parse(&self.cx, file, text, self.parse_options).and_then(|ir| verify(&self.cx, &ir).map(|()| ir))
    }

    /// As [`Self::parse`]. The digits of weights are never in memory all at once.
    pub fn read(&self, file: &str, reader: impl std::io::Read) -> Result<Ir, Diagnostic> {
        (self.on_step)("parse");
        let input = text::Input::read(reader).map_err(|error| text::unreadable(file, &error))?;
        text::parse_input(&self.cx, file, input, self.parse_options).and_then(|ir| verify(&self.cx, &ir).map(|()| ir))
    }

    /// Runs passes and pipelines, each written as `name` or `name{option=value}`, and verifies the result.
    pub fn run_passes(&self, ir: &mut Ir, passes: &[&str], settings: &Settings) -> Result<(), Diagnostic> {
        let session = self.session(settings, settings.entry.as_deref())?;
        self.run_in(&session, ir, passes, settings)?;
        verify(&self.cx, ir)
    }

    /// As [`Self::read`] and then [`Self::compile`], but the passes run while the weights are read.
    #[doc(hidden)]
    pub fn compile_file(
        &self,
        file: &str,
        reader: impl std::io::Read + Send,
        settings: &Settings,
    ) -> Result<Program, Diagnostic> {
        if settings.threads <= 1 {
            return self.compile(self.read(file, reader)?, settings);
        }
        (self.on_step)("parse");
        let compile = |ir| verify(&self.cx, &ir).and_then(|()| self.compile(ir, settings));
        text::work_while_reading(&self.cx, file, reader, self.parse_options, compile)
    }

    pub fn compile(&self, ir: Ir, settings: &Settings) -> Result<Program, Diagnostic> {
        let settings = &self.for_own_device(&ir, settings)?;
        let lowered = self.lower(ir, settings)?;
        #[cfg(feature = "codegen")]
        if let Some(kernels) = &lowered.kernels {
            (self.on_step)("generate machine code");
            let executor = Executor::Device(lowered.load_on_device(kernels, settings)?.into());
            return Ok(Program { signature: lowered.signature, executor });
        }
        let Lowered { session, ir, entry, signature, executor, .. } = lowered;
        let executor = match &*executor {
            "interpreter" if settings.profile => {
                return Err(Diagnostic::new(format!("the target `{}` has no kernels to profile", settings.target)));
            }
            "interpreter" => Executor::Interpreter(Interpreter::new(&session, &ir, entry)?),
            #[cfg(feature = "codegen")]
            "llvm" => {
                (self.on_step)("generate machine code");
                let (machine, code) =
                    (opforge_codegen::Machine::new(&settings.arch)?, opforge_codegen::emit(&session, &ir, entry)?);
                let interface = signature.interface(&session, &ir);
                // LLVM can use their memory.
                drop((session, ir));
                Executor::Native(
                    opforge_codegen::NativeProgram::load(&machine, code, interface, settings.threads)?.into(),
                )
            }
            other => return Err(Diagnostic::new(format!("this build has no executor `{other}`"))),
        };
        Ok(Program { signature, executor })
    }

    /// Tests and proves rules. They are applied as for the target of `settings`, and programs run in the interpreter.
    pub fn check(&self, request: &Request, settings: &Settings) -> Result<Report, Diagnostic> {
        // The programs that it makes up are no tests, so they add nothing to the coverage of rules.
        let options = |session: Session| Options { on_fired: None, ..session.options };
        let for_rules = options(self.session(settings, None)?);
        let for_runs = options(self.session(&Settings::for_target("interp"), Some("main"))?);
        Ok(opforge_check::check(&Bench { cx: &self.cx, for_rules, for_runs, threads: settings.threads }, request))
    }

    fn session(&self, settings: &Settings, entry: Option<&str>) -> Result<Session<'_>, Diagnostic> {
        let mut values =
            vec![("no_egraph", Attr::Bool(!settings.egraph)), ("strict_fp", Attr::Bool(settings.strict_fp))];
        values.extend(entry.map(|entry| ("entry", Attr::Str(entry.into()))));
        values.push(("profile", Attr::Bool(settings.profile)));
        values.push(("arch", Attr::Str(settings.arch.as_str().into())));
        values.push(("seed", Attr::int(settings.seed.cast_signed())));
        match settings.via.as_deref() {
            Some(via @ ("tosa" | "stablehlo")) => values.push(("via", Attr::Str(via.into()))),
            Some(other) => return Err(Diagnostic::new(format!("there is no route via `{other}`"))),
            None => {}
        }
        #[cfg(feature = "codegen")]
        {
            use opforge_codegen::Machine;
            let host = if Machine::is_device(&settings.arch) { "native" } else { &settings.arch };
            let (bytes, count) = Machine::new(host)?.vector_registers();
            values.extend([("vector_bytes", Attr::int(bytes)), ("vector_registers", Attr::int(count))]);
        }
        let values = values.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
        Ok(Session::new(
            &self.cx,
            Options {
                target: Some(self.cx.target_named(&settings.target)?),
                strict_fp: settings.strict_fp,
                values,
                journal: settings.journal.clone(),
                observer: settings.observer.clone(),
                on_fired: crate::coverage::is_wanted()?.then_some(crate::coverage::note),
            },
        ))
    }

    fn run_in(&self, session: &Session, ir: &mut Ir, passes: &[&str], settings: &Settings) -> Result<(), Diagnostic> {
        let calls = passes.iter().map(|pass| PassCall::parse(&self.cx, pass)).collect::<Result<Vec<_>, _>>()?;
        PassManager::new(session)
            .with_drivers(opforge_passes::DRIVERS)
            .with_threads(settings.threads)
            .verifying_each(settings.verify_each)
            .observed(&self.on_step)
            .showing_stages(crate::stages::writer(&self.cx, settings.stage_folder.as_deref()))
            .run(&calls, ir)
    }

    pub(crate) fn lower(&self, mut ir: Ir, settings: &Settings) -> Result<Lowered<'_>, Diagnostic> {
        let find_entry = |ir: &Ir| {
            let (name, function) = self.entry_function(ir, settings.entry.as_deref())?;
            let session = self.session(settings, Some(&name))?;
            Ok::<_, Diagnostic>((Signature::of(&session, ir, function)?, name, session))
        };
        let (signature, name, session) = find_entry(&ir).or_else(|_| {
            self.run_in(&self.session(settings, None)?, &mut ir, &["expose_entries"], settings)?;
            find_entry(&ir)
        })?;
        // A target that is declared from scratch need not say that it has no device.
        let stated = |ir: &Ir, name| session.member(name).map(|_| member(&session, ir, name)).transpose();
        if stated(&ir, "has_architecture")?.is_some_and(|answer| answer == "false") {
            let Settings { target, arch, .. } = settings;
            return Err(Diagnostic::new(format!("the target `{target}` does not have the architecture `{arch}`")));
        }
        let (pipeline, executor) = (member(&session, &ir, "pipeline")?, member(&session, &ir, "executor")?);
        self.run_in(&session, &mut ir, &[&pipeline], settings)?;
        let mut kernels = None;
        if let Some(for_kernels) = stated(&ir, "kernel_pipeline")? {
            self.run_in(&session, kernels.insert(ir.clone()), &[&for_kernels], settings)?;
            for op in ir.walk() {
                let reason = Evaluator::at(&session, &ir, op).hook("host.why_slow", vec![Val::Op(op)]);
                if let Val::Str(reason) = reason.map_err(|stop| stop.at(&self.cx, &ir, op))? {
                    (self.on_warning)(&ir.error(&self.cx, op, reason).as_warning());
                }
            }
            let for_host = member(&session, &ir, "host_pipeline")?;
            self.run_in(&session, &mut ir, &[&for_host], settings)?;
        }
        let entry =
            ir.symbol(&self.cx, &name).ok_or_else(|| Diagnostic::new(format!("the pipeline has removed @{name}")))?;
        Ok(Lowered { session, ir, entry, signature, executor, kernels })
    }

    /// `settings`, with the architecture of this computer's GPU in place of `native`.
    pub(crate) fn for_own_device(&self, ir: &Ir, settings: &Settings) -> Result<Settings, Diagnostic> {
        let _executor = member(&self.session(settings, None)?, ir, "executor")?;
        #[cfg(feature = "codegen")]
        if let Some(own) = crate::devices::native_architecture(&_executor)?.filter(|_| settings.arch == "native") {
            return Ok(Settings { arch: own.to_owned(), ..settings.clone() });
        }
        Ok(settings.clone())
    }

    fn entry_function(&self, ir: &Ir, wanted: Option<&str>) -> Result<(String, OpId), Diagnostic> {
        let is_defined =
            |op: &OpId| self.cx[ir.op(*op).kind].has(self.cx.traits.function) && ir.inner_blocks(*op).next().is_some();
        let functions: Vec<_> = ir
            .globals()
            .into_iter()
            .filter(is_defined)
            .filter_map(|op| Some((self.cx.symbol_name(ir, op)?, op)))
            .collect();
        let public: Vec<_> = functions.iter().filter(|(_, op)| !self.cx.is_private(ir, *op)).collect();
        let name = wanted.map_or("main", |name| name.trim_start_matches('@'));
        match (functions.iter().find(|(own, _)| *own == name), &public[..], wanted) {
            (Some(found), _, _) | (None, &[found], None) => Ok((found.0.to_owned(), found.1)),
            _ => {
                let hint = did_you_mean(name, functions.iter().map(|(name, _)| *name));
                let error = Diagnostic::at(
                    ir.place(ir.op(ir.module()).location),
                    format!("there is no function @{name}{hint}"),
                );
                Err(error.note(None, "`--entry` names the function to compile"))
            }
        }
    }
}
