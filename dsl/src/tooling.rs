//! The tokens and the syntax tree, for the formatter, the language server and the reference pages.

pub use crate::ast::*;
use crate::check::CLASSES;
pub use crate::lexer::Token;
use crate::lexer::{self, CLAUSES, DECLARATIONS, RESERVED};
use crate::parse;
use crate::program::Builtin;
use crate::source::{Fault, Span};

/// Where a text stops making sense, and why.
pub type SyntaxError = (Span, String);

fn located(fault: Fault) -> SyntaxError {
    (fault.span, fault.message)
}

/// Each token between its first byte and its end. Of the comments, only those that document are tokens.
pub fn tokens(text: &str) -> Result<Vec<(usize, Token<'_>, usize)>, SyntaxError> {
    lexer::tokenize(0, text, 0).map_err(located)
}

/// The declarations in `text`, which starts `offset` bytes into its file.
pub fn items(text: &str, offset: usize) -> Result<Vec<Item>, SyntaxError> {
    parse::items(0, text, offset).map_err(located)
}

/// An expression inside a string, `offset` bytes into its file.
pub fn expression(text: &str, offset: usize) -> Option<Expr> {
    parse::expr(0, text, offset).ok()
}

pub fn keywords() -> impl Iterator<Item = &'static str> {
    RESERVED.into_iter().chain(DECLARATIONS).chain(CLAUSES).chain(["where", "fold"])
}

/// The names of the kinds of value that the language itself has.
pub fn classes() -> impl Iterator<Item = &'static str> {
    CLASSES.into_iter().map(|(name, _)| name)
}

/// As in `len(List) -> Int`.
pub fn signature_of(builtin: Builtin) -> String {
    let (params, result) = builtin.signature();
    let params: Vec<_> = params.iter().map(|param| format!("{param:?}")).collect();
    format!("{}({}) -> {result:?}", builtin.name(), params.join(", "))
}
