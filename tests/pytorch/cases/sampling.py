import torch
from support import case, raises, rand

for n in (2, 3):
    x, grid = rand(2, 2, *[4, 5, 3][:n]), 1.5 * rand(2, *[3, 4, 2][:n], n)
    grad = rand(2, 2, *grid.shape[1:-1])
    extremes = grid.clone()
    extremes.view(-1)[[0, 7, 14]] = torch.tensor([torch.nan, torch.inf, -torch.inf])
    for mode, padding, corners in ((0, 0, False), (0, 2, True), (1, 1, False), (2, 2, False))[: 6 - n]:
        case(f"grid_sampler_{n}d", x, extremes, mode, padding, corners)
        case(f"grid_sampler_{n}d_backward", grad, x, grid, mode, padding, corners, [True, True], tolerance=1e-4)
    size = [2, 1, *[3, 4, 1][:n]]
    case("affine_grid_generator", rand(2, n, n + 1), size, n == 3)
    case("affine_grid_generator_backward", rand(2, *size[2:], n), size, n == 2)

case("grid_sampler", rand(1, 3, 110, 1).double(), rand(1, 120, 2, 2).double(), 0, 2, True, dynamic=True)
case("grid_sampler", rand(1, 1, 3, 3), rand(1, 4, 4, 2), 2, 0, True)
raises("grid_sampler", rand(2, 1, 3, 3), rand(1, 2, 2, 2), 0, 0, False, result=rand(2, 1, 2, 2), dynamic=True)
