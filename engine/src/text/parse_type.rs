//! Reads types.

use super::parse::Parser;
use super::{Parsed, leading};
use crate::ir::{Attr, Type};
use opforge_dsl::did_you_mean;
use opforge_dsl::program::*;

impl Parser<'_> {
    pub(super) fn sees_type(&mut self) -> bool {
        let word = self.text.peek_word();
        let is_builtin = !word.contains('.') && self.cx.type_named(word).is_some();
        matches!(self.text.peek(), Some(b'!' | b'(')) || is_builtin || Scalar::from_name(word).is_some()
    }

    pub(super) fn ty(&mut self) -> Parsed<Type> {
        self.type_in("")
    }

    /// A type that may leave out `!` and this dialect prefix.
    fn type_in(&mut self, prefix: &str) -> Parsed<Type> {
        self.nested(|this| {
            let (cx, at) = (this.cx, this.text.here());
            if this.text.eat("(") {
                let inputs = this.list(")", Self::ty)?;
                this.text.expect("->")?;
                return Ok(Type::function(&inputs, &this.result_types()?));
            }
            let is_marked = this.text.eat("!");
            let name = this.text.word("a type")?;
            let def = cx.type_named(&format!("{prefix}{name}")).or_else(|| cx.type_named(name));
            match (this.aliases.get(&this.text.text[at..this.text.at]), Scalar::from_name(name), def) {
                (Some(Attr::Type(ty)), _, _) => Ok(*ty),
                (_, Some(scalar), _) if !is_marked => Ok(scalar.into()),
                (_, _, Some(def)) if !def.name.contains('.') && def.traits.contains(&cx.traits.shaped) => {
                    this.shaped(def)
                }
                (_, _, Some(def)) => {
                    let mut params = vec![Attr::None; def.params.len()];
                    this.type_pieces(def, &def.syntax, &mut params)?;
                    Ok(Type::named(&def.name, params))
                }
                _ => {
                    let known =
                        cx.program.types.iter().map(|def| &*def.name).chain(["f32", "f64", "i32", "i64", "index"]);
                    this.text.error(at, format!("unknown type `{name}`{}", did_you_mean(name, known)))
                }
            }
        })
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
        while is_ranked && matches!(self.text.peek(), Some(b'?' | b'0'..=b'9')) {
            sizes.push(if self.text.eat("?") { Attr::None } else { Attr::int(self.text.integer()?) });
            times(self)?;
        }
        let mut params = vec![if is_ranked { Attr::Array(sizes.into()) } else { Attr::None }, Attr::Type(self.ty()?)];
        while params.len() < def.params.len() {
            params.push(if self.text.eat(",") { self.attribute()? } else { Attr::None });
        }
        self.text.expect(">").map(|()| Type::named(&def.name, params))
    }

    fn type_pieces(&mut self, def: &TypeDef, pieces: &[Piece], params: &mut [Attr]) -> Parsed {
        for piece in pieces {
            match *piece {
                Piece::Token(ref token) => self.text.expect(token)?,
                Piece::Or(_, ref word) if self.text.eat(word) => {}
                Piece::Param(at) | Piece::Or(at, _) => params[at] = self.inline_attribute(&def.params[at])?,
                Piece::Short(at) => {
                    params[at] = Attr::Type(self.type_in(&def.name[..def.name.find('.').map_or(0, |dot| dot + 1)])?)
                }
                Piece::Optional(ref inner) if matches!(leading(inner), Some(Piece::Token(token)) if self.text.sees(token)) =>
                {
                    self.type_pieces(def, inner, params)?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}
