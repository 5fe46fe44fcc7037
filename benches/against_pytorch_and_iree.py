"""Times attention, sort, top-k, cumsum, scatter-add and the FFT beside PyTorch and IREE, in turns, on two threads.

    against_pytorch_and_iree.py [--match REGEX] [--rounds N] [--no-iree]

Run it with the Python of the peers. The binary is $OPFORGE, or target/release/opforge. Each time is the best of all
rounds. Ours includes copying the inputs and the results, and its answers are compared with PyTorch's.
"""

import argparse
import re
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch
from programs import THREADS, best_ms, export
from torch.nn.functional import scaled_dot_product_attention

MILLION = 2**20
# IREE can take minutes for a sort, and never end for want of a schedule.
IREE_SECONDS = 40


def cases() -> dict[str, tuple[Callable[..., Any], list[torch.Tensor]]]:
    torch.manual_seed(0)
    numbers, places = torch.randn(MILLION), torch.randint(MILLION, (MILLION,))
    found: dict[str, tuple[Callable[..., Any], list[torch.Tensor]]] = {}
    for length in (512, 4096):
        heads = [torch.randn(1, 8, length, 64) for _ in range(3)]
        found[f"attention {length}"] = (scaled_dot_product_attention, heads)
        found[f"attention {length}, causal"] = (lambda *x: scaled_dot_product_attention(*x, is_causal=True), heads)
    return found | {
        # PyTorch is quicker where ties may come in any order, so there are none.
        "sort": (lambda x: tuple(x.sort()), [torch.randperm(MILLION) / MILLION - 0.5]),
        "top-k, k = 100": (lambda x: tuple(x.topk(100)), [numbers]),
        "cumsum": (lambda x: x.cumsum(0), [numbers]),
        "scatter-add": (lambda x, at, y: x.scatter_add(0, at, y), [numbers, places, torch.randn(MILLION)]),
        "FFT, real": (lambda x: torch.view_as_real(torch.fft.rfft(x)), [numbers / 1024]),
        "FFT, complex": (lambda x: torch.fft.fft(x, norm="ortho"), [torch.randn(MILLION, dtype=torch.complex64)]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--match", default="")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--no-iree", action="store_true")
    options = parser.parse_args()
    torch.set_num_threads(THREADS)
    print("| Case | opforge, ms | PyTorch, ms | IREE, ms | Of PyTorch's time | Our peak, MB |\n|" + " --- |" * 6)
    for name, (function, inputs) in cases().items():
        if not re.search(options.match, name):
            continue
        with tempfile.TemporaryDirectory() as folder:
            program = export(Path(folder) / "program.mlir", function, inputs)
            program.check()
            turns = [(program.best_ms(), best_ms(partial(function, *inputs))) for _ in range(options.rounds)]
            ours, eager = (min(times) for times in zip(*turns, strict=True))
            iree = "" if options.no_iree else program.iree_ms(IREE_SECONDS)
            print(
                f"| {name} | {ours:.2f} | {eager:.2f} | {iree} | {ours / eager:.2f} | {program.peak_mb} |", flush=True
            )


if __name__ == "__main__":
    main()
