"""Small models, written the way people write them in PyTorch. Each comes with the shapes of its inputs."""

# mypy: disable-error-code="misc"
import math

import torch
from torch import Tensor, nn
from torch.nn import functional as F


def conv_norm(inputs: int, outputs: int, size: int) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False), nn.BatchNorm2d(outputs))


class LoRA(nn.Module):
    def __init__(self, width: int = 768, rank: int = 16) -> None:
        super().__init__()
        self.base, self.scaling = nn.Linear(width, width), 2.0
        self.down, self.up = nn.Linear(width, rank, bias=False), nn.Linear(rank, width, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        return self.base(x) + self.up(self.down(x)) * self.scaling


class Attention(nn.Module):
    def __init__(self, width: int = 256, heads: int = 4, length: int = 1024) -> None:
        super().__init__()
        self.heads = heads
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))
        self.register_buffer("seen", torch.ones(length, length).tril())

    def forward(self, x: Tensor) -> Tensor:
        batch, length, width = x.shape
        q, k, v = (f(x).view(batch, length, self.heads, -1).transpose(1, 2) for f in (self.query, self.key, self.value))
        scores = (q @ k.transpose(-2, -1) / math.sqrt(k.size(-1))).masked_fill(self.seen == 0, -math.inf)
        return self.out((scores.softmax(-1) @ v).transpose(1, 2).contiguous().view(batch, length, width))


class LinearAttention(nn.Module):
    def forward(self, q: Tensor, k: Tensor, v: Tensor) -> Tensor:
        scores = (F.elu(q) + 1) @ (F.elu(k) + 1).transpose(-2, -1)
        return scores @ v / scores.sum(-1, keepdim=True)


class RepVGG(nn.Module):
    def __init__(self, channels: int = 96) -> None:
        super().__init__()
        self.wide, self.narrow = conv_norm(channels, channels, 3), conv_norm(channels, channels, 1)
        self.same = nn.BatchNorm2d(channels)

    def forward(self, x: Tensor) -> Tensor:
        return F.relu(self.wide(x) + self.narrow(x) + self.same(x))


class Inception(nn.Module):
    def __init__(self, channels: int = 192) -> None:
        super().__init__()
        self.first = nn.Sequential(conv_norm(channels, 64, 1), nn.ReLU())
        self.second = nn.Sequential(conv_norm(channels, 96, 1), nn.ReLU(), conv_norm(96, 128, 3), nn.ReLU())
        self.third = nn.Sequential(conv_norm(channels, 16, 1), nn.ReLU(), conv_norm(16, 32, 5), nn.ReLU())
        self.fourth = nn.Sequential(nn.MaxPool2d(3, 1, 1), conv_norm(channels, 32, 1), nn.ReLU())

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([self.first(x), self.second(x), self.third(x), self.fourth(x)], 1)


class EinsumChain(nn.Module):
    def forward(self, a: Tensor, b: Tensor, c: Tensor, d: Tensor) -> Tensor:
        return torch.einsum("ij,jk,kl,lm->im", a / 16, b / 16, c / 16, d)


class GraphConvolution(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(256, 32) / 16)

    def forward(self, adjacency: Tensor, features: Tensor) -> Tensor:
        return F.relu(adjacency @ features @ self.weight)


class LastToken(nn.Module):
    def __init__(self, width: int = 384) -> None:
        super().__init__()
        self.block = nn.Sequential(nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width))
        self.norm, self.head = nn.LayerNorm(width), nn.Linear(width, 4096)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.norm(self.block(x).cumsum(1)))[:, -1]


class GatedBlock(nn.Module):
    def __init__(self, width: int = 512) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.rand(width))
        self.gate, self.up = nn.Linear(width, 1376, bias=False), nn.Linear(width, 1376, bias=False)
        self.down = nn.Linear(1376, width, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        normed = self.weight * (x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-6))
        return x + self.down(F.silu(self.gate(normed)) * self.up(normed))


class WrittenOutBlock(nn.Module):
    def __init__(self, width: int = 384) -> None:
        super().__init__()
        self.gain, self.shift = nn.Parameter(torch.rand(width)), nn.Parameter(torch.rand(width))
        self.up, self.down = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)

    def forward(self, x: Tensor) -> Tensor:
        mean = x.mean(-1, keepdim=True)
        variance = (x - mean).pow(2).mean(-1, keepdim=True)
        h = self.up(self.gain * ((x - mean) / torch.sqrt(variance + 1e-5)) + self.shift)
        return x + self.down(
            0.5 * h * (1.0 + torch.tanh(math.sqrt(2.0 / math.pi) * (h + 0.044715 * torch.pow(h, 3.0))))
        )


class PyramidLevel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.reduce, self.lateral = nn.Conv2d(256, 128, 1), nn.Conv2d(64, 128, 1)

    def forward(self, coarse: Tensor, fine: Tensor) -> Tensor:
        return self.reduce(F.interpolate(coarse, scale_factor=2.0)) + self.lateral(fine)


class PairScorer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.hidden, self.score = nn.Linear(512, 256), nn.Linear(256, 1)

    def forward(self, query: Tensor, items: Tensor) -> Tensor:
        return self.score(F.relu(self.hidden(torch.cat([query.expand(items.size(0), -1), items], -1))))


def models() -> dict[str, tuple[nn.Module, list[tuple[int, ...]]]]:
    transition = nn.Sequential(nn.BatchNorm2d(256), nn.ReLU(), nn.Conv2d(256, 128, 1, bias=False), nn.AvgPool2d(2))
    plain = nn.Sequential(conv_norm(64, 64, 3), nn.ReLU(), conv_norm(64, 64, 3), nn.ReLU())
    return {
        "LoRA": (LoRA(), [(128, 768)]),
        "Attention, written out": (Attention(), [(1, 1024, 256)]),
        "Linear attention": (LinearAttention(), [(4, 512, 64)] * 3),
        "RepVGG block": (RepVGG(), [(1, 96, 28, 28)]),
        "Inception block": (Inception(), [(1, 192, 28, 28)]),
        "Two 3 × 3 convolutions": (plain, [(1, 64, 56, 56)]),
        "DenseNet transition": (transition, [(1, 256, 56, 56)]),
        "Feature pyramid level": (PyramidLevel(), [(1, 256, 32, 32), (1, 64, 64, 64)]),
        "Einsum chain": (EinsumChain(), [(384, 384), (384, 384), (384, 384), (384, 64)]),
        "Graph convolution": (GraphConvolution(), [(1024, 1024), (1024, 256)]),
        "Logits of the last token": (LastToken(), [(1, 128, 384)]),
        "Gated block with RMS norm": (GatedBlock(), [(1, 128, 512)]),
        "Layer norm and GELU, written out": (WrittenOutBlock(), [(1, 128, 384)]),
        "Scores of one query": (PairScorer(), [(1, 256), (1000, 256)]),
    }
