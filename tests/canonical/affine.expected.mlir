#map = affine_map<(d0) -> (d0 + (d0 * 4 + 1) floordiv 3)>
#map1 = affine_map<()[s0, s1] -> (s0 * s1)>
#map2 = affine_map<(d0) -> (4, d0)>
#map3 = affine_map<(d0) -> (d0 + 1)>
#map4 = affine_map<(d0) -> (6, d0 + 1, d0 * 2)>
#set = affine_set<()[s0] : (s0 - 1 >= 0)>
module {
  func.func private @see(index)
  func.func @apply_of_operand(%arg0: index) -> index {
    return %arg0 : index
  }
  func.func @composed_apply() {
    affine.for %arg0 = 0 to 8 {
      %0 = affine.apply #map(%arg0)
      func.call @see(%0) : (index) -> ()
    }
    return
  }
  func.func @terms_cancel(%arg0: index) -> index {
    %c3 = arith.constant 3 : index
    return %c3 : index
  }
  func.func @product_of_symbols(%arg0: index, %arg1: index) -> index {
    %0 = affine.apply #map1()[%arg0, %arg1]
    return %0 : index
  }
  func.func @min_of_constant() {
    affine.for %arg0 = 0 to 8 {
      %0 = affine.min #map2(%arg0)
      func.call @see(%0) : (index) -> ()
    }
    return
  }
  func.func @max_of_constant() {
    affine.for %arg0 = 0 to 8 {
      %0 = affine.max #map2(%arg0)
      func.call @see(%0) : (index) -> ()
    }
    return
  }
  func.func @min_of_one() {
    affine.for %arg0 = 0 to 8 {
      %0 = affine.apply #map3(%arg0)
      func.call @see(%0) : (index) -> ()
    }
    return
  }
  func.func @max_of_one() {
    affine.for %arg0 = 0 to 8 {
      %0 = affine.apply #map3(%arg0)
      func.call @see(%0) : (index) -> ()
    }
    return
  }
  func.func @min_of_min() {
    affine.for %arg0 = 0 to 8 {
      %0 = affine.min #map4(%arg0)
      func.call @see(%0) : (index) -> ()
    }
    return
  }
  func.func @composed_accesses(%arg0: memref<100x100xf32>) {
    affine.for %arg1 = 0 to 8 {
      %0 = affine.load %arg0[%arg1 * 2 + 1, 3] : memref<100x100xf32>
      affine.store %0, %arg0[%arg1, %arg1 * 2] : memref<100x100xf32>
      affine.prefetch %arg0[%arg1 * 2, %arg1 * 2], read, locality<1>, data : memref<100x100xf32>
    }
    return
  }
  func.func @composed_vector_accesses(%arg0: memref<100x100xf32>) {
    affine.for %arg1 = 0 to 8 {
      %0 = affine.vector_load %arg0[%arg1 * 2, 3] : memref<100x100xf32>, vector<4xf32>
      affine.vector_store %0, %arg0[%arg1, %arg1 * 2] : memref<100x100xf32>, vector<4xf32>
    }
    return
  }
  func.func @constant_bounds() {
    affine.for %arg0 = 2 to 7 {
      func.call @see(%arg0) : (index) -> ()
    }
    return
  }
  func.func @parallel_bounds() {
    affine.parallel (%arg0) = (0) to (9) {
      func.call @see(%arg0) : (index) -> ()
    }
    return
  }
  func.func @no_trip(%arg0: index, %arg1: index) -> index {
    return %arg0 : index
  }
  func.func @idle_loop(%arg0: index, %arg1: index, %arg2: index) -> (index, index) {
    return %arg0, %arg2 : index, index
  }
  func.func @idle_loop_may_have_no_trip(%arg0: index, %arg1: index) -> index {
    %0 = affine.for %arg2 = 0 to %arg0 iter_args(%arg3 = %arg0) -> (index) {
      affine.yield %arg1 : index
    }
    return %0 : index
  }
  func.func @empty_else(%arg0: index) {
    affine.if #set()[%arg0] {
      func.call @see(%arg0) : (index) -> ()
    }
    return
  }
  func.func @never_true(%arg0: index, %arg1: index) {
    call @see(%arg1) : (index) -> ()
    return
  }
  func.func @one_digit(%arg0: index) -> index {
    return %arg0 : index
  }
  func.func @constant_radices(%arg0: index, %arg1: index) -> (index, index) {
    %0:2 = affine.delinearize_index %arg0 into (%arg1, 4) : index, index
    return %0#0, %0#1 : index, index
  }
  func.func @digits_of_radix_one(%arg0: index) -> (index, index, index) {
    %c0 = arith.constant 0 : index
    %0:2 = affine.delinearize_index %arg0 into (4, 8) : index, index
    return %0#0, %c0, %0#1 : index, index, index
  }
  func.func @digits_given_back(%arg0: index, %arg1: index) -> (index, index) {
    return %arg0, %arg1 : index, index
  }
  func.func @digits_may_carry(%arg0: index, %arg1: index) -> (index, index) {
    %0 = affine.linearize_index [%arg0, %arg1] by (4, 8) : index
    %1:2 = affine.delinearize_index %0 into (4, 8) : index, index
    return %1#0, %1#1 : index, index
  }
  func.func @number_of_one_digit(%arg0: index) -> index {
    return %arg0 : index
  }
  func.func @constant_places(%arg0: index, %arg1: index, %arg2: index) -> index {
    %0 = affine.linearize_index [%arg0, %arg1] by (%arg2, 4) : index
    return %0 : index
  }
  func.func @places_of_radix_one(%arg0: index, %arg1: index, %arg2: index) -> index {
    %0 = affine.linearize_index disjoint [%arg0, %arg2] by (4, 8) : index
    return %0 : index
  }
  func.func @leading_zero(%arg0: index, %arg1: index) -> index {
    %0 = affine.linearize_index [%arg0, %arg1] by (2, 8) : index
    return %0 : index
  }
  func.func @number_given_back(%arg0: index) -> index {
    return %arg0 : index
  }
}

