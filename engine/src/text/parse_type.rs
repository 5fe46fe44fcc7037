//! Reads types.

use super::parse::Parser;
use super::{OTHER_FLOATS, Parsed};
use crate::eval::Evaluator;
use crate::ir::{Attr, Type};
use opforge_dsl::did_you_mean;
use opforge_dsl::program::*;

/// Whether `name` is a number type that is no [`Scalar`]. Such a type is a `number` that holds its name.
fn is_other_number(name: &str) -> bool {
    let width = ["i", "si", "ui"].iter().find_map(|prefix| name.strip_prefix(prefix)?.parse::<u32>().ok());
    OTHER_FLOATS.contains(&name) || width.is_some_and(|bits| bits < 1 << 24)
}

/// Whether nothing can follow the last `>` of a type with this syntax. A built-in shaped type has no pieces.
fn ends_at_bracket(pieces: &[Piece]) -> bool {
    match pieces {
        [] => true,
        [Piece::Optional(group)] => ends_at_bracket(&group.pieces),
        [.., last] => matches!(last, Piece::Token(token) if token == ">"),
    }
}

impl Parser<'_> {
    pub(super) fn sees_type(&mut self) -> bool {
        let word = self.text.peek_word();
        matches!(self.text.peek(), Some(b'!' | b'('))
            || Scalar::from_name(word).is_some()
            || !word.contains('.') && self.cx.type_named(word).is_some()
            || is_other_number(word)
    }

    pub(super) fn ty(&mut self) -> Parsed<Type> {
        let word = self.text.peek_word();
        if let Some(scalar) = Scalar::from_name(word) {
            self.text.at += word.len();
            return Ok(scalar.into());
        }
        let start = self.text.at;
        let name_end = start
            + 1
            + self.text.text.as_bytes().iter().skip(start + 1).take_while(|&&byte| super::is_word_byte(byte)).count();
        let has_brackets = self.text.text.as_bytes().get(name_end) == Some(&b'<');
        let span = has_brackets.then(|| self.text.short_span(start, *b"<>")).flatten();
        if let Some((span, &ty)) = span.and_then(|span| self.known_types.get_key_value(span)) {
            self.text.at += span.len();
            return Ok(ty);
        }
        let ty = self.type_in("")?;
        let is_closed =
            || ty.name().and_then(|name| self.cx.type_named(name)).is_some_and(|def| ends_at_bracket(&def.syntax));
        self.known_types
            .extend(span.filter(|span| start + span.len() == self.text.at && is_closed()).map(|span| (span, ty)));
        Ok(ty)
    }

    /// A type that may leave out `!` and this dialect prefix.
    pub(super) fn type_in(&mut self, prefix: &str) -> Parsed<Type> {
        self.nested(|this| {
            let (cx, at) = (this.cx, this.text.here());
            if this.text.eat("(") {
                let inputs = this.list(")", Self::ty)?;
                this.text.expect("->")?;
                return Ok(Type::function(&inputs, &this.result_types()?));
            }
            let is_marked = this.text.eat("!");
            let name = if is_marked { this.text.take_while(super::is_word_byte) } else { this.text.word("a type")? };
            if let Some(scalar) = Scalar::from_name(name).filter(|_| !is_marked) {
                return Ok(scalar.into());
            }
            let short = Some(prefix)
                .filter(|prefix| !prefix.is_empty())
                .and_then(|prefix| cx.type_named(&format!("{prefix}{name}")));
            let def = short.or_else(|| cx.type_named(name).filter(|_| is_marked == name.contains('.')));
            match (this.aliases.get(&this.text.text[at..this.text.at]), def) {
                (Some(Attr::Type(ty)), _) => Ok(*ty),
                (_, Some(def)) if !def.name.contains('.') && def.traits.contains(&cx.traits.shaped) => {
                    this.shaped(def).and_then(|ty| this.verified(def, ty, at))
                }
                (_, Some(def)) => this.parameters_of(def, at),
                _ if !is_marked && is_other_number(name) => {
                    Ok(Type::named("number", vec![Attr::Verbatim(name.into())]))
                }
                _ if is_marked && this.allows_unregistered(name) => {
                    Ok(Type::named("opaque", vec![Attr::Verbatim(this.verbatim(at)?)]))
                }
                _ => {
                    let known =
                        cx.program.types.iter().map(|def| &*def.name).chain(["f32", "f64", "i32", "i64", "index"]);
                    this.text.error(at, format!("unknown type `{name}`{}", did_you_mean(name, known)))
                }
            }
        })
    }

    /// What follows the name of a type that starts at `at`.
    pub(super) fn parameters_of(&mut self, def: &TypeDef, at: usize) -> Parsed<Type> {
        let mut params = self.cx.type_defaults(def);
        self.type_pieces(def, &def.syntax, &mut params)?;
        self.verified(def, Type::named(&def.name, params), at)
    }

    fn verified(&self, def: &TypeDef, ty: Type, at: usize) -> Parsed<Type> {
        let verdict = Evaluator::new(&self.session, &self.ir).verify_type(def, ty);
        verdict.map_or_else(|stop| self.text.error(at, format!("`{}`: {}", def.name, stop.message)), |()| Ok(ty))
    }

    /// What follows `->`.
    pub(super) fn result_types(&mut self) -> Parsed<Vec<Type>> {
        if self.text.eat("(") { self.list(")", Self::ty) } else { Ok(vec![self.ty()?]) }
    }

    /// `<2x?xf32, …>`.
    fn shaped(&mut self, def: &TypeDef) -> Parsed<Type> {
        self.text.expect("<")?;
        let (is_ranked, mut sizes) = (!self.text.eat("*"), Vec::new());
        let times = |this: &mut Self| match this.text.peek() {
            Some(b'x') => {
                this.text.at += 1;
                Ok(())
            }
            _ => this.text.expected("`x`"),
        };
        if !is_ranked {
            times(self)?;
        }
        let (may_scale, mut scalable) = (def.params.last().is_some_and(|last| last.name == "scalable"), Vec::new());
        while is_ranked && (matches!(self.text.peek(), Some(b'?' | b'0'..=b'9')) || may_scale && self.text.sees("[")) {
            scalable.push(Attr::Bool(self.text.eat("[")));
            sizes.push(if self.text.eat("?") { Attr::None } else { Attr::int(self.text.integer()?) });
            (scalable.last() == Some(&Attr::Bool(true))).then(|| self.text.expect("]")).transpose()?;
            times(self)?;
        }
        let (rank, at) = (sizes.len(), self.text.here());
        if may_scale && (!is_ranked || sizes.iter().any(|size| size.as_int().is_none_or(|size| size == 0))) {
            return self.text.error(at, "the sizes of a vector must be known and positive");
        }
        let mut params = vec![if is_ranked { Attr::Array(sizes.into()) } else { Attr::None }, Attr::Type(self.ty()?)];
        params.extend(scalable.contains(&Attr::Bool(true)).then(|| Attr::Array(scalable.into())));
        while params.len() < def.params.len() && !may_scale && self.text.eat(",") {
            let (at, attr) = (self.text.here(), self.attribute()?);
            let is_layout = def.params[params.len()].name == "layout";
            // As in MLIR, the usual layout and the first memory space are the same as none.
            params.extend(match attr {
                Attr::Map(map) if is_layout && map.loops != rank => {
                    return self.text.error(at, "this layout has another rank");
                }
                Attr::Strided(entries) if is_layout && entries.len() != rank + 1 => {
                    return self.text.error(at, "this layout has another rank");
                }
                Attr::Map(map) if is_layout && map.is_identity() => vec![Attr::None],
                Attr::Map(_) | Attr::Strided(_) => vec![attr],
                Attr::Int(0, _) if def.traits.contains(&self.cx.traits.mutable) => vec![Attr::None],
                _ if is_layout => vec![Attr::None, attr],
                _ => vec![attr],
            });
        }
        params.resize(def.params.len(), Attr::None);
        self.text.expect(">").map(|()| Type::named(&def.name, params))
    }

    fn type_pieces(&mut self, def: &TypeDef, pieces: &[Piece], params: &mut [Attr]) -> Parsed {
        for piece in pieces {
            match *piece {
                // In `2x4xf32` it is no word of its own.
                Piece::Token(ref token) if token == "x" && self.text.peek() == Some(b'x') => self.text.at += 1,
                Piece::Token(ref token) => self.text.expect(token)?,
                Piece::Param(at) => params[at] = self.inline_attribute(&def.params[at], &def.name, &Style::Plain)?,
                Piece::Styled(at, ref style) => {
                    params[at] = self.inline_attribute(&def.params[at], &def.name, style)?
                }
                Piece::Optional(ref group) => {
                    let is_there = self.sees_pieces(&group.pieces, &def.params);
                    self.type_pieces(def, if is_there { &group.pieces } else { &group.otherwise }, params)?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}
