module {
  func.func @elements(%arg0: f32, %arg1: index, %arg2: vector<4xf32>, %arg3: vector<2x4xf32>, %arg4: vector<f32>, %arg5: vector<[8]xf32>) {
    %0 = vector.broadcast %arg0 : f32 to vector<2x[4]xf32>
    %1 = vector.broadcast %arg2 : vector<4xf32> to vector<3x4xf32>
    %2 = vector.step : vector<[4]xindex>
    %3 = vector.vscale
    %4 = vector.from_elements %arg0, %arg0 : vector<2x1xf32>
    %5:4 = vector.to_elements %arg2 : vector<4xf32>
    %6 = vector.extract %arg3[1, %arg1] : f32 from vector<2x4xf32>
    %7 = vector.extract %arg3[-1] : vector<4xf32> from vector<2x4xf32>
    %8 = vector.extract %arg4[] : f32 from vector<f32>
    %9 = vector.insert %arg2, %arg3 [%arg1] : vector<4xf32> into vector<2x4xf32>
    %10 = vector.scalable.extract %arg5[4] : vector<4xf32> from vector<[8]xf32>
    %11 = vector.scalable.insert %arg2, %arg5[0] : vector<4xf32> into vector<[8]xf32>
    %12 = vector.extract_strided_slice %arg3 {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x4xf32> to vector<2x2xf32>
    %13 = vector.insert_strided_slice %arg2, %arg3 {offsets = [1, 0], strides = [1]} : vector<4xf32> into vector<2x4xf32>
    %14 = vector.shuffle %arg2, %arg2 [7, -1, 0] : vector<4xf32>, vector<4xf32>
    %15 = vector.interleave %arg4, %arg4 : vector<f32> -> vector<2xf32>
    %16:2 = vector.deinterleave %arg5 : vector<[8]xf32> -> vector<[4]xf32>
    %17 = vector.transpose %0, [1, 0] : vector<2x[4]xf32> to vector<[4]x2xf32>
    %18 = vector.shape_cast %arg3 : vector<2x4xf32> to vector<8xf32>
    %19 = vector.bitcast %arg3 : vector<2x4xf32> to vector<2x8xi16>
    vector.print %arg3 : vector<2x4xf32>
    vector.print %arg1 : index punctuation <comma>
    vector.print punctuation <close>
    vector.print str "done"
    return
  }
  func.func @arithmetic(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<2x4xf32>, %arg3: vector<2xf32>) {
    %0 = vector.fma %arg2, %arg2, %arg2 : vector<2x4xf32>
    %1 = vector.reduction <maxnumf>, %arg1 : vector<4xf32> into f32
    %2 = vector.reduction <add>, %arg1, %arg0 fastmath<reassoc> : vector<4xf32> into f32
    %3 = vector.multi_reduction <mul>, %arg2, %arg1 [0] : vector<2x4xf32> to vector<4xf32>
    %4 = vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"], kind = #vector.kind<maximumf>} %arg2, %arg1, %arg3 : vector<2x4xf32>, vector<4xf32> into vector<2xf32>
    %5 = vector.outerproduct %arg3, %arg1, %arg2 {kind = #vector.kind<mul>} : vector<2xf32>, vector<4xf32>
    %6 = vector.outerproduct %arg3, %arg0 : vector<2xf32>, f32
    %7:2 = vector.scan <add>, %arg2, %arg3 {inclusive = true, reduction_dim = 1 : i64} : vector<2x4xf32>, vector<2xf32>
    return
  }
  func.func @memory(%arg0: memref<8x8xf32>, %arg1: tensor<?x8xf32>, %arg2: index, %arg3: f32, %arg4: vector<4xf32>, %arg5: vector<4xi32>) {
    %0 = vector.create_mask %arg2 : vector<4xi1>
    %1 = vector.constant_mask [4, 1] : vector<4x2xi1>
    %2 = vector.load %arg0[%arg2, %arg2] {nontemporal = true} : memref<8x8xf32>, vector<2x4xf32>
    vector.store %arg4, %arg0[%arg2, %arg2] {alignment = 16 : i64} : memref<8x8xf32>, vector<4xf32>
    %3 = vector.maskedload %arg0[%arg2, %arg2], %0, %arg4 : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.maskedstore %arg0[%arg2, %arg2], %0, %arg4 : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
    %4 = vector.expandload %arg0[%arg2, %arg2], %0, %arg4 : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.compressstore %arg0[%arg2, %arg2], %0, %arg4 : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
    %5 = vector.gather %arg1[%arg2, %arg2] [%arg5], %0, %arg4 : tensor<?x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.scatter %arg0[%arg2, %arg2] [%arg5], %0, %arg4 : memref<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
    %6 = vector.scatter %arg1[%arg2, %arg2] [%arg5], %0, %arg4 : tensor<?x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?x8xf32>
    %7 = vector.type_cast %arg0 : memref<8x8xf32> to memref<vector<8x8xf32>>
    %8 = vector.transfer_read %arg1[%arg2, %arg2], %arg3, %1 {in_bounds = [true, false], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : tensor<?x8xf32>, vector<2x4xf32>
    %9 = vector.transfer_write %arg4, %arg1[%arg2, %arg2], %0 : vector<4xf32>, tensor<?x8xf32>
    vector.mask %0 {
      vector.transfer_write %arg4, %arg0[%arg2, %arg2] : vector<4xf32>, memref<8x8xf32>
    } : vector<4xi1>
    %10 = vector.mask %0 {
      %11 = vector.reduction <add>, %arg4 : vector<4xf32> into f32
      vector.yield %11 : f32
    } : vector<4xi1> -> f32
    %12 = vector.mask %0, %3 {
      vector.yield %arg4 : vector<4xf32>
    } : vector<4xi1> -> vector<4xf32>
    return
  }
}
