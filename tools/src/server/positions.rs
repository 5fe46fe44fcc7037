//! The protocol's places: URIs, and lines with columns in UTF-16 code units.

use lsp_types::{Position, Uri};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use std::ops::Range;
use std::path::{Path, PathBuf};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// A document that is no file gets its URI as a relative path.
pub fn path(uri: &Uri) -> PathBuf {
    if !uri.as_str().starts_with("file:") {
        return uri.as_str().into();
    }
    let path = percent_decode_str(uri.path().as_str()).decode_utf8_lossy();
    PathBuf::from(if cfg!(windows) { path.trim_start_matches('/') } else { &path })
}

pub fn uri(path: &Path) -> Option<Uri> {
    let path = path.to_str().filter(|_| path.is_absolute())?.replace(std::path::MAIN_SEPARATOR, "/");
    format!("file:///{}", percent_encode(path.trim_start_matches('/').as_bytes(), ESCAPED)).parse().ok()
}

pub struct Lines<'t> {
    text: &'t str,
    starts: Vec<usize>,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Self {
        let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
        Self { text, starts: [0].into_iter().chain(ends.map(|(at, _)| at + 1)).collect() }
    }

    /// A position past the end of its line or of the text stands for that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.starts.get(position.line as usize) else { return self.text.len() };
        let line = self.text[start..].split(['\n', '\r']).next().unwrap_or_default();
        let mut units = 0;
        let is_past = |&(_, c): &(usize, char)| {
            units += c.len_utf16();
            units > position.character as usize
        };
        start + line.char_indices().find(is_past).map_or(line.len(), |(at, _)| at)
    }

    pub fn range(&self, range: Range<usize>) -> lsp_types::Range {
        let position = |offset| {
            let offset = self.text.floor_char_boundary(offset);
            let line = self.starts.partition_point(|&start| start <= offset) - 1;
            Position::new(line as u32, self.text[self.starts[line]..offset].encode_utf16().count() as u32)
        };
        lsp_types::Range::new(position(range.start), position(range.end))
    }
}
