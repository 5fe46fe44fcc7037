// A view keeps its buffer alive.
// frees: 1, flags: 0
func.func @viewed(%n: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %a = memref.alloc() : memref<2xi32>
  memref.store %n, %a[%c0] : memref<2xi32>
  %v = memref.cast %a : memref<2xi32> to memref<?xi32>
  %r = memref.load %v[%c0] : memref<?xi32>
  return %r : i32
}

// -----

// The program frees this one itself.
// frees: 1, flags: 0
func.func @by_hand(%n: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %a = memref.alloc() : memref<2xi32>
  memref.store %n, %a[%c0] : memref<2xi32>
  %r = memref.load %a[%c0] : memref<2xi32>
  memref.dealloc %a : memref<2xi32>
  return %r : i32
}

// -----

// Both buffers outlive the choice between them.
// frees: 2, flags: 0
func.func @selected(%n: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %odd = arith.trunci %n : i32 to i1
  %a = memref.alloc() : memref<2xi32>
  memref.store %n, %a[%c0] : memref<2xi32>
  %b = memref.alloc() : memref<2xi32>
  memref.store %n, %b[%c0] : memref<2xi32>
  %s = arith.select %odd, %a, %b : memref<2xi32>
  %r = memref.load %s[%c0] : memref<2xi32>
  return %r : i32
}

// -----

// The branch that replaces the buffer frees it.
// frees: 2, flags: 0
func.func @replaced(%n: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %odd = arith.trunci %n : i32 to i1
  %a = memref.alloc() : memref<2xi32>
  memref.store %n, %a[%c0] : memref<2xi32>
  %s = scf.if %odd -> memref<2xi32> {
    scf.yield %a : memref<2xi32>
  } else {
    %old = memref.load %a[%c0] : memref<2xi32>
    %sum = arith.addi %old, %n : i32
    %b = memref.alloc() : memref<2xi32>
    memref.store %sum, %b[%c0] : memref<2xi32>
    scf.yield %b : memref<2xi32>
  }
  %r = memref.load %s[%c0] : memref<2xi32>
  return %r : i32
}

// -----

// Only one branch gives a buffer of the heap.
// frees: 1, flags: 1
func.func @heap_or_stack(%n: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %odd = arith.trunci %n : i32 to i1
  %a = memref.alloca() : memref<2xi32>
  memref.store %n, %a[%c0] : memref<2xi32>
  %s = scf.if %odd -> memref<2xi32> {
    scf.yield %a : memref<2xi32>
  } else {
    %old = memref.load %a[%c0] : memref<2xi32>
    %sum = arith.addi %old, %n : i32
    %b = memref.alloc() : memref<2xi32>
    memref.store %sum, %b[%c0] : memref<2xi32>
    scf.yield %b : memref<2xi32>
  }
  %r = memref.load %s[%c0] : memref<2xi32>
  return %r : i32
}

// -----

// Each trip frees the buffer of the last.
// frees: 2, flags: 0
func.func @carried(%n: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %trips = arith.index_cast %n : i32 to index
  %a = memref.alloc() : memref<2xi32>
  memref.store %n, %a[%c0] : memref<2xi32>
  %s = scf.for %i = %c0 to %trips step %c1 iter_args(%last = %a) -> memref<2xi32> {
    %old = memref.load %last[%c0] : memref<2xi32>
    %sum = arith.addi %old, %n : i32
    %b = memref.alloc() : memref<2xi32>
    memref.store %sum, %b[%c0] : memref<2xi32>
    scf.yield %b : memref<2xi32>
  }
  %r = memref.load %s[%c0] : memref<2xi32>
  return %r : i32
}

// -----

// The first trip must not free what it starts from.
// frees: 2, flags: 2
func.func @lent_to_loop(%n: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %trips = arith.index_cast %n : i32 to index
  %a = memref.alloca() : memref<2xi32>
  memref.store %n, %a[%c0] : memref<2xi32>
  %s = scf.for %i = %c0 to %trips step %c1 iter_args(%last = %a) -> memref<2xi32> {
    %old = memref.load %last[%c0] : memref<2xi32>
    %sum = arith.addi %old, %n : i32
    %b = memref.alloc() : memref<2xi32>
    memref.store %sum, %b[%c0] : memref<2xi32>
    scf.yield %b : memref<2xi32>
  }
  %r = memref.load %s[%c0] : memref<2xi32>
  return %r : i32
}

// -----

// Each trip has a buffer for itself.
// frees: 1, flags: 0
func.func @scratch(%n: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %trips = arith.index_cast %n : i32 to index
  %r = scf.for %i = %c0 to %trips step %c1 iter_args(%so_far = %n) -> i32 {
    %a = memref.alloc() : memref<2xi32>
    memref.store %so_far, %a[%c0] : memref<2xi32>
    %old = memref.load %a[%c0] : memref<2xi32>
    %sum = arith.addi %old, %n : i32
    scf.yield %sum : i32
  }
  return %r : i32
}

// -----

// One edge needs a block in which to free.
// frees: 3, flags: 0
func.func @on_an_edge(%n: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %odd = arith.trunci %n : i32 to i1
  %a = memref.alloc() : memref<2xi32>
  memref.store %n, %a[%c0] : memref<2xi32>
  %b = memref.alloc() : memref<2xi32>
  memref.store %n, %b[%c0] : memref<2xi32>
  cf.cond_br %odd, ^join(%a : memref<2xi32>), ^other
^other:
  cf.br ^join(%b : memref<2xi32>)
^join(%s: memref<2xi32>):
  %r = memref.load %s[%c0] : memref<2xi32>
  return %r : i32
}

// -----

// The caller frees what it gets, which the callee picks at run time.
// frees: 3, flags: 2
func.func private @one_of_two(%odd: i1, %n: i32) -> memref<2xi32> {
  %c0 = arith.constant 0 : index
  %a = memref.alloc() : memref<2xi32>
  memref.store %n, %a[%c0] : memref<2xi32>
  %b = memref.alloc() : memref<2xi32>
  memref.store %n, %b[%c0] : memref<2xi32>
  %s = arith.select %odd, %a, %b : memref<2xi32>
  return %s : memref<2xi32>
}
func.func @from_a_call(%n: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %odd = arith.trunci %n : i32 to i1
  %s = call @one_of_two(%odd, %n) : (i1, i32) -> memref<2xi32>
  %r = memref.load %s[%c0] : memref<2xi32>
  return %r : i32
}
