"""Convolutions with constant weights, large enough that the e-graph chooses another algorithm or layout for them."""

import torch
from support import DTYPES, Writer, find_op, program, rand, tensor_type


class Network(Writer):
    """Writes calls of ops while PyTorch does them in f64. A tensor that no call has made is a constant."""

    def __init__(self, x, any_batch):
        super().__init__(False)
        self.any_batch, self.dtype, self.x = any_batch, x.dtype, x.double()
        self.made = {self.x: self.argument(x, self.type_of(self.x))}

    def type_of(self, x, kind="vtensor"):
        if not isinstance(x, torch.Tensor):
            return super().type_of(x, kind)
        text = tensor_type(x.to(self.dtype))
        return text.replace(f"[{len(x)},", "[?,") if self.any_batch else text

    def operand(self, x, declared):
        if not isinstance(x, torch.Tensor):
            return super().operand(x, declared)
        if x in self.made:
            return self.made[x]
        x = x.to(self.dtype)
        data, shape = x.numpy().tobytes().hex(), "x".join([*map(str, x.shape), DTYPES[x.dtype][0]])
        literal = f'torch.vtensor.literal(dense<"0x{data}"> : tensor<{shape}>) : {tensor_type(x)}'
        return self.emit(literal, tensor_type(x))[0]

    def __call__(self, name, *args):
        full_name, op = find_op(name)
        operands = [*args, *(param.default_value for param in op._schema.arguments[len(args) :])]
        y = op(*args)
        [self.made[y]] = self.call(full_name, op._schema, operands, [y])
        return y

    def conv(self, x, filters, taps=3, padding=(1, 1), stride=1, dilation=1, groups=1, bias=True):
        w = rand(filters, x.shape[1] // groups, taps, taps).double()
        w, b = w / w[0].numel() ** 0.5, rand(filters).double() if bias else None
        w = w.to(self.dtype).double()
        return self("convolution", x, w, b, [stride] * 2, list(padding), [dilation] * 2, False, [0, 0], groups)

    def mix(self, x, filters, stride=1):
        return self.conv(x, filters, 1, (0, 0), stride)


def network(name, body, *shape, dtype=torch.float32, any_batch=False):
    net = Network(rand(*shape, dtype=dtype), any_batch)
    y = body(net, net.x)
    text, tolerance = net.function([net.made[y]]), 5e-5 if dtype == torch.float32 else None
    program(name, text, net.inputs, y.to(dtype), tolerance=tolerance, flags=["--threads", "3"])


def residual(net, x):
    y = net.conv(net("relu", net.conv(x, 48, stride=2)), 48)
    return net("relu", net("add.Tensor", y, net.mix(x, 48, stride=2)))


def two_sums(net, x):
    return net("mul.Tensor", net.conv(x, 32), net.conv(net("tanh", x), 32, bias=False))


def broadcasts(net, x):
    y = net("sub.Tensor", rand(1, 1, 18, 17).double(), net("sigmoid", net.conv(x, 32)))
    return net.conv(net("mul.Tensor", y, net("mean.dim", x, [2, 3], True)), 16)


def branches(net, x):
    pooled = net("max_pool2d", x, [3, 3], [1, 1], [1, 1])
    parts = [net.conv(net("relu", net.mix(x, 24)), 40), net("relu", net.mix(x, 16)), net.mix(pooled, 8)]
    return net.conv(net("cat", parts, 1), 32)


def inverted(net, x):
    y = net.conv(net("relu", net.mix(x, 72)), 72, 5, (4, 3), stride=2, dilation=2, groups=72)
    return net.mix(net("hardswish", y), 24)


def stem(net, x):
    y = net("relu", net.conv(x, 32, 7, (3, 3), stride=2))
    return net.conv(net("max_pool2d", y, [3, 2], [2, 2], [1, 0], [1, 2], True), 32)


def gate(net, x):
    return net("relu", net("mul.Tensor", net.mix(x, 100), rand(2, 100, 16, 24).float().double()))


def channels_last(net, x):
    return net("permute", net.conv(net("permute", x, [0, 3, 1, 2]), 32), [0, 2, 3, 1])


def squeezed(net, x):
    y = net("relu", net.conv(x, 40))
    return net.conv(net("mul.Tensor", y, net("sigmoid", net("mean.dim", y, [-1, 2], True))), 40)


def large_margins(net, x):
    y = net("max_pool2d", net.conv(x, 32, 5, (1, 3), stride=2), [3, 3], [2, 2], [1, 0], [1, 1], True)
    return net("adaptive_avg_pool2d", net.conv(y, 32), [1, 1])


network("squeezed", squeezed, 2, 32, 14, 13)
network("large-margins", large_margins, 2, 16, 98, 93, any_batch=True)
network("whole-tiles", lambda net, x: net.conv(x, 64), 1, 32, 24, 24)
network("ragged", lambda net, x: net.conv(x, 53, padding=(2, 0)), 3, 37, 19, 23)
network("wide-padding", lambda net, x: net.conv(x, 63, padding=(7, 5), bias=False), 2, 48, 3, 19)
network("small-tiles", lambda net, x: net.conv(x, 144), 5, 128, 2, 6)
network("doubles", lambda net, x: net("relu", net.conv(x, 45)), 2, 43, 20, 23, dtype=torch.float64)
network("any-batch", residual, 3, 24, 29, 26, any_batch=True)
network("two-sums", two_sums, 1, 32, 15, 22)
network("broadcasts", broadcasts, 2, 32, 18, 17)
network("branches", branches, 1, 32, 20, 21)
network("inverted", inverted, 2, 16, 27, 30)
network("stem", stem, 2, 3, 61, 64, any_batch=True)
network("channels-last", channels_last, 2, 13, 18, 32)
network("im2col", lambda net, x: net.mix(x, 100), 2, 40, 16, 24, any_batch=True)
network("im2col-and-gate", gate, 2, 40, 16, 24)
