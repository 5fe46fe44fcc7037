"""A PyTorch function or module as a program for opforge and for IREE."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from torch_mlir import fx

OPFORGE = os.environ.get("OPFORGE", "target/release/opforge")
THREADS = 2
RUNS = 10
IREE_FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    "--iree-opt-level=O3",
    "--iree-input-type=torch",
    "--iree-llvmcpu-stack-allocation-limit=262144",
]


class Function(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__()
        self.function = function

    def forward(self, *inputs: torch.Tensor) -> Any:
        return self.function(*inputs)


def best_ms(run: Callable[[], Any], runs: int = RUNS) -> float:
    def once() -> float:
        start = time.perf_counter()
        run()
        return (time.perf_counter() - start) * 1e3

    best = min(once() for _ in range(runs))
    time.sleep(0.3)  # Its threads must stop spinning before another's turn.
    return best


def export(source: Path, function: Callable[..., Any], inputs: list[torch.Tensor]) -> "Program":
    """Writes the program, and beside it the inputs and PyTorch's results."""
    module, program = Function(function).eval(), Program(source)
    exported = torch.export.export(module, tuple(inputs))
    source.write_text(str(fx.export_and_import(exported, output_type="raw", decomposition_table={})))
    with torch.no_grad():
        found = module(*inputs)
    results = found if isinstance(found, tuple) else (found,)
    named = {f"in.{n}": x for n, x in enumerate(inputs)} | {f"out.{n}": x for n, x in enumerate(results)}
    save_file({name: x.contiguous().clone() for name, x in named.items()}, program.tensors)
    return program


class Program:
    def __init__(self, source: Path) -> None:
        self.source, self.tensors, self.peak_mb = source, source.with_suffix(".safetensors"), 0

    def command(self, *flags: str, threads: int = THREADS) -> list[str]:
        return [OPFORGE, "run", str(self.source), "--inputs", str(self.tensors), f"--threads={threads}", *flags]

    def check(self, *flags: str) -> None:
        command = self.command("--expect", str(self.tensors), "--rtol=1e-3", "--atol=1e-3", *flags)
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    def best_ms(self, *flags: str, runs: int = RUNS, threads: int = THREADS) -> float:
        # A child's own peak, as the system reports it, starts from that of its parent.
        command = ["/usr/bin/time", "--format=%M", *self.command(f"--bench={runs}", *flags, threads=threads)]
        done = subprocess.run(command, check=True, capture_output=True, text=True)
        self.peak_mb = int(done.stderr.split()[-1]) // 1024
        return float(json.loads(done.stdout)["best_ms"])

    def iree_ms(self, seconds: float) -> str:
        """IREE's best time, or why it has none. It runs in a process of its own, so that it can be stopped."""
        compiled = self.source.with_suffix(".vmfb")
        compiler = str(Path(sys.executable).with_name("iree-compile"))
        steps = {
            "compile": [compiler, str(self.source), "-o", str(compiled), *IREE_FLAGS],
            "run": [sys.executable, str(Path(__file__).with_name("time_iree.py")), str(compiled), str(self.tensors)],
        }
        for step, command in steps.items():
            try:
                done = subprocess.run(command, check=True, capture_output=True, text=True, timeout=seconds)
            except subprocess.TimeoutExpired:
                return f"takes over {seconds:.0f} s to {step}"
            except subprocess.CalledProcessError:
                return f"fails to {step}"
        return done.stdout.strip()
