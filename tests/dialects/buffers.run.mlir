// Each public function takes nothing. The comment before it lists its results, or gives a part of its error.
memref.global "private" constant @counting : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>
memref.global "private" @changing : memref<i32> = dense<1>
ml_program.global private @pair(dense<[3, 4]> : tensor<2xi32>) : tensor<2xi32>

func.func private @grid() -> memref<?x?xi32> {
  %table = memref.get_global @counting : memref<3x4xi32>
  %copy = bufferization.clone %table : memref<3x4xi32> to memref<?x?xi32>
  return %copy : memref<?x?xi32>
}

// gives: 11 7 3
func.func @nested_subviews() -> tensor<3xi32> {
  %m = call @grid() : () -> memref<?x?xi32>
  %a = memref.subview %m[0, 1] [3, 2] [1, 2] : memref<?x?xi32> to memref<3x2xi32, strided<[?, 2], offset: 1>>
  %b = memref.subview %a[2, 1] [3, 1] [-1, 1]
    : memref<3x2xi32, strided<[?, 2], offset: 1>> to memref<3xi32, strided<[?], offset: ?>>
  %r = bufferization.to_tensor %b : memref<3xi32, strided<[?], offset: ?>> to tensor<3xi32>
  return %r : tensor<3xi32>
}

// gives: 0 1 2 3 1 5 9 7 8 9 10 11
func.func @copy_between_views() -> tensor<?x?xi32> {
  %m = call @grid() : () -> memref<?x?xi32>
  %n = call @grid() : () -> memref<?x?xi32>
  %t = memref.transpose %n (i, j) -> (j, i) : memref<?x?xi32> to memref<?x?xi32, strided<[1, ?]>>
  %a = memref.subview %t[1, 0] [1, 3] [1, 1]
    : memref<?x?xi32, strided<[1, ?]>> to memref<3xi32, strided<[?], offset: 1>>
  %b = memref.reinterpret_cast %m to offset: [4], sizes: [3], strides: [1]
    : memref<?x?xi32> to memref<3xi32, strided<[1], offset: 4>>
  memref.copy %a, %b : memref<3xi32, strided<[?], offset: 1>> to memref<3xi32, strided<[1], offset: 4>>
  %r = bufferization.to_tensor %m : memref<?x?xi32> to tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// gives: 4 6 8 10 4 2 2
func.func @regrouped_view() -> (tensor<2x2xi32>, index, index, index) {
  %m = memref.get_global @counting : memref<3x4xi32>
  %a = memref.subview %m[1, 0] [2, 2] [1, 2] : memref<3x4xi32> to memref<2x2xi32, strided<[4, 2], offset: 4>>
  %b = memref.collapse_shape %a [[0, 1]]
    : memref<2x2xi32, strided<[4, 2], offset: 4>> into memref<4xi32, strided<[2], offset: 4>>
  %c = memref.expand_shape %b [[0, 1]] output_shape [2, 2]
    : memref<4xi32, strided<[2], offset: 4>> into memref<2x2xi32, strided<[4, 2], offset: 4>>
  %r = bufferization.to_tensor %c : memref<2x2xi32, strided<[4, 2], offset: 4>> to tensor<2x2xi32>
  %p:4 = memref.extract_strided_metadata %b : memref<4xi32, strided<[2], offset: 4>> -> memref<i32>, index, index, index
  %u = memref.cast %c : memref<2x2xi32, strided<[4, 2], offset: 4>> to memref<*xi32>
  %rank = memref.rank %u : memref<*xi32>
  return %r, %p#1, %p#3, %rank : tensor<2x2xi32>, index, index, index
}

// gives: 0 1 2 3 4
func.func @reshaped_and_cut() -> tensor<5xi32> {
  %m = call @grid() : () -> memref<?x?xi32>
  %twelve = arith.constant 12 : index
  %sizes = memref.alloca() : memref<1xindex>
  affine.store %twelve, %sizes[0] : memref<1xindex>
  %flat = memref.reshape %m(%sizes) : (memref<?x?xi32>, memref<1xindex>) -> memref<?xi32>
  %cut = memref.realloc %flat : memref<?xi32> to memref<5xi32>
  %r = bufferization.to_tensor %cut : memref<5xi32> to tensor<5xi32>
  return %r : tensor<5xi32>
}

// gives: 3 4 3 14 3 7
func.func @tensor_keeps_its_value() -> (tensor<2xi32>, tensor<2xi32>, i32, i32) {
  %t = ml_program.global_load_const @pair : tensor<2xi32>
  %m = memref.alloc() : memref<2xi32>
  bufferization.materialize_in_destination %t in writable %m : (tensor<2xi32>, memref<2xi32>) -> ()
  %before = bufferization.to_tensor %m : memref<2xi32> to tensor<2xi32>
  %one = arith.constant 1 : index
  %three = affine.load %m[0] : memref<2xi32>
  %four = memref.atomic_rmw addi %three, %m[%one] : (i32, memref<2xi32>) -> i32
  %seven = memref.generic_atomic_rmw %m[%one] : memref<2xi32> {
  ^bb0(%old: i32):
    %twice = arith.addi %old, %old : i32
    memref.atomic_yield %twice : i32
  }
  %after = bufferization.to_tensor %m : memref<2xi32> to tensor<2xi32>
  return %before, %after, %three, %seven : tensor<2xi32>, tensor<2xi32>, i32, i32
}

// gives: 24 14
func.func @parallel_reductions() -> (i32, i32) {
  %m = call @grid() : () -> memref<?x?xi32>
  %r:2 = affine.parallel (%i, %j) = (0, 0) to (3, 4) step (1, 2) reduce ("addi", "ori") -> (i32, i32) {
    %e = affine.load %m[%i, %j] : memref<?x?xi32>
    %zero = arith.constant 0 : i32
    %kept = affine.if affine_set<(d0, d1) : (d0 + d1 - 2 == 0)>(%i, %j) -> i32 {
      affine.yield %e : i32
    } else {
      %half = affine.if affine_set<(d0) : (d0 - 1 >= 0, 1 - d0 >= 0)>(%i) -> i32 {
        affine.yield %e : i32
      } else {
        affine.yield %zero : i32
      }
      affine.yield %half : i32
    }
    affine.yield %kept, %e : i32, i32
  }
  %four = arith.constant 4 : i32
  %sum = arith.addi %r#0, %four : i32
  return %sum, %r#1 : i32, i32
}

// gives: -3 2 -2 -2 1 2 -7
func.func @negative_indices() -> (index, index, index, index, index, index, index) {
  %cell = memref.alloca() : memref<index>
  %start = arith.constant -7 : index
  memref.store %start, %cell[] : memref<index>
  %n = memref.load %cell[] : memref<index>
  %a = affine.apply affine_map<(d0) -> (d0 floordiv 3)>(%n)
  %b = affine.apply affine_map<(d0) -> (d0 mod 3)>(%n)
  %c = affine.apply affine_map<(d0) -> (d0 ceildiv 3)>(%n)
  %d:3 = affine.delinearize_index %n into (2, 3) : index, index, index
  %e = affine.linearize_index [%d#0, %d#1, %d#2] by (2, 3) : index
  return %a, %b, %c, %d#0, %d#1, %d#2, %e : index, index, index, index, index, index, index
}

// gives: 1
func.func @alloca_from_an_earlier_trip() -> index {
  %first = memref.alloca() : memref<index>
  %r:2 = affine.for %i = 0 to 3 iter_args(%older = %first, %old = %first) -> (memref<index>, memref<index>) {
    %new = memref.alloca() : memref<index>
    affine.store %i, %new[] : memref<index>
    affine.yield %old, %new : memref<index>, memref<index>
  }
  %e = affine.load %r#0[] : memref<index>
  return %e : index
}

// gives: 0 1 2 3 4 5 6 7 8 5 7 11
func.func @vectors_through_views() -> tensor<?x?xi32> {
  %m = call @grid() : () -> memref<?x?xi32>
  %odd = memref.subview %m[1, 1] [1, 2] [1, 2] : memref<?x?xi32> to memref<2xi32, strided<[2], offset: ?>>
  %dense = bufferization.clone %odd : memref<2xi32, strided<[2], offset: ?>> to memref<2xi32, strided<[?], offset: ?>>
  %run = memref.cast %dense : memref<2xi32, strided<[?], offset: ?>> to memref<2xi32>
  %v = affine.vector_load %run[0] : memref<2xi32>, vector<2xi32>
  affine.vector_store %v, %m[2, 1] : memref<?x?xi32>, vector<2xi32>
  %r = bufferization.to_tensor %m : memref<?x?xi32> to tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// gives: -2.5 -2.5
func.func @float_reductions() -> (f32, f32) {
  %x = arith.constant -2.5 : f32
  %r:2 = affine.parallel (%i) = (0) to (3) reduce ("minimumf", "maximumf") -> (f32, f32) {
    affine.yield %x, %x : f32, f32
  }
  return %r#0, %r#1 : f32, f32
}

// gives: 8
func.func @view_carried_by_a_loop() -> i32 {
  %m = memref.get_global @counting : memref<3x4xi32>
  %zero = arith.constant 0 : index
  %first = memref.subview %m[%zero, 0] [1, 4] [1, 1] : memref<3x4xi32> to memref<4xi32, strided<[1], offset: ?>>
  %last = affine.for %i = 0 to 3 iter_args(%old = %first) -> memref<4xi32, strided<[1], offset: ?>> {
    %row = memref.subview %m[%i, 0] [1, 4] [1, 1] : memref<3x4xi32> to memref<4xi32, strided<[1], offset: ?>>
    affine.yield %row : memref<4xi32, strided<[1], offset: ?>>
  }
  %e = affine.load %last[0] : memref<4xi32, strided<[1], offset: ?>>
  return %e : i32
}

// fails: an index is out of bounds
func.func @past_the_allocation() -> i32 {
  %m = call @grid() : () -> memref<?x?xi32>
  %v = memref.reinterpret_cast %m to offset: [0], sizes: [20], strides: [1] : memref<?x?xi32> to memref<20xi32>
  %e = affine.load %v[12] : memref<20xi32>
  return %e : i32
}

// fails: the slice is out of bounds
func.func @slice_past_a_row() -> i32 {
  %m = call @grid() : () -> memref<?x?xi32>
  %v = memref.subview %m[0, 3] [1, 2] [1, 1] : memref<?x?xi32> to memref<2xi32, strided<[1], offset: 3>>
  %e = affine.load %v[1] : memref<2xi32, strided<[1], offset: 3>>
  return %e : i32
}

// fails: the buffer is not a
func.func @cast_to_another_shape() -> i32 {
  %m = call @grid() : () -> memref<?x?xi32>
  %v = memref.cast %m : memref<?x?xi32> to memref<4x3xi32>
  %e = affine.load %v[0, 0] : memref<4x3xi32>
  return %e : i32
}

// fails: an index is out of bounds
func.func @loop_past_the_end() -> i32 {
  %m = call @grid() : () -> memref<?x?xi32>
  %zero = arith.constant 0 : i32
  %r = affine.for %i = 0 to 4 iter_args(%last = %zero) -> (i32) {
    %e = affine.load %m[0, %i + 1] : memref<?x?xi32>
    affine.yield %e : i32
  }
  return %r : i32
}

// fails: only a constant global
func.func @mutable_global() -> i32 {
  %m = memref.get_global @changing : memref<i32>
  %e = memref.load %m[] : memref<i32>
  return %e : i32
}

// gives: 0 6 0 0 0 5
func.func @sparse_constant() -> tensor<2x3xi32> {
  %0 = arith.constant sparse<[[1, 2], [0, 1], [1, 2]], [5, 6, 7]> : tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}
