module {
  func.func @elements(%arg0: tensor<2x?xf32>, %arg1: tensor<1x3xf32>, %arg2: tensor<4xi32>, %arg3: tensor<2x3xi1>) {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = tosa.mul %arg0, %arg1, %0 : (tensor<2x?xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
    %2 = tosa.exp %arg0 : (tensor<2x?xf32>) -> tensor<*xf32>
    %3 = tosa.maximum %arg1, %arg1 {nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<1x3xf32>
    %4 = tosa.select %arg3, %1, %arg1 : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
    %5 = tosa.clamp %arg2 {max_val = 6 : i32, min_val = 0 : i32} : (tensor<4xi32>) -> tensor<4xi32>
    %6 = tosa.reduce_sum %1 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
    %7 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %8 = tosa.rescale %arg2, %7, %0, %7, %0 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
    return
  }
  func.func @shapes(%arg0: tensor<?x3xf32>, %arg1: tensor<1x2x2x1xf32>) {
    %0 = tosa.dim %arg0 {axis = 0 : i32} : (tensor<?x3xf32>) -> !tosa.shape<1>
    %1 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
    %2 = tosa.concat_shape %1, %0 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
    %3 = tosa.reshape %arg0, %2 : (tensor<?x3xf32>, !tosa.shape<2>) -> tensor<3x?xf32>
    %4 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %5 = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %6 = tosa.resize %arg1, %4, %5, %5 {mode = BILINEAR} : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xf32>
    return
  }
  func.func @control(%arg0: tensor<i1>) {
    %0 = tosa.cond_if %arg0 : tensor<i1> -> (tensor<i1>) {
      tosa.yield %arg0 : tensor<i1>
    } else {
      tosa.yield %arg0 : tensor<i1>
    }
    %1 = tosa.while_loop(%arg1 = %arg0) : (tensor<i1>) -> tensor<i1> {
      tosa.yield %arg1 : tensor<i1>
    } do {
    ^bb0(%arg2: tensor<i1>):
      tosa.yield %0 : tensor<i1>
    }
    tosa.custom %1 {domain_name = "opforge", implementation_attrs = "it is false", operator_name = "assert"} : (tensor<i1>) -> ()
    return
  }
}
