//! The rules, pipelines and targets that come with opforge.

#[doc(hidden)]
pub use opforge_dialects::{compile, engine};

opforge_dialects::extend! {
    pub macro include_rules;
    "../drivers.rules", "../pipelines.rules", "../targets.rules", "../passes.rules",
    "../dataflow/passes.rules", "../dataflow/checks.rules",
    "../prepare/functions.rules", "../prepare/bounds.rules",
    "../prepare/emulate.rules", "../prepare/complex.rules",
    "../torch/decompose.rules", "../torch/to_linalg.rules",
    "../torch/storage.rules",
    "../torch/casts.rules",
    "../torch/canonical.rules", "../torch/script.rules", "../torch/objects.rules", "../torch/conventions.rules",
    "../torch/scalarize.rules", "../torch/to_standard.rules",
    "../torch/variants.rules", "../torch/value_semantics.rules",
    "../torch/sharing.rules", "../torch/inference.rules", "../torch/axes.rules",
    "../torch/calculations.rules", "../torch/contract.rules", "../torch/decompositions.rules",
    "../torch/decompositions/pointwise.rules", "../torch/decompositions/creation.rules",
    "../torch/decompositions/shapes.rules", "../torch/decompositions/indexing.rules",
    "../torch/decompositions/reductions.rules", "../torch/decompositions/norms.rules",
    "../torch/decompositions/products.rules", "../torch/decompositions/windows.rules",
    "../torch/decompositions/losses.rules",
    "../torch/importers.rules", "../torch/pipelines.rules",
    "../torch/to_tm_tensor.rules",
    "../torch/quantize.rules",
    "../linalg_ext/fronts.rules", "../linalg_ext/from_stablehlo.rules", "../linalg_ext/from_torch.rules",
    "../linalg_ext/to_loops.rules", "../linalg_ext/reshapes.rules", "../kernels/fronts.rules",
    "../linalg/generalize.rules", "../linalg/nests.rules", "../linalg/contract.rules", "../linalg/fuse.rules",
    "../linalg/split_loops.rules",
    "../linalg_ext/attention.rules",
    "../algebra/common.rules", "../algebra/costs.rules", "../algebra/weights.rules", "../algebra/products.rules",
    "../algebra/einsum.rules", "../algebra/convolutions.rules", "../algebra/movement.rules",
    "../algebra/recognition.rules", "../algebra/integers.rules",

    "../kernels/common.rules",
    "../kernels/scatter.rules", "../kernels/scatter_loops.rules",
    "../kernels/rows.rules", "../kernels/scan.rules", "../kernels/arg_compare.rules", "../kernels/torch_rows.rules",
    "../linalg_ext/split_topk.rules",

    "../tiling/passes.rules", "../tiling/interpreter.rules", "../loops/forall.rules",
    "../kernels/flash_attention.rules", "../kernels/attention.rules", "../kernels/torch_attention.rules",
    "../kernels/merge_sort.rules", "../kernels/top_k.rules", "../kernels/sort.rules",
    "../linalg_ext/map_store.rules",
    "../kernels/fft_lanes.rules", "../kernels/fft.rules", "../kernels/fft_stages.rules",
    "../kernels/fft_rows.rules",
    "../linalg_ext/from_fft.rules",
    "../algebra/algorithms.rules", "../algebra/algorithm_costs.rules",
    "../kernels/images.rules", "../kernels/winograd.rules", "../kernels/winograd_transforms.rules",

    "../buffers/hoist.rules", "../buffers/bufferize.rules", "../buffers/expand.rules", "../buffers/views.rules",
    "../buffers/passes.rules", "../buffers/ownership.rules", "../buffers/standard.rules", "../buffers/lifetimes.rules",
    "../buffers/deallocs.rules",
    "../loops/lanes.rules", "../loops/tile_nests.rules", "../loops/tile_contractions.rules",
    "../loops/thin_contractions.rules", "../loops/panels.rules", "../loops/profile.rules",
    "../loops/ranges.rules", "../loops/schedule.rules",
    "../prepare/vector_bounds.rules", "../loops/vectors.rules", "../llvm/vectors.rules",
    "../llvm/math.rules", "../llvm/legalize.rules", "../llvm/scf_to_cf.rules", "../llvm/arithmetic.rules",
    "../llvm/memory.rules", "../llvm/to_llvm.rules", "../llvm/plain.rules",
    "../llvm/repeats.rules",

    "../maths/floats.rules", "../maths/pairs.rules", "../maths/exponentials.rules", "../maths/logarithms.rules",
    "../maths/error_functions.rules", "../maths/angles.rules", "../maths/remainders.rules",

    "../gpu/targets.rules", "../gpu/launches.rules", "../gpu/runs.rules", "../gpu/threads.rules", "../gpu/fuse.rules",
    "../gpu/rows.rules", "../gpu/row_kernel.rules", "../gpu/matrices.rules", "../gpu/contractions.rules",
    "../gpu/tiles.rules", "../gpu/staged_product.rules", "../gpu/attention.rules",
    "../gpu/trips.rules", "../gpu/scans.rules", "../gpu/sorts.rules", "../gpu/bitonic.rules", "../gpu/scatters.rules",
    "../gpu/long_sums.rules", "../gpu/scalars.rules",
    "../gpu/outline.rules", "../gpu/host.rules", "../gpu/to_llvm.rules",

    "../gpu/passes.rules",
    "../amd/targets.rules", "../amd/to_rocdl.rules", "../amd/matrix_cores.rules",
    "../nvidia/targets.rules", "../nvidia/to_nvvm.rules", "../nvidia/tensor_cores.rules",
    "../nvidia/attention_tiles.rules", "../nvidia/warp_attention.rules",
    "../nvidia/warpgroups.rules", "../nvidia/warpgroup_product.rules", "../nvidia/warpgroup_attention.rules",

    "../gpu/written.rules", "../gpu/collectives.rules", "../gpu/atomics.rules", "../nvidia/written.rules",

    "../simulator/target.rules", "../simulator/memory.rules", "../simulator/threads.rules",
    "../simulator/matrices.rules",
    "../wgpu/targets.rules", "../wgpu/kernels.rules", "../wgpu/memory.rules", "../wgpu/integers.rules",
    "../wgpu/two_words.rules", "../wgpu/floats.rules", "../wgpu/emulated_f64.rules", "../wgpu/to_wgsl.rules",
    "../checking/wgsl.rules",

    "../routes/prepare.rules", "../routes/lanes.rules", "../routes/raise.rules", "../routes/stablehlo.rules",
    "../routes/stablehlo_arithmetic.rules", "../routes/stablehlo_structures.rules",

    "../routes/tosa.rules", "../routes/tosa_sizes.rules", "../routes/tosa_layout.rules", "../routes/tosa_scalars.rules",
    "../routes/tosa_arithmetic.rules", "../routes/tosa_structures.rules",

    "../linalg_ext/convolutions.rules", "../linalg_ext/im2col.rules", "../linalg_ext/winograd.rules",
    "../linalg_ext/pad_contractions.rules",

    "../checking/host.rules", "../checking/values.rules", "../checking/programs.rules", "../checking/running.rules",
    "../checking/standing.rules", "../checking/facts.rules", "../checking/scalars.rules", "../checking/control.rules",
    "../checking/affine.rules", "../checking/tensors.rules", "../checking/buffers.rules", "../checking/linalg.rules",
    "../checking/vectors.rules", "../checking/vector_memory.rules", "../checking/torch.rules",
    "../checking/torch_shapes.rules", "../checking/torch_layers.rules", "../checking/structured.rules",
    "../checking/examples.rules", "../checking/nest_examples.rules",
    "../checking/devices.rules", "../checking/device_examples.rules",
    "../checking/poison.rules", "../checking/slips.rules",

    "../lower/passes.rules", "../lower/types.rules", "../lower/descriptors.rules", "../lower/arith.rules",
    "../lower/math.rules", "../lower/cf.rules", "../lower/func.rules", "../lower/memref.rules", "../lower/copies.rules",
    "../lower/vector.rules", "../lower/vector_moves.rules", "../lower/vector_memory.rules", "../lower/print.rules",
    "../lower/linalg.rules", "../lower/expansions.rules",
}
