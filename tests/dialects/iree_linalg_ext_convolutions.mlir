module {
  func.func @im2col(%arg0: tensor<?x9x4xf32>, %arg1: tensor<?x8x?xf32>, %arg2: index, %arg3: f32, %arg4: memref<?x9x4xf16, strided<[?, 8, 2]>>, %arg5: memref<?x7x12xf16>) -> tensor<?x8x?xf32> {
    %0 = iree_linalg_ext.im2col strides = [2] dilations = [1] kernel_size = [%arg2] offsets = [0, %arg2, 4] output_sizes = [[%arg2], [5], [%arg2, 4]] batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [0, 1] output_perm = [0, 2, 1] input_pad_low = [0, %arg2, 0] input_pad_high = [0, 1, 0] output_pad_low = [0, 0, 0] output_pad_high = [0, 0, %arg2] pad_value(%arg3 : f32) ins(%arg0 : tensor<?x9x4xf32>) outs(%arg1 : tensor<?x8x?xf32>) -> tensor<?x8x?xf32>
    iree_linalg_ext.im2col {note} strides = [1] dilations = [1] kernel_size = [3] offsets = [0, 0, 0] output_sizes = [[%arg2], [7], [4, 3]] batch_pos = [0] m_pos = [1] k_pos = [2] input_k_perm = [1, 0] output_perm = [0, 1, 2] ins(%arg4 : memref<?x9x4xf16, strided<[?, 8, 2]>>) outs(%arg5 : memref<?x7x12xf16>)
    return %0 : tensor<?x8x?xf32>
  }
  func.func @winograd(%arg0: tensor<2x?x9x14xf32>, %arg1: tensor<3x3x4x5xf32>, %arg2: tensor<8x8x2x2x1x5xf32>, %arg3: tensor<8x8x2x2x2x?xf32>, %arg4: memref<?x?xf32>, %arg5: memref<8x8xf32>) {
    %0 = iree_linalg_ext.winograd.input_transform output_tile_size(6) kernel_size(3) image_dimensions([2, 3]) ins(%arg0 : tensor<2x?x9x14xf32>) outs(%arg3 : tensor<8x8x2x2x2x?xf32>) -> tensor<8x8x2x2x2x?xf32>
    %1 = tensor.empty() : tensor<8x8x4x5xf32>
    %2 = iree_linalg_ext.winograd.filter_transform output_tile_size(6) kernel_size(3) kernel_dimensions([0, 1]) ins(%arg1 : tensor<3x3x4x5xf32>) outs(%1 : tensor<8x8x4x5xf32>) -> tensor<8x8x4x5xf32>
    %3 = tensor.empty() : tensor<2x12x6x5xf32>
    %4 = iree_linalg_ext.winograd.output_transform output_tile_size(6) kernel_size(3) image_dimensions([1, 2]) ins(%arg2 : tensor<8x8x2x2x1x5xf32>) outs(%3 : tensor<2x12x6x5xf32>) -> tensor<2x12x6x5xf32>
    iree_linalg_ext.winograd.input_transform output_tile_size(6) kernel_size(3) image_dimensions([1, 2]) ins(%arg4 : memref<?x?xf32>) outs(%arg5 : memref<8x8xf32>)
    return
  }
}
