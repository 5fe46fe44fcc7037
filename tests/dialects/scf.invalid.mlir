// refused: must be signless
func.func @f(%u: ui32) {
  scf.for %k = %u to %u step %u : ui32 {
  }
  return
}
// -----
// refused: should have [f32]
func.func @f(%i: i32, %x: f32, %n: index) {
  %0 = scf.for %k = %n to %n step %n iter_args(%a = %x) -> f32 {
    scf.yield %i : i32
  }
  return
}
// -----
// refused: one block
func.func @f(%n: index) {
  scf.for %k = %n to %n step %n {
    cf.br ^next
  ^next:
    scf.yield
  }
  return
}
// -----
// refused: one block
func.func @f(%c: i1) {
  scf.if %c {
    cf.br ^next
  ^next:
    scf.yield
  }
  return
}
// -----
// refused: needs both branches
func.func @f(%i: i32, %c: i1) {
  %0 = scf.if %c -> i32 {
    scf.yield %i : i32
  }
  return
}
// -----
// refused: must end with 'scf.condition'
func.func @f() {
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}
// -----
// refused: must end with 'scf.yield'
func.func @f(%c: i1) {
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    %0 = arith.constant 0 : i32
  }
  return
}
// -----
// refused: should have [i1]
func.func @f(%i: i32, %c: i1) {
  scf.while : () -> () {
    scf.condition(%c) %i : i32
  } do {
    scf.yield
  }
  return
}
// -----
// refused: should have [i32]
func.func @f() {
  %0 = scf.execute_region -> i32 {
    scf.yield
  }
  return
}
// -----
// refused: it needs a block
func.func @f() {
  "scf.execute_region"() ({}) : () -> ()
  return
}
// -----
// refused: a case is repeated
func.func @f(%n: index) {
  scf.index_switch %n
  case 1 {
    scf.yield
  }
  case 1 {
    scf.yield
  }
  default {
    scf.yield
  }
  return
}
// -----
// refused: 1 cases, but 0 regions
func.func @f(%n: index) {
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({
    scf.yield
  }) : (index) -> ()
  return
}
// -----
// refused: at least one loop
func.func @f() {
  scf.parallel () = () to () step () {
  }
  return
}
// -----
// refused: two bounds and a step
func.func @f(%n: index) {
  scf.parallel (%k) = (%n) to (%n, %n) step (%n) {
  }
  return
}
// -----
// refused: step must be positive
func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  scf.parallel (%k) = (%n) to (%n) step (%zero) {
  }
  return
}
// -----
// refused: a region for each operand
func.func @f(%x: f32, %n: index) {
  %0 = scf.parallel (%k) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32)
  }
  return
}
// -----
// refused: must take two values
func.func @f(%x: f32, %n: index) {
  %0 = scf.parallel (%k) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}
// -----
// refused: must end with 'scf.reduce.return'
func.func @f(%x: f32, %n: index) {
  %0 = scf.parallel (%k) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.yield %a : f32
    }
  }
  return
}
// -----
// refused: must give a value
func.func @f(%i: i32, %x: f32, %n: index) {
  %0 = scf.parallel (%k) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %i : i32
    }
  }
  return
}
// -----
// refused: two bounds and a step
func.func @f() {
  scf.forall (%k) = (0, 0) to (4) step (1) {
  }
  return
}
// -----
// refused: an entry for each loop
func.func @f() {
  scf.forall (%j, %k) in (2, 4) {
  } {mapping = [#gpu.thread<x>]}
  return
}
// -----
// refused: can only hold
func.func @f(%c: i1) {
  scf.forall (%k) in (4) {
    scf.forall.in_parallel {
      cf.assert %c, "never"
    }
  }
  return
}
// -----
// refused: only write to the shared outputs
func.func @f(%t: tensor<4xf32>) {
  %0 = scf.forall (%k) in (1) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}
// -----
// refused: it needs 2 regions, but has 1
func.func @f(%c: i1) {
  "scf.if"(%c) ({
    scf.yield
  }) : (i1) -> ()
  return
}
// -----
// refused: it needs 2 regions, but has 3
func.func @f(%c: i1) {
  "scf.if"(%c) ({
    scf.yield
  }, {}, {}) : (i1) -> ()
  return
}
// -----
// refused: its region must end with 'scf.yield'
func.func @f() {
  "scf.execute_region"() ({
    arith.constant 1 : i32
  }) : () -> ()
  return
}
// -----
// refused: it must be the last op of its block
func.func @f(%c: i1) {
  scf.if %c {
    scf.yield
    arith.constant 1 : i32
  }
  return
}
// -----
// refused: operand 0 is used where its definition does not reach
func.func @f(%c: i1, %w: i32) {
  %a = scf.if %c -> i32 {
    scf.yield %a : i32
  } else {
    scf.yield %w : i32
  }
  return
}
// -----
// refused: the block `^outer` is not defined
func.func @f() {
  scf.execute_region {
    cf.br ^outer
  }
  cf.br ^outer
^outer:
  return
}
// -----
// refused: it must be directly inside 'scf.while'
llvm.func @g(%c: i1) {
  scf.condition(%c)
}
// -----
// refused: it must be directly inside 'scf.parallel'
llvm.func @g() {
  scf.reduce
}
// -----
// refused: it must be directly inside 'scf.reduce'
llvm.func @g(%c: i1) {
  scf.reduce.return %c : i1
}
// -----
// refused: it must be directly inside 'scf.forall'
llvm.func @g() {
  scf.forall.in_parallel {
  }
}
// -----
// refused: each region must be one block
func.func @f(%c: i1) {
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.yield
  ^more:
    scf.yield
  }
  return
}
// -----
// refused: each region must be one block
func.func @f(%i: index) {
  scf.index_switch %i default {
    scf.yield
  ^more:
    scf.yield
  }
  return
}
// -----
// refused: its region must be one block
func.func @f(%i: index, %j: index) {
  scf.parallel (%a) = (%i) to (%j) step (%i) {
    scf.reduce
  ^more:
    scf.reduce
  }
  return
}
// -----
// refused: each region must be one block
func.func @f(%i: index, %j: index, %f: f32) {
  scf.parallel (%a) = (%i) to (%j) step (%i) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^first(%x: f32, %y: f32):
      scf.reduce.return %x : f32
    ^more:
      scf.reduce.return %x : f32
    }
  }
  return
}
// -----
// refused: its region must be one block
func.func @f() {
  scf.forall (%a) in (4) {
    scf.forall.in_parallel {}
  ^more:
    scf.forall.in_parallel {}
  }
  return
}
// -----
// refused: its region must be one block
func.func @f() {
  scf.forall (%a) in (4) {
    "scf.forall.in_parallel"() ({}) : () -> ()
  }
  return
}
// -----
// refused: it needs an operand for each bound and step that is not a number
func.func @f() {
  "scf.forall"() <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: -9223372036854775808>, staticStep =
    array<i64: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
  ^body(%a: index):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}
// -----
// refused: each entry of its mapping must be an attribute of a dialect
func.func @f() {
  scf.forall (%a) in (4) {
  } {mapping = [1]}
  return
}
// -----
// refused: T is vector<4xi32>, but must be `index.AnyInteger`
func.func @f(%x: vector<4xi32>) {
  scf.for %a = %x to %x step %x : vector<4xi32> {
  }
  return
}
// -----
// refused: its region takes [i32], but should have []
func.func @f() {
  scf.execute_region {
  ^first(%a: i32):
    scf.yield
  }
  return
}
