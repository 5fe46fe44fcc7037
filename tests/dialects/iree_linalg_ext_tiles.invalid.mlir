// refused: one block
func.func @f(%b: tensor<2xf32>) {
  %r = iree_linalg_ext.exp_reduction {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
    iterator_types = [#iree_linalg_ext.iterator_type<parallel>], exp_reduced_operands = []
  } ins(%b : tensor<2xf32>) outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    iree_linalg_ext.yield %y : f32
  ^bb1:
    iree_linalg_ext.yield %y : f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: it needs exponents
func.func @f(%b: tensor<2xf32>) {
  %r = iree_linalg_ext.exp_reduction {
    indexing_maps = [affine_map<(i) -> (i)>],
    iterator_types = [#iree_linalg_ext.iterator_type<parallel>], exp_reduced_operands = []
  } ins( : ) outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: outputs after the first
func.func @f(%b: tensor<2xf32>) {
  %r = iree_linalg_ext.exp_reduction {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
    iterator_types = [#iree_linalg_ext.iterator_type<parallel>], exp_reduced_operands = [1]
  } ins(%b : tensor<2xf32>) outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    iree_linalg_ext.yield %y : f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: a map for each operand
// mlir-opt does not check this.
func.func @f(%b: tensor<2xf32>) {
  %r = iree_linalg_ext.exp_reduction {
    indexing_maps = [affine_map<(i) -> (i)>],
    iterator_types = [#iree_linalg_ext.iterator_type<parallel>], exp_reduced_operands = []
  } ins(%b : tensor<2xf32>) outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    iree_linalg_ext.yield %y : f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: different loops
func.func @f(%b: tensor<2xf32>) {
  %r = iree_linalg_ext.exp_reduction {
    indexing_maps = [affine_map<(i) -> (1 - i)>, affine_map<(i) -> (i)>],
    iterator_types = [#iree_linalg_ext.iterator_type<parallel>], exp_reduced_operands = []
  } ins(%b : tensor<2xf32>) outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    iree_linalg_ext.yield %y : f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: one block
func.func @f(%b: tensor<2xf32>) {
  %r = iree_linalg_ext.custom_op {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
    iterator_types = [#iree_linalg_ext.iterator_type<parallel>]
  } ins(%b : tensor<2xf32>) outs(%b : tensor<2xf32>) {
  ^bb0(%x: tensor<?xf32>, %y: tensor<?xf32>):
    iree_linalg_ext.yield %x : tensor<?xf32>
  ^bb1:
    iree_linalg_ext.yield %x : tensor<?xf32>
  } -> tensor<2xf32>
  return
}
// -----
// refused: a map for each operand
func.func @f(%b: tensor<2xf32>) {
  %r = iree_linalg_ext.custom_op {
    indexing_maps = [affine_map<(i) -> (i)>],
    iterator_types = [#iree_linalg_ext.iterator_type<parallel>]
  } ins(%b : tensor<2xf32>) outs(%b : tensor<2xf32>) {
  ^bb0(%x: tensor<?xf32>, %y: tensor<?xf32>):
    iree_linalg_ext.yield %x : tensor<?xf32>
  } -> tensor<2xf32>
  return
}
// -----
// refused: a loop for each iterator
func.func @f(%b: tensor<2xf32>) {
  %r = iree_linalg_ext.custom_op {
    indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i) -> (i)>],
    iterator_types = [#iree_linalg_ext.iterator_type<parallel>]
  } ins(%b : tensor<2xf32>) outs(%b : tensor<2xf32>) {
  ^bb0(%x: tensor<?xf32>, %y: tensor<?xf32>):
    iree_linalg_ext.yield %x : tensor<?xf32>
  } -> tensor<2xf32>
  return
}
// -----
// refused: the same symbols
func.func @f(%b: tensor<2xf32>) {
  %r = iree_linalg_ext.custom_op {
    indexing_maps = [affine_map<(i)[n] -> (n)>, affine_map<(i) -> (i)>],
    iterator_types = [#iree_linalg_ext.iterator_type<parallel>]
  } ins(%b : tensor<2xf32>) outs(%b : tensor<2xf32>) {
  ^bb0(%x: tensor<?xf32>, %y: tensor<?xf32>):
    iree_linalg_ext.yield %x : tensor<?xf32>
  } -> tensor<2xf32>
  return
}
// -----
// refused: does not have the rank
func.func @f(%b: tensor<2xf32>) {
  %r = iree_linalg_ext.custom_op {
    indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>],
    iterator_types = [#iree_linalg_ext.iterator_type<parallel>]
  } ins(%b : tensor<2xf32>) outs(%b : tensor<2xf32>) {
  ^bb0(%x: tensor<?xf32>, %y: tensor<?xf32>):
    iree_linalg_ext.yield %x : tensor<?xf32>
  } -> tensor<2xf32>
  return
}
// -----
// refused: entry of its mapping
func.func @f() {
  scf.forall (%i) in (2) {
  } {mapping = [#iree_linalg_ext.split_reduction_mapping<x>]}
  return
}
