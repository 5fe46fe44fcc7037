"""Machine code on disk. An entry is a checksum of its key and its code, followed by the code."""

import hashlib
import warnings
from pathlib import Path

from ._files import write_whole

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def _checksum(key: str, code: bytes) -> bytes:
    return hashlib.sha256(key.encode() + code).digest()


def read(folder: Path, key: str) -> bytes | None:
    """None if the entry is missing or damaged."""
    try:
        entry = (folder / key).read_bytes()
    except OSError:
        return None
    code = entry[_CHECKSUM_BYTES:]
    return code if entry[:_CHECKSUM_BYTES] == _checksum(key, code) else None


def write(folder: Path, key: str, code: bytes) -> None:
    """Two processes may write one entry at once: both write the same, and the later replaces the earlier."""
    try:
        # Whoever can write here can run code as this user.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(folder / key, [_checksum(key, code), code])
    except OSError as error:
        warnings.warn(f"opforge cannot write to its cache in {folder}: {error.strerror}", stacklevel=1)
