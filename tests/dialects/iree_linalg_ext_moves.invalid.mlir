// refused: must be integers
func.func @f(%u: tensor<4xf32>, %i: tensor<4xf32>, %o: tensor<8xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : tensor<4xf32>, tensor<4xf32>)
    outs(%o : tensor<8xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: must be integers
func.func @f(%u: tensor<8xf32>, %i: tensor<4xf32>, %o: tensor<4xf32>) {
  %r = iree_linalg_ext.gather dimension_map = [0]
    ins(%u, %i : tensor<8xf32>, tensor<4xf32>)
    outs(%o : tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: fewer dimensions than `dimension_map` names
func.func @f(%u: tensor<4xf32>, %i: tensor<4x2xi32>, %o: tensor<8xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [0, 1] unique_indices(false)
    ins(%u, %i : tensor<4xf32>, tensor<4x2xi32>)
    outs(%o : tensor<8xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: fewer dimensions than `dimension_map` names
func.func @f(%u: tensor<8xf32>, %i: tensor<4x2xi32>, %o: tensor<4xf32>) {
  %r = iree_linalg_ext.gather dimension_map = [0, 1]
    ins(%u, %i : tensor<8xf32>, tensor<4x2xi32>)
    outs(%o : tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: fewer dimensions than a slice
func.func @f(%u: tensor<2xf32>, %i: tensor<1xi32>, %o: tensor<8x2x2xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : tensor<2xf32>, tensor<1xi32>)
    outs(%o : tensor<8x2x2xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
  } -> tensor<8x2x2xf32>
  return
}
// -----
// refused: fewer dimensions than a slice
func.func @f(%u: tensor<8x2x2xf32>, %i: tensor<1xi32>, %o: tensor<2xf32>) {
  %r = iree_linalg_ext.gather dimension_map = [0]
    ins(%u, %i : tensor<8x2x2xf32>, tensor<1xi32>)
    outs(%o : tensor<2xf32>) -> tensor<2xf32>
  return
}
// -----
// refused: need the dimensions of the batch
func.func @f(%u: tensor<4xf32>, %i: tensor<4xi32>, %o: tensor<8x8xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [0, 1] unique_indices(false)
    ins(%u, %i : tensor<4xf32>, tensor<4xi32>)
    outs(%o : tensor<8x8xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
  } -> tensor<8x8xf32>
  return
}
// -----
// refused: need the dimensions of the batch
func.func @f(%u: tensor<8x8xf32>, %i: tensor<4xi32>, %o: tensor<4xf32>) {
  %r = iree_linalg_ext.gather dimension_map = [0, 1]
    ins(%u, %i : tensor<8x8xf32>, tensor<4xi32>)
    outs(%o : tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: must have one batch
func.func @f(%u: tensor<4xf32>, %i: tensor<?xi32>, %o: tensor<8xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : tensor<4xf32>, tensor<?xi32>)
    outs(%o : tensor<8xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: must have one batch
func.func @f(%u: tensor<8xf32>, %i: tensor<?xi32>, %o: tensor<4xf32>) {
  %r = iree_linalg_ext.gather dimension_map = [0]
    ins(%u, %i : tensor<8xf32>, tensor<?xi32>)
    outs(%o : tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: must be of i1 or i8
func.func @f(%u: tensor<4xf32>, %i: tensor<4xi32>, %m: tensor<4xi16>, %o: tensor<8xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i, %m : tensor<4xf32>, tensor<4xi32>, tensor<4xi16>)
    outs(%o : tensor<8xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: must be of i1 or i8
func.func @f(%u: tensor<8xf32>, %i: tensor<4xi32>, %m: tensor<4xi16>, %o: tensor<4xf32>) {
  %r = iree_linalg_ext.gather dimension_map = [0]
    ins(%u, %i, %m : tensor<8xf32>, tensor<4xi32>, tensor<4xi16>)
    outs(%o : tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: the shape of the batch
func.func @f(%u: tensor<4xf32>, %i: tensor<4xi32>, %m: tensor<3xi1>, %o: tensor<8xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i, %m : tensor<4xf32>, tensor<4xi32>, tensor<3xi1>)
    outs(%o : tensor<8xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: the shape of the batch
func.func @f(%u: tensor<8xf32>, %i: tensor<4xi32>, %m: tensor<3xi1>, %o: tensor<4xf32>) {
  %r = iree_linalg_ext.gather dimension_map = [0]
    ins(%u, %i, %m : tensor<8xf32>, tensor<4xi32>, tensor<3xi1>)
    outs(%o : tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: a slice must span
func.func @f(%u: tensor<4x2xf32>, %i: tensor<4xi32>, %o: tensor<8x3xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : tensor<4x2xf32>, tensor<4xi32>)
    outs(%o : tensor<8x3xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
  } -> tensor<8x3xf32>
  return
}
// -----
// refused: a slice must span
func.func @f(%u: tensor<8x3xf32>, %i: tensor<4xi32>, %o: tensor<4x2xf32>) {
  %r = iree_linalg_ext.gather dimension_map = [0]
    ins(%u, %i : tensor<8x3xf32>, tensor<4xi32>)
    outs(%o : tensor<4x2xf32>) -> tensor<4x2xf32>
  return
}
// -----
// refused: cannot mix tensors and buffers
func.func @f(%u: tensor<4xf32>, %i: memref<4xi32>, %o: tensor<8xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : tensor<4xf32>, memref<4xi32>)
    outs(%o : tensor<8xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: cannot mix tensors and buffers
func.func @f(%u: tensor<8xf32>, %i: memref<4xi32>, %o: tensor<4xf32>) {
  %r = iree_linalg_ext.gather dimension_map = [0]
    ins(%u, %i : tensor<8xf32>, memref<4xi32>)
    outs(%o : tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: cannot be empty
func.func @f(%u: tensor<4x8xf32>, %i: tensor<4x1xi32>, %o: tensor<8xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [] unique_indices(false)
    ins(%u, %i : tensor<4x8xf32>, tensor<4x1xi32>)
    outs(%o : tensor<8xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: cannot be empty
func.func @f(%u: tensor<8xf32>, %i: tensor<4x1xi32>, %o: tensor<4x8xf32>) {
  %r = iree_linalg_ext.gather dimension_map = []
    ins(%u, %i : tensor<8xf32>, tensor<4x1xi32>)
    outs(%o : tensor<4x8xf32>) -> tensor<4x8xf32>
  return
}
// -----
// refused: an order of the first dimensions
func.func @f(%u: tensor<4x8xf32>, %i: tensor<4xi32>, %o: tensor<8x8xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [1] unique_indices(false)
    ins(%u, %i : tensor<4x8xf32>, tensor<4xi32>)
    outs(%o : tensor<8x8xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
  } -> tensor<8x8xf32>
  return
}
// -----
// refused: an order of the first dimensions
func.func @f(%u: tensor<8x8xf32>, %i: tensor<4xi32>, %o: tensor<4x8xf32>) {
  %r = iree_linalg_ext.gather dimension_map = [1]
    ins(%u, %i : tensor<8x8xf32>, tensor<4xi32>)
    outs(%o : tensor<4x8xf32>) -> tensor<4x8xf32>
  return
}
// -----
// refused: must have the element type of the output
func.func @f(%u: tensor<4xf16>, %i: tensor<4xi32>, %o: tensor<8xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : tensor<4xf16>, tensor<4xi32>)
    outs(%o : tensor<8xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: integers, floats or complex
func.func @f(%u: tensor<4xindex>, %i: tensor<4xi32>, %o: tensor<8xindex>) {
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : tensor<4xindex>, tensor<4xi32>)
    outs(%o : tensor<8xindex>) {
  ^bb0(%new: index, %old: index):
    iree_linalg_ext.yield %new : index
  } -> tensor<8xindex>
  return
}
// -----
// refused: a body of one block
func.func @f(%u: tensor<4xf32>, %i: tensor<4xi32>, %o: tensor<8xf32>) {
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : tensor<4xf32>, tensor<4xi32>)
    outs(%o : tensor<8xf32>) {
  ^bb0(%new: f32, %old: f32):
    iree_linalg_ext.yield %new : f32
    ^bb1:
    iree_linalg_ext.yield %old : f32
  } -> tensor<8xf32>
  return
}
// -----
// refused: a body of one block
func.func @f(%u: tensor<4xf32>, %o: tensor<4xf32>, %p: f32) {
  %r = iree_linalg_ext.map_load %u into %o {
  ^bb0(%a: index):
    iree_linalg_ext.yield %a, %p : index, f32
    ^bb1:
    iree_linalg_ext.yield %a, %p : index, f32
  } : tensor<4xf32> into tensor<4xf32> -> tensor<4xf32>
  return
}
// -----
// refused: a body of one block
func.func @f(%u: tensor<4xf32>, %o: tensor<4xf32>, %p: i1) {
  %r = iree_linalg_ext.map_store %u into %o {
  ^bb0(%a: index):
    iree_linalg_ext.yield %a, %p : index, i1
    ^bb1:
    iree_linalg_ext.yield %a, %p : index, i1
  } : tensor<4xf32> into tensor<4xf32> -> tensor<4xf32>
  return
}
// -----
// refused: must have the element type of the output
func.func @f(%u: tensor<4xi32>, %o: tensor<4xf32>, %p: f32) {
  %r = iree_linalg_ext.map_load %u into %o {
  ^bb0(%a: index):
    iree_linalg_ext.yield %a, %p : index, f32
  } : tensor<4xi32> into tensor<4xf32> -> tensor<4xf32>
  return
}
// -----
// refused: must have the element type of the output
func.func @f(%u: tensor<4xi32>, %o: tensor<4xf32>, %p: i1) {
  %r = iree_linalg_ext.map_store %u into %o {
  ^bb0(%a: index):
    iree_linalg_ext.yield %a, %p : index, i1
  } : tensor<4xi32> into tensor<4xf32> -> tensor<4xf32>
  return
}
// -----
// refused: needs a dimension
func.func @f(%u: tensor<f32>, %o: tensor<f32>, %p: i1) {
  %r = iree_linalg_ext.map_store %u into %o {
    iree_linalg_ext.yield %p : i1
  } : tensor<f32> into tensor<f32> -> tensor<f32>
  return
}
