// Loops, branches, calls and the C interface.
func.func private @abs(i32) -> i32

func.func @divide(%a: i32, %b: i32) -> (i32, i32) attributes {llvm.emit_c_interface} {
  %quotient = arith.floordivsi %a, %b : i32
  %rest = arith.remsi %a, %b : i32
  return %quotient, %rest : i32, i32
}

func.func private @"a \22name\22"(%flag: i32, %n: index) -> index {
  %one = arith.constant 1 : index
  %ten = arith.constant 10 : index
  cf.switch %flag : i32, [default: ^join(%n : index), 1: ^join(%one : index), -2: ^join(%ten : index), 3: ^twice]
^twice:
  %large = arith.cmpi sgt, %n, %ten : index
  cf.cond_br %large, ^join(%ten : index), ^join(%one : index)
^join(%x: index):
  return %x : index
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %zero = arith.constant 0 : i32
  %minus = arith.constant -7 : i32
  %two = arith.constant 2 : i32
  %q, %r = call @divide(%minus, %two) : (i32, i32) -> (i32, i32)
  %function = func.constant @abs : (i32) -> i32
  %size = call_indirect %function(%q) : (i32) -> i32
  vector.print %size : i32
  vector.print %r : i32

  affine.for %i = -2 to 5 {
    %flag = arith.index_cast %i : index to i32
    %x = func.call @"a \22name\22"(%flag, %c7) : (i32, index) -> index
    %y = scf.index_switch %i -> index
    case 2 { scf.yield %c3 : index }
    case -1 { scf.yield %c1 : index }
    default { scf.yield %x : index }
    %z = affine.apply affine_map<(i)[y] -> (100 * y + 10 * (i mod 3) + i floordiv 2 + i ceildiv 2)>(%i)[%c7]
    vector.print %y : index
    vector.print %z : index
  }

  %sum = scf.parallel (%i, %j) = (%c0, %c1) to (%c3, %c7) step (%c1, %c3) init (%c7) -> index {
    %term = index.mul %i, %j
    scf.reduce(%term : index) {
    ^bb0(%a: index, %b: index):
      %both = index.add %a, %b
      scf.reduce.return %both : index
    }
  }
  vector.print %sum : index
  scf.forall (%i) in (3) { vector.print %i : index }
  affine.parallel (%i, %j) = (0, 1) to (2, symbol(%c7)) step (1, 4) { vector.print %j : index }

  %steps:2 = scf.while (%n = %c7, %count = %c0) : (index, index) -> (index, index) {
    %goes_on = index.cmp ne(%n, %c1)
    scf.condition(%goes_on) %n, %count : index, index
  } do {
  ^bb0(%n: index, %count: index):
    %odd = index.castu %n : index to i1
    %next = scf.if %odd -> index {
      %triple = arith.muli %n, %c3 overflow<nsw, nuw> : index
      %more = arith.addi %triple, %c1 : index
      scf.yield %more : index
    } else {
      %half = index.shru %n, %c1
      scf.yield %half : index
    }
    %counted = arith.addi %count, %c1 : index
    scf.yield %next, %counted : index, index
  }
  vector.print %steps#1 : index

  %a = memref.alloca() : memref<2xf32>
  %b = memref.alloca() : memref<2xf32>
  %half = arith.constant 0.5 : f32
  %last = scf.for %i = %c0 to %c3 step %c1 iter_args(%m = %a) -> memref<2xf32> {
    %is_first = arith.cmpi eq, %i, %c0 : index
    %other = arith.select %is_first, %b, %m : memref<2xf32>
    scf.yield %other : memref<2xf32>
  }
  memref.store %half, %last[%c1] : memref<2xf32>
  %found = memref.load %b[%c1] : memref<2xf32>
  %holds = arith.cmpf oeq, %found, %half : f32
  cf.assert %holds, "the \"last\" buffer is the second"
  vector.print str "done \"now\"\n"
  return %zero : i32
}
