#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @extract_at_constants(%arg0: index, %arg1: vector<2x4xf32>) -> f32 {
    %0 = vector.extract %arg1[1, %arg0] : f32 from vector<2x4xf32>
    return %0 : f32
  }
  func.func @extract_from_constant() -> vector<2xf32> {
    %cst = arith.constant dense<[3.000000e+00, 4.000000e+00]> : vector<2xf32>
    return %cst : vector<2xf32>
  }
  func.func @extract_from_broadcast(%arg0: vector<4xf32>) -> f32 {
    %0 = vector.extract %arg0[2] : f32 from vector<4xf32>
    return %0 : f32
  }
  func.func @extract_repeats(%arg0: index, %arg1: f32) -> vector<4xf32> {
    %0 = vector.broadcast %arg1 : f32 to vector<4xf32>
    return %0 : vector<4xf32>
  }
  func.func @extract_twice(%arg0: vector<2x3x4xf32>) -> vector<4xf32> {
    %0 = vector.extract %arg0[1, 2] : vector<4xf32> from vector<2x3x4xf32>
    return %0 : vector<4xf32>
  }
  func.func @extract_past_inserts(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<2x3x4xf32>) -> f32 {
    %0 = vector.extract %arg0[3] : f32 from vector<4xf32>
    return %0 : f32
  }
  func.func @insert_may_hit(%arg0: index, %arg1: f32, %arg2: vector<4xf32>) -> f32 {
    %0 = vector.insert %arg1, %arg2 [%arg0] : f32 into vector<4xf32>
    %1 = vector.extract %0[1] : f32 from vector<4xf32>
    return %1 : f32
  }
  func.func @extract_an_element(%arg0: f32, %arg1: f32) -> f32 {
    return %arg1 : f32
  }
  func.func @extract_from_shuffle(%arg0: vector<4xf32>, %arg1: vector<4xf32>) -> f32 {
    %0 = vector.extract %arg1[2] : f32 from vector<4xf32>
    return %0 : f32
  }
  func.func @extract_from_shape_cast(%arg0: vector<2x3x4xf32>) -> vector<4xf32> {
    %0 = vector.extract %arg0[1, 1] : vector<4xf32> from vector<2x3x4xf32>
    return %0 : vector<4xf32>
  }
  func.func @extract_from_transpose(%arg0: vector<2x3x4xf32>) -> f32 {
    %0 = vector.extract %arg0[1, 2, 3] : f32 from vector<2x3x4xf32>
    return %0 : f32
  }
  func.func @extract_from_block(%arg0: vector<4xf32>) -> f32 {
    %0 = vector.extract %arg0[2] : f32 from vector<4xf32>
    return %0 : f32
  }
  func.func @extract_from_inserted_block(%arg0: vector<4xf32>, %arg1: vector<2xf32>) -> f32 {
    %0 = vector.extract %arg1[1] : f32 from vector<2xf32>
    return %0 : f32
  }
  func.func @insert_at_constants(%arg0: f32, %arg1: vector<4xf32>) -> vector<4xf32> {
    %0 = vector.insert %arg0, %arg1 [2] : f32 into vector<4xf32>
    return %0 : vector<4xf32>
  }
  func.func @insert_into_constant() -> vector<2x2xf32> {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [7.000000e+00, 4.000000e+00]]> : vector<2x2xf32>
    return %cst : vector<2x2xf32>
  }
  func.func @insert_the_same(%arg0: f32) -> vector<2x4xf32> {
    %0 = vector.broadcast %arg0 : f32 to vector<2x4xf32>
    return %0 : vector<2x4xf32>
  }
  func.func @insert_only_part(%arg0: vector<4xf32>, %arg1: vector<1x4xf32>) -> vector<1x4xf32> {
    %0 = vector.broadcast %arg0 : vector<4xf32> to vector<1x4xf32>
    return %0 : vector<1x4xf32>
  }
  func.func @insert_in_same_place(%arg0: f32, %arg1: f32, %arg2: vector<4xf32>) -> vector<4xf32> {
    %0 = vector.insert %arg1, %arg2 [1] : f32 into vector<4xf32>
    return %0 : vector<4xf32>
  }
  func.func @insert_each_lane(%arg0: f32, %arg1: f32, %arg2: vector<2xf32>) -> vector<2xf32> {
    %0 = vector.from_elements %arg1, %arg0 : vector<2xf32>
    return %0 : vector<2xf32>
  }
  func.func @constant_vector() -> vector<2xf32> {
    %cst = arith.constant dense<[2.000000e+00, 3.000000e+00]> : vector<2xf32>
    return %cst : vector<2xf32>
  }
  func.func @equal_elements(%arg0: f32) -> vector<2xf32> {
    %0 = vector.broadcast %arg0 : f32 to vector<2xf32>
    return %0 : vector<2xf32>
  }
  func.func @elements_given_back(%arg0: vector<2xf32>) -> vector<2xf32> {
    return %arg0 : vector<2xf32>
  }
  func.func @elements_swapped(%arg0: vector<2xf32>) -> vector<2xf32> {
    %0:2 = vector.to_elements %arg0 : vector<2xf32>
    %1 = vector.from_elements %0#1, %0#0 : vector<2xf32>
    return %1 : vector<2xf32>
  }
  func.func @elements_just_given(%arg0: f32, %arg1: f32) -> f32 {
    return %arg1 : f32
  }
  func.func @elements_of_broadcast(%arg0: vector<2xf32>) -> f32 {
    %0:2 = vector.to_elements %arg0 : vector<2xf32>
    return %0#0 : f32
  }
  func.func @shuffle_of_one(%arg0: vector<4xf32>, %arg1: vector<2xf32>) -> vector<2xf32> {
    return %arg1 : vector<2xf32>
  }
  func.func @shuffle_of_constants() -> vector<2xf32> {
    %cst = arith.constant dense<[3.000000e+00, 2.000000e+00]> : vector<2xf32>
    return %cst : vector<2xf32>
  }
  func.func @shuffle_in_turns(%arg0: vector<2xf32>) -> vector<4xf32> {
    %0 = vector.interleave %arg0, %arg0 : vector<2xf32> -> vector<4xf32>
    return %0 : vector<4xf32>
  }
  func.func @broadcast_of_constant() -> vector<[4]xf32> {
    %cst = arith.constant dense<2.000000e+00> : vector<[4]xf32>
    return %cst : vector<[4]xf32>
  }
  func.func @broadcast_twice(%arg0: f32) -> vector<2x4xf32> {
    %0 = vector.broadcast %arg0 : f32 to vector<2x4xf32>
    return %0 : vector<2x4xf32>
  }
  func.func @broadcast_of_shape_cast(%arg0: vector<4xf32>) -> vector<2x4xf32> {
    %0 = vector.broadcast %arg0 : vector<4xf32> to vector<2x4xf32>
    return %0 : vector<2x4xf32>
  }
  func.func @broadcast_of_column(%arg0: vector<4xf32>) -> vector<4x4xf32> {
    %0 = vector.shape_cast %arg0 : vector<4xf32> to vector<4x1xf32>
    %1 = vector.broadcast %0 : vector<4x1xf32> to vector<4x4xf32>
    return %1 : vector<4x4xf32>
  }
  func.func @shape_cast_of_constant() -> vector<4xf32> {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : vector<4xf32>
    return %cst : vector<4xf32>
  }
  func.func @shape_cast_of_broadcast(%arg0: vector<4xf32>) -> vector<6x4xf32> {
    %0 = vector.broadcast %arg0 : vector<4xf32> to vector<6x4xf32>
    return %0 : vector<6x4xf32>
  }
  func.func @shape_cast_of_transpose(%arg0: vector<1x4xf32>) -> vector<2x2xf32> {
    %0 = vector.shape_cast %arg0 : vector<1x4xf32> to vector<2x2xf32>
    return %0 : vector<2x2xf32>
  }
  func.func @transpose_moves_lanes(%arg0: vector<2x4xf32>) -> vector<8xf32> {
    %0 = vector.transpose %arg0, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
    %1 = vector.shape_cast %0 : vector<4x2xf32> to vector<8xf32>
    return %1 : vector<8xf32>
  }
  func.func @transpose_twice(%arg0: vector<2x3x4xf32>) -> vector<3x4x2xf32> {
    %0 = vector.transpose %arg0, [1, 2, 0] : vector<2x3x4xf32> to vector<3x4x2xf32>
    return %0 : vector<3x4x2xf32>
  }
  func.func @transpose_of_repeats(%arg0: vector<4xf32>) -> vector<3x2x4xf32> {
    %0 = vector.broadcast %arg0 : vector<4xf32> to vector<3x2x4xf32>
    return %0 : vector<3x2x4xf32>
  }
  func.func @transpose_of_elements(%arg0: f32, %arg1: f32) -> vector<2x2xf32> {
    %0 = vector.from_elements %arg0, %arg1, %arg0, %arg1 : vector<2x2xf32>
    return %0 : vector<2x2xf32>
  }
  func.func @bitcast_back(%arg0: vector<4xf32>) -> vector<4xf32> {
    return %arg0 : vector<4xf32>
  }
  func.func @bitcast_of_splat() -> vector<1xi32> {
    %cst = arith.constant dense<-16843010> : vector<1xi32>
    return %cst : vector<1xi32>
  }
  func.func @block_of_constant() -> vector<2x1xf32> {
    %cst = arith.constant dense<[[2.000000e+00], [4.000000e+00]]> : vector<2x1xf32>
    return %cst : vector<2x1xf32>
  }
  func.func @block_of_broadcast(%arg0: vector<4xf32>) -> vector<2x2xf32> {
    %0 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
    %1 = vector.broadcast %0 : vector<2xf32> to vector<2x2xf32>
    return %1 : vector<2x2xf32>
  }
  func.func @block_just_inserted(%arg0: vector<4xf32>, %arg1: vector<2xf32>) -> vector<2xf32> {
    return %arg1 : vector<2xf32>
  }
  func.func @contiguous_block(%arg0: vector<2x4xf32>) -> vector<1x4xf32> {
    %0 = vector.extract %arg0[1] : vector<4xf32> from vector<2x4xf32>
    %1 = vector.shape_cast %0 : vector<4xf32> to vector<1x4xf32>
    return %1 : vector<1x4xf32>
  }
  func.func @insert_whole_block(%arg0: vector<4xf32>, %arg1: vector<4xf32>) -> vector<4xf32> {
    return %arg1 : vector<4xf32>
  }
  func.func @insert_block_back(%arg0: vector<4xf32>) -> vector<4xf32> {
    return %arg0 : vector<4xf32>
  }
  func.func @insert_constant_block() -> vector<4xf32> {
    %cst = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 0.000000e+00]> : vector<4xf32>
    return %cst : vector<4xf32>
  }
  func.func @reduce_one_lane(%arg0: f32, %arg1: vector<1xf32>) -> f32 {
    %0 = vector.extract %arg1[0] : f32 from vector<1xf32>
    %1 = arith.mulf %0, %arg0 : f32
    return %1 : f32
  }
  func.func @reduce_ones(%arg0: vector<4xf32>, %arg1: vector<1x4xf32>) -> vector<4xf32> {
    %0 = vector.shape_cast %arg1 : vector<1x4xf32> to vector<4xf32>
    %1 = arith.addf %arg0, %0 : vector<4xf32>
    return %1 : vector<4xf32>
  }
  func.func @add_to_products(%arg0: vector<4xi32>, %arg1: i32) -> i32 {
    %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg1 : vector<4xi32>, vector<4xi32> into i32
    return %0 : i32
  }
  func.func @uniform_mask() -> vector<4xi1> {
    %cst = arith.constant dense<true> : vector<4xi1>
    return %cst : vector<4xi1>
  }
  func.func @mask_of_constants() -> vector<4x4xi1> {
    %0 = vector.constant_mask [4, 2] : vector<4x4xi1>
    return %0 : vector<4x4xi1>
  }
  func.func @scalable_mask_is_open() -> vector<[4]xi1> {
    %c9 = arith.constant 9 : index
    %0 = vector.create_mask %c9 : vector<[4]xi1>
    return %0 : vector<[4]xi1>
  }
  func.func @transpose_of_mask(%arg0: index, %arg1: index) -> vector<4x2xi1> {
    %0 = vector.create_mask %arg1, %arg0 : vector<4x2xi1>
    return %0 : vector<4x2xi1>
  }
  func.func @block_of_constant_mask() -> vector<4xi1> {
    %0 = vector.constant_mask [1] : vector<4xi1>
    return %0 : vector<4xi1>
  }
  func.func @part_of_mask(%arg0: index) -> vector<4xi1> {
    %0 = vector.create_mask %arg0 : vector<4xi1>
    return %0 : vector<4xi1>
  }
  func.func @mask_without_last_ones(%arg0: index) -> vector<4xi1> {
    %0 = vector.create_mask %arg0 : vector<4xi1>
    return %0 : vector<4xi1>
  }
  func.func @mask_around_nothing(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>) -> vector<4xf32> {
    %0 = arith.select %arg2, %arg0, %arg1 : vector<4xi1>, vector<4xf32>
    return %0 : vector<4xf32>
  }
  func.func @mask_of_all_lanes(%arg0: vector<4xf32>) -> f32 {
    %0 = vector.reduction <add>, %arg0 : vector<4xf32> into f32
    return %0 : f32
  }
  func.func @masked_lane(%arg0: index, %arg1: f32, %arg2: vector<1xf32>) -> f32 {
    %0 = vector.create_mask %arg0 : vector<1xi1>
    %1 = vector.extract %0[0] : i1 from vector<1xi1>
    %2 = vector.extract %arg2[0] : f32 from vector<1xf32>
    %3 = arith.addf %2, %arg1 : f32
    %4 = arith.select %1, %3, %arg1 : f32
    return %4 : f32
  }
  func.func @accesses_all_true(%arg0: index, %arg1: index, %arg2: vector<4xf32>, %arg3: vector<4xf32>, %arg4: memref<16xf32>) -> vector<4xf32> {
    %0 = vector.load %arg4[%arg0] : memref<16xf32>, vector<4xf32>
    vector.store %0, %arg4[%arg1] : memref<16xf32>, vector<4xf32>
    %1 = vector.load %arg4[%arg0] : memref<16xf32>, vector<4xf32>
    vector.store %1, %arg4[%arg1] : memref<16xf32>, vector<4xf32>
    return %1 : vector<4xf32>
  }
  func.func @accesses_all_false(%arg0: index, %arg1: index, %arg2: vector<4xf32>, %arg3: vector<4xf32>, %arg4: memref<16xf32>) -> vector<4xf32> {
    return %arg3 : vector<4xf32>
  }
  func.func @gather_in_order(%arg0: index, %arg1: index, %arg2: vector<4xf32>, %arg3: vector<4xi1>, %arg4: memref<16xf32>) -> vector<4xf32> {
    %0 = vector.maskedload %arg4[%arg0], %arg3, %arg2 : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.maskedstore %arg4[%arg1], %arg3, %0 : memref<16xf32>, vector<4xi1>, vector<4xf32>
    return %0 : vector<4xf32>
  }
  func.func @transfers_through_cast(%arg0: f32, %arg1: memref<16xf32>) -> vector<4xf32> {
    %c12 = arith.constant 12 : index
    %c13 = arith.constant 13 : index
    %0 = vector.transfer_read %arg1[%c12], %arg0 {in_bounds = [true]} : memref<16xf32>, vector<4xf32>
    vector.transfer_write %0, %arg1[%c13] : vector<4xf32>, memref<16xf32>
    return %0 : vector<4xf32>
  }
  func.func @read_just_written(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xf32>, %arg3: tensor<16xf32>) -> vector<4xf32> {
    return %arg1 : vector<4xf32>
  }
  func.func @writes_overlap(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xf32>, %arg3: tensor<16xf32>) -> vector<4xf32> {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = vector.transfer_write %arg1, %arg3[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<16xf32>
    %1 = vector.transfer_write %arg2, %0[%c3] {in_bounds = [true]} : vector<4xf32>, tensor<16xf32>
    %2 = vector.transfer_read %1[%c0], %arg0 {in_bounds = [true]} : tensor<16xf32>, vector<4xf32>
    return %2 : vector<4xf32>
  }
  func.func @read_may_be_padded(%arg0: index, %arg1: f32, %arg2: vector<4xf32>, %arg3: tensor<16xf32>) -> vector<4xf32> {
    %0 = vector.transfer_write %arg2, %arg3[%arg0] : vector<4xf32>, tensor<16xf32>
    %1 = vector.transfer_read %0[%arg0], %arg1 : tensor<16xf32>, vector<4xf32>
    return %1 : vector<4xf32>
  }
  func.func @write_just_read(%arg0: f32, %arg1: tensor<16xf32>) -> tensor<16xf32> {
    return %arg1 : tensor<16xf32>
  }
  func.func @write_all_that_was_read(%arg0: f32, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) -> tensor<4xf32> {
    return %arg1 : tensor<4xf32>
  }
  func.func @write_over(%arg0: index, %arg1: vector<4xf32>, %arg2: vector<4xf32>, %arg3: tensor<16xf32>) -> tensor<16xf32> {
    %0 = vector.transfer_write %arg2, %arg3[%arg0] : vector<4xf32>, tensor<16xf32>
    return %0 : tensor<16xf32>
  }
}

