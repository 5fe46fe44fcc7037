// Products and attention at sizes that get the largest tiles.
!matrix = !torch.vtensor<[4096,4096],bf16>
!deep = !torch.vtensor<[4,16,4096,128],bf16>
!flat = !torch.vtensor<[4,32,4096,64],f16>
!mask = !torch.vtensor<[4096,4096],i1>
func.func @main(%a: !matrix, %q: !deep, %p: !flat, %mask: !mask) -> (!matrix, !deep, !deep, !flat, !flat) {
  %none = torch.constant.none
  %zero = torch.constant.float 0.0
  %yes = torch.constant.bool true
  %no = torch.constant.bool false
  %product = torch.aten.mm %a, %a : !matrix, !matrix -> !matrix
  %0 = torch.aten.scaled_dot_product_attention %q, %q, %q, %none, %zero, %yes, %none, %no
    : !deep, !deep, !deep, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !deep
  %1 = torch.aten.scaled_dot_product_attention %q, %q, %q, %mask, %zero, %no, %none, %no
    : !deep, !deep, !deep, !mask, !torch.float, !torch.bool, !torch.none, !torch.bool -> !deep
  %2 = torch.aten.scaled_dot_product_attention %p, %p, %p, %none, %zero, %no, %none, %no
    : !flat, !flat, !flat, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !flat
  %3 = torch.aten.scaled_dot_product_attention %p, %p, %p, %mask, %zero, %no, %none, %no
    : !flat, !flat, !flat, !mask, !torch.float, !torch.bool, !torch.none, !torch.bool -> !flat
  return %product, %0, %1, %2, %3 : !matrix, !deep, !deep, !flat, !flat
}
