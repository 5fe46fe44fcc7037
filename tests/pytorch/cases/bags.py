import torch
from support import case, evaluate, ints, raises, rand

weight, indices, offsets = rand(6, 3), torch.tensor([1, 2, 2, 0, 4, 2, 1]), torch.tensor([0, 2, 2, 6, 7])
for mode in (0, 1, 2):
    weights = rand(7) if mode == 0 else None
    settings = (False, mode, False, weights, mode == 1)
    case("embedding_bag.padding_idx", weight, indices, offsets, *settings, -4, dynamic=mode == 1)
    grad, *saved = evaluate("_embedding_bag", [weight, indices, offsets, *settings, 2], {})
    case("_embedding_bag_backward", grad, indices, offsets, *saved, 6, False, mode, False, weights, 2)

case("embedding_bag", weight.bfloat16(), indices, offsets)
case("_embedding_bag", weight.double(), ints(0, 6, 300, dtype=torch.int32), torch.tensor([0, 120]).int(), False, 1)
case("_embedding_bag_forward_only", weight, indices, offsets, False, 0, False, None, True)
grad, bags, *saved = evaluate("_embedding_bag", [weight.double(), indices, offsets], {})
case("_embedding_bag_dense_backward", grad, indices, bags, *saved, 6, True, 0, None)
case("_embedding_bag_per_sample_weights_backward", grad, weight.double(), indices, offsets, bags, 0, 2)

result = evaluate("_embedding_bag", [weight, indices, offsets], {})
raises("_embedding_bag", weight, indices + 2, offsets, result=result, reason="out of bounds")
raises("_embedding_bag", weight, indices, offsets + 1, result=result, reason="offsets")
