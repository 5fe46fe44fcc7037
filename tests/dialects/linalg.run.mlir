// The results are from NumPy and PyTorch. The tests of tiling cut each function into tiles too.

// gives: 19 0 4 13 0 0 0 0 0 0 0 0 9 9 12 7 1 0 0 2
func.func @dense_layer() -> tensor<5x4xf32> {
  %a = arith.constant dense<[[3.0, 4.0, -3.0], [4.0, 1.0, 1.0], [2.0, -1.0, 5.0], [-3.0, -1.0, 0.0], [2.0, 0.0,
    -2.0]]> : tensor<5x3xf32>
  %b = arith.constant dense<[[-3.0, -3.0, -3.0, -2.0], [5.0, -2.0, 2.0, 3.0], [-1.0, -1.0, 0.0, -1.0]]> :
    tensor<3x4xf32>
  %c = arith.constant dense<[5.0, -2.0, 5.0, 4.0]> : tensor<4xf32>
  %zero = arith.constant 0.0 : f32
  %e = tensor.empty() : tensor<5x4xf32>
  %z = linalg.fill ins(%zero : f32) outs(%e : tensor<5x4xf32>) -> tensor<5x4xf32>
  %p = linalg.matmul ins(%a, %b : tensor<5x3xf32>, tensor<3x4xf32>) outs(%z : tensor<5x4xf32>) -> tensor<5x4xf32>
  %bias = linalg.broadcast ins(%c : tensor<4xf32>) outs(%e : tensor<5x4xf32>) dimensions = [0]
  %r = linalg.map ins(%p, %bias : tensor<5x4xf32>, tensor<5x4xf32>) outs(%e : tensor<5x4xf32>)
    (%x: f32, %y: f32, %old: f32) {
      %s = arith.addf %x, %y : f32
      %m = arith.maximumf %s, %zero : f32
      linalg.yield %m : f32
    }
  return %r : tensor<5x4xf32>
}

// gives: 23 179 124 128 1 65 63 37 44 37 66 1
func.func @dynamic_sizes() -> tensor<?x?xi32> {
  %a = arith.constant dense<[[4, -2, 0], [2, 1, 2], [3, 2, -3], [5, 2, 5], [-1, 0, 4]]> : tensor<5x3xi32>
  %b = arith.constant dense<[[-2, -3, 0, 3], [-2, 4, 0, -1], [1, 5, 4, 4], [-1, -3, 4, 3], [3, -3, -3, 1]]> :
    tensor<5x4xi32>
  %c = arith.constant dense<[[0, 0, 5, -2], [1, -1, -1, 4], [-2, -1, -2, -2]]> : tensor<3x4xi32>
  %x = tensor.cast %a : tensor<5x3xi32> to tensor<?x?xi32>
  %y = tensor.cast %b : tensor<5x4xi32> to tensor<?x?xi32>
  %z = tensor.cast %c : tensor<3x4xi32> to tensor<?x?xi32>
  %three = arith.constant 3 : index
  %five = arith.constant 5 : index
  %e = tensor.empty(%three, %five) : tensor<?x?xi32>
  %t = linalg.transpose ins(%x : tensor<?x?xi32>) outs(%e : tensor<?x?xi32>) permutation = [1, 0]
  %s = linalg.mul ins(%y, %y : tensor<?x?xi32>, tensor<?x?xi32>) outs(%y : tensor<?x?xi32>) -> tensor<?x?xi32>
  %r = linalg.matmul ins(%t, %s : tensor<?x?xi32>, tensor<?x?xi32>) outs(%z : tensor<?x?xi32>) -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// gives: -1 21 19 -6 18 33 13 36 7 -4 15 39
func.func @padded_convolution() -> tensor<1x4x3xf32> {
  %x = arith.constant dense<[[[-1.0, 3.0], [2.0, 1.0], [-2.0, 4.0], [4.0, -1.0], [-3.0, -1.0], [-2.0, 4.0], [1.0,
    1.0]]]> : tensor<1x7x2xf32>
  %w = arith.constant dense<[[[-1.0, 1.0, 5.0], [-1.0, 3.0, -3.0]], [[-1.0, 5.0, 4.0], [-3.0, 4.0, 4.0]], [[1.0, 0.0,
    5.0], [5.0, 3.0, 0.0]]]> : tensor<3x2x3xf32>
  %o = arith.constant dense<[[[-2.0, 5.0, -1.0], [2.0, 3.0, -1.0], [-1.0, 3.0, -2.0], [3.0, 5.0, 3.0]]]> :
    tensor<1x4x3xf32>
  %one = arith.constant 1.0 : f32
  %p = tensor.pad %x low[0, 3, 0] high[0, 1, 0] {
  ^bb0(%n: index, %i: index, %c: index):
    tensor.yield %one : f32
  } : tensor<1x7x2xf32> to tensor<1x11x2xf32>
  %r = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>}
    ins(%p, %w : tensor<1x11x2xf32>, tensor<3x2x3xf32>) outs(%o : tensor<1x4x3xf32>) -> tensor<1x4x3xf32>
  return %r : tensor<1x4x3xf32>
}

// gives: 5 5 5 2 2 3 4 4 5 5 4 4 1 0 2
func.func @pooling() -> tensor<1x3x5xi32> {
  %x = arith.constant dense<[[[2, 1, 5, -2, 0, 2, 2], [-3, -2, 3, 4, 2, 5, 0], [-1, 4, -3, -2, -2, 0, -2]]]> :
    tensor<1x3x7xi32>
  %o = arith.constant dense<[[[2, 2, -2, -5, 1], [-5, 0, -4, 3, 1], [3, 0, 1, -2, 2]]]> : tensor<1x3x5xi32>
  %w = tensor.empty() : tensor<3xi32>
  %r = linalg.pooling_ncw_max ins(%x, %w : tensor<1x3x7xi32>, tensor<3xi32>) outs(%o : tensor<1x3x5xi32>)
    -> tensor<1x3x5xi32>
  return %r : tensor<1x3x5xi32>
}

// gives: 1 4 2 1 2 11 14 12 11 12 21 24 22 21 22 11 61 111
func.func @positions() -> (tensor<3x5xi32>, tensor<3xi32>) {
  %x = arith.constant dense<[-2, -2, 0, 3, 1]> : tensor<5xi32>
  %e = tensor.empty() : tensor<3x5xi32>
  %ones = arith.constant dense<1> : tensor<3xi32>
  %ten = arith.constant 10 : index
  %r:2 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (4 - j)>, affine_map<(i, j) -> (i, j)>,
    affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
    ins(%x : tensor<5xi32>) outs(%e, %ones : tensor<3x5xi32>, tensor<3xi32>) {
  ^bb0(%v: i32, %old: i32, %sum: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %row = arith.muli %i, %ten : index
    %place = arith.addi %row, %j : index
    %n = arith.index_cast %place : index to i32
    %a = arith.addi %v, %n : i32
    %s = arith.addi %sum, %a : i32
    linalg.yield %a, %s : i32, i32
  } -> (tensor<3x5xi32>, tensor<3xi32>)
  return %r#0, %r#1 : tensor<3x5xi32>, tensor<3xi32>
}

// gives: 30 66 1
func.func @two_reductions() -> tensor<3xf32> {
  %x = arith.constant dense<[[[4.0, 5.0, 0.0, 0.0, 1.0], [2.0, 1.0, 2.0, 5.0, 3.0], [-1.0, 0.0, 0.0, -2.0, -3.0]],
    [[4.0, 0.0, 0.0, 2.0, 2.0], [5.0, 2.0, 5.0, 2.0, -1.0], [-1.0, 5.0, 2.0, -2.0, 4.0]], [[4.0, -3.0, -2.0, 3.0,
    0.0], [0.0, -3.0, -2.0, 4.0, 4.0], [4.0, 2.0, -2.0, -1.0, 1.0]]]> : tensor<3x3x5xf32>
  %o = arith.constant dense<[5.0, -1.0, 1.0]> : tensor<3xf32>
  %r = linalg.reduce ins(%x : tensor<3x3x5xf32>) outs(%o : tensor<3xf32>) dimensions = [0, 2]
    (%v: f32, %sum: f32) {
      %k = linalg.index 2 : index
      %n = arith.index_cast %k : index to i32
      %f = arith.sitofp %n : i32 to f32
      %p = arith.mulf %v, %f : f32
      %s = arith.addf %sum, %p : f32
      linalg.yield %s : f32
    }
  return %r : tensor<3xf32>
}

// gives: -0.01766842 -0.04712342 -0.1189432 -0.4954626 -0.0452785 -0.9646632 -0.9464991 -0.8788782 -0.009074715 -0.909443 -0.01766842 -0.006377461 -0.002178521 -0.4954626 -0.0452785
func.func @softmax() -> tensor<3x5xf32> {
  %x = arith.constant dense<[[1.0, 1.0, 1.0, 3.0, -3.0], [5.0, 4.0, 3.0, -1.0, 0.0], [1.0, -1.0, -3.0, 3.0, -3.0]]> :
    tensor<3x5xf32>
  %e = tensor.empty() : tensor<3x5xf32>
  %s = linalg.softmax dimension(0) ins(%x : tensor<3x5xf32>) outs(%e : tensor<3x5xf32>) -> tensor<3x5xf32>
  %r = linalg.negf ins(%s : tensor<3x5xf32>) outs(%e : tensor<3x5xf32>) -> tensor<3x5xf32>
  return %r : tensor<3x5xf32>
}

// gives: 3 -2 2 5 -2 1 0 4 -2 0 5 2 -2 3 4 0 -1 5 0 1 -3 0 -3 4 5 3 2 3 0 -3 1 9 9 3 9 9 1 9 9 1 9 9 3 9 9 6 -4 4 0 -2 10 2 10 -4 2 0 2 -6 6 0 8 -4 0 -6 8 2 0 10 4 10 6 4 2 -4 6 8 6 0 -6 6
func.func @packing() -> (tensor<3x5x3xi32>, tensor<5x7xi32>) {
  %x = arith.constant dense<[[3, -2, 2, 0, -1, 5, 1], [5, -2, 1, 0, 1, -3, 3], [0, 4, -2, 0, -3, 4, 1], [0, 5, 2, 5,
    3, 2, 1], [-2, 3, 4, 3, 0, -3, 3]]> : tensor<5x7xi32>
  %nine = arith.constant 9 : i32
  %e = tensor.empty() : tensor<3x5x3xi32>
  %p = linalg.pack %x padding_value(%nine : i32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [3]
    into %e : tensor<5x7xi32> -> tensor<3x5x3xi32>
  %f = tensor.empty() : tensor<5x7xi32>
  %u = linalg.unpack %p outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [3]
    into %f : tensor<3x5x3xi32> -> tensor<5x7xi32>
  %r = linalg.add ins(%u, %x : tensor<5x7xi32>, tensor<5x7xi32>) outs(%f : tensor<5x7xi32>) -> tensor<5x7xi32>
  return %p, %r : tensor<3x5x3xi32>, tensor<5x7xi32>
}

// gives: 100 101 -3 4 -2 105 106
func.func @padding_by_position() -> tensor<7xi32> {
  %x = arith.constant dense<[-3, 4, -2]> : tensor<3xi32>
  %hundred = arith.constant 100 : i32
  %r = tensor.pad %x low[2] high[2] {
  ^bb0(%i: index):
    %n = arith.index_cast %i : index to i32
    %v = arith.addi %n, %hundred : i32
    tensor.yield %v : i32
  } : tensor<3xi32> to tensor<7xi32>
  return %r : tensor<7xi32>
}

// gives: 2 -4 2 -1 2 -4 2 -4 2 2
func.func @strided_buffers() -> memref<10xf32> {
  %a = arith.constant dense<[[-1.0, -2.0, 1.0], [-2.0, -1.0, -3.0], [5.0, -2.0, -2.0], [2.0, -2.0, 4.0], [4.0, 0.0,
    0.0]]> : tensor<5x3xf32>
  %v = arith.constant dense<[0.0, 3.0, 0.0]> : tensor<3xf32>
  %two = arith.constant 2.0 : f32
  %m = bufferization.to_buffer %a : tensor<5x3xf32> to memref<5x3xf32>
  %x = bufferization.to_buffer %v : tensor<3xf32> to memref<3xf32>
  %all = memref.alloc() : memref<10xf32>
  linalg.fill ins(%two : f32) outs(%all : memref<10xf32>)
  %odd = memref.subview %all[1] [5] [2] : memref<10xf32> to memref<5xf32, strided<[2], offset: 1>>
  linalg.matvec ins(%m, %x : memref<5x3xf32>, memref<3xf32>) outs(%odd : memref<5xf32, strided<[2], offset: 1>>)
  return %all : memref<10xf32>
}

// gives: -1 3 -2 4 0 5 -1 0 4
func.func @nothing_to_sum() -> tensor<3x3xf32> {
  %o = arith.constant dense<[[-1.0, 3.0, -2.0], [4.0, 0.0, 5.0], [-1.0, 0.0, 4.0]]> : tensor<3x3xf32>
  %a = tensor.empty() : tensor<3x0xf32>
  %b = tensor.empty() : tensor<0x3xf32>
  %r = linalg.matmul ins(%a, %b : tensor<3x0xf32>, tensor<0x3xf32>) outs(%o : tensor<3x3xf32>) -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// gives: 1 -2 13 -8 4 -12 13
func.func @overlapping_writes() -> tensor<7xf32> {
  %a = arith.constant dense<[3.0, -3.0, 0.0, -3.0, 4.0]> : tensor<5xf32>
  %b = arith.constant dense<[0.0, -1.0, 3.0]> : tensor<3xf32>
  %ones = arith.constant dense<1.0> : tensor<7xf32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (j)>,
    affine_map<(i, j) -> (i + j)>], iterator_types = ["reduction", "reduction"]}
    ins(%a, %b : tensor<5xf32>, tensor<3xf32>) outs(%ones : tensor<7xf32>) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %p = arith.mulf %x, %y : f32
    %s = arith.addf %sum, %p : f32
    linalg.yield %s : f32
  } -> tensor<7xf32>
  return %r : tensor<7xf32>
}

// gives: -28 0 1 3 21 10 10 4 1 3 -2 11 -1 3 7
func.func @gathered_quotients() -> tensor<3x5xi32> {
  %x = arith.constant dense<[[28, -21, 7], [0, 21, 35], [7, 21, -7], [14, 7, 21], [-21, -7, -21]]> : tensor<5x3xi32>
  %table = arith.constant dense<[[1, 2, 3], [4, 5, 6], [-1, -2, -3]]> : tensor<3x3xi32>
  %rows = arith.constant dense<[2, 0, 1, 1, 2]> : tensor<5xi32>
  %e = tensor.empty() : tensor<3x5xi32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>,
    affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]}
    ins(%x, %rows : tensor<5x3xi32>, tensor<5xi32>) outs(%e : tensor<3x5xi32>) {
  ^bb0(%v: i32, %row: i32, %old: i32):
    %i = arith.index_cast %row : i32 to index
    %j = linalg.index 1 : index
    %d = tensor.extract %table[%i, %j] : tensor<3x3xi32>
    %q = arith.divsi %v, %d : i32
    linalg.yield %q : i32
  } -> tensor<3x5xi32>
  return %r : tensor<3x5xi32>
}

// gives: 5 1 1 8 8 1 -3 4 8 8 8 8 8 8 8
func.func @padding_at_the_ends() -> tensor<3x5xf32> {
  %x = arith.constant dense<[[5.0, 1.0, 1.0], [1.0, -3.0, 4.0]]> : tensor<2x3xf32>
  %eight = arith.constant 8.0 : f32
  %r = tensor.pad %x low[0, 0] high[1, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %eight : f32
  } : tensor<2x3xf32> to tensor<3x5xf32>
  return %r : tensor<3x5xf32>
}

// Each of the 24 x 16 sums is 3 * 2 * 2, and a nest that calls its loops parallel adds all to one element.
// gives: 4608
func.func @sums_into_one_element() -> tensor<f32> {
  %two = arith.constant 2.0 : f32
  %buffer = memref.alloc() : memref<24x3xf32>
  linalg.fill ins(%two : f32) outs(%buffer : memref<24x3xf32>)
  %a = bufferization.to_tensor %buffer restrict : memref<24x3xf32> to tensor<24x3xf32>
  %b = arith.constant dense<2.0> : tensor<3x16xf32>
  %zeros = arith.constant dense<0.0> : tensor<24x16xf32>
  %sums = linalg.matmul ins(%a, %b : tensor<24x3xf32>, tensor<3x16xf32>) outs(%zeros : tensor<24x16xf32>)
    -> tensor<24x16xf32>
  %zero = arith.constant dense<0.0> : tensor<f32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>],
    iterator_types = ["parallel", "parallel"]} ins(%sums : tensor<24x16xf32>) outs(%zero : tensor<f32>) {
  ^bb0(%x: f32, %so_far: f32):
    %next = arith.addf %x, %so_far : f32
    linalg.yield %next : f32
  } -> tensor<f32>
  return %r : tensor<f32>
}
