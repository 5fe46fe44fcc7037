//! Decides which words have a space between them.

use super::structure::follows_operand;
use super::words::{Role, Word};
use crate::syntax::opens;
use opforge_dsl::tooling::{self, Token};

pub fn mark(words: &mut [Word]) {
    for at in 1..words.len() {
        words[at].is_spaced = wants_space(words, at) || words[at].is_spaced && would_merge(&words[at - 1], &words[at]);
    }
}

fn wants_space(words: &[Word], at: usize) -> bool {
    let (before, word) = (&words[at - 1], &words[at]);
    match word.token {
        Token::Fixed("}") => word.role != Role::Record && !before.is("{"),
        Token::Fixed(")" | "]" | "," | ";" | ":" | "?" | ".") => false,
        _ if before.opens_block() || before.is("fn") => true,
        _ if opens(before.token) || before.is(".") || before.role == Role::Prefix => false,
        Token::Fixed("|") => word.role == Role::Prefix,
        Token::Fixed("<") => word.role != Role::Prefix,
        Token::Fixed("(" | "[" | "..") => !follows_operand(words, at),
        _ => word.role != Role::Suffix,
    }
}

/// As the bars of `| | x` would.
fn would_merge(before: &Word, word: &Word) -> bool {
    let joined = format!("{}{}", before.text, word.text);
    let is_kept = tooling::tokens(&joined).is_ok_and(|tokens| tokens.len() == 2 && tokens[0].2 == before.text.len());
    !is_kept
}
