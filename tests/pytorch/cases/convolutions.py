import warnings

import torch
from support import RunTime, case, raises, rand

warnings.filterwarnings("ignore", "Using padding=.same.")

for n in (1, 2, 3):
    x, w, one = rand(2, 4, *[6, 5, 4][:n]), rand(6, 2, *[2, 3, 2][:n]), [1] * n
    case(f"conv{n}d", x, w, rand(6), [2] * n, one, [2, 1, 1][:n], 2)
    case(f"conv{n}d.padding", x[0], w, None, one, "same", [3, 1, 1][:n], 2, dynamic=n == 2)
    name = "conv_transpose1d" if n == 1 else f"conv_transpose{n}d.input"
    case(name, x, rand(4, 3, *w.shape[2:]), rand(6), [2, 3, 1][:n], one, [1, 2, 0][:n], 2, [2, 1, 1][:n])

x, w = rand(2, 3, 7, 6), rand(4, 3, 3, 2)
settings = ([2, 1], [1, 0], [1, 2], False, [0, 0], 1)
case("convolution", x, w, None, [RunTime(2), 1], [RunTime(1), 0], [1, 2], False, [0, 0], RunTime(1))
case("_convolution", x, w, rand(4), *settings, False, False, True, True)
case("_convolution.deprecated", x.half(), w.half(), None, *settings, False, False, True)
case("_convolution_mode", x, w, None, [2, 2], "valid", [1, 1], 1)
case("conv2d", rand(1, 2, 4, 4, dtype=torch.complex64), rand(3, 2, 2, 2, dtype=torch.complex64))
case("conv_transpose2d.input", rand(1, 32, 9, 110), rand(32, 20, 4, 4), None, [2, 2], [1, 1], tolerance=1e-4)
case("conv_transpose1d", rand(1, 1, 3), torch.tensor([[[1, torch.inf]]]), None, [3], dynamic=True)
raises("conv2d", x, rand(4, 2, 3, 3), result=x, reason="groups", dynamic=True)
raises("conv2d", x, w, rand(3), result=x, reason="bias")
raises("conv_transpose1d", x[0], rand(7, 1, 2), None, [1], [0], [1], result=x[0], reason="output padding")

for transposed, groups, extra in ((False, 1, 0), (False, 2, 0), (True, 2, 1)):
    x, w = rand(2, 4, 7, 6), rand(4, 4 // groups, 3, 2)
    settings = ([2, 1], [1, 0], [1, 2], transposed, [extra, extra], groups)
    grad = torch.randn_like(torch.convolution(x, w, None, *settings))
    case("convolution_backward", grad, x, w, [4], *settings, [True, True, groups == 2], dynamic=transposed)

x, w, bias = rand(6, 2, 3), rand(3, 3, 4), rand(4)
case("conv_tbc", x, w, bias, 1)
case("conv_tbc_backward", rand(6, 2, 4), x, w, bias, 1)

case("im2col", rand(2, 3, 6, 5), [2, 3], [2, 1], [1, 0], [1, 2])
for columns in (rand(2, 12, 12), rand(12, 12) > 0):
    case("col2im", columns, [6, 5], [2, 3], [2, 1], [1, 0], [1, 2])
raises("col2im", rand(4, 5), [3, 3], [2, 2], [1, 1], [0, 0], [1, 1], result=rand(1, 3, 3), reason="fit", dynamic=True)
