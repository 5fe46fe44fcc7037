//! What the caller of a compiled program passes and gets.

use opforge_engine::ir::Type;
use opforge_engine::program::Scalar;
use opforge_runtime::Port;

pub struct Interface {
    pub(crate) types: [Vec<Type>; 2],
    /// The types of the arguments that need no copy.
    only_read: Vec<Type>,
}

/// The type of an element, or of each part of a complex one.
pub(crate) fn number_of(ty: Type) -> Option<Scalar> {
    ty.element().complex_part().unwrap_or(ty.element()).scalar()
}

impl Interface {
    /// `types` are those of the arguments and of the results that the entry function had before it was lowered. An
    /// argument of a type that the code `only_reads` is passed without a copy.
    pub fn new(types: [Vec<Type>; 2], only_reads: impl Fn(Type) -> bool) -> Self {
        Self { only_read: types[0].iter().copied().filter(|&ty| only_reads(ty)).collect(), types }
    }

    /// For the arguments, and for the results.
    pub(crate) fn ports(&self) -> [Vec<Port>; 2] {
        let port = |&ty: &Type| Port {
            parts: 1 + u8::from(ty.element().complex_part().is_some()),
            width: number_of(ty).map_or(1, |number| number.bytes() as u8),
            is_scalar: ty.shape().is_none(),
            is_only_read: self.only_read.contains(&ty),
            shape: ty.shape().iter().flatten().map(|size| size.map_or(-1, |size| size as i64)).collect(),
        };
        self.types.each_ref().map(|types| types.iter().map(port).collect())
    }
}
