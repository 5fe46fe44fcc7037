// refused: a size for each `?`
func.func @f() {
  %0 = bufferization.alloc_tensor() : tensor<?xf32>
  return
}
// -----
// refused: type and sizes of its original
func.func @f(%n: index, %t: tensor<4xf32>) {
  %0 = bufferization.alloc_tensor(%n) copy(%t) : tensor<4xf32>
  return
}
// -----
// refused: same shape and element type
func.func @f(%m: memref<4x6xf32>) {
  %0 = bufferization.to_tensor %m : memref<4x6xf32> to tensor<4xf32>
  return
}
// -----
// refused: same shape and element type
func.func @f(%t: tensor<4xf32>) {
  %0 = bufferization.to_buffer %t : tensor<4xf32> to memref<4xi32>
  return
}
// -----
// refused: same shape and element type
func.func @f(%m: memref<4x6xf32>, %t: tensor<4xf32>) {
  bufferization.materialize_in_destination %t in writable %m : (tensor<4xf32>, memref<4x6xf32>) -> ()
  return
}
// -----
// refused: `writable`
func.func @f(%t: tensor<4xf32>, %f: memref<4xf32>) {
  bufferization.materialize_in_destination %t in %f : (tensor<4xf32>, memref<4xf32>) -> ()
  return
}
// -----
// refused: `restrict`
func.func @f(%t: tensor<4xf32>) {
  %0 = bufferization.materialize_in_destination %t in restrict %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: a condition for each buffer
func.func @f(%c: i1, %f: memref<4xf32>) {
  bufferization.dealloc (%f : memref<4xf32>) if (%c, %c)
  return
}
// -----
// refused: it cannot turn memref<4xf32> into memref<8xf32>
// mlir-opt does not check this.
func.func @f(%m: memref<4xf32>) {
  bufferization.clone %m : memref<4xf32> to memref<8xf32>
  return
}
// -----
// refused: both or neither must have a rank
func.func @f(%m: memref<4xf32>, %x: tensor<*xf32>) {
  bufferization.materialize_in_destination %x in writable %m : (tensor<*xf32>, memref<4xf32>) -> ()
  return
}
// -----
// refused: the tensor and the buffer must have the same shape and element type
func.func @f(%t: tensor<4xf32>) {
  bufferization.to_buffer %t : tensor<4xf32> to memref<?xf32>
  return
}
