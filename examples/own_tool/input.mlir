func.func @main(%x: i32, %y: i32) -> i32 {
  %0 = toy.negate %x : i32
  %1 = toy.negate %0 : i32
  %2 = toy.negate %y : i32
  %3 = arith.addi %1, %2 : i32
  return %3 : i32
}
