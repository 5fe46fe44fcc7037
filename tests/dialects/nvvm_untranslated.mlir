module {
  llvm.func @f(%arg0: i32, %arg1: f32, %arg2: i64, %arg3: i16, %arg4: i1, %arg5: !llvm.ptr, %arg6: !llvm.ptr<6>, %arg7: vector<4xi8>, %arg8: vector<2xi16>, %arg9: vector<4xi32>) {
    %0 = nvvm.mma.sp.sync A[%arg0, %arg0] B[%arg0, %arg0] C[%arg1, %arg1, %arg1, %arg1] sparseMetadata[%arg0] selector[%arg0] {multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    %1 = nvvm.mma.block_scale A[%arg0, %arg0, %arg0, %arg0] B[%arg0, %arg0] C[%arg1, %arg1, %arg1, %arg1] scaleA[%arg0, %arg3, %arg3] scaleB[%arg0, %arg3, %arg3] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x2>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    %2 = nvvm.mma.sp.block_scale A[%arg0, %arg0, %arg0, %arg0] B[%arg0, %arg0, %arg0, %arg0] C[%arg1, %arg1, %arg1, %arg1] sparseMetadata[%arg0] selector[%arg0] scaleA[%arg0, %arg3, %arg3] scaleB[%arg0, %arg3, %arg3] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, orderedMetadata, scaleVecSize = #nvvm.scale_vec_size<x2>, shape = #nvvm.shape<m = 16, n = 8, k = 128>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    %3 = nvvm.wmma.load %arg5, %arg0 {eltype = #nvvm.mma_type<tf32>, frag = #nvvm.mma_frag<a>, k = 8 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32} : (!llvm.ptr) -> !llvm.struct<(i32, i32, i32, i32)>
    nvvm.wmma.store %arg5, %arg0, %arg1, %arg1, %arg1, %arg1, %arg1, %arg1, %arg1, %arg1 {eltype = #nvvm.mma_type<f32>, k = 8 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32} : !llvm.ptr, f32, f32, f32, f32, f32, f32, f32, f32
    %4 = nvvm.dot.accumulate.4way %arg7 <signed>, %arg7 <unsigned>, %arg0 : vector<4xi8>, vector<4xi8>
    %5 = nvvm.dot.accumulate.2way %arg8 <signed>, %arg7 <signed>, %arg0 {b_hi = true} : vector<2xi16>, vector<4xi8>
    nvvm.prefetch level = L1 uniform, %arg5 : !llvm.ptr
    nvvm.prefetch tensormap in_param_space, %arg5 : !llvm.ptr
    nvvm.tcgen05.alloc %arg5, %arg0 {group = #nvvm.cta_group<cta_2>} : !llvm.ptr, i32
    nvvm.tcgen05.dealloc %arg6, %arg0 : !llvm.ptr<6>, i32
    nvvm.tcgen05.relinquish_alloc_permit
    nvvm.tcgen05.fence <before>
    nvvm.tcgen05.wait <load>
    nvvm.tcgen05.commit %arg5, multicast_mask = %arg3 : !llvm.ptr, i16
    nvvm.tcgen05.shift %arg6 : !llvm.ptr<6>
    nvvm.tcgen05.cp %arg6, %arg2 {multicast = #nvvm.tcgen05_cp_multicast<warpx4>, shape = #nvvm.tcgen05_cp_shape<shape_32x128b>}
    %6 = nvvm.tcgen05.ld %arg6, %arg2 pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
    nvvm.tcgen05.st %arg6, %arg0 {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : i32
    nvvm.tcgen05.mma %arg6, %arg2, %arg2, %arg0, %arg4 scale = %arg2 mask = %arg9 {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64, vector<4xi32>)
    nvvm.tcgen05.mma.sp %arg6, %arg6, %arg2, %arg0, %arg4, %arg6 {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>)
    nvvm.tcgen05.mma.ws %arg6, %arg2, %arg2, %arg0, %arg4, %arg2 {kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
    nvvm.tcgen05.mma.ws.sp %arg6, %arg2, %arg2, %arg0, %arg4, %arg6 {kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
    llvm.return
  }
}
