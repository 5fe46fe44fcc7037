#!/usr/bin/env python3
"""Measure torch-mlir's two pipelines in `opforge opt` and in torch-mlir-opt, one thread each.

The exit status is 1 if opforge takes more than a twentieth of the CPU time.
"""

import argparse
import os
import subprocess
import sys
import tempfile

from against_mlir_opt import ROOT, compare

PIPELINES = ["--torch-function-to-torch-backend-pipeline", "--torch-backend-to-linalg-on-tensors-backend-pipeline"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--opforge", default=os.environ.get("OPFORGE", str(ROOT / "target/release/opforge")))
    parser.add_argument("--torch-mlir-opt", default="torch-mlir-opt")
    parser.add_argument("--make-load", default=str(ROOT.parent / "shared/tools/make_load.py"))
    parser.add_argument("--ops", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=2)
    arguments = parser.parse_args()
    with tempfile.NamedTemporaryFile("w", suffix=".mlir") as file:
        subprocess.run([sys.executable, arguments.make_load, "torch", str(arguments.ops)], stdout=file, check=True)
        tools = [[arguments.opforge, "opt"], [arguments.torch_mlir_opt]]
        ours, theirs = compare(tools, [file.name, *PIPELINES], arguments.runs)
    for name, cost in [("opforge", ours), ("torch-mlir-opt", theirs)]:
        print(f"{name}: {cost.seconds:.2f} CPU s, {cost.megabytes:.0f} MB")
    print(f"opforge is {theirs.seconds / ours.seconds:.1f} times as fast.")
    sys.exit(0 if 20 * ours.seconds <= theirs.seconds else 1)


if __name__ == "__main__":
    main()
