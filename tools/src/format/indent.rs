//! Decides how far each line is indented, from the lines above it.

use super::STEP;
use super::words::Word;
use crate::syntax::{closes, opens};

/// Gives the word that starts a line its column.
pub fn place(words: &mut [Word], at: usize) {
    let column = indentation(words, at);
    (words[at].column, words[at].level, words[at].old_level) = (column, column, words[at].old_indent);
    if let Some(parent) = words[at].parent.filter(|_| words[at].element == at) {
        words[parent].inside = Some(column);
    }
}

/// Gives a word inside a line its column.
pub fn follow(words: &mut [Word], at: usize) {
    words[at].column = words[at - 1].end_column() + usize::from(words[at].is_spaced);
    let source = &words[if closes(words[at].token) { returns_to(words, words[at].partner) } else { at - 1 }];
    (words[at].level, words[at].old_level) = (source.level, source.old_level);
}

/// Where the bracket at `opener` closes, if that starts a line.
pub fn base(words: &[Word], opener: usize) -> usize {
    words[returns_to(words, opener)].level
}

fn returns_to(words: &[Word], opener: usize) -> usize {
    if words[opener].starts_line { opener } else { words[opener].anchor }
}

/// The column of the word at `at`, if it starts a line.
pub fn indentation(words: &[Word], at: usize) -> usize {
    let word = &words[at];
    if closes(word.token) {
        return base(words, word.partner);
    }
    let hanging_in = word.parent.filter(|&parent| parent + 1 != at && !words[parent + 1].starts_line);
    // An author may line up what hangs in a bracket with its first word.
    let aligned = hanging_in.map(|parent| &words[parent + 1]).filter(|first| first.old_column == word.old_indent);
    let aligned = aligned.filter(|_| is_authored(word)).map(|first| first.column);
    if word.element != at {
        return aligned.unwrap_or_else(|| continuation(words, at));
    }
    let Some(parent) = word.parent else { return 0 };
    let least = base(words, parent) + STEP;
    let hanging = || hanging_in.map_or(least, |_| preferred(words, at, parent, least, least));
    words[parent].inside.or(aligned).unwrap_or_else(hanging)
}

/// For a line that goes on with a declaration, a statement or an argument.
fn continuation(words: &[Word], at: usize) -> usize {
    let word = &words[at];
    let from = if opens(word.token) || word.anchor >= at { word.element } else { word.anchor };
    let (first, anchor) = (&words[word.element], &words[from]);
    if word.is("else") && words[at - 1].starts_line {
        words[at - 1].level
    } else if word.is("else") && anchor.starts_line {
        preferred(words, at, from, anchor.level, anchor.level)
    } else if (word.is("if") || word.is("in")) && first.is("for") {
        let level = word.parent.map_or(0, |parent| words[parent].inside.unwrap_or(base(words, parent) + STEP));
        preferred(words, at, word.element, level, level)
    } else {
        preferred(words, at, from, anchor.level + STEP, first.level + STEP)
    }
}

/// `usual`, or one step more or less if the author has put the line there, as seen from the line of `anchor`.
fn preferred(words: &[Word], at: usize, anchor: usize, usual: usize, least: usize) -> usize {
    let chosen = (words[anchor].level + words[at].old_indent).checked_sub(words[anchor].old_level);
    chosen
        .filter(|&chosen| is_authored(&words[at]) && chosen.abs_diff(usual) == STEP && chosen >= least)
        .unwrap_or(usual)
}

/// Whether it started a line in the input.
fn is_authored(word: &Word) -> bool {
    word.old_column == word.old_indent
}
