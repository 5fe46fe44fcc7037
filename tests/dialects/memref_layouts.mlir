module {
  func.func @layouts(%arg0: memref<4x1x2xf32, strided<[2, 7, 1], offset: 3>>, %arg1: memref<4xf32, affine_map<(d0) -> (d0 * 2 + 1)>>) {
    %0 = memref.collapse_shape %arg0 [[0, 1, 2]] : memref<4x1x2xf32, strided<[2, 7, 1], offset: 3>> into memref<8xf32, strided<[1], offset: 3>>
    %1 = memref.expand_shape %arg1 [[0, 1]] output_shape [2, 2] : memref<4xf32, affine_map<(d0) -> (d0 * 2 + 1)>> into memref<2x2xf32, strided<[4, 2], offset: 1>>
    return
  }
}
