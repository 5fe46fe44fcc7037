//! The number types, which the language and MLIR spell alike.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Sign {
    Signless,
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scalar {
    /// From 1 to 64 bits.
    Int(u8, Sign),
    Index,
    F16,
    BF16,
    F32,
    F64,
}

impl Scalar {
    pub const I1: Self = Self::Int(1, Sign::Signless);
    pub const I32: Self = Self::Int(32, Sign::Signless);
    pub const I64: Self = Self::Int(64, Sign::Signless);

    #[inline]
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "index" => Self::Index,
            "f16" => Self::F16,
            "bf16" => Self::BF16,
            "f32" => Self::F32,
            "f64" => Self::F64,
            _ => {
                let (sign, digits) = match name.as_bytes() {
                    [b'i', ..] => (Sign::Signless, &name[1..]),
                    [b's', b'i', ..] => (Sign::Signed, &name[2..]),
                    [b'u', b'i', ..] => (Sign::Unsigned, &name[2..]),
                    _ => return None,
                };
                Self::Int(digits.parse().ok().filter(|bits| (1..=64).contains(bits))?, sign)
            }
        })
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Int(bits, _) => bits.into(),
            Self::F16 | Self::BF16 => 16,
            Self::F32 => 32,
            Self::Index | Self::F64 => 64,
        }
    }

    /// The room that one element takes in memory.
    pub fn bytes(self) -> usize {
        self.bits().div_ceil(8).next_power_of_two() as usize
    }

    pub fn is_float(self) -> bool {
        !matches!(self, Self::Int(..) | Self::Index)
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(bits, Sign::Signless) => write!(f, "i{bits}"),
            Self::Int(bits, Sign::Signed) => write!(f, "si{bits}"),
            Self::Int(bits, Sign::Unsigned) => write!(f, "ui{bits}"),
            Self::Index => f.write_str("index"),
            Self::F16 => f.write_str("f16"),
            Self::BF16 => f.write_str("bf16"),
            Self::F32 => f.write_str("f32"),
            Self::F64 => f.write_str("f64"),
        }
    }
}
