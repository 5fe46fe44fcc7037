module {
  func.func @warp(%arg0: index, %arg1: memref<64x64xf16, 3>, %arg2: vector<2x2xf32>, %arg3: vector<2xi16>, %arg4: vector<2x8xi4>, %arg5: vector<1x8xi4>, %arg6: vector<2x2xi32>) {
    %0 = nvgpu.ldmatrix %arg1[%arg0, %arg0] {numTiles = 4 : i32, transpose = false} : memref<64x64xf16, 3> -> vector<4x2xf16>
    %1 = nvgpu.ldmatrix %arg1[%arg0, %arg0] {numTiles = 2 : i32, transpose = true} : memref<64x64xf16, 3> -> vector<2x2xf16>
    %2 = nvgpu.mma.sync(%0, %1, %arg2) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
    %3 = nvgpu.mma.sp.sync(%0, %0, %arg2) metadata(%arg3) {mmaShape = [16, 8, 32], sparsitySelector = 1 : i32} : (vector<4x2xf16>, vector<4x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
    %4 = nvgpu.mma.sync(%arg4, %arg5, %arg6) {mmaShape = [16, 8, 32]} : (vector<2x8xi4>, vector<1x8xi4>, vector<2x2xi32>) -> vector<2x2xi32>
    %5 = nvgpu.rcp %arg2 {rounding = approx, ftz} : vector<2x2xf32>
    return
  }
  func.func @copies(%arg0: index, %arg1: i1, %arg2: i16, %arg3: memref<?xf16>, %arg4: memref<*xf16>, %arg5: memref<64x64xf16, 3>) {
    %0 = nvgpu.device_async_copy %arg3[%arg0], %arg5[%arg0, %arg0], 2 : memref<?xf16> to memref<64x64xf16, 3>
    %1 = nvgpu.device_async_copy %arg3[%arg0], %arg5[%arg0, %arg0], 8, %arg0 {bypassL1} : memref<?xf16> to memref<64x64xf16, 3>
    %2 = nvgpu.device_async_create_group %0, %1
    nvgpu.device_async_wait %2 {numGroups = 1 : i32}
    %3 = nvgpu.mbarrier.create -> !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2>
    %4 = nvgpu.mbarrier.get %3[%arg0] : !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2> -> i32
    nvgpu.mbarrier.init %3[%arg0], %arg0, predicate = %arg1 : !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2>
    %5 = nvgpu.mbarrier.arrive %3[%arg0] : !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2> -> !nvgpu.mbarrier.token
    %6 = nvgpu.mbarrier.arrive.nocomplete %3[%arg0], %arg0 : !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2> -> !nvgpu.mbarrier.token
    nvgpu.mbarrier.arrive.expect_tx %3[%arg0], %arg0 : !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2>
    %7 = nvgpu.mbarrier.test.wait %3[%arg0], %5 : !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2>, !nvgpu.mbarrier.token
    nvgpu.mbarrier.try_wait.parity %3[%arg0], %arg1, %arg0 : !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2>
    %8 = nvgpu.tma.create.descriptor %arg4 box[%arg0, %arg0] : memref<*xf16> -> !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = nan, interleave = none>
    nvgpu.tma.fence.descriptor %8 : !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = nan, interleave = none>
    nvgpu.tma.prefetch.descriptor %8, predicate = %arg1 : !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = nan, interleave = none>
    nvgpu.tma.async.load %8[%arg0, %arg0], %3[%arg0] to %arg5 multicast_mask = %arg2, predicate = %arg1 : !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = nan, interleave = none>, !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>, num_barriers = 2> -> memref<64x64xf16, 3>
    nvgpu.tma.async.store %arg5 to %8[%arg0, %arg0] : memref<64x64xf16, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = nan, interleave = none>
    return
  }
  func.func @warpgroup(%arg0: !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = nan, interleave = none>, %arg1: memref<64x64xf16, 3>, %arg2: memref<64x64xf32, 3>) {
    %0 = nvgpu.warpgroup.generate.descriptor %arg1, %arg0 : memref<64x64xf16, 3>, !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = nan, interleave = none> -> !nvgpu.warpgroup.descriptor<tensor = memref<64x64xf16, 3>>
    %1 = nvgpu.warpgroup.mma.init.accumulator -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>>
    %2 = nvgpu.warpgroup.mma %0, %0, %1 {transposeB, waitGroup = 2 : i64} : !nvgpu.warpgroup.descriptor<tensor = memref<64x64xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<64x64xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>> -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>>
    nvgpu.warpgroup.mma.store %2, %arg2 : !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>> to memref<64x64xf32, 3>
    return
  }
}
