"""Recurrent cells and layers."""

import torch
from support import case, raises, rand

GATES = {"lstm": 4, "gru": 3, "rnn_tanh": 1, "rnn_relu": 1}


def layers(name, steps, dtype=torch.float32, dynamic=False, **options):
    module = {"lstm": torch.nn.LSTM, "gru": torch.nn.GRU}.get(name, torch.nn.RNN)(3, 4, dtype=dtype, **options)
    x = rand(*((2, steps) if module.batch_first else (steps, 2)), 3, dtype=dtype)
    count = module.num_layers * (1 + module.bidirectional)
    state = [rand(count, 2, width, dtype=dtype) for width in (module.proj_size or 4, 4)]
    flags = module.bias, module.num_layers, 0.5, False, module.bidirectional, module.batch_first
    weights = [w.detach() for w in module.parameters()]
    case(f"{name}.input", x, state if name == "lstm" else state[0], weights, *flags, dynamic=dynamic)


for name, gates in GATES.items():
    state = [rand(2, 4), rand(2, 4)] if name == "lstm" else rand(2, 4)
    case(f"{name}_cell", rand(2, 3), state, rand(4 * gates, 3), rand(4 * gates, 4), rand(4 * gates), rand(4 * gates))
layers("lstm", 5, num_layers=2, bidirectional=True, batch_first=True)
layers("lstm", 101, proj_size=2, bias=False, dynamic=True)
layers("gru", 5, bidirectional=True, dynamic=True)
layers("rnn_tanh", 3, torch.bfloat16, num_layers=2)
layers("rnn_relu", 1, torch.float64)
raises("gru_cell", rand(2, 3), rand(1, 4), rand(12, 3), rand(12, 4), result=rand(2, 4), dynamic=True)
