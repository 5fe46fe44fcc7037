module {
  func.func @scopes(%arg0: memref<?xf32>, %arg1: index, %arg2: f32) {
    affine.for %arg3 = 0 to %arg1 {
      %0 = arith.constant 0 : index
      %1 = memref.dim %arg0, %0 : memref<?xf32>
      %2 = arith.addi %1, %arg1 : index
      %3 = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%arg3)[%2]
      %4:2 = affine.delinearize_index %3 into (2, 2) : index, index
      affine.store %arg2, %arg0[%4#1 + symbol(%2)] : memref<?xf32>
    }
    return
  }
}
