"""From MLIR text to machine code, with the user's files, through the cache."""

import hashlib
from pathlib import Path

import torch

from . import _cache, _native
from ._importer import FILE_NAME
from ._options import Options


def _build() -> str:
    """Tells apart two builds of one version. Hashing the library, which holds LLVM, would take too long."""
    status = Path(_native.__file__).stat()
    return f"{status.st_size} {status.st_mtime_ns}"


_BUILD = _build()


class Compiler:
    def __init__(self, options: Options) -> None:
        self.options = options
        self._files = [(str(path), path.read_text(encoding="utf-8")) for path in options.load]
        ops, identity = _native.describe(self._files)
        self.ops = frozenset(ops)
        self._identity = hashlib.sha256(identity + repr((_BUILD, options.strict_fp, self._files)).encode()).digest()

    def compile(self, text: str, kind: str) -> bytes:
        """`kind` starts the name of the folder with the stages."""
        key = hashlib.sha256(self._identity + text.encode()).hexdigest()
        cache, stages = self.options.cache, None
        if self.options.dump:
            stages = self.options.dump / f"{kind}_{key[:8]}"
            stages.mkdir(parents=True, exist_ok=True)
            (stages / "00_imported.mlir").write_text(text, encoding="utf-8")
        elif cache and (stored := _cache.read(cache, key)):
            return stored
        code = _native.compile(FILE_NAME, text, self._files, self.options.strict_fp, torch.get_num_threads(), stages)
        if cache:
            _cache.write(cache, key, code)
        return code
