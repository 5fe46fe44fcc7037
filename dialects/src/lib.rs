//! The dialects that come with opforge: a module of op structs for each.

#[doc(hidden)]
pub use {opforge_engine as engine, opforge_macros::compile};

compile! {
    crate b"" pub macro extend;
    "../rt.ops", "../kernel.ops",
    "../lang/traits.ops", "../lang/lists.ops", "../lang/numbers.ops", "../lang/operators.ops", "../lang/tensors.ops",
    "../lang/index_notation.ops",

    "../builtin.ops", "../func.ops", "../arith.ops", "../math.ops", "../scf.ops", "../cf.ops",

    "../tensor/elements.ops", "../tensor/shapes.ops", "../tensor/slices.ops",
    "../linalg/generic.ops", "../linalg/elementwise.ops", "../linalg/products.ops", "../linalg/layout.ops",
    "../linalg/composite.ops",

    "../memref.ops",

    "../vector.ops",

    "../llvm.ops",

    "../torch/types.ops", "../torch/values.ops", "../torch/dtypes.ops", "../torch/scalars.ops", "../torch/operators.ops",
    "../torch/pointwise.ops", "../torch/creation.ops", "../torch/views.ops", "../torch/indexing.ops",
    "../torch/reductions.ops", "../torch/norms.ops", "../torch/products.ops", "../torch/windows.ops",
}
