// Each public function takes nothing. The comment before it lists its results, or gives a part of its error.

// after: iree-stablehlo-to-linalg-ext leaves no stablehlo.fft
// gives: 10 0 0 2 -2 0 -4 -2 14 6 -3 13 10 4 -1 -15
func.func @forward() -> (tensor<2x4xcomplex<f32>>) {
  %re = arith.constant dense<[[1.0, 2.0, 3.0, 4.0], [5.0, -6.0, 7.0, 8.0]]> : tensor<2x4xf32>
  %im = arith.constant dense<[[0.0, 1.0, 0.0, -1.0], [2.0, 0.0, 3.0, 1.0]]> : tensor<2x4xf32>
  %x = stablehlo.complex %re, %im : tensor<2x4xcomplex<f32>>
  %0 = stablehlo.fft %x, type = FFT, length = [4] : (tensor<2x4xcomplex<f32>>) -> tensor<2x4xcomplex<f32>>
  return %0 : tensor<2x4xcomplex<f32>>
}

// after: iree-stablehlo-to-linalg-ext leaves no stablehlo.fft
// gives: 2.5 0 -1 -0.5 -0.5 0 0 0.5 3.5 1.5 -0.25 -3.75 2.5 1 -0.75 3.25
func.func @inverse() -> (tensor<2x4xcomplex<f32>>) {
  %re = arith.constant dense<[[1.0, 2.0, 3.0, 4.0], [5.0, -6.0, 7.0, 8.0]]> : tensor<2x4xf32>
  %im = arith.constant dense<[[0.0, 1.0, 0.0, -1.0], [2.0, 0.0, 3.0, 1.0]]> : tensor<2x4xf32>
  %x = stablehlo.complex %re, %im : tensor<2x4xcomplex<f32>>
  %0 = stablehlo.fft %x, type = IFFT, length = [4] : (tensor<2x4xcomplex<f32>>) -> tensor<2x4xcomplex<f32>>
  return %0 : tensor<2x4xcomplex<f32>>
}

// after: iree-stablehlo-to-linalg-ext leaves no stablehlo.fft
// gives: 15 0 1.656854 7.485281 7 -2 -9.656854 9.485281 -5 0
func.func @of_real_numbers() -> (tensor<5xcomplex<f32>>) {
  %x = arith.constant dense<[1.0, 2.0, 0.0, -3.0, 5.0, 4.0, -1.0, 7.0]> : tensor<8xf32>
  %0 = stablehlo.fft %x, type = RFFT, length = [8] : (tensor<8xf32>) -> tensor<5xcomplex<f32>>
  return %0 : tensor<5xcomplex<f32>>
}

// after: iree-stablehlo-to-linalg-ext leaves no stablehlo.fft
// gives: 2 -1 0 0 0 -0.5 6 -0.5
func.func @to_real_numbers() -> (tensor<2x4xf32>) {
  %re = arith.constant dense<[[1.0, 2.0, 3.0], [5.0, -6.0, 7.0]]> : tensor<2x3xf32>
  %im = arith.constant dense<[[0.0, 1.0, 0.0], [2.0, 0.0, 3.0]]> : tensor<2x3xf32>
  %x = stablehlo.complex %re, %im : tensor<2x3xcomplex<f32>>
  %0 = stablehlo.fft %x, type = IRFFT, length = [4] : (tensor<2x3xcomplex<f32>>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// gives: -0.3333333 1.377992 1.955342 2 -2.288675 -1.711325
func.func @two_dimensions() -> (tensor<2x3xf32>) {
  %re = arith.constant dense<[[1.0, 2.0], [5.0, -6.0]]> : tensor<2x2xf32>
  %im = arith.constant dense<[[0.0, 1.0], [2.0, 0.0]]> : tensor<2x2xf32>
  %x = stablehlo.complex %re, %im : tensor<2x2xcomplex<f32>>
  %0 = stablehlo.fft %x, type = IRFFT, length = [2, 3] : (tensor<2x2xcomplex<f32>>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// after: torch-iree-torch-unstructured-to-linalg-ext leaves no fft_rfft
// gives: 5 0 10 0 -4 -1 -2 10 7 0 2 0
func.func @torch_columns() -> (!torch.vtensor<[3,2],complex<f32>>) {
  %x = torch.vtensor.literal(dense<[[1.0, 2.0], [0.0, -3.0], [5.0, 4.0], [-1.0, 7.0]]> : tensor<4x2xf32>) : !torch.vtensor<[4,2],f32>
  %none = torch.constant.none
  %dim = torch.constant.int 0
  %0 = torch.aten.fft_rfft %x, %none, %dim, %none
    : !torch.vtensor<[4,2],f32>, !torch.none, !torch.int, !torch.none -> !torch.vtensor<[3,2],complex<f32>>
  return %0 : !torch.vtensor<[3,2],complex<f32>>
}
