module attributes {transform.with_named_sequence} {
  func.func @main(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
    %zero = arith.constant 0 : index
    %two = arith.constant 2 : index
    %rows = tensor.dim %x, %zero : tensor<?x2xf32>
    %half = arith.divui %rows, %two : index
    %a = tensor.empty(%rows) : tensor<?x2xf32>
    %squares = linalg.square ins(%x : tensor<?x2xf32>) outs(%a : tensor<?x2xf32>) -> tensor<?x2xf32>
    %b = tensor.empty(%half) : tensor<?x2xf32>
    %y = demo.blend_rows %squares into %b {weight = 0.25 : f32} : tensor<?x2xf32>, tensor<?x2xf32>
    return %y : tensor<?x2xf32>
  }

  transform.named_sequence @__transform_main(%module: !transform.any_op {transform.readonly}) {
    %blend = transform.structured.match ops{["demo.blend_rows"]} in %module : (!transform.any_op) -> !transform.any_op
    %square = transform.get_producer_of_operand %blend[0] : (!transform.any_op) -> !transform.any_op
    %tile, %loop = transform.structured.tile_using_forall %blend tile_sizes [64]
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %fused, %same = transform.structured.fuse_into_containing_op %square into %loop
      : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
