//! What files declare, and what each name in them refers to.
//!
//! The checker keeps no places of names and stops at errors, so this follows its scopes on the syntax tree.

mod code;
mod declarations;
mod describe;
mod index;
mod items;
mod patterns;
mod reader;
mod recover;

pub use declarations::{Declaration, Sort};
pub use index::Index;
pub use reader::{Certainty, Mention, Reading, Target};

use opforge_dsl::tooling::Item;
use opforge_dsl::{Program, Span};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Each is checked on top of those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Dialects,
    Rules,
    User,
}

pub struct File {
    pub path: PathBuf,
    pub text: String,
    pub layer: Layer,
    /// If it has a syntax error, `items` has what could be made out around that.
    pub parses: bool,
    pub items: Vec<Item>,
}

impl File {
    pub fn new(path: PathBuf, text: String, layer: Layer) -> Rc<Self> {
        let parsed = crate::syntax::parse(&text, 0);
        let (parses, items) = (parsed.is_ok(), parsed.unwrap_or_else(|_| recover::items(&text)));
        Rc::new(Self { path, text, layer, parses, items })
    }

    /// The sources of `program`, of which the last `loaded` are a user's. The others are put under `folder`.
    pub fn all_of(program: &Program, loaded: usize, folder: &Path) -> Vec<Rc<Self>> {
        let built_in = program.sources.len() - loaded;
        let files = program.sources.iter().enumerate().map(|(at, source)| {
            let (path, layer) = match &source.name {
                name if at >= built_in => (name.into(), Layer::User),
                name if name.ends_with(".ops") => (folder.join("dialects").join(name), Layer::Dialects),
                name => (folder.join("rules").join(name), Layer::Rules),
            };
            Self::new(path, source.text.clone(), layer)
        });
        files.collect()
    }

    /// Mending a half-typed declaration may have added to its end.
    pub fn text_of(&self, range: Range<usize>) -> &str {
        &self.text[self.text.floor_char_boundary(range.start)..self.text.floor_char_boundary(range.end)]
    }

    /// The lines of `range`, without the indentation of the first.
    pub fn excerpt(&self, range: Range<usize>) -> String {
        let line = self.text_of(0..range.start).rsplit('\n').next().unwrap_or_default();
        let margin = &line[..line.len() - line.trim_start().len()];
        self.text_of(range).lines().map(|line| line.strip_prefix(margin).unwrap_or(line)).collect::<Vec<_>>().join("\n")
    }

    /// As in `my.rules:3`.
    pub fn place(&self, offset: usize) -> String {
        format!("{}:{}", self.path.display(), self.text_of(0..offset).matches('\n').count() + 1)
    }
}

pub fn range(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}

pub fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
