"""Forms that only torch-mlir's importers write: `--convert-torch-to-linalg` lowers them, and `run` refuses them."""

import torch
import torch.nn.functional as F
from support import add_call, ints, rand


def lowered(name, *args, gives):
    add_call(name, args, {}, gives, expected=[gives], through="convert-torch-to-linalg")
    add_call(name, args, {}, gives, refusal="")


a, b = ints(-128, 128, 3, 40, dtype=torch.int8), ints(-128, 128, 40, 2, dtype=torch.int8)
lowered("mm", a, b, gives=a.int() @ b.int())
lowered("full", [2, 3], 2.5, gives=torch.full([2, 3], 2.5, dtype=torch.bfloat16))

line, x = rand(10), rand(1, 2, 7, 7)
lowered("slice.Tensor", line, 0, 8, -9, -3, gives=torch.tensor(line.tolist()[8:-9:-3]))
lowered("replication_pad2d", x[0, 0], [0, 1, 3, 1], gives=F.pad(x[0], [0, 1, 3, 1], "replicate")[0])
lowered("max_pool2d", x, [2, 2], [2, 2], [2, 3], gives=F.max_pool2d(F.pad(x, [3, 3, 2, 2], value=-torch.inf), 2))


def dilated_sums(x):
    return F.conv2d(x, torch.ones(2, 1, 3, 3), None, 2, 1, 2, 2)


lowered("avg_pool2d", x, [3, 3], [2, 2, 2, 2], [1, 1], False, True, gives=dilated_sums(x) / 9)
lowered("avg_pool2d", x, [3, 3], [2, 2, 2, 2], [1, 1], False, False, gives=dilated_sums(x) / dilated_sums(x * 0 + 1))

RESIZE = "__interpolate.size_list_scale_list"
for mode, size, own in [
    ("nearest,floor", [4, 9], "nearest"),
    ("nearest_half_pixel,round_prefer_ceil", [4, 9], "nearest-exact"),
    ("bilinear_pytorch_half_pixel", [4, 9], "bilinear"),
    ("cubic_half_pixel_symmetric", [14, 5], "bicubic"),
]:
    lowered(RESIZE, x, size, None, mode, gives=F.interpolate(x, size, mode=own))
