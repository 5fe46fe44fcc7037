from math import inf, nan

import torch
from support import RunTime, case, ints, raises, rand

F16, BF16, F64, C64, U8, I32 = torch.float16, torch.bfloat16, torch.float64, torch.complex64, torch.uint8, torch.int32
SIZES = [0.0, 1e-30, 1e-6, 0.1, 0.5, 1.0, 1.5, 2.5, 3.0, 7.0, 25.0, 80.0, 1e4, 1e30, inf]
EDGES = torch.tensor([*SIZES, *(-x for x in SIZES), nan])
# Beside `EDGES`, this gives every pair.
COLUMN = EDGES[:, None]
MODEST = EDGES[~(EDGES.abs() > 100)]
WHOLE = torch.tensor([-(2**31), -77, -8, -2, -1, 1, 2, 3, 12, 31, 32, 100, 2**31 - 1], dtype=I32)
BYTES = torch.tensor([0, 1, 7, 8, 127, 128, 200, 255], dtype=U8)
BOOLS = torch.tensor([True, False])


def half(*values):
    return torch.tensor(values, dtype=F16)


def each(names, *args, **kwargs):
    for name in names.split():
        case(name, *args, **kwargs)


def refused(name, x, *args, reason, **kwargs):
    raises(name, x, *args, result=x, reason=reason, **kwargs)


# Arithmetic.
each("neg negative positive abs absolute square reciprocal deg2rad rad2deg", EDGES)
each("add.Tensor sub.Tensor subtract.Tensor rsub.Tensor", EDGES, COLUMN, alpha=2)
each("add.Scalar sub.Scalar subtract.Scalar rsub.Scalar", BYTES, -300, RunTime(3))
each("mul.Tensor multiply.Tensor div.Tensor divide.Tensor true_divide.Tensor hypot", EDGES, COLUMN)
each("mul.Scalar multiply.Scalar div.Scalar divide.Scalar true_divide.Scalar", half(1e-3, 1000), 1e5)
each("mul.Tensor div.Tensor", half(1e-3, 1000), torch.tensor(1e5))
each("add.Tensor mul.Tensor maximum bitwise_xor.Tensor", BOOLS, BOOLS[:, None])
case("add.Scalar", half(-2048), 2049.0)
case("square", BOOLS)
each("addcmul addcdiv", rand(3, 1, 130), rand(4, 1), rand(130), value=RunTime(0.3))
case("addcmul", BYTES, BYTES, WHOLE[:, None], value=2.5)
case("lerp.Tensor", torch.tensor([1e8, -3, inf]), torch.tensor([1.0, 4, 1]), torch.tensor([[0], [0.3], [1], [2]]))
case("lerp.Scalar", rand(5, dtype=C64), rand(5, dtype=C64), 0.7)
refused("add.Tensor", WHOLE, WHOLE, alpha=1.5, reason="alpha")
refused("sub.Tensor", BOOLS, BOOLS, reason="booleans")
refused("neg", BOOLS, reason="numbers")

for mode in ("floor", "trunc"):
    case("div.Tensor_mode", MODEST, MODEST[:, None], rounding_mode=mode)
    case("divide.Tensor_mode", WHOLE[1:], WHOLE[:, None], rounding_mode=mode)
    case("div.Scalar_mode", BYTES, RunTime(200), rounding_mode=mode)
    refused("div.Tensor_mode", BYTES, BYTES, rounding_mode=mode, reason="ZeroDivisionError")
case("divide.Scalar_mode", WHOLE, 4, rounding_mode=None)
each("floor_divide remainder.Tensor fmod.Tensor", EDGES.double(), COLUMN.double())
each("remainder.Tensor fmod.Tensor gcd lcm", WHOLE[1:], WHOLE[1:, None])
each("gcd lcm", BYTES, BYTES[:, None])
each("floor_divide.Scalar remainder.Scalar fmod.Scalar", half(1, -7), 0.1)
case("remainder.Scalar_Tensor", -7, WHOLE)
refused("remainder.Scalar", WHOLE, 0, reason="ZeroDivisionError")
refused("fmod.Scalar", WHOLE, RunTime(0), reason="ZeroDivisionError")

each("pow.Tensor_Tensor float_power.Tensor_Tensor", EDGES, COLUMN)
case("pow.Tensor_Tensor", ints(-3, 4, 40), WHOLE[:, None])
case("pow.Tensor_Tensor", BYTES, BYTES[:, None])
for exponent in (0, 3, -2, 0.5, -0.5, 1.7):
    case("pow.Tensor_Scalar", EDGES, exponent)
case("pow.Tensor_Scalar", EDGES.half(), 0.5)
case("pow.Tensor_Scalar", WHOLE, RunTime(5))
case("pow.Tensor_Scalar", rand(9, dtype=C64), 2.5)
case("float_power.Tensor_Scalar", WHOLE, -2)
each("pow.Scalar float_power.Scalar", 2, WHOLE)
refused("pow.Tensor_Scalar", WHOLE, -1, reason="negative")

# Digits, signs and exponents.
each("floor ceil trunc fix round frac sign sgn signbit angle", EDGES)
each("floor round sign signbit abs isfinite isnan isinf isposinf isreal real", WHOLE)
case("round.decimals", rand(40) * 1000, decimals=RunTime(-2))
case("special_round", rand(40, dtype=F64), decimals=3)
each("copysign.Tensor heaviside", EDGES, COLUMN)
case("copysign.Scalar", BYTES, -0.0)
for dtype in (BF16, F64):
    x, y = EDGES.to(dtype), COLUMN.to(dtype)
    case("nextafter", x, y, tolerance=5e-324)
    case("frexp.Tensor", torch.cat([x, x * torch.finfo(dtype).tiny]))
case("ldexp.Tensor", COLUMN.expand(-1, len(WHOLE)), WHOLE * 2)
case("ldexp.Tensor", WHOLE, rand(3, 1))
case("nan_to_num", EDGES.half())
case("nan_to_num", torch.complex(EDGES, COLUMN), 1.0, RunTime(2.0), -3.0)

# Comparisons and choices.
for name in ("eq", "ne", "lt", "le", "gt", "ge", "not_equal", "less", "less_equal", "greater", "greater_equal"):
    case(f"{name}.Tensor", EDGES, COLUMN)
    case(f"{name}.Scalar", BYTES, -56)
case("eq.Scalar", half(0.1), 0.1)
case("lt.Tensor", BOOLS, BOOLS[:, None])
case("isclose", EDGES, COLUMN, 0.3, 1e-3, True)
case("isclose", BYTES, BYTES[:, None], RunTime(0.2), 0.0)
each("isnan isinf isfinite isposinf isneginf", EDGES.bfloat16())
each("isnan isinf isfinite isreal", torch.complex(EDGES, COLUMN))
each("maximum minimum max.other min.other fmax fmin clamp_min.Tensor clamp_max.Tensor", EDGES, COLUMN)
case("clamp.Tensor", rand(5, 1, 1), EDGES, COLUMN)
case("clip.Tensor", BYTES, None, WHOLE[:, None])
each("clamp hardtanh", BYTES, -1, 300)
case("clip", WHOLE, RunTime(-2.5), RunTime(7))
each("clamp_min clamp_max", EDGES, 0.5)
refused("clamp", EDGES, reason="bound")
refused("clamp_max", BYTES, -1, reason="range")
case("where.self", BOOLS[:, None], BYTES, half(2))
case("where.ScalarOther", BOOLS, half(1, 2), -1e9)
case("where.ScalarSelf", BOOLS, -1, BYTES[:2])
case("where.Scalar", BOOLS, 1, RunTime(2.5))
case("masked_fill.Scalar", BOOLS[:, None], BOOLS, 0.5)
case("masked_fill.Scalar", half(1, 2), BOOLS, RunTime(-inf))
case("masked_fill.Tensor", WHOLE[:, None], BOOLS, torch.tensor(2.7))
refused("masked_fill.Scalar", half(1, 2), BOOLS, -1e9, reason="overflow")

# Logic and bits.
each("logical_not bitwise_not", BYTES)
case("bitwise_not", BOOLS)
each("logical_and logical_or logical_xor", EDGES, BYTES[:, None])
for name in ("and", "or", "xor"):
    each(f"bitwise_{name}.Tensor __{name}__.Tensor", WHOLE, BYTES[:, None])
    each(f"bitwise_{name}.Scalar __{name}__.Scalar", BYTES, -3)
    case(f"bitwise_{name}.Scalar_Tensor", 6, BOOLS)
for side in ("left", "right"):
    case(f"bitwise_{side}_shift.Tensor", WHOLE, WHOLE[:, None])
    case(f"__{side[0]}shift__.Tensor", BYTES, BYTES[:, None])
    each(f"bitwise_{side}_shift.Tensor_Scalar __{side[0]}shift__.Scalar", WHOLE, RunTime(3))
    case(f"bitwise_{side}_shift.Scalar_Tensor", -77, WHOLE)
refused("bitwise_not", EDGES, reason="integers")

# Transcendental functions. The complex numbers include both sides of each branch cut.
PARTS = torch.tensor([-3, -0.5, -1e-4, -0.0, 0.0, 0.3, 2])
ANALYTIC = "sqrt exp2 expm1 log log2 log10 log1p sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh sigmoid"
each(f"{ANALYTIC} rsqrt exp sinc erf erfc special_entr prims.sqrt", EDGES)
each(f"{ANALYTIC} abs sgn angle", torch.complex(PARTS, PARTS[:, None]))
each("arcsin arccos arctan arcsinh arccosh arctanh", rand(9, dtype=F64))
each("special_exp2 special_expm1 special_log1p special_sinc special_erf special_erfc special_expit", BYTES)
each("atan2 arctan2 logaddexp logaddexp2 xlogy.Tensor special_xlogy special_xlog1py", EDGES, COLUMN)
case("logaddexp", rand(9, dtype=C64), rand(9, dtype=C64))
each("xlogy.Scalar_Other special_xlogy.other_scalar special_xlog1py.other_scalar", EDGES, 2.5)
each("xlogy.Scalar_Self special_xlogy.self_scalar special_xlog1py.self_scalar", 0, EDGES)

# Activations.
each("relu relu6 leaky_relu hardtanh hardsigmoid hardswish hardshrink softshrink silu mish selu", EDGES)
# On some processors, oneDNN makes NaN of infinity.
with torch.backends.mkldnn.flags(enabled=False):
    each("gelu", EDGES)
each("log_sigmoid log_sigmoid_forward logit softplus", EDGES)
case("gelu", EDGES, approximate="tanh")
case("threshold", WHOLE, 1.5, 7.5)
case("softplus", EDGES, RunTime(-2.0), 5)
case("elu", EDGES, 2, 3, 0.5)
case("celu", EDGES, RunTime(2))
case("special_logit", EDGES, 0.2)
case("prelu", rand(2, 3, 4), rand(3), dynamic=True)
case("prelu", rand(), rand(1))
case("_prelu_kernel", MODEST[:, None], rand(1, 1))
case("glu", rand(3, 260, 2, dtype=F16), -2, dynamic=True)
refused("gelu", WHOLE, reason="floats")
refused("celu", EDGES, 0, reason="ZeroDivisionError")
raises("glu", rand(3), result=rand(1), reason="even", dynamic=True)
raises("prelu", rand(2, 1), rand(3), result=rand(2, 1), reason="channel", dynamic=True)

GRAD = rand(len(MODEST))
each("sigmoid_backward tanh_backward", rand(5, dtype=C64), rand(5, dtype=C64))
each("hardsigmoid_backward hardswish_backward silu_backward mish_backward gelu_backward logit_backward", GRAD, MODEST)
each("threshold_backward logit_backward", GRAD, MODEST, 0.25)
each("hardshrink_backward softshrink_backward", GRAD[:-1], MODEST[:-1], 0.5)
case("gelu_backward", GRAD, MODEST, approximate="tanh")
case("hardtanh_backward", GRAD, MODEST, -1, 2.5)
case("leaky_relu_backward", GRAD, MODEST, 0.1, False)
case("softplus_backward", GRAD, MODEST, 2, 10)
case("log_sigmoid_backward", GRAD, MODEST, (-MODEST.abs()).exp())
for is_result in (False, True):
    case("elu_backward", GRAD[:-1], 2, 3, 0.5, is_result, MODEST[:-1])
case("_prelu_kernel_backward", GRAD, MODEST, rand(1))
case("glu_backward", rand(3, 2), rand(6, 2), 0)

# The parts of complex numbers.
each("complex polar", rand(3, 1), rand(4))
each("real imag conj _conj _conj_copy conj_physical _conj_physical resolve_conj resolve_neg", rand(2, 3, dtype=C64))
each("view_as_real view_as_real_copy _neg_view _neg_view_copy", rand(2, 3, dtype=C64))
each("view_as_complex view_as_complex_copy", rand(3, 2))
raises("view_as_complex", rand(2, 3), result=rand(2, dtype=C64), reason="size 2", dynamic=True)
