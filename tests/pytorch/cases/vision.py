import torch
import torchvision  # noqa: F401 (registers the ops)
from support import RunTime, case, ints, raises, rand


def boxes(count):
    corners = 12 * torch.rand(count, 2) - 3
    return torch.cat([corners, corners + 8 * torch.rand(count, 2)], 1)


case("torchvision.nms", boxes(150), rand(150).round(), 0.3, dynamic=True)
case("torchvision.nms", boxes(0), rand(0), RunTime(0.5))

x, regions = rand(2, 3, 9, 11), torch.cat([ints(0, 2, 12, 1).float(), boxes(12)], 1)
case("torchvision.roi_align", x, regions, 0.8, 2, 3, -1, True, dynamic=True)
case("torchvision.roi_align", x, regions, 1.5, 3, 2, 2, False)
case("torchvision.roi_pool", x, regions, 1.3, 3, 2)

x, w, offsets, mask = rand(2, 4, 6, 5), rand(6, 2, 3, 2), 2 * rand(2, 24, 3, 3), rand(2, 12, 3, 3)
for use_mask in (False, True):
    case("torchvision.deform_conv2d", x, w, offsets, mask, rand(6), 2, 1, 1, 0, 1, 2, 2, 2, use_mask, dynamic=use_mask)
settings = (1, 1, 0, 0, 1, 1, 2, 2, False)
raises("torchvision.deform_conv2d", x, w, offsets, mask, rand(6), *settings, result=x, reason="offsets")
