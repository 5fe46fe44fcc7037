module {
  ml_program.global private @table(dense<[3, 4]> : tensor<2xi32>) : tensor<2xi32>
  ml_program.global private mutable @state : tensor<2xi32>
  ml_program.func @step() -> tensor<2xi32> {
    %0 = ml_program.global_load_const @table : tensor<2xi32>
    %1 = ml_program.global_load @state : tensor<2xi32>
    ml_program.global_store @state = %0 : tensor<2xi32>
    ml_program.return %1 : tensor<2xi32>
  }
  ml_program.subgraph @graph() -> tensor<2xi32> {
    %0 = ml_program.token
    %1:2 = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : tensor<2xi32>
    %2 = ml_program.global_store_graph @state = %1#0 ordering(%0, %1#1 -> !ml_program.token) : tensor<2xi32>
    ml_program.output %1#0 : tensor<2xi32>
  }
}
