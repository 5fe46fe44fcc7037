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
// -----
// refused: it needs an operand for each dimension and symbol of its set
func.func @f() {
  "affine.if"() <{condition = affine_set<(d) : (d >= 0)>}> ({
    affine.yield
  }, {}) : () -> ()
  return
}
// -----
// refused: it needs an operand for each dimension and symbol of its map
// mlir-opt does not check this.
func.func @f(%i: index, %m: memref<4xf32>) {
  "affine.dma_wait"(%m, %i, %i) {tag_map = affine_map<() -> (0)>} : (memref<4xf32>, index, index) -> ()
  return
}
// -----
// refused: a dimension must be a symbol, or come from the positions of affine loops
func.func @f(%i: index, %j: index, %m: memref<4xf32>) {
  scf.for %n = %i to %j step %i {
    affine.load %m[%n] : memref<4xf32>
  }
  return
}
// -----
// refused: a symbol must stay the same throughout its function
func.func @f(%i: index, %j: index) {
  scf.for %n = %i to %j step %i {
    affine.for %a = 0 to %n {
    }
  }
  return
}
// -----
// refused: a symbol must stay the same throughout its function
func.func @f() {
  affine.for %n = 0 to 4 {
    affine.for %a = %n to 4 {
    }
  }
  return
}
// -----
// refused: a symbol must stay the same throughout its function
func.func @f() {
  affine.for %n = 0 to 4 {
    affine.for %a = 0 to affine_map<()[s] -> (s)>()[%n] {
    }
  }
  return
}
// -----
// refused: a symbol must stay the same throughout its function
func.func @f(%m: memref<4xf32>) {
  affine.for %n = 0 to 4 {
    affine.load %m[symbol(%n)] : memref<4xf32>
  }
  return
}
// -----
// refused: a dimension cannot stand for a symbol
func.func @f() {
  affine.for %n = 0 to 4 {
    affine.apply affine_map<()[s] -> (s)>()[%n]
  }
  return
}
// -----
// refused: a dimension must be a symbol, or come from the positions of affine loops
func.func @f(%m: memref<4xf32>) {
  affine.for %n = 0 to 4 {
    %a = affine.min affine_map<(d) -> (d, 2)>(%n)
    affine.load %m[%a] : memref<4xf32>
  }
  return
}
// -----
// refused: a dimension must be a symbol, or come from the positions of affine loops
func.func @f(%f: f32, %m: memref<4xf32>) {
  affine.for %n = 0 to 4 {
    %a = arith.addi %n, %n : index
    affine.store %f, %m[%a] : memref<4xf32>
  }
  return
}
// -----
// refused: a symbol must stay the same throughout its function
func.func @f(%w: i32, %m: memref<4xf32>) {
  affine.for %n = 0 to 4 {
    %a = arith.index_cast %w : i32 to index
    affine.load %m[symbol(%a)] : memref<4xf32>
  }
  return
}
// -----
// refused: a dimension must be a symbol, or come from the positions of affine loops
func.func @f(%m: memref<4xf32>, %mi: memref<4xindex>) {
  affine.for %n = 0 to 4 {
    %a = affine.load %mi[0] : memref<4xindex>
    affine.vector_load %m[%a] : memref<4xf32>, vector<4xf32>
  }
  return
}
// -----
// refused: a dimension must be a symbol, or come from the positions of affine loops
func.func @f(%i: index, %m: memref<4xf32>) {
  affine.for %n = 0 to 4 iter_args(%a = %i) -> index {
    affine.load %m[%a] : memref<4xf32>
    affine.yield %a : index
  }
  return
}
// -----
// refused: a symbol must stay the same throughout its function
func.func @f() {
  affine.parallel (%n) = (0) to (4) {
    affine.parallel (%a) = (0) to (symbol(%n)) {
    }
  }
  return
}
// -----
// refused: a dimension must be a symbol, or come from the positions of affine loops
func.func @f(%i: index, %j: index) {
  scf.for %n = %i to %j step %i {
    affine.parallel (%a) = (%n) to (4) {
    }
  }
  return
}
// -----
// refused: a dimension must be a symbol, or come from the positions of affine loops
func.func @f(%i: index, %j: index) {
  scf.for %n = %i to %j step %i {
    affine.if affine_set<(d) : (d >= 0)>(%n) {
    }
  }
  return
}
// -----
// refused: a dimension must be a symbol, or come from the positions of affine loops
func.func @f(%i: index, %j: index, %m: memref<4xf32>, %v: vector<4xf32>) {
  scf.for %n = %i to %j step %i {
    %a = affine.apply affine_map<(d) -> (d + 1)>(%n)
    affine.vector_store %v, %m[%a] : memref<4xf32>, vector<4xf32>
  }
  return
}
// -----
// refused: a dimension must be a symbol, or come from the positions of affine loops
func.func @f(%i: index, %j: index, %m: memref<4xf32>) {
  scf.for %n = %i to %j step %i {
    affine.prefetch %m[%n], read, locality<1>, data : memref<4xf32>
  }
  return
}
// -----
// refused: a dimension must be a symbol, or come from the positions of affine loops
func.func @f(%i: index, %j: index, %m: memref<4xf32>) {
  scf.for %n = %i to %j step %i {
    affine.dma_start %m[%n], %m[0], %m[0], %i : memref<4xf32>, memref<4xf32>, memref<4xf32>
  }
  return
}
// -----
// refused: a dimension must be a symbol, or come from the positions of affine loops
func.func @f(%i: index, %j: index, %m: memref<4xf32>) {
  scf.for %n = %i to %j step %i {
    affine.dma_wait %m[%n], %i : memref<4xf32>
  }
  return
}
// -----
// refused: a dimension must be a symbol, or come from the positions of affine loops
func.func @f(%m: memref<4xf32>, %mi: memref<4xindex>) {
  scf.execute_region {
    %a = affine.load %mi[0] : memref<4xindex>
    affine.load %m[%a] : memref<4xf32>
    scf.yield
  }
  return
}
// -----
// refused: its region must be one block
func.func @f() {
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index,
    operandSegmentSizes = array<i32: 0, 0, 0>}> ({}) : () -> ()
  return
}
// -----
// refused: its region must be one block
func.func @f() {
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index,
    operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^body(%a: index):
    affine.yield
  ^more:
    affine.yield
  }) : () -> ()
  return
}
// -----
// refused: this takes 1 dimensions and 0 symbols
func.func @f() {
  affine.for %a = 0 to affine_map<(d) -> (d)>() {
  }
  return
}
// -----
// refused: this takes 1 dimensions and 0 symbols
func.func @f() {
  affine.if affine_set<(d) : (d >= 0)>() {
  }
  return
}
// -----
// refused: each region must be one block
func.func @f(%i: index) {
  affine.if affine_set<(d) : (d >= 0)>(%i) {
    affine.yield
  ^more:
    affine.yield
  }
  return
}
// -----
// refused: its region must be one block
func.func @f() {
  affine.parallel (%a) = (0) to (4) {
    affine.yield
  ^more:
    affine.yield
  }
  return
}
// -----
// refused: its region must be one block
func.func @f() {
  "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>,
    upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>, reductions = [], steps = [1]}>
    ({}) : () -> ()
  return
}
// -----
// refused: its map does not fit its operands and memref<4x4xf32>
func.func @f(%mm: memref<4x4xf32>, %v: vector<4xf32>) {
  affine.vector_store %v, %mm[0] : memref<4x4xf32>, vector<4xf32>
  return
}
// -----
// refused: `value` has type vector<f32>, but must be `vector.Ranked`
func.func @f(%m: memref<4xf32>, %x: vector<f32>) {
  affine.vector_store %x, %m[0] : memref<4xf32>, vector<f32>
  return
}
// -----
// refused: the result has type vector<f32>, but must be `vector.Ranked`
func.func @f(%m: memref<4xf32>) {
  affine.vector_load %m[0] : memref<4xf32>, vector<f32>
  return
}
// -----
// refused: it takes (source, source_indices, dest, dest_indices, tag, tag_indices, count, stride), but is given 4
func.func @f(%i: index, %m: memref<4xf32>) {
  "affine.dma_start"(%m, %m, %m, %i) {src_map = affine_map<() -> (0)>, dst_map = affine_map<() -> (0)>, tag_map =
    affine_map<(d) -> (d)>} : (memref<4xf32>, memref<4xf32>, memref<4xf32>, index) -> ()
  return
}
// -----
// refused: a stride needs the number of elements in each run
func.func @f(%i: index, %m: memref<4xf32>) {
  affine.dma_start %m[0], %m[0], %m[0], %i, %i : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}
// -----
// refused: it needs an operand for each entry that is not a number
func.func @f(%i: index) {
  "affine.delinearize_index"(%i) <{static_basis = array<i64: -9223372036854775808>}> : (index) -> index
  return
}
// -----
// refused: it needs an operand for each entry that is not a number
func.func @f(%i: index) {
  "affine.linearize_index"(%i) <{static_basis = array<i64: -9223372036854775808>, operandSegmentSizes = array<i32: 1,
    0>}> : (index) -> index
  return
}
// -----
// refused: its region must end with 'func.return'
func.func @f() {
  affine.yield
^next:
  return
}
// -----
// refused: its region must end with 'func.return'
func.func @g() {
  affine.yield
}
// -----
// refused: it must end an affine loop or branch
llvm.func @g() {
  affine.yield
}
// -----
// refused: it needs an operand for each dimension and symbol of its maps
// mlir-opt does not check this.
func.func @f() {
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<(d) -> (d)>, step = 1 : index,
    operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^body(%a: index):
    affine.yield
  }) : () -> ()
  return
}
// -----
// refused: it needs an operand for each dimension and symbol of its maps
// mlir-opt does not check this.
func.func @f() {
  "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>,
    upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<(d) -> (d)>, reductions = [], steps =
    [1]}> ({
  ^body(%a: index):
    affine.yield
  }) : () -> ()
  return
}
// -----
// refused: it needs an operand for each dimension and symbol of its maps
func.func @f(%i: index, %m: memref<4xf32>) {
  "affine.dma_start"(%m, %m, %m, %i) {src_map = affine_map<() -> (0)>, dst_map = affine_map<() -> (0)>, tag_map =
    affine_map<(d) -> (d)>, operandSegmentSizes = array<i32: 1, 0, 1, 0, 1, 0, 1, 0>} : (memref<4xf32>, memref<4xf32>,
    memref<4xf32>, index) -> ()
  return
}
