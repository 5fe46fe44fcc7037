// refused: i32 has no members
func.func @f(%w: i32, %x: !llvm.struct<(i32)>) {
  "llvm.insertvalue"(%x, %w) <{position = array<i64: 0, 0>}> : (!llvm.struct<(i32)>, i32) -> !llvm.struct<(i32)>
  return
}
// -----
// refused: !llvm.struct<(i32)> has no member 1
func.func @f(%w: i32, %x: !llvm.struct<(i32)>) {
  "llvm.insertvalue"(%x, %w) <{position = array<i64: 1>}> : (!llvm.struct<(i32)>, i32) -> !llvm.struct<(i32)>
  return
}
// -----
// refused: it must stand in a module
func.func @f() {
  llvm.module_flags []
  return
}
// -----
// refused: its value is not one of !llvm.array<2 x i8>
func.func @f() {
  llvm.mlir.constant("abc") : !llvm.array<2 x i8>
  return
}
// -----
// refused: its value is not one of i32
func.func @f() {
  llvm.mlir.constant(f32) : i32
  return
}
// -----
// refused: its value is not one of i32
func.func @f() {
  llvm.mlir.constant([1 : i32]) : i32
  return
}
// -----
// refused: its value is not one of !llvm.struct<(i32, i32)>
func.func @f() {
  llvm.mlir.constant([1 : i32]) : !llvm.struct<(i32, i32)>
  return
}
// -----
// refused: its region must be one block
"llvm.comdat"() <{sym_name = "g"}> ({}) : () -> ()
// -----
// refused: it can only hold 'llvm.comdat_selector'
llvm.comdat @g {
  llvm.mlir.undef : i32
}
// -----
// refused: it must stand in a module
func.func @f() {
  llvm.func @g()
  return
}
// -----
// refused: the result must hold both operands
func.func @f(%v: vector<4xf32>) {
  "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  return
}
// -----
// refused: only a pointer can be `dereferenceable`
func.func @f(%p: !llvm.ptr) {
  llvm.load %p dereferenceable<bytes = 8> : !llvm.ptr -> i64
  return
}
// -----
// refused: with `common` linkage, its value must be zero
llvm.mlir.global common @g(1 : i32) : i32
// -----
// refused: its initializer cannot touch memory
llvm.mlir.global @g() : i32 {
  %p = llvm.mlir.zero : !llvm.ptr
  %a = llvm.load %p : !llvm.ptr -> i32
  llvm.return %a : i32
}
// -----
// refused: it must return a pointer
llvm.mlir.alias external @a : i32 {
  %a = llvm.mlir.zero : i32
  llvm.return %a : i32
}
// -----
// refused: each integer must become wider
func.func @f(%l: i64) {
  llvm.zext %l : i64 to i32
  return
}
// -----
// refused: it can only repeat lane 0 of a scalable vector
func.func @f(%x: vector<[4]xf32>) {
  llvm.shufflevector %x, %x [0, 1] : vector<[4]xf32>
  return
}
// -----
// refused: its value is not one of f64
func.func @f() {
  llvm.mlir.constant(1.0 : f32) : f64
  return
}
// -----
// refused: its value is not one of i64
func.func @f() {
  llvm.mlir.constant(1.0 : f32) : i64
  return
}
// -----
// refused: its value is not one of f32
func.func @f() {
  llvm.mlir.constant(1 : i32) : f32
  return
}
// -----
// refused: its value is not one of f32
func.func @f() {
  llvm.mlir.constant(true) : f32
  return
}
// -----
// refused: its value is not one of vector<4xi32>
func.func @f() {
  llvm.mlir.constant(1 : i32) : vector<4xi32>
  return
}
// -----
// refused: its value is not one of !llvm.ptr
func.func @f() {
  llvm.mlir.constant(0 : i64) : !llvm.ptr
  return
}
// -----
// refused: its value is not one of vector<4xi32>
func.func @f() {
  llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<4xi32>
  return
}
// -----
// refused: its value is not one of vector<2xf32>
func.func @f() {
  llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<2xf32>
  return
}
// -----
// refused: its value is not one of vector<2xf64>
func.func @f() {
  llvm.mlir.constant(dense<1.0> : vector<2xf32>) : vector<2xf64>
  return
}
// -----
// refused: its value is not one of i32
func.func @f() {
  llvm.mlir.constant(dense<1> : vector<2xi32>) : i32
  return
}
