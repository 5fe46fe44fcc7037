import os
import threading
from pathlib import Path

import pytest
import torch
from torch import nn
from torch.testing import assert_close


def compiled(function, dynamic=None, **options):
    return torch.compile(function, backend="opforge", dynamic=dynamic, options=options)


def test_one_program_serves_every_size(calls):
    linear = nn.Linear(6, 4)

    def model(x, y):
        joined = torch.cat([linear(x), y * 2], 1).softmax(1)
        return joined.flatten(1)[:, 1:], joined.sum() / joined.shape[1], joined.shape[1] // 2

    fast = compiled(model, dynamic=True)
    with torch.no_grad():
        for batch, first, second in [(2, 3, 5), (7, 2, 9), (3, 11, 2)]:
            x, y = torch.randn(batch, first, 6), torch.randn(batch, second, 4)
            assert_close(fast(x, y), model(x, y), check_stride=True)
    assert calls == {"compile": 1, "load": 1, "run": 3}


def test_layers_are_put_together_again():
    def model(image, x, weight, bias, table):
        pooled = nn.functional.adaptive_avg_pool2d(nn.functional.max_pool2d(image, 2), 1)
        hidden = nn.functional.layer_norm(nn.functional.linear(x, weight, bias), [4])
        # These only look like a linear layer.
        others = (x.view(-1, 4) @ weight.t()).view(3, 2, 4), torch.addmm(table, x[0], weight.t(), alpha=2)
        return pooled, nn.functional.scaled_dot_product_attention(*[hidden[None]] * 3), others

    image = torch.randn(2, 3, 4, 4).to(memory_format=torch.channels_last)
    inputs = image, torch.randn(2, 3, 4), torch.randn(4, 4), torch.randn(4), torch.randn(3, 4)
    assert_close(compiled(model, dump="stages")(*inputs), model(*inputs))
    [imported] = Path("stages").glob("*/00_imported.mlir")
    for op in ["max_pool2d", "linear", "layer_norm", "scaled_dot_product_attention"]:
        assert f'"torch.aten.{op}"' in imported.read_text()


def test_every_dtype_passes_in_and_out(calls):
    def model(*tensors):
        return [x * x + x for x in tensors], tensors[0].to(torch.float16), tensors[0].to(torch.bfloat16)

    dtypes = "float64 float32 float16 bfloat16 int64 int32 int16 int8 uint8 bool complex64 complex128".split()
    inputs = [torch.arange(6).to(getattr(torch, name)) for name in dtypes] + [torch.tensor(2.5), torch.ones(0, 3)]
    assert_close(compiled(model)(*inputs), model(*inputs))
    assert calls["run"] == 1


def test_numbers_promote_as_in_pytorch():
    def model(x, n):
        limits = x.masked_fill(x > 0, float("-inf")), x.clamp(max=float("inf")), x + float("nan")
        return n * 0.1, 1 - n, 7 // n, n / 2, torch.sub(2, n), (n > 2) + True, x + torch.tensor([1.0, 2, 3]), limits

    inputs = torch.tensor([-1.0, 0, 2]), torch.tensor([1, 2, 5], dtype=torch.int32)
    assert_close(compiled(model)(*inputs), model(*inputs), equal_nan=True)


def test_strides_are_those_of_eager_mode():
    def model(image, matrix, every_other, row):
        return image.relu(), matrix * 2, every_other + 1, row + matrix, (matrix + 1)[1:, ::2], matrix.sin().t()

    image = torch.randn(2, 3, 4, 5).to(memory_format=torch.channels_last)
    inputs = image, torch.randn(4, 3).t(), torch.randn(9)[1::2], torch.randn(4).expand(3, 4)
    assert_close(compiled(model)(*inputs), model(*inputs), check_stride=True)


def test_results_share_memory_exactly_where_they_do_in_eager_mode():
    def model(x):
        y = x + 1
        return x, x[1], y, y.t(), *y.split(1), x.clone(), x.clone(), x + 1, torch.zeros(2, 3)

    def after_writes(function):
        x = torch.arange(6.0).view(2, 3)
        results = function(x)
        for at, result in enumerate(results):
            result.add_(10**at % 7)
        return x, results, function(torch.ones(2, 3))

    assert_close(after_writes(compiled(model)), after_writes(model))


def test_inputs_and_buffers_are_written():
    class Counter(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("total", torch.zeros(3))

        def forward(self, x, tail):
            x[0].mul_(2)
            self.total += x.sum(0)
            return self.total * tail

    def outcome(wrap):
        model, x = Counter(), torch.arange(6.0).view(2, 3)
        function = wrap(model)
        return [function(x, x[0].clone()) for _ in range(3)], x, model.total

    assert_close(outcome(compiled), outcome(lambda model: model))


def test_random_numbers_are_those_of_eager_mode():
    def model(x):
        return nn.functional.dropout((x + torch.randn(4, 5)).t(), 0.3) * torch.rand_like(x).t() + torch.rand(4)

    def draws(function):
        torch.manual_seed(1)
        return [function(torch.ones(4, 5)) for _ in range(2)], torch.rand(1)

    assert_close(draws(compiled(model)), draws(model))


def test_a_failed_check_names_the_op_and_the_line():
    def model(table, indices):
        return nn.functional.embedding(indices, table) + 1

    fast, table = compiled(model), torch.randn(4, 2)
    with pytest.raises(RuntimeError, match=r"(?s)^aten.embedding: .*test_inference.py"):
        fast(table, torch.tensor([4]))
    assert_close(fast(table, torch.tensor([3])), table[3:] + 1)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_threads_and_forked_children_share_a_program():
    fast, wrong = compiled(lambda x: x * 2 + 1), []

    def check(number, times):
        x = torch.from_numpy(torch.zeros(1).numpy().repeat(1 << 18) + number)
        return all((fast(x).numpy() == 2 * number + 1).all() for _ in range(times))

    assert check(0, 1)
    threads = [threading.Thread(target=lambda n=n: check(n, 300) or wrong.append(n)) for n in range(3)]
    for thread in threads:
        thread.start()
    for _ in range(3):
        if (child := os.fork()) == 0:
            try:
                os._exit(0 if check(5, 2) else 1)
            finally:
                os._exit(2)
        assert os.waitpid(child, 0)[1] == 0
    for thread in threads:
        thread.join()
    assert not wrong
