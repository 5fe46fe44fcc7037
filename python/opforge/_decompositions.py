"""The ops that PyTorch rewrites in terms of others while it traces."""

from collections.abc import Callable, Set
from typing import Any

import torch
from torch._decomp import core_aten_decompositions
from torch._ops import OpOverload

from ._importer import op_name
from ._values import dense_order, inverse

aten = torch.ops.aten


def _dropout(x: torch.Tensor, p: float, train: bool | None) -> Any:
    """Draws what eager mode draws, but without reading `x`, so that the draw does not cut the graph in two."""
    if train is False or not 0 < p < 1 or x.device.type != "cpu":
        return NotImplemented
    # The numbers are drawn in the order of memory.
    order = dense_order(torch.empty_like(x))
    if order is None:
        return NotImplemented
    blank = torch.empty([x.shape[dim] for dim in order], dtype=torch.bool, device=x.device)
    kept = aten.bernoulli.p(blank, 1 - p).permute(inverse(order))
    return x * kept * (1 / (1 - p)), kept


def table(declared: Set[str]) -> dict[OpOverload, Callable[..., Any]]:
    """A decomposition of a random op would draw other numbers than the op does."""
    lacking = {
        op: rewrite
        for op, rewrite in core_aten_decompositions().items()
        if isinstance(op, OpOverload) and op_name(op) not in declared
        if torch.Tag.nondeterministic_seeded not in op.tags
    }
    return lacking | {aten.native_dropout.default: _dropout}
