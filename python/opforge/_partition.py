"""Cuts a graph into stages that PyTorch and opforge take in turns.

Each node goes to the earliest stage of its side, so all masks of dropout are drawn before the first compiled stage.
A view belongs to no stage: each side that needs it makes it from its base. So only whole tensors leave compiled code,
and what PyTorch sees has the aliases and strides that tracing has promised.
"""

import operator
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, field
from typing import Any

import torch
from torch._ops import OpOverload
from torch.fx import Graph, GraphModule, Node

from ._values import constant, dense_order, value_of

aten = torch.ops.aten
_AS_CHEAP_AS_VIEWS = (aten._unsafe_view.default, aten.empty.memory_format)


@dataclass
class Stage:
    """What opforge computes in one call."""

    nodes: list[Node] = field(default_factory=list)
    inputs: list[Node] = field(default_factory=list)
    outputs: list[Node] = field(default_factory=list)


def producer(node: Node) -> Node:
    return producer(node.all_input_nodes[0]) if node.target is operator.getitem else node


def can_be_returned(node: Node) -> bool:
    """Whether a new buffer can have the layout that tracing has found."""
    value = value_of(node)
    return isinstance(value, torch.Tensor) and constant(value.storage_offset()) == 0 and dense_order(value) is not None


def _is_view(node: Node) -> bool:
    op = producer(node).target
    return isinstance(op, OpOverload) and (op.is_view or op in _AS_CHEAP_AS_VIEWS)


class Partition:
    def __init__(self, module: GraphModule, in_pytorch: Set[Node]) -> None:
        """`in_pytorch` has the inputs and the output too. An item of a tuple goes where the tuple is made."""
        self._module, nodes = module, list(module.graph.nodes)
        self._views = {node for node in nodes if _is_view(node) and producer(node) not in in_pytorch}
        #: Even numbers are PyTorch's. A view has the number of its base.
        self._numbers: dict[Node, int] = {}
        last_effect = 0
        for node in nodes:
            number = max((self._numbers[source] for source in node.all_input_nodes), default=0)
            if producer(node) in in_pytorch:
                number += number % 2
                if node.op == "call_function" and not _is_arithmetic(node) and node.target is not operator.getitem:
                    number = last_effect = max(number, last_effect)
            elif node not in self._views:
                number |= 1
            self._numbers[node] = number
        self.stages = self._compiled_stages(nodes)

    def _with_views(self, node: Node) -> Iterator[Node]:
        """The node, and the views between it and the nodes that it reads."""
        pending, seen = [node], {node}
        while pending:
            yield (current := pending.pop())
            views = [source for source in current.all_input_nodes if source in self._views and source not in seen]
            pending += views
            seen.update(views)

    def _compiled_stages(self, nodes: list[Node]) -> dict[int, Stage]:
        needed_in: dict[Node, set[int]] = {node: set() for node in nodes}
        for node in nodes:
            for part in [] if node in self._views else self._with_views(node):
                for needed in [part, *part.all_input_nodes]:
                    needed_in[needed].add(self._numbers[node])
        stages: dict[int, Stage] = {}
        for node in nodes:
            for number in (number for number in needed_in[node] if number % 2):
                stage = stages.setdefault(number, Stage())
                is_own = node not in self._views and self._numbers[node] == number
                (stage.nodes if is_own or node in self._views else stage.inputs).append(node)
                if is_own and len(needed_in[node]) > 1:
                    stage.outputs.append(node)
        return {number: stage for number, stage in sorted(stages.items()) if stage.outputs}

    def joined(self, calls: dict[int, Callable[..., Any]]) -> GraphModule:
        """A module that does PyTorch's share, and calls the function of each compiled stage."""
        graph = Graph()
        copies: dict[Node, Node] = {}

        def copy(node: Node) -> Node:
            if node not in copies:
                copies[node] = graph.node_copy(node, copy)
            return copies[node]

        *nodes, output = self._module.graph.nodes
        for node in nodes:
            if node.op == "placeholder":
                copy(node)
        for node in sorted((node for node in nodes if node not in self._views), key=self._numbers.__getitem__):
            number = self._numbers[node]
            if number % 2 == 0:
                copy(node)
            elif (stage := self.stages.get(number)) and node is stage.outputs[0]:
                results = graph.call_function(calls[number], tuple(map(copy, stage.inputs)))
                for at, result in enumerate(stage.outputs):
                    copies[result] = graph.call_function(operator.getitem, (results, at))
        copy(output)
        return GraphModule(self._module, graph)


def _is_arithmetic(node: Node) -> bool:
    """Such a node may run before ops that precede it."""
    is_pure = not isinstance(node.target, OpOverload) or node.target.name().startswith("aten::sym_")
    return is_pure and isinstance(value_of(node), torch.SymInt | torch.SymFloat | torch.SymBool | int | float)
