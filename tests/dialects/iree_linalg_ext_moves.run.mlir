// Each public function takes nothing. The comment before it lists its results, or gives a part of its error.

// after: tile-and-fuse{tile-sizes=3} leaves no ins(%cst,
// gives: 0 137 248 0
func.func @scatter_keeps_the_order() -> tensor<2x2xi32> {
  %u = arith.constant dense<[1, 2, 3, 4, 5, 7, 8]> : tensor<7xi32>
  %i = arith.constant dense<[[1, 0], [0, 1], [1, 0], [0, 1], [9, -9], [1, 0], [0, 1]]> : tensor<7x2xi64>
  %m = arith.constant dense<[1, 1, 3, 1, 2, 1, 1]> : tensor<7xi8>
  %o = arith.constant dense<0> : tensor<2x2xi32>
  %r = iree_linalg_ext.scatter dimension_map = [1, 0] unique_indices(false)
    ins(%u, %i, %m : tensor<7xi32>, tensor<7x2xi64>, tensor<7xi8>)
    outs(%o : tensor<2x2xi32>) {
  ^bb0(%new: i32, %old: i32):
    %ten = arith.constant 10 : i32
    %shifted = arith.muli %old, %ten : i32
    %sum = arith.addi %shifted, %new : i32
    iree_linalg_ext.yield %sum : i32
  } -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// gives: 14 23 32 41
func.func @scatter_into_its_own_updates() -> tensor<4xi32> {
  %u = tensor.generate {
  ^bb0(%a: index):
    %one = arith.constant 1 : i32
    %n = arith.index_cast %a : index to i32
    %next = arith.addi %n, %one : i32
    tensor.yield %next : i32
  } : tensor<4xi32>
  %i = arith.constant dense<[3, 2, 1, 0]> : tensor<4xi32>
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(true)
    ins(%u, %i : tensor<4xi32>, tensor<4xi32>)
    outs(%u : tensor<4xi32>) {
  ^bb0(%new: i32, %old: i32):
    %ten = arith.constant 10 : i32
    %shifted = arith.muli %old, %ten : i32
    %sum = arith.addi %shifted, %new : i32
    iree_linalg_ext.yield %sum : i32
  } -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// gives: 9 92 9 913
func.func @scatter_into_a_column() -> memref<2x2xi32> {
  %u0 = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %u = bufferization.to_buffer %u0 : tensor<3xi32> to memref<3xi32>
  %i0 = arith.constant dense<[1, 0, 1]> : tensor<3xi32>
  %i = bufferization.to_buffer %i0 : tensor<3xi32> to memref<3xi32>
  %o = memref.alloc() : memref<2x2xi32>
  %fill = arith.constant 9 : i32
  linalg.fill ins(%fill : i32) outs(%o : memref<2x2xi32>)
  %column = memref.subview %o[0, 1] [2, 1] [1, 1] : memref<2x2xi32> to memref<2xi32, strided<[2], offset: 1>>
  iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : memref<3xi32>, memref<3xi32>)
    outs(%column : memref<2xi32, strided<[2], offset: 1>>) {
  ^bb0(%new: i32, %old: i32):
    %ten = arith.constant 10 : i32
    %shifted = arith.muli %old, %ten : i32
    %sum = arith.addi %shifted, %new : i32
    iree_linalg_ext.yield %sum : i32
  }
  return %o : memref<2x2xi32>
}

// fails: out of bounds
func.func @scatter_past_the_end() -> tensor<2xi32> {
  %u = arith.constant dense<1> : tensor<1xi32>
  %i = arith.constant dense<2> : tensor<1xi32>
  %o = arith.constant dense<0> : tensor<2xi32>
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : tensor<1xi32>, tensor<1xi32>)
    outs(%o : tensor<2xi32>) {
  ^bb0(%new: i32, %old: i32):
    iree_linalg_ext.yield %new : i32
  } -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// gives: 4385
func.func @scatter_of_many_short_rows() -> i32 {
  %u = tensor.generate {
  ^bb0(%a: index, %b: index):
    %n = affine.apply affine_map<(a, b) -> (a * 7 + b)>(%a, %b)
    %value = arith.index_cast %n : index to i32
    tensor.yield %value : i32
  } : tensor<1100x19xi32>
  %i = tensor.generate {
  ^bb0(%a: index):
    %square = arith.muli %a, %a : index
    %row = affine.apply affine_map<(a) -> (a mod 13)>(%square)
    tensor.yield %row : index
  } : tensor<1100xindex>
  %o = arith.constant dense<0> : tensor<13x19xi32>
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : tensor<1100x19xi32>, tensor<1100xindex>)
    outs(%o : tensor<13x19xi32>) {
  ^bb0(%new: i32, %old: i32):
    %three = arith.constant 3 : i32
    %shifted = arith.muli %old, %three : i32
    %sum = arith.addi %shifted, %new : i32
    iree_linalg_ext.yield %sum : i32
  } -> tensor<13x19xi32>
  %zero = arith.constant dense<0> : tensor<i32>
  %checksum = linalg.generic {
    indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> ()>], iterator_types = ["reduction", "reduction"]
  } ins(%r : tensor<13x19xi32>) outs(%zero : tensor<i32>) {
  ^bb0(%x: i32, %so_far: i32):
    %a = linalg.index 0 : index
    %b = linalg.index 1 : index
    %n = affine.apply affine_map<(a, b) -> (a * 19 + b + 1)>(%a, %b)
    %weight = arith.index_cast %n : index to i32
    %term = arith.muli %x, %weight : i32
    %sum = arith.addi %so_far, %term : i32
    linalg.yield %sum : i32
  } -> tensor<i32>
  %low = tensor.extract %checksum[] : tensor<i32>
  %prime = arith.constant 9973 : i32
  %rest = arith.remui %low, %prime : i32
  return %rest : i32
}

// gives: 4672
func.func @scatter_of_long_rows() -> i32 {
  %u = tensor.generate {
  ^bb0(%a: index, %b: index):
    %n = affine.apply affine_map<(a, b) -> (a * 7 + b)>(%a, %b)
    %value = arith.index_cast %n : index to i32
    tensor.yield %value : i32
  } : tensor<20x1043xi32>
  %i = tensor.generate {
  ^bb0(%a: index):
    %square = arith.muli %a, %a : index
    %row = affine.apply affine_map<(a) -> (a mod 3)>(%square)
    tensor.yield %row : index
  } : tensor<20xindex>
  %o = arith.constant dense<0> : tensor<3x1043xi32>
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(false)
    ins(%u, %i : tensor<20x1043xi32>, tensor<20xindex>)
    outs(%o : tensor<3x1043xi32>) {
  ^bb0(%new: i32, %old: i32):
    %three = arith.constant 3 : i32
    %shifted = arith.muli %old, %three : i32
    %sum = arith.addi %shifted, %new : i32
    iree_linalg_ext.yield %sum : i32
  } -> tensor<3x1043xi32>
  %zero = arith.constant dense<0> : tensor<i32>
  %checksum = linalg.generic {
    indexing_maps = [affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> ()>], iterator_types = ["reduction", "reduction"]
  } ins(%r : tensor<3x1043xi32>) outs(%zero : tensor<i32>) {
  ^bb0(%x: i32, %so_far: i32):
    %a = linalg.index 0 : index
    %b = linalg.index 1 : index
    %n = affine.apply affine_map<(a, b) -> (a * 1043 + b + 1)>(%a, %b)
    %weight = arith.index_cast %n : index to i32
    %term = arith.muli %x, %weight : i32
    %sum = arith.addi %so_far, %term : i32
    linalg.yield %sum : i32
  } -> tensor<i32>
  %low = tensor.extract %checksum[] : tensor<i32>
  %prime = arith.constant 9973 : i32
  %rest = arith.remui %low, %prime : i32
  return %rest : i32
}

// after: one-shot-bufferize leaves no outs(%cst
// gives: 5 6 -1 -1 1 2
func.func @masked_gather() -> tensor<3x2xf16> {
  %u = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf16>
  %i = arith.constant dense<[2, 77, 0]> : tensor<3xi8>
  %m = arith.constant dense<[true, false, true]> : tensor<3xi1>
  %o = arith.constant dense<-1.0> : tensor<3x2xf16>
  %r = iree_linalg_ext.gather dimension_map = [0]
    ins(%u, %i, %m : tensor<3x2xf16>, tensor<3xi8>, tensor<3xi1>)
    outs(%o : tensor<3x2xf16>) -> tensor<3x2xf16>
  return %r : tensor<3x2xf16>
}

// gives: 5 2
func.func @gather_of_buffers() -> memref<2xi32> {
  %u0 = arith.constant dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
  %u = bufferization.to_buffer %u0 : tensor<3x2xi32> to memref<3x2xi32>
  %i0 = arith.constant dense<[[0, 2], [1, 0]]> : tensor<2x2xi32>
  %i = bufferization.to_buffer %i0 : tensor<2x2xi32> to memref<2x2xi32>
  %o = memref.alloc() : memref<2xi32>
  iree_linalg_ext.gather dimension_map = [1, 0]
    ins(%u, %i : memref<3x2xi32>, memref<2x2xi32>)
    outs(%o : memref<2xi32>)
  return %o : memref<2xi32>
}

// fails: out of bounds
func.func @gather_before_the_start() -> tensor<1xi32> {
  %u = arith.constant dense<[1, 2]> : tensor<2xi32>
  %i = arith.constant dense<-1> : tensor<1xi32>
  %o = tensor.empty() : tensor<1xi32>
  %r = iree_linalg_ext.gather dimension_map = [0]
    ins(%u, %i : tensor<2xi32>, tensor<1xi32>)
    outs(%o : tensor<1xi32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}

// gives: 0 1 2 3 4
func.func @map_load_of_nothing() -> tensor<5xi32> {
  %none = arith.constant 0 : index
  %u = tensor.empty(%none) : tensor<?xi32>
  %o = tensor.empty() : tensor<5xi32>
  %r = iree_linalg_ext.map_load %u into %o {
  ^bb0(%a: index):
    %padding = arith.index_cast %a : index to i32
    iree_linalg_ext.yield %a, %padding : index, i32
  } : tensor<?xi32> into tensor<5xi32> -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// gives: 9 1 3 9 9 2 4 9
func.func @map_load_of_a_vector() -> tensor<2x4xi32> {
  %u = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %o = tensor.empty() : tensor<2x4xi32>
  %r = iree_linalg_ext.map_load %u into %o {
  ^bb0(%a: index, %b: index):
    %padding = arith.constant 9 : i32
    %row = affine.apply affine_map<(b) -> (b - 1)>(%b)
    iree_linalg_ext.yield %row, %a, %padding : index, index, i32
  } : vector<2x2xi32> into tensor<2x4xi32> -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}

// fails: out of bounds
func.func @map_store_past_the_end() -> tensor<2xi32> {
  %u = arith.constant dense<1> : tensor<3xi32>
  %o = arith.constant dense<0> : tensor<2xi32>
  %r = iree_linalg_ext.map_store %u into %o {
  ^bb0(%a: index):
    %on = arith.constant true
    iree_linalg_ext.yield %a, %on : index, i1
  } : tensor<3xi32> into tensor<2xi32> -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// after: func.func(iree-linalg-ext-decompose-map-store) leaves no map_store
// gives: 0 3 4 0 1 2
func.func @map_store_of_rows() -> memref<2x3xi32> {
  %u = arith.constant dense<[[1, 2], [3, 4], [5, 6]]> : vector<3x2xi32>
  %o = memref.alloc() : memref<2x3xi32>
  %fill = arith.constant 0 : i32
  linalg.fill ins(%fill : i32) outs(%o : memref<2x3xi32>)
  iree_linalg_ext.map_store %u into %o {
  ^bb0(%a: index, %b: index):
    %one = arith.constant 1 : index
    %row = arith.subi %one, %a : index
    %column = affine.apply affine_map<(b) -> (b + 1)>(%b)
    %on = arith.cmpi ule, %a, %one : index
    iree_linalg_ext.yield %row, %column, %on : index, index, i1
  } : vector<3x2xi32> into memref<2x3xi32>
  return %o : memref<2x3xi32>
}

// after: func.func(iree-linalg-ext-decompose-map-store) leaves no map_store
// gives: 0 0 4 0 0 2 0 0 0 3 6 0
func.func @map_store_into_a_block() -> memref<3x4xi32> {
  %u = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %o = memref.alloc() : memref<3x4xi32>
  %fill = arith.constant 0 : i32
  linalg.fill ins(%fill : i32) outs(%o : memref<3x4xi32>)
  %view = memref.subview %o[0, 1] [3, 2] [1, 1] : memref<3x4xi32> to memref<3x2xi32, strided<[4, 1], offset: 1>>
  iree_linalg_ext.map_store %u into %view {
  ^bb0(%a: index, %b: index):
    %on = arith.cmpi ne, %a, %b : index
    iree_linalg_ext.yield %b, %a, %on : index, index, i1
  } : vector<2x3xi32> into memref<3x2xi32, strided<[4, 1], offset: 1>>
  return %o : memref<3x4xi32>
}

// after: func.func(iree-linalg-ext-decompose-map-store) leaves no map_store
// gives: 0 0 0 4 0 2 0 0 0 3 0 6
func.func @map_store_into_odd_columns() -> memref<3x4xi32> {
  %u = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %o = memref.alloc() : memref<3x4xi32>
  %fill = arith.constant 0 : i32
  linalg.fill ins(%fill : i32) outs(%o : memref<3x4xi32>)
  %view = memref.subview %o[0, 1] [3, 2] [1, 2] : memref<3x4xi32> to memref<3x2xi32, strided<[4, 2], offset: 1>>
  iree_linalg_ext.map_store %u into %view {
  ^bb0(%a: index, %b: index):
    %on = arith.cmpi ne, %a, %b : index
    iree_linalg_ext.yield %b, %a, %on : index, index, i1
  } : vector<2x3xi32> into memref<3x2xi32, strided<[4, 2], offset: 1>>
  return %o : memref<3x4xi32>
}
