// Each public function takes nothing. The comment before it lists its results, or gives a part of its error.

#query = affine_map<(b, m, k1, k2, n) -> (b, m, k1)>
#key = affine_map<(b, m, k1, k2, n) -> (b, k2, k1)>
#value = affine_map<(b, m, k1, k2, n) -> (b, k2, n)>
#scale = affine_map<(b, m, k1, k2, n) -> ()>
#output = affine_map<(b, m, k1, k2, n) -> (b, m, n)>

// after: iree-linalg-ext-fold-unit-extent-dims{use-reshapes=false} leaves no index 3
// gives: 1 1.731059 1.866167 2.817537
func.func @causal_attention_without_ones() -> tensor<1x4x1xf32> {
  %q = arith.constant dense<[[[1.0], [-1.0], [0.5], [2.0]]]> : tensor<1x4x1xf32>
  %k = arith.constant dense<[[[1.0], [0.0], [-1.0], [0.5]]]> : tensor<1x4x1xf32>
  %v = arith.constant dense<[[[1.0], [2.0], [4.0], [8.0]]]> : tensor<1x4x1xf32>
  %one = arith.constant 1.0 : f32
  %never = arith.constant 0xFF800000 : f32
  %blank = tensor.empty() : tensor<1x4x1xf32>
  %0 = iree_linalg_ext.attention <indexing_maps = [#query, #key, #value, #scale, #output]>
    ins(%q, %k, %v, %one : tensor<1x4x1xf32>, tensor<1x4x1xf32>, tensor<1x4x1xf32>, f32) outs(%blank : tensor<1x4x1xf32>) {
  ^bb0(%score: f32):
    %i = iree_linalg_ext.index 1 : index
    %j = iree_linalg_ext.index 3 : index
    %counts = arith.cmpi ule, %j, %i : index
    %masked = arith.select %counts, %score, %never : f32
    iree_linalg_ext.yield %masked : f32
  } -> tensor<1x4x1xf32>
  return %0 : tensor<1x4x1xf32>
}

// after: iree-linalg-ext-test-reshape-fusion leaves no tensor.expand_shape
// gives: 1 1.731059 1.866167 2.817537
func.func @causal_attention_with_split_queries() -> tensor<1x2x2x1xf32> {
  %q = arith.constant dense<[[[1.0], [-1.0], [0.5], [2.0]]]> : tensor<1x4x1xf32>
  %k = arith.constant dense<[[[1.0], [0.0], [-1.0], [0.5]]]> : tensor<1x4x1xf32>
  %v = arith.constant dense<[[[1.0], [2.0], [4.0], [8.0]]]> : tensor<1x4x1xf32>
  %one = arith.constant 1.0 : f32
  %never = arith.constant 0xFF800000 : f32
  %blank = tensor.empty() : tensor<1x4x1xf32>
  %0 = iree_linalg_ext.attention <indexing_maps = [#query, #key, #value, #scale, #output]>
    ins(%q, %k, %v, %one : tensor<1x4x1xf32>, tensor<1x4x1xf32>, tensor<1x4x1xf32>, f32) outs(%blank : tensor<1x4x1xf32>) {
  ^bb0(%score: f32):
    %i = iree_linalg_ext.index 1 : index
    %j = iree_linalg_ext.index 3 : index
    %counts = arith.cmpi ule, %j, %i : index
    %masked = arith.select %counts, %score, %never : f32
    iree_linalg_ext.yield %masked : f32
  } -> tensor<1x4x1xf32>
  %1 = tensor.expand_shape %0 [[0], [1, 2], [3]] output_shape [1, 2, 2, 1] : tensor<1x4x1xf32> into tensor<1x2x2x1xf32>
  return %1 : tensor<1x2x2x1xf32>
}

// after: iree-linalg-ext-fold-unit-extent-dims leaves no outs(%0 : tensor<2x1x2xi32>
// gives: 29 38 43 44
func.func @scatter_without_ones() -> tensor<2x1x2xi32> {
  %x = arith.constant dense<[[[1, 2]], [[3, 4]]]> : tensor<2x1x2xi32>
  %i = arith.constant dense<[[[1], [0], [1]]]> : tensor<1x3x1xi32>
  %u = arith.constant dense<[[[[10, 20]], [[30, 40]], [[50, 60]]]]> : tensor<1x3x1x2xi32>
  %0 = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : tensor<1x3x1x2xi32>, tensor<1x3x1xi32>) outs(%x : tensor<2x1x2xi32>) {
  ^bb0(%new: i32, %old: i32):
    %rest = arith.subi %new, %old : i32
    iree_linalg_ext.yield %rest : i32
  } -> tensor<2x1x2xi32>
  return %0 : tensor<2x1x2xi32>
}

// after: iree-linalg-ext-test-reshape-fusion leaves no -> tensor<?x4xi32>
// gives: 8 9 10 11 0 1 2 3 0 1 2 3 4 5 6 7
func.func @gather_of_open_sizes() -> tensor<?x?x2x2xi32> {
  %x = arith.constant dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>
  %four = arith.constant dense<[2, 0, 0, 1]> : tensor<4xi32>
  %two = arith.constant 2 : index
  %counter = memref.alloca() : memref<index>
  memref.store %two, %counter[] : memref<index>
  %n = memref.load %counter[] : memref<index>
  %count = arith.muli %n, %n : index
  %i = tensor.extract_slice %four[0] [%count] [1] : tensor<4xi32> to tensor<?xi32>
  %blank = tensor.empty(%count) : tensor<?x4xi32>
  %0 = iree_linalg_ext.gather dimension_map = [0] ins(%x, %i : tensor<3x4xi32>, tensor<?xi32>)
    outs(%blank : tensor<?x4xi32>) -> tensor<?x4xi32>
  %late = memref.load %counter[] : memref<index>
  %1 = tensor.expand_shape %0 [[0, 1], [2, 3]] output_shape [%late, %n, 2, 2]
    : tensor<?x4xi32> into tensor<?x?x2x2xi32>
  return %1 : tensor<?x?x2x2xi32>
}

// after: iree-linalg-ext-fold-unit-extent-dims leaves no tensor<1x2x1xi32> into tensor<3xi32>
// gives: 0 7 8
func.func @map_store_without_ones() -> tensor<3xi32> {
  %x = arith.constant dense<[[[7], [8]]]> : tensor<1x2x1xi32>
  %zeros = arith.constant dense<[0, 0, 0]> : tensor<3xi32>
  %0 = iree_linalg_ext.map_store %x into %zeros {
  ^bb0(%i: index, %j: index, %k: index):
    %at = affine.apply affine_map<(i, j, k) -> (i + j + k + 1)>(%i, %j, %k)
    %yes = arith.constant true
    iree_linalg_ext.yield %at, %yes : index, i1
  } : tensor<1x2x1xi32> into tensor<3xi32> -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// after: iree-linalg-ext-to-loops leaves no iree_linalg_ext
// gives: 3 4 6
func.func @loops_on_tensors() -> tensor<3xi32> {
  %x = arith.constant dense<[3, 1, 2]> : tensor<3xi32>
  %start = arith.constant dense<0> : tensor<i32>
  %0:2 = iree_linalg_ext.scan dimension(0) inclusive(true) ins(%x : tensor<3xi32>)
    outs(%x, %start : tensor<3xi32>, tensor<i32>) {
  ^bb0(%a: i32, %b: i32):
    %sum = arith.addi %a, %b : i32
    iree_linalg_ext.yield %sum : i32
  } -> tensor<3xi32>, tensor<i32>
  return %0#0 : tensor<3xi32>
}
