import warnings
from pathlib import Path

import torch
from torch import nn
from torch.testing import assert_close
from torch.utils.checkpoint import checkpoint

import opforge

STEPS = 20


class Layers(nn.Sequential):
    """Inside DistributedDataParallel, Dynamo finds nothing to compile in a model that has only PyTorch's own code."""

    def forward(self, x):
        for layer in self:
            x = layer(x)
        return x


def cnn():
    layers = [nn.Conv2d(1, 4, 3, padding=1), nn.BatchNorm2d(4), nn.ReLU(inplace=True), nn.MaxPool2d(2)]
    model = Layers(*layers, nn.Conv2d(4, 6, 3), nn.ReLU(), nn.Flatten(), nn.Dropout(0.2), nn.Linear(24, 3))
    return model, torch.randn(8, 1, 8, 8)


def transformer():
    layer = nn.TransformerEncoderLayer(16, 2, 32, activation="gelu", batch_first=True)
    return Layers(nn.Embedding(11, 16), layer, nn.Flatten(), nn.Linear(80, 3)), torch.randint(11, (8, 5))


def train(make, wrap, rank=0):
    """The losses, and the parameters and buffers after them."""
    torch.manual_seed(0)
    model, x = make()
    torch.manual_seed(rank)
    labels, wrapped, losses = torch.randint(3, (len(x),)), wrap(model), []
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05, momentum=0.5)
    for _ in range(STEPS):
        optimizer.zero_grad()
        losses.append(nn.functional.cross_entropy(wrapped(x), labels))
        losses[-1].backward()
        optimizer.step()
    return torch.stack(losses).detach(), model.state_dict()


def compiled(model):
    return torch.compile(model, backend="opforge", options={"cache": "shared"})


def train_as_rank(rank):
    warnings.simplefilter("error", opforge.FallbackWarning)
    torch.set_num_threads(1)
    torch.distributed.init_process_group("gloo", init_method=Path("store").absolute().as_uri(), rank=rank, world_size=2)
    distributed = nn.parallel.DistributedDataParallel
    for make in [cnn, transformer]:
        outcomes = train(make, lambda model: compiled(distributed(model)), rank), train(make, distributed, rank)
        assert_close(*outcomes, rtol=1e-4, atol=1e-4)
        torch.compiler.reset()
    torch.distributed.destroy_process_group()


def test_training_follows_eager_mode_in_two_processes_and_then_from_their_cache(calls, monkeypatch):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    torch.multiprocessing.spawn(train_as_rank, nprocs=2)
    assert len(list(Path("shared").iterdir())) == 4

    for make in [cnn, transformer]:
        losses, state = train(make, compiled)
        assert_close((losses, state), train(make, lambda model: model), rtol=1e-4, atol=1e-4)
        assert losses[-1] < 0.8 * losses[0]
        torch.compiler.reset()
    assert calls == {"compile": 0, "load": 4, "run": 4 * STEPS}


def test_gradients_for_every_size_and_for_calls_that_overlap(calls):
    linear = nn.Linear(3, 4)

    def model(x):
        return linear(x).tanh().mean(1)

    def gradients(function):
        torch.manual_seed(0)
        inputs = [torch.randn(*sizes, 3, requires_grad=True) for sizes in [(2, 5), (6, 7)]]
        return torch.autograd.grad(sum(function(x).square().sum() for x in inputs), [*inputs, *linear.parameters()])

    assert_close(gradients(torch.compile(model, backend="opforge", dynamic=True)), gradients(model))
    assert calls["compile"] == 2


def test_a_checkpoint_repeats_its_dropout():
    def model(x):
        return checkpoint(lambda y: nn.functional.dropout(y.sin(), 0.5).cos(), x, use_reentrant=False) * 2

    def gradient(function):
        torch.manual_seed(0)
        x = torch.randn(4, 5, requires_grad=True)
        return torch.autograd.grad(function(x).square().sum(), x)

    assert_close(gradient(compiled(model)), gradient(model))
