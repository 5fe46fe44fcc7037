// refused: cannot have 1 inputs and 1 outputs
func.func @f(%a: tensor<4xf32>, %b: tensor<4xf32>) {
  %0 = tm_tensor.scan dimension(0) inclusive(true)
    ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  } -> tensor<4xf32>
  return
}
// -----
// refused: has no dimension 1
// mlir-opt does not check this.
func.func @f(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<f32>) {
  %0:2 = tm_tensor.scan dimension(1) inclusive(true)
    ins(%a : tensor<4xf32>) outs(%b, %c : tensor<4xf32>, tensor<f32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  } -> tensor<4xf32>, tensor<f32>
  return
}
// -----
// refused: one element type
func.func @f(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<f64>) {
  %0:2 = tm_tensor.scan dimension(0) inclusive(true)
    ins(%a : tensor<4xf32>) outs(%b, %c : tensor<4xf32>, tensor<f64>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  } -> tensor<4xf32>, tensor<f64>
  return
}
// -----
// refused: output must have the shape
func.func @f(%a: tensor<4xf32>, %b: tensor<5xf32>, %c: tensor<f32>) {
  %0:2 = tm_tensor.scan dimension(0) inclusive(true)
    ins(%a : tensor<4xf32>) outs(%b, %c : tensor<5xf32>, tensor<f32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  } -> tensor<5xf32>, tensor<f32>
  return
}
// -----
// refused: accumulator must have the shape
func.func @f(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) {
  %0:2 = tm_tensor.scan dimension(0) inclusive(true)
    ins(%a : tensor<4xf32>) outs(%b, %c : tensor<4xf32>, tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  } -> tensor<4xf32>, tensor<4xf32>
  return
}
// -----
// refused: one block
func.func @f(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<f32>) {
  %0:2 = tm_tensor.scan dimension(0) inclusive(true)
    ins(%a : tensor<4xf32>) outs(%b, %c : tensor<4xf32>, tensor<f32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  ^bb1:
    tm_tensor.yield %x : f32
  } -> tensor<4xf32>, tensor<f32>
  return
}
// -----
// refused: matrix of integers
func.func @f(%a: tensor<3xf32>, %b: tensor<3x1xf32>, %c: tensor<8xf32>) {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(true)
    ins(%a, %b : tensor<3xf32>, tensor<3x1xf32>) outs(%c : tensor<8xf32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: a column of indices
func.func @f(%a: tensor<3xf32>, %b: tensor<3x?xi32>, %c: tensor<8xf32>) {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(true)
    ins(%a, %b : tensor<3xf32>, tensor<3x?xi32>) outs(%c : tensor<8xf32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: named twice
func.func @f(%a: tensor<3xf32>, %b: tensor<3x2xi32>, %c: tensor<8x8xf32>) {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0, 0>} unique_indices(true)
    ins(%a, %b : tensor<3xf32>, tensor<3x2xi32>) outs(%c : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  } -> tensor<8x8xf32>
  return
}
// -----
// refused: a row of indices
func.func @f(%a: tensor<2xf32>, %b: tensor<3x1xi32>, %c: tensor<8xf32>) {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(true)
    ins(%a, %b : tensor<2xf32>, tensor<3x1xi32>) outs(%c : tensor<8xf32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: together span
func.func @f(%a: tensor<3xf32>, %b: tensor<3x1xi32>, %c: tensor<8x8xf32>) {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(true)
    ins(%a, %b : tensor<3xf32>, tensor<3x1xi32>) outs(%c : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  } -> tensor<8x8xf32>
  return
}
// -----
// refused: larger than the output
func.func @f(%a: tensor<3x9xf32>, %b: tensor<3x1xi32>, %c: tensor<8x8xf32>) {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(true)
    ins(%a, %b : tensor<3x9xf32>, tensor<3x1xi32>) outs(%c : tensor<8x8xf32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  } -> tensor<8x8xf32>
  return
}
// -----
// refused: one type of integers or floats
func.func @f(%a: tensor<3xf64>, %b: tensor<3x1xi32>, %c: tensor<8xf32>) {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(true)
    ins(%a, %b : tensor<3xf64>, tensor<3x1xi32>) outs(%c : tensor<8xf32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: one block
func.func @f(%a: tensor<3xf32>, %b: tensor<3x1xi32>, %c: tensor<8xf32>) {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(true)
    ins(%a, %b : tensor<3xf32>, tensor<3x1xi32>) outs(%c : tensor<8xf32>) {
  ^bb0(%x: f32, %y: f32):
    tm_tensor.yield %x : f32
  ^bb1:
    tm_tensor.yield %x : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: one shape
func.func @f(%a: tensor<4xf32>, %b: tensor<5xf32>) {
  %0:2 = tm_tensor.sort dimension(0)
    outs(%a, %b : tensor<4xf32>, tensor<5xf32>) {
  ^bb0(%x: f32, %y: f32, %v: f32, %w: f32):
    %t = arith.constant true
    tm_tensor.yield %t : i1
  } -> tensor<4xf32>, tensor<5xf32>
  return
}
// -----
// refused: one block
func.func @f(%a: tensor<4xf32>) {
  %0 = tm_tensor.sort dimension(0)
    outs(%a : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    %t = arith.constant true
    tm_tensor.yield %t : i1
  ^bb1:
    %u = arith.constant true
    tm_tensor.yield %u : i1
  } -> tensor<4xf32>
  return
}
// -----
// refused: one element type
func.func @f(%a: tensor<4xf32>, %b: tensor<2xf64>, %c: tensor<2xi32>) {
  %0:2 = tm_tensor.topk dimension(0)
    ins(%a : tensor<4xf32>) outs(%b, %c : tensor<2xf64>, tensor<2xi32>) {
  ^bb0(%x: f32, %y: f32):
    %t = arith.constant true
    tm_tensor.yield %t : i1
  } -> tensor<2xf64>, tensor<2xi32>
  return
}
// -----
// refused: must be i32
func.func @f(%a: tensor<4xf32>, %b: tensor<4xi64>, %c: tensor<2xf32>, %d: tensor<2xi32>) {
  %0:2 = tm_tensor.topk dimension(0)
    ins(%a, %b : tensor<4xf32>, tensor<4xi64>) outs(%c, %d : tensor<2xf32>, tensor<2xi32>) {
  ^bb0(%x: f32, %y: f32):
    %t = arith.constant true
    tm_tensor.yield %t : i1
  } -> tensor<2xf32>, tensor<2xi32>
  return
}
// -----
// refused: shape of the values
func.func @f(%a: tensor<4xf32>, %b: tensor<2xf32>, %c: tensor<3xi32>) {
  %0:2 = tm_tensor.topk dimension(0)
    ins(%a : tensor<4xf32>) outs(%b, %c : tensor<2xf32>, tensor<3xi32>) {
  ^bb0(%x: f32, %y: f32):
    %t = arith.constant true
    tm_tensor.yield %t : i1
  } -> tensor<2xf32>, tensor<3xi32>
  return
}
// -----
// refused: differ only in
func.func @f(%a: tensor<4x2xf32>, %b: tensor<2x3xf32>, %c: tensor<2x3xi32>) {
  %0:2 = tm_tensor.topk dimension(0)
    ins(%a : tensor<4x2xf32>) outs(%b, %c : tensor<2x3xf32>, tensor<2x3xi32>) {
  ^bb0(%x: f32, %y: f32):
    %t = arith.constant true
    tm_tensor.yield %t : i1
  } -> tensor<2x3xf32>, tensor<2x3xi32>
  return
}
// -----
// refused: one block
func.func @f(%a: tensor<4xf32>, %b: tensor<2xf32>, %c: tensor<2xi32>) {
  %0:2 = tm_tensor.topk dimension(0)
    ins(%a : tensor<4xf32>) outs(%b, %c : tensor<2xf32>, tensor<2xi32>) {
  ^bb0(%x: f32, %y: f32):
    %t = arith.constant true
    tm_tensor.yield %t : i1
  ^bb1:
    %u = arith.constant true
    tm_tensor.yield %u : i1
  } -> tensor<2xf32>, tensor<2xi32>
  return
}
// -----
// refused: one batch
func.func @f(%a: tensor<1x1x2xf32>, %b: tensor<2x1x2xf32>, %c: tensor<1x1x2xf32>, %d: tensor<1x2xf32>) {
  %0 = tm_tensor.attention
    ins(%a, %b, %c : tensor<1x1x2xf32>, tensor<2x1x2xf32>, tensor<1x1x2xf32>) outs(%d : tensor<1x2xf32>) -> tensor<1x2xf32>
  return
}
// -----
// refused: one depth
func.func @f(%a: tensor<1x2xf32>, %b: tensor<1x3xf32>, %c: tensor<1x2xf32>, %d: tensor<1x2xf32>) {
  %0 = tm_tensor.attention
    ins(%a, %b, %c : tensor<1x2xf32>, tensor<1x3xf32>, tensor<1x2xf32>) outs(%d : tensor<1x2xf32>) -> tensor<1x2xf32>
  return
}
// -----
// refused: a value for each key
func.func @f(%a: tensor<1x2xf32>, %b: tensor<1x2xf32>, %c: tensor<3x2xf32>, %d: tensor<1x2xf32>) {
  %0 = tm_tensor.attention
    ins(%a, %b, %c : tensor<1x2xf32>, tensor<1x2xf32>, tensor<3x2xf32>) outs(%d : tensor<1x2xf32>) -> tensor<1x2xf32>
  return
}
// -----
// refused: queries by keys
func.func @f(%a: tensor<1x2xf32>, %b: tensor<1x2xf32>, %c: tensor<1x2xf32>, %d: tensor<1x2xi1>, %e: tensor<1x2xf32>) {
  %0 = tm_tensor.attention
    ins(%a, %b, %c, %d : tensor<1x2xf32>, tensor<1x2xf32>, tensor<1x2xf32>, tensor<1x2xi1>) outs(%e : tensor<1x2xf32>) -> tensor<1x2xf32>
  return
}
