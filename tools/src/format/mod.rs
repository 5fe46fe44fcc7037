//! The formatter. It keeps the author's line breaks, and adds some where a line is too long.

mod breaks;
mod comments;
mod indent;
mod spacing;
mod structure;
mod words;

use crate::syntax;
use opforge_dsl::tooling::{self, Token};
use opforge_dsl::{Diagnostic, Source};
use words::Word;

const WIDTH: usize = 120;
const STEP: usize = 2;

/// The text of `source` in the standard style, or its syntax error.
pub fn format(source: &Source) -> Result<String, Diagnostic> {
    let Source { name, text } = source;
    let items = syntax::parse_source(source)?;
    let (mut words, last_comments) = words::read(text, &tooling::tokens(text).unwrap_or_default());
    structure::mark(&mut words, &items);
    spacing::mark(&mut words);
    let mut formatted = String::new();
    let mut start = 0;
    while start < words.len() {
        indent::place(&mut words, start);
        while breaks::shorten(&mut words, start) {}
        let end = line_end(&words, start);
        write_line(&mut formatted, &words, start, end);
        start = end;
    }
    comments::write(&mut formatted, &last_comments, 0);
    if meaning(text) != meaning(&formatted) {
        let cause = "a word that starts a declaration may stand where it can be read in two ways";
        return Err(Diagnostic::new(format!("{name} is left as it is, since formatting would change it: {cause}")));
    }
    Ok(formatted)
}

fn line_end(words: &[Word], start: usize) -> usize {
    (start + 1..words.len()).find(|&at| words[at].starts_line).unwrap_or(words.len())
}

fn write_line(out: &mut String, words: &[Word], start: usize, end: usize) {
    let (first, last) = (&words[start], &words[end - 1]);
    let mut above = first.comments.clone();
    let mut is_apart = first.is_apart;
    let fits = |comment: &&str| last.end_column() + 1 + width(comment) <= WIDTH;
    if let Some(text) = last.trailing.filter(|comment| !fits(comment)) {
        above.push(comments::Comment { text, is_apart: std::mem::take(&mut is_apart) });
    }
    comments::write(out, &above, first.column + if syntax::closes(first.token) { STEP } else { 0 });
    if is_apart && !out.is_empty() {
        out.push('\n');
    }
    out.push_str(&" ".repeat(first.column));
    for (at, word) in words[start..end].iter().enumerate() {
        out.extend((at > 0 && word.is_spaced).then_some(' '));
        out.push_str(&without_returns(word.text));
    }
    out.extend(last.trailing.filter(fits).map(|comment| format!(" {comment}")));
    out.push('\n');
}

fn width(text: &str) -> usize {
    text.chars().count()
}

/// A string may go over several lines, and means the same with either line end.
fn without_returns(text: &str) -> String {
    text.split_inclusive('\n')
        .map(|line| {
            line.strip_suffix("\r\n").map_or(line.to_owned(), |rest| format!("{}\n", rest.trim_end_matches('\r')))
        })
        .collect()
}

/// What the parser sees: each token with its kind, and the words of the docs.
fn meaning(text: &str) -> Option<Vec<String>> {
    let parts = |(_, token, _)| match token {
        Token::Comment(doc) => doc[3..].split_whitespace().map(|word| format!("///{word}")).collect(),
        Token::Str(text) => vec![without_returns(text)],
        _ => vec![format!("{token:?}")],
    };
    Some(tooling::tokens(text).ok()?.into_iter().flat_map(parts).collect())
}
