"""Programs give PyTorch's answers after `--convert-torch-to-tmtensor` too."""

import os
import subprocess
from math import inf, nan

import torch
from support import CASES, RunTime, case, ints, raises, rand


def converted(into, name, *args, add=case, **kwargs):
    add(name, *args, **kwargs)
    command = [os.environ.get("OPFORGE", "target/release/opforge"), "opt", "-", "--convert-torch-to-tmtensor"]
    texts = CASES[-1].texts
    for dynamic, text in texts.items():
        texts[dynamic] = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout
        assert f"tm_tensor.{into}" in texts[dynamic] and f"aten.{name} " not in texts[dynamic], texts[dynamic]
        assert not any(own in texts[dynamic] for own in ("kernel.", " rt.", "unrealized")), texts[dynamic]


odd = torch.tensor([[1.0, nan, 3.0, 0.5], [-inf, 2.0, 2.5, -1.0]])
converted("scan", "cumsum", torch.full((100_000,), 0.1), 0)
converted("scan", "cumsum", ints(0, 255, 3, 4, dtype=torch.uint8), 1)
converted("scan", "cumprod", rand(3, 2, dtype=torch.complex64), 0)
converted("sort", "sort", odd, 0, RunTime(True))
converted("sort", "argsort.stable", ints(0, 255, 130, dtype=torch.uint8), stable=True)
converted("sort", "topk", odd, 2)
converted("sort", "kthvalue", odd, 3)

x, places = rand(4, 5), ints(0, 4, 3, 5)
converted("scatter", "scatter.src", x, 0, torch.tensor([[3, 0], [1, 2]]), rand(3, 3))
converted("scatter", "scatter.value", x, 1, places, 2.5)
converted("scatter", "scatter_add", x.half(), 0, places, x.half())
converted("scatter", "scatter_reduce.two", x, 0, places, x, "mean", include_self=False)
converted("scatter", "scatter_reduce.two", ints(0, 255, 4, 5).byte(), 0, places, places.byte() * 80, "amax")
converted("scatter", "scatter_add", x, 0, places + 2, x, add=raises, result=x, reason="out of bounds")
converted("scatter", "index_put", x, [None, torch.tensor([-1, 0, 0])], rand(4, 1), True)
converted("scatter", "index_put", x, [x > 0], rand(1))
converted("scatter", "bincount", ints(0, 9, 40), rand(40), 3)

ATTENTION = "scaled_dot_product_attention"
query, key, value = rand(2, 4, 3, 8), rand(2, 4, 5, 8), rand(2, 4, 5, 6)
converted("attention", ATTENTION, query, key, value, torch.tensor([[True], [False], [True]]))
converted("attention", ATTENTION, query, key[:1], value[:1], rand(4, 1, 5), scale=RunTime(0.3))
converted("attention", ATTENTION, query, key[:, :2], value[:, :1], is_causal=True, scale=0.5, enable_gqa=True)
converted("attention", ATTENTION, *(t[0, 0].bfloat16() for t in (query, key, value)))
