"""Each op is gone after `--torch-decompose-complex-ops`, and the results stay. `run.py --through` tries all others."""

import torch
from support import CASES, RunTime, case, find_op, ints, program, rand


def decomposed(name, *args, **kwargs):
    case(name, *args, **kwargs)
    CASES[-1].through, CASES[-1].removed = "torch-decompose-complex-ops", find_op(name)[0]


x, image = rand(2, 3, 4), rand(2, 4, 6, 6)
extremes = torch.tensor([-torch.inf, -1e30, -90, -0.0, 1e-20, 90, 1e30, torch.inf, torch.nan])
for name in ["silu", "mish", "softplus", "elu", "log_sigmoid", "hardswish", "trunc", "nan_to_num", "sign"]:
    decomposed(name, extremes)
decomposed("fmod.Tensor", extremes, torch.tensor(-3.0))
decomposed("logcumsumexp", rand(2, 11) * 200, 1)
decomposed("var.correction", x + 1e4, [0, 2], dynamic=True)
decomposed("log_softmax.int", x.half(), 1, dynamic=True)
decomposed("layer_norm", x, [4], rand(4), rand(4), dynamic=True)
decomposed("group_norm", image, 2, rand(4), rand(4), dynamic=True)
decomposed("batch_norm", image, rand(4), None, rand(4), rand(4).abs(), False, 0.1, 1e-5, False)
decomposed("linear", x.bfloat16(), rand(5, 4).bfloat16(), rand(5).bfloat16(), dynamic=True)
decomposed("addmm", extremes[-2:], rand(3, 4), rand(4, 2), beta=RunTime(0.0), alpha=2)
decomposed("einsum", "bii,bij,kj->kb", [rand(2, 3, 3), x, rand(5, 1)], dynamic=True)
decomposed("scaled_dot_product_attention", image, image[:, :2], image[:, 2:], is_causal=True, enable_gqa=True)
decomposed("cross_entropy_loss", x, ints(0, 3, 2, 4), rand(3).abs(), 1, 2, 0.1, dynamic=True)
decomposed("select.int", x, 1, RunTime(-1), dynamic=True)
decomposed("roll", x, [-5, 1], [2, 0], dynamic=True)
decomposed("chunk", x, 2, 1)
decomposed("index.Tensor", image, [None, ints(-4, 4, 5, 1), ints(0, 6, 3)])
decomposed("index_put", x, [None, torch.tensor([True, False, True])], rand(2, 4), True)
decomposed("nonzero", x > 0, dynamic=True)
decomposed("nonzero", rand(1, 0), dynamic=True)
decomposed("poisson_nll_loss", *torch.tensor([[2], [255]], dtype=torch.uint8), True, False, 1e-8, 0)
decomposed("repeat_interleave.Tensor", torch.tensor([0, 2, 0, 3, 0]), dynamic=True)
decomposed("adaptive_avg_pool2d", image, [3, 2])
decomposed("fft_rfft", x, 7, 1, "ortho")

# The copy has a storage of its own, though decomposing removes it.
STRIDED_COPY = """func.func @main(%x: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2],f32> {
  %none = torch.constant.none
  %0 = torch.constant.int 0
  %1 = torch.constant.int 1
  %2 = torch.constant.int 2
  %twos = torch.prim.ListConstruct %2 : (!torch.int) -> !torch.list<int>
  %part = torch.aten.slice.Tensor %x, %0, %1, %none, %2
    : !torch.vtensor<[6],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[3],f32>
  %copy = torch.aten.clone %part, %0 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3],f32>
  %y = torch.aten.as_strided %copy, %twos, %twos, %0
    : !torch.vtensor<[3],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2],f32>
  return %y : !torch.vtensor<[2],f32>
}"""
six = rand(6)
program("strided_copy", STRIDED_COPY, six, six[1::2].clone().as_strided([2], [2], 0), through=CASES[-1].through)
