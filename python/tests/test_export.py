import os
import re
import subprocess
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file, save_file
from torch import nn
from torch.testing import assert_close

import opforge

ROOT = Path(__file__).parents[2]
COMMAND = os.environ.get("OPFORGE", ROOT / "target/release/opforge")


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = nn.ModuleDict({"größe": nn.Linear(4, 6), "norm": nn.BatchNorm1d(3)})
        self.register_buffer("mask", torch.tensor([True, False] * 3), persistent=False)

    def forward(self, x, scale, shift):
        y = self.layers["norm"](self.layers["größe"](x)).relu_() * self.mask * scale
        return {"flat": y.reshape(x.shape[0] * 3, 6) + shift, "top": (y + torch.tensor([0.5])).amax(2)}


def test_the_command_runs_an_exported_model_on_another_size():
    model, shift = Model().eval(), torch.randn(6)
    shapes = {"x": {0: torch.export.Dim("batch")}, "scale": None, "shift": None}
    opforge.export(model, (torch.randn(2, 3, 4), 2), "model.mlir", kwargs={"shift": shift}, dynamic_shapes=shapes)
    x = torch.randn(5, 3, 4)
    save_file({"in.0": x, "in.1": shift}, "in.safetensors")
    subprocess.run([COMMAND, "run", "model.mlir", "--inputs", "in.safetensors", "-o", "out.safetensors"], check=True)
    expected = {f"out.{at}": result for at, result in enumerate(model(x, 2, shift).values())}
    assert_close(load_file("out.safetensors"), expected)


def test_a_model_with_state_is_refused():
    with pytest.raises(ValueError, match="writes to running_mean"):
        opforge.export(nn.BatchNorm1d(3), (torch.randn(2, 3),), "model.mlir")
    assert not list(Path().iterdir())


def test_the_examples_of_the_manual_run(calls):
    names = {"__name__": "manual"}
    for language, block in re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL):
        if language == "opforge":
            Path(block.split()[1]).write_text(block)
        elif language == "python":
            exec(block, names)
    assert calls["run"] >= 3
