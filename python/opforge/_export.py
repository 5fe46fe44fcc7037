"""Writes a model as a file for the `opforge` command."""

import ctypes
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import torch
from torch.export.graph_signature import InputKind, OutputKind

from ._fallback import name_of
from ._files import write_whole
from ._importer import Function, Refusal
from ._spelling import NoSpelling, quoted
from ._values import NUMBERS, constant, value_of

aten = torch.ops.aten
#: They restate what tracing has assumed.
_ASSUMPTIONS = (
    aten._assert_tensor_metadata.default,
    aten._assert_scalar.default,
    aten.sym_constrain_range_for_size.default,
)
#: A resource starts with its alignment, as four bytes.
_ALIGNMENT = "08000000"
_PIECE_BYTES = 1 << 20


def export(
    model: torch.nn.Module,
    args: tuple[Any, ...],
    path: str | os.PathLike[str],
    *,
    kwargs: Mapping[str, Any] | None = None,
    dynamic_shapes: Any = None,
) -> None:
    """Writes `model` to `path` in the torch dialect, with its weights.

    `args`, `kwargs` and `dynamic_shapes` are those of `torch.export.export`. The function `main` takes the tensors
    among the inputs and gives those among the outputs, both flattened.

    Raises:
        ValueError: The model writes to an input or a buffer, or does something that the dialect cannot say.
    """
    traced = torch.export.export(model, args, dict(kwargs or {}), dynamic_shapes=dynamic_shapes)
    program = traced.run_decompositions({})  # This only removes mutation.
    for output in program.graph_signature.output_specs:
        if output.kind != OutputKind.USER_OUTPUT:
            raise ValueError(f"cannot export a model that writes to {output.target}; is it in eval mode?")
    function, weights = Function(), {}
    stored: dict[str, Any] = {**program.state_dict, **program.constants}
    *nodes, end = program.graph.nodes
    try:
        for node, spec in zip(nodes, program.graph_signature.input_specs, strict=False):
            value = value_of(node)
            if spec.kind != InputKind.USER_INPUT:
                if node.users and spec.target:
                    function.add_weight(node, spec.target, tuple(range(value.dim())))
                    weights[spec.target] = stored[spec.target]
            elif isinstance(value, torch.Tensor) or isinstance(value, NUMBERS) and constant(value) is None:
                function.add_argument(node)
        for node in nodes:
            if node.op != "placeholder" and node.target not in _ASSUMPTIONS:
                function.add(node)
        text = function.text([(result, ()) for result in end.args[0] if result is not None])
    except Refusal as refusal:
        raise ValueError(f"cannot export {name_of(node)}: {refusal.reason}") from None
    except NoSpelling as error:
        raise ValueError(f"cannot export the model: {error}") from None
    write_whole(Path(path), (piece.encode() for piece in _with_resources(text, weights)))


def _with_resources(text: str, weights: dict[str, torch.Tensor]) -> Iterator[str]:
    yield text
    if not weights:
        return
    yield "\n{-#\n  dialect_resources: {\n    builtin: {"
    for at, (name, weight) in enumerate(weights.items()):
        yield f'{"," if at else ""}\n      {quoted(name)}: "0x{_ALIGNMENT}'
        plain = weight.detach().cpu().resolve_conj().resolve_neg().contiguous()
        for start in range(0, plain.nbytes, _PIECE_BYTES):
            yield ctypes.string_at(plain.data_ptr() + start, min(_PIECE_BYTES, plain.nbytes - start)).hex().upper()
        yield '"'
    yield "\n    }\n  }\n#-}\n"
