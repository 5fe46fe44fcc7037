"""Times pretrained models beside their peers, and writes a table and a chart.

    models.py MODELS_DIR [NAME...] [--chart FILE.svg] [--peers NAME...]

Run it with the Python of the peers, on a folder that `export_model.py` wrote. Each figure comes from one run of
`peers_on_models.py`, which takes turns between the systems. The binary is $OPFORGE, or target/release/opforge.
"""

import argparse
import html
import json
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

from programs import Program

PEERS_ON_MODELS = Path(__file__).parents[2] / "shared/tools/peers_on_models.py"
MODELS = ["resnet18", "minilm", "gpt2", "vit", "smollm2", "whisper"]
SYSTEMS = {
    "opforge": ("opforge", "#0b5cad"),
    "openvino": ("OpenVINO", "#e69f00"),
    "onnxruntime": ("ONNX Runtime", "#009e73"),
    "inductor": ("Inductor", "#cc79a7"),
    "eager": ("PyTorch eager", "#888888"),
    "iree": ("IREE", "#d55e00"),
}
Result = dict[str, Any]


def measure(folder: Path, name: str, threads: int, peers: list[str]) -> Result:
    command = [sys.executable, str(PEERS_ON_MODELS), str(folder), name, f"--threads={threads}", "--peers", *peers]
    done = subprocess.run(command, check=True, capture_output=True, text=True)
    result: Result = json.loads(done.stdout.splitlines()[-1])
    return result


def times(result: Result) -> dict[str, float]:
    return {system: result[system]["best_ms"] for system in SYSTEMS if "best_ms" in result.get(system, {})}


def print_table(results: list[Result], systems: list[str]) -> None:
    print(f"\nThreads: {results[0]['threads']}. Best times in ms.\n")
    print("| Model |", " | ".join(SYSTEMS[system][0] for system in systems), "| Over the fastest peer |")
    print("|" + " --- |" * (len(systems) + 2))
    for result in results:
        cells = [f"{times(result)[system]:.1f}" if system in times(result) else "fails" for system in systems]
        print(f"| {result['model']} |", " | ".join(cells), f"| {result['speedup']:.2f} |")
    mean = statistics.geometric_mean(result["speedup"] for result in results)
    print("| Geometric mean |" + " |" * len(systems), f"{mean:.2f} |", flush=True)


def print_compiling(folder: Path, results: list[Result]) -> None:
    print("\n| Model | Compile, s | Inductor, s | Peak memory, MB |\n|" + " --- |" * 4)
    for result in results:
        program = Program(folder / f"{result['model']}.mlir")
        program.best_ms()
        theirs = result.get("inductor", {}).get("compile_s", "")
        print(f"| {result['model']} | {result['opforge']['compile_s']:.2f} | {theirs} | {program.peak_mb} |")


def chart(results: list[Result], systems: list[str]) -> str:
    """A group of bars for each model, each as long as that system's speed is beside ours."""
    left, length, bar = 90, 480, 12
    group = bar * (len(systems) + 1)
    parts = ['<rect width="100%" height="100%" fill="white"/>']
    parts.append(f'<text x="{left}" y="18">Speed on {results[0]["threads"]} threads: longer is faster</text>')
    for row, result in enumerate(results):
        top, measured = 30 + row * group, times(result)
        name = html.escape(result["model"])
        parts.append(f'<text x="{left - 8}" y="{top + group // 2}" text-anchor="end">{name}</text>')
        for at, system in enumerate(systems):
            (label, colour), y = SYSTEMS[system], top + at * bar
            width = round(length * min(measured.values()) / measured[system]) if system in measured else 0
            figure = f"{measured[system]:.1f} ms" if system in measured else "fails"
            parts.append(f'<rect x="{left}" y="{y}" width="{width}" height="{bar - 1}" fill="{colour}"/>')
            parts.append(f'<text x="{left + width + 4}" y="{y + bar - 3}" font-size="10">{label}, {figure}</text>')
    size = f'width="{left + length + 130}" height="{30 + len(results) * group}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([head, *parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", default=MODELS)
    parser.add_argument("--chart", type=Path)
    parser.add_argument("--peers", nargs="+", choices=list(SYSTEMS)[1:], default=list(SYSTEMS)[1:-1])
    options = parser.parse_args()
    systems = ["opforge", *options.peers]
    results = [measure(options.folder, name, 2, options.peers) for name in options.names]
    print_table(results, systems)
    print_compiling(options.folder, results)
    if options.chart:
        options.chart.write_text(chart(results, systems))
    # These two would take minutes to compile again.
    quick = [peer for peer in options.peers if peer not in ("inductor", "iree")]
    print_table([measure(options.folder, name, 1, quick) for name in options.names], ["opforge", *quick])


if __name__ == "__main__":
    main()
