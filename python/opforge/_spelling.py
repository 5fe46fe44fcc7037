"""How the torch dialect writes PyTorch's types and constants."""

import struct
from collections.abc import Iterable
from typing import Any

import torch

from ._values import constant

#: The name of each dtype, and its number in `c10::ScalarType`.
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
_CODES: dict[object, int] = {
    **{dtype: code for dtype, (_, code) in DTYPES.items()},
    torch.strided: 0,
    torch.contiguous_format: 0,
    torch.preserve_format: 1,
    torch.channels_last: 2,
    torch.channels_last_3d: 3,
}


class NoSpelling(Exception):
    """The dialect cannot say this."""


def element(dtype: torch.dtype) -> str:
    if dtype not in DTYPES:
        raise NoSpelling(f"opforge does not compute with {dtype}")
    return DTYPES[dtype][0]


def tensor_type(sizes: Iterable[Any], dtype: torch.dtype) -> str:
    written = ("?" if size is None else str(size) for size in map(constant, sizes))
    return f"!torch.vtensor<[{','.join(written)}],{element(dtype)}>"


def type_of(value: object) -> str:
    match value:
        case torch.Tensor():
            return tensor_type(value.shape, value.dtype)
        case None:
            return "!torch.none"
        case bool() | torch.SymBool():
            return "!torch.bool"
        case int() | torch.SymInt():
            return "!torch.int"
        case float() | torch.SymFloat():
            return "!torch.float"
    raise NoSpelling(f"a value of type {type(value).__name__} cannot be passed")


def quoted(text: str) -> str:
    plain = (chr(byte) if 32 <= byte < 127 and byte not in b'"\\' else f"\\{byte:02X}" for byte in text.encode())
    return f'"{"".join(plain)}"'


def constant_op(value: object) -> tuple[str, str]:
    """The op that gives `value`, and its type."""
    match value:
        case None:
            return "torch.constant.none", type_of(value)
        case bool():
            return f"torch.constant.bool {str(value).lower()}", type_of(value)
        case int() if -(2**63) <= value < 2**63:
            return f"torch.constant.int {value}", type_of(value)
        case float():
            is_finite = value - value == 0
            digits = f"{value:.16e}" if is_finite else f"0x{struct.pack('>d', value).hex().upper()}"
            return f"torch.constant.float {digits}", type_of(value)
        case str():
            return f"torch.constant.str {quoted(value)}", "!torch.str"
        case torch.device():
            return f"torch.constant.device {quoted(value.type)}", "!torch.Device"
        case torch.dtype() | torch.layout() | torch.memory_format() if value in _CODES:
            return constant_op(_CODES[value])
    raise NoSpelling(f"{value!r} cannot be an operand")
