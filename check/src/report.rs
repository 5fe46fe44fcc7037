//! What has been found out about each rule, and how that is written.

use opforge_engine::Place;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// For which types the solver has shown that it holds. It has also been tested.
    Proved(String),
    /// The programs on which both sides agreed, how often they were run, and what qualifies that.
    Tested {
        programs: usize,
        runs: usize,
        remark: Option<String>,
    },
    /// Why there is nothing to compare it with.
    Defining(String),
    Unchecked(String),
    /// What goes wrong in a few words, and the counterexample.
    Wrong {
        reason: String,
        example: String,
    },
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    pub rule: String,
    pub place: Place,
    pub verdict: Verdict,
    /// That it may never fire, is shadowed, or loops.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// In the order of the files.
    pub findings: Vec<Finding>,
    pub had_solver: bool,
}

impl Verdict {
    const WORDS: [&str; 5] = ["proved", "tested", "defining", "unchecked", "wrong"];

    fn word(&self) -> &'static str {
        Self::WORDS[match self {
            Self::Proved(_) => 0,
            Self::Tested { .. } => 1,
            Self::Defining(_) => 2,
            Self::Unchecked(_) => 3,
            Self::Wrong { .. } => 4,
        }]
    }
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let start = format!("{}:{}: {}", self.place.file, self.place.line, self.rule);
        write!(f, "{start}: {}", self.verdict.word())?;
        match &self.verdict {
            Verdict::Proved(types) => writeln!(f, " for {types}")?,
            Verdict::Tested { programs, runs, remark } => {
                let remark = remark.as_ref().map_or(String::new(), |remark| format!("; {remark}"));
                writeln!(f, " on {} in {}{remark}", counted(*programs, "program"), counted(*runs, "run"))?;
            }
            Verdict::Defining(reason) | Verdict::Unchecked(reason) => writeln!(f, ": {reason}")?,
            Verdict::Wrong { reason, example } => {
                writeln!(f, ": {reason}")?;
                example.lines().try_for_each(|line| writeln!(f, "  {line}"))?;
            }
        }
        self.warnings.iter().try_for_each(|warning| writeln!(f, "{start}: warning: {warning}"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.findings.iter().try_for_each(|finding| write!(f, "{finding}"))?;
        if !self.had_solver {
            writeln!(f, "without z3, rules on integers are tested and not proved")?;
        }
        let count = |word| self.findings.iter().filter(|finding| finding.verdict.word() == word).count();
        let counts = Verdict::WORDS.map(|word| format!("{} {word}", count(word))).join(", ");
        let warnings = self.findings.iter().map(|finding| finding.warnings.len()).sum();
        writeln!(f, "{}: {counts}; {}", counted(self.findings.len(), "rule"), counted(warnings, "warning"))
    }
}
