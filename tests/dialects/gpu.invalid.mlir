// refused: only one token
func.func @f() {
  %0:2 = "gpu.wait"() : () -> (!gpu.async.token, !gpu.async.token)
  return
}
// -----
// refused: must be one block
gpu.module @m {
^a:
^b:
}
// -----
// refused: cannot be empty
gpu.module @m [] {
  
}
// -----
// refused: is no target
gpu.module @m [1] {
  
}
// -----
// refused: level of optimization
gpu.module @m [#nvvm.target<O = 7>] {
  
}
// -----
// refused: a chip or a triple
gpu.module @m [#nvvm.target<chip = "">] {
  
}
// -----
// refused: a list of `#gpu.object`
gpu.binary @b []
// -----
// refused: must be a function type
gpu.module @m {
  "gpu.func"() ({ gpu.return }) {function_type = i32, sym_name = "k"} : () -> ()
}
// -----
// refused: must stand in a 'gpu.module'
gpu.func @k() { gpu.return }
// -----
// refused: a kernel cannot have results
gpu.module @m {
  gpu.func @k(%x: f32) -> f32 kernel {
    gpu.return %x : f32
  }
}
// -----
// refused: needs three numbers
gpu.module @m {
  gpu.func @k() attributes {known_grid_size = array<i32: 2, 2>} {
    gpu.return
  }
}
// -----
// refused: it needs a body
gpu.module @m {
  "gpu.func"() ({}) {function_type = () -> (), sym_name = "k"} : () -> ()
}
// -----
// refused: and then 1 buffers
gpu.module @m {
  "gpu.func"() ({ gpu.return }) {function_type = () -> (), sym_name = "k", workgroup_attributions = 1} : () -> ()
}
// -----
// refused: no buffer in workgroup memory
gpu.module @m {
  gpu.func @k() workgroup(%w : memref<2xf32, #gpu.address_space<private>>) {
    gpu.return
  }
}
// -----
// refused: no buffer in private memory
gpu.module @m {
  gpu.func @k() private(%p : f32) {
    gpu.return
  }
}
// -----
// refused: directly inside a 'gpu.func'
gpu.module @m {
  gpu.return
}
// -----
// refused: but should return
gpu.module @m {
  gpu.func @k() -> f32 {
    gpu.return
  }
}
// -----
// refused: directly inside a 'gpu.launch'
gpu.module @m {
  gpu.terminator
}
// -----
// refused: all three sizes
func.func @f(%n: index) {
  "gpu.launch_func"(%n, %n, %n, %n, %n, %n, %n) <{kernel = @m::@k, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0>}> : (index, index, index, index, index, index, index) -> ()
  return
}
// -----
// refused: gpu.container_module
func.func @f(%n: index) {
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}
// -----
// refused: no 'gpu.module' or 'gpu.binary' @other
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() kernel { gpu.return }
  }
  func.func @f(%n: index) {
    gpu.launch_func @other::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
// -----
// refused: there is no function
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() kernel { gpu.return }
  }
  func.func @f(%n: index) {
    gpu.launch_func @m::@other blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
// -----
// refused: is no kernel
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() { gpu.return }
  }
  func.func @f(%n: index) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
// -----
// refused: takes []
module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() kernel { gpu.return }
  }
  func.func @f(%n: index) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
    return
  }
}
// -----
// refused: must be in `#gpu.address_space
func.func @f() {
  %0 = gpu.dynamic_shared_memory : memref<?xi8>
  return
}
// -----
// refused: its size must be `?`
func.func @f() {
  %0 = gpu.dynamic_shared_memory : memref<4xi8, #gpu.address_space<workgroup>>
  return
}
// -----
// refused: cannot combine values of f32
func.func @f(%x: f32) {
  %0 = gpu.all_reduce and %x {} : (f32) -> f32
  return
}
// -----
// refused: cannot combine values of i32
func.func @f(%i: i32) {
  %0 = gpu.subgroup_reduce maxnumf %i : (i32) -> i32
  return
}
// -----
// refused: either an operation or a region
func.func @f(%x: f32) {
  %0 = gpu.all_reduce %x {} : (f32) -> f32
  return
}
// -----
// refused: must take two values
func.func @f(%x: f32) {
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}
// -----
// refused: must yield one f32
func.func @f(%x: f32) {
  %0 = gpu.all_reduce %x {
  ^bb0(%p: f32, %q: f32):
    gpu.yield %p, %q : f32, f32
  } : (f32) -> f32
  return
}
// -----
// refused: must be powers of two
func.func @f(%x: f32) {
  %0 = gpu.subgroup_reduce add %x cluster(size = 6) : (f32) -> f32
  return
}
// -----
// refused: a stride needs the size
func.func @f(%x: f32) {
  %0 = gpu.subgroup_reduce add %x {cluster_stride = 2 : i32} : (f32) -> f32
  return
}
// -----
// refused: must be a power of two
func.func @f(%x: f32) {
  %0:2 = gpu.rotate %x, 1, 12 : f32
  return
}
// -----
// refused: from 0 to 7
func.func @f(%x: f32) {
  %0:2 = gpu.rotate %x, 8, 8 : f32
  return
}
// -----
// refused: takes a lane
func.func @f(%x: f32) {
  %0 = gpu.subgroup_broadcast %x, specific_lane : f32
  return
}
// -----
// refused: must be one block
func.func @f(%n: index) {
  gpu.warp_execute_on_lane_0(%n)[2] {
    gpu.yield
  ^next:
    gpu.yield
  }
  return
}
// -----
// refused: has 0 values where it has 1
func.func @f(%n: index, %v: vector<2xf32>) {
  gpu.warp_execute_on_lane_0(%n)[2] args(%v : vector<2xf32>) {
  }
  return
}
// -----
// refused: is not one of 4 parts
func.func @f(%n: index, %v: vector<2xf32>) {
  %0 = gpu.warp_execute_on_lane_0(%n)[4] -> (vector<1xf32>) {
    gpu.yield %v : vector<2xf32>
  }
  return
}
// -----
// refused: a size for each
func.func @f() {
  %0 = gpu.alloc () : memref<?xf32>
  return
}
// -----
// refused: each symbol of its layout
func.func @f(%n: index) {
  %0 = gpu.alloc ()[%n] : memref<2xf32>
  return
}
// -----
// refused: the same elements
func.func @f(%b: memref<4xf32>, %ints: memref<4xi32>) {
  gpu.memcpy %b, %ints : memref<4xf32>, memref<4xi32>
  return
}
// -----
// refused: the same shape
func.func @f(%b: memref<4xf32>, %longer: memref<5xf32>) {
  gpu.memcpy %b, %longer : memref<4xf32>, memref<5xf32>
  return
}
// -----
// refused: must be an element
func.func @f(%i: i32, %b: memref<4xf32>) {
  gpu.memset %b, %i : memref<4xf32>, i32
  return
}
// -----
// refused: its elements must be
func.func @f(%x: f32) {
  %0 = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<8x8xi64, "COp">
  return
}
// -----
// refused: it must be for
func.func @f(%x: f32) {
  %0 = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<8x8xf32, "DOp">
  return
}
// -----
// refused: the last stride
func.func @f(%n: index, %gaps: memref<8x8xf16, strided<[16, 2]>>) {
  %0 = gpu.subgroup_mma_load_matrix %gaps[%n, %n] {leadDimension = 16 : index} : memref<8x8xf16, strided<[16, 2]>> -> !gpu.mma_matrix<8x16xf16, "AOp">
  return
}
// -----
// refused: only a `COp`
func.func @f(%n: index, %left: !gpu.mma_matrix<8x16xf16, "AOp">, %rows: memref<8x8xf16>) {
  gpu.subgroup_mma_store_matrix %left, %rows[%n, %n] {leadDimension = 8 : index} : !gpu.mma_matrix<8x16xf16, "AOp">, memref<8x8xf16>
  return
}
// -----
// refused: it takes an `AOp`
func.func @f(%left: !gpu.mma_matrix<8x16xf16, "AOp">, %right: !gpu.mma_matrix<16x8xf16, "BOp">, %sums: !gpu.mma_matrix<8x8xf16, "COp">) {
  %0 = gpu.subgroup_mma_compute %right, %left, %sums : !gpu.mma_matrix<16x8xf16, "BOp">, !gpu.mma_matrix<8x16xf16, "AOp"> -> !gpu.mma_matrix<8x8xf16, "COp">
  return
}
// -----
// refused: factors cannot be i32
func.func @f(%right: !gpu.mma_matrix<16x8xf16, "BOp">, %sums: !gpu.mma_matrix<8x8xf16, "COp">, %words: !gpu.mma_matrix<8x16xi32, "AOp">) {
  %0 = gpu.subgroup_mma_compute %words, %right, %sums : !gpu.mma_matrix<8x16xi32, "AOp">, !gpu.mma_matrix<16x8xf16, "BOp"> -> !gpu.mma_matrix<8x8xf16, "COp">
  return
}
// -----
// refused: do not fit a matrix product
func.func @f(%left: !gpu.mma_matrix<8x16xf16, "AOp">, %right: !gpu.mma_matrix<16x8xf16, "BOp">, %wide: !gpu.mma_matrix<16x16xf16, "COp">) {
  %0 = gpu.subgroup_mma_compute %left, %right, %wide : !gpu.mma_matrix<8x16xf16, "AOp">, !gpu.mma_matrix<16x8xf16, "BOp"> -> !gpu.mma_matrix<16x16xf16, "COp">
  return
}
// -----
// refused: are not f32
func.func @f(%x: f32) {
  %0 = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<8x8xf16, "COp">
  return
}
