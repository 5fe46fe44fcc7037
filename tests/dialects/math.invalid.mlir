// refused: must be `FloatLike`
func.func @f(%i: i32) {
  %0 = math.cbrt %i : i32
  return
}
// -----
// refused: must be `IntLike`
func.func @f(%x: f32) {
  %0 = math.ctpop %x : f32
  return
}
// -----
// refused: must have one shape
func.func @f(%x: f32, %v: vector<2xi32>) {
  %0 = math.fpowi %x, %v : f32, vector<2xi32>
  return
}
