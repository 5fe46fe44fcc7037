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
                Some(b'"') => Attr::Str(this.text.string()?.into()),
                Some(b'@') => this.symbol()?,
                Some(b'{') => Attr::Dictionary(Arc::new(this.dictionary()?)),
                Some(b'-' | b'0'..=b'9') => {
                    let number = this.text.number()?;
                    let default = if number.contains('.') { Scalar::F64 } else { Scalar::I64 };
                    let ty = if this.text.eat(":") { this.scalar_type()? } else { default };
                    Attr::from_bits(this.encode(number, ty, at)?, ty)
                }
                Some(b'#') => {
                    let name = this.text.sigil_name(b'#', "an attribute")?;
                    match this.aliases.get(name) {
                        Some(attr) => attr.clone(),
                        None if name.contains('.') || this.text.sees("<") => this.verbatim(at)?,
                        None => return this.text.error(at, format!("the alias `{name}` is not defined")),
                    }
                }
                _ if this.text.eat("[") => Attr::Array(this.list("]", Self::attribute)?.into()),
                _ if this.sees_type() => Attr::Type(this.ty()?),
                _ => match this.text.word("an attribute")? {
                    "true" => Attr::Bool(true),
                    "false" => Attr::Bool(false),
                    "unit" => Attr::Unit,
                    "array" => this.integer_array()?,
                    "dense" => this.dense()?,
                    "dense_resource" => this.dense_resource()?,
                    "affine_map" => this.affine_map()?,
                    "loc" | "strided" | "affine_set" => this.verbatim(at)?,
                    other => return this.text.error(at, format!("unknown attribute `{other}`")),
                },
            })
        })
    }

    fn verbatim(&mut self, start: usize) -> Parsed<Attr> {
        if self.text.text[self.text.at..].starts_with(['<', '(']) {
            self.text.skip_brackets()?;
        }
        Ok(Attr::Verbatim(self.text.text[start..self.text.at].into()))
    }

    fn symbol(&mut self) -> Parsed<Attr> {
        self.text.expect("@")?;
        Ok(Attr::Symbol(self.text.word_or_string("the name of a symbol")?.into()))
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

    fn integer_array(&mut self) -> Parsed<Attr> {
        self.text.expect("<")?;
        let (at, ty) = (self.text.here(), self.scalar_type()?);
        if ty.is_float() {
            return self.text.error(at, "only arrays of integers are supported");
        }
        self.text.eat(":");
        let items = self.list(">", |this| Ok(crate::interp::scalar::decode_int(this.scalar_bits(ty)?, ty)))?;
        Ok(Attr::Ints(items.into(), ty))
    }

    pub(super) fn inline_attribute(&mut self, param: &ParamDef) -> Parsed<Attr> {
        match &param.role {
            Role::Attribute(AttrKind::Unit) => self.text.expect(&param.name).map(|()| Attr::Unit),
            Role::Attribute(kind) => self.attribute_of_kind(kind),
            _ => self.text.expected("an attribute"),
        }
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
                let mut words = self.text.word_or_string(&self.cx[*id].cases.join(" or "))?;
                while self.cx[*id].style == EnumStyle::Flags && self.text.eat(",") {
                    words = format!("{words},{}", self.text.word("a flag")?);
                }
                Attr::Str(words.into())
            }
            _ => self.attribute()?,
        };
        self.of_kind(attr, kind).or_else(|wanted| self.text.error(at, format!("expected {wanted}")))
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

    fn affine_map(&mut self) -> Parsed<Attr> {
        let name = |this: &mut Self| this.text.word("a name");
        self.text.expect("<")?;
        self.text.expect("(")?;
        let mut names = self.list(")", name)?;
        let loops = names.len();
        if self.text.eat("[") {
            names.extend(self.list("]", name)?);
        }
        self.text.expect("->")?;
        self.text.expect("(")?;
        let results = self.list(")", |this| this.affine_sum(&names, loops))?;
        self.text.expect(">")?;
        Ok(Attr::Map(Arc::new(AffineMap { loops, symbols: names.len() - loops, results })))
    }

    fn affine_sum(&mut self, names: &[&str], loops: usize) -> Parsed<Affine> {
        let mut sum = self.affine_factor(names, loops).and_then(|first| self.affine_product(first, names, loops))?;
        while let Some((_, sign)) = [("+", 1), ("-", -1)].into_iter().find(|(token, _)| self.text.eat(token)) {
            let first = self.affine_factor(names, loops)?;
            sum = sum.plus(&self.affine_product(first, names, loops)?, sign);
        }
        Ok(sum)
    }

    fn affine_product(&mut self, left: Affine, names: &[&str], loops: usize) -> Parsed<Affine> {
        let ops = [
            ("*", TermOp::Multiply),
            ("floordiv", TermOp::FloorDivide),
            ("ceildiv", TermOp::CeilDivide),
            ("mod", TermOp::Modulo),
        ];
        let Some((_, op)) = ops.into_iter().find(|(token, _)| self.text.eat(token)) else { return Ok(left) };
        let (at, right) = (self.text.here(), self.affine_factor(names, loops)?);
        if op != TermOp::Multiply && right.as_constant().is_some_and(|divisor| divisor <= 0) {
            return self.text.error(at, "a divisor must be positive");
        }
        self.nested(|this| this.affine_product(Affine::combine(op, left, right), names, loops))
    }

    fn affine_factor(&mut self, names: &[&str], loops: usize) -> Parsed<Affine> {
        self.nested(|this| {
            let at = this.text.here();
            if this.text.eat("-") {
                return Ok(Affine::default().plus(&this.affine_factor(names, loops)?, -1));
            }
            if this.text.eat("(") {
                let inner = this.affine_sum(names, loops)?;
                return this.text.expect(")").map(|()| inner);
            }
            if this.text.peek_word().is_empty() {
                return this.text.integer().map(Affine::from);
            }
            let name = this.text.word("a name")?;
            match names.iter().position(|known| *known == name) {
                Some(index) => Ok(index.checked_sub(loops).map_or(Term::Loop(index), Term::Symbol).into()),
                None => this.text.error(at, format!("this map has no `{name}`")),
            }
        })
    }
}
