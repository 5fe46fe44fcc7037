// refused: must name each dimension of the input once
func.func @f(%x: tensor<1x4x2xf32>, %o: tensor<1x3x4xf32>, %v: f32) {
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [2]
    offsets = [0, 0, 0] output_sizes = [[1], [3], [2, 2]]
    batch_pos = [0] m_pos = [1] k_pos = [] input_k_perm = [0, 1] output_perm = [0, 1, 2]
    ins(%x : tensor<1x4x2xf32>) outs(%o : tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: must name each dimension of the input once
// mlir-opt does not check this.
func.func @f(%x: tensor<1x4x2xf32>, %o: tensor<1x3x4xf32>, %v: f32) {
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [2]
    offsets = [0, 0, 0] output_sizes = [[1], [3], [2, 2]]
    batch_pos = [0] m_pos = [1] k_pos = [1] input_k_perm = [0, 1] output_perm = [0, 1, 2]
    ins(%x : tensor<1x4x2xf32>) outs(%o : tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: an offset and a list of sizes for each dimension
func.func @f(%x: tensor<1x4x2xf32>, %o: tensor<1x3x4xf32>, %v: f32) {
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [2]
    offsets = [0, 0] output_sizes = [[1], [3], [2, 2]]
    batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [0, 1] output_perm = [0, 1, 2]
    ins(%x : tensor<1x4x2xf32>) outs(%o : tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: and one of the batch no more
func.func @f(%x: tensor<1x4x2xf32>, %o: tensor<1x3x4xf32>, %v: f32) {
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [2]
    offsets = [0, 0, 0] output_sizes = [[1, 1], [3], [2, 2]]
    batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [0, 1] output_perm = [0, 1, 2]
    ins(%x : tensor<1x4x2xf32>) outs(%o : tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: must start with a size for each entry of `m_pos`
func.func @f(%x: tensor<1x4x2xf32>, %o: tensor<1x3x4xf32>, %v: f32) {
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [2]
    offsets = [0, 0, 0] output_sizes = [[1], [3, 1], [2, 2]]
    batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [0, 1] output_perm = [0, 1, 2]
    ins(%x : tensor<1x4x2xf32>) outs(%o : tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: the lists of K must have a size
func.func @f(%x: tensor<1x4x2xf32>, %o: tensor<1x3x4xf32>, %v: f32) {
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [2]
    offsets = [0, 0, 0] output_sizes = [[1], [3], [4]]
    batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [0, 1] output_perm = [0, 1, 2]
    ins(%x : tensor<1x4x2xf32>) outs(%o : tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: a stride, a dilation and a kernel size
func.func @f(%x: tensor<1x4x2xf32>, %o: tensor<1x3x4xf32>, %v: f32) {
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1, 1] kernel_size = [2]
    offsets = [0, 0, 0] output_sizes = [[1], [3], [2, 2]]
    batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [0, 1] output_perm = [0, 1, 2]
    ins(%x : tensor<1x4x2xf32>) outs(%o : tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: `input_k_perm` must be a permutation of the 2
func.func @f(%x: tensor<1x4x2xf32>, %o: tensor<1x3x4xf32>, %v: f32) {
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [2]
    offsets = [0, 0, 0] output_sizes = [[1], [3], [2, 2]]
    batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [1, 1] output_perm = [0, 1, 2]
    ins(%x : tensor<1x4x2xf32>) outs(%o : tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: `output_perm` must be a permutation
func.func @f(%x: tensor<1x4x2xf32>, %o: tensor<1x3x4xf32>, %v: f32) {
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [2]
    offsets = [0, 0, 0] output_sizes = [[1], [3], [2, 2]]
    batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [0, 1] output_perm = [0, 1, 3]
    ins(%x : tensor<1x4x2xf32>) outs(%o : tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: two amounts for each dimension of tensor<1x4x2xf32>
func.func @f(%x: tensor<1x4x2xf32>, %o: tensor<1x3x4xf32>, %v: f32) {
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [2]
    offsets = [0, 0, 0] output_sizes = [[1], [3], [2, 2]]
    batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [0, 1] output_perm = [0, 1, 2]
    input_pad_low = [0, 1] input_pad_high = [0, 1] pad_value(%v : f32)
    ins(%x : tensor<1x4x2xf32>) outs(%o : tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: padding needs a `pad_value`
func.func @f(%x: tensor<1x4x2xf32>, %o: tensor<1x3x4xf32>, %v: f32) {
  %r = iree_linalg_ext.im2col strides = [1] dilations = [1] kernel_size = [2]
    offsets = [0, 0, 0] output_sizes = [[1], [3], [2, 2]]
    batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [0, 1] output_perm = [0, 1, 2]
    output_pad_low = [0, 0, 0] output_pad_high = [0, 1, 0]
    ins(%x : tensor<1x4x2xf32>) outs(%o : tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: a value for each open entry
// mlir-opt does not check this.
func.func @f(%x: tensor<4xf32>, %o: tensor<3x2xf32>, %n: index) {
  %r = "iree_linalg_ext.im2col"(%x, %o, %n) <{
    strides = array<i64: 1>, dilations = array<i64: 1>, static_kernel_size = array<i64: 2>,
    static_offsets = array<i64: 0, 0>, static_output_sizes = [array<i64: 3>, array<i64: 2>],
    batch_pos = array<i64>, m_pos = array<i64: 0>, k_pos = array<i64>, input_k_perm = array<i64: 0>,
    output_perm = array<i64: 0, 1>, operandSegmentSizes = array<i32: 1, 1, 0, 1, 0, 0, 0, 0, 0, 0>
  }> : (tensor<4xf32>, tensor<3x2xf32>, index) -> tensor<3x2xf32>
  return
}
// -----
// refused: must have the ranks [4, 6]
func.func @f(%x: tensor<1x8x8x2xf32>, %o: tensor<8x8x1x2xf32>) {
  %r = iree_linalg_ext.winograd.input_transform output_tile_size(6) kernel_size(3) image_dimensions([1, 2])
    ins(%x : tensor<1x8x8x2xf32>) outs(%o : tensor<8x8x1x2xf32>) -> tensor<8x8x1x2xf32>
  return
}
// -----
// refused: one element type
func.func @f(%x: tensor<3x3xf32>, %o: tensor<8x8xf16>) {
  %r = iree_linalg_ext.winograd.filter_transform output_tile_size(6) kernel_size(3) kernel_dimensions([0, 1])
    ins(%x : tensor<3x3xf32>) outs(%o : tensor<8x8xf16>) -> tensor<8x8xf16>
  return
}
// -----
// refused: must be [1, 2] or [2, 3]
func.func @f(%x: tensor<8x8x1x1x1x6xf32>, %o: tensor<6x6x1x6xf32>) {
  %r = iree_linalg_ext.winograd.output_transform output_tile_size(6) kernel_size(3) image_dimensions([0, 1])
    ins(%x : tensor<8x8x1x1x1x6xf32>) outs(%o : tensor<6x6x1x6xf32>) -> tensor<6x6x1x6xf32>
  return
}
// -----
// refused: must be positive
// mlir-opt does not check this.
func.func @f(%x: tensor<2x2xf32>, %o: tensor<2x2xf32>) {
  %r = iree_linalg_ext.winograd.input_transform output_tile_size(0) kernel_size(3) image_dimensions([1, 2])
    ins(%x : tensor<2x2xf32>) outs(%o : tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}
// -----
// refused: is larger than a tile
func.func @f(%x: tensor<9x?xf32>, %o: tensor<8x8xf32>) {
  %r = iree_linalg_ext.winograd.input_transform output_tile_size(6) kernel_size(3) image_dimensions([1, 2])
    ins(%x : tensor<9x?xf32>) outs(%o : tensor<8x8xf32>) -> tensor<8x8xf32>
  return
}
// -----
// refused: must have the sizes [8, 8, 1, 2, 1, 5]
func.func @f(%x: tensor<1x5x9x8xf32>, %o: tensor<8x8x1x1x1x5xf32>) {
  %r = iree_linalg_ext.winograd.input_transform output_tile_size(6) kernel_size(3) image_dimensions([2, 3])
    ins(%x : tensor<1x5x9x8xf32>) outs(%o : tensor<8x8x1x1x1x5xf32>) -> tensor<8x8x1x1x1x5xf32>
  return
}
// -----
// refused: must have 3 by 3 taps
func.func @f(%x: tensor<4x2x3x2xf32>, %o: tensor<8x8x2x4xf32>) {
  %r = iree_linalg_ext.winograd.filter_transform output_tile_size(6) kernel_size(3) kernel_dimensions([2, 3])
    ins(%x : tensor<4x2x3x2xf32>) outs(%o : tensor<8x8x2x4xf32>) -> tensor<8x8x2x4xf32>
  return
}
// -----
// refused: must have the sizes [8, 8, 2, 4]
func.func @f(%x: tensor<4x2x3x3xf32>, %o: tensor<8x8x4x2xf32>) {
  %r = iree_linalg_ext.winograd.filter_transform output_tile_size(6) kernel_size(3) kernel_dimensions([2, 3])
    ins(%x : tensor<4x2x3x3xf32>) outs(%o : tensor<8x8x4x2xf32>) -> tensor<8x8x4x2xf32>
  return
}
// -----
// refused: must have the sizes [8, 8]
func.func @f(%x: tensor<7x8xf32>, %o: tensor<6x6xf32>) {
  %r = iree_linalg_ext.winograd.output_transform output_tile_size(6) kernel_size(3) image_dimensions([1, 2])
    ins(%x : tensor<7x8xf32>) outs(%o : tensor<6x6xf32>) -> tensor<6x6xf32>
  return
}
// -----
// refused: must have the sizes [1, 12, 6, 5]
func.func @f(%x: tensor<8x8x1x2x1x5xf32>, %o: tensor<1x11x6x5xf32>) {
  %r = iree_linalg_ext.winograd.output_transform output_tile_size(6) kernel_size(3) image_dimensions([1, 2])
    ins(%x : tensor<8x8x1x2x1x5xf32>) outs(%o : tensor<1x11x6x5xf32>) -> tensor<1x11x6x5xf32>
  return
}
