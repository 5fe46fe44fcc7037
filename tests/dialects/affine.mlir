func.func @loops(%m: memref<?x?xf32>, %tag: memref<1xi32>, %n: index, %x: f32) -> f32 {
  %a = affine.apply affine_map<(d0)[s0] -> (d0 floordiv 2 + s0)>(%n)[%n]
  %b = affine.min affine_map<(d0) -> (d0, 8)>(%n)
  %c = affine.max affine_map<()[s0] -> (s0, 0)>()[%n]
  %sum = affine.for %i = max affine_map<()[s0] -> (s0 - 4, 0)>()[%n] to %n step 2 iter_args(%s = %x) -> (f32) {
    %e = affine.load %m[%i + 1, symbol(%n) - 1] : memref<?x?xf32>
    %t = affine.if affine_set<(d0) : (d0 - 2 >= 0)>(%i) -> f32 {
      affine.yield %e : f32
    } else {
      affine.yield %s : f32
    }
    affine.yield %t : f32
  }
  affine.for %i = 0 to 4 {
    affine.if affine_set<(d0) : (d0 mod 2 == 0)>(%i) {
      affine.store %x, %m[%i, 0] : memref<?x?xf32>
    }
    %v = affine.vector_load %m[%i, 0] : memref<?x?xf32>, vector<4xf32>
    affine.vector_store %v, %m[%i, 4] : memref<?x?xf32>, vector<4xf32>
    affine.prefetch %m[%i, 8], write, locality<0>, instr : memref<?x?xf32>
    affine.dma_start %m[%i, 0], %m[%i, 4], %tag[0], %n : memref<?x?xf32>, memref<?x?xf32>, memref<1xi32>
    affine.dma_wait %tag[0], %n : memref<1xi32>
  }
  %total = affine.parallel (%i, %j) = (0, 1) to (symbol(%n), 8) step (1, 2) reduce ("addf") -> (f32) {
    affine.yield %x : f32
  }
  %digits:3 = affine.delinearize_index %n into (%n, 4) : index, index, index
  %flat = affine.linearize_index disjoint [%digits#0, %digits#1] by (2, %n) : index
  return %sum : f32
}
