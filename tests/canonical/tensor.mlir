func.func @cast_twice(%s: tensor<4x8xf32>) -> tensor<?x8xf32> {
  %0 = tensor.cast %s : tensor<4x8xf32> to tensor<?x?xf32>
  %r = tensor.cast %0 : tensor<?x?xf32> to tensor<?x8xf32>
  return %r : tensor<?x8xf32>
}

func.func @middle_cast_checks(%d: tensor<?x?xf32>) -> tensor<?x8xf32> {
  %0 = tensor.cast %d : tensor<?x?xf32> to tensor<4x?xf32>
  %r = tensor.cast %0 : tensor<4x?xf32> to tensor<?x8xf32>
  return %r : tensor<?x8xf32>
}

func.func @bitcast_twice(%ints: tensor<4xi32>) -> tensor<4xf32> {
  %0 = tensor.bitcast %ints : tensor<4xi32> to tensor<4xui32>
  %r = tensor.bitcast %0 : tensor<4xui32> to tensor<4xf32>
  return %r : tensor<4xf32>
}

func.func @empty_with_constant_sizes(%n: index) -> tensor<?x?xf32> {
  %c4 = arith.constant 4 : index
  %r = tensor.empty(%c4, %n) : tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

func.func @empty_with_negative_size() -> tensor<?xf32> {
  %0 = arith.constant -1 : index
  %r = tensor.empty(%0) : tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @cast_of_empty(%n: index, %m: index) -> tensor<4x?xf32> {
  %0 = tensor.empty(%n, %m) : tensor<?x?xf32>
  %r = tensor.cast %0 : tensor<?x?xf32> to tensor<4x?xf32>
  return %r : tensor<4x?xf32>
}

func.func @generate_with_constant_sizes() -> tensor<?xindex> {
  %c4 = arith.constant 4 : index
  %r = tensor.generate %c4 {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex>
  return %r : tensor<?xindex>
}

func.func @constant_splat() -> tensor<100000x100000xf32> {
  %c2_f32 = arith.constant 2.0 : f32
  %r = tensor.splat %c2_f32 : tensor<100000x100000xf32>
  return %r : tensor<100000x100000xf32>
}

func.func @constant_elements() -> tensor<2xf32> {
  %c2_f32 = arith.constant 2.0 : f32
  %c3_f32 = arith.constant 3.0 : f32
  %r = tensor.from_elements %c2_f32, %c3_f32 : tensor<2xf32>
  return %r : tensor<2xf32>
}

func.func @size_of_cast(%s: tensor<4x8xf32>) -> index {
  %c1 = arith.constant 1 : index
  %0 = tensor.cast %s : tensor<4x8xf32> to tensor<?x?xf32>
  %r = tensor.dim %0, %c1 : tensor<?x?xf32>
  return %r : index
}

func.func @size_of_slice(%n: index, %d: tensor<?x?xf32>) -> index {
  %c1 = arith.constant 1 : index
  %0 = tensor.extract_slice %d[0, 0] [2, %n] [1, 1] : tensor<?x?xf32> to tensor<2x?xf32>
  %r = tensor.dim %0, %c1 : tensor<2x?xf32>
  return %r : index
}

func.func @size_of_destination(%n: index, %m: index, %x: f32, %d: tensor<?x?xf32>) -> index {
  %c1 = arith.constant 1 : index
  %0 = tensor.insert %x into %d[%n, %m] : tensor<?x?xf32>
  %r = tensor.dim %0, %c1 : tensor<?x?xf32>
  return %r : index
}

func.func @size_of_reshaped(%d: tensor<?x?xf32>, %sizes: tensor<2xindex>) -> index {
  %c1 = arith.constant 1 : index
  %0 = tensor.reshape %d(%sizes) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %r = tensor.dim %0, %c1 : tensor<?x?xf32>
  return %r : index
}

func.func @element_of_cast(%n: index, %m: index, %s: tensor<4x8xf32>) -> f32 {
  %0 = tensor.cast %s : tensor<4x8xf32> to tensor<?x?xf32>
  %r = tensor.extract %0[%n, %m] : tensor<?x?xf32>
  return %r : f32
}

func.func @element_of_constant() -> f32 {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %0 = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %r = tensor.extract %0[%c1, %c0] : tensor<2x2xf32>
  return %r : f32
}

func.func @element_of_splat_constant(%n: index, %m: index) -> f32 {
  %0 = arith.constant dense<3.0> : tensor<2x2xf32>
  %r = tensor.extract %0[%n, %m] : tensor<2x2xf32>
  return %r : f32
}

func.func @listed_element(%x: f32, %y: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %0 = tensor.from_elements %x, %y : tensor<2xf32>
  %r = tensor.extract %0[%c1] : tensor<2xf32>
  return %r : f32
}

func.func @element_out_of_bounds(%x: f32, %y: f32) -> f32 {
  %c2 = arith.constant 2 : index
  %0 = tensor.from_elements %x, %y : tensor<2xf32>
  %r = tensor.extract %0[%c2] : tensor<2xf32>
  return %r : f32
}

func.func @inserted_element(%x: f32, %row: tensor<8xf32>) -> f32 {
  %c2 = arith.constant 2 : index
  %0 = tensor.insert %x into %row[%c2] : tensor<8xf32>
  %r = tensor.extract %0[%c2] : tensor<8xf32>
  return %r : f32
}

func.func @other_element(%n: index, %m: index, %x: f32, %row: tensor<8xf32>) -> f32 {
  %0 = tensor.insert %x into %row[%n] : tensor<8xf32>
  %r = tensor.extract %0[%m] : tensor<8xf32>
  return %r : f32
}

func.func @generated_element(%n: index, %m: index) -> index {
  %0 = tensor.generate %n {
  ^bb0(%i: index):
    %1 = arith.muli %i, %i : index
    tensor.yield %1 : index
  } : tensor<?xindex>
  %r = tensor.extract %0[%m] : tensor<?xindex>
  return %r : index
}

func.func @element_of_index_cast(%n: index, %ints: tensor<4xi32>) -> index {
  %0 = arith.index_cast %ints : tensor<4xi32> to tensor<4xindex>
  %r = tensor.extract %0[%n] : tensor<4xindex>
  return %r : index
}

func.func @insert_into_splat(%n: index) -> tensor<8xf32> {
  %c2_f32 = arith.constant 2.0 : f32
  %0 = arith.constant dense<2.0> : tensor<8xf32>
  %r = tensor.insert %c2_f32 into %0[%n] : tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func @insert_other_zero(%n: index) -> tensor<8xf32> {
  %c0_f32 = arith.constant 0.0 : f32
  %0 = arith.constant dense<-0.0> : tensor<8xf32>
  %r = tensor.insert %c0_f32 into %0[%n] : tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func @insert_into_cast(%n: index, %x: f32, %row: tensor<8xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %row : tensor<8xf32> to tensor<?xf32>
  %r = tensor.insert %x into %0[%n] : tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @slice_of_splat(%n: index) -> tensor<2xf32> {
  %0 = arith.constant dense<2.0> : tensor<8xf32>
  %r = tensor.extract_slice %0[%n] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}

func.func @slice_just_inserted(%n: index, %s: tensor<4x8xf32>, %part: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = tensor.insert_slice %part into %s[%n, 0] [2, 4] [1, 1] : tensor<2x4xf32> into tensor<4x8xf32>
  %r = tensor.extract_slice %0[%n, 0] [2, 4] [1, 1] : tensor<4x8xf32> to tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

func.func @slice_elsewhere(%n: index, %m: index, %s: tensor<4x8xf32>, %part: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = tensor.insert_slice %part into %s[%n, 0] [2, 4] [1, 1] : tensor<2x4xf32> into tensor<4x8xf32>
  %r = tensor.extract_slice %0[%m, 0] [2, 4] [1, 1] : tensor<4x8xf32> to tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

func.func @slice_of_cast(%n: index, %s: tensor<4x8xf32>) -> tensor<2x4xf32> {
  %0 = tensor.cast %s : tensor<4x8xf32> to tensor<?x?xf32>
  %r = tensor.extract_slice %0[%n, 0] [2, 4] [1, 1] : tensor<?x?xf32> to tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

func.func @slice_at_constants(%n: index, %d: tensor<?x?xf32>) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c2 = arith.constant 2 : index
  %r = tensor.extract_slice %d[%c1, %n] [1, %c4] [1, %c2] : tensor<?x?xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @slice_out_of_bounds(%row: tensor<8xf32>) -> tensor<2xf32> {
  %c7 = arith.constant 7 : index
  %r = tensor.extract_slice %row[%c7] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return %r : tensor<2xf32>
}

func.func @cast_of_slice(%n: index, %m: index, %d: tensor<?x?xf32>) -> tensor<4x?xf32> {
  %0 = tensor.extract_slice %d[0, 0] [%n, %m] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
  %r = tensor.cast %0 : tensor<?x?xf32> to tensor<4x?xf32>
  return %r : tensor<4x?xf32>
}

func.func @insert_back(%n: index, %s: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %0 = tensor.extract_slice %s[%n, 0] [2, 4] [1, 1] : tensor<4x8xf32> to tensor<2x4xf32>
  %r = tensor.insert_slice %0 into %s[%n, 0] [2, 4] [1, 1] : tensor<2x4xf32> into tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}

func.func @insert_over(
    %n: index, %s: tensor<4x8xf32>, %part: tensor<2x4xf32>, %part2: tensor<2x4xf32>) -> tensor<4x8xf32> {
  %0 = tensor.insert_slice %part into %s[%n, 0] [2, 4] [1, 1] : tensor<2x4xf32> into tensor<4x8xf32>
  %r = tensor.insert_slice %part2 into %0[%n, 0] [2, 4] [1, 1] : tensor<2x4xf32> into tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}

func.func @insert_at_constants(%n: index, %d: tensor<?x?xf32>, %e: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = tensor.insert_slice %d into %e[%c1, 0] [%c2, %n] [1, 1] : tensor<?x?xf32> into tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

func.func @insert_of_cast(%n: index, %m: index, %e: tensor<?x?xf32>, %part: tensor<2x4xf32>) -> tensor<?x?xf32> {
  %0 = tensor.cast %part : tensor<2x4xf32> to tensor<?x?xf32>
  %r = tensor.insert_slice %0 into %e[0, 0] [%n, %m] [1, 1] : tensor<?x?xf32> into tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

func.func @no_padding(%x: f32, %line: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %r = tensor.pad %line low[0] high[%c0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @padding_that_must_stay(%x: f32, %row: tensor<8xf32>) -> tensor<8xf32> {
  %r = tensor.pad %row nofold low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<8xf32> to tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func @pad_by_constants(%x: f32, %row: tensor<8xf32>) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = tensor.pad %row low[%c1] high[%c2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<8xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @pad_of_cast(%x: f32, %row: tensor<8xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %row : tensor<8xf32> to tensor<?xf32>
  %r = tensor.pad %0 low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @cast_of_pad(%n: index, %x: f32, %line: tensor<?xf32>) -> tensor<16xf32> {
  %0 = tensor.pad %line low[0] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %r = tensor.cast %0 : tensor<?xf32> to tensor<16xf32>
  return %r : tensor<16xf32>
}

func.func @pad_twice(%x: f32, %row: tensor<8xf32>) -> tensor<14xf32> {
  %0 = tensor.pad %row low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<8xf32> to tensor<11xf32>
  %r = tensor.pad %0 low[3] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<11xf32> to tensor<14xf32>
  return %r : tensor<14xf32>
}

func.func @pad_with_two_values(%x: f32, %y: f32, %row: tensor<8xf32>) -> tensor<14xf32> {
  %0 = tensor.pad %row low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<8xf32> to tensor<11xf32>
  %r = tensor.pad %0 low[3] high[0] {
  ^bb0(%i: index):
    tensor.yield %y : f32
  } : tensor<11xf32> to tensor<14xf32>
  return %r : tensor<14xf32>
}

func.func @concat_of_one(%line: tensor<?xf32>) -> tensor<8xf32> {
  %r = tensor.concat dim(0) %line : (tensor<?xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func @firmer_concat(%s: tensor<4x8xf32>, %d: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %r = tensor.concat dim(0) %d, %s : (tensor<?x?xf32>, tensor<4x8xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

func.func @reshape_twice(%cube: tensor<2x2x8xf32>, %sizes: tensor<2xindex>) -> tensor<?x?xf32> {
  %0 = tensor.reshape %cube(%sizes) : (tensor<2x2x8xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %r = tensor.reshape %0(%sizes) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

func.func @reshape_to_itself(%half: tensor<?x8xf32>) -> tensor<?x8xf32> {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %0 = tensor.dim %half, %c0 : tensor<?x8xf32>
  %1 = tensor.from_elements %0, %c8 : tensor<2xindex>
  %r = tensor.reshape %half(%1) : (tensor<?x8xf32>, tensor<2xindex>) -> tensor<?x8xf32>
  return %r : tensor<?x8xf32>
}

func.func @expand_of_constant() -> tensor<2x2xf32> {
  %0 = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

func.func @collapse_of_constant() -> tensor<4xf32> {
  %0 = arith.constant dense<1.0> : tensor<2x2xf32>
  %r = tensor.collapse_shape %0 [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
  return %r : tensor<4xf32>
}

func.func @expand_of_splat(%x: f32) -> tensor<2x2xf32> {
  %0 = tensor.splat %x : tensor<4xf32>
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

func.func @collapse_of_elements(%x: f32, %y: f32) -> tensor<2xf32> {
  %0 = tensor.from_elements %x, %y : tensor<1x2xf32>
  %r = tensor.collapse_shape %0 [[0, 1]] : tensor<1x2xf32> into tensor<2xf32>
  return %r : tensor<2xf32>
}

func.func @collapse_of_cast(%s: tensor<4x8xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %s : tensor<4x8xf32> to tensor<?x?xf32>
  %r = tensor.collapse_shape %0 [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @expand_of_cast(%row: tensor<8xf32>) -> tensor<?x4xf32> {
  %c2 = arith.constant 2 : index
  %0 = tensor.cast %row : tensor<8xf32> to tensor<?xf32>
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [%c2, 4] : tensor<?xf32> into tensor<?x4xf32>
  return %r : tensor<?x4xf32>
}

func.func @collapse_twice(%cube: tensor<2x2x8xf32>) -> tensor<32xf32> {
  %0 = tensor.collapse_shape %cube [[0, 1], [2]] : tensor<2x2x8xf32> into tensor<4x8xf32>
  %r = tensor.collapse_shape %0 [[0, 1]] : tensor<4x8xf32> into tensor<32xf32>
  return %r : tensor<32xf32>
}

func.func @expand_twice(%n: index, %line: tensor<?xf32>) -> tensor<?x2x2xf32> {
  %0 = tensor.expand_shape %line [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>
  %r = tensor.expand_shape %0 [[0], [1, 2]] output_shape [%n, 2, 2] : tensor<?x4xf32> into tensor<?x2x2xf32>
  return %r : tensor<?x2x2xf32>
}

func.func @collapse_of_expand(%s: tensor<4x8xf32>) -> tensor<32xf32> {
  %0 = tensor.expand_shape %s [[0, 1], [2]] output_shape [2, 2, 8] : tensor<4x8xf32> into tensor<2x2x8xf32>
  %r = tensor.collapse_shape %0 [[0, 1, 2]] : tensor<2x2x8xf32> into tensor<32xf32>
  return %r : tensor<32xf32>
}

func.func @overlapping_groups(%s: tensor<4x8xf32>) -> tensor<2x16xf32> {
  %0 = tensor.expand_shape %s [[0, 1], [2]] output_shape [2, 2, 8] : tensor<4x8xf32> into tensor<2x2x8xf32>
  %r = tensor.collapse_shape %0 [[0], [1, 2]] : tensor<2x2x8xf32> into tensor<2x16xf32>
  return %r : tensor<2x16xf32>
}

func.func @expand_of_collapse(%s: tensor<4x8xf32>) -> tensor<4x2x4xf32> {
  %0 = tensor.collapse_shape %s [[0, 1]] : tensor<4x8xf32> into tensor<32xf32>
  %r = tensor.expand_shape %0 [[0, 1, 2]] output_shape [4, 2, 4] : tensor<32xf32> into tensor<4x2x4xf32>
  return %r : tensor<4x2x4xf32>
}

func.func @two_open_sizes(%n: index, %m: index, %d: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tensor.collapse_shape %d [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %r = tensor.expand_shape %0 [[0, 1]] output_shape [%n, %m] : tensor<?xf32> into tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
