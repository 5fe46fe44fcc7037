func.func @main(%x: !torch.vtensor<[?,2],f32>) -> !torch.vtensor<[?,2],f32> {
  %y = nn.mish %x : !torch.vtensor<[?,2],f32>
  return %y : !torch.vtensor<[?,2],f32>
}
