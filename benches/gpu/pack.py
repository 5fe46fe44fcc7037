"""Packs what a machine with an NVIDIA GPU needs to check and time opforge: there, unpack it and start `run.py`.

    pack.py BUNDLE.tar.xz [--corpus FOLDER_OR_ARCHIVE]... [--models FOLDER]

The binary is $OPFORGE, or target/release/opforge. The models are those of `export_model.py`. Their weights would not
fit, so each large one is replaced by its mean and its deviation, from which `run.py` draws another.
"""

import argparse
import json
import os
import shutil
import statistics
import struct
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any

MOST_BYTES = 50 << 20
# Digits of a weight: one with more is summarised, from that many.
MOST_DIGITS = 1 << 15


def summary(name: str, digits: str) -> dict[str, Any]:
    if len(digits) <= MOST_DIGITS or "float32" not in name:
        return {"digits": digits}
    step = 8 * (len(digits) // MOST_DIGITS)
    sample = bytes.fromhex("".join(digits[at : at + 8] for at in range(0, len(digits), step)))
    values = [value for (value,) in struct.iter_unpack("<f", sample)]
    return {"count": len(digits) // 8, "mean": statistics.fmean(values), "deviation": statistics.pstdev(values)}


def pack_model(program: Path, folder: Path) -> None:
    with program.open() as file:
        text = "".join(iter(file.readline, "{-#\n"))
        # The first four bytes of a weight are its alignment.
        pairs = (line.strip().split(': "0x') for line in file if ': "0x' in line)
        weights = {name: summary(name, digits.rstrip('",')[8:]) for name, digits in pairs}
    tensors = program.with_suffix(".safetensors").read_bytes()
    start = 8 + int.from_bytes(tensors[:8], "little")
    given = json.loads(tensors[8:start])["in.0"]
    first, end = given["data_offsets"]
    packed = {"text": text, "weights": weights, "input": tensors[start + first : start + end].hex()}
    (folder / f"{program.stem}.json").write_text(json.dumps(packed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--corpus", type=Path, action="append", default=[])
    parser.add_argument("--models", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "opforge-gpu")
        shutil.copytree(Path(__file__).parent, root, ignore=shutil.ignore_patterns("pack.py", "__pycache__"))
        subprocess.run(
            ["strip", "-o", root / "opforge", os.environ.get("OPFORGE", "target/release/opforge")], check=True
        )
        for folder in ["corpora", "models"]:
            (root / folder).mkdir()
        for corpus in options.corpus:
            if corpus.is_dir():
                shutil.copytree(corpus, root / "corpora" / corpus.name, copy_function=shutil.copyfile)
            else:
                with tarfile.open(corpus) as archive:
                    archive.extractall(root / "corpora", filter="data")
        for program in sorted(options.models.glob("*.mlir")) if options.models else []:
            pack_model(program, root / "models")
        packed = Path(scratch, "bundle.tar.xz")
        subprocess.run(["tar", "-C", scratch, "-I", "xz -2 -T0", "-cf", packed, root.name], check=True)
        if (size := packed.stat().st_size) > MOST_BYTES:
            sys.exit(f"the bundle would have {size >> 20} MiB, and at most {MOST_BYTES >> 20} are allowed")
        shutil.move(packed, options.bundle)
    print(f"{options.bundle}: {size / (1 << 20):.1f} MiB")


if __name__ == "__main__":
    main()
