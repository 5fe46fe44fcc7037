// refused: a map for each operand
#i = affine_map<(i) -> (i)>
#s = affine_map<(i) -> ()>
func.func @f(%b: tensor<2xf32>, %s: f32) {
  %r = iree_linalg_ext.attention <indexing_maps = [#i, #i, #i, #i]>
    ins(%b, %b, %b, %s : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, f32)
    outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: the same loops
#i = affine_map<(i) -> (i)>
#s = affine_map<(i) -> ()>
func.func @f(%b: tensor<2xf32>, %s: f32) {
  %r = iree_linalg_ext.attention <indexing_maps = [#i, #i, #i, affine_map<(i, j) -> ()>, #i]>
    ins(%b, %b, %b, %s : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, f32)
    outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: must be a dictionary
#i = affine_map<(i) -> (i)>
#s = affine_map<(i) -> ()>
func.func @f(%b: tensor<2xf32>, %s: f32) {
  %r = iree_linalg_ext.attention <indexing_maps = [#i, #i, #i, #s, #i], decomposition_config = 3>
    ins(%b, %b, %b, %s : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, f32)
    outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: takes a float
#i = affine_map<(i) -> (i)>
#s = affine_map<(i) -> ()>
func.func @f(%b: tensor<2xf32>, %s: f32) {
  %r = iree_linalg_ext.attention <indexing_maps = [#i, #i, #i, #s, #i]>
    ins(%b, %b, %b, %s : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, f32)
    outs(%b : tensor<2xf32>) {
  ^bb0(%x: i32):
    iree_linalg_ext.yield %x : i32
  } -> tensor<2xf32>
  return
}
// -----
// refused: one score
#i = affine_map<(i) -> (i)>
#s = affine_map<(i) -> ()>
func.func @f(%b: tensor<2xf32>, %s: f32) {
  %r = iree_linalg_ext.attention <indexing_maps = [#i, #i, #i, #s, #i]>
    ins(%b, %b, %b, %s : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, f32)
    outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x, %x : f32, f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: a subscript for each dimension
#i = affine_map<(i) -> (i)>
#s = affine_map<(i) -> ()>
func.func @f(%b: tensor<2xf32>, %s: f32, %c: tensor<2x2xf32>) {
  %r = iree_linalg_ext.attention <indexing_maps = [#i, #i, #i, #s, #i]>
    ins(%c, %b, %b, %s : tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>, f32)
    outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: differ in the size
#i = affine_map<(i) -> (i)>
#s = affine_map<(i) -> ()>
func.func @f(%b: tensor<2xf32>, %s: f32, %c: tensor<3xf32>) {
  %r = iree_linalg_ext.attention <indexing_maps = [#i, #i, #i, #s, #i]>
    ins(%c, %b, %b, %s : tensor<3xf32>, tensor<2xf32>, tensor<2xf32>, f32)
    outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: cannot mix
#i = affine_map<(i) -> (i)>
#s = affine_map<(i) -> ()>
func.func @f(%b: tensor<2xf32>, %s: f32, %c: memref<2xf32>) {
  %r = iree_linalg_ext.attention <indexing_maps = [#i, #i, #i, #s, #i]>
    ins(%c, %b, %b, %s : memref<2xf32>, tensor<2xf32>, tensor<2xf32>, f32)
    outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: has no loop 1
#i = affine_map<(i) -> (i)>
#s = affine_map<(i) -> ()>
func.func @f(%b: tensor<2xf32>, %s: f32) {
  %r = iree_linalg_ext.attention <indexing_maps = [#i, #i, #i, #s, #i]>
    ins(%b, %b, %b, %s : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, f32)
    outs(%b : tensor<2xf32>) {
  ^bb0(%x: f32):
    %0 = iree_linalg_ext.index 1 : index
    iree_linalg_ext.yield %x : f32
  } -> tensor<2xf32>
  return
}
// -----
// refused: differ in the size
#i = affine_map<(i) -> (i)>
#s = affine_map<(i) -> ()>
func.func @f(%b: tensor<2xf32>, %c: tensor<3xf32>, %s: f32) {
  %r:3 = iree_linalg_ext.online_attention <indexing_maps = [#i, #i, #i, #s, #i, #i, #i]>
    ins(%b, %b, %b, %s : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, f32)
    outs(%b, %b, %c : tensor<2xf32>, tensor<2xf32>, tensor<3xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2xf32>, tensor<2xf32>, tensor<3xf32>
  return
}
// -----
// refused: must stand directly
func.func @f() {
  %0 = iree_linalg_ext.index 0 : index
  return
}
