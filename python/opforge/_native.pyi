"""Each function raises `RuntimeError` with the compiler's message. A tensor is a DLPack capsule, which is used up."""

from pathlib import Path
from typing import Any, NewType, TypeAlias

_Capsule: TypeAlias = Any
_Files: TypeAlias = list[tuple[str, str]]
Program = NewType("Program", object)

def describe(files: _Files, /) -> tuple[list[str], bytes]:
    """The names of all ops with these files loaded, and bytes that identify the version, rules and processor."""

def compile(name: str, text: str, files: _Files, strict_fp: bool, threads: int, stages: Path | None, /) -> bytes:
    """Machine code for a module. It does not depend on the resources that the module leaves out."""

def load(code: bytes, weights: dict[str, _Capsule], threads: int, /) -> Program:
    """Loads code with its resources, which it keeps without a copy, and does the work on constants."""

def has_same_weights(program: Program, /) -> bool:
    """Whether a few words of each weight are what they were when the program was loaded."""

def run(program: Program, inputs: list[_Capsule], /) -> list[_Capsule]:
    """Each input must be contiguous. Each result is, and has memory of its own."""
