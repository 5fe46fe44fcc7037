// refused: `%w` is not defined
func.func @f(%w: i32) {
  "builtin.module"() ({
    arith.addi %w, %w : i32
  }) : () -> ()
  return
}
// -----
// refused: it needs a result
func.func @f(%f: f32) {
  "builtin.unrealized_conversion_cast"(%f) : (f32) -> ()
  return
}
// -----
// refused: its region must be one block
"builtin.module"() ({}) : () -> ()
// -----
// refused: its region must be one block
module {
^first:
^second:
}
// -----
// refused: its region takes [i32], but should have []
"builtin.module"() ({
^first(%a: i32):
}) : () -> ()
// -----
// refused: its name is already taken
func.func private @a()
func.func private @a()
// -----
// refused: `%w` is not defined
func.func @f(%w: i32) {
  module {
    arith.addi %w, %w : i32
  }
  return
}
