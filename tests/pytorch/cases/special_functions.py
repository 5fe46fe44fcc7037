from math import inf, nan

import mpmath
import torch
from support import RunTime, case, ints, raises, rand

SIZES = [0.0, 1e-20, 1e-4, 0.3, 0.5, 0.999, 1.0, 1.0005, 1.7, 2.0, 2.2, 4.5, 7.5, 11.9, 12.1, 19.25, 30.5, 200.25, inf]
EDGES = torch.tensor([*SIZES, *(-x for x in SIZES), nan])
POSITIVE = torch.tensor(SIZES[1:-1], dtype=torch.float64)
SHARES = torch.tensor([1e-300, 1e-20, 1e-4, 0.002, 0.2, 0.4999, 0.6, 0.9, 1 - 1e-12], dtype=torch.float64)


def exact(name, function, *args, tolerance=1e-10):
    """PyTorch has only about seven digits of some functions, so mpmath judges f64, by the relative error."""
    with mpmath.workdps(40):
        values = [float(function(*map(mpmath.mpf, xs))) for xs in zip(*(x.tolist() for x in args), strict=True)]
    wanted = torch.tensor(values, dtype=torch.float64)
    case(name, *args, check=lambda got: torch.testing.assert_close(got, wanted, rtol=tolerance, atol=1e-305))


FUNCTIONS = {
    "lgamma": mpmath.loggamma,
    "digamma": mpmath.digamma,
    "i0": lambda x: mpmath.besseli(0, x),
    "special_i1": lambda x: mpmath.besseli(1, x),
    "special_i0e": lambda x: mpmath.besseli(0, x) / mpmath.exp(x),
    "special_i1e": lambda x: mpmath.besseli(1, x) / mpmath.exp(x),
    "special_bessel_j0": mpmath.j0,
    "special_bessel_j1": mpmath.j1,
    "special_bessel_y0": lambda x: mpmath.bessely(0, x),
    "special_bessel_y1": lambda x: mpmath.bessely(1, x),
    "special_modified_bessel_k0": lambda x: mpmath.besselk(0, x),
    "special_modified_bessel_k1": lambda x: mpmath.besselk(1, x),
    "special_erfcx": lambda x: mpmath.erfc(x) * mpmath.exp(x * x),
}
for name, function in FUNCTIONS.items():
    case(name, EDGES)
    exact(name, function, POSITIVE)
for name in ("scaled_modified_bessel_k0", "scaled_modified_bessel_k1", "spherical_bessel_j0", "ndtr", "log_ndtr"):
    case(f"special_{name}", EDGES)
for name in ("gammaln", "digamma", "psi", "i0", "modified_bessel_i0", "modified_bessel_i1", "erfinv"):
    case(f"special_{name}", ints(-4, 9, 130))

case("special_airy_ai", EDGES[EDGES != -200.25])
exact("special_airy_ai", mpmath.airyai, torch.cat([POSITIVE, -POSITIVE]))
case("erfinv", EDGES.half())
exact("erfinv", mpmath.erfinv, torch.cat([SHARES, -SHARES]), tolerance=1e-14)
case("special_ndtri", EDGES)
case("special_ndtri", SHARES, tolerance=1e-14)

case("polygamma", 1, POSITIVE - 3.1, tolerance=1e-8)
case("polygamma", 4, EDGES)
case("polygamma", RunTime(3), POSITIVE)
case("special_polygamma", 0, EDGES)
raises("polygamma", -1, EDGES, result=EDGES, reason="negative")
case("mvlgamma", POSITIVE + 2, 5)
case("special_multigammaln", ints(2, 9, 5), RunTime(3))
case("special_zeta", EDGES.double(), EDGES.double()[:, None])
case("special_zeta.self_scalar", 3, EDGES)
case("special_zeta.other_scalar", EDGES, 1e3)

LARGE = torch.tensor([1e3, 1e3, 9e5, 9e5, 2e6, 2e6], dtype=torch.float64)
NEARBY = LARGE + LARGE.sqrt() * torch.tensor([-3, 0.5, -0.1, 4, -2, 1])
for name in ("igamma", "igammac"):
    case(name, EDGES, EDGES[:, None])
for name in ("special_gammainc", "special_gammaincc"):
    case(name, torch.cat([POSITIVE, LARGE]), torch.cat([POSITIVE.flip(0), NEARBY]), tolerance=1e-8)

POINTS = torch.tensor([-inf, -3, -1, -0.7, 0, 0.2, 0.5, 1, 1.5, nan], dtype=torch.float64)
DEGREES = torch.tensor([-1, -0.5, 0, 1, 2, 3.7, 9, 40, 41, 600, nan], dtype=torch.float64)
CHEBYSHEV = [f"{shifted}chebyshev_polynomial_{kind}" for shifted in ("", "shifted_") for kind in "tuvw"]
for name in [
    *CHEBYSHEV,
    "hermite_polynomial_h",
    "hermite_polynomial_he",
    "laguerre_polynomial_l",
    "legendre_polynomial_p",
]:
    case(f"special_{name}", POINTS, DEGREES[:, None])
    case(f"special_{name}.x_scalar", 0.25, ints(0, 6, 4))
    case(f"special_{name}.n_scalar", rand(5), RunTime(3))
