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
