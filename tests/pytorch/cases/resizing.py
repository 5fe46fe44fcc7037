import torch
from support import RunTime, case, evaluate, ints, raises, rand

NEAREST = [f"{name}{n}d" for name in ("upsample_nearest", "_upsample_nearest_exact") for n in (1, 2, 3)]
SMOOTH = [f"_upsample_{name}2d_aa" for name in ("bilinear", "bicubic", "lanczos")]
BLENDING = ["upsample_linear1d", "upsample_bilinear2d", "upsample_trilinear3d", "upsample_bicubic2d", *SMOOTH]

for name in [*NEAREST, *BLENDING, "_upsample_inter_area2d"]:
    n = int(name.removesuffix("_aa")[-2])
    x, sizes, factors = rand(2, 2, *[9, 4, 5][:n]), [4, 7, 5][:n], [0.6, 1.7, 1.1][:n]
    corners = [[False], [True]] if name in BLENDING else [[], []]
    case(name, x, sizes, *corners[1])
    case(f"{name}.vec", x, None, *corners[0], factors, dynamic=n == 2)
    if "area" not in name:
        y = evaluate(f"{name}.vec", [x, None, *corners[0], factors], {})
        case(f"{name}_backward", y, list(y.shape[2:]), list(x.shape), *corners[0], *factors)

image = ints(0, 256, 1, 3, 23, 31, dtype=torch.uint8)
for name in ("upsample_bilinear2d", "upsample_bicubic2d", "_upsample_bicubic2d_aa"):
    case(name, image, [40, 12], False)
for sizes in ([7, 12], [40, 12]):
    case("_upsample_inter_area2d", image, sizes)

# A size that stays or doubles, with a scale that says otherwise.
for rows in (3, 150):
    case("upsample_nearest2d.vec", rand(1, 1, rows, 6), None, [1.0, 2.15])
for name in ("upsample_bilinear2d", "upsample_bicubic2d", "_upsample_bilinear2d_aa"):
    case(f"{name}.vec", rand(1, 1, 3, 6), None, False, [2.0, 1.1])

for sizes in ([4, 17], [25, 17]):
    case("_upsample_inter_area2d", rand(1, 2, 11, 130).double(), sizes)
case("upsample_nearest1d", rand(1, 1, 333).double(), [777])
case("upsample_bilinear2d", rand(1, 2, 5, 6).half(), [RunTime(8), RunTime(3)], RunTime(True), dynamic=True)
case("upsample_bicubic2d.vec", rand(1, 2, 5, 6), None, False, [RunTime(1.5), 2.0], dynamic=True)
raises("upsample_nearest2d", rand(1, 1, 2, 2), [0, 2], result=rand(1, 1, 0, 2), reason="positive")

x = rand(1, 2, 5, 6)
for mode, corners in (("nearest", None), ("bilinear", True), ("area", None)):
    case("__interpolate.size_list_scale_list", x, [7, 4], None, mode, corners, None, False)
case("__interpolate.size_list_scale_list", x, None, [1.7, 0.6], "bicubic", False, True, False)
