//! Reads a file into memory. Resources are decoded on the way, since their digits take twice the room of their bytes.

use super::growing::Growing;
use super::parse_dense::ALIGNMENT_BYTES;
use crate::Diagnostic;
use crate::ir::Bytes;
use rustc_hash::FxHashMap;
use std::io::{self, BufRead, Read};

const CHUNK: usize = 1 << 18;

/// The bytes of each resource whose digits are left out of a text, by the position of its opening quote.
pub(super) type Decoded = FxHashMap<usize, Bytes>;

/// MLIR text with its resources set aside.
pub struct Input {
    pub(super) text: String,
    pub(super) decoded: Decoded,
}

const START_OF_RESOURCES: &str = "\n{-#";

/// A file that has been read as far as its resources, or else to its end.
pub(super) struct Started<R> {
    reader: io::BufReader<R>,
    text: Vec<u8>,
}

impl Input {
    pub fn read(reader: impl Read) -> io::Result<Self> {
        Started::new(reader)?.finish()
    }
}

impl<R: Read> Started<R> {
    pub fn new(reader: R) -> io::Result<Self> {
        let mut started = Self { reader: io::BufReader::with_capacity(CHUNK, reader), text: Vec::new() };
        started.advance().map(|()| started)
    }

    fn advance(&mut self) -> io::Result<()> {
        while self.reader.read_until(b'#', &mut self.text)? > 0 && self.before_resources().is_none() {}
        Ok(())
    }

    /// Neither a string nor a comment goes on past its line, so this is truly where they start.
    pub fn before_resources(&self) -> Option<&[u8]> {
        self.text.strip_suffix(START_OF_RESOURCES.as_bytes())
    }

    pub fn finish(mut self) -> io::Result<Input> {
        let (mut decoded, mut length) = (Decoded::default(), 0);
        while self.before_resources().is_some() && std::mem::replace(&mut length, self.text.len()) < self.text.len() {
            resources(&mut self.reader, &mut self.text, &mut decoded)?;
            self.advance()?;
        }
        let text = String::from_utf8(self.text).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
        Ok(Input { text, decoded })
    }
}

/// The error for a `file` that cannot be read.
pub fn unreadable(file: &str, error: &io::Error) -> Diagnostic {
    match error.kind() {
        io::ErrorKind::InvalidData => Diagnostic::new(format!("{file} is not UTF-8 text: {error}")),
        _ => Diagnostic::new(format!("cannot read {file}: {error}")),
    }
}

/// Reads at least to the end of the resources.
fn resources(reader: &mut impl BufRead, text: &mut Vec<u8>, decoded: &mut Decoded) -> io::Result<()> {
    const PREFIX: usize = "0x".len() + 2 * ALIGNMENT_BYTES;
    let mut bytes = Growing::default();
    loop {
        let start = text.len();
        let is_over = |text: &[u8]| {
            [&b"#-}"[..], b"//", b"\\"].iter().any(|sign| memchr::memmem::find(&text[start..], sign).is_some())
        };
        if reader.read_until(b'"', text)? == 0 || is_over(text) {
            return Ok(());
        }
        let quote = text.len() - 1;
        reader.by_ref().take(PREFIX as u64).read_until(b'"', text)?;
        if text[quote + 1..].ends_with(b"\"") {
            continue;
        }
        if text[quote + 1..].starts_with(b"0x") && text[..quote].trim_ascii_end().ends_with(b":") {
            let are_digits = digits(reader, text, &mut bytes)?;
            decoded.extend(are_digits.then_some((quote, bytes.take()?)));
        } else if reader.read_until(b'"', text).map(|_| is_over(text))? {
            return Ok(());
        }
    }
}

/// Decodes up to the closing quote. What is not pairs of digits goes to `text`, for the parser to refuse, and
/// gives false.
fn digits(reader: &mut impl BufRead, text: &mut Vec<u8>, bytes: &mut Growing) -> io::Result<bool> {
    loop {
        let ahead = match reader.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            ahead => ahead?,
        };
        let count = memchr::memchr(b'"', ahead).unwrap_or(ahead.len()) / 2;
        if count > 0 {
            if faster_hex::hex_decode(&ahead[..2 * count], bytes.grow(count)?).is_err() {
                return reader.read_until(b'"', text).map(|_| false);
            }
            reader.consume(2 * count);
            continue;
        }
        // The end, or a pair that lies across two reads.
        let mut pair = Vec::new();
        reader.by_ref().take(2).read_until(b'"', &mut pair)?;
        if pair.len() < 2 || faster_hex::hex_decode(&pair, bytes.grow(1)?).is_err() {
            text.extend(&pair);
            return Ok(pair == b"\"");
        }
    }
}
