// Where nothing leads, a value may be defined by itself.
// gives: 1
func.func @defined_by_itself() -> i32 {
  %one = arith.constant 1 : i32
  return %one : i32
^dead:
  %a = arith.addi %b, %one : i32
  %b = arith.addi %a, %one : i32
  return %b : i32
}
