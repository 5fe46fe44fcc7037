import torch
from support import RunTime, add_call, case, raises, rand

aten = torch.ops.aten
x, grad = rand(3, 4, 5), rand(3, 4, 5)
weight, bias, mean, variance = rand(4), rand(4), rand(4), rand(4).abs()
stats = (weight, bias, mean, variance)
ALL = [True] * 3

case("layer_norm", rand(2, 3000) + 100, [3000], rand(3000), None, RunTime(1e-3), tolerance=1e-4)
raises("layer_norm", x, [4], result=x, reason="does not end in", dynamic=True)
case("native_layer_norm", x.half(), [4, 5], rand(4, 5), rand(4, 5), 1e-5)
case("native_layer_norm", rand(2, 0), [0], None, None, 1e-5)
saved = aten.native_layer_norm(x, [5], None, None, 1e-5)[1:]
case("native_layer_norm_backward", grad, x, [5], *saved, rand(5), rand(5), ALL)

case("rms_norm", rand(2, 130, dtype=torch.bfloat16), [130], rand(130, dtype=torch.bfloat16))
case("_fused_rms_norm", x, [4, 5], None, RunTime(0.1))
# PyTorch has no kernel for this on the CPU, so autograd gives the answer.
leaves = [x.clone().requires_grad_(), rand(5).requires_grad_()]
output, factor = aten._fused_rms_norm(leaves[0], [5], leaves[1], 0.1)
gradients = torch.autograd.grad(output, leaves, grad)
arguments = (grad, x, [5], factor.detach(), leaves[1].detach(), ALL[:2])
add_call("_fused_rms_norm_backward", arguments, {}, gradients, expected=list(gradients))

case("group_norm", x, RunTime(2), weight, bias)
raises("group_norm", x, 3, result=x, reason="do not split")
case("native_group_norm", x, None, bias, 3, 4, 5, 2, 1e-5)
saved = aten.native_group_norm(x, weight, bias, 3, 4, 5, 2, 1e-5)[1:]
case("native_group_norm_backward", grad, x, *saved, weight, 3, 4, 5, 2, ALL)

for training in (False, True):
    case("batch_norm", x, *stats, RunTime(training), 0.1, 1e-5, False)
    case("instance_norm", x, *stats, training, 0.1, 1e-5, False)
    case("native_batch_norm", x.bfloat16(), *stats, training, 0.1, 1e-5)
    saved = aten.native_batch_norm(x, weight, bias, mean.clone(), variance.clone(), training, 0.1, 1e-5)[1:]
    case("native_batch_norm_backward", grad, x, weight, mean, variance, *saved, training, 1e-5, [True, True, training])
case("batch_norm", rand(0), None, None, None, None, True, 0.1, 1e-5, False)
case("_native_batch_norm_legit", x, *stats, True, 0.1, 1e-5)
case("_native_batch_norm_legit.no_stats", rand(3000, 2), None, None, True, 0.1, 1e-5)
case("_native_batch_norm_legit_no_training", x, *stats, 0.1, 1e-5)
case("_native_batch_norm_legit_functional", x, *stats, True, 0.3, 1e-5)

case("_weight_norm", x, rand(1, 4, 1), 1)
case("_weight_norm", x, rand(), -1)
case("_weight_norm_interface", x.half(), rand(1, 1, 5, dtype=torch.float16), 2)
gains = rand(3, 1, 1)
case("_weight_norm_interface_backward", grad, x, gains, aten._weight_norm_interface(x, gains)[1], 0)
