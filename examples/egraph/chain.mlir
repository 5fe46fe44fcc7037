// Two matrices and a vector, multiplied from the left.
!matrix = !torch.vtensor<[512,512],f32>
!vector = !torch.vtensor<[512],f32>
func.func @main(%a: !matrix, %b: !matrix, %x: !vector) -> !vector {
  %0 = torch.aten.matmul %a, %b : !matrix, !matrix -> !matrix
  %1 = torch.aten.matmul %0, %x : !matrix, !vector -> !vector
  return %1 : !vector
}
