"""Products, attention and reductions at sizes that reach each of the CPU's kernels, and leave each a rest."""

import re

import torch
from support import case, exported_text, program, rand
from torch.nn import functional as F


def exported(name, function, *inputs, open_size=None, **weights):
    """PyTorch computes in f64. Each size that is `open_size` is left to run time."""
    text = exported_text(function, inputs, weights)
    if open_size:
        text = re.sub(rf"(?<=[\[,]){open_size}(?=[,\]])", "?", text)
    wide = function(*(x.double() for x in inputs), **{key: x.double() for key, x in weights.items()})
    program(name, text, list(inputs), wide.to(inputs[0].dtype), tolerance=1e-4, flags=["--threads", "3"])


# Several bands; several blocks; few rows; one column; few columns; few terms.
for m, n, k in [
    (1100, 70, 45),
    (43, 131, 2500),
    (1, 2100, 77),
    (13, 300, 131),
    (301, 1, 203),
    (77, 19, 90),
    (99, 150, 3),
]:
    a, b = rand(m, k), rand(n, k) / k**0.5
    for dynamic in (False, True):
        case("addmm", rand(m, n), a, b.T.contiguous(), dynamic=dynamic, tolerance=1e-4)
        case("linear", a, b, rand(n), dynamic=dynamic, tolerance=1e-4)
    exported("weights", lambda x, w: F.gelu(F.linear(x, w)), a, w=b)

case("bmm", rand(3, 2, 700, dtype=torch.float64), rand(3, 700, 41, dtype=torch.float64))
case("linear", rand(3, 77, dtype=torch.float64), rand(29, 77, dtype=torch.float64))
case("mv", rand(67, 131), rand(131), tolerance=1e-4)
for rows in (2, 5, 275):
    exported("any-rows", lambda x, w: F.linear(x, w) + 1, rand(rows, 1237), w=rand(70, 1237) / 35, open_size=rows)
for size in (5, 70):
    exported("one-open-size", torch.mm, rand(5, 37), rand(37, 70), open_size=size)
exported("sliced-factor", lambda a, b: a @ b[3:40:2, 1:].T, rand(30, 70), rand(41, 71))


def heads(x, w, b, depth):
    return F.linear(x, w, b).view(2, 37, -1, depth).transpose(1, 2) * 2


def self_attention(x, w, mask):
    q, k, v = (y.view(2, 150, 3, 16).transpose(1, 2) for y in F.linear(x, w).split(48, -1))
    return F.scaled_dot_product_attention(q, k, v, mask > 0).transpose(1, 2).reshape(2, 150, 48) + x


for depth in (16, 48, 12):
    exported("heads", lambda x, w, b, n=depth: heads(x, w, b, n), rand(2, 37, 20), w=rand(96, 20), b=rand(96))
ones = torch.ones(150, 150)
for mask in (ones.tril(), ones.tril(20).triu(-30), ones, ones.tril().flip(0)):
    exported("self-attention", self_attention, rand(2, 150, 48), w=rand(144, 48) / 7, mask=mask)
exported("no-values", F.scaled_dot_product_attention, rand(1, 9, 3), rand(1, 9, 3), rand(1, 9, 0), open_size=9)

q, k, v = rand(2, 70, 37), rand(2, 200, 37), rand(2, 200, 35)
for dynamic in (False, True):
    bias = torch.where(torch.arange(200) < 120, 0, rand(70, 200)).masked_fill(torch.arange(200) > 170, -torch.inf)
    case("scaled_dot_product_attention", q, k, v, bias, dynamic=dynamic)
    for length in (5, 49, 83):
        x = rand(3, 7, length)
        case("amax", -x.abs() - 1, [1, 2], dynamic=dynamic)
        case("prod.dim_int", 1 + x / 10, 2, dynamic=dynamic)
        case("sum.dim_IntList", x, [1], dynamic=dynamic)
        case("floor_divide", torch.full([length], 1000), torch.arange(length) + 1, dynamic=dynamic)
