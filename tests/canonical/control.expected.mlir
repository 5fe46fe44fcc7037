module {
  func.func private @see(i32)
  func.func private @ask(i32) -> i1
  func.func @same_destination(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
    %0 = arith.select %arg2, %arg0, %arg1 : i32
    return %0 : i32
  }
  func.func @constant_switch(%arg0: i32, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
  func.func @cases_like_default(%arg0: i32, %arg1: i32) -> i32 {
    cf.switch %arg0 : i32, [
      default: ^bb1,
      7: ^bb2
    ]
  ^bb1:  // pred: ^bb0
    return %arg0 : i32
  ^bb2:  // pred: ^bb0
    return %arg1 : i32
  }
  func.func @only_default(%arg0: i32, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
  func.func @if_not(%arg0: i32, %arg1: i32, %arg2: i1) {
    scf.if %arg2 {
      func.call @see(%arg1) : (i32) -> ()
    } else {
      func.call @see(%arg0) : (i32) -> ()
    }
    return
  }
  func.func @empty_else(%arg0: i32, %arg1: i1) {
    scf.if %arg1 {
      func.call @see(%arg0) : (i32) -> ()
    }
    return
  }
  func.func @if_to_select(%arg0: i32, %arg1: i1) -> i32 {
    %c4_i32 = arith.constant 4 : i32
    %0 = arith.select %arg1, %arg0, %c4_i32 : i32
    return %0 : i32
  }
  func.func @if_results(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i1) -> (i32, i32) {
    %0 = scf.if %arg3 -> (i32) {
      %1 = arith.muli %arg0, %arg1 : i32
      scf.yield %1 : i32
    } else {
      func.call @see(%arg1) : (i32) -> ()
      scf.yield %arg2 : i32
    }
    return %arg0, %0 : i32, i32
  }
  func.func @if_in_if(%arg0: i32, %arg1: i1, %arg2: i1) {
    %0 = arith.andi %arg1, %arg2 : i1
    scf.if %0 {
      func.call @see(%arg0) : (i32) -> ()
    }
    return
  }
  func.func @if_in_if_with_results(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i1, %arg4: i1) -> i32 {
    %0 = arith.andi %arg3, %arg4 : i1
    %1 = scf.if %0 -> (i32) {
      %2 = arith.muli %arg0, %arg1 : i32
      scf.yield %2 : i32
    } else {
      scf.yield %arg2 : i32
    }
    return %1 : i32
  }
  func.func @inner_else_acts(%arg0: i32, %arg1: i32, %arg2: i1, %arg3: i1) {
    scf.if %arg2 {
      scf.if %arg3 {
        func.call @see(%arg0) : (i32) -> ()
      } else {
        func.call @see(%arg1) : (i32) -> ()
      }
    }
    return
  }
  func.func @decided_if(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i1) {
    scf.if %arg3 {
      func.call @see(%arg0) : (i32) -> ()
    } else {
      func.call @see(%arg2) : (i32) -> ()
    }
    return
  }
  func.func @condition_in_branch(%arg0: i32, %arg1: i32, %arg2: i1) {
    scf.if %arg2 {
      func.call @see(%arg0) : (i32) -> ()
    }
    return
  }
  func.func @switch_results(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: index) -> i32 {
    %0 = scf.index_switch %arg3 -> i32 
    case 1 {
      func.call @see(%arg0) : (i32) -> ()
      scf.yield %arg1 : i32
    }
    default {
      scf.yield %arg2 : i32
    }
    return %0 : i32
  }
  func.func @no_trip(%arg0: i32, %arg1: i32, %arg2: index) -> i32 {
    return %arg0 : i32
  }
  func.func @one_trip(%arg0: i32) -> i32 {
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.muli %arg0, %c3_i32 : i32
    return %0 : i32
  }
  func.func @two_trips() {
    %c3_i32 = arith.constant 3 : i32
    %c5_i32 = arith.constant 5 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg0 = %c3_i32 to %c5_i32 step %c1_i32  : i32 {
      func.call @see(%arg0) : (i32) -> ()
    }
    return
  }
  func.func @unsigned_bounds() {
    %c3_i32 = arith.constant 3 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for unsigned %arg0 = %c3_i32 to %c-1_i32 step %c1_i32  : i32 {
      func.call @see(%arg0) : (i32) -> ()
    }
    return
  }
  func.func @one_trip_from_anywhere(%arg0: i32) {
    call @see(%arg0) : (i32) -> ()
    return
  }
  func.func @bound_may_wrap(%arg0: i32) {
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.addi %arg0, %c3_i32 : i32
    scf.for %arg1 = %arg0 to %0 step %c3_i32  : i32 {
      func.call @see(%arg1) : (i32) -> ()
    }
    return
  }
  func.func @idle_loop(%arg0: i32, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
  func.func @idle_loop_may_have_no_trip(%arg0: i32, %arg1: i32, %arg2: index) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %arg2 step %c1 iter_args(%arg4 = %arg0) -> (i32) {
      scf.yield %arg1 : i32
    }
    return %0 : i32
  }
  func.func @carried_values(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: index) -> (i32, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg4 = %c0 to %arg3 step %c1 iter_args(%arg5 = %arg1) -> (i32) {
      %1 = arith.muli %arg0, %arg5 : i32
      scf.yield %1 : i32
    }
    return %arg0, %0 : i32, i32
  }
  func.func @carried_twins(%arg0: i32, %arg1: index) -> (i32, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %arg1 step %c1 iter_args(%arg3 = %arg0) -> (i32) {
      %1 = arith.muli %arg3, %arg3 : i32
      scf.yield %1 : i32
    }
    return %0, %0 : i32, i32
  }
  func.func @carried_in_turns(%arg0: i32, %arg1: i32, %arg2: index) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg3 = %c0 to %arg2 step %c1 iter_args(%arg4 = %arg0, %arg5 = %arg1) -> (i32, i32) {
      scf.yield %arg5, %arg4 : i32, i32
    }
    return %0#0 : i32
  }
  func.func @while_comparison(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    %0 = scf.while (%arg3 = %arg0) : (i32) -> i32 {
      %1 = arith.cmpi slt, %arg3, %arg1 : i32
      scf.condition(%1) %arg3 : i32
    } do {
    ^bb0(%arg3: i32):
      %1 = arith.addi %arg3, %arg2 : i32
      scf.yield %1 : i32
    }
    return %0 : i32
  }
  func.func @while_invariant(%arg0: i32, %arg1: i32) -> (i32, i32) {
    %0 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
      %1 = func.call @ask(%arg2) : (i32) -> i1
      scf.condition(%1) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      %1 = arith.muli %arg2, %arg1 : i32
      scf.yield %1 : i32
    }
    return %0, %arg1 : i32, i32
  }
  func.func @while_twins(%arg0: i32) -> i32 {
    %0 = scf.while (%arg1 = %arg0) : (i32) -> i32 {
      %1 = func.call @ask(%arg1) : (i32) -> i1
      scf.condition(%1) %arg1 : i32
    } do {
    ^bb0(%arg1: i32):
      %1 = arith.muli %arg1, %arg1 : i32
      scf.yield %1 : i32
    }
    return %0 : i32
  }
  func.func @while_condition(%arg0: i32, %arg1: i32) {
    scf.while : () -> () {
      %0 = func.call @ask(%arg0) : (i32) -> i1
      scf.condition(%0)
    } do {
      func.call @see(%arg0) : (i32) -> ()
      scf.yield
    }
    return
  }
  func.func @parallel_without_trips(%arg0: i32, %arg1: index) {
    return
  }
  func.func @parallel_with_one_trip(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg1) = (%c0) to (%arg0) step (%c1) {
      %0 = arith.muli %arg1, %c3 : index
      %1 = arith.index_cast %0 : index to i32
      func.call @see(%1) : (i32) -> ()
      scf.reduce 
    }
    return
  }
  func.func @parallel_reduces_once(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.subi %arg0, %arg1 : i32
    return %0 : i32
  }
  func.func @forall_of_constants(%arg0: i32, %arg1: index) {
    scf.forall (%arg2, %arg3) in (4, %arg1) {
      func.call @see(%arg0) : (i32) -> ()
    }
    return
  }
  func.func @forall_once(%arg0: i32) {
    call @see(%arg0) : (i32) -> ()
    return
  }
  func.func @blocks_in_function(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
    cf.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    call @see(%arg0) : (i32) -> ()
    cf.br ^bb3(%arg0 : i32)
  ^bb2:  // pred: ^bb0
    call @see(%arg1) : (i32) -> ()
    cf.br ^bb3(%arg1 : i32)
  ^bb3(%0: i32):  // 2 preds: ^bb1, ^bb2
    return %0 : i32
  }
  func.func @forall_never_read() {
    return
  }
}

