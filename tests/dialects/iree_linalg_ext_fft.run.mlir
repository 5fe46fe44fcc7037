// Each public function takes nothing. The comment before it lists its results, or gives a part of its error.

// gives: 7 1 -5 3 16 -17 -6 5 3 14 -3 -12 15 23 -11 -23
func.func @any_coefficients() -> (tensor<2x4xf32>, tensor<2x4xf32>) {
  %c2 = arith.constant 2 : index
  %re = arith.constant dense<[[1.0, 2.0, 3.0, 4.0], [5.0, -6.0, 7.0, 8.0]]> : tensor<2x4xf32>
  %im = arith.constant dense<[[0.0, 1.0, 0.0, -1.0], [2.0, 0.0, 3.0, 1.0]]> : tensor<2x4xf32>
  %a = arith.constant dense<[2.0, -1.0]> : tensor<2xf32>
  %b = arith.constant dense<[1.0, 3.0]> : tensor<2xf32>
  %0:2 = iree_linalg_ext.fft ins(%c2, %a, %b : index, tensor<2xf32>, tensor<2xf32>)
    outs(%re, %im : tensor<2x4xf32>, tensor<2x4xf32>) : tensor<2x4xf32>, tensor<2x4xf32>
  return %0#0, %0#1 : tensor<2x4xf32>, tensor<2x4xf32>
}

// gives: 10 0 -4 -2 14 13 -16 9 0 0 2 -2 6 3 -2 1
func.func @stages_in_a_loop() -> (tensor<2x4xf16>, tensor<2x4xf16>) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %re = arith.constant dense<[[1.0, 2.0, 3.0, 4.0], [5.0, -6.0, 7.0, 8.0]]> : tensor<2x4xf16>
  %im = arith.constant dense<[[0.0, 1.0, 0.0, -1.0], [2.0, 0.0, 3.0, 1.0]]> : tensor<2x4xf16>
  %0:2 = scf.for %s = %c1 to %c3 step %c1 iter_args(%a = %re, %b = %im) -> (tensor<2x4xf16>, tensor<2x4xf16>) {
    %1:2 = iree_linalg_ext.fft ins(%s : index)
      outs(%a, %b : tensor<2x4xf16>, tensor<2x4xf16>) : tensor<2x4xf16>, tensor<2x4xf16>
    scf.yield %1#0, %1#1 : tensor<2x4xf16>, tensor<2x4xf16>
  }
  return %0#0, %0#1 : tensor<2x4xf16>, tensor<2x4xf16>
}

// gives: 3 -1 7 -1 -1 11 15 -1 0 0 2 -2 6 3 -2 1
func.func @a_stage_used_twice() -> (tensor<2x4xf32>, tensor<2x4xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %re = arith.constant dense<[[1.0, 2.0, 3.0, 4.0], [5.0, -6.0, 7.0, 8.0]]> : tensor<2x4xf32>
  %im = arith.constant dense<[[0.0, 1.0, 0.0, -1.0], [2.0, 0.0, 3.0, 1.0]]> : tensor<2x4xf32>
  %0:2 = iree_linalg_ext.fft ins(%c1 : index)
    outs(%re, %im : tensor<2x4xf32>, tensor<2x4xf32>) : tensor<2x4xf32>, tensor<2x4xf32>
  %1:2 = iree_linalg_ext.fft ins(%c2 : index)
    outs(%0#0, %0#1 : tensor<2x4xf32>, tensor<2x4xf32>) : tensor<2x4xf32>, tensor<2x4xf32>
  return %0#0, %1#1 : tensor<2x4xf32>, tensor<2x4xf32>
}

// gives: 4 6 -2 -2 4 -2 -2 6
func.func @one_tensor_for_both_parts() -> (tensor<4xf64>, tensor<4xf64>) {
  %c2 = arith.constant 2 : index
  %x = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf64>
  %0:2 = iree_linalg_ext.fft ins(%c2 : index)
    outs(%x, %x : tensor<4xf64>, tensor<4xf64>) : tensor<4xf64>, tensor<4xf64>
  return %0#0, %0#1 : tensor<4xf64>, tensor<4xf64>
}

memref.global "private" constant @pairs : memref<4x2xf32> = dense<[[5.0, 2.0], [-6.0, 0.0], [7.0, 3.0], [8.0, 1.0]]>

// gives: 12 5 -5 -8 -2 -1 -7 8
func.func @strided_buffers() -> (memref<4x2xf32>) {
  %c2 = arith.constant 2 : index
  %given = memref.get_global @pairs : memref<4x2xf32>
  %z = memref.alloc() : memref<4x2xf32>
  memref.copy %given, %z : memref<4x2xf32> to memref<4x2xf32>
  %re = memref.subview %z[0, 0] [4, 1] [1, 1] : memref<4x2xf32> to memref<4xf32, strided<[2]>>
  %im = memref.subview %z[0, 1] [4, 1] [1, 1] : memref<4x2xf32> to memref<4xf32, strided<[2], offset: 1>>
  iree_linalg_ext.fft ins(%c2 : index)
    outs(%re, %im : memref<4xf32, strided<[2]>>, memref<4xf32, strided<[2], offset: 1>>)
  return %z : memref<4x2xf32>
}

// gives: -6.14205 18.7689 14.20723 -52.26837 -2.01725 2.53977 -18.07294 40.04404
func.func @chain() -> (tensor<4xf64>, tensor<4xf64>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %re = tensor.generate {
  ^bb0(%i: index):
    %k = arith.remui %i, %c7 : index
    %n = arith.index_cast %k : index to i32
    %x = arith.sitofp %n : i32 to f64
    tensor.yield %x : f64
  } : tensor<256xf64>
  %im = arith.constant dense<0.0> : tensor<256xf64>
  %1:2 = iree_linalg_ext.fft ins(%c1 : index)
    outs(%re, %im : tensor<256xf64>, tensor<256xf64>) : tensor<256xf64>, tensor<256xf64>
  %2:2 = iree_linalg_ext.fft ins(%c2 : index)
    outs(%1#0, %1#1 : tensor<256xf64>, tensor<256xf64>) : tensor<256xf64>, tensor<256xf64>
  %3:2 = iree_linalg_ext.fft ins(%c3 : index)
    outs(%2#0, %2#1 : tensor<256xf64>, tensor<256xf64>) : tensor<256xf64>, tensor<256xf64>
  %4:2 = iree_linalg_ext.fft ins(%c4 : index)
    outs(%3#0, %3#1 : tensor<256xf64>, tensor<256xf64>) : tensor<256xf64>, tensor<256xf64>
  %5:2 = iree_linalg_ext.fft ins(%c5 : index)
    outs(%4#0, %4#1 : tensor<256xf64>, tensor<256xf64>) : tensor<256xf64>, tensor<256xf64>
  %6:2 = iree_linalg_ext.fft ins(%c6 : index)
    outs(%5#0, %5#1 : tensor<256xf64>, tensor<256xf64>) : tensor<256xf64>, tensor<256xf64>
  %7:2 = iree_linalg_ext.fft ins(%c7 : index)
    outs(%6#0, %6#1 : tensor<256xf64>, tensor<256xf64>) : tensor<256xf64>, tensor<256xf64>
  %8:2 = iree_linalg_ext.fft ins(%c8 : index)
    outs(%7#0, %7#1 : tensor<256xf64>, tensor<256xf64>) : tensor<256xf64>, tensor<256xf64>
  %a = tensor.extract_slice %8#0[3] [4] [73] : tensor<256xf64> to tensor<4xf64>
  %b = tensor.extract_slice %8#1[3] [4] [73] : tensor<256xf64> to tensor<4xf64>
  return %a, %b : tensor<4xf64>, tensor<4xf64>
}

// fails: the stage is too high for the length
func.func @stage_too_high() -> (tensor<?xf32>, tensor<?xf32>) {
  %c3 = arith.constant 3 : index
  %x = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
  %y = tensor.cast %x : tensor<4xf32> to tensor<?xf32>
  %0:2 = iree_linalg_ext.fft ins(%c3 : index)
    outs(%y, %y : tensor<?xf32>, tensor<?xf32>) : tensor<?xf32>, tensor<?xf32>
  return %0#0, %0#1 : tensor<?xf32>, tensor<?xf32>
}

// fails: the stage needs more coefficients
func.func @too_few_coefficients() -> (tensor<4xf32>, tensor<4xf32>) {
  %c2 = arith.constant 2 : index
  %x = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
  %w = arith.constant dense<[1.0]> : tensor<1xf32>
  %0:2 = iree_linalg_ext.fft ins(%c2, %w, %w : index, tensor<1xf32>, tensor<1xf32>)
    outs(%x, %x : tensor<4xf32>, tensor<4xf32>) : tensor<4xf32>, tensor<4xf32>
  return %0#0, %0#1 : tensor<4xf32>, tensor<4xf32>
}
