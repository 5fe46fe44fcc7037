// Each public function takes nothing. The comment before it lists its results, or gives a part of its error.

// gives: 3 3 1 1 20 40 10 30
func.func @ties_keep_their_order() -> (tensor<4xi32>, tensor<4xi8>) {
  %keys = arith.constant dense<[1, 3, 1, 3]> : tensor<4xi32>
  %x = arith.constant dense<[10, 20, 30, 40]> : tensor<4xi8>
  %r:2 = iree_linalg_ext.sort dimension(0) ins(%keys, %x : tensor<4xi32>, tensor<4xi8>)
    outs(%keys, %x : tensor<4xi32>, tensor<4xi8>) {
  ^bb0(%a: i32, %b: i32, %d: i8, %e: i8):
    %c = arith.cmpi sge, %a, %b : i32
    iree_linalg_ext.yield %c : i1
  } -> tensor<4xi32>, tensor<4xi8>
  return %r#0, %r#1 : tensor<4xi32>, tensor<4xi8>
}

// after: canonicalize leaves no xf64
// gives: 20 30 10
func.func @unused_payload() -> tensor<3xi8> {
  %unused = arith.constant dense<0.0> : tensor<3xf64>
  %keys = arith.constant dense<[3, 1, 2]> : tensor<3xi32>
  %x = arith.constant dense<[10, 20, 30]> : tensor<3xi8>
  %r:3 = iree_linalg_ext.sort dimension(0) outs(%unused, %keys, %x : tensor<3xf64>, tensor<3xi32>, tensor<3xi8>) {
  ^bb0(%u: f64, %v: f64, %a: i32, %b: i32, %d: i8, %e: i8):
    %c = arith.cmpi slt, %a, %b : i32
    iree_linalg_ext.yield %c : i1
  } -> tensor<3xf64>, tensor<3xi32>, tensor<3xi8>
  return %r#2 : tensor<3xi8>
}

// gives: 1 2 5 4
func.func @older_sort() -> (tensor<2x2xf16>) {
  %x = arith.constant dense<[[5.0, 2.0], [1.0, 4.0]]> : tensor<2x2xf16>
  %r = iree_linalg_ext.sort dimension(0) outs(%x : tensor<2x2xf16>) {
  ^bb0(%a: f16, %b: f16):
    %c = arith.cmpf olt, %a, %b : f16
    iree_linalg_ext.yield %c : i1
  } -> tensor<2x2xf16>
  return %r : tensor<2x2xf16>
}

// gives: 8 7 7 3 1 40
func.func @topk_goes_on_from_its_outputs() -> (tensor<3xf32>, tensor<3xi32>) {
  %x = arith.constant dense<[0x7FC00000, 7.0, 0x7FC00000, 8.0, 2.0]> : tensor<5xf32>
  %v = arith.constant dense<[0.0, 7.0, 1.0]> : tensor<3xf32>
  %i = arith.constant dense<[50, 40, 60]> : tensor<3xi32>
  %r:2 = iree_linalg_ext.topk dimension(0) ins(%x : tensor<5xf32>) outs(%v, %i : tensor<3xf32>, tensor<3xi32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<3xf32>, tensor<3xi32>
  return %r#0, %r#1 : tensor<3xf32>, tensor<3xi32>
}

// after: iree-linalg-ext-topk-split-reduction{split-ratios=4,2} leaves no ins(%0 : tensor<12xi32>)
// gives: 1 1 2 2 9 77
func.func @split_least() -> (tensor<3xi32>, tensor<3xi32>) {
  %x = arith.constant dense<[9, 8, 1, 7, 6, 5, 9, 4, 3, 1, 8, 9]> : tensor<12xi32>
  %v = arith.constant dense<[2, 50, 60]> : tensor<3xi32>
  %i = arith.constant dense<[77, 78, 79]> : tensor<3xi32>
  %r:2 = iree_linalg_ext.topk dimension(0) ins(%x : tensor<12xi32>) outs(%v, %i : tensor<3xi32>, tensor<3xi32>) {
  ^bb0(%a: i32, %b: i32):
    %c = arith.cmpi slt, %a, %b : i32
    iree_linalg_ext.yield %c : i1
  } -> tensor<3xi32>, tensor<3xi32>
  return %r#0, %r#1 : tensor<3xi32>, tensor<3xi32>
}

// gives: 5 5 20 30
func.func @lower_index_first() -> (tensor<2xi16>, tensor<2xi64>) {
  %x = arith.constant dense<[5, 1, 5, 5]> : tensor<4xi16>
  %at = arith.constant dense<[30, 10, 40, 20]> : tensor<4xi64>
  %v = arith.constant dense<0> : tensor<2xi16>
  %i = arith.constant dense<0> : tensor<2xi64>
  %r:2 = iree_linalg_ext.topk_v2 dimension(0) is_sorted ins(%x, %at : tensor<4xi16>, tensor<4xi64>)
    outs(%v, %i : tensor<2xi16>, tensor<2xi64>) {
  ^bb0(%a: i16, %b: i16):
    %c = arith.cmpi ugt, %a, %b : i16
    iree_linalg_ext.yield %c : i1
  } -> tensor<2xi16>, tensor<2xi64>
  return %r#0, %r#1 : tensor<2xi16>, tensor<2xi64>
}

// gives: 9 102
func.func @first_of_the_best() -> (tensor<f32>, tensor<i32>) {
  %x = arith.constant dense<[1.0, 0x7FC00000, 9.0, 0.0, 9.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0,
    2.0, 2.0, 2.0, 9.0]> : tensor<18xf32>
  %v = arith.constant dense<0.0> : tensor<f32>
  %i = arith.constant dense<0> : tensor<i32>
  %base = arith.constant 100 : index
  %r:2 = iree_linalg_ext.arg_compare dimension(0) ins(%x : tensor<18xf32>) outs(%v, %i : tensor<f32>, tensor<i32>)
    index_base(%base : index) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.cmpf ogt, %a, %b : f32
    iree_linalg_ext.yield %c : i1
  } -> tensor<f32>, tensor<i32>
  return %r#0, %r#1 : tensor<f32>, tensor<i32>
}

// gives: 9 50 18 7
func.func @last_of_the_best() -> (tensor<2xi32>, tensor<2xi64>) {
  %x = arith.constant dense<[[9, 9, 9, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 9],
    [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]]> : tensor<2x19xi32>
  %v = arith.constant dense<[0, 50]> : tensor<2xi32>
  %i = arith.constant dense<7> : tensor<2xi64>
  %r:2 = iree_linalg_ext.arg_compare dimension(1) ins(%x : tensor<2x19xi32>)
    outs(%v, %i : tensor<2xi32>, tensor<2xi64>) {
  ^bb0(%a: i32, %b: i32):
    %c = arith.cmpi sge, %a, %b : i32
    iree_linalg_ext.yield %c : i1
  } -> tensor<2xi32>, tensor<2xi64>
  return %r#0, %r#1 : tensor<2xi32>, tensor<2xi64>
}

// gives: 2 17
func.func @comparator_that_is_no_order() -> (tensor<i32>, tensor<i32>) {
  %x = arith.constant dense<[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2]> : tensor<19xi32>
  %v = arith.constant dense<0> : tensor<i32>
  %i = arith.constant dense<0> : tensor<i32>
  %r:2 = iree_linalg_ext.arg_compare dimension(0) ins(%x : tensor<19xi32>) outs(%v, %i : tensor<i32>, tensor<i32>) {
  ^bb0(%a: i32, %b: i32):
    %c = arith.cmpi ne, %a, %b : i32
    iree_linalg_ext.yield %c : i1
  } -> tensor<i32>, tensor<i32>
  return %r#0, %r#1 : tensor<i32>, tensor<i32>
}

// gives: 1 2 30 20
func.func @least_of_columns() -> (tensor<2xi8>, tensor<2xi32>) {
  %x = arith.constant dense<[[4, 2], [1, 2]]> : tensor<2x2xi8>
  %at = arith.constant dense<[[10, 20], [30, 40]]> : tensor<2x2xi32>
  %v = arith.constant dense<127> : tensor<2xi8>
  %i = arith.constant dense<0> : tensor<2xi32>
  %r:2 = iree_linalg_ext.arg_compare dimension(0) ins(%x, %at : tensor<2x2xi8>, tensor<2x2xi32>)
    outs(%v, %i : tensor<2xi8>, tensor<2xi32>) {
  ^bb0(%a: i8, %b: i8):
    %c = arith.cmpi slt, %a, %b : i8
    iree_linalg_ext.yield %c : i1
  } -> tensor<2xi8>, tensor<2xi32>
  return %r#0, %r#1 : tensor<2xi8>, tensor<2xi32>
}

// gives: 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 46
func.func @exclusive_sums() -> (tensor<19xf32>, tensor<f32>) {
  %x = arith.constant dense<2.0> : tensor<19xf32>
  %start = arith.constant dense<10.0> : tensor<f32>
  %r:2 = iree_linalg_ext.scan dimension(0) inclusive(false) ins(%x : tensor<19xf32>)
    outs(%x, %start : tensor<19xf32>, tensor<f32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.addf %a, %b : f32
    iree_linalg_ext.yield %c : f32
  } -> tensor<19xf32>, tensor<f32>
  return %r#0, %r#1 : tensor<19xf32>, tensor<f32>
}

// gives: 9 8 8 6 5 2 5 2
func.func @differences_down_columns() -> (tensor<3x2xi32>, tensor<2xi32>) {
  %x = arith.constant dense<[[9, 8], [1, 2], [3, 4]]> : tensor<3x2xi32>
  %last = arith.constant dense<0> : tensor<2xi32>
  %r:2 = iree_linalg_ext.scan dimension(0) inclusive(true) ins(%x : tensor<3x2xi32>)
    outs(%x, %last : tensor<3x2xi32>, tensor<2xi32>) {
  ^bb0(%a: i32, %b: i32):
    %c = arith.subi %a, %b : i32
    iree_linalg_ext.yield %c : i32
  } -> tensor<3x2xi32>, tensor<2xi32>
  return %r#0, %r#1 : tensor<3x2xi32>, tensor<2xi32>
}

// gives: 3 4 7 7
func.func @one_element_leaves_the_accumulator() -> (tensor<1x2xi32>, tensor<2xi32>) {
  %x = arith.constant dense<[[3, 4]]> : tensor<1x2xi32>
  %last = arith.constant dense<7> : tensor<2xi32>
  %r:2 = iree_linalg_ext.scan dimension(0) inclusive(true) ins(%x : tensor<1x2xi32>)
    outs(%x, %last : tensor<1x2xi32>, tensor<2xi32>) {
  ^bb0(%a: i32, %b: i32):
    %c = arith.addi %a, %b : i32
    iree_linalg_ext.yield %c : i32
  } -> tensor<1x2xi32>, tensor<2xi32>
  return %r#0, %r#1 : tensor<1x2xi32>, tensor<2xi32>
}

memref.global "private" constant @terms : memref<2x3xi32> = dense<[[3, 9, 1], [5, 2, 4]]>

// gives: 3 2 1 5 9 4
func.func @sort_of_a_column_in_place() -> memref<2x3xi32> {
  %terms = memref.get_global @terms : memref<2x3xi32>
  %x = memref.alloc() : memref<2x3xi32>
  memref.copy %terms, %x : memref<2x3xi32> to memref<2x3xi32>
  %c1 = memref.subview %x[0, 1] [2, 1] [1, 1] : memref<2x3xi32> to memref<2xi32, strided<[3], offset: 1>>
  iree_linalg_ext.sort dimension(0) ins(%c1 : memref<2xi32, strided<[3], offset: 1>>)
    outs(%c1 : memref<2xi32, strided<[3], offset: 1>>) {
  ^bb0(%a: i32, %b: i32):
    %c = arith.cmpi slt, %a, %b : i32
    iree_linalg_ext.yield %c : i1
  }
  return %x : memref<2x3xi32>
}

// fails: the outputs do not fit the input
func.func @output_too_short() -> tensor<?xi32> {
  %x = arith.constant dense<1> : tensor<3xi32>
  %last = arith.constant dense<0> : tensor<i32>
  %two = arith.constant 2 : index
  %out = tensor.empty(%two) : tensor<?xi32>
  %r:2 = iree_linalg_ext.scan dimension(0) inclusive(true) ins(%x : tensor<3xi32>)
    outs(%out, %last : tensor<?xi32>, tensor<i32>) {
  ^bb0(%a: i32, %b: i32):
    %c = arith.addi %a, %b : i32
    iree_linalg_ext.yield %c : i32
  } -> tensor<?xi32>, tensor<i32>
  return %r#0 : tensor<?xi32>
}
