// The old value is read before the write.
// allocations: 0, copies: 0
func.func @read_first(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c1 = arith.constant 1 : index
  %old = tensor.extract %x[%c1] : tensor<4xi32>
  %y = tensor.insert %n into %x[%c1] : tensor<4xi32>
  return %y, %old : tensor<4xi32>, i32
}

// -----

// The old value is read after the write.
// allocations: 1, copies: 1
func.func @read_later(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c1 = arith.constant 1 : index
  %y = tensor.insert %n into %x[%c1] : tensor<4xi32>
  %old = tensor.extract %x[%c1] : tensor<4xi32>
  return %y, %old : tensor<4xi32>, i32
}

// -----

// The argument must stay as it is.
// allocations: 1, copies: 1
func.func @read_only(%x: tensor<4xi32> {bufferization.writable = false}, %n: i32) -> (tensor<4xi32>, i32) {
  %c1 = arith.constant 1 : index
  %y = tensor.insert %n into %x[%c1] : tensor<4xi32>
  return %y, %n : tensor<4xi32>, i32
}

// -----

// A constant is never written.
// allocations: 1, copies: 1
func.func @constant(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c1 = arith.constant 1 : index
  %k = arith.constant dense<[5, 6, 7, 8]> : tensor<4xi32>
  %y = tensor.insert %n into %k[%c1] : tensor<4xi32>
  return %y, %n : tensor<4xi32>, i32
}

// -----

// A fill needs room of its own, but not the old elements.
// allocations: 1, copies: 0
func.func @overwritten(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c1 = arith.constant 1 : index
  %y = linalg.fill ins(%n : i32) outs(%x : tensor<4xi32>) -> tensor<4xi32>
  %old = tensor.extract %x[%c1] : tensor<4xi32>
  return %y, %old : tensor<4xi32>, i32
}

// -----

// Two fills use one empty tensor in turn.
// allocations: 1, copies: 0
func.func @in_turn(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c1 = arith.constant 1 : index
  %e = tensor.empty() : tensor<4xi32>
  %a = linalg.fill ins(%n : i32) outs(%e : tensor<4xi32>) -> tensor<4xi32>
  %first = tensor.extract %a[%c1] : tensor<4xi32>
  %b = linalg.add ins(%x, %x : tensor<4xi32>, tensor<4xi32>) outs(%e : tensor<4xi32>) -> tensor<4xi32>
  return %b, %first : tensor<4xi32>, i32
}

// -----

// Each element is read only for itself.
// allocations: 0, copies: 0
func.func @in_step(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %y = linalg.add ins(%x, %x : tensor<4xi32>, tensor<4xi32>) outs(%x : tensor<4xi32>) -> tensor<4xi32>
  return %y, %n : tensor<4xi32>, i32
}

// -----

// The elements change places.
// allocations: 1, copies: 0
func.func @reversed(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %y = linalg.generic {
    indexing_maps = [affine_map<(i) -> (3 - i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]
  } ins(%x : tensor<4xi32>) outs(%x : tensor<4xi32>) {
  ^bb0(%a: i32, %b: i32):
    linalg.yield %a : i32
  } -> tensor<4xi32>
  return %y, %n : tensor<4xi32>, i32
}

// -----

// A write to a view reaches its source.
// allocations: 1, copies: 1
func.func @view(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = tensor.expand_shape %x [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
  %new = tensor.insert %n into %rows[%c0, %c1] : tensor<2x2xi32>
  %y = tensor.collapse_shape %new [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %old = tensor.extract %x[%c1] : tensor<4xi32>
  return %y, %old : tensor<4xi32>, i32
}

// -----

// A loop works on each tile where it lies.
// allocations: 0, copies: 0
func.func @tiles(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %y = scf.for %i = %c0 to %c4 step %c2 iter_args(%all = %x) -> tensor<4xi32> {
    %tile = tensor.extract_slice %all[%i] [2] [1] : tensor<4xi32> to tensor<2xi32>
    %twice = linalg.add ins(%tile, %tile : tensor<2xi32>, tensor<2xi32>) outs(%tile : tensor<2xi32>) -> tensor<2xi32>
    %next = tensor.insert_slice %twice into %all[%i] [2] [1] : tensor<2xi32> into tensor<4xi32>
    scf.yield %next : tensor<4xi32>
  }
  return %y, %n : tensor<4xi32>, i32
}

// -----

// The whole is returned as it is after the write to its tile.
// allocations: 1, copies: 0
func.func @one_tile(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %e = tensor.empty() : tensor<4xi32>
  %all = linalg.add ins(%x, %x : tensor<4xi32>, tensor<4xi32>) outs(%e : tensor<4xi32>) -> tensor<4xi32>
  %tile = tensor.extract_slice %all[1] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %new = linalg.fill ins(%n : i32) outs(%tile : tensor<2xi32>) -> tensor<2xi32>
  %y = tensor.insert_slice %new into %all[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %y, %n : tensor<4xi32>, i32
}

// -----

// The tile goes to another place, which overlaps its own.
// allocations: 1, copies: 2
func.func @shifted(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c1 = arith.constant 1 : index
  %tile = tensor.extract_slice %x[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %new = tensor.insert %n into %tile[%c1] : tensor<2xi32>
  %y = tensor.insert_slice %new into %x[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %y, %n : tensor<4xi32>, i32
}

// -----

// The trips of a parallel loop write their own parts.
// allocations: 0, copies: 0
func.func @shared(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c1 = arith.constant 1 : index
  %y = scf.forall (%i) in (2) shared_outs(%all = %x) -> tensor<4xi32> {
    %tile = tensor.extract_slice %all[%i] [2] [2] : tensor<4xi32> to tensor<2xi32>
    %new = tensor.insert %n into %tile[%c1] : tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %new into %all[%i] [2] [2] : tensor<2xi32> into tensor<4xi32>
    }
  }
  return %y, %n : tensor<4xi32>, i32
}

// -----

// Only the other branch reads the old value.
// allocations: 0, copies: 0
func.func @branches(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c1 = arith.constant 1 : index
  %odd = arith.trunci %n : i32 to i1
  %y, %r = scf.if %odd -> (tensor<4xi32>, i32) {
    %new = tensor.insert %n into %x[%c1] : tensor<4xi32>
    scf.yield %new, %n : tensor<4xi32>, i32
  } else {
    %old = tensor.extract %x[%c1] : tensor<4xi32>
    scf.yield %x, %old : tensor<4xi32>, i32
  }
  return %y, %r : tensor<4xi32>, i32
}

// -----

// The next trip reads what this one would overwrite.
// allocations: 1, copies: 1
func.func @next_trip(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %trips = arith.index_cast %n : i32 to index
  %r = scf.for %i = %c0 to %trips step %c1 iter_args(%sum = %n) -> i32 {
    %old = tensor.extract %x[%c1] : tensor<4xi32>
    %new = tensor.insert %n into %x[%c1] : tensor<4xi32>
    %other = tensor.extract %new[%c0] : tensor<4xi32>
    %both = arith.addi %old, %other : i32
    scf.yield %both : i32
  }
  return %x, %r : tensor<4xi32>, i32
}

// -----

// Each trip makes a new tensor, and hands on both.
// allocations: 2, copies: 0
func.func @swapped(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %trips = arith.index_cast %n : i32 to index
  %e = tensor.empty() : tensor<4xi32>
  %start = linalg.fill ins(%n : i32) outs(%e : tensor<4xi32>) -> tensor<4xi32>
  %y:2 = scf.for %i = %c0 to %trips step %c1 iter_args(%a = %x, %b = %start) -> (tensor<4xi32>, tensor<4xi32>) {
    %room = tensor.empty() : tensor<4xi32>
    %next = linalg.add ins(%a, %b : tensor<4xi32>, tensor<4xi32>) outs(%room : tensor<4xi32>) -> tensor<4xi32>
    scf.yield %b, %next : tensor<4xi32>, tensor<4xi32>
  }
  return %y#0, %n : tensor<4xi32>, i32
}

// -----

// The empty tensor is written again while the loop carries what was first written to it.
// allocations: 2, copies: 0
func.func @carried_room(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %trips = arith.index_cast %n : i32 to index
  %e = tensor.empty() : tensor<4xi32>
  %start = linalg.fill ins(%n : i32) outs(%e : tensor<4xi32>) -> tensor<4xi32>
  %y = scf.for %i = %c0 to %trips step %c1 iter_args(%sum = %start) -> tensor<4xi32> {
    %twice = linalg.add ins(%x, %x : tensor<4xi32>, tensor<4xi32>) outs(%e : tensor<4xi32>) -> tensor<4xi32>
    %next = linalg.add ins(%sum, %twice : tensor<4xi32>, tensor<4xi32>) outs(%sum : tensor<4xi32>) -> tensor<4xi32>
    scf.yield %next : tensor<4xi32>
  }
  return %y, %n : tensor<4xi32>, i32
}

// -----

// A loop of blocks writes in place.
// allocations: 0, copies: 0
func.func @blocks(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %trips = arith.index_cast %n : i32 to index
  cf.br ^trip(%x, %c0 : tensor<4xi32>, index)
^trip(%all: tensor<4xi32>, %i: index):
  %new = tensor.insert %n into %all[%i] : tensor<4xi32>
  %next = arith.addi %i, %c1 : index
  %more = arith.cmpi ult, %next, %trips : index
  cf.cond_br %more, ^trip(%new, %next : tensor<4xi32>, index), ^done
^done:
  return %new, %n : tensor<4xi32>, i32
}

// -----

// One callee only reads, and the other writes what is not read again.
// allocations: 0, copies: 0
func.func private @peek(%x: tensor<4xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %r = tensor.extract %x[%c1] : tensor<4xi32>
  return %r : i32
}
func.func private @poke(%x: tensor<4xi32>, %n: i32) -> tensor<4xi32> {
  %c1 = arith.constant 1 : index
  %y = tensor.insert %n into %x[%c1] : tensor<4xi32>
  return %y : tensor<4xi32>
}
func.func @calls(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %a = call @peek(%x) : (tensor<4xi32>) -> i32
  %y = call @poke(%x, %n) : (tensor<4xi32>, i32) -> tensor<4xi32>
  return %y, %a : tensor<4xi32>, i32
}

// -----

// What a call returns is its argument.
// allocations: 1, copies: 1
func.func private @pass_on(%x: tensor<4xi32>) -> tensor<4xi32> {
  return %x : tensor<4xi32>
}
func.func @returned(%x: tensor<4xi32>, %n: i32) -> (tensor<4xi32>, i32) {
  %c1 = arith.constant 1 : index
  %same = call @pass_on(%x) : (tensor<4xi32>) -> tensor<4xi32>
  %y = tensor.insert %n into %same[%c1] : tensor<4xi32>
  %old = tensor.extract %x[%c1] : tensor<4xi32>
  return %y, %old : tensor<4xi32>, i32
}
