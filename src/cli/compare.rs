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
    fn excesses(&self, got: &Tensor, wanted: &Tensor) -> impl Iterator<Item = f64> {
        let (element, mut pairs) = (got.element(), got.bits().zip(wanted.bits()));
        std::iter::from_fn(move || {
            let (a, b) = pairs.next()?;
            if !element.is_float() {
                return Some(if a == b { 0.0 } else { f64::MAX });
            }
            let parts = [Some((a, b)), got.is_complex().then(|| pairs.next()).flatten()];
            let parts = || parts.iter().flatten().map(|&(a, b)| (decode_float(a, element), decode_float(b, element)));
            let size = parts().filter(|(_, b)| b.is_finite()).fold(0f64, |size, (_, b)| size.hypot(b));
            Some(parts().fold(0f64, |worst, (a, b)| worst.hypot(self.excess(a, b, size))))
        })
    }

    /// A line about the worst element: `Ok` if even that agrees.
    pub fn compare(&self, got: &Tensor, wanted: &Tensor) -> Result<String, String> {
        let (dtype, shape) = (got.dtype(), got.shape());
        if (&dtype, shape) != (&wanted.dtype(), wanted.shape()) {
            return Err(format!("is {dtype}{shape:?}, but {}{:?} is expected", wanted.dtype(), wanted.shape()));
        }
        let (mut count, mut differing, mut worst, mut largest) = (0, 0, None, 0.0);
        for excess in self.excesses(got, wanted) {
            if excess > largest {
                (worst, largest) = (Some(count), excess);
            }
            differing += usize::from(excess > 1.0);
            count += 1;
        }
        let Some(flat) = worst else { return Ok("agrees exactly".to_owned()) };
        let index: Vec<_> =
            (0..shape.len()).map(|d| flat / shape[d + 1..].iter().product::<usize>() % shape[d]).collect();
        let worst =
            format!("the worst is at {index:?}: {}, expected {}", element_text(got, flat), element_text(wanted, flat));
        match differing {
            0 => Ok(format!("agrees; {worst}")),
            _ => Err(format!("differs in {differing} of {count} elements; {worst}")),
        }
    }
}
