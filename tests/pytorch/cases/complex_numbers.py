import torch
from support import RunTime, case, raises, rand

C = torch.complex64

for dynamic in (False, True):
    case("add.Tensor", rand(3, 4, dtype=C), rand(4), alpha=2, dynamic=dynamic)
    case("mul.Tensor", rand(3, 40, dtype=C), rand(3, 1, dtype=C), dynamic=dynamic)
    case("div.Tensor", rand(3, 4), rand(4, dtype=C), dynamic=dynamic)
    case("mm", rand(5, 7, dtype=C), rand(7, 33, dtype=C), dynamic=dynamic)
    case("cat", [rand(2, 3, dtype=C), rand(1, 3)], dynamic=dynamic)
    case("view", rand(2, 6, dtype=C), [3, -1], dynamic=dynamic)
    case("sum.dim_IntList", rand(3, 5, dtype=C), [1], dynamic=dynamic)
case("exp", rand(9, dtype=C))
case("select.int", rand(3, 2, dtype=C), 0, RunTime(-1))
case("eq.Tensor", torch.tensor([1 + 2j, 1, 2j]), torch.tensor([1 + 2j, 1 + 1j, 2j]))
case("to.dtype", rand(4), C)
raises("lt.Tensor", rand(2, dtype=C), rand(2, dtype=C), result=torch.zeros(2, dtype=torch.bool), reason="no order")
