//! The command line.

use clap::{ArgGroup, Args, CommandFactory, FromArgMatches, Parser, ValueEnum};
use opforge::Compiler;
pub use opforge::tool::arguments::{Common, Opt, wrong_usage};
use opforge::tool::arguments::{asks_for_help, pass_help, take_passes};
use std::ffi::OsString;
use std::path::PathBuf;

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

fn tolerance(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|value| *value >= 0.0).ok_or("expected a number that is not negative")
}

pub fn parse() -> Command {
    let (mut words, mut command): (Vec<OsString>, _) = (std::env::args_os().collect(), Command::command());
    let mut passes = Vec::new();
    if words.get(1).is_some_and(|word| word == "opt") {
        command = command.mut_subcommand("opt", |opt| {
            passes = take_passes(&mut words, &opt);
            if asks_for_help(&words) { opt.after_help(pass_help(&Compiler::new())) } else { opt }
        });
    }
    if words.get(1).is_some_and(|word| word == "translate") {
        words.iter_mut().filter(|word| *word == "-mlir-to-llvmir").for_each(|word| *word = "--mlir-to-llvmir".into());
    }
    let mut parsed = Command::from_arg_matches(&command.get_matches_from(words)).unwrap_or_else(|error| error.exit());
    if let Command::Opt(opt) = &mut parsed {
        opt.set_passes(passes);
    }
    parsed
}
