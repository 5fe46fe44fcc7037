"""Checks the tiled kernels against PyTorch in f64, for each float type and architecture, at awkward sizes."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cases
import torch
from driver import Options, outcomes, report

PRODUCTS = [(64, 64, 64), (128, 256, 512), (197, 72, 200), (33, 1001, 77), (520, 136, 1032), (5, 4104, 24)]
LARGE_PRODUCTS = [(2200, 328, 2312), (1100, 1096, 1408)]
# Heads, queries, keys, and the depths of keys and values.
ATTENTIONS = [(2, 128, 128, 64, 64), (3, 197, 197, 32, 32), (2, 70, 333, 128, 128), (2, 300, 45, 20, 72)]
LARGE_ATTENTIONS = [(48, 700, 700, 64, 64), (40, 650, 900, 128, 128)]


def calls(dtype: torch.dtype, device: str) -> Iterator[tuple[str, str, list[Any]]]:
    """A name for the case, the op, and its arguments."""

    def normal(*shape: int) -> torch.Tensor:
        return torch.randn(shape, device=device).to(dtype)

    for m, k, n in PRODUCTS + LARGE_PRODUCTS * (device == "cuda"):
        yield f"mm-{m}x{k}x{n}", "mm", [normal(m, k), normal(k, n)]
        yield f"linear-{m}x{k}x{n}", "linear", [normal(2, m, k), normal(n, k), normal(n)]
    yield "bmm", "bmm", [normal(5, 72, 96), normal(5, 96, 40)]
    infinite = normal(40, 64)
    infinite[3, 5], infinite[7, 9] = torch.inf, torch.nan
    yield "mm-infinite", "mm", [infinite, normal(64, 48).round() + 0.5]
    for stride, size in [(1, 3), (2, 5), (1, 1)]:
        filters = [normal(40, 24, size, size), normal(40), [stride] * 2, [size // 2] * 2, [1, 1], 1]
        yield f"conv-{size}-{stride}", "conv2d", [normal(3, 24, 19, 16), *filters]
    for heads, queries, keys, depth, width in ATTENTIONS + LARGE_ATTENTIONS * (device == "cuda"):
        inputs = [normal(2, heads, *shape) for shape in [(queries, depth), (keys, depth), (keys, width)]]
        masks = {"": None, "-causal": None, "-bool": normal(queries, keys) > -1, "-bias": normal(heads, 1, keys)}
        for kind, mask in masks.items():
            rest = [mask, 0.0, kind == "-causal", None, False]
            yield f"attention-{queries}x{keys}x{depth}{kind}", "scaled_dot_product_attention", inputs + rest
    for shape, dimension in [((37, 1000), 1), ((3, 50000), 1), ((300, 7, 33), 0), ((5000, 20), 1)]:
        yield f"softmax-{shape[0]}x{shape[1]}", "softmax.int", [normal(*shape), dimension, None]
    yield "layer-norm", "layer_norm", [normal(2, 77, 384), [384], normal(384), normal(384), 1e-5, False]
    scale = 100 if device == "cuda" else 1
    for shape, dimension in [((3, 3001 * scale), 1), ((70 * scale, 33), 0)]:
        yield f"cumsum-{shape[0]}x{shape[1]}", "cumsum", [normal(*shape), dimension, None]
    for shape in [(2101 * scale,), (77, 9 * scale)]:
        yield f"sort-{shape[0]}", "msort", [normal(*shape)]
    places = torch.randint(0, 500, (3, 700 * scale), device=device)
    yield "scatter-add", "scatter_add", [normal(3, 500), 1, places, normal(*places.shape)]
    yield "index-add", "index_add", [normal(500, 40), 0, places[0], normal(places.shape[1], 40), 1]
    yield "mean-long", "mean", [normal(7, 10001 * scale).abs(), None]
    yield "mean-columns", "mean.dim", [normal(9001 * scale, 12).abs(), [0], False, None]
    for k in [16500] + [65536] * (device == "cuda"):
        yield f"mm-long-{k}", "mm", [normal(24, k), normal(k, 40)]


def run(options: Options) -> bool:
    torch.manual_seed(0)
    names, commands = [], []
    with tempfile.TemporaryDirectory() as scratch:
        for dtype in cases.TOLERANCES:
            for number, (title, op, arguments) in enumerate(calls(dtype, options.device)):
                name = f"{title}-{cases.DTYPES[dtype]}"
                if options.wants(name):
                    tolerances = cases.write(Path(scratch, name), op, arguments, is_open=number % 3 == 2)
                    for chip in ["sm_80", "sm_90"] if options.target.startswith("cuda") else ["native"]:
                        if chip != "sm_90" or options.device == "cpu" or torch.cuda.get_device_capability() == (9, 0):
                            names.append(f"{name} {chip}")
                            commands.append(options.command(Path(scratch, name), *tolerances, "--arch", chip))
        return report("shapes", names, outcomes(commands))
