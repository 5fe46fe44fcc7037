"""Makes a function of PyTorch from the text of a model that torch-mlir has exported undecomposed."""

import json
import re
from collections.abc import Callable
from typing import Any

import torch
from cases import call

DTYPES = {"f32": torch.float32, "si64": torch.int64, "i1": torch.bool}
OP = re.compile(r'\s*(?:(%[^\s:]+)(?::\d+)? = )?(?:torch\.operator ")?(return|torch\.[\w.]+)"?(.*)')
VALUE = re.compile(r"(%[\w.+-]+)(?:#(\d+))?")


def tensor_of(elements: bytes, shape: str, dtype: str) -> torch.Tensor:
    sizes = [int(size) for size in re.findall(r"\d+", shape)]
    return torch.frombuffer(bytearray(elements), dtype=DTYPES[dtype]).reshape(sizes)


def input_of(text: str, elements: bytes) -> torch.Tensor:
    return tensor_of(elements, *re.findall(r"vtensor<(\[.*?\]),(\w+)>", text)[0])


def weights_of(text: str, elements: dict[str, bytes]) -> dict[str, torch.Tensor]:
    found = re.findall(r"dense_resource<(.*?)>.*vtensor<(\[.*?\]),(\w+)>", text)
    return {name: tensor_of(elements[name], shape, dtype) for name, shape, dtype in found}


def function_of(text: str, weights: dict[str, torch.Tensor], device: str) -> Callable[[torch.Tensor], Any]:
    def result(op: str, rest: str, operands: list[Any]) -> Any:
        match op.removeprefix("torch.").split(".", 1):
            case ["constant", "none"] | ["aten", "_assert_tensor_metadata"]:
                return None
            case ["constant", "device"]:
                return torch.device(device)
            case ["constant", "float"] if "0x" in rest:
                return torch.tensor(int(rest, 16), dtype=torch.uint64).view(torch.float64).item()
            case ["constant", _]:
                return json.loads(rest)
            case ["vtensor", "literal"]:
                return weights[re.findall(r"dense_resource<(.*?)>", rest)[0]]
            case ["prim", "ListConstruct"]:
                return operands
            case ["prim", "ListUnpack"] | ["return"]:
                return operands[0]
            # Strides differ from device to device.
            case ["aten", "view" | "_unsafe_view"]:
                return call("reshape", operands)
            case ["aten", name]:
                return call(name, operands)
        raise ValueError(f"no way to run {op}")

    def function(x: torch.Tensor) -> Any:
        values: dict[str | None, Any] = {"%arg0": x}
        for line in filter(None, map(OP.fullmatch, text.splitlines())):
            name, op, rest = line.groups()
            operands = [values[own][int(at)] if at else values[own] for own, at in VALUE.findall(rest)]
            values[name] = result(op, rest, operands)
        return values[None]

    return function
