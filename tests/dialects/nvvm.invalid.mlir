// refused: sm_80 does not have it
gpu.module @m [#nvvm.target<chip = "sm_80">] {
  func.func @f() {
    nvvm.cluster.wait
    return
  }
}
// -----
// refused: sm_90 does not have it
gpu.module @m [#nvvm.target<chip = "sm_90">] {
  func.func @f() {
    nvvm.wgmma.fence.aligned
    return
  }
}
// -----
// refused: expected a range
func.func @f() {
  %0 = nvvm.read.ptx.sreg.tid.x range <0, 8> : i32
  return
}
// -----
// refused: needs an id
func.func @f(%n: i32) {
  nvvm.barrier number_of_threads = %n
  return
}
// -----
// refused: go together
// mlir-opt does not check this.
func.func @f(%n: i32) {
  nvvm.barrier #nvvm.reduction<popc> %n
  return
}
// -----
// refused: its result must be the value
func.func @f(%n: i32, %x: f32) {
  %0 = nvvm.shfl.sync up %n, %x, %n, %n {return_value_and_is_valid} : f32 -> f32
  return
}
// -----
// refused: `ballot` gives
func.func @f(%n: i32, %p: i1) {
  %0 = nvvm.vote.sync any %n, %p -> i32
  return
}
// -----
// refused: or 16 with `cg`
func.func @f(%s: !llvm.ptr<3>, %g: !llvm.ptr<1>) {
  nvvm.cp.async.shared.global %s, %g, 8, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  return
}
// -----
// refused: cannot be negative
func.func @f() {
  nvvm.cp.async.bulk.wait_group -1
  return
}
// -----
// refused: its scope must be
func.func @f(%s: !llvm.ptr<3>) {
  nvvm.mbarrier.arrive %s {scope = #nvvm.mem_scope<sys>} : !llvm.ptr<3>
  return
}
// -----
// refused: none of a barrier in another block
func.func @f(%far: !llvm.ptr<7>) {
  %0 = nvvm.mbarrier.arrive %far : !llvm.ptr<7> -> i64
  return
}
// -----
// refused: takes a predicate
func.func @f(%n: i32, %p: i1, %s: !llvm.ptr<3>) {
  nvvm.mbarrier.arrive.expect_tx %s, %n, predicate = %p {relaxed = true} : !llvm.ptr<3>, i32, i1
  return
}
// -----
// refused: no such load
func.func @f(%s: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %s {num = 3 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  return
}
// -----
// refused: an i32 for each
func.func @f(%s: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %s {num = 2 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  return
}
// -----
// refused: factors of these kinds
// mlir-opt does not check this.
func.func @f(%n: i32, %x: f32) {
  %0 = nvvm.mma.sync A[%n, %n] B[%n] C[%x, %x, %x, %x] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<s8>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
// refused: no product of this shape
func.func @f(%n: i32, %x: f32) {
  %0 = nvvm.mma.sync A[%n, %n] B[%n] C[%x, %x, %x, %x] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>, shape = #nvvm.shape<m = 16, n = 8, k = 4>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
// refused: must be in the registers
func.func @f(%n: i32, %x: f32) {
  %0 = nvvm.mma.sync A[%n] B[%n] C[%x, %x, %x, %x] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
// refused: its sums must be
func.func @f(%n: i32) {
  %0 = nvvm.mma.sync A[%n, %n] B[%n] C[%n, %n, %n, %n] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  return
}
// -----
// refused: its layouts
func.func @f(%n: i32, %x: f32) {
  %0 = nvvm.mma.sync A[%n, %n] B[%n] C[%x, %x, %x, %x] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<row>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
// refused: need a `b1Op`
func.func @f(%n: i32) {
  %0 = nvvm.mma.sync A[%n, %n] B[%n] C[%n, %n, %n, %n] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>, shape = #nvvm.shape<m = 16, n = 8, k = 128>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  return
}
// -----
// refused: need an `intOverflowBehavior`
func.func @f(%n: i32) {
  %0 = nvvm.mma.sync A[%n, %n] B[%n] C[%n, %n, %n, %n] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<s8>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  return
}
