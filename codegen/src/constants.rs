//! Strings and numbers as LLVM IR spells them. An op asks for them by showing a record; see `llvm.quoted`.

use opforge_engine::eval::Val;
use opforge_engine::interp::scalar::{decode_float, decode_int};
use opforge_engine::ir::Attr;
use opforge_engine::program::Scalar;

/// `text` as it stands between quotes.
pub(crate) fn escaped(text: &str) -> String {
    let is_plain = |byte: u8| byte == b' ' || byte.is_ascii_graphic() && !b"\"\\".contains(&byte);
    text.bytes().map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("\\{byte:02X}") }).collect()
}

/// The text for `{quoted: text}`, `{symbol: name}` or `{constant: attribute, levels: […]}`.
pub(crate) fn spell(val: &Val) -> Option<String> {
    let Val::Record(fields) = val else { return None };
    let field = |wanted| fields.iter().find(|(name, _)| &**name == wanted).map(|(_, val)| val);
    match (field("quoted"), field("symbol"), field("constant")) {
        (Some(Val::Str(text)), _, _) => Some(format!("\"{}\"", escaped(text))),
        (_, Some(Val::Str(name)), _) => Some(symbol(name)),
        (_, _, Some(Val::Attr(attr))) => constant(attr, field("levels")?.items()),
        _ => None,
    }
}

fn symbol(name: &str) -> String {
    let is_bare = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte));
    if is_bare { format!("@{name}") } else { format!("@\"{}\"", escaped(name)) }
}

fn constant(attr: &Attr, levels: &[Val]) -> Option<String> {
    let mut text = String::new();
    match attr {
        Attr::Bool(value) => return Some(value.to_string()),
        Attr::Int(value, _) => return Some(value.to_string()),
        Attr::Float(bits, scalar) => return Some(number(*bits, *scalar)),
        Attr::Dense(dense) => {
            let element = dense.ty.element().scalar()?;
            match dense.splat() {
                Some(bits) => nest(levels, &mut std::iter::repeat(number(bits, element)), &mut text)?,
                None => nest(levels, &mut dense.tensor()?.bits().map(|bits| number(bits, element)), &mut text)?,
            }
        }
        _ => return None,
    }
    Some(text)
}

/// Each level is `(count, type of an item, opening bracket, closing bracket)`.
fn nest(levels: &[Val], numbers: &mut impl Iterator<Item = String>, text: &mut String) -> Option<()> {
    let Some((level, inner)) = levels.split_first() else { return numbers.next().map(|number| *text += &number) };
    let [Val::Int(count), Val::Str(item), Val::Str(open), Val::Str(close)] = level.items() else { return None };
    *text += open;
    for at in 0..*count {
        text.extend([if at == 0 { "" } else { ", " }, item, " "]);
        nest(inner, numbers, text)?;
    }
    *text += close;
    Some(())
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
