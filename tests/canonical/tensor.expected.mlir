module {
  func.func @cast_twice(%arg0: tensor<4x8xf32>) -> tensor<?x8xf32> {
    %cast = tensor.cast %arg0 : tensor<4x8xf32> to tensor<?x8xf32>
    return %cast : tensor<?x8xf32>
  }
  func.func @middle_cast_checks(%arg0: tensor<?x?xf32>) -> tensor<?x8xf32> {
    %cast = tensor.cast %arg0 : tensor<?x?xf32> to tensor<4x?xf32>
    %cast_0 = tensor.cast %cast : tensor<4x?xf32> to tensor<?x8xf32>
    return %cast_0 : tensor<?x8xf32>
  }
  func.func @bitcast_twice(%arg0: tensor<4xi32>) -> tensor<4xf32> {
    %0 = tensor.bitcast %arg0 : tensor<4xi32> to tensor<4xf32>
    return %0 : tensor<4xf32>
  }
  func.func @empty_with_constant_sizes(%arg0: index) -> tensor<?x?xf32> {
    %0 = tensor.empty(%arg0) : tensor<4x?xf32>
    %cast = tensor.cast %0 : tensor<4x?xf32> to tensor<?x?xf32>
    return %cast : tensor<?x?xf32>
  }
  func.func @empty_with_negative_size() -> tensor<?xf32> {
    %c-1 = arith.constant -1 : index
    %0 = tensor.empty(%c-1) : tensor<?xf32>
    return %0 : tensor<?xf32>
  }
  func.func @cast_of_empty(%arg0: index, %arg1: index) -> tensor<4x?xf32> {
    %0 = tensor.empty(%arg1) : tensor<4x?xf32>
    return %0 : tensor<4x?xf32>
  }
  func.func @generate_with_constant_sizes() -> tensor<?xindex> {
    %generated = tensor.generate  {
    ^bb0(%arg0: index):
      tensor.yield %arg0 : index
    } : tensor<4xindex>
    %cast = tensor.cast %generated : tensor<4xindex> to tensor<?xindex>
    return %cast : tensor<?xindex>
  }
  func.func @constant_splat() -> tensor<100000x100000xf32> {
    %cst = arith.constant dense<2.000000e+00> : tensor<100000x100000xf32>
    return %cst : tensor<100000x100000xf32>
  }
  func.func @constant_elements() -> tensor<2xf32> {
    %cst = arith.constant dense<[2.000000e+00, 3.000000e+00]> : tensor<2xf32>
    return %cst : tensor<2xf32>
  }
  func.func @size_of_cast(%arg0: tensor<4x8xf32>) -> index {
    %c8 = arith.constant 8 : index
    return %c8 : index
  }
  func.func @size_of_slice(%arg0: index, %arg1: tensor<?x?xf32>) -> index {
    return %arg0 : index
  }
  func.func @size_of_destination(%arg0: index, %arg1: index, %arg2: f32, %arg3: tensor<?x?xf32>) -> index {
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg3, %c1 : tensor<?x?xf32>
    return %dim : index
  }
  func.func @size_of_reshaped(%arg0: tensor<?x?xf32>, %arg1: tensor<2xindex>) -> index {
    %c1 = arith.constant 1 : index
    %extracted = tensor.extract %arg1[%c1] : tensor<2xindex>
    return %extracted : index
  }
  func.func @element_of_cast(%arg0: index, %arg1: index, %arg2: tensor<4x8xf32>) -> f32 {
    %extracted = tensor.extract %arg2[%arg0, %arg1] : tensor<4x8xf32>
    return %extracted : f32
  }
  func.func @element_of_constant() -> f32 {
    %cst = arith.constant 3.000000e+00 : f32
    return %cst : f32
  }
  func.func @element_of_splat_constant(%arg0: index, %arg1: index) -> f32 {
    %cst = arith.constant 3.000000e+00 : f32
    return %cst : f32
  }
  func.func @listed_element(%arg0: f32, %arg1: f32) -> f32 {
    return %arg1 : f32
  }
  func.func @element_out_of_bounds(%arg0: f32, %arg1: f32) -> f32 {
    %c2 = arith.constant 2 : index
    %from_elements = tensor.from_elements %arg0, %arg1 : tensor<2xf32>
    %extracted = tensor.extract %from_elements[%c2] : tensor<2xf32>
    return %extracted : f32
  }
  func.func @inserted_element(%arg0: f32, %arg1: tensor<8xf32>) -> f32 {
    return %arg0 : f32
  }
  func.func @other_element(%arg0: index, %arg1: index, %arg2: f32, %arg3: tensor<8xf32>) -> f32 {
    %inserted = tensor.insert %arg2 into %arg3[%arg0] : tensor<8xf32>
    %extracted = tensor.extract %inserted[%arg1] : tensor<8xf32>
    return %extracted : f32
  }
  func.func @generated_element(%arg0: index, %arg1: index) -> index {
    %0 = arith.muli %arg1, %arg1 : index
    return %0 : index
  }
  func.func @element_of_index_cast(%arg0: index, %arg1: tensor<4xi32>) -> index {
    %extracted = tensor.extract %arg1[%arg0] : tensor<4xi32>
    %0 = arith.index_cast %extracted : i32 to index
    return %0 : index
  }
  func.func @insert_into_splat(%arg0: index) -> tensor<8xf32> {
    %cst = arith.constant dense<2.000000e+00> : tensor<8xf32>
    return %cst : tensor<8xf32>
  }
  func.func @insert_other_zero(%arg0: index) -> tensor<8xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<-0.000000e+00> : tensor<8xf32>
    %inserted = tensor.insert %cst into %cst_0[%arg0] : tensor<8xf32>
    return %inserted : tensor<8xf32>
  }
  func.func @insert_into_cast(%arg0: index, %arg1: f32, %arg2: tensor<8xf32>) -> tensor<?xf32> {
    %inserted = tensor.insert %arg1 into %arg2[%arg0] : tensor<8xf32>
    %cast = tensor.cast %inserted : tensor<8xf32> to tensor<?xf32>
    return %cast : tensor<?xf32>
  }
  func.func @slice_of_splat(%arg0: index) -> tensor<2xf32> {
    %cst = arith.constant dense<2.000000e+00> : tensor<2xf32>
    return %cst : tensor<2xf32>
  }
  func.func @slice_just_inserted(%arg0: index, %arg1: tensor<4x8xf32>, %arg2: tensor<2x4xf32>) -> tensor<2x4xf32> {
    return %arg2 : tensor<2x4xf32>
  }
  func.func @slice_elsewhere(%arg0: index, %arg1: index, %arg2: tensor<4x8xf32>, %arg3: tensor<2x4xf32>) -> tensor<2x4xf32> {
    %inserted_slice = tensor.insert_slice %arg3 into %arg2[%arg0, 0] [2, 4] [1, 1] : tensor<2x4xf32> into tensor<4x8xf32>
    %extracted_slice = tensor.extract_slice %inserted_slice[%arg1, 0] [2, 4] [1, 1] : tensor<4x8xf32> to tensor<2x4xf32>
    return %extracted_slice : tensor<2x4xf32>
  }
  func.func @slice_of_cast(%arg0: index, %arg1: tensor<4x8xf32>) -> tensor<2x4xf32> {
    %extracted_slice = tensor.extract_slice %arg1[%arg0, 0] [2, 4] [1, 1] : tensor<4x8xf32> to tensor<2x4xf32>
    return %extracted_slice : tensor<2x4xf32>
  }
  func.func @slice_at_constants(%arg0: index, %arg1: tensor<?x?xf32>) -> tensor<?xf32> {
    %extracted_slice = tensor.extract_slice %arg1[1, %arg0] [1, 4] [1, 2] : tensor<?x?xf32> to tensor<4xf32>
    %cast = tensor.cast %extracted_slice : tensor<4xf32> to tensor<?xf32>
    return %cast : tensor<?xf32>
  }
  func.func @slice_out_of_bounds(%arg0: tensor<8xf32>) -> tensor<2xf32> {
    %c7 = arith.constant 7 : index
    %extracted_slice = tensor.extract_slice %arg0[%c7] [2] [1] : tensor<8xf32> to tensor<2xf32>
    return %extracted_slice : tensor<2xf32>
  }
  func.func @cast_of_slice(%arg0: index, %arg1: index, %arg2: tensor<?x?xf32>) -> tensor<4x?xf32> {
    %extracted_slice = tensor.extract_slice %arg2[0, 0] [4, %arg1] [1, 1] : tensor<?x?xf32> to tensor<4x?xf32>
    return %extracted_slice : tensor<4x?xf32>
  }
  func.func @insert_back(%arg0: index, %arg1: tensor<4x8xf32>) -> tensor<4x8xf32> {
    return %arg1 : tensor<4x8xf32>
  }
  func.func @insert_over(%arg0: index, %arg1: tensor<4x8xf32>, %arg2: tensor<2x4xf32>, %arg3: tensor<2x4xf32>) -> tensor<4x8xf32> {
    %inserted_slice = tensor.insert_slice %arg3 into %arg1[%arg0, 0] [2, 4] [1, 1] : tensor<2x4xf32> into tensor<4x8xf32>
    return %inserted_slice : tensor<4x8xf32>
  }
  func.func @insert_at_constants(%arg0: index, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?xf32>) -> tensor<?x?xf32> {
    %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<2x?xf32>
    %inserted_slice = tensor.insert_slice %cast into %arg2[1, 0] [2, %arg0] [1, 1] : tensor<2x?xf32> into tensor<?x?xf32>
    return %inserted_slice : tensor<?x?xf32>
  }
  func.func @insert_of_cast(%arg0: index, %arg1: index, %arg2: tensor<?x?xf32>, %arg3: tensor<2x4xf32>) -> tensor<?x?xf32> {
    %inserted_slice = tensor.insert_slice %arg3 into %arg2[0, 0] [2, 4] [1, 1] : tensor<2x4xf32> into tensor<?x?xf32>
    return %inserted_slice : tensor<?x?xf32>
  }
  func.func @no_padding(%arg0: f32, %arg1: tensor<?xf32>) -> tensor<?xf32> {
    return %arg1 : tensor<?xf32>
  }
  func.func @padding_that_must_stay(%arg0: f32, %arg1: tensor<8xf32>) -> tensor<8xf32> {
    %padded = tensor.pad %arg1 nofold low[0] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : f32
    } : tensor<8xf32> to tensor<8xf32>
    return %padded : tensor<8xf32>
  }
  func.func @pad_by_constants(%arg0: f32, %arg1: tensor<8xf32>) -> tensor<?xf32> {
    %padded = tensor.pad %arg1 low[1] high[2] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : f32
    } : tensor<8xf32> to tensor<11xf32>
    %cast = tensor.cast %padded : tensor<11xf32> to tensor<?xf32>
    return %cast : tensor<?xf32>
  }
  func.func @pad_of_cast(%arg0: f32, %arg1: tensor<8xf32>) -> tensor<?xf32> {
    %padded = tensor.pad %arg1 low[1] high[2] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : f32
    } : tensor<8xf32> to tensor<11xf32>
    %cast = tensor.cast %padded : tensor<11xf32> to tensor<?xf32>
    return %cast : tensor<?xf32>
  }
  func.func @cast_of_pad(%arg0: index, %arg1: f32, %arg2: tensor<?xf32>) -> tensor<16xf32> {
    %padded = tensor.pad %arg2 low[0] high[%arg0] {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : f32
    } : tensor<?xf32> to tensor<16xf32>
    return %padded : tensor<16xf32>
  }
  func.func @pad_twice(%arg0: f32, %arg1: tensor<8xf32>) -> tensor<14xf32> {
    %padded = tensor.pad %arg1 low[4] high[2] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : f32
    } : tensor<8xf32> to tensor<14xf32>
    return %padded : tensor<14xf32>
  }
  func.func @pad_with_two_values(%arg0: f32, %arg1: f32, %arg2: tensor<8xf32>) -> tensor<14xf32> {
    %padded = tensor.pad %arg2 low[1] high[2] {
    ^bb0(%arg3: index):
      tensor.yield %arg0 : f32
    } : tensor<8xf32> to tensor<11xf32>
    %padded_0 = tensor.pad %padded low[3] high[0] {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : f32
    } : tensor<11xf32> to tensor<14xf32>
    return %padded_0 : tensor<14xf32>
  }
  func.func @concat_of_one(%arg0: tensor<?xf32>) -> tensor<8xf32> {
    %cast = tensor.cast %arg0 : tensor<?xf32> to tensor<8xf32>
    return %cast : tensor<8xf32>
  }
  func.func @firmer_concat(%arg0: tensor<4x8xf32>, %arg1: tensor<?x?xf32>) -> tensor<?x?xf32> {
    %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<?x8xf32>
    %concat = tensor.concat dim(0) %cast, %arg0 : (tensor<?x8xf32>, tensor<4x8xf32>) -> tensor<?x8xf32>
    %cast_0 = tensor.cast %concat : tensor<?x8xf32> to tensor<?x?xf32>
    return %cast_0 : tensor<?x?xf32>
  }
  func.func @reshape_twice(%arg0: tensor<2x2x8xf32>, %arg1: tensor<2xindex>) -> tensor<?x?xf32> {
    %reshape = tensor.reshape %arg0(%arg1) : (tensor<2x2x8xf32>, tensor<2xindex>) -> tensor<?x?xf32>
    return %reshape : tensor<?x?xf32>
  }
  func.func @reshape_to_itself(%arg0: tensor<?x8xf32>) -> tensor<?x8xf32> {
    return %arg0 : tensor<?x8xf32>
  }
  func.func @expand_of_constant() -> tensor<2x2xf32> {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
    return %cst : tensor<2x2xf32>
  }
  func.func @collapse_of_constant() -> tensor<4xf32> {
    %cst = arith.constant dense<1.000000e+00> : tensor<4xf32>
    return %cst : tensor<4xf32>
  }
  func.func @expand_of_splat(%arg0: f32) -> tensor<2x2xf32> {
    %splat = tensor.splat %arg0 : tensor<2x2xf32>
    return %splat : tensor<2x2xf32>
  }
  func.func @collapse_of_elements(%arg0: f32, %arg1: f32) -> tensor<2xf32> {
    %from_elements = tensor.from_elements %arg0, %arg1 : tensor<2xf32>
    return %from_elements : tensor<2xf32>
  }
  func.func @collapse_of_cast(%arg0: tensor<4x8xf32>) -> tensor<?xf32> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<4x8xf32> into tensor<32xf32>
    %cast = tensor.cast %collapsed : tensor<32xf32> to tensor<?xf32>
    return %cast : tensor<?xf32>
  }
  func.func @expand_of_cast(%arg0: tensor<8xf32>) -> tensor<?x4xf32> {
    %expanded = tensor.expand_shape %arg0 [[0, 1]] output_shape [2, 4] : tensor<8xf32> into tensor<2x4xf32>
    %cast = tensor.cast %expanded : tensor<2x4xf32> to tensor<?x4xf32>
    return %cast : tensor<?x4xf32>
  }
  func.func @collapse_twice(%arg0: tensor<2x2x8xf32>) -> tensor<32xf32> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1, 2]] : tensor<2x2x8xf32> into tensor<32xf32>
    return %collapsed : tensor<32xf32>
  }
  func.func @expand_twice(%arg0: index, %arg1: tensor<?xf32>) -> tensor<?x2x2xf32> {
    %expanded = tensor.expand_shape %arg1 [[0, 1, 2]] output_shape [%arg0, 2, 2] : tensor<?xf32> into tensor<?x2x2xf32>
    return %expanded : tensor<?x2x2xf32>
  }
  func.func @collapse_of_expand(%arg0: tensor<4x8xf32>) -> tensor<32xf32> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<4x8xf32> into tensor<32xf32>
    return %collapsed : tensor<32xf32>
  }
  func.func @overlapping_groups(%arg0: tensor<4x8xf32>) -> tensor<2x16xf32> {
    %expanded = tensor.expand_shape %arg0 [[0, 1], [2]] output_shape [2, 2, 8] : tensor<4x8xf32> into tensor<2x2x8xf32>
    %collapsed = tensor.collapse_shape %expanded [[0], [1, 2]] : tensor<2x2x8xf32> into tensor<2x16xf32>
    return %collapsed : tensor<2x16xf32>
  }
  func.func @expand_of_collapse(%arg0: tensor<4x8xf32>) -> tensor<4x2x4xf32> {
    %expanded = tensor.expand_shape %arg0 [[0], [1, 2]] output_shape [4, 2, 4] : tensor<4x8xf32> into tensor<4x2x4xf32>
    return %expanded : tensor<4x2x4xf32>
  }
  func.func @two_open_sizes(%arg0: index, %arg1: index, %arg2: tensor<?x?xf32>) -> tensor<?x?xf32> {
    %collapsed = tensor.collapse_shape %arg2 [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
    %expanded = tensor.expand_shape %collapsed [[0, 1]] output_shape [%arg0, %arg1] : tensor<?xf32> into tensor<?x?xf32>
    return %expanded : tensor<?x?xf32>
  }
}

