"""Programs that are written in TOSA, and torch programs that take each path of the route through it."""

import torch
import torch.nn.functional as F
from support import CASES, DTYPES, RunTime, case, ints, program, raises, rand

INF, NAN = float("inf"), float("nan")
ZERO = torch.zeros(1)


def ty(x, dynamic=False):
    sizes = "".join("?x" if dynamic and n > 1 else f"{n}x" for n in x.shape)
    return f"tensor<{sizes}{DTYPES[x.dtype][0].replace('si', 'i')}>"


def call(name, operands, expected, attributes=""):
    """An op whose operands are tensors, which the program gets, or lists, which become shapes."""
    return name, operands, expected, attributes


def ops(name, *calls, dynamic=False, **fields):
    inputs, lines = [], []
    for at, (op, operands, expected, attributes) in enumerate(calls):
        values = []
        for x in operands:
            if isinstance(x, list):
                values.append((f"%s{len(lines)}", f"!tosa.shape<{len(x)}>"))
                entries = f"dense<{x}> : tensor<{len(x)}xindex>"
                lines.append(f"{values[-1][0]} = tosa.const_shape {{values = {entries}}} : () -> {values[-1][1]}")
            else:
                values.append((f"%in{len(inputs)}", ty(x, dynamic)))
                inputs.append(x)
        names, types = (", ".join(column) for column in zip(*values, strict=True))
        lines.append(f"%r{at} = tosa.{op} {names} {{{attributes}}} : ({types}) -> {ty(expected, dynamic)}")
    answers = [expected for _, _, expected, _ in calls]
    arguments = ", ".join(f"%in{at}: {ty(x, dynamic)}" for at, x in enumerate(inputs))
    outs = ", ".join(ty(x, dynamic) for x in answers)
    ending = f"return {', '.join(f'%r{at}' for at in range(len(calls)))} : {outs}"
    text = "\n  ".join([f"func.func @main({arguments}) -> ({outs}) {{", *lines, ending]) + "\n}\n"
    program(name, text, inputs, answers, **fields)


def named(operands, **answers):
    return [call(name, operands, answer) for name, answer in answers.items()]


def array(**settings):
    return ", ".join(f"{name} = array<i64: {', '.join(map(str, xs))}>" for name, xs in settings.items())


def last(x):
    return x.movedim(1, -1)


x, y, gaps = rand(3, 4), rand(1, 4), torch.tensor([[1.0, NAN, 3.0], [NAN, -2.0, -2.0]])
a, b, p, q = ints(-99, 99, 3, 4).int(), ints(1, 9, 3, 1).int(), rand(3, 4) > 0, rand(1, 4) > 0
IGNORE = "nan_mode = #tosa.nan_mode<IGNORE>"
plain = {name: getattr(torch, name)(x) for name in "abs floor ceil reciprocal rsqrt exp log sin cos tanh erf".split()}
ops("unary", *named([x], **plain, sigmoid=x.sigmoid(), identity=x), call("negate", [x, ZERO, ZERO], -x))
for dynamic in (False, True):
    ops(
        "binary",
        *named([x, y], add=x + y, sub=x - y, pow=x**y, maximum=x.maximum(y), minimum=x.minimum(y)),
        *named([x, x.round()], equal=x == x.round(), greater=x > x.round(), greater_equal=x >= x.round()),
        call("mul", [x, y, ZERO.char()], x * y),
        call("select", [q, x, y], x.where(q, y)),
        call("clamp", [x], x.clamp(-0.5, 1), "min_val = -0.5 : f32, max_val = 1.0 : f32"),
        call("maximum", [gaps, gaps.flip(0)], gaps.fmax(gaps.flip(0)), IGNORE),
        dynamic=dynamic,
    )
halves = ((a + 2 ** (b - 1)) >> b).int()
ops(
    "integers",
    *named([a, b], intdiv=a.div(b, rounding_mode="trunc"), bitwise_and=a & b, bitwise_or=a | b, bitwise_xor=a ^ b),
    *named([a, b], logical_left_shift=a << b, logical_right_shift=((a.long() % 2**32) >> b).int()),
    *named([b], bitwise_not=~b, clz=31 - b.log2().int()),
    *named([p, q], logical_and=p & q, logical_or=p | q, logical_xor=p ^ q),
    call("logical_not", [p], ~p),
    call("arithmetic_right_shift", [a, b], a >> b, "round = false"),
    call("arithmetic_right_shift", [a, b], halves, "round = true"),
    call("mul", [a, b, torch.tensor([2]).char()], (a * b + 2) >> 2),
)
edges, entries, codes = torch.tensor([0.5, 1.5, -2.5, 300, -INF]), ints(-128, 128, 256).char(), a.char()
RESCALE = "input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND"
factors, shifts, zero_point = ints(2**29, 2**30, 4).int(), ints(28, 32, 4).char(), torch.tensor([3]).char()
rescaled = ((codes - 3.0).double() * factors / 2.0 ** shifts.double() + 3.5).floor().clamp(-128, 127).char()
ops(
    "quantized",
    call("cast", [edges], edges.round().clamp(-128, 127).char()),
    call("cast", [a * 9], (a * 9).char()),
    call("table", [codes, entries], entries[codes.long() + 128]),
    call("rescale", [codes, factors, shifts, zero_point, zero_point], rescaled, f"{RESCALE}, scale32 = true"),
    call("matmul", [codes[None], codes.T[None], zero_point, zero_point], ((a - 3) @ (a - 3).T)[None]),
)

rows, picks, new = rand(2, 5, 3), torch.tensor([[4, 0], [1, 2]]), rand(2, 2, 3)
places, AXIS = picks[..., None].expand(2, 2, 3), "axis = 1 : i32"
for dynamic in (False, True):
    ops(
        "layout",
        call("reshape", [x, [2, -1]], x.reshape(2, -1)),
        call("transpose", [rows], rows.permute(2, 0, 1), "perms = array<i32: 2, 0, 1>"),
        call("reverse", [x], x.flip(1), AXIS),
        call("concat", [x, x[:, :2]], torch.cat([x, x[:, :2]], 1), AXIS),
        call("slice", [x, [1, 0], [-1, 3]], x[1:, :3]),
        call("pad", [x, [1, 0, 2, 3], ZERO + 7], F.pad(x, (2, 3, 1, 0), value=7)),
        call("tile", [x, [2, 3]], x.tile(2, 3)),
        call("gather", [rows, picks.int()], rows.gather(1, places)),
        call("scatter", [rows, picks.int(), new], rows.scatter(1, places, new)),
        dynamic=dynamic,
    )
    found = {"sum": x.sum(1), "product": x.prod(1), "max": x.amax(1), "min": x.amin(1)}
    ops(
        "reductions",
        *(call(f"reduce_{name}", [x], answer[:, None], AXIS) for name, answer in found.items()),
        *(call(f"reduce_{name}", [p], getattr(p, name)(1, True), AXIS) for name in ("all", "any")),
        call("argmax", [gaps], gaps.argmax(1).int(), AXIS),
        call("argmax", [gaps], gaps.nan_to_num(-INF).argmax(1).int(), f"{AXIS}, {IGNORE}"),
        call("matmul", [rows, new.mT, ZERO, ZERO], rows @ new.mT),
        dynamic=dynamic,
    )
ops("gather outside", call("gather", [rows, picks.int() + 1], new), refusal="out of bounds")
ops("slice outside", call("slice", [x, [2, 0], [2, 4]], x[:2]), dynamic=True, refusal="out of bounds")

image, volume, bias = rand(2, 3, 7, 6), rand(1, 3, 4, 4, 4), rand(6)
filters, cubes, planes = rand(6, 3, 3, 2), rand(6, 3, 2, 2, 2), rand(6, 1, 3, 2)
WINDOW = f"acc_type = f32, {array(pad=[1, 1, 0, 0], stride=[2, 1], dilation=[1, 2])}"
POOL = array(kernel=[3, 2], pad=[1, 1, 0, 0], stride=[2, 2])
for dynamic in (False, True):
    ops(
        "windows",
        call(
            "conv2d",
            [last(image), last(filters), bias, ZERO, ZERO],
            last(F.conv2d(image, filters, bias, (2, 1), (1, 0), (1, 2))),
            WINDOW,
        ),
        call(
            "depthwise_conv2d",
            [last(image), planes.reshape(3, 2, 3, 2).permute(2, 3, 0, 1), bias, ZERO, ZERO],
            last(F.conv2d(image, planes, bias, (2, 1), (1, 0), (1, 2), 3)),
            WINDOW,
        ),
        call(
            "conv3d",
            [last(volume), last(cubes), bias, ZERO, ZERO],
            last(F.conv3d(volume, cubes, bias)),
            f"acc_type = f32, {array(pad=[0] * 6, stride=[1] * 3, dilation=[1] * 3)}",
        ),
        call(
            "transpose_conv2d",
            [last(image), last(filters), bias, ZERO, ZERO],
            last(F.conv_transpose2d(image, filters.transpose(0, 1), bias, (2, 3), (1, 0), (0, 2))),
            f"acc_type = f32, {array(out_pad=[-1, -1, 0, 2], stride=[2, 3])}",
        ),
        call("max_pool2d", [last(image)], last(F.max_pool2d(image, (3, 2), 2, (1, 0))), POOL),
        call(
            "avg_pool2d",
            [last(image), ZERO, ZERO],
            last(F.avg_pool2d(image, (3, 2), 2, (1, 0), count_include_pad=False)),
            f"acc_type = f32, {POOL}",
        ),
        call(
            "resize",
            [last(image), [12, 6, 3, 5], [0, 0], [0, 0]],
            last(F.interpolate(image, (13, 4), mode="bilinear", align_corners=True)),
            "mode = BILINEAR",
        ),
        dynamic=dynamic,
    )

DOUBLING = """
func.func @main(%x: tensor<?xf32>, %limit: tensor<1xf32>) -> tensor<?xf32> {
  %doubled = tosa.while_loop (%now = %x) : (tensor<?xf32>) -> tensor<?xf32> {
    %sum = tosa.reduce_sum %now {axis = 0 : i32} : (tensor<?xf32>) -> tensor<1xf32>
    %goes_on = tosa.greater %limit, %sum : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
    tosa.yield %goes_on : tensor<1xi1>
  } do {
  ^bb0(%now: tensor<?xf32>):
    %next = tosa.add %now, %now : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    tosa.yield %next : tensor<?xf32>
  }
  %ten = "tosa.const"() <{values = dense<10.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %is_large = tosa.greater %limit, %ten : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
  %chosen = tosa.cond_if %is_large : tensor<1xi1> -> (tensor<?xf32>) {
    %size = tosa.dim %x {axis = 0 : i32} : (tensor<?xf32>) -> !tosa.shape<1>
    %two = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
    %start = tosa.mod_shape %size, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
    %half = tosa.div_ceil_shape %size, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
    %part = tosa.slice %doubled, %start, %half : (tensor<?xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
    tosa.yield %part : tensor<?xf32>
  } else {
    tosa.yield %doubled : tensor<?xf32>
  }
  return %chosen : tensor<?xf32>
}
"""
steps = torch.arange(3.0)
program("control", DOUBLING, [steps, ZERO + 20], 8 * steps[1:])
program("control", DOUBLING, [steps, ZERO + 5], 2 * steps)

# The rest goes from torch through TOSA.
first = len(CASES)
sizes = [0.0, 1e-42, 1e-20, 1e-4, 0.3, 0.5, 0.999, 1.0, 1.001, 1.3, 2.5, 3.5, 9.0, 88.9, 1e12, 3e38, INF]
extremes = torch.tensor([*sizes, *(-size for size in sizes), NAN])


def closely(expected):
    """Small results too must have their digits."""
    tolerance, tiny = 100 * torch.finfo(expected.dtype).eps, torch.finfo(expected.dtype).tiny
    return lambda got: torch.testing.assert_close(got, expected, rtol=tolerance, atol=tiny, equal_nan=True)


for name in "sqrt expm1 log1p tan asin acos atan cosh asinh acosh atanh erfc round sinh".split():
    for z in (extremes[extremes.abs() != 88.9], extremes.double()):
        case(name, z, check=closely(getattr(torch, name)(z)))
for name in ("div.Tensor", "atan2", "fmod.Tensor"):
    for z in (extremes, extremes.double()):
        # In floats, PyTorch's `fmod` gives NaN where the quotient overflows.
        exact = getattr(torch, name.split(".")[0])(z.double()[:, None], z.double())
        case(name, z[:, None], z, check=closely(exact.to(z.dtype)))
whole = torch.arange(1.0, 200)
for z in (whole, whole.double()):
    case("div.Tensor_mode", z[:, None] * z, z, rounding_mode="trunc")
case("copysign.Tensor", extremes[:, None], extremes[:-1])
case("signbit", extremes[:-1])
case("div.Tensor_mode", ints(0, 256, 9, dtype=torch.uint8), ints(1, 256, 9, dtype=torch.uint8), rounding_mode="floor")
case("amax", ints(0, 256, 4, 9, dtype=torch.uint8), [1])
case("add.Tensor", rand(3, 1, 2), rand(4, 1), dynamic=True)
case("slice.Tensor", rand(3, 700), 1, -600, 650, 7, dynamic=True)
case("select.int", rand(3, 5), 1, RunTime(-2))
case("tril", rand(300, 260), dynamic=True)
case("arange", 70000)
case("slice_scatter", rand(3, 9), rand(3, 3), 1, 1, 9, 3, dynamic=True)
case("cat", [rand(2, 0), rand(2, 3)], 1)
case("neg", rand(0, 3))
case("sort", rand(3, 9))
case("argmin", gaps, 1)
case("argmax", gaps, 0, True)
case("conv1d", rand(2, 4, 10), rand(6, 2, 3), bias, [2], [1], [1], 2)
case("conv2d", image, planes, None, [3, 2], [1, 1], [1, 2], 3)
case("conv3d", volume, cubes, bias)
case("conv2d", image.double(), filters.double(), dynamic=True)
case("conv_transpose2d.input", image, rand(3, 6, 3, 2), bias, [2, 3], [2, 0], [1, 2])
case("max_pool2d", image, [3, 2], [2, 2], [1, 0], [1, 1], True)
case("max_pool3d", volume, [2, 2, 2], [1, 2, 1], [1, 1, 1], [2, 1, 1], dynamic=True)
case("avg_pool2d", image, [3, 2], [3, 2], [1, 1])
case("upsample_nearest2d", image, [14, 24])
case("upsample_bilinear2d", image, [28, 12], False)
raises("index_select", x, 0, torch.tensor([3]), result=y, reason="out of bounds")
raises("add.Tensor", x, rand(2, 4), result=x, reason="broadcast", dynamic=True)
for name, z, reason in (("signbit", -extremes, "sign of a NaN"), ("nonzero", x, "depends on data")):
    case(name, z)
    CASES[-1].refusal = reason
for routed in CASES[first:]:
    routed.flags = ["--via", "tosa"]
