// refused: a size for each `?`
func.func @f() {
  %0 = memref.alloc() : memref<?xf32>
  return
}
// -----
// refused: each symbol of its layout
func.func @f(%n: index) {
  %0 = memref.alloca()[%n] : memref<4xf32>
  return
}
// -----
// refused: power of two
func.func @f() {
  %0 = memref.alloc() {alignment = 3} : memref<4xf32>
  return
}
// -----
// refused: a size for each `?`
func.func @f(%f: memref<4xf32>) {
  %0 = memref.realloc %f : memref<4xf32> to memref<?xf32>
  return
}
// -----
// refused: memory space
func.func @f(%f: memref<4xf32>) {
  %0 = memref.realloc %f : memref<4xf32> to memref<8xf32, 1>
  return
}
// -----
// refused: power of two
func.func @f(%f: memref<4xf32>) {
  %0 = memref.realloc %f {alignment = 3} : memref<4xf32> to memref<8xf32>
  return
}
// -----
// refused: its region yields
func.func @f() {
  %0 = memref.alloca_scope -> (f32) {
  }
  return
}
// -----
// refused: static shape
memref.global @g : memref<?xf32>
// -----
// refused: public, private or nested
memref.global "secret" @g : memref<4xf32>
// -----
// refused: power of two
memref.global @g : memref<4xf32> {alignment = 3}
// -----
// refused: no global buffer @g
func.func @f() {
  %0 = memref.get_global @g : memref<4xf32>
  return
}
// -----
// refused: @g has type
memref.global @g : memref<2xf32>
func.func @f() {
  %0 = memref.get_global @g : memref<4xf32>
  return
}
// -----
// refused: has no dimensions
func.func @f(%n: index, %z: memref<f32>) {
  %0 = memref.dim %z, %n : memref<f32>
  return
}
// -----
// refused: needs 2 indices
func.func @f(%n: index, %m: memref<4x6xf32>) {
  %0 = memref.load %m[%n] : memref<4x6xf32>
  return
}
// -----
// refused: power of two
func.func @f(%n: index, %f: memref<4xf32>) {
  %0 = memref.load %f[%n] {alignment = 3} : memref<4xf32>
  return
}
// -----
// refused: needs 2 indices
func.func @f(%n: index, %x: f32, %m: memref<4x6xf32>) {
  memref.store %x, %m[%n] : memref<4x6xf32>
  return
}
// -----
// refused: power of two
func.func @f(%n: index, %x: f32, %f: memref<4xf32>) {
  memref.store %x, %f[%n] {alignment = 3} : memref<4xf32>
  return
}
// -----
// refused: the same shape
func.func @f(%m: memref<4x6xf32>, %f: memref<4xf32>) {
  memref.copy %m, %f : memref<4x6xf32> to memref<4xf32>
  return
}
// -----
// refused: needs 2 indices
func.func @f(%n: index, %x: f32, %m: memref<4x6xf32>) {
  %0 = memref.atomic_rmw addf %x, %m[%n] : (f32, memref<4x6xf32>) -> f32
  return
}
// -----
// refused: does not apply to f32
func.func @f(%n: index, %x: f32, %f: memref<4xf32>) {
  %0 = memref.atomic_rmw addi %x, %f[%n] : (f32, memref<4xf32>) -> f32
  return
}
// -----
// refused: its region yields
func.func @f(%n: index, %i: i32, %f: memref<4xf32>) {
  %0 = memref.generic_atomic_rmw %f[%n] : memref<4xf32> {
  ^bb0(%old: f32):
    memref.atomic_yield %i : i32
  }
  return
}
// -----
// refused: needs 2 indices
func.func @f(%n: index, %m: memref<4x6xf32>) {
  memref.prefetch %m[%n], read, locality<1>, data : memref<4x6xf32>
  return
}
// -----
// refused: from 0 to 3
func.func @f(%n: index, %f: memref<4xf32>) {
  memref.prefetch %f[%n], read, locality<4>, data : memref<4xf32>
  return
}
// -----
// refused: an index for each dimension
func.func @f(%n: index, %m: memref<4x6xf32>, %w: memref<4xi32>, %f: memref<4xf32>) {
  memref.dma_start %m[%n], %f[%n], %n, %w[%n] : memref<4x6xf32>, memref<4xf32>, memref<4xi32>
  return
}
// -----
// refused: elements in each run
func.func @f(%n: index, %v: memref<?xf32>, %w: memref<4xi32>, %f: memref<4xf32>) {
  memref.dma_start %v[%n], %f[%n], %n, %w[%n], %n : memref<?xf32>, memref<4xf32>, memref<4xi32>
  return
}
// -----
// refused: needs 1 indices
func.func @f(%n: index, %w: memref<4xi32>) {
  memref.dma_wait %w[], %n : memref<4xi32>
  return
}
// -----
// refused: needs a buffer
func.func @f() {
  "memref.distinct_objects"() : () -> ()
  return
}
// -----
// refused: power of two
func.func @f(%f: memref<4xf32>) {
  %0 = memref.assume_alignment %f, 12 : memref<4xf32>
  return
}
// -----
// refused: cannot turn
func.func @f(%f: memref<4xf32>) {
  %0 = memref.cast %f : memref<4xf32> to memref<5xf32>
  return
}
// -----
// refused: cannot turn
func.func @f(%f: memref<4xf32>) {
  %0 = memref.cast %f : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}
// -----
// refused: only change the memory space
func.func @f(%f: memref<4xf32>) {
  %0 = memref.memory_space_cast %f : memref<4xf32> to memref<?xf32, 1>
  return
}
// -----
// refused: strided buffers
func.func @f(%g: memref<4x6xf32, affine_map<(d0, d1) -> (d0 mod 2, d1)>>) {
  %0 = memref.subview %g[0, 0] [1, 1] [1, 1] : memref<4x6xf32, affine_map<(d0, d1) -> (d0 mod 2, d1)>> to memref<1x1xf32>
  return
}
// -----
// refused: memory space
func.func @f(%f: memref<4xf32>) {
  %0 = memref.subview %f[0] [2] [1] : memref<4xf32> to memref<2xf32, 1>
  return
}
// -----
// refused: for each dimension
func.func @f(%m: memref<4x6xf32>) {
  %0 = memref.subview %m[0] [2] [1] : memref<4x6xf32> to memref<2xf32>
  return
}
// -----
// refused: is negative
func.func @f(%f: memref<4xf32>) {
  %0 = memref.subview %f[-1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: -1>>
  return
}
// -----
// refused: out of bounds
func.func @f(%f: memref<4xf32>) {
  %0 = memref.subview %f[2] [2] [2] : memref<4xf32> to memref<2xf32, strided<[2], offset: 2>>
  return
}
// -----
// refused: sizes do not give
func.func @f(%f: memref<4xf32>) {
  %0 = memref.subview %f[0] [2] [1] : memref<4xf32> to memref<3xf32>
  return
}
// -----
// refused: do not give the layout
func.func @f(%f: memref<4xf32>) {
  %0 = memref.subview %f[1] [2] [1] : memref<4xf32> to memref<2xf32>
  return
}
// -----
// refused: memory space
func.func @f(%f: memref<4xf32>) {
  %0 = memref.reinterpret_cast %f to offset: [0], sizes: [2], strides: [1] : memref<4xf32> to memref<2xf32, 1>
  return
}
// -----
// refused: needs one offset
func.func @f(%f: memref<4xf32>) {
  %0 = memref.reinterpret_cast %f to offset: [0, 0], sizes: [2], strides: [1] : memref<4xf32> to memref<2xf32>
  return
}
// -----
// refused: do not give
func.func @f(%f: memref<4xf32>) {
  %0 = memref.reinterpret_cast %f to offset: [0], sizes: [2], strides: [2] : memref<4xf32> to memref<2xf32>
  return
}
// -----
// refused: groups do not turn
func.func @f(%f: memref<4xf32>) {
  %0 = memref.expand_shape %f [[0, 1]] output_shape [2, 3] : memref<4xf32> into memref<2x3xf32>
  return
}
// -----
// refused: output shape does not give
func.func @f(%f: memref<4xf32>) {
  %0 = memref.expand_shape %f [[0, 1]] output_shape [4] : memref<4xf32> into memref<2x2xf32>
  return
}
// -----
// refused: groups do not turn
func.func @f(%m: memref<4x6xf32>) {
  %0 = memref.collapse_shape %m [[1, 0]] : memref<4x6xf32> into memref<24xf32>
  return
}
// -----
// refused: a size for each dimension
func.func @f(%m: memref<4x6xf32>, %w: memref<4xi32>) {
  %0 = memref.reshape %m(%w) : (memref<4x6xf32>, memref<4xi32>) -> memref<?xf32>
  return
}
// -----
// refused: a permutation
func.func @f(%m: memref<4x6xf32>) {
  %0 = memref.transpose %m (i, j) -> (i, i) : memref<4x6xf32> to memref<4x6xf32>
  return
}
// -----
// refused: map does not give
func.func @f(%m: memref<4x6xf32>) {
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<4x6xf32> to memref<6x4xf32>
  return
}
// -----
// refused: memory space
func.func @f(%n: index, %b: memref<64xi8>) {
  %0 = memref.view %b[%n][] : memref<64xi8> to memref<4xf32, 1>
  return
}
// -----
// refused: a size for each `?`
func.func @f(%n: index, %b: memref<64xi8>) {
  %0 = memref.view %b[%n][] : memref<64xi8> to memref<?xf32>
  return
}
// -----
// refused: must be
func.func @f(%f: memref<4xf32>) {
  %0:2 = memref.extract_strided_metadata %f : memref<4xf32> -> memref<f32>, index
  return
}
