"""Writes one call of PyTorch as a program with its right answer, and times PyTorch as opforge times itself."""

import json
import statistics
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from driver import Outcome
from safetensors.torch import save_file

DTYPES = {
    torch.float64: "f64",
    torch.float32: "f32",
    torch.float16: "f16",
    torch.bfloat16: "bf16",
    torch.int64: "si64",
    torch.bool: "i1",
}
# Of the mean size of a result, and of each element's own.
TOLERANCES = {torch.float64: 1e-11, torch.float32: 2e-5, torch.float16: 4e-3, torch.bfloat16: 3e-2}
RUNS = 40
Tolerances = tuple[float, float]
# What the integers of torch-mlir stand for.
CODES: dict[str, dict[int, Any]] = {
    "ScalarType": {3: torch.int32, 4: torch.int64, 5: torch.float16, 6: torch.float32, 11: torch.bool},
    "Layout": {0: torch.strided},
    "MemoryFormat": {0: torch.contiguous_format, 1: torch.preserve_format},
}


def call(name: str, arguments: Sequence[Any]) -> Any:
    """The op `name` of ATen, on all its arguments in their order, as torch-mlir writes them."""
    base, _, overload = name.partition(".")
    op = getattr(getattr(torch.ops.aten, base), overload or "default")
    positional, named = [], {}
    for parameter, x in zip(op._schema.arguments, arguments, strict=True):
        kind = str(parameter.real_type).removeprefix("Optional[").removesuffix("]")
        x = CODES[kind][x] if kind in CODES and x is not None else x
        if parameter.kwarg_only:
            named[parameter.name] = x
        else:
            positional.append(x)
    return op(*positional, **named)


def type_of(x: torch.Tensor, is_open: bool) -> str:
    """If `is_open`, all sizes but the last are left to the run."""
    sizes = ["?" if is_open and d < x.dim() - 1 else str(size) for d, size in enumerate(x.shape)]
    return f"!torch.vtensor<[{','.join(sizes)}],{DTYPES[x.dtype]}>"


def program(name: str, arguments: Sequence[Any], result: torch.Tensor, is_open: bool) -> str:
    inputs: list[str] = []
    lines: list[str] = []

    def value(x: Any) -> tuple[str, str]:
        if isinstance(x, torch.Tensor):
            inputs.append(f"%in{len(inputs)}: {type_of(x, is_open)}")
            return f"%in{len(inputs) - 1}", type_of(x, is_open)
        if isinstance(x, list):
            items = ", ".join(value(item)[0] for item in x)
            kind = "list<int>"
            made = f"prim.ListConstruct {items} : ({', '.join(['!torch.int'] * len(x))}) -> !torch.{kind}"
        else:
            kind = "none" if x is None else type(x).__name__
            made = f"constant.{kind} " + ("" if x is None else f"{x:e}" if kind == "float" else str(x).lower())
        lines.append(f"%v{len(lines)} = torch.{made}")
        return f"%v{len(lines) - 1}", f"!torch.{kind}"

    names, types = zip(*map(value, arguments), strict=True)
    output = type_of(result, is_open)
    call = f'%result = torch.operator "torch.aten.{name}"({", ".join(names)}) : ({", ".join(types)}) -> {output}'
    body = "\n  ".join([*lines, call, f"return %result : {output}"])
    return f"func.func @main({', '.join(inputs)}) -> {output} {{\n  {body}\n}}\n"


def save(case: Path, inputs: Sequence[torch.Tensor], result: torch.Tensor) -> None:
    tensors = {f"in.{at}": x for at, x in enumerate(inputs)} | {"out.0": result}
    save_file({key: x.cpu().contiguous() for key, x in tensors.items()}, f"{case}.safetensors")


def write(case: Path, name: str, arguments: Sequence[Any], is_open: bool = False, is_exact: bool = True) -> Tolerances:
    """Returns the relative and the absolute tolerance. If `is_exact`, PyTorch computes the answer in f64."""
    inputs = [x for x in arguments if isinstance(x, torch.Tensor)]
    wide = [x.double() if is_exact and isinstance(x, torch.Tensor) and x.is_floating_point() else x for x in arguments]
    result = call(name, wide).to(inputs[0].dtype)
    Path(f"{case}.mlir").write_text(program(name, arguments, result, is_open))
    save(case, inputs, result)
    tolerance = TOLERANCES[result.dtype]
    return tolerance, tolerance * result.nan_to_num(0, 0, 0).double().abs().mean().item()


def our_ms(outcome: Outcome) -> float:
    times = next(json.loads(line) for line in outcome.lines if line.startswith("{"))
    return float(times.get("device_median_ms", times["median_ms"]))


def median_ms(work: Callable[[], object]) -> float:
    """From the call until the device has ended."""
    times = []
    for _ in range(3 + RUNS):
        start = time.perf_counter()
        work()
        if torch.cuda.is_available():
            torch.cuda.synchronize()
        times.append(1e3 * (time.perf_counter() - start))
    return statistics.median(times[3:])


def replayed_ms(work: Callable[[], object]) -> float:
    """As a CUDA graph, so that Python's own time does not count."""
    if not torch.cuda.is_available():
        return median_ms(work)
    median_ms(work)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        work()
    return median_ms(graph.replay)
