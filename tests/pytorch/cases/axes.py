"""Dimensions that are known only at run time."""

from support import RunTime, case, raises, rand

for dim in (0, 2, -2):
    case("sum.dim_IntList", rand(2, 3, 4), [RunTime(dim)], True, dynamic=True)
case("amax", rand(2, 3, 4), [RunTime(-1), RunTime(0)], dynamic=True)
case("max.dim", rand(2, 3, 4), RunTime(1))
case("softmax.int", rand(2, 3), RunTime(-2))
case("unsqueeze", rand(2, 3), RunTime(-1), dynamic=True)
case("transpose.int", rand(2, 3, 4), RunTime(0), RunTime(-1), dynamic=True)
case("cat", [rand(2, 3), rand(2, 3)], RunTime(1), dynamic=True)
raises("cumsum", rand(2, 3), RunTime(2), result=rand(2, 3), reason="out of range")
case("diag_embed", rand(2, 2), 0, RunTime(-2), -1)
case("cosine_similarity", rand(3), rand(3, 3, 3), RunTime(-1))
case("flatten.using_ints", rand(2, 3, 4), RunTime(-2), dynamic=True)
