// The test puts the weights of layer.h in.
func.func @main(%x: tensor<?x96xf32>, %picked: index) -> (tensor<?x80xf32>, tensor<80xf32>) {
  %w = arith.constant dense<WEIGHTS> : tensor<96x80xf32>
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %x, %c0 : tensor<?x96xf32>
  %zeros = tensor.splat %zero[%rows] : tensor<?x80xf32>
  %y = linalg.matmul ins(%x, %w : tensor<?x96xf32>, tensor<96x80xf32>)
    outs(%zeros : tensor<?x80xf32>) -> tensor<?x80xf32>
  %row = tensor.extract_slice %y[%picked, 0] [1, 80] [1, 1] : tensor<?x80xf32> to tensor<80xf32>
  return %y, %row : tensor<?x80xf32>, tensor<80xf32>
}
