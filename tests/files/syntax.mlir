module attributes {answer = 42 : i32, list = [1, 2.500000e+00 : f32, "a\0A", @main], on} {
  func.func private @declared(i32 {note}, f32) -> (i1, index)
  func.func @main(%arg0: tensor<?x4xf32>, %arg1: memref<4xi8>, %arg2: index, %arg3: !torch.vtensor<*,f32>) -> f32 {
    %0 = arith.constant 0x7F800000 : f32
    %1 = arith.constant dense<[[1, -2], [3, 4]]> : tensor<2x2xi16>
    %2 = arith.addi %arg2, %arg2 overflow<nsw,nuw> : index
    %3 = tensor.extract_slice %arg0[%2, 0] [1, 4] [1, 1] : tensor<?x4xf32> to tensor<4xf32>
    %4 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%3 : tensor<4xf32>) {
    ^bb0(%arg4: f32):
      %5 = math.exp %arg4 fastmath<fast> : f32
      linalg.yield %5 : f32
    } -> tensor<4xf32>
    %6:2 = scf.for %arg5 = %arg2 to %2 step %arg2 iter_args(%arg6 = %0, %arg7 = %2) -> (f32, index) {
      %7 = arith.cmpf ult, %arg6, %0 : f32
      scf.if %7 {
        cf.assert %7, "never"
      }
      %8 = arith.select %7, %arg7, %arg5 : index
      scf.yield %arg6, %8 : f32, index
    }
    cf.br ^bb1(%6#0 : f32)
  ^bb1(%arg8: f32):
    return %arg8 : f32
  }
}
