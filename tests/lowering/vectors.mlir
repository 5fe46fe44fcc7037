// Vectors of several dimensions, masks and transfers.
memref.global "private" @data : memref<3x5xf32> =
  dense<[[0., 1., 2., 3., 4.], [10., 11., 12., 13., 14.], [20., 21., 22., 23., 24.]]>

func.func @moves(%v: vector<2x3xf32>, %one: index, %x: f32) {
  %0 = vector.transpose %v, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  vector.print %0 : vector<3x2xf32>
  %1 = vector.shape_cast %0 : vector<3x2xf32> to vector<1x2x3xf32>
  vector.print %1 : vector<1x2x3xf32>
  %2 = vector.extract_strided_slice %v {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]}
    : vector<2x3xf32> to vector<2x2xf32>
  %3 = vector.insert_strided_slice %2, %0 {offsets = [1, 0], strides = [1, 1]} : vector<2x2xf32> into vector<3x2xf32>
  vector.print %3 : vector<3x2xf32>
  %4 = vector.shuffle %2, %0 [4, 0, 2] : vector<2x2xf32>, vector<3x2xf32>
  vector.print %4 : vector<3x2xf32>
  %5 = vector.interleave %2, %2 : vector<2x2xf32> -> vector<2x4xf32>
  %6, %7 = vector.deinterleave %0 : vector<3x2xf32> -> vector<3x1xf32>
  %8 = vector.broadcast %7 : vector<3x1xf32> to vector<2x3x2xf32>
  vector.print %5 : vector<2x4xf32>
  vector.print %8 : vector<2x3x2xf32>
  %9 = vector.extract %v[1, %one] : f32 from vector<2x3xf32>
  %10 = vector.insert %9, %v[0, %one] : f32 into vector<2x3xf32>
  vector.print %10 : vector<2x3xf32>
  %11 = vector.broadcast %x : f32 to vector<f32>
  %12 = arith.mulf %11, %11 : vector<f32>
  vector.print %12 : vector<f32>
  %13 = vector.bitcast %2 : vector<2x2xf32> to vector<2x4xi16>
  vector.print %13 : vector<2x4xi16>
  %14 = vector.step : vector<4xindex>
  vector.print %14 : vector<4xindex>
  return
}

func.func @products(%v: vector<2x3xf32>, %x: f32) {
  %acc = arith.constant dense<1.0> : vector<2x2xf32>
  %0 = vector.contract {
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } %v, %v, %acc : vector<2x3xf32>, vector<2x3xf32> into vector<2x2xf32>
  vector.print %0 : vector<2x2xf32>
  %row = vector.extract %v[1] : vector<3xf32> from vector<2x3xf32>
  %pair = vector.extract %0[0] : vector<2xf32> from vector<2x2xf32>
  %1 = vector.outerproduct %pair, %row, %v : vector<2xf32>, vector<3xf32>
  %2 = vector.fma %1, %v, %v : vector<2x3xf32>
  vector.print %2 : vector<2x3xf32>
  %3 = vector.reduction <add>, %row, %x : vector<3xf32> into f32
  %4 = vector.reduction <maximumf>, %row : vector<3xf32> into f32
  %whole = arith.fptosi %row : vector<3xf32> to vector<3xi32>
  %5 = vector.reduction <xor>, %whole : vector<3xi32> into i32
  vector.print %3 : f32
  vector.print %4 : f32
  vector.print %5 : i32
  %big = vector.broadcast %v : vector<2x3xf32> to vector<5x2x3xf32>
  %start = arith.constant dense<0.0> : vector<5x2xf32>
  %6 = vector.contract {
    indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (k)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } %big, %row, %start : vector<5x2x3xf32>, vector<3xf32> into vector<5x2xf32>
  vector.print %6 : vector<5x2xf32>
  return
}

func.func @accesses(%m: memref<?x?xf32>, %one: index, %two: index, %x: f32) {
  %0 = vector.transfer_read %m[%one, %two], %x : memref<?x?xf32>, vector<3x4xf32>
  vector.print %0 : vector<3x4xf32>
  %1 = vector.transfer_read %m[%one, %two], %x {permutation_map = affine_map<(i, j) -> (j, i)>}
    : memref<?x?xf32>, vector<4x3xf32>
  vector.print %1 : vector<4x3xf32>
  %mask = vector.create_mask %one, %two : vector<3x4xi1>
  vector.print %mask : vector<3x4xi1>
  vector.transfer_write %0, %m[%two, %one], %mask : vector<3x4xf32>, memref<?x?xf32>
  %on = vector.constant_mask [3] : vector<4xi1>
  %others = vector.broadcast %x : f32 to vector<4xf32>
  %2 = vector.maskedload %m[%one, %two], %on, %others : memref<?x?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %offsets = arith.constant dense<[2, 0, 1, 9]> : vector<4xi32>
  %3 = vector.gather %m[%one, %one] [%offsets], %on, %2
    : memref<?x?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %zero = arith.constant 0 : index
  vector.scatter %m[%zero, %one] [%offsets], %on, %2 : memref<?x?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %some = arith.constant dense<[false, true, false, true]> : vector<4xi1>
  vector.compressstore %m[%one, %zero], %some, %3 : memref<?x?xf32>, vector<4xi1>, vector<4xf32>
  %4 = vector.expandload %m[%two, %zero], %some, %3 : memref<?x?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.print %4 : vector<4xf32>
  %5 = vector.load %m[%two, %one] : memref<?x?xf32>, vector<2xf32>
  vector.store %5, %m[%one, %two] : memref<?x?xf32>, vector<2xf32>
  %6 = vector.transfer_read %m[%zero, %zero], %x {in_bounds = [true, true]} : memref<?x?xf32>, vector<3x5xf32>
  vector.print %6 : vector<3x5xf32>
  return
}

func.func @main() -> i32 {
  %v = arith.constant dense<[[1., 2., 3.], [4., 5., 6.]]> : vector<2x3xf32>
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %x = arith.constant -1.5 : f32
  call @moves(%v, %one, %x) : (vector<2x3xf32>, index, f32) -> ()
  call @products(%v, %x) : (vector<2x3xf32>, f32) -> ()
  %data = memref.get_global @data : memref<3x5xf32>
  %m = memref.cast %data : memref<3x5xf32> to memref<?x?xf32>
  call @accesses(%m, %one, %two, %x) : (memref<?x?xf32>, index, index, f32) -> ()
  %status = arith.constant 0 : i32
  return %status : i32
}
