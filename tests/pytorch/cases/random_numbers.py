"""Each draw is compared with its distribution. The bounds are so wide that a correct draw passes with any seed."""

import math

import torch
from support import CASES, RunTime, case, evaluate, program, raises, rand
from torch import distributions

N = 20000
like = torch.zeros(100, N // 100)
size = list(like.shape)


def follows(cdf):
    """Kolmogorov's test, which one correct draw in a billion fails."""

    def check(x):
        x = x.double().flatten()
        points, counts = x.unique(return_counts=True)
        assert (cdf(points) - counts.cumsum(0) / len(x)).abs().max() < 3.3 / len(x) ** 0.5, "another distribution"
        assert is_unrelated(cdf(x[1:]), cdf(x[:-1])), "neighbours are related"

    return check


def is_unrelated(a, b):
    return torch.corrcoef(torch.stack([a.flatten(), b.flatten()]))[0, 1].abs() < 6 / a.numel() ** 0.5


def within(low, end, cdf):
    def check(x):
        assert x.min() >= low and x.max() <= end - (0 if x.is_floating_point() else 1) and x.max().item() != end
        follows(cdf)(x)

    return check


def uniform(low, end):
    return within(low, end, lambda x: (x - low) / (end - low))


def integers(low, end):
    return within(low, end, lambda x: (x + 1 - low) / (end - low))


def normal(mean, std):
    return lambda x: follows(distributions.Normal(0, 1).cdf)((x - mean) / std)


def coin(p):
    return within(0, 2, lambda x: torch.where(x == 0, 1 - p, 1))


def draws(name, *args, check, **kwargs):
    """The result also has PyTorch's dtype and shape."""

    def judge(*results):
        for got, wanted in zip(results, expected, strict=True):
            assert (got.dtype, got.shape) == (wanted.dtype, wanted.shape)
        check(*results)

    case(name, *args, check=judge, **kwargs)
    expected = CASES[-1].expected


draws("rand", size, check=uniform(0, 1))
draws("rand.generator", size, generator=None, dtype=torch.bfloat16, check=uniform(0, 1))
draws("rand_like", like, dtype=torch.float64, check=uniform(0, 1), dynamic=True)
draws("uniform", like.half(), RunTime(-2.0), 3.0, check=uniform(-2, 3))
draws("randn", size, check=normal(0, 1))
draws(
    "randn.generator",
    size,
    generator=None,
    dtype=torch.complex64,
    check=lambda z: normal(0, 0.5**0.5)(torch.view_as_real(z)),
)
draws("randn_like", like.double(), check=normal(0, 1))
draws("normal_functional", like, 3.0, RunTime(2.0), check=normal(3, 2))
means, spreads = rand(*size), rand(*size).abs() + 0.1
draws("normal.Tensor_float", means, 0.5, check=normal(means, 0.5))
draws("normal.float_Tensor", 1.0, spreads, check=normal(1, spreads))
draws("normal.Tensor_Tensor", means[0], spreads, check=normal(means[0], spreads))
draws("normal.float_float", -1.0, 4.0, size, check=normal(-1, 4))
draws("log_normal", like, check=lambda x: normal(1, 2)(x.log()))
draws("exponential", like, 2.0, check=follows(distributions.Exponential(2.0).cdf))
draws("cauchy", like, 1.0, 2.0, check=follows(distributions.Cauchy(1.0, 2.0).cdf))
draws("geometric", like, 0.3, check=within(1, math.inf, lambda x: 1 - 0.7**x))

draws("randint", 7, size, check=integers(0, 7))
draws("randint.generator", 256, size, generator=None, dtype=torch.uint8, check=integers(0, 256))
draws("randint.low", RunTime(-5), RunTime(4), size, check=integers(-5, 4))
draws("randint.low_generator", -(2**40), 2**41, size, generator=None, check=integers(-(2**40), 2**41))
draws("randint_like", like, 5, check=integers(0, 5))
draws("randint_like.low_dtype", like.int(), 2, 9, check=integers(2, 9))
draws("random", like.long(), check=integers(0, 2.0**63))
draws("random", like.bool(), check=lambda x: coin(0.5)(x.int()))
draws("random.from", like.to(torch.int8), -3, None, check=integers(-3, 128))
draws("random.to", like, 10, check=integers(0, 10))


def is_shuffled(x):
    assert torch.equal(x.sort()[0], torch.arange(len(x), dtype=x.dtype))
    assert is_unrelated(x.double(), torch.arange(len(x)).double())


draws("randperm", N, check=is_shuffled)
draws("randperm.generator", RunTime(500), generator=None, dtype=torch.int32, check=is_shuffled)

draws("bernoulli", like + 0.2, check=coin(0.2))
draws("bernoulli.p", like.long(), 0.7, check=coin(0.7))
case("bernoulli.Tensor", like, (rand(size[1]) > 0).float())
T = "!torch.vtensor<[100,200],f32>"
text = f"""func.func @main(%x: {T}) -> {T} {{
  %p = torch.constant.float 0.4
  %none = torch.constant.none
  %0 = torch.valsem.aten.bernoulli.float %x, %p, %none : {T}, !torch.float, !torch.none -> {T}
  return %0 : {T}
}}"""
program("valsem.aten.bernoulli.float", text, [like], check=coin(0.4))

weights = torch.tensor([0.0, 1, 0, 3, 4, 0])


def picks_by_weight(x):
    assert (weights[x] > 0).all()
    follows(lambda at: weights.cumsum(0)[at.long()] / 8)(x)


def picks_each_once(x):
    assert (x.sort()[0] == torch.tensor([1, 3, 4])).all()
    picks_by_weight(x[:, 0])


draws("multinomial", weights, N, True, check=picks_by_weight)
draws("multinomial", weights.expand(5000, 6), 3, check=picks_each_once)
raises("multinomial", -weights, 1, result=torch.tensor([0]), reason="negative")
raises("multinomial", 0 * weights, 1, True, result=torch.tensor([0]), reason="all 0")
raises("bernoulli", like + 2, result=like, reason="probability")
raises("randint.low", 3, RunTime(3), [2], result=torch.tensor([0, 0]), reason="empty")
raises("normal.float_Tensor", 0.0, -spreads, result=like, reason="negative")


def drops(name, x):
    """Of ones, the op leaves the two values that PyTorch's does, and the same in all of a feature."""
    values = evaluate(name, [x, 0.3, True], {}).unique()

    def check(y):
        torch.testing.assert_close(y.unique(), values)
        assert (y == y[..., :1]).all() == ("feature" in name)
        coin(0.7)((y[..., 0] == y.max()).int())

    return check


ones = torch.ones(100, 100, 2)
for name in ("dropout", "feature_dropout", "alpha_dropout", "feature_alpha_dropout"):
    draws(name, ones, 0.3, True, check=drops(name, ones))
case("dropout", means, 0.3, RunTime(False))
case("alpha_dropout", means, 1.0, True)
case("native_dropout", means, 0.3, False)
case("native_dropout_backward", means, spreads > 1, 1.25)


def keeps_by_mask(y, mask):
    coin(0.75)(mask.int())
    torch.testing.assert_close(y, means * mask / 0.75)


def leaks_by_noise(y, noise):
    assert (noise[means > 0] == 1).all()
    uniform(0.125, 0.5)(noise[means <= 0])
    torch.testing.assert_close(y, means * noise)


draws("native_dropout", means, 0.25, None, check=keeps_by_mask)
draws("rrelu_with_noise_functional", means, like, 0.125, 0.5, True, check=leaks_by_noise)
draws("rrelu", like - 1, 0.125, 0.5, True, check=lambda y: uniform(0.125, 0.5)(-y))
case("rrelu_with_noise", means, like)
for training in (False, True):
    case("rrelu_with_noise_backward", spreads, means, spreads, 0.1, 0.3, training, False)

TWICE = f"""func.func @main(%x: {T}) -> ({T}, {T}) {{
  %low = torch.constant.float 0.0
  %high = torch.constant.float 1.0
  %none = torch.constant.none
  %0 = torch.aten.uniform %x, %low, %high, %none : {T}, !torch.float, !torch.float, !torch.none -> {T}
  %1 = torch.aten.uniform %x, %low, %high, %none : {T}, !torch.float, !torch.float, !torch.none -> {T}
  return %0, %1 : {T}, {T}
}}"""
runs = []


def agrees_by_seed(seed):
    """Whichever of two runs is judged later compares itself with the other."""

    def check(first, second):
        assert is_unrelated(first, second)
        runs.append((seed, first))
        for other_seed, other in list(runs):
            assert torch.equal(first, other) if seed == other_seed else is_unrelated(first, other)

    return check


for seed, flags in ((1, []), (1, ["--threads", "1"]), (2, [])):
    program("seed", TWICE, [like], check=agrees_by_seed(seed), flags=["--seed", str(seed), *flags])
