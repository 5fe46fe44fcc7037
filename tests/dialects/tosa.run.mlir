// Each public function takes nothing. The comment before it lists its results, or gives a part of its error.

// gives: 24 -5 8 -3 -4 -3 -12 3 6 -17 4 15 -6 13 -4 -11
func.func @tosa_inverse() -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>) {
  %re = arith.constant dense<[[[1.0, 2.0, 3.0, 4.0], [5.0, -6.0, 7.0, 8.0]]]> : tensor<1x2x4xf32>
  %im = arith.constant dense<[[[0.0, 1.0, 0.0, -1.0], [2.0, 0.0, 3.0, 1.0]]]> : tensor<1x2x4xf32>
  %0:2 = tosa.fft2d %re, %im {inverse = true}
    : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
  return %0#0, %0#1 : tensor<1x2x4xf32>, tensor<1x2x4xf32>
}

// gives: 24 -4 8 -4 0 -12 0 16 0 0 -12 0
func.func @tosa_real() -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>) {
  %x = arith.constant dense<[[[1.0, 2.0, 3.0, 4.0], [5.0, -6.0, 7.0, 8.0]]]> : tensor<1x2x4xf32>
  %0:2 = tosa.rfft2d %x : (tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
  return %0#0, %0#1 : tensor<1x2x3xf32>, tensor<1x2x3xf32>
}
