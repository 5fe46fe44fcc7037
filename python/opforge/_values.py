"""What tracing has found out about the value of a node."""

from typing import Any

import torch
from torch.fx import Node
from torch.fx.experimental.symbolic_shapes import statically_known_true

SYMBOLIC = (torch.SymInt, torch.SymFloat, torch.SymBool)
NUMBERS = (*SYMBOLIC, int, float, bool)

#: The order of a tensor's dimensions in memory, from the outermost.
Order = tuple[int, ...]


def value_of(node: Node) -> Any:
    return node.meta.get("val")


def tensors_in(node: Node) -> list[torch.Tensor]:
    value = value_of(node)
    return [item for item in (value if isinstance(value, list | tuple) else [value]) if isinstance(item, torch.Tensor)]


def constant(number: Any) -> Any:
    """The number, or None if it differs from call to call."""
    if not isinstance(number, SYMBOLIC):
        return number
    return int(number.node.expr) if isinstance(number, torch.SymInt) and number.node.expr.is_Integer else None


def is_static(tensor: torch.Tensor) -> bool:
    return all(constant(size) is not None for size in tensor.shape)


def dense_order(tensor: torch.Tensor) -> Order | None:
    """None if the elements overlap, or leave gaps. It adds no guard."""
    plain = tuple(range(tensor.dim()))
    if any(constant(size) == 0 for size in tensor.shape):
        return plain
    single = [dim for dim in plain if constant(tensor.shape[dim]) == 1]
    left = [dim for dim in reversed(plain) if dim not in single]
    found: list[int] = []
    # PyTorch computes strides as if a size that may be 0 were at least 1.
    steps: list[Any] = [1, 1]
    while left:
        fitting = [dim for dim in left if any(statically_known_true(tensor.stride(dim) == step) for step in steps)]
        if not fitting:
            return None
        left.remove(fitting[0])
        found.insert(0, fitting[0])
        size = tensor.shape[fitting[0]]
        steps = [steps[0] * size, steps[1] * torch.sym_max(size, 1)]
    return plain if found == sorted(found) else (*single, *found)


def inverse(order: Order) -> Order:
    return tuple(order.index(dim) for dim in range(len(order)))


def is_plain(order: Order) -> bool:
    return order == tuple(range(len(order)))
