//! Turns text into tokens. Most words that start a declaration are ordinary names anywhere else.

use crate::source::{Fault, Span, did_you_mean, fault};
use logos::Logos;

#[derive(Clone, Copy, Debug, PartialEq, Logos)]
#[logos(skip r"[ \t\r\n\u{feff}]+")]
pub enum Token<'s> {
    #[regex(r"[A-Za-z_][A-Za-z0-9_]*")]
    Name(&'s str),
    #[regex(r"[0-9][0-9_]*|0x[0-9A-Fa-f_]+")]
    Int(&'s str),
    #[regex(r"[0-9][0-9_]*(\.[0-9]+([eE][-+]?[0-9]+)?|[eE][-+]?[0-9]+)")]
    Float(&'s str),
    #[regex(r#""([^"\\]|\\[^\r\n]|\\\r?\n)*""#)]
    Str(&'s str),
    #[regex(r"//[^\r\n]*", allow_greedy = true)]
    Comment(&'s str),
    #[regex(r"<=>|=>|->|\.\.|==|!=|<=|>=|&&|\|\||\*\*|\?\?|#\[|[-+*/%<>=!?|@.,:;(){}\[\]]")]
    Fixed(&'s str),
    /// The first word of a clause that is just a list of expressions, such as `effects`.
    Clause(&'s str),
}

pub(crate) const RESERVED: [&str; 21] = [
    "as", "const", "else", "ends", "false", "fn", "for", "gen", "if", "in", "is", "let", "match", "means", "none",
    "require", "rule", "syntax", "true", "use", "with",
];
pub(crate) const DECLARATIONS: [&str; 19] = [
    "analysis",
    "attr",
    "constraint",
    "conversion",
    "convert",
    "dialect",
    "driver",
    "family",
    "interface",
    "op",
    "pass",
    "pipeline",
    "region",
    "rules",
    "successor",
    "target",
    "trait",
    "transfer",
    "type",
];
pub(crate) const CLAUSES: [&str; 9] =
    ["apply", "buffer", "constant", "effects", "illegal", "legal", "literal", "operands", "retype"];

pub(crate) type Spanned<'s> = (usize, Token<'s>, usize);

/// The tokens of `text`, which starts `offset` bytes into its file. Only doc comments are kept.
pub(crate) fn tokenize(file: u32, text: &str, offset: usize) -> Result<Vec<Spanned<'_>>, Fault> {
    let mut tokens = Vec::new();
    for (token, range) in Token::lexer(text).spanned() {
        let span = Span::new(file, offset + range.start, offset + range.end);
        match token {
            Ok(Token::Comment(comment)) if !comment.starts_with("///") || comment.starts_with("////") => {}
            Ok(token) => tokens.push((range.start, token, range.end)),
            Err(()) if text[range.start..].starts_with('"') => return fault(span, "this string is never closed"),
            Err(()) => return fault(span, format!("`{}` has no meaning here", text[range].escape_debug())),
        }
    }
    for at in 0..tokens.len() {
        tokens[at].1 = classify(text, &tokens, at);
    }
    for token in &mut tokens {
        (token.0, token.2) = (token.0 + offset, token.2 + offset);
    }
    Ok(tokens)
}

fn classify<'s>(text: &str, tokens: &[Spanned<'s>], at: usize) -> Token<'s> {
    let (start, token, end) = tokens[at];
    let Token::Name(word) = token else { return token };
    let before = at.checked_sub(1).map(|at| tokens[at]);
    let after = tokens.get(at + 1);
    if matches!(before, Some((_, Token::Fixed("."), _))) {
        return token;
    }
    // PyTorch has an op called `where.self`.
    let is_guard = word == "where" && !matches!(after, Some((_, Token::Fixed("."), _)));
    if is_guard || RESERVED.contains(&word) {
        return Token::Fixed(word);
    }
    let starts_line = before.is_none_or(|(_, token, end)| {
        matches!(token, Token::Fixed("{" | "}" | ";" | "]")) || text[end..start].contains(['\n', '\r'])
    });
    let introduces = after.is_some_and(|&(next_start, next, _)| {
        let is_operator_word = matches!(next, Token::Name("as" | "else" | "for" | "if" | "in" | "is" | "where"));
        matches!(next, Token::Name(_) | Token::Str(_))
            && !is_operator_word
            && !text[end..next_start].contains(['\n', '\r'])
    });
    match word {
        "fold" if starts_line && starts_an_arm(&tokens[at + 1..]) => Token::Fixed(word),
        _ if !starts_line || !introduces => token,
        _ if DECLARATIONS.contains(&word) => Token::Fixed(word),
        _ if CLAUSES.contains(&word) => Token::Clause(word),
        _ => token,
    }
}

/// Whether the tokens start with `(…) =>` or `(…) where`, which tells a `fold` clause from a call of the function.
fn starts_an_arm(tokens: &[Spanned]) -> bool {
    let mut depth = 0;
    let close = tokens.iter().position(|(_, token, _)| {
        depth += i32::from(*token == Token::Fixed("(")) - i32::from(*token == Token::Fixed(")"));
        depth <= 0
    });
    matches!(close.and_then(|close| tokens.get(close + 1)), Some((_, Token::Fixed("=>") | Token::Name("where"), _)))
}

pub(crate) fn is_reserved(word: &str) -> bool {
    word == "where" || RESERVED.contains(&word)
}

/// What to add to a syntax error that follows `word`, if that is or is nearly a word that starts a declaration.
pub(crate) fn keyword_hint(word: &str) -> String {
    let starters = || DECLARATIONS.into_iter().chain(CLAUSES);
    match word {
        _ if starters().any(|starter| starter == word) => {
            format!("; `{word}` starts a declaration only at the start of a line")
        }
        _ if word.len() < 4 || RESERVED.contains(&word) => String::new(),
        _ => did_you_mean(word, starters().chain(["means", "require", "rule", "syntax"])),
    }
}
