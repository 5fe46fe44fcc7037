module attributes {gpu.container_module} {
  gpu.module @device [#nvvm.target<chip = "sm_80">, #rocdl.target<chip = "gfx942">] {
    func.func private @twice(%arg0: f32) -> f32 {
      %0 = arith.addf %arg0, %arg0 : f32
      return %0 : f32
    }
    gpu.func @scale(%arg0: f32, %arg1: memref<?xf32> {llvm.noalias}) workgroup(%arg2 : memref<8xf32, #gpu.address_space<workgroup>> {llvm.align = 16 : i64}) private(%arg3 : memref<2xf32, 5>, %arg4 : memref<1xi32, 5> {llvm.align = 8 : i64}) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      %0 = gpu.thread_id x upper_bound 8
      %1 = gpu.block_id y
      %2 = gpu.global_id z
      %3 = gpu.cluster_id x
      %4 = gpu.cluster_block_id x
      %5 = gpu.block_dim x
      %6 = gpu.grid_dim x
      %7 = gpu.cluster_dim x
      %8 = gpu.cluster_dim_blocks x
      %9 = gpu.lane_id
      %10 = gpu.subgroup_id upper_bound 4 : index
      %11 = gpu.subgroup_size : index
      %12 = gpu.num_subgroups : index
      %13 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      %14 = func.call @twice(%arg0) : (f32) -> f32
      memref.store %14, %arg1[%0] : memref<?xf32>
      gpu.barrier
      gpu.printf "start\0A"
      gpu.printf "%d: %f\0A" , %0, %arg0 : index, f32
      gpu.return
    }
    gpu.func @together(%arg0: f32, %arg1: i32, %arg2: vector<4xi32>) -> f32 {
      %0 = gpu.all_reduce maximumf %arg0 uniform {
      } : (f32) -> f32
      %1 = gpu.all_reduce %arg0 {
      ^bb0(%arg3: f32, %arg4: f32):
        %2 = arith.mulf %arg3, %arg4 : f32
        gpu.yield %2 : f32
      } : (f32) -> f32
      %2 = gpu.subgroup_reduce xor %arg2 : (vector<4xi32>) -> vector<4xi32>
      %3 = gpu.subgroup_reduce add %arg0 uniform cluster(size = 4, stride = 2) : (f32) -> f32
      %4:2 = gpu.shuffle down %arg0, %arg1, %arg1 : f32
      %5:2 = gpu.rotate %arg2, 3, 8 : vector<4xi32>
      %6 = gpu.subgroup_broadcast %arg0, first_active_lane : f32
      %7 = gpu.subgroup_broadcast %arg0, specific_lane %arg1 : f32
      gpu.return %7 : f32
    }
  }
  gpu.module @chosen <#gpu.select_object<1>> attributes {note} {
  }
  gpu.binary @built [#gpu.object<#nvvm.target, "code">]
  gpu.binary @picked <#gpu.select_object<0>> [#gpu.object<#rocdl.target, bin = "code">]
  func.func @launches(%arg0: index, %arg1: i32, %arg2: f32, %arg3: memref<?xf32>, %arg4: !llvm.ptr) {
    %0 = gpu.wait async
    gpu.launch_func @device::@scale blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0) args(%arg2 : f32, %arg3 : memref<?xf32>)
    %1 = gpu.launch_func async [%0] @built::@any clusters in (%arg1, %arg1, %arg1) blocks in (%arg1, %arg1, %arg1) threads in (%arg1, %arg1, %arg1) : i32 dynamic_shared_memory_size %arg1
    gpu.launch_func <%arg4 : !llvm.ptr> @built::@any blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
    gpu.launch blocks(%arg5, %arg6, %arg7) in (%arg8 = %arg0, %arg9 = %arg0, %arg10 = %arg0) threads(%arg11, %arg12, %arg13) in (%arg14 = %arg0, %arg15 = %arg0, %arg16 = %arg0) {
      affine.store %arg2, %arg3[symbol(%arg11)] : memref<?xf32>
      gpu.terminator
    }
    %2 = gpu.launch async [%0, %1] clusters(%arg17, %arg18, %arg19) in (%arg20 = %arg0, %arg21 = %arg0, %arg22 = %arg0) blocks(%arg23, %arg24, %arg25) in (%arg26 = %arg0, %arg27 = %arg0, %arg28 = %arg0) threads(%arg29, %arg30, %arg31) in (%arg32 = %arg0, %arg33 = %arg0, %arg34 = %arg0) dynamic_shared_memory_size %arg1 module(@outlined) function(@body) workgroup(%arg35 : memref<4xf32, 3>) private(%arg36 : memref<2xf32, 5>) {
      gpu.printf "" , %arg17, %arg22, %arg24, %arg27, %arg31, %arg32 : index, index, index, index, index, index
      memref.store %arg2, %arg36[%arg18] : memref<2xf32, 5>
      gpu.terminator
    } {note}
    gpu.wait [%2]
    return
  }
  func.func @host(%arg0: index, %arg1: i32, %arg2: f32, %arg3: memref<?xf32>, %arg4: memref<*xf32>) {
    gpu.set_default_device %arg1
    gpu.host_register %arg4 : memref<*xf32>
    %0 = gpu.alloc host_shared (%arg0) : memref<?xf32>
    %1:2 = gpu.alloc async ()[%arg0] : memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
    %2 = gpu.memcpy async [%1#1] %0, %arg3 : memref<?xf32>, memref<?xf32>
    gpu.memset [%2] %0, %arg2 : memref<?xf32>, f32
    gpu.dealloc %0 : memref<?xf32>
    gpu.host_unregister %arg4 : memref<*xf32>
    gpu.wait
    return
  }
  func.func @warps(%arg0: index, %arg1: vector<2xf32>) {
    gpu.warp_execute_on_lane_0(%arg0)[32] {
      gpu.barrier
    }
    %0 = gpu.warp_execute_on_lane_0(%arg0)[16] args(%arg1 : vector<2xf32>) -> vector<2xf32> {
    ^bb0(%arg2: vector<32xf32>):
      gpu.yield %arg2 : vector<32xf32>
    }
    return
  }
  func.func @matrices(%arg0: index, %arg1: f32, %arg2: memref<64x64xf16>, %arg3: memref<64x64xf32>) {
    %0 = gpu.subgroup_mma_load_matrix %arg2[%arg0, %arg0] {leadDimension = 64 : index} : memref<64x64xf16> -> !gpu.mma_matrix<8x16xf16, "AOp">
    %1 = gpu.subgroup_mma_load_matrix %arg2[%arg0, %arg0] {leadDimension = 64 : index, transpose} : memref<64x64xf16> -> !gpu.mma_matrix<16x32xf16, "BOp">
    %2 = gpu.subgroup_mma_constant_matrix %arg1 : !gpu.mma_matrix<8x32xf32, "COp">
    %3 = gpu.subgroup_mma_compute %0, %1, %2 {b_transpose} : !gpu.mma_matrix<8x16xf16, "AOp">, !gpu.mma_matrix<16x32xf16, "BOp"> -> !gpu.mma_matrix<8x32xf32, "COp">
    %4 = gpu.subgroup_mma_elementwise negatef %3 : (!gpu.mma_matrix<8x32xf32, "COp">) -> !gpu.mma_matrix<8x32xf32, "COp">
    %5 = gpu.subgroup_mma_extract_thread_local %4[%arg0] : !gpu.mma_matrix<8x32xf32, "COp"> -> f32
    %6 = gpu.subgroup_mma_insert_thread_local %5, %4[%arg0] : f32, !gpu.mma_matrix<8x32xf32, "COp"> -> !gpu.mma_matrix<8x32xf32, "COp">
    gpu.subgroup_mma_store_matrix %6, %arg3[%arg0, %arg0] {leadDimension = 64 : index} : !gpu.mma_matrix<8x32xf32, "COp">, memref<64x64xf32>
    return
  }
  func.func @sparse(%arg0: index, %arg1: memref<?xi32>, %arg2: memref<?xf32>) {
    %0:2 = gpu.create_dn_tensor async %arg2, %arg0, %arg0 : index, index into memref<?xf32>
    %1 = gpu.create_coo %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xi32>, memref<?xi32>, memref<?xf32>
    %2 = gpu.create_coo_aos %arg0, %arg0, %arg0, %arg1, %arg2 : memref<?xi32>, memref<?xf32>
    %3 = gpu.create_csr [%0#1] %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xi32>, memref<?xi32>, memref<?xf32>
    %4 = gpu.create_csc %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xi32>, memref<?xi32>, memref<?xf32>
    %5 = gpu.create_bsr %arg0, %arg0, %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xi32>, memref<?xi32>, memref<?xf32>
    %6 = gpu.create_2to4_spmat {PRUNE_ONLY} %arg0, %arg0, %arg2 : memref<?xf32>
    %7:3 = gpu.spmat_get_size %1
    gpu.set_csr_pointers %3, %arg1, %arg1, %arg2 : memref<?xi32>, memref<?xi32>, memref<?xf32>
    %8 = gpu.spmv_buffer_size %1{TRANSPOSE}, %0#0, %0#0 into f32
    gpu.spmv %1, %0#0, %0#0, %arg2 : memref<?xf32> into f32
    %9:2 = gpu.spmm_buffer_size async %1, %0#0{CONJUGATE_TRANSPOSE}, %0#0 : index into f32
    gpu.spmm %1, %0#0, %0#0, %arg2, %arg2 : memref<?xf32>, memref<?xf32> into f32
    %10 = gpu.sddmm_buffer_size %0#0, %0#0, %1 into f32
    gpu.sddmm %0#0, %0#0, %1, %arg2 : memref<?xf32> into f32
    %11 = gpu.spgemm_create_descr
    %12 = gpu.spgemm_work_estimation_or_compute {COMPUTE} %1, %2, %3, %11, %arg0, %arg2 : f32 into memref<?xf32>
    gpu.spgemm_copy %1, %2, %3, %11 : f32
    gpu.spgemm_destroy_descr %11
    gpu.destroy_sp_mat %1
    gpu.destroy_dn_tensor %0#0
    return
  }
}
