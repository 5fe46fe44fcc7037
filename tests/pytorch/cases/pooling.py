import torch
from support import RunTime, case, ints, raises, rand

aten = torch.ops.aten

for n in (1, 2, 3):
    x, bins = rand(2, 2, *[7, 6, 5][:n]), [3, 8, 2][:n]
    size, stride, padding, dilation = [3, 2, 2][:n], [2, 3, 1][:n], [1, 1, 0][:n], [2, 1, 1][:n]
    case(f"max_pool{n}d", x, size, stride, padding, dilation, True)
    case(f"max_pool{n}d_with_indices", x.round(), size, stride, padding, dilation, True, dynamic=n == 2)
    case(f"avg_pool{n}d", x, size, stride, padding, True, n != 2)
    case(f"adaptive_avg_pool{n}d", x, bins, dynamic=n == 2)
    case(f"adaptive_max_pool{n}d", x.round(), bins)
    if n == 1:
        continue
    top, places = getattr(aten, f"max_pool{n}d_with_indices")(x, size, stride, padding, dilation, True)
    case(f"max_pool{n}d_with_indices_backward", top, x, size, stride, padding, dilation, True, places)
    case(f"max_unpool{n}d", top, places, list(x.shape[2:]), *([stride, padding] if n == 3 else []))
    means = getattr(aten, f"avg_pool{n}d")(x, size, stride, padding, True)
    case(f"avg_pool{n}d_backward", means, x, size, stride, padding, True, False, 5 if n == 3 else None)
    top, places = getattr(aten, f"adaptive_max_pool{n}d")(x, bins)
    case(f"adaptive_max_pool{n}d_backward", top, x, places)
    case(f"_adaptive_avg_pool{n}d", x.double(), bins)
    case(f"_adaptive_avg_pool{n}d_backward", top, x)
    bins, samples = [4, 3, 2][:n], torch.rand(2, 2, n)
    case(f"fractional_max_pool{n}d", x, size, bins, samples)
    top, places = getattr(aten, f"fractional_max_pool{n}d")(x, size, bins, samples)
    case(f"fractional_max_pool{n}d_backward", top, x, size, bins, places)

extremes = torch.tensor([[[torch.nan, 1, -torch.inf, -torch.inf], [2, torch.nan, -torch.inf, -torch.inf]]])
case("max_pool2d_with_indices", extremes, [2, 2], [1, 1], [1, 1])
case("adaptive_max_pool2d", extremes, [1, 2])
case("max_pool2d_with_indices", ints(0, 3, 1, 5, 5, dtype=torch.uint8), [2, 2], [], [1, 1])
case("avg_pool2d", ints(-9, 9, 1, 5, 5), [2, 2])
case("avg_pool2d", rand(1, 6, 7), [RunTime(3), RunTime(2)], [], [RunTime(1), 0], RunTime(True), RunTime(False))
case("adaptive_avg_pool2d", rand(2, 300, 310) + 100, [RunTime(2), 1], dynamic=True)
case("adaptive_avg_pool2d", rand(0, 2, 3, 3), [2, 0])
raises("max_pool2d", rand(1, 4, 4), [2, 2], [], [2, 2], result=rand(1, 4, 4), reason="half")
raises("max_pool2d", rand(1, 2, 2), [3, 3], result=rand(1, 1, 1), reason="larger", dynamic=True)
raises("max_unpool2d", rand(1, 1, 1), torch.tensor([[[4]]]), [2, 2], result=rand(1, 2, 2), reason="out of bounds")
