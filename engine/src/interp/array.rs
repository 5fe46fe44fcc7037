//! Tensors and buffers while they are interpreted.

use crate::ir::{Bytes, Tensor};
use opforge_dsl::program::Scalar;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

/// A clone shares the elements, so a write is seen through both, as a buffer needs.
#[derive(Clone)]
pub(super) struct Array {
    pub shape: Vec<usize>,
    element: Scalar,
    bytes: Rc<RefCell<Arc<Bytes>>>,
}

impl From<Tensor> for Array {
    fn from(tensor: Tensor) -> Self {
        Self {
            shape: tensor.shape().to_vec(),
            element: tensor.element(),
            bytes: Rc::new(RefCell::new(tensor.into_bytes())),
        }
    }
}

impl Array {
    pub fn filled(element: Scalar, shape: Vec<usize>, bits: u64) -> Option<Self> {
        // Memory comes zeroed, and pages that nothing touches cost nothing.
        let bits = std::iter::repeat(bits >> (64 - element.bits())).take_while(|&bits| bits != 0);
        Tensor::from_bits(element, shape, bits).map(Self::from)
    }

    /// The same elements, which later writes do not share, as a tensor needs. They are copied on the first write.
    pub fn detached(self) -> Self {
        Self { bytes: Rc::new(Rc::unwrap_or_clone(self.bytes)), ..self }
    }

    pub fn tensor(&self) -> Option<Tensor> {
        Tensor::new(self.element, self.shape.clone(), self.bytes.borrow().clone())
    }

    /// The position of an element, if it exists.
    #[inline]
    pub fn offset(&self, indices: impl Iterator<Item = Option<u64>>) -> Option<usize> {
        self.shape.iter().zip(indices).try_fold(0, |offset, (&size, index)| {
            Some(offset * size + usize::try_from(index?).ok().filter(|&index| index < size)?)
        })
    }

    #[inline]
    pub fn get(&self, offset: usize) -> u64 {
        let (bytes, width) = (self.bytes.borrow(), self.element.bytes());
        bytes[offset * width..][..width].iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))
    }

    #[inline]
    pub fn set(&self, offset: usize, bits: u64) {
        let (mut bytes, width) = (self.bytes.borrow_mut(), self.element.bytes());
        Arc::make_mut(&mut bytes)[offset * width..][..width]
            .iter_mut()
            .zip(bits.to_le_bytes())
            .for_each(|(to, byte)| *to = byte);
    }
}
