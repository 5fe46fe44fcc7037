// Several kernels, with 4 MiB between them.
!row = !torch.vtensor<[6,2],f32>
!wide = !torch.vtensor<[6,174763],f32>
func.func @main(%x: !row) -> !torch.vtensor<[6,6],f32> {
  %0 = torch.constant.int 0
  %1 = torch.constant.int 1
  %more = torch.constant.int 174761
  %sides = torch.prim.ListConstruct %0, %more : (!torch.int, !torch.int) -> !torch.list<int>
  %padded = torch.aten.constant_pad_nd %x, %sides, %1 : !row, !torch.list<int>, !torch.int -> !wide
  %wide = torch.aten.exp %padded : !wide -> !wide
  %none = torch.constant.none
  %y = torch.aten.linear %wide, %wide, %none : !wide, !wide, !torch.none -> !torch.vtensor<[6,6],f32>
  return %y : !torch.vtensor<[6,6],f32>
}
