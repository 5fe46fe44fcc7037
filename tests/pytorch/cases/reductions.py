from math import inf, nan

import torch
from support import RunTime, case, ints, raises, rand

odd = torch.tensor([[1.0, nan, 3.0, nan], [-inf, -inf, -inf, -inf], [2.0, inf, 0.0, inf]])
z = rand(3, 4, dtype=torch.complex64)

case("sum", torch.full((300_000,), 0.1))
case("sum.dim_IntList", z, [-1], True)
case("sum.dim_IntList", ints(0, 2, 3, 130, dtype=torch.bool), [1])
case("nansum", odd, [1])
case("mean", rand(3000, dtype=torch.complex64))
case("mean.dim", rand(2, 0), [1])
case("nanmean", odd, [0], True)
case("prod", ints(1, 5, 9, dtype=torch.int8))
case("prod.dim_int", z, 0)
case("trace", ints(-9, 9, 3, 5, dtype=torch.int32))
case("prims.sum", rand(3, 4), [1])
case("prims.prod", rand(3, 4), [0])
case("prims.var", rand(3, 4), [1], 1.0)

for name in ("max", "min"):
    case(name, ints(0, 255, 140, dtype=torch.uint8))
    case(f"{name}.dim", odd, 1, True)
    case(f"a{name}", ints(0, 2, 3, 2, dtype=torch.bool), [1])
    case(f"arg{name}", ints(0, 9, 11, 13), None, True)
case("argmax", rand(), 0)
# Rows that fill lanes, columns, and a row that is cut into pieces, with ties and with NaNs.
ties = ints(-3, 4, 37, 300, dtype=torch.float32)
holes = ties.masked_fill(rand(37, 300) > 2.5, nan)
case("max.dim", holes, 1, dynamic=True)
case("min.dim", holes.to(torch.bfloat16), 0, True)
case("argmin", ints(0, 256, 3, 40, dtype=torch.uint8), -1)
case("max.dim", ties > 2, 1)
case("argmax", ints(0, 40_000, 100, 701, dtype=torch.float64))
case("argmin", rand(100_000).index_fill(0, torch.tensor([40_000, 99_999]), nan), 0, dynamic=True)
case("aminmax", odd, dim=0)
raises("argmax", rand(2, 0), 1, result=ints(0, 1, 2), reason="no element", dynamic=True)

for name in ("all", "any"):
    case(name, rand(0))
    case(f"{name}.dim", ints(0, 3, 5, 2, dtype=torch.uint8), 1)
    case(f"{name}.dims", odd, [] if name == "all" else [0, 1], True)
case("count_nonzero", odd)
case("count_nonzero.dim_IntList", z, [0])

case("logsumexp", odd, [1])
case("logsumexp", z, [0], True)
case("special_logsumexp", ints(500, 510, 3, 120), [1])

for name in ("var", "std", "var_mean", "std_mean"):
    case(name, rand(200) + 1000, RunTime(name == "var"))
    case(f"{name}.dim", z, [1], False)
    case(f"{name}.correction", rand(3, 4), [0], correction=1.5 if name != "std" else 7, keepdim=True)
case("cov", rand(3, 6), correction=2, fweights=ints(1, 4, 6), aweights=rand(6).abs())
case("cov", ints(0, 9, 7))
case("corrcoef", z)
raises("cov", rand(2, 3), fweights=torch.tensor([1, -1, 2]), result=rand(2, 2), reason="negative")

for order in (0, 1, -inf, -1.5, RunTime(inf), RunTime(3)):
    case("linalg_vector_norm", z if order == 1 else rand(3, 5), order, [1])
raises("linalg_vector_norm", rand(0), inf, result=rand(), reason="empty")
case("norm.Scalar", rand(150, dtype=torch.float16) * 100)
case("norm.ScalarOpt_dtype", rand(5), None, dtype=torch.float64)
case("norm.ScalarOpt_dim", odd, inf, [0], True)
case("norm.ScalarOpt_dim_dtype", rand(3, 2), 3, [0], False, dtype=torch.float64)
case("frobenius_norm.dim", rand(2, 3, 4), [0, 2])
case("renorm", rand(3, 4, 2), 1, 1, RunTime(4.5))
case("cosine_similarity", torch.tensor([[0.0, 0.0], [1e-20, 3.0]]), rand(1, 2))

for name in ("softmax.int", "special_softmax", "_safe_softmax", "log_softmax.int", "special_log_softmax"):
    case(name, torch.cat([odd, rand(2, 4) * 100]), 1)
for name in ("_softmax", "_log_softmax"):
    case(name, rand(120, 3, dtype=torch.bfloat16), 0, False)
    case(f"{name}_backward_data", rand(3, 4), rand(3, 4), -1, torch.float32)
