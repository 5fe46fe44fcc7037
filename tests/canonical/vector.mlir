func.func @extract_at_constants(%n: index, %a: vector<2x4xf32>) -> f32 {
  %c1 = arith.constant 1 : index
  %r = vector.extract %a[%c1, %n] : f32 from vector<2x4xf32>
  return %r : f32
}

func.func @extract_from_constant() -> vector<2xf32> {
  %0 = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : vector<2x2xf32>
  %r = vector.extract %0[1] : vector<2xf32> from vector<2x2xf32>
  return %r : vector<2xf32>
}

func.func @extract_from_broadcast(%v: vector<4xf32>) -> f32 {
  %0 = vector.broadcast %v : vector<4xf32> to vector<2x4xf32>
  %r = vector.extract %0[1, 2] : f32 from vector<2x4xf32>
  return %r : f32
}

func.func @extract_repeats(%n: index, %x: f32) -> vector<4xf32> {
  %0 = vector.broadcast %x : f32 to vector<2x4xf32>
  %r = vector.extract %0[%n] : vector<4xf32> from vector<2x4xf32>
  return %r : vector<4xf32>
}

func.func @extract_twice(%cube: vector<2x3x4xf32>) -> vector<4xf32> {
  %0 = vector.extract %cube[1] : vector<3x4xf32> from vector<2x3x4xf32>
  %r = vector.extract %0[2] : vector<4xf32> from vector<3x4xf32>
  return %r : vector<4xf32>
}

func.func @extract_past_inserts(%v: vector<4xf32>, %w: vector<4xf32>, %cube: vector<2x3x4xf32>) -> f32 {
  %0 = vector.insert %v, %cube[0, 1] : vector<4xf32> into vector<2x3x4xf32>
  %1 = vector.insert %w, %0[1, 1] : vector<4xf32> into vector<2x3x4xf32>
  %r = vector.extract %1[0, 1, 3] : f32 from vector<2x3x4xf32>
  return %r : f32
}

func.func @insert_may_hit(%n: index, %x: f32, %v: vector<4xf32>) -> f32 {
  %0 = vector.insert %x, %v[%n] : f32 into vector<4xf32>
  %r = vector.extract %0[1] : f32 from vector<4xf32>
  return %r : f32
}

func.func @extract_an_element(%x: f32, %y: f32) -> f32 {
  %0 = vector.from_elements %x, %y : vector<2xf32>
  %r = vector.extract %0[1] : f32 from vector<2xf32>
  return %r : f32
}

func.func @extract_from_shuffle(%v: vector<4xf32>, %w: vector<4xf32>) -> f32 {
  %0 = vector.shuffle %v, %w [6, 1, 0] : vector<4xf32>, vector<4xf32>
  %r = vector.extract %0[0] : f32 from vector<3xf32>
  return %r : f32
}

func.func @extract_from_shape_cast(%cube: vector<2x3x4xf32>) -> vector<4xf32> {
  %0 = vector.shape_cast %cube : vector<2x3x4xf32> to vector<6x4xf32>
  %r = vector.extract %0[4] : vector<4xf32> from vector<6x4xf32>
  return %r : vector<4xf32>
}

func.func @extract_from_transpose(%cube: vector<2x3x4xf32>) -> f32 {
  %0 = vector.transpose %cube, [1, 2, 0] : vector<2x3x4xf32> to vector<3x4x2xf32>
  %r = vector.extract %0[2, 3, 1] : f32 from vector<3x4x2xf32>
  return %r : f32
}

func.func @extract_from_block(%v: vector<4xf32>) -> f32 {
  %0 = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  %r = vector.extract %0[1] : f32 from vector<2xf32>
  return %r : f32
}

func.func @extract_from_inserted_block(%v: vector<4xf32>, %pair: vector<2xf32>) -> f32 {
  %0 = vector.insert_strided_slice %pair, %v {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
  %r = vector.extract %0[2] : f32 from vector<4xf32>
  return %r : f32
}

func.func @insert_at_constants(%x: f32, %v: vector<4xf32>) -> vector<4xf32> {
  %c2 = arith.constant 2 : index
  %r = vector.insert %x, %v[%c2] : f32 into vector<4xf32>
  return %r : vector<4xf32>
}

func.func @insert_into_constant() -> vector<2x2xf32> {
  %c7_f32 = arith.constant 7.0 : f32
  %0 = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : vector<2x2xf32>
  %r = vector.insert %c7_f32, %0[1, 0] : f32 into vector<2x2xf32>
  return %r : vector<2x2xf32>
}

func.func @insert_the_same(%x: f32) -> vector<2x4xf32> {
  %0 = vector.broadcast %x : f32 to vector<4xf32>
  %1 = vector.broadcast %x : f32 to vector<2x4xf32>
  %r = vector.insert %0, %1[1] : vector<4xf32> into vector<2x4xf32>
  return %r : vector<2x4xf32>
}

func.func @insert_only_part(%v: vector<4xf32>, %tall: vector<1x4xf32>) -> vector<1x4xf32> {
  %r = vector.insert %v, %tall[0] : vector<4xf32> into vector<1x4xf32>
  return %r : vector<1x4xf32>
}

func.func @insert_in_same_place(%x: f32, %y: f32, %v: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.insert %x, %v[1] : f32 into vector<4xf32>
  %r = vector.insert %y, %0[1] : f32 into vector<4xf32>
  return %r : vector<4xf32>
}

func.func @insert_each_lane(%x: f32, %y: f32, %pair: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.insert %x, %pair[1] : f32 into vector<2xf32>
  %r = vector.insert %y, %0[0] : f32 into vector<2xf32>
  return %r : vector<2xf32>
}

func.func @constant_vector() -> vector<2xf32> {
  %c2_f32 = arith.constant 2.0 : f32
  %c3_f32 = arith.constant 3.0 : f32
  %r = vector.from_elements %c2_f32, %c3_f32 : vector<2xf32>
  return %r : vector<2xf32>
}

func.func @equal_elements(%x: f32) -> vector<2xf32> {
  %r = vector.from_elements %x, %x : vector<2xf32>
  return %r : vector<2xf32>
}

func.func @elements_given_back(%pair: vector<2xf32>) -> vector<2xf32> {
  %0:2 = vector.to_elements %pair : vector<2xf32>
  %r = vector.from_elements %0#0, %0#1 : vector<2xf32>
  return %r : vector<2xf32>
}

func.func @elements_swapped(%pair: vector<2xf32>) -> vector<2xf32> {
  %0:2 = vector.to_elements %pair : vector<2xf32>
  %r = vector.from_elements %0#1, %0#0 : vector<2xf32>
  return %r : vector<2xf32>
}

func.func @elements_just_given(%x: f32, %y: f32) -> f32 {
  %0 = vector.from_elements %x, %y : vector<2xf32>
  %r:2 = vector.to_elements %0 : vector<2xf32>
  return %r#1 : f32
}

func.func @elements_of_broadcast(%pair: vector<2xf32>) -> f32 {
  %0 = vector.broadcast %pair : vector<2xf32> to vector<2x2xf32>
  %r:4 = vector.to_elements %0 : vector<2x2xf32>
  return %r#2 : f32
}

func.func @shuffle_of_one(%v: vector<4xf32>, %pair: vector<2xf32>) -> vector<2xf32> {
  %r = vector.shuffle %v, %pair [4, 5] : vector<4xf32>, vector<2xf32>
  return %r : vector<2xf32>
}

func.func @shuffle_of_constants() -> vector<2xf32> {
  %0 = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %1 = arith.constant dense<3.0> : vector<2xf32>
  %r = vector.shuffle %0, %1 [2, 1] : vector<2xf32>, vector<2xf32>
  return %r : vector<2xf32>
}

func.func @shuffle_in_turns(%pair: vector<2xf32>) -> vector<4xf32> {
  %r = vector.shuffle %pair, %pair [0, 2, 1, 3] : vector<2xf32>, vector<2xf32>
  return %r : vector<4xf32>
}

func.func @broadcast_of_constant() -> vector<[4]xf32> {
  %c2_f32 = arith.constant 2.0 : f32
  %r = vector.broadcast %c2_f32 : f32 to vector<[4]xf32>
  return %r : vector<[4]xf32>
}

func.func @broadcast_twice(%x: f32) -> vector<2x4xf32> {
  %0 = vector.broadcast %x : f32 to vector<4xf32>
  %r = vector.broadcast %0 : vector<4xf32> to vector<2x4xf32>
  return %r : vector<2x4xf32>
}

func.func @broadcast_of_shape_cast(%v: vector<4xf32>) -> vector<2x4xf32> {
  %0 = vector.shape_cast %v : vector<4xf32> to vector<1x4xf32>
  %r = vector.broadcast %0 : vector<1x4xf32> to vector<2x4xf32>
  return %r : vector<2x4xf32>
}

func.func @broadcast_of_column(%v: vector<4xf32>) -> vector<4x4xf32> {
  %0 = vector.shape_cast %v : vector<4xf32> to vector<4x1xf32>
  %r = vector.broadcast %0 : vector<4x1xf32> to vector<4x4xf32>
  return %r : vector<4x4xf32>
}

func.func @shape_cast_of_constant() -> vector<4xf32> {
  %0 = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : vector<2x2xf32>
  %r = vector.shape_cast %0 : vector<2x2xf32> to vector<4xf32>
  return %r : vector<4xf32>
}

func.func @shape_cast_of_broadcast(%v: vector<4xf32>) -> vector<6x4xf32> {
  %0 = vector.broadcast %v : vector<4xf32> to vector<2x3x4xf32>
  %r = vector.shape_cast %0 : vector<2x3x4xf32> to vector<6x4xf32>
  return %r : vector<6x4xf32>
}

func.func @shape_cast_of_transpose(%tall: vector<1x4xf32>) -> vector<2x2xf32> {
  %0 = vector.transpose %tall, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  %r = vector.shape_cast %0 : vector<4x1xf32> to vector<2x2xf32>
  return %r : vector<2x2xf32>
}

func.func @transpose_moves_lanes(%a: vector<2x4xf32>) -> vector<8xf32> {
  %0 = vector.transpose %a, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %r = vector.shape_cast %0 : vector<4x2xf32> to vector<8xf32>
  return %r : vector<8xf32>
}

func.func @transpose_twice(%cube: vector<2x3x4xf32>) -> vector<3x4x2xf32> {
  %0 = vector.transpose %cube, [1, 0, 2] : vector<2x3x4xf32> to vector<3x2x4xf32>
  %r = vector.transpose %0, [0, 2, 1] : vector<3x2x4xf32> to vector<3x4x2xf32>
  return %r : vector<3x4x2xf32>
}

func.func @transpose_of_repeats(%v: vector<4xf32>) -> vector<3x2x4xf32> {
  %0 = vector.broadcast %v : vector<4xf32> to vector<2x3x4xf32>
  %r = vector.transpose %0, [1, 0, 2] : vector<2x3x4xf32> to vector<3x2x4xf32>
  return %r : vector<3x2x4xf32>
}

func.func @transpose_of_elements(%x: f32, %y: f32) -> vector<2x2xf32> {
  %0 = vector.from_elements %x, %x, %y, %y : vector<2x2xf32>
  %r = vector.transpose %0, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %r : vector<2x2xf32>
}

func.func @bitcast_back(%v: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.bitcast %v : vector<4xf32> to vector<8xi16>
  %r = vector.bitcast %0 : vector<8xi16> to vector<4xf32>
  return %r : vector<4xf32>
}

func.func @bitcast_of_splat() -> vector<1xi32> {
  %0 = arith.constant dense<-2> : vector<4xi8>
  %r = vector.bitcast %0 : vector<4xi8> to vector<1xi32>
  return %r : vector<1xi32>
}

func.func @block_of_constant() -> vector<2x1xf32> {
  %0 = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : vector<2x2xf32>
  %r = vector.extract_strided_slice %0 {offsets = [0, 1], sizes = [2, 1], strides = [1, 1]} : vector<2x2xf32>
      to vector<2x1xf32>
  return %r : vector<2x1xf32>
}

func.func @block_of_broadcast(%v: vector<4xf32>) -> vector<2x2xf32> {
  %0 = vector.broadcast %v : vector<4xf32> to vector<3x4xf32>
  %r = vector.extract_strided_slice %0 {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<3x4xf32>
      to vector<2x2xf32>
  return %r : vector<2x2xf32>
}

func.func @block_just_inserted(%v: vector<4xf32>, %pair: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.insert_strided_slice %pair, %v {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
  %r = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return %r : vector<2xf32>
}

func.func @contiguous_block(%a: vector<2x4xf32>) -> vector<1x4xf32> {
  %r = vector.extract_strided_slice %a {offsets = [1, 0], sizes = [1, 4], strides = [1, 1]} : vector<2x4xf32>
      to vector<1x4xf32>
  return %r : vector<1x4xf32>
}

func.func @insert_whole_block(%v: vector<4xf32>, %w: vector<4xf32>) -> vector<4xf32> {
  %r = vector.insert_strided_slice %w, %v {offsets = [0], strides = [1]} : vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}

func.func @insert_block_back(%v: vector<4xf32>) -> vector<4xf32> {
  %0 = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  %r = vector.insert_strided_slice %0, %v {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
  return %r : vector<4xf32>
}

func.func @insert_constant_block() -> vector<4xf32> {
  %0 = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %1 = arith.constant dense<0.0> : vector<4xf32>
  %r = vector.insert_strided_slice %0, %1 {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
  return %r : vector<4xf32>
}

func.func @reduce_one_lane(%x: f32, %one: vector<1xf32>) -> f32 {
  %r = vector.reduction <mul>, %one, %x : vector<1xf32> into f32
  return %r : f32
}

func.func @reduce_ones(%v: vector<4xf32>, %tall: vector<1x4xf32>) -> vector<4xf32> {
  %r = vector.multi_reduction <add>, %tall, %v [0] : vector<1x4xf32> to vector<4xf32>
  return %r : vector<4xf32>
}

func.func @add_to_products(%ints: vector<4xi32>, %k: i32) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]} %ints, %ints, %c0_i32 : vector<4xi32>, vector<4xi32> into i32
  %r = arith.addi %0, %k : i32
  return %r : i32
}

func.func @uniform_mask() -> vector<4xi1> {
  %r = vector.constant_mask [4] : vector<4xi1>
  return %r : vector<4xi1>
}

func.func @mask_of_constants() -> vector<4x4xi1> {
  %c9 = arith.constant 9 : index
  %c2 = arith.constant 2 : index
  %r = vector.create_mask %c9, %c2 : vector<4x4xi1>
  return %r : vector<4x4xi1>
}

func.func @scalable_mask_is_open() -> vector<[4]xi1> {
  %c9 = arith.constant 9 : index
  %r = vector.create_mask %c9 : vector<[4]xi1>
  return %r : vector<[4]xi1>
}

func.func @transpose_of_mask(%n: index, %m: index) -> vector<4x2xi1> {
  %0 = vector.create_mask %n, %m : vector<2x4xi1>
  %r = vector.transpose %0, [1, 0] : vector<2x4xi1> to vector<4x2xi1>
  return %r : vector<4x2xi1>
}

func.func @block_of_constant_mask() -> vector<4xi1> {
  %0 = vector.constant_mask [3] : vector<8xi1>
  %r = vector.extract_strided_slice %0 {offsets = [2], sizes = [4], strides = [1]} : vector<8xi1> to vector<4xi1>
  return %r : vector<4xi1>
}

func.func @part_of_mask(%m: index) -> vector<4xi1> {
  %c2 = arith.constant 2 : index
  %0 = vector.create_mask %c2, %m : vector<4x4xi1>
  %r = vector.extract %0[1] : vector<4xi1> from vector<4x4xi1>
  return %r : vector<4xi1>
}

func.func @mask_without_last_ones(%n: index) -> vector<4xi1> {
  %c1 = arith.constant 1 : index
  %0 = vector.create_mask %n, %c1 : vector<4x1xi1>
  %r = vector.shape_cast %0 : vector<4x1xi1> to vector<4xi1>
  return %r : vector<4xi1>
}

func.func @mask_around_nothing(%v: vector<4xf32>, %w: vector<4xf32>, %mask: vector<4xi1>) -> vector<4xf32> {
  %r = vector.mask %mask, %w { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %r : vector<4xf32>
}

func.func @mask_of_all_lanes(%v: vector<4xf32>) -> f32 {
  %0 = vector.constant_mask [4] : vector<4xi1>
  %r = vector.mask %0 { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %r : f32
}

func.func @masked_lane(%n: index, %x: f32, %one: vector<1xf32>) -> f32 {
  %0 = vector.create_mask %n : vector<1xi1>
  %r = vector.mask %0 { vector.reduction <add>, %one, %x : vector<1xf32> into f32 } : vector<1xi1> -> f32
  return %r : f32
}

func.func @accesses_all_true(
    %n: index, %m: index, %v: vector<4xf32>, %w: vector<4xf32>, %buffer: memref<16xf32>) -> vector<4xf32> {
  %0 = arith.constant dense<true> : vector<4xi1>
  %1 = vector.maskedload %buffer[%n], %0, %v : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %buffer[%m], %0, %1 : memref<16xf32>, vector<4xi1>, vector<4xf32>
  %r = vector.expandload %buffer[%n], %0, %w : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %buffer[%m], %0, %r : memref<16xf32>, vector<4xi1>, vector<4xf32>
  return %r : vector<4xf32>
}

func.func @accesses_all_false(
    %n: index, %m: index, %v: vector<4xf32>, %w: vector<4xf32>, %buffer: memref<16xf32>) -> vector<4xf32> {
  %0 = arith.constant dense<false> : vector<4xi1>
  %1 = vector.maskedload %buffer[%n], %0, %v : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %buffer[%m], %0, %1 : memref<16xf32>, vector<4xi1>, vector<4xf32>
  %r = vector.expandload %buffer[%n], %0, %w : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %buffer[%m], %0, %r : memref<16xf32>, vector<4xi1>, vector<4xf32>
  return %r : vector<4xf32>
}

func.func @gather_in_order(
    %n: index, %m: index, %v: vector<4xf32>, %mask: vector<4xi1>, %buffer: memref<16xf32>) -> vector<4xf32> {
  %0 = vector.step : vector<4xindex>
  %r = vector.gather %buffer[%n] [%0], %mask, %v : memref<16xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
      into vector<4xf32>
  vector.scatter %buffer[%m] [%0], %mask, %r : memref<16xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
  return %r : vector<4xf32>
}

func.func @transfers_through_cast(%x: f32, %buffer: memref<16xf32>) -> vector<4xf32> {
  %c12 = arith.constant 12 : index
  %c13 = arith.constant 13 : index
  %0 = memref.cast %buffer : memref<16xf32> to memref<?xf32>
  %r = vector.transfer_read %0[%c12], %x : memref<?xf32>, vector<4xf32>
  vector.transfer_write %r, %0[%c13] : vector<4xf32>, memref<?xf32>
  return %r : vector<4xf32>
}

func.func @read_just_written(%x: f32, %v: vector<4xf32>, %w: vector<4xf32>, %t: tensor<16xf32>) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_write %v, %t[%c0] : vector<4xf32>, tensor<16xf32>
  %1 = vector.transfer_write %w, %0[%c4] : vector<4xf32>, tensor<16xf32>
  %r = vector.transfer_read %1[%c0], %x : tensor<16xf32>, vector<4xf32>
  return %r : vector<4xf32>
}

func.func @writes_overlap(%x: f32, %v: vector<4xf32>, %w: vector<4xf32>, %t: tensor<16xf32>) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %0 = vector.transfer_write %v, %t[%c0] : vector<4xf32>, tensor<16xf32>
  %1 = vector.transfer_write %w, %0[%c3] : vector<4xf32>, tensor<16xf32>
  %r = vector.transfer_read %1[%c0], %x : tensor<16xf32>, vector<4xf32>
  return %r : vector<4xf32>
}

func.func @read_may_be_padded(%n: index, %x: f32, %v: vector<4xf32>, %t: tensor<16xf32>) -> vector<4xf32> {
  %0 = vector.transfer_write %v, %t[%n] : vector<4xf32>, tensor<16xf32>
  %r = vector.transfer_read %0[%n], %x : tensor<16xf32>, vector<4xf32>
  return %r : vector<4xf32>
}

func.func @write_just_read(%x: f32, %t: tensor<16xf32>) -> tensor<16xf32> {
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_read %t[%c4], %x : tensor<16xf32>, vector<4xf32>
  %r = vector.transfer_write %0, %t[%c4] : vector<4xf32>, tensor<16xf32>
  return %r : tensor<16xf32>
}

func.func @write_all_that_was_read(%x: f32, %full: tensor<4xf32>, %full2: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %full[%c0], %x : tensor<4xf32>, vector<4xf32>
  %r = vector.transfer_write %0, %full2[%c0] : vector<4xf32>, tensor<4xf32>
  return %r : tensor<4xf32>
}

func.func @write_over(%n: index, %v: vector<4xf32>, %w: vector<4xf32>, %t: tensor<16xf32>) -> tensor<16xf32> {
  %0 = vector.transfer_write %v, %t[%n] : vector<4xf32>, tensor<16xf32>
  %r = vector.transfer_write %w, %0[%n] : vector<4xf32>, tensor<16xf32>
  return %r : tensor<16xf32>
}
