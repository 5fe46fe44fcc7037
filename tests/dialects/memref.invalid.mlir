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
// -----
// refused: it cannot turn memref<4xf32, affine_map<(d0) -> (d0 floordiv 2)>> into memref<?xf32>
func.func @f(%x: memref<4xf32, affine_map<(d) -> (d floordiv 2)>>) {
  memref.cast %x : memref<4xf32, affine_map<(d) -> (d floordiv 2)>> to memref<?xf32>
  return
}
// -----
// refused: it needs strided buffers
func.func @f(%m: memref<4xf32>) {
  memref.subview %m[0] [4] [1] : memref<4xf32> to memref<4xf32, affine_map<(d) -> (d floordiv 2)>>
  return
}
// -----
// refused: its groups do not give the layout of memref<2x2xf32, strided<[2, 1]>>
func.func @f(%x: memref<4xf32, strided<[2]>>) {
  memref.expand_shape %x [[0, 1]] output_shape [2, 2] : memref<4xf32, strided<[2]>> into memref<2x2xf32, strided<[2,
    1]>>
  return
}
// -----
// refused: its groups do not give the layout of memref<?xf32, strided<[1]>>
func.func @f(%x: memref<2x?xf32, strided<[?, 1]>>) {
  memref.collapse_shape %x [[0, 1]] : memref<2x?xf32, strided<[?, 1]>> into memref<?xf32, strided<[1]>>
  return
}
// -----
// refused: its groups do not give the layout of memref<?xf32, strided<[1], offset: ?>>
func.func @f(%x: memref<1x?xf32, strided<[?, 1], offset: ?>>) {
  memref.collapse_shape %x [[0, 1]] : memref<1x?xf32, strided<[?, 1], offset: ?>> into memref<?xf32, strided<[1],
    offset: ?>>
  return
}
// -----
// refused: the result type is i32, but must be f32
func.func @f(%i: index, %m: memref<4xf32>) {
  "memref.load"(%m, %i) : (memref<4xf32>, index) -> i32
  return
}
// -----
// refused: `indices` has type i32, but must be `index`
func.func @f(%w: i32, %m: memref<4xf32>) {
  "memref.load"(%m, %w) : (memref<4xf32>, i32) -> f32
  return
}
// -----
// refused: `buffer` has type memref<4xf32>, but must be `memref(_, E, _, _)`, where E is i32
func.func @f(%i: index, %w: i32, %m: memref<4xf32>) {
  "memref.store"(%w, %m, %i) : (i32, memref<4xf32>, index) -> ()
  return
}
// -----
// refused: it has 1 results, but is declared with 0
func.func @f(%m: memref<4xf32>) {
  "memref.dealloc"(%m) : (memref<4xf32>) -> i32
  return
}
// -----
// refused: it takes (buffer), but is given 2 operands
func.func @f(%m: memref<4xf32>) {
  "memref.dealloc"(%m, %m) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}
// -----
// refused: it needs the attribute `alignment`
func.func @f(%m: memref<4xf32>) {
  "memref.assume_alignment"(%m) : (memref<4xf32>) -> memref<4xf32>
  return
}
// -----
// refused: `alignment` must be an integer
func.func @f(%m: memref<4xf32>) {
  "memref.assume_alignment"(%m) <{alignment = "four"}> : (memref<4xf32>) -> memref<4xf32>
  return
}
// -----
// refused: it needs 0 regions, but has 1
func.func @f(%m: memref<4xf32>) {
  "memref.dealloc"(%m) ({}) : (memref<4xf32>) -> ()
  return
}
// -----
// refused: it needs 0 successors
func.func @f(%m: memref<4xf32>) {
  "memref.dealloc"(%m)[^next] : (memref<4xf32>) -> ()
^next:
  return
}
// -----
// refused: the result type is [memref<f32>, index], but must be [memref<f32>, index, index, index]
func.func @f(%m: memref<4xf32>) {
  "memref.extract_strided_metadata"(%m) : (memref<4xf32>) -> (memref<f32>, index)
  return
}
// -----
// refused: E is index, but must be `AtomicNumber`
func.func @f(%i: index, %mi: memref<4xindex>) {
  memref.atomic_rmw assign %i, %mi[%i] : (index, memref<4xindex>) -> index
  return
}
// -----
// refused: its region takes [i32], but should have [f32]
func.func @f(%i: index, %f: f32, %m: memref<4xf32>) {
  memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^body(%old: i32):
    memref.atomic_yield %f : f32
  }
  return
}
// -----
// refused: its region yields [i32], but should have [f32]
func.func @f(%w: i32) {
  memref.alloca_scope -> (f32) {
    memref.alloca_scope.return %w : i32
  }
  return
}
// -----
// refused: it must be directly inside 'memref.alloca_scope'
llvm.func @g() {
  memref.alloca_scope.return
}
// -----
// refused: it must be directly inside 'memref.generic_atomic_rmw'
llvm.func @g(%c: i1) {
  memref.atomic_yield %c : i1
}
// -----
// refused: it must stand in a module
func.func @f() {
  memref.global "private" @g : memref<4xf32>
  return
}
// -----
// refused: its value must be elements of the shape and the type of memref<4xf32>
"memref.global"() <{sym_name = "g", type = memref<4xf32>, initial_value = dense<1.0> : tensor<2xf32>}> : () -> ()
// -----
// refused: its value must be elements of the shape and the type of memref<4xf32>
"memref.global"() <{sym_name = "g", type = memref<4xf32>, initial_value = dense<1> : tensor<4xi32>}> : () -> ()
// -----
// refused: its value must be elements of the shape and the type of memref<4xf32>
"memref.global"() <{sym_name = "g", type = memref<4xf32>, initial_value = 1.0 : f32}> : () -> ()
// -----
// refused: its value must be elements of the shape and the type of memref<4xf32>
"memref.global"() <{sym_name = "g", type = memref<4xf32>, initial_value = "text"}> : () -> ()
// -----
// refused: it must stand in a function
memref.alloca() : memref<4xf32>
// -----
// refused: its alignment must be a power of two
func.func @f() {
  memref.alloc() {alignment = 0} : memref<4xf32>
  return
}
// -----
// refused: its region must be one block
func.func @f() {
  "memref.alloca_scope"() ({}) : () -> ()
  return
}
// -----
// refused: its region must be one block
func.func @f() {
  memref.alloca_scope {
    memref.alloca_scope.return
  ^more:
    memref.alloca_scope.return
  }
  return
}
// -----
// refused: its region must be one block
func.func @f(%i: index, %m: memref<4xf32>) {
  "memref.generic_atomic_rmw"(%m, %i) ({}) : (memref<4xf32>, index) -> f32
  return
}
// -----
// refused: its body cannot touch memory
func.func @f(%i: index, %m: memref<4xf32>) {
  memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^body(%old: f32):
    memref.store %old, %m[%i] : memref<4xf32>
    memref.atomic_yield %old : f32
  }
  return
}
// -----
// refused: its body cannot touch memory
func.func @f(%i: index, %c: i1, %m: memref<4xf32>) {
  memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^body(%old: f32):
    scf.if %c {
      memref.load %m[%i] : memref<4xf32>
    }
    memref.atomic_yield %old : f32
  }
  return
}
// -----
// refused: it needs an operand for each entry that is not a number
func.func @f(%m: memref<4xf32>) {
  "memref.subview"(%m) <{static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 2>, static_strides
    = array<i64: 1>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<4xf32>) -> memref<2xf32, strided<[1],
    offset: ?>>
  return
}
// -----
// refused: it needs an operand for each entry that is not a number
func.func @f(%m: memref<4xf32>) {
  "memref.reinterpret_cast"(%m) <{static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 2>,
    static_strides = array<i64: 1>, operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (memref<4xf32>) -> memref<2xf32,
    strided<[1], offset: ?>>
  return
}
// -----
// refused: an offset or a size is negative
func.func @f(%m: memref<4xf32>) {
  memref.reinterpret_cast %m to offset: [0], sizes: [-2], strides: [1] : memref<4xf32> to memref<?xf32>
  return
}
// -----
// refused: its result must be a strided buffer
func.func @f(%m: memref<4xf32>) {
  memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32, affine_map<(d) ->
    (d floordiv 2)>>
  return
}
// -----
// refused: its offset, sizes and strides do not give memref<4xf32, affine_map<(d0) -> (d0 * 2)>>
func.func @f(%m: memref<4xf32>) {
  memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32, affine_map<(d) ->
    (d * 2)>>
  return
}
// -----
// refused: its offset, sizes and strides do not give memref<4xf32>
func.func @f(%i: index, %m: memref<4xf32>) {
  memref.reinterpret_cast %m to offset: [%i], sizes: [%i], strides: [%i] : memref<4xf32> to memref<4xf32>
  return
}
// -----
// refused: it needs strided buffers
func.func @f(%x: memref<4xf32, affine_map<(d) -> (d floordiv 2)>>) {
  memref.expand_shape %x [[0, 1]] output_shape [2, 2] : memref<4xf32, affine_map<(d) -> (d floordiv 2)>> into
    memref<2x2xf32>
  return
}
// -----
// refused: it needs strided buffers
func.func @f(%x: memref<4x4xf32, affine_map<(a, b) -> (b, a)>>) {
  memref.collapse_shape %x [[0, 1]] : memref<4x4xf32, affine_map<(a, b) -> (b, a)>> into memref<16xf32>
  return
}
// -----
// refused: it needs strided buffers
func.func @f(%x: memref<4x4xf32, affine_map<(a, b) -> (b, a)>>) {
  memref.transpose %x (a, b) -> (b, a) : memref<4x4xf32, affine_map<(a, b) -> (b, a)>> to memref<4x4xf32>
  return
}
// -----
// refused: its map does not give memref<?x?xf32>
func.func @f(%x: memref<?x?xf32>) {
  memref.transpose %x (a, b) -> (b, a) : memref<?x?xf32> to memref<?x?xf32>
  return
}
// -----
// refused: it cannot change the memory space
func.func @f(%mm: memref<4x4xf32>) {
  memref.transpose %mm (a, b) -> (b, a) : memref<4x4xf32> to memref<4x4xf32, strided<[1, 4]>, 3>
  return
}
// -----
// refused: it cannot change the memory space
func.func @f(%m: memref<4xf32>) {
  memref.expand_shape %m [[0, 1]] output_shape [2, 2] : memref<4xf32> into memref<2x2xf32, 3>
  return
}
// -----
// refused: its groups do not give the layout of memref<2x2xf32, strided<[4, 1]>>
func.func @f(%m: memref<4xf32>) {
  memref.expand_shape %m [[0, 1]] output_shape [2, 2] : memref<4xf32> into memref<2x2xf32, strided<[4, 1]>>
  return
}
// -----
// refused: its groups do not give the layout of memref<2x2xf32, strided<[2, 1]>>
func.func @f(%m: memref<4xf32>) {
  memref.expand_shape %m [[0, 1]] output_shape [2, 2] : memref<4xf32> into memref<2x2xf32, strided<[2, 1]>>
  return
}
// -----
// refused: its output shape does not give memref<2x2xf32>
func.func @f(%i: index, %m: memref<4xf32>) {
  memref.expand_shape %m [[0, 1]] output_shape [%i, 2] : memref<4xf32> into memref<2x2xf32>
  return
}
// -----
// refused: it cannot change the memory space
func.func @f(%mm: memref<4x4xf32>) {
  memref.collapse_shape %mm [[0, 1]] : memref<4x4xf32> into memref<16xf32, 3>
  return
}
// -----
// refused: dimensions with gaps between them cannot be joined
func.func @f(%x: memref<4x4xf32, strided<[8, 1]>>) {
  memref.collapse_shape %x [[0, 1]] : memref<4x4xf32, strided<[8, 1]>> into memref<16xf32, strided<[1]>>
  return
}
// -----
// refused: its groups do not give the layout of memref<16xf32>
func.func @f(%x: memref<4x4xf32, strided<[4, 1], offset: 2>>) {
  memref.collapse_shape %x [[0, 1]] : memref<4x4xf32, strided<[4, 1], offset: 2>> into memref<16xf32>
  return
}
// -----
// refused: its offsets and strides do not give the layout of memref<2x2xf32, strided<[?, 1]>>
func.func @f(%mm: memref<4x4xf32>) {
  memref.subview %mm[0, 0] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32, strided<[?, 1]>>
  return
}
// -----
// refused: its offsets and strides do not give the layout of memref<2x2xf32, strided<[4, 1]>>
func.func @f(%i: index, %mm: memref<4x4xf32>) {
  memref.subview %mm[%i, 0] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32, strided<[4, 1]>>
  return
}
// -----
// refused: it cannot turn memref<4xf32, affine_map<(d0) -> (d0 * 2)>> into memref<?xf32>
func.func @f(%x: memref<4xf32, affine_map<(d) -> (d * 2)>>) {
  memref.cast %x : memref<4xf32, affine_map<(d) -> (d * 2)>> to memref<?xf32>
  return
}
// -----
// refused: it needs 1 indices, but has 0
// mlir-opt does not check this.
func.func @f(%m: memref<4xf32>) {
  memref.generic_atomic_rmw %m[] : memref<4xf32> {
  ^body(%old: f32):
    memref.atomic_yield %old : f32
  }
  return
}
// -----
// refused: not the index of an element
memref.global @g : memref<2x3xi32> = sparse<[[0, 3]], [1]>
// -----
// refused: this list has 1 items, but the type needs 2
memref.global @g : memref<2x3xi32> = sparse<[[0, 0], [0, 1]], [1]>
