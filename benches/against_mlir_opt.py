#!/usr/bin/env python3
"""Measure `opforge opt` beside mlir-opt on large modules, one thread each, and print a Markdown table.

Each figure is the least of several runs that take turns. The exit status is 1 if opforge takes more than a third of
the CPU time or half the memory, or if ten times the input costs it more than twelve times the time.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SIMPLIFY = ["--canonicalize", "--cse"]
LOWER = [
    "--one-shot-bufferize=bufferize-function-boundaries",
    "--buffer-deallocation-pipeline",
    "--convert-linalg-to-loops",
    "--convert-scf-to-cf",
    "--finalize-memref-to-llvm",
    "--convert-func-to-llvm",
    "--convert-arith-to-llvm",
    "--convert-cf-to-llvm",
    "--reconcile-unrealized-casts",
]
JOBS = {
    "parse and print": [],
    "canonicalize, cse": SIMPLIFY,
    "down to llvm": LOWER,
    "fuse, down to llvm": ["--linalg-fuse-elementwise-ops", *LOWER],
}
OPS_PER_BLOCK = 3


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def measure(command: list[str]) -> Cost:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"failed: {' '.join(command)}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def least(costs: list[Cost]) -> Cost:
    return Cost(min(cost.seconds for cost in costs), min(cost.megabytes for cost in costs))


def compare(tools: list[list[str]], words: list[str], runs: int) -> list[Cost]:
    rounds = [[measure([*tool, "--mlir-disable-threading", *words]) for tool in tools] for _ in range(runs)]
    return [least(list(costs)) for costs in zip(*rounds, strict=True)]


def report(load: str, job: str, ours: Cost, theirs: Cost, growth: float | None) -> bool:
    time, memory = ours.seconds / theirs.seconds, ours.megabytes / theirs.megabytes
    print(
        f"| {load} | {job} | {ours.seconds:.2f} | {theirs.seconds:.2f} | {time:.2f} | {ours.megabytes:.0f} "
        f"| {theirs.megabytes:.0f} | {memory:.2f} | {'' if growth is None else f'{growth:.1f}'} |",
        flush=True,
    )
    return time <= 1 / 3 and memory <= 1 / 2 and (growth or 0) <= 12


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--opforge", default=os.environ.get("OPFORGE", str(ROOT / "target/release/opforge")))
    parser.add_argument("--mlir-opt", default="mlir-opt")
    parser.add_argument("--make-load", default=str(ROOT.parent / "shared/tools/make_load.py"))
    parser.add_argument("--kinds", nargs="+", default=["arith", "one-block", "cfg", "linalg", "weights"])
    parser.add_argument("--ops", nargs="+", type=int, default=[100_000, 1_000_000])
    parser.add_argument("--runs", type=int, default=3, help="lowering a million ops is run once")
    arguments = parser.parse_args()
    tools, is_met = [[arguments.opforge, "opt"], [arguments.mlir_opt]], True
    print("| Input | Job | CPU s | mlir-opt | Ratio | MB | mlir-opt | Ratio | Time over a tenth of the input |")
    print("| --- " * 9 + "|")
    with tempfile.NamedTemporaryFile(suffix=".mlir") as file:
        for kind in arguments.kinds:
            seconds: dict[tuple[str, int], float] = {}
            for size in [256] if kind == "weights" else arguments.ops:
                count = size // OPS_PER_BLOCK if kind == "cfg" else size
                with open(file.name, "w") as text:
                    subprocess.run([sys.executable, arguments.make_load, kind, str(count)], stdout=text, check=True)
                for job, flags in list(JOBS.items())[: {"linalg": 4, "weights": 1}.get(kind, 2)]:
                    runs = 1 if "llvm" in job and size >= 1_000_000 else arguments.runs
                    ours, theirs = compare(tools, [file.name, *flags], runs)
                    seconds[job, size], tenth = ours.seconds, seconds.get((job, size // 10))
                    load = f"{kind}, {size:,} {'MiB' if kind == 'weights' else 'ops'}"
                    is_met &= report(load, job, ours, theirs, tenth and ours.seconds / tenth)
    start = compare(tools, [os.devnull], 20)
    print(f"\nStart-up: {start[0].seconds * 1e3:.0f} ms, and mlir-opt {start[1].seconds * 1e3:.0f} ms.")
    sys.exit(0 if is_met and start[0].seconds < 0.03 else 1)


if __name__ == "__main__":
    main()
