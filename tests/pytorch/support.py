"""Turns calls of PyTorch's ops into programs, with the answers that PyTorch gives."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import torch
from torch import Tensor
from torch_mlir import fx

# The name in MLIR and the code of each dtype.
DTYPES = {
    torch.uint8: ("ui8", 0),
    torch.int8: ("si8", 1),
    torch.int16: ("si16", 2),
    torch.int32: ("si32", 3),
    torch.int64: ("si64", 4),
    torch.float16: ("f16", 5),
    torch.float32: ("f32", 6),
    torch.float64: ("f64", 7),
    torch.complex64: ("complex<f32>", 9),
    torch.complex128: ("complex<f64>", 10),
    torch.bool: ("i1", 11),
    torch.bfloat16: ("bf16", 15),
}
SCALARS = {bool: torch.bool, int: torch.int64, float: torch.float64}
NAMESPACES = ("prim.", "prims.", "torchvision.", "quantized_decomposed.")


@dataclass
class Case:
    name: str
    # The program with static sizes, and with all sizes open if it can be written so.
    texts: dict[bool, str]
    inputs: list[Tensor]
    dynamic: bool = False
    expected: list[Tensor] | None = None
    tolerance: float | None = None
    # Judges the results in place of `expected`, by raising.
    check: Callable[..., None] | None = None
    # A part of the message with which the program must be refused.
    refusal: str | None = None
    flags: list[str] = field(default_factory=list)
    # Passes of `opforge opt` that the program goes through first, and an op that they must remove.
    through: str | None = None
    removed: str | None = None
    # Rules that the e-graph must use, unless the command line has flags of its own.
    rules: list[str] = field(default_factory=list)


CASES: list[Case] = []


@dataclass
class RunTime:
    """A number that the program gets as an argument, and so does not know while it is compiled."""

    value: bool | int | float


def rand(*shape, dtype=torch.float32):
    return torch.randn(shape, dtype=torch.complex64 if dtype.is_complex else torch.float64).to(dtype)


def ints(low, high, *shape, dtype=torch.int64):
    return torch.randint(low, high, shape).to(dtype)


def tensor_type(t, dynamic=False, kind="vtensor"):
    return f"!torch.{kind}<[{','.join('?' if dynamic else str(n) for n in t.shape)}],{DTYPES[t.dtype][0]}>"


class Writer:
    """The text of a function that calls one op."""

    def __init__(self, dynamic):
        self.dynamic, self.lines, self.arguments, self.inputs = dynamic, [], [], []

    def emit(self, text, *types):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name}:{len(types)} = {text}" if types else text)
        return [(f"{name}#{at}", ty) for at, ty in enumerate(types)]

    def argument(self, tensor, ty):
        self.inputs.append(tensor.clone(memory_format=torch.contiguous_format))
        self.arguments.append((f"%in{len(self.arguments)}", ty))
        return self.arguments[-1]

    def type_of(self, x, kind="vtensor"):
        if isinstance(x, Tensor):
            return tensor_type(x, self.dynamic, kind)
        if isinstance(x, list | tuple):
            return f"!torch.list<{'vtensor' if all(isinstance(t, Tensor) for t in x) else type(x[0]).__name__}>"
        return "!torch.none" if x is None else f"!torch.{type(x).__name__}"

    def operand(self, x, declared):
        if isinstance(x, Tensor):
            return self.argument(x, self.type_of(x))
        if isinstance(x, RunTime):
            return self.argument(torch.tensor(x.value, dtype=SCALARS[type(x.value)]), self.type_of(x.value))
        if x is None:
            return self.emit("torch.constant.none", "!torch.none")[0]
        if "List[" in declared:
            item = declared.split("List[")[1].rstrip("]")
            items = [self.operand(y, item) for y in (x if isinstance(x, list | tuple) else [x])]
            kind = {"Tensor": "vtensor", "Optional[Tensor": "optional<vtensor>", "t": "int"}.get(item, item)
            ty = f"!torch.list<{kind}>"
            return self.emit(f"torch.prim.ListConstruct {names(items)} : ({types(items)}) -> {ty}", ty)[0]
        if "Device" in declared:
            return self.emit(f'torch.constant.device "{x}"', "!torch.Device")[0]
        if isinstance(x, str):
            return self.emit(f'torch.constant.str "{x}"', "!torch.str")[0]
        if isinstance(x, float) or "float" in declared:
            bits = torch.tensor(float(x), dtype=torch.float64).view(torch.int64).item() % 2**64
            return self.emit(f"torch.constant.float 0x{bits:016X}", "!torch.float")[0]
        x = DTYPES[x][1] if isinstance(x, torch.dtype) else x
        return self.emit(f"torch.constant.{type(x).__name__} {str(x).lower()}", self.type_of(x))[0]

    def unary(self, name, value, *result_types):
        return self.emit(f"{name} {value[0]} : {value[1]} -> {', '.join(result_types)}", *result_types)

    def call(self, name, schema, operands, results):
        """An op that writes to its first operand gets a copy of it, which is then the result."""
        values = [self.operand(x, str(param.type)) for x, param in zip(operands, schema.arguments, strict=True)]
        writes = schema.arguments[0].is_write and isinstance(operands[0], Tensor)
        result_types = [self.type_of(x, "tensor" if writes else "vtensor") for x in results]
        if writes:
            mutable = self.type_of(operands[0], "tensor")
            values[0] = self.emit(f"torch.copy.to_tensor {values[0][0]} : {mutable}", mutable)[0]
        arrow = f" -> {', '.join(result_types)}" if results else ""
        made = self.emit(f"{name} {names(values)} : {types(values)}{arrow}", *result_types)
        if writes:
            ty = self.type_of(results[0])
            return self.emit(f"torch.copy.to_vtensor {made[0][0]} : {ty}", ty)
        returned = []
        for value, x in zip(made, results, strict=True):
            if isinstance(x, list | tuple):
                returned += self.unary("torch.prim.ListUnpack", value, *map(self.type_of, x))
            elif x is not None:
                returned.append(value)
        return returned

    def function(self, returned):
        arguments = ", ".join(f"{name}: {ty}" for name, ty in self.arguments)
        ending = f"return {names(returned)} : {types(returned)}" if returned else "return"
        return "\n  ".join([f"func.func @main({arguments}) -> ({types(returned)}) {{", *self.lines, ending]) + "\n}\n"


def names(values):
    return ", ".join(name for name, _ in values)


def types(values):
    return ", ".join(ty for _, ty in values)


def plain(x):
    """What PyTorch gets for `x`."""
    if isinstance(x, list | tuple):
        return [plain(item) for item in x]
    return x.value if isinstance(x, RunTime) else x.clone() if isinstance(x, Tensor) else x


def as_tensors(x):
    if isinstance(x, list | tuple):
        return [t for item in x for t in as_tensors(item)]
    if isinstance(x, Tensor):
        return [x.detach().resolve_conj().resolve_neg()]
    return [] if x is None else [torch.tensor(x, dtype=SCALARS[type(x)])]


def find_op(name):
    namespace, base, *overload = (name if name.startswith(NAMESPACES) else f"aten.{name}").split(".")
    packet = getattr(getattr(torch.ops, namespace), base)
    return ".".join(["torch", namespace, base, *overload]), getattr(packet, overload[0] if overload else "default")


def add_call(name, args, kwargs, result, **fields):
    full_name, op = find_op(name)
    rest = op._schema.arguments[len(args) :]
    operands = [*args, *(kwargs.get(param.name, param.default_value) for param in rest)]
    results = list(result) if len(op._schema.returns) > 1 else [result][: len(op._schema.returns)]
    writers = {dynamic: Writer(dynamic) for dynamic in (False, True)}
    texts = {dynamic: w.function(w.call(full_name, op._schema, operands, results)) for dynamic, w in writers.items()}
    CASES.append(Case(name, texts, writers[False].inputs, **fields))


def evaluate(name, args, kwargs):
    return find_op(name)[1](*plain(args), **{key: plain(x) for key, x in kwargs.items()})


def case(name, *args, dynamic=False, tolerance=None, check=None, **kwargs):
    """The op `name`, such as `add.Tensor` or `prims.sum`, gives what PyTorch gives, or what `check` accepts."""
    result = evaluate(name, args, kwargs)
    add_call(name, args, kwargs, result, dynamic=dynamic, expected=as_tensors(result), tolerance=tolerance, check=check)


def raises(name, *args, result, reason="", dynamic=False, **kwargs):
    """PyTorch raises, so the program must be refused. `result` is a value of the declared result type."""
    try:
        evaluate(name, args, kwargs)
    except (RuntimeError, IndexError, ValueError):
        return add_call(name, args, kwargs, result, dynamic=dynamic, refusal=reason)
    raise AssertionError(f"PyTorch does not raise for {name}")


def exported_text(function, inputs, weights):
    """`function(*inputs, **weights)` as torch-mlir exports it, with the weights as constants."""

    class Model(torch.nn.Module):
        def forward(self, *inputs):
            return function(*inputs, **{name: getattr(self, name) for name in weights})

    model = Model()
    for name, weight in weights.items():
        model.register_buffer(name, weight)
    return str(fx.export_and_import(torch.export.export(model, inputs), output_type="raw", decomposition_table={}))


def program(name, text, inputs, expected=None, **fields):
    """A whole program. `text` may be the path of a file."""
    text = text.read_text() if isinstance(text, Path) else text
    expected = None if expected is None else as_tensors(expected)
    CASES.append(Case(name, {False: text}, as_tensors(inputs), expected=expected, **fields))
