//! Tests and proves rules from their text. `docs/checking.md` describes the method.
//!
//! Nothing here knows a dialect: what is particular to one is in the functions of `rules/checking`.

mod clues;
mod compare;
mod counterexample;
mod generality;
mod generator;
mod inputs;
mod instance;
mod lints;
mod proof;
mod questions;
mod report;
mod runnable;
mod search;
mod signature;
mod smt;
mod subject;
mod tape;
mod trial;

pub use report::{Finding, Report, Verdict};

use opforge_engine::program::RuleId;
use opforge_engine::{Context, Options};
use std::sync::atomic::{AtomicUsize, Ordering};

/// Which rules to check, and how hard. Start from [`Request::default`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The names of the sources whose rules are checked.
    pub files: Vec<String>,
    /// Unless this is empty, only rules whose name or file contains one of these are checked.
    pub filters: Vec<String>,
    pub seed: u64,
    /// Multiplies the work that each rule gets.
    pub effort: usize,
    /// The command of the SMT solver. Without one that starts, rules are only tested.
    pub solver: Option<String>,
}

impl Default for Request {
    fn default() -> Self {
        Self { files: Vec::new(), filters: Vec::new(), seed: 0, effort: 12, solver: Some("z3".to_owned()) }
    }
}

/// The settings under which rules are applied, and those under which programs are run.
#[doc(hidden)]
pub struct Bench<'c> {
    pub cx: &'c Context,
    pub for_rules: Options,
    pub for_runs: Options,
    pub threads: usize,
}

/// Each rule has its own random numbers, so neither the threads nor the other rules change its verdict.
#[doc(hidden)]
pub fn check(bench: &Bench, request: &Request) -> Report {
    let program = &bench.cx.program;
    let is_wanted = |&rule: &RuleId| {
        let (name, file) = (&program[rule].name, &program.sources[program[rule].span.file as usize].name);
        request.files.contains(file)
            && (request.filters.is_empty()
                || request.filters.iter().any(|part| name.contains(part) || file.contains(part)))
    };
    let mut rules: Vec<_> = (0..program.rules.len() as u32).map(RuleId).filter(is_wanted).collect();
    rules.sort_by_key(|&rule| (program[rule].span.file, program[rule].span.start));
    let request = &Request { solver: request.solver.clone().filter(|solver| smt::starts(solver)), ..request.clone() };
    let next = AtomicUsize::new(0);
    let work = || {
        let claimed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let claimed = claimed.take_while(|&at| at < rules.len());
        claimed.map(|at| (at, search::examine(bench, request, rules[at]))).collect::<Vec<_>>()
    };
    let mut findings: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..bench.threads.max(1)).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap_or_else(|e| std::panic::resume_unwind(e))).collect()
    });
    findings.sort_by_key(|&(at, _)| at);
    Report {
        findings: findings.into_iter().map(|(_, finding)| finding).collect(),
        had_solver: request.solver.is_some(),
    }
}
