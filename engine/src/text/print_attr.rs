//! Writes types and attributes.

use super::is_word_byte;
use crate::Context;
use crate::eval::Val;
use crate::interp::scalar::{decode_float, decode_int, encode_float};
use crate::ir::*;
use opforge_dsl::program::*;
use std::sync::Arc;

/// A constant with more elements than this is written in hexadecimal.
const LISTED_ELEMENTS: usize = 100;

pub(super) fn joined<T>(items: impl IntoIterator<Item = T>, text: impl FnMut(T) -> String) -> String {
    items.into_iter().map(text).collect::<Vec<_>>().join(", ")
}

pub fn type_text(cx: &Context, ty: Type) -> String {
    let (name, params) = match ty.data() {
        TypeData::Scalar(scalar) => return scalar.to_string(),
        TypeData::Named(name, params) => (name, params),
    };
    if let Some([inputs, results]) = ty.signature() {
        return format!("({}) -> {}", joined(inputs, |ty| type_text(cx, ty)), results_text(cx, &results));
    }
    if let ("number" | "opaque", [Attr::Verbatim(text)]) = (&**name, &params[..]) {
        return text.to_string();
    }
    let Some(def) = cx.type_named(name) else { return "?".to_owned() };
    if name.contains('.') || !def.traits.contains(&cx.traits.shaped) {
        return format!(
            "{}{name}{}",
            if name.contains('.') { "!" } else { "" },
            type_pieces(cx, def, &def.syntax, params)
        );
    }
    let scalable = params.get(2).filter(|_| def.params[2].name == "scalable");
    let size = |(at, size): (usize, Option<usize>)| match size {
        Some(size) if scalable.and_then(|flags| flags.as_array().get(at)) == Some(&Attr::Bool(true)) => {
            format!("[{size}]x")
        }
        Some(size) => format!("{size}x"),
        None => "?x".to_owned(),
    };
    let sizes = ty.shape().map_or("*x".to_owned(), |shape| shape.into_iter().enumerate().map(size).collect());
    let rest = params.iter().skip(1).filter(|param| **param != Attr::None && Some(*param) != scalable);
    format!("{name}<{sizes}{}>", joined(rest, |param| item_text(cx, param)))
}

/// Inside a list or a type, an `i64` needs no type.
fn item_text(cx: &Context, attr: &Attr) -> String {
    if let Attr::Int(value, Scalar::I64) = attr { value.to_string() } else { attr_text(cx, attr) }
}

/// Types as they stand after `->`.
pub(super) fn results_text(cx: &Context, types: &[Type]) -> String {
    match types {
        [only] if only.signature().is_none() => type_text(cx, *only),
        _ => format!("({})", joined(types, |ty| type_text(cx, *ty))),
    }
}

fn type_pieces(cx: &Context, def: &TypeDef, pieces: &[Piece], params: &[Attr]) -> String {
    let text = |piece: &Piece| match *piece {
        Piece::Space => " ".to_owned(),
        Piece::Token(ref token) => token.clone(),
        Piece::Param(at) => inline_text(cx, &def.params[at], &def.name, &Style::Plain, &params[at]),
        Piece::Styled(at, ref style) => inline_text(cx, &def.params[at], &def.name, style, &params[at]),
        Piece::Optional(ref group) => {
            let (defaults, all) = (cx.type_defaults(def), Piece::flattened(&group.pieces));
            let deciding = if group.decisive.is_empty() {
                all
            } else {
                group.decisive.iter().map(|&at| &group.pieces[at]).collect()
            };
            let is_there =
                (0..params.len()).any(|at| params[at] != defaults[at] && deciding.iter().any(|piece| piece.shows(at)));
            type_pieces(cx, def, if is_there { &group.pieces } else { &group.otherwise }, params)
        }
        _ => String::new(),
    };
    pieces.iter().map(text).collect()
}

pub fn attr_text(cx: &Context, attr: &Attr) -> String {
    match attr {
        Attr::None => "none".to_owned(),
        Attr::Unit => "unit".to_owned(),
        Attr::Bool(value) => value.to_string(),
        Attr::Int(value, ty) => format!("{value} : {ty}"),
        Attr::Float(bits, ty) => format!("{} : {ty}", number_text(*bits, *ty)),
        Attr::Str(text) => quoted(text),
        Attr::Symbol(name) => format!("@{}", name_text(name)),
        Attr::Type(ty) => type_text(cx, *ty),
        Attr::Array(items) => format!("[{}]", joined(items.iter(), |item| item_text(cx, item))),
        Attr::Ints(items, ty) if items.is_empty() => format!("array<{ty}>"),
        Attr::Ints(items, ty) => {
            format!(
                "array<{ty}: {}>",
                joined(items.iter(), |&item| if *ty == Scalar::I32 { item.max(i32::MIN.into()) } else { item }
                    .to_string())
            )
        }
        Attr::Set(map, _) => format!("affine_set<{} : ({})>", map.variables_text(), map.results_text()),
        Attr::Strided(entries) => {
            let entry = |&entry: &i64| if entry == Attr::DYNAMIC { "?".to_owned() } else { entry.to_string() };
            let (offset, strides) = entries.split_last().unwrap_or((&0, &[]));
            let offset = if *offset == 0 { String::new() } else { format!(", offset: {}", entry(offset)) };
            format!("strided<[{}]{offset}>", joined(strides, entry))
        }
        Attr::Opaque(text, ty) => format!("{text} : {}", type_text(cx, *ty)),
        Attr::Dictionary(entries) => dictionary_text(cx, entries),
        Attr::Map(map) => map.to_string(),
        Attr::Dense(dense) => format!("{} : {}", dense_text(dense), type_text(cx, dense.ty)),
        Attr::Verbatim(text) => text.to_string(),
    }
}

pub(super) fn dictionary_text(cx: &Context, entries: &[(Arc<str>, Attr)]) -> String {
    let entry = |(name, attr): &(Arc<str>, Attr)| match attr {
        Attr::Unit => name_text(name),
        _ => format!("{} = {}", name_text(name), attr_text(cx, attr)),
    };
    format!("{{{}}}", joined(entries, entry))
}

/// An attribute of the op or type called `owner`, as its syntax writes it.
pub(super) fn inline_text(cx: &Context, param: &ParamDef, owner: &str, style: &Style, attr: &Attr) -> String {
    let Role::Attribute(kind) = &param.role else { return String::new() };
    let short = |ty: &Attr| {
        let full = attr_text(cx, ty);
        full.strip_prefix(&format!("!{}.", owner.split('.').next().unwrap_or_default())).unwrap_or(&full).to_owned()
    };
    match (style, attr) {
        (Style::Or(word), Attr::None) => word.clone(),
        (Style::Flag(words), _) => {
            words.get(usize::from(!matches!(attr, Attr::Unit | Attr::Bool(true)))).cloned().unwrap_or_default()
        }
        (Style::Symbol, Attr::Str(name)) => format!("@{}", name_text(name)),
        (Style::Bare, Attr::Map(map)) => format!("{} -> ({})", map.variables_text(), map.results_text()),
        _ if *kind == AttrKind::Unit => param.name.clone(),
        (Style::Raw, Attr::Verbatim(text)) => text[text.find('<').unwrap_or(0)..].to_owned(),
        (Style::Braced, _) => format!("{{{}}}", text_of_kind(cx, kind, attr)),
        (Style::Full, _) => attr_text(cx, attr),
        (Style::Quoted, Attr::Array(items)) if let AttrKind::List(item) = kind => {
            joined(items.iter(), |attr| quoted(&text_of_kind(cx, item, attr)))
        }
        (Style::Quoted, _) => format!("\"{}\"", text_of_kind(cx, kind, attr)),
        (Style::Short, Attr::Array(types)) => joined(types.iter(), short),
        (Style::Short, _) => short(attr),
        (Style::Items, _) => {
            let list = text_of_kind(cx, kind, attr);
            list.strip_prefix('[').and_then(|list| list.strip_suffix(']')).unwrap_or(&list).to_owned()
        }
        _ => text_of_kind(cx, kind, attr),
    }
}

fn text_of_kind(cx: &Context, kind: &AttrKind, attr: &Attr) -> String {
    match (kind, attr) {
        (AttrKind::Int(_), Attr::Int(value, _)) => value.to_string(),
        (AttrKind::Float(_), Attr::Float(bits, ty)) => number_text(*bits, *ty),
        (AttrKind::Ints(_), Attr::Ints(items, _)) => format!("[{}]", joined(items.iter(), i64::to_string)),
        (AttrKind::List(item), Attr::Array(items)) => {
            format!("[{}]", joined(items.iter(), |attr| text_of_kind(cx, item, attr)))
        }
        (AttrKind::Shape, Attr::Array(sizes)) => {
            format!("[{}]", joined(sizes.iter(), |size| size.as_int().map_or("?".to_owned(), |size| size.to_string())))
                .replace(' ', "")
        }
        (AttrKind::Enum(_), _) if let Val::Str(case) = Val::from_attr(attr, kind, &cx.program) => case.to_string(),
        _ => attr_text(cx, attr),
    }
}

fn number_text(bits: u64, ty: Scalar) -> String {
    let value = decode_float(bits, ty);
    match ty {
        Scalar::I1 => (bits != 0).to_string(),
        Scalar::Int(_, Sign::Unsigned) => bits.to_string(),
        _ if !ty.is_float() => decode_int(bits, ty).to_string(),
        _ if !value.is_finite() => format!("0x{bits:X}"),
        _ => {
            let is_exact = |text: &String| text.parse().is_ok_and(|read| encode_float(read, ty) == bits);
            let text = (6..=16).map(|digits| format!("{value:.digits$e}")).find(is_exact).unwrap_or_default();
            let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
            format!("{mantissa}e{:+03}", exponent.parse::<i32>().unwrap_or(0))
        }
    }
}

pub(super) fn dense_text(dense: &Dense) -> String {
    fn nested(shape: &[usize], numbers: &mut impl Iterator<Item = String>) -> String {
        let [size, inner @ ..] = shape else { return numbers.next().unwrap_or_default() };
        format!("[{}]", joined(0..*size, |_| crate::with_stack(|| nested(inner, numbers))))
    }
    let element = dense.ty.element().scalar().unwrap_or(Scalar::I64);
    let elements = match &dense.storage {
        Storage::Resource(blob) => return format!("dense_resource<{}>", name_text(&blob.name)),
        Storage::Sparse(sparse) => return sparse_text(sparse, dense.ty, element),
        Storage::Splat(bits) => number_text(*bits, element),
        Storage::Inline(bytes) => match dense.tensor().filter(|_| !bytes.is_empty()) {
            None => String::new(),
            Some(tensor) if tensor.bits().len() > LISTED_ELEMENTS && element != Scalar::I1 => {
                format!("\"0x{}\"", hex(bytes))
            }
            Some(tensor) => nested(tensor.shape(), &mut tensor.bits().map(|bits| number_text(bits, element))),
        },
    };
    format!("dense<{elements}>")
}

fn sparse_text(Sparse { entries, written }: &Sparse, ty: Type, element: Scalar) -> String {
    if written.1 == ty || entries.is_empty() {
        return written.0.to_string();
    }
    let shape = ty.static_shape().unwrap_or_default();
    let indices = |&(flat, _): &(usize, u64)| {
        let index = |d: usize| (flat / shape[d + 1..].iter().product::<usize>() % shape[d]).to_string();
        format!("[{}]", joined(0..shape.len(), index))
    };
    format!("sparse<[{}], [{}]>", joined(entries, indices), joined(entries, |entry| number_text(entry.1, element)))
}

pub(super) fn hex(bytes: &[u8]) -> String {
    faster_hex::hex_string_upper(bytes)
}

pub(super) fn name_text(name: &str) -> String {
    let is_bare = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') && name.bytes().all(is_word_byte);
    if is_bare { name.to_owned() } else { quoted(name) }
}

pub(super) fn quoted(text: &str) -> String {
    let escaped = |byte: u8| match byte {
        b'\\' => "\\\\".to_owned(),
        b' '..=b'~' if byte != b'"' => char::from(byte).to_string(),
        _ => format!("\\{byte:02X}"),
    };
    format!("\"{}\"", text.bytes().map(escaped).collect::<String>())
}
