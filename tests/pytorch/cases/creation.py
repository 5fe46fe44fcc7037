import torch
from support import RunTime, case, ints, program, raises, rand

x = rand(2, 3)


def shaped(*sizes, dtype=torch.float32):
    """Judges a result whose elements PyTorch leaves uninitialized."""

    def check(result):
        assert result.shape == sizes and result.dtype == dtype

    return check


case("full", [2, RunTime(3)], RunTime(-2.7), dtype=torch.int32, dynamic=True)
case("full", [2], -1, dtype=torch.uint8)
case("full", [], True)
raises("full", [2], 300, dtype=torch.uint8, result=ints(0, 1, 2, dtype=torch.uint8), reason="does not fit")
raises("zeros", [RunTime(-1)], result=rand(1), reason="negative", dynamic=True)
case("zeros", [0, 2])
case("ones", [3], dtype=torch.complex64)
case("empty.memory_format", [2, 3], check=shaped(2, 3))
case("empty_strided", [2, 3], [1, 2], check=shaped(2, 3))
case("empty_permuted", [2, 3], [1, 0], check=shaped(2, 3))
case("empty_like", x, dtype=torch.int8, check=shaped(2, 3, dtype=torch.int8))
case("new_empty", x, [4], check=shaped(4))
case("new_empty_strided", x, [4], [1], check=shaped(4))
case("new_full", x > 0, [4], 0.5)
for name in ("new_zeros", "new_ones"):
    case(name, x.half(), [1, 2])
for name in ("zeros_like", "ones_like", "zero", "_shape_as_tensor"):
    case(name, x, dynamic=True)
case("full_like", x.long(), 2.9)
case("fill.Scalar", x.bfloat16(), float("-inf"))
case("fill.Tensor", x, torch.tensor(3))
case("scalar_tensor", 3)
program(
    "not_callable_from_python",
    """func.func @main(%n: !torch.int) -> (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],si64>) {
      %none = torch.constant.none
      %no = torch.constant.bool false
      %one = torch.constant.int 1
      %a = torch.prim.ListConstruct %one, %n : (!torch.int, !torch.int) -> !torch.list<int>
      %b = torch.prim.ListConstruct %n, %n : (!torch.int, !torch.int) -> !torch.list<int>
      %rows = torch.prim.ListConstruct %a, %b : (!torch.list<int>, !torch.list<int>) -> !torch.list<list<int>>
      %t = torch.aten.tensor %rows, %none, %none, %no
        : !torch.list<list<int>>, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[2,2],si64>
      %moved = torch.aten.cuda %t : !torch.vtensor<[2,2],si64> -> !torch.vtensor<[2,2],si64>
      %f = torch.aten._cast_Float %moved, %no : !torch.vtensor<[2,2],si64>, !torch.bool -> !torch.vtensor<[2,2],f32>
      %l = torch.aten._cast_Long %f, %no : !torch.vtensor<[2,2],f32>, !torch.bool -> !torch.vtensor<[2,2],si64>
      return %f, %l : !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,2],si64>
    }""",
    [7],
    [torch.tensor([[1.0, 7], [7, 7]]), torch.tensor([[1, 7], [7, 7]])],
)
case("tensor.bool", True)
case("tensor.int", RunTime(2**40))
case("tensor.float", 0.1)
case("prim.NumToTensor.Scalar", 0.1)
case("prim.NumToTensor.Scalar", RunTime(7))
case("eye", 3, dtype=torch.bool)
case("eye.m", RunTime(2), 130, dynamic=True)
case("one_hot", ints(0, 5, 2, 7), dynamic=True)
raises("one_hot", torch.tensor([0, 3]), 3, result=ints(0, 1, 2, 3), reason="out of bounds")

case("arange", 130)
case("arange.start", RunTime(0.5), RunTime(4), dynamic=True)
case("arange.start_step", 2**60, 2**60 - 7, -2)
case("arange.start_step", -2.5, 6.0, 1.5, dtype=torch.int32)
raises("arange", float("inf"), result=rand(1), dynamic=True)
case("prims.iota", 4, start=5, step=-3, dtype=torch.int32, device="cpu", requires_grad=False)
case("linspace", -1, 1e6, 131)
case("linspace", 0.9, 11.5, RunTime(4), dtype=torch.int64, dynamic=True)
case("logspace", -2, 3, 6, 2.0, dtype=torch.float64)
for name in ("linspace", "logspace"):
    case(f"{name}.Tensor_Tensor", torch.tensor(1 + 2j), torch.tensor(0.5), 5)
    case(f"{name}.Tensor_Scalar", torch.tensor(2), 3.5, 1)
    case(f"{name}.Scalar_Tensor", 1, torch.tensor(2.5), 4)
case("hann_window", 1)
case("hann_window.periodic", 120, False)
case("tril_indices", 4, 3, -1)
case("tril_indices", RunTime(3), 5, RunTime(9), dynamic=True)
case("triu_indices", 3, 5, 1, dtype=torch.int32)
case("triu_indices", 0, 5, 1)

for name in ("alias", "alias_copy", "detach", "detach_copy", "lift_fresh", "lift_fresh_copy", "contiguous", "cpu"):
    case(name, x)
for name in ("clone", "prims.view_of"):
    case(name, x)
case("copy", x, ints(0, 9, 3))
case("resize", x, [2, 2])
case("to.dtype", x * 100, torch.int16)
case("to.dtype_layout", x, dtype=torch.bool)
case("to.device", x.bfloat16(), "cpu", torch.float16)
case("to.prim_Device", x, None, 7)
case("_to_copy", x > 0, dtype=torch.complex64)
case("prims.convert_element_type", ints(128, 256, 3, dtype=torch.uint8), torch.float32)
for name in ("to.other", "type_as"):
    case(name, x, x.double())
case("view.dtype", x, torch.int32)
case("view.dtype", x, torch.uint8, dynamic=True)
case("view.dtype", rand(3, dtype=torch.complex64), torch.int64)
case("view_copy.dtype", ints(0, 2**14, 2, 8, dtype=torch.int16), torch.complex64)
for name in "hamming blackman bartlett".split():
    case(f"{name}_window", 7)
    case(f"{name}_window.periodic", RunTime(6), False, dynamic=True)
