"""Python's numbers, and what a program asks about a tensor."""

import math

import torch
from support import RunTime, case, ints, program, raises, rand

INTS = "add sub mul floordiv remainder div eq ne lt le gt ge".split()
CALLS = [
    *[(f"{name}.int", -7, 2) for name in INTS],
    *[(f"{name}.float", 2.5, -0.75) for name in "add sub mul div eq lt gt ge".split()],
    *[(f"{name}.float_int", 2.5, 3) for name in "add mul ne lt gt ge".split()],
    *[(f"{name}.bool", True, False) for name in "eq ne __and__ __or__".split()],
    *[(f"{name}.int", 7) for name in "neg log sqrt Bool".split()],
    *[(f"{name}.float", -2.5) for name in "neg ceil Bool Int".split()],
    *[(name, 3, 0.5) for name in "add sub mul div mul.int_float pow.int_float".split()],
    *[(name, -2.5) for name in "ceil.Scalar Int.Scalar prim.abs.Scalar".split()],
    *[(name, 3, 3.0) for name in "eq ne lt le gt ge".split()],
    ("prim.max.int", -3, 2),
    ("prim.min.int", -3, 2),
    ("__not__", True),
    ("Int.bool", True),
    ("Float.Scalar", 3),
    ("__derive_index", 3, 10, -2),
    ("__range_length", 5, 0, -2),
]
for name, *args in CALLS:
    case(name, *map(RunTime, args))
for name, *args in CALLS[::3]:
    case(name, *args)

case("remainder.int", RunTime(7), RunTime(-2))
case("floordiv.int", RunTime(7), RunTime(-1))
case("div.int", RunTime(1), RunTime(0))
case("add", RunTime(2**53), RunTime(1))
case("prim.abs.Scalar", RunTime(-4))
case("__range_length", RunTime(5), RunTime(0), RunTime(2))
case("ge.float", RunTime(math.nan), 1.0)
case("Bool.float", RunTime(math.nan))
raises("floordiv.int", RunTime(1), RunTime(0), result=0, reason="division by zero")
raises("pow.int_float", RunTime(0), RunTime(-1.0), result=0.0, reason="negative power")
raises("ceil.float", RunTime(1e30), result=0, reason="cannot be converted")

for name in ["dim", "numel", "sym_numel", "len.Tensor", "is_floating_point", "prim.dtype", "prim.layout"]:
    case(name, rand(2, 3), dynamic=True)
case("size.int", rand(2, 3), RunTime(-1), dynamic=True)
case("sym_size.int", rand(2, 3), 0, dynamic=True)
raises("size.int", rand(2, 3), RunTime(2), result=0, reason="out of range")

for name in ["item", "_local_scalar_dense", "ScalarImplicit", "FloatImplicit", "Int.Tensor", "Bool.Tensor"]:
    case(name, torch.tensor(-2.75))
case("item", torch.tensor([200], dtype=torch.uint8))
case("IntImplicit", ints(-9, 9))
case("Float.Tensor", torch.tensor([[True]]))
raises("item", rand(2), result=0.0, reason="one element", dynamic=True)

for name, good, bad, reason in [
    ("_assert_scalar", [RunTime(True), "no"], [RunTime(False), "it is false"], "it is false"),
    ("_assert_async.msg", [torch.tensor(2), "no"], [torch.tensor(0), "it is zero"], "it is zero"),
    ("_assert_async", [torch.tensor(2)], [torch.tensor(0)], "assertion"),
]:
    case(name, *good)
    raises(name, *bad, result=None, reason=reason)
case("sym_constrain_range", RunTime(3), min=1, max=3)
raises("sym_constrain_range", RunTime(4), min=1, max=3, result=None, reason="above")
raises("sym_constrain_range_for_size", RunTime(-1), result=None, reason="below")

for text in ["-12.5e-3", "inf", "0.1"]:
    case("Float.str", text)

SYMBOLIC = """func.func @main(%x: !torch.vtensor<[?],f32>) -> (!torch.float, !torch.int, !torch.int, !torch.bool) {
  %s = torch.symbolic_int "s0" {min_val = 0, max_val = 9} : !torch.int
  torch.bind_symbolic_shape %x, [%s], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  %zero = torch.constant.int 0
  %half = "torch.constant.number"() <{value = 0.5 : f64}> : () -> !torch.number
  %n = torch.operator "torch.aten.sym_size.int"(%x, %zero) : (!torch.vtensor<[?],f32>, !torch.int) -> !torch.int
  %f = torch.operator "torch.aten.sym_float"(%n) : (!torch.int) -> !torch.float
  %product = torch.aten.mul %f, %half : !torch.float, !torch.number -> !torch.number
  %whole = torch.operator "torch.aten.sym_int"(%product) : (!torch.number) -> !torch.int
  %most = torch.operator "torch.aten.sym_max"(%n, %whole) : (!torch.int, !torch.int) -> !torch.int
  %least = torch.operator "torch.aten.sym_min"(%n, %whole) : (!torch.int, !torch.int) -> !torch.int
  %same = torch.aten.eq.int %most, %least : !torch.int, !torch.int -> !torch.bool
  %differ = torch.operator "torch.aten.sym_not"(%same) : (!torch.bool) -> !torch.bool
  return %f, %most, %least, %differ : !torch.float, !torch.int, !torch.int, !torch.bool
}"""
program("symbolic_sizes", SYMBOLIC, [rand(5)], [5.0, 5, 2, True])

CASTS = """func.func @main(%x: tensor<2xi64>, %n: i64, %f: f64, %b: i1) -> (tensor<2xi64>, i64, f64, i1, i1) {
  %tx = torch_c.from_builtin_tensor %x : tensor<2xi64> -> !torch.vtensor<[2],si64>
  %generator = torch_c.i64_to_generator %n
  %back = torch_c.generator_to_i64 %generator
  %tn = torch_c.from_i64 %back
  %tf = torch_c.from_f64 %f
  %tb = torch_c.from_i1 %b
  %ty = torch.aten.mul.Scalar %tx, %tn : !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %0 = torch_c.to_builtin_tensor %ty : !torch.vtensor<[2],si64> -> tensor<2xi64>
  %1 = torch_c.to_i64 %tn
  %2 = torch_c.to_f64 %tf
  %3 = torch_c.to_i1 %tb
  %first = torch_c.get_next_seed : () -> i64
  %second = torch_c.get_next_seed : () -> i64
  %4 = arith.cmpi ne, %first, %second : i64
  return %0, %1, %2, %3, %4 : tensor<2xi64>, i64, f64, i1, i1
}"""
program("casts", CASTS, [torch.tensor([1, -2]), 3, 0.5, True], [torch.tensor([3, -6]), 3, 0.5, True, True])
