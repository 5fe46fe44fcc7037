"""Train a network that tells three spirals apart, and export it for opforge.

Writes model.mlir and points.safetensors beside this file. Needs torch, torch-mlir and safetensors.
"""

import math
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch_mlir import fx

ARMS = 3
HIDDEN = 24


def on_spiral(arm: Tensor, radius: Tensor) -> Tensor:
    angle = 2 * math.pi * arm / ARMS + 5 * radius
    return torch.stack([radius * angle.cos(), radius * angle.sin()], dim=1)


def train() -> nn.Module:
    layers = [nn.Linear(2, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, ARMS)]
    network = nn.Sequential(*layers)
    optimizer = torch.optim.Adam(network.parameters(), lr=0.01)
    for _ in range(1500):
        arm = torch.randint(ARMS, [256])
        points = on_spiral(arm, torch.rand(256)) + 0.03 * torch.randn(256, 2)
        optimizer.zero_grad()
        torch.autograd.backward(nn.functional.cross_entropy(network(points), arm, label_smoothing=0.05))
        optimizer.step()
    return nn.Sequential(*layers, nn.Softmax(dim=1)).eval()


def main() -> None:
    torch.manual_seed(0)
    network, folder = train(), Path(__file__).parent
    points = on_spiral(torch.tensor([0, 0, 1, 1, 2, 2]), torch.tensor([0.3, 0.9] * ARMS))
    program = torch.export.export(network, (points,), dynamic_shapes=[{0: torch.export.Dim.DYNAMIC}])
    (folder / "model.mlir").write_text(str(fx.export_and_import(program, output_type="raw", decomposition_table={})))
    save_file({"in.0": points, "out.0": network(points).detach()}, folder / "points.safetensors")


if __name__ == "__main__":
    main()
