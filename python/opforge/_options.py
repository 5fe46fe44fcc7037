"""What `torch.compile(..., options={...})` may say."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path


@dataclass(frozen=True)
class Options:
    load: tuple[Path, ...]
    dump: Path | None
    cache: Path | None
    freeze: bool
    strict_fp: bool


def _path(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise TypeError(f"opforge's option {name!r} needs a path, and has {value!r}")
    # A backward graph is compiled later, perhaps in another working directory.
    return Path(value).absolute()


def _flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"opforge's option {name!r} needs True or False, and has {value!r}")
    return value


def _cache(value: object) -> Path | None:
    if value is True:
        value = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")) / "opforge"
    return None if value is False else _path("cache", value)


def parse(given: Mapping[str, object]) -> Options:
    known = [field.name for field in fields(Options)]
    for name in given:
        if name not in known:
            raise ValueError(f"opforge has no option {name!r}; it has {', '.join(known)}")
    load, dump = given.get("load", ()), given.get("dump")
    return Options(
        load=tuple(_path("load", file) for file in (load if isinstance(load, list | tuple) else [load])),
        dump=None if dump is None else _path("dump", dump),
        cache=_cache(given.get("cache", True)),
        freeze=_flag("freeze", given.get("freeze", True)),
        strict_fp=_flag("strict_fp", given.get("strict_fp", False)),
    )
