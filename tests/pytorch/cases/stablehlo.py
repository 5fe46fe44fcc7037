"""Programs that are written in StableHLO, and torch programs that take each path of the route through it."""

import sys

import torch
import torch.nn.functional as F
from support import CASES, DTYPES, RunTime, case, ints, program, raises, rand

INF, NAN = float("inf"), float("nan")
S, SI = "tensor<f32>", "tensor<i64>"


def ty(x, dynamic=False):
    sizes = "".join("?x" if dynamic else f"{n}x" for n in x.shape)
    return f"tensor<{sizes}{DTYPES[x.dtype][0].replace('si', 'i')}>"


def function(name, body, inputs, *expected, dynamic=False, **fields):
    """`body` gets `%a`, `%b`, … and makes `%r`. `$0`, `$1`, … are the types of those, and `$T` is that of the op."""
    ins, outs = [ty(x, dynamic) for x in inputs], ", ".join(ty(x, dynamic) for x in expected)
    body = body.replace("$T", f"({', '.join(ins)}) -> ({outs})").replace("$R", outs)
    for at, t in enumerate(ins):
        body = body.replace(f"${at}", t)
    arguments = ", ".join(f"%{letter}: {t}" for letter, t in zip("abcdef", ins, strict=False))
    returned = ", ".join(f"%r#{at}" for at in range(len(expected)))
    text = f"func.func @main({arguments}) -> ({outs}) {{\n  {body}\n  return {returned} : {outs}\n}}\n"
    program(name, text, list(inputs), list(expected), **fields)


def op(name, inputs, expected, settings="", **fields):
    operands = ", ".join(f"%{letter}" for letter in "abcdef"[: len(inputs)])
    function(name, f"%r = stablehlo.{name} {operands}{settings} : $T", inputs, expected, **fields)


def generic(name, inputs, expected, attributes, region="", **fields):
    operands = ", ".join(f"%{letter}" for letter in "abcdef"[: len(inputs)])
    body = f'%r:{len(expected)} = "stablehlo.{name}"({operands}) <{{{attributes}}}> {region} : $T'
    function(name, body, inputs, *expected, **fields)


def each(name, inputs, answers):
    """One program for several ops, each given as its text before the types."""
    lines = [f"%v{at} = {text} : ({', '.join(map(ty, inputs))}) -> {ty(x)}" for at, (text, x) in enumerate(answers)]
    lines = [line.replace(f"({ty(inputs[0])})", ty(inputs[0])) if "chlo" in line else line for line in lines]
    values = ", ".join(f"%v{at}" for at in range(len(answers)))
    joined = f"%r:{len(answers)} = stablehlo.optimization_barrier {values} : $R"
    function(name, "\n  ".join([*lines, joined]), inputs, *(x for _, x in answers))


def unary(name, x, dialect="stablehlo", **answers):
    each(name, [x], [(f"{dialect}.{key} %a", value) for key, value in answers.items()])


def binary(name, x, y, **answers):
    each(name, [x, y], [(f"stablehlo.{key.rstrip('_')} %a, %b", value) for key, value in answers.items()])


def combiner(name, t=S):
    return f"({{^bb0(%x: {t}, %y: {t}): %z = stablehlo.{name} %x, %y : {t} stablehlo.return %z : {t}}})"


def t(values, dtype=None):
    return torch.tensor(values, dtype=dtype)


x = t([-2.5, -0.5, -0.0, 0.3, 0.5, 1.5, 8.0, INF, NAN])
y = t([2.0, -3.0, 1.0, NAN, 0.25, -0.7, 3.0, 2.0, 1.0])
unary("exact", x, abs=x.abs(), negate=-x, floor=x.floor(), ceil=x.ceil(), round_nearest_even=x.round())
unary("signs", x, sign=torch.where(x.isnan(), x, x.sign()), round_nearest_afz=(x.abs() + 0.5).floor().copysign(x))
unary("roots", x, sqrt=x.sqrt(), rsqrt=x.rsqrt(), cbrt=(x.abs() ** (1 / 3)).copysign(x), is_finite=x.isfinite())
unary("growth", x, exponential=x.exp(), exponential_minus_one=x.expm1(), log=x.log(), log_plus_one=x.log1p())
unary("waves", x, sine=x.sin(), cosine=x.cos(), tan=x.tan(), tanh=x.tanh(), logistic=x.sigmoid())
CHLO = ["asin", "acos", "atan", "sinh", "cosh", "asinh", "acosh", "atanh", "erf", "erfc"]
unary("chlo", x, "chlo", **{name: getattr(x, name)() for name in CHLO})
binary("floats", x, y, add=x + y, subtract=x - y, multiply=x * y, divide=x / y, remainder=x.fmod(y), power=x**y)
binary("extremes", x, y, maximum=x.maximum(y), minimum=x.minimum(y), atan2=x.atan2(y), complex=torch.complex(x, y))
DIRECTIONS = ["eq", "ne", "lt", "le", "gt", "ge"]
each("compare", [x, y], [(f"stablehlo.compare {d.upper()}, %a, %b", getattr(x, d)(y)) for d in DIRECTIONS])
in_order = t([-INF, -1.0, -0.0, 0.0, INF, NAN])
each("total", [in_order[:-1], in_order[1:]], [("stablehlo.compare LT, %a, %b, TOTALORDER", t([True] * 5))])

z, w = rand(5, dtype=torch.complex64), rand(5, dtype=torch.complex64)
unary("complex", z, real=z.real, imag=z.imag, abs=z.abs(), sign=z.sgn(), exponential=z.exp(), sqrt=z.sqrt())
binary("complex", z, w, multiply=z * w, divide=z / w, power=z**w, maximum=torch.where(z.real > w.real, z, w))

m, n = t([-7, 7, -7, 100, -128, 1], torch.int8), t([2, 3, 7, 1, 5, 4], torch.int8)
binary("integers", m, n, divide=m.div(n, rounding_mode="trunc"), remainder=m.fmod(n), power=m**n, maximum=m.maximum(n))
binary("bits", m, n, and_=m & n, or_=m | n, xor=m ^ n, shift_left=m << n, shift_right_arithmetic=m >> n)
u, v = m.view(torch.uint8), n.view(torch.uint8)
binary("unsigned", u, v, divide=u // v, remainder=u % v, minimum=u.minimum(v), shift_right_logical=u >> v)
ones, lengths = ([f(int(k)) for k in u] for f in (int.bit_count, int.bit_length))
unary("counts", m, popcnt=t(ones, m.dtype), count_leading_zeros=8 - t(lengths, m.dtype), abs=m.abs(), sign=m.sign())
unary("not", m, **{"not": ~m})
far = t([8, 9, -1, 127, -128, 64], torch.int8)
binary("far", m, far, shift_left=m * 0, shift_right_logical=m * 0, shift_right_arithmetic=m >> 7)
binary("by_zero", m, m * 0, divide=m * 0 - 1, remainder=m)
p, q = t([True, True, False, False]), t([True, False, True, False])
binary("truths", p, q, add=p | q, multiply=p & q, maximum=p | q, minimum=p & q)
each("convert", [u], [("stablehlo.convert %a", u.to(d)) for d in (torch.float32, torch.int32, torch.bool, torch.half)])
op("bitcast_convert", [y], y.view(torch.int32))
op("select", [x > y, x, y], torch.where(x > y, x, y), dynamic=True)
op("select", [t(False), x, y], y)
op("clamp", [t(-1.0), x, y], x.clamp(min=-1).minimum(y))

a, row, fill = rand(2, 3, 4), rand(3), t(7.0)
function("constant", "%r = stablehlo.constant dense<[[1, 200], [3, 4]]> : $R", [], t([[1, 200], [3, 4]], torch.uint8))
function("iota", "%r = stablehlo.iota dim = 0 : $R", [], torch.arange(3.0)[:, None].expand(3, 2))
op("dynamic_iota", [t([2, 3])], torch.arange(3).expand(2, 3), ", dim = 1", dynamic=True)
op("get_dimension_size", [a], t(4, torch.int32), ", dim = 2", dynamic=True)
op("broadcast", [row], row.expand(2, 4, 3), ", sizes = [2, 4]")
op("broadcast_in_dim", [a[:, :1, 0]], a[:, 0, 0].expand(5, 3, 2), ", dims = [2, 0]")
op("dynamic_broadcast_in_dim", [a[:, :1], t([2, 5, 4])], a[:, :1].expand(2, 5, 4), ", dims = [0, 1, 2]", dynamic=True)
op("dynamic_broadcast_in_dim", [row, t([4])], rand(4), ", dims = [0]", dynamic=True, refusal="cannot be broadcast")
op("reshape", [a], a.reshape(6, 4))
op("dynamic_reshape", [a, t([8, 3])], a.reshape(8, 3), dynamic=True)
op("transpose", [a], a.permute(2, 0, 1), ", dims = [2, 0, 1]")
op("reverse", [a], a.flip(0, 2), ", dims = [2, 0]", dynamic=True)
op("slice", [a], a[1:2, 0:3:2, 1:4], " [1:2, 0:3:2, 1:4]")
op("real_dynamic_slice", [a, t([0, 1, 0]), t([2, 3, 4]), t([1, 1, 3])], a[:, 1:, ::3], dynamic=True)
op("real_dynamic_slice", [row, t([1]), t([4]), t([1])], row, dynamic=True, refusal="out of bounds")
spaced = torch.stack([fill, row[0], fill, fill, row[1], fill])
op("pad", [row, fill], spaced, ", low = [1], high = [-2], interior = [2]")
op("dynamic_pad", [row, fill, t([1]), t([-2]), t([2])], spaced, dynamic=True)
op("concatenate", [a, a[:, :1], a], torch.cat([a, a[:, :1], a], 1), ", dim = 1", dynamic=True)

grid = rand(5, 6)
op("dynamic_slice", [grid, t(-3), t(5)], grid[:2, 3:], ", sizes = [2, 3]")
op("dynamic_update_slice", [grid, a[0], t(4), t(1)], grid.index_put((t([[2], [3], [4]]), t([1, 2, 3, 4])), a[0]))
rows, columns = t([[4, 0], [-2, 9]]), ints(0, 6, 5, 3)
ROWS = "offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2"
numbers, taken = f"dimension_numbers = #stablehlo.gather<{ROWS}>", grid[rows.clamp(0, 4), :3].transpose(1, 2)
generic("gather", [grid, rows], [taken], f"{numbers}, slice_sizes = array<i64: 1, 3>")
generic("dynamic_gather", [grid, rows, t([1, 3])], [taken], numbers, dynamic=True)
BATCHED = """dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0],
  start_indices_batching_dims = [1], start_index_map = [1], index_vector_dim = 0>, slice_sizes = array<i64: 1, 1>"""
generic("gather", [grid, columns[None]], [grid.gather(1, columns)], BATCHED)
WINDOWS = """scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0],
  scatter_dims_to_operand_dims = [0], index_vector_dim = 1>"""
updates = rand(4, 6)
added = grid.index_add(0, t([3, 0, 3]), updates[:3])
generic("scatter", [grid, t([[3], [0], [3], [5]]), updates], [added], WINDOWS, combiner("add"))

SUM = "%r = stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [2, 0] : $T"
function("reduce", SUM, [a, t(0.0)], a.sum((0, 2)), dynamic=True)
ARGMAX = f"""%i = stablehlo.iota dim = 1 : tensor<5x6xi64>
  %r:2 = stablehlo.reduce(%a init: %b), (%i init: %c) across dimensions = [1] : ($0, tensor<5x6xi64>, $1, $2) -> ($R)
    reducer(%x: {S}, %y: {S}) (%m: {SI}, %n: {SI}) {{
      %wins = stablehlo.compare GT, %y, %x : ({S}, {S}) -> tensor<i1>
      %top = stablehlo.maximum %x, %y : {S}
      %at = stablehlo.select %wins, %n, %m : tensor<i1>, {SI}
      stablehlo.return %top, %at : {S}, {SI}
    }}"""
function("argmax", ARGMAX, [grid, t(-INF), t(0)], *grid.max(1))
POOL = """window_dimensions = array<i64: 2, 3>, window_strides = array<i64: 2, 1>,
  window_dilations = array<i64: 1, 2>, padding = dense<1> : tensor<2x2xi64>"""
pooled = F.max_pool2d(grid[None], (2, 3), (2, 1), 1, (1, 2))[0]
generic("reduce_window", [grid, t(-INF)], [pooled], POOL, combiner("maximum"))
generic("map", [x, y], [x - y], "dimensions = array<i64: 0>", combiner("subtract"))
DESCENDING = f"""({{^bb0(%x: {SI}, %y: {SI}, %m: {S}, %n: {S}):
  %z = stablehlo.compare GT, %x, %y : ({SI}, {SI}) -> tensor<i1> stablehlo.return %z : tensor<i1>}})"""
keys, values = ints(0, 9, 130, 2), rand(130, 2)
ordered, order = keys.sort(dim=0, descending=True, stable=True)
generic("sort", [keys, values], [ordered, values.gather(0, order)], "dimension = 0, is_stable = true", DESCENDING)
CHOOSER = f"{{^bb0(%x: {S}, %y: {S}): %z = stablehlo.compare GE, %x, %y : ({S}, {S}) -> tensor<i1>"
regions = f"({CHOOSER} stablehlo.return %z : tensor<i1>}}, {combiner('add')[1:]}"
maxima, places = F.max_pool2d(grid[None], 3, 2, 1, return_indices=True)
gradient = torch.zeros(30).index_add(0, places.flatten(), maxima.flatten()).view(5, 6)
POOL = "window_dimensions = array<i64: 3, 3>, window_strides = array<i64: 2, 2>, padding = dense<1> : tensor<2x2xi64>"
generic("select_and_scatter", [grid, maxima[0], t(0.0)], [gradient], POOL, regions)

NORM, shift, spread = "epsilon = 0.25 : f32, feature_index = 1", rand(3), rand(3).abs()
normalized = F.batch_norm(a, -row, spread, row, shift, eps=0.25)
generic("batch_norm_inference", [a, row, shift, -row, spread], [normalized], NORM)
normalized = F.batch_norm(a, None, None, row, shift, True, eps=0.25)
generic("batch_norm_training", [a, row, shift], [normalized, a.mean((0, 2)), a.var((0, 2), False)], NORM)


def has_moments(mean, deviation):
    def check(drawn):
        assert abs(drawn.double().mean() - mean) < 0.1 and abs(drawn.double().std() - deviation) < 0.1

    return check


for low, high, distribution, check in [
    (-1.0, 2.0, "UNIFORM", has_moments(0.5, 0.75**0.5)),
    (-3, 2, "UNIFORM", has_moments(-1, 2**0.5)),
    (3.0, 2.0, "NORMAL", has_moments(3, 2)),
]:
    op("rng", [t(low), t(high), t([10000])], t([low] * 10000), f", distribution = {distribution}", check=check)

op("dot", [grid, grid[0]], grid @ grid[0])
other = rand(4, 5, 2)
DIMS = ", batching_dims = [0] x [2], contracting_dims = [2] x [0]"
op("dot_general", [a, other], torch.einsum("bik,kjb->bij", a, other), DIMS, dynamic=True)
op("dot_general", [m, n], (m.int() * n).sum().int(), ", contracting_dims = [0] x [0]")
CONVOLUTION = """%r = stablehlo.convolution(%a, %b) dim_numbers = {}, window = {{{}}}
  {{feature_group_count = {} : i64, batch_group_count = 1 : i64}} : $T"""
image, kernel = rand(2, 4, 7, 6), rand(6, 2, 3, 2)
WINDOW = "stride = [2, 1], pad = [[1, 1], [0, 0]], rhs_dilate = [1, 2]"
text = CONVOLUTION.format("[b, 0, 1, f]x[0, 1, i, o]->[f, b, 0, 1]", WINDOW, 2)
convolved = F.conv2d(image, kernel, None, (2, 1), (1, 0), (1, 2), 2).transpose(0, 1)
function("convolution", text, [image.permute(0, 2, 3, 1), kernel.permute(2, 3, 1, 0)], convolved)
text = CONVOLUTION.format("[b, f, 0]x[i, o, 0]->[b, f, 0]", "pad = [[1, 1]], lhs_dilate = [3], reverse = [true]", 1)
function("transposed", text, [a, other[:3]], F.conv_transpose1d(a, other[:3], stride=3))

DOUBLING = """%one = stablehlo.constant dense<1> : $1
  %r:2 = stablehlo.while(%x = %a, %n = %b) : $0, $1 cond {
    %goes_on = stablehlo.compare LT, %n, %c : ($1, $1) -> tensor<i1>
    stablehlo.return %goes_on : tensor<i1>
  } do {
    %twice = stablehlo.add %x, %x : $0
    %next = stablehlo.add %n, %one : $1
    stablehlo.return %twice, %next : $0, $1
  }"""
function("while", DOUBLING, [row, t(126, torch.uint8), t(130, torch.uint8)], row * 16, t(130, torch.uint8))
BRANCHES = ["{%x = stablehlo.negate %b : $1 stablehlo.return %x : $1}", "{stablehlo.return %b : $1}"]
function("if", f'%r = "stablehlo.if"(%a) ({", ".join(BRANCHES)}) : ($0) -> $R', [t(True), row], -row)
for chosen, answer in [(0, -row), (-1, row)]:
    function("case", f'%r = "stablehlo.case"(%a) ({", ".join(BRANCHES)}) : ($0) -> $R', [t(chosen).int(), row], answer)
TUPLE = """%both = stablehlo.tuple %a, %b : tuple<$0, $1>
  %r = stablehlo.get_tuple_element %both[1] : (tuple<$0, $1>) -> $1"""
function("tuple", TUPLE, [a, row], row)
COMPOSITE = f"""func.func private @twice(%x: {S}) -> {S} {{ %y = stablehlo.add %x, %x : {S} return %y : {S} }}
func.func @main(%x: {S}) -> {S} {{
  %y = stablehlo.composite "my.twice" %x {{decomposition = @twice}} : ({S}) -> {S}
  return %y : {S}
}}"""
program("composite", COMPOSITE, [fill], fill * 2)
ASSERTION = 'stablehlo.custom_call @shape_assertion(%a) {error_message = "too short"} : ($0) -> ()'
function("assertion", f"{ASSERTION}\n%r = stablehlo.not %a : $0", [t(False)], t(True), refusal="too short")

first_on_route = len(CASES)
for dynamic in (False, True):
    case("add.Tensor", a, row[:, None], dynamic=dynamic)
    case("slice.Tensor", a, 2, 1, 4, 2, dynamic=dynamic)
    case("flip", a, [0, 2], dynamic=dynamic)
    case("constant_pad_nd", a, [1, 2, -1, 0], 3.0, dynamic=dynamic)
    case("slice_scatter", grid, grid[:, :2], 1, 1, 6, 3, dynamic=dynamic)
    case("cat", [a, a[:, :1].half()], 1, dynamic=dynamic)
    case("embedding", grid, columns % 5, dynamic=dynamic)
    case("softmax.int", rand(3, 130), 1, dynamic=dynamic)
    case("argmax", grid, 1, dynamic=dynamic)
    case("matmul", a, other[..., 0], dynamic=dynamic)
    case("conv2d", image, kernel, rand(6), [2, 1], [1, 0], [1, 2], 2, dynamic=dynamic)
    case("max_pool2d", image, [3, 2], [2, 2], [1, 0], dynamic=dynamic)
    case("cumsum", rand(130, 2), 0, dynamic=dynamic)
    case("sort.stable", keys, stable=True, dim=0, descending=True, dynamic=dynamic)
    case("scatter_add", grid, 1, columns, grid, dynamic=dynamic)
    case("nonzero", grid > 0, dynamic=dynamic)
case("add.Tensor", z, w, alpha=2)
case("floor_divide", u, v)
case("gcd", m, n)
case("log2", t([1.0, 8.0, 2.0**29, 0.0, 3.0], torch.float64), tolerance=1e-15)
case("add.Scalar", row, RunTime(2.5))
case("linalg_inv", rand(3, 3) + 3 * torch.eye(3))
case("normal_functional", torch.zeros(10000), 3.0, 2.0, check=has_moments(3, 2))
LOWEST_BIT = """%i = arith.index_cast %a : $0 to tensor<4xindex>
  %r = arith.index_cast %i : tensor<4xindex> to $R"""
function("lowest_bit", LOWEST_BIT, [t([0, 1, 2, 3])], t([False, True, False, True]))
function("whole_bit", "%r = arith.fptoui %a : $0 to $R", [t([-0.5, 0.5, 1.5])], t([False, False, True]))
HORNER = """%r = linalg.generic {iterator_types = ["parallel", "reduction"], indexing_maps = [
    affine_map<(i, k) -> (i floordiv 2, i + k)>, affine_map<(i, k) -> (2 - k)>, affine_map<(i, k) -> (k)>,
    affine_map<(i, k) -> (i)>]} ins(%a, %b, %b : $0, $1, $1) outs(%c : $2) {
  ^bb0(%x: f32, %y: f32, %unused: f32, %so_far: f32):
    %scaled = arith.mulf %so_far, %y : f32
    %next = arith.addf %scaled, %x : f32
    linalg.yield %next : f32
  } -> $R"""
polynomial, i = a[0, 0], torch.arange(4)
for k in range(3):
    polynomial = polynomial * row[2 - k] + grid[i // 2, i + k]
for dynamic in (False, True):
    function("in_sequence", HORNER, [grid, row, a[0, 0]], polynomial, dynamic=dynamic)
raises("index_select", grid, 0, t([1, 5]), result=grid[:2], reason="out of bounds")
raises("floor_divide", m, m * 0, result=m)
for routed in CASES[first_on_route:]:
    routed.flags = [] if "--via" in sys.argv else ["--via", "stablehlo"]
