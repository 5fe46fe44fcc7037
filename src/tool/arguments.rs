//! The options of `opt`, and those that it shares with `run` and `compile`.

use crate::{Compiler, Settings};
use clap::Args;
use clap::error::ErrorKind;
use opforge_engine::{Diagnostic, truth_value};
use std::ffi::OsString;
use std::path::PathBuf;

pub const SEPARATOR: &str = "// -----";

#[derive(Args)]
pub struct Common {
    /// The .mlir file, or `-` for standard input.
    #[arg(default_value = "-")]
    pub program: PathBuf,
    /// Loads an .ops or .rules file. May repeat.
    #[arg(long, value_name = "FILE")]
    pub load: Vec<PathBuf>,
    /// The function to compile [default: main, or the only public one].
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
    /// One of `opforge list targets` [default: cpu, or the one that `--emit` is for].
    #[arg(long)]
    target: Option<String>,
    /// native, x86-64-v3, x86-64-v4, aarch64, sm_80, sm_90, gfx942, webgpu, wgpu-f32 or wgpu-f64.
    #[arg(long, default_value = "native")]
    arch: String,
    /// Applies the one-way rules greedily instead of saturating.
    #[arg(long)]
    no_egraph: bool,
    /// Lists the rules that led the e-graph from input to output, with the costs, on standard error.
    #[arg(long, conflicts_with = "no_egraph")]
    pub explain: bool,
    /// Writes the e-graph as a page for a browser.
    #[arg(long, value_name = "FILE.html", conflicts_with = "no_egraph")]
    pub draw_egraph: Option<PathBuf>,
    /// Leaves out every rule that may change rounding.
    #[arg(long)]
    strict_fp: bool,
    /// Takes torch ops through this dialect on their way to linalg.
    #[arg(long, value_name = "DIALECT", value_parser = ["tosa", "stablehlo"])]
    via: Option<String>,
    /// The seed of random ops.
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Verifies the module between the steps of each pass, to find a rule that breaks it.
    #[arg(long)]
    verify_each: bool,
    /// Shows each rewrite as a diff, on standard error; with TEXT, those of rules with that in their name or file's.
    #[arg(long, value_name = "TEXT", num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    pub trace_rules: Option<Vec<String>>,
    /// Says where a rule has fired and why not elsewhere, on standard error. May repeat.
    #[arg(long, value_name = "RULE")]
    pub why: Vec<String>,
}

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Opt {
    #[command(flatten)]
    pub common: Common,
    /// Where to write the module.
    #[arg(short, long, default_value = "-", value_name = "FILE")]
    pub output: PathBuf,
    /// Passes with commas between them, bare or as in `builtin.module(func.func(a, b{option=1}))`.
    #[arg(long, short, value_name = "PASSES", value_parser = super::pipeline::parse)]
    pub pass_pipeline: Option<super::pipeline::Passes>,
    /// Treats each part between `// -----` lines, or lines of this marker, as a file of its own.
    #[arg(long, value_name = "MARKER", num_args = 0..=1, require_equals = true, default_missing_value = SEPARATOR)]
    pub split_input_file: Option<String>,
    /// What stands between the parts of the output.
    #[arg(long, value_name = "MARKER", default_value = SEPARATOR)]
    pub output_split_marker: String,
    /// Succeeds if the errors are those that `expected-error` comments name.
    #[arg(long)]
    pub verify_diagnostics: bool,
    /// Checks that the input reads back the same from both its printed forms.
    #[arg(long)]
    pub verify_roundtrip: bool,
    /// Keeps the ops and types of unknown dialects.
    #[arg(long)]
    pub allow_unregistered_dialect: bool,
    /// Prints every op in MLIR's generic form.
    #[arg(long)]
    pub mlir_print_op_generic: bool,
    /// Prints the location of every op.
    #[arg(long)]
    pub mlir_print_debuginfo: bool,
    /// Shows the module before each pass, on standard error.
    #[arg(long)]
    pub mlir_print_ir_before_all: bool,
    /// Shows the module after each pass, on standard error.
    #[arg(long)]
    pub mlir_print_ir_after_all: bool,
    /// Shows the module before each of these passes, on standard error.
    #[arg(long, value_name = "PASSES", value_delimiter = ',')]
    pub mlir_print_ir_before: Vec<String>,
    /// Shows the module after each of these passes, on standard error.
    #[arg(long, value_name = "PASSES", value_delimiter = ',')]
    pub mlir_print_ir_after: Vec<String>,
    /// Changes nothing: what is shown around a pass is always the whole module.
    #[arg(long)]
    mlir_print_ir_module_scope: bool,
    /// Changes nothing: no aliases are ever printed.
    #[arg(long)]
    mlir_print_local_scope: bool,
    /// Shows how long each pass took, on standard error.
    #[arg(long)]
    pub mlir_timing: bool,
    /// Works on one function at a time. The output is the same.
    #[arg(long)]
    pub mlir_disable_threading: bool,
    /// The passes that are named as flags, in order.
    #[arg(skip)]
    pub passes: Vec<String>,
}

impl Common {
    pub fn settings(&self, compiler: &Compiler) -> Settings {
        self.settings_for(compiler, "cpu")
    }

    /// `usual` is the target unless the user names one.
    pub fn settings_for(&self, compiler: &Compiler, usual: &str) -> Settings {
        let target = self.target.as_deref().unwrap_or(usual);
        compiler.context().target_named(target).unwrap_or_else(|error| wrong_usage(&error));
        let mut settings = Settings::for_target(target);
        (settings.arch, settings.entry) = (self.arch.clone(), self.entry.clone());
        (settings.egraph, settings.strict_fp, settings.verify_each) =
            (!self.no_egraph, self.strict_fp, self.verify_each);
        (settings.seed, settings.via) = (self.seed, self.via.clone());
        settings.journal = (self.explain || self.draw_egraph.is_some()).then(Default::default);
        settings
    }
}

/// Ends the process with status 2.
pub fn wrong_usage(error: &Diagnostic) -> ! {
    clap::Error::raw(ErrorKind::InvalidValue, format!("{}\n", error.message)).exit()
}

impl Opt {
    /// `flags` are the passes that are named as flags. Those of `--pass-pipeline` follow them.
    pub fn set_passes(&mut self, flags: Vec<String>) {
        self.passes = flags;
        self.passes.extend(self.pass_pipeline.take().into_iter().flat_map(|pipeline| pipeline.0));
    }
}

/// Loaded files add passes, so any flag of `opt` that is no option names one. As in mlir-opt, one dash is enough.
pub fn take_passes(words: &mut Vec<OsString>, opt: &clap::Command) -> Vec<String> {
    let mut passes = Vec::new();
    let option = |name: &str| opt.get_arguments().find(|arg| arg.get_long() == Some(name));
    let is_option =
        |flag: &str| matches!(flag, "help" | "version") || flag.split('=').next().and_then(option).is_some();
    let switched = |flag: &str| {
        let (name, value) = flag.split_once('=')?;
        let is_switch = matches!(option(name)?.get_action(), clap::ArgAction::SetTrue);
        truth_value(value).filter(|_| is_switch).map(|is_on| (format!("--{name}"), is_on))
    };
    words.retain_mut(|word| {
        let flag =
            word.to_str().and_then(|word| word.strip_prefix('-')).map(|flag| flag.trim_start_matches('-').to_owned());
        match flag.filter(|flag| flag.split('=').next().is_some_and(|name| name.len() > 1)) {
            Some(flag) if let Some((name, is_on)) = switched(&flag) => {
                *word = name.into();
                return is_on;
            }
            Some(flag) if is_option(&flag) => *word = format!("--{flag}").into(),
            Some(flag) => return (passes.push(flag), false).1,
            None => {}
        }
        true
    });
    passes
}

pub fn asks_for_help(words: &[OsString]) -> bool {
    words.iter().any(|word| word == "--help" || word == "-h")
}

pub fn pass_help(compiler: &Compiler) -> String {
    let mut passes = compiler.context().program.passes.clone();
    passes.sort_by(|a, b| a.name.cmp(&b.name));
    let entries = passes.iter().map(|pass| {
        let options: String = pass.options.iter().map(|(name, _)| format!(" [{name}]")).collect();
        format!(
            "      --{}\n          {}\n",
            (pass.name.clone() + &options).replace('_', "-"),
            pass.doc.replace('\n', " ")
        )
    });
    entries.fold("Passes:\n".to_owned(), |text, entry| text + &entry)
}
