//! Tensors in memory: constants, and the arguments and results of a run.

use super::{Bytes, Type};
use opforge_dsl::program::{Scalar, Sign};
use std::sync::Arc;

/// Elements in row-major order, little-endian. A truth value takes a byte. A scalar has an empty shape.
#[derive(Clone, Debug, PartialEq)]
pub struct Tensor {
    element: Scalar,
    /// Each element is a real part followed by an imaginary one.
    is_complex: bool,
    shape: Vec<usize>,
    bytes: Arc<Bytes>,
}

impl Tensor {
    /// The number of elements in `shape`, if it can be counted.
    pub fn count(shape: &[usize]) -> Option<usize> {
        shape.iter().try_fold(1usize, |count, &size| count.checked_mul(size))
    }

    /// `None` unless `bytes` are exactly the elements.
    pub fn new(element: Scalar, shape: Vec<usize>, bytes: Arc<Bytes>) -> Option<Self> {
        (Self::count(&shape)?.checked_mul(element.bytes())? == bytes.len()).then_some(Self {
            element,
            is_complex: false,
            shape,
            bytes,
        })
    }

    /// Complex numbers whose parts are of the type `element`. `None` unless `bytes` are exactly those.
    pub fn new_complex(element: Scalar, shape: Vec<usize>, bytes: Arc<Bytes>) -> Option<Self> {
        Self::new(element, [&shape[..], &[2]].concat(), bytes).map(|pairs| Self { is_complex: true, shape, ..pairs })
    }

    /// Complex numbers from two real tensors of one shape and element type.
    pub fn from_parts(real: &Self, imaginary: &Self) -> Option<Self> {
        let bits = real.bits().zip(imaginary.bits()).flat_map(<[_; 2]>::from);
        let pairs = Self::from_bits(real.element, [&real.shape[..], &[2]].concat(), bits)?;
        let agree = (real.element, &real.shape) == (imaginary.element, &imaginary.shape);
        Self::new_complex(real.element, real.shape.clone(), pairs.bytes)
            .filter(|_| agree && !real.is_complex && !imaginary.is_complex)
    }

    /// The real and the imaginary parts of a complex tensor; any other is its only part. `None` without enough memory.
    pub fn parts(&self) -> Option<Vec<Self>> {
        let part = |first| Self::from_bits(self.element, self.shape.clone(), self.bits().skip(first).step_by(2));
        if self.is_complex { (0..2).map(part).collect() } else { Some(vec![self.clone()]) }
    }

    /// A tensor of the first elements of `bits`. `None` if there is not enough memory.
    pub fn from_bits(element: Scalar, shape: Vec<usize>, bits: impl Iterator<Item = u64>) -> Option<Self> {
        let width = element.bytes();
        let mut bytes = Bytes::zeroed(Self::count(&shape)?.checked_mul(width)?)?;
        bytes.chunks_exact_mut(width).zip(bits).for_each(|(to, bits)| to.copy_from_slice(&bits.to_le_bytes()[..width]));
        Some(Self { element, is_complex: false, shape, bytes: Arc::new(bytes) })
    }

    /// Whether this can be passed as a `ty`. An integer type without a sign takes both kinds.
    pub fn fits(&self, ty: Type) -> bool {
        let element_fits = match (self.element, ty.element().scalar()) {
            (own, _) if self.is_complex => ty.element().complex_part() == Some(own.into()),
            (Scalar::Int(own, _), Some(Scalar::Int(bits, Sign::Signless))) => own == bits,
            (Scalar::Int(64, Sign::Signed | Sign::Signless), Some(Scalar::Index)) => true,
            (own, wanted) => Some(own) == wanted,
        };
        let sizes = ty.shape().unwrap_or_default();
        element_fits
            && sizes.len() == self.shape.len()
            && sizes.iter().zip(&self.shape).all(|(size, own)| size.is_none_or(|size| size == *own))
    }

    /// Of a complex tensor, the type of each part.
    pub fn element(&self) -> Scalar {
        self.element
    }

    pub fn is_complex(&self) -> bool {
        self.is_complex
    }

    /// The element type as MLIR writes it.
    pub fn dtype(&self) -> String {
        if self.is_complex { format!("complex<{}>", self.element) } else { self.element.to_string() }
    }

    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn into_bytes(self) -> Arc<Bytes> {
        self.bytes
    }

    /// The same bytes as elements of another type of the same size.
    pub fn with_element(self, element: Scalar) -> Option<Self> {
        Self::new(element, self.shape, self.bytes)
    }

    /// The bits of each element, or of each part of a complex one.
    pub fn bits(&self) -> impl ExactSizeIterator<Item = u64> {
        self.bytes
            .chunks_exact(self.element.bytes())
            .map(|bytes| bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)))
    }
}
