#ij = affine_map<(i, j, e) -> (i, j)>
#je = affine_map<(i, j, e) -> (j, e)>
#i = affine_map<(i, j, e) -> (i)>
#ie = affine_map<(i, j, e) -> (i, e)>
#par = #iree_linalg_ext.iterator_type<parallel>
#red = #iree_linalg_ext.iterator_type<reduction>

// The sum takes each power once, though it lacks a parallel loop.
// after: iree-linalg-ext-decompose-aggregated-ops{filter-ops=iree_linalg_ext.exp_reduction} leaves no iree_linalg_ext
// gives: 501.5 3 1.5303301 2.6035534 -0.8232233 -0.94194174 1.6616117 -2.4633883
func.func @sum_and_product() -> (tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>) {
  %x = arith.constant dense<[[501.5, 499.0, 499.0], [0.5, 0.5, 1.0]]> : tensor<2x3xf32>
  %v = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %t = arith.constant dense<[499.0, 3.0]> : tensor<2xf32>
  %z = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %a = arith.constant dense<[[1.5, -1.0], [2.0, -2.0]]> : tensor<2x2xf32>
  %r:3 = iree_linalg_ext.exp_reduction {
    indexing_maps = [#ij, #je, #i, #i, #ie],
    iterator_types = [#par, #red, #par], exp_reduced_operands = [1, 2]
  } ins(%x, %v : tensor<2x3xf32>, tensor<3x2xf32>) outs(%t, %z, %a : tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>) {
  ^bb0(%p: f32, %w: f32, %top: f32, %sum: f32, %acc: f32):
    %0 = arith.addf %p, %sum : f32
    %1 = arith.mulf %p, %w : f32
    %2 = arith.addf %1, %acc : f32
    iree_linalg_ext.yield %top, %0, %2 : f32, f32, f32
  } -> tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>
  return %r#0, %r#1, %r#2 : tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>
}

// gives: 2 -1 3.0625 4.7071068 -0.625 -1.46875 -1.3964466 -1.75
func.func @unscaled_sum() -> (tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>) {
  %x = arith.constant dense<[[-2.0, 2.0, 2.0], [-1.0, -1.5, -1.0]]> : tensor<2x3xf32>
  %v = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %t = arith.constant dense<[-3.0, -2.0]> : tensor<2xf32>
  %z = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %a = arith.constant dense<[[-2.0, 2.0], [0.5, 0.5]]> : tensor<2x2xf32>
  %r:3 = iree_linalg_ext.exp_reduction {
    indexing_maps = [#ij, #je, #i, #i, #ie],
    iterator_types = [#par, #red, #par], exp_reduced_operands = [2]
  } ins(%x, %v : tensor<2x3xf32>, tensor<3x2xf32>) outs(%t, %z, %a : tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>) {
  ^bb0(%p: f32, %w: f32, %top: f32, %sum: f32, %acc: f32):
    %0 = arith.addf %p, %sum : f32
    %1 = arith.mulf %p, %w : f32
    %2 = arith.addf %1, %acc : f32
    iree_linalg_ext.yield %top, %0, %2 : f32, f32, f32
  } -> tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>
  return %r#0, %r#1, %r#2 : tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>
}

// after: tile-and-fuse{tile-sizes=1,2,1 split-reductions} leaves no tensor<2x3xf32>, tensor<3x2xf32>)
// gives: -inf 2 0 1.5 0 0 -0.75 -1.5
func.func @no_finite_exponent() -> (tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>) {
  %x = arith.constant dense<[[0xFF800000, 0xFF800000, 0xFF800000], [0xFF800000, 1.0, 2.0]]> : tensor<2x3xf32>
  %v = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %t = arith.constant dense<[0xFF800000, 0xFF800000]> : tensor<2xf32>
  %z = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %a = arith.constant dense<[[-1.0, 0.0], [-1.5, 1.0]]> : tensor<2x2xf32>
  %r:3 = iree_linalg_ext.exp_reduction {
    indexing_maps = [#ij, #je, #i, #i, #ie],
    iterator_types = [#par, #red, #par], exp_reduced_operands = [1, 2]
  } ins(%x, %v : tensor<2x3xf32>, tensor<3x2xf32>) outs(%t, %z, %a : tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>) {
  ^bb0(%p: f32, %w: f32, %top: f32, %sum: f32, %acc: f32):
    %0 = arith.addf %p, %sum : f32
    %1 = arith.mulf %p, %w : f32
    %2 = arith.addf %1, %acc : f32
    iree_linalg_ext.yield %top, %0, %2 : f32, f32, f32
  } -> tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>
  return %r#0, %r#1, %r#2 : tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>
}

// after: iree-linalg-ext-decompose-aggregated-ops{filter-ops='linalg.softmax,iree_linalg_ext.custom_op'} leaves no iree_linalg_ext
// gives: 0.5 1 2 -3.5 -1 4.5
func.func @one_tile() -> tensor<3x2xf32> {
  %a = arith.constant dense<[[-1.5, 1.5], [1.5, 0.5], [-2.0, -2.0]]> : tensor<3x2xf32>
  %b = arith.constant dense<[[1.5, -2.0], [-1.5, -1.0]]> : tensor<2x2xf32>
  %c = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %s = arith.constant 0.5 : f32
  %r = iree_linalg_ext.custom_op {
    indexing_maps = [affine_map<(i)[k, n] -> (i, k)>, affine_map<() -> ()>, affine_map<() -> ()>,
      affine_map<(i)[k, n] -> (i, n)>],
    iterator_types = [#par]
  } ins(%a, %b, %s : tensor<3x2xf32>, tensor<2x2xf32>, f32) outs(%c : tensor<3x2xf32>) {
  ^bb0(%x: tensor<?x?xf32>, %y: tensor<?x?xf32>, %by: f32, %z: tensor<?x?xf32>):
    %start = iree_linalg_ext.index 0 : index
    %0 = linalg.matmul ins(%x, %y : tensor<?x?xf32>, tensor<?x?xf32>) outs(%z : tensor<?x?xf32>) -> tensor<?x?xf32>
    // Tiles give other results, for each would do this.
    %1 = tensor.insert %by into %0[%start, %start] : tensor<?x?xf32>
    iree_linalg_ext.yield %1 : tensor<?x?xf32>
  } -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// fails: the shape is not the declared tensor<3xf32>
func.func @tile_of_another_shape() -> tensor<3xf32> {
  %a = arith.constant dense<[0.0, -2.0]> : tensor<2xf32>
  %b = arith.constant dense<[-1.0, 1.0, 0.0]> : tensor<3xf32>
  %r = iree_linalg_ext.custom_op {
    indexing_maps = [affine_map<() -> ()>, affine_map<(i) -> (i)>],
    iterator_types = [#par]
  } ins(%a : tensor<2xf32>) outs(%b : tensor<3xf32>) {
  ^bb0(%x: tensor<?xf32>, %y: tensor<?xf32>):
    iree_linalg_ext.yield %x : tensor<?xf32>
  } -> tensor<3xf32>
  return %r : tensor<3xf32>
}
