#!/usr/bin/env python3
"""Prints the fitted coefficients and the digits of constants in rules/maths. Needs mpmath."""

from collections.abc import Callable

from mpmath import cos, erf, erfc, exp, floor, log, matrix, mp, mpf, nint, pi, qr_solve, sqrt, tanh

mp.prec = 1400
Curve = Callable[[mpf], mpf]


def fit(name: str, curve: Curve, low: float, high: float, count: int, digits: int, weight: Curve = lambda _: 1) -> None:
    """Least squares at Chebyshev's points, which comes close to the least maximum of the weighted error."""
    with mp.workprec(200):
        points = [(low + high) / 2 + (high - low) / 2 * cos(pi * (k + 0.5) / (4 * count)) for k in range(4 * count)]
        powers = matrix([[weight(x) * x**k for k in range(count)] for x in points])
        wanted = matrix([weight(x) * curve(x) for x in points])
        found, _ = qr_solve(powers, wanted)
        error = max(abs(miss) for miss in powers * found - wanted)
    print(f"{name}, off by {float(error):.1e}: [{', '.join(f'{float(c):.{digits}g}' for c in found)}]")


def erfc_rest(t: mpf) -> mpf:
    x = 2 * (1 + t) / (1 - t)
    return log((1 + 2 * x) * erfc(x) * exp(x * x))


for dtype, digits, counts, last in [("f32", 9, (5, 7, 11), 10.1), ("f64", 17, (11, 12, 24), 27.3)]:
    fit(f"tanh {dtype}", lambda z: (tanh(sqrt(z)) / sqrt(z) - 1) / z, 0, 0.625**2, counts[0], digits, lambda z: z)
    fit(f"erf {dtype}", lambda z: erf(sqrt(z)) / sqrt(z) - 1, 0, 1, counts[1], digits)
    fit(f"erfc {dtype}", erfc_rest, -0.6, (last - 2) / (last + 2), counts[2], digits)
fit("log erfc f32", lambda t: log(erfc(t + 1)), 0, 3, 6, 9, lambda t: erfc(t + 1))

for dtype, places in [("f32", (11, 23, 35)), ("f64", (25, 51, 77))]:
    pieces: list[mpf] = []
    for place in places:
        pieces.append(nint((pi / 2 - sum(pieces)) * 2**place) / 2**place)
    print(f"pi / 2 {dtype}:", [float(piece) for piece in [*pieces, pi / 2 - sum(pieces)]])
for name, value in [("pi", +pi), ("ln 2", log(2)), ("1 / ln 2", 1 / log(2)), ("1 / ln 10", 1 / log(10))]:
    print(f"{name}:", [float(value), float(value - float(value))])
print("2 / pi:", ", ".join(f"0x{int(floor(2 / pi * 2 ** (32 * k))) % 2**32:08x}" for k in range(1, 39)))
