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
// -----
// refused: T is i32, but must be `FloatLike`
func.func @f(%w: i32) {
  math.absf %w : i32
  return
}
// -----
// refused: T is f32, but must be `IntLike`
func.func @f(%f: f32) {
  math.ctpop %f : f32
  return
}
// -----
// refused: its operands must have one shape
func.func @f(%w: i32, %v: vector<4xf32>) {
  math.fpowi %v, %w : vector<4xf32>, i32
  return
}
// -----
// refused: the result type is i8, but must be i1
func.func @f(%f: f32) {
  "math.isnan"(%f) : (f32) -> i8
  return
}
// -----
// refused: expected one of none, reassoc, nnan, ninf, nsz, arcp, contract, afn, fast
func.func @f(%f: f32) {
  math.sqrt %f fastmath<quick> : f32
  return
}
