"""Compiles one stage, and runs it on PyTorch's tensors.

Frozen weights are constants of the program: it packs and folds them when it is loaded. The machine code does not depend
on their values, so when they change it is only loaded again.
"""

from __future__ import annotations

import weakref
from collections.abc import Sequence, Set
from functools import partial
from typing import Any

import torch
from torch.fx import Node
from torch.utils.dlpack import from_dlpack, to_dlpack

from . import _native
from ._compiler import Compiler
from ._fallback import name_of
from ._importer import Function, Refusal
from ._locks import new_lock
from ._partition import Stage
from ._values import Order, dense_order, inverse, is_plain, is_static, value_of

#: Weights that are loaded so many times in a row, each time for fewer calls than that, become arguments for good.
_SHORT_LIVES = 3
_DTYPES_OF_NUMBERS = {torch.SymInt: torch.int64, torch.SymFloat: torch.float64, torch.SymBool: torch.bool}


def _order(node: Node) -> Order:
    value = value_of(node)
    return (dense_order(value) or ()) if isinstance(value, torch.Tensor) else ()


def _can_be_frozen(value: object) -> bool:
    if not isinstance(value, torch.Tensor) or not is_static(value):
        return False
    return value.numel() > 0 and not value.is_complex() and dense_order(value) is not None


def _is_only_looked_up(node: Node) -> bool:
    """Such a table gains nothing from being frozen, and people do write single rows of it through `.data`."""
    return all(user.target is torch.ops.aten.embedding.default for user in node.users)


def _unless_plain(order: Order) -> Order | None:
    return None if is_plain(order) else order


def _capsule(given: Any, order: Order | None, dtype_of_number: torch.dtype | None = None) -> object:
    if dtype_of_number:
        return to_dlpack(torch.tensor(given, dtype=dtype_of_number, device="cpu"))
    return to_dlpack((given.permute(order) if order else given).contiguous())


class _Code:
    """A stage in machine code, for one choice of frozen inputs."""

    def __init__(self, stage: Stage, frozen: Set[Node], compiler: Compiler, kind: str) -> None:
        self.function = function = Function()
        self.arguments: list[tuple[int, Order | None, torch.dtype | None]] = []
        self.weights: list[tuple[int, Order | None]] = []
        # Tensors come first, since most numbers are their sizes.
        for at, node in sorted(enumerate(stage.inputs), key=lambda item: type(value_of(item[1])) in _DTYPES_OF_NUMBERS):
            order = _order(node)
            if node in frozen and _can_be_frozen(value_of(node)) and not _is_only_looked_up(node):
                function.add_weight(node, f"weight{at}", order or tuple(range(value_of(node).dim())))
                self.weights.append((at, _unless_plain(order)))
            elif not function.knows(node):
                function.add_argument(node, order)
                self.arguments.append((at, _unless_plain(order), _DTYPES_OF_NUMBERS.get(type(value_of(node)))))
        for node in stage.nodes:
            function.add(node)
        results = [(node, _order(node)) for node in stage.outputs]
        self.restoring_orders = [_unless_plain(inverse(order)) for _, order in results]
        try:
            self.machine_code = compiler.compile(function.text(results), kind)
        except RuntimeError as error:
            raise Refusal(*function.blame(str(error))) from None


class Runner:
    def __init__(self, stage: Stage, frozen: Set[Node], compiler: Compiler, kind: str) -> None:
        self._lock = new_lock()
        self._without_weights = partial(_Code, stage, frozenset(), compiler, kind)
        with self._lock:
            self._code = _Code(stage, frozen, compiler, kind)
        self._program: _native.Program | None = None
        self._state: object = None
        self._calls = self._short_lives = 0
        self._watch: object = None

    def run(self, *given: Any) -> list[torch.Tensor]:
        with self._lock:
            try:
                program, code = self._loaded(given), self._code
                results = _native.run(program, [_capsule(given[at], *how) for at, *how in code.arguments])
            except RuntimeError as error:
                raise RuntimeError(self._explained(str(error))) from None
        # Without `detach`, autograd would take a result for a view, and forbid writing to it.
        return [
            from_dlpack(result).permute(order).detach() if order else from_dlpack(result)
            for result, order in zip(results, code.restoring_orders, strict=True)
        ]

    def _explained(self, message: str) -> str:
        node, reason = self._code.function.blame(message)
        if node is None:
            return reason
        return f"{name_of(node)}: {reason}\n{node.stack_trace or ''}".rstrip()

    def _loaded(self, given: Sequence[Any]) -> _native.Program:
        weights = [given[at] for at, _ in self._code.weights]
        try:
            state = (torch.get_num_threads(), [(weight._version, weight.data_ptr()) for weight in weights])
        except RuntimeError:
            return self._thawed(given)  # A tensor that was made in inference mode does not count its versions.
        program = self._program
        if program is not None and state == self._state and _native.has_same_weights(program):
            self._calls += 1
            return program
        self._short_lives = self._short_lives + 1 if weights and 0 < self._calls < _SHORT_LIVES else 0
        if self._short_lives == _SHORT_LIVES:
            return self._thawed(given)
        self._program = program = None
        # A detached tensor keeps the storage, and so its address, even if the parameter is given another.
        capsules = {f"weight{at}": _capsule(given[at].detach(), order) for at, order in self._code.weights}
        self._program = program = _native.load(self._code.machine_code, capsules, state[0])
        self._state, self._calls = state, 1
        self._watch = weakref.ref(weights[0], self._unload) if weights else None
        return program

    def _thawed(self, given: Sequence[Any]) -> _native.Program:
        self._program, self._code = None, self._without_weights()
        return self._loaded(given)

    def _unload(self, _: object) -> None:
        """PyTorch keeps compiled graphs after their model is gone, and the program would keep its weights."""
        self._program = None
