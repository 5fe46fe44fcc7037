from math import inf, nan

import torch
from support import RunTime, case, ints, raises, rand

odd = torch.tensor([[1.0, nan, 3.0, nan, 0.5], [-inf, -inf, 2.0, 2.0, -1.0], [2.0, inf, 0.0, inf, -0.0]])
one_nan = torch.tensor([[1.0, nan, 3.0, 0.0], [4.0, 2.0, -inf, 7.0]])

case("cumsum", torch.full((100_000,), 0.1), 0)
case("cumsum", ints(0, 2, 3, 4, 2, dtype=torch.bool), 1)
case("cumsum", rand(2, 70_001), 1, dynamic=True)
case("cumsum", rand(19, 300, dtype=torch.float16), 0)
case("cumsum", ints(0, 256, 3, 37, dtype=torch.uint8), 1, dtype=torch.uint8)
case("cumprod", 1 + rand(3, 9, 21) / 4, 1, dynamic=True)
case("cumsum", rand(), 0, dtype=torch.float64)
case("cumprod", rand(3, 4, dtype=torch.complex64), 0)
case("cumprod", rand(2, 0), 1)
case("logcumsumexp", odd, 1)
case("logcumsumexp", rand(2, 3, dtype=torch.complex64) / 2, 1)
case("_logcumsumexp", rand(130) * 200, 0)
case("cummax", odd, 1)
case("cummin", ints(0, 3, 6, 2), 0)

case("sort.stable", rand(100_003), stable=True)
case("sort", rand())
case("sort", rand(3, 0))
case("sort.stable", odd, stable=True, descending=RunTime(True))
case("sort.stable", ints(0, 5, 2, 131, 3, dtype=torch.uint8), stable=True, dim=1)
case("argsort", rand(7, 2, dtype=torch.float16), 0, True)
case("argsort.stable", ints(0, 2, 9, dtype=torch.bool), stable=True)
case("msort", odd)
case("topk", one_nan, 2)
case("topk", rand(150, 2), RunTime(5), 0, False, dynamic=True)
raises("topk", rand(3), RunTime(4), result=(rand(4), ints(0, 1, 4)), reason="out of range", dynamic=True)
case("kthvalue", one_nan, RunTime(4), 1, True)
raises("kthvalue", rand(3), RunTime(0), result=(rand(), ints(0, 1)), reason="out of range")

for name in ("median", "nanmedian"):
    case(name, one_nan)
    case(f"{name}.dim", one_nan, 1)
case("median", rand(0))
case("mode", torch.tensor([[3, 1, 3, 1, 2], [0, 5, 5, 4, 5]]))

for how in ("linear", "lower", "higher", "midpoint", "nearest"):
    case("quantile", rand(2, 6), torch.tensor([0.0, 0.3, 0.5, 1.0]), 1, how == "lower", interpolation=how)
case("quantile.scalar", one_nan, 0.7, 1)
case("nanquantile", odd[:1], torch.tensor([0.4]), None, True)
case("nanquantile.scalar", torch.tensor([[nan, nan], [1.0, 2.0]]), RunTime(0.25), 1)
raises("quantile", rand(3), torch.tensor(1.5), result=rand(), reason="between 0 and 1")

# Runs that are merged in pieces, and rows that are cut into parts.
ties = ints(-50, 50, 2, 9_001).float()
ties[0, ::7], ties[1, ::5] = nan, -0.0
case("sort.stable", ties, stable=True, descending=True, dynamic=True)
case("sort.stable", ties.T.double(), stable=True, dim=0)
case("sort.stable", torch.arange(13_000).flip(0), stable=True)
distinct = torch.randperm(300_001).float() - 1000
case("topk", distinct, 17)
case("topk", distinct.sort()[0][None], RunTime(40), 1, False, dynamic=True)
case("topk", distinct[:6_000].long().view(2_000, 3), 9, 0)
