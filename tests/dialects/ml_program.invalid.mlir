// refused: needs a value
ml_program.global private @g : i32
// -----
// refused: no global @g
func.func @f() {
  %0 = ml_program.global_load @g : i32
  return
}
// -----
// refused: no global @g of type f32
ml_program.global private mutable @g : i32
func.func @f() {
  %0 = ml_program.global_load @g : f32
  return
}
// -----
// refused: @g is mutable
ml_program.global private mutable @g : i32
func.func @f() {
  %0 = ml_program.global_load_const @g : i32
  return
}
// -----
// refused: @g is not mutable
ml_program.global private @g(1 : i32) : i32
func.func @f(%i: i32) {
  ml_program.global_store @g = %i : i32
  return
}
// -----
// refused: but should return
ml_program.func @f() -> i32 {
  ml_program.return
}
// -----
// refused: it must be directly inside 'ml_program.func'
llvm.func @g() {
  ml_program.return
}
// -----
// refused: it must be directly inside 'ml_program.subgraph'
llvm.func @g() {
  ml_program.output
}
// -----
// refused: its type must be a function type
"ml_program.func"() <{sym_name = "g", function_type = i32, sym_visibility = "private"}> ({}) : () -> ()
// -----
// refused: its type must be a function type
"ml_program.subgraph"() <{sym_name = "g", function_type = i32, sym_visibility = "private"}> ({}) : () -> ()
// -----
// refused: without a body, it cannot be public
ml_program.func @g()
// -----
// refused: without a body, it cannot be public
ml_program.subgraph @g()
// -----
// refused: it must stand in a module
func.func @f() {
  ml_program.global private mutable @g : i32
  return
}
// -----
// refused: it must stand in a module
func.func @f() {
  ml_program.func private @g()
  return
}
// -----
// refused: it must stand in a module
func.func @f() {
  ml_program.subgraph private @g()
  return
}
// -----
// refused: its region must be one block
ml_program.subgraph @g() {
  ml_program.output
^more:
  ml_program.output
}
// -----
// refused: there is no global @g of type i32
func.func @f() {
  ml_program.global_load_const @g : i32
  return
}
// -----
// refused: there is no global @g of type i32
func.func @f(%w: i32) {
  ml_program.global_store @g = %w : i32
  return
}
// -----
// refused: there is no global @g of type i32
func.func @f() {
  ml_program.global_load_graph @g ordering(() -> !ml_program.token) : i32
  return
}
// -----
// refused: there is no global @g of type i32
func.func @f(%w: i32) {
  ml_program.global_store_graph @g = %w ordering(() -> !ml_program.token) : i32
  return
}
// -----
// refused: @g is not mutable
ml_program.global private @g(1 : i32) : i32
func.func @f(%w: i32) {
  ml_program.global_store_graph @g = %w ordering(() -> !ml_program.token) : i32
  return
}
