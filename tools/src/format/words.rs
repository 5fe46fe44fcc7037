//! Tokens, with the comments and the layout that the author gave them.

use super::comments::Comment;
use super::width;
use crate::syntax::{closes, opens};
use opforge_dsl::tooling::Token;

/// What a token does, where its text does not tell.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Plain,
    /// Stands against what follows: a sign, the first bar of a closure, the `<` of generics.
    Prefix,
    /// Stands against what precedes it: the `*` of `region cases*`, the `>` of generics, an operator's name.
    Suffix,
    /// Ends what stands before a body: the bars of a closure, `gen[…]`, a tag.
    Header,
    /// A brace of a record.
    Record,
    /// A comma between parameters of a closure or generics.
    Inner,
}

/// A token that is no comment. The numbers that refer to words are their positions in the file's list.
pub struct Word<'s> {
    pub token: Token<'s>,
    pub text: &'s str,
    pub offset: usize,
    /// The lines of comment above it.
    pub comments: Vec<Comment<'s>>,
    pub trailing: Option<&'s str>,
    pub starts_line: bool,
    /// An empty line stands above it.
    pub is_apart: bool,
    pub is_spaced: bool,
    /// Its column in the input, and the indentation of its line there.
    pub old_column: usize,
    pub old_indent: usize,

    pub role: Role,
    pub depth: usize,
    /// The opening bracket around it.
    pub parent: Option<usize>,
    /// The other half of a bracket.
    pub partner: usize,
    /// The first word of its declaration, statement, arm or argument.
    pub element: usize,
    /// It is the first word of a declaration, a clause or a row.
    pub is_item: bool,
    /// For `{`, the word whose line its `}` returns to. For `else`, the first `if`. For others, where their part of the
    /// element starts.
    pub anchor: usize,

    pub column: usize,
    /// The indentation that what hangs from it starts from.
    pub level: usize,
    /// The same in the input.
    pub old_level: usize,
    /// For an opening bracket, the indentation of the elements in it, once one has started a line.
    pub inside: Option<usize>,
}

impl Word<'_> {
    pub fn is(&self, fixed: &str) -> bool {
        self.token == Token::Fixed(fixed)
    }

    pub fn opens_block(&self) -> bool {
        self.is("{") && self.role != Role::Record
    }

    pub fn end_column(&self) -> usize {
        self.text.rsplit_once('\n').map_or_else(|| self.column + width(self.text), |(_, last)| width(last))
    }

    /// Where its first line ends.
    pub fn reach(&self) -> usize {
        self.column + width(self.text.lines().next().unwrap_or_default())
    }
}

/// The words, and the comments after the last.
pub fn read<'s>(text: &'s str, tokens: &[(usize, Token<'s>, usize)]) -> (Vec<Word<'s>>, Vec<Comment<'s>>) {
    let mut words: Vec<Word> = Vec::new();
    let (mut done, mut column, mut indent) = (0, 0, 0);
    for &(start, token, end) in tokens.iter().filter(|(_, token, _)| !matches!(token, Token::Comment(_))) {
        let gap = &text[done..start];
        let (mut comments, mut is_apart) = read_gap(gap, words.last_mut());
        let starts_line = words.is_empty() || gap.contains(['\n', '\r']);
        let spaces = width(gap.rsplit(['\n', '\r']).next().unwrap_or_default().trim_start_matches('\u{feff}'));
        (column, indent) = if starts_line { (spaces, spaces) } else { (column + spaces, indent) };
        if words.last().is_some_and(|last| opens(last.token)) {
            *comments.first_mut().map_or(&mut is_apart, |first| &mut first.is_apart) = false;
        }
        let at = words.len();
        let word = Word {
            token,
            text: &text[start..end],
            offset: start,
            comments,
            trailing: None,
            starts_line,
            is_apart: is_apart && !closes(token),
            is_spaced: !gap.is_empty(),
            old_column: column,
            old_indent: indent,
            role: Role::Plain,
            depth: 0,
            parent: None,
            partner: at,
            element: at,
            is_item: false,
            anchor: at,
            column,
            level: 0,
            old_level: indent,
            inside: None,
        };
        (done, column) = (end, word.end_column());
        words.push(word);
    }
    let (comments, _) = read_gap(&text[done..], words.last_mut());
    (words, comments)
}

/// The comments between two words, and whether an empty line follows them.
fn read_gap<'s>(gap: &'s str, mut before: Option<&mut Word<'s>>) -> (Vec<Comment<'s>>, bool) {
    let (mut comments, mut empty_lines) = (Vec::new(), 0);
    for line in gap.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r')) {
        let text = line.trim_start_matches([' ', '\t', '\u{feff}']).trim_end();
        let is_doc = text.starts_with("///") && !text.starts_with("////");
        match before.take() {
            Some(word) if !is_doc => word.trailing = Some(text).filter(|text| !text.is_empty()),
            _ if text.is_empty() => empty_lines += 1,
            _ => comments.push(Comment { text, is_apart: std::mem::take(&mut empty_lines) > 0 }),
        }
    }
    // The last of them is the start of the next word's line.
    (comments, empty_lines > 1)
}
