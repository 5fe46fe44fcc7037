"""Writes a TorchScript function as a program of the torch dialect, so that TorchScript can be its oracle."""

import inspect

import torch
from support import program, tensor_type

C = torch._C
# The forms of the ops that do not have the usual one.
FORMS = {
    "prim::ListConstruct": "{operands} : ({types}) -> {results}",
    "prim::TupleConstruct": "{operands} : {types} -> {results}",
    "prim::Uninitialized": ": {results}",
    "aten::format": "({operands}) : {types} -> {results}",
    "prim::tolist": "({operands}) : {types} -> {results}",
}
UNREGISTERED = {"aten.extend.t", "aten.pop.t", "aten.le.float", "aten.sub.int_float", "prim.abs.int"}


class Importer:
    """All tensors of a function have one type. If that is `!torch.tensor`, the arguments have a `bound`."""

    def __init__(self, tensor, bound=None):
        self.tensor, self.bound, self.lines = tensor, bound, []

    def short_type(self, t):
        if isinstance(t, C.TensorType):
            return self.tensor.removeprefix("!torch.")
        name = t.kind().removesuffix("Type").lower()
        name = {"string": "str", "deviceobj": "Device"}.get(name, name)
        if name in ("list", "optional", "tuple", "dict"):
            return f"{name}<{', '.join(map(self.short_type, t.containedTypes()))}>"
        return name

    def type(self, t):
        return f"!torch.{self.short_type(t)}"

    def types(self, values):
        return ", ".join(self.type(x.type()) for x in values)

    def names(self, values):
        return ", ".join(f"%v{x.unique()}" for x in values)

    def typed(self, values):
        return f"{self.names(values)} : {self.types(values)}" if values else ""

    def widened(self, values, wanted):
        """TorchScript passes a value for one of a wider type as it is."""
        names = []
        for x, like in zip(values, wanted, strict=True):
            names.append(self.names([x]))
            if self.types([x]) != self.types([like]):
                names[-1] = f"%wide{len(self.lines)}"
                self.lines.append(f"{names[-1]} = torch.derefine {self.typed([x])} to {self.types([like])}")
        return f"{', '.join(names)} : {self.types(wanted)}" if names else ""

    def block(self, block):
        for node in block.nodes():
            self.node(node, list(node.inputs()), list(node.outputs()))
        return list(block.outputs())

    def node(self, node, inputs, outputs):
        kind, emit = node.kind(), self.lines.append
        start = f"{self.names(outputs)} = torch." if outputs else "torch."
        if kind == "prim::Constant":
            value = outputs[0].toIValue()
            name = "none" if value is None else type(value).__name__
            text = {
                "none": "",
                "str": f'"{value}"',
                "device": f'"{value}"',
                "float": name == "float" and f"{value:.17e}",
            }
            emit(f"{start}constant.{name} {text.get(name, str(value).lower())}")
        elif kind == "prim::If":
            emit(f"{start}prim.If {self.names(inputs)} -> ({self.types(outputs)}) {{")
            for block, ending in zip(node.blocks(), ["} else {", "}"], strict=True):
                emit(f"torch.prim.If.yield {self.widened(self.block(block), outputs)}\n{ending}")
        elif kind == "prim::Loop":
            (body,) = node.blocks()
            emit(f"{start}prim.Loop {self.names(inputs[:2])}, init({self.names(inputs[2:])}) {{")
            emit(f"^bb0({', '.join(self.typed([x]) for x in body.inputs())}):")
            condition, *state = self.block(body)
            emit(f"torch.prim.Loop.condition {self.names([condition])}, iter({self.widened(state, outputs)})")
            emit(f"}} : ({self.types(inputs)}) -> ({self.types(outputs)})")
        elif kind == "prim::DictConstruct":
            keys, values = self.typed(inputs[::2]), self.typed(inputs[1::2])
            emit(f"{start}prim.DictConstruct keys({keys}) values({values}) -> {self.types(outputs)}")
        else:
            overload = "" if node.schema() == "(no schema)" else C.parse_schema(node.schema()).overload_name
            name = ".".join(filter(None, [*kind.split("::"), overload]))
            if name in UNREGISTERED:
                signature = f"({self.types(inputs)}) -> ({self.types(outputs)})"
                return emit(f'{start}operator "{name}"({self.names(inputs)}) : {signature}')
            form = FORMS.get(kind, "{operands} : {types} -> {results}" if outputs else "{operands} : {types}")
            parts = {"operands": self.names(inputs), "types": self.types(inputs), "results": self.types(outputs)}
            emit(f"{start}{name} {form.format(**parts)}")

    def argument(self, x):
        is_bounded = self.bound and isinstance(x.type(), C.TensorType)
        return self.typed([x]) + (f" {{torch.type_bound = {self.bound}}}" if is_bounded else "")

    def function(self, graph):
        returned = self.block(graph)
        head = f"func.func @main({', '.join(map(self.argument, graph.inputs()))}) -> ({self.types(returned)}) {{"
        return "\n".join([head, *self.lines, f"return {self.typed(returned)}", "}\n"])


def as_script(function):
    source = inspect.getsource(function)
    return getattr(torch.jit.CompilationUnit(source[source.index("def ") :]), function.__name__)


def scripted(*calls, refused=(), mutable=False):
    """The function gives what TorchScript gives on each list of arguments. Each of `refused` ends with a reason."""

    def add(function):
        compiled = as_script(function)
        tensor = next((x for x in calls[0] if isinstance(x, torch.Tensor)), None)
        known = "" if tensor is None else tensor_type(tensor)
        text = (Importer("!torch.tensor", known) if mutable else Importer(known)).function(compiled.graph)
        for args in calls:
            program(function.__name__, text, list(args), compiled(*args))
        for *args, reason in refused:
            try:
                compiled(*args)
            except (RuntimeError, torch.jit.Error):
                program(function.__name__, text, args, refusal=reason)
            else:
                raise AssertionError(f"TorchScript does not raise in {function.__name__}")

    return add
