//! Parses a file.

use opforge_dsl::tooling::{self, Item, ItemKind, SyntaxError, Token};
use opforge_dsl::{Diagnostic, Place, Source, Span};

/// The tools recurse over declarations, whose depth the grammar does not bound.
const MAX_BRACKETS: usize = 200;

/// The declarations in `text`, which starts `offset` bytes into its file.
pub fn parse(text: &str, offset: usize) -> Result<Vec<Item>, SyntaxError> {
    let mut depth = 0_usize;
    for (start, token, end) in tooling::tokens(text).unwrap_or_default() {
        depth = (depth + usize::from(opens(token))).saturating_sub(usize::from(closes(token)));
        if depth > MAX_BRACKETS {
            let span = Span { file: 0, start: (offset + start) as u32, end: (offset + end) as u32 };
            return Err((span, format!("brackets are nested more than {MAX_BRACKETS} deep")));
        }
    }
    tooling::items(text, offset)
}

pub fn parse_source(Source { name, text }: &Source) -> Result<Vec<Item>, Diagnostic> {
    parse(text, 0).map_err(|(span, message)| {
        Diagnostic::at(Place::in_text(name, text, span.start as usize, span.end as usize), message)
    })
}

pub fn opens(token: Token) -> bool {
    matches!(token, Token::Fixed("(" | "[" | "{" | "#["))
}

pub fn closes(token: Token) -> bool {
    matches!(token, Token::Fixed(")" | "]" | "}"))
}

/// The declarations and clauses directly inside `item`.
pub fn inner_items(item: &Item) -> Vec<&Item> {
    match &item.kind {
        ItemKind::Group(group) => group.items.iter().collect(),
        ItemKind::Op(op) | ItemKind::Type(op) => op.body.iter().collect(),
        ItemKind::Rows(_, rows) => rows.iter().flat_map(|row| &row.op.body).collect(),
        _ => vec![],
    }
}
