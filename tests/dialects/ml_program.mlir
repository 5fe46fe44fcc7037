ml_program.global private @table(dense<[3, 4]> : tensor<2xi32>) : tensor<2xi32>
ml_program.global private mutable @state : tensor<2xi32>
ml_program.func @step() -> tensor<2xi32> {
  %a = ml_program.global_load_const @table : tensor<2xi32>
  %b = ml_program.global_load @state : tensor<2xi32>
  ml_program.global_store @state = %a : tensor<2xi32>
  ml_program.return %b : tensor<2xi32>
}
ml_program.subgraph @graph() -> tensor<2xi32> {
  %start = ml_program.token
  %a, %read = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : tensor<2xi32>
  %written = ml_program.global_store_graph @state = %a ordering(%start, %read -> !ml_program.token) : tensor<2xi32>
  ml_program.output %a : tensor<2xi32>
}
