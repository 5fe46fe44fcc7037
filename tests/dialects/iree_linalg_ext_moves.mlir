module {
  func.func @scatter(%arg0: tensor<?x3xf32>, %arg1: tensor<?x2xi32>, %arg2: tensor<4x?x3xf32>) {
    %0 = iree_linalg_ext.scatter dimension_map = [1, 0] unique_indices(false) ins(%arg0, %arg1 : tensor<?x3xf32>, tensor<?x2xi32>) outs(%arg2 : tensor<4x?x3xf32>) {
    ^bb0(%arg3: f32, %arg4: f32):
      iree_linalg_ext.yield %arg3 : f32
    } -> tensor<4x?x3xf32>
    return
  }
  func.func @masked_scatter(%arg0: memref<5xi8>, %arg1: memref<5xindex>, %arg2: memref<5xi1>, %arg3: memref<9xi8, strided<[2]>>) {
    iree_linalg_ext.scatter dimension_map = [0] unique_indices(true) ins(%arg0, %arg1, %arg2 : memref<5xi8>, memref<5xindex>, memref<5xi1>) outs(%arg3 : memref<9xi8, strided<[2]>>) {
    ^bb0(%arg4: i8, %arg5: i8):
      iree_linalg_ext.yield %arg4 : i8
    }
    return
  }
  func.func @gather(%arg0: tensor<7x3xf16>, %arg1: tensor<2x4xi64>, %arg2: tensor<2x4x3xf16>) {
    %0 = iree_linalg_ext.gather dimension_map = [0] ins(%arg0, %arg1 : tensor<7x3xf16>, tensor<2x4xi64>) outs(%arg2 : tensor<2x4x3xf16>) -> tensor<2x4x3xf16>
    return
  }
  func.func @masked_gather(%arg0: memref<7x3xf32>, %arg1: memref<?x2xi32>, %arg2: memref<?xi8>, %arg3: memref<?xf32>) {
    iree_linalg_ext.gather dimension_map = [0, 1] ins(%arg0, %arg1, %arg2 : memref<7x3xf32>, memref<?x2xi32>, memref<?xi8>) outs(%arg3 : memref<?xf32>)
    return
  }
  func.func @map_load(%arg0: tensor<?xf32>, %arg1: tensor<2x3xf32>, %arg2: f32) {
    %0 = iree_linalg_ext.map_load %arg0 into %arg1 {
    ^bb0(%arg3: index, %arg4: index):
      iree_linalg_ext.yield %arg4, %arg2 : index, f32
    } : tensor<?xf32> into tensor<2x3xf32> -> tensor<2x3xf32>
    return
  }
  func.func @map_store(%arg0: vector<4xf32>, %arg1: memref<?x4xf32>, %arg2: i1) {
    iree_linalg_ext.map_store %arg0 into %arg1 {
    ^bb0(%arg3: index):
      iree_linalg_ext.yield %arg3, %arg3, %arg2 : index, index, i1
    } : vector<4xf32> into memref<?x4xf32>
    return
  }
}
