module {
  func.func @exp(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.exp ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @log(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.log ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @abs(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.abs ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @ceil(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.ceil ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @floor(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.floor ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @negf(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.negf ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @reciprocal(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.reciprocal ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @round(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.round ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @sqrt(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.sqrt ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @rsqrt(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.rsqrt ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @square(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.square ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @tanh(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.tanh ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @erf(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.erf ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @add(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.add ins(%arg0, %arg1 : tensor<3x5xf32>, tensor<3x5xf32>) outs(%arg2 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @sub(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.sub ins(%arg0, %arg1 : tensor<3x5xf32>, tensor<3x5xf32>) outs(%arg2 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @mul(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.mul ins(%arg0, %arg1 : tensor<3x5xf32>, tensor<3x5xf32>) outs(%arg2 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @div(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.div ins(%arg0, %arg1 : tensor<3x5xf32>, tensor<3x5xf32>) outs(%arg2 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @max(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.max ins(%arg0, %arg1 : tensor<3x5xf32>, tensor<3x5xf32>) outs(%arg2 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @min(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.min ins(%arg0, %arg1 : tensor<3x5xf32>, tensor<3x5xf32>) outs(%arg2 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @powf(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.powf ins(%arg0, %arg1 : tensor<3x5xf32>, tensor<3x5xf32>) outs(%arg2 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @div_int(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>, %arg2: tensor<3x5xi32>) -> tensor<3x5xi32> {
    %0 = linalg.div ins(%arg0, %arg1 : tensor<3x5xi32>, tensor<3x5xi32>) outs(%arg2 : tensor<3x5xi32>) -> tensor<3x5xi32>
    return %0 : tensor<3x5xi32>
  }
  func.func @div_unsigned_int(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>, %arg2: tensor<3x5xi32>) -> tensor<3x5xi32> {
    %0 = linalg.div_unsigned ins(%arg0, %arg1 : tensor<3x5xi32>, tensor<3x5xi32>) outs(%arg2 : tensor<3x5xi32>) -> tensor<3x5xi32>
    return %0 : tensor<3x5xi32>
  }
  func.func @max_int(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>, %arg2: tensor<3x5xi32>) -> tensor<3x5xi32> {
    %0 = linalg.max ins(%arg0, %arg1 : tensor<3x5xi32>, tensor<3x5xi32>) outs(%arg2 : tensor<3x5xi32>) -> tensor<3x5xi32>
    return %0 : tensor<3x5xi32>
  }
  func.func @select(%arg0: tensor<3x5xi1>, %arg1: tensor<3x5xf32>, %arg2: tensor<3x5xf32>, %arg3: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.select ins(%arg0, %arg1, %arg2 : tensor<3x5xi1>, tensor<3x5xf32>, tensor<3x5xf32>) outs(%arg3 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @fill(%arg0: f32, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @fill_rng_2d(%arg0: f64, %arg1: f64, %arg2: i32, %arg3: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.fill_rng_2d ins(%arg0, %arg1, %arg2 : f64, f64, i32) outs(%arg3 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @add_scalar(%arg0: tensor<3x5xf32>, %arg1: f32, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.add ins(%arg0, %arg1 : tensor<3x5xf32>, f32) outs(%arg2 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @copy(%arg0: tensor<3x5xi1>, %arg1: tensor<3x5xi32>) -> tensor<3x5xi32> {
    %0 = linalg.copy ins(%arg0 : tensor<3x5xi1>) outs(%arg1 : tensor<3x5xi32>) -> tensor<3x5xi32>
    return %0 : tensor<3x5xi32>
  }
  func.func @copy_unsigned(%arg0: tensor<3x5xi8>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0 : tensor<3x5xi8>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @copy_to_int(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xi32>) -> tensor<3x5xi32> {
    %0 = linalg.copy ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xi32>) -> tensor<3x5xi32>
    return %0 : tensor<3x5xi32>
  }
  func.func @elementwise(%arg0: tensor<5x3xi32>, %arg1: tensor<5xi32>, %arg2: tensor<3x5xi32>) -> tensor<3x5xi32> {
    %0 = linalg.elementwise kind=#linalg.elementwise_kind<min_unsigned> indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>] ins(%arg0, %arg1 : tensor<5x3xi32>, tensor<5xi32>) outs(%arg2 : tensor<3x5xi32>) -> tensor<3x5xi32>
    return %0 : tensor<3x5xi32>
  }
  func.func @elementwise_plain(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @matmul(%arg0: tensor<3x4xf32>, %arg1: tensor<4x5xf32>, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<3x4xf32>, tensor<4x5xf32>) outs(%arg2 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @batch_matmul(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4x5xf32>, %arg2: tensor<2x3x5xf32>) -> tensor<2x3x5xf32> {
    %0 = linalg.batch_matmul ins(%arg0, %arg1 : tensor<2x3x4xf32>, tensor<2x4x5xf32>) outs(%arg2 : tensor<2x3x5xf32>) -> tensor<2x3x5xf32>
    return %0 : tensor<2x3x5xf32>
  }
  func.func @batch_reduce_matmul(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4x5xf32>, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.batch_reduce_matmul ins(%arg0, %arg1 : tensor<2x3x4xf32>, tensor<2x4x5xf32>) outs(%arg2 : tensor<3x5xf32>) -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @dot(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = linalg.dot ins(%arg0, %arg1 : tensor<4xf32>, tensor<4xf32>) outs(%arg2 : tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
  func.func @matvec(%arg0: tensor<3x4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<3xf32>) -> tensor<3xf32> {
    %0 = linalg.matvec ins(%arg0, %arg1 : tensor<3x4xf32>, tensor<4xf32>) outs(%arg2 : tensor<3xf32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
  func.func @vecmat(%arg0: tensor<4xf32>, %arg1: tensor<4x5xf32>, %arg2: tensor<5xf32>) -> tensor<5xf32> {
    %0 = linalg.vecmat ins(%arg0, %arg1 : tensor<4xf32>, tensor<4x5xf32>) outs(%arg2 : tensor<5xf32>) -> tensor<5xf32>
    return %0 : tensor<5xf32>
  }
  func.func @batch_matvec(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4xf32>, %arg2: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = linalg.batch_matvec ins(%arg0, %arg1 : tensor<2x3x4xf32>, tensor<2x4xf32>) outs(%arg2 : tensor<2x3xf32>) -> tensor<2x3xf32>
    return %0 : tensor<2x3xf32>
  }
  func.func @batch_vecmat(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4x5xf32>, %arg2: tensor<2x5xf32>) -> tensor<2x5xf32> {
    %0 = linalg.batch_vecmat ins(%arg0, %arg1 : tensor<2x4xf32>, tensor<2x4x5xf32>) outs(%arg2 : tensor<2x5xf32>) -> tensor<2x5xf32>
    return %0 : tensor<2x5xf32>
  }
  func.func @mmt4d(%arg0: tensor<2x2x3x4xf32>, %arg1: tensor<3x2x5x4xf32>, %arg2: tensor<2x3x3x5xf32>) -> tensor<2x3x3x5xf32> {
    %0 = linalg.mmt4d ins(%arg0, %arg1 : tensor<2x2x3x4xf32>, tensor<3x2x5x4xf32>) outs(%arg2 : tensor<2x3x3x5xf32>) -> tensor<2x3x3x5xf32>
    return %0 : tensor<2x3x3x5xf32>
  }
  func.func @batch_mmt4d(%arg0: tensor<2x2x2x3x4xf32>, %arg1: tensor<2x3x2x5x4xf32>, %arg2: tensor<2x2x3x3x5xf32>) -> tensor<2x2x3x3x5xf32> {
    %0 = linalg.batch_mmt4d ins(%arg0, %arg1 : tensor<2x2x2x3x4xf32>, tensor<2x3x2x5x4xf32>) outs(%arg2 : tensor<2x2x3x3x5xf32>) -> tensor<2x2x3x3x5xf32>
    return %0 : tensor<2x2x3x3x5xf32>
  }
  func.func @quantized_matmul(%arg0: tensor<3x4xi8>, %arg1: tensor<4x5xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<3x5xi32>) -> tensor<3x5xi32> {
    %0 = linalg.quantized_matmul ins(%arg0, %arg1, %arg2, %arg3 : tensor<3x4xi8>, tensor<4x5xi8>, i32, i32) outs(%arg4 : tensor<3x5xi32>) -> tensor<3x5xi32>
    return %0 : tensor<3x5xi32>
  }
  func.func @quantized_batch_matmul(%arg0: tensor<2x3x4xi8>, %arg1: tensor<2x4x5xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x3x5xi32>) -> tensor<2x3x5xi32> {
    %0 = linalg.quantized_batch_matmul ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x3x4xi8>, tensor<2x4x5xi8>, i32, i32) outs(%arg4 : tensor<2x3x5xi32>) -> tensor<2x3x5xi32>
    return %0 : tensor<2x3x5xi32>
  }
  func.func @matmul_with_maps(%arg0: tensor<4x3xi8>, %arg1: tensor<4xi8>, %arg2: tensor<3x5xi32>) -> tensor<3x5xi32> {
    %0 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<4x3xi8>, tensor<4xi8>) outs(%arg2 : tensor<3x5xi32>) -> tensor<3x5xi32>
    return %0 : tensor<3x5xi32>
  }
  func.func @batch_matmul_with_maps(%arg0: tensor<3x4xi8>, %arg1: tensor<2x5x4xi8>, %arg2: tensor<2x3x5xi32>) -> tensor<2x3x5xi32> {
    %0 = linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>] {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<3x4xi8>, tensor<2x5x4xi8>) outs(%arg2 : tensor<2x3x5xi32>) -> tensor<2x3x5xi32>
    return %0 : tensor<2x3x5xi32>
  }
  func.func @contract(%arg0: tensor<4x2x3xf32>, %arg1: tensor<5x4xf32>, %arg2: tensor<5x2x3xf32>) -> tensor<5x2x3xf32> {
    %0 = linalg.contract indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>, affine_map<(d0, d1, d2, d3) -> (d3, d0)>, affine_map<(d0, d1, d2, d3) -> (d3, d1, d2)>] ins(%arg0, %arg1 : tensor<4x2x3xf32>, tensor<5x4xf32>) outs(%arg2 : tensor<5x2x3xf32>) -> tensor<5x2x3xf32>
    return %0 : tensor<5x2x3xf32>
  }
  func.func @conv_1d_nwc_wcf(%arg0: tensor<2x8x3xf32>, %arg1: tensor<3x3x4xf32>, %arg2: tensor<2x2x4xf32>) -> tensor<2x2x4xf32> {
    %0 = linalg.conv_1d_nwc_wcf {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x8x3xf32>, tensor<3x3x4xf32>) outs(%arg2 : tensor<2x2x4xf32>) -> tensor<2x2x4xf32>
    return %0 : tensor<2x2x4xf32>
  }
  func.func @conv_1d_ncw_fcw(%arg0: tensor<2x3x8xf32>, %arg1: tensor<4x3x3xf32>, %arg2: tensor<2x4x2xf32>) -> tensor<2x4x2xf32> {
    %0 = linalg.conv_1d_ncw_fcw {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x8xf32>, tensor<4x3x3xf32>) outs(%arg2 : tensor<2x4x2xf32>) -> tensor<2x4x2xf32>
    return %0 : tensor<2x4x2xf32>
  }
  func.func @conv_2d_nhwc_hwcf(%arg0: tensor<2x6x8x3xf32>, %arg1: tensor<2x3x3x4xf32>, %arg2: tensor<2x3x2x4xf32>) -> tensor<2x3x2x4xf32> {
    %0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x6x8x3xf32>, tensor<2x3x3x4xf32>) outs(%arg2 : tensor<2x3x2x4xf32>) -> tensor<2x3x2x4xf32>
    return %0 : tensor<2x3x2x4xf32>
  }
  func.func @conv_2d_nhwc_hwcf_q(%arg0: tensor<2x6x8x3xi8>, %arg1: tensor<2x3x3x4xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x3x2x4xi32>) -> tensor<2x3x2x4xi32> {
    %0 = linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x6x8x3xi8>, tensor<2x3x3x4xi8>, i32, i32) outs(%arg4 : tensor<2x3x2x4xi32>) -> tensor<2x3x2x4xi32>
    return %0 : tensor<2x3x2x4xi32>
  }
  func.func @conv_2d_nhwc_fhwc(%arg0: tensor<2x6x8x3xf32>, %arg1: tensor<4x2x3x3xf32>, %arg2: tensor<2x3x2x4xf32>) -> tensor<2x3x2x4xf32> {
    %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x6x8x3xf32>, tensor<4x2x3x3xf32>) outs(%arg2 : tensor<2x3x2x4xf32>) -> tensor<2x3x2x4xf32>
    return %0 : tensor<2x3x2x4xf32>
  }
  func.func @conv_2d_nhwc_fhwc_q(%arg0: tensor<2x6x8x3xi8>, %arg1: tensor<4x2x3x3xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x3x2x4xi32>) -> tensor<2x3x2x4xi32> {
    %0 = linalg.conv_2d_nhwc_fhwc_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x6x8x3xi8>, tensor<4x2x3x3xi8>, i32, i32) outs(%arg4 : tensor<2x3x2x4xi32>) -> tensor<2x3x2x4xi32>
    return %0 : tensor<2x3x2x4xi32>
  }
  func.func @conv_2d_nchw_fchw(%arg0: tensor<2x3x6x8xf32>, %arg1: tensor<4x3x2x3xf32>, %arg2: tensor<2x4x3x2xf32>) -> tensor<2x4x3x2xf32> {
    %0 = linalg.conv_2d_nchw_fchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x6x8xf32>, tensor<4x3x2x3xf32>) outs(%arg2 : tensor<2x4x3x2xf32>) -> tensor<2x4x3x2xf32>
    return %0 : tensor<2x4x3x2xf32>
  }
  func.func @conv_2d_nchw_fchw_q(%arg0: tensor<2x3x6x8xi8>, %arg1: tensor<4x3x2x3xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x4x3x2xi32>) -> tensor<2x4x3x2xi32> {
    %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x3x6x8xi8>, tensor<4x3x2x3xi8>, i32, i32) outs(%arg4 : tensor<2x4x3x2xi32>) -> tensor<2x4x3x2xi32>
    return %0 : tensor<2x4x3x2xi32>
  }
  func.func @conv_2d_ngchw_fgchw(%arg0: tensor<2x2x3x6x8xf32>, %arg1: tensor<4x2x3x2x3xf32>, %arg2: tensor<2x2x4x3x2xf32>) -> tensor<2x2x4x3x2xf32> {
    %0 = linalg.conv_2d_ngchw_fgchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x2x3x6x8xf32>, tensor<4x2x3x2x3xf32>) outs(%arg2 : tensor<2x2x4x3x2xf32>) -> tensor<2x2x4x3x2xf32>
    return %0 : tensor<2x2x4x3x2xf32>
  }
  func.func @conv_2d_ngchw_gfchw(%arg0: tensor<2x2x3x6x8xf32>, %arg1: tensor<2x4x3x2x3xf32>, %arg2: tensor<2x2x4x3x2xf32>) -> tensor<2x2x4x3x2xf32> {
    %0 = linalg.conv_2d_ngchw_gfchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x2x3x6x8xf32>, tensor<2x4x3x2x3xf32>) outs(%arg2 : tensor<2x2x4x3x2xf32>) -> tensor<2x2x4x3x2xf32>
    return %0 : tensor<2x2x4x3x2xf32>
  }
  func.func @conv_2d_ngchw_gfchw_q(%arg0: tensor<2x2x3x6x8xi8>, %arg1: tensor<2x4x3x2x3xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x2x4x3x2xi32>) -> tensor<2x2x4x3x2xi32> {
    %0 = linalg.conv_2d_ngchw_gfchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x2x3x6x8xi8>, tensor<2x4x3x2x3xi8>, i32, i32) outs(%arg4 : tensor<2x2x4x3x2xi32>) -> tensor<2x2x4x3x2xi32>
    return %0 : tensor<2x2x4x3x2xi32>
  }
  func.func @conv_2d_nhwgc_gfhwc(%arg0: tensor<2x6x8x2x3xf32>, %arg1: tensor<2x4x2x3x3xf32>, %arg2: tensor<2x3x2x2x4xf32>) -> tensor<2x3x2x2x4xf32> {
    %0 = linalg.conv_2d_nhwgc_gfhwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x6x8x2x3xf32>, tensor<2x4x2x3x3xf32>) outs(%arg2 : tensor<2x3x2x2x4xf32>) -> tensor<2x3x2x2x4xf32>
    return %0 : tensor<2x3x2x2x4xf32>
  }
  func.func @conv_2d_nhwgc_gfhwc_q(%arg0: tensor<2x6x8x2x3xi8>, %arg1: tensor<2x4x2x3x3xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x3x2x2x4xi32>) -> tensor<2x3x2x2x4xi32> {
    %0 = linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x6x8x2x3xi8>, tensor<2x4x2x3x3xi8>, i32, i32) outs(%arg4 : tensor<2x3x2x2x4xi32>) -> tensor<2x3x2x2x4xi32>
    return %0 : tensor<2x3x2x2x4xi32>
  }
  func.func @conv_3d_ndhwc_dhwcf(%arg0: tensor<2x4x6x8x3xf32>, %arg1: tensor<2x2x3x3x4xf32>, %arg2: tensor<2x2x3x2x4xf32>) -> tensor<2x2x3x2x4xf32> {
    %0 = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[2, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x4x6x8x3xf32>, tensor<2x2x3x3x4xf32>) outs(%arg2 : tensor<2x2x3x2x4xf32>) -> tensor<2x2x3x2x4xf32>
    return %0 : tensor<2x2x3x2x4xf32>
  }
  func.func @conv_3d_ndhwc_dhwcf_q(%arg0: tensor<2x4x6x8x3xi8>, %arg1: tensor<2x2x3x3x4xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x2x3x2x4xi32>) -> tensor<2x2x3x2x4xi32> {
    %0 = linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[2, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x4x6x8x3xi8>, tensor<2x2x3x3x4xi8>, i32, i32) outs(%arg4 : tensor<2x2x3x2x4xi32>) -> tensor<2x2x3x2x4xi32>
    return %0 : tensor<2x2x3x2x4xi32>
  }
  func.func @conv_3d_ncdhw_fcdhw(%arg0: tensor<2x3x4x6x8xf32>, %arg1: tensor<4x3x2x2x3xf32>, %arg2: tensor<2x4x2x3x2xf32>) -> tensor<2x4x2x3x2xf32> {
    %0 = linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[2, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x3x4x6x8xf32>, tensor<4x3x2x2x3xf32>) outs(%arg2 : tensor<2x4x2x3x2xf32>) -> tensor<2x4x2x3x2xf32>
    return %0 : tensor<2x4x2x3x2xf32>
  }
  func.func @depthwise_conv_1d_nwc_wc(%arg0: tensor<2x8x3xf32>, %arg1: tensor<3x3xf32>, %arg2: tensor<2x2x3xf32>) -> tensor<2x2x3xf32> {
    %0 = linalg.depthwise_conv_1d_nwc_wc {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x8x3xf32>, tensor<3x3xf32>) outs(%arg2 : tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
    return %0 : tensor<2x2x3xf32>
  }
  func.func @depthwise_conv_1d_ncw_cw(%arg0: tensor<2x3x8xf32>, %arg1: tensor<3x3xf32>, %arg2: tensor<2x3x2xf32>) -> tensor<2x3x2xf32> {
    %0 = linalg.depthwise_conv_1d_ncw_cw {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x8xf32>, tensor<3x3xf32>) outs(%arg2 : tensor<2x3x2xf32>) -> tensor<2x3x2xf32>
    return %0 : tensor<2x3x2xf32>
  }
  func.func @depthwise_conv_1d_nwc_wcm(%arg0: tensor<2x8x3xf32>, %arg1: tensor<3x3x2xf32>, %arg2: tensor<2x2x3x2xf32>) -> tensor<2x2x3x2xf32> {
    %0 = linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x8x3xf32>, tensor<3x3x2xf32>) outs(%arg2 : tensor<2x2x3x2xf32>) -> tensor<2x2x3x2xf32>
    return %0 : tensor<2x2x3x2xf32>
  }
  func.func @depthwise_conv_2d_nhwc_hwc(%arg0: tensor<2x6x8x3xf32>, %arg1: tensor<2x3x3xf32>, %arg2: tensor<2x3x2x3xf32>) -> tensor<2x3x2x3xf32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x6x8x3xf32>, tensor<2x3x3xf32>) outs(%arg2 : tensor<2x3x2x3xf32>) -> tensor<2x3x2x3xf32>
    return %0 : tensor<2x3x2x3xf32>
  }
  func.func @depthwise_conv_2d_nhwc_hwc_q(%arg0: tensor<2x6x8x3xi8>, %arg1: tensor<2x3x3xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x3x2x3xi32>) -> tensor<2x3x2x3xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x6x8x3xi8>, tensor<2x3x3xi8>, i32, i32) outs(%arg4 : tensor<2x3x2x3xi32>) -> tensor<2x3x2x3xi32>
    return %0 : tensor<2x3x2x3xi32>
  }
  func.func @depthwise_conv_2d_nchw_chw(%arg0: tensor<2x3x6x8xf32>, %arg1: tensor<3x2x3xf32>, %arg2: tensor<2x3x3x2xf32>) -> tensor<2x3x3x2xf32> {
    %0 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x6x8xf32>, tensor<3x2x3xf32>) outs(%arg2 : tensor<2x3x3x2xf32>) -> tensor<2x3x3x2xf32>
    return %0 : tensor<2x3x3x2xf32>
  }
  func.func @depthwise_conv_2d_nhwc_hwcm(%arg0: tensor<2x6x8x3xf32>, %arg1: tensor<2x3x3x2xf32>, %arg2: tensor<2x3x2x3x2xf32>) -> tensor<2x3x2x3x2xf32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x6x8x3xf32>, tensor<2x3x3x2xf32>) outs(%arg2 : tensor<2x3x2x3x2xf32>) -> tensor<2x3x2x3x2xf32>
    return %0 : tensor<2x3x2x3x2xf32>
  }
  func.func @depthwise_conv_2d_nhwc_hwcm_q(%arg0: tensor<2x6x8x3xi8>, %arg1: tensor<2x3x3x2xi8>, %arg2: i32, %arg3: i32, %arg4: tensor<2x3x2x3x2xi32>) -> tensor<2x3x2x3x2xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x6x8x3xi8>, tensor<2x3x3x2xi8>, i32, i32) outs(%arg4 : tensor<2x3x2x3x2xi32>) -> tensor<2x3x2x3x2xi32>
    return %0 : tensor<2x3x2x3x2xi32>
  }
  func.func @depthwise_conv_3d_ndhwc_dhwc(%arg0: tensor<2x4x6x8x3xf32>, %arg1: tensor<2x2x3x3xf32>, %arg2: tensor<2x2x3x2x3xf32>) -> tensor<2x2x3x2x3xf32> {
    %0 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[2, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x4x6x8x3xf32>, tensor<2x2x3x3xf32>) outs(%arg2 : tensor<2x2x3x2x3xf32>) -> tensor<2x2x3x2x3xf32>
    return %0 : tensor<2x2x3x2x3xf32>
  }
  func.func @depthwise_conv_3d_ncdhw_cdhw(%arg0: tensor<2x3x4x6x8xf32>, %arg1: tensor<3x2x2x3xf32>, %arg2: tensor<2x3x2x3x2xf32>) -> tensor<2x3x2x3x2xf32> {
    %0 = linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[2, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x3x4x6x8xf32>, tensor<3x2x2x3xf32>) outs(%arg2 : tensor<2x3x2x3x2xf32>) -> tensor<2x3x2x3x2xf32>
    return %0 : tensor<2x3x2x3x2xf32>
  }
  func.func @depthwise_conv_3d_ndhwc_dhwcm(%arg0: tensor<2x4x6x8x3xf32>, %arg1: tensor<2x2x3x3x2xf32>, %arg2: tensor<2x2x3x2x3x2xf32>) -> tensor<2x2x3x2x3x2xf32> {
    %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[2, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x4x6x8x3xf32>, tensor<2x2x3x3x2xf32>) outs(%arg2 : tensor<2x2x3x2x3x2xf32>) -> tensor<2x2x3x2x3x2xf32>
    return %0 : tensor<2x2x3x2x3x2xf32>
  }
  func.func @conv_1d(%arg0: tensor<4xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
    %0 = linalg.conv_1d ins(%arg0, %arg1 : tensor<4xf32>, tensor<3xf32>) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func @conv_2d(%arg0: tensor<4x4xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<3x2xf32>) -> tensor<3x2xf32> {
    %0 = linalg.conv_2d ins(%arg0, %arg1 : tensor<4x4xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<3x2xf32>) -> tensor<3x2xf32>
    return %0 : tensor<3x2xf32>
  }
  func.func @conv_3d(%arg0: tensor<3x4x4xf32>, %arg1: tensor<2x2x3xf32>, %arg2: tensor<2x3x2xf32>) -> tensor<2x3x2xf32> {
    %0 = linalg.conv_3d ins(%arg0, %arg1 : tensor<3x4x4xf32>, tensor<2x2x3xf32>) outs(%arg2 : tensor<2x3x2xf32>) -> tensor<2x3x2xf32>
    return %0 : tensor<2x3x2xf32>
  }
  func.func @pooling_nwc_sum(%arg0: tensor<2x8x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x2x3xf32>) -> tensor<2x2x3xf32> {
    %0 = linalg.pooling_nwc_sum {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x8x3xf32>, tensor<3xf32>) outs(%arg2 : tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
    return %0 : tensor<2x2x3xf32>
  }
  func.func @pooling_nwc_max(%arg0: tensor<2x8x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x2x3xf32>) -> tensor<2x2x3xf32> {
    %0 = linalg.pooling_nwc_max {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x8x3xf32>, tensor<3xf32>) outs(%arg2 : tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
    return %0 : tensor<2x2x3xf32>
  }
  func.func @pooling_nwc_max_unsigned(%arg0: tensor<2x8x3xi8>, %arg1: tensor<3xi8>, %arg2: tensor<2x2x3xi32>) -> tensor<2x2x3xi32> {
    %0 = linalg.pooling_nwc_max_unsigned {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x8x3xi8>, tensor<3xi8>) outs(%arg2 : tensor<2x2x3xi32>) -> tensor<2x2x3xi32>
    return %0 : tensor<2x2x3xi32>
  }
  func.func @pooling_nwc_min(%arg0: tensor<2x8x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x2x3xf32>) -> tensor<2x2x3xf32> {
    %0 = linalg.pooling_nwc_min {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x8x3xf32>, tensor<3xf32>) outs(%arg2 : tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
    return %0 : tensor<2x2x3xf32>
  }
  func.func @pooling_nwc_min_unsigned(%arg0: tensor<2x8x3xi8>, %arg1: tensor<3xi8>, %arg2: tensor<2x2x3xi32>) -> tensor<2x2x3xi32> {
    %0 = linalg.pooling_nwc_min_unsigned {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x8x3xi8>, tensor<3xi8>) outs(%arg2 : tensor<2x2x3xi32>) -> tensor<2x2x3xi32>
    return %0 : tensor<2x2x3xi32>
  }
  func.func @pooling_ncw_sum(%arg0: tensor<2x3x8xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x3x2xf32>) -> tensor<2x3x2xf32> {
    %0 = linalg.pooling_ncw_sum {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x8xf32>, tensor<3xf32>) outs(%arg2 : tensor<2x3x2xf32>) -> tensor<2x3x2xf32>
    return %0 : tensor<2x3x2xf32>
  }
  func.func @pooling_ncw_max(%arg0: tensor<2x3x8xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x3x2xf32>) -> tensor<2x3x2xf32> {
    %0 = linalg.pooling_ncw_max {dilations = dense<[2]> : tensor<1xi64>, strides = dense<[3]> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x8xf32>, tensor<3xf32>) outs(%arg2 : tensor<2x3x2xf32>) -> tensor<2x3x2xf32>
    return %0 : tensor<2x3x2xf32>
  }
  func.func @pooling_nhwc_sum(%arg0: tensor<2x6x8x3xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3x2x3xf32>) -> tensor<2x3x2x3xf32> {
    %0 = linalg.pooling_nhwc_sum {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x6x8x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3x2x3xf32>) -> tensor<2x3x2x3xf32>
    return %0 : tensor<2x3x2x3xf32>
  }
  func.func @pooling_nhwc_max(%arg0: tensor<2x6x8x3xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3x2x3xf32>) -> tensor<2x3x2x3xf32> {
    %0 = linalg.pooling_nhwc_max {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x6x8x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3x2x3xf32>) -> tensor<2x3x2x3xf32>
    return %0 : tensor<2x3x2x3xf32>
  }
  func.func @pooling_nhwc_max_unsigned(%arg0: tensor<2x6x8x3xi8>, %arg1: tensor<2x3xi8>, %arg2: tensor<2x3x2x3xi32>) -> tensor<2x3x2x3xi32> {
    %0 = linalg.pooling_nhwc_max_unsigned {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x6x8x3xi8>, tensor<2x3xi8>) outs(%arg2 : tensor<2x3x2x3xi32>) -> tensor<2x3x2x3xi32>
    return %0 : tensor<2x3x2x3xi32>
  }
  func.func @pooling_nhwc_min(%arg0: tensor<2x6x8x3xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3x2x3xf32>) -> tensor<2x3x2x3xf32> {
    %0 = linalg.pooling_nhwc_min {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x6x8x3xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3x2x3xf32>) -> tensor<2x3x2x3xf32>
    return %0 : tensor<2x3x2x3xf32>
  }
  func.func @pooling_nhwc_min_unsigned(%arg0: tensor<2x6x8x3xi8>, %arg1: tensor<2x3xi8>, %arg2: tensor<2x3x2x3xi32>) -> tensor<2x3x2x3xi32> {
    %0 = linalg.pooling_nhwc_min_unsigned {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x6x8x3xi8>, tensor<2x3xi8>) outs(%arg2 : tensor<2x3x2x3xi32>) -> tensor<2x3x2x3xi32>
    return %0 : tensor<2x3x2x3xi32>
  }
  func.func @pooling_nchw_sum(%arg0: tensor<2x3x6x8xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3x3x2xf32>) -> tensor<2x3x3x2xf32> {
    %0 = linalg.pooling_nchw_sum {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x6x8xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3x3x2xf32>) -> tensor<2x3x3x2xf32>
    return %0 : tensor<2x3x3x2xf32>
  }
  func.func @pooling_nchw_max(%arg0: tensor<2x3x6x8xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3x3x2xf32>) -> tensor<2x3x3x2xf32> {
    %0 = linalg.pooling_nchw_max {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x6x8xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<2x3x3x2xf32>) -> tensor<2x3x3x2xf32>
    return %0 : tensor<2x3x3x2xf32>
  }
  func.func @pooling_ndhwc_sum(%arg0: tensor<2x4x6x8x3xf32>, %arg1: tensor<2x2x3xf32>, %arg2: tensor<2x2x3x2x3xf32>) -> tensor<2x2x3x2x3xf32> {
    %0 = linalg.pooling_ndhwc_sum {dilations = dense<[2, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x4x6x8x3xf32>, tensor<2x2x3xf32>) outs(%arg2 : tensor<2x2x3x2x3xf32>) -> tensor<2x2x3x2x3xf32>
    return %0 : tensor<2x2x3x2x3xf32>
  }
  func.func @pooling_ndhwc_max(%arg0: tensor<2x4x6x8x3xf32>, %arg1: tensor<2x2x3xf32>, %arg2: tensor<2x2x3x2x3xf32>) -> tensor<2x2x3x2x3xf32> {
    %0 = linalg.pooling_ndhwc_max {dilations = dense<[2, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x4x6x8x3xf32>, tensor<2x2x3xf32>) outs(%arg2 : tensor<2x2x3x2x3xf32>) -> tensor<2x2x3x2x3xf32>
    return %0 : tensor<2x2x3x2x3xf32>
  }
  func.func @pooling_ndhwc_min(%arg0: tensor<2x4x6x8x3xf32>, %arg1: tensor<2x2x3xf32>, %arg2: tensor<2x2x3x2x3xf32>) -> tensor<2x2x3x2x3xf32> {
    %0 = linalg.pooling_ndhwc_min {dilations = dense<[2, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x4x6x8x3xf32>, tensor<2x2x3xf32>) outs(%arg2 : tensor<2x2x3x2x3xf32>) -> tensor<2x2x3x2x3xf32>
    return %0 : tensor<2x2x3x2x3xf32>
  }
  func.func @transpose(%arg0: tensor<2x3x4xf32>, %arg1: tensor<3x4x2xf32>) -> tensor<3x4x2xf32> {
    %0 = linalg.transpose ins(%arg0 : tensor<2x3x4xf32>) outs(%arg1 : tensor<3x4x2xf32>) permutation = [1, 2, 0]
    return %0 : tensor<3x4x2xf32>
  }
  func.func @broadcast(%arg0: tensor<3xf32>, %arg1: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
    %0 = linalg.broadcast ins(%arg0 : tensor<3xf32>) outs(%arg1 : tensor<2x3x4xf32>) dimensions = [0, 2]
    return %0 : tensor<2x3x4xf32>
  }
  func.func @map(%arg0: tensor<3x5xi32>, %arg1: tensor<3x5xi32>) -> tensor<3x5xi32> {
    %0 = linalg.map ins(%arg0 : tensor<3x5xi32>) outs(%arg1 : tensor<3x5xi32>) (%arg2: i32, %arg3: i32) {
      %1 = linalg.index 1 : index
      %2 = arith.index_cast %1 : index to i32
      %3 = arith.addi %arg2, %2 : i32
      linalg.yield %3 : i32
    }
    return %0 : tensor<3x5xi32>
  }
  func.func @reduce(%arg0: tensor<2x3x4xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
    %0:2 = linalg.reduce ins(%arg0, %arg0 : tensor<2x3x4xf32>, tensor<2x3x4xf32>) outs(%arg1, %arg1 : tensor<3xf32>, tensor<3xf32>) dimensions = [0, 2] (%arg2: f32, %arg3: f32, %arg4: f32, %arg5: f32) {
      %1 = arith.subf %arg5, %arg3 : f32
      linalg.yield %arg2, %1 : f32, f32
    }
    return %0#1 : tensor<3xf32>
  }
  func.func @short_map(%arg0: tensor<3x5xf32>, %arg1: tensor<3x5xf32>, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.map ins(%arg0, %arg1 : tensor<3x5xf32>, tensor<3x5xf32>) outs(%arg2 : tensor<3x5xf32>) (%arg3: f32, %arg4: f32, %arg5: f32) {
      %1 = arith.subf %arg3, %arg4 : f32
      linalg.yield %1 : f32
    }
    return %0 : tensor<3x5xf32>
  }
  func.func @short_reduce(%arg0: tensor<3x5xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
    %0 = linalg.reduce ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3xf32>) dimensions = [1] (%arg2: f32, %arg3: f32) {
      %1 = arith.subf %arg3, %arg2 fastmath<nnan> : f32
      linalg.yield %1 : f32
    }
    return %0 : tensor<3xf32>
  }
  func.func @generic(%arg0: tensor<3x5xf32>, %arg1: f32, %arg2: tensor<3x5xf32>) -> tensor<3x5xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<3x5xf32>, f32) outs(%arg2 : tensor<3x5xf32>) {
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %1 = arith.subf %arg3, %arg4 : f32
      linalg.yield %1 : f32
    } -> tensor<3x5xf32>
    return %0 : tensor<3x5xf32>
  }
  func.func @pack(%arg0: tensor<?x?x?xf32>, %arg1: f32, %arg2: tensor<?x?x?x3x2xf32>) -> tensor<?x?x?x3x2xf32> {
    %0 = linalg.pack %arg0 padding_value(%arg1 : f32) outer_dims_perm = [1, 2, 0] inner_dims_pos = [1, 0] inner_tiles = [3, 2] into %arg2 : tensor<?x?x?xf32> -> tensor<?x?x?x3x2xf32>
    return %0 : tensor<?x?x?x3x2xf32>
  }
  func.func @pack_whole(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?x3xf32>) -> tensor<?x?x3xf32> {
    %0 = linalg.pack %arg0 inner_dims_pos = [1] inner_tiles = [3] into %arg1 : tensor<?x?xf32> -> tensor<?x?x3xf32>
    return %0 : tensor<?x?x3xf32>
  }
  func.func @unpack(%arg0: tensor<?x?x?x3x2xf32>, %arg1: tensor<?x?x?xf32>) -> tensor<?x?x?xf32> {
    %0 = linalg.unpack %arg0 outer_dims_perm = [1, 2, 0] inner_dims_pos = [1, 0] inner_tiles = [3, 2] into %arg1 : tensor<?x?x?x3x2xf32> -> tensor<?x?x?xf32>
    return %0 : tensor<?x?x?xf32>
  }
  func.func @softmax(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
    %0 = linalg.softmax dimension(1) ins(%arg0 : tensor<2x3x4xf32>) outs(%arg1 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
    return %0 : tensor<2x3x4xf32>
  }
  func.func @winograd_filter(%arg0: tensor<2x3x3x5xf32>, %arg1: tensor<4x4x5x2xf32>) -> tensor<4x4x5x2xf32> {
    %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%arg0 : tensor<2x3x3x5xf32>) outs(%arg1 : tensor<4x4x5x2xf32>) -> tensor<4x4x5x2xf32>
    return %0 : tensor<4x4x5x2xf32>
  }
  func.func @winograd_input(%arg0: tensor<1x4x4x5xf32>, %arg1: tensor<4x4x1x1x1x5xf32>) -> tensor<4x4x1x1x1x5xf32> {
    %0 = linalg.winograd_input_transform fmr(F_2_3) ins(%arg0 : tensor<1x4x4x5xf32>) outs(%arg1 : tensor<4x4x1x1x1x5xf32>) -> tensor<4x4x1x1x1x5xf32>
    return %0 : tensor<4x4x1x1x1x5xf32>
  }
  func.func @winograd_output(%arg0: tensor<4x4x1x1x1x2xf32>, %arg1: tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32> {
    %0 = linalg.winograd_output_transform fmr(F_2_3) ins(%arg0 : tensor<4x4x1x1x1x2xf32>) outs(%arg1 : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
    return %0 : tensor<1x2x2x2xf32>
  }
  func.func @buffers(%arg0: memref<3x4xf32>, %arg1: memref<4x3xf32>, %arg2: memref<3x3xf32>) {
    linalg.transpose ins(%arg0 : memref<3x4xf32>) outs(%arg1 : memref<4x3xf32>) permutation = [1, 0]
    linalg.matmul ins(%arg0, %arg1 : memref<3x4xf32>, memref<4x3xf32>) outs(%arg2 : memref<3x3xf32>)
    linalg.softmax dimension(1) ins(%arg2 : memref<3x3xf32>) outs(%arg2 : memref<3x3xf32>)
    return
  }
}
