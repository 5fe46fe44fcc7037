import gc

import pytest
import torch
from torch import nn
from torch.multiprocessing.reductions import StorageWeakRef
from torch.testing import assert_close


def network():
    return nn.Sequential(nn.Conv2d(3, 8, 3), nn.BatchNorm2d(8), nn.Flatten(), nn.Linear(32, 40)).eval()


def recalibrate(model):
    model.train()(torch.randn(4, 3, 4, 4))
    model.eval()


CHANGES = [
    lambda model: model[3].weight[7, 5].add_(1),
    lambda model: model.load_state_dict(network().state_dict()),
    lambda model: setattr(model[0].weight, "data", torch.randn(8, 3, 3, 3)),
    lambda model: setattr(model[3], "weight", nn.Parameter(torch.randn(40, 32))),
    # These two change neither a version nor an address.
    lambda model: model[3].weight.data.mul_(2),
    recalibrate,
]


@torch.no_grad()
def test_frozen_weights_are_loaded_again_after_each_kind_of_change(calls):
    model, x = network(), torch.randn(1, 3, 4, 4)
    fast = torch.compile(model, backend="opforge")
    for change in [lambda _: None, *CHANGES]:
        change(model)
        expected = model(x)
        for _ in range(3):
            assert_close(fast(x), expected, rtol=1e-4, atol=1e-4)
        assert torch.equal(model(x), expected)
    assert (calls["compile"], calls["load"]) == (1, 1 + len(CHANGES))


@torch.no_grad()
def test_weights_that_keep_changing_become_arguments(calls):
    models, x = [nn.Linear(4, 3), nn.Linear(4, 3)], torch.randn(2, 4)
    fast = torch.compile(lambda model, x: model(x), backend="opforge")
    for model in models * 10:
        assert_close(fast(model, x), model(x))
    assert (calls["compile"], calls["load"]) == (2, 4)


@torch.no_grad()
def test_without_freezing_any_write_is_seen():
    model, x = nn.Linear(64, 64), torch.randn(2, 64)
    fast = torch.compile(model, backend="opforge", options={"freeze": False})
    for _ in range(2):
        assert_close(fast(x), model(x))
        model.weight.data[3, 5] += 1


@torch.inference_mode()
def test_weights_without_versions_are_not_frozen():
    model, x = nn.Linear(64, 64), torch.randn(2, 64)
    fast = torch.compile(model, backend="opforge")
    for _ in range(2):
        assert_close(fast(x), model(x))
        model.weight[3, 5] += 1


@pytest.mark.parametrize("layout", [torch.contiguous_format, torch.channels_last])
@torch.no_grad()
def test_weights_are_freed_with_their_model(layout):
    model, x = nn.Conv2d(3, 4, 2).to(memory_format=layout), torch.randn(1, 3, 4, 4)
    assert_close(torch.compile(model, backend="opforge")(x), model(x), check_stride=True)
    storage = StorageWeakRef(model.weight.untyped_storage())
    del model
    gc.collect()
    assert storage.expired()


@torch.no_grad()
def test_a_write_to_one_element_of_an_embedding_is_seen():
    model, x = nn.Sequential(nn.Embedding(500, 16), nn.Linear(16, 4)), torch.tensor([3, 77])
    fast = torch.compile(model, backend="opforge")
    for _ in range(2):
        assert_close(fast(x), model(x))
        model[0].weight.data[77, 5] += 1
