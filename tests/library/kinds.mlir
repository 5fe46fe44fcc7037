func.func @main(%n: i32, %flip: i1, %z: complex<f64>, %zs: tensor<?xcomplex<f32>>, %flags: tensor<3xi1>,
    %buffer: memref<2xi16>, %same: tensor<2x?xf64>, %length: index)
    -> (i32, complex<f64>, tensor<?xcomplex<f32>>, tensor<3xi1>, memref<2xi16>, tensor<2x?xf64>, tensor<?xi32>,
        tensor<?xi32>, tensor<2xi8>) {
  %hundred = arith.constant 100 : i32
  %quotient = arith.divsi %hundred, %n : i32
  %square = complex.mul %z, %z : complex<f64>
  %conjugates = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%zs : tensor<?xcomplex<f32>>) {
    ^bb0(%old: complex<f32>):
      %new = complex.conj %old : complex<f32>
      linalg.yield %new : complex<f32>
  } -> tensor<?xcomplex<f32>>
  %flips = tensor.splat %flip : tensor<3xi1>
  %flipped = arith.xori %flags, %flips : tensor<3xi1>
  %c0 = arith.constant 0 : index
  %seven = arith.constant 7 : i16
  memref.store %seven, %buffer[%c0] : memref<2xi16>
  %copies = tensor.splat %n[%length] : tensor<?xi32>
  %constant = arith.constant dense<[1, -100]> : tensor<2xi8>
  return %quotient, %square, %conjugates, %flipped, %buffer, %same, %copies, %copies, %constant
    : i32, complex<f64>, tensor<?xcomplex<f32>>, tensor<3xi1>, memref<2xi16>, tensor<2x?xf64>, tensor<?xi32>,
      tensor<?xi32>, tensor<2xi8>
}
