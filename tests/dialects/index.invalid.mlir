// refused: must be `index`
func.func @f(%i: i32) {
  %0 = index.add %i, %i
  return
}
// -----
// refused: either from or to index
func.func @f(%i: i32) {
  %0 = index.casts %i : i32 to i64
  return
}
// -----
// refused: `rhs` has type i32, but must be `index`
func.func @f(%i: index, %w: i32) {
  "index.add"(%i, %w) : (index, i32) -> index
  return
}
