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
// -----
// refused: cannot be its element type
func.func private @f(tensor<4xmemref<4xf32>>)
// -----
// refused: cannot be its element type
func.func private @f(memref<4xtensor<4xf32>>)
// -----
// refused: cannot be its element type
func.func private @f(vector<4xcomplex<f32>>)
// -----
// refused: cannot be its element type
func.func private @f(complex<complex<f32>>)
// -----
// refused: it cannot have an encoding
func.func private @f(tensor<*xf32, "e">)
// -----
// refused: it cannot have a layout
func.func private @f(memref<*xf32, strided<[]>>)
// -----
// refused: `d1` is named twice
func.func private @f(memref<2x2xf32, affine_map<(d1, d1) -> (d1)>>)
// -----
// refused: its name is already taken
module @outer {
  module @inner {
    func.func private @f()
    func.func private @f()
  }
}
