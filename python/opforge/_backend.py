"""The backend of `torch.compile`. AOTAutograd hands it graphs without mutation, forward and backward."""

import operator
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import torch
from torch._dynamo.backends.common import aot_autograd
from torch._functorch._aot_autograd.utils import make_boxed_func
from torch._functorch.partitioners import min_cut_rematerialization_partition
from torch._guards import TracingContext, detect_fake_mode
from torch._ops import OpOverload
from torch._prims.rng_prims import run_with_rng_state
from torch.fx import GraphModule, Node
from torch.fx.node import map_arg

from . import _decompositions, _fallback, _options, _sizes
from ._compiler import Compiler
from ._importer import Refusal
from ._partition import Partition, can_be_returned, producer
from ._recomposition import recompose
from ._runner import Runner
from ._values import value_of

#: Each refusal costs a compilation. After so many of one op, it runs in PyTorch whatever its operands are.
_MOST_REFUSALS = 3


def backend(
    module: GraphModule, example_inputs: Sequence[Any], options: Mapping[str, object] | None = None, **_: object
) -> Callable[..., Any]:
    """The other keywords are `mode`, which tunes Inductor, and `name`."""
    compiler = Compiler(_options.parse(options or {}))
    traced = aot_autograd(
        inference_compiler=partial(_compile, compiler, "inference"),
        fw_compiler=partial(_compile, compiler, "forward"),
        bw_compiler=partial(_compile, compiler, "backward"),
        partition_fn=min_cut_rematerialization_partition,
        decompositions=_decompositions.table(compiler.ops),
    )
    compiled: Callable[..., Any] = traced(module, example_inputs)
    return compiled


backend.reset = _fallback.forget_warnings  # type: ignore[attr-defined]  # `torch.compiler.reset` calls it.


def _compile(compiler: Compiler, kind: str, module: GraphModule, _: Sequence[Any]) -> Any:
    for node in module.graph.nodes:
        if isinstance(node.target, OpOverload) and node.target._schema.is_mutable:
            _fallback.warn(f"a graph with {_fallback.name_of(node)}", "that op writes to a tensor")
            return make_boxed_func(module.forward)
        _complete_value(module, node)
    _sizes.compute_from_inputs(module.graph)
    recompose(module.graph)
    frozen = _weights(module) if kind == "inference" and compiler.options.freeze else set()
    in_pytorch = {node for node in module.graph.nodes if _stays_in_pytorch(node, compiler)}
    refusals: Counter[object] = Counter()
    while True:
        partition, runners = Partition(module, in_pytorch), {}
        outputs = [node for stage in partition.stages.values() for node in stage.outputs]
        if with_gaps := {producer(node) for node in outputs if not can_be_returned(node)}:
            for node in with_gaps:
                _fallback.warn(_fallback.name_of(node), "its result must lie in a larger block of memory")
            in_pytorch |= with_gaps
            continue
        try:
            for number, stage in partition.stages.items():
                runners[number] = _as_function(Runner(stage, frozen, compiler, kind))
            return make_boxed_func(partition.joined(runners).forward)
        except Refusal as refusal:
            culprit = refusal.node and producer(refusal.node)
            _fallback.warn(_fallback.name_of(culprit) if culprit else "a part of the graph", refusal.reason)
            in_pytorch |= _alike(culprit, refusals) if culprit else set(stage.nodes)


def _complete_value(module: GraphModule, node: Node) -> None:
    """Tracing may leave out the values of constants, and of the draws that a checkpoint repeats."""
    if node.op == "get_attr" and isinstance(value := operator.attrgetter(str(node.target))(module), torch.Tensor):
        node.meta["val"] = value
    elif node.target is run_with_rng_state:
        values: Any = map_arg((node.args, node.kwargs), value_of)
        (_, op, *args), kwargs = values
        if mode := detect_fake_mode(args):
            with mode:
                node.meta["val"] = op(*args, **kwargs)


def _stays_in_pytorch(node: Node, compiler: Compiler) -> bool:
    if node.target is operator.getitem:
        return False
    if _fallback.belongs_in_pytorch(node):
        return True
    if foreign := _fallback.foreign_tensors(node):
        _fallback.warn(f"each op on tensors {foreign}", f"it takes no such tensors, as {_fallback.name_of(node)} has")
    elif reason := _fallback.why_not_compiled(node, compiler.ops):
        _fallback.warn(_fallback.name_of(node), reason)
    else:
        return False
    return True


def _weights(module: GraphModule) -> set[Node]:
    """The parameters, buffers and constants that the graph does not change."""
    inputs, context = module.graph.find_nodes(op="placeholder"), TracingContext.try_get()
    found = set(module.graph.find_nodes(op="get_attr", sort=False))
    if context and (traced := context.fw_metadata) and len(traced.input_info) == len(inputs):
        found |= {inputs[at] for at in traced.static_input_indices if at not in traced.mutated_inp_runtime_indices}
    return found


def _alike(refused: Node, refusals: Counter[object]) -> set[Node]:
    """The nodes that would be refused for the same reason."""

    def operands(node: Node) -> str:
        return repr(map_arg((node.args, node.kwargs), lambda source: _summary(value_of(source))))

    refusals[refused.target] += 1
    same_op = refused.graph.find_nodes(op="call_function", target=refused.target)
    is_hopeless = refusals[refused.target] >= _MOST_REFUSALS
    return {node for node in same_op if is_hopeless or operands(node) == operands(refused)}


def _summary(value: object) -> object:
    return (value.dtype, value.shape) if isinstance(value, torch.Tensor) else value


def _as_function(runner: Runner) -> Callable[..., Any]:
    """FX writes a call of a bound method as one of the attribute of a module."""

    def compiled(*given: Any) -> list[torch.Tensor]:
        return runner.run(*given)

    return compiled
