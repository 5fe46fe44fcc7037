//! Types. Each distinct one is stored once for the whole process, so a type is a pointer.

use super::Attr;
use opforge_dsl::program::{Scalar, Sign};
use rustc_hash::FxBuildHasher;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{LazyLock, PoisonError, RwLock};

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum TypeData {
    Scalar(Scalar),
    /// A declared type and its parameters.
    Named(Box<str>, Vec<Attr>),
}

#[derive(Clone, Copy, Debug, Eq)]
pub struct Type(&'static TypeData);

impl PartialEq for Type {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Hash for Type {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

/// By their hashes. A hash table points into the middle of its memory, which a leak checker would report at each exit.
static TYPES: RwLock<BTreeMap<u64, Vec<&'static TypeData>>> = RwLock::new(BTreeMap::new());

impl From<Scalar> for Type {
    fn from(scalar: Scalar) -> Self {
        const SIGNS: [Sign; 3] = [Sign::Signless, Sign::Signed, Sign::Unsigned];
        const OTHERS: [Scalar; 5] = [Scalar::Index, Scalar::F16, Scalar::BF16, Scalar::F32, Scalar::F64];
        static SCALARS: LazyLock<Vec<TypeData>> = LazyLock::new(|| {
            let integers = (0..=u8::MAX).flat_map(|bits| SIGNS.map(|sign| Scalar::Int(bits, sign)));
            OTHERS.into_iter().chain(integers).map(TypeData::Scalar).collect()
        });
        Self(
            &SCALARS[match scalar {
                Scalar::Int(bits, sign) => OTHERS.len() + SIGNS.len() * usize::from(bits) + sign as usize,
                _ => OTHERS.iter().position(|&other| other == scalar).unwrap_or_default(),
            }],
        )
    }
}

impl Type {
    fn new(data: TypeData) -> Self {
        let hash = FxBuildHasher.hash_one(&data);
        let find = |alike: &Vec<&'static TypeData>| alike.iter().copied().find(|known| **known == data);
        if let Some(known) = TYPES.read().unwrap_or_else(PoisonError::into_inner).get(&hash).and_then(find) {
            return Self(known);
        }
        let mut types = TYPES.write().unwrap_or_else(PoisonError::into_inner);
        let alike = types.entry(hash).or_default();
        Self(find(alike).unwrap_or_else(|| *alike.push_mut(Box::leak(Box::new(data)))))
    }

    pub fn named(name: &str, params: Vec<Attr>) -> Self {
        Self::new(TypeData::Named(name.into(), params))
    }

    pub fn function(inputs: &[Type], results: &[Type]) -> Self {
        let list = |types: &[Type]| Attr::Array(types.iter().copied().map(Attr::Type).collect());
        Self::named("function", vec![list(inputs), list(results)])
    }

    /// A number that no other type has.
    pub(crate) fn address(self) -> u64 {
        std::ptr::from_ref(self.0).addr() as u64
    }

    pub fn data(self) -> &'static TypeData {
        self.0
    }

    pub fn scalar(self) -> Option<Scalar> {
        if let TypeData::Scalar(scalar) = self.0 { Some(*scalar) } else { None }
    }

    pub fn name(self) -> Option<&'static str> {
        if let TypeData::Named(name, _) = self.0 { Some(name) } else { None }
    }

    pub fn params(self) -> &'static [Attr] {
        if let TypeData::Named(_, params) = self.0 { params } else { &[] }
    }

    /// The sizes of a ranked type whose parameters start with a shape and an element type.
    pub fn shape(self) -> Option<Vec<Option<usize>>> {
        let [Attr::Array(sizes), Attr::Type(_), ..] = self.params() else { return None };
        Some(sizes.iter().map(|size| size.as_int().map(|size| size as usize)).collect())
    }

    pub fn static_shape(self) -> Option<Vec<usize>> {
        self.shape()?.into_iter().collect()
    }

    /// The element type of a shaped type; any other type is its own.
    pub fn element(self) -> Type {
        if let [Attr::Array(_) | Attr::None, Attr::Type(element), ..] = self.params() { *element } else { self }
    }

    /// The type of the real and the imaginary part of a complex type.
    pub fn complex_part(self) -> Option<Type> {
        if let (Some("complex"), [Attr::Type(part)]) = (self.name(), self.params()) { Some(*part) } else { None }
    }

    /// A type of the same shape with other elements.
    pub fn with_element(self, element: Type) -> Type {
        match (self.name(), self.params()) {
            (Some(name), [shape, Attr::Type(_), rest @ ..]) if self.element() != self => {
                Self::named(name, [&[shape.clone(), Attr::Type(element)], rest].concat())
            }
            _ => element,
        }
    }

    /// The inputs and results of a function type.
    pub fn signature(self) -> Option<[Vec<Type>; 2]> {
        let (Some("function"), [Attr::Array(inputs), Attr::Array(results)]) = (self.name(), self.params()) else {
            return None;
        };
        Some([inputs, results].map(|types| types.iter().filter_map(Attr::as_type).collect()))
    }
}
