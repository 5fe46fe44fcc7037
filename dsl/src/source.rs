//! Source files, places in them, and the errors that point at those places.

use serde::{Deserialize, Serialize};
use std::fmt;

/// The text of one `.ops` or `.rules` file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// A range of bytes in the source with index `file`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub file: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub(crate) fn new(file: u32, start: usize, end: usize) -> Self {
        Self { file, start: start as u32, end: end as u32 }
    }
}

/// A line and column in a file, with the text of that line if it is at hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: usize,
    excerpt: Option<(String, String)>,
}

impl Place {
    pub fn new(file: &str, line: usize, column: usize) -> Self {
        Self { file: file.to_owned(), line, column, excerpt: None }
    }

    /// How many characters are marked.
    #[doc(hidden)]
    pub fn width(&self) -> usize {
        self.excerpt.as_ref().map_or(1, |(_, marks)| marks.trim_start().len())
    }

    /// The place of the bytes `start..end` of `text`.
    pub fn in_text(file: &str, text: &str, start: usize, end: usize) -> Self {
        // A line of weights can be hundreds of megabytes long.
        const CONTEXT: usize = 100;
        let start = text.floor_char_boundary(start);
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find(['\n', '\r']).map_or(text.len(), |at| start + at);
        let from = text.ceil_char_boundary(line_start.max(start.saturating_sub(CONTEXT)));
        let to = text.floor_char_boundary(line_end.min(start + CONTEXT));
        let width = |part: &str| part.chars().filter(|&c| c != '\u{feff}').count();
        let marked = width(&text[start..text.floor_char_boundary(end.clamp(start, to))]).max(1);
        let shown = text[from..to].replace('\u{feff}', "").replace(char::is_control, " ");
        let marks = " ".repeat(width(&text[from..start])) + &"^".repeat(marked);
        let line = text[..start].bytes().filter(|&byte| byte == b'\n').count() + 1;
        Self { excerpt: Some((shown, marks)), ..Self::new(file, line, width(&text[line_start..start]) + 1) }
    }
}

/// An error for a person to read: where, why, and what might mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub message: String,
    pub place: Option<Box<Place>>,
    pub notes: Vec<(Option<Place>, String)>,
}

impl Diagnostic {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, notes: Vec::new() }
    }

    pub fn at(place: Place, message: impl Into<String>) -> Self {
        Self { place: Some(Box::new(place)), ..Self::new(message) }
    }

    /// Reads back `file:line:column: error: message`, which is how compiled code carries its errors.
    pub fn from_text(text: String) -> Self {
        let located = text.split_once(": error: ").and_then(|(place, message)| {
            let mut parts = place.rsplitn(3, ':');
            let (column, line) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            Some(Self::at(Place::new(parts.next()?, line, column), message))
        });
        located.unwrap_or_else(|| Self::new(text))
    }

    /// Its text, with `warning` in the place of `error`.
    pub fn as_warning(&self) -> String {
        self.to_string().replacen("error:", "warning:", 1)
    }

    pub fn note(mut self, place: Option<Place>, note: impl Into<String>) -> Self {
        self.notes.push((place, note.into()));
        self
    }
}

fn write_entry(f: &mut fmt::Formatter, place: Option<&Place>, level: &str, message: &str) -> fmt::Result {
    if let Some(place) = place {
        write!(f, "{}:{}:{}: ", place.file, place.line, place.column)?;
    }
    write!(f, "{level}: {message}")?;
    match place.and_then(|place| place.excerpt.as_ref()) {
        Some((line, marks)) => write!(f, "\n  {line}\n  {marks}"),
        None => Ok(()),
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_entry(f, self.place.as_deref(), "error", &self.message)?;
        self.notes.iter().try_for_each(|(place, note)| {
            writeln!(f)?;
            write_entry(f, place.as_ref(), "note", note)
        })
    }
}

impl std::error::Error for Diagnostic {}

/// "; did you mean `x`?" for the candidate nearest to `name`, or nothing if none is near.
pub fn did_you_mean<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let last_word = name.rsplit('.').next().unwrap_or(name);
    let allowed = (last_word.chars().count() / 3).max(1);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= allowed)
        .map(|candidate| (strsim::damerau_levenshtein(name, candidate), candidate))
        .filter(|&(distance, _)| distance <= allowed && distance < name.len())
        .min()
        .map_or_else(String::new, |(_, candidate)| format!("; did you mean `{candidate}`?"))
}

/// An error whose place is still a span.
#[derive(Debug)]
pub(crate) struct Fault {
    pub span: Span,
    pub message: String,
}

pub(crate) fn fault<T>(span: Span, message: impl Into<String>) -> Result<T, Fault> {
    Err(Fault { span, message: message.into() })
}
