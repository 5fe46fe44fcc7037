"""TorchScript's branches, loops, containers and objects."""

# TorchScript reads only the older forms of types and of formatting.
# ruff: noqa: UP006, UP007, UP032, UP035, UP045
from typing import List, Optional

import torch
from support import DTYPES, program, rand
from torch import Tensor
from torchscript import scripted


@scripted([rand(3), 4], [rand(3), 0])
def counted_loop(x: Tensor, n: int):
    total = 0.0
    for i in range(n):
        x = x * 0.5 + i if i % 2 == 0 else x - 1.0
        total += float(i)
    return x, total


@scripted([27])
def while_loop_with_break(n: int):
    steps = 0
    while n != 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += 1
        if steps > 100:
            break
    return n, steps


@scripted([rand(3), 3])
def loop_carrying_a_tuple(x: Tensor, n: int):
    state = (x, 1)
    for _ in range(n):
        state = (state[0] * 2.0, state[1] + n)
    first, second = state
    return first, second


@scripted([rand(2, 3), 5])
def lists_built_by_loops(x: Tensor, n: int):
    sizes = list(x.size())
    for d in range(len(sizes)):
        sizes[d] = sizes[d] * n
    while len(sizes) < 5:
        sizes.append(len(sizes))
    alias = sizes
    alias.insert(-1, n)
    joined = sizes[::-2] + [7] * 2
    return len(sizes), sizes[-2], joined[1], max(joined), min(sizes), n in joined, sizes == joined, sizes != [1]


@scripted([-4, 0.5])
def unregistered_operators(n: int, f: float):
    xs = [1, n]
    xs.extend([abs(n), 8])
    last = xs.pop()
    return last, xs.pop(1), len(xs), xs[1] - f, f <= 0.5


@scripted([rand(2, 3, 4)])
def nested_lists(x: Tensor):
    shapes = [x.size(), [1, 2, 3]]
    widest: List[int] = shapes[0] if len(shapes[0]) > 2 else shapes[1]
    sums: List[int] = []
    for d in range(len(widest)):
        sums.append(0)
        for shape in shapes:
            sums[d] += shape[d]
    return sums[0], sums[2]


@scripted([4])
def reads_between_writes(n: int):
    first, second = [1, 2], [1, 2]
    before = len(first)
    first.append(n)
    second[0] = n
    return before, len(first), len(second), first[0], second[0]


@scripted([3, 9, -1], [3, 1, 0], refused=[[3, 1, 3, "out of range"]])
def run_time_indices(a: int, b: int, at: int):
    xs = [a, 5, b]
    xs.sort(reverse=True)
    picked = xs[at]
    xs[at] = 100
    return picked, xs[0], xs[1], xs[2], (a, b, 0)[at], all([a > 2, b > 2]), any([a > 4, b > 4])


@scripted([rand(3), 1], mutable=True)
def list_of_tensors(x: Tensor, at: int):
    powers = [x]
    for _ in range(3):
        powers.append(powers[-1] * x)
    first, _, _, last = powers
    return powers[at], first + last


@scripted([True, 3], [False, 3])
def writes_in_branches(flag: bool, n: int):
    xs = [1, 2]
    if flag:
        xs.append(n)
        xs[0] = 9
    else:
        xs.append(-n)
    for i in range(n):
        xs[i % 3] += i
    return xs[0], xs[1], xs[2]


@scripted([True])
def list_from_a_branch(flag: bool):
    xs = [1, 2] if flag else [3, 4]
    return len(xs), xs[1]


@scripted([rand(3)])
def dicts_and_strings(x: Tensor):
    table = {"a": x, "b": x + 1.0}
    table["c" + "d"] = x * 3.0
    del table["a"]
    names = "-".join(table.keys())
    text = "{} of {}".format(len(names), str(12))
    return table["cd"], table.get("a", x), "b" in table, names == "b-cd", text != "4 of 12", "b" in ["a", "c"]


@scripted([rand(3)])
def optionals(x: Tensor):
    bias: Optional[Tensor] = None
    for _ in range(2):
        bias = x if bias is None else bias + x
    assert bias is not None
    return bias


@scripted([rand(3), 2], refused=[[rand(3), -1, "it is negative: ?"]])
def exceptions(x: Tensor, n: int):
    if n < 0:
        raise ValueError("it is negative: {}".format(n))
    return x * n


@scripted([torch.tensor([4, 5, 6])])
def tensor_to_list(x: Tensor):
    items: List[int] = x.tolist()
    return items[2], len(items), x.device == torch.device("cuda", 0)


MODULE = """torch.class_type @Scale {
  torch.attr private "factor" : !torch.float
  torch.method private "forward", @Scale.forward
}
torch.class_type @Net {
  torch.attr "first" : !torch.nn.Module<"Scale">
  torch.attr "second" : !torch.nn.Module<"Scale">
  torch.attr "bias" : TENSOR
  torch.method "forward", @Net.forward
}
func.func private @Scale.forward(%self: !torch.nn.Module<"Scale">, %x: TENSOR) -> TENSOR {
  %factor = torch.prim.GetAttr %self["factor"] : !torch.nn.Module<"Scale"> -> !torch.float
  %y = torch.aten.mul.Scalar %x, %factor : TENSOR, !torch.float -> TENSOR
  return %y : TENSOR
}
func.func private @Net.forward(%self: !torch.nn.Module<"Net">, %x: TENSOR BOUND) -> !torch.tuple<TENSOR, TENSOR> {
  %first = torch.prim.GetAttr %self["first"] : !torch.nn.Module<"Net"> -> !torch.nn.Module<"Scale">
  %second = torch.prim.GetAttr %self["second"] : !torch.nn.Module<"Net"> -> !torch.nn.Module<"Scale">
  %bias = torch.prim.GetAttr %self["bias"] : !torch.nn.Module<"Net"> -> TENSOR
  %y = torch.prim.CallMethod %first["forward"] (%x) : !torch.nn.Module<"Scale">, (TENSOR) -> TENSOR
  %z = torch.prim.CallMethod %second["forward"] (%bias) : !torch.nn.Module<"Scale">, (TENSOR) -> TENSOR
  %both = torch.prim.TupleConstruct %y, %z : TENSOR, TENSOR -> !torch.tuple<TENSOR, TENSOR>
  return %both : !torch.tuple<TENSOR, TENSOR>
}
%two = torch.constant.float 2.0
%five = torch.constant.float 5.0
%bias = LITERAL(dense<[1.0, -1.0]> : tensor<2xf32>) : TENSOR
%first = torch.nn_module { torch.slot "factor", %two : !torch.float } : !torch.nn.Module<"Scale">
%second = torch.nn_module { torch.slot "factor", %five : !torch.float } : !torch.nn.Module<"Scale">
%net = torch.nn_module {
  torch.slot "first", %first : !torch.nn.Module<"Scale">
  torch.slot "second", %second : !torch.nn.Module<"Scale">
  torch.slot "bias", %bias : TENSOR
} : !torch.nn.Module<"Net">
"""
x = rand(2)
for tensor, literal, bound in [
    ("!torch.vtensor<[2],f32>", "torch.vtensor.literal", ""),
    ("!torch.tensor", "torch.tensor.literal", "{torch.type_bound = !torch.vtensor<[?],f32>}"),
]:
    text = MODULE.replace("TENSOR", tensor).replace("LITERAL", literal).replace("BOUND", bound)
    program("module", text, [x], [2 * x, torch.tensor([5.0, -5.0])], flags=["--entry", "forward"])

PIECES = """func.func @main(%x: !torch.vtensor<[3,2],f32>) -> !torch.vtensor<[2],f32> {
  %true = torch.constant.bool true
  %zero = torch.constant.int 0
  %text = torch.constant.str "careful"
  torch.aten.warn %text, %zero : !torch.str, !torch.int
  %rows = torch.aten.unbind.int %x, %zero : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.list<vtensor>
  %count = torch.aten.len.t %rows : !torch.list<vtensor> -> !torch.int
  %first = torch.aten.__getitem__.t %rows, %zero : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2],f32>
  %all = torch.prim.Loop %count, %true, init(%first) {
  ^bb0(%i: !torch.int, %so_far: !torch.vtensor<[2],f32>):
    %row = torch.aten.__getitem__.t %rows, %i : !torch.list<vtensor>, !torch.int -> !torch.vtensor
    %next = torch.aten.mul.Tensor %so_far, %row : !torch.vtensor<[2],f32>, !torch.vtensor -> !torch.vtensor<[2],f32>
    torch.prim.Loop.condition %true, iter(%next : !torch.vtensor<[2],f32>)
  } : (!torch.int, !torch.bool, !torch.vtensor<[2],f32>) -> !torch.vtensor<[2],f32>
  return %all : !torch.vtensor<[2],f32>
}"""
rows = rand(3, 2)
program("loop_over_pieces", PIECES, [rows], rows[0] * rows.prod(0))

PROMOTED = """func.func @main() -> !torch.int {
  %none = torch.constant.none
  %one = torch.constant.int 1
  %int8 = torch.constant.int 1
  %float64 = torch.constant.int 7
  %ranks = torch.prim.ListConstruct %one, %none : (!torch.int, !torch.none) -> !torch.list<optional<int>>
  %dtypes = torch.prim.ListConstruct %int8, %float64 : (!torch.int, !torch.int) -> !torch.list<int>
  %code = torch.promote_dtypes %ranks, %dtypes : (!torch.list<optional<int>>, !torch.list<int>) -> !torch.int
  return %code : !torch.int
}"""
program("promote_dtypes", PROMOTED, [], DTYPES[torch.result_type(torch.ones(1, dtype=torch.int8), 0.5)][1])


@scripted([rand(3), 5], [rand(3), 1], mutable=True)
def early_return(x: Tensor, n: int):
    for i in range(n):
        if i == 3:
            return x
        x = x * 2.0
    return x + 1.0


@scripted([rand(3), 3], [rand(3), 2], mutable=True)
def writes_to_a_tensor_in_a_loop(x: Tensor, n: int):
    y = x.clone()
    for _ in range(n):
        if n > 2:
            y.mul_(2.0)
        y.add_(x)
    return y
