module {
  llvm.func @threads(%arg0: i32, %arg1: i1, %arg2: f32) attributes {nvvm.kernel} {
    %0 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 128> : i32
    %1 = nvvm.read.ptx.sreg.cluster.ctaid.z : i32
    %2 = nvvm.read.ptx.sreg.lanemask.lt : i32
    %3 = nvvm.read.ptx.sreg.clock64 : i64
    nvvm.barrier0
    nvvm.barrier
    nvvm.barrier id = %arg0
    nvvm.barrier id = %arg0 number_of_threads = %arg0
    nvvm.bar.warp.sync %arg0 : i32
    nvvm.cluster.arrive
    nvvm.cluster.arrive.relaxed {aligned}
    nvvm.cluster.wait
    %4 = nvvm.shfl.sync bfly %arg0, %arg2, %arg0, %arg0 : f32 -> f32
    %5 = nvvm.shfl.sync idx %arg0, %arg0, %arg0, %arg0 {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i1)>
    %6 = nvvm.vote.sync ballot %arg0, %arg1 -> i32
    %7 = nvvm.vote.sync all %arg0, %arg1 -> i1
    %8 = nvvm.rcp.approx.ftz.f %arg2 : f32
    llvm.return
  }
  llvm.func @copies(%arg0: i32, %arg1: !llvm.ptr<3>, %arg2: !llvm.ptr<1>, %arg3: !llvm.ptr) {
    nvvm.cp.async.shared.global %arg1, %arg2, 8, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
    nvvm.cp.async.shared.global %arg1, %arg2, 16, cache = cg, %arg0 : !llvm.ptr<3>, !llvm.ptr<1>, i32
    nvvm.cp.async.commit.group
    nvvm.cp.async.wait.group 1
    nvvm.cp.async.bulk.commit.group
    nvvm.cp.async.bulk.wait_group 2 {read}
    nvvm.wgmma.fence.aligned
    nvvm.wgmma.commit.group.sync.aligned
    nvvm.wgmma.wait.group.sync.aligned 3
    nvvm.mbarrier.init %arg1, %arg0 : !llvm.ptr<3>, i32
    nvvm.mbarrier.inval %arg3 : !llvm.ptr
    %0 = nvvm.mbarrier.arrive.nocomplete %arg1, %arg0 : !llvm.ptr<3>, i32 -> i64
    nvvm.cp.async.mbarrier.arrive %arg1 {noinc = true} : !llvm.ptr<3>
    llvm.return
  }
  llvm.func @matrices(%arg0: i32, %arg1: vector<2xf16>, %arg2: f32, %arg3: f64, %arg4: !llvm.ptr<3>) {
    %0 = nvvm.ldmatrix %arg4 {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, num = 1 : i32, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : (!llvm.ptr<3>) -> i32
    %1 = nvvm.ldmatrix %arg4 {eltType = #nvvm.ld_st_matrix_elt_type<b8x16.b4x16_p64>, layout = #nvvm.mma_layout<col>, num = 1 : i32, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
    %2 = nvvm.mma.sync A[%arg1, %arg1] B[%arg1] C[%arg2, %arg2, %arg2, %arg2] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    %3 = nvvm.mma.sync A[%arg0, %arg0, %arg0, %arg0] B[%arg0, %arg0] C[%arg2, %arg2, %arg2, %arg2] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    %4 = nvvm.mma.sync A[%arg0] B[%arg0] C[%arg0, %arg0] {intOverflowBehavior = #nvvm.mma_int_overflow<satfinite>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<u8>, shape = #nvvm.shape<m = 8, n = 8, k = 16>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
    %5 = nvvm.mma.sync A[%arg0, %arg0] B[%arg0] C[%arg0, %arg0, %arg0, %arg0] {b1Op = #nvvm.mma_b1op<and_popc>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>, shape = #nvvm.shape<m = 16, n = 8, k = 128>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
    %6 = nvvm.mma.sync A[%arg3] B[%arg3] C[%arg3, %arg3] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 8, n = 8, k = 4>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
    llvm.return
  }
  llvm.func @utilities(%arg0: i32, %arg1: f32, %arg2: i64, %arg3: !llvm.ptr, %arg4: !llvm.ptr<3>) {
    %0 = nvvm.redux.sync umax %arg0, %arg0 : i32 -> i32
    %1 = nvvm.redux.sync fmin %arg1, %arg0 {abs = true, nan = true} : f32 -> f32
    %2 = nvvm.match.sync any %arg0, %arg2 : i64 -> i32
    %3 = nvvm.match.sync all %arg0, %arg0 : i32 -> !llvm.struct<(i32, i1)>
    nvvm.griddepcontrol wait
    nvvm.griddepcontrol launch_dependents
    %4 = nvvm.mapa %arg3, %arg0 : !llvm.ptr -> !llvm.ptr
    %5 = nvvm.mapa %arg4, %arg0 : !llvm.ptr<3> -> !llvm.ptr<7>
    nvvm.st.bulk %arg3, size = %arg2 : !llvm.ptr
    nvvm.st.bulk %arg4, size = %arg2 : !llvm.ptr<3>
    llvm.return
  }
  llvm.func @untranslated(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr<3>, %arg3: !llvm.ptr<7>) {
    %0 = nvvm.barrier #nvvm.reduction<popc> %arg0 -> i32
    nvvm.barrier.arrive id = %arg0 number_of_threads = %arg0
    %1 = nvvm.elect.sync -> i1
    nvvm.mbarrier.init %arg2, %arg0, predicate = %arg1 : !llvm.ptr<3>, i32, i1
    %2 = nvvm.mbarrier.arrive %arg2 : !llvm.ptr<3> -> i64
    nvvm.mbarrier.arrive %arg3, %arg0 {relaxed = true, scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>
    nvvm.mbarrier.arrive.expect_tx %arg2, %arg0, predicate = %arg1 : !llvm.ptr<3>, i32, i1
    %3 = nvvm.mbarrier.test.wait %arg2, %2 : !llvm.ptr<3>, i64 -> i1
    nvvm.mbarrier.try_wait.parity %arg2, %arg0, %arg0 : !llvm.ptr<3>, i32, i32
    llvm.return
  }
}
