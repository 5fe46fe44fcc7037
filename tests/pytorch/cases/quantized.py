"""Quantized tensors, and the passes that bring them in."""

import os
import subprocess

import torch
import torch.ao.quantization.fx._decomposed  # noqa: F401  (registers torch.ops.quantized_decomposed)
from support import DTYPES, RunTime, Writer, case, find_op, ints, plain, program, rand

I8, U8 = torch.int8, torch.uint8
DTYPES |= {torch.qint8: ("!torch.qint8", 12), torch.quint8: ("!torch.quint8", 13), torch.qint32: ("!torch.qint32", 14)}


class Chain(Writer):
    """A function of several ops, each of which PyTorch runs as it is written."""

    def __init__(self):
        super().__init__(dynamic=False)
        self.made = []

    def operand(self, x, declared):
        return next((value for tensor, value in self.made if tensor is x), None) or super().operand(x, declared)

    def __call__(self, name, *args):
        full_name, op = find_op(name)
        result = op(*(x if isinstance(x, torch.Tensor) else plain(x) for x in args))
        operands = [*args, *(param.default_value for param in op._schema.arguments[len(args) :])]
        self.made.append((result, self.call(full_name, op._schema, operands, [result])[0]))
        return result

    def dequantized(self, integers, scale, zero_point):
        return self("dequantize.self", self("_make_per_tensor_quantized_tensor", integers, scale, zero_point))

    def finish(self, name, through=None, has=(), lacks=()):
        """Adds the case. The output of the pass `through` is what runs."""
        result, value = self.made[-1]
        text = self.function([value])
        if through:
            command = [os.environ.get("OPFORGE", "target/release/opforge"), "opt", "-", f"--{through}"]
            text = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout
            assert all(part in text for part in has) and not any(part in text for part in lacks), text
        program(name, text, self.inputs, result)


x, scales, zeros = 4 * rand(3, 40), torch.rand(3) / 8 + 0.01, ints(0, 9, 3)
ties = torch.tensor([-0.75, -0.25, 0.25, 0.75, 1e9, -1e9])

for dtype, values in [(torch.qint8, ties), (torch.quint8, x), (torch.qint32, x)]:
    op = Chain()
    op("int_repr", op("quantize_per_tensor", values, 0.5, 3, dtype))
    op.finish("quantize_per_tensor")
op = Chain()
op("dequantize.self", op("quantize_per_channel", x, scales, zeros, 0, torch.qint8))
op.finish("quantize_per_channel")
op = Chain()
op("dequantize.self", op("_make_per_channel_quantized_tensor", ints(0, 256, 2, 3, dtype=U8), scales, zeros, 1))
op.finish("_make_per_channel_quantized_tensor")
op = Chain()
q = op("quantize_per_tensor", x, RunTime(0.1), RunTime(100), torch.quint8)
op("dequantize.self", op("relu", op("transpose.int", q, 0, 1)))
op.finish("relu_of_quantized")

weight, bias = torch.quantize_per_tensor(rand(2, 40), 0.05, 0, torch.qint8), rand(2)
q = torch.quantize_per_tensor(x, 0.125, 60, torch.quint8).int_repr().clamp_max(127)
floats = torch.nn.functional.linear((q.float() - 60) * 0.125, weight.dequantize(), bias)
program(
    "quantized.linear",
    """
    !x = !torch.vtensor<[3,40],!torch.quint8>
    !w = !torch.vtensor<[2,40],!torch.qint8>
    !y = !torch.vtensor<[3,2],!torch.quint8>
    func.func @main(%a: !torch.vtensor<[3,40],ui8>, %b: !torch.vtensor<[2,40],si8>, %bias: !torch.vtensor<[2],f32>)
        -> !torch.vtensor<[3,2],f32> {
      %coarse = torch.constant.float 0.125
      %fine = torch.constant.float 0.05
      %wide = torch.constant.float 0.5
      %0 = torch.constant.int 0
      %60 = torch.constant.int 60
      %x = torch.per_tensor_affine.create %a, %coarse, %60 : !torch.vtensor<[3,40],ui8>, !torch.float, !torch.int -> !x
      %w = torch.per_tensor_affine.create %b, %fine, %0 : !torch.vtensor<[2,40],si8>, !torch.float, !torch.int -> !w
      %params = torch.linear_params.create %w, %bias : !w, !torch.vtensor<[2],f32>
      %y = torch.quantized.linear %x, %params, %wide, %60 : !x, !torch.LinearParams, !torch.float, !torch.int -> !y
      %z = torch.aten.dequantize.tensor %y : !y -> !torch.vtensor<[3,2],f32>
      return %z : !torch.vtensor<[3,2],f32>
    }
    """,
    [q, weight.int_repr(), bias],
    torch.quantize_per_tensor(floats, 0.5, 60, torch.quint8).dequantize(),
)

case("fake_quantize_per_tensor_affine", torch.cat([ties, torch.tensor([torch.nan, torch.inf])]), 0.5, 3, 0, 15)
case("fake_quantize_per_tensor_affine_cachemask", x.half(), RunTime(0.1), RunTime(3), -8, 7)
case("fake_quantize_per_tensor_affine.tensor_qparams", x, scales[:1], zeros[:1].int(), 0, 255)
for enabled in (0, 1):
    switch = torch.tensor([enabled])
    case("_fake_quantize_per_tensor_affine_cachemask_tensor_qparams", x, scales[:1], zeros[:1].int(), switch, 0, 15)
case("fake_quantize_per_channel_affine", x, scales, zeros + 0.25, 0, 0, 255)
case("fake_quantize_per_channel_affine_cachemask", x.T, scales, zeros.int(), 1, 0, 15)

integers, group_scales, group_zeros = ints(-100, 100, 3, 40, dtype=I8), torch.rand(3, 5) + 0.1, ints(-5, 5, 3, 5)
for name, *args in [
    ("quantize_per_tensor", x, 0.05, 3, -100, 100, I8),
    ("quantize_per_channel", x, scales.double(), zeros, 0, 0, 255, U8),
    ("dequantize_per_tensor", integers, 0.05, 3, -128, 127, I8),
    ("dequantize_per_channel", integers, scales, None, 0, -128, 127, I8),
]:
    case(f"quantized_decomposed.{name}", *args)
    op = Chain()
    op(f"quantized_decomposed.{name}", *args)
    op.finish(f"matched_{name}", "torch-match-quantized-custom-ops", ["int8"], ["quantized_decomposed"])
case("quantized_decomposed.quantize_per_channel_group", x, group_scales, group_zeros, -8, 7, I8, 8)
case(
    "quantized_decomposed.dequantize_per_channel_group", integers, group_scales, group_zeros, -128, 127, I8, 8, x.dtype
)

FUSE = "torch-fuse-quantized-ops"
# A padding that no integer stands for must stay in floats.
for padding, has, lacks in [(3.5, ["qint32"], []), (3.3, [], ["qint32"])]:
    op = Chain()
    a = op("pad", op("t", op.dequantized(ints(-128, 128, 6, 3, dtype=I8), 0.5, 1)), [1, 1], "constant", padding)
    op("mm", a, op.dequantized(ints(0, 256, 8, 4, dtype=U8), 0.25, 130))
    op.finish("fused_mm", FUSE, has, lacks)
op = Chain()
op("matmul", op.dequantized(integers, RunTime(0.5), RunTime(-7)), op.dequantized(integers[0], 0.25, 0))
op.finish("fused_matmul", FUSE, ["qint32"])
op = Chain()
image, kernel = ints(0, 256, 1, 2, 5, 5, dtype=U8), ints(-128, 128, 3, 2, 3, 3, dtype=I8)
image, kernel = op.dequantized(image, 0.5, 100), op.dequantized(kernel, 0.25, 2)
op("convolution", image, kernel, rand(3), [1, 1], [1, 1], [1, 1], False, [0, 0], 1)
op.finish("fused_convolution", FUSE, ["qint32"])
op = Chain()
op("relu", op.dequantized(integers, 0.5, 7))
op.finish("fused_relu", FUSE, ["int_repr"])

# On the CPU, PyTorch has this product only for 8-bit floats, so the answer comes from its definition.
a, b, row_scales, column_scales = rand(3, 4), rand(4, 2), rand(3, 1), rand(1, 2)
for name, operands in [
    ("_scaled_mm", [row_scales, column_scales, bias, None, torch.float32, False]),
    ("_scaled_mm_v2", [[row_scales], [1], [0], [column_scales], [1], [0], bias, torch.float32, [], False]),
]:
    writer, (full_name, op), wanted = Writer(False), find_op(name), a @ b * row_scales * column_scales + bias
    text = writer.function(writer.call(full_name, op._schema, [a, b, *operands], [wanted]))
    program(name, text, writer.inputs, wanted)
