// refused: each dimension and symbol
func.func @f() {
  %0 = "affine.apply"() {map = affine_map<(d0) -> (d0)>} : () -> index
  return
}
// -----
// refused: one result
func.func @f(%n: index) {
  %0 = affine.apply affine_map<(d0) -> (d0, d0)>(%n)
  return
}
// -----
// refused: needs a result
func.func @f(%n: index) {
  %0 = affine.min affine_map<(d0) -> ()>(%n)
  return
}
// -----
// refused: each bound needs a result
func.func @f() {
  affine.for %k = affine_map<() -> ()>() to 4 {
  }
  return
}
// -----
// refused: must be positive
func.func @f() {
  affine.for %k = 0 to 4 step -1 {
  }
  return
}
// -----
// refused: its region yields
func.func @f(%x: f32) {
  %0 = affine.for %k = 0 to 4 iter_args(%s = %x) -> f32 {
  }
  return
}
// -----
// refused: both branches
func.func @f(%n: index, %x: f32) {
  %0 = affine.if affine_set<(d0) : (d0 >= 0)>(%n) -> f32 {
    affine.yield %x : f32
  }
  return
}
// -----
// refused: two bounds and a step
func.func @f() {
  affine.parallel (%k, %l) = (0, 0) to (4) {
  }
  return
}
// -----
// refused: a reduction for each result
func.func @f(%x: f32) {
  %0 = affine.parallel (%k) = (0) to (4) reduce ("addf", "addf") -> f32 {
    affine.yield %x : f32
  }
  return
}
// -----
// refused: does not apply
func.func @f(%x: f32) {
  %0 = affine.parallel (%k) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %x : f32
  }
  return
}
// -----
// refused: map does not fit
func.func @f(%n: index, %m: memref<4x6xf32>) {
  %0 = affine.load %m[%n] : memref<4x6xf32>
  return
}
// -----
// refused: map does not fit
func.func @f(%n: index, %x: f32, %m: memref<4x6xf32>) {
  affine.store %x, %m[%n] : memref<4x6xf32>
  return
}
// -----
// refused: map does not fit
func.func @f(%n: index, %m: memref<4x6xf32>) {
  %0 = affine.vector_load %m[%n] : memref<4x6xf32>, vector<2xf32>
  return
}
// -----
// refused: same element type
func.func @f(%n: index, %f: memref<4xf32>) {
  %0 = affine.vector_load %f[%n] : memref<4xf32>, vector<4xi32>
  return
}
// -----
// refused: same element type
func.func @f(%n: index, %f: memref<4xf32>, %vec: vector<4xi32>) {
  affine.vector_store %vec, %f[%n] : memref<4xf32>, vector<4xi32>
  return
}
// -----
// refused: map does not fit
func.func @f(%n: index, %m: memref<4x6xf32>) {
  affine.prefetch %m[%n], read, locality<1>, data : memref<4x6xf32>
  return
}
// -----
// refused: from 0 to 3
func.func @f(%n: index, %f: memref<4xf32>) {
  affine.prefetch %f[%n], read, locality<4>, data : memref<4xf32>
  return
}
// -----
// refused: elements in each run
func.func @f(%n: index, %v: memref<?xf32>, %w: memref<4xi32>, %f: memref<4xf32>) {
  affine.dma_start %v[0], %f[0], %w[0], %n, %n : memref<?xf32>, memref<4xf32>, memref<4xi32>
  return
}
// -----
// refused: must be indices
func.func @f(%n: index) {
  %0 = affine.delinearize_index %n into (2) : i32
  return
}
// -----
// refused: a result for each entry
func.func @f(%n: index) {
  %0 = affine.delinearize_index %n into (2, 3) : index
  return
}
// -----
// refused: must be positive
func.func @f(%n: index) {
  %0:2 = affine.delinearize_index %n into (2, 0) : index, index
  return
}
// -----
// refused: an index for each entry
func.func @f(%n: index) {
  %0 = affine.linearize_index [%n] by (2, 3) : index
  return
}
