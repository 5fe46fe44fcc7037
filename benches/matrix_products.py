"""Times matrix products in f32 beside PyTorch and the machine's measured peak, in turns.

    matrix_products.py [--match REGEX] [--rounds N] [--keep FOLDER] [-- FLAGS OF opforge run]

Run it with the Python of the peers. The binary is $OPFORGE, or target/release/opforge. Each time is the best of all
rounds. Both factors are arguments, so packing counts, unless the case says "weights".
"""

import argparse
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import torch
from programs import THREADS, Program, best_ms, export
from torch.nn.functional import linear

SQUARES = [(n, n, n) for n in (256, 512, 1024, 2048)]
ODD = [(67, 67, 67), (255, 257, 253), (1000, 1001, 999), (197, 331, 1283)]
SKINNY = [(1, 4096, 4096), (4, 2048, 2048), (16, 4096, 1024), (4096, 1, 4096), (4096, 3, 1024), (4096, 16, 1024)]
SKINNY += [(2048, 2048, 4), (32, 32, 65536), (8, 8, 100000)]


class Case(NamedTuple):
    name: str
    function: Callable[..., Any]
    inputs: list[torch.Tensor]
    operations: int
    has_open_sizes: bool = False


def cases() -> Iterator[Case]:
    torch.manual_seed(0)
    for m, n, k in SQUARES + ODD + SKINNY:
        a, b, name, work = torch.randn(m, k), torch.randn(k, n) / k**0.5, f"{m} × {n} × {k}", 2 * m * n * k
        yield Case(name, torch.mm, [a, b], work)
        yield Case(f"{name}, sizes at run time", torch.mm, [a, b], work, has_open_sizes=True)
        rows = b.T.contiguous()
        yield Case(f"{name}, transposed", linear, [a, rows], work)
        yield Case(f"{name}, weights", partial(linear, weight=rows), [a], work)


def open_sizes(program: Program) -> None:
    text = program.source.read_text()
    program.source.write_text(re.sub(r"vtensor<\[\d+,\d+\]", "vtensor<[?,?]", text))


def peak(program: Program, flags: list[str]) -> float:
    table = subprocess.run(program.command("--profile", *flags), check=True, capture_output=True, text=True).stdout
    return float(table.rpartition("peak: ")[2].split()[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--match", default="")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--keep", type=Path, help="writes the programs here")
    parser.add_argument("flags", nargs="*")
    options = parser.parse_args()
    torch.set_num_threads(THREADS)
    print("| M × N × K | ms | PyTorch, ms | Of PyTorch's speed | Of the peak | Over one thread |\n|" + " --- |" * 6)
    top = 0.0
    for name, function, inputs, operations, has_open_sizes in cases():
        if not re.search(options.match, name):
            continue
        with tempfile.TemporaryDirectory() as folder:
            stem = re.sub(r"\W+", "_", name)
            program = export(Path(options.keep or folder) / f"{stem}.mlir", function, inputs)
            if has_open_sizes:
                open_sizes(program)
            program.check(*options.flags)
            top = top or max(peak(program, options.flags) for _ in range(3))
            runs = min(max(10**10 // operations // 10, 10), 300)
            ours = partial(program.best_ms, *options.flags, runs=runs)
            eager = partial(best_ms, partial(function, *inputs), runs)
            turns = [(ours(), ours(threads=1), eager()) for _ in range(options.rounds)]
            both, alone, theirs = (min(times) for times in zip(*turns, strict=True))
            share = operations / both / 1e6 / top
            print(
                f"| {name} | {both:.3f} | {theirs:.3f} | {theirs / both:.2f} | {share:.0%} | {alone / both:.2f} |",
                flush=True,
            )
    print(f"\nPeak: {top:.0f} GFLOP/s")


if __name__ == "__main__":
    main()
