// refused: each result must be copies of its operand along dimension 0
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.all_gather"(%0) <{all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4xf32>) -> tensor<6xf32>
  return
}
// -----
// refused: its replica groups must be a matrix
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.all_gather"(%0) <{all_gather_dim = 0, replica_groups = dense<0> : tensor<1xi64>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: its groups must name each replica once
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.all_gather"(%0) <{all_gather_dim = 0, replica_groups = dense<0> : tensor<1x2xi64>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: each result must have the shape of its operand
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.all_reduce"(%0) <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x0 : tensor<f32>
  }) : (tensor<4xf32>) -> tensor<2xf32>
  return
}
// -----
// refused: global ids need a channel
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.all_reduce"(%0) <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x0 : tensor<f32>
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs an operand and a result
func.func @f() {
  "stablehlo.collective_reduce"() <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x0 : tensor<f32>
  }) : () -> tensor<4xf32>
  return
}
// -----
// refused: its result must be a part of its operand along dimension 0
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.reduce_scatter"(%0) <{scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x0 : tensor<f32>
  }) : (tensor<4xf32>) -> tensor<3xf32>
  return
}
// -----
// refused: it needs a result for each operand
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.all_to_all"(%0) <{split_dimension = 0, concat_dimension = 0, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
  return
}
// -----
// refused: its operands do not split into 2 parts
func.func @f(%0: tensor<3xf32>) {
  "stablehlo.all_to_all"(%0) <{split_dimension = 0, concat_dimension = 0, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<3xf32>) -> tensor<3xf32>
  return
}
// -----
// refused: each group must have 4 replicas
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.all_to_all"(%0) <{split_dimension = 0, concat_dimension = 0, split_count = 4, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: it cannot change the element type
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.all_to_all"(%0) <{split_dimension = 0, concat_dimension = 0, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4xf32>) -> tensor<4xi32>
  return
}
// -----
// refused: its operand and its result must have the same type
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.collective_permute"(%0) <{source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<4xf32>) -> tensor<2xf32>
  return
}
// -----
// refused: it needs pairs of a source and a target
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.collective_permute"(%0) <{source_target_pairs = dense<[0, 1]> : tensor<2xi64>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: each replica can be one source and one target
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.collective_permute"(%0) <{source_target_pairs = dense<[[0, 1], [0, 2]]> : tensor<2x2xi64>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: its results must be tensors, and then a token
func.func @f(%0: !stablehlo.token) {
  "stablehlo.infeed"(%0) : (!stablehlo.token) -> tensor<4xf32>
  return
}
// -----
// refused: each region must be one block
func.func @f(%0: tensor<i1>) {
  "stablehlo.while"(%0) ({
  ^bb0(%x: tensor<i1>):
    stablehlo.return %x : tensor<i1>
  }, {
  }) : (tensor<i1>) -> tensor<i1>
  return
}
// -----
// refused: its condition cannot have dimensions
func.func @f(%0: tensor<2xi1>) {
  "stablehlo.if"(%0) ({
    stablehlo.return
  }, {
    stablehlo.return
  }) : (tensor<2xi1>) -> ()
  return
}
// -----
// refused: each region must be one block that gives the types of its results
func.func @f(%0: tensor<i1>) {
  "stablehlo.if"(%0) ({
    stablehlo.return
  }, {
    stablehlo.return
  }) : (tensor<i1>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs a region
func.func @f(%0: tensor<i32>) {
  "stablehlo.case"(%0) : (tensor<i32>) -> ()
  return
}
// -----
// refused: there is no function @g
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.composite"(%0) <{name = "my.op", decomposition = @g}> : (tensor<4xf32>) -> ()
  return
}
// -----
// refused: @f has type (tensor<4xf32>) -> ()
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.composite"(%0) <{name = "my.op", decomposition = @f}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: tuple<tensor<f32>> has no tensor<f32> at 1
func.func @f(%0: tuple<tensor<f32>>) {
  "stablehlo.get_tuple_element"(%0) <{index = 1 : i32}> : (tuple<tensor<f32>>) -> tensor<f32>
  return
}
// -----
// refused: its operands and its result must have the same type
func.func @f(%0: tensor<4xf32>, %1: tensor<2xf32>) {
  "stablehlo.add"(%0, %1) : (tensor<4xf32>, tensor<2xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: it makes tensor<4xf32>, not tensor<4xf64>
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.abs"(%0) : (tensor<4xf32>) -> tensor<4xf64>
  return
}
// -----
// refused: it cannot turn tensor<4xf32> into tensor<4xi8>
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.bitcast_convert"(%0) : (tensor<4xf32>) -> tensor<4xi8>
  return
}
// -----
// refused: its operands must have the same type
func.func @f(%0: tensor<4xf32>, %1: tensor<4xf64>) {
  "stablehlo.complex"(%0, %1) : (tensor<4xf32>, tensor<4xf64>) -> tensor<4xcomplex<f32>>
  return
}
// -----
// refused: its operands must have the same type
func.func @f(%0: tensor<4xf32>, %1: tensor<4xi32>) {
  "stablehlo.compare"(%0, %1) <{comparison_direction = #stablehlo<comparison_direction EQ>}> : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xi1>
  return
}
// -----
// refused: its choices must have the type of its result
func.func @f(%0: tensor<4xi1>, %1: tensor<4xf32>, %2: tensor<4xi32>) {
  "stablehlo.select"(%0, %1, %2) : (tensor<4xi1>, tensor<4xf32>, tensor<4xi32>) -> tensor<4xf32>
  return
}
// -----
// refused: its condition does not have the shape of its choices
func.func @f(%0: tensor<2xi1>, %1: tensor<4xf32>, %2: tensor<4xf32>) {
  "stablehlo.select"(%0, %1, %2) : (tensor<2xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: its bounds and its result must fit its operand
func.func @f(%0: tensor<2xf32>, %1: tensor<4xf32>, %2: tensor<f32>) {
  "stablehlo.clamp"(%0, %1, %2) : (tensor<2xf32>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return
}
// -----
// refused: its operand and its result must have the same type
func.func @f(%0: tensor<4xf32>) {
  "chlo.erf"(%0) : (tensor<4xf32>) -> tensor<2xf32>
  return
}
// -----
// refused: it needs a start and a size for each dimension
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.dynamic_slice"(%0) <{slice_sizes = array<i64: 2>}> : (tensor<4xf32>) -> tensor<2xf32>
  return
}
// -----
// refused: its starts must be integers of one type
func.func @f(%0: tensor<4xf32>, %1: tensor<f32>) {
  "stablehlo.dynamic_slice"(%0, %1) <{slice_sizes = array<i64: 2>}> : (tensor<4xf32>, tensor<f32>) -> tensor<2xf32>
  return
}
// -----
// refused: the slice is larger than tensor<4xf32>
func.func @f(%0: tensor<4xf32>, %1: tensor<i32>) {
  "stablehlo.dynamic_slice"(%0, %1) <{slice_sizes = array<i64: 5>}> : (tensor<4xf32>, tensor<i32>) -> tensor<5xf32>
  return
}
// -----
// refused: each vector of its indices must have 1 entries
func.func @f(%0: tensor<4xf32>, %1: tensor<3x2xi32>) {
  "stablehlo.gather"(%0, %1) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<4xf32>, tensor<3x2xi32>) -> tensor<3xf32>
  return
}
// -----
// refused: its dimension numbers do not fit tensor<4xf32>
func.func @f(%0: tensor<4xf32>, %1: tensor<3xi32>) {
  "stablehlo.gather"(%0, %1) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<4xf32>, tensor<3xi32>) -> tensor<3xf32>
  return
}
// -----
// refused: its batch dimensions do not agree
func.func @f(%0: tensor<4x4xf32>, %1: tensor<3xi32>) {
  "stablehlo.gather"(%0, %1) <{dimension_numbers = #stablehlo.gather<operand_batching_dims = [0], start_indices_batching_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>}> : (tensor<4x4xf32>, tensor<3xi32>) -> tensor<3xf32>
  return
}
// -----
// refused: tensor<2xf32> does not have a slice for each vector of tensor<3xi32>
func.func @f(%0: tensor<4xf32>, %1: tensor<3xi32>) {
  "stablehlo.gather"(%0, %1) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<4xf32>, tensor<3xi32>) -> tensor<2xf32>
  return
}
// -----
// refused: its slice sizes do not fit tensor<4xf32>
func.func @f(%0: tensor<4xf32>, %1: tensor<3xi32>) {
  "stablehlo.gather"(%0, %1) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 2>}> : (tensor<4xf32>, tensor<3xi32>) -> tensor<3xf32>
  return
}
// -----
// refused: its dimension numbers must be a #stablehlo.gather
func.func @f(%0: tensor<4xf32>, %1: tensor<3xi32>) {
  "stablehlo.gather"(%0, %1) <{dimension_numbers = 0, slice_sizes = array<i64: 1>}> : (tensor<4xf32>, tensor<3xi32>) -> tensor<3xf32>
  return
}
// -----
// refused: it needs updates and a result for each input
func.func @f(%0: tensor<4xf32>, %1: tensor<3xi32>, %2: tensor<3xf32>) {
  "stablehlo.scatter"(%0, %1, %2) <{scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>, %x2: tensor<f32>, %x3: tensor<f32>):
    stablehlo.return %x0, %x1 : tensor<f32>, tensor<f32>
  }) : (tensor<4xf32>, tensor<3xi32>, tensor<3xf32>) -> (tensor<4xf32>, tensor<4xf32>)
  return
}
// -----
// refused: its inputs, and its updates, must have one shape
func.func @f(%0: tensor<4xf32>, %1: tensor<3xi32>, %2: tensor<3xf32>) {
  "stablehlo.scatter"(%0, %1, %2) <{scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x0 : tensor<f32>
  }) : (tensor<4xf32>, tensor<3xi32>, tensor<3xf32>) -> tensor<5xf32>
  return
}
// -----
// refused: its result must have the type of its operand
func.func @f(%0: tensor<4xf32>, %1: tensor<4xf32>, %2: tensor<4xf32>, %3: tensor<4xf32>, %4: tensor<4xf32>) {
  "stablehlo.batch_norm_inference"(%0, %1, %2, %3, %4) <{epsilon = 1.0 : f32, feature_index = 0}> : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<2xf32>
  return
}
// -----
// refused: tensor<4xf32> has no dimension 1
func.func @f(%0: tensor<4xf32>, %1: tensor<4xf32>, %2: tensor<4xf32>, %3: tensor<4xf32>, %4: tensor<4xf32>) {
  "stablehlo.batch_norm_inference"(%0, %1, %2, %3, %4) <{epsilon = 1.0 : f32, feature_index = 1}> : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs vectors with an entry for each feature
func.func @f(%0: tensor<4xf32>, %1: tensor<4xf32>, %2: tensor<4xf32>, %3: tensor<4xf32>, %4: tensor<2xf32>) {
  "stablehlo.batch_norm_inference"(%0, %1, %2, %3, %4) <{epsilon = 1.0 : f32, feature_index = 0}> : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<2xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: its operands do not fit tensor<4xf32>
func.func @f(%0: tensor<f32>, %1: tensor<f32>, %2: tensor<2xi64>) {
  "stablehlo.rng"(%0, %1, %2) <{rng_distribution = #stablehlo<rng_distribution UNIFORM>}> : (tensor<f32>, tensor<f32>, tensor<2xi64>) -> tensor<4xf32>
  return
}
// -----
// refused: normal numbers must be floats
func.func @f(%0: tensor<i32>, %1: tensor<i32>, %2: tensor<1xi64>) {
  "stablehlo.rng"(%0, %1, %2) <{rng_distribution = #stablehlo<rng_distribution NORMAL>}> : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> tensor<4xi32>
  return
}
// -----
// refused: its state must keep its type
func.func @f(%0: tensor<2xui64>) {
  "stablehlo.rng_bit_generator"(%0) <{rng_algorithm = #stablehlo<rng_algorithm DEFAULT>}> : (tensor<2xui64>) -> (tensor<3xui64>, tensor<4xui32>)
  return
}
// -----
// refused: it needs 1 to 3 lengths, each with a dimension
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.fft"(%0) <{fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4, 4>}> : (tensor<4xf32>) -> tensor<3xcomplex<f32>>
  return
}
// -----
// refused: it cannot turn tensor<4xf32> into tensor<4xcomplex<f32>>
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.fft"(%0) <{fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4>}> : (tensor<4xf32>) -> tensor<4xcomplex<f32>>
  return
}
// -----
// refused: it needs square matrices, and gives the same type
func.func @f(%0: tensor<2x3xf32>) {
  "stablehlo.cholesky"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
// refused: its matrices do not fit each other
func.func @f(%0: tensor<2x2xf32>, %1: tensor<3x2xf32>) {
  "stablehlo.triangular_solve"(%0, %1) <{left_side = true, lower = true, unit_diagonal = true, transpose_a = #stablehlo<transpose NO_TRANSPOSE>}> : (tensor<2x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return
}
// -----
// refused: tensor<4xf32> has no dimension 1
func.func @f(%0: tensor<4xf32>, %1: tensor<i32>) {
  "stablehlo.set_dimension_size"(%0, %1) <{dimension = 1}> : (tensor<4xf32>, tensor<i32>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs a format, and keeps the type
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.reduce_precision"(%0) <{exponent_bits = 0 : i32, mantissa_bits = 1 : i32}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs vectors or matrices
func.func @f(%0: tensor<f32>, %1: tensor<f32>) {
  "stablehlo.dot"(%0, %1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return
}
// -----
// refused: the dimensions that it pairs do not agree
func.func @f(%0: tensor<4xf32>, %1: tensor<2xf32>) {
  "stablehlo.dot"(%0, %1) : (tensor<4xf32>, tensor<2xf32>) -> tensor<f32>
  return
}
// -----
// refused: it has more precisions than operands
func.func @f(%0: tensor<4xf32>, %1: tensor<4xf32>) {
  "stablehlo.dot_general"(%0, %1) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>, precision_config = [#stablehlo<precision HIGH>, #stablehlo<precision HIGH>, #stablehlo<precision HIGH>]}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<f32>
  return
}
// -----
// refused: it needs two amounts for each dimension of its window
func.func @f(%0: tensor<1x2x5xf32>, %1: tensor<3x2x2xf32>, %2: tensor<2x2xi32>) {
  "stablehlo.dynamic_conv"(%0, %1, %2) <{dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>, feature_group_count = 1, batch_group_count = 1}> : (tensor<1x2x5xf32>, tensor<3x2x2xf32>, tensor<2x2xi32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: it needs groups of the features or of the batch, not both
func.func @f(%0: tensor<1x2x5xf32>, %1: tensor<3x2x2xf32>) {
  "stablehlo.convolution"(%0, %1) <{dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>, feature_group_count = 2, batch_group_count = 2}> : (tensor<1x2x5xf32>, tensor<3x2x2xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: its operands must have one element type
func.func @f(%0: tensor<1x2x5xf32>, %1: tensor<3x2x2xi32>) {
  "stablehlo.convolution"(%0, %1) <{dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>, feature_group_count = 1, batch_group_count = 1}> : (tensor<1x2x5xf32>, tensor<3x2x2xi32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: its tensors must have the rank of its dimension numbers
func.func @f(%0: tensor<1x2x5xf32>, %1: tensor<3x2x2xf32>) {
  "stablehlo.convolution"(%0, %1) <{dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>, feature_group_count = 1, batch_group_count = 1}> : (tensor<1x2x5xf32>, tensor<3x2x2xf32>) -> tensor<1x3xf32>
  return
}
// -----
// refused: it needs a reversal for each dimension of its window
func.func @f(%0: tensor<1x2x5xf32>, %1: tensor<3x2x2xf32>) {
  "stablehlo.convolution"(%0, %1) <{dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>, feature_group_count = 1, batch_group_count = 1, window_reversal = array<i1: true, true>}> : (tensor<1x2x5xf32>, tensor<3x2x2xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: its input and its kernel do not split into its groups
func.func @f(%0: tensor<1x2x5xf32>, %1: tensor<3x2x2xf32>) {
  "stablehlo.convolution"(%0, %1) <{dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>, feature_group_count = 2, batch_group_count = 1}> : (tensor<1x2x5xf32>, tensor<3x2x2xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: its result does not have the sizes that it computes
func.func @f(%0: tensor<1x2x5xf32>, %1: tensor<3x2x2xf32>) {
  "stablehlo.convolution"(%0, %1) <{dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>, feature_group_count = 1, batch_group_count = 1}> : (tensor<1x2x5xf32>, tensor<3x2x2xf32>) -> tensor<1x3x5xf32>
  return
}
// -----
// refused: its dimension numbers must name each dimension once
func.func @f(%0: tensor<1x2x5xf32>, %1: tensor<3x2x2xf32>) {
  "stablehlo.convolution"(%0, %1) <{dimension_numbers = #stablehlo.conv<[b, b, 0]x[o, i, 0]->[b, f, 0]>, feature_group_count = 1, batch_group_count = 1}> : (tensor<1x2x5xf32>, tensor<3x2x2xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: it needs a positive stride and dilations for each dimension of its window
func.func @f(%0: tensor<1x2x5xf32>, %1: tensor<3x2x2xf32>) {
  "stablehlo.convolution"(%0, %1) <{dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>, feature_group_count = 1, batch_group_count = 1, window_strides = array<i64: 0>}> : (tensor<1x2x5xf32>, tensor<3x2x2xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: its padding must be a tensor<1x2xi64>
func.func @f(%0: tensor<1x2x5xf32>, %1: tensor<3x2x2xf32>) {
  "stablehlo.convolution"(%0, %1) <{dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>, feature_group_count = 1, batch_group_count = 1, padding = dense<0> : tensor<2x2xi64>}> : (tensor<1x2x5xf32>, tensor<3x2x2xf32>) -> tensor<1x3x4xf32>
  return
}
// -----
// refused: [1] are not distinct dimensions of tensor<4xf32>
func.func @f(%0: tensor<4xf32>, %1: tensor<f32>) {
  "stablehlo.reduce"(%0, %1) <{dimensions = array<i64: 1>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x0 : tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return
}
// -----
// refused: it cannot combine [i32] as [f32]
func.func @f(%0: tensor<4xi32>, %1: tensor<f32>) {
  "stablehlo.reduce"(%0, %1) <{dimensions = array<i64: 0>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x0 : tensor<f32>
  }) : (tensor<4xi32>, tensor<f32>) -> tensor<f32>
  return
}
// -----
// refused: it needs a start and a result for each input
// mlir-opt does not check this.
func.func @f(%0: tensor<4xf32>, %1: tensor<f32>, %2: tensor<f32>) {
  "stablehlo.reduce"(%0, %1, %2) <{dimensions = array<i64: 0>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x0 : tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>, tensor<f32>) -> tensor<f32>
  return
}
// -----
// refused: its inputs must have one shape
func.func @f(%0: tensor<4xf32>, %1: tensor<2xf32>, %2: tensor<f32>, %3: tensor<f32>) {
  "stablehlo.reduce"(%0, %1, %2, %3) <{dimensions = array<i64: 0>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>, %x2: tensor<f32>, %x3: tensor<f32>):
    stablehlo.return %x0, %x1 : tensor<f32>, tensor<f32>
  }) : (tensor<4xf32>, tensor<2xf32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  return
}
// -----
// refused: its region must give 1 tensors without dimensions
func.func @f(%0: tensor<4xf32>, %1: tensor<f32>) {
  "stablehlo.reduce"(%0, %1) <{dimensions = array<i64: 0>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x0, %x1 : tensor<f32>, tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return
}
// -----
// refused: its region must have the element types of its results
func.func @f(%0: tensor<4xf32>, %1: tensor<f32>) {
  "stablehlo.reduce"(%0, %1) <{dimensions = array<i64: 0>}> ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %z = stablehlo.compare LT, %x, %y : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %z : tensor<i1>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return
}
// -----
// refused: its window must have 1 positive sizes
func.func @f(%0: tensor<4xf32>, %1: tensor<f32>) {
  "stablehlo.reduce_window"(%0, %1) <{window_dimensions = array<i64: 0>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x0 : tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs inputs with the shape of its result
func.func @f(%0: tensor<4xf32>, %1: tensor<2xf32>) {
  "stablehlo.map"(%0, %1) <{dimensions = array<i64: 0>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x0 : tensor<f32>
  }) : (tensor<4xf32>, tensor<2xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: it must name all dimensions, in order
func.func @f(%0: tensor<4xf32>, %1: tensor<4xf32>) {
  "stablehlo.map"(%0, %1) <{dimensions = array<i64: 1>}> ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x0 : tensor<f32>
  }) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: its region must have the element types of its inputs and its result
func.func @f(%0: tensor<4xf32>, %1: tensor<4xf32>) {
  "stablehlo.map"(%0, %1) <{dimensions = array<i64: 0>}> ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %z = stablehlo.compare LT, %x, %y : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %z : tensor<i1>
  }) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs inputs of one shape, and a result like each
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.sort"(%0) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %z = stablehlo.compare LT, %x, %y : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %z : tensor<i1>
  }) : (tensor<4xf32>) -> tensor<2xf32>
  return
}
// -----
// refused: tensor<4xf32> has no dimension 1
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.sort"(%0) <{dimension = 1}> ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %z = stablehlo.compare LT, %x, %y : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %z : tensor<i1>
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: tensor<4xf32> has no dimension 1
func.func @f() {
  "stablehlo.iota"() <{iota_dimension = 1}> : () -> tensor<4xf32>
  return
}
// -----
// refused: its result must have static sizes
func.func @f() {
  "stablehlo.iota"() <{iota_dimension = 0}> : () -> tensor<?xf32>
  return
}
// -----
// refused: tensor<4xf32> has no dimension 1
func.func @f(%0: tensor<1xi64>) {
  "stablehlo.dynamic_iota"(%0) <{iota_dimension = 1}> : (tensor<1xi64>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs a size for each dimension of its result
// mlir-opt does not check this.
func.func @f(%0: tensor<2xi64>) {
  "stablehlo.dynamic_iota"(%0) <{iota_dimension = 0}> : (tensor<2xi64>) -> tensor<4xf32>
  return
}
// -----
// refused: tensor<4xf32> has no dimension 1
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.get_dimension_size"(%0) <{dimension = 1}> : (tensor<4xf32>) -> tensor<i32>
  return
}
// -----
// refused: its result must have static sizes
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.broadcast_in_dim"(%0) <{broadcast_dimensions = array<i64: 0>}> : (tensor<4xf32>) -> tensor<?xf32>
  return
}
// -----
// refused: it needs a dimension of its result for each of its operand
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.broadcast_in_dim"(%0) <{broadcast_dimensions = array<i64: 1>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: it cannot turn tensor<4xf32> into tensor<8xf32>
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.broadcast_in_dim"(%0) <{broadcast_dimensions = array<i64: 0>}> : (tensor<4xf32>) -> tensor<8xf32>
  return
}
// -----
// refused: it needs a size for each dimension of its result
// mlir-opt does not check this.
func.func @f(%0: tensor<4xf32>, %1: tensor<2xi64>) {
  "stablehlo.dynamic_broadcast_in_dim"(%0, %1) <{broadcast_dimensions = array<i64: 0>}> : (tensor<4xf32>, tensor<2xi64>) -> tensor<4xf32>
  return
}
// -----
// refused: what it knows of the dimensions of its operand does not fit them
func.func @f(%0: tensor<4xf32>, %1: tensor<1xi64>) {
  "stablehlo.dynamic_broadcast_in_dim"(%0, %1) <{broadcast_dimensions = array<i64: 0>, known_expanding_dimensions = array<i64: 1>}> : (tensor<4xf32>, tensor<1xi64>) -> tensor<4xf32>
  return
}
// -----
// refused: its result must have static sizes
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.reshape"(%0) : (tensor<4xf32>) -> tensor<?xf32>
  return
}
// -----
// refused: it cannot turn tensor<4xf32> into tensor<2x3xf32>
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.reshape"(%0) : (tensor<4xf32>) -> tensor<2x3xf32>
  return
}
// -----
// refused: it cannot change the element type
func.func @f(%0: tensor<4xf32>, %1: tensor<1xi64>) {
  "stablehlo.dynamic_reshape"(%0, %1) : (tensor<4xf32>, tensor<1xi64>) -> tensor<?xi32>
  return
}
// -----
// refused: it needs a size for each dimension of its result
func.func @f(%0: tensor<4xf32>, %1: tensor<2xi64>) {
  "stablehlo.dynamic_reshape"(%0, %1) : (tensor<4xf32>, tensor<2xi64>) -> tensor<?xf32>
  return
}
// -----
// refused: [0, 0] does not name each dimension once
func.func @f(%0: tensor<2x2xf32>) {
  "stablehlo.transpose"(%0) <{permutation = array<i64: 0, 0>}> : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}
// -----
// refused: [1] are not distinct dimensions of tensor<4xf32>
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.reverse"(%0) <{dimensions = array<i64: 1>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs a range for each dimension
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.slice"(%0) <{start_indices = array<i64: 0, 0>, limit_indices = array<i64: 4>, strides = array<i64: 1>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: the slice is out of bounds
func.func @f(%0: tensor<4xf32>) {
  "stablehlo.slice"(%0) <{start_indices = array<i64: 1>, limit_indices = array<i64: 5>, strides = array<i64: 1>}> : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs three amounts for each dimension
func.func @f(%0: tensor<4xf32>, %1: tensor<f32>) {
  "stablehlo.pad"(%0, %1) <{edge_padding_low = array<i64>, edge_padding_high = array<i64: 0>, interior_padding = array<i64: 0>}> : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return
}
// -----
// refused: the padding between elements cannot be negative
func.func @f(%0: tensor<4xf32>, %1: tensor<f32>) {
  "stablehlo.pad"(%0, %1) <{edge_padding_low = array<i64: 0>, edge_padding_high = array<i64: 0>, interior_padding = array<i64: -1>}> : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return
}
// -----
// refused: it cannot pad tensor<4xf32> with tensor<i32>
func.func @f(%0: tensor<4xf32>, %1: tensor<i32>) {
  "stablehlo.pad"(%0, %1) <{edge_padding_low = array<i64: 0>, edge_padding_high = array<i64: 0>, interior_padding = array<i64: 0>}> : (tensor<4xf32>, tensor<i32>) -> tensor<4xf32>
  return
}
// -----
// refused: a size would be negative
func.func @f(%0: tensor<4xf32>, %1: tensor<f32>) {
  "stablehlo.pad"(%0, %1) <{edge_padding_low = array<i64: -5>, edge_padding_high = array<i64: 0>, interior_padding = array<i64: 0>}> : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return
}
// -----
// refused: it needs inputs with the rank and the element type of its result
func.func @f(%0: tensor<4xf32>, %1: tensor<4xi32>) {
  "stablehlo.concatenate"(%0, %1) <{dimension = 0}> : (tensor<4xf32>, tensor<4xi32>) -> tensor<8xf32>
  return
}
// -----
// refused: tensor<8xf32> has no dimension 1
func.func @f(%0: tensor<4xf32>, %1: tensor<4xf32>) {
  "stablehlo.concatenate"(%0, %1) <{dimension = 1}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
  return
}
// -----
// refused: it needs rows of real numbers
func.func @f(%0: tensor<f32>) {
  %1:2 = chlo.top_k(%0, k = 1) : tensor<f32> -> (tensor<1xf32>, tensor<1xi32>)
  return
}
// -----
// refused: it cannot take 5 elements
func.func @f(%0: tensor<4xf32>) {
  %1:2 = chlo.top_k(%0, k = 5) : tensor<4xf32> -> (tensor<5xf32>, tensor<5xi32>)
  return
}
// -----
// refused: it makes tensor<2xi32>
func.func @f(%0: tensor<4xf32>) {
  %1:2 = chlo.top_k(%0, k = 2) : tensor<4xf32> -> (tensor<2xf32>, tensor<2xi64>)
  return
}
