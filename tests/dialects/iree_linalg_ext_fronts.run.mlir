// Each public function takes nothing. The comment before it lists its results, or gives a part of its error.

// after: iree-stablehlo-to-linalg-ext leaves no stablehlo.sort
// gives: 2 5 4 1 0 3
func.func @sort_of_bytes() -> tensor<3x2xi32> {
  %k = stablehlo.constant dense<[[200, 1], [3, 1], [3, 0]]> : tensor<3x2xui8>
  %p = stablehlo.constant dense<[[0, 1], [2, 3], [4, 5]]> : tensor<3x2xi32>
  %0:2 = "stablehlo.sort"(%k, %p) ({
  ^bb0(%a: tensor<ui8>, %b: tensor<ui8>, %i: tensor<i32>, %j: tensor<i32>):
    %c = stablehlo.compare LT, %a, %b : (tensor<ui8>, tensor<ui8>) -> tensor<i1>
    stablehlo.return %c : tensor<i1>
  }) {dimension = -2 : i64} : (tensor<3x2xui8>, tensor<3x2xi32>) -> (tensor<3x2xui8>, tensor<3x2xi32>)
  return %0#1 : tensor<3x2xi32>
}

// after: iree-stablehlo-to-linalg-ext leaves no chlo.
// gives: NaN 2 2 -inf 3 0 2 1
func.func @top_k_with_nan_and_ties() -> (tensor<4xf32>, tensor<4xi32>) {
  %x = arith.constant dense<[2.0, 0xFF800000, 2.0, 0x7FC00000, 0xFF800000]> : tensor<5xf32>
  %0:2 = chlo.top_k(%x, k = 4) : tensor<5xf32> -> (tensor<4xf32>, tensor<4xi32>)
  return %0#0, %0#1 : tensor<4xf32>, tensor<4xi32>
}

// after: iree-stablehlo-to-linalg-ext leaves no chlo.
// gives: 1 2 0 1
func.func @top_k_of_bytes() -> tensor<2x2xi32> {
  %x = stablehlo.constant dense<[[1, 200, 7], [0, 0, 0]]> : tensor<2x3xui8>
  %0:2 = chlo.top_k(%x, k = 2) : tensor<2x3xui8> -> (tensor<2x2xui8>, tensor<2x2xi32>)
  return %0#1 : tensor<2x2xi32>
}

// after: iree-stablehlo-to-linalg-ext leaves no stablehlo.scatter
// gives: 0 10 20 30 32 40
func.func @scatter_skips_rows_outside() -> tensor<3x2xi32> {
  %x = arith.constant dense<[[0, 10], [20, 30], [40, 50]]> : tensor<3x2xi32>
  %i = arith.constant dense<[[2], [-1], [3], [2]]> : tensor<4x1xi32>
  %u = arith.constant dense<[[1, 2], [3, 4], [5, 6], [7, 8]]> : tensor<4x2xi32>
  %0 = "stablehlo.scatter"(%x, %i, %u) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %c = stablehlo.subtract %a, %b : tensor<i32>
    stablehlo.return %c : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<
    update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (tensor<3x2xi32>, tensor<4x1xi32>, tensor<4x2xi32>) -> tensor<3x2xi32>
  return %0 : tensor<3x2xi32>
}

// after: iree-stablehlo-to-linalg-ext leaves no stablehlo.scatter
// gives: -3 6 20 29 33 42 60 65
func.func @scatter_of_windows() -> tensor<2x4xi32> {
  %x = arith.constant dense<[[0, 10, 20, 30], [40, 50, 60, 70]]> : tensor<2x4xi32>
  %i = arith.constant dense<[3, 0]> : tensor<2xi32>
  %u = arith.constant dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]> : tensor<2x2x2xi32>
  %0 = "stablehlo.scatter"(%x, %i, %u) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %c = stablehlo.subtract %a, %b : tensor<i32>
    stablehlo.return %c : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<
    update_window_dims = [0, 2], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>}
    : (tensor<2x4xi32>, tensor<2xi32>, tensor<2x2x2xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// after: iree-stablehlo-to-linalg-ext leaves no reduce_window
// gives: 301 203 106 296 191 97
func.func @prefix_with_a_start() -> tensor<2x3xi32> {
  %x = arith.constant dense<[[1, 2, 3], [-4, -5, 6]]> : tensor<2x3xi32>
  %start = stablehlo.constant dense<100> : tensor<i32>
  %0 = "stablehlo.reduce_window"(%x, %start) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %c = stablehlo.add %a, %b : tensor<i32>
    stablehlo.return %c : tensor<i32>
  }) {window_dimensions = array<i64: 1, 3>, padding = dense<[[0, 0], [2, 0]]> : tensor<2x2xi64>}
    : (tensor<2x3xi32>, tensor<i32>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// after: iree-stablehlo-to-linalg-ext leaves no reduce_window
// gives: 106 205 303 97 201 306
func.func @suffix_with_a_start() -> tensor<2x3xi32> {
  %x = arith.constant dense<[[1, 2, 3], [-4, -5, 6]]> : tensor<2x3xi32>
  %start = stablehlo.constant dense<100> : tensor<i32>
  %0 = "stablehlo.reduce_window"(%x, %start) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %c = stablehlo.add %a, %b : tensor<i32>
    stablehlo.return %c : tensor<i32>
  }) {window_dimensions = array<i64: 1, 3>, padding = dense<[[0, 0], [0, 2]]> : tensor<2x2xi64>}
    : (tensor<2x3xi32>, tensor<i32>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// after: iree-stablehlo-to-linalg-ext leaves no reduce_window
// gives: 6 6 3 120 -30 6
func.func @suffix_product() -> tensor<2x3xi32> {
  %x = arith.constant dense<[[1, 2, 3], [-4, -5, 6]]> : tensor<2x3xi32>
  %start = stablehlo.constant dense<1> : tensor<i32>
  %0 = "stablehlo.reduce_window"(%x, %start) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %c = stablehlo.multiply %a, %b : tensor<i32>
    stablehlo.return %c : tensor<i32>
  }) {window_dimensions = array<i64: 1, 3>, padding = dense<[[0, 0], [0, 2]]> : tensor<2x2xi64>}
    : (tensor<2x3xi32>, tensor<i32>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// after: iree-tosa-to-linalg-ext leaves no tosa.
// gives: 2 0 1 0 3 4
func.func @tosa_scatter() -> tensor<2x3x1xi32> {
  %x = arith.constant dense<[[[0], [0], [0]], [[0], [0], [0]]]> : tensor<2x3x1xi32>
  %i = arith.constant dense<[[2, 0], [1, 2]]> : tensor<2x2xi32>
  %u = arith.constant dense<[[[1], [2]], [[3], [4]]]> : tensor<2x2x1xi32>
  %0 = tosa.scatter %x, %i, %u : (tensor<2x3x1xi32>, tensor<2x2xi32>, tensor<2x2x1xi32>) -> tensor<2x3x1xi32>
  return %0 : tensor<2x3x1xi32>
}

// after: torch-iree-torch-unstructured-to-linalg-ext leaves no torch.aten
// gives: 2 1
func.func @last_place_of_a_nan() -> !torch.vtensor<[2],si64> {
  %x = torch.vtensor.literal(dense<[[3.0, 1.0, 3.0], [0x7FC00000, 0x7FC00000, 9.0]]> : tensor<2x3xf32>)
    : !torch.vtensor<[2,3],f32>
  %one = torch.constant.int 1
  %two = torch.constant.int 2
  %no = torch.constant.bool false
  %dims = torch.prim.ListConstruct %one : (!torch.int) -> !torch.list<int>
  %0 = torch.aten.flip %x, %dims : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
  %1 = torch.aten.argmax %0, %one, %no : !torch.vtensor<[2,3],f32>, !torch.int, !torch.bool -> !torch.vtensor<[2],si64>
  %2 = torch.aten.sub.Scalar %1, %two, %one : !torch.vtensor<[2],si64>, !torch.int, !torch.int
    -> !torch.vtensor<[2],si64>
  %3 = torch.aten.abs %2 : !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  return %3 : !torch.vtensor<[2],si64>
}

func.func private @squashed(%score: !torch.vtensor<[],f32>, %b: !torch.vtensor<[],si32>,
    %h: !torch.vtensor<[],si32>, %i: !torch.vtensor<[],si32>, %j: !torch.vtensor<[],si32>) -> !torch.vtensor<[],f32> {
  %0 = torch.aten.tanh %score : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

func.func private @first_query(%b: !torch.vtensor<[],si32>, %h: !torch.vtensor<[],si32>,
    %i: !torch.vtensor<[],si32>, %j: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
  %0 = torch.aten.le.Tensor %i, %b : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}

// after: torch-iree-torch-unstructured-to-linalg-ext leaves no hop_flex
// gives: 1.913353 0 1.682883 0 1.252358 -inf 1.671891 -inf
func.func @flex_attention() -> (!torch.vtensor<[1,2,2,1],f32>, !torch.vtensor<[1,2,2],f32>) {
  %q = torch.vtensor.literal(dense<[[[[1.0, 0.0], [0.0, 2.0]], [[1.0, 1.0], [-1.0, 0.5]]]]> : tensor<1x2x2x2xf32>)
    : !torch.vtensor<[1,2,2,2],f32>
  %k = torch.vtensor.literal(dense<[[[[1.0, 2.0], [-1.0, 0.0]]]]> : tensor<1x1x2x2xf32>)
    : !torch.vtensor<[1,1,2,2],f32>
  %v = torch.vtensor.literal(dense<[[[[1.0], [5.0]]]]> : tensor<1x1x2x1xf32>)
    : !torch.vtensor<[1,1,2,1],f32>
  %none = torch.constant.none
  %yes = torch.constant.bool true
  %no = torch.constant.bool false
  %0:3 = torch.hop_flex_attention %q, %k, %v, %none, %yes, %no
    {enable_gqa = true, score_mod_fn = @squashed, mask_mod_fn = @first_query}
    : !torch.vtensor<[1,2,2,2],f32>, !torch.vtensor<[1,1,2,2],f32>, !torch.vtensor<[1,1,2,1],f32>,
      !torch.none, !torch.bool, !torch.bool
    -> !torch.vtensor<[1,2,2,1],f32>, !torch.vtensor<[1,2,2],f32>, !torch.none
  return %0#0, %0#1 : !torch.vtensor<[1,2,2,1],f32>, !torch.vtensor<[1,2,2],f32>
}
