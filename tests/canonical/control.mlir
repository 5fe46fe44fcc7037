func.func private @see(i32)
func.func private @ask(i32) -> i1

func.func @same_destination(%x: i32, %y: i32, %p: i1) -> i32 {
  cf.cond_br %p, ^a(%x : i32), ^a(%y : i32)
^a(%r: i32):
  return %r : i32
}

func.func @constant_switch(%x: i32, %y: i32) -> i32 {
  %c7_i32 = arith.constant 7 : i32
  cf.switch %c7_i32 : i32, [default: ^a, 5: ^a, 7: ^b(%y : i32)]
^a:
  return %x : i32
^b(%r: i32):
  return %r : i32
}

func.func @cases_like_default(%x: i32, %y: i32) -> i32 {
  cf.switch %x : i32, [default: ^a, 5: ^a, 7: ^b]
^a:
  return %x : i32
^b:
  return %y : i32
}

func.func @only_default(%x: i32, %y: i32) -> i32 {
  cf.switch %x : i32, [default: ^a, 5: ^a]
^a:
  return %y : i32
}

func.func @if_not(%x: i32, %y: i32, %p: i1) {
  %true = arith.constant true
  %0 = arith.xori %p, %true : i1
  scf.if %0 {
    func.call @see(%x) : (i32) -> ()
  } else {
    func.call @see(%y) : (i32) -> ()
  }
  return
}

func.func @empty_else(%x: i32, %p: i1) {
  scf.if %p {
    func.call @see(%x) : (i32) -> ()
  } else {
  }
  return
}

func.func @if_to_select(%x: i32, %p: i1) -> i32 {
  %r = scf.if %p -> i32 {
    scf.yield %x : i32
  } else {
    %0 = arith.constant 4 : i32
    scf.yield %0 : i32
  }
  return %r : i32
}

func.func @if_results(%x: i32, %y: i32, %z: i32, %p: i1) -> (i32, i32) {
  %r:3 = scf.if %p -> (i32, i32, i32) {
    %0 = arith.muli %x, %y : i32
    scf.yield %x, %0, %0 : i32, i32, i32
  } else {
    func.call @see(%y) : (i32) -> ()
    scf.yield %x, %y, %z : i32, i32, i32
  }
  return %r#0, %r#2 : i32, i32
}

func.func @if_in_if(%x: i32, %p: i1, %q: i1) {
  scf.if %p {
    scf.if %q {
      func.call @see(%x) : (i32) -> ()
    }
  }
  return
}

func.func @if_in_if_with_results(%x: i32, %y: i32, %z: i32, %p: i1, %q: i1) -> i32 {
  %r = scf.if %p -> i32 {
    %0 = scf.if %q -> i32 {
      %1 = arith.muli %x, %y : i32
      scf.yield %1 : i32
    } else {
      scf.yield %z : i32
    }
    scf.yield %0 : i32
  } else {
    scf.yield %z : i32
  }
  return %r : i32
}

func.func @inner_else_acts(%x: i32, %y: i32, %p: i1, %q: i1) {
  scf.if %p {
    scf.if %q {
      func.call @see(%x) : (i32) -> ()
    } else {
      func.call @see(%y) : (i32) -> ()
    }
  }
  return
}

func.func @decided_if(%x: i32, %y: i32, %z: i32, %p: i1) {
  scf.if %p {
    func.call @see(%x) : (i32) -> ()
  } else {
    scf.if %p {
      func.call @see(%y) : (i32) -> ()
    } else {
      func.call @see(%z) : (i32) -> ()
    }
  }
  return
}

func.func @condition_in_branch(%x: i32, %y: i32, %p: i1) {
  scf.if %p {
    %0 = arith.select %p, %x, %y : i32
    func.call @see(%0) : (i32) -> ()
  }
  return
}

func.func @switch_results(%x: i32, %y: i32, %z: i32, %n: index) -> i32 {
  %r:2 = scf.index_switch %n -> i32, i32
  case 1 {
    func.call @see(%x) : (i32) -> ()
    scf.yield %x, %y : i32, i32
  }
  default {
    scf.yield %y, %z : i32, i32
  }
  return %r#1 : i32
}

func.func @no_trip(%x: i32, %y: i32, %n: index) -> i32 {
  %c5 = arith.constant 5 : index
  %c2 = arith.constant 2 : index
  %r = scf.for %i = %c5 to %c2 step %n iter_args(%a = %x) -> i32 {
    func.call @see(%a) : (i32) -> ()
    scf.yield %y : i32
  }
  return %r : i32
}

func.func @one_trip(%x: i32) -> i32 {
  %c3_i32 = arith.constant 3 : i32
  %c5_i32 = arith.constant 5 : i32
  %c7_i32 = arith.constant 7 : i32
  %r = scf.for %i = %c3_i32 to %c5_i32 step %c7_i32 iter_args(%a = %x) -> i32 : i32 {
    %0 = arith.muli %a, %i : i32
    scf.yield %0 : i32
  }
  return %r : i32
}

func.func @two_trips() {
  %c3_i32 = arith.constant 3 : i32
  %c5_i32 = arith.constant 5 : i32
  %c1_i32 = arith.constant 1 : i32
  scf.for %i = %c3_i32 to %c5_i32 step %c1_i32 : i32 {
    func.call @see(%i) : (i32) -> ()
  }
  return
}

func.func @unsigned_bounds() {
  %c3_i32 = arith.constant 3 : i32
  %minus1_i32 = arith.constant -1 : i32
  %c1_i32 = arith.constant 1 : i32
  scf.for unsigned %i = %c3_i32 to %minus1_i32 step %c1_i32 : i32 {
    func.call @see(%i) : (i32) -> ()
  }
  return
}

func.func @one_trip_from_anywhere(%x: i32) {
  %c3_i32 = arith.constant 3 : i32
  %0 = arith.addi %x, %c3_i32 overflow<nsw> : i32
  scf.for %i = %x to %0 step %c3_i32 : i32 {
    func.call @see(%i) : (i32) -> ()
  }
  return
}

func.func @bound_may_wrap(%x: i32) {
  %c3_i32 = arith.constant 3 : i32
  %0 = arith.addi %x, %c3_i32 : i32
  scf.for %i = %x to %0 step %c3_i32 : i32 {
    func.call @see(%i) : (i32) -> ()
  }
  return
}

func.func @idle_loop(%x: i32, %y: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c5 = arith.constant 5 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %c5 step %c1 iter_args(%a = %x) -> i32 {
    scf.yield %y : i32
  }
  return %r : i32
}

func.func @idle_loop_may_have_no_trip(%x: i32, %y: i32, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> i32 {
    scf.yield %y : i32
  }
  return %r : i32
}

func.func @carried_values(%x: i32, %y: i32, %z: i32, %n: index) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:3 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %b = %y, %c = %z) -> (i32, i32, i32) {
    %0 = arith.muli %a, %b : i32
    scf.yield %a, %0, %0 : i32, i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

func.func @carried_twins(%x: i32, %n: index) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %b = %x) -> (i32, i32) {
    %0 = arith.muli %a, %b : i32
    scf.yield %0, %0 : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

func.func @carried_in_turns(%x: i32, %y: i32, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %b = %y) -> (i32, i32) {
    scf.yield %b, %a : i32, i32
  }
  return %r#0 : i32
}

func.func @while_comparison(%x: i32, %y: i32, %z: i32) -> i32 {
  %r = scf.while (%a = %x) : (i32) -> i32 {
    %0 = arith.cmpi slt, %a, %y : i32
    scf.condition(%0) %a : i32
  } do {
  ^bb0(%b: i32):
    %1 = arith.cmpi sge, %b, %y : i32
    %2 = arith.select %1, %x, %z : i32
    %3 = arith.addi %b, %2 : i32
    scf.yield %3 : i32
  }
  return %r : i32
}

func.func @while_invariant(%x: i32, %y: i32) -> (i32, i32) {
  %r:2 = scf.while (%a = %x, %b = %y) : (i32, i32) -> (i32, i32) {
    %0 = func.call @ask(%a) : (i32) -> i1
    scf.condition(%0) %a, %b : i32, i32
  } do {
  ^bb0(%c: i32, %d: i32):
    %1 = arith.muli %c, %d : i32
    scf.yield %1, %d : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

func.func @while_twins(%x: i32) -> i32 {
  %r:2 = scf.while (%a = %x) : (i32) -> (i32, i32) {
    %0 = func.call @ask(%a) : (i32) -> i1
    scf.condition(%0) %a, %a : i32, i32
  } do {
  ^bb0(%c: i32, %d: i32):
    %1 = arith.muli %c, %d : i32
    scf.yield %1 : i32
  }
  return %r#1 : i32
}

func.func @while_condition(%x: i32, %y: i32) {
  scf.while : () -> i1 {
    %0 = func.call @ask(%x) : (i32) -> i1
    scf.condition(%0) %0 : i1
  } do {
  ^bb0(%c: i1):
    %1 = arith.select %c, %x, %y : i32
    func.call @see(%1) : (i32) -> ()
    scf.yield
  }
  return
}

func.func @parallel_without_trips(%x: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i, %j) = (%c0, %c3) to (%n, %c3) step (%c1, %c1) {
    func.call @see(%x) : (i32) -> ()
  }
  return
}

func.func @parallel_with_one_trip(%n: index) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i, %j) = (%c0, %c3) to (%n, %c4) step (%c1, %c1) {
    %0 = arith.muli %i, %j : index
    %1 = arith.index_cast %0 : index to i32
    func.call @see(%1) : (i32) -> ()
  }
  return
}

func.func @parallel_reduces_once(%x: i32, %y: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.parallel (%i) = (%c0) to (%c1) step (%c1) init (%x) -> i32 {
    scf.reduce(%y : i32) {
    ^bb0(%a: i32, %b: i32):
      %0 = arith.subi %a, %b : i32
      scf.reduce.return %0 : i32
    }
  }
  return %r : i32
}

func.func @forall_of_constants(%x: i32, %n: index) {
  %c4 = arith.constant 4 : index
  scf.forall (%i, %j) in (%c4, %n) {
    func.call @see(%x) : (i32) -> ()
  }
  return
}

func.func @forall_once(%x: i32) {
  scf.forall (%i) in (1) {
    func.call @see(%x) : (i32) -> ()
  }
  return
}

func.func @blocks_in_function(%x: i32, %y: i32, %p: i1) -> i32 {
  %r = scf.execute_region -> i32 {
    cf.cond_br %p, ^a, ^b
  ^a:
    func.call @see(%x) : (i32) -> ()
    scf.yield %x : i32
  ^b:
    func.call @see(%y) : (i32) -> ()
    scf.yield %y : i32
  }
  return %r : i32
}

func.func @forall_never_read() {
  %0 = tensor.empty() : tensor<4xf32>
  %1 = scf.forall (%i) in (4) shared_outs(%o = %0) -> tensor<4xf32> {
    %2 = tensor.empty() : tensor<1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %2 into %o[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return
}
