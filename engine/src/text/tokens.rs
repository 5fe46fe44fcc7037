//! Text as a list of tokens, for the spellings that a dialect reads with functions of its own.

use super::Parsed;
use super::cursor::Cursor;
use crate::eval::Val;

const MAX_DEPTH: usize = 16;

/// The tokens of `text`, if it has only tokens.
pub(crate) fn tokens_of(text: &str) -> Option<Val> {
    let mut cursor = Cursor::new("", text);
    cursor.tokens().ok().filter(|_| cursor.peek().is_none())
}

impl Cursor<'_> {
    /// Reads up to a `:`, a dictionary, a region or a closing bracket that stands in no brackets itself.
    pub fn tokens(&mut self) -> Parsed<Val> {
        let (mut tokens, mut open) = (Vec::new(), 0usize);
        loop {
            let follows_name = matches!(tokens.last(), Some(Val::Str(last)) if &**last == "=");
            match self.peek() {
                None => break,
                Some(b':' | b')' | b']' | b'}' | b'>') if open == 0 => break,
                Some(b'{') if open == 0 && !follows_name => break,
                Some(b'(' | b'{' | b'<') => open += 1,
                Some(b')' | b'}' | b'>') => open -= 1,
                _ => {}
            }
            tokens.push(self.token(0)?);
        }
        Ok(Val::List(tokens.into()))
    }

    fn token(&mut self, depth: usize) -> Parsed<Val> {
        let rest = self.rest();
        Ok(match rest.as_bytes() {
            [] => return self.expected("`]`"),
            [b'[', ..] if depth == MAX_DEPTH => return self.error(self.at, "this is nested too deeply"),
            [b'[', ..] => self.token_list(depth + 1)?,
            [b'"', ..] => self.string()?.as_str().into(),
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
                self.number().map(|number| number.parse().map_or_else(|_| number.into(), Val::Int))?
            }
            _ if self.eat("->") => "->".into(),
            _ if self.eat("true") => Val::Bool(true),
            _ if self.eat("false") => Val::Bool(false),
            _ => {
                let length = self.peek_word().len().max(rest.ceil_char_boundary(1));
                self.at += length;
                rest[..length].into()
            }
        })
    }

    /// `[a, b c]`. An item of several tokens is a list itself.
    fn token_list(&mut self, depth: usize) -> Parsed<Val> {
        self.expect("[")?;
        let mut items = Vec::new();
        while !self.eat("]") {
            let mut item = vec![self.token(depth)?];
            while !self.sees("]") && !self.eat(",") {
                item.push(self.token(depth)?);
            }
            items.push(if item.len() == 1 { item.remove(0) } else { Val::List(item.into()) });
        }
        Ok(Val::List(items.into()))
    }
}
