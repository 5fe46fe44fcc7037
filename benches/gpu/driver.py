"""Runs many commands of opforge in a few processes, since each process takes long to start the GPU's driver."""

import os
import queue
import re
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

HOME = Path(__file__).parent
OPFORGE = os.environ.get("OPFORGE", str(HOME / "opforge"))
SECONDS = float(os.environ.get("OPFORGE_SECONDS", 120))


class Options(NamedTuple):
    target: str
    match: str
    has_peers: bool
    extra: list[str]

    def wants(self, name: str) -> bool:
        return re.search(self.match, name) is not None

    @property
    def device(self) -> str:
        return "cuda" if self.target == "cuda" else "cpu"

    def command(self, case: Path, rtol: float, atol: float, *more: str) -> list[str]:
        """Runs CASE.mlir, and compares with CASE.safetensors."""
        tensors = f"{case}.safetensors"
        checked = ["--inputs", tensors, "--expect", tensors, "--rtol", str(rtol), "--atol", str(atol)]
        return ["run", f"{case}.mlir", "--target", self.target, *checked, *more, *self.extra]


class Outcome(NamedTuple):
    verdict: str
    lines: list[str]

    def __str__(self) -> str:
        return f"{self.verdict}: {' '.join(self.lines)[-300:]}"


def outcome_in(process: subprocess.Popen[str], command: list[str]) -> Outcome:
    assert process.stdin and process.stdout
    watchdog = threading.Timer(SECONDS, process.kill)
    watchdog.start()
    print(*command, sep="\t", file=process.stdin, flush=True)
    lines, verdict = [], "crashed"
    for line in process.stdout:
        lines.append(line.strip())
        if line.startswith(("done", "failed")):
            is_wrong = line.startswith(("failed error: out.", "failed error: the program has"))
            verdict = "passed" if line.startswith("done") else "wrong" if is_wrong else "refused"
            break
    watchdog.cancel()
    return Outcome(verdict, lines)


def outcomes(commands: Sequence[list[str]], workers: int = os.cpu_count() or 1) -> list[Outcome]:
    found: dict[int, Outcome] = {}
    waiting: queue.SimpleQueue[int | None] = queue.SimpleQueue()
    for number in [*range(len(commands)), *[None] * workers]:
        waiting.put(number)

    def work() -> None:
        process = None
        for number in iter(waiting.get, None):
            pipe = subprocess.PIPE
            process = process or subprocess.Popen(
                [OPFORGE, "batch"], stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, text=True, errors="replace"
            )
            found[number] = outcome_in(process, commands[number])
            # A fault on the device ends its use for the whole process.
            if found[number].verdict in ("crashed", "refused"):
                process.kill()
                process = None
        if process:
            process.communicate()

    threads = [threading.Thread(target=work) for _ in range(workers)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return [found[number] for number in range(len(commands))]


def report(title: str, names: Sequence[str], found: Sequence[Outcome]) -> bool:
    """Prints the failures and the counts, and says whether no result is wrong and nothing has crashed."""
    for name, outcome in zip(names, found, strict=True):
        if outcome.verdict != "passed":
            print(f"{name} {outcome}")
    verdicts = [outcome.verdict for outcome in found]
    counts = ", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in sorted(set(verdicts)))
    fallbacks = sum(any("warning:" in line for line in outcome.lines) for outcome in found)
    print(f"{title}: {counts}; {fallbacks} with a loop on the host", flush=True)
    return not {"wrong", "crashed"} & set(verdicts)
