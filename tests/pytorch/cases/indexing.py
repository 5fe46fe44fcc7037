import torch
from support import RunTime, add_call, case, ints, raises, rand

x, matrix, vector, number = rand(3, 4, 5), rand(4, 6), rand(130), rand()
tensor = torch.tensor
BOUNDS = {"reason": "out of bounds"}

case("embedding", matrix, ints(0, 4, 2, 3, dtype=torch.int32))
case("embedding_dense_backward", x, ints(0, 5, 3, 4), 6, 2, True)
case("index_select", x, -2, tensor([3, 3, 0]))
case("index_select", number, 0, tensor([0]))
case("gather", x, 1, ints(0, 4, 2, 7, 3))
case("gather", number, 0, tensor([0, 0]))
case("take", x, ints(-60, 60, 2, 3))
case("take_along_dim", x, ints(-4, 4, 1, 2, 5), 1)
case("take_along_dim", x, ints(0, 60, 2, 2))
raises("embedding", matrix, tensor([-1]), result=rand(1, 6), **BOUNDS)
raises("index_select", matrix, 0, tensor([4]), result=rand(1, 6), **BOUNDS)
raises("gather", vector, 0, tensor([-1]), result=rand(1), **BOUNDS)
raises("gather", matrix, 0, ints(0, 4, 1, 7), result=rand(1, 7), dynamic=True, reason="larger")
raises("take", x, tensor([-61]), result=rand(1), **BOUNDS)

case("index.Tensor", x, [None, ints(-4, 4, 2, 1), ints(-5, 5, 3)])
case("index.Tensor", rand(2, 3, 4, 5), [None, ints(0, 3, 6), None, tensor(-1)], dynamic=True)
case("index.Tensor", x, [None, rand(4, 5) > 0], dynamic=True)
case("index.Tensor_hacked_twin", x, [tensor([True, False, True]), tensor([1, 2])], dynamic=True)
case("_unsafe_index.Tensor", x, [tensor([2, 0])])
case("_unsafe_masked_index", matrix, tensor([[True], [False]]), [tensor([-1, 99])], 2.5)
raises("index.Tensor", x, [tensor([-4])], result=rand(1, 4, 5), **BOUNDS)
raises("index.Tensor", x, [tensor([True, False])], result=x, dynamic=True, reason="shape")

case("masked_select", x, rand(4, 1) > 0, dynamic=True)
case("masked_scatter", x, rand(4, 5) > 0, vector)
case("masked_scatter_backward", x, x > 0, [7, 10])
raises("masked_scatter", matrix, matrix == matrix, rand(3), result=matrix, reason="more elements")
case("nonzero", tensor([[0.0, float("nan")], [-0.0, 1.0]]), dynamic=True)
case("nonzero", torch.zeros(130), dynamic=True)
case("argwhere", number, dynamic=True)
case("nonzero_numpy", x > 0, dynamic=True)
for size in (2, 30):
    case("nonzero_static", matrix > 0, size=size, fill_value=7)

places = ints(0, 4, 2, 4, 3)
case("scatter.src", x, 1, rand(2, 4, 3).argsort(1), x + 1)
case("scatter.value", x, 1, places, RunTime(2.5))
case("scatter.reduce", x, 1, places, x, reduce="multiply")
case("scatter.value_reduce", x, 1, places, 2, reduce="add")
case("scatter_add", x > 0, 1, places, x < 1)
case("scatter_add", number, 0, tensor([0, 0]), rand(2))
for reduce in ("sum", "prod", "mean", "amax", "amin"):
    case("scatter_reduce.two", x, 1, places, x.log(), reduce, include_self=False)
case("scatter_reduce.two", ints(-9, 9, 3, 4, 5), 1, places, ints(-9, 9, 3, 4, 5), "mean")
raises("scatter.value", vector, 0, tensor([130]), 1, result=vector, **BOUNDS)
raises("scatter_add", vector, 0, tensor([0, 1]), rand(1), result=vector, dynamic=True, reason="larger")

case("index_copy", x, 1, tensor([3, 0]), rand(3, 2, 5))
case("index_add", matrix, 0, ints(0, 4, 130), rand(130, 6), alpha=0.5)
case("index_reduce", matrix, 1, tensor([5, 0, 5]), rand(4, 3), "mean", include_self=False)
case("index_fill.int_Scalar", x, 2, tensor([-1, 0]), 3)
case("index_fill.int_Tensor", number, 0, tensor(0), tensor(2.0))
raises("index_add", vector, 0, tensor([-1]), rand(1), result=vector, **BOUNDS)

case("index_put", x, [None, ints(-4, 4, 7)], rand(7, 1), True)
case("index_put", x, [rand(3, 4) > 0], number)
case("index_put", x, [tensor([True, False, True])], rand(2, 1, 5))
for name in ("index_put.hacked_twin", "_index_put_impl", "_unsafe_index_put", "_unsafe_index_put.hacked_twin"):
    case(name, matrix, [tensor([[0], [-1]]), tensor([1, 2])], rand(2))
case("_unsafe_masked_index_put_accumulate", vector, tensor([True, False, True]), [tensor([1, 999, 1])], rand(3))
case("put", x, tensor([[0, -1], [0, 7]]), rand(4), True)
raises("index_put", vector, [tensor([130])], number, result=vector, **BOUNDS)

# Empty tensors, and a count that only the run refutes.
case("nonzero", rand(3, 0))
case("index.Tensor", rand(0, 3), [ints(0, 1, 0)], dynamic=True)
raises("index.Tensor", rand(0, 3), [tensor(0)], result=rand(3), dynamic=True, **BOUNDS)
add_call("nonzero", [rand(3)], {}, ints(0, 1, 5, 1), refusal="")
case("where", rand(3, 4) > 0, dynamic=True)
