// Views, copies, globals, atomics and unranked buffers.
memref.global "private" constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]> {alignment = 32}
memref.global "private" @counter : memref<f32> = dense<1.5>
memref.global "private" @scratch : memref<4xindex> = uninitialized
memref.global @flags : memref<3xi1> = dense<true>

func.func @show(%m: memref<?x?xi32, strided<[?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %m, %c0 : memref<?x?xi32, strided<[?, ?], offset: ?>>
  %columns = memref.dim %m, %c1 : memref<?x?xi32, strided<[?, ?], offset: ?>>
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %x = memref.load %m[%i, %j] : memref<?x?xi32, strided<[?, ?], offset: ?>>
      vector.print %x : i32 punctuation <comma>
    }
  }
  vector.print punctuation <newline>
  return
}

func.func @counted(%rows: index, %columns: index) -> memref<?x?xi32> {
  %m = memref.alloc(%rows, %columns) {alignment = 64} : memref<?x?xi32>
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
    outs(%m : memref<?x?xi32>) {
  ^bb0(%old: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %n = affine.apply affine_map<(i, j) -> (10 * i + j)>(%i, %j)
    %x = arith.index_cast %n : index to i32
    linalg.yield %x : i32
  }
  return %m : memref<?x?xi32>
}

func.func @without_rank(%m: memref<?x?xi32>) -> (memref<*xi32>, index) {
  %any = memref.cast %m : memref<?x?xi32> to memref<*xi32>
  %rank = memref.rank %any : memref<*xi32>
  return %any, %rank : memref<*xi32>, index
}

!any = memref<?x?xi32, strided<[?, ?], offset: ?>>

func.func @views(%one: index, %two: index, %six: index) {
  %m = call @counted(%six, %six) : (index, index) -> memref<?x?xi32>
  %part = memref.subview %m[%one, 0] [%two, 3] [2, %two]
    : memref<?x?xi32> to memref<?x3xi32, strided<[?, ?], offset: ?>>
  %a = memref.cast %part : memref<?x3xi32, strided<[?, ?], offset: ?>> to !any
  call @show(%a) : (!any) -> ()
  %turned = memref.transpose %a (i, j) -> (j, i) : !any to !any
  call @show(%turned) : (!any) -> ()

  %column = memref.subview %m[0, 4] [6, 1] [1, 1] : memref<?x?xi32> to memref<6xi32, strided<[?], offset: 4>>
  %split = memref.expand_shape %column [[0, 1]] output_shape [2, 3]
    : memref<6xi32, strided<[?], offset: 4>> into memref<2x3xi32, strided<[?, ?], offset: 4>>
  %b = memref.cast %split : memref<2x3xi32, strided<[?, ?], offset: 4>> to !any
  call @show(%b) : (!any) -> ()

  %flat = memref.collapse_shape %m [[0, 1]] : memref<?x?xi32> into memref<?xi32>
  %diagonal = memref.reinterpret_cast %flat to offset: [%one], sizes: [%one, %two], strides: [%one, %six]
    : memref<?xi32> to !any
  call @show(%diagonal) : (!any) -> ()

  %table = memref.get_global @table : memref<2x3xi32>
  memref.copy %table, %split : memref<2x3xi32> to memref<2x3xi32, strided<[?, ?], offset: 4>>
  %corner = memref.subview %m[4, 0] [2, 3] [1, 1] : memref<?x?xi32> to memref<2x3xi32, strided<[?, 1], offset: ?>>
  memref.copy %table, %corner : memref<2x3xi32> to memref<2x3xi32, strided<[?, 1], offset: ?>>
  %twin = memref.alloc(%six, %six) : memref<?x?xi32>
  memref.copy %m, %twin : memref<?x?xi32> to memref<?x?xi32>

  %any, %rank = call @without_rank(%twin) : (memref<?x?xi32>) -> (memref<*xi32>, index)
  %size = memref.dim %any, %one : memref<*xi32>
  %back = memref.cast %any : memref<*xi32> to !any
  vector.print %rank : index
  vector.print %size : index
  call @show(%back) : (!any) -> ()

  %base, %offset, %sizes:2, %steps:2 = memref.extract_strided_metadata %a : !any
    -> memref<i32>, index, index, index, index, index
  vector.print %offset : index
  vector.print %steps#0 : index
  %chosen = memref.dim %a, %one : !any
  vector.print %chosen : index
  %address = memref.extract_aligned_pointer_as_index %m : memref<?x?xi32> -> index
  %line = arith.constant 64 : index
  %rest = arith.remui %address, %line : index
  vector.print %rest : index

  %shape = memref.alloca() : memref<2xindex>
  %zero = arith.constant 0 : index
  %eighteen = arith.constant 18 : index
  memref.store %two, %shape[%zero] : memref<2xindex>
  memref.store %eighteen, %shape[%one] : memref<2xindex>
  %wide = memref.reshape %m(%shape) : (memref<?x?xi32>, memref<2xindex>) -> memref<?x?xi32>
  %x = memref.load %wide[%one, %two] : memref<?x?xi32>
  vector.print %x : i32
  %list = memref.cast %shape : memref<2xindex> to memref<?xindex>
  %open = memref.reshape %m(%list) : (memref<?x?xi32>, memref<?xindex>) -> memref<*xi32>
  %closed = memref.cast %open : memref<*xi32> to !any
  call @show(%closed) : (!any) -> ()
  memref.dealloc %any : memref<*xi32>
  memref.dealloc %m : memref<?x?xi32>
  return
}

func.func @others(%one: index, %two: index) {
  %bytes = memref.alloc() : memref<32xi8>
  %eight = arith.constant 8 : index
  %words = memref.view %bytes[%eight][%two] : memref<32xi8> to memref<?xi32>
  %word = arith.constant 0x01020304 : i32
  memref.store %word, %words[%one] : memref<?xi32>
  %thirteen = arith.constant 13 : index
  %byte = memref.load %bytes[%thirteen] : memref<32xi8>
  vector.print %byte : i8
  %before = memref.atomic_rmw addi %word, %words[%one] : (i32, memref<?xi32>) -> i32
  %after = memref.atomic_rmw maxs %before, %words[%one] : (i32, memref<?xi32>) -> i32
  vector.print %after : i32
  memref.dealloc %bytes : memref<32xi8>

  %counter = memref.get_global @counter : memref<f32>
  %half = arith.constant 0.5 : f32
  %old = memref.atomic_rmw addf %half, %counter[] : (f32, memref<f32>) -> f32
  %new = memref.load %counter[] : memref<f32>
  vector.print %old : f32
  vector.print %new : f32

  %scratch = memref.get_global @scratch : memref<4xindex>
  memref.alloca_scope {
    %local = memref.alloca(%two) : memref<?xindex>
    memref.store %thirteen, %local[%one] : memref<?xindex>
    %read = memref.load %local[%one] : memref<?xindex>
    memref.store %read, %scratch[%two] : memref<4xindex>
  }
  %found = memref.load %scratch[%two] : memref<4xindex>
  vector.print %found : index
  %flags = memref.get_global @flags : memref<3xi1>
  %flag = memref.load %flags[%two] : memref<3xi1>
  vector.print %flag : i1
  return
}

func.func @main() -> i32 {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %six = arith.constant 6 : index
  call @views(%one, %two, %six) : (index, index, index) -> ()
  call @others(%one, %two) : (index, index) -> ()
  %status = arith.constant 0 : i32
  return %status : i32
}
