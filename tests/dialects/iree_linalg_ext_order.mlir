module {
  func.func @sort(%arg0: tensor<?x4xf32>, %arg1: tensor<?x4xf32>) {
    %0 = iree_linalg_ext.sort dimension(0) ins(%arg0 : tensor<?x4xf32>) outs(%arg1 : tensor<?x4xf32>) {
    ^bb0(%arg2: f32, %arg3: f32):
      %1 = arith.cmpf ogt, %arg2, %arg3 : f32
      iree_linalg_ext.yield %1 : i1
    } -> tensor<?x4xf32>
    return
  }
  func.func @stable_sort_of_buffers(%arg0: memref<4xf32>, %arg1: memref<4xi8>, %arg2: memref<4xf32>, %arg3: memref<4xi8>) {
    iree_linalg_ext.sort dimension(0) is_stable(true) ins(%arg0, %arg1 : memref<4xf32>, memref<4xi8>) outs(%arg2, %arg3 : memref<4xf32>, memref<4xi8>) {
    ^bb0(%arg4: f32, %arg5: f32, %arg6: i8, %arg7: i8):
      %0 = arith.cmpf olt, %arg4, %arg5 : f32
      iree_linalg_ext.yield %0 : i1
    }
    return
  }
  func.func @topk(%arg0: tensor<9xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xi32>) {
    %0:2 = iree_linalg_ext.topk dimension(0) ins(%arg0 : tensor<9xf32>) outs(%arg1, %arg2 : tensor<2xf32>, tensor<2xi32>) {
    ^bb0(%arg3: f32, %arg4: f32):
      %1 = arith.cmpf ogt, %arg3, %arg4 : f32
      iree_linalg_ext.yield %1 : i1
    } -> tensor<2xf32>, tensor<2xi32>
    return
  }
  func.func @topk_with_indices(%arg0: memref<9xf32>, %arg1: memref<9xi32>, %arg2: memref<?xf32>, %arg3: memref<?xi32>) {
    iree_linalg_ext.topk dimension(0) ins(%arg0, %arg1 : memref<9xf32>, memref<9xi32>) outs(%arg2, %arg3 : memref<?xf32>, memref<?xi32>) {
    ^bb0(%arg4: f32, %arg5: f32):
      %0 = arith.cmpf ogt, %arg4, %arg5 : f32
      iree_linalg_ext.yield %0 : i1
    }
    return
  }
  func.func @topk_of_values(%arg0: tensor<9xf32>, %arg1: tensor<2xf32>) {
    %0 = iree_linalg_ext.topk_v2 dimension(0) ins(%arg0 : tensor<9xf32>) outs(%arg1 : tensor<2xf32>) {
    ^bb0(%arg2: f32, %arg3: f32):
      %1 = arith.cmpf ogt, %arg2, %arg3 : f32
      iree_linalg_ext.yield %1 : i1
    } -> tensor<2xf32>
    return
  }
  func.func @sorted_topk(%arg0: tensor<9xf32>, %arg1: tensor<9xi64>, %arg2: tensor<2xf32>, %arg3: tensor<2xi64>) {
    %0:2 = iree_linalg_ext.topk_v2 dimension(0) is_sorted ins(%arg0, %arg1 : tensor<9xf32>, tensor<9xi64>) outs(%arg2, %arg3 : tensor<2xf32>, tensor<2xi64>) {
    ^bb0(%arg4: f32, %arg5: f32):
      %1 = arith.cmpf ogt, %arg4, %arg5 : f32
      iree_linalg_ext.yield %1 : i1
    } -> tensor<2xf32>, tensor<2xi64>
    return
  }
  func.func @arg_compare(%arg0: tensor<9xf32>, %arg1: tensor<f32>, %arg2: tensor<index>, %arg3: index) {
    %0:2 = iree_linalg_ext.arg_compare dimension(0) ins(%arg0 : tensor<9xf32>) outs(%arg1, %arg2 : tensor<f32>, tensor<index>) index_base(%arg3 : index) {
    ^bb0(%arg4: f32, %arg5: f32):
      %1 = arith.cmpf ogt, %arg4, %arg5 : f32
      iree_linalg_ext.yield %1 : i1
    } -> tensor<f32>, tensor<index>
    return
  }
  func.func @arg_compare_with_indices(%arg0: memref<9x?xf32>, %arg1: memref<9x?xi32>, %arg2: memref<?xf32>, %arg3: memref<?xi32>) {
    iree_linalg_ext.arg_compare dimension(0) ins(%arg0, %arg1 : memref<9x?xf32>, memref<9x?xi32>) outs(%arg2, %arg3 : memref<?xf32>, memref<?xi32>) {
    ^bb0(%arg4: f32, %arg5: f32):
      %0 = arith.cmpf ogt, %arg4, %arg5 : f32
      iree_linalg_ext.yield %0 : i1
    }
    return
  }
  func.func @scan(%arg0: tensor<9x2xf32>, %arg1: tensor<9x2xf32>, %arg2: tensor<2xf32>) {
    %0:2 = iree_linalg_ext.scan dimension(0) inclusive(true) ins(%arg0 : tensor<9x2xf32>) outs(%arg1, %arg2 : tensor<9x2xf32>, tensor<2xf32>) {
    ^bb0(%arg3: f32, %arg4: f32):
      %1 = arith.addf %arg3, %arg4 : f32
      iree_linalg_ext.yield %1 : f32
    } -> tensor<9x2xf32>, tensor<2xf32>
    return
  }
  func.func @exclusive_scan(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<f32>) {
    iree_linalg_ext.scan dimension(0) inclusive(false) ins(%arg0 : memref<?xf32>) outs(%arg1, %arg2 : memref<?xf32>, memref<f32>) {
    ^bb0(%arg3: f32, %arg4: f32):
      %0 = arith.addf %arg3, %arg4 : f32
      iree_linalg_ext.yield %0 : f32
    }
    return
  }
}
