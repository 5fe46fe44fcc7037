//! Reads attributes, both in their own form and in the short one that a declared kind allows.

use super::Parsed;
use super::parse::Parser;
use crate::eval::Val;
use crate::interp::scalar::{encode_float, encode_int};
use crate::ir::*;
use opforge_dsl::program::*;
use std::sync::Arc;

impl Parser<'_> {
    pub(super) fn attribute(&mut self) -> Parsed<Attr> {
        self.nested(|this| {
            let at = this.text.here();
            Ok(match this.text.peek() {
                Some(b'"') => match this.text.string()? {
                    _ if this.text.sees(":") => {
                        Attr::Opaque(this.text.text[at..this.text.at].trim_end().into(), this.colon_and_type()?)
                    }
                    text => Attr::Str(text.into()),
                },
                Some(b'@') => this.symbol()?,
                Some(b'{') => Attr::Dictionary(Arc::new(this.dictionary()?)),
                Some(b'-' | b'0'..=b'9') => this.typed_number()?,
                Some(b'#') => {
                    let name = this.text.sigil_name(b'#', "an attribute")?;
                    match this.aliases.get(name) {
                        Some(attr) => attr.clone(),
                        None if name.contains('.') || this.text.sees("<") => Attr::Verbatim(this.verbatim(at)?),
                        None => return this.text.error(at, format!("the alias `{name}` is not defined")),
                    }
                }
                _ if this.text.eat("[") => Attr::Array(this.list("]", Self::attribute)?.into()),
                _ if this.sees_type() => Attr::Type(this.ty()?),
                _ => match this.text.word("an attribute")? {
                    "true" => Attr::Bool(true),
                    "false" => Attr::Bool(false),
                    "unit" => Attr::Unit,
                    "array" => this.integer_array(at)?,
                    "dense" => this.dense(at, None)?,
                    "dense_resource" => this.dense_resource(None)?,
                    "affine_map" => this.affine_map()?,
                    "affine_set" => this.affine_set()?,
                    "strided" => this.strided()?,
                    "sparse" => this.sparse(at, None)?,
                    "distinct" => this.text.skip_brackets().and_then(|()| this.verbatim(at)).map(Attr::Verbatim)?,
                    "loc" => Attr::Verbatim(this.verbatim(at)?),
                    other => return this.text.error(at, format!("unknown attribute `{other}`")),
                },
            })
        })
    }

    /// The text from `start` to here, and the brackets that follow at once.
    pub(super) fn verbatim(&mut self, start: usize) -> Parsed<Arc<str>> {
        if self.text.text[self.text.at..].starts_with(['<', '(']) {
            self.text.skip_brackets()?;
        }
        let text = &self.text.text[start..self.text.at];
        self.without_aliases(text, text.starts_with("loc"))
    }

    pub(super) fn colon_and_type(&mut self) -> Parsed<Type> {
        self.text.expect(":")?;
        self.ty()
    }

    fn typed_number(&mut self) -> Parsed<Attr> {
        let (at, number) = (self.text.here(), self.text.number()?);
        let default = if number.contains('.') { Scalar::F64 } else { Scalar::I64 };
        let ty = if self.text.sees(":") { self.colon_and_type()? } else { default.into() };
        match ty.scalar() {
            Some(scalar) => Ok(Attr::from_bits(self.encode(number, scalar, at)?, scalar)),
            None if ty.name() == Some("number") => Ok(Attr::Opaque(number.into(), ty)),
            None => self.text.error(at, "a number needs a number type"),
        }
    }

    fn strided(&mut self) -> Parsed<Attr> {
        let entry = |this: &mut Self| if this.text.eat("?") { Ok(Attr::DYNAMIC) } else { this.text.integer() };
        self.text.expect("<")?;
        self.text.expect("[")?;
        let mut entries = self.list("]", entry)?;
        let has_offset = self.text.eat(",");
        ["offset", ":"].iter().filter(|_| has_offset).try_for_each(|token| self.text.expect(token))?;
        entries.push(if has_offset { entry(self)? } else { 0 });
        self.text.expect(">").map(|()| Attr::Strided(entries.into()))
    }

    /// A reference into another module, `@a::@b`, is kept as it is written.
    pub(super) fn symbol(&mut self) -> Parsed<Attr> {
        let (start, mut names) = (self.text.here(), Vec::new());
        while names.is_empty() || self.text.text[self.text.at..].starts_with("::") && self.text.eat("::") {
            self.text.expect("@")?;
            names.push(self.text.word_or_string("the name of a symbol")?);
        }
        Ok(if let [name] = &names[..] {
            Attr::Symbol(name.as_str().into())
        } else {
            Attr::Verbatim(self.text.text[start..self.text.at].into())
        })
    }

    pub(super) fn dictionary(&mut self) -> Parsed<Vec<(Arc<str>, Attr)>> {
        self.text.expect("{")?;
        self.list("}", |this| {
            let name = this.text.word_or_string("the name of an attribute")?;
            Ok((name.into(), if this.text.eat("=") { this.attribute()? } else { Attr::Unit }))
        })
    }

    fn scalar_type(&mut self) -> Parsed<Scalar> {
        let at = self.text.here();
        self.ty()?.scalar().map_or_else(|| self.text.error(at, "expected a number type"), Ok)
    }

    /// The bits of the number or truth value that stands here.
    pub(super) fn scalar_bits(&mut self, ty: Scalar) -> Parsed<u64> {
        let at = self.text.here();
        if let Some(truth) = ["false", "true"].iter().position(|word| ty.bits() == 1 && self.text.eat(word)) {
            return Ok(truth as u64);
        }
        self.text.number().and_then(|number| self.encode(number, ty, at))
    }

    fn encode(&self, number: &str, ty: Scalar, at: usize) -> Parsed<u64> {
        let (sign, digits) = number.strip_prefix('-').map_or((1, number), |digits| (-1, digits));
        let whole = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| u64::from_str_radix(hex, 16));
        let in_range = |value: &i128| (-1 << (ty.bits() - 1)..1 << ty.bits()).contains(value);
        let bits = match ty.is_float() && !digits.starts_with("0x") {
            true => number.parse().ok().map(|value| encode_float(value, ty)),
            false => whole
                .ok()
                .map(|value| i128::from(value) * sign)
                .filter(in_range)
                .map(|value| encode_int(value as i64, ty)),
        };
        bits.map_or_else(|| self.text.error(at, format!("{number} is not a value of {ty}")), Ok)
    }

    fn integer_array(&mut self, start: usize) -> Parsed<Attr> {
        let bracket = self.text.at;
        self.text.expect("<")?;
        let ty = self.scalar_type()?;
        if ty.is_float() || ty == Scalar::I1 {
            self.text.at = bracket;
            return self.verbatim(start).map(Attr::Verbatim);
        }
        self.text.eat(":");
        let items = self.list(">", |this| match crate::interp::scalar::decode_int(this.scalar_bits(ty)?, ty) {
            lowest if ty == Scalar::I32 && lowest == i32::MIN.into() => Ok(Attr::DYNAMIC),
            item => Ok(item),
        })?;
        Ok(Attr::Ints(items.into(), ty))
    }

    /// An attribute of the op or type called `owner`, as its syntax writes it.
    pub(super) fn inline_attribute(&mut self, param: &ParamDef, owner: &str, style: &Style) -> Parsed<Attr> {
        let (Role::Attribute(kind), at) = (&param.role, self.text.here()) else {
            return self.text.expected("an attribute");
        };
        let prefix = &owner[..owner.find('.').map_or(0, |dot| dot + 1)];
        match (style, kind) {
            (Style::Or(word), _) if self.text.eat(word) => Ok(Attr::None),
            (Style::Flag(words), _) => {
                let is_false = words.get(1).is_some_and(|word| self.text.eat(word));
                words.first().filter(|_| !is_false).map_or(Ok(()), |word| self.text.expect(word))?;
                self.expect_kind(Attr::Bool(!is_false), kind, at)
            }
            (Style::Symbol, _) => {
                self.text.expect("@")?;
                self.text.word_or_string("a name").map(|name| Attr::Str(name.into()))
            }
            (Style::Bare, _) => self.bare_map(),
            (Style::Braced, _) => {
                let attr = self.text.expect("{").and_then(|()| self.attribute_of_kind(kind))?;
                self.text.expect("}").map(|()| attr)
            }
            (_, AttrKind::Unit) => self.text.expect(&param.name).map(|()| Attr::Unit),
            (Style::Raw, _) => self.verbatim(at).map(Attr::Verbatim),
            (Style::Full, _) => self.attribute().and_then(|attr| self.expect_kind(attr, kind, at)),
            (Style::Short, AttrKind::Type) => self.type_in(prefix).map(Attr::Type),
            (Style::Short | Style::Items | Style::Quoted, AttrKind::List(_) | AttrKind::Ints(_)) => {
                let mut items = Vec::new();
                loop {
                    let before_comma = self.text.at;
                    if !items.is_empty() && !self.text.eat(",")
                        || matches!(self.text.peek(), Some(b')' | b']' | b'>' | b'.'))
                    {
                        self.text.at = before_comma;
                        return self.expect_kind(Attr::Array(items.into()), kind, at);
                    }
                    items.push(match kind {
                        _ if *style == Style::Short => Attr::Type(self.type_in(prefix)?),
                        AttrKind::List(item) => self.attribute_of_kind(item)?,
                        _ => Attr::int(self.text.integer()?),
                    });
                }
            }
            _ => self.attribute_of_kind(kind),
        }
    }

    fn expect_kind(&self, attr: Attr, kind: &AttrKind, at: usize) -> Parsed<Attr> {
        self.of_kind(attr, kind).or_else(|wanted| self.text.error(at, format!("expected {wanted}")))
    }

    fn attribute_of_kind(&mut self, kind: &AttrKind) -> Parsed<Attr> {
        let at = self.text.here();
        if matches!(kind, AttrKind::Ints(_) | AttrKind::Shape | AttrKind::List(_)) {
            self.text.expect("[")?;
        }
        let attr = match kind {
            AttrKind::Bool => return Ok(Attr::Bool(self.scalar_bits(Scalar::I1)? != 0)),
            AttrKind::Int(ty) | AttrKind::Float(ty) => return Ok(Attr::from_bits(self.scalar_bits(*ty)?, *ty)),
            AttrKind::Type => return Ok(Attr::Type(self.ty()?)),
            AttrKind::Ints(ty) => return Ok(Attr::Ints(self.list("]", |this| this.text.integer())?.into(), *ty)),
            AttrKind::List(item) => {
                return Ok(Attr::Array(self.list("]", |this| this.attribute_of_kind(item))?.into()));
            }
            AttrKind::Shape => {
                let size = |this: &mut Self| {
                    if this.text.eat("?") { Ok(Attr::None) } else { this.text.integer().map(Attr::int) }
                };
                Attr::Array(self.list("]", size)?.into())
            }
            AttrKind::Enum(id) => {
                let cases = &self.cx[*id].cases;
                let mut words = match cases.iter().filter(|case| self.text.sees(case)).max_by_key(|case| case.len()) {
                    Some(case) => self.text.expect(case).map(|()| case.clone())?,
                    None => self.text.word_or_string(&cases.join(" or "))?,
                };
                while matches!(self.cx[*id].style, EnumStyle::Flags | EnumStyle::Bits) && self.text.eat(",") {
                    words = format!("{words},{}", self.text.word("a flag")?);
                }
                Attr::Str(words.into())
            }
            AttrKind::Str => Attr::Str(self.text.string()?.into()),
            _ => self.attribute()?,
        };
        self.expect_kind(attr, kind, at)
    }

    /// `attr` in the form that `kind` stores, or what that kind needs.
    pub(super) fn of_kind(&self, attr: Attr, kind: &AttrKind) -> Result<Attr, String> {
        let program = &self.cx.program;
        let val = match (kind, &attr) {
            (AttrKind::Any, _) => return Ok(attr),
            (AttrKind::Unit | AttrKind::Bool, Attr::Unit | Attr::Bool(_)) => Val::from(&attr),
            (AttrKind::Unit, _) => return Err("a name without a value".to_owned()),
            _ => Val::from_attr(&attr, kind, program),
        };
        val.to_attr(kind, program)
    }
}
