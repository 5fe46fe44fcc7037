from pathlib import Path

import pytest
import torch
from torch.testing import assert_close

X = torch.linspace(-1, 1, 5)


def run_anew(model=torch.sin, **options):
    torch.compiler.reset()
    with torch.no_grad():
        return torch.compile(lambda x: model(x), backend="opforge", options={"cache": "cache", **options})(X)


def test_one_entry_serves_any_weights(calls):
    for model in [torch.nn.Linear(5, 2), torch.nn.Linear(5, 2)]:
        assert_close(run_anew(model), model(X))
    assert calls["compile"] == 1


def test_a_damaged_entry_is_rebuilt(calls):
    run_anew(torch.cos)
    [other] = Path("cache").iterdir()
    run_anew()
    [entry] = set(Path("cache").iterdir()) - {other}
    good = entry.read_bytes()
    for damaged in [b"", good[:-9], good[:200] + bytes([good[200] ^ 1]) + good[201:], other.read_bytes()]:
        entry.write_bytes(damaged)
        assert_close(run_anew(), X.sin())
        assert entry.read_bytes() == good
    assert calls["compile"] == 6


def test_rules_and_settings_are_part_of_the_key(calls):
    for name, function in [("cos", torch.cos), ("exp", torch.exp)]:
        Path("my.rules").write_text(f"rules decompose use torch.aten {{ rule other: sin(x) => {name}(x) }}")
        assert_close(run_anew(load=["my.rules"]), function(X))
    assert_close(run_anew(), X.sin())
    run_anew(strict_fp=True)
    assert calls["compile"] == 4


def test_it_can_do_without_a_cache():
    assert_close(run_anew(cache=False), X.sin())
    assert not list(Path().iterdir())
    Path("cache").touch()
    with pytest.warns(UserWarning, match="cannot write to its cache"):
        assert_close(run_anew(), X.sin())


def test_stages_are_written_even_if_the_code_is_cached():
    run_anew()
    run_anew(dump="stages")
    texts = [path.read_text() for path in sorted(Path("stages").glob("inference_*/*.mlir"))]
    assert "aten.sin" in texts[0] and any("linalg.generic" in text for text in texts) and "llvm." in texts[-1]
