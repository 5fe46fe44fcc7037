"""Computes the sizes of intermediate tensors from the graph's inputs, so that no tensor is needed just for its size."""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

import torch
from torch.fx import Graph, Node
from torch.fx.node import map_arg

from ._values import value_of

aten = torch.ops.aten
_QUERIES = (aten.sym_size.int, aten.sym_numel.default, aten.sym_stride.int, aten.sym_storage_offset.default)
#: By the name of the class in SymPy.
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "Add": operator.add,
    "Mul": operator.mul,
    "FloorDiv": operator.floordiv,
    "CleanDiv": operator.floordiv,
    "Mod": operator.mod,
    "PythonMod": operator.mod,
    "Max": torch.sym_max,
    "Min": torch.sym_min,
}


def compute_from_inputs(graph: Graph) -> None:
    sources: dict[object, tuple[Node, int | None]] = {}
    for node in graph.find_nodes(op="placeholder"):
        value = value_of(node)
        numbers = list(enumerate(value.shape)) if isinstance(value, torch.Tensor) else [(None, value)]
        sources |= {size.node.expr: (node, dim) for dim, size in numbers if isinstance(size, torch.SymInt)}

    def call(function: Callable[..., Any], *arguments: Any) -> Node:
        node = graph.call_function(function, arguments)
        node.meta["val"] = function(*map_arg(arguments, value_of))
        return node

    def build(expr: Any) -> Node | int:
        if expr.is_Integer:
            return int(expr)
        if expr in sources:
            node, dim = sources[expr]
            if dim is None:
                return node
            size = graph.call_function(aten.sym_size.int, (node, dim))
            size.meta["val"] = value_of(node).shape[dim]
            return size
        if expr.is_Pow and expr.exp.is_Integer and expr.exp > 0:
            function, parts = _FUNCTIONS["Mul"], [expr.base] * int(expr.exp)
        else:
            function, parts = _FUNCTIONS[type(expr).__name__], expr.args
        return reduce(lambda a, b: call(function, a, b), map(build, parts))

    for node in list(graph.nodes):
        if node.target in _QUERIES and node.args[0].op != "placeholder" and isinstance(value_of(node), torch.SymInt):
            try:
                with graph.inserting_before(node):
                    size = build(value_of(node).node.expr)
            except KeyError:
                continue  # It depends on data, or on a function that is not listed: the tensor itself is asked.
            if isinstance(size, Node):
                node.replace_all_uses_with(size)
                graph.erase_node(node)
