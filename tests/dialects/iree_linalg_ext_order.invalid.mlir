// refused: an output for each input
func.func @f(%x0: tensor<4xf32>, %x1: tensor<4xf32>, %x2: tensor<4xf32>) {
  %r = iree_linalg_ext.sort dimension(0) ins(%x0, %x1 : tensor<4xf32>, tensor<4xf32>) outs(%x2 : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<4xf32>
  return
}

// -----

// refused: has no dimension 1
func.func @f(%x0: tensor<4xf32>, %x1: tensor<4xf32>) {
  %r = iree_linalg_ext.sort dimension(1) ins(%x0 : tensor<4xf32>) outs(%x1 : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<4xf32>
  return
}

// -----

// refused: cannot mix tensors and buffers
func.func @f(%x0: memref<4xf32>, %x1: tensor<4xf32>) {
  %r = iree_linalg_ext.sort dimension(0) ins(%x0 : memref<4xf32>) outs(%x1 : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<4xf32>
  return
}

// -----

// refused: must have one shape
func.func @f(%x0: tensor<4xf32>, %x1: tensor<?xf32>) {
  %r = iree_linalg_ext.sort dimension(0) ins(%x0 : tensor<4xf32>) outs(%x1 : tensor<?xf32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<?xf32>
  return
}

// -----

// refused: must hold the type of its input
func.func @f(%x0: tensor<4xf16>, %x1: tensor<4xf32>) {
  %r = iree_linalg_ext.sort dimension(0) ins(%x0 : tensor<4xf16>) outs(%x1 : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<4xf32>
  return
}

// -----

// refused: a body of one block
func.func @f(%x0: tensor<4xf32>, %x1: tensor<4xf32>) {
  %r = iree_linalg_ext.sort dimension(0) ins(%x0 : tensor<4xf32>) outs(%x1 : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  ^bb1:
    iree_linalg_ext.yield %c : i1
  } -> tensor<4xf32>
  return
}

// -----

// refused: has no dimension 1
func.func @f(%x0: tensor<4xf32>, %x1: tensor<2xf32>, %x2: tensor<2xi32>) {
  %r:2 = iree_linalg_ext.topk dimension(1) ins(%x0 : tensor<4xf32>) outs(%x1, %x2 : tensor<2xf32>, tensor<2xi32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<2xf32>, tensor<2xi32>
  return
}

// -----

// refused: its values must have one element type
func.func @f(%x0: tensor<4xf32>, %x1: tensor<2xf16>, %x2: tensor<2xi32>) {
  %r:2 = iree_linalg_ext.topk dimension(0) ins(%x0 : tensor<4xf32>) outs(%x1, %x2 : tensor<2xf16>, tensor<2xi32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<2xf16>, tensor<2xi32>
  return
}

// -----

// refused: the indices must have the shape of the values
func.func @f(%x0: tensor<4xf32>, %x1: tensor<2xf32>, %x2: tensor<3xi32>) {
  %r:2 = iree_linalg_ext.topk dimension(0) ins(%x0 : tensor<4xf32>) outs(%x1, %x2 : tensor<2xf32>, tensor<3xi32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<2xf32>, tensor<3xi32>
  return
}

// -----

// refused: may differ only in dimension 0
func.func @f(%x0: tensor<4x2xf32>, %x1: tensor<2x3xf32>, %x2: tensor<2x3xi32>) {
  %r:2 = iree_linalg_ext.topk dimension(0) ins(%x0 : tensor<4x2xf32>)
    outs(%x1, %x2 : tensor<2x3xf32>, tensor<2x3xi32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<2x3xf32>, tensor<2x3xi32>
  return
}

// -----

// refused: a body of one block
func.func @f(%x0: tensor<4xf32>, %x1: tensor<2xf32>, %x2: tensor<2xi32>) {
  %r:2 = iree_linalg_ext.topk dimension(0) ins(%x0 : tensor<4xf32>) outs(%x1, %x2 : tensor<2xf32>, tensor<2xi32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  ^bb1:
    iree_linalg_ext.yield %c : i1
  } -> tensor<2xf32>, tensor<2xi32>
  return
}

// -----

// refused: its indices must be i32
func.func @f(%x0: tensor<4xf32>, %x1: tensor<4xi64>, %x2: tensor<2xf32>, %x3: tensor<2xi64>) {
  %r:2 = iree_linalg_ext.topk dimension(0) ins(%x0, %x1 : tensor<4xf32>, tensor<4xi64>)
    outs(%x2, %x3 : tensor<2xf32>, tensor<2xi64>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<2xf32>, tensor<2xi64>
  return
}

// -----

// refused: input indices need output indices
func.func @f(%x0: tensor<4xf32>, %x1: tensor<4xi32>, %x2: tensor<2xf32>) {
  %r = iree_linalg_ext.topk_v2 dimension(0) ins(%x0, %x1 : tensor<4xf32>, tensor<4xi32>) outs(%x2 : tensor<2xf32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<2xf32>
  return
}

// -----

// refused: its indices must be integers
func.func @f(%x0: tensor<4xf32>, %x1: tensor<2xf32>, %x2: tensor<2xindex>) {
  %r:2 = iree_linalg_ext.topk_v2 dimension(0) ins(%x0 : tensor<4xf32>)
    outs(%x1, %x2 : tensor<2xf32>, tensor<2xindex>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<2xf32>, tensor<2xindex>
  return
}

// -----

// refused: and at most all
func.func @f(%x0: tensor<4xf32>, %x1: tensor<5xf32>) {
  %r = iree_linalg_ext.topk_v2 dimension(0) ins(%x0 : tensor<4xf32>) outs(%x1 : tensor<5xf32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<5xf32>
  return
}

// -----

// refused: at least one element
func.func @f(%x0: tensor<4xf32>, %x1: tensor<0xf32>) {
  %r = iree_linalg_ext.topk_v2 dimension(0) ins(%x0 : tensor<4xf32>) outs(%x1 : tensor<0xf32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<0xf32>
  return
}

// -----

// refused: its values must have one element type
func.func @f(%x0: tensor<4xf32>, %x1: tensor<f16>, %x2: tensor<i32>) {
  %r:2 = iree_linalg_ext.arg_compare dimension(0) ins(%x0 : tensor<4xf32>) outs(%x1, %x2 : tensor<f16>, tensor<i32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<f16>, tensor<i32>
  return
}

// -----

// refused: its indices must be integers
func.func @f(%x0: tensor<4xf32>, %x1: tensor<f32>, %x2: tensor<f32>) {
  %r:2 = iree_linalg_ext.arg_compare dimension(0) ins(%x0 : tensor<4xf32>) outs(%x1, %x2 : tensor<f32>, tensor<f32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<f32>, tensor<f32>
  return
}

// -----

// refused: its indices must have one element type
func.func @f(%x0: tensor<4xf32>, %x1: tensor<4xi64>, %x2: tensor<f32>, %x3: tensor<i32>) {
  %r:2 = iree_linalg_ext.arg_compare dimension(0) ins(%x0, %x1 : tensor<4xf32>, tensor<4xi64>)
    outs(%x2, %x3 : tensor<f32>, tensor<i32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<f32>, tensor<i32>
  return
}

// -----

// refused: both input indices and `index_base`
func.func @f(%x0: tensor<4xf32>, %x1: tensor<4xi32>, %x2: tensor<f32>, %x3: tensor<i32>, %base: index) {
  %r:2 = iree_linalg_ext.arg_compare dimension(0) ins(%x0, %x1 : tensor<4xf32>, tensor<4xi32>)
    outs(%x2, %x3 : tensor<f32>, tensor<i32>) index_base(%base : index) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<f32>, tensor<i32>
  return
}

// -----

// refused: the indices must have the shape of the values
func.func @f(%x0: tensor<4xf32>, %x1: tensor<?xi32>, %x2: tensor<f32>, %x3: tensor<i32>) {
  %r:2 = iree_linalg_ext.arg_compare dimension(0) ins(%x0, %x1 : tensor<4xf32>, tensor<?xi32>)
    outs(%x2, %x3 : tensor<f32>, tensor<i32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<f32>, tensor<i32>
  return
}

// -----

// refused: without dimension 0
func.func @f(%x0: tensor<4x2xf32>, %x1: tensor<4xf32>, %x2: tensor<4xi32>) {
  %r:2 = iree_linalg_ext.arg_compare dimension(0) ins(%x0 : tensor<4x2xf32>)
    outs(%x1, %x2 : tensor<4xf32>, tensor<4xi32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<4xf32>, tensor<4xi32>
  return
}

// -----

// refused: a body of one block
func.func @f(%x0: tensor<4xf32>, %x1: tensor<f32>, %x2: tensor<i32>) {
  %r:2 = iree_linalg_ext.arg_compare dimension(0) ins(%x0 : tensor<4xf32>) outs(%x1, %x2 : tensor<f32>, tensor<i32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  ^bb1:
    iree_linalg_ext.yield %c : i1
  } -> tensor<f32>, tensor<i32>
  return
}

// -----

// refused: its operands must have one element type
func.func @f(%x0: tensor<4xf32>, %x1: tensor<4xf32>, %x2: tensor<f64>) {
  %r:2 = iree_linalg_ext.scan dimension(0) inclusive(true) ins(%x0 : tensor<4xf32>)
    outs(%x1, %x2 : tensor<4xf32>, tensor<f64>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.addf %a, %b : f32
    iree_linalg_ext.yield %c : f32
  } -> tensor<4xf32>, tensor<f64>
  return
}

// -----

// refused: the output must have the shape of the input
func.func @f(%x0: tensor<4xf32>, %x1: tensor<5xf32>, %x2: tensor<f32>) {
  %r:2 = iree_linalg_ext.scan dimension(0) inclusive(true) ins(%x0 : tensor<4xf32>)
    outs(%x1, %x2 : tensor<5xf32>, tensor<f32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.addf %a, %b : f32
    iree_linalg_ext.yield %c : f32
  } -> tensor<5xf32>, tensor<f32>
  return
}

// -----

// refused: the accumulator must have the shape
func.func @f(%x0: tensor<4xf32>, %x1: tensor<4xf32>, %x2: tensor<4xf32>) {
  %r:2 = iree_linalg_ext.scan dimension(0) inclusive(true) ins(%x0 : tensor<4xf32>)
    outs(%x1, %x2 : tensor<4xf32>, tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.addf %a, %b : f32
    iree_linalg_ext.yield %c : f32
  } -> tensor<4xf32>, tensor<4xf32>
  return
}

// -----

// refused: a body of one block
func.func @f(%x0: tensor<4xf32>, %x1: tensor<4xf32>, %x2: tensor<f32>) {
  %r:2 = iree_linalg_ext.scan dimension(0) inclusive(true) ins(%x0 : tensor<4xf32>)
    outs(%x1, %x2 : tensor<4xf32>, tensor<f32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.addf %a, %b : f32
    iree_linalg_ext.yield %c : f32
  ^bb1:
    iree_linalg_ext.yield %c : f32
  } -> tensor<4xf32>, tensor<f32>
  return
}
