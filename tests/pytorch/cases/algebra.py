"""Programs that the rules of algebra rewrite. Each names the rules that must lead to what is run."""

import math

import torch
from support import exported_text, program, rand
from torch.nn import functional as F


def rewritten(rules, function, *inputs, **weights):
    text, names = exported_text(function, inputs, weights), rules.split()
    expected = function(*inputs, **weights)
    program(names[0] if names else "any", text, list(inputs), expected, tolerance=2e-4, rules=names)


x, image = rand(2, 40, 32), rand(1, 16, 12, 12)
w, b, gain = rand(32, 32) / 4, rand(32), rand(32)
filters, mixing = rand(16, 16, 3, 3) / 8, rand(16, 16, 1, 1) / 4
statistics = {"mean": rand(16), "variance": rand(16).abs() + 0.5}

rewritten("chain", lambda a, b, c: a @ b @ c, rand(64, 64), rand(64, 64), rand(64))
rewritten("distribute_left", lambda x, a, b: x @ a + x @ b, x, w, w.T + 1)
rewritten("quickest_pair", lambda *xs: torch.einsum("ij,jk,kl->il", *xs), rand(64, 48), rand(48, 64), rand(64, 2))
rewritten("add_layers", lambda x, w, b, p, q: F.linear(x, w, b) + 2 * (x @ p @ q), x, w=w, b=b, p=w[:, :4], q=w[:4])
rewritten("cut_before_layer", lambda x, w, b: F.linear(x, w, b).relu()[:, -1], x, w=w, b=b)
rewritten("mean_of_layer", lambda x, w, b: F.linear(x, w, b).mean(1), x, w=w, b=b)
rewritten("permute_twice", lambda x: x.transpose(0, 2).permute(1, 2, 0) + 1, x)
rewritten("slice_of_join", lambda x, y: torch.cat([x, y], 1)[:, 45:-3], x, x + 1)


def repvgg(x, wide, narrow, mean, variance):
    return F.conv2d(x, wide, padding=1) + F.conv2d(x, narrow, mean) + F.batch_norm(x, mean, variance)


rewritten("add_convolutions add_norm_to_convolution", repvgg, image, wide=filters, narrow=mixing, **statistics)
rewritten("pool_first", lambda x, w: F.avg_pool2d(F.conv2d(x, w), 2), image, w=mixing)
rewritten(
    "enlarge_last", lambda x, w: F.conv2d(F.interpolate(x, scale_factor=2.0, mode="bilinear"), w), image, w=mixing
)
rewritten(
    "layers",
    lambda x, p, q, r: [F.linear(x, w) for w in (p, q, r)],
    rand(64, 512),
    p=rand(2, 512),
    q=rand(3, 512),
    r=rand(1, 512),
)


def layer_norm(x, gain, b):
    mean = x.mean(-1, keepdim=True)
    return gain * (x - mean).div(torch.sqrt(x.var(-1, keepdim=True, unbiased=False) + 1e-5)) + b


def softmax(x):
    powers = (x - x.amax(1, keepdim=True)).exp()
    return powers / powers.sum(1, keepdim=True)


def attention(q, k, v, mask):
    return (q @ k.mT / math.sqrt(8)).masked_fill(mask, -math.inf).softmax(-1) @ v


rewritten("layer_norm", layer_norm, x, gain=gain, b=b)
rewritten("rms_norm", lambda x, gain: x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-6) * gain, x, gain=gain)
rewritten("softmax", softmax, x)
rewritten("gelu", lambda x: x * 0.5 * (1.0 + torch.erf(x / math.sqrt(2.0))), x)
rewritten("gelu", lambda x: 0.5 * x * (1 + torch.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))), x)
# The first query sees no key, and so gives NaN.
rewritten("attention", attention, *rand(3, 2, 96, 8), mask=torch.ones(96, 96).triu().bool())


def recurrence(state, x, w):
    for _ in range(30):
        state = (state + x) @ w
    return state


# It has more forms than the graph may hold.
rewritten("", recurrence, rand(16, 16), rand(16, 16), rand(16, 16) / 8)
# The scale must stay outside the sum.
rewritten("", lambda a, b: a @ b * math.inf, rand(64, 2), rand(2, 64))
