import warnings

import pytest
import torch

import opforge
from opforge import _native


@pytest.fixture(autouse=True)
def fresh_start(tmp_path, monkeypatch):
    """Each test has an empty cache, and fails on a fallback that it does not expect."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    torch.compiler.reset()
    torch.manual_seed(0)
    with warnings.catch_warnings():
        warnings.simplefilter("error", opforge.FallbackWarning)
        yield


@pytest.fixture
def calls(monkeypatch):
    """How often each native function has been called."""
    counts = dict.fromkeys(["compile", "load", "run"], 0)

    def counting(name, function):
        def counted(*arguments):
            counts[name] += 1
            return function(*arguments)

        return counted

    for name in counts:
        monkeypatch.setattr(_native, name, counting(name, getattr(_native, name)))
    return counts
