// Ops that only move elements take unsigned ones too.
// gives: 201 3
func.func @generic() -> tensor<2xui8> {
  %a = arith.constant dense<[201, 3]> : tensor<2xi8>
  %u = tensor.bitcast %a : tensor<2xi8> to tensor<2xui8>
  %e = tensor.empty() : tensor<2xui8>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
    ins(%u : tensor<2xui8>) outs(%e : tensor<2xui8>) {
  ^bb0(%x: ui8, %o: ui8):
    linalg.yield %x : ui8
  } -> tensor<2xui8>
  return %r : tensor<2xui8>
}

// gives: 201 3
func.func @cast() -> tensor<?xui8> {
  %a = arith.constant dense<[201, 3]> : tensor<2xi8>
  %u = tensor.bitcast %a : tensor<2xi8> to tensor<2xui8>
  %r = tensor.cast %u : tensor<2xui8> to tensor<?xui8>
  return %r : tensor<?xui8>
}

// gives: 201 3 201 3 3 3
func.func @moved() -> (tensor<4xui8>, tensor<2xui8>) {
  %u = stablehlo.constant dense<[201, 3]> : tensor<2xui8>
  %e = tensor.empty() : tensor<2x2xui8>
  %b = linalg.broadcast ins(%u : tensor<2xui8>) outs(%e : tensor<2x2xui8>) dimensions = [1]
  %t = linalg.transpose ins(%b : tensor<2x2xui8>) outs(%e : tensor<2x2xui8>) permutation = [1, 0]
  %r = tensor.collapse_shape %t [[0, 1]] : tensor<2x2xui8> into tensor<4xui8>
  %s = tensor.extract_slice %r[1] [2] [2] : tensor<4xui8> to tensor<2xui8>
  return %r, %s : tensor<4xui8>, tensor<2xui8>
}

// gives: 201 3
func.func @widened() -> tensor<2xf32> {
  %u = stablehlo.constant dense<[201, 3]> : tensor<2xui8>
  %c = tensor.cast %u : tensor<2xui8> to tensor<?xui8>
  %d = tensor.cast %c : tensor<?xui8> to tensor<2xui8>
  %r = stablehlo.convert %d : (tensor<2xui8>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// gives: 201 3
func.func @casts() -> tensor<2xf32> {
  %u = stablehlo.constant dense<[201, 3]> : tensor<2xui8>
  %e = tensor.empty() : tensor<2xf32>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
    ins(%u : tensor<2xui8>) outs(%e : tensor<2xf32>) {
  ^bb0(%x: ui8, %o: f32):
    %s = builtin.unrealized_conversion_cast %x : ui8 to i8
    %f = arith.uitofp %s : i8 to f32
    linalg.yield %f : f32
  } -> tensor<2xf32>
  return %r : tensor<2xf32>
}
