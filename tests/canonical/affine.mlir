func.func private @see(index)

func.func @apply_of_operand(%n: index) -> index {
  %r = affine.apply affine_map<()[s0] -> (s0)>()[%n]
  return %r : index
}

func.func @composed_apply() {
  %c4 = arith.constant 4 : index
  affine.for %i = 0 to 8 {
    %0 = affine.apply affine_map<(d0)[s0] -> (d0 * s0 + 1)>(%i)[%c4]
    %1 = affine.apply affine_map<(d0, d1) -> (d0 floordiv 3 + d1)>(%0, %i)
    func.call @see(%1) : (index) -> ()
  }
  return
}

func.func @terms_cancel(%n: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 + 3)>(%n)
  %r = affine.apply affine_map<(d0, d1) -> (d0 - d1)>(%0, %n)
  return %r : index
}

func.func @product_of_symbols(%n: index, %m: index) -> index {
  %r = affine.apply affine_map<()[s0, s1] -> (s0 * s1)>()[%n, %m]
  return %r : index
}

func.func @min_of_constant() {
  %c4 = arith.constant 4 : index
  affine.for %i = 0 to 8 {
    %0 = affine.min affine_map<(d0)[s0] -> (s0, d0, d0)>(%i)[%c4]
    func.call @see(%0) : (index) -> ()
  }
  return
}

func.func @max_of_constant() {
  %c4 = arith.constant 4 : index
  affine.for %i = 0 to 8 {
    %0 = affine.max affine_map<(d0)[s0] -> (s0, d0, d0)>(%i)[%c4]
    func.call @see(%0) : (index) -> ()
  }
  return
}

func.func @min_of_one() {
  affine.for %i = 0 to 8 {
    %0 = affine.min affine_map<(d0) -> (d0 + 1)>(%i)
    func.call @see(%0) : (index) -> ()
  }
  return
}

func.func @max_of_one() {
  affine.for %i = 0 to 8 {
    %0 = affine.max affine_map<(d0) -> (d0 + 1)>(%i)
    func.call @see(%0) : (index) -> ()
  }
  return
}

func.func @min_of_min() {
  affine.for %i = 0 to 8 {
    %0 = affine.min affine_map<(d0) -> (d0 + 1, d0 * 2)>(%i)
    %1 = affine.min affine_map<(d0, d1) -> (d0, 6)>(%0, %i)
    func.call @see(%1) : (index) -> ()
  }
  return
}

func.func @composed_accesses(%b: memref<100x100xf32>) {
  %c3 = arith.constant 3 : index
  affine.for %i = 0 to 8 {
    %0 = affine.apply affine_map<(d0) -> (d0 * 2)>(%i)
    %1 = affine.load %b[%0 + 1, %c3] : memref<100x100xf32>
    affine.store %1, %b[%i, %0] : memref<100x100xf32>
    affine.prefetch %b[%0, %0], read, locality<1>, data : memref<100x100xf32>
  }
  return
}

func.func @composed_vector_accesses(%b: memref<100x100xf32>) {
  %c3 = arith.constant 3 : index
  affine.for %i = 0 to 8 {
    %0 = affine.apply affine_map<(d0) -> (d0 * 2)>(%i)
    %1 = affine.vector_load %b[%0, %c3] : memref<100x100xf32>, vector<4xf32>
    affine.vector_store %1, %b[%i, %0] : memref<100x100xf32>, vector<4xf32>
  }
  return
}

func.func @constant_bounds() {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  affine.for %i = %c2 to min affine_map<()[s0] -> (s0, 7)>()[%c9] {
    func.call @see(%i) : (index) -> ()
  }
  return
}

func.func @parallel_bounds() {
  %c9 = arith.constant 9 : index
  affine.parallel (%i) = (0) to (symbol(%c9)) {
    func.call @see(%i) : (index) -> ()
  }
  return
}

func.func @no_trip(%n: index, %m: index) -> index {
  %r = affine.for %i = 4 to 4 iter_args(%a = %n) -> index {
    func.call @see(%a) : (index) -> ()
    affine.yield %m : index
  }
  return %r : index
}

func.func @idle_loop(%n: index, %m: index, %k: index) -> (index, index) {
  %r:2 = affine.for %i = 0 to 4 iter_args(%a = %n, %c = %m) -> (index, index) {
    affine.yield %a, %k : index, index
  }
  return %r#0, %r#1 : index, index
}

func.func @idle_loop_may_have_no_trip(%n: index, %m: index) -> index {
  %r = affine.for %i = 0 to %n iter_args(%a = %n) -> index {
    affine.yield %m : index
  }
  return %r : index
}

func.func @empty_else(%n: index) {
  affine.if affine_set<()[s0] : (s0 - 1 >= 0)>()[%n] {
    func.call @see(%n) : (index) -> ()
  } else {
  }
  return
}

func.func @never_true(%n: index, %m: index) {
  affine.if affine_set<() : (1 == 0)>() {
    func.call @see(%n) : (index) -> ()
  } else {
    func.call @see(%m) : (index) -> ()
  }
  return
}

func.func @one_digit(%n: index) -> index {
  %r = affine.delinearize_index %n into (8) : index
  return %r : index
}

func.func @constant_radices(%n: index, %m: index) -> (index, index) {
  %c4 = arith.constant 4 : index
  %r:2 = affine.delinearize_index %n into (%m, %c4) : index, index
  return %r#0, %r#1 : index, index
}

func.func @digits_of_radix_one(%n: index) -> (index, index, index) {
  %r:3 = affine.delinearize_index %n into (4, 1, 8) : index, index, index
  return %r#0, %r#1, %r#2 : index, index, index
}

func.func @digits_given_back(%n: index, %m: index) -> (index, index) {
  %0 = affine.linearize_index disjoint [%n, %m] by (4, 8) : index
  %r:2 = affine.delinearize_index %0 into (4, 8) : index, index
  return %r#0, %r#1 : index, index
}

func.func @digits_may_carry(%n: index, %m: index) -> (index, index) {
  %0 = affine.linearize_index [%n, %m] by (4, 8) : index
  %r:2 = affine.delinearize_index %0 into (4, 8) : index, index
  return %r#0, %r#1 : index, index
}

func.func @number_of_one_digit(%n: index) -> index {
  %r = affine.linearize_index [%n] by (8) : index
  return %r : index
}

func.func @constant_places(%n: index, %m: index, %k: index) -> index {
  %c4 = arith.constant 4 : index
  %r = affine.linearize_index [%n, %m] by (%k, %c4) : index
  return %r : index
}

func.func @places_of_radix_one(%n: index, %m: index, %k: index) -> index {
  %r = affine.linearize_index disjoint [%n, %m, %k] by (4, 1, 8) : index
  return %r : index
}

func.func @leading_zero(%m: index, %k: index) -> index {
  %c0 = arith.constant 0 : index
  %r = affine.linearize_index [%c0, %m, %k] by (4, 2, 8) : index
  return %r : index
}

func.func @number_given_back(%n: index) -> index {
  %0:2 = affine.delinearize_index %n into (4, 8) : index, index
  %r = affine.linearize_index [%0#0, %0#1] by (4, 8) : index
  return %r : index
}
