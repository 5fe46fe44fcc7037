"""Which nodes stay in PyTorch, and the warning that says so."""

import operator
import warnings
from collections.abc import Set

import torch
from torch._ops import OpOverload
from torch._prims.rng_prims import run_and_save_rng_state, run_with_rng_state
from torch.fx import Node

from ._importer import arguments_of, op_name
from ._spelling import DTYPES
from ._values import NUMBERS, tensors_in, value_of


class FallbackWarning(UserWarning):
    """An op runs in PyTorch, because opforge cannot compile it."""


_reported: set[str] = set()


def forget_warnings() -> None:
    _reported.clear()


def name_of(node: Node) -> str:
    """PyTorch wraps an op that has effects in another, which the user has never heard of."""
    if node.target is operator.getitem:
        return name_of(node.all_input_nodes[0])
    op = next((op for op in [node.target, *node.args] if isinstance(op, OpOverload)), None)
    return op_name(op).removeprefix("torch.") if op else getattr(node.target, "__name__", str(node.target))


def warn(subject: str, reason: str) -> None:
    if subject not in _reported:
        warnings.warn(f"{subject} runs in PyTorch, not in opforge: {reason}", FallbackWarning, stacklevel=1)
        _reported.add(subject)


def foreign_tensors(node: Node) -> str | None:
    """What makes the tensors of a node such that opforge takes none of them."""
    for tensor in (tensor for near in [node, *node.all_input_nodes] for tensor in tensors_in(near)):
        if tensor.device.type != "cpu":
            return f"on the device {tensor.device.type}"
        if tensor.layout != torch.strided:
            return f"of the layout {tensor.layout}"
        if tensor.dtype not in DTYPES:
            return f"of the dtype {tensor.dtype}"
        if tensor.is_conj() or tensor.is_neg():
            return "that are lazily conjugated or negated"
    return None


def belongs_in_pytorch(node: Node) -> bool:
    """Numbers and assertions take no time there, and random numbers must come from PyTorch's generator."""
    if node.op != "call_function" or isinstance(value_of(node), NUMBERS):
        return True
    if not isinstance(node.target, OpOverload):
        return node.target in (run_and_save_rng_state, run_with_rng_state)
    is_random = torch.Tag.nondeterministic_seeded in node.target.tags and arguments_of(node).get("dropout_p") != 0
    return is_random or node.target.namespace == "aten" and not node.target._schema.returns


def why_not_compiled(node: Node, ops: Set[str]) -> str | None:
    """As far as that is known without trying."""
    if not isinstance(node.target, OpOverload):
        return "opforge compiles neither control flow nor ops with side effects"
    if op_name(node.target) not in ops:
        return f"no op `{op_name(node.target)}` is declared; a file in the option 'load' can add it"
    if "as_strided" in node.target.name() or "resize" in node.target.name():
        return "it depends on how its tensor lies in memory"
    if any("val" not in near.meta for near in [node, *node.all_input_nodes]):
        return "tracing has not recorded its types"
    if node.meta.get("unbacked_bindings"):
        return "the size of its result depends on data"
    return None
