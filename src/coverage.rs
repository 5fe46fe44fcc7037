//! Notes the rules that fire in the file that `OPFORGE_RULE_COVERAGE` names, which many processes may share.

use opforge_engine::Diagnostic;
use opforge_engine::program::{Program, Root, RuleId};
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::{LazyLock, Mutex, PoisonError};

struct Record {
    file: File,
    /// The lines of the file, but for those that other processes have added since it was opened.
    lines: HashSet<String>,
}

static RECORD: LazyLock<Option<Result<Mutex<Record>, Diagnostic>>> = LazyLock::new(|| {
    let path = std::env::var_os("OPFORGE_RULE_COVERAGE").filter(|path| !path.is_empty())?;
    let unusable = |error| format!("cannot use {}, which OPFORGE_RULE_COVERAGE names: {error}", path.display());
    Some(open(path.as_ref()).map(Mutex::new).map_err(|error| Diagnostic::new(unusable(error))))
});

fn open(path: &Path) -> io::Result<Record> {
    let (mut file, mut text) = (File::options().read(true).append(true).create(true).open(path)?, String::new());
    // Reading a terminal or a pipe would wait.
    if file.metadata()?.is_file() {
        file.read_to_string(&mut text)?;
    }
    Ok(Record { file, lines: text.lines().map(str::to_owned).collect() })
}

/// The name of a rule in the file. The `fold` clauses of an op share a name, so the later ones get a number.
pub fn label(program: &Program, rule: RuleId) -> String {
    let folds = if let Some(Root::Kind(kind)) = program[rule].root { &program[kind].folds[..] } else { &[] };
    match folds.iter().position(|&own| own == rule) {
        Some(at @ 1..) => format!("{}.{}", program[rule].name, at + 1),
        _ => program[rule].name.clone(),
    }
}

pub(crate) fn is_wanted() -> Result<bool, Diagnostic> {
    RECORD.as_ref().map_or(Ok(false), |record| record.as_ref().map(|_| true).map_err(Clone::clone))
}

pub(crate) fn note(program: &Program, rule: RuleId) {
    let Some(Ok(record)) = &*RECORD else { return };
    let (label, mut record) = (label(program, rule), record.lock().unwrap_or_else(PoisonError::into_inner));
    // One write appends a whole line, whatever other processes do.
    if record.lines.insert(label.clone())
        && let Err(error) = record.file.write_all(format!("{label}\n").as_bytes())
    {
        eprintln!("warning: cannot note that `{label}` has fired: {error}");
    }
}
