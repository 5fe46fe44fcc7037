//! Strings and numbers as LLVM IR spells them. An op asks for them by showing a record; see `llvm.quoted`.

use opforge_engine::eval::Val;
use opforge_engine::interp::scalar::{decode_float, decode_int};
use opforge_engine::ir::{Attr, Dense};
use opforge_engine::program::Scalar;
use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::sync::Arc;

/// Stands in a text for a constant that is put off, on both sides of its number. No escaped string has it.
pub(crate) const MARK: char = '\0';
const MOST_ELEMENTS_IN_PLACE: usize = 1024;

/// Elements in the brackets of arrays and vectors.
pub(crate) struct Nest {
    elements: Arc<Dense>,
    /// From the outside in: the count, the type of an item, and the opening and the closing bracket.
    levels: Vec<(usize, [Arc<str>; 3])>,
}

#[derive(Default)]
pub(crate) struct Constants {
    /// If this is there, large constants go here and not into the text, since LLVM IR has no splat of an array.
    pub put_off: Option<RefCell<Vec<Nest>>>,
    /// A constant was asked for that has no spelling.
    pub has_failed: Cell<bool>,
}

/// `text` as it stands between quotes.
pub(crate) fn escaped(text: &str) -> String {
    let is_plain = |byte: u8| byte == b' ' || byte.is_ascii_graphic() && !b"\"\\".contains(&byte);
    text.bytes().map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("\\{byte:02X}") }).collect()
}

impl Constants {
    /// The text for `{quoted: text}`, `{symbol: name}` or `{constant: attribute, levels: […]}`.
    pub fn spell(&self, val: &Val) -> Option<String> {
        let Val::Record(fields) = val else { return None };
        let field = |wanted| fields.iter().find(|(name, _)| &**name == wanted).map(|(_, val)| val);
        match (field("quoted"), field("symbol"), field("constant")) {
            (Some(Val::Str(text)), _, _) => Some(format!("\"{}\"", escaped(text))),
            (_, Some(Val::Str(name)), _) => Some(symbol(name)),
            (_, _, Some(constant)) => {
                let text = field("levels").and_then(|levels| self.constant(constant, levels.items()));
                self.has_failed.update(|earlier| earlier || text.is_none());
                text
            }
            _ => None,
        }
    }

    fn constant(&self, constant: &Val, levels: &[Val]) -> Option<String> {
        let elements = match constant {
            Val::Attr(Attr::Bool(value)) => return Some(value.to_string()),
            Val::Attr(Attr::Int(value, _)) => return Some(value.to_string()),
            Val::Attr(Attr::Float(bits, scalar)) => return Some(number(*bits, *scalar)),
            Val::Attr(Attr::Dense(dense)) if dense.ty.element().scalar().is_some() => dense.clone(),
            _ => return None,
        };
        let level = |level: &Val| match level.items() {
            [Val::Int(count), Val::Str(item), Val::Str(open), Val::Str(close)] => {
                Some((usize::try_from(*count).ok()?, [item, open, close].map(Arc::clone)))
            }
            _ => None,
        };
        let (nest, mut text) =
            (Nest { elements, levels: levels.iter().map(level).collect::<Option<_>>()? }, Vec::new());
        let count = nest.levels.iter().fold(1usize, |count, level| count.saturating_mul(level.0));
        if let Some(put_off) = self.put_off.as_ref().filter(|_| count > MOST_ELEMENTS_IN_PLACE) {
            put_off.borrow_mut().push(nest);
            return Some(format!("{MARK}{}{MARK}", put_off.borrow().len() - 1));
        }
        nest.write(&mut text).ok().and_then(|()| String::from_utf8(text).ok())
    }
}

impl Nest {
    pub fn write(&self, sink: &mut impl Write) -> io::Result<()> {
        let (element, mut last) = (self.elements.ty.element().scalar().unwrap_or(Scalar::I64), None);
        let written = self.elements.with_bits(|all| {
            nested(&self.levels, sink, &mut |sink| {
                let bits = all.next().ok_or(io::ErrorKind::UnexpectedEof)?;
                last.take_if(|(earlier, _)| *earlier != bits);
                sink.write_all(last.get_or_insert_with(|| (bits, number(bits, element))).1.as_bytes())
            })
        });
        written.unwrap_or_else(|| Err(io::ErrorKind::UnexpectedEof.into()))
    }
}

fn nested<W: Write>(
    levels: &[(usize, [Arc<str>; 3])],
    sink: &mut W,
    next: &mut impl FnMut(&mut W) -> io::Result<()>,
) -> io::Result<()> {
    let Some(((count, [item, open, close]), inner)) = levels.split_first() else { return next(sink) };
    sink.write_all(open.as_bytes())?;
    for at in 0..*count {
        [if at == 0 { "" } else { ", " }, item, " "].iter().try_for_each(|text| sink.write_all(text.as_bytes()))?;
        nested(inner, sink, next)?;
    }
    sink.write_all(close.as_bytes())
}

fn symbol(name: &str) -> String {
    let is_bare = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte));
    if is_bare { format!("@{name}") } else { format!("@\"{}\"", escaped(name)) }
}

/// LLVM reads a `float` as a `double` that must convert exactly, so a decimal is used only where it is that.
fn number(bits: u64, scalar: Scalar) -> String {
    match scalar {
        Scalar::I1 => (bits != 0).to_string(),
        _ if !scalar.is_float() => decode_int(bits, scalar).to_string(),
        Scalar::F16 => format!("0xH{bits:04X}"),
        _ if scalar.bits() == 16 => format!("0xR{bits:04X}"),
        _ => {
            let value = decode_float(bits, scalar);
            let decimal = format!("{value:.6e}");
            match decimal.split_once('e').and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?))) {
                Some((digits, power)) if decimal.parse() == Ok(value) => format!("{digits}e{power:+03}"),
                // A conversion may change the payload of a NaN.
                _ if scalar == Scalar::F32 && value.is_nan() => {
                    format!("0x{:016X}", bits >> 31 << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29)
                }
                _ => format!("0x{:016X}", value.to_bits()),
            }
        }
    }
}
