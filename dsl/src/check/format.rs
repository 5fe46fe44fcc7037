//! Reads `syntax` strings, which are both the parser and the printer of an op or a type.

use super::Checked;
use super::call::param_named;
use crate::ast::Name;
use crate::program::*;
use crate::source::{Span, fault};

const MAX_NESTING: usize = 8;

struct Reader<'a> {
    text: &'a str,
    at: usize,
    span: Span,
    owner: &'a str,
    params: &'a [ParamDef],
}

pub(super) fn parse(program: &Program, span: Span, owner: &str, params: &[ParamDef]) -> Checked<Vec<Piece>> {
    Reader { text: program.text(span), at: 0, span, owner, params }.pieces(0)
}

/// `<a, b>`.
pub(super) fn default_for_type(params: usize) -> Vec<Piece> {
    let token = |text: &str| Piece::Token(text.to_owned());
    let param =
        |at| if at == 0 { vec![token("<"), Piece::Param(0)] } else { vec![token(","), Piece::Space, Piece::Param(at)] };
    (0..params).flat_map(param).chain((params > 0).then(|| token(">"))).collect()
}

/// An op must be readable from what its syntax prints.
pub(super) fn check_complete(def: &OpDef, pieces: &[Piece], span: Span) -> Checked<()> {
    fn any(pieces: &[Piece], test: &dyn Fn(&Piece) -> bool) -> bool {
        pieces.iter().any(|piece| if let Piece::Optional(inner) = piece { any(inner, test) } else { test(piece) })
    }
    for (at, param) in def.params.iter().enumerate() {
        let shows = |piece: &Piece| match *piece {
            Piece::Param(shown)
            | Piece::Or(shown, _)
            | Piece::Quoted(shown)
            | Piece::Assign(shown)
            | Piece::Signature(shown) => shown == at,
            Piece::Mixed { operands, fixed } => operands == at || fixed == at,
            Piece::Operands => matches!(param.role, Role::Operand { .. }),
            Piece::Attrs => matches!(param.role, Role::Attribute(_)),
            _ => false,
        };
        if !any(pieces, &shows) {
            return fault(span, format!("the syntax of {} leaves out `{{{}}}`", def.name, param.name));
        }
    }
    let shows_results =
        |piece: &Piece| matches!(piece, Piece::Types(Values::Results) | Piece::ResultTypes(Values::Results));
    let is_inferred = def.results.iter().all(|result| result.infer.is_some());
    if !is_inferred && !any(pieces, &shows_results) {
        return fault(span, format!("the syntax of {} leaves out `{{type(results)}}`", def.name));
    }
    Ok(())
}

impl Reader<'_> {
    fn span_of(&self, start: usize, end: usize) -> Span {
        Span::new(self.span.file, self.span.start as usize + start, self.span.start as usize + end)
    }

    fn pieces(&mut self, depth: usize) -> Checked<Vec<Piece>> {
        let mut pieces = Vec::new();
        while let Some(first) = self.text[self.at..].chars().next() {
            let (start, rest) = (self.at, &self.text[self.at..]);
            let run = |test: fn(char) -> bool| rest.find(|c| !test(c)).unwrap_or(rest.len());
            let (piece, length) = match first {
                _ if rest.starts_with("{{") || rest.starts_with("}}") && depth == 0 => (Piece::Token(first.into()), 2),
                '}' if depth > 0 => {
                    self.at += 1;
                    return Ok(pieces);
                }
                '{' if rest.starts_with("{?") && depth < MAX_NESTING => {
                    self.at += 2;
                    (Piece::Optional(self.pieces(depth + 1)?), 0)
                }
                '{' if let Some(end) = rest.find('}') => (self.directive(&rest[1..end], start + 1)?, end + 1),
                '{' | '}' => {
                    return fault(self.span_of(start, start + 1), "this brace has no partner; double it for a brace");
                }
                _ if first.is_whitespace() || first == '\\' => (Piece::Space, run(|c| c.is_whitespace() || c == '\\')),
                _ => {
                    let word = run(|c| c.is_ascii_alphanumeric() || c == '_');
                    let length = if rest.starts_with("->") { 2 } else { word.max(first.len_utf8()) };
                    (Piece::Token(rest[..length].to_owned()), length)
                }
            };
            pieces.push(piece);
            self.at += length;
        }
        if depth > 0 { fault(self.span, "a `{?` is never closed") } else { Ok(pieces) }
    }

    fn directive(&self, text: &str, start: usize) -> Checked<Piece> {
        let span = self.span_of(start, start + text.len());
        let param = |name: &str| param_named(self.owner, self.params, &Name { text: name.trim().to_owned(), span });
        let with_role = |name: &str, wanted: &str, test: fn(&Role) -> bool| match param(name)? {
            at if test(&self.params[at].role) => Ok(at),
            _ => fault(span, format!("`{}` must be {wanted}", name.trim())),
        };
        let operand = |name| with_role(name, "an operand", |role| matches!(role, Role::Operand { .. }));
        let attribute = |name| with_role(name, "an attribute", |role| matches!(role, Role::Attribute(_)));
        let values = |name| match name {
            "operands" if param(name).is_err() => Ok(Values::Operands),
            "result" | "results" => Ok(Values::Results),
            _ => operand(name).map(Values::Param),
        };
        let call = text.strip_suffix(')').and_then(|text| text.split_once('('));
        Ok(match call {
            None if text == "attrs" => Piece::Attrs,
            None if text == "argument" => Piece::Argument,
            None if text == "operands" && param(text).is_err() => Piece::Operands,
            None if let Some((name, word)) = text.split_once(" or ") => {
                Piece::Or(attribute(name)?, word.trim().to_owned())
            }
            None => Piece::Param(param(text)?),
            Some(("type" | "types", name)) => Piece::Types(values(name)?),
            Some(("returns", name)) => Piece::ResultTypes(values(name)?),
            Some(("short", name)) => Piece::Short(attribute(name)?),
            Some(("quoted", name)) => Piece::Quoted(attribute(name)?),
            Some(("shaped", name)) => Piece::ShapedType(operand(name)?),
            Some(("assign", name)) => Piece::Assign(operand(name)?),
            Some(("signature", name)) => Piece::Signature(attribute(name)?),
            Some(("mixed", names)) if let Some((operands, fixed)) = names.split_once(',') => {
                Piece::Mixed { operands: operand(operands)?, fixed: attribute(fixed)? }
            }
            Some(_) => {
                return fault(
                    span,
                    "expected `type`, `returns`, `short`, `quoted`, `shaped`, `assign`, `signature` or `mixed`",
                );
            }
        })
    }
}
