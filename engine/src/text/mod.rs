//! MLIR's text format, in and out. Each op is read and written as its `syntax` says.

mod ahead;
mod arguments;
mod cursor;
mod growing;
mod names;
mod parse;
mod parse_affine;
mod parse_attr;
mod parse_dense;
mod parse_op;
mod parse_piece;
mod parse_type;
mod print;
mod print_attr;
mod print_piece;
mod read;
mod stencil;
mod tokens;

pub use ahead::work_while_reading;
pub use parse::{ParseOptions, parse, parse_input};
pub(crate) use parse_dense::complex_pairs;
pub(crate) use print::excerpt;
pub use print::{Form, PrintOptions, print, write};
pub use print_attr::{attr_text, type_text};
pub use read::{Input, unreadable};
pub(crate) use tokens::tokens_of;

type Parsed<T = ()> = Result<T, opforge_dsl::Diagnostic>;

/// The float types that are read and printed, but not computed with.
const OTHER_FLOATS: [&str; 14] = [
    "tf32",
    "f80",
    "f128",
    "f4E2M1FN",
    "f6E2M3FN",
    "f6E3M2FN",
    "f8E3M4",
    "f8E4M3",
    "f8E4M3B11FNUZ",
    "f8E4M3FN",
    "f8E4M3FNUZ",
    "f8E5M2",
    "f8E5M2FNUZ",
    "f8E8M0FNU",
];

#[inline]
pub(crate) fn is_word_byte(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0u8);
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}
