module {
  func.func @tensors(%arg0: index, %arg1: tensor<8xf32>, %arg2: tensor<8xf32>, %arg3: tensor<2xf32>) -> tensor<8xf32> {
    %0:2 = iree_linalg_ext.fft ins(%arg0 : index) outs(%arg1, %arg2 : tensor<8xf32>, tensor<8xf32>) : tensor<8xf32>, tensor<8xf32>
    %1:2 = iree_linalg_ext.fft ins(%arg0, %arg3, %arg3 : index, tensor<2xf32>, tensor<2xf32>) outs(%0#0, %0#1 : tensor<8xf32>, tensor<8xf32>) : tensor<8xf32>, tensor<8xf32>
    return %1#0 : tensor<8xf32>
  }
  func.func @buffers(%arg0: index, %arg1: memref<?x8xf32>, %arg2: memref<?x8xf32>, %arg3: memref<2xf32>) {
    iree_linalg_ext.fft ins(%arg0 : index) outs(%arg1, %arg2 : memref<?x8xf32>, memref<?x8xf32>)
    iree_linalg_ext.fft ins(%arg0, %arg3, %arg3 : index, memref<2xf32>, memref<2xf32>) outs(%arg1, %arg2 : memref<?x8xf32>, memref<?x8xf32>)
    return
  }
}
