//! The command line.

use clap::{Args, CommandFactory, Parser, ValueEnum};
use opforge::Settings;
use std::ffi::OsString;
use std::path::PathBuf;

/// Compiles and runs tensor programs in MLIR's text format.
#[derive(Parser)]
#[command(name = "opforge", version)]
pub enum Command {
    /// Compiles a program and runs it.
    Run(Run),
    /// Compiles a program and writes its code.
    Compile {
        #[command(flatten)]
        common: Common,
        /// The kind of code.
        #[arg(long)]
        emit: EmitKind,
        /// Where to write it.
        #[arg(short, long, default_value = "-", value_name = "FILE")]
        output: PathBuf,
    },
    /// Runs passes on a module and prints it. Name each as `--PASS`; `opforge list passes` shows them.
    Opt {
        #[command(flatten)]
        common: Common,
        /// Where to write the module.
        #[arg(short, long, default_value = "-", value_name = "FILE")]
        output: PathBuf,
        /// Passes with commas between them, bare or inside `builtin.module(…)`.
        #[arg(long, value_name = "PASSES")]
        pass_pipeline: Option<String>,
        /// Prints every op in MLIR's generic form.
        #[arg(long)]
        mlir_print_op_generic: bool,
    },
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
    Llvm,
    Asm,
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
    /// One of `opforge list targets`.
    #[arg(long, default_value = "cpu")]
    target: String,
    /// native, x86-64-v3, x86-64-v4 or aarch64.
    #[arg(long, default_value = "native")]
    arch: String,
    /// Applies the one-way rules greedily instead of saturating.
    #[arg(long)]
    no_egraph: bool,
    /// Leaves out every rule that may change rounding.
    #[arg(long)]
    strict_fp: bool,
    /// Verifies the module between the steps of each pass, to find a rule that breaks it.
    #[arg(long)]
    verify_each: bool,
}

#[derive(Args)]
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
    /// A float may differ from the expected one by atol + rtol * |expected|.
    #[arg(long, default_value_t = 1e-4, requires = "expect", value_parser = tolerance)]
    pub rtol: f64,
    #[arg(long, default_value_t = 1e-5, requires = "expect", value_parser = tolerance)]
    pub atol: f64,
    /// Warms up, runs N times, and prints the times as one line of JSON.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub bench: Option<u32>,
    /// [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|value| *value >= 0.0).ok_or("expected a number that is not negative")
}

impl Common {
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::for_target(&self.target);
        (settings.arch, settings.entry) = (self.arch.clone(), self.entry.clone());
        (settings.egraph, settings.strict_fp, settings.verify_each) =
            (!self.no_egraph, self.strict_fp, self.verify_each);
        settings
    }
}

/// The command, and the passes of `opt` in order. Loaded files add passes, so any flag that is no option names one.
pub fn parse() -> (Command, Vec<String>) {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let mut passes = Vec::new();
    if let Some(opt) =
        words.get(1).filter(|word| *word == "opt").and_then(|word| Command::command().find_subcommand(word).cloned())
    {
        let is_option = |name: &str| {
            name.is_empty() || name == "help" || opt.get_arguments().any(|arg| arg.get_long() == name.split('=').next())
        };
        words.retain(|word| {
            let pass = word.to_str().and_then(|word| word.strip_prefix("--")).filter(|name| !is_option(name));
            passes.extend(pass.map(str::to_owned));
            pass.is_none()
        });
    }
    let command = Command::parse_from(words);
    if let Command::Opt { pass_pipeline: Some(pipeline), .. } = &command {
        let names = pipeline.split([',', ')']).filter_map(|item| item.rsplit('(').next()).map(str::trim);
        passes.extend(names.filter(|name| !name.is_empty()).map(str::to_owned));
    }
    (command, passes)
}
