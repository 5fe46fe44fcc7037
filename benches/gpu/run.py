"""Checks opforge on this machine's GPU, and times it beside cuBLAS, PyTorch's fused attention and torch.compile.

    run.py [corpora] [shapes] [kernels] [models] [--match REGEX] [--no-peers] [-- OPFORGE_ARGS...]

Without names it does all four parts. All but `corpora` need PyTorch and safetensors. It fails if a result is wrong.
"""

import argparse
import importlib
import sys

from driver import Options

PARTS = ["corpora", "shapes", "kernels", "models"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--match", default="", help="only the cases whose name matches")
    parser.add_argument("--no-peers", action="store_true", help="leave out torch.compile, which takes minutes")
    parser.add_argument("--target", default="cuda", help="with another, PyTorch computes on the CPU")
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    given = parser.parse_args(sys.argv[1:split])
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    options = Options(given.target, given.match, not given.no_peers, sys.argv[split + 1 :])
    return int(not all([importlib.import_module(part).run(options) for part in given.parts or PARTS]))


if __name__ == "__main__":
    sys.exit(main())
