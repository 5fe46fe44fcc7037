module {
  func.func @tensors(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xi1>, %arg2: f32) {
    %0 = iree_linalg_ext.attention <indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1)>, affine_map<(d0, d1, d2, d3) -> (d2, d1)>, affine_map<(d0, d1, d2, d3) -> (d2, d3)>, affine_map<(d0, d1, d2, d3) -> ()>, affine_map<(d0, d1, d2, d3) -> (d0, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d3)>], decomposition_config = {use_exp2 = false}> {note} ins(%arg0, %arg0, %arg0, %arg2, %arg1 : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, f32, tensor<2x2xi1>) outs(%arg0 : tensor<2x2xf32>) {
    ^bb0(%arg3: f32):
      %1 = iree_linalg_ext.index 0 : index
      %2 = iree_linalg_ext.index 2 : index
      %3 = arith.cmpi ule, %2, %1 : index
      %4 = arith.constant 0xFF800000 : f32
      %5 = arith.select %3, %arg3, %4 : f32
      iree_linalg_ext.yield %5 : f32
    } -> tensor<2x2xf32>
    return
  }
  func.func @buffers(%arg0: memref<?x2xf16, strided<[?, 1]>>, %arg1: memref<2x2xf32>, %arg2: memref<2xf32>, %arg3: memref<2xf32>, %arg4: f16) {
    iree_linalg_ext.online_attention <indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1)>, affine_map<(d0, d1, d2, d3) -> (d2, d1)>, affine_map<(d0, d1, d2, d3) -> (d2, d3)>, affine_map<(d0, d1, d2, d3) -> ()>, affine_map<(d0, d1, d2, d3) -> (d0, d3)>, affine_map<(d0, d1, d2, d3) -> (d0)>, affine_map<(d0, d1, d2, d3) -> (d0)>], decomposition_config = {pv_attrs = {b}, qk_attrs = {a = 1 : i64}}> ins(%arg0, %arg0, %arg0, %arg4 : memref<?x2xf16, strided<[?, 1]>>, memref<?x2xf16, strided<[?, 1]>>, memref<?x2xf16, strided<[?, 1]>>, f16) outs(%arg1, %arg2, %arg3 : memref<2x2xf32>, memref<2xf32>, memref<2xf32>) {
    ^bb0(%arg5: f16):
      iree_linalg_ext.yield %arg5 : f16
    }
    return
  }
}
