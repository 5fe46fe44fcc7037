module {
  func.func private @declared(i32 {llvm.signext}) -> (i32, f32)
  func.func @calls(%arg0: i32) -> i32 attributes {no_inline} {
    %0:2 = call @declared(%arg0) : (i32) -> (i32, f32)
    %1 = constant @declared : (i32) -> (i32, f32)
    %2:2 = call_indirect %1(%0#0) : (i32) -> (i32, f32)
    return %2#0 : i32
  }
}
