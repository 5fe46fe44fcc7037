// refused: cannot mix tensors and buffers
func.func @f(%a: tensor<3xf32>, %b: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : tensor<3xf32>) outs(%b : memref<3xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----
// refused: a loop for each iterator type
func.func @f(%a: memref<3xf32>, %b: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel", "parallel"]} ins(%a : memref<3xf32>) outs(%b : memref<3xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----
// refused: a map for each operand
func.func @f(%a: memref<3xf32>, %b: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<3xf32>) outs(%b : memref<3xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----
// refused: cannot have symbols
func.func @f(%a: memref<3xf32>, %b: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i)[s] -> (i)>, affine_map<(i)[s] -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<3xf32>) outs(%b : memref<3xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----
// refused: must have 1 dimensions
func.func @f(%a: memref<3x3xf32>, %b: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<3x3xf32>) outs(%b : memref<3xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----
// refused: no operand gives the size of loop 1
func.func @f(%a: memref<3xf32>, %b: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "parallel"]} ins(%a : memref<3xf32>) outs(%b : memref<3xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----
// refused: sizes 3 and 4 must agree
func.func @f(%a: memref<3xf32>, %b: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<3xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----
// refused: an index is out of bounds
func.func @f(%a: memref<3xf32>, %b: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<3xf32>) outs(%b : memref<3xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----
// refused: its region yields
func.func @f(%a: memref<3xf32>, %b: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<3xf32>) outs(%b : memref<3xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield
  }
  return
}

// -----
// refused: has no loop 1
func.func @f(%a: memref<3xf32>, %b: memref<3xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<3xf32>) outs(%b : memref<3xf32>) {
  ^bb0(%x: f32, %y: f32):
    %i = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----
// refused: must stand inside a nest
func.func @f() {
  linalg.index 0 : index
  return
}

// -----
// refused: must have the shape of the output
func.func @f(%a: memref<3xf32>, %b: memref<4xf32>) {
  linalg.map ins(%a : memref<3xf32>) outs(%b : memref<4xf32>) (%x: f32, %y: f32) { linalg.yield %x : f32 }
  return
}

// -----
// refused: in rising order
func.func @f(%a: memref<3x3x3xf32>, %b: memref<3xf32>) {
  linalg.reduce ins(%a : memref<3x3x3xf32>) outs(%b : memref<3xf32>) dimensions = [1, 0] (%x: f32, %y: f32) { linalg.yield %x : f32 }
  return
}

// -----
// refused: without the reduced dimensions
func.func @f(%a: memref<3x4xf32>, %b: memref<3xf32>) {
  linalg.reduce ins(%a : memref<3x4xf32>) outs(%b : memref<3xf32>) dimensions = [0] (%x: f32, %y: f32) { linalg.yield %x : f32 }
  return
}

// -----
// refused: its inputs must have one shape
func.func @f(%a: memref<3x4xf32>, %b: memref<2x4xf32>, %c: memref<4xf32>) {
  linalg.reduce ins(%a, %b : memref<3x4xf32>, memref<2x4xf32>) outs(%c, %c : memref<4xf32>, memref<4xf32>) dimensions = [0] (%x: f32, %y: f32, %p: f32, %q: f32) {
    linalg.yield %x, %y : f32, f32
  }
  return
}

// -----
// refused: takes 2 inputs and one output
func.func @f(%a: memref<3xf32>, %b: memref<3xf32>) {
  linalg.add ins(%a : memref<3xf32>) outs(%b : memref<3xf32>)
  return
}

// -----
// refused: the element type of the output
func.func @f(%a: memref<3xf64>, %b: memref<3xf64>, %c: memref<3xf32>) {
  linalg.add ins(%a, %b : memref<3xf64>, memref<3xf64>) outs(%c : memref<3xf32>)
  return
}

// -----
// refused: elements of type i1
func.func @f(%a: memref<3xf32>, %b: memref<3xf32>) {
  linalg.select ins(%a, %a, %a : memref<3xf32>, memref<3xf32>, memref<3xf32>) outs(%b : memref<3xf32>)
  return
}

// -----
// refused: `exp` is not defined for i32
func.func @f(%a: memref<3xi32>, %b: memref<3xi32>) {
  linalg.exp ins(%a : memref<3xi32>) outs(%b : memref<3xi32>)
  return
}

// -----
// refused: cannot fill
func.func @f(%a: f64, %b: memref<3xf32>) {
  linalg.fill ins(%a : f64) outs(%b : memref<3xf32>)
  return
}

// -----
// refused: two f64 bounds
func.func @f(%a: f32, %b: i32, %c: memref<3x3xf32>) {
  linalg.fill_rng_2d ins(%a, %a, %b : f32, f32, i32) outs(%c : memref<3x3xf32>)
  return
}

// -----
// refused: a loop of its own
func.func @f(%a: memref<4x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m + k, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : memref<4x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}

// -----
// refused: uses a loop of another operand
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}

// -----
// refused: both inputs must use the loop that is summed
func.func @f(%a: memref<2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : memref<2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}

// -----
// refused: its output cannot be broadcast
func.func @f(%a: memref<2x2x2xf32>, %b: memref<2x2x2xf32>, %c: memref<2x2xf32>) {
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (m, n)>] ins(%a, %b : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}

// -----
// refused: a loop to sum over
func.func @f(%a: memref<2xf32>, %b: memref<2xf32>, %c: memref<2xf32>) {
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>] ins(%a, %b : memref<2xf32>, memref<2xf32>) outs(%c : memref<2xf32>)
  return
}

// -----
// refused: each loop that is summed
func.func @f(%a: memref<2x2xf32>, %b: memref<2xf32>, %c: memref<f32>) {
  linalg.contract indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> ()>] ins(%a, %b : memref<2x2xf32>, memref<2xf32>) outs(%c : memref<f32>)
  return
}

// -----
// refused: `strides` must be 1 dense elements
func.func @f(%a: memref<1x4x1xf32>, %b: memref<1x1x1xf32>, %c: memref<1x4x1xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<2xi64>} ins(%a, %b : memref<1x4x1xf32>, memref<1x1x1xf32>) outs(%c : memref<1x4x1xf32>)
  return
}

// -----
// refused: an index is out of bounds
func.func @f(%a: memref<1x4x1xf32>, %b: memref<2xf32>, %c: memref<1x4x1xf32>) {
  linalg.pooling_nwc_max ins(%a, %b : memref<1x4x1xf32>, memref<2xf32>) outs(%c : memref<1x4x1xf32>)
  return
}

// -----
// refused: name each dimension of the input once
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>) {
  linalg.transpose ins(%a : memref<2x2xf32>) outs(%b : memref<2x2xf32>) permutation = [0, 0]
  return
}

// -----
// refused: the permuted shape
func.func @f(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.transpose ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>) permutation = [1, 0]
  return
}

// -----
// refused: one element type
func.func @f(%a: memref<2xf32>, %b: memref<2xf64>) {
  linalg.transpose ins(%a : memref<2xf32>) outs(%b : memref<2xf64>) permutation = [0]
  return
}

// -----
// refused: distinct dimensions of the output
func.func @f(%a: memref<2xf32>, %b: memref<2x3xf32>) {
  linalg.broadcast ins(%a : memref<2xf32>) outs(%b : memref<2x3xf32>) dimensions = [2]
  return
}

// -----
// refused: without the added dimensions
func.func @f(%a: memref<2xf32>, %b: memref<2x3xf32>) {
  linalg.broadcast ins(%a : memref<2xf32>) outs(%b : memref<2x3xf32>) dimensions = [0]
  return
}

// -----
// refused: `inner_dims_pos` must be distinct
func.func @f(%a: tensor<4xf32>, %b: tensor<2x2xf32>) {
  linalg.pack %a inner_dims_pos = [1] inner_tiles = [2] into %b : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----
// refused: `outer_dims_perm` must be a permutation
func.func @f(%a: tensor<4xf32>, %b: tensor<2x2xf32>) {
  linalg.pack %a outer_dims_perm = [1] inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----
// refused: a tile for each
func.func @f(%a: tensor<4xf32>, %b: tensor<2x2xf32>) {
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [2, 2] into %b : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----
// refused: a tile must be positive
func.func @f(%a: tensor<4xf32>, %b: tensor<2x0xf32>) {
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [0] into %b : tensor<4xf32> -> tensor<2x0xf32>
  return
}

// -----
// refused: must have 2 dimensions
func.func @f(%a: tensor<4xf32>, %b: tensor<4xf32>) {
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----
// refused: the tiles make
func.func @f(%a: tensor<3x2xf32>, %b: tensor<4xf32>) {
  linalg.unpack %a inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<3x2xf32> -> tensor<4xf32>
  return
}

// -----
// refused: each tile must divide
func.func @f(%a: tensor<5xf32>, %b: tensor<3x2xf32>) {
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<5xf32> -> tensor<3x2xf32>
  return
}

// -----
// refused: the padding must have the element type
func.func @f(%a: tensor<5xf32>, %b: tensor<3x2xf32>, %c: f64) {
  linalg.pack %a padding_value(%c : f64) inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<5xf32> -> tensor<3x2xf32>
  return
}

// -----
// refused: the shape of the input
func.func @f(%a: memref<2xf32>, %b: memref<3xf32>) {
  linalg.softmax dimension(0) ins(%a : memref<2xf32>) outs(%b : memref<3xf32>)
  return
}

// -----
// refused: has no dimension 1
func.func @f(%a: memref<2xf32>, %b: memref<2xf32>) {
  linalg.softmax dimension(1) ins(%a : memref<2xf32>) outs(%b : memref<2xf32>)
  return
}

// -----
// refused: must have the ranks
func.func @f(%a: tensor<2x3x3xf32>, %b: tensor<4x4x5x2xf32>) {
  linalg.winograd_filter_transform fmr(F_2_3) ins(%a : tensor<2x3x3xf32>) outs(%b : tensor<4x4x5x2xf32>) -> tensor<4x4x5x2xf32>
  return
}
// -----
// refused: tensor<4xf32> must have 2 dimensions
func.func @f(%t: tensor<4xf32>, %tt: tensor<4x4xf32>) {
  linalg.add ins(%t, %t : tensor<4xf32>, tensor<4xf32>) outs(%tt : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}
// -----
// refused: its maps must have the same loops
func.func @f(%t: tensor<4xf32>, %tt: tensor<4x4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(a) -> (a)>, affine_map<(a, b) ->
    (a, b)>] ins(%t : tensor<4xf32>) outs(%tt : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}
// -----
// refused: its maps need a loop for each dimension of the output
func.func @f(%t: tensor<4xf32>, %tt: tensor<4x4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b)
    -> (a)>] ins(%tt : tensor<4x4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs a body
func.func @f(%m: memref<4xf32>) {
  "linalg.generic"(%m) <{indexing_maps = [affine_map<(a) -> (a)>], iterator_types = [#linalg.iterator_type<parallel>],
    operandSegmentSizes = array<i32: 0, 1>}> ({}) : (memref<4xf32>) -> ()
  return
}
// -----
// refused: it needs a body
func.func @f(%m: memref<4xf32>) {
  "linalg.map"(%m) ({}) : (memref<4xf32>) -> ()
  return
}
// -----
// refused: it needs a body
func.func @f(%m: memref<4xf32>, %mm: memref<4x4xf32>) {
  "linalg.reduce"(%mm, %m) <{dimensions = array<i64: 0>}> ({}) : (memref<4x4xf32>, memref<4xf32>) -> ()
  return
}
// -----
// refused: it needs an output for each input
func.func @f(%m: memref<4xf32>, %mm: memref<4x4xf32>) {
  "linalg.reduce"(%mm, %m, %m) <{dimensions = array<i64: 0>}> ({
  ^body(%a: f32, %b: f32, %d: f32):
    linalg.yield %a, %b : f32, f32
  }) : (memref<4x4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}
// -----
// refused: its maps must have 3 loops
func.func @f(%mm: memref<4x4xf32>) {
  linalg.matmul indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (a,
    b)>] ins(%mm, %mm : memref<4x4xf32>, memref<4x4xf32>) outs(%mm : memref<4x4xf32>)
  return
}
// -----
// refused: its operands must have one element type
func.func @f(%m: memref<4xf32>, %mi: memref<4xindex>) {
  linalg.softmax dimension(0) ins(%m : memref<4xf32>) outs(%mi : memref<4xindex>)
  return
}
// -----
// refused: its operands must have one element type
func.func @f(%x: tensor<2x3x3x5xf32>, %y: tensor<4x4x5x2xf16>) {
  linalg.winograd_filter_transform fmr(F_2_3) ins(%x : tensor<2x3x3x5xf32>) outs(%y : tensor<4x4x5x2xf16>) ->
    tensor<4x4x5x2xf16>
  return
}
// -----
// refused: it needs a body of one block
func.func @f(%m: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(a) -> (a)>], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) {
  ^body(%a: f32):
    linalg.yield %a : f32
  ^more:
    linalg.yield %a : f32
  }
  return
}
// -----
// refused: it needs a body of one block
func.func @f(%m: memref<4xf32>) {
  linalg.map ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) (%a: f32, %b: f32) {
    linalg.yield %a : f32
  ^more:
    linalg.yield %a : f32
  }
  return
}
// -----
// refused: it needs a body of one block
func.func @f(%m: memref<4xf32>, %mm: memref<4x4xf32>) {
  linalg.reduce ins(%mm : memref<4x4xf32>) outs(%m : memref<4xf32>) dimensions = [0] (%a: f32, %b: f32) {
    linalg.yield %a : f32
  ^more:
    linalg.yield %a : f32
  }
  return
}
// -----
// refused: sizes 0 and 4 must agree
func.func @f(%m: memref<4xf32>, %x: memref<0xf32>) {
  linalg.generic {indexing_maps = [affine_map<(a) -> (a)>, affine_map<(a) -> (a)>], iterator_types = ["parallel"]}
    ins(%x : memref<0xf32>) outs(%m : memref<4xf32>) {
  ^body(%a: f32, %b: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
// refused: vector<4xf32> must have 1 dimensions
func.func @f(%m: memref<4xf32>, %v: vector<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(a) -> (a)>, affine_map<(a) -> (a)>], iterator_types = ["parallel"]}
    ins(%v : vector<4xf32>) outs(%m : memref<4xf32>) {
  ^body(%a: f32, %b: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
// refused: its operands must have one element type
func.func @f(%mm: memref<4x4xf32>, %x: memref<4x4xf16>) {
  linalg.transpose ins(%mm : memref<4x4xf32>) outs(%x : memref<4x4xf16>) permutation = [1, 0]
  return
}
