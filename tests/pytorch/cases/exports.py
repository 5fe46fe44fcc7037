"""Forms that torch-mlir's importer writes for programs from `torch.export`."""

import torch
from support import program

TRUTH_VALUES = """!mask = !torch.vtensor<[2],i1>
func.func @main(%x: !mask) -> (!mask, !mask, !mask) {
  %true = torch.constant.bool true
  %one = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %none = torch.constant.none
  %sizes = torch.aten.size %x : !mask -> !torch.list<int>
  %flipped = torch.operator "torch.aten.__xor__.Scalar"(%x, %one) : (!mask, !torch.int) -> !mask
  %chosen = torch.aten.where.ScalarSelf %flipped, %one, %flipped : !mask, !torch.int, !mask -> !mask
  %full = torch.aten.full %sizes, %one, %none, %none, %none, %none
    : !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.none -> !mask
  return %flipped, %chosen, %full : !mask, !mask, !mask
}"""
mask = torch.tensor([True, False])
program("truth_values", TRUTH_VALUES, [mask], [mask ^ True, torch.where(~mask, True, ~mask), torch.full([2], True)])

MODULO = """func.func @main(%a: !torch.int, %b: !torch.int) -> !torch.int {
  %rest = torch.operator "torch.aten.fmod.int"(%a, %b) : (!torch.int, !torch.int) -> !torch.int
  return %rest : !torch.int
}"""
program("modulo", MODULO, [-7, 4], -7 % 4)

# The product is laid out like its second factor.
STRIDED_PRODUCT = """!row = !torch.vtensor<[2],f32>
!square = !torch.vtensor<[2,2],f32>
func.func @main(%row: !row, %x: !square) -> !row {
  %none = torch.constant.none
  %two = torch.constant.int 2
  %twos = torch.prim.ListConstruct %two : (!torch.int) -> !torch.list<int>
  %turned = torch.aten.t %x : !square -> !square
  %product = torch.aten.mul.Tensor %row, %turned : !row, !square -> !square
  %y = torch.aten.as_strided %product, %twos, %twos, %none
    : !square, !torch.list<int>, !torch.list<int>, !torch.none -> !row
  return %y : !row
}"""
program("strided_product", STRIDED_PRODUCT, [torch.ones(2), torch.eye(2)], refusal="strides of the operand")
