"""Scatters that are large enough to be cut into parts, in each way that the kernel has."""

import torch
from support import CASES, case, ints, raises, rand

first = len(CASES)

case("scatter_add", rand(600_001), 0, ints(0, 600_001, 20_011), rand(20_011))
case("scatter.src", rand(2, 600_001), 1, ints(299_990, 300_010, 2, 20_011), rand(2, 20_011))
case("scatter_add", rand(7, 301), 0, ints(0, 7, 90, 299), rand(91, 301), dynamic=True)
case("scatter_add", rand(301, 7), 1, ints(0, 7, 299, 90), rand(301, 91))
case("scatter_reduce.two", rand(2, 5, 203), 1, ints(0, 5, 2, 80, 203), rand(2, 80, 203), "amax")
case("index_add", rand(11, 37, dtype=torch.float64), 0, ints(0, 11, 900), rand(900, 37, dtype=torch.float64))
case("index_add", rand(5, 41, 33), 0, ints(0, 5, 40), rand(40, 41, 33), alpha=0.5)
case("index_copy", rand(2, 900, 37) > 0, 1, torch.randperm(900), rand(2, 900, 37) > 0, dynamic=True)
case("index_put", ints(0, 9, 2, 70, 19), [ints(-2, 2, 999), ints(0, 70, 999)], ints(0, 9, 19), True)
case("embedding_dense_backward", rand(30, 30, 48), ints(0, 50, 30, 30), 50, 3, True)

rows = rand(11, 37)
raises("index_add", rows, 0, torch.arange(900) // 81, rand(900, 37), result=rows, reason="out of bounds")

for large in CASES[first:]:
    large.flags += ["--threads", "3"]
