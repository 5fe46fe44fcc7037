// refused: the stage must be an integer
func.func @f(%s: tensor<index>, %x: tensor<8xf32>) {
  %0:2 = iree_linalg_ext.fft ins(%s : tensor<index>)
    outs(%x, %x : tensor<8xf32>, tensor<8xf32>) : tensor<8xf32>, tensor<8xf32>
  return
}
// -----
// refused: must have one shape
// mlir-opt does not check this.
func.func @f(%s: index, %x: tensor<8xf32>, %y: tensor<4xf32>) {
  %0:2 = iree_linalg_ext.fft ins(%s : index)
    outs(%x, %y : tensor<8xf32>, tensor<4xf32>) : tensor<8xf32>, tensor<4xf32>
  return
}
// -----
// refused: must be a power of two
func.func @f(%s: index, %x: tensor<6xf32>) {
  %0:2 = iree_linalg_ext.fft ins(%s : index)
    outs(%x, %x : tensor<6xf32>, tensor<6xf32>) : tensor<6xf32>, tensor<6xf32>
  return
}
// -----
// refused: must be two lists
// mlir-opt does not check this.
func.func @f(%s: index, %x: tensor<8xf32>, %w: tensor<2x2xf32>) {
  %0:2 = iree_linalg_ext.fft ins(%s, %w, %w : index, tensor<2x2xf32>, tensor<2x2xf32>)
    outs(%x, %x : tensor<8xf32>, tensor<8xf32>) : tensor<8xf32>, tensor<8xf32>
  return
}
// -----
// refused: floats of one type
// mlir-opt does not check this.
func.func @f(%s: index, %x: tensor<8xf32>, %w: tensor<2xf64>) {
  %0:2 = iree_linalg_ext.fft ins(%s, %w, %w : index, tensor<2xf64>, tensor<2xf64>)
    outs(%x, %x : tensor<8xf32>, tensor<8xf32>) : tensor<8xf32>, tensor<8xf32>
  return
}
// -----
// refused: cannot mix tensors and buffers
func.func @f(%s: index, %x: tensor<8xf32>, %w: memref<2xf32>) {
  %0:2 = iree_linalg_ext.fft ins(%s, %w, %w : index, memref<2xf32>, memref<2xf32>)
    outs(%x, %x : tensor<8xf32>, tensor<8xf32>) : tensor<8xf32>, tensor<8xf32>
  return
}
