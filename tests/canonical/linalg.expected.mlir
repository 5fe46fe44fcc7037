#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @casts_into_product(%arg0: tensor<4x8xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?xf32>) -> tensor<?x?xf32> {
    %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<8x?xf32>
    %cast_0 = tensor.cast %arg2 : tensor<?x?xf32> to tensor<4x?xf32>
    %0 = linalg.matmul ins(%arg0, %cast : tensor<4x8xf32>, tensor<8x?xf32>) outs(%cast_0 : tensor<4x?xf32>) -> tensor<4x?xf32>
    %cast_1 = tensor.cast %0 : tensor<4x?xf32> to tensor<?x?xf32>
    return %cast_1 : tensor<?x?xf32>
  }
  func.func @cast_of_fill(%arg0: f32, %arg1: tensor<?x?xf32>) -> tensor<4x8xf32> {
    %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<4x8xf32>
    %0 = linalg.fill ins(%arg0 : f32) outs(%cast : tensor<4x8xf32>) -> tensor<4x8xf32>
    return %0 : tensor<4x8xf32>
  }
  func.func @buffer_cast_into_fill(%arg0: f32, %arg1: memref<4x8xf32>) {
    linalg.fill ins(%arg0 : f32) outs(%arg1 : memref<4x8xf32>)
    return
  }
  func.func @sizes_into_generic(%arg0: tensor<4x8xf32>, %arg1: tensor<?x?xf32>) -> tensor<?x?xf32> {
    %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<4x8xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<4x8xf32>) outs(%cast : tensor<4x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.negf %in : f32
      linalg.yield %1 : f32
    } -> tensor<4x8xf32>
    %cast_0 = tensor.cast %0 : tensor<4x8xf32> to tensor<?x?xf32>
    return %cast_0 : tensor<?x?xf32>
  }
  func.func @fill_of_nothing(%arg0: f32, %arg1: memref<0x8xf32>) {
    return
  }
  func.func @copy_to_itself(%arg0: memref<4x8xf32>) {
    return
  }
  func.func @generic_that_copies(%arg0: tensor<4x8xf32>, %arg1: tensor<4x8xf32>) -> tensor<4x8xf32> {
    return %arg0 : tensor<4x8xf32>
  }
  func.func @generic_that_transposes(%arg0: tensor<4x8xf32>, %arg1: tensor<8x4xf32>) -> tensor<4x8xf32> {
    %0 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<8x4xf32>) outs(%arg0 : tensor<4x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4x8xf32>
    return %0 : tensor<4x8xf32>
  }
  func.func @only_position() -> tensor<1x8xindex> {
    %0 = tensor.empty() : tensor<1x8xindex>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x8xindex>) {
    ^bb0(%out: index):
      %2 = linalg.index 1 : index
      linalg.yield %2 : index
    } -> tensor<1x8xindex>
    return %1 : tensor<1x8xindex>
  }
  func.func @element_of_fill(%arg0: index, %arg1: index, %arg2: f32, %arg3: tensor<4x8xf32>) -> f32 {
    return %arg2 : f32
  }
  func.func @copy_of_fill(%arg0: f32, %arg1: tensor<4x8xf32>, %arg2: tensor<4x8xf32>) -> tensor<4x8xf32> {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<4x8xf32>) -> tensor<4x8xf32>
    return %0 : tensor<4x8xf32>
  }
  func.func @copy_over_fill(%arg0: f32, %arg1: tensor<4x8xf32>, %arg2: tensor<4x8xf32>) -> tensor<4x8xf32> {
    %0 = linalg.copy ins(%arg2 : tensor<4x8xf32>) outs(%arg1 : tensor<4x8xf32>) -> tensor<4x8xf32>
    return %0 : tensor<4x8xf32>
  }
  func.func @transpose_of_fill(%arg0: f32, %arg1: tensor<4x8xf32>, %arg2: tensor<8x4xf32>) -> tensor<8x4xf32> {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<8x4xf32>) -> tensor<8x4xf32>
    return %0 : tensor<8x4xf32>
  }
  func.func @collapse_of_fill(%arg0: f32, %arg1: tensor<4x8xf32>) -> tensor<32xf32> {
    %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<4x8xf32> into tensor<32xf32>
    %0 = linalg.fill ins(%arg0 : f32) outs(%collapsed : tensor<32xf32>) -> tensor<32xf32>
    return %0 : tensor<32xf32>
  }
  func.func @expand_of_fill(%arg0: f32, %arg1: tensor<4x8xf32>) -> tensor<2x2x8xf32> {
    %expanded = tensor.expand_shape %arg1 [[0, 1], [2]] output_shape [2, 2, 8] : tensor<4x8xf32> into tensor<2x2x8xf32>
    %0 = linalg.fill ins(%arg0 : f32) outs(%expanded : tensor<2x2x8xf32>) -> tensor<2x2x8xf32>
    return %0 : tensor<2x2x8xf32>
  }
  func.func @concat_of_fills(%arg0: f32, %arg1: tensor<4x8xf32>, %arg2: tensor<4x8xf32>) -> tensor<8x8xf32> {
    %concat = tensor.concat dim(0) %arg1, %arg2 : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<8x8xf32>
    %0 = linalg.fill ins(%arg0 : f32) outs(%concat : tensor<8x8xf32>) -> tensor<8x8xf32>
    return %0 : tensor<8x8xf32>
  }
  func.func @concat_of_unlike_fills(%arg0: f32, %arg1: f32, %arg2: tensor<4x8xf32>, %arg3: tensor<4x8xf32>) -> tensor<8x8xf32> {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<4x8xf32>) -> tensor<4x8xf32>
    %1 = linalg.fill ins(%arg1 : f32) outs(%arg3 : tensor<4x8xf32>) -> tensor<4x8xf32>
    %concat = tensor.concat dim(0) %0, %1 : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<8x8xf32>
    return %concat : tensor<8x8xf32>
  }
  func.func @pad_of_fill(%arg0: f32, %arg1: tensor<4x8xf32>) -> tensor<5x9xf32> {
    %0 = tensor.empty() : tensor<5x9xf32>
    %1 = linalg.fill ins(%arg0 : f32) outs(%0 : tensor<5x9xf32>) -> tensor<5x9xf32>
    return %1 : tensor<5x9xf32>
  }
  func.func @transpose_back(%arg0: tensor<4x8xf32>, %arg1: tensor<4x8xf32>, %arg2: tensor<8x4xf32>) -> tensor<4x8xf32> {
    return %arg0 : tensor<4x8xf32>
  }
  func.func @transpose_twice(%arg0: tensor<2x4x8xf32>, %arg1: tensor<4x8x2xf32>) -> tensor<4x8x2xf32> {
    %transposed = linalg.transpose ins(%arg0 : tensor<2x4x8xf32>) outs(%arg1 : tensor<4x8x2xf32>) permutation = [1, 2, 0] 
    return %transposed : tensor<4x8x2xf32>
  }
  func.func @broadcast_to_itself(%arg0: tensor<4x8xf32>, %arg1: tensor<4x8xf32>) -> tensor<4x8xf32> {
    return %arg0 : tensor<4x8xf32>
  }
  func.func @broadcast_twice(%arg0: tensor<4x8xf32>, %arg1: tensor<8xf32>, %arg2: tensor<2x4x8xf32>) -> tensor<2x4x8xf32> {
    %broadcasted = linalg.broadcast ins(%arg1 : tensor<8xf32>) outs(%arg2 : tensor<2x4x8xf32>) dimensions = [0, 1] 
    return %broadcasted : tensor<2x4x8xf32>
  }
  func.func @transpose_of_broadcast(%arg0: tensor<4x8xf32>, %arg1: tensor<8x4xf32>, %arg2: tensor<8xf32>) -> tensor<8x4xf32> {
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<8xf32>) outs(%arg1 : tensor<8x4xf32>) dimensions = [1] 
    return %broadcasted : tensor<8x4xf32>
  }
  func.func @unpack_of_pack(%arg0: tensor<4x8xf32>, %arg1: tensor<4x8xf32>, %arg2: tensor<2x4x2x2xf32>) -> tensor<4x8xf32> {
    return %arg0 : tensor<4x8xf32>
  }
  func.func @pack_of_unpack(%arg0: tensor<4x8xf32>, %arg1: tensor<2x4x2x2xf32>, %arg2: tensor<2x4x2x2xf32>) -> tensor<2x4x2x2xf32> {
    return %arg1 : tensor<2x4x2x2xf32>
  }
  func.func @unpack_otherwise(%arg0: tensor<4x8xf32>, %arg1: tensor<4x8xf32>, %arg2: tensor<2x4x2x2xf32>) -> tensor<4x8xf32> {
    %pack = linalg.pack %arg0 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg2 : tensor<4x8xf32> -> tensor<2x4x2x2xf32>
    %unpack = linalg.unpack %pack inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %arg1 : tensor<2x4x2x2xf32> -> tensor<4x8xf32>
    return %unpack : tensor<4x8xf32>
  }
  func.func @pack_of_splat(%arg0: tensor<2x4x2x2xf32>) -> tensor<2x4x2x2xf32> {
    %cst = arith.constant dense<2.000000e+00> : tensor<2x4x2x2xf32>
    return %cst : tensor<2x4x2x2xf32>
  }
  func.func @unpack_of_splat(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
    %cst = arith.constant dense<2.000000e+00> : tensor<4x8xf32>
    return %cst : tensor<4x8xf32>
  }
  func.func @pack_of_fill(%arg0: f32, %arg1: tensor<4x8xf32>, %arg2: tensor<2x4x2x2xf32>) -> tensor<2x4x2x2xf32> {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<2x4x2x2xf32>) -> tensor<2x4x2x2xf32>
    return %0 : tensor<2x4x2x2xf32>
  }
  func.func @unpack_over_fill(%arg0: f32, %arg1: tensor<4x8xf32>, %arg2: tensor<2x4x2x2xf32>) -> tensor<4x8xf32> {
    %unpack = linalg.unpack %arg2 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg1 : tensor<2x4x2x2xf32> -> tensor<4x8xf32>
    return %unpack : tensor<4x8xf32>
  }
  func.func @needless_padding(%arg0: f32, %arg1: tensor<4x8xf32>, %arg2: tensor<2x4x2x2xf32>) -> tensor<2x4x2x2xf32> {
    %pack = linalg.pack %arg1 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg2 : tensor<4x8xf32> -> tensor<2x4x2x2xf32>
    return %pack : tensor<2x4x2x2xf32>
  }
  func.func @sizes_into_pack(%arg0: index, %arg1: tensor<4x8xf32>) -> tensor<?x4x2xf32> {
    %0 = tensor.empty() : tensor<4x4x2xf32>
    %pack = linalg.pack %arg1 inner_dims_pos = [1] inner_tiles = [2] into %0 : tensor<4x8xf32> -> tensor<4x4x2xf32>
    %cast = tensor.cast %pack : tensor<4x4x2xf32> to tensor<?x4x2xf32>
    return %cast : tensor<?x4x2xf32>
  }
}

