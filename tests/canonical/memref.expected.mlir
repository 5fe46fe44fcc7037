module {
  memref.global "private" constant @ones : memref<8xf32> = dense<1.000000e+00>
  func.func @alloc_with_constant_sizes(%arg0: index) -> memref<?x?xf32> {
    %alloc = memref.alloc(%arg0) {alignment = 16 : i64} : memref<4x?xf32>
    %cast = memref.cast %alloc : memref<4x?xf32> to memref<?x?xf32>
    return %cast : memref<?x?xf32>
  }
  func.func @alloca_with_constant_sizes(%arg0: index) -> memref<?x?xf32> {
    %alloca = memref.alloca(%arg0) {alignment = 16 : i64} : memref<4x?xf32>
    %cast = memref.cast %alloca : memref<4x?xf32> to memref<?x?xf32>
    return %cast : memref<?x?xf32>
  }
  func.func @never_read(%arg0: index, %arg1: f32) {
    return
  }
  func.func @read_once(%arg0: index, %arg1: index, %arg2: f32) -> f32 {
    %alloc = memref.alloc() : memref<8xf32>
    memref.store %arg2, %alloc[%arg0] : memref<8xf32>
    %0 = memref.load %alloc[%arg1] : memref<8xf32>
    memref.dealloc %alloc : memref<8xf32>
    return %0 : f32
  }
  func.func @stored_in_another(%arg0: index, %arg1: f32) -> memref<memref<8xf32>> {
    %alloc = memref.alloc() : memref<8xf32>
    %alloc_0 = memref.alloc() : memref<memref<8xf32>>
    memref.store %arg1, %alloc[%arg0] : memref<8xf32>
    memref.store %alloc, %alloc_0[] : memref<memref<8xf32>>
    return %alloc_0 : memref<memref<8xf32>>
  }
  func.func @accesses_through_cast(%arg0: index, %arg1: index, %arg2: f32, %arg3: memref<8xf32>) -> f32 {
    memref.store %arg2, %arg3[%arg0] : memref<8xf32>
    %0 = memref.load %arg3[%arg1] : memref<8xf32>
    %1 = memref.atomic_rmw addf %arg2, %arg3[%arg0] : (f32, memref<8xf32>) -> f32
    memref.prefetch %arg3[%arg0], read, locality<1>, data : memref<8xf32>
    memref.dealloc %arg3 : memref<8xf32>
    return %0 : f32
  }
  func.func @affine_accesses_through_cast(%arg0: f32, %arg1: memref<8xf32>) -> f32 {
    affine.store %arg0, %arg1[0] : memref<8xf32>
    %0 = affine.load %arg1[1] : memref<8xf32>
    return %0 : f32
  }
  func.func @size_through_cast(%arg0: memref<8xf32>) -> index {
    %c8 = arith.constant 8 : index
    return %c8 : index
  }
  func.func @copy_through_cast(%arg0: memref<8xf32>, %arg1: memref<8xf32>) {
    memref.copy %arg0, %arg1 : memref<8xf32> to memref<8xf32>
    return
  }
  func.func @copy_of_nothing(%arg0: memref<0xf32>, %arg1: memref<0xf32>) {
    return
  }
  func.func @cast_twice(%arg0: memref<8xf32>) -> memref<*xf32> {
    %cast = memref.cast %arg0 : memref<8xf32> to memref<*xf32>
    return %cast : memref<*xf32>
  }
  func.func @size_of_subview(%arg0: index, %arg1: memref<8xf32>) -> index {
    return %arg0 : index
  }
  func.func @alignment_stated_twice(%arg0: memref<8xf32>) -> memref<8xf32> {
    %assume_align = memref.assume_alignment %arg0, 16 : memref<8xf32>
    return %assume_align : memref<8xf32>
  }
  func.func @constant_global_element() -> f32 {
    %cst = arith.constant 1.000000e+00 : f32
    return %cst : f32
  }
  func.func @needless_scope(%arg0: index, %arg1: f32, %arg2: memref<8xf32>) {
    memref.store %arg1, %arg2[%arg0] : memref<8xf32>
    return
  }
  func.func @space_cast_back(%arg0: memref<8xf32>) -> memref<8xf32> {
    return %arg0 : memref<8xf32>
  }
  func.func @subview_at_constants(%arg0: memref<4x8xf32>) -> memref<?xf32, strided<[?], offset: ?>> {
    %subview = memref.subview %arg0[1, 2] [1, 3] [1, 2] : memref<4x8xf32> to memref<3xf32, strided<[2], offset: 10>>
    %cast = memref.cast %subview : memref<3xf32, strided<[2], offset: 10>> to memref<?xf32, strided<[?], offset: ?>>
    return %cast : memref<?xf32, strided<[?], offset: ?>>
  }
  func.func @subview_out_of_bounds(%arg0: memref<8xf32>) -> memref<2xf32, strided<[1], offset: ?>> {
    %c7 = arith.constant 7 : index
    %subview = memref.subview %arg0[%c7] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: ?>>
    return %subview : memref<2xf32, strided<[1], offset: ?>>
  }
  func.func @subview_of_cast(%arg0: memref<4x8xf32>) -> memref<2x2xf32, strided<[?, 1], offset: ?>> {
    %subview = memref.subview %arg0[1, 0] [2, 2] [1, 1] : memref<4x8xf32> to memref<2x2xf32, strided<[8, 1], offset: 8>>
    %cast = memref.cast %subview : memref<2x2xf32, strided<[8, 1], offset: 8>> to memref<2x2xf32, strided<[?, 1], offset: ?>>
    return %cast : memref<2x2xf32, strided<[?, 1], offset: ?>>
  }
  func.func @whole_subview(%arg0: memref<8xf32>) -> memref<8xf32, strided<[1]>> {
    %cast = memref.cast %arg0 : memref<8xf32> to memref<8xf32, strided<[1]>>
    return %cast : memref<8xf32, strided<[1]>>
  }
  func.func @reinterpret_a_cast(%arg0: memref<8xf32>) -> memref<2x4xf32> {
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [2, 4], strides: [4, 1] : memref<8xf32> to memref<2x4xf32>
    return %reinterpret_cast : memref<2x4xf32>
  }
  func.func @reinterpret_as_itself(%arg0: memref<8xf32>) -> memref<8xf32> {
    return %arg0 : memref<8xf32>
  }
  func.func @reinterpret_at_constants(%arg0: index, %arg1: memref<8xf32>) -> memref<?xf32, strided<[?], offset: ?>> {
    %reinterpret_cast = memref.reinterpret_cast %arg1 to offset: [1], sizes: [3], strides: [%arg0] : memref<8xf32> to memref<3xf32, strided<[?], offset: 1>>
    %cast = memref.cast %reinterpret_cast : memref<3xf32, strided<[?], offset: 1>> to memref<?xf32, strided<[?], offset: ?>>
    return %cast : memref<?xf32, strided<[?], offset: ?>>
  }
  func.func @stated_metadata(%arg0: memref<8xf32>) -> (memref<f32>, index) {
    %c8 = arith.constant 8 : index
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<8xf32> -> memref<f32>, index, index, index
    return %base_buffer, %c8 : memref<f32>, index
  }
  func.func @transpose_back(%arg0: memref<4x8xf32>) -> memref<4x8xf32> {
    return %arg0 : memref<4x8xf32>
  }
  func.func @view_with_constant_sizes(%arg0: index, %arg1: memref<?xi8>) -> memref<?xf32> {
    %view = memref.view %arg1[%arg0][] : memref<?xi8> to memref<4xf32>
    %cast = memref.cast %view : memref<4xf32> to memref<?xf32>
    return %cast : memref<?xf32>
  }
  func.func @collapse_of_cast(%arg0: memref<4x8xf32>) -> memref<?xf32> {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<4x8xf32> into memref<32xf32>
    %cast = memref.cast %collapse_shape : memref<32xf32> to memref<?xf32>
    return %cast : memref<?xf32>
  }
  func.func @expand_twice(%arg0: memref<8xf32>) -> memref<2x2x2xf32> {
    %expand_shape = memref.expand_shape %arg0 [[0, 1, 2]] output_shape [2, 2, 2] : memref<8xf32> into memref<2x2x2xf32>
    return %expand_shape : memref<2x2x2xf32>
  }
  func.func @expand_of_collapse(%arg0: memref<4x8xf32>) -> memref<4x8xf32> {
    return %arg0 : memref<4x8xf32>
  }
  func.func @tensor_given_back(%arg0: tensor<8xf32>) -> tensor<8xf32> {
    return %arg0 : tensor<8xf32>
  }
  func.func @buffer_written_between(%arg0: index, %arg1: f32, %arg2: tensor<8xf32>) -> tensor<8xf32> {
    %0 = bufferization.to_buffer %arg2 : tensor<8xf32> to memref<8xf32>
    memref.store %arg1, %0[%arg0] : memref<8xf32>
    %1 = bufferization.to_tensor %0 : memref<8xf32> to tensor<8xf32>
    return %1 : tensor<8xf32>
  }
  func.func @size_of_tensor(%arg0: tensor<?xf32>) -> index {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
    return %dim : index
  }
  func.func @size_of_buffer(%arg0: memref<?x?xf32>) -> index {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?x?xf32>
    return %dim : index
  }
  func.func @load_from_tensor(%arg0: index, %arg1: tensor<8xf32>) -> f32 {
    %extracted = tensor.extract %arg1[%arg0] : tensor<8xf32>
    return %extracted : f32
  }
  func.func @buffer_of_cast(%arg0: tensor<8xf32>) -> memref<?xf32> {
    %0 = bufferization.to_buffer %arg0 : tensor<8xf32> to memref<8xf32>
    %cast = memref.cast %0 : memref<8xf32> to memref<?xf32>
    return %cast : memref<?xf32>
  }
  func.func @new_tensor_with_constant_sizes() -> tensor<?xf32> {
    %0 = bufferization.alloc_tensor() : tensor<4xf32>
    %cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
    return %cast : tensor<?xf32>
  }
  func.func @release_of_nothing(%arg0: i1, %arg1: memref<8xf32>, %arg2: memref<8xf32>) {
    bufferization.dealloc (%arg2 : memref<8xf32>) if (%arg0)
    return
  }
}

