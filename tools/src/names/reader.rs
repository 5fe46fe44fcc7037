//! Walks a file, and takes down what each name refers to.

use super::declarations::{Site, Sort};
use super::{Index, Layer, is_in_word, range};
use opforge_dsl::Span;
use opforge_dsl::program::Builtin;
use opforge_dsl::tooling::Name;
use std::collections::BTreeSet;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Global(usize),
    /// A variable or a parameter, by the file and the offset of its first mention.
    Local(usize, usize),
    Builtin(Builtin),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    Sure,
    /// As `x.name`, which is a field if `x` has one.
    UnlessField,
    /// It may mean something else as well.
    Doubtful,
}

pub struct Mention {
    /// The whole name, with any dots.
    pub range: Range<usize>,
    pub target: Target,
    pub certainty: Certainty,
}

impl Mention {
    pub fn last_word(&self, text: &str) -> Range<usize> {
        self.range.start + text[self.range.clone()].trim_end_matches(is_in_word).len()..self.range.end
    }
}

#[derive(Default)]
pub struct Reading {
    pub mentions: Vec<Mention>,
    /// Each `name` of `x.name`.
    pub fields: Vec<Range<usize>>,
    /// The user's files that declare what this one uses.
    pub needs: BTreeSet<usize>,
    /// The prefixes and the variables that are in scope at the cursor.
    pub prefixes: Vec<String>,
    pub variables: Vec<String>,
}

pub struct Reader<'i, 'a> {
    pub index: &'i Index<'a>,
    pub site: Site,
    /// Those that the language itself declares, such as `root`, have no target.
    pub locals: Vec<(String, Option<Target>)>,
    /// The `f` of `rule r<f: Trait>`.
    pub generic_ops: Vec<String>,
    cursor: Option<usize>,
    pub found: Reading,
}

impl Index<'_> {
    pub fn read(&self, file: usize, cursor: Option<usize>) -> Reading {
        let site = Site { file, ..Site::default() };
        let mut reader =
            Reader { index: self, site, locals: vec![], generic_ops: vec![], cursor, found: Reading::default() };
        reader.items(&self.files[file].items);
        reader.found
    }

    /// What a call of `name` at the cursor of `reading` would build.
    pub fn constructor(&self, file: usize, reading: &Reading, name: &str) -> Option<usize> {
        let site = Site { file, prefixes: reading.prefixes.clone(), ..Site::default() };
        self.find(&site, name, &[Sort::Op, Sort::Type, Sort::Driver])
    }
}

impl Reader<'_, '_> {
    /// Notes that the walk has come to `offset`.
    pub fn pass(&mut self, offset: u32) {
        if self.cursor.is_some_and(|cursor| offset as usize <= cursor) {
            self.found.prefixes.clone_from(&self.site.prefixes);
            self.found.variables = self.locals.iter().map(|(name, _)| name.clone()).collect();
        }
    }

    pub fn mention(&mut self, span: Span, target: Target, certainty: Certainty) {
        // What was added to mend a half-typed declaration is not in the text.
        if self.index.files[self.site.file].text.get(range(span)).is_none() {
            return;
        }
        if let (Target::Global(at), false) = (target, certainty == Certainty::UnlessField) {
            self.need(self.index.declarations[at].file);
        }
        self.found.mentions.push(Mention { range: range(span), target, certainty });
    }

    pub fn need(&mut self, file: usize) {
        self.found.needs.extend((self.index.files[file].layer == Layer::User).then_some(file));
    }

    pub fn find(&self, name: &str, sorts: &[Sort]) -> Option<usize> {
        self.index.find(&self.site, name, sorts)
    }

    pub fn global(&mut self, name: &str, span: Span, sorts: &[Sort]) -> Option<usize> {
        let found = self.find(name, sorts)?;
        self.mention(span, Target::Global(found), Certainty::Sure);
        Some(found)
    }

    /// As [`Self::global`], for a name that is not tried under the prefixes in scope.
    pub fn exact(&mut self, name: &str, span: Span, sorts: &[Sort]) -> Option<usize> {
        let prefixes = std::mem::take(&mut self.site.prefixes);
        let found = self.global(name, span, sorts);
        self.site.prefixes = prefixes;
        found
    }

    pub fn declare(&mut self, name: &str, span: Span) {
        let target = Target::Local(self.site.file, span.start as usize);
        self.mention(span, target, Certainty::Sure);
        self.locals.push((name.to_owned(), Some(target)));
    }

    pub fn declare_implicit(&mut self, names: &[&str]) {
        self.locals.extend(names.iter().map(|&name| (name.to_owned(), None)));
    }

    pub fn local(&self, name: &str) -> Option<usize> {
        self.locals.iter().rposition(|(local, _)| local == name)
    }

    /// Mentions the variable, and says whether there is one.
    pub fn use_local(&mut self, name: &str, span: Span) -> bool {
        let Some(slot) = self.local(name) else { return false };
        if let Some(target) = self.locals[slot].1 {
            self.mention(span, target, Certainty::Sure);
        }
        true
    }

    /// The `name` of an argument `name: …` of `owner`.
    pub fn argument_name(&mut self, owner: Option<usize>, name: &Name) {
        let parameters = owner.map(|owner| self.index.declarations[owner].parameters()).unwrap_or_default();
        if let Some(&(file, declared)) = parameters.iter().find(|(_, declared)| declared.text == name.text) {
            self.mention(name.span, Target::Local(file, declared.span.start as usize), Certainty::Sure);
        }
    }

    pub fn scoped(&mut self, read: impl FnOnce(&mut Self)) {
        let depth = self.locals.len();
        read(self);
        self.locals.truncate(depth);
    }
}
