// The bound of this loop is a symbol here, but would be none in the place of the first call.
func.func private @count(%n: index) -> f32 {
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %count = affine.for %i = 0 to %n iter_args(%so_far = %zero) -> f32 {
    %next = arith.addf %so_far, %one : f32
    affine.yield %next : f32
  }
  return %count : f32
}

// gives: 25
func.func @calls_in_a_loop() -> f32 {
  %zero = arith.constant 0.0 : f32
  %three = arith.constant 3 : index
  %sum = affine.for %i = 0 to 5 iter_args(%so_far = %zero) -> f32 {
    %varying = func.call @count(%i) : (index) -> f32
    %fixed = func.call @count(%three) : (index) -> f32
    %both = arith.addf %varying, %fixed : f32
    %next = arith.addf %so_far, %both : f32
    affine.yield %next : f32
  }
  return %sum : f32
}
