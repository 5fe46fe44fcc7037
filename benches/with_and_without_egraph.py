"""Times programs as they are compiled by default, and with --no-egraph, in turns, on two threads.

    with_and_without_egraph.py [--match REGEX] [--rounds N] [--keep DIR] [--corpus DIR]

Run it with the Python of the peers. The programs are those of everyday_models.py, or those of a folder that
export_model.py has written. Each time is the best of all rounds, and both answers are compared with PyTorch's.
"""

import argparse
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

import torch
from everyday_models import models
from programs import Program, export


def exported(folder: Path, wanted: str) -> Iterator[tuple[str, Program]]:
    torch.manual_seed(0)
    for name, (model, shapes) in models().items():
        inputs = [torch.randn(shape) for shape in shapes]
        if re.search(wanted, name):
            yield name, export(folder / (re.sub(r"\W+", "_", name) + ".mlir"), model, inputs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--match", default="")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--corpus", type=Path)
    options = parser.parse_args()
    print("| Program | With, ms | Without, ms | Speed-up |\n|" + " --- |" * 4)
    ratios = []
    with tempfile.TemporaryDirectory() as scratch:
        programs = exported(options.keep or Path(scratch), options.match)
        if options.corpus:
            paths = sorted(path for path in options.corpus.glob("*.mlir") if re.search(options.match, path.stem))
            programs = ((path.stem, Program(path)) for path in paths)
        for name, program in programs:
            program.check()
            program.check("--no-egraph")
            turns = [(program.best_ms(), program.best_ms("--no-egraph")) for _ in range(options.rounds)]
            saturated, greedy = (min(times) for times in zip(*turns, strict=True))
            ratios.append(greedy / saturated)
            print(f"| {name} | {saturated:.2f} | {greedy:.2f} | {ratios[-1]:.2f} |", flush=True)
    print(f"| Geometric mean | | | {geometric_mean(ratios):.2f} |")


if __name__ == "__main__":
    main()
