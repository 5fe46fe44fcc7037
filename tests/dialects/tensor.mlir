module {
  func.func @pad(%arg0: tensor<?x?xf32>, %arg1: f32, %arg2: tensor<?xf32>) -> tensor<?x?xf32> {
    %0 = arith.constant 0 : index
    %1 = tensor.dim %arg2, %0 : tensor<?xf32>
    %2 = tensor.pad %arg0 nofold low[%1, 1] high[0, %1] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg1 : f32
    } : tensor<?x?xf32> to tensor<?x?xf32>
    return %2 : tensor<?x?xf32>
  }
  func.func @pad_by_place(%arg0: tensor<?x?xi32>) -> tensor<?x?xi32> {
    %0 = tensor.pad %arg0 low[1, 1] high[0, 2] {
    ^bb0(%arg1: index, %arg2: index):
      %1 = arith.subi %arg1, %arg2 : index
      %2 = arith.index_cast %1 : index to i32
      tensor.yield %2 : i32
    } : tensor<?x?xi32> to tensor<?x?xi32>
    return %0 : tensor<?x?xi32>
  }
  func.func @concat(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?xf32>) -> tensor<?x?xf32> {
    %0 = tensor.concat dim(1) %arg0, %arg1, %arg0 : (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    return %0 : tensor<?x?xf32>
  }
  func.func @insert_slice(%arg0: tensor<?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?xf32>) -> tensor<?x?xf32> {
    %0 = arith.constant 0 : index
    %1 = tensor.dim %arg2, %0 : tensor<?xf32>
    %2 = tensor.insert_slice %arg0 into %arg1[%1, 1] [1, %1] [1, %1] : tensor<?xf32> into tensor<?x?xf32>
    return %2 : tensor<?x?xf32>
  }
  func.func @extract_slice(%arg0: tensor<?x?xf32>, %arg1: tensor<?xf32>) -> tensor<?xf32> {
    %0 = arith.constant 0 : index
    %1 = tensor.dim %arg1, %0 : tensor<?xf32>
    %2 = tensor.extract_slice %arg0[%1, 1] [1, %1] [1, %1] : tensor<?x?xf32> to tensor<?xf32>
    return %2 : tensor<?xf32>
  }
  func.func @reshape(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?xf32>) -> tensor<?x?xf32> {
    %0 = arith.constant 0 : index
    %1 = tensor.dim %arg1, %0 : tensor<?xf32>
    %2 = arith.constant 12 : index
    %3 = tensor.from_elements %2, %1 : tensor<2xindex>
    %4 = tensor.reshape %arg0(%3) : (tensor<?x?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
    return %4 : tensor<?x?xf32>
  }
  func.func @regroup(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?xf32>) -> tensor<12x?xf32> {
    %0 = arith.constant 0 : index
    %1 = tensor.dim %arg1, %0 : tensor<?xf32>
    %2 = tensor.collapse_shape %arg0 [[0, 1, 2]] : tensor<?x?x?xf32> into tensor<?xf32>
    %3 = tensor.expand_shape %2 [[0, 1]] output_shape [12, %1] : tensor<?xf32> into tensor<12x?xf32>
    return %3 : tensor<12x?xf32>
  }
  func.func @generate(%arg0: tensor<?x?xf32>, %arg1: tensor<?xf32>) -> tensor<?x3xf32> {
    %0 = arith.constant 0 : index
    %1 = tensor.dim %arg1, %0 : tensor<?xf32>
    %2 = tensor.generate %1 {
    ^bb0(%arg2: index, %arg3: index):
      %3 = tensor.extract %arg0[%arg3, %arg2] : tensor<?x?xf32>
      tensor.yield %3 : f32
    } : tensor<?x3xf32>
    return %2 : tensor<?x3xf32>
  }
  func.func @splat(%arg0: f32, %arg1: f32, %arg2: tensor<?xf32>) -> tensor<?x?xf32> {
    %0 = arith.constant 0 : index
    %1 = tensor.dim %arg2, %0 : tensor<?xf32>
    %2 = tensor.rank %arg2 : tensor<?xf32>
    %3 = tensor.splat %arg0[%1] : tensor<?x3xf32>
    %4 = tensor.insert %arg1 into %3[%2, %1] : tensor<?x3xf32>
    %5 = tensor.cast %4 : tensor<?x3xf32> to tensor<?x?xf32>
    return %5 : tensor<?x?xf32>
  }
  func.func @bitcast(%arg0: tensor<?x?xf32>) -> tensor<?x?xi32> {
    %0 = tensor.bitcast %arg0 : tensor<?x?xf32> to tensor<?x?xi32>
    return %0 : tensor<?x?xi32>
  }
  func.func @gather(%arg0: tensor<?x?x?xf32>) -> tensor<2x1x?x1xf32> {
    %0 = arith.constant dense<[[1, 3], [0, 2]]> : tensor<2x2xi32>
    %1 = tensor.gather %arg0[%0] gather_dims([0, 2]) : (tensor<?x?x?xf32>, tensor<2x2xi32>) -> tensor<2x1x?x1xf32>
    return %1 : tensor<2x1x?x1xf32>
  }
  func.func @scatter(%arg0: tensor<?x?x?xf32>, %arg1: tensor<2x?xf32>) -> tensor<?x?x?xf32> {
    %0 = arith.constant dense<[[1, 3], [0, 2]]> : tensor<2x2xi32>
    %1 = tensor.scatter %arg1 into %arg0[%0] scatter_dims([0, 2]) unique : (tensor<2x?xf32>, tensor<?x?x?xf32>, tensor<2x2xi32>) -> tensor<?x?x?xf32>
    return %1 : tensor<?x?x?xf32>
  }
  func.func @empty(%arg0: index) -> tensor<?x2xf32> {
    %0 = tensor.empty(%arg0) : tensor<?x2xf32>
    return %0 : tensor<?x2xf32>
  }
}
