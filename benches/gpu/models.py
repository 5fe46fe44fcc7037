"""Checks the models of the bundle against PyTorch, and times them beside torch.compile."""

import json
import multiprocessing
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import cases
import exported
import torch
from driver import HOME, Options, outcomes
from torch.fx.experimental.proxy_tensor import make_fx

TOLERANCE = 1e-3


def drawn(weight: dict[str, Any]) -> bytes:
    if "digits" in weight:
        return bytes.fromhex(weight["digits"])
    return bytes((torch.randn(weight["count"]) * weight["deviation"] + weight["mean"]).numpy().tobytes())


def write_program(path: Path, text: str, elements: dict[str, bytes]) -> None:
    with path.open("w") as file:
        file.write(text + "{-#\n  dialect_resources: {\n    builtin: {")
        for at, (name, data) in enumerate(elements.items()):
            file.write(f'{"," * (at > 0)}\n      {name}: "0x04000000{data.hex()}"')
        file.write("\n    }\n  }\n#-}\n")


def prepare(packed: Path, case: Path, options: Options, all_ready: Any, turn: Any) -> list[float]:
    """Writes the case. Returns its absolute tolerance, and the times of torch.compile without and with a graph."""
    try:
        torch.manual_seed(0)
        torch.set_grad_enabled(False)
        model = json.loads(packed.read_text())
        text, elements = model["text"], {name: drawn(weight) for name, weight in model["weights"].items()}
        write_program(Path(f"{case}.mlir"), text, elements)
        weights = {name: x.to(options.device) for name, x in exported.weights_of(text, elements).items()}
        x = exported.input_of(text, bytes.fromhex(model["input"])).to(options.device)
        function = exported.function_of(text, weights, options.device)
        # The answer is computed in full f32. The peer keeps PyTorch's default, which is TF32 for convolutions.
        with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
            y = function(x)
        cases.save(case, [x], y)
        tolerance = TOLERANCE * y.abs().mean().item()
        if not options.has_peers:
            return [tolerance]
        compiled = torch.compile(make_fx(function, pre_dispatch=True)(x), fullgraph=True)
        compiled(x)
    finally:
        all_ready.wait()
    with turn:
        return [tolerance, cases.median_ms(lambda: compiled(x)), cases.replayed_ms(lambda: compiled(x))]


def run(options: Options) -> bool:
    models = [path for path in sorted(HOME.glob("models/*.json")) if options.wants(path.stem)]
    if not models:
        return True
    context, are_right = multiprocessing.get_context("spawn"), []
    with tempfile.TemporaryDirectory() as scratch, context.Manager() as shared:
        with ProcessPoolExecutor(len(models), context) as pool:
            meeting = shared.Barrier(len(models)), shared.Lock()
            jobs = [pool.submit(prepare, path, Path(scratch, path.stem), options, *meeting) for path in models]
            prepared = [job.result() for job in jobs]
        # The driver keeps what it has compiled, so this is done side by side, and only the timing in turn.
        plain = [
            options.command(Path(scratch, path.stem), TOLERANCE, x[0]) for path, x in zip(models, prepared, strict=True)
        ]
        first = outcomes(plain, len(models))
        print(f"{'':12}   our ms  torch.compile  in a CUDA graph")
        for path, command, outcome, (_, *theirs) in zip(models, plain, first, prepared, strict=True):
            if outcome.verdict == "passed":
                [outcome] = outcomes([[*command, "--bench", str(cases.RUNS)]], 1)
            are_right.append(outcome.verdict == "passed")
            times = "".join(f"{ms:15.3f}" for ms in theirs)
            print(
                f"{path.stem:12} " + (f"{cases.our_ms(outcome):8.3f}{times}" if are_right[-1] else str(outcome)),
                flush=True,
            )
    return all(are_right)
