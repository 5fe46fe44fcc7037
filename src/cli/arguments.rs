//! The command line.

use clap::error::ErrorKind;
use clap::{ArgGroup, Args, CommandFactory, FromArgMatches, Parser, ValueEnum};
use opforge::engine::{Diagnostic, truth_value};
use opforge::{Compiler, Settings};
use std::ffi::OsString;
use std::path::PathBuf;

pub const SEPARATOR: &str = "// -----";

/// Compiles and runs tensor programs in MLIR's text format.
#[derive(Parser)]
#[command(name = "opforge", version, propagate_version = true)]
pub enum Command {
    /// Compiles a program and runs it.
    Run(Run),
    /// Compiles a program and writes its code.
    Compile(Compile),
    /// Runs passes on a module and prints it. Name each as `--PASS` or `--PASS=OPTIONS`.
    Opt(Opt),
    /// Writes a module of the llvm dialect as LLVM IR.
    Translate {
        /// The .mlir file, or `-` for standard input.
        #[arg(default_value = "-")]
        program: PathBuf,
        /// The translation to make, which is the only one.
        #[arg(long, required = true)]
        mlir_to_llvmir: bool,
        /// Loads an .ops or .rules file. May repeat.
        #[arg(long, value_name = "FILE")]
        load: Vec<PathBuf>,
        /// Where to write it.
        #[arg(short, long, default_value = "-", value_name = "FILE")]
        output: PathBuf,
    },
    /// Type-checks .ops and .rules files, and tests or proves each of their rules.
    Check(Check),
    /// Formats .ops and .rules files in place.
    Fmt {
        /// Files, folders to search for them, or `-` to go from standard input to standard output.
        #[arg(default_value = "-")]
        paths: Vec<PathBuf>,
        /// Writes nothing, and fails if a file would change.
        #[arg(long)]
        check: bool,
    },
    /// Writes reference pages for dialects, as HTML.
    Doc {
        /// Such as `arith` or `torch` [default: those that the loaded files add ops to, or else all].
        dialects: Vec<String>,
        /// Loads an .ops or .rules file. May repeat.
        #[arg(long, value_name = "FILE")]
        load: Vec<PathBuf>,
        /// Where to write them. Open its index.html.
        #[arg(short, long, value_name = "FOLDER")]
        output: PathBuf,
    },
    /// Serves an editor with the Language Server Protocol, on standard input and output.
    Lsp {
        /// Changes nothing. Some editors always pass it.
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Lists the rules that have fired in no run with OPFORGE_RULE_COVERAGE set.
    Coverage(crate::coverage::Coverage),
    #[command(hide = true)]
    Batch,
    /// Prints one name on each line.
    List {
        what: Listing,
        /// Loads an .ops or .rules file. May repeat.
        #[arg(long, value_name = "FILE")]
        load: Vec<PathBuf>,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum EmitKind {
    /// A shared library, with a C header beside it.
    So,
    /// An object file, with the same header.
    Obj,
    /// Optimised LLVM IR, for reading.
    Llvm,
    /// Assembly, for reading.
    Asm,
    /// The kernels for an NVIDIA GPU.
    Ptx,
    /// The kernels for an AMD GPU, as a code object.
    Hsaco,
    /// The kernels for Vulkan, Metal and DX12.
    Wgsl,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Listing {
    Ops,
    Passes,
    Rules,
    Targets,
}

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
#[command(group(ArgGroup::new("comparison").args(["expect", "bisect"]).multiple(true)))]
pub struct Run {
    #[command(flatten)]
    pub common: Common,
    /// A .safetensors file with the arguments as in.0, in.1, …
    #[arg(long, value_name = "FILE")]
    pub inputs: Option<PathBuf>,
    /// Writes the results as out.0, out.1, … instead of printing them.
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Compares the results with this file's out.0, out.1, …
    #[arg(long, value_name = "FILE")]
    pub expect: Option<PathBuf>,
    /// Finds the first pass or rewrite after which the results differ from the expected ones, or the interpreter's.
    #[arg(long, conflicts_with_all = ["output", "bench", "profile", "explain", "draw_egraph", "trace_rules", "why"])]
    pub bisect: bool,
    /// A float may differ from the expected one by atol + rtol * |expected|.
    #[arg(long, default_value_t = 1e-4, requires = "comparison", value_parser = tolerance)]
    pub rtol: f64,
    #[arg(long, default_value_t = 1e-5, requires = "comparison", value_parser = tolerance)]
    pub atol: f64,
    /// Warms up, runs N times, and prints the times as one line of JSON.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub bench: Option<u32>,
    /// Prints the time and the speed of each kernel instead of the results.
    #[arg(long)]
    pub profile: bool,
    /// [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct Compile {
    #[command(flatten)]
    pub common: Common,
    /// The kind of code.
    #[arg(long)]
    pub emit: EmitKind,
    /// Where to write it.
    #[arg(short, long, default_value = "-", value_name = "FILE")]
    pub output: PathBuf,
    /// The start of each name in the header [default: the name of the header].
    #[arg(long)]
    pub name: Option<String>,
    /// The C compiler that links a library [default: cc, or the like of aarch64-linux-gnu-gcc].
    #[arg(long, value_name = "PROGRAM")]
    pub cc: Option<PathBuf>,
}

#[derive(Args)]
pub struct Check {
    /// The .ops and .rules files, or `-` for standard input.
    pub files: Vec<PathBuf>,
    /// Checks the rules that come with opforge.
    #[arg(long)]
    pub built_in: bool,
    /// Checks only the rules with this in their name or their file's. May repeat.
    #[arg(long, value_name = "TEXT")]
    pub only: Vec<String>,
    /// Loads an .ops or .rules file, without checking its rules. May repeat.
    #[arg(long, value_name = "FILE")]
    pub load: Vec<PathBuf>,
    /// The seed of the programs and their inputs.
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Multiplies the work that each rule gets.
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub effort: u16,
    /// Only tests, without starting z3.
    #[arg(long)]
    pub no_proofs: bool,
    /// [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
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
    #[arg(long, short, value_name = "PASSES", value_parser = crate::pipeline::parse)]
    pub pass_pipeline: Option<crate::pipeline::Passes>,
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

fn tolerance(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|value| *value >= 0.0).ok_or("expected a number that is not negative")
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

/// Loaded files add passes, so any flag of `opt` that is no option names one. As in mlir-opt, one dash is enough.
pub fn parse() -> Command {
    let (mut words, mut command): (Vec<OsString>, _) = (std::env::args_os().collect(), Command::command());
    let mut passes = Vec::new();
    if let Some(opt) = words.get(1).filter(|word| *word == "opt").and_then(|word| command.find_subcommand(word)) {
        let option = |name: &str| opt.get_arguments().find(|arg| arg.get_long() == Some(name));
        let is_option =
            |flag: &str| matches!(flag, "help" | "version") || flag.split('=').next().and_then(option).is_some();
        let switched = |flag: &str| {
            let (name, value) = flag.split_once('=')?;
            let is_switch = matches!(option(name)?.get_action(), clap::ArgAction::SetTrue);
            truth_value(value).filter(|_| is_switch).map(|is_on| (format!("--{name}"), is_on))
        };
        words.retain_mut(|word| {
            let flag = word
                .to_str()
                .and_then(|word| word.strip_prefix('-'))
                .map(|flag| flag.trim_start_matches('-').to_owned());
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
        if words.iter().any(|word| word == "--help" || word == "-h") {
            command = command.mut_subcommand("opt", |opt| opt.after_help(pass_help()));
        }
    }
    if words.get(1).is_some_and(|word| word == "translate") {
        words.iter_mut().filter(|word| *word == "-mlir-to-llvmir").for_each(|word| *word = "--mlir-to-llvmir".into());
    }
    let mut parsed = Command::from_arg_matches(&command.get_matches_from(words)).unwrap_or_else(|error| error.exit());
    if let Command::Opt(opt) = &mut parsed {
        opt.passes =
            passes.into_iter().chain(opt.pass_pipeline.take().into_iter().flat_map(|pipeline| pipeline.0)).collect();
    }
    parsed
}

fn pass_help() -> String {
    let mut passes = Compiler::new().context().program.passes.clone();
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
