// A constant, so that folding is tried too.
// gives: NaN
func.func @acosh_far_below_one() -> f32 {
  %x = arith.constant -808518.6875 : f32
  %y = math.acosh %x : f32
  return %y : f32
}
