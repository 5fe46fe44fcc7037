//! Finds how words belong together: brackets, the elements in them, and what each sign does.

use super::words::{Role, Word};
use crate::syntax::{closes, inner_items, opens};
use opforge_dsl::tooling::{Item, ItemKind, Token};
use rustc_hash::FxHashSet;

/// The state inside one pair of brackets.
#[derive(Default)]
struct Frame {
    opener: Option<usize>,
    element: usize,
    /// The next word starts an element.
    is_due: bool,
    /// Where the body, the guard or the condition that is being read starts.
    part: usize,
    /// The keyword that still waits for its block.
    head: Option<usize>,
    first_if: usize,
    has_body: bool,
    /// The sign that ends the open bars or generics.
    awaited: Option<&'static str>,
}

pub fn mark(words: &mut [Word], items: &[Item]) {
    let mut starts = FxHashSet::default();
    items.iter().for_each(|item| add_starts(item, &mut starts));
    let (mut frame, mut outer) = (Frame::default(), Vec::new());
    for at in 0..words.len() {
        words[at].is_item = starts.contains(&words[at].offset);
        if closes(words[at].token) {
            let opener = frame.opener.unwrap_or(at);
            frame = outer.pop().unwrap_or_default();
            (words[at].partner, words[opener].partner) = (opener, at);
        } else if frame.is_due || starts_element(words, at, &frame) {
            frame = Frame { opener: frame.opener, element: at, part: at, ..Frame::default() };
        }
        (words[at].depth, words[at].parent, words[at].element) = (outer.len(), frame.opener, frame.element);
        words[at].role = role(words, at, &mut frame);
        words[at].anchor = anchor(words, at, &mut frame);
        frame.is_due = ends_element(words, at, &frame);
        if opens(words[at].token) {
            outer.push(std::mem::replace(&mut frame, Frame { opener: Some(at), is_due: true, ..Frame::default() }));
        }
    }
}

fn add_starts(item: &Item, starts: &mut FxHashSet<usize>) {
    starts.insert(item.span.start as usize);
    if let ItemKind::Rows(_, rows) = &item.kind {
        starts.extend(rows.iter().map(|row| row.op.name.span.start as usize));
    }
    inner_items(item).into_iter().for_each(|inner| add_starts(inner, starts));
}

fn starts_element(words: &[Word], at: usize, frame: &Frame) -> bool {
    let is_inside = |bracket| frame.opener.is_some_and(|opener| words[opener].is(bracket));
    words[at].is_item || words[at].is("#[") && !is_inside("(") || words[at].is("for") && is_inside("[")
}

fn ends_element(words: &[Word], at: usize, frame: &Frame) -> bool {
    let (word, first) = (&words[at], &words[frame.element]);
    let is_in_braces = frame.opener.is_none_or(|opener| words[opener].is("{"));
    match word.token {
        Token::Fixed(";") => true,
        Token::Fixed(",") => word.role == Role::Plain && !first.is_item && !first.is("require"),
        Token::Fixed("}") => is_in_braces && first.is("for"),
        _ => false,
    }
}

/// Whether the word before `at` ends an operand, so that a sign there is binary and a bracket is a call.
pub fn follows_operand(words: &[Word], at: usize) -> bool {
    let Some(before) = at.checked_sub(1).map(|at| &words[at]) else { return false };
    match before.token {
        _ if words[at].element == at || before.role == Role::Header => false,
        Token::Fixed(")" | "]" | "}" | "?" | "true" | "false" | "none") => true,
        Token::Fixed(_) | Token::Clause(_) => before.role == Role::Suffix,
        _ => true,
    }
}

fn role(words: &[Word], at: usize, frame: &mut Frame) -> Role {
    let (first, is_binary) = (&words[frame.element], follows_operand(words, at));
    let Token::Fixed(sign) = words[at].token else { return Role::Plain };
    let token_at = |at: usize| words.get(at).map(|word| word.token);
    let has_generics = || {
        let keyword = usize::from(first.is("op") || first.is("rule"));
        let is_name = |word: &Word| matches!(word.token, Token::Name(_) | Token::Str(_) | Token::Fixed("."));
        first.is_item && words[frame.element + keyword..at].iter().all(is_name)
    };
    match sign {
        _ if first.is("fn") && at == frame.element + 1 => Role::Suffix,
        _ if frame.awaited.take_if(|awaited| *awaited == sign).is_some() => {
            if sign == "|" {
                Role::Header
            } else {
                Role::Suffix
            }
        }
        "," if frame.awaited.is_some() => Role::Inner,
        "|" => {
            frame.awaited = Some("|");
            Role::Prefix
        }
        "<" if has_generics() => {
            frame.awaited = Some(">");
            Role::Prefix
        }
        "||" if !is_binary => Role::Header,
        "-" if !is_binary => Role::Prefix,
        "!" | ".." | "gen" => Role::Prefix,
        "*" if (first.is("region") || first.is("successor")) && at == frame.element + 2 => Role::Suffix,
        "{" if matches!((token_at(at + 1), token_at(at + 2)), (Some(Token::Name(_)), Some(Token::Fixed(":")))) => {
            Role::Record
        }
        "}" => words[words[at].partner].role,
        "]" => {
            let opener = words[at].partner;
            let is_header = words[opener].is("#[") || opener > 0 && words[opener - 1].is("gen");
            if is_header { Role::Header } else { Role::Plain }
        }
        _ => Role::Plain,
    }
}

fn anchor(words: &[Word], at: usize, frame: &mut Frame) -> usize {
    let (word, part) = (&words[at], frame.part);
    let follows = |fixed| at > 0 && words[at - 1].is(fixed);
    match word.token {
        Token::Fixed("else") => {
            frame.head = Some(at);
            frame.first_if
        }
        Token::Fixed("if" | "match" | "for") => {
            if word.is("if") && !follows("else") {
                frame.first_if = at;
            }
            (frame.head, frame.part) = (Some(at), at);
            part
        }
        Token::Fixed("=" | "=>" | "<=>" | "means" | "require") => {
            (frame.has_body, frame.part) = (true, if word.text.contains('=') { at + 1 } else { at });
            frame.element
        }
        Token::Fixed("where") => {
            frame.part = at;
            frame.element
        }
        _ if word.role == Role::Header => {
            frame.part = at + 1;
            part
        }
        Token::Fixed("{") if word.opens_block() && frame.head.is_some() => frame.head.take().unwrap_or(at),
        Token::Fixed("{") if words[frame.element].is_item && !frame.has_body || follows("with") => frame.element,
        token if opens(token) => {
            if follows("=") || follows("=>") {
                frame.element
            } else {
                at
            }
        }
        _ if part == at || follows(",") => frame.element,
        _ => part,
    }
}
