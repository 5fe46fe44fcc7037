// Loops and ops that need many threads. Each function takes two tensors of 40 x 150 numbers.
!x = tensor<40x150xf32>

func.func @forall_of_small_tiles(%x: !x, %y: !x) -> !x {
  %r = scf.forall (%i, %j) = (0, 0) to (40, 150) step (2, 10) shared_outs(%out = %y) -> !x {
    %a = tensor.extract_slice %x[%i, %j] [2, 10] [1, 1] : !x to tensor<2x10xf32>
    %b = tensor.extract_slice %out[%i, %j] [2, 10] [1, 1] : !x to tensor<2x10xf32>
    %t = arith.mulf %a, %b : tensor<2x10xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %out[%i, %j] [2, 10] [1, 1] : tensor<2x10xf32> into !x
    }
  }
  return %r : !x
}

func.func @forall_of_large_tiles(%x: !x, %y: !x) -> !x {
  %r = scf.forall (%i) = (0) to (40) step (10) shared_outs(%out = %y) -> !x {
    %a = tensor.extract_slice %x[%i, 0] [10, 150] [1, 1] : !x to tensor<10x150xf32>
    %t = arith.mulf %a, %a : tensor<10x150xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %out[%i, 0] [10, 150] [1, 1] : tensor<10x150xf32> into !x
    }
  }
  return %r : !x
}

func.func @parallel_with_a_sum(%x: !x, %y: !x) -> (!x, tensor<f32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %rows = arith.constant 40 : index
  %columns = arith.constant 150 : index
  %start = arith.constant 3.0 : f32
  %given = bufferization.to_buffer %y read_only : !x to memref<40x150xf32>
  %out = memref.alloc() : memref<40x150xf32>
  memref.copy %given, %out : memref<40x150xf32> to memref<40x150xf32>
  %sum = scf.parallel (%i, %j) = (%c0, %c1) to (%rows, %columns) step (%c1, %c2) init (%start) -> f32 {
    %a = tensor.extract %x[%i, %j] : !x
    memref.store %a, %out[%i, %j] : memref<40x150xf32>
    scf.reduce(%a : f32) {
    ^bb0(%p: f32, %q: f32):
      %t = arith.addf %p, %q : f32
      scf.reduce.return %t : f32
    }
  }
  %r = bufferization.to_tensor %out restrict : memref<40x150xf32> to !x
  %s = tensor.from_elements %sum : tensor<f32>
  return %r, %s : !x, tensor<f32>
}

func.func @scan_that_cannot_be_regrouped(%x: !x, %y: !x) -> (!x, tensor<40xf32>) {
  %start = tensor.extract_slice %y[0, 0] [40, 1] [1, 1] : !x to tensor<40xf32>
  %r:2 = iree_linalg_ext.scan dimension(1) inclusive(false) ins(%x : !x) outs(%y, %start : !x, tensor<40xf32>) {
  ^bb0(%a: f32, %b: f32):
    %t = arith.subf %b, %a : f32
    iree_linalg_ext.yield %t : f32
  } -> !x, tensor<40xf32>
  return %r#0, %r#1 : !x, tensor<40xf32>
}

func.func @exclusive_sums(%x: !x, %y: !x) -> (!x, tensor<40xf32>) {
  %start = tensor.extract_slice %y[0, 0] [40, 1] [1, 1] : !x to tensor<40xf32>
  %r:2 = iree_linalg_ext.scan dimension(1) inclusive(false) ins(%x : !x) outs(%y, %start : !x, tensor<40xf32>) {
  ^bb0(%a: f32, %b: f32):
    %t = arith.addf %a, %b : f32
    iree_linalg_ext.yield %t : f32
  } -> !x, tensor<40xf32>
  return %r#0, %r#1 : !x, tensor<40xf32>
}

func.func @last_greatest(%x: !x, %y: !x) -> (tensor<40xf32>, tensor<40xi32>) {
  %start = tensor.extract_slice %y[0, 0] [40, 1] [1, 1] : !x to tensor<40xf32>
  %nowhere = arith.constant dense<-1> : tensor<40xi32>
  %r:2 = iree_linalg_ext.arg_compare dimension(1) ins(%x : !x) outs(%start, %nowhere : tensor<40xf32>, tensor<40xi32>) {
  ^bb0(%a: f32, %b: f32):
    %t = arith.cmpf oge, %a, %b : f32
    iree_linalg_ext.yield %t : i1
  } -> tensor<40xf32>, tensor<40xi32>
  return %r#0, %r#1 : tensor<40xf32>, tensor<40xi32>
}

func.func @first_greatest_in_stablehlo(%x: !x, %y: !x) -> (tensor<150xf32>, tensor<150xi32>) {
  %places = stablehlo.iota dim = 0 : tensor<40x150xi32>
  %least = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %r:2 = stablehlo.reduce(%x init: %least), (%places init: %zero) across dimensions = [0]
    : (!x, tensor<40x150xi32>, tensor<f32>, tensor<i32>) -> (tensor<150xf32>, tensor<150xi32>)
    reducer(%a: tensor<f32>, %b: tensor<f32>) (%i: tensor<i32>, %j: tensor<i32>) {
    %stays = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %value = stablehlo.select %stays, %a, %b : tensor<i1>, tensor<f32>
    %place = stablehlo.select %stays, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %value, %place : tensor<f32>, tensor<i32>
  }
  return %r#0, %r#1 : tensor<150xf32>, tensor<150xi32>
}

func.func @columns_sorted_with_a_payload(%x: !x, %y: !x) -> (!x, !x) {
  %r:2 = iree_linalg_ext.sort dimension(0) outs(%x, %y : !x, !x) {
  ^bb0(%a: f32, %b: f32, %c: f32, %d: f32):
    %t = arith.cmpf oge, %a, %b : f32
    iree_linalg_ext.yield %t : i1
  } -> !x, !x
  return %r#0, %r#1 : !x, !x
}

func.func @slice_at_an_offset_from_a_tensor(%x: !x, %y: !x) -> !x {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : index
  %number = tensor.extract %x[%c0, %c0] : !x
  %whole = arith.fptosi %number : f32 to i32
  %shift = arith.index_cast %whole : i32 to index
  %first = arith.addi %shift, %c7 : index
  %part = tensor.extract_slice %x[%first, 0] [3, 150] [1, 1] : !x to tensor<3x150xf32>
  %r = tensor.insert_slice %part into %y[%first, 0] [3, 150] [2, 1] : tensor<3x150xf32> into !x
  return %r : !x
}

!left = memref<30x20xf32, strided<[150, 3], offset: 152>>
!right = memref<20x50xf32, strided<[300, 1]>>
!part = memref<30x50xf32, strided<[150, 2], offset: 455>>

func.func @nests_on_views(%x: !x, %y: !x) -> !x {
  %a = bufferization.to_buffer %x read_only : !x to memref<40x150xf32>
  %out = memref.alloc() : memref<40x150xf32>
  bufferization.materialize_in_destination %y in writable %out : (!x, memref<40x150xf32>) -> ()
  %left = memref.subview %a[1, 2] [30, 20] [1, 3] : memref<40x150xf32> to !left
  %right = memref.subview %a[0, 0] [20, 50] [2, 1] : memref<40x150xf32> to !right
  %part = memref.subview %out[3, 5] [30, 50] [1, 2] : memref<40x150xf32> to !part
  linalg.matmul ins(%left, %right : !left, !right) outs(%part : !part)
  linalg.add ins(%part, %part : !part, !part) outs(%part : !part)
  %r = bufferization.to_tensor %out restrict : memref<40x150xf32> to !x
  return %r : !x
}

func.func @loop_with_open_sizes(%x: !x, %y: !x) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %start = tensor.cast %x : !x to tensor<?x?xf32>
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %start) -> tensor<?x?xf32> {
    %rows = tensor.dim %t, %c0 : tensor<?x?xf32>
    %columns = tensor.dim %t, %c1 : tensor<?x?xf32>
    %shape = tensor.from_elements %columns, %rows : tensor<2xindex>
    %turned = tensor.reshape %t(%shape) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
    %sum = arith.addf %turned, %turned : tensor<?x?xf32>
    scf.yield %sum : tensor<?x?xf32>
  }
  return %r : tensor<?x?xf32>
}
