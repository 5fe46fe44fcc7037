//! The primitives on numbers. Folding and the interpreter both compute with these.
//!
//! A number is its bits: an integer zero-extended to 64, a float in its own format.

use half::{bf16, f16};
use opforge_dsl::program::{Scalar, Sign};

#[derive(Clone, Copy, Debug)]
pub enum Primitive {
    Add,
    Subtract,
    Multiply,
    MultiplyAdd,
    Negate,
    Divide(Sign),
    Remainder(Sign),
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight(Sign),
    /// Holds for the outcomes that are true here: less, equal, greater, unordered.
    Compare([bool; 4], Sign),
    Select,
    Convert(Sign),
    Reinterpret,
    Unary(fn(f64) -> f64),
    Binary(fn(f64, f64) -> f64),
}

pub fn decode_float(bits: u64, ty: Scalar) -> f64 {
    match ty {
        Scalar::F16 => f16::from_bits(bits as u16).to_f64(),
        Scalar::BF16 => bf16::from_bits(bits as u16).to_f64(),
        Scalar::F32 => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    }
}

pub fn encode_float(value: f64, ty: Scalar) -> u64 {
    match ty {
        Scalar::F16 => f16::from_f32(round_to_odd(value)).to_bits().into(),
        Scalar::BF16 => bf16::from_f32(round_to_odd(value)).to_bits().into(),
        Scalar::F32 => (value as f32).to_bits().into(),
        _ => value.to_bits(),
    }
}

/// Narrows so that a second rounding gives what a single one would have.
fn round_to_odd(value: f64) -> f32 {
    let near = value as f32;
    if !near.is_finite() || f64::from(near) == value || near.to_bits() & 1 == 1 {
        return near;
    }
    f32::from_bits(if f64::from(near).abs() < value.abs() { near.to_bits() + 1 } else { near.to_bits() - 1 })
}

pub(crate) fn sign_extend(bits: u64, ty: Scalar) -> i64 {
    let spare = 64 - ty.bits();
    (bits << spare).cast_signed() >> spare
}

/// The integer with these bits, as its type reads them.
pub fn decode_int(bits: u64, ty: Scalar) -> i64 {
    if matches!(ty, Scalar::Int(_, Sign::Unsigned) | Scalar::I1) { bits.cast_signed() } else { sign_extend(bits, ty) }
}

pub fn encode_int(value: i64, ty: Scalar) -> u64 {
    value.cast_unsigned() & (u64::MAX >> (64 - ty.bits()))
}

fn maximum(a: f64, b: f64) -> f64 {
    if a.is_nan() || b.is_nan() { f64::NAN } else { std::cmp::max_by(a, b, f64::total_cmp) }
}

impl Primitive {
    pub fn named(name: &str) -> Option<Self> {
        let (name, sign) = match (name.strip_suffix("_unsigned"), name.strip_suffix("_signed")) {
            (Some(name), _) => (name, Sign::Unsigned),
            (_, Some(name)) => (name, Sign::Signed),
            _ => (name, Sign::Signed),
        };
        Some(match name {
            "add" => Self::Add,
            "subtract" => Self::Subtract,
            "multiply" => Self::Multiply,
            "multiply_add" => Self::MultiplyAdd,
            "negate" => Self::Negate,
            "divide" => Self::Divide(sign),
            "remainder" => Self::Remainder(sign),
            "and" => Self::And,
            "or" => Self::Or,
            "xor" => Self::Xor,
            "shift_left" => Self::ShiftLeft,
            "shift_right" => Self::ShiftRight(sign),
            _ if name.starts_with("compare") => {
                Self::Compare(["_less", "_equal", "_greater", "_nan"].map(|word| name.contains(word)), sign)
            }
            "select" => Self::Select,
            "convert" => Self::Convert(sign),
            "reinterpret" => Self::Reinterpret,
            "maximum" => Self::Binary(maximum),
            "minimum" => Self::Binary(|a, b| -maximum(-a, -b)),
            "copysign" => Self::Binary(f64::copysign),
            "pow" => Self::Binary(libm::pow),
            "atan2" => Self::Binary(libm::atan2),
            _ => Self::Unary(match name {
                "abs" => f64::abs,
                "sqrt" => f64::sqrt,
                "floor" => f64::floor,
                "ceil" => f64::ceil,
                "trunc" => f64::trunc,
                "round" => f64::round,
                "roundeven" => f64::round_ties_even,
                "exp" => libm::exp,
                "exp2" => libm::exp2,
                "expm1" => libm::expm1,
                "log" => libm::log,
                "log2" => libm::log2,
                "log10" => libm::log10,
                "log1p" => libm::log1p,
                "sin" => libm::sin,
                "cos" => libm::cos,
                "tan" => libm::tan,
                "asin" => libm::asin,
                "acos" => libm::acos,
                "atan" => libm::atan,
                "sinh" => libm::sinh,
                "cosh" => libm::cosh,
                "tanh" => libm::tanh,
                "asinh" => libm::asinh,
                // The crate gives numbers for some arguments far below 1.
                "acosh" => |x| if x < 1.0 { f64::NAN } else { libm::acosh(x) },
                "atanh" => libm::atanh,
                "cbrt" => libm::cbrt,
                "erf" => libm::erf,
                "erfc" => libm::erfc,
                _ => return None,
            }),
        })
    }

    /// `from` is the type of the last argument and `to` that of the result. `None` is a division by zero.
    #[inline]
    pub fn apply(self, from: Scalar, to: Scalar, [a, b, c]: [u64; 3]) -> Option<u64> {
        match self {
            Self::Select => Some(if a != 0 { b } else { c }),
            Self::Reinterpret => Some(a),
            _ if from.is_float() => Some(self.on_floats(from, to, [a, b, c])),
            _ => self.on_integers(from, to, a, b),
        }
    }

    // Sums, products, quotients and roots computed in f64 round to the narrower formats as if computed in them.
    #[inline]
    fn on_floats(self, from: Scalar, to: Scalar, bits: [u64; 3]) -> u64 {
        let (a, b) = (decode_float(bits[0], from), decode_float(bits[1], from));
        let value = match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::MultiplyAdd if from == Scalar::F32 => {
                (a as f32).mul_add(b as f32, f32::from_bits(bits[2] as u32)).into()
            }
            Self::MultiplyAdd => a.mul_add(b, decode_float(bits[2], from)),
            Self::Negate => -a,
            Self::Divide(_) => a / b,
            Self::Remainder(_) => a % b,
            Self::Compare(holds, _) => {
                return holds[a.partial_cmp(&b).map_or(3, |order| (order as i8 + 1) as usize)].into();
            }
            Self::Convert(Sign::Unsigned) if !to.is_float() => return encode_int((a as u64).cast_signed(), to),
            Self::Convert(_) if !to.is_float() => return encode_int(a as i64, to),
            Self::Unary(function) => function(a),
            Self::Binary(function) => function(a, b),
            _ => a,
        };
        encode_float(value, to)
    }

    #[inline]
    fn on_integers(self, from: Scalar, to: Scalar, a: u64, b: u64) -> Option<u64> {
        let wide = |bits, sign| if sign == Sign::Unsigned { i128::from(bits) } else { sign_extend(bits, from).into() };
        let bits = match self {
            Self::Add => a.wrapping_add(b),
            Self::Subtract => a.wrapping_sub(b),
            Self::Multiply => a.wrapping_mul(b),
            Self::Negate => a.wrapping_neg(),
            Self::Divide(sign) => wide(a, sign).checked_div(wide(b, sign))? as u64,
            Self::Remainder(sign) => wide(a, sign).checked_rem(wide(b, sign))? as u64,
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
            Self::ShiftLeft => (u128::from(a) << b.min(64)) as u64,
            Self::ShiftRight(sign) => (wide(a, sign) >> b.min(64)) as u64,
            Self::Compare(holds, sign) => holds[(wide(a, sign).cmp(&wide(b, sign)) as i8 + 1) as usize].into(),
            Self::Convert(sign) if to == Scalar::F32 => return Some((wide(a, sign) as f32).to_bits().into()),
            Self::Convert(sign) if to.is_float() => return Some(encode_float(wide(a, sign) as f64, to)),
            Self::Convert(sign) => wide(a, sign) as u64,
            _ => return None,
        };
        Some(encode_int(bits.cast_signed(), to))
    }
}
