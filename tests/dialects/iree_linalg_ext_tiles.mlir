module {
  func.func @f(%arg0: tensor<2x2xf32>, %arg1: tensor<2xf32>, %arg2: f32) {
    %0:3 = iree_linalg_ext.exp_reduction {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0)>, affine_map<(d0, d1, d2) -> (d0)>, affine_map<(d0, d1, d2) -> (d0, d2)>], iterator_types = [#iree_linalg_ext.iterator_type<parallel>, #iree_linalg_ext.iterator_type<reduction>, #iree_linalg_ext.iterator_type<parallel>], exp_reduced_operands = [1, 2]} ins(%arg0, %arg0 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg1, %arg1, %arg0 : tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>) {
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32, %arg6: f32, %arg7: f32):
      %1 = arith.addf %arg3, %arg6 : f32
      %2 = arith.mulf %arg3, %arg4 : f32
      %3 = arith.addf %2, %arg7 : f32
      iree_linalg_ext.yield %arg5, %1, %3 : f32, f32, f32
    } -> tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>
    %4 = iree_linalg_ext.custom_op {indexing_maps = [affine_map<(d0)[s0, s1] -> (d0, s0)>, affine_map<() -> ()>, affine_map<() -> ()>, affine_map<(d0)[s0, s1] -> (d0, s1)>], iterator_types = [#iree_linalg_ext.iterator_type<parallel>]} attributes {note} ins(%arg0, %arg0, %arg2 : tensor<2x2xf32>, tensor<2x2xf32>, f32) outs(%arg0 : tensor<2x2xf32>) {
    ^bb0(%arg8: tensor<?x?xf32>, %arg9: tensor<?x?xf32>, %arg10: f32, %arg11: tensor<?x?xf32>):
      %5 = iree_linalg_ext.index 0 : index
      %6 = linalg.matmul ins(%arg8, %arg9 : tensor<?x?xf32>, tensor<?x?xf32>) outs(%arg11 : tensor<?x?xf32>) -> tensor<?x?xf32>
      %7 = tensor.insert %arg10 into %6[%5, %5] : tensor<?x?xf32>
      iree_linalg_ext.yield %7 : tensor<?x?xf32>
    } -> tensor<2x2xf32>
    scf.forall (%arg12, %arg13) in (2, 2) {
      scf.forall.in_parallel {
      }
    } {mapping = [#iree_linalg_ext.split_reduction_mapping<1>, #iree_linalg_ext.split_reduction_mapping<0>]}
    return
  }
}
