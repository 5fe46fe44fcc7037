// refused: does not have the types of that block
func.func @f(%i: i32) {
  cf.br ^next(%i : i32)
  ^next:
  return
}
// -----
// refused: must be `i1`
func.func @f(%i: i32) {
  cf.assert %i, "never"
  return
}
// -----
// refused: two weights
func.func @f(%c: i1) {
  cf.cond_br %c weights([1, 2, 3]), ^next, ^next
  ^next:
  return
}
// -----
// refused: cannot both be zero
func.func @f(%c: i1) {
  cf.cond_br %c weights([0, 0]), ^next, ^next
  ^next:
  return
}
// -----
// refused: must have the type of the flag
func.func @f(%i: i32) {
  "cf.switch"(%i)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>,
    operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^next:
  return
}
// -----
// refused: a block for each case
func.func @f(%i: i32) {
  "cf.switch"(%i)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<[1, 2]> : vector<2xi32>,
    operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^next:
  return
}
// -----
// refused: it jumps to the entry block of its region
func.func @f() {
^entry:
  cf.br ^entry
^next:
  return
}
// -----
// refused: it needs 1 successors
func.func @f() {
  "cf.br"() : () -> ()
^next:
  return
}
// -----
// refused: it needs 1 successors
func.func @f() {
  "cf.br"()[^next, ^next] : () -> ()
^next:
  return
}
// -----
// refused: operand 0 is used where its definition does not reach
func.func @f(%c: i1) {
  cf.cond_br %c, ^yes, ^no
^yes:
  %a = arith.constant 1 : i32
  cf.br ^no
^no:
  arith.addi %a, %a : i32
  return
}
// -----
// refused: its region must end with 'func.return'
func.func @g() {
  cf.br ^next
^next:
}
// -----
// refused: the flag must be an integer
func.func @f(%i: index) {
  cf.switch %i : index, [default: ^next]
^next:
  return
}
// -----
// refused: each operand must go to a case
func.func @f(%w: i32) {
  "cf.switch"(%w, %w)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi32>,
    operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> ()
^next:
  return
}
