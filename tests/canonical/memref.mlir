memref.global "private" constant @ones : memref<8xf32> = dense<1.0>

func.func @alloc_with_constant_sizes(%n: index) -> memref<?x?xf32> {
  %c4 = arith.constant 4 : index
  %r = memref.alloc(%c4, %n) {alignment = 16} : memref<?x?xf32>
  return %r : memref<?x?xf32>
}

func.func @alloca_with_constant_sizes(%n: index) -> memref<?x?xf32> {
  %c4 = arith.constant 4 : index
  %r = memref.alloca(%c4, %n) {alignment = 16} : memref<?x?xf32>
  return %r : memref<?x?xf32>
}

func.func @never_read(%n: index, %x: f32) {
  %0 = memref.alloc() : memref<8xf32>
  memref.store %x, %0[%n] : memref<8xf32>
  memref.dealloc %0 : memref<8xf32>
  return
}

func.func @read_once(%n: index, %m: index, %x: f32) -> f32 {
  %0 = memref.alloc() : memref<8xf32>
  memref.store %x, %0[%n] : memref<8xf32>
  %r = memref.load %0[%m] : memref<8xf32>
  memref.dealloc %0 : memref<8xf32>
  return %r : f32
}

func.func @stored_in_another(%n: index, %x: f32) -> memref<memref<8xf32>> {
  %0 = memref.alloc() : memref<8xf32>
  %r = memref.alloc() : memref<memref<8xf32>>
  memref.store %x, %0[%n] : memref<8xf32>
  memref.store %0, %r[] : memref<memref<8xf32>>
  return %r : memref<memref<8xf32>>
}

func.func @accesses_through_cast(%n: index, %m: index, %x: f32, %row: memref<8xf32>) -> f32 {
  %0 = memref.cast %row : memref<8xf32> to memref<?xf32>
  memref.store %x, %0[%n] : memref<?xf32>
  %r = memref.load %0[%m] : memref<?xf32>
  %1 = memref.atomic_rmw addf %x, %0[%n] : (f32, memref<?xf32>) -> f32
  memref.prefetch %0[%n], read, locality<1>, data : memref<?xf32>
  memref.dealloc %0 : memref<?xf32>
  return %r : f32
}

func.func @affine_accesses_through_cast(%x: f32, %row: memref<8xf32>) -> f32 {
  %0 = memref.cast %row : memref<8xf32> to memref<?xf32>
  affine.store %x, %0[0] : memref<?xf32>
  %r = affine.load %0[1] : memref<?xf32>
  return %r : f32
}

func.func @size_through_cast(%row: memref<8xf32>) -> index {
  %c0 = arith.constant 0 : index
  %0 = memref.cast %row : memref<8xf32> to memref<?xf32>
  %r = memref.dim %0, %c0 : memref<?xf32>
  return %r : index
}

func.func @copy_through_cast(%row: memref<8xf32>, %row2: memref<8xf32>) {
  %0 = memref.cast %row : memref<8xf32> to memref<?xf32>
  memref.copy %0, %row2 : memref<?xf32> to memref<8xf32>
  return
}

func.func @copy_of_nothing(%nothing: memref<0xf32>, %nothing2: memref<0xf32>) {
  memref.copy %nothing, %nothing2 : memref<0xf32> to memref<0xf32>
  return
}

func.func @cast_twice(%row: memref<8xf32>) -> memref<*xf32> {
  %0 = memref.cast %row : memref<8xf32> to memref<?xf32>
  %r = memref.cast %0 : memref<?xf32> to memref<*xf32>
  return %r : memref<*xf32>
}

func.func @size_of_subview(%n: index, %row: memref<8xf32>) -> index {
  %c0 = arith.constant 0 : index
  %0 = memref.subview %row[0] [%n] [1] : memref<8xf32> to memref<?xf32, strided<[1]>>
  %r = memref.dim %0, %c0 : memref<?xf32, strided<[1]>>
  return %r : index
}

func.func @alignment_stated_twice(%row: memref<8xf32>) -> memref<8xf32> {
  %0 = memref.assume_alignment %row, 16 : memref<8xf32>
  %r = memref.assume_alignment %0, 16 : memref<8xf32>
  return %r : memref<8xf32>
}

func.func @constant_global_element() -> f32 {
  %0 = memref.get_global @ones : memref<8xf32>
  %r = affine.load %0[3] : memref<8xf32>
  return %r : f32
}

func.func @needless_scope(%n: index, %x: f32, %row: memref<8xf32>) {
  memref.alloca_scope {
    memref.store %x, %row[%n] : memref<8xf32>
  }
  return
}

func.func @space_cast_back(%row: memref<8xf32>) -> memref<8xf32> {
  %0 = memref.memory_space_cast %row : memref<8xf32> to memref<8xf32, 1>
  %r = memref.memory_space_cast %0 : memref<8xf32, 1> to memref<8xf32>
  return %r : memref<8xf32>
}

func.func @subview_at_constants(%s: memref<4x8xf32>) -> memref<?xf32, strided<[?], offset: ?>> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %r = memref.subview %s[%c1, %c2] [1, %c3] [1, %c2] : memref<4x8xf32> to memref<?xf32, strided<[?], offset: ?>>
  return %r : memref<?xf32, strided<[?], offset: ?>>
}

func.func @subview_out_of_bounds(%row: memref<8xf32>) -> memref<2xf32, strided<[1], offset: ?>> {
  %c7 = arith.constant 7 : index
  %r = memref.subview %row[%c7] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: ?>>
  return %r : memref<2xf32, strided<[1], offset: ?>>
}

func.func @subview_of_cast(%s: memref<4x8xf32>) -> memref<2x2xf32, strided<[?, 1], offset: ?>> {
  %0 = memref.cast %s : memref<4x8xf32> to memref<?x?xf32>
  %r = memref.subview %0[1, 0] [2, 2] [1, 1] : memref<?x?xf32> to memref<2x2xf32, strided<[?, 1], offset: ?>>
  return %r : memref<2x2xf32, strided<[?, 1], offset: ?>>
}

func.func @whole_subview(%row: memref<8xf32>) -> memref<8xf32, strided<[1]>> {
  %r = memref.subview %row[0] [8] [1] : memref<8xf32> to memref<8xf32, strided<[1]>>
  return %r : memref<8xf32, strided<[1]>>
}

func.func @reinterpret_a_cast(%row: memref<8xf32>) -> memref<2x4xf32> {
  %0 = memref.cast %row : memref<8xf32> to memref<?xf32>
  %r = memref.reinterpret_cast %0 to offset: [0], sizes: [2, 4], strides: [4, 1] : memref<?xf32> to memref<2x4xf32>
  return %r : memref<2x4xf32>
}

func.func @reinterpret_as_itself(%row: memref<8xf32>) -> memref<8xf32> {
  %r = memref.reinterpret_cast %row to offset: [0], sizes: [8], strides: [1] : memref<8xf32> to memref<8xf32>
  return %r : memref<8xf32>
}

func.func @reinterpret_at_constants(%n: index, %row: memref<8xf32>) -> memref<?xf32, strided<[?], offset: ?>> {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r = memref.reinterpret_cast %row to offset: [%c1], sizes: [%c3], strides: [%n] : memref<8xf32>
      to memref<?xf32, strided<[?], offset: ?>>
  return %r : memref<?xf32, strided<[?], offset: ?>>
}

func.func @stated_metadata(%row: memref<8xf32>) -> (memref<f32>, index) {
  %0 = memref.cast %row : memref<8xf32> to memref<?xf32>
  %r:4 = memref.extract_strided_metadata %0 : memref<?xf32> -> memref<f32>, index, index, index
  return %r#0, %r#2 : memref<f32>, index
}

func.func @transpose_back(%s: memref<4x8xf32>) -> memref<4x8xf32> {
  %0 = memref.transpose %s (i, j) -> (j, i) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
  %r = memref.transpose %0 (i, j) -> (j, i) : memref<8x4xf32, strided<[1, 8]>> to memref<4x8xf32>
  return %r : memref<4x8xf32>
}

func.func @view_with_constant_sizes(%n: index, %bytes: memref<?xi8>) -> memref<?xf32> {
  %c4 = arith.constant 4 : index
  %r = memref.view %bytes[%n][%c4] : memref<?xi8> to memref<?xf32>
  return %r : memref<?xf32>
}

func.func @collapse_of_cast(%s: memref<4x8xf32>) -> memref<?xf32> {
  %0 = memref.cast %s : memref<4x8xf32> to memref<?x?xf32>
  %r = memref.collapse_shape %0 [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  return %r : memref<?xf32>
}

func.func @expand_twice(%row: memref<8xf32>) -> memref<2x2x2xf32> {
  %0 = memref.expand_shape %row [[0, 1]] output_shape [2, 4] : memref<8xf32> into memref<2x4xf32>
  %r = memref.expand_shape %0 [[0], [1, 2]] output_shape [2, 2, 2] : memref<2x4xf32> into memref<2x2x2xf32>
  return %r : memref<2x2x2xf32>
}

func.func @expand_of_collapse(%s: memref<4x8xf32>) -> memref<4x8xf32> {
  %0 = memref.collapse_shape %s [[0, 1]] : memref<4x8xf32> into memref<32xf32>
  %r = memref.expand_shape %0 [[0, 1]] output_shape [4, 8] : memref<32xf32> into memref<4x8xf32>
  return %r : memref<4x8xf32>
}

func.func @tensor_given_back(%t: tensor<8xf32>) -> tensor<8xf32> {
  %0 = bufferization.to_buffer %t : tensor<8xf32> to memref<8xf32>
  %r = bufferization.to_tensor %0 : memref<8xf32> to tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func @buffer_written_between(%n: index, %x: f32, %t: tensor<8xf32>) -> tensor<8xf32> {
  %0 = bufferization.to_buffer %t : tensor<8xf32> to memref<8xf32>
  memref.store %x, %0[%n] : memref<8xf32>
  %r = bufferization.to_tensor %0 : memref<8xf32> to tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func @size_of_tensor(%open: tensor<?xf32>) -> index {
  %c0 = arith.constant 0 : index
  %0 = bufferization.to_buffer %open : tensor<?xf32> to memref<?xf32>
  %r = memref.dim %0, %c0 : memref<?xf32>
  return %r : index
}

func.func @size_of_buffer(%d: memref<?x?xf32>) -> index {
  %c0 = arith.constant 0 : index
  %0 = bufferization.to_tensor %d : memref<?x?xf32> to tensor<?x?xf32>
  %r = tensor.dim %0, %c0 : tensor<?x?xf32>
  return %r : index
}

func.func @load_from_tensor(%n: index, %t: tensor<8xf32>) -> f32 {
  %0 = bufferization.to_buffer %t : tensor<8xf32> to memref<8xf32>
  %r = memref.load %0[%n] : memref<8xf32>
  return %r : f32
}

func.func @buffer_of_cast(%t: tensor<8xf32>) -> memref<?xf32> {
  %0 = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %r = bufferization.to_buffer %0 : tensor<?xf32> to memref<?xf32>
  return %r : memref<?xf32>
}

func.func @new_tensor_with_constant_sizes() -> tensor<?xf32> {
  %c4 = arith.constant 4 : index
  %r = bufferization.alloc_tensor(%c4) : tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @release_of_nothing(%p: i1, %row: memref<8xf32>, %row2: memref<8xf32>) {
  %false = arith.constant false
  bufferization.dealloc (%row, %row2 : memref<8xf32>, memref<8xf32>) if (%false, %p)
  return
}
