from math import inf, nan

import torch
from support import RunTime, case, ints, raises, rand

steps, odd = torch.tensor([-inf, 0.0, 1.0, 1.0, 2.5]), torch.tensor([1.0, nan, inf, -inf, 0.0, 1.0])
rows = rand(2, 130)
case("searchsorted.Tensor", steps, odd, side="right")
case("searchsorted.Tensor", rows, rand(2, 5), out_int32=True, sorter=rows.argsort())
case("searchsorted.Scalar", torch.arange(5), RunTime(2.5))
case("bucketize.Tensor", odd.view(2, 3), steps)
case("bucketize.Tensor", odd, rand(0))
case("bucketize.Scalar", 1, steps, right=RunTime(True))
case("isin.Tensor_Tensor", ints(0, 300, 4, 50), ints(0, 300, 150, dtype=torch.int16))
case("isin.Tensor_Tensor", odd, odd[:4], invert=True)
case("isin.Tensor_Scalar", odd, 1)
case("isin.Scalar_Tensor", 2.5, steps)

case("_unique", ints(0, 9, 3, 50), True, True)
case("_unique2", odd, True, True, True)
case("_unique2", rand(0), True, True, True)
case("unique_dim", ints(0, 2, 2, 20, 2), 1, True, True, True)
case("unique_dim_consecutive", ints(0, 2, 30, 2, dtype=torch.bool), 0)
case("unique_consecutive", ints(0, 2, 4, 5), False, True)
case("unique_consecutive", ints(0, 2, 9), False, False, 0)
case("unique_consecutive", ints(0, 2, 9), False, False, -1)

case("bincount", ints(0, 9, 200, dtype=torch.uint8), rand(200))
case("bincount", ints(0, 9, 0), None, RunTime(3), dynamic=True)
raises("bincount", torch.tensor([1, -1]), result=ints(0, 1, 2), reason="negative")
case("histc", rand(500), 7)
case("histc", odd, 4, -1, 1)
case("histc", torch.ones(3), 3)
raises("histc", odd, 4, result=rand(4), reason="finite")
case("histogram.bin_ct", rand(10, 20), 6, weight=rand(10, 20).abs(), density=True)
case("histogram.bin_ct", rand(0), 2)
case("histogram.bins_tensor", odd, steps[1:])
points, edges = rand(150, 2), [torch.tensor([-1.0, 0.0, 2.0]), torch.tensor([-2.0, 0.0, 0.5, 1.0])]
for name in ("histogramdd", "_histogramdd_bin_edges", "_histogramdd_from_bin_cts"):
    case(name, points, [2, 3], range=None if name == "histogramdd" else [-1.0, 1.0, 0.0, 0.0])
case("histogramdd.TensorList_bins", points, edges, density=True)
case("_histogramdd_from_bin_tensors", points, edges, weight=rand(150))
case("histogramdd.int_bins", points, 3)

for how in ("sum", "mean", "prod", "max", "min"):
    case("segment_reduce", rand(2, 5, 3), how, lengths=torch.tensor([[2, 0, 3], [1, 4, 0]]), axis=1)
    values, lengths = torch.tensor([1.0, 3, 3, 0, 2, 5, nan, 1, 4]), torch.tensor([3, 0, 2, 3, 1])
    found = torch.ops.aten.segment_reduce(values, how, lengths=lengths, initial=2)
    case("_segment_reduce_backward", rand(5), found, values, how, lengths=lengths, initial=2)
case("segment_reduce", odd, "mean", offsets=torch.tensor([0, 1, 1, 4, 6], dtype=torch.int32), initial=2)
raises("segment_reduce", odd, "sum", lengths=torch.tensor([2, 5]), result=rand(2), reason="do not add up")
