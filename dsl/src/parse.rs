//! Runs the grammar and words its errors.

use crate::ast::{Expr, Item, Kind, Name, Param};
use crate::lexer::{Token, is_reserved, keyword_hint, tokenize};
use crate::program::{BinaryOp, Literal};
use crate::source::{Fault, Span, fault};
use lalrpop_util::{ParseError, lalrpop_mod};

lalrpop_mod!(
    #[allow(clippy::all)]
    grammar
);

type Parsed<'s, T> = Result<T, ParseError<usize, Token<'s>, Fault>>;

/// The declarations in `text`, which starts `offset` bytes into the file.
pub(crate) fn items(file: u32, text: &str, offset: usize) -> Result<Vec<Item>, Fault> {
    let tokens = tokenize(file, text, offset)?;
    grammar::FileParser::new().parse(file, tokens).map_err(|error| explain(error, file, text, offset))
}

/// An expression inside a string, `offset` bytes into the file.
pub(crate) fn expr(file: u32, text: &str, offset: usize) -> Result<Expr, Fault> {
    let tokens = tokenize(file, text, offset)?;
    if tokens.is_empty() {
        return fault(Span::new(file, offset, offset), "expected an expression in `{}`; write `{{` for a brace");
    }
    grammar::OpenParser::new().parse(file, tokens).map_err(|error| explain(error, file, text, offset))
}

fn explain(error: ParseError<usize, Token, Fault>, file: u32, text: &str, offset: usize) -> Fault {
    let (start, end, expected) = match error {
        ParseError::User { error } => return error,
        ParseError::InvalidToken { location } => (location, location, vec![]),
        ParseError::UnrecognizedEof { location, expected } => (location, location, expected),
        ParseError::UnrecognizedToken { token, expected } => (token.0, token.2, expected),
        ParseError::ExtraToken { token } => (token.0, token.2, vec![]),
    };
    let found = match &text[start - offset..end - offset] {
        "" => "the text ends too early".to_owned(),
        comment if comment.starts_with("///") => "a `///` comment must stand before a declaration".to_owned(),
        token => format!("unexpected `{token}`"),
    };
    let mut wanted: Vec<&str> = expected.iter().map(|token| token.trim_matches('"')).collect();
    if wanted.contains(&"op") {
        wanted = vec!["a declaration"];
    } else if wanted.contains(&"integer") {
        wanted = vec!["an expression"];
    } else if wanted.len() > 6 {
        wanted.retain(|token| [")", "]", "}", ",", ";", "=>", "="].contains(token));
    }
    let quoted = |token: &&str| match *token {
        "name" | "string" => format!("a {token}"),
        _ if token.contains(' ') => (*token).to_owned(),
        _ => format!("`{token}`"),
    };
    let wanted = wanted.iter().map(quoted).collect::<Vec<_>>().join(" or ");
    let message = if wanted.is_empty() { found } else { format!("{found}; expected {wanted}") };
    let word_before =
        text[..start - offset].trim_end().rsplit(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
    let hint = mend(word_before, &text[start - offset..end - offset], &text[end - offset..], &expected);
    Fault { span: Span::new(file, start, end), message: message + &hint }
}

/// What to add to the error for the token `found`, which the text `after` follows.
fn mend(word_before: &str, found: &str, after: &str, expected: &[String]) -> String {
    let expects = |token: &str| expected.iter().any(|own| own.trim_matches('"') == token);
    let reserved = |word: &str| format!("; `{word}` is a reserved word, so choose another name");
    let after = after.trim_start();
    let stands_as_name = after.starts_with("in ") || after.starts_with(|c| "=,:.()]|@".contains(c));
    match found {
        _ if is_reserved(found) && expects("name") && stands_as_name => reserved(found),
        "," | ")" if matches!(word_before, "const" | "gen" | "if" | "match") => reserved(word_before),
        "(" | "[" if expects("#[") && expects("..") => {
            "; a parameter of `fn` is a name, so take it apart in the body, as in `let (a, b) = pair;`".to_owned()
        }
        _ if expected.len() == 2 && expects("<") && expects(":") => {
            "; a rule starts with its name, as in `rule double: …`".to_owned()
        }
        _ => keyword_hint(word_before),
    }
}

pub(crate) fn node<'s>(kind: Kind, file: u32, start: usize, end: usize) -> Parsed<'s, Expr> {
    Ok(Expr::new(kind, Span::new(file, start, end))?)
}

pub(crate) fn binary<'s>(op: BinaryOp, a: Expr, b: Expr) -> Parsed<'s, Expr> {
    let span = Span { end: b.span.end, ..a.span };
    Ok(Expr::new(Kind::Binary(op, Box::new(a), Box::new(b)), span)?)
}

pub(crate) fn by_name<'s>(tag: Name, param: Param) -> Parsed<'s, Param> {
    if tag.text != "named" {
        fault(tag.span, "unknown tag; a parameter may have `#[named]`")?;
    }
    Ok(Param { by_name: true, ..param })
}

pub(crate) fn int<'s>(digits: &str, span: Span) -> Parsed<'s, Kind> {
    let digits = digits.replace('_', "");
    let value = match digits.strip_prefix("0x") {
        Some(hex) => u64::from_str_radix(hex, 16).map(u64::cast_signed),
        None => digits.parse(),
    };
    Ok(Kind::Literal(Literal::Int(value.or_else(|_| fault(span, "this number does not fit in 64 bits"))?)))
}

pub(crate) fn float<'s>(digits: &str, span: Span) -> Parsed<'s, Kind> {
    let value = digits.replace('_', "").parse().or_else(|_| fault(span, "this is not a number"))?;
    Ok(Kind::Literal(Literal::Float(value)))
}
