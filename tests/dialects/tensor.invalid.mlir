// refused: a size for each `?`
func.func @f() {
  tensor.empty() : tensor<?xf32>
  return
}

// -----
// refused: a size for each `?`
func.func @f(%a: f32) {
  tensor.splat %a : tensor<?xf32>
  return
}

// -----
// refused: cannot fill
func.func @f(%a: f64) {
  tensor.splat %a : tensor<2xf32>
  return
}

// -----
// refused: a value for each element
func.func @f(%a: f32) {
  tensor.from_elements %a : tensor<2xf32>
  return
}

// -----
// refused: must have the element type
func.func @f(%a: f64) {
  tensor.from_elements %a : tensor<1xf32>
  return
}

// -----
// refused: its region takes
func.func @f(%a: f32) {
  tensor.generate {
  ^bb0(%i: index):
    tensor.yield %a : f32
  } : tensor<2x2xf32>
  return
}

// -----
// refused: must end a 'tensor.generate'
func.func @f(%a: f32) {
  "builtin.module"() ({
    %x = arith.constant 1.0 : f32
    tensor.yield %x : f32
  }) : () -> ()
  return
}

// -----
// refused: needs 2 indices
func.func @f(%a: tensor<2x2xf32>, %b: index) {
  tensor.extract %a[%b] : tensor<2x2xf32>
  return
}

// -----
// refused: needs 2 indices
func.func @f(%a: tensor<2x2xf32>, %b: index, %c: f32) {
  tensor.insert %c into %a[%b] : tensor<2x2xf32>
  return
}

// -----
// refused: in rising order
func.func @f(%a: tensor<4x4xf32>, %b: tensor<3x2xi32>) {
  tensor.gather %a[%b] gather_dims([1, 0]) : (tensor<4x4xf32>, tensor<3x2xi32>) -> tensor<3xf32>
  return
}

// -----
// refused: must be 1 integers
func.func @f(%a: tensor<4x4xf32>, %b: tensor<3x2xi32>) {
  tensor.gather %a[%b] gather_dims([1]) : (tensor<4x4xf32>, tensor<3x2xi32>) -> tensor<3x4xf32>
  return
}

// -----
// refused: the parts make
func.func @f(%a: tensor<4x4xf32>, %b: tensor<3x1xi32>) {
  tensor.gather %a[%b] gather_dims([1]) : (tensor<4x4xf32>, tensor<3x1xi32>) -> tensor<3x5xf32>
  return
}

// -----
// refused: needs `unique`
func.func @f(%a: tensor<3xf32>, %b: tensor<4xf32>, %c: tensor<3x1xi32>) {
  tensor.scatter %a into %b[%c] scatter_dims([0]) : (tensor<3xf32>, tensor<4xf32>, tensor<3x1xi32>) -> tensor<4xf32>
  return
}

// -----
// refused: has no dimensions
func.func @f(%a: tensor<f32>, %b: index) {
  tensor.dim %a, %b : tensor<f32>
  return
}

// -----
// refused: cannot turn
func.func @f(%a: tensor<2xf32>) {
  tensor.cast %a : tensor<2xf32> to tensor<3xf32>
  return
}

// -----
// refused: cannot turn
func.func @f(%a: tensor<2xf32>) {
  tensor.bitcast %a : tensor<2xf32> to tensor<2xi16>
  return
}

// -----
// refused: a list of integers
func.func @f(%a: tensor<4xf32>, %b: tensor<2xf32>) {
  tensor.reshape %a(%b) : (tensor<4xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return
}

// -----
// refused: cannot change the element type
func.func @f(%a: tensor<4xf32>, %b: tensor<2xi32>) {
  tensor.reshape %a(%b) : (tensor<4xf32>, tensor<2xi32>) -> tensor<2x2xi32>
  return
}

// -----
// refused: a size for each dimension of the result
func.func @f(%a: tensor<4xf32>, %b: tensor<3xi32>) {
  tensor.reshape %a(%b) : (tensor<4xf32>, tensor<3xi32>) -> tensor<2x2xf32>
  return
}

// -----
// refused: cannot change the number of elements
func.func @f(%a: tensor<4xf32>, %b: tensor<2xi32>) {
  tensor.reshape %a(%b) : (tensor<4xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return
}

// -----
// refused: a group for each dimension
func.func @f(%a: tensor<2x3xf32>) {
  tensor.collapse_shape %a [[0], [1]] : tensor<2x3xf32> into tensor<6xf32>
  return
}

// -----
// refused: in order
func.func @f(%a: tensor<2x3xf32>) {
  tensor.collapse_shape %a [[1, 0]] : tensor<2x3xf32> into tensor<6xf32>
  return
}

// -----
// refused: the groups make
func.func @f(%a: tensor<6xf32>) {
  tensor.expand_shape %a [[0, 1]] output_shape [2, 4] : tensor<6xf32> into tensor<2x4xf32>
  return
}

// -----
// refused: a size for each dimension of the result
func.func @f(%a: tensor<6xf32>) {
  tensor.expand_shape %a [[0, 1]] output_shape [6] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----
// refused: an offset, a size and a stride
func.func @f(%a: tensor<4x4xf32>) {
  tensor.extract_slice %a[0] [2] [1] : tensor<4x4xf32> to tensor<2xf32>
  return
}

// -----
// refused: cannot be negative
func.func @f(%a: tensor<4xf32>) {
  tensor.extract_slice %a[-1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----
// refused: the slice is tensor<2xf32>
func.func @f(%a: tensor<4xf32>) {
  tensor.extract_slice %a[0] [2] [1] : tensor<4xf32> to tensor<3xf32>
  return
}

// -----
// refused: the slice is out of bounds
func.func @f(%a: tensor<2xf32>, %b: tensor<4xf32>) {
  tensor.insert_slice %a into %b[1] [2] [3] : tensor<2xf32> into tensor<4xf32>
  return
}

// -----
// refused: must stand inside
func.func @f(%a: tensor<2xf32>, %b: tensor<4xf32>) {
  tensor.parallel_insert_slice %a into %b[0] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return
}

// -----
// refused: two amounts for each dimension
func.func @f(%a: tensor<2xf32>, %b: f32) {
  tensor.pad %a low[1, 1] high[1] {
  ^bb0(%i: index):
    tensor.yield %b : f32
  } : tensor<2xf32> to tensor<4xf32>
  return
}

// -----
// refused: it makes tensor<4xf32>
func.func @f(%a: tensor<2xf32>, %b: f32) {
  tensor.pad %a low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %b : f32
  } : tensor<2xf32> to tensor<5xf32>
  return
}

// -----
// refused: needs an input
func.func @f() {
  tensor.concat dim(0) : () -> tensor<0xf32>
  return
}

// -----
// refused: the rank and the element type
func.func @f(%a: tensor<2xf32>, %b: tensor<2x2xf32>) {
  tensor.concat dim(0) %a, %b : (tensor<2xf32>, tensor<2x2xf32>) -> tensor<4xf32>
  return
}

// -----
// refused: has no dimension 1
func.func @f(%a: tensor<2xf32>) {
  tensor.concat dim(1) %a : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----
// refused: may differ only in dimension 0
func.func @f(%a: tensor<2x2xf32>, %b: tensor<2x3xf32>) {
  tensor.concat dim(0) %a, %b : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<4x2xf32>
  return
}

// -----
// refused: it makes tensor<4xf32>
func.func @f(%a: tensor<2xf32>) {
  tensor.concat dim(0) %a, %a : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return
}
// -----
// refused: it needs a body
func.func @f() {
  "tensor.generate"() ({}) : () -> tensor<4xf32>
  return
}
// -----
// refused: it needs a size for each `?`
func.func @f(%f: f32) {
  tensor.generate {
  ^body(%a: index):
    tensor.yield %f : f32
  } : tensor<?xf32>
  return
}
// -----
// refused: it cannot change the element type
func.func @f(%tt: tensor<4x4xf32>) {
  tensor.collapse_shape %tt [[0, 1]] : tensor<4x4xf32> into tensor<16xi32>
  return
}
// -----
// refused: it needs a body
func.func @f(%t: tensor<4xf32>) {
  "tensor.pad"(%t) <{static_low = array<i64: 0>, static_high = array<i64: 0>, operandSegmentSizes = array<i32: 1, 0,
    0>}> ({}) : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs a body of one block
func.func @f(%f: f32) {
  tensor.generate {
  ^body(%a: index):
    tensor.yield %f : f32
  ^more:
    tensor.yield %f : f32
  } : tensor<4xf32>
  return
}
// -----
// refused: it needs a body of one block
func.func @f(%f: f32, %t: tensor<4xf32>) {
  tensor.pad %t low[1] high[1] {
  ^body(%a: index):
    tensor.yield %f : f32
  ^more:
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<6xf32>
  return
}
// -----
// refused: its type must state each size that is known
func.func @f(%f: f32, %t: tensor<4xf32>) {
  tensor.pad %t low[1] high[1] {
  ^body(%a: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<?xf32>
  return
}
// -----
// refused: the slice is out of bounds
func.func @f(%t: tensor<4xf32>) {
  tensor.extract_slice %t[4] [0] [1] : tensor<4xf32> to tensor<0xf32>
  return
}
