// refused: one rank
func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  %0 = tosa.add %a, %b
    : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// refused: cannot be broadcast
func.func @f(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  %0 = tosa.add %a, %b
    : (tensor<2xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}
// -----
// refused: one element type
func.func @f(%a: tensor<2xf32>, %b: tensor<2xi32>) {
  %0 = tosa.sub %a, %b
    : (tensor<2xf32>, tensor<2xi32>) -> tensor<2xf32>
  return
}
// -----
// refused: must be `Data`
func.func @f(%a: tensor<0xf32>) {
  %0 = tosa.abs %a
    : (tensor<0xf32>) -> tensor<0xf32>
  return
}
// -----
// refused: floats keep their type
func.func @f(%a: tensor<2xf16>, %b: tensor<2xf16>, %c: tensor<1xi8>) {
  %0 = tosa.mul %a, %b, %c
    : (tensor<2xf16>, tensor<2xf16>, tensor<1xi8>) -> tensor<2xf32>
  return
}
// -----
// refused: more than `max_val`
func.func @f(%a: tensor<2xi32>) {
  %0 = tosa.clamp %a {min_val = 2 : i32, max_val = 1 : i32}
    : (tensor<2xi32>) -> tensor<2xi32>
  return
}
// -----
// refused: has no dimension 1
func.func @f(%a: tensor<2xf32>) {
  %0 = tosa.reverse %a {axis = 1 : i32}
    : (tensor<2xf32>) -> tensor<2xf32>
  return
}
// -----
// refused: it makes tensor<2x1xf32>
func.func @f(%a: tensor<2x3xf32>) {
  %0 = tosa.reduce_sum %a {axis = 1 : i32}
    : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// refused: does not hold the elements
func.func @f(%a: tensor<2x3xf32>) {
  %b = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.reshape %a, %b
    : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<5xf32>
  return
}
// -----
// refused: not a permutation
func.func @f(%a: tensor<2x2xf32>) {
  %0 = tosa.transpose %a {perms = array<i32: 0, 0>}
    : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}
// -----
// refused: can differ only
func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x3xf32>) {
  %0 = tosa.concat %a, %b {axis = 1 : i32}
    : (tensor<2x3xf32>, tensor<3x3xf32>) -> tensor<2x6xf32>
  return
}
// -----
// refused: out of bounds
func.func @f(%a: tensor<4xf32>) {
  %b = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %c = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.slice %a, %b, %c
    : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return
}
// -----
// refused: it makes tensor<7xf32>
func.func @f(%a: tensor<4xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.pad %a, %b, %c
    : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<6xf32>
  return
}
// -----
// refused: it makes tensor<8xf32>
// mlir-opt does not check this.
func.func @f(%a: tensor<4xf32>) {
  %b = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.tile %a, %b
    : (tensor<4xf32>, !tosa.shape<1>) -> tensor<4xf32>
  return
}
// -----
// refused: batches differ
func.func @f(%a: tensor<2x4x1xf32>, %b: tensor<3x2xi32>) {
  %0 = tosa.gather %a, %b
    : (tensor<2x4x1xf32>, tensor<3x2xi32>) -> tensor<2x2x1xf32>
  return
}
// -----
// refused: cannot be multiplied
func.func @f(%a: tensor<1x2x3xf32>, %b: tensor<1x4x2xf32>, %c: tensor<1xf32>, %d: tensor<1xf32>) {
  %0 = tosa.matmul %a, %b, %c, %d
    : (tensor<1x2x3xf32>, tensor<1x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  return
}
// -----
// refused: must end at the end
func.func @f(%a: tensor<1x5x5x1xf32>) {
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>}
    : (tensor<1x5x5x1xf32>) -> tensor<1x2x2x1xf32>
  return
}
// -----
// refused: more than its padding
func.func @f(%a: tensor<1x2x2x1xf32>) {
  %0 = tosa.max_pool2d %a {kernel = array<i64: 1, 1>, stride = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>}
    : (tensor<1x2x2x1xf32>) -> tensor<1x3x2x1xf32>
  return
}
// -----
// refused: each region must be one block
func.func @f(%a: tensor<i1>) {
  %0 = "tosa.while_loop"(%a) ({}, {
  ^bb0(%b: tensor<i1>):
    tosa.yield %b : tensor<i1>
  }) : (tensor<i1>) -> tensor<i1>
  return
}
// -----
// refused: one tensor of i1
func.func @f(%a: tensor<f32>) {
  %0 = tosa.while_loop(%b = %a) : (tensor<f32>) -> tensor<f32> {
    tosa.yield %b : tensor<f32>
  } do {
  ^bb0(%c: tensor<f32>):
    tosa.yield %c : tensor<f32>
  }
  return
}
// -----
// refused: its shift must be an i8
func.func @f(%a: tensor<2xf32>, %b: tensor<1xi32>) {
  %0 = tosa.mul %a, %a, %b : (tensor<2xf32>, tensor<2xf32>, tensor<1xi32>) -> tensor<2xf32>
  return
}
// -----
// refused: its bounds must be numbers
func.func @f(%a: tensor<2xf32>) {
  %0 = tosa.clamp %a {min_val = "low", max_val = "high"} : (tensor<2xf32>) -> tensor<2xf32>
  return
}
// -----
// refused: `scale32` does not fit
func.func @f(%a: tensor<4xi32>, %b: tensor<1xi32>, %c: tensor<1xi8>) {
  %0 = tosa.rescale %a, %b, %c, %b, %c
    {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false}
    : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  return
}
// -----
// refused: its values do not fit
func.func @f() {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xf32>
  return
}
// -----
// refused: it needs an input
func.func @f() {
  %0 = "tosa.concat"() <{axis = 0 : i32}> : () -> tensor<2xf32>
  return
}
// -----
// refused: 2 positive strides
func.func @f(%a: tensor<1x2x2x1xf32>, %b: tensor<1xf32>) {
  %0 = tosa.transpose_conv2d %a, %a, %b, %b, %b
    {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 0, 1>}
    : (tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x3x1xf32>
  return
}
// -----
// refused: need 4, 2 and 2 entries
func.func @f(%a: tensor<1x2x2x1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %a, %b, %b, %b {mode = BILINEAR}
    : (tensor<1x2x2x1xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x1xf32>
  return
}
// -----
// refused: its values do not fit
func.func @f() {
  %0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<1>
  return
}
// -----
// refused: must have one length
func.func @f() {
  %a = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %b = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.add_shape %a, %b : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<1>
  return
}
// -----
// refused: must be powers of two
func.func @f(%x: tensor<1x3x8xf32>) {
  %0:2 = tosa.rfft2d %x : (tensor<1x3x8xf32>) -> (tensor<1x3x5xf32>, tensor<1x3x5xf32>)
  return
}
// -----
// refused: it makes tensor<1x4x5xf32>
func.func @f(%x: tensor<1x4x8xf32>) {
  %0:2 = tosa.rfft2d %x : (tensor<1x4x8xf32>) -> (tensor<1x4x8xf32>, tensor<1x4x8xf32>)
  return
}
// -----
// refused: it makes tensor<1x4x8xf32>
func.func @f(%x: tensor<1x4x8xf32>) {
  %0:2 = tosa.fft2d %x, %x {inverse = false}
    : (tensor<1x4x8xf32>, tensor<1x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
  return
}
