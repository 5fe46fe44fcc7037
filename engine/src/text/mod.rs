//! MLIR's text format, in and out. Each op is read and written as its `syntax` says.

mod cursor;
mod parse;
mod parse_attr;
mod parse_dense;
mod parse_op;
mod parse_type;
mod print;
mod print_attr;

pub use parse::parse;
pub use print::{Form, print};
pub use print_attr::{attr_text, type_text};

use opforge_dsl::program::Piece;

type Parsed<T = ()> = Result<T, opforge_dsl::Diagnostic>;

/// The piece that decides whether an optional group is there: its first that is not a space.
fn leading(pieces: &[Piece]) -> Option<&Piece> {
    pieces.iter().find(|piece| !matches!(piece, Piece::Space))
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.')
}
