//! Breaks a line that is too long at its cheapest place.

use super::structure::follows_operand;
use super::words::{Role, Word};
use super::{STEP, WIDTH, indent, width};
use crate::syntax::{closes, opens};
use opforge_dsl::tooling::Token;

const PER_BRACKET: usize = 10;
/// For leaving a rest that needs another break.
const STILL_LONG: usize = 9;
/// For leaving a few characters on a line of their own.
const ORPHAN: usize = 8;
/// For a break inside a block that stays closed around it.
const CRAMPED: usize = 30;

/// Lays out the line that starts at `start`. If it is too long and can be broken, marks where, and says so.
pub fn shorten(words: &mut [Word], start: usize) -> bool {
    let (mut first, mut over) = (start, None);
    for at in start..words.len() {
        if at > start {
            if words[at].starts_line {
                break;
            }
            indent::follow(words, at);
        }
        // No place before it has helped, so the first one after it will do.
        if over.is_some() && rank(words, at).is_some() && rest_width(words, at) > WIDTH / 6 {
            words[at].starts_line = true;
            return true;
        }
        if over.is_none() && words[at].reach().max(words[at].end_column()) > WIDTH {
            over = Some(at);
            let starts = if is_hopeless(words, first, at) { vec![] } else { cheapest(words, first, at) };
            starts.iter().for_each(|&at| words[at].starts_line = true);
            if !starts.is_empty() {
                return true;
            }
        }
        if words[at].text.contains('\n') {
            (first, over) = (at, None);
        }
    }
    false
}

/// Whether the word at `over` is a string that no line can hold, and stands near the start of its own.
fn is_hopeless(words: &[Word], first: usize, over: usize) -> bool {
    let (word, level) = (&words[over], words[first].level);
    word.reach() <= WIDTH || level + STEP + word.reach() - word.column > WIDTH && word.column < level + WIDTH / 4
}

/// The words that should start lines, so that the one at `over` comes nearer to the margin.
fn cheapest(words: &[Word], first: usize, over: usize) -> Vec<usize> {
    let single = (first + 1..=over).filter_map(|at| Some((single_cost(words, at)?, vec![at])));
    let opened = (first..over).filter_map(|at| opening(words, at, over));
    // Of equals, the last fills the line best.
    opened.chain(single).rev().min_by_key(|(cost, _)| *cost).map_or(vec![], |(_, starts)| starts)
}

fn single_cost(words: &[Word], at: usize) -> Option<usize> {
    let (word, rank, column) = (&words[at], rank(words, at)?, indent::indentation(words, at));
    let rest = rest_width(words, at);
    let is_cramped = word.parent.is_some_and(|parent| words[parent].opens_block() && !words[parent + 1].starts_line);
    let extras = [(column + rest > WIDTH, STILL_LONG), (rest < 12, ORPHAN), (is_cramped, CRAMPED)];
    let extra: usize = extras.iter().filter(|(applies, _)| *applies).map(|(_, cost)| cost).sum();
    (column + 2 * STEP < word.column).then_some(word.depth * PER_BRACKET + rank + extra)
}

/// How bad a break before the word is, beside others in the same brackets.
fn rank(words: &[Word], at: usize) -> Option<usize> {
    let (before, word) = (&words[at - 1], &words[at]);
    let first = &words[word.element];
    let is_in = |bracket| word.parent.is_some_and(|parent| words[parent].is(bracket));
    if closes(word.token) || opens(before.token) || word.opens_block() && word.element != at {
        return None;
    }
    Some(match (before.token, word.token) {
        (_, Token::Fixed("for")) if is_in("[") => 2,
        (_, Token::Fixed("if")) if is_in("[") && first.is("for") && follows_operand(words, at) => 3,
        (Token::Fixed(","), _) if before.role == Role::Inner => 15,
        (Token::Fixed(","), _) if first.is("require") => 1,
        (Token::Fixed(","), _) => 4,
        _ if word.element == at => usize::from(before.role == Role::Header) * 3,
        (Token::Fixed("=>" | "<=>"), _) => 1,
        (Token::Fixed("="), _) if first.is_item => 2,
        (Token::Fixed("="), _) if first.is("let") => 7,
        (Token::Fixed("|" | "||" | "]"), _) if before.role == Role::Header => 6,
        (_, Token::Fixed(sign)) if follows_operand(words, at) && word.role == Role::Plain => match sign {
            "where" => 2,
            "else" if !words[word.anchor].starts_line => 8,
            "->" | "else" | "ends" => 3,
            "||" | "&&" if is_in_short_if(words, at) => 10 + usize::from(sign == "&&"),
            ":" if first.is_item && !first.is("rule") && !matches!(before.token, Token::Name(_)) => 5,
            "||" => 4,
            "&&" => 5,
            "??" | "as" | "with" | "use" => 8,
            "+" | "-" => 9,
            "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "is" => 16,
            "*" | "/" | "%" => 13,
            _ => return None,
        },
        (Token::Fixed(":"), _) if first.is("rule") => 18,
        _ => return None,
    })
}

/// Whether the word is in the condition of an `if` whose branch stands on the same line.
fn is_in_short_if(words: &[Word], at: usize) -> bool {
    let (word, rest) = (&words[at], &words[at + 1..]);
    let mut line = rest.windows(2).take(WIDTH).take_while(|pair| !pair[0].starts_line && !pair[1].starts_line);
    words[word.anchor].is("if") && line.any(|pair| pair[0].opens_block() && pair[0].anchor == word.anchor)
}

/// The cost of putting what is in the bracket at `at` on lines of its own, and the words that then start lines.
fn opening(words: &[Word], at: usize, over: usize) -> Option<(usize, Vec<usize>)> {
    let (word, closer) = (&words[at], words[at].partner);
    let is_header = words[closer].role == Role::Header;
    if !opens(word.token) || is_header || closer == at + 1 || words[at + 1].starts_line {
        return None;
    }
    if closer < over && words[closer].column < word.column + WIDTH / 3 {
        return None;
    }
    let mut starts = vec![at + 1, closer];
    if word.opens_block() {
        starts
            .extend((at + 2..closer).filter(|&inner| words[inner].parent == Some(at) && words[inner].element == inner));
        // The last branch of an `if` opens with the one before it.
        if words.get(closer + 2).is_some_and(|next| next.is("{") && words[closer + 1].is("else")) {
            starts.extend([closer + 3, words[closer + 2].partner]);
        }
    }
    let inner = line_width(words, at + 1, starts.iter().copied().filter(|&start| start > at + 1).min()?);
    let is_long = indent::base(words, at) + STEP + inner > WIDTH;
    let rank = match word.token {
        _ if word.opens_block() => 6,
        Token::Fixed("(") => PER_BRACKET + 8,
        _ => PER_BRACKET + 5,
    };
    let extra = if is_long { STILL_LONG / 2 } else { 0 } + if inner < 24 { 2 * ORPHAN } else { 0 };
    Some((word.depth * PER_BRACKET + rank + extra, starts))
}

fn rest_width(words: &[Word], at: usize) -> usize {
    line_width(words, at, words.len())
}

/// Of the words from `at` to `end` or to the end of their line. It stops counting once they are too wide for one.
fn line_width(words: &[Word], at: usize, end: usize) -> usize {
    let mut total = 0;
    for (count, word) in words[at..end].iter().enumerate() {
        if count > 0 && word.starts_line || total > WIDTH {
            break;
        }
        total += usize::from(count > 0 && word.is_spaced) + width(word.text.lines().next().unwrap_or_default());
    }
    total
}
