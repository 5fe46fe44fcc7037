#same = affine_map<(i, j) -> (i, j)>

func.func @casts_into_product(%s: tensor<4x8xf32>, %d: tensor<?x?xf32>, %e: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tensor.cast %s : tensor<4x8xf32> to tensor<?x?xf32>
  %r = linalg.matmul ins(%0, %d : tensor<?x?xf32>, tensor<?x?xf32>) outs(%e : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

func.func @cast_of_fill(%x: f32, %d: tensor<?x?xf32>) -> tensor<4x8xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%d : tensor<?x?xf32>) -> tensor<?x?xf32>
  %r = tensor.cast %0 : tensor<?x?xf32> to tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}

func.func @buffer_cast_into_fill(%x: f32, %buffer: memref<4x8xf32>) {
  %0 = memref.cast %buffer : memref<4x8xf32> to memref<?x?xf32>
  linalg.fill ins(%x : f32) outs(%0 : memref<?x?xf32>)
  return
}

func.func @sizes_into_generic(%s: tensor<4x8xf32>, %d: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %r = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%s : tensor<4x8xf32>) outs(%d : tensor<?x?xf32>) {
  ^bb0(%a: f32, %b: f32):
    %0 = arith.negf %a : f32
    linalg.yield %0 : f32
  } -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

func.func @fill_of_nothing(%x: f32, %nothing: memref<0x8xf32>) {
  linalg.fill ins(%x : f32) outs(%nothing : memref<0x8xf32>)
  return
}

func.func @copy_to_itself(%buffer: memref<4x8xf32>) {
  linalg.copy ins(%buffer : memref<4x8xf32>) outs(%buffer : memref<4x8xf32>)
  return
}

func.func @generic_that_copies(%s: tensor<4x8xf32>, %s2: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %r = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%s : tensor<4x8xf32>) outs(%s2 : tensor<4x8xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  } -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}

func.func @generic_that_transposes(%s2: tensor<4x8xf32>, %turned: tensor<8x4xf32>) -> tensor<4x8xf32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, #same],
      iterator_types = ["parallel", "parallel"]} ins(%turned : tensor<8x4xf32>) outs(%s2 : tensor<4x8xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  } -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}

func.func @only_position() -> tensor<1x8xindex> {
  %0 = tensor.empty() : tensor<1x8xindex>
  %r = linalg.generic {indexing_maps = [#same],
      iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x8xindex>) {
  ^bb0(%a: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %1 = arith.addi %i, %j : index
    linalg.yield %1 : index
  } -> tensor<1x8xindex>
  return %r : tensor<1x8xindex>
}

func.func @element_of_fill(%n: index, %m: index, %x: f32, %s: tensor<4x8xf32>) -> f32 {
  %0 = linalg.fill ins(%x : f32) outs(%s : tensor<4x8xf32>) -> tensor<4x8xf32>
  %r = tensor.extract %0[%n, %m] : tensor<4x8xf32>
  return %r : f32
}

func.func @copy_of_fill(%x: f32, %s: tensor<4x8xf32>, %s2: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%s : tensor<4x8xf32>) -> tensor<4x8xf32>
  %r = linalg.copy ins(%0 : tensor<4x8xf32>) outs(%s2 : tensor<4x8xf32>) -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}

func.func @copy_over_fill(%x: f32, %s: tensor<4x8xf32>, %s2: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%s : tensor<4x8xf32>) -> tensor<4x8xf32>
  %r = linalg.copy ins(%s2 : tensor<4x8xf32>) outs(%0 : tensor<4x8xf32>) -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}

func.func @transpose_of_fill(%x: f32, %s: tensor<4x8xf32>, %turned: tensor<8x4xf32>) -> tensor<8x4xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%s : tensor<4x8xf32>) -> tensor<4x8xf32>
  %r = linalg.transpose ins(%0 : tensor<4x8xf32>) outs(%turned : tensor<8x4xf32>) permutation = [1, 0]
  return %r : tensor<8x4xf32>
}

func.func @collapse_of_fill(%x: f32, %s: tensor<4x8xf32>) -> tensor<32xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%s : tensor<4x8xf32>) -> tensor<4x8xf32>
  %r = tensor.collapse_shape %0 [[0, 1]] : tensor<4x8xf32> into tensor<32xf32>
  return %r : tensor<32xf32>
}

func.func @expand_of_fill(%x: f32, %s: tensor<4x8xf32>) -> tensor<2x2x8xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%s : tensor<4x8xf32>) -> tensor<4x8xf32>
  %r = tensor.expand_shape %0 [[0, 1], [2]] output_shape [2, 2, 8] : tensor<4x8xf32> into tensor<2x2x8xf32>
  return %r : tensor<2x2x8xf32>
}

func.func @concat_of_fills(%x: f32, %s: tensor<4x8xf32>, %s2: tensor<4x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%s : tensor<4x8xf32>) -> tensor<4x8xf32>
  %1 = linalg.fill ins(%x : f32) outs(%s2 : tensor<4x8xf32>) -> tensor<4x8xf32>
  %r = tensor.concat dim(0) %0, %1 : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<8x8xf32>
  return %r : tensor<8x8xf32>
}

func.func @concat_of_unlike_fills(%x: f32, %y: f32, %s: tensor<4x8xf32>, %s2: tensor<4x8xf32>) -> tensor<8x8xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%s : tensor<4x8xf32>) -> tensor<4x8xf32>
  %1 = linalg.fill ins(%y : f32) outs(%s2 : tensor<4x8xf32>) -> tensor<4x8xf32>
  %r = tensor.concat dim(0) %0, %1 : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<8x8xf32>
  return %r : tensor<8x8xf32>
}

func.func @pad_of_fill(%x: f32, %s: tensor<4x8xf32>) -> tensor<5x9xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%s : tensor<4x8xf32>) -> tensor<4x8xf32>
  %r = tensor.pad %0 low[1, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<4x8xf32> to tensor<5x9xf32>
  return %r : tensor<5x9xf32>
}

func.func @transpose_back(%s: tensor<4x8xf32>, %s2: tensor<4x8xf32>, %turned: tensor<8x4xf32>) -> tensor<4x8xf32> {
  %0 = linalg.transpose ins(%s : tensor<4x8xf32>) outs(%turned : tensor<8x4xf32>) permutation = [1, 0]
  %r = linalg.transpose ins(%0 : tensor<8x4xf32>) outs(%s2 : tensor<4x8xf32>) permutation = [1, 0]
  return %r : tensor<4x8xf32>
}

func.func @transpose_twice(%cube: tensor<2x4x8xf32>, %wide: tensor<4x8x2xf32>) -> tensor<4x8x2xf32> {
  %0 = tensor.empty() : tensor<4x2x8xf32>
  %1 = linalg.transpose ins(%cube : tensor<2x4x8xf32>) outs(%0 : tensor<4x2x8xf32>) permutation = [1, 0, 2]
  %r = linalg.transpose ins(%1 : tensor<4x2x8xf32>) outs(%wide : tensor<4x8x2xf32>) permutation = [0, 2, 1]
  return %r : tensor<4x8x2xf32>
}

func.func @broadcast_to_itself(%s: tensor<4x8xf32>, %s2: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %r = linalg.broadcast ins(%s : tensor<4x8xf32>) outs(%s2 : tensor<4x8xf32>) dimensions = []
  return %r : tensor<4x8xf32>
}

func.func @broadcast_twice(%s: tensor<4x8xf32>, %row: tensor<8xf32>, %cube: tensor<2x4x8xf32>) -> tensor<2x4x8xf32> {
  %0 = linalg.broadcast ins(%row : tensor<8xf32>) outs(%s : tensor<4x8xf32>) dimensions = [0]
  %r = linalg.broadcast ins(%0 : tensor<4x8xf32>) outs(%cube : tensor<2x4x8xf32>) dimensions = [0]
  return %r : tensor<2x4x8xf32>
}

func.func @transpose_of_broadcast(
    %s: tensor<4x8xf32>, %turned: tensor<8x4xf32>, %row: tensor<8xf32>) -> tensor<8x4xf32> {
  %0 = linalg.broadcast ins(%row : tensor<8xf32>) outs(%s : tensor<4x8xf32>) dimensions = [0]
  %r = linalg.transpose ins(%0 : tensor<4x8xf32>) outs(%turned : tensor<8x4xf32>) permutation = [1, 0]
  return %r : tensor<8x4xf32>
}

func.func @unpack_of_pack(%s: tensor<4x8xf32>, %s2: tensor<4x8xf32>, %tiles: tensor<2x4x2x2xf32>) -> tensor<4x8xf32> {
  %0 = linalg.pack %s inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %tiles : tensor<4x8xf32> -> tensor<2x4x2x2xf32>
  %r = linalg.unpack %0 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %s2 : tensor<2x4x2x2xf32> -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}

func.func @pack_of_unpack(
    %s: tensor<4x8xf32>, %tiles: tensor<2x4x2x2xf32>, %tiles2: tensor<2x4x2x2xf32>) -> tensor<2x4x2x2xf32> {
  %0 = linalg.unpack %tiles inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %s
      : tensor<2x4x2x2xf32> -> tensor<4x8xf32>
  %r = linalg.pack %0 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %tiles2 : tensor<4x8xf32> -> tensor<2x4x2x2xf32>
  return %r : tensor<2x4x2x2xf32>
}

func.func @unpack_otherwise(%s: tensor<4x8xf32>, %s2: tensor<4x8xf32>, %tiles: tensor<2x4x2x2xf32>) -> tensor<4x8xf32> {
  %0 = linalg.pack %s inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %tiles : tensor<4x8xf32> -> tensor<2x4x2x2xf32>
  %r = linalg.unpack %0 inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %s2 : tensor<2x4x2x2xf32> -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}

func.func @pack_of_splat(%tiles: tensor<2x4x2x2xf32>) -> tensor<2x4x2x2xf32> {
  %0 = arith.constant dense<2.0> : tensor<4x8xf32>
  %r = linalg.pack %0 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %tiles : tensor<4x8xf32> -> tensor<2x4x2x2xf32>
  return %r : tensor<2x4x2x2xf32>
}

func.func @unpack_of_splat(%s: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %0 = arith.constant dense<2.0> : tensor<2x4x2x2xf32>
  %r = linalg.unpack %0 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %s : tensor<2x4x2x2xf32> -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}

func.func @pack_of_fill(%x: f32, %s: tensor<4x8xf32>, %tiles: tensor<2x4x2x2xf32>) -> tensor<2x4x2x2xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%s : tensor<4x8xf32>) -> tensor<4x8xf32>
  %r = linalg.pack %0 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %tiles : tensor<4x8xf32> -> tensor<2x4x2x2xf32>
  return %r : tensor<2x4x2x2xf32>
}

func.func @unpack_over_fill(%x: f32, %s: tensor<4x8xf32>, %tiles: tensor<2x4x2x2xf32>) -> tensor<4x8xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%s : tensor<4x8xf32>) -> tensor<4x8xf32>
  %r = linalg.unpack %tiles inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %0
      : tensor<2x4x2x2xf32> -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}

func.func @needless_padding(%x: f32, %s: tensor<4x8xf32>, %tiles: tensor<2x4x2x2xf32>) -> tensor<2x4x2x2xf32> {
  %r = linalg.pack %s padding_value(%x : f32) inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %tiles
      : tensor<4x8xf32> -> tensor<2x4x2x2xf32>
  return %r : tensor<2x4x2x2xf32>
}

func.func @sizes_into_pack(%n: index, %s: tensor<4x8xf32>) -> tensor<?x4x2xf32> {
  %0 = tensor.empty(%n) : tensor<?x4x2xf32>
  %r = linalg.pack %s inner_dims_pos = [1] inner_tiles = [2] into %0 : tensor<4x8xf32> -> tensor<?x4x2xf32>
  return %r : tensor<?x4x2xf32>
}
