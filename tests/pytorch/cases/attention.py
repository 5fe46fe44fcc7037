import torch
from support import RunTime, case, evaluate, ints, program, rand, tensor_type

q, k, v = rand(2, 4, 5, 8), rand(2, 2, 7, 8), rand(2, 2, 7, 8)
mask = rand(5, 7) > 0
mask[1] = False
bias = torch.where(mask, rand(5, 7), -torch.inf)

case("scaled_dot_product_attention", q, k, v, mask, enable_gqa=True, dynamic=True)
case("scaled_dot_product_attention", 30 * q[0], q[1], q[1], None, RunTime(0.0), RunTime(True), scale=RunTime(0.3))
case("_scaled_dot_product_attention_math", q, k, v, bias, enable_gqa=True)
FLASH = "_scaled_dot_product_flash_attention_for_cpu"
for causal, options in ((True, {}), (False, {"attn_mask": bias, "scale": 0.2})):
    case(FLASH, q, k, v, 0.0, causal, **options)
    saved = evaluate(FLASH, [q, k, v, 0.0, causal], options)
    case(f"{FLASH}_backward", rand(*q.shape), q, k, v, *saved, 0.0, causal, dynamic=causal, **options)


def drops_a_quarter(weights):
    kept = weights != 0
    assert abs(kept.float().mean() - 0.75) < 0.02
    torch.testing.assert_close(weights[kept], torch.full_like(weights[kept], 1 / 128 / 0.75))


case(
    "scaled_dot_product_attention", torch.zeros(128, 2), rand(128, 2), torch.eye(128), None, 0.25, check=drops_a_quarter
)

SCORE, PLACE, TRUTH = (f"!torch.vtensor<[],{dtype}>" for dtype in ("f32", "si32", "i1"))
PLACES = ", ".join(f"%{name}: {PLACE}" for name in "bhij")
Q, K, ROWS = tensor_type(q), tensor_type(k), tensor_type(q[..., 0])
FLEX = f"""
func.func private @score(%s: {SCORE}, {PLACES}) -> {SCORE} {{
  %one = torch.constant.int 1
  %0 = torch.aten.tanh %s : {SCORE} -> {SCORE}
  %1 = torch.aten.mul.Tensor %h, %j : {PLACE}, {PLACE} -> {PLACE}
  %2 = torch.aten.add.Tensor %0, %1, %one : {SCORE}, {PLACE}, !torch.int -> {SCORE}
  return %2 : {SCORE}
}}
func.func private @mask({PLACES}) -> {TRUTH} {{
  %0 = torch.aten.gt.Tensor %i, %j : {PLACE}, {PLACE} -> {TRUTH}
  return %0 : {TRUTH}
}}
func.func @main(%q: {Q}, %k: {K}, %v: {K}) -> ({Q}, {ROWS}) {{
  %none = torch.constant.none
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:3 = torch.hop_flex_attention %q, %k, %v, %none, %true, %false
    {{enable_gqa = true, score_mod_fn = @score, mask_mod_fn = @mask}}
    : {Q}, {K}, {K}, !torch.none, !torch.bool, !torch.bool -> {Q}, {ROWS}, !torch.none
  return %0#0, %0#1 : {Q}, {ROWS}
}}"""
keys, values = k.repeat_interleave(2, 1), v.repeat_interleave(2, 1)
scores = (q @ keys.mT / 8**0.5).tanh() + torch.arange(4).view(4, 1, 1) * torch.arange(7)
scores = scores.masked_fill(torch.ones(5, 7).triu().bool(), -torch.inf)
expected = [scores.softmax(-1).nan_to_num() @ values, scores.logsumexp(-1) / torch.tensor(2.0).log()]
program("hop_flex_attention", FLEX, [q, k, v], expected)


def rotary(x, positions, interleaved, heads, rotated):
    tables = [rand(9, (rotated or 8) // 2) for _ in range(2)]
    listed = positions if positions.dim() == 2 else (positions + torch.arange(5)).expand(2, 5)
    options = {"interleaved": bool(interleaved), "num_heads": heads, "rotary_embedding_dim": rotated}
    expected = 2 * torch.onnx.ops.rotary_embedding(x, *tables, listed, **options)
    X, P, T = map(tensor_type, (x, positions, tables[0]))
    text = f"""
    func.func @main(%x: {X}, %p: {P}, %cos: {T}, %sin: {T}) -> {X} {{
      %interleaved = torch.constant.int {interleaved}
      %packed = torch.constant.int 0
      %heads = torch.constant.int {heads}
      %rotated = torch.constant.int {rotated}
      %scale = torch.constant.float 2.0
      %0 = torch.onnx.rotary_embedding %x, %p, %cos, %sin, %interleaved, %packed, %heads, %rotated, %scale
        : {X}, {P}, {T}, {T}, !torch.int, !torch.int, !torch.int, !torch.int, !torch.float -> {X}
      return %0 : {X}
    }}"""
    program("onnx.rotary_embedding", text, [x, positions, *tables], expected)


rotary(q, ints(0, 9, 2, 5), 0, 0, 0)
rotary(rand(2, 5, 24), torch.tensor([3]), 1, 3, 4)


# Several panels of queries and blocks of keys, each with a rest.
q, k, v = rand(2, 4, 75, 10), rand(2, 2, 101, 10), rand(2, 2, 101, 7)
mask = rand(2, 1, 75, 101) > 0
mask[0, 0, 3] = False
mask[1, 0, 70, :96] = False
SDPA = "scaled_dot_product_attention"
for dynamic in (False, True):
    case(SDPA, q, k, v, mask, enable_gqa=True, dynamic=dynamic)
    case(SDPA, 20 * q, k, v, is_causal=True, enable_gqa=True, dynamic=dynamic)
case(SDPA, q[:, :2], k[:1], v[:1], torch.where(mask[1, :, :1], 0, torch.finfo().min))
case(SDPA, q[0, 0].double(), k[0, 0, :9].double(), v[0, 0, :9].double(), is_causal=True)
case(SDPA, q[0].half(), q[1].half(), q[1].half(), rand(75, 75).half())
case(SDPA, q[0, 0], k[0, 0, :0], v[0, 0, :0])
case(SDPA, rand(1, 1_100, 4), rand(1, 1_100, 4), rand(1, 1_100, 4), is_causal=True)
case(FLASH, q, k, k, 0.0, True)
case(FLASH, q, k, k, attn_mask=torch.where(mask, 0, -torch.inf))
