module {
  func.func @elementwise(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>, %arg2: tensor<i1>) {
    %0 = stablehlo.add %arg0, %arg0 : tensor<4xf32>
    %1 = stablehlo.add %arg0, %arg1 : (tensor<4xf32>, tensor<?xf32>) -> tensor<4xf32>
    %2 = stablehlo.convert %arg0 : (tensor<4xf32>) -> tensor<4xui8>
    %3 = stablehlo.complex %arg0, %arg0 : tensor<4xcomplex<f32>>
    %4 = stablehlo.compare LT, %arg0, %arg0, TOTALORDER : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    %5 = stablehlo.select %arg2, %arg0, %arg0 : tensor<i1>, tensor<4xf32>
    %6 = chlo.erf %arg0 : tensor<4xf32> -> tensor<4xf32>
    %7 = stablehlo.reduce_precision %arg0, format = e5m10 : tensor<4xf32>
    %8:2 = chlo.top_k(%arg1, k = 2) : tensor<?xf32> -> (tensor<2xf32>, tensor<2xi32>)
    return
  }
  func.func @spelled(%arg0: tensor<1x2x5xf32>, %arg1: tensor<3x2x2xf32>) {
    %0 = stablehlo.slice %arg0 [0:1, 1:2, 0:5:2] : (tensor<1x2x5xf32>) -> tensor<1x1x3xf32>
    %1 = stablehlo.dot_general %arg0, %arg0, batching_dims = [0] x [0], contracting_dims = [2] x [2], precision = [HIGH, DEFAULT] : (tensor<1x2x5xf32>, tensor<1x2x5xf32>) -> tensor<1x2x2xf32>
    %2 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, f, 0]x[o, i, 0]->[b, 0, f], window = {stride = [2], pad = [[1, 0]], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x5xf32>, tensor<3x2x2xf32>) -> tensor<1x3x3xf32>
    stablehlo.custom_call @"my target"(%arg0) {has_side_effect = true} : (tensor<1x2x5xf32>) -> ()
    return
  }
  func.func @regions(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>, %arg2: tensor<f32>, %arg3: tensor<i32>, %arg4: tensor<i1>) {
    %0:2 = stablehlo.reduce (%arg0 init: %arg2), (%arg1 init: %arg3) across dimensions = [0] : (tensor<4xf32>, tensor<4xi32>, tensor<f32>, tensor<i32>) -> (tensor<f32>, tensor<i32>) reducer(%arg5: tensor<f32>, %arg6: tensor<f32>) (%arg7: tensor<i32>, %arg8: tensor<i32>) {
      stablehlo.return %arg6, %arg7 : tensor<f32>, tensor<i32>
    }
    %1:2 = stablehlo.while(%arg9 = %arg4, %arg10 = %arg0) : tensor<i1>, tensor<4xf32> cond {
      stablehlo.return %arg9 : tensor<i1>
    } do {
      %2 = stablehlo.not %arg9 : tensor<i1>
      stablehlo.return %2, %arg10 : tensor<i1>, tensor<4xf32>
    }
    return
  }
}
