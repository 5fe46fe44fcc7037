// refused: cannot be public
func.func @f(i32)
// -----
// refused: directly inside a function
func.func private @f()
func.return
// -----
// refused: there is no function @g
func.func @f() {
  func.call @g() : () -> ()
  return
}
// -----
// refused: @g has type
func.func private @g(i32) -> i32
func.func @f() {
  call @g() : () -> ()
  return
}
// -----
// refused: there is no function @g
func.func @f() {
  %0 = func.constant @g : () -> ()
  return
}
// -----
// refused: @g has type
func.func private @g(i32) -> i32
func.func @f() {
  %0 = constant @g : () -> ()
  return
}
// -----
// refused: the function takes [i32]
func.func @f(%x: f32, %g: (i32) -> i32) {
  %0 = "func.call_indirect"(%g, %x) : ((i32) -> i32, f32) -> i32
  return
}
// -----
// refused: its type must be a function type
"func.func"() <{sym_name = "g", function_type = i32, sym_visibility = "private"}> ({}) : () -> ()
// -----
// refused: its region must end with 'func.return'
func.func @g() {
}
// -----
// refused: there is no function
module @a {
  func.func private @g()
}
func.func @f() {
  func.call @a::@g() : () -> ()
  return
}
// -----
// refused: it must stand in a module
func.func @f() {
  func.func private @g()
  return
}
// -----
// refused: an attribute does not suit its argument
func.func private @f(i32 {torch.type_bound = !torch.tensor})
