// refused: function type
module attributes {transform.with_named_sequence} {
  "transform.named_sequence"() <{function_type = i32, sym_name = "f"}> ({}) : () -> ()
}
// -----
// refused: one block
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f() {
    transform.yield
  ^next:
    transform.yield
  }
}
// -----
// refused: must stand in a module that has the attribute
transform.named_sequence @f() {
  transform.yield
}
// -----
// refused: is no transform
// mlir-opt does not check this.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    %0 = arith.constant 0 : index
    transform.yield
  }
}
// -----
// refused: there is no named sequence @g
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    transform.include @g failures(propagate) (%h) : (!h) -> ()
    transform.yield
  }
}
// -----
// refused: @g has type
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g() {
    transform.yield
  }
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    transform.include @g failures(propagate) (%h) : (!h) -> ()
    transform.yield
  }
}
// -----
// refused: one block that takes a handle
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    transform.sequence %h : !h failures(propagate) {
      transform.yield
    }
    transform.yield
  }
}
// -----
// refused: its region must take its operands
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    transform.sequence %h : !h failures(propagate) {
    ^bb0(%x: !transform.op<"scf.for">):
    }
    transform.yield
  }
}
// -----
// refused: is no transform
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    transform.sequence %h : !h failures(propagate) {
    ^bb0(%x: !h):
      %0 = arith.constant 0 : index
    }
    transform.yield
  }
}
// -----
// refused: it needs a handle
// mlir-opt does not check this.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    "transform.foreach"() ({
      transform.yield
    }) : () -> ()
    transform.yield
  }
}
// -----
// refused: is no transform
// mlir-opt does not check this.
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    transform.foreach %h : !h {
    ^bb0(%x: !h):
      %0 = arith.constant 0 : index
    }
    transform.yield
  }
}
// -----
// refused: options must be a dictionary
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    %0 = transform.apply_registered_pass "cse" with options = 1 to %h : (!h) -> !h
    transform.yield
  }
}
// -----
// refused: can only hold patterns
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    transform.apply_patterns to %h {
      transform.apply_cse to %h : !h
    } : !h
    transform.yield
  }
}
// -----
// refused: attributes must be a dictionary
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes [1] in %h : (!h) -> !h
    transform.yield
  }
}
// -----
// refused: it has no result 2
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    %0:2 = transform.split_handle %h {overflow_result = 2} : (!h) -> (!h, !h)
    transform.yield
  }
}
// -----
// refused: must be positive
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    %0 = transform.get_parent_op %h {nth_parent = 0} : (!h) -> !h
    transform.yield
  }
}
// -----
// refused: a result for the tile, and 2 for its loops
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    %0:2 = transform.structured.tile_using_for %h tile_sizes [2, 2] : (!h) -> (!h, !h)
    transform.yield
  }
}
// -----
// refused: must be a permutation
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    %0:2 = transform.structured.tile_using_for %h tile_sizes [2] interchange = [0, 0] : (!h) -> (!h, !h)
    transform.yield
  }
}
// -----
// refused: cannot be negative
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    %0:2 = transform.structured.tile_using_for %h tile_sizes [-2] : (!h) -> (!h, !h)
    transform.yield
  }
}
// -----
// refused: an operand for each size
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    %0:2 = "transform.structured.tile_using_for"(%h, %h) <{static_sizes = array<i64: 2>}> : (!h, !h) -> (!h, !h)
    transform.yield
  }
}
// -----
// refused: either `num_threads` or `tile_sizes`
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    %0:2 = transform.structured.tile_using_forall %h : (!h) -> (!h, !h)
    transform.yield
  }
}
// -----
// refused: at most two results
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%h: !transform.any_op {transform.readonly}) {
    %0:3 = transform.iree.convert_to_online_attention %h : (!h) -> (!h, !h, !h)
    transform.yield
  }
}
