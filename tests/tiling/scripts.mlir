// Each part is the body of a named sequence, for the function of tests/dialects/*.run.mlir that it is `on`. That must
// give the same afterwards. `!op` is `!transform.any_op`, and `@functions` finds the functions.
// -----
// on: dense_layer
// makes: tensor<?x?xf32>
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%t, %l:3 = transform.structured.tile_using_for %m tile_sizes [2, 3, 2] interchange = [2, 0, 1]
  : (!op) -> (!op, !op, !op, !op)
%o = transform.get_parent_op %t {nth_parent = 3} : (!op) -> !op
%f = transform.cast %o : !op to !transform.op<"scf.for">
transform.apply_licm to %f : !transform.op<"scf.for">
// -----
// on: dynamic_sizes
// makes: scf.forall
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%t, %l = transform.structured.tile_using_forall %m num_threads [2, 3] : (!op) -> (!op, !op)
%p = transform.structured.match ops{["linalg.transpose"]} in %root : (!op) -> !op
%f, %k = transform.structured.fuse_into_containing_op %p into %l : (!op, !op) -> (!op, !op)
// -----
// on: dense_layer
// makes: scf.forall
// leaves no: outs(%4 :
%m = transform.structured.match ops{["linalg.map"]} in %root : (!op) -> !op
%t, %l = transform.structured.tile_using_forall %m tile_sizes [2, 3] : (!op) -> (!op, !op)
%p = transform.structured.match ops{["linalg.fill", "linalg.matmul", "linalg.broadcast"]} in %root : (!op) -> !op
%f, %k = transform.structured.fuse_into_containing_op %p into %l : (!op, !op) -> (!op, !op)
// -----
// on: dense_layer
// makes: vector.create_mask, vector.multi_reduction
// leaves no: linalg.fill
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%z = transform.get_producer_of_operand %m[2] : (!op) -> !op
%t, %l:2 = transform.structured.tile_using_for %m tile_sizes [2, 3] : (!op) -> (!op, !op, !op)
%f, %k = transform.structured.fuse_into_containing_op %z into %l#0 : (!op, !op) -> (!op, !op)
transform.structured.vectorize %f vector_sizes [2, 3] : !op
transform.structured.vectorize %t vector_sizes [2, 3, 4] : !op
// -----
// on: dense_layer
// makes: scf.for, vector.contract
// leaves no: linalg.
%m = transform.structured.match ops{["linalg.map"]} in %root : (!op) -> !op
%t, %l:2 = transform.structured.fuse %m tile_sizes [1, 2] interchange [1, 0] : (!op) -> (!op, !op, !op)
%f = transform.get_parent_op %t {op_name = "func.func"} : (!op) -> !op
%v = transform.structured.vectorize_children_and_apply_patterns %f : (!op) -> !op
// -----
// on: padded_convolution
// makes: scf.forall, linalg.generic
// leaves no: tensor<1x11x2xf32>
%m = transform.structured.match interface{LinalgOp} in %root : (!op) -> !op
%t, %l = transform.structured.fuse %m tile_sizes [0, 3, 2] {use_forall} : (!op) -> (!op, !op)
%g = transform.structured.generalize %t : (!op) -> !op
// -----
// on: dynamic_sizes
// makes: scf.for, linalg.reduce
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%z, %t, %c, %l = transform.structured.tile_reduction_using_for %m by tile_sizes = [0, 0, 2]
  : (!op) -> (!op, !op, !op, !op)
%r = transform.cast %c : !op to !transform.op<"linalg.reduce">
%f = transform.cast %z : !op to !transform.op<"linalg.fill">
// -----
// on: two_reductions
// makes: scf.forall, tensor<4x3xf32>
%m = transform.structured.match interface{TilingInterface} attributes {dimensions = array<i64: 0, 2>} in %root
  : (!op) -> !op
%z, %t, %c, %l = transform.structured.tile_reduction_using_forall %m by num_threads = [2, 0, 2]
  : (!op) -> (!op, !op, !op, !op)
// -----
// on: two_reductions
// makes: vector.step
// leaves no: linalg.
%m = transform.structured.match ops{["linalg.reduce"]} in %root : (!op) -> !op
transform.structured.vectorize %m vector_sizes [4, 3, 8] : !op
// -----
// on: strided_buffers
// makes: scf.forall, memref.subview
// leaves no: linalg.
%all = transform.structured.match interface{LinalgOp} in %root : (!op) -> !op
%a, %b = transform.split_handle %all : (!op) -> (!op, !op)
%both = transform.merge_handles deduplicate %b, %a, %b : !op
%tiles = transform.foreach %both : !op -> !op {
^bb0(%x: !op):
  %t, %l = transform.structured.tile_using_forall %x tile_sizes [3] : (!op) -> (!op, !op)
  transform.yield %t : !op
}
%c, %d = transform.split_handle %tiles : (!op) -> (!op, !op)
transform.structured.vectorize %c vector_sizes [3, 3] : !op
transform.structured.vectorize %d vector_sizes [4] : !op
// -----
// on: softmax
// makes: scf.for, math.exp
// leaves no: linalg.softmax
%m = transform.structured.match ops{["linalg.softmax"]} in %root : (!op) -> !op
%t, %l = transform.structured.tile_using_for %m tile_sizes [0, 2] : (!op) -> (!op, !op)
%f = transform.include @functions failures(propagate) (%root) : (!op) -> !op
transform.apply_patterns to %f {
  transform.apply_patterns.canonicalization
} {apply_cse} : !op
transform.iree.decompose_aggregate_op %t : (!op) -> ()
transform.apply_cse to %f : !op
transform.apply_dce to %f : !op
// -----
// on: dense_layer
// makes: alignment = 32
// leaves no: linalg.map
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%n = transform.param.constant 2 : i64 -> !transform.param<i64>
%t, %l = transform.structured.tile_using_for %m tile_sizes [%n] : (!op, !transform.param<i64>) -> (!op, !op)
%u = transform.get_consumers_of_result %l[0] : (!op) -> !op
%g = transform.structured.generalize %u : (!op) -> !op
%f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
%b = transform.apply_registered_pass "one-shot-bufferize" with options = {"buffer-alignment" = 32} to %f : (!op) -> !op
// -----
// on: positions
// makes: scf.for
transform.sequence %root : !op failures(suppress) {
^bb0(%x: !op):
  %m = transform.structured.match ops{["linalg.generic"]} in %x : (!op) -> !op
  %t, %l = transform.structured.tile_using_for %m tile_sizes [0, 2] : (!op) -> (!op, !op)
}
%m = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
%t, %l = transform.structured.tile_using_for %m tile_sizes [2] : (!op) -> (!op, !op)
// -----
// on: gathered_quotients
// makes: vector.gather
// leaves no: linalg.
%m = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
%t, %l:2 = transform.structured.tile_using_for %m tile_sizes [2, 3] : (!op) -> (!op, !op, !op)
transform.structured.vectorize %t vector_sizes [2, 4] {vectorize_nd_extract} : !op
// -----
// on: dense_layer
// fails: a handle is stale: it has been consumed
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%t, %l = transform.structured.tile_using_for %m tile_sizes [2] : (!op) -> (!op, !op)
%g = transform.structured.generalize %m : (!op) -> !op
// -----
// on: dense_layer
// fails: a handle is stale: its 'linalg.matmul' is gone
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%n = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%t, %l = transform.structured.tile_using_for %m tile_sizes [2] : (!op) -> (!op, !op)
%g = transform.structured.generalize %n : (!op) -> !op
// -----
// on: dense_layer
// fails: 'tensor.empty' cannot be tiled
%m = transform.structured.match ops{["tensor.empty"]} in %root : (!op) -> !op
%t, %l = transform.structured.tile_using_for %m tile_sizes [2] : (!op) -> (!op, !op)
// -----
// on: dense_layer
// fails: has only 3 loops
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%t, %l = transform.structured.tile_using_for %m tile_sizes [0, 0, 0, 2] : (!op) -> (!op, !op)
// -----
// on: softmax
// fails: cannot be cut
%m = transform.structured.match ops{["linalg.softmax"]} in %root : (!op) -> !op
%t, %l = transform.structured.tile_using_for %m tile_sizes [2] : (!op) -> (!op, !op)
// -----
// on: dense_layer
// fails: cannot run at once
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%t, %l = transform.structured.tile_using_forall %m tile_sizes [0, 0, 2] : (!op) -> (!op, !op)
// -----
// on: dense_layer
// fails: is no reduction
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%r:4 = transform.structured.tile_reduction_using_for %m by tile_sizes = [2] : (!op) -> (!op, !op, !op, !op)
// -----
// on: dense_layer
// fails: do not each write a part of their own
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%z = transform.structured.match ops{["linalg.fill"]} in %root : (!op) -> !op
%t, %l = transform.structured.tile_using_for %m tile_sizes [0, 0, 2] : (!op) -> (!op, !op)
%f, %k = transform.structured.fuse_into_containing_op %z into %l : (!op, !op) -> (!op, !op)
// -----
// on: dense_layer
// fails: longer than its vector size
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
transform.structured.vectorize %m vector_sizes [4, 4, 4] : !op
// -----
// on: padded_convolution
// fails: a loop of its own
%m = transform.structured.match ops{["linalg.conv_1d_nwc_wcf"]} in %root : (!op) -> !op
transform.structured.vectorize %m : !op
// -----
// on: dense_layer
// fails: needs a handle to 2 ops
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%a, %b = transform.split_handle %m : (!op) -> (!op, !op)
// -----
// on: dense_layer
// fails: cannot stand for 'linalg.matmul'
%m = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
%a = transform.cast %m : !op to !transform.op<"scf.for">
// -----
// on: dense_layer
// fails: does not end
transform.include @__transform_main failures(propagate) (%root) : (!op) -> ()
// -----
// on: dense_layer
// fails: runs itself
%r = transform.apply_registered_pass "transform-interpreter" to %root : (!op) -> !op
// -----
// on: dense_layer
// fails: unknown pass
%r = transform.apply_registered_pass "no-such-pass" to %root : (!op) -> !op
// -----
// on: masked_row
// makes: scf.for
// leaves no: iree_linalg_ext.
%m = transform.structured.match ops{["iree_linalg_ext.attention"]} in %root : (!op) -> !op
%o, %d = transform.iree.convert_to_online_attention %m : (!op) -> (!op, !op)
%t, %l = transform.structured.tile_using_for %o tile_sizes [0, 0, 2] : (!op) -> (!op, !op)
transform.iree.decompose_aggregate_op %t : (!op) -> ()
%g = transform.cast %d : !op to !transform.op<"linalg.generic">
// -----
// on: padding_at_the_ends
// makes: vector.transfer_read
// leaves no: tensor.pad
%m = transform.structured.match ops{["tensor.pad"]} in %root : (!op) -> !op
transform.structured.vectorize %m vector_sizes [4, 8] : !op
