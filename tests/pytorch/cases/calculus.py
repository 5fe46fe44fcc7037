import torch
from support import RunTime, case, ints, raises, rand

y, places = rand(4, 120), [rand(n).abs().add(0.5).cumsum(0) for n in (4, 120)]
case("trapezoid.x", y, places[0], dim=0)
case("trapezoid.dx", ints(0, 9, 3, 4), dx=RunTime(3))
case("trapz.x", rand(2, 3, 4), rand(3, 4))
case("trapz.x", ints(0, 255, 9, dtype=torch.uint8), ints(0, 255, 9, dtype=torch.uint8))
case("cumulative_trapezoid.dx", ints(0, 255, 9, dtype=torch.uint8), dx=3)
case("trapz.dx", rand(2, 0), dx=0.5)
case("cumulative_trapezoid.x", rand(3, 4, dtype=torch.complex64), rand(3, 4))
case("cumulative_trapezoid.dx", y, dx=0.5, dim=0)

case("gradient.scalarint", ints(0, 9, 2, 3))
case("gradient.scalararray", y, spacing=RunTime(0.5), dim=[1], edge_order=2)
case("gradient.array", rand(3, 4, dtype=torch.complex64), dim=[-1, 0])
case("gradient.scalarrayint", y, spacing=[2.0, 3.0])
case("gradient.scalarrayarray", y, spacing=[2], dim=[0])
case("gradient.tensorarrayint", y, spacing=places)
case("gradient.tensorarray", y, spacing=places[::-1], dim=[1, 0], edge_order=2)
raises("gradient.scalarint", rand(2), edge_order=2, result=[rand(2)], reason="samples", dynamic=True)
