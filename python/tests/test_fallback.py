import warnings
from pathlib import Path

import pytest
import torch
from torch.testing import assert_close

import opforge


@torch.library.custom_op("tests::shifted", mutates_args=())
def shifted(x: torch.Tensor, by: float) -> torch.Tensor:
    return x + by


@torch.library.custom_op("tests::double", mutates_args=["x"])
def double(x: torch.Tensor) -> None:
    x.mul_(2)


shifted.register_fake(lambda x, by: torch.empty_like(x))


def warnings_of(model, *inputs, **settings):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert_close(torch.compile(model, backend="opforge", **settings)(*inputs), model(*inputs))
    return [str(warning.message) for warning in caught if warning.category is opforge.FallbackWarning]


def test_an_unknown_op_runs_in_pytorch_with_one_warning(calls):
    [warning] = warnings_of(lambda x: shifted(shifted(x.sin().t(), 1.0).cos(), 2.0) * x.t(), torch.randn(2, 3))
    assert warning.startswith("tests.shifted runs in PyTorch")
    assert calls["run"] == 3


def test_an_op_that_the_compiler_refuses_runs_in_pytorch(calls):
    Path("picky.ops").write_text("""dialect torch.tests use torch {
      aten.composite { shifted(x, by: float) = { require x.rank == 1, "it needs a vector"; x + by } }
    }""")
    inputs, options = (torch.randn(3), torch.randn(2, 3)), {"load": ["picky.ops"]}
    [warning] = warnings_of(lambda x, y: shifted(x, 1.0) * shifted(y, 2.0), *inputs, options=options)
    assert warning.startswith("tests.shifted") and "it needs a vector" in warning
    assert calls["run"] == 1


def test_an_op_that_writes_keeps_its_place():
    def model(x):
        y = x + 1
        before = y.sum()
        double(y[0])
        return before, y * 3

    [warning] = warnings_of(model, torch.randn(2, 3))
    assert warning.startswith("tests.double")


def test_strided_views_see_the_layout_of_eager_mode():
    [warning] = warnings_of(lambda x: (x.t() + 1).as_strided((2, 2), (1, 2), 1) * 2, torch.randn(2, 3))
    assert warning.startswith("aten.as_strided")


def test_sizes_and_numbers_may_depend_on_data(calls):
    def model(x):
        return (x > 0).nonzero() * 2 + 1, x * x.max().item()

    [warning] = warnings_of(model, torch.tensor([1.0, -1, 3]), fullgraph=True)
    assert warning.startswith("aten.nonzero") and calls["run"] == 2


def test_other_devices_stay_in_pytorch():
    with pytest.warns(opforge.FallbackWarning, match="on the device meta") as caught:
        result = torch.compile(lambda x: x.sin() + 1, backend="opforge")(torch.ones(2, device="meta"))
    assert result.is_meta and len(caught) == 1


@pytest.mark.parametrize(
    "options, message",
    [
        ({"lod": []}, "no option 'lod'"),
        ({"freeze": "no"}, "True or False"),
        ({"load": ["absent.rules"]}, "absent.rules"),
        ({"load": ["broken.rules"]}, r"broken.rules:1:\d+: error"),
    ],
)
def test_wrong_options_are_errors(options, message):
    Path("broken.rules").write_text("rules decompose { rule r: nothing(x) => x }")
    with pytest.raises(Exception, match=message):
        torch.compile(lambda x: x + 1, backend="opforge", options=options)(torch.ones(1))
