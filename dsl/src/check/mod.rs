//! Name resolution and type checking: from syntax trees to the checked form.
//!
//! Names are declared first and signatures second, so the order of files and declarations does not matter.

mod call;
mod declare;
mod doubts;
mod expr;
mod format;
mod index;
mod names;
mod op;
mod pattern;
mod rules;
mod ty;

use crate::ast;
use crate::parse;
use crate::program::*;
use crate::source::{Diagnostic, Fault, Source, Span};
use declare::{Task, Work};
pub(crate) use names::CLASSES;
use names::{Names, Scope};
use rustc_hash::FxHashSet;
use std::cell::RefCell;
pub(crate) use ty::Ty;

const MAX_SOURCE_BYTES: usize = 64 << 20;
const MAX_ERRORS: usize = 20;

type Checked<T> = Result<T, Fault>;

struct Checker {
    program: Program,
    names: Names,
    tasks: Vec<Task>,
    faults: Vec<Fault>,
    /// What is reported, but loads.
    doubts: RefCell<Vec<Fault>>,
    /// Files from this index on are being added now; their rules and clauses outrank the earlier ones.
    first_new_file: u32,
    rule_names: FxHashSet<String>,
    /// Each set that takes in the rules of another, once all are known.
    applied: Vec<(RuleSetId, RuleSetId)>,
}

/// Checks the code of one frame.
struct Body<'c> {
    program: &'c Program,
    names: &'c Names,
    scope: &'c Scope,
    row: Option<&'c ast::Row>,
    doubts: &'c RefCell<Vec<Fault>>,
    locals: Vec<(String, Ty)>,
    /// The names of a pattern's earlier alternative that the current one has not bound yet.
    unbound: Vec<Slot>,
}

impl Program {
    /// This program with `sources` added. They may use, extend and override what it declares.
    pub fn extend(self, sources: Vec<Source>) -> Result<Self, Vec<Diagnostic>> {
        if let Some(source) = sources.iter().find(|source| source.text.len() > MAX_SOURCE_BYTES) {
            return Err(vec![Diagnostic::new(format!("{} is larger than the limit of 64 MiB", source.name))]);
        }
        let first_new_file = self.sources.len() as u32;
        let names = Names::of(&self);
        let rule_names = self.rules.iter().map(|rule| rule.name.clone()).collect();
        let mut checker = Checker {
            program: self,
            names,
            tasks: vec![],
            faults: vec![],
            doubts: RefCell::default(),
            first_new_file,
            rule_names,
            applied: vec![],
        };
        checker.program.sources.extend(sources.into_iter().map(Lazy::from));
        checker.run();
        let Checker { mut program, faults, doubts, .. } = checker;
        let [errors, warnings]: [Vec<_>; 2] = [faults, doubts.into_inner()].map(|mut faults| {
            faults.sort_by_key(|fault| (fault.span.file, fault.span.start));
            faults.dedup_by_key(|fault| fault.span);
            faults.into_iter().take(MAX_ERRORS).map(|f| Diagnostic::at(program.place(f.span), f.message)).collect()
        });
        program.warnings = warnings;
        if errors.is_empty() { Ok(program) } else { Err(errors) }
    }
}

impl Checker {
    fn run(&mut self) {
        let mut files = Vec::new();
        for file in self.first_new_file..self.program.sources.len() as u32 {
            match parse::items(file, &self.program.sources[file as usize].text, 0) {
                Ok(items) => files.push(items),
                Err(fault) => self.faults.push(fault),
            }
        }
        // Each phase needs the one before it to be whole, or one mistake would show as many.
        if self.faults.is_empty() {
            self.declare_files(files);
        }
        let tasks = std::mem::take(&mut self.tasks);
        for phase in [Self::check_signature, Self::check_body] {
            if self.faults.is_empty() {
                let faults: Vec<_> = tasks.iter().filter_map(|task| phase(self, task).err()).collect();
                self.faults = faults;
            }
        }
        if self.faults.is_empty() {
            self.find_slips();
            self.doubt_idle_rules();
        }
        for (set, applied) in std::mem::take(&mut self.applied) {
            let rules = self.program[applied].rules.clone();
            self.program[set].rules.extend(rules);
        }
    }

    fn check_signature(&mut self, task: &Task) -> Checked<()> {
        match &task.work {
            Work::Op(kind, op, _) => self.op_signature(*kind, op, task),
            Work::Type(kind, op) => self.type_signature(*kind, op, task),
            Work::DialectClause(dialect, item) => self.dialect_clause(*dialect, item, task),
            Work::DialectTrait(dialect, name) => self.dialect_trait(*dialect, name, task),
            _ => Ok(()),
        }
    }

    fn check_body(&mut self, task: &Task) -> Checked<()> {
        match &task.work {
            Work::Op(kind, op, _) => self.op_body(*kind, op, task)?,
            Work::Constraint(id, expr) => self.program[*id].pattern = self.body(task).constraint(expr)?,
            Work::Function(id, function) => {
                let clause = self.body(task).function(function)?;
                // The cases that other files add are tried before the function's own.
                let (first_new, home) = (self.first_new_file, self.program[*id].file);
                let stays_ahead = |other: &Clause| {
                    other.body.span.file >= first_new && (other.body.span.file != home || clause.body.span.file == home)
                };
                let at = self.program[*id].clauses.partition_point(stays_ahead);
                self.program[*id].clauses.insert(at, clause);
            }
            Work::Method(id, function) => {
                let mut body = self.body(task);
                body.declare("root", Ty::Any);
                self.program[*id].default = Some(body.function(function)?);
            }
            Work::Rule(set, rule, tags) => self.rule(*set, rule, tags, task)?,
            Work::ConversionClause(set, item) => self.conversion_clause(*set, item, task)?,
            Work::Pass(id, expr) => self.program[*id].steps = self.body(task).steps(expr)?,
            Work::Parent(id, name) => self.target_parent(*id, name)?,
            Work::Type(kind, decl) => self.type_body(*kind, decl, task)?,
            Work::DialectClause(..) | Work::DialectTrait(..) => {}
        }
        Ok(())
    }

    fn body<'c>(&'c self, task: &'c Task) -> Body<'c> {
        let row = match &task.work {
            Work::Op(_, _, row) => row.as_deref(),
            _ => None,
        };
        Body {
            program: &self.program,
            names: &self.names,
            scope: &task.scope,
            row,
            doubts: &self.doubts,
            locals: vec![],
            unbound: vec![],
        }
    }
}

impl Body<'_> {
    fn declare(&mut self, name: &str, ty: Ty) -> Slot {
        self.locals.push((name.to_owned(), ty));
        (self.locals.len() - 1) as Slot
    }

    fn local(&self, name: &str) -> Option<(Slot, Ty)> {
        self.locals.iter().rposition(|(local, _)| local == name).map(|slot| (slot as Slot, self.locals[slot].1))
    }

    /// Runs `check`, then forgets the variables that it declared.
    fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        let depth = self.locals.len();
        let result = check(self);
        self.locals.truncate(depth);
        result
    }

    /// The variables that an op's clauses and a rule have in common.
    fn declare_root(&mut self) {
        self.declare("result", Ty::Value);
        self.declare("results", Ty::List);
        self.declare("root", Ty::Any);
    }
}

fn code(kind: ExprKind, span: Span) -> Expr {
    Expr { kind, span }
}

fn none(span: Span) -> Expr {
    code(ExprKind::Literal(Literal::None), span)
}

fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}
