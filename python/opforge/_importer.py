"""Writes nodes of an FX graph as a function of the torch dialect."""

import operator
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch._ops import OpOverload
from torch.fx import Node

from ._spelling import NoSpelling, constant_op, element, quoted, tensor_type, type_of
from ._values import NUMBERS, Order, constant, inverse, is_plain, value_of

FILE_NAME = "graph.mlir"
_PLACE = re.compile(rf"{re.escape(FILE_NAME)}:(\d+):\d+: (?:error: )?(?:'torch\.operator': )?")
#: The ops for Python's functions on symbolic numbers.
_ON_INTS: dict[object, str] = {
    operator.add: "aten.add.int",
    operator.sub: "aten.sub.int",
    operator.mul: "aten.mul.int",
    operator.floordiv: "aten.floordiv.int",
    operator.mod: "aten.remainder.int",
    operator.neg: "aten.neg.int",
    torch.sym_max: "prim.max.int",
    torch.sym_min: "prim.min.int",
}
_ON_NUMBERS: dict[object, str] = {
    **{getattr(operator, name): f"aten.{name}" for name in ["add", "sub", "mul", "eq", "ne", "lt", "le", "gt", "ge"]},
    operator.truediv: "aten.div",
    torch.sym_float: "aten.sym_float",
    torch.sym_int: "aten.sym_int",
    torch.sym_not: "aten.sym_not",
}


class Value(NamedTuple):
    name: str
    type: str


class Refusal(Exception):
    """opforge cannot compile `node`, or without one, the function as a whole."""

    def __init__(self, node: Node | None, reason: str) -> None:
        super().__init__(reason)
        self.node, self.reason = node, reason


def op_name(op: OpOverload) -> str:
    return f"torch.{op.name().replace('::', '.')}"


def arguments_of(node: Node) -> dict[str, Any]:
    """All that the schema has, in its order."""
    assert isinstance(node.target, OpOverload)
    return {
        formal.name: node.args[at] if at < len(node.args) else node.kwargs.get(formal.name, formal.default_value)
        for at, formal in enumerate(node.target._schema.arguments)
    }


def _is_number(argument: object) -> bool:
    return isinstance(value_of(argument) if isinstance(argument, Node) else argument, NUMBERS)


def _overload_for(op: OpOverload, arguments: dict[str, Any]) -> OpOverload:
    """PyTorch passes a number where a schema has a tensor. The dialect wants the overload that takes a number."""
    wanted = [
        (formal.name, "number" if str(formal.type) == "Tensor" and _is_number(given) else str(formal.type))
        for formal, given in zip(op._schema.arguments, arguments.values(), strict=True)
    ]
    for other in [op, *(getattr(op.overloadpacket, name) for name in op.overloadpacket.overloads())]:
        if [(formal.name, str(formal.type)) for formal in other._schema.arguments] == wanted:
            return other
    return op


class Function:
    """Add the inputs, then each node in order, and then ask for the text."""

    def __init__(self) -> None:
        self._parameters: list[Value] = []
        self._lines: list[tuple[str, Node | None]] = []
        self._values: dict[Node, Value] = {}
        self._parts: dict[Node, list[Value]] = {}
        self._constants: dict[str, Value] = {}
        self._sizes: dict[object, Value] = {}
        self._node: Node | None = None

    def add_argument(self, node: Node, order: Order = ()) -> None:
        """The caller passes a tensor with its dimensions in this order."""
        value = value_of(node)
        passed = tensor_type([value.shape[dim] for dim in order], value.dtype) if order else type_of(value)
        self._parameters.append(Value(f"%arg{len(self._parameters)}", passed))
        self._values[node] = self._permuted(self._parameters[-1], inverse(order), type_of(value))
        for dim, size in enumerate(value.shape if isinstance(value, torch.Tensor) else []):
            if constant(size) is None and size.node.expr not in self._sizes:
                operands = [self._values[node], self._constant(dim)]
                self._sizes[size.node.expr] = self._op("torch.aten.size.int", operands, ["!torch.int"])[0]

    def add_weight(self, node: Node, resource: str, order: Order) -> None:
        """A complex weight is stored as pairs."""
        value = value_of(node)
        sizes = [constant(value.shape[dim]) for dim in order]
        stored, dtype = ([*sizes, 2], value.dtype.to_real()) if value.is_complex() else (sizes, value.dtype)
        data = f"dense_resource<{quoted(resource)}> : tensor<{'x'.join([*map(str, stored), element(dtype)])}>"
        weight = self._line(f"torch.vtensor.literal({data}) : {tensor_type(stored, dtype)}", tensor_type(stored, dtype))
        if value.is_complex():
            [weight] = self._op("torch.aten.view_as_complex", [weight], [tensor_type(sizes, value.dtype)])
        self._values[node] = self._permuted(weight, inverse(order), type_of(value))

    def knows(self, node: Node) -> bool:
        """Whether the node is a number that is constant, or a size of an argument."""
        value = value_of(node)
        if not isinstance(value, NUMBERS):
            return False
        return constant(value) is not None or isinstance(value, torch.SymInt) and value.node.expr in self._sizes

    def add(self, node: Node) -> None:
        self._node = node
        try:
            if not self.knows(node):
                self._call(node)
        except NoSpelling as error:
            raise Refusal(node, str(error)) from None
        self._node = None

    def text(self, results: Sequence[tuple[Any, Order]]) -> str:
        """Each result is returned with its dimensions in the order beside it."""
        values = []
        for result, order in results:
            values.append(self._operand(result))
            if not is_plain(order):
                tensor = value_of(result)
                passed = tensor_type([tensor.shape[dim] for dim in order], tensor.dtype)
                values[-1] = self._permuted(values[-1], order, passed)
        parameters = ", ".join(f"{value.name}: {value.type}" for value in self._parameters)
        body = "".join(f"  {line}\n" for line, _ in self._lines)
        end = f"return {_names(values)} : {_types(values)}" if values else "return"
        return f"func.func @main({parameters}) -> ({_types(values)}) {{\n{body}  {end}\n}}\n"

    def blame(self, message: str) -> tuple[Node | None, str]:
        """The node that a message of the compiler is about, and the message without places in this text."""
        lines = (int(line) - 2 for line in _PLACE.findall(message))
        nodes = (self._lines[line][1] for line in lines if 0 <= line < len(self._lines))
        reasons = [line for line in message.splitlines() if not line.startswith("  ")]
        return next(nodes, None), _PLACE.sub("", "\n".join(reasons))

    def _call(self, node: Node) -> None:
        value = value_of(node)
        if node.target is operator.getitem:
            whole, position = node.args
            assert isinstance(whole, Node) and isinstance(position, int)
            self._values[node] = self._parts[whole][position]
        elif isinstance(node.target, OpOverload):
            self._call_op(node, node.target)
        elif node.target in _ON_INTS.keys() | _ON_NUMBERS.keys():
            operands = [self._operand(argument) for argument in node.args]
            are_ints = all(operand.type == "!torch.int" for operand in operands)
            name = _ON_INTS[node.target] if are_ints and node.target in _ON_INTS else _ON_NUMBERS.get(node.target)
            if name is None:
                raise NoSpelling("it is supported only on integers")
            [self._values[node]] = self._op(f"torch.{name}", operands, [type_of(value)])
        else:
            raise NoSpelling("it is not an op of the torch dialect")

    def _call_op(self, node: Node, op: OpOverload) -> None:
        value, arguments = value_of(node), arguments_of(node)
        op = _overload_for(op, arguments)
        operands = [
            self._argument(node, given, str(formal.type))
            for formal, given in zip(op._schema.arguments, arguments.values(), strict=True)
        ]
        returns = op._schema.returns
        if len(returns) == 1 and isinstance(returns[0].type, torch.ListType):
            whole = self._op(op_name(op), operands, ["!torch.list<vtensor>"])
            self._parts[node] = self._op("torch.prim.ListUnpack", whole, [type_of(item) for item in value])
        elif len(returns) == 1:
            [self._values[node]] = self._op(op_name(op), operands, [type_of(value)])
        else:
            self._parts[node] = self._op(op_name(op), operands, [type_of(item) for item in value or []])

    def _argument(self, node: Node, given: Any, wanted: str) -> Value:
        if wanted == "Tensor" and _is_number(given):
            return self._number_as_tensor(node, given)
        if isinstance(given, list | tuple):
            kinds = [("Optional[Tensor]", "optional<vtensor>"), ("Tensor", "vtensor"), ("float", "float")]
            item = next((own for word, own in [*kinds, ("bool", "bool")] if f"List[{word}]" in wanted), "int")
            items = [self._argument(node, one, item) for one in given]
            return self._op("torch.prim.ListConstruct", items, [f"!torch.list<{item}>"])[0]
        return self._operand(float(given) if type(given) is int and wanted in ("float", "Optional[float]") else given)

    def _number_as_tensor(self, node: Node, number: Any) -> Value:
        """It gets the dtype that the op computes in, since a tensor would promote differently."""
        tensors = [value_of(other) for other in node.all_input_nodes if isinstance(value_of(other), torch.Tensor)]
        if len(tensors) != 1:
            raise NoSpelling("it has a number in the place of a tensor")
        operand = self._operand(number)
        like = {"!torch.bool": True, "!torch.int": 1, "!torch.float": 1.0}[operand.type]
        dtype = torch.result_type(tensors[0], like)
        if dtype in (torch.float16, torch.bfloat16):
            raise NoSpelling("it has a number in the place of a tensor, which would be rounded to 16 bits")
        operands = [operand, *map(self._constant, [dtype, None, None, None])]
        return self._op("torch.aten.scalar_tensor", operands, [tensor_type([], dtype)])[0]

    def _operand(self, given: object) -> Value:
        if not isinstance(given, Node):
            return self._constant(given)
        if not self.knows(given):
            return self._values[given]
        value = value_of(given)
        return self._sizes[value.node.expr] if constant(value) is None else self._constant(constant(value))

    def _constant(self, value: object) -> Value:
        op, type_ = constant_op(value)
        if op not in self._constants:
            self._constants[op] = self._line(op, type_)
        return self._constants[op]

    def _permuted(self, value: Value, order: Order, result: str) -> Value:
        if is_plain(order):
            return value
        dims = self._op("torch.prim.ListConstruct", [self._constant(dim) for dim in order], ["!torch.list<int>"])
        return self._op("torch.aten.permute", [value, *dims], [result])[0]

    def _line(self, op: str, type_: str) -> Value:
        value = Value(f"%{len(self._lines)}", type_)
        self._lines.append((f"{value.name} = {op}", self._node))
        return value

    def _op(self, name: str, operands: Sequence[Value], types: Sequence[str]) -> list[Value]:
        # By its name, an op can be declared in a loaded file with attributes and defaults of its own.
        head = quoted(name) if name.startswith("torch.prim.") else f"torch.operator {quoted(name)}"
        results = [Value(f"%v{len(self._lines)}_{at}", type_) for at, type_ in enumerate(types)]
        op = f"{head}({_names(operands)}) : ({_types(operands)}) -> ({_types(results)})"
        self._lines.append((f"{_names(results)} = {op}" if results else op, self._node))
        return results


def _names(values: Sequence[Value]) -> str:
    return ", ".join(value.name for value in values)


def _types(values: Sequence[Value]) -> str:
    return ", ".join(value.type for value in values)
