import torch
from support import RunTime, case, program, raises, rand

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

PAIR = "!torch.vtensor<[2],complex<f32>>"
LITERAL = f"""func.func @main() -> {PAIR} {{
  %0 = torch.vtensor.literal(VALUE : tensor<2xcomplex<f32>>) : {PAIR}
  return %0 : {PAIR}
}}
"""
z = torch.tensor([1 + 2j, -3 + 0.5j])
digits = z.numpy().tobytes().hex()
resource = f'{{-# dialect_resources: {{ builtin: {{ z: "0x04000000{digits}" }} }} #-}}'
program("listed", LITERAL.replace("VALUE", "dense<[(1.0,2.0), (-3.0,0.5)]>"), [], z)
program("splat", LITERAL.replace("VALUE", "dense<(1.0,2.0)>"), [], z[0].expand(2))
program("hexadecimal", LITERAL.replace("VALUE", f'dense<"0x{digits}">'), [], z)
program("resource", LITERAL.replace("VALUE", "dense_resource<z>") + resource, [], z)
