//! Compares results with expected ones.

use crate::tensors::element_text;
use opforge::engine::interp::scalar::decode_float;
use opforge::engine::ir::Tensor;

pub struct Tolerance {
    pub relative: f64,
    pub absolute: f64,
}

impl Tolerance {
    /// The difference as a share of what is allowed for a number of this `size`. Infinities and NaNs must match.
    fn excess(&self, got: f64, wanted: f64, size: f64) -> f64 {
        match (got - wanted).abs() / (self.absolute + self.relative * size) {
            _ if got == wanted || got.is_nan() && wanted.is_nan() => 0.0,
            share if share.is_nan() => f64::INFINITY,
            share => share,
        }
    }

    /// That of each element. Integers must match.
    fn excesses(&self, got: &Tensor, wanted: &Tensor) -> Vec<f64> {
        if !got.element().is_float() {
            return got.bits().zip(wanted.bits()).map(|(a, b)| f64::from(u8::from(a != b)) * f64::MAX).collect();
        }
        let [a, b] = [got, wanted].map(|t| t.bits().map(|bits| decode_float(bits, t.element())).collect::<Vec<_>>());
        let parts = 1 + usize::from(got.is_complex());
        let excess = |(a, b): (&[f64], &[f64])| {
            let size = b.iter().filter(|part| part.is_finite()).fold(0f64, |size, &part| size.hypot(part));
            a.iter().zip(b).fold(0f64, |worst, (&a, &b)| worst.hypot(self.excess(a, b, size)))
        };
        a.chunks(parts).zip(b.chunks(parts)).map(excess).collect()
    }

    /// A line about the worst element: `Ok` if even that agrees.
    pub fn compare(&self, got: &Tensor, wanted: &Tensor) -> Result<String, String> {
        let (dtype, shape) = (got.dtype(), got.shape());
        if (&dtype, shape) != (&wanted.dtype(), wanted.shape()) {
            return Err(format!("is {dtype}{shape:?}, but {}{:?} is expected", wanted.dtype(), wanted.shape()));
        }
        let excesses = self.excesses(got, wanted);
        let differing = excesses.iter().filter(|&&excess| excess > 1.0).count();
        let worst =
            (0..excesses.len()).reduce(|worst, next| if excesses[next] > excesses[worst] { next } else { worst });
        let Some(flat) = worst.filter(|&flat| excesses[flat] > 0.0) else {
            return Ok("agrees exactly".to_owned());
        };
        let index: Vec<_> =
            (0..shape.len()).map(|d| flat / shape[d + 1..].iter().product::<usize>() % shape[d]).collect();
        let worst =
            format!("the worst is at {index:?}: {}, expected {}", element_text(got, flat), element_text(wanted, flat));
        match differing {
            0 => Ok(format!("agrees; {worst}")),
            _ => Err(format!("differs in {differing} of {} elements; {worst}", excesses.len())),
        }
    }
}
