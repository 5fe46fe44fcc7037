"""Compiles PyTorch models with opforge: `torch.compile(model, backend="opforge")`."""

from ._export import export
from ._fallback import FallbackWarning

__all__ = ["FallbackWarning", "export"]
