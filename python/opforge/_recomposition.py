"""Puts back the layers that tracing has taken apart, since rules know them in the form that `torch.export` gives."""

from collections.abc import Sequence
from typing import Any

import torch
from torch._ops import OpOverload
from torch.fx import Graph, Node
from torch.fx.experimental.symbolic_shapes import statically_known_true, sym_eq

from ._importer import arguments_of
from ._values import constant, value_of

aten = torch.ops.aten
_RESHAPES = (aten.view.default, aten._unsafe_view.default)
#: The op that gives only the first result of another, and the arguments that it takes besides.
_FIRST_RESULT: dict[object, tuple[OpOverload, dict[str, Any]]] = {
    aten.max_pool2d_with_indices.default: (aten.max_pool2d.default, {}),
    aten.max_pool3d_with_indices.default: (aten.max_pool3d.default, {}),
    aten.native_layer_norm.default: (aten.layer_norm.default, {}),
    aten._scaled_dot_product_flash_attention_for_cpu.default: (
        aten.scaled_dot_product_attention.default,
        {"enable_gqa": True},
    ),
}


def recompose(graph: Graph) -> None:
    for node in list(graph.nodes):
        if node.target in _FIRST_RESULT:
            _drop_unused_results(node)
        elif node.target in (aten.addmm.default, aten.mm.default):
            _find_linear(node)
        elif node.target is aten.as_strided.default and _moves_no_element(node):
            _replace(node, aten.alias.default, {"self": node.args[0]}, [node])


def _drop_unused_results(node: Node) -> None:
    used = [item for item in node.users if item.users]
    if len(used) == 1 and used[0].args[1] == 0:
        op, more = _FIRST_RESULT[node.target]
        _replace(used[0], op, arguments_of(node) | more, [*node.users, node])


def _find_linear(product: Node) -> None:
    *biases, x, turned = (operand for operand in product.args if isinstance(operand, Node))
    if turned.target is not aten.t.default or product.kwargs:
        return
    sizes, last, replaced = value_of(product).shape, product, [product]
    if not all(_are_equal(value_of(bias).shape, sizes[1:]) for bias in biases):
        return
    if x.target in _RESHAPES and len(product.users) == 1 and (user := next(iter(product.users))).target in _RESHAPES:
        whole = x.all_input_nodes[0]
        batch = value_of(user).shape[:-1]
        has_rows = _are_equal(value_of(whole).shape, (*batch, value_of(x).shape[1]))
        if has_rows and _are_equal(value_of(user).shape, (*batch, sizes[1])):
            x, last, replaced = whole, user, [user, product]
    arguments = {"input": x, "weight": turned.args[0], "bias": biases[0] if biases else None}
    _replace(last, aten.linear.default, arguments, replaced)


def _moves_no_element(view: Node) -> bool:
    """Global pooling restates the strides of dimensions of size 1 in this way."""

    def layout(tensor: torch.Tensor) -> list[Any]:
        steps = [step for size, step in zip(tensor.shape, tensor.stride(), strict=True) if constant(size) != 1]
        return [tensor.dim(), tensor.storage_offset(), *tensor.shape, *steps]

    return _are_equal(layout(value_of(view)), layout(value_of(view.all_input_nodes[0])))


def _are_equal(sizes: Sequence[Any], others: Sequence[Any]) -> bool:
    return len(sizes) == len(others) and statically_known_true(sym_eq(tuple(sizes), tuple(others)))


def _replace(result: Node, op: OpOverload, arguments: dict[str, Any], replaced: list[Node]) -> None:
    formals = [formal for formal in op._schema.arguments if formal.name in arguments]
    positional = [arguments[formal.name] for formal in formals if not formal.kwarg_only]
    keywords = {formal.name: arguments[formal.name] for formal in formals if formal.kwarg_only}
    with result.graph.inserting_before(result):
        node = result.graph.call_function(op, tuple(positional), keywords)
    node.meta = result.meta
    result.replace_all_uses_with(node)
    for old in replaced:
        result.graph.erase_node(old)
