"""Ops that check, hold or wrap something, and compute no tensor themselves."""

import torch
from support import RunTime, case, program, raises, rand

VECTOR = "!torch.vtensor<[2],f32>"
x = rand(2)


def main(body, arguments=""):
    text = f"func.func @main(%x: VECTOR{arguments}) -> VECTOR {{\n{body}\nreturn %y : VECTOR\n}}\n"
    return text.replace("VECTOR", VECTOR)


case("_assert_tensor_metadata", x, [2], None, torch.float32)
raises("_assert_tensor_metadata", x, [3], result=None, reason="the shape is not")
case("_linalg_check_errors", torch.tensor(0, dtype=torch.int32), "inv", is_matrix=True)
raises("_linalg_check_errors", torch.tensor(1, dtype=torch.int32), "inv", is_matrix=True, result=None, reason="inv")
case("sym_constrain_range_for_size", RunTime(3), min=0, max=5)
raises("sym_constrain_range_for_size", RunTime(7), min=0, max=5, result=None)

ASSERTED = main(
    'torch.runtime.assert %holds, "it must hold"\n%y = torch.aten.neg %x : VECTOR -> VECTOR', ", %holds: !torch.bool"
)
program("assert", ASSERTED, [x, True], -x)
program("assert", ASSERTED, [x, False], refusal="it must hold")

CALCULATED = """%y = torch.shape.calculate {
  %inner = torch.dtype.calculate {
    %negated = torch.aten.neg %x : VECTOR -> VECTOR
    torch.dtype.calculate.yield %negated : VECTOR
  } dtypes {
    %code = torch.prim.dtype %x : VECTOR -> !torch.int
    torch.dtype.calculate.yield.dtypes %code : !torch.int
  } : VECTOR
  torch.shape.calculate.yield %inner : VECTOR
} shapes {
  %sizes = torch.aten.size %x : VECTOR -> !torch.list<int>
  torch.shape.calculate.yield.shapes %sizes : !torch.list<int>
} : VECTOR"""
program("calculations", main(CALCULATED), [x], -x)

WRITTEN = """%cell = torch.copy.to_tensor %x : !torch.tensor<[2],f32>
%negated = torch.aten.neg %x : VECTOR -> VECTOR
torch.overwrite.tensor.contents %negated overwrites %cell : VECTOR, !torch.tensor<[2],f32>
%before = torch.copy.to_vtensor %cell : VECTOR
%one = torch.constant.int 1
%three = torch.constant.int 3
%out = torch.aten.arange.start_out %one, %three, %one, %cell
  : !torch.int, !torch.int, !torch.int, !torch.tensor<[2],f32> -> !torch.tensor<[2],f32>
%after = torch.copy.to_vtensor %cell : VECTOR
%y = torch.aten.mul.Tensor %before, %after : VECTOR, VECTOR -> VECTOR"""
program("overwrite", main(WRITTEN), [x], -x * torch.arange(1, 3, out=torch.empty(2)))

SLOT = f"""torch.global_slot "private" @weight : {VECTOR}
torch.global_slot.module_initializer {{
  %value = torch.vtensor.literal(dense<[2.0, 3.0]> : tensor<2xf32>) : {VECTOR}
  torch.initialize.global_slots [@weight(%value : {VECTOR})]
}}
"""
READ = "%w = torch.global_slot.get @weight : VECTOR\n%y = torch.aten.mul.Tensor %x, %w : VECTOR, VECTOR -> VECTOR"
program("slot", SLOT + main(READ), [x], x * torch.tensor([2.0, 3.0]))

TEXTS = """func.func @main() -> (!torch.int, !torch.bool, !torch.int) {
  %n = torch.constant.int 12
  %one = torch.constant.int 1
  %kind = torch.constant.str "cuda"
  %digits = torch.aten.str %n : !torch.int -> !torch.str
  %joined = torch.aten.add.str %kind, %digits : !torch.str, !torch.str -> !torch.str
  %length = torch.aten.len.str %joined : !torch.str -> !torch.int
  %made = torch.aten.device.with_index %kind, %one : !torch.str, !torch.int -> !torch.Device
  %named = torch.constant.device "cuda:1"
  %same = torch.aten.eq.device %made, %named : !torch.Device, !torch.Device -> !torch.bool
  %list = torch.prim.ListConstruct %one, %n, %one : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  torch.operator "torch.aten.Delete.t"(%list, %one) : (!torch.list<int>, !torch.int) -> ()
  %second = torch.aten.__getitem__.t %list, %one : !torch.list<int>, !torch.int -> !torch.int
  return %length, %same, %second : !torch.int, !torch.bool, !torch.int
}
"""
program("texts", TEXTS, [], [len("cuda" + str(12)), torch.device("cuda", 1) == torch.device("cuda:1"), 1])
case("pad_sequence", [rand(2, 3), rand(4, 3)])
case("pad_sequence", [torch.arange(3), torch.arange(0)], True, -1.0, "left", dynamic=True)
