// refused: needs two numbers of type f32
func.func @f() {
  %0 = complex.constant [1.0 : f32] : complex<f32>
  return
}
// -----
// refused: needs two numbers of type f32
func.func @f() {
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}
// -----
// refused: must be `Part`
func.func @f(%i: i32) {
  %0 = complex.create %i, %i : complex<i32>
  return
}
// -----
// refused: must be an integer
func.func @f(%n: index, %z: complex<f32>) {
  %0 = complex.powi %z, %n : complex<f32>, index
  return
}
// -----
// refused: cannot turn complex<f32> into i32
func.func @f(%z: complex<f32>) {
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}
// -----
// refused: cannot turn f32 into i32
func.func @f(%x: f32) {
  %0 = complex.bitcast %x : f32 to i32
  return
}
// -----
// refused: E is i32, but must be `Part`
func.func @f(%w: i32) {
  complex.create %w, %w : complex<i32>
  return
}
// -----
// refused: the result type is f64, but must be f32
func.func @f(%x: complex<f32>) {
  "complex.abs"(%x) : (complex<f32>) -> f64
  return
}
// -----
// refused: it needs two numbers of type i32
func.func @f() {
  complex.constant [1.0 : f32, 2.0 : f32] : complex<i32>
  return
}
