// refused: must be a `#llvm.constant_range`
func.func @f() {
  %0 = "rocdl.workitem.id.x"() <{range = 8}> : () -> i32
  return
}
