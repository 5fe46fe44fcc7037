//! The dialects that come with opforge: a module of op structs for each.

#[doc(hidden)]
pub use {opforge_engine as engine, opforge_macros::compile};

compile! {
    crate b"" pub macro extend;
    "../rt.ops", "../kernel.ops",
    "../kernel/sort.ops",
    "../rt_devices.ops", "../kernel/devices.ops", "../ptx.ops",
    "../simulator.ops",
    "../wgsl/expressions.ops", "../wgsl/kernels.ops",
    "../kernel/atomics.ops",
    "../lang/traits.ops", "../lang/lists.ops", "../lang/numbers.ops", "../lang/operators.ops", "../lang/tensors.ops",
    "../lang/index_notation.ops", "../lang/loops.ops", "../lang/complex_numbers.ops",
    "../lang/structured.ops",

    "../builtin.ops", "../func.ops", "../arith.ops", "../arith_floats.ops", "../arith_casts.ops", "../math.ops",
    "../complex.ops", "../index.ops", "../scf.ops", "../cf.ops",

    "../tensor/elements.ops", "../tensor/shapes.ops", "../tensor/slices.ops", "../tensor/buffers.ops",
    "../linalg/generic.ops", "../linalg/elementwise.ops", "../linalg/products.ops", "../linalg/layout.ops",
    "../linalg/composite.ops",

    "../memref.ops", "../memref_layouts.ops", "../memref_views.ops", "../affine.ops", "../affine_scopes.ops",
    "../bufferization.ops", "../ml_program.ops",

    "../vector/lanes.ops", "../vector/elements.ops", "../vector/arithmetic.ops", "../vector/masks.ops",
    "../vector/memory.ops", "../vector/transfers.ops", "../vector/print.ops",

    "../llvm/types.ops", "../llvm/attributes.ops", "../llvm/spelling.ops", "../llvm/arithmetic.ops",
    "../llvm/memory.ops", "../llvm/control.ops", "../llvm/symbols.ops", "../llvm/math_intrinsics.ops",
    "../llvm/vector_intrinsics.ops", "../llvm/system_intrinsics.ops", "../llvm/constants.ops",
    "../llvm/definitions.ops", "../llvm/ranges.ops",

    "../gpu/kernels.ops", "../gpu/threads.ops", "../gpu/host.ops", "../gpu/matrices.ops", "../gpu/sparse.ops",
    "../nvgpu/matrices.ops", "../nvgpu/copies.ops", "../nvgpu/warpgroups.ops",
    "../nvvm/threads.ops", "../nvvm/copies.ops", "../nvvm/matrices.ops",
    "../rocdl/threads.ops", "../rocdl/matrices.ops",
    "../rocdl/memory.ops", "../rocdl/waiting.ops", "../rocdl/moves.ops", "../rocdl/conversions.ops",
    "../nvvm/other_products.ops", "../nvvm/tensor_memory.ops", "../nvvm/utilities.ops",

    "../lang/scripts.ops", "../linalg/tiles.ops", "../tiling/parts.ops", "../tiling/tiler.ops", "../tiling/fuser.ops",
    "../tiling/vectorizer.ops", "../transform/handles.ops", "../transform/control.ops", "../transform/structured.ops",
    "../transform/steps.ops",

    "../linalg_ext/common.ops",
    "../linalg_ext/attention.ops", "../linalg_ext/scoring.ops", "../linalg_ext/exponentials.ops",
    "../linalg_ext/exp_reduction.ops", "../linalg_ext/custom_op.ops",
    "../linalg_ext/upstream.ops", "../linalg_ext/im2col.ops", "../linalg_ext/im2col_windows.ops",
    "../linalg_ext/im2col_loops.ops", "../linalg_ext/winograd.ops", "../linalg_ext/winograd_products.ops",
    "../fourier.ops", "../linalg_ext/fft.ops",
    "../linalg_ext/sort.ops", "../linalg_ext/topk.ops", "../linalg_ext/arg_compare.ops", "../linalg_ext/scan.ops",
    "../linalg_ext/accesses.ops", "../linalg_ext/indexed.ops", "../linalg_ext/mapped.ops", "../kernel_scatter.ops",

    "../whole.ops", "../stablehlo/common.ops", "../stablehlo/elementwise.ops", "../stablehlo/shapes.ops",
    "../stablehlo/indexing.ops", "../stablehlo/reductions.ops", "../stablehlo/products.ops",
    "../stablehlo/control.ops", "../stablehlo/collectives.ops", "../stablehlo/others.ops",
    "../stablehlo/top_k.ops",

    "../tosa/common.ops", "../tosa/shapes.ops", "../tosa/elementwise.ops", "../tosa/layout.ops",
    "../tosa/reductions.ops", "../tosa/control.ops",
    "../tosa/fourier.ops",

    "../analyses/constants.ops", "../analyses/aliasing.ops", "../analyses/purity.ops", "../analyses/liveness.ops",
    "../analyses/ranges.ops", "../analyses/intervals.ops", "../analyses/limits.ops", "../analyses/contiguity.ops",
    "../analyses/loops.ops",

    "../canonical/shared.ops", "../canonical/arith.ops", "../canonical/comparisons.ops", "../canonical/casts.ops",
    "../canonical/scalars.ops", "../canonical/cf.ops", "../canonical/branches.ops", "../canonical/loops.ops",
    "../canonical/affine.ops", "../canonical/affine_indices.ops", "../canonical/tensor.ops", "../canonical/slices.ops",
    "../canonical/reshapes.ops", "../canonical/memref.ops", "../canonical/views.ops", "../canonical/linalg.ops",
    "../canonical/packing.ops", "../canonical/vector_elements.ops", "../canonical/vector_shapes.ops",
    "../canonical/vector_masks.ops", "../canonical/vector_memory.ops",

    "../torch/types.ops", "../torch/families.ops", "../torch/values.ops", "../torch/dtypes.ops",
    "../torch/operators.ops", "../torch/mutation.ops", "../torch/calculations.ops", "../torch/unregistered.ops",

    "../torch/scalars.ops", "../torch/conversion.ops", "../torch/control.ops", "../torch/containers.ops",
    "../torch/queries.ops", "../torch/lists.ops", "../torch/strings.ops", "../torch/objects.ops",
    "../torch/scalings.ops",

    "../torch/pointwise.ops", "../torch/arithmetic.ops", "../torch/rounding.ops", "../torch/comparisons.ops",
    "../torch/logic.ops", "../torch/transcendental.ops", "../torch/activations.ops", "../torch/complex_parts.ops",
    "../torch/aliases.ops", "../torch/special/series.ops", "../torch/special/error_functions.ops",
    "../torch/special/gamma.ops", "../torch/special/bessel.ops", "../torch/special/polynomials.ops",

    "../torch/creation.ops", "../torch/ranges.ops", "../torch/conversions.ops", "../torch/views.ops",
    "../torch/slices.ops", "../torch/joins.ops", "../torch/rearranging.ops", "../torch/padding.ops",
    "../torch/indexing.ops", "../torch/scatters.ops", "../torch/tapers.ops",

    "../torch/reductions.ops", "../torch/statistics.ops", "../torch/softmax.ops", "../torch/scans.ops",
    "../torch/sorting.ops", "../torch/searching.ops", "../torch/histograms.ops", "../torch/calculus.ops",
    "../torch/norms.ops", "../torch/norm_gradients.ops", "../torch/losses.ops", "../torch/class_losses.ops",
    "../torch/ctc_loss.ops", "../torch/segments.ops", "../tm_tensor.ops",

    "../torch/products.ops",
    "../torch/contractions.ops", "../torch/distances.ops", "../torch/fourier.ops", "../torch/fast_fourier.ops",
    "../torch/matrices.ops", "../torch/elimination.ops", "../torch/solvers.ops", "../torch/reflections.ops",
    "../torch/spectra.ops", "../torch/matrix_norms.ops", "../torch/quantized.ops",

    "../torch/windows.ops", "../torch/convolutions.ops", "../torch/pooling.ops",
    "../torch/algorithms.ops", "../kernel/images.ops",
    "../torch/resizing.ops", "../torch/taps.ops", "../torch/sampling.ops", "../torch/vision.ops", "../torch/bags.ops",
    "../torch/attention.ops", "../torch/random.ops", "../torch/dropout.ops", "../torch/recurrent.ops",
}
