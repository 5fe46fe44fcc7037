//! Compares results with expected ones.

use crate::tensors::number_text;
use opforge::engine::interp::scalar::decode_float;
use opforge::engine::ir::Tensor;

pub struct Tolerance {
    pub relative: f64,
    pub absolute: f64,
}

impl Tolerance {
    /// The difference as a share of what is allowed. Integers, infinities and NaNs must match.
    fn excess(&self, got: f64, wanted: f64) -> f64 {
        match (got - wanted).abs() / (self.absolute + self.relative * wanted.abs()) {
            _ if got == wanted || got.is_nan() && wanted.is_nan() => 0.0,
            share if share.is_nan() => f64::INFINITY,
            share => share,
        }
    }

    /// A line about the worst element: `Ok` if even that agrees.
    pub fn compare(&self, got: &Tensor, wanted: &Tensor) -> Result<String, String> {
        let (element, shape) = (got.element(), got.shape());
        if (element, shape) != (wanted.element(), wanted.shape()) {
            return Err(format!("is {element}{shape:?}, but {}{:?} is expected", wanted.element(), wanted.shape()));
        }
        let excess = |(a, b): (u64, u64)| match element.is_float() {
            true => self.excess(decode_float(a, element), decode_float(b, element)),
            false => f64::from(u8::from(a != b)) * f64::MAX,
        };
        let pairs = || got.bits().zip(wanted.bits());
        let differing = pairs().filter(|&pair| excess(pair) > 1.0).count();
        let worst =
            pairs().enumerate().reduce(|worst, next| if excess(next.1) > excess(worst.1) { next } else { worst });
        let Some((flat, (a, b))) = worst.filter(|&(_, pair)| excess(pair) > 0.0) else {
            return Ok("agrees exactly".to_owned());
        };
        let index: Vec<_> =
            (0..shape.len()).map(|d| flat / shape[d + 1..].iter().product::<usize>() % shape[d]).collect();
        let worst =
            format!("the worst is at {index:?}: {}, expected {}", number_text(a, element), number_text(b, element));
        match differing {
            0 => Ok(format!("agrees; {worst}")),
            _ => Err(format!("differs in {differing} of {} elements; {worst}", got.bits().len())),
        }
    }
}
