//! The files that the server knows: the built-in ones, those that are open, and those near them.

use super::diagnostics::Checker;
use super::positions::{self, Lines};
use super::{Answer, library};
use crate::files::is_source;
use crate::names::{File, Layer};
use lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams, Location,
    TextDocumentPositionParams, TextEdit, Uri,
};
use opforge_dsl::{Program, Source};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// An editor may be started in a home folder, which would take minutes to search.
const MAX_ENTRIES: usize = 50_000;

pub struct Document {
    uri: Uri,
    text: String,
    pub version: i32,
}

pub struct Workspace<'p> {
    pub checker: Checker<'p>,
    /// The built-in files come first.
    pub files: Vec<Rc<File>>,
    pub open: BTreeMap<PathBuf, Document>,
    /// Its files take the place of those that are built into this program.
    pub checkout: Option<PathBuf>,
    roots: Vec<PathBuf>,
    copies: PathBuf,
}

impl<'p> Workspace<'p> {
    pub fn new(built_in: &'p Program, roots: Vec<PathBuf>) -> Self {
        let copies = library::folder_for_copies(built_in);
        let checkout = roots.iter().find_map(|root| library::checkout_around(root));
        let files = if checkout.is_some() { vec![] } else { File::all_of(built_in, 0, &copies) };
        Self { checker: Checker::new(built_in), files, open: BTreeMap::new(), checkout, roots, copies }
    }

    pub fn open(&mut self, params: DidOpenTextDocumentParams) {
        let lsp_types::TextDocumentItem { uri, text, version, .. } = params.text_document;
        let path = positions::path(&uri);
        self.checkout = self.checkout.take().or_else(|| library::checkout_around(&path));
        self.open.insert(path, Document { uri, text, version });
        self.refresh();
    }

    pub fn change(&mut self, params: DidChangeTextDocumentParams) {
        let path = positions::path(&params.text_document.uri);
        let is_copy = self.is_copy(&path);
        let Some(Document { text, version, .. }) = self.open.get_mut(&path) else { return };
        for change in params.content_changes {
            let lines = Lines::new(text);
            let ends = change.range.map(|range| (lines.offset(range.start), lines.offset(range.end)));
            let (start, end) = ends.unwrap_or((0, text.len()));
            text.replace_range(start.min(end)..end, &change.text);
        }
        *version = params.text_document.version;
        if let Some(file) = self.files.iter_mut().find(|file| file.path == path && !is_copy) {
            *file = File::new(path, text.clone(), file.layer);
        }
    }

    pub fn close(&mut self, params: DidCloseTextDocumentParams) {
        self.open.remove(&positions::path(&params.text_document.uri));
        self.refresh();
    }

    /// Looks for files again, and reads those that are not open.
    pub fn refresh(&mut self) {
        let mut listed = self.checkout.as_deref().map(library::listed).unwrap_or_default();
        let mut others = self.nearby();
        listed.iter().for_each(|(path, _)| _ = others.remove(path));
        listed.extend(others.into_iter().filter(|path| !self.is_copy(path)).map(|path| (path, Layer::User)));
        let known: BTreeMap<_, _> = self.files.iter().map(|file| (&file.path, file)).collect();
        let read = |(path, layer): (PathBuf, Layer)| {
            let open = self.open.get(&path).map(|document| document.text.clone());
            let text = open.or_else(|| std::fs::read_to_string(&path).ok())?;
            let same = known.get(&path).filter(|file| file.text == text && file.layer == layer);
            Some(same.map_or_else(|| File::new(path, text, layer), |&file| Rc::clone(file)))
        };
        let embedded = self.files.iter().filter(|file| self.checkout.is_none() && file.layer != Layer::User);
        self.files = embedded.cloned().chain(listed.into_iter().filter_map(read)).collect();
    }

    fn nearby(&self) -> BTreeSet<PathBuf> {
        let under_roots = self.roots.iter().flat_map(|root| crate::files::search(root, MAX_ENTRIES)).flatten();
        let folders: BTreeSet<_> = self.open.keys().filter_map(|path| path.parent()).collect();
        let entries = folders.into_iter().flat_map(std::fs::read_dir).flatten().flatten();
        let siblings = entries.map(|entry| entry.path()).filter(|path| is_source(path) && path.is_file());
        under_roots.chain(siblings).chain(self.open.keys().cloned()).collect()
    }

    /// Whether it only shows a file that is built into this program.
    pub fn is_copy(&self, path: &Path) -> bool {
        path.starts_with(&self.copies)
    }

    pub fn uri(&self, path: &Path) -> Option<Uri> {
        self.open.get(path).map(|document| document.uri.clone()).or_else(|| positions::uri(path))
    }

    /// The file and the offset.
    pub fn cursor(&self, at: &TextDocumentPositionParams) -> Option<(usize, usize)> {
        let path = positions::path(&at.text_document.uri);
        let file = self.files.iter().position(|file| file.path == path)?;
        Some((file, Lines::new(&self.files[file].text).offset(at.position)))
    }

    /// Places in one file, which an editor can then open.
    pub fn locations(&self, file: usize, ranges: Vec<Range<usize>>) -> Answer<Vec<Location>> {
        let file = &self.files[file];
        if self.is_copy(&file.path) && !ranges.is_empty() {
            library::write_copy(file).map_err(|error| format!("cannot write {}: {error}", file.path.display()))?;
        }
        let (uri, lines) = (self.uri(&file.path), Lines::new(&file.text));
        Ok(ranges.into_iter().filter_map(|range| Some(Location::new(uri.clone()?, lines.range(range)))).collect())
    }

    /// Nothing for a text that does not parse, since its error shows already.
    pub fn formatted(&self, uri: &Uri) -> Option<Vec<TextEdit>> {
        let text = &self.open.get(&positions::path(uri))?.text;
        let formatted = crate::format(&Source::new(uri.as_str(), text)).ok()?;
        let edit = (formatted != *text).then(|| TextEdit::new(Lines::new(text).range(0..text.len()), formatted));
        Some(edit.into_iter().collect())
    }
}
