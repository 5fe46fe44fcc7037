memref.global "private" constant @table : memref<2xi32> = dense<[3, 4]> {alignment = 64}
memref.global @scratch : memref<4xf32> = uninitialized
memref.global @outside : memref<4xf32>
func.func @storage(%n: index, %x: f32) -> f32 {
  %a = memref.alloc(%n) {alignment = 16} : memref<?xf32>
  %b = memref.alloca()[%n] : memref<4xf32, strided<[1], offset: ?>>
  %c = memref.realloc %a : memref<?xf32> to memref<8xf32>
  %d = memref.realloc %c(%n) : memref<8xf32> to memref<?xf32>
  %t = memref.get_global @table : memref<2xi32>
  %size = memref.dim %d, %n : memref<?xf32>
  %rank = memref.rank %d : memref<?xf32>
  memref.store %x, %d[%n] {nontemporal = true} : memref<?xf32>
  memref.copy %b, %d : memref<4xf32, strided<[1], offset: ?>> to memref<?xf32>
  %s = memref.alloca_scope -> (f32) {
    %e = memref.load %d[%n] : memref<?xf32>
    memref.alloca_scope.return %e : f32
  }
  %old = memref.atomic_rmw maximumf %x, %d[%n] : (f32, memref<?xf32>) -> f32
  %older = memref.generic_atomic_rmw %d[%n] : memref<?xf32> {
  ^bb0(%e: f32):
    memref.atomic_yield %x : f32
  }
  %p:2 = memref.distinct_objects %d, %t : memref<?xf32>, memref<2xi32>
  %q = memref.assume_alignment %d, 16 : memref<?xf32>
  %address = memref.extract_aligned_pointer_as_index %d : memref<?xf32> -> index
  memref.dma_start %d[%n], %b[%n], %n, %t[%n], %n, %n : memref<?xf32>, memref<4xf32, strided<[1], offset: ?>>, memref<2xi32>
  memref.dma_wait %t[%n], %n : memref<2xi32>
  memref.dealloc %d : memref<?xf32>
  return %s : f32
}
func.func @views(%m: memref<4x6xf32>, %bytes: memref<64xi8>, %sizes: memref<1xindex>, %n: index) {
  %a = memref.cast %m : memref<4x6xf32> to memref<*xf32>
  %b = memref.memory_space_cast %m : memref<4x6xf32> to memref<4x6xf32, 1>
  %c = memref.subview %m[%n, 1] [1, 2] [1, 3] : memref<4x6xf32> to memref<2xf32, strided<[3], offset: ?>>
  %d = memref.reinterpret_cast %m to offset: [2], sizes: [%n], strides: [2] : memref<4x6xf32> to memref<?xf32, strided<[2], offset: 2>>
  %e = memref.expand_shape %m [[0], [1, 2]] output_shape [4, 2, 3] : memref<4x6xf32> into memref<4x2x3xf32>
  %f = memref.collapse_shape %m [[0, 1]] : memref<4x6xf32> into memref<24xf32>
  %g = memref.reshape %m(%sizes) : (memref<4x6xf32>, memref<1xindex>) -> memref<?xf32>
  %t = memref.transpose %m (i, j) -> (j, i) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
  memref.prefetch %m[%n, %n], read, locality<2>, data : memref<4x6xf32>
  %h = memref.view %bytes[%n][%n] : memref<64xi8> to memref<?xf32>
  %i:4 = memref.extract_strided_metadata %f : memref<24xf32> -> memref<f32>, index, index, index
  return
}
