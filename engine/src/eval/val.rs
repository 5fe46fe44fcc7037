//! The values that rules compute with, and how they turn into attributes and back.

use crate::interp::scalar::{decode_float, decode_int, encode_float, encode_int};
use crate::ir::{Affine, AffineMap, Attr, BlockId, OpId, Type, ValueId};
use opforge_dsl::did_you_mean;
use opforge_dsl::program::*;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub enum Val {
    /// A variable that nothing has bound.
    #[default]
    Unset,
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(Arc<str>),
    List(Rc<[Val]>),
    Record(Rc<[(Arc<str>, Val)]>),
    Type(Type),
    Attr(Attr),
    Map(Arc<AffineMap>),
    /// An affine expression over the loops of the `gen` with this number, or over those of a map if it is 0.
    Index(Rc<Affine>, u32),
    /// A value of the program, and the type that rules see: its own, or that with a sign.
    Value(ValueId, Type),
    Op(OpId),
    /// A block, or the region that starts with it.
    Block(BlockId),
    Global(Global),
    Closure(Rc<Closure>),
    Body(Rc<Body>),
}

#[derive(Debug)]
pub struct Closure {
    pub(crate) clause: Arc<Clause>,
    pub(crate) frame: Vec<Val>,
    /// How deeply values are nested in the frame.
    pub(crate) nesting: usize,
}

/// Ops that can be called like a function: each call builds a copy of them.
#[derive(Debug)]
pub struct Body {
    pub(crate) args: Vec<ValueId>,
    pub(crate) ops: Vec<OpId>,
    pub(crate) yields: Vec<ValueId>,
}

impl FromIterator<Val> for Val {
    fn from_iter<I: IntoIterator<Item = Val>>(items: I) -> Self {
        Val::List(items.into_iter().collect())
    }
}

impl From<&str> for Val {
    fn from(text: &str) -> Self {
        Val::Str(text.into())
    }
}

impl From<&Literal> for Val {
    fn from(literal: &Literal) -> Self {
        match literal {
            Literal::None => Val::None,
            Literal::Bool(value) => Val::Bool(*value),
            Literal::Int(value) => Val::Int(*value),
            Literal::Float(value) => Val::Float(*value),
            Literal::Str(text) => Val::Str(text.clone()),
            Literal::Type(scalar) => Val::Type((*scalar).into()),
        }
    }
}

impl From<&Attr> for Val {
    fn from(attr: &Attr) -> Self {
        match attr {
            Attr::None => Val::None,
            Attr::Unit => Val::Bool(true),
            Attr::Bool(value) => Val::Bool(*value),
            Attr::Int(value, _) => Val::Int(*value),
            Attr::Float(bits, scalar) => Val::Float(decode_float(*bits, *scalar)),
            Attr::Str(text) | Attr::Symbol(text) => Val::Str(text.clone()),
            Attr::Type(ty) => Val::Type(*ty),
            Attr::Array(items) => items.iter().map(Val::from).collect(),
            Attr::Ints(items, _) => {
                items.iter().map(|&n| if n == Attr::DYNAMIC { Val::None } else { Val::Int(n) }).collect()
            }
            Attr::Dictionary(entries) => {
                Val::Record(entries.iter().map(|(name, attr)| (name.clone(), attr.into())).collect())
            }
            Attr::Map(map) => Val::Map(map.clone()),
            Attr::Set(map, equalities) => {
                let equalities = equalities.iter().copied().map(Val::Bool).collect();
                Val::Record([("map".into(), Val::Map(map.clone())), ("equalities".into(), equalities)].into())
            }
            Attr::Strided(entries) => {
                let entries = Val::from(&Attr::Ints(entries.clone(), Scalar::I64));
                let (offset, strides) = entries.items().split_last().unwrap_or((&Val::None, &[]));
                Val::Record([("strides".into(), Val::List(strides.into())), ("offset".into(), offset.clone())].into())
            }
            Attr::Dense(_) | Attr::Opaque(..) | Attr::Verbatim(_) => Val::Attr(attr.clone()),
        }
    }
}

impl Val {
    pub(crate) fn index(expr: Affine, trace: u32) -> Val {
        expr.as_constant().map_or_else(|| Val::Index(Rc::new(expr), trace), Val::Int)
    }

    /// A function without arguments that builds a copy of `ops`, and gives the copies of `yields`.
    pub fn copier(ops: Vec<OpId>, yields: Vec<ValueId>) -> Val {
        Self::copier_with(Vec::new(), ops, yields)
    }

    /// As [`Self::copier`], with arguments that take the places of `args`.
    pub(crate) fn copier_with(args: Vec<ValueId>, ops: Vec<OpId>, yields: Vec<ValueId>) -> Val {
        Val::Body(Rc::new(Body { args, ops, yields }))
    }

    pub(crate) fn types(types: impl IntoIterator<Item = Type>) -> Val {
        types.into_iter().map(Val::Type).collect()
    }

    /// The value of a default that needs no evaluator.
    pub(crate) fn constant(expr: Option<&Expr>) -> Option<Val> {
        let item = |arg: &Argument| if let Argument::Plain(item) = arg { Val::constant(Some(item)) } else { None };
        match &expr?.kind {
            ExprKind::Literal(literal) => Some(literal.into()),
            ExprKind::List(items) => items.iter().map(item).collect(),
            _ => None,
        }
    }

    /// The items of a list. `none` has no items, and any other value is its own only one.
    pub fn items(&self) -> &[Val] {
        match self {
            Val::List(items) => items,
            Val::None => &[],
            other => std::slice::from_ref(other),
        }
    }

    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Val::Int(value) => Some(value as f64),
            Val::Float(value) => Some(value),
            Val::Bool(value) => Some(value.into()),
            _ => None,
        }
    }

    pub(crate) fn as_affine(&self) -> Option<Affine> {
        match self {
            Val::Int(value) => Some((*value).into()),
            Val::Index(expr, _) => Some((**expr).clone()),
            _ => None,
        }
    }

    pub(crate) fn from_bits(bits: u64, ty: Scalar) -> Val {
        match ty {
            Scalar::I1 => Val::Bool(bits != 0),
            _ if ty.is_float() => Val::Float(decode_float(bits, ty)),
            _ => Val::Int(decode_int(bits, ty)),
        }
    }

    pub(crate) fn to_bits(&self, ty: Scalar) -> Option<u64> {
        Some(match *self {
            _ if ty == Scalar::I1 => (self.as_number()? != 0.0).into(),
            Val::Int(value) if ty == Scalar::F32 => (value as f32).to_bits().into(),
            _ if ty.is_float() => encode_float(self.as_number()?, ty),
            Val::Int(value) => encode_int(value, ty),
            _ => encode_int(self.as_number()? as i64, ty),
        })
    }

    /// An attribute as rules see it.
    pub fn from_attr(attr: &Attr, kind: &AttrKind, program: &Program) -> Val {
        match (kind, attr) {
            (AttrKind::Unit, _) => Val::Bool(*attr == Attr::Unit),
            (_, Attr::None) => Val::None,
            (AttrKind::Any, _) => Val::Attr(attr.clone()),
            (AttrKind::List(item), Attr::Array(items)) => {
                items.iter().map(|attr| Val::from_attr(attr, item, program)).collect()
            }
            (AttrKind::Enum(id), Attr::Int(bits, _)) if program[*id].style == EnumStyle::Bits => {
                let is_set = |at: usize| if at == 0 { *bits == 0 } else { bits >> (at - 1).min(63) & 1 == 1 };
                let cases =
                    program[*id].cases.iter().enumerate().filter(|&(at, _)| is_set(at)).map(|(_, case)| case.as_str());
                cases.collect::<Vec<_>>().join(",").as_str().into()
            }
            (AttrKind::Enum(id), Attr::Int(case, _)) if let Some(case) = program[*id].cases.get(*case as usize) => {
                case.as_str().into()
            }
            (AttrKind::Enum(id), Attr::Verbatim(text))
                if let Some(cases) =
                    text.strip_prefix(&program[*id].opening()).and_then(|rest| rest.strip_suffix('>')) =>
            {
                cases.into()
            }
            _ => attr.into(),
        }
    }

    /// This value as an attribute of `kind`, or what that kind needs.
    pub fn to_attr(&self, kind: &AttrKind, program: &Program) -> Result<Attr, String> {
        let size = |size: &Val| match size {
            Val::Int(size) => Ok(Some(*size)),
            Val::None | Val::Value(..) => Ok(None),
            _ => Err("a list of integers".to_owned()),
        };
        Ok(match (kind, self) {
            (_, Val::None) | (AttrKind::Unit, Val::Bool(false)) => Attr::None,
            (AttrKind::Unit, Val::Bool(true)) => Attr::Unit,
            (AttrKind::Any, Val::Attr(attr)) | (AttrKind::Symbol, Val::Attr(attr @ Attr::Verbatim(_))) => attr.clone(),
            (AttrKind::Any, Val::Record(fields)) => {
                let entries = fields.iter().map(|(name, val)| Ok((name.clone(), val.to_attr(kind, program)?)));
                Attr::Dictionary(Arc::new(entries.collect::<Result<_, String>>()?))
            }
            (AttrKind::Any | AttrKind::Bool, Val::Bool(value)) => Attr::Bool(*value),
            (AttrKind::Any, Val::Int(value)) => Attr::int(*value),
            (AttrKind::Any, Val::Float(value)) => Attr::Float(value.to_bits(), Scalar::F64),
            (AttrKind::Int(ty), Val::Int(value)) => Attr::Int(*value, *ty),
            (AttrKind::Float(ty), _) if let Some(bits) = self.to_bits(*ty) => Attr::Float(bits, *ty),
            (AttrKind::Any | AttrKind::Str, Val::Str(text)) => Attr::Str(text.clone()),
            (AttrKind::Symbol, Val::Str(text)) => Attr::Symbol(text.clone()),
            (AttrKind::Any | AttrKind::Type, Val::Type(ty)) => Attr::Type(*ty),
            (AttrKind::Any | AttrKind::Map, Val::Map(map)) => Attr::Map(map.clone()),
            (AttrKind::Ints(ty), Val::List(items)) => Attr::Ints(
                items.iter().map(|item| Ok(size(item)?.unwrap_or(Attr::DYNAMIC))).collect::<Result<_, String>>()?,
                *ty,
            ),
            (AttrKind::Shape, Val::List(items)) => {
                let entry = |item| match size(item)? {
                    Some(size) if size < 0 => Err("sizes that are not negative".to_owned()),
                    size => Ok(size.map_or(Attr::None, Attr::int)),
                };
                Attr::Array(items.iter().map(entry).collect::<Result<_, _>>()?)
            }
            (AttrKind::Any, Val::List(items)) => {
                Attr::Array(items.iter().map(|item| item.to_attr(kind, program)).collect::<Result<_, _>>()?)
            }
            (AttrKind::List(kind), Val::List(items)) => {
                Attr::Array(items.iter().map(|item| item.to_attr(kind, program)).collect::<Result<_, _>>()?)
            }
            (AttrKind::Enum(id), Val::Str(text)) => enum_attr(&program[*id], text)?,
            _ => return Err(describe_kind(kind, program)),
        })
    }
}

fn enum_attr(def: &EnumDef, text: &str) -> Result<Attr, String> {
    let position = |word: &str| {
        let hint = || did_you_mean(word, def.cases.iter().map(String::as_str));
        def.cases
            .iter()
            .position(|case| case == word)
            .ok_or_else(|| format!("one of {}{}", def.cases.join(", "), hint()))
    };
    let words: Vec<_> = if matches!(def.style, EnumStyle::Flags | EnumStyle::Bits) {
        text.split(',').map(str::trim).collect()
    } else {
        vec![text]
    };
    let positions = words.iter().map(|word| position(word)).collect::<Result<Vec<_>, _>>()?;
    Ok(match def.style {
        EnumStyle::Numbered => Attr::int(positions[0] as i64),
        EnumStyle::Bits => Attr::Int(positions.iter().fold(0, |bits, at| bits | 1 << at.min(&62) >> 1), Scalar::I32),
        EnumStyle::Words => Attr::Str(text.into()),
        EnumStyle::Numbered32 => Attr::Int(positions[0] as i64, Scalar::I32),
        EnumStyle::Keyword | EnumStyle::Flags | EnumStyle::Spaced => {
            Attr::Verbatim(format!("{}{}>", def.opening(), words.join(",")).into())
        }
    })
}

fn describe_kind(kind: &AttrKind, program: &Program) -> String {
    match kind {
        AttrKind::Any => "a constant",
        AttrKind::Unit | AttrKind::Bool => "true or false",
        AttrKind::Int(_) => "an integer",
        AttrKind::Float(_) => "a number",
        AttrKind::Str => "a string",
        AttrKind::Symbol => "a symbol",
        AttrKind::Type => "a type",
        AttrKind::Map => "an affine map",
        AttrKind::Ints(_) | AttrKind::Shape => "a list of integers",
        AttrKind::List(item) => return format!("a list, each item {}", describe_kind(item, program)),
        AttrKind::Enum(id) => return format!("one of {}", program[*id].cases.join(", ")),
    }
    .to_owned()
}
