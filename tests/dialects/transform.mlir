module attributes {transform.with_named_sequence} {
  transform.named_sequence @helper(%arg0: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %arg0 : !transform.any_op
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} attributes {a, b = 1 : i64} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.match interface{LinalgOp} filter_result_type = tensor<4xf32> filter_operand_types = [f32] in %arg0 : (!transform.any_op) -> !transform.op<"linalg.fill">
    %2:2 = transform.split_handle %0 {fail_on_payload_too_small = false, overflow_result = 1 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %3 = transform.merge_handles deduplicate %2#0, %2#1 : !transform.any_op
    %4 = transform.get_parent_op %3 {allow_empty_results, deduplicate, isolated_from_above, nth_parent = 2 : i64, op_name = "func.func"} : (!transform.any_op) -> !transform.any_op
    %5 = transform.get_producer_of_operand %3[1] : (!transform.any_op) -> !transform.any_op
    %6 = transform.get_consumers_of_result %3[0] : (!transform.any_op) -> !transform.any_op
    %7 = transform.cast %1 : !transform.op<"linalg.fill"> to !transform.any_op
    %8 = transform.include @helper failures(propagate) (%7) : (!transform.any_op) -> !transform.any_op
    %9 = transform.foreach %8 : !transform.any_op -> !transform.any_op {
    ^bb0(%arg1: !transform.any_op):
      transform.yield %arg1 : !transform.any_op
    }
    transform.foreach %8 : !transform.any_op {
    ^bb0(%arg2: !transform.any_op):
    }
    %10 = transform.sequence %8 : !transform.any_op -> !transform.any_op failures(suppress) {
    ^bb0(%arg3: !transform.any_op):
      transform.yield %arg3 : !transform.any_op
    }
    %11:3 = transform.structured.tile_using_for %0 tile_sizes [2, 0, 3] interchange = [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %12:2 = transform.structured.tile_using_forall %11#0 tile_sizes [2, 0] (mapping = [#gpu.block<x>]) : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %13:2 = transform.structured.tile_using_forall %12#0 num_threads [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %14:2 = transform.structured.tile_using_forall %13#1 tile_sizes *(%6) : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    %15:4 = transform.structured.tile_reduction_using_for %13#0 by tile_sizes = [0, 5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %16:4 = transform.structured.tile_reduction_using_forall %15#1 reduction_dims = [1] by num_threads = [0, 5] tile_sizes = [0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %17:3 = transform.structured.fuse %16#1 tile_sizes [2, 2] interchange [1, 0] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %18:2 = transform.structured.fuse %17#0 tile_sizes [2, 2] {use_forall} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %19:2 = transform.structured.fuse_into_containing_op %5 into %18#1 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    %20 = transform.structured.generalize %19#0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %20 vector_sizes [4, 8] {vectorize_nd_extract} : !transform.any_op
    transform.structured.vectorize %18#0 : !transform.any_op
    %21 = transform.structured.vectorize_children_and_apply_patterns %4 {vectorize_padding} : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %21 {
      transform.apply_patterns.canonicalization
      transform.apply_patterns.linalg.tiling_canonicalization
    } {apply_cse} : !transform.any_op
    transform.apply_cse to %21 : !transform.any_op
    transform.apply_dce to %21 : !transform.any_op
    transform.apply_licm to %21 : !transform.any_op
    %22 = transform.apply_registered_pass "canonicalize" with options = {"top-down" = false} to %21 : (!transform.any_op) -> !transform.any_op
    %23 = transform.apply_registered_pass "cse" to %22 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.sequence failures(propagate) {
  ^bb0(%arg0: !transform.any_op):
  }
}
