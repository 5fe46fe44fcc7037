module {
  func.func @loops(%arg0: memref<?x?xf32>, %arg1: memref<1xi32>, %arg2: index, %arg3: f32) -> f32 {
    %0 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv 2 + s0)>(%arg2)[%arg2]
    %1 = affine.min affine_map<(d0) -> (d0, 8)>(%arg2)
    %2 = affine.max affine_map<()[s0] -> (s0, 0)>()[%arg2]
    %3 = affine.for %arg4 = max affine_map<()[s0] -> (s0 - 4, 0)>()[%arg2] to %arg2 step 2 iter_args(%arg5 = %arg3) -> f32 {
      %4 = affine.load %arg0[%arg4 + 1, symbol(%arg2) - 1] : memref<?x?xf32>
      %5 = affine.if affine_set<(d0) : (d0 - 2 >= 0)>(%arg4) -> f32 {
        affine.yield %4 : f32
      } else {
        affine.yield %arg5 : f32
      }
      affine.yield %5 : f32
    }
    affine.for %arg6 = 0 to 4 {
      affine.if affine_set<(d0) : (d0 mod 2 == 0)>(%arg6) {
        affine.store %arg3, %arg0[%arg6, 0] : memref<?x?xf32>
      }
      %6 = affine.vector_load %arg0[%arg6, 0] : memref<?x?xf32>, vector<4xf32>
      affine.vector_store %6, %arg0[%arg6, 4] : memref<?x?xf32>, vector<4xf32>
      affine.prefetch %arg0[%arg6, 8], write, locality<0>, instr : memref<?x?xf32>
      affine.dma_start %arg0[%arg6, 0], %arg0[%arg6, 4], %arg1[0], %arg2 : memref<?x?xf32>, memref<?x?xf32>, memref<1xi32>
      affine.dma_wait %arg1[0], %arg2 : memref<1xi32>
    }
    %7 = affine.parallel (%arg7, %arg8) = (0, 1) to (symbol(%arg2), 8) step (1, 2) reduce ("addf") -> f32 {
      affine.yield %arg3 : f32
    }
    %8:3 = affine.delinearize_index %arg2 into (%arg2, 4) : index, index, index
    %9 = affine.linearize_index disjoint [%8#0, %8#1] by (2, %arg2) : index
    return %3 : f32
  }
}
