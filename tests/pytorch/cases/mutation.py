"""Tensors that are written to, directly, through views, in branches and in loops."""

import os
import subprocess

import torch
from support import case, ints, program, raises, rand, tensor_type
from torchscript import Importer, as_script

UNARY = """abs absolute acos acosh asin asinh atan atanh ceil cos cosh erf erfinv exp exp2 expm1 fix floor frac
hardsigmoid hardswish log log10 log1p log2 logical_not neg reciprocal relu relu6 round rsqrt selu sgn sigmoid sign
silu sin sinh sqrt square tan tanh trunc zero celu elu hardtanh leaky_relu logit tril triu"""
for name in UNARY.split():
    case(f"{name}_", rand(3, 4))
for name in "add sub mul div eq ne lt le gt ge".split():
    case(f"{name}_.Tensor", rand(3, 4), rand(4, dtype=torch.float64))
    case(f"{name}_.Scalar", rand(3, 4), 0.5)
for name in "atan2_ copysign_.Tensor heaviside_ logical_and_ logical_or_ logical_xor_ clamp_.Tensor copy_".split():
    case(name, rand(3, 4), rand(4))
for name in "clamp_min_ clamp_max_".split():
    case(name, rand(5), 0.25)
    case(f"{name}.Tensor", rand(5), rand(5))
for name in "and or xor left_shift right_shift".split():
    case(f"bitwise_{name}_.Tensor", ints(0, 99, 5), ints(0, 9, 5))
for name in "addcdiv_ addcmul_ lerp_.Tensor".split():
    case(name, rand(5), rand(5), rand(5))
for name in "clamp_ fill_.Scalar fmod_.Scalar".split():
    case(name, rand(5), 0.25)
for name in "scatter_.src scatter_add_".split():
    case(name, rand(5), 0, torch.tensor([3, 0]), rand(2))
for name in "index_put_ index_put_.hacked_twin _index_put_impl_".split():
    case(name, rand(5), [torch.tensor([3, 0, 3])], rand(3), True)
for name in "__iand__ __ior__ floor_divide_ pow_ remainder_".split():
    case(f"{name}.Tensor", ints(-9, 9, 5), ints(1, 5, 5))
for name in "pow_ remainder_".split():
    case(f"{name}.Scalar", rand(5), 2)
for name in "gelu_ mish_ nan_to_num_".split():
    case(name, rand(5).log())
for name in "index_add_ index_copy_".split():
    case(name, rand(5), 0, torch.tensor([3, 0]), rand(2))
case("index_fill_.int_Scalar", rand(5), 0, torch.tensor([3, 0]), 7)
case("addmm_", rand(3, 4), rand(3, 5), rand(5, 4), beta=2)
case("cumsum_", rand(5), 0)
case("normal_", rand(5), 2.0, 0.0)
case("bitwise_not_", ints(-9, 9, 5))
case("bitwise_and_.Scalar", ints(-9, 9, 5), 6)
case("baddbmm_", rand(2, 3, 4), rand(2, 3, 5), rand(2, 5, 4), beta=2)
case("div_.Scalar_mode", rand(5), 0.25, rounding_mode="floor")
case("div_.Tensor_mode", rand(5), rand(5), rounding_mode="trunc")
case("fill_.Tensor", rand(5), rand())
case("lerp_.Scalar", rand(5), rand(5), 0.25)
case("masked_fill_.Scalar", rand(5), rand(5) > 0, 7)
case("masked_fill_.Tensor", rand(5), rand(5) > 0, rand())
case("masked_scatter_", rand(5), rand(5) > 0, rand(5))
case("round_.decimals", rand(5), decimals=1)
case("scatter_.value", rand(5), 0, torch.tensor([3, 0]), 7)
case("scatter_reduce_.two", rand(5), 0, torch.tensor([3, 0, 3]), rand(3), "amax")
case("threshold_", rand(5), 0.1, 7)
case("dropout_", rand(5), 0.5, False)
case("rrelu_", rand(5))
case("rrelu_with_noise_", rand(5), rand(5))
case("unsqueeze_", rand(5), 0)
case("resize_", rand(6), [2, 2])
case("bernoulli_.float", rand(5), 1.0)
case("bernoulli_.Tensor", rand(4), torch.tensor([0.0, 1, 1, 0]))
case("uniform_", rand(5), 2.0, 2.0)
raises("add_.Tensor", ints(0, 9, 3), rand(3), result=ints(0, 9, 3), reason="cannot be written")
raises("add_.Tensor", rand(3), rand(2, 3), result=rand(3), dynamic=True)


def script(function, *inputs, refusal=None):
    """The function as TorchScript would import it: every tensor is mutable and has no known shape or dtype."""
    expected = function(*(x.clone() for x in inputs))
    graph, importer = as_script(function).graph, Importer("!torch.tensor")
    arguments = ", ".join(f"%in{k}: {tensor_type(x)}" for k, x in enumerate(inputs))
    lines = importer.lines
    lines.append(f"func.func @main({arguments}) -> !torch.tensor {{")
    for k, (value, x) in enumerate(zip(graph.inputs(), inputs, strict=True)):
        lines.append(f"%any{k} = torch.tensor_static_info_cast %in{k} : {tensor_type(x)} to !torch.vtensor")
        lines.append(f"{importer.names([value])} = torch.copy.to_tensor %any{k} : !torch.tensor")
    lines.append(f"return {importer.typed(importer.block(graph))}\n}}")
    text = "\n".join(lines)
    program(function.__name__, text, inputs, expected, refusal=refusal)
    if refusal:
        return
    # What torch-mlir's two pipelines give must compute the same.
    pipelines = ["--torch-function-to-torch-backend-pipeline", "--torch-backend-to-linalg-on-tensors-backend-pipeline"]
    command = [os.environ.get("OPFORGE", "target/release/opforge"), "opt", *pipelines]
    lowered = subprocess.run(command, input=text, capture_output=True, text=True)
    program(f"{function.__name__}_lowered", lowered.stdout or lowered.stderr, inputs, expected)


def read_before_and_after(x):
    before = x * 2
    x.relu_()
    return before + x


def through_a_slice(x):
    x[1:, ::2] += 10
    return x


def view_sees_later_write(x):
    row = x[1]
    x.mul_(3)
    return row


def two_views_of_one_tensor(x):
    turned, flat = x.t(), x.view(-1)
    turned[2].fill_(7)
    flat[1:6].neg_()
    return x + turned.t()


def through_a_diagonal(x):
    x.diagonal(1).zero_()
    return x


def through_a_piece(x):
    left, right = x.chunk(2, 1)
    right.add_(left)
    return x


def copy_into_a_column(x, y):
    x[:, 2] = y
    return x


def a_clone_is_apart(x):
    y = x.clone()
    y.add_(1)
    return x * y


def in_one_branch(x):
    if bool(x.sum() > 0):
        x[0].add_(5)
    return x


def in_a_loop(x, steps):
    for i in range(int(steps)):
        x[i] += x[i - 1]
    return x


def carried_in_place(x, steps):
    for _ in range(int(steps)):
        x *= 2
    return x


def carried_and_chosen(x, steps):
    y = x + 1
    y.relu_()
    for i in range(int(steps)):
        if i % 2 == 0:
            y = y * x
    return y


def through_an_item(x):
    x.unbind(0)[1].add_(1)
    return x


def through_each_piece(x):
    for piece in x.split(2, 1):
        piece.mul_(2)
    return x


def pieces_see_later_write(x):
    pieces = x.chunk(2, 1)
    x.add_(1)
    return torch.cat(pieces, 0)


def through_reshaped_rows(x):
    x[1:].reshape(-1)[2:].zero_()
    return x


def where_a_mask_holds(x):
    x[x > 0] = 0.0
    return x


def to_a_copy_alone(x):
    before = x.t() * 2
    return x.t().contiguous().add_(before)


def to_another_dtype(x):
    y = x.to(torch.float64)
    y.add_(1)
    return x + y


def through_idle_dropout(x):
    y = torch.dropout(x, 0.5, False)
    y.add_(1)
    return x + y


def running_statistics(x):
    mean, variance = torch.zeros(4), torch.ones(4)
    return torch.batch_norm(x, None, None, mean, variance, True, 0.1, 1e-5, False) + mean * variance


def behind_a_copy(x):
    y = x.t().contiguous()
    x.add_(1)
    return y


def to_a_copy_of_a_permuted_result(x):
    y = x.t() * 2
    y.reshape(-1).add_(1)
    return y


def to_the_same_dtype(x):
    x.to(torch.float32).add_(1)
    return x


def to_either_tensor(x):
    y = x * 2
    (x if bool(x.sum() > 0) else y).add_(1)
    return x + y


for function in (through_an_item, through_each_piece, pieces_see_later_write, through_reshaped_rows):
    script(function, rand(3, 4))
for function in (where_a_mask_holds, to_a_copy_alone, to_another_dtype, through_idle_dropout, running_statistics):
    script(function, rand(3, 4))
for function in (behind_a_copy, to_a_copy_of_a_permuted_result, to_the_same_dtype):
    script(function, rand(3, 4), refusal="a view or a copy")
script(to_either_tensor, rand(3, 4), refusal="cannot be followed")
for function in (read_before_and_after, through_a_slice, view_sees_later_write, two_views_of_one_tensor):
    script(function, rand(3, 4))
for function in (through_a_diagonal, through_a_piece, a_clone_is_apart):
    script(function, rand(3, 4))
script(copy_into_a_column, rand(3, 4), ints(0, 9, 3))
for sign in (1, -1):
    script(in_one_branch, sign * rand(3, 4).abs())
for function in (in_a_loop, carried_in_place, carried_and_chosen):
    script(function, rand(3, 4), torch.tensor(3))
