// refused: must be signless
func.func @f() {
  %0 = arith.constant 1 : ui8
  return
}
// -----
// refused: must be `IntLike`
func.func @f(%x: f32) {
  %0 = arith.addi %x, %x : f32
  return
}
// -----
// refused: must be `FloatLike`
func.func @f(%i: i32) {
  %0 = arith.addf %i, %i : i32
  return
}
// -----
// refused: cannot change the shape
func.func @f(%v: vector<2xi32>) {
  %0 = arith.extsi %v : vector<2xi32> to vector<3xi64>
  return
}
// -----
// refused: cannot turn i32 into i8
func.func @f(%i: i32) {
  %0 = arith.extui %i : i32 to i8
  return
}
// -----
// refused: cannot turn i32 into i64
func.func @f(%i: i32) {
  %0 = arith.trunci %i : i32 to i64
  return
}
// -----
// refused: cannot change the shape
func.func @f(%v: vector<2xi32>) {
  %0 = arith.trunci %v : vector<2xi32> to i8
  return
}
// -----
// refused: cannot turn f32 into f16
func.func @f(%x: f32) {
  %0 = arith.extf %x : f32 to f16
  return
}
// -----
// refused: cannot change the shape
func.func @f(%vf: vector<2xf32>) {
  %0 = arith.extf %vf : vector<2xf32> to f64
  return
}
// -----
// refused: cannot turn f32 into f32
func.func @f(%x: f32) {
  %0 = arith.truncf %x : f32 to f32
  return
}
// -----
// refused: cannot change the shape
func.func @f(%vf: vector<2xf32>) {
  %0 = arith.truncf %vf : vector<2xf32> to f16
  return
}
// -----
// refused: cannot turn index into f32
func.func @f(%n: index) {
  %0 = arith.sitofp %n : index to f32
  return
}
// -----
// refused: cannot turn i32 into i64
func.func @f(%i: i32) {
  %0 = arith.index_cast %i : i32 to i64
  return
}
// -----
// refused: cannot turn f32 into i64
func.func @f(%x: f32) {
  %0 = arith.bitcast %x : f32 to i64
  return
}
// -----
// refused: cannot turn f32 into f16
func.func @f(%x: f32) {
  %0 = arith.scaling_extf %x, %x : f32, f32 to f16
  return
}
// -----
// refused: cannot change the shape
func.func @f(%x: f32, %vf: vector<2xf32>) {
  %0 = arith.scaling_extf %x, %vf : f32, vector<2xf32> to f64
  return
}
// -----
// refused: cannot turn f32 into f64
func.func @f(%x: f32) {
  %0 = arith.scaling_truncf %x, %x : f32, f32 to f64
  return
}
// -----
// refused: cannot change the shape
func.func @f(%vf: vector<2xf32>) {
  %0 = arith.scaling_truncf %vf, %vf : vector<2xf32>, vector<2xf32> to f16
  return
}
// -----
// refused: must be i1
func.func @f(%i: i32) {
  %0:2 = arith.addui_extended %i, %i : i32, i32
  return
}
// -----
// refused: does not have the shape of the result
func.func @f(%v: vector<3xi32>, %m: vector<2xi1>) {
  %0 = arith.select %m, %v, %v : vector<2xi1>, vector<3xi32>
  return
}
// -----
// refused: expected something that has a type, but found "text"
func.func @f() {
  "arith.constant"() <{value = "text"}> : () -> i32
  return
}
// -----
// refused: the condition does not have the shape of the result
func.func @f(%t: tensor<4xf32>, %k: vector<4xi1>) {
  arith.select %k, %t, %t : vector<4xi1>, tensor<4xf32>
  return
}
// -----
// refused: a scalable vector must be a splat
func.func @f() {
  arith.constant dense<[1, 2]> : vector<[2]xi32>
  return
}
// -----
// refused: it cannot change the shape
func.func @f(%x: tensor<?xi8>) {
  arith.extsi %x : tensor<?xi8> to tensor<4xi32>
  return
}
// -----
// refused: it cannot turn index into i64
func.func @f(%i: index) {
  arith.bitcast %i : index to i64
  return
}
// -----
// refused: it cannot turn f16 into bf16
func.func @f(%x: f16) {
  arith.truncf %x : f16 to bf16
  return
}
