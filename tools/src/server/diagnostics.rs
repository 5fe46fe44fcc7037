//! Runs the checker on the files that belong together.

use super::positions::Lines;
use super::workspace::Workspace;
use crate::names::{File, Index, Layer};
use lsp_types::DiagnosticSeverity;
use opforge_dsl::{Diagnostic, Place, Program, Source};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

type Outcome = Result<Program, Vec<Diagnostic>>;

pub struct Checker<'p> {
    built_in: &'p Program,
    /// The last outcome for each layer of a checkout, with the files up to that layer.
    layers: BTreeMap<Layer, (Vec<Rc<File>>, Outcome)>,
}

impl<'p> Checker<'p> {
    pub fn new(built_in: &'p Program) -> Self {
        Self { built_in, layers: BTreeMap::new() }
    }

    /// The errors of the files at `wanted`, and of those that they need.
    pub fn check(&mut self, index: &Index, wanted: &[usize], has_checkout: bool) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        let mut base = self.built_in;
        if has_checkout && !wanted.is_empty() {
            match self.layer(index.files, Layer::Rules) {
                Ok(program) => base = program,
                Err(found) => errors.extend_from_slice(found),
            }
        }
        let own = wanted.iter().filter(|&&file| index.files[file].layer == Layer::User);
        let projects: BTreeSet<_> = own.map(|&file| needed_by(index, file)).collect();
        for project in projects {
            for error in
                extended(base.clone(), project.iter().map(|&file| &index.files[file])).err().unwrap_or_default()
            {
                errors.extend((!errors.contains(&error)).then_some(error));
            }
        }
        errors
    }

    fn layer(&mut self, files: &[Rc<File>], layer: Layer) -> &Outcome {
        let files: Vec<_> = files.iter().filter(|file| file.layer <= layer).cloned().collect();
        let is_same = |old: &[Rc<File>]| old.iter().map(Rc::as_ptr).eq(files.iter().map(Rc::as_ptr));
        if !self.layers.get(&layer).is_some_and(|(old, _)| is_same(old)) {
            let base = if layer == Layer::Rules {
                self.layer(&files, Layer::Dialects).clone()
            } else {
                Ok(Program::default())
            };
            let outcome = base.and_then(|base| extended(base, files.iter().filter(|file| file.layer == layer)));
            self.layers.insert(layer, (files, outcome));
        }
        &self.layers[&layer].1
    }
}

fn extended<'f>(base: Program, files: impl Iterator<Item = &'f Rc<File>> + Clone) -> Outcome {
    let source = |file: &Rc<File>| Source::new(file.path.to_string_lossy(), &file.text);
    // The checker would recurse without a bound over declarations that are nested absurdly deep.
    let broken = files.clone().filter(|file| !file.parses);
    let errors: Vec<_> = broken.filter_map(|file| crate::syntax::parse_source(&source(file)).err()).collect();
    if errors.is_empty() { base.extend(files.map(source).collect()) } else { Err(errors) }
}

/// `file`, the user's files that declare what it uses, those that they need, and so on.
fn needed_by(index: &Index, file: usize) -> BTreeSet<usize> {
    let (mut found, mut unread) = (BTreeSet::from([file]), vec![file]);
    while let Some(file) = unread.pop() {
        unread.extend(index.read(file, None).needs.into_iter().filter(|&other| found.insert(other)));
    }
    found
}

impl Workspace<'_> {
    /// By file. Each open one has an entry.
    pub fn diagnostics(&mut self) -> BTreeMap<PathBuf, Vec<lsp_types::Diagnostic>> {
        let is_open = |&at: &usize| self.open.contains_key(&self.files[at].path) && !self.is_copy(&self.files[at].path);
        let open: Vec<_> = (0..self.files.len()).filter(is_open).collect();
        let mut by_file: BTreeMap<_, _> = self.open.keys().map(|path| (path.clone(), vec![])).collect();
        for error in self.checker.check(&Index::new(&self.files, false), &open, self.checkout.is_some()) {
            let is_home =
                |file: &&Rc<File>| error.place.as_ref().is_some_and(|at| file.path.to_string_lossy() == at.file);
            let notes = error.notes.iter().map(|(place, note)| match place {
                Some(place) => format!("\n{}:{}: {note}", place.file, place.line),
                None => format!("\n{note}"),
            });
            let message = [error.message.clone()].into_iter().chain(notes).collect::<String>();
            // A row can break its family's template, which may be built in.
            let (file, range, message) = match (self.files.iter().find(is_home), &error.place, open.first()) {
                (Some(file), Some(place), _) => (file, marked(&file.text, place), message),
                (_, _, Some(&first)) => (&self.files[first], 0..0, error.to_string()),
                _ => continue,
            };
            by_file.entry(file.path.clone()).or_default().push(lsp_types::Diagnostic {
                severity: Some(DiagnosticSeverity::ERROR),
                source: Some("opforge".to_owned()),
                ..lsp_types::Diagnostic::new_simple(Lines::new(&file.text).range(range), message)
            });
        }
        by_file
    }
}

/// The bytes of `text` that `place` marks.
fn marked(text: &str, place: &Place) -> Range<usize> {
    let start: usize = text.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
    let line = text[start..].lines().next().unwrap_or_default();
    let shown = || line.char_indices().filter(|&(_, c)| c != '\u{feff}');
    let offset = |column| start + shown().nth(column - 1).map_or(line.len(), |(at, _)| at);
    offset(place.column)..offset(place.column + place.width())
}
