// Each public function takes nothing. The comment before it lists its results, or gives a part of its error.

// after: torch-iree-tm-tensor-to-linalg-ext leaves no tm_tensor
// gives: 10 11 13 20 24 29 13 29
func.func @exclusive_scan() -> (tensor<2x3xi32>, tensor<2xi32>) {
  %x = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %start = arith.constant dense<[10, 20]> : tensor<2xi32>
  %0:2 = tm_tensor.scan dimension(1) inclusive(false)
    ins(%x : tensor<2x3xi32>) outs(%x, %start : tensor<2x3xi32>, tensor<2xi32>) {
  ^bb0(%a: i32, %b: i32):
    %sum = arith.addi %a, %b : i32
    tm_tensor.yield %sum : i32
  } -> tensor<2x3xi32>, tensor<2xi32>
  return %0#0, %0#1 : tensor<2x3xi32>, tensor<2xi32>
}

memref.global "private" constant @terms : memref<3xi32> = dense<[9, 2, 3]>

// after: torch-iree-tm-tensor-to-linalg-ext leaves no tm_tensor
// gives: 9 7 4
func.func @scan_of_a_buffer() -> memref<3xi32> {
  %in = memref.get_global @terms : memref<3xi32>
  %out = memref.alloc() : memref<3xi32>
  %last = memref.alloca() : memref<i32>
  tm_tensor.scan dimension(0) inclusive(true) ins(%in : memref<3xi32>) outs(%out, %last : memref<3xi32>, memref<i32>) {
  ^bb0(%a: i32, %b: i32):
    %rest = arith.subi %a, %b : i32
    tm_tensor.yield %rest : i32
  }
  return %out : memref<3xi32>
}

func.func private @subtracted_at(%indices: tensor<2x2xi64>) -> tensor<2x3xi32> {
  %updates = arith.constant dense<[[1, 2], [10, 20]]> : tensor<2x2xi32>
  %original = arith.constant dense<100> : tensor<2x3xi32>
  %0 = tm_tensor.scatter {dimension_map = array<i64: 1, 0>} unique_indices(false)
    ins(%updates, %indices : tensor<2x2xi32>, tensor<2x2xi64>) outs(%original : tensor<2x3xi32>) {
  ^bb0(%new: i32, %old: i32):
    %rest = arith.subi %old, %new : i32
    tm_tensor.yield %rest : i32
  } -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// after: torch-iree-tm-tensor-to-linalg-ext leaves no tm_tensor
// gives: 100 100 100 99 88 80
func.func @overlapping_slices() -> tensor<2x3xi32> {
  %indices = arith.constant dense<[[0, 1], [1, 1]]> : tensor<2x2xi64>
  %0 = call @subtracted_at(%indices) : (tensor<2x2xi64>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// fails: out of bounds
func.func @slice_past_the_end() -> tensor<2x3xi32> {
  %indices = arith.constant dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>
  %0 = call @subtracted_at(%indices) : (tensor<2x2xi64>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// after: torch-iree-tm-tensor-to-linalg-ext leaves no tm_tensor
// gives: 1 2 2 3 2 0 3 1
func.func @stable_sort() -> (tensor<4xf32>, tensor<4xi64>) {
  %keys = arith.constant dense<[2.0, 3.0, 1.0, 2.0]> : tensor<4xf32>
  %places = arith.constant dense<[0, 1, 2, 3]> : tensor<4xi64>
  %0:2 = tm_tensor.sort dimension(0) outs(%keys, %places : tensor<4xf32>, tensor<4xi64>) {
  ^bb0(%a: f32, %b: f32, %i: i64, %j: i64):
    %is_in_order = arith.cmpf ole, %a, %b : f32
    tm_tensor.yield %is_in_order : i1
  } -> tensor<4xf32>, tensor<4xi64>
  return %0#0, %0#1 : tensor<4xf32>, tensor<4xi64>
}

// after: torch-iree-tm-tensor-to-linalg-ext leaves no tm_tensor
// gives: 7 6 5 3 9 0
func.func @top_three() -> (tensor<3xf32>, tensor<3xi32>) {
  %x = arith.constant dense<[5.0, 1.0, 5.0, 7.0]> : tensor<4xf32>
  %values = arith.constant dense<[6.0, 0.0, 0.0]> : tensor<3xf32>
  %indices = arith.constant dense<9> : tensor<3xi32>
  %0:2 = tm_tensor.topk dimension(0) ins(%x : tensor<4xf32>) outs(%values, %indices : tensor<3xf32>, tensor<3xi32>) {
  ^bb0(%a: f32, %b: f32):
    %is_better = arith.cmpf ogt, %a, %b : f32
    tm_tensor.yield %is_better : i1
  } -> tensor<3xf32>, tensor<3xi32>
  return %0#0, %0#1 : tensor<3xf32>, tensor<3xi32>
}

// With a scale of log(3), the first query weighs the values as 3 to 1.
// after: torch-iree-tm-tensor-to-linalg-ext leaves no tm_tensor
// gives: 5 8 0
func.func @masked_attention() -> tensor<3x1xf32> {
  %query = arith.constant dense<1.0> : tensor<3x1xf32>
  %key = arith.constant dense<[[1.0], [0.0]]> : tensor<2x1xf32>
  %value = arith.constant dense<[[4.0], [8.0]]> : tensor<2x1xf32>
  %mask = arith.constant dense<[[true, true], [false, true], [false, false]]> : tensor<3x2xi1>
  %0 = tm_tensor.attention {scale = 1.0986122886681098 : f64}
    ins(%query, %key, %value, %mask : tensor<3x1xf32>, tensor<2x1xf32>, tensor<2x1xf32>, tensor<3x2xi1>)
    outs(%query : tensor<3x1xf32>) -> tensor<3x1xf32>
  return %0 : tensor<3x1xf32>
}
