// Each public function takes nothing. The comment before it lists its results, or gives a part of its error.

// after: iree-linalg-ext-decompose-im2col leaves no scf.for
// gives: 0 1 2 3 4 5 6 7 8 9 10 11
func.func @im2col_of_whole_rows() -> tensor<1x3x4xi32> {
  %x = arith.constant dense<[[[0, 1], [2, 3], [4, 5], [6, 7], [8, 9], [10, 11]]]> : tensor<1x6x2xi32>
  %o = tensor.empty() : tensor<1x3x4xi32>
  %r = iree_linalg_ext.im2col strides = [2] dilations = [1] kernel_size = [2]
    offsets = [0, 0, 0] output_sizes = [[1], [3], [2, 2]]
    batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [0, 1] output_perm = [0, 1, 2]
    ins(%x : tensor<1x6x2xi32>) outs(%o : tensor<1x3x4xi32>) -> tensor<1x3x4xi32>
  return %r : tensor<1x3x4xi32>
}

// after: iree-linalg-ext-decompose-im2col{unroll=false} leaves no ext.im2col
// gives: 8 10 3 5 9 11
func.func @im2col_of_a_permuted_part() -> tensor<3x1x2xi32> {
  %x = arith.constant dense<[[[0, 1], [2, 3], [4, 5], [6, 7], [8, 9], [10, 11]]]> : tensor<1x6x2xi32>
  %o = tensor.empty() : tensor<3x1x2xi32>
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %r = iree_linalg_ext.im2col strides = [1] dilations = [3] kernel_size = [%two]
    offsets = [0, %one, 1] output_sizes = [[1], [3], [2, %two]]
    batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [1, 0] output_perm = [2, 0, 1]
    ins(%x : tensor<1x6x2xi32>) outs(%o : tensor<3x1x2xi32>) -> tensor<3x1x2xi32>
  return %r : tensor<3x1x2xi32>
}

// after: iree-linalg-ext-decompose-im2col leaves no ext.im2col
// gives: -1 0 1 0 1 2 1 2 -1
func.func @im2col_pads_its_input() -> tensor<3x3xf32> {
  %x = arith.constant dense<[0.0, 1.0, 2.0]> : tensor<3xf32>
  %o = tensor.empty() : tensor<3x3xf32>
  %v = arith.constant -1.0 : f32
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [3]
    offsets = [0, 0] output_sizes = [[3], [3]]
    batch_pos = [] m_pos = [0] k_pos = [] input_k_perm = [0] output_perm = [0, 1]
    input_pad_low = [1] input_pad_high = [1] pad_value(%v : f32)
    ins(%x : tensor<3xf32>) outs(%o : tensor<3x3xf32>) -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// after: tile-and-fuse{tile-sizes=3,2} leaves no output_pad_high = [1, 1]
// gives: 0 1 -1 1 2 -1 2 3 -1 -1 -1 -1
func.func @im2col_pads_its_output_in_tiles() -> tensor<4x3xf32> {
  %x = arith.constant dense<[0.0, 1.0, 2.0, 3.0]> : tensor<4xf32>
  %o = tensor.empty() : tensor<4x3xf32>
  %v = arith.constant -1.0 : f32
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [2]
    offsets = [0, 0] output_sizes = [[3], [2]]
    batch_pos = [] m_pos = [0] k_pos = [] input_k_perm = [0] output_perm = [0, 1]
    output_pad_low = [0, 0] output_pad_high = [1, 1] pad_value(%v : f32)
    ins(%x : tensor<4xf32>) outs(%o : tensor<4x3xf32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// after: iree-linalg-ext-decompose-im2col leaves no ext.im2col
// gives: 0 2 1 3
func.func @im2col_of_a_buffer_onto_itself() -> tensor<2x2xi32> {
  %x = arith.constant dense<[[0, 1], [2, 3]]> : tensor<2x2xi32>
  %o = bufferization.to_buffer %x : tensor<2x2xi32> to memref<2x2xi32>
  %b = memref.alloc() : memref<2x2xi32>
  memref.copy %o, %b : memref<2x2xi32> to memref<2x2xi32>
  iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [1]
    offsets = [0, 0] output_sizes = [[2], [1, 2]]
    batch_pos = [] m_pos = [0] k_pos = [1] input_k_perm = [0, 1] output_perm = [1, 0]
    ins(%b : memref<2x2xi32>) outs(%b : memref<2x2xi32>)
  %r = bufferization.to_tensor %b restrict : memref<2x2xi32> to tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// fails: out of bounds
func.func @im2col_past_its_input() -> tensor<2x2xf32> {
  %x = arith.constant dense<[0.0, 1.0, 2.0, 3.0]> : tensor<4xf32>
  %o = tensor.empty() : tensor<2x2xf32>
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [2]
    offsets = [2, 0] output_sizes = [[3], [2]]
    batch_pos = [] m_pos = [0] k_pos = [] input_k_perm = [0] output_perm = [0, 1]
    ins(%x : tensor<4xf32>) outs(%o : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// after: iree-linalg-ext-decompose-winograd leaves no _transform
// gives: 75 56 72 83 74 43 72 83 74 75 56 35 28 43 33 28 18 11 8 11 4 2 5 2 0 0 0 0 0 0 0 0 0 0 0 0
func.func @winograd_correlates_a_short_tile() -> tensor<6x6xf64> {
  %x = arith.constant dense<[[0.0, 1.0, 2.0, 3.0, 4.0, 0.0, 1.0], [2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 3.0], [4.0,
    0.0, 1.0, 2.0, 3.0, 4.0, 0.0], [1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0]]> : tensor<4x7xf64>
  %f = arith.constant dense<[[0.0, 1.0, 2.0], [3.0, 4.0, 5.0], [6.0, 7.0, 8.0]]> : tensor<3x3xf64>
  %a = tensor.empty() : tensor<8x8xf64>
  %u = iree_linalg_ext.winograd.input_transform output_tile_size(6) kernel_size(3) image_dimensions([1, 2])
    ins(%x : tensor<4x7xf64>) outs(%a : tensor<8x8xf64>) -> tensor<8x8xf64>
  %b = tensor.empty() : tensor<8x8xf64>
  %w = iree_linalg_ext.winograd.filter_transform output_tile_size(6) kernel_size(3) kernel_dimensions([0, 1])
    ins(%f : tensor<3x3xf64>) outs(%b : tensor<8x8xf64>) -> tensor<8x8xf64>
  %p = arith.mulf %u, %w : tensor<8x8xf64>
  %o = tensor.empty() : tensor<6x6xf64>
  %r = iree_linalg_ext.winograd.output_transform output_tile_size(6) kernel_size(3) image_dimensions([1, 2])
    ins(%p : tensor<8x8xf64>) outs(%o : tensor<6x6xf64>) -> tensor<6x6xf64>
  return %r : tensor<6x6xf64>
}

// after: iree-linalg-ext-decompose-winograd leaves no _transform
// gives: 19 10 12 13
func.func @winograd_with_other_sizes() -> tensor<2x2xf64> {
  %x = arith.constant dense<[[0.0, 1.0, 2.0], [3.0, 4.0, 0.0], [1.0, 2.0, 3.0]]> : tensor<3x3xf64>
  %f = arith.constant dense<[[0.0, 1.0], [2.0, 3.0]]> : tensor<2x2xf64>
  %a = tensor.empty() : tensor<3x3xf64>
  %u = iree_linalg_ext.winograd.input_transform output_tile_size(2) kernel_size(2) image_dimensions([1, 2])
    ins(%x : tensor<3x3xf64>) outs(%a : tensor<3x3xf64>) -> tensor<3x3xf64>
  %b = tensor.empty() : tensor<3x3xf64>
  %w = iree_linalg_ext.winograd.filter_transform output_tile_size(2) kernel_size(2) kernel_dimensions([0, 1])
    ins(%f : tensor<2x2xf64>) outs(%b : tensor<3x3xf64>) -> tensor<3x3xf64>
  %p = arith.mulf %u, %w : tensor<3x3xf64>
  %o = tensor.empty() : tensor<2x2xf64>
  %r = iree_linalg_ext.winograd.output_transform output_tile_size(2) kernel_size(2) image_dimensions([1, 2])
    ins(%p : tensor<3x3xf64>) outs(%o : tensor<2x2xf64>) -> tensor<2x2xf64>
  return %r : tensor<2x2xf64>
}

// after: iree-linalg-ext-convert-conv-to-im2col-op leaves no linalg.conv
// gives: 52 35 54 34
func.func @strided_convolution_by_im2col() -> tensor<1x2x1x2xi32> {
  %x = arith.constant dense<[[[[0, 1, 2, 3, 4], [5, 6, 0, 1, 2], [3, 4, 5, 6, 0]], [[1, 2, 3, 4, 5], [6, 0,
    1, 2, 3], [4, 5, 6, 0, 1]]]]> : tensor<1x2x3x5xi32>
  %f = arith.constant dense<[[[[0, 1], [2, 3]], [[0, 1], [2, 3]]], [[[0, 1], [2, 3]], [[0, 1], [2, 3]]]]> : tensor<2x2x2x2xi32>
  %o = arith.constant dense<[[[[0, 1]], [[2, 0]]]]> : tensor<1x2x1x2xi32>
  %r = linalg.conv_2d_nchw_fchw {strides = dense<2> : tensor<2xi64>, dilations = dense<2> : tensor<2xi64>}
    ins(%x, %f : tensor<1x2x3x5xi32>, tensor<2x2x2x2xi32>)
    outs(%o : tensor<1x2x1x2xi32>) -> tensor<1x2x1x2xi32>
  return %r : tensor<1x2x1x2xi32>
}

// after: iree-linalg-ext-convert-conv2d-to-winograd leaves no linalg.conv
// gives: 69 88 86 88 79 63 58
func.func @marked_convolution_by_winograd() -> tensor<1x1x1x7xf32> {
  %x = arith.constant dense<[[[[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 0.0, 1.0], [2.0, 3.0, 4.0, 5.0, 6.0, 0.0,
    1.0, 2.0, 3.0], [4.0, 5.0, 6.0, 0.0, 1.0, 2.0, 3.0, 4.0, 5.0]], [[6.0, 0.0, 1.0,
    2.0, 3.0, 4.0, 5.0, 6.0, 0.0], [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 0.0, 1.0, 2.0],
    [3.0, 4.0, 5.0, 6.0, 0.0, 1.0, 2.0, 3.0, 4.0]]]]> : tensor<1x2x3x9xf32>
  %f = arith.constant dense<[[[[0.0, 1.0, 2.0], [3.0, 0.0, 1.0], [2.0, 3.0, 0.0]], [[1.0, 2.0, 3.0], [0.0,
    1.0, 2.0], [3.0, 0.0, 1.0]]]]> : tensor<1x2x3x3xf32>
  %o = arith.constant dense<[[[[0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0]]]]> : tensor<1x1x1x7xf32>
  %r = linalg.conv_2d_nchw_fchw {__winograd_conv,
    strides = dense<1> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>}
    ins(%x, %f : tensor<1x2x3x9xf32>, tensor<1x2x3x3xf32>)
    outs(%o : tensor<1x1x1x7xf32>) -> tensor<1x1x1x7xf32>
  return %r : tensor<1x1x1x7xf32>
}

// after: iree-linalg-ext-convert-conv2d-to-winograd{replace-all-convs}, tile-and-fuse{tile-sizes=1,1,1,1}, iree-linalg-ext-decompose-winograd leaves no linalg.conv
// gives: 31 42 48 38 41 37 34 33 37 43 30 35 37 52
func.func @convolution_by_winograd_in_tiles() -> tensor<1x7x1x2xf32> {
  %x = arith.constant dense<[[[[0.0], [1.0], [2.0]], [[3.0], [4.0], [5.0]], [[6.0], [0.0], [1.0]], [[2.0],
    [3.0], [4.0]], [[5.0], [6.0], [0.0]], [[1.0], [2.0], [3.0]], [[4.0], [5.0],
    [6.0]], [[0.0], [1.0], [2.0]], [[3.0], [4.0], [5.0]]]]> : tensor<1x9x3x1xf32>
  %f = arith.constant dense<[[[[0.0], [1.0], [2.0]], [[3.0], [0.0], [1.0]], [[2.0], [3.0], [0.0]]], [[[1.0],
    [2.0], [3.0]], [[0.0], [1.0], [2.0]], [[3.0], [0.0], [1.0]]]]> : tensor<2x3x3x1xf32>
  %o = arith.constant dense<[[[[0.0, 1.0]], [[2.0, 0.0]], [[1.0, 2.0]], [[0.0, 1.0]], [[2.0, 0.0]], [[1.0,
    2.0]], [[0.0, 1.0]]]]> : tensor<1x7x1x2xf32>
  %r = linalg.conv_2d_nhwc_fhwc {strides = dense<1> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>}
    ins(%x, %f : tensor<1x9x3x1xf32>, tensor<2x3x3x1xf32>)
    outs(%o : tensor<1x7x1x2xf32>) -> tensor<1x7x1x2xf32>
  return %r : tensor<1x7x1x2xf32>
}

// after: iree-linalg-ext-convert-conv-to-im2col-op leaves no + d
// gives: 18 35 24 25 38 23
func.func @nest_with_the_filter_first_by_im2col() -> tensor<3x2xi32> {
  %x = arith.constant dense<[[0, 1, 2, 3], [4, 5, 6, 7]]> : tensor<2x4xi32>
  %f = arith.constant dense<[[[0, 1], [2, 3]], [[4, 5], [6, 7]]]> : tensor<2x2x2xi32>
  %o = arith.constant dense<[[0, 1], [2, 3], [4, 5]]> : tensor<3x2xi32>
  %r = linalg.generic {
    indexing_maps = [affine_map<(k, w, f, c) -> (k, f, c)>, affine_map<(k, w, f, c) -> (c, w + k)>,
                     affine_map<(k, w, f, c) -> (w, f)>],
    iterator_types = ["reduction", "parallel", "parallel", "reduction"]}
    ins(%f, %x : tensor<2x2x2xi32>, tensor<2x4xi32>) outs(%o : tensor<3x2xi32>) {
  ^bb0(%tap: i32, %pixel: i32, %so_far: i32):
    %term = arith.subi %pixel, %tap : i32
    %square = arith.muli %term, %term : i32
    %sum = arith.addi %square, %so_far : i32
    linalg.yield %sum : i32
  } -> tensor<3x2xi32>
  return %r : tensor<3x2xi32>
}

// after: iree-linalg-pad-contraction-to-block-size{rowAlignment=4 columnAlignment=8} leaves no tensor<2x2xf32>) ->
// gives: 10 14 30 43
func.func @product_in_whole_blocks() -> tensor<2x2xf32> {
  %a = arith.constant dense<[[0.0, 1.0, 2.0], [3.0, 4.0, 5.0]]> : tensor<2x3xf32>
  %b = arith.constant dense<[[0.0, 1.0], [2.0, 3.0], [4.0, 5.0]]> : tensor<3x2xf32>
  %o = arith.constant dense<[[0.0, 1.0], [2.0, 3.0]]> : tensor<2x2xf32>
  %open = tensor.cast %a : tensor<2x3xf32> to tensor<2x?xf32>
  %r = linalg.matmul ins(%open, %b : tensor<2x?xf32>, tensor<3x2xf32>) outs(%o : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}
