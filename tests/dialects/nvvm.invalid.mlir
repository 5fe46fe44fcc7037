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
// -----
// refused: PTX has no product of this shape
func.func @f(%i: i32, %x: f32) {
  %r = nvvm.mma.sp.sync A[%i, %i] B[%i, %i] C[%x, %x, %x, %x] sparseMetadata[%i] selector[%i] {multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>, shape = #nvvm.shape<m = 16, n = 8, k = 32>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
// refused: its factors must be in
func.func @f(%i: i32, %x: f32) {
  %r = nvvm.mma.sp.sync A[%i] B[%i, %i] C[%x, %x, %x, %x] sparseMetadata[%i] selector[%i] {multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
// refused: its kind does not have these scales
func.func @f(%i: i32, %x: f32, %h: i16) {
  %r = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%x, %x, %x, %x] scaleA[%i, %h, %h] scaleB[%i, %h, %h] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x1>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
// refused: PTX has no fragments of this shape
func.func @f(%i: i32, %p: !llvm.ptr) {
  %r = nvvm.wmma.load %p, %i {eltype = #nvvm.mma_type<tf32>, frag = #nvvm.mma_frag<a>, k = 7 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32} : (!llvm.ptr) -> !llvm.struct<(i32, i32, i32, i32)>
  return
}
// -----
// refused: its multicast does not suit its shape
func.func @f(%n: i64, %t: !llvm.ptr<6>) {
  nvvm.tcgen05.cp %t, %n {shape = #nvvm.tcgen05_cp_shape<shape_32x128b>}
  return
}
// -----
// refused: it moves an i32, or a power of two
func.func @f(%t: !llvm.ptr<6>) {
  %r = nvvm.tcgen05.ld %t {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : vector<3xi32>
  return
}
// -----
// refused: this shape needs an offset
func.func @f(%t: !llvm.ptr<6>) {
  %r = nvvm.tcgen05.ld %t {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32
  return
}
// -----
// refused: its mask must have 4 words for each block
func.func @f(%i: i32, %n: i64, %b: i1, %t: !llvm.ptr<6>, %m: vector<4xi32>) {
  nvvm.tcgen05.mma %t, %n, %n, %i, %b mask = %m {ctaGroup = #nvvm.cta_group<cta_2>, kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, i64, i64, i32, i1, vector<4xi32>)
  return
}
// -----
// refused: only a factor in tensor memory can be shifted
func.func @f(%i: i32, %n: i64, %b: i1, %t: !llvm.ptr<6>) {
  nvvm.tcgen05.mma %t, %n, %n, %i, %b {aShift, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, i64, i64, i32, i1)
  return
}
// -----
// refused: are for f32
func.func @f(%i: i32, %x: f32) {
  %r = nvvm.redux.sync add %x, %i : f32 -> f32
  return
}
// -----
// refused: `any` gives an i32
func.func @f(%i: i32) {
  %r = nvvm.match.sync all %i, %i : i32 -> i32
  return
}
// -----
// refused: a generic address stays so
func.func @f(%i: i32, %p: !llvm.ptr) {
  %r = nvvm.mapa %p, %i : !llvm.ptr -> !llvm.ptr<7>
  return
}
// -----
// refused: it can only store zeros
func.func @f(%n: i64, %p: !llvm.ptr) {
  nvvm.st.bulk %p, size = %n, init = 1 : !llvm.ptr
  return
}
// -----
// refused: it needs either a level or
func.func @f(%p: !llvm.ptr) {
  nvvm.prefetch %p : !llvm.ptr
  return
}
// -----
// refused: sm_100 does not have it
gpu.module @m [#nvvm.target<chip = "sm_100">] {
  func.func @f() {
    nvvm.tcgen05.relinquish_alloc_permit
    return
  }
}
