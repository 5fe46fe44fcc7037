//! Attributes: the constant data of ops and types.

use super::{AffineMap, Bytes, Tensor, Type};
use opforge_dsl::program::Scalar;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

pub type Dictionary = Arc<Vec<(Arc<str>, Attr)>>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Attr {
    /// An attribute that is left out, or a size that is not known.
    None,
    Unit,
    Bool(bool),
    Int(i64, Scalar),
    /// The bits of the value in its own format.
    Float(u64, Scalar),
    Str(Arc<str>),
    Symbol(Arc<str>),
    Type(Type),
    Array(Arc<[Attr]>),
    Ints(Arc<[i64]>, Scalar),
    Dictionary(Dictionary),
    Map(Arc<AffineMap>),
    /// Each result of the map is at least 0, or exactly 0 where its flag is set.
    Set(Arc<AffineMap>, Arc<[bool]>),
    /// The strides of a buffer, and then its offset. [`Attr::DYNAMIC`] is `?`.
    Strided(Arc<[i64]>),
    Dense(Arc<Dense>),
    /// A constant that is kept as it was written, since nothing here computes with its type.
    Opaque(Arc<str>, Type),
    /// An attribute that is kept as it was written, such as `#arith.fastmath<fast>`.
    Verbatim(Arc<str>),
}

impl Attr {
    /// How `array<i64>` marks an entry that an operand supplies.
    pub const DYNAMIC: i64 = i64::MIN;

    pub fn int(value: i64) -> Self {
        Self::Int(value, Scalar::I64)
    }

    /// The number with these bits.
    pub fn from_bits(bits: u64, ty: Scalar) -> Self {
        match ty {
            Scalar::I1 => Self::Bool(bits != 0),
            _ if ty.is_float() => Self::Float(bits, ty),
            _ => Self::Int(crate::interp::scalar::decode_int(bits, ty), ty),
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(value, _) = self { Some(*value) } else { None }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Str(text) | Self::Symbol(text) = self { Some(text) } else { None }
    }

    pub fn as_type(&self) -> Option<Type> {
        if let Self::Type(ty) = self { Some(*ty) } else { None }
    }

    pub fn as_map(&self) -> Option<&AffineMap> {
        if let Self::Map(map) | Self::Set(map, _) = self { Some(map) } else { None }
    }

    pub fn as_array(&self) -> &[Attr] {
        if let Self::Array(items) = self { items } else { &[] }
    }

    /// Of two equal attributes, whether their maps are also written alike.
    #[inline]
    pub(crate) fn is_spelled_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Map(a) | Self::Set(a, _), Self::Map(b) | Self::Set(b, _)) => {
                Arc::ptr_eq(a, b) || a.written.0 == b.written.0
            }
            (Self::Array(a), Self::Array(b)) => {
                Arc::ptr_eq(a, b) || a.iter().zip(b.iter()).all(|(a, b)| a.is_spelled_as(b))
            }
            (Self::Dictionary(a), Self::Dictionary(b)) => a.iter().zip(b.iter()).all(|(a, b)| a.1.is_spelled_as(&b.1)),
            _ => true,
        }
    }

    /// The type of an attribute that can be a constant.
    pub fn value_type(&self) -> Option<Type> {
        match self {
            Self::Bool(_) => Some(Scalar::I1.into()),
            Self::Int(_, scalar) | Self::Float(_, scalar) => Some((*scalar).into()),
            Self::Dense(dense) => Some(dense.ty),
            Self::Opaque(_, ty) => Some(*ty),
            _ => None,
        }
    }
}

/// The bytes of a `dense_resource`. They follow the ops in a file, so they are filled in late.
#[derive(Debug)]
pub struct Blob {
    pub name: Arc<str>,
    /// The alignment that the file asks for, as its hexadecimal digits. It is only printed again.
    pub alignment: OnceLock<Box<str>>,
    pub bytes: OnceLock<Arc<Bytes>>,
    /// If another thread is reading the bytes, it sets this when no more will come.
    pub(crate) arrival: OnceLock<Arc<OnceLock<()>>>,
}

impl Blob {
    /// Waits for them if they are on their way.
    pub(crate) fn arrived_bytes(&self) -> Option<&Arc<Bytes>> {
        self.arrival.get().map(|arrival| arrival.wait());
        self.bytes.get()
    }
}

/// The elements of a constant tensor or vector.
#[derive(Debug)]
pub struct Dense {
    pub ty: Type,
    pub(crate) storage: Storage,
}

#[derive(Debug, Clone)]
pub(crate) enum Storage {
    /// The bits of the one value that all elements have.
    Splat(u64),
    Inline(Arc<Bytes>),
    Resource(Arc<Blob>),
    Sparse(Arc<Sparse>),
}

/// Elements of which all but some are zero.
#[derive(Debug)]
pub(crate) struct Sparse {
    /// The position in row-major order and the bits of each element that is listed, by position.
    pub entries: Vec<(usize, u64)>,
    /// The `sparse<…>` in the input, which holds only for the type that it had there.
    pub written: (Box<str>, Type),
}

impl Sparse {
    fn bits(&self) -> impl Iterator<Item = u64> {
        let mut entries = self.entries.iter().peekable();
        (0..).map(move |at| entries.next_if(|entry| entry.0 == at).map_or(0, |entry| entry.1))
    }
}

impl Dense {
    /// Inline constants up to this size are compared by their bytes. Weights are never hashed.
    const COMPARED: usize = 256;

    pub fn splat(&self) -> Option<u64> {
        match &self.storage {
            Storage::Splat(bits) => Some(*bits),
            Storage::Sparse(sparse) if sparse.entries.is_empty() => Some(0),
            _ => None,
        }
    }

    pub fn resource(&self) -> Option<&Blob> {
        if let Storage::Resource(blob) = &self.storage { Some(blob) } else { None }
    }

    /// Whether the elements were left out of the file.
    pub fn is_missing(&self) -> bool {
        matches!(self.storage, Storage::Resource(_)) && self.tensor().is_none()
    }

    /// Hands `take` the bits of each element, and perhaps of more, without storing those of a splat or of zeros.
    pub fn with_bits<T>(&self, take: impl FnOnce(&mut dyn Iterator<Item = u64>) -> T) -> Option<T> {
        Some(match &self.storage {
            Storage::Splat(bits) => take(&mut std::iter::repeat(*bits)),
            Storage::Sparse(sparse) => take(&mut sparse.bits()),
            _ => take(&mut self.tensor()?.bits()),
        })
    }

    /// The elements, unless they were left out of the file or do not fit in memory.
    pub fn tensor(&self) -> Option<Tensor> {
        let (element, shape) = (self.ty.element().scalar()?, self.ty.static_shape()?);
        let bytes = match &self.storage {
            Storage::Splat(bits) => return Tensor::from_bits(element, shape, std::iter::repeat(*bits)),
            Storage::Sparse(sparse) => return Tensor::from_bits(element, shape, sparse.bits()),
            Storage::Inline(bytes) => bytes,
            Storage::Resource(blob) => blob.arrived_bytes()?,
        };
        Tensor::new(element, shape, bytes.clone())
    }

    fn identity(&self) -> (Type, Option<u64>, Result<&[u8], *const ()>) {
        let bytes = match &self.storage {
            Storage::Splat(_) => Ok(&[][..]),
            Storage::Inline(bytes) if bytes.len() <= Self::COMPARED => Ok(&bytes[..]),
            Storage::Inline(bytes) => Err(Arc::as_ptr(bytes).cast()),
            Storage::Resource(blob) => Err(Arc::as_ptr(blob).cast()),
            Storage::Sparse(sparse) => Err(Arc::as_ptr(sparse).cast()),
        };
        (self.ty, self.splat(), bytes)
    }
}

impl PartialEq for Dense {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Dense {}

impl Hash for Dense {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
