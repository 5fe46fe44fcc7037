module {
  func.func @jumps(%arg0: i1, %arg1: i32) -> i32 {
    cf.assert %arg0, "it must hold"
    cf.cond_br %arg0 weights([9, 1]), ^bb1, ^bb5(%arg1 : i32)
  ^bb1:
    cf.switch %arg1 : i32, [default: ^bb5(%arg1 : i32), -1: ^bb2, 42: ^bb5(%arg1 : i32)]
  ^bb2:
    cf.switch %arg1 : i32, [default: ^bb3]
  ^bb3:
    cf.cond_br %arg0, ^bb1, ^bb4
  ^bb4:
    cf.br ^bb5(%arg1 : i32)
  ^bb5(%arg2: i32):
    return %arg2 : i32
  }
}
