//! A position in MLIR text, and its tokens. What a token is depends on where it stands, so there is no lexer.

use super::{Parsed, is_word_byte};
use opforge_dsl::{Diagnostic, Place};

pub(super) struct Cursor<'t> {
    pub file: &'t str,
    pub text: &'t str,
    pub at: usize,
    /// How far lines have been counted, the line there, and where it starts.
    counted: (usize, u32, usize),
}

impl<'t> Cursor<'t> {
    pub fn new(file: &'t str, text: &'t str) -> Self {
        Self { file, text, at: 0, counted: (0, 1, 0) }
    }

    /// Moves to the next token, and gives its position.
    #[inline]
    pub fn here(&mut self) -> usize {
        let bytes = self.text.as_bytes();
        loop {
            match bytes.get(self.at) {
                Some(b' ' | b'\t' | b'\r' | b'\n') => self.at += 1,
                Some(b'/') if bytes.get(self.at + 1) == Some(&b'/') => self.skip_comment(),
                _ => return self.at,
            }
        }
    }

    #[cold]
    fn skip_comment(&mut self) {
        let rest = &self.text.as_bytes()[self.at..];
        self.at += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
    }

    #[inline]
    pub fn rest(&mut self) -> &'t str {
        let at = self.here();
        &self.text[at..]
    }

    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        let at = self.here();
        self.text.as_bytes().get(at).copied()
    }

    /// The text from `start` to the first `close` that has no `open` of its own, if that is near.
    pub fn short_span(&self, start: usize, [open, close]: [u8; 2]) -> Option<&'t str> {
        const NEAR: usize = 512;
        let (bytes, mut depth) = (&self.text.as_bytes()[start..], 0);
        let end = memchr::memchr2_iter(open, close, &bytes[..bytes.len().min(NEAR)]).find(|&at| {
            depth += if bytes[at] == open { 1 } else { -1 };
            depth == 0
        })?;
        Some(&self.text[start..=start + end])
    }

    pub fn line_and_column(&mut self) -> (u32, u32) {
        let (at, (from, mut line, mut start)) = (self.here(), self.counted);
        for newline in memchr::memchr_iter(b'\n', &self.text.as_bytes()[from..at]) {
            (line, start) = (line + 1, from + newline + 1);
        }
        self.counted = (at, line, start);
        (line, (at - start + 1) as u32)
    }

    #[inline]
    pub fn sees(&mut self, token: &str) -> bool {
        let (at, token) = (self.here(), token.as_bytes());
        let rest = &self.text.as_bytes()[at..];
        let is_word = || token.last().is_some_and(|&last| is_word_byte(last) && last != b'.');
        rest.len() >= token.len()
            && token.iter().zip(rest).all(|(wanted, found)| wanted == found)
            && !(is_word() && rest.get(token.len()).is_some_and(|&after| is_word_byte(after)))
    }

    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        let seen = self.sees(token);
        self.at += if seen { token.len() } else { 0 };
        seen
    }

    #[inline]
    pub fn expect(&mut self, token: &str) -> Parsed {
        if self.eat(token) { Ok(()) } else { self.expected_token(token) }
    }

    #[cold]
    fn expected_token(&mut self, token: &str) -> Parsed {
        self.expected(&format!("`{token}`"))
    }

    pub fn error<T>(&self, at: usize, message: impl Into<String>) -> Parsed<T> {
        Err(Diagnostic::at(Place::in_text(self.file, self.text, at, at), message))
    }

    #[cold]
    pub fn expected<T>(&mut self, wanted: &str) -> Parsed<T> {
        let found: String = self.rest().chars().take_while(|c| !c.is_whitespace()).take(24).collect();
        match found.is_empty() {
            true => self.error(self.text.trim_end().len(), format!("the file ends too early; expected {wanted}")),
            false => self.error(self.at, format!("expected {wanted}, but found `{}`", found.escape_debug())),
        }
    }

    /// The bytes from here on that pass `test`, which must accept only ASCII.
    pub fn take_while(&mut self, test: impl Fn(u8) -> bool) -> &'t str {
        let start = self.at;
        self.at += self.text[start..].bytes().take_while(|&byte| test(byte)).count();
        &self.text[start..self.at]
    }

    pub fn peek_word(&mut self) -> &'t str {
        let rest = self.rest();
        let starts = rest.bytes().next().is_some_and(|first| first.is_ascii_alphabetic() || first == b'_');
        if starts { &rest[..rest.bytes().position(|byte| !is_word_byte(byte)).unwrap_or(rest.len())] } else { "" }
    }

    pub fn word(&mut self, wanted: &str) -> Parsed<&'t str> {
        let word = self.peek_word();
        self.at += word.len();
        if word.is_empty() { self.expected(wanted) } else { Ok(word) }
    }

    /// A name such as `%x` or `^bb1`, with its first character.
    #[inline]
    pub fn sigil_name(&mut self, sigil: u8, wanted: &str) -> Parsed<&'t str> {
        let (start, bytes) = (self.here(), self.text.as_bytes());
        let mut end = start + 1;
        while bytes.get(end).is_some_and(|&byte| is_word_byte(byte) || byte == b'-' && sigil == b'%') {
            end += 1;
        }
        if end == start + 1 || bytes[start] != sigil {
            return self.expected(wanted);
        }
        self.at = end;
        Ok(&self.text[start..end])
    }

    /// The text between quotes, as it is written.
    pub fn raw_string(&mut self) -> Parsed<&'t str> {
        let start = self.here();
        self.expect("\"")?;
        let bytes = self.text.as_bytes();
        let mut end = self.at;
        while let Some(step) = bytes.get(end..).and_then(|rest| memchr::memchr3(b'"', b'\\', b'\n', rest)) {
            match bytes[end + step] {
                b'\\' => end += step + 2,
                b'\n' => return self.error(start, "this string is not closed on its line"),
                _ => {
                    self.at = end + step + 1;
                    return Ok(&self.text[start + 1..end + step]);
                }
            }
        }
        self.error(start, "the file ends too early, inside this string")
    }

    pub fn string(&mut self) -> Parsed<String> {
        let start = self.here();
        let mut rest = self.raw_string()?.as_bytes();
        let mut bytes = Vec::new();
        while !rest.is_empty() {
            let hex = || u8::from_str_radix(str::from_utf8(rest.get(1..3)?).ok()?, 16).ok();
            let (byte, length) = match rest {
                [b'\\', b'n', ..] => (b'\n', 2),
                [b'\\', b't', ..] => (b'\t', 2),
                [b'\\', same @ (b'\\' | b'"'), ..] => (*same, 2),
                [b'\\', ..] if let Some(byte) = hex() => (byte, 3),
                [b'\\', ..] => return self.error(start, "this string has an unknown escape"),
                _ => (rest[0], 1),
            };
            bytes.push(byte);
            rest = &rest[length..];
        }
        String::from_utf8(bytes).or_else(|_| self.error(start, "this string is not UTF-8"))
    }

    pub fn word_or_string(&mut self, wanted: &str) -> Parsed<String> {
        if self.peek() == Some(b'"') { self.string() } else { self.word(wanted).map(str::to_owned) }
    }

    /// The text of an integer or a float, with its sign.
    pub fn number(&mut self) -> Parsed<&'t str> {
        let (start, digit) = (self.here(), |byte: u8| byte.is_ascii_digit());
        self.at += usize::from(self.peek() == Some(b'-'));
        if self.text[self.at..].starts_with("0x") {
            self.at += 2;
            self.take_while(|byte| byte.is_ascii_hexdigit());
        } else if self.take_while(digit).is_empty() {
            self.at = start;
            return self.expected("a number");
        } else if !self.take_while(|byte| byte == b'.').is_empty() {
            self.take_while(digit);
            if !self.take_while(|byte| matches!(byte, b'e' | b'E')).is_empty() {
                self.take_while(|byte| matches!(byte, b'-' | b'+'));
                self.take_while(digit);
            }
        }
        Ok(&self.text[start..self.at])
    }

    /// A decimal integer. Unlike `number`, it stops before the `x` of `0x4xf32`.
    pub fn integer(&mut self) -> Parsed<i64> {
        let start = self.here();
        self.at += usize::from(self.peek() == Some(b'-'));
        if self.take_while(|byte| byte.is_ascii_digit()).is_empty() {
            self.at = start;
            return self.expected("an integer");
        }
        self.text[start..self.at].parse().or_else(|_| self.error(start, "this integer does not fit in 64 bits"))
    }

    /// Moves past the bracket that stands here, and all up to its partner.
    pub fn skip_brackets(&mut self) -> Parsed {
        let mut depth = 0usize;
        loop {
            match self.rest().as_bytes() {
                [] => return self.expected("a closing bracket"),
                [b'"', ..] => _ = self.raw_string()?,
                [b'-', b'>', ..] | [b'>' | b'<', b'=', ..] if depth > 1 || self.text.as_bytes()[self.at] == b'-' => {
                    self.at += 2
                }
                [byte, ..] => {
                    depth += usize::from(b"<([{".contains(byte));
                    depth -= usize::from(b">)]}".contains(byte) && depth > 0);
                    self.at = self.text.ceil_char_boundary(self.at + 1);
                }
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }
}
