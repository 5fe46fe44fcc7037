module {
  memref.global "private" constant @table : memref<2xi32> = dense<[3, 4]> {alignment = 64 : i64}
  memref.global @scratch : memref<4xf32> = uninitialized
  memref.global @outside : memref<4xf32>
  func.func @storage(%arg0: index, %arg1: f32) -> f32 {
    %0 = memref.alloc(%arg0) {alignment = 16 : i64} : memref<?xf32>
    %1 = memref.alloca()[%arg0] : memref<4xf32, strided<[1], offset: ?>>
    %2 = memref.realloc %0 : memref<?xf32> to memref<8xf32>
    %3 = memref.realloc %2(%arg0) : memref<8xf32> to memref<?xf32>
    %4 = memref.get_global @table : memref<2xi32>
    %5 = memref.dim %3, %arg0 : memref<?xf32>
    %6 = memref.rank %3 : memref<?xf32>
    memref.store %arg1, %3[%arg0] {nontemporal = true} : memref<?xf32>
    memref.copy %1, %3 : memref<4xf32, strided<[1], offset: ?>> to memref<?xf32>
    %7 = memref.alloca_scope -> (f32) {
      %8 = memref.load %3[%arg0] : memref<?xf32>
      memref.alloca_scope.return %8 : f32
    }
    %9 = memref.atomic_rmw maximumf %arg1, %3[%arg0] : (f32, memref<?xf32>) -> f32
    %10 = memref.generic_atomic_rmw %3[%arg0] : memref<?xf32> {
    ^bb0(%arg2: f32):
      memref.atomic_yield %arg1 : f32
    }
    %11:2 = memref.distinct_objects %3, %4 : memref<?xf32>, memref<2xi32>
    %12 = memref.assume_alignment %3, 16 : memref<?xf32>
    %13 = memref.extract_aligned_pointer_as_index %3 : memref<?xf32> -> index
    memref.dma_start %3[%arg0], %1[%arg0], %arg0, %4[%arg0], %arg0, %arg0 : memref<?xf32>, memref<4xf32, strided<[1], offset: ?>>, memref<2xi32>
    memref.dma_wait %4[%arg0], %arg0 : memref<2xi32>
    memref.dealloc %3 : memref<?xf32>
    return %7 : f32
  }
  func.func @views(%arg0: memref<4x6xf32>, %arg1: memref<64xi8>, %arg2: memref<1xindex>, %arg3: index) {
    %0 = memref.cast %arg0 : memref<4x6xf32> to memref<*xf32>
    %1 = memref.memory_space_cast %arg0 : memref<4x6xf32> to memref<4x6xf32, 1>
    %2 = memref.subview %arg0[%arg3, 1] [1, 2] [1, 3] : memref<4x6xf32> to memref<2xf32, strided<[3], offset: ?>>
    %3 = memref.reinterpret_cast %arg0 to offset: [2], sizes: [%arg3], strides: [2] : memref<4x6xf32> to memref<?xf32, strided<[2], offset: 2>>
    %4 = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [4, 2, 3] : memref<4x6xf32> into memref<4x2x3xf32>
    %5 = memref.collapse_shape %arg0 [[0, 1]] : memref<4x6xf32> into memref<24xf32>
    %6 = memref.reshape %arg0(%arg2) : (memref<4x6xf32>, memref<1xindex>) -> memref<?xf32>
    %7 = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
    memref.prefetch %arg0[%arg3, %arg3], read, locality<2>, data : memref<4x6xf32>
    %8 = memref.view %arg1[%arg3][%arg3] : memref<64xi8> to memref<?xf32>
    %9:4 = memref.extract_strided_metadata %5 : memref<24xf32> -> memref<f32>, index, index, index
    return
  }
}
