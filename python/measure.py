"""Compares `torch.compile(backend="opforge")` with eager mode on pretrained models. Any fallback is an error.

PYTHONPATH=../shared/tools python python/measure.py resnet18 minilm gpt2 vit smollm2 whisper generate
"""

import statistics
import sys
import time
import warnings
from collections.abc import Callable
from functools import partial

import torch
import transformers
from export_model import MODELS, load
from torch._dynamo.utils import counters

import opforge

RUNS = 20
PROMPTS = ["The capital of France is", "Once upon a time, in a land far away, there", "def fibonacci(n):"]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def forward(name: str) -> None:
    model, x = load(name)
    compiled, expected = partial(torch.compile(model, backend="opforge"), x), model(x)
    first = seconds(compiled)
    torch.testing.assert_close(compiled(), expected, rtol=1e-3, atol=1e-3 * expected.abs().mean().item())
    times = [1e3 * seconds(compiled) for _ in range(RUNS)]
    print(f"{name}: first call {first:.1f} s, best {min(times):.2f} ms, median {statistics.median(times):.2f} ms")


def generate() -> None:
    hub_id = MODELS["smollm2"].split(":")[1]
    model = transformers.AutoModelForCausalLM.from_pretrained(hub_id, dtype=torch.float32).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(hub_id)
    eager, compiled = model.forward, torch.compile(model.forward, backend="opforge")

    def tokens(prompt: str, step: Callable[..., object]) -> tuple[list[int], float]:
        model.forward, inputs, start = step, tokenizer(prompt, return_tensors="pt"), time.perf_counter()
        found = model.generate(**inputs, do_sample=False, min_new_tokens=RUNS, max_new_tokens=RUNS)
        return found[0].tolist(), time.perf_counter() - start

    for prompt in PROMPTS:
        (expected, eager_time), (found, own_time) = tokens(prompt, eager), tokens(prompt, compiled)
        assert found == expected, (found, expected)
        graphs = counters["stats"]["unique_graphs"]
        print(f"{RUNS} tokens in {own_time:.2f} s, eager {eager_time:.2f} s; {graphs} graphs so far", flush=True)


if __name__ == "__main__":
    warnings.simplefilter("error", opforge.FallbackWarning)
    with torch.no_grad():
        for wanted in sys.argv[1:]:
            torch.compiler.reset()
            counters.clear()
            generate() if wanted == "generate" else forward(wanted)
