"""Compares opforge with PyTorch on the cases in `cases/`. The binary is $OPFORGE, or target/release/opforge.

run.py [FILE...] [--match REGEX] [--all-dynamic] [--may-refuse] [--through=PASS,...] [--keep DIR] [-- OPFORGE_ARGS...]
"""

import argparse
import os
import re
import runpy
import subprocess
import sys
import tempfile
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from support import CASES

OPFORGE = os.environ.get("OPFORGE", "target/release/opforge")
TOLERANCES = {
    torch.float16: 2e-3,
    torch.bfloat16: 1.6e-2,
    torch.float32: 1e-5,
    torch.complex64: 1e-5,
    torch.float64: 1e-9,
}


def load_cases(stems):
    """Each case is named after its file, its op and its position in the file."""
    warnings.simplefilter("ignore", UserWarning)  # PyTorch calls many of its ops deprecated.
    for path in sorted(Path(__file__).parent.glob("cases/*.py")):
        if not stems or path.stem in stems:
            first = len(CASES)
            torch.manual_seed(0)
            runpy.run_path(str(path))
            for number, case in enumerate(CASES[first:]):
                case.name = f"{path.stem}-{number}-{case.name}"
    return CASES


def judge(case, results):
    assert case.expected is None or len(results) == len(case.expected), f"it has {len(results)} results"
    if case.check:
        return case.check(*results)
    for got, wanted in zip(results, case.expected, strict=True):
        tolerance = (case.tolerance or TOLERANCES[wanted.dtype]) if wanted.dtype in TOLERANCES else 0
        if wanted.is_complex() and got.shape == wanted.shape and got.dtype == wanted.dtype:
            # PyTorch would allow no rounding in the finite part of an infinite number.
            infinite = wanted.isinf() & ~wanted.isnan()
            parts = (torch.view_as_real(z[infinite]) for z in (got, wanted))
            torch.testing.assert_close(*parts, rtol=tolerance, atol=tolerance)
            got = torch.where(infinite, wanted, got)
        torch.testing.assert_close(got, wanted, rtol=tolerance, atol=tolerance, equal_nan=True)


def send_through(program, passes):
    """Rewrites the program. Returns the outcome of `opforge opt`, or None if the passes change nothing."""
    before, after = (
        subprocess.run([OPFORGE, "opt", program, *flags], capture_output=True, text=True, timeout=300)
        for flags in ([], [f"--{name}" for name in passes.split(",")])
    )
    if after.returncode == 0:
        program.write_text(after.stdout)
    return None if after.returncode == 0 and after.stdout == before.stdout else after


def run_case(case, folder, options, extra):
    """Returns why the case fails, or None."""
    program, inputs, output = (folder / f"{case.name}.{suffix}" for suffix in ("mlir", "safetensors", "out"))
    program.write_text(case.texts.get(case.dynamic or options.all_dynamic, case.texts[False]))
    save_file({f"in.{at}": t.contiguous().clone() for at, t in enumerate(case.inputs)}, inputs)
    command = [OPFORGE, "run", program, "--inputs", inputs, "--output", output, *case.flags, *extra]
    rules = [] if extra or options.through else case.rules
    command += ["--explain"] if rules else []
    done = None
    if case.through:
        if (done := send_through(program, case.through)) is None:
            return "the passes change nothing"
        if case.removed and re.search(rf"{re.escape(case.removed)}[ \"]", program.read_text()):
            return f"{case.removed} is left"
    elif options.through:
        # A simpler op may refuse for another reason, or leave a check to the backend.
        if case.refusal is not None or (done := send_through(program, options.through)) is None:
            return None
    if done is None or done.returncode == 0:
        done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    message = " ".join(done.stderr.split())[:400]
    if done.returncode == 1 and (options.may_refuse or case.refusal is not None and case.refusal in done.stderr):
        return None if program.name in done.stderr else f"refused without a place: {message}"
    if done.returncode != 0:
        return f"status {done.returncode}: {message}"
    if case.refusal is not None:
        return "it is not refused"
    if unused := [rule for rule in rules if not re.search(rf"\.{rule}\b", done.stderr)]:
        return f"the e-graph does not use {unused}: {message}"
    results = load_file(output)
    try:
        return judge(case, [results[f"out.{at}"] for at in range(len(results))])
    except AssertionError as error:
        return f"wrong: {' '.join(str(error).split())}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", help="names in cases/, without .py")
    parser.add_argument("--match", default="", help="only cases whose name matches")
    parser.add_argument("--all-dynamic", action="store_true", help="leave every size open")
    parser.add_argument("--may-refuse", action="store_true", help="fail only on wrong answers and crashes")
    parser.add_argument("--through", help="first run these passes of `opforge opt`, and skip what they leave as it is")
    parser.add_argument("--keep", type=Path, help="a folder for the programs and their inputs")
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    options, extra = parser.parse_args(sys.argv[1:split]), sys.argv[split + 1 :]
    torch.set_num_threads(1)
    cases = [case for case in load_cases(options.files) if re.search(options.match, case.name)]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        folder = options.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        faults = list(pool.map(lambda case: run_case(case, folder, options, extra), cases))
    for case, fault in zip(cases, faults, strict=True):
        if fault:
            print(f"{case.name}: {fault}")
    print(f"{faults.count(None)} of {len(cases)} pass")
    return int(any(faults) or not cases)


if __name__ == "__main__":
    sys.exit(main())
