"""Fourier transforms."""

import torch
from support import RunTime, case, ints, raises, rand

C = torch.complex64

for name in ("fft", "ifft", "rfft", "ihfft", "hfft", "irfft"):
    x = rand(3, 4, 6, dtype=torch.float32 if name in ("rfft", "ihfft") else C)
    case(f"fft_{name}", x, 7, 1, "forward")
    case(f"fft_{name}2", x)
    case(f"fft_{name}n", x, [-1, 2], [2, 0], "ortho")

# A power of two, mixed factors, a large prime, and lengths that only the run knows.
for n in (4096, 2310, 1009):
    case("fft_fft", rand(2, n, dtype=C), None, -1, "ortho")
case("fft_fft", rand(2, 3 * 8 * 49, dtype=C), None, -1, "ortho", dynamic=True)
case("fft_ifft", rand(131, 2, dtype=C), None, 0, dynamic=True)
case("fft_irfft", rand(2, 600, dtype=torch.float64))
case("fft_rfft", ints(0, 9, 1))
raises("fft_irfft", rand(1, dtype=C), result=rand(0), dynamic=True)

# The kernel: each shape of its passes, panels that overlap, rows that leave the cache, columns, and Bluestein's method.
for n in (8, 32, 128, 2048, 2**17):
    case("fft_ifft", rand(2, n, dtype=C), None, -1, "ortho")
    case("fft_rfft", rand(2, 2 * n), None, -1, "ortho")
for n in (49, 117, 200, 2310, 3**10, 10**5):
    case("fft_rfft", rand(2, 2 * n), None, -1, "ortho")
    case("fft_irfft", rand(2, n + 1, dtype=C), None, -1, "ortho")
case("fft_fft", rand(143, 7, dtype=C), None, 0, "ortho")
case("fft_irfft", rand(33, 5, dtype=C), None, 0)
case("fft_fft", rand(2**20, dtype=C), None, -1, "ortho")
case("fft_rfft", rand(2**20), None, -1, "ortho")
case("fft_irfft", rand(3, 2**15 + 1, dtype=torch.float64))
case("fft_fft", rand(5, 50, dtype=C), 64, -1, "forward", dynamic=True)
case("fft_fft", rand(2, 256, 37, dtype=C), None, 1, "ortho")
case("fft_fft", rand(64, 3, dtype=C), None, 0)
case("fft_rfft", rand(32, 5), None, 0)
case("fft_rfft2", rand(2, 64, 128), None, [-2, -1], "ortho")
case("fft_irfft2", rand(32, 33, dtype=C))
case("fft_ihfft", rand(3, 64))
case("fft_fft", rand(10007, 2, dtype=C), None, 0, "ortho")

case("_fft_c2c", rand(3, 4, dtype=C), [0, 1], 1, False)
case("_fft_r2c", rand(3, 5), [1], 2, False)
case("_fft_c2r", rand(3, 4, dtype=C), [0, 1], 0, 7)
case("fft_fftshift", rand(3, 4))
case("fft_ifftshift", rand(3, 5), [-1])
case("fft_fftfreq", 5, RunTime(0.5))
case("fft_rfftfreq", 6, 2.0)

case("stft", rand(2, 40), 8, 3, 5, rand(5), True, None, False)
case("stft", rand(40, dtype=C), 8, None, None, rand(8))
case("stft", rand(40), 8, 2, 4, rand(4), False, False, True, True)
case("stft.center", rand(2, 800), 400, 160, None, torch.hann_window(400), return_complex=True, tolerance=1e-4)
case("istft", rand(2, 5, 7, dtype=C), 8, 3, 6, torch.rand(6) + 0.5)
case("istft", rand(8, 7, dtype=C), 8, 2, None, torch.rand(8) + 0.5, False, True, False, 25, True)
raises("istft", rand(5, 7, dtype=C), 8, 4, None, torch.zeros(8), result=rand(24), reason="zero")
