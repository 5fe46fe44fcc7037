//! Makes out the declarations of a file that is being typed. Indentation tells where each starts.

use crate::syntax::{closes, opens, parse};
use opforge_dsl::tooling::{self, Item, ItemKind, Token};
use std::ops::Range;

const MAX_NESTING: usize = 4;
/// How many tokens before an error may be dropped.
const MAX_DROPPED: usize = 30;
/// Mending parses a declaration many times, so it is left undone for one that is longer than this.
const MAX_MENDED_BYTES: usize = 50_000;

pub fn items(text: &str) -> Vec<Item> {
    items_in(text, 0..text.len(), 0)
}

fn items_in(text: &str, range: Range<usize>, nesting: usize) -> Vec<Item> {
    let piece = |range: Range<usize>| match parse(&text[range.clone()], range.start) {
        Ok(items) => items,
        Err((error, _)) => group(text, range.clone(), nesting)
            .or_else(|| mended(&text[range.start..(error.start as usize).clamp(range.start, range.end)], range.start))
            .unwrap_or_default(),
    };
    pieces(text, range).into_iter().flat_map(piece).collect()
}

/// Cuts before each line that is least indented, unless it belongs to the one before it.
fn pieces(text: &str, range: Range<usize>) -> Vec<Range<usize>> {
    let (mut starts, mut offset) = (vec![range.start], range.start);
    let (mut least, mut is_attached) = (usize::MAX, false);
    for line in text[range.clone()].split_inclusive('\n') {
        let content = line.trim();
        let is_prelude = content.starts_with("///") || content.starts_with("#[") && content.ends_with(']');
        let indent = line.len() - line.trim_start().len();
        if (is_prelude || content.starts_with(|c: char| c.is_alphabetic() || c == '#')) && indent <= least {
            starts.extend((!is_attached).then_some(offset));
            (least, is_attached) = (indent, is_prelude);
        }
        offset += line.len();
    }
    starts.push(range.end);
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// A `dialect`, an `op` or their like whose first lines are whole, with what can be made out inside it.
fn group(text: &str, range: Range<usize>, nesting: usize) -> Option<Vec<Item>> {
    let mut lines = text[range.clone()].split_inclusive('\n').scan(range.start, |end, line| {
        *end += line.len();
        Some((*end, line))
    });
    let (end, _) = lines.find(|(_, line)| line.trim_end().ends_with('{')).filter(|_| nesting < MAX_NESTING)?;
    let mut items = parse(&format!("{}}}", &text[range.start..end]), range.start).ok()?;
    let last = items.last_mut()?;
    let inner = match &mut last.kind {
        ItemKind::Group(group) => &mut group.items,
        ItemKind::Op(op) | ItemKind::Type(op) => &mut op.body,
        _ => return None,
    };
    *inner = items_in(text, end..range.end, nesting + 1);
    last.span.end = range.end as u32;
    Some(items)
}

/// The longest start of `text` that parses once its brackets are closed.
fn mended(text: &str, offset: usize) -> Option<Vec<Item>> {
    let tokens = tooling::tokens(text).ok().filter(|_| text.len() <= MAX_MENDED_BYTES)?;
    (1..=tokens.len()).rev().take(MAX_DROPPED).find_map(|count| {
        let mut closers = String::new();
        for &(_, token, _) in &tokens[..count] {
            match token {
                Token::Fixed("(") => closers.insert(0, ')'),
                Token::Fixed("{") => closers.insert(0, '}'),
                _ if opens(token) => closers.insert(0, ']'),
                _ if closes(token) && !closers.is_empty() => _ = closers.remove(0),
                _ => {}
            }
        }
        let start = &text[..tokens[count - 1].2];
        let endings = [("", ""), ("_", ""), ("", "=> _"), ("_", "=> _")];
        endings.iter().find_map(|(inner, outer)| parse(&format!("{start} {inner} {closers} {outer}"), offset).ok())
    })
}
