//! The numbers that programs are run on.

use crate::tape::Random;
use opforge_engine::eval::{Evaluated, Val, fail};
use opforge_engine::interp::scalar::{decode_float, decode_int, encode_float, encode_int};
use opforge_engine::ir::Tensor;
use opforge_engine::program::Scalar;

const MOST_ELEMENTS: usize = 4096;

/// How closely the two sides of a rule must agree, which also limits the floats that they get.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// In every bit, on any numbers.
    Exact,
    /// Within a tolerance, on modest numbers, zeros, infinities and NaN.
    Rounding,
    /// Within a tolerance, on modest numbers.
    Approximate,
}

/// An argument of a program.
#[derive(Clone, Debug)]
pub struct Input {
    pub element: Scalar,
    /// A complex tensor is passed as two.
    pub parts: usize,
    pub sizes: Vec<usize>,
    /// The least and the greatest that an element may be.
    range: Option<(f64, f64)>,
}

/// The kind of numbers in one run.
#[derive(Clone, Copy)]
pub enum Flavour {
    /// Whole numbers and halves, so that many are equal and sums are exact.
    Small,
    /// With all their digits, so that every op rounds.
    Rough,
    Positive,
    /// Half of them are zeros, extremes, numbers that the rule names, or no numbers.
    Special,
    /// Any bits.
    Wild,
    /// Zeros and ones of both signs, so that a sum keeps the sign of a zero.
    Signs,
}

impl Flavour {
    pub fn of_run(run: usize) -> Self {
        [Self::Rough, Self::Special, Self::Small, Self::Positive, Self::Signs, Self::Wild, Self::Special][run % 7]
    }
}

impl Input {
    /// From the element type, the sizes, and `[low, high]` or `none`.
    pub fn described_by(spec: &[Val]) -> Evaluated<Self> {
        let [Val::Type(ty), sizes, range] = spec else { return fail("an input needs a type, sizes and a range") };
        let size = |size: &Val| if let Val::Int(size) = size { usize::try_from(*size).ok() } else { None };
        let sizes: Option<Vec<_>> = sizes.items().iter().map(size).collect();
        let sizes = sizes.filter(|sizes| Tensor::count(sizes).is_some_and(|count| count <= MOST_ELEMENTS));
        let range = if let [low, high] = range.items() { low.as_number().zip(high.as_number()) } else { None };
        match (ty.complex_part().unwrap_or(*ty).scalar(), sizes) {
            (Some(element), Some(sizes)) => {
                Ok(Self { element, parts: 1 + usize::from(ty.complex_part().is_some()), sizes, range })
            }
            _ => fail("no value of this type can be passed to a program"),
        }
    }

    pub fn is_free(&self) -> bool {
        self.range.is_none()
    }

    pub fn count(&self) -> usize {
        self.sizes.iter().product()
    }

    pub fn tensor(&self, bits: impl Iterator<Item = u64>) -> Tensor {
        Tensor::from_bits(self.element, self.sizes.clone(), bits).expect("inputs are small")
    }

    pub fn sample(&self, flavour: Flavour, style: Style, named: &[f64], random: &mut Random) -> Tensor {
        self.tensor(std::iter::repeat_with(|| self.number(flavour, style, named, random)).take(self.count()))
    }

    /// The elements of a constant, as the language has them.
    pub fn numbers(&self, style: Style, named: &[f64], random: &mut Random) -> Val {
        let flavours =
            [Flavour::Small, Flavour::Special, Flavour::Small, Flavour::Special, Flavour::Rough, Flavour::Positive];
        let tensor = self.sample(flavours[random.0 as usize % flavours.len()], style, named, random);
        let val = |bits| match self.element {
            Scalar::I1 => Val::Bool(bits != 0),
            ty if ty.is_float() => Val::Float(decode_float(bits, ty)),
            ty => Val::Int(decode_int(bits, ty)),
        };
        tensor.bits().map(val).collect()
    }

    fn number(&self, flavour: Flavour, style: Style, named: &[f64], random: &mut Random) -> u64 {
        let ty = self.element;
        match self.range {
            Some((low, high)) if ty.is_float() => encode_float(low + (high - low) * random.fraction(), ty),
            Some((low, high)) => encode_int(low as i64 + random.below((high - low + 1.0) as usize) as i64, ty),
            None if ty.is_float() => encode_float(float(ty, flavour, style, named, random), ty),
            None => encode_int(integer(ty, flavour, style, named, random), ty),
        }
    }
}

fn integer(ty: Scalar, flavour: Flavour, style: Style, named: &[f64], random: &mut Random) -> i64 {
    let (lowest, near) = (-1i64 << (ty.bits() - 1), random.one_of(&[0, 0, 0, 1, -1]));
    // Large integers lose digits in any float that they meet.
    let is_bold = style == Style::Exact;
    match (flavour, random.below(4)) {
        (Flavour::Special, 0) if !named.is_empty() => (random.one_of(named) as i64).wrapping_add(near),
        (Flavour::Special, 1) if is_bold => random.one_of(&[lowest, !lowest, lowest + 1]),
        (Flavour::Special, 2) if is_bold && random.below(2) == 0 => {
            let is_named = !named.is_empty() && random.below(2) == 0;
            let power = if is_named { random.one_of(named) as usize } else { random.below(64) };
            (1i64 << (power % ty.bits() as usize)).wrapping_add(near)
        }
        // A few bits far apart make ties, which show a second rounding.
        (Flavour::Special, 3) if is_bold && random.below(2) == 0 => {
            let top = random.below(ty.bits() as usize);
            1 << top | 1 << top.saturating_sub(random.one_of(&[8, 11, 24, 53])) | 1
        }
        (Flavour::Special, _) => random.one_of(&[0, 1, -1, -1, 2]),
        (Flavour::Wild, _) if is_bold => random.bits().cast_signed() >> random.one_of(&[0, 0, 32, 48]),
        (Flavour::Signs, _) => random.one_of(&[0, 0, -1, 1]),
        (Flavour::Positive, _) => 1 + random.below(9) as i64,
        (Flavour::Small, _) => random.below(8) as i64 - 3,
        _ => random.below(41) as i64 - 20,
    }
}

fn float(ty: Scalar, flavour: Flavour, style: Style, named: &[f64], random: &mut Random) -> f64 {
    let sign = random.one_of(&[1.0, -1.0]);
    let infinity = encode_float(f64::INFINITY, ty);
    match (flavour, random.below(6)) {
        (Flavour::Special, 4) if style == Style::Exact && random.below(2) == 0 => sign * borderline(ty, named, random),
        (Flavour::Special, 0) if !named.is_empty() => {
            Some(random.one_of(named)).filter(|n| style == Style::Exact || n.abs() < 16.0).unwrap_or(sign)
        }
        (Flavour::Special, 1) if style != Style::Approximate => {
            random.one_of(&[f64::NAN, f64::INFINITY, f64::NEG_INFINITY])
        }
        (Flavour::Special, 2) if style == Style::Exact && random.below(2) == 0 => {
            sign * decode_float(random.one_of(&[1, infinity - 1]), ty)
        }
        (Flavour::Special, 2 | 3) => sign * random.one_of(&[0.0, 0.0, 1.0]),
        (Flavour::Wild, _) if style == Style::Exact => sign * decode_float(random.bits() % infinity, ty),
        (Flavour::Wild, _) => sign * 12.0 * random.fraction(),
        (Flavour::Small | Flavour::Special, _) => (random.below(13) as f64 - 6.0) / 2.0,
        (Flavour::Signs, _) => sign * random.one_of(&[0.0, 0.0, 0.0, 1.0]),
        (Flavour::Positive, _) => 0.05 + 0.9 * random.fraction(),
        (Flavour::Rough, _) => sign * 3.0 * random.fraction(),
    }
}

/// A neighbour of a number that the rule names, or of a power of two, where rounding changes its step.
fn borderline(ty: Scalar, named: &[f64], random: &mut Random) -> f64 {
    let power = 2f64.powi(random.one_of(&[-1, 0, 1, 7, 8, 10, 11, 23, 24, 31, 52, 53, 63]));
    let number = if named.is_empty() || random.below(2) == 0 { power } else { random.one_of(named).abs() };
    decode_float(encode_float(number, ty).saturating_add_signed(random.one_of(&[1, -1])), ty)
}
