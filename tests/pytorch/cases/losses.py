from math import inf

import torch
from support import RunTime, case, ints, raises, rand

aten = torch.ops.aten
x, y = rand(4, 5) * 2, rand(4, 5)
signs = ints(0, 2, 4, 5, dtype=torch.float32) * 2 - 1
chances = torch.tensor([0.0, 1.0, 0.0, 1e-30, 0.3])
truths = torch.tensor([0.0, 0.0, 1.0, 0.5, 0.9])

case("mse_loss", rand(5000), rand(5000))
case("mse_loss_backward", rand(), x, y, 1)
case("l1_loss", rand(3, 2, dtype=torch.complex64), rand(2), 2)
case("smooth_l1_loss", x, y, 0, RunTime(0.5))
case("smooth_l1_loss_backward", y, x, y, 0, 1.5)
case("huber_loss", x.half(), y.half(), 2, 0.7)
case("huber_loss_backward", rand(), x, y, 1, 0.7)
case("kl_div", x, truths, 0)
case("kl_div", x, y, log_target=True)
case("binary_cross_entropy", chances, truths, rand(5), 0)
raises("binary_cross_entropy", chances + 1, truths, result=rand(), reason="between 0 and 1")
case("binary_cross_entropy_backward", rand(), chances, truths)
case("binary_cross_entropy_with_logits", x * 100, y.sigmoid(), rand(5), rand(4, 1).abs(), 0)
case("poisson_nll_loss", x, y.abs() * 3, True, RunTime(True), 1e-8, 0)
case("poisson_nll_loss", x.abs(), y.abs(), False, False, 1e-3, 1)
case("soft_margin_loss", x, signs)
case("soft_margin_loss_backward", rand(), x, signs, 2)
case("hinge_embedding_loss", x, signs, 0.5, 0)
case("hinge_embedding_loss", ints(-3, 3, 4, 5), signs, 1.5, 2)
case("margin_ranking_loss", x, y, signs, 0.2)
case("cosine_embedding_loss", x, y, signs[:, 0], -0.2, 0)
case("cosine_embedding_loss", ints(0, 30, 4, 5).byte(), ints(0, 30, 4, 5).byte(), signs[:, 0].long().byte(), -0.9, 0)
case("triplet_margin_loss", x, y, rand(4, 5), 2.0, 3.0, 1e-3, True, 0)

classes, weight = torch.tensor([1, -100, 4, 0]), rand(5).abs()
image, labels = rand(2, 5, 3, 2), ints(0, 5, 2, 3, 2)
for reduction in (0, 1, 2):
    case("nll_loss_forward", x, classes, weight, reduction, -100)
    case("nll_loss_backward", rand() if reduction else rand(4), x, classes, weight, reduction, -100, rand().abs())
    case("cross_entropy_loss", image, labels, weight, reduction, 2, RunTime(0.2))
case("nll_loss_forward", rand(5), torch.tensor([3]), weight, 0, -100)
case("nll_loss", x, torch.full((4,), -100))
raises("nll_loss", x, torch.tensor([0, 1, 5, 2]), result=rand(), reason="out of bounds")
case("nll_loss2d", image, labels, None, 0, RunTime(1))
case("nll_loss2d_forward", image, labels, weight, 1, 1)
case("nll_loss2d_backward", rand(2, 3, 2), image, labels, None, 0, 1, rand())
case("nll_loss_nd", rand(2, 5, 3), ints(0, 5, 2, 3))
case("cross_entropy_loss", torch.tensor([[-inf, 1.0, 2.0], [1e4, 0.0, -1e4]]), torch.tensor([1, 2]))
case("cross_entropy_loss", x, y.softmax(1), weight, 1, -100, 0.1)

classes, sets = ints(0, 5, 4), torch.tensor([[3, 0, -1, 1, 2], [-1] * 5, [0, 1, 2, 3, 4], [2, 2, 4, -1, 0]])
case("multi_margin_loss", x, classes, 2, 0.5, weight, 0)
case("multi_margin_loss", x[0], classes[:1], 1, 1, None, 0)
case("multi_margin_loss_backward", rand(4), x, classes, 2, 0.5, weight, 0)
raises("multi_margin_loss", x, classes - 5, result=rand(), reason="out of bounds")
case("multilabel_margin_loss", x[0], sets[0], 0)
case("multilabel_margin_loss_forward", x, sets, 1)
case("multilabel_margin_loss_backward", rand(), x, sets, 1, aten.multilabel_margin_loss_forward(x, sets, 1)[1])

scores, targets = rand(120, 4, 5).log_softmax(2), torch.tensor([[1, 1, 2], [3, 4, 0], [2, 2, 2], [0, 0, 0]])
lists = ([120, 7, 4, 3], [3, 2, 3, 0])
lengths = [torch.tensor(numbers) for numbers in lists]
case("ctc_loss.Tensor", scores, targets, *lengths, 0, 1, True)
case("ctc_loss.IntList", scores, torch.tensor([1, 1, 2, 3, 0, 2, 2, 2]), *lists, 4, 0)
case("ctc_loss.IntList", scores[:, 0], targets[0], [9], [3], 0, 0)
raises("ctc_loss.IntList", scores[:9], targets, *lists, result=rand(), reason="out of range")
losses, paths = aten._ctc_loss(scores.double(), targets, *lists)


def has_the_losses(found, table):
    """PyTorch leaves the table unwritten beyond each sample's lengths."""
    torch.testing.assert_close((found, table[0]), (losses, paths[0]))


for overload, given in (("", lists), (".Tensor", lengths)):
    case(f"_ctc_loss{overload}", scores.double(), targets, *given, check=has_the_losses)
    grad = rand(4, dtype=torch.float64)
    case(f"_ctc_loss_backward{overload}", grad, scores.double(), targets, *given, losses, paths, 0, overload == "")
raises("binary_cross_entropy_with_logits", rand(4, 5), rand(1, 5), result=rand(), dynamic=True)
