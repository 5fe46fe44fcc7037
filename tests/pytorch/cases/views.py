import torch
from support import RunTime, Writer, case, find_op, ints, names, program, raises, rand, types

x, matrix, vector, number = rand(2, 3, 4), rand(4, 6), rand(5), rand()
ones = rand(1, 3, 1, 2)

# The twin of each of these gets open sizes.
for name, *args in [
    ("view", x, [4, -1]),
    ("_reshape_alias", x, [6, 4], [4, 1]),
    ("unsqueeze", x, -1),
    ("squeeze", ones),
    ("squeeze.dim", ones, 2),
    ("squeeze.dims", ones, [0, 1]),
    ("permute", x, [2, 0, -2]),
    ("transpose.int", x, 0, -1),
    ("t", rand(130, 3)),
    ("expand", ones, [2, 4, -1, 5, 2]),
    ("slice.Tensor", x, -1, -3, 99, 2),
    ("select.int", x, 1, -1),
    ("narrow", x, 2, -3, 2),
    ("diagonal", x, -1, 2, 0),
    ("unfold", x, 2, 2, 2),
    ("as_strided", x, [3, 2], [5, 0], 7),
    ("split.Tensor", x, 3, 2),
    ("split_with_sizes", x, [1, 0, 2], 1),
    ("unbind.int", x, 1),
]:
    base, dot, overload = name.partition(".")
    case(name, *args)
    case(f"{base}_copy{dot}{overload}", *args, dynamic=True)

case("reshape", x, [RunTime(-1), RunTime(8)], dynamic=True)
case("_unsafe_view", rand(0, 3), [3, 0, 2])
raises("view", x, [RunTime(5), -1], result=matrix, dynamic=True)
for name in ("reshape_as", "view_as"):
    case(name, x, matrix)
for name in ("ravel", "numpy_T", "mT", "adjoint"):
    case(name, x)
for name in ("mH", "matrix_H"):
    case(name, rand(2, 3, dtype=torch.complex64))
case("flatten.using_ints", number)
case("unflatten.int", x, -1, [-1, 2])
for rank in (1, 2, 3):
    case(f"atleast_{rank}d", number)
    case(f"atleast_{rank}d.Sequence", [number, vector, matrix, x])
for name in ("swapaxes", "swapdims", "movedim.int", "moveaxis.int"):
    case(name, x, 0, -1)
for name in ("movedim.intlist", "moveaxis.intlist"):
    case(name, ones, [3, 0], [1, 2])
case("broadcast_to", vector, [RunTime(2), RunTime(-1)], dynamic=True)
raises("expand", rand(1), [RunTime(-2)], result=vector, dynamic=True, reason="negative")
case("expand_as", rand(3, 1), x)
case("sum_to_size", x, [3, 1])
case("broadcast_tensors", [x, rand(3, 1), number], dynamic=True)
case("meshgrid", [vector, number, rand(2)])
case("meshgrid.indexing", [vector, rand(3), rand(2)], indexing="xy")
case("prims.collapse", x, 1, 2)
case("prims.split_dim", x, 2, 2)
case("prims.squeeze", ones, [2])
raises("unflatten.int", rand(0, 4), 1, [3, 2], result=rand(0, 3, 2))

case("slice.Tensor", x, 1, RunTime(-9), RunTime(2), RunTime(2**62), dynamic=True)
raises("select.int", x, 0, RunTime(2), result=x[0], reason="out of bounds")
case("narrow.Tensor", x, 1, torch.tensor(-2), 2)
raises("narrow", x, 1, RunTime(2), 2, result=x[:, :2], reason="out of bounds")
case("linalg_diagonal", x, offset=9)
case("unfold", number, 0, 1, 1)
raises("as_strided", vector, [2, 2], [RunTime(4), 1], result=rand(2, 2), reason="out of bounds")
case("slice_scatter", x, rand(2, 3, 2), 2, 1, None, 2)
case("slice_scatter", x, rand(2, 2, 4), 1, RunTime(-3), 9, RunTime(2))
case("select_scatter", x, ints(0, 9, 2, 4), 1, RunTime(-2))
case("diagonal_scatter", matrix, rand(3), 3)
case("as_strided_scatter", matrix, rand(2, 2), [2, 2], [1, 7], 3)
case("slice_backward", rand(2, 3), [4, 3], 0, 1, 9, 2)
case("select_backward", vector, [5, 2], 1, -1)
case("diagonal_backward", rand(2), [3, 4], -1, 0, 1)
case("unfold_backward", rand(3, 2, 3), [7, 2], 0, 3, 2)

case("cat", [x, rand(0), ints(0, 9, 2, 130, 4)], -2, dynamic=True)
raises("cat", [x, rand(2, 2, 2)], 1, result=x, dynamic=True, reason="cannot be joined")
for name in ("concat", "concatenate", "stack", "hstack", "vstack", "row_stack", "dstack", "column_stack"):
    case(name, [vector, vector.double() + 1])
case("_chunk_cat", [rand(2, 5), x], 1, 2)
case("block_diag", [matrix, number, vector > 0])
for name in ("split.sizes", "unsafe_split_with_sizes"):
    case(name, vector, [RunTime(2), 3], dynamic=True)
raises("split_with_sizes", vector, [2, 2], result=[rand(2), rand(2)], reason="add up")
case("unsafe_split.Tensor", rand(0), 2)
case("chunk", rand(6), 4, dynamic=True)
case("unsafe_chunk", rand(0), 3)
case("tensor_split.sections", vector, 3)
case("tensor_split.indices", vector, [3, 1, -1, 9])
for cuts in (torch.tensor(2), torch.tensor([1, 4])):
    case("tensor_split.tensor_indices_or_sections", vector, cuts)
for name in ("hsplit", "vsplit", "dsplit"):
    case(f"{name}.int", rand(2, 4, 6), 2)
    case(f"{name}.array", x, [1, 2])

case("repeat", x, [2, 1, RunTime(3), 2], dynamic=True)
case("tile", x, [0, 2])
case("repeat_interleave.self_int", x, 2, 1)
case("repeat_interleave.self_Tensor", matrix, torch.tensor([2]), dynamic=True)
case("repeat_interleave.Tensor", ints(0, 4, 130), dynamic=True)
raises("repeat_interleave.Tensor", torch.tensor([3, -1]), result=ints(0, 1, 2), dynamic=True, reason="negative")
case("flip", x, [0, -1])
for name in ("fliplr", "flipud", "diagflat"):
    case(name, matrix)
for turns in (-1, 1, 2):
    case("rot90", x, turns, [2, 0])
case("roll", x, [RunTime(-7), 1, 2], [2, 1, 1])
case("roll", x, [5])
case("tril", x, RunTime(-1))
case("triu", rand(3, 130, dtype=torch.complex64), 1)
case("diag_embed", x, -1, 3, 1)
case("diag", vector, 2)
case("diag", matrix, -1)
case("pixel_shuffle", rand(2, 8, 2, 3), 2)
case("pixel_unshuffle", rand(2, 4, 6), 2)
for name in ("channel_shuffle", "native_channel_shuffle"):
    case(name, rand(2, 6, 2, 2), 2)
case("cartesian_prod", [vector, rand(2), rand(3)])
case("combinations", vector, 3)
case("combinations", vector, 2, True, dynamic=True)
case("diff", x, 2, 1, rand(2, 1, 4), rand(2, 2, 4))
case("diff", x > 0)
case("diff", torch.complex(torch.zeros(3), torch.tensor([0, -torch.inf, 0])))

case("constant_pad_nd", x.long(), [2, -1, -1, 1], 2.5)
case("pad", x, [RunTime(1), RunTime(-2)], "constant", 1.5, dynamic=True)
for mode in ("reflect", "replicate", "circular"):
    case("pad", x, [3, -1, 1, 2], mode)
raises("reflection_pad1d", x, [RunTime(4), 0], result=x, dynamic=True, reason="less than")
for kind in ("reflection", "replication"):
    for count in (1, 2, 3):
        name, image, padding = f"{kind}_pad{count}d", rand(2, *[3, 4, 5][:count]), [2, 1, -1, 2, 0, 1][: 2 * count]
        case(name, image, padding)
        case(f"{name}_backward", torch.randn_like(getattr(torch.ops.aten, name)(image, padding)), image, padding)


def strided_after(name, steps, offset, **fields):
    """`as_strided` of what `steps`, each an op and its other arguments, make of `x`."""
    writer, tensor = Writer(False), x
    value = writer.operand(x, "Tensor")
    for step, *args in [*steps, ("as_strided", [2, 2], [1, 3], offset)]:
        full_name, op = find_op(step)
        given = list(zip(op._schema.arguments[1:], args, strict=True))
        tensor = op(tensor, **{param.name: arg for param, arg in given})
        others = [writer.operand(arg, str(param.type)) for param, arg in given]
        ty, operands = writer.type_of(tensor), [value, *others]
        [value] = writer.emit(f"{full_name} {names(operands)} : {types(operands)} -> {ty}", ty)
    program(f"as_strided_{name}", writer.function([value]), [x], [tensor], **fields)


TRANSPOSE, SLICE = ("transpose.int", 0, 2), ("slice.Tensor", 1, 1, 3, 1)
strided_after("views", [("view", [4, 3, 2]), TRANSPOSE, SLICE], None)
strided_after("offset", [SLICE], 1)
strided_after("contiguous", [TRANSPOSE, ("contiguous", 0)], None)
strided_after("computed", [SLICE, ("neg",)], 1)
strided_after("reshape", [SLICE, ("reshape", [-1])], 1, refusal="strides of the operand")
strided_after("permuted", [TRANSPOSE, ("neg",)], None, refusal="strides of the operand")
raises("view", rand(12), [RunTime(2**62 + 3), RunTime(4)], result=rand(3, 4), dynamic=True, reason="too large")
