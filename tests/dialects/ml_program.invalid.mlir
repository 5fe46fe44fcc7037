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
// refused: its region yields
ml_program.func @f() -> i32 {
  ml_program.return
}
