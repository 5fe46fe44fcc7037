"""Times matrix products beside cuBLAS, and attention beside PyTorch's fused kernels."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cases
import torch
from driver import Options, outcomes
from torch.nn.attention import SDPBackend, sdpa_kernel

ATTENTION = "scaled_dot_product_attention"


def calls() -> Iterator[tuple[str, str, float, list[Any]]]:
    """A name for the case, the op, its floating-point operations, and its arguments, with shapes for tensors."""
    for dtype, size in [("bf16", 4096), ("f16", 4096), ("bf16", 2048), ("bf16", 1024), ("f32", 4096), ("f32", 1024)]:
        yield f"mm {dtype} {size}", "mm", 2 * size**3, [(size, size), (size, size)]
    yield "linear bf16 4096", "linear", 2 * 4096**3, [(4096, 4096), (4096, 4096), (4096,)]
    for shape in [(2, 16, 4096, 128), (2, 32, 4096, 64), (8, 16, 1024, 128), (8, 32, 1024, 64)]:
        for is_causal in [False, True]:
            name = f"attention bf16 {'x'.join(map(str, shape))}{' causal' * is_causal}"
            operations = 4 * torch.Size(shape).numel() * shape[2] / (1 + is_causal)
            yield name, ATTENTION, operations, [shape, shape, shape, None, 0.0, is_causal, None, False]


def peers_ms(op: str, arguments: list[Any]) -> list[float]:
    """What PyTorch chooses, and then for attention its flash kernel."""
    times = [cases.replayed_ms(lambda: cases.call(op, arguments))]
    if op == ATTENTION:
        with sdpa_kernel(SDPBackend.FLASH_ATTENTION):
            times.append(cases.replayed_ms(lambda: cases.call(op, arguments)))
    return times


def run(options: Options) -> bool:
    torch.manual_seed(0)
    print(f"{'':40}   our ms  TFLOP/s  PyTorch  our share  of its flash kernel")
    are_right, dtypes = [], {name: dtype for dtype, name in cases.DTYPES.items()}
    for name, op, operations, shapes in calls():
        if not options.wants(name):
            continue
        dtype = dtypes[name.split()[1]]
        arguments = [torch.randn(x, device=options.device).to(dtype) if isinstance(x, tuple) else x for x in shapes]
        with tempfile.TemporaryDirectory() as scratch:
            rtol, atol = cases.write(Path(scratch, "case"), op, arguments, is_exact=op != ATTENTION)
            command = options.command(Path(scratch, "case"), 4 * rtol, 4 * atol, "--bench", str(cases.RUNS))
            [outcome] = outcomes([command], 1)
        are_right.append(outcome.verdict == "passed")
        if not are_right[-1]:
            print(f"{name} {outcome}", flush=True)
            continue
        ours, theirs = cases.our_ms(outcome), peers_ms(op, arguments)
        shares = "".join(f"{ms / ours:11.2f}" for ms in theirs)
        print(f"{name:40} {ours:8.4f} {operations / ours / 1e9:8.0f} {theirs[0]:8.4f}{shares}", flush=True)
    return all(are_right)
