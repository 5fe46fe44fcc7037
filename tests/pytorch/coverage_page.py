"""Writes docs/torch-coverage.md from the cases in `cases/`: what each torch op has been seen to do.

    coverage_page.py REGISTERED [--check | --only-new]

REGISTERED lists the ops of torch-mlir, one at the start of each line. `--check` runs nothing: it fails if the page
lacks an op, if an op is in no case and has no reason for that, or if opforge mistakes which ops are registered.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from run import OPFORGE, load_cases, run_case

PAGE = Path(__file__).parents[2] / "docs" / "torch-coverage.md"
UNREGISTERED = Path(__file__).parents[2] / "dialects" / "torch" / "unregistered.ops"
ROUTES = {"Runs": [], "TOSA": ["--via=tosa", "--target=interp"], "StableHLO": ["--via=stablehlo", "--target=interp"]}
# Why an op is in no case.
REASONS = {
    r"_terminator$|global_slot\.init$": "It only ends a region.",
    r"global_slot\.set|SetAttr|CreateObject": "Refused: a program keeps no state between runs.",
    r"prim\.(Enter|Exit|Load|Store)": "Refused: TorchScript's compiler removes it before export.",
    r"prim\.Print": "Refused: a program has no output but its results.",
}
TRIES = 2
TENSOR = r"!torch\.vtensor<\[[^\]]*\],(?:complex<\w+>|[!\w.]+)>"
HEAD = """# Coverage of torch's ops

`tests/pytorch/coverage_page.py` writes this page. An op runs, or converts, if a case in `tests/pytorch/cases` that uses
it gives PyTorch's answer on that route. It has a shape function if the types that are inferred for its results agree
with PyTorch's. A dash means that no case can show this: the op gives no plain value tensor, as in-place ops do not, or
is tested only within whole programs. Ops that torch-mlir does not register are written as `torch.operator`.
"""


def ops_in(case):
    return set(re.findall(r"(?<![!\w.])torch\.[\w.]+", case.texts[False]))


def infers_types(case):
    """Whether the result types of the last op come back after they are erased, or None if it has none to erase."""
    head, *lines = case.texts[False].split("\n  ")
    if True not in case.texts or "copy.to_tensor" in case.texts[False] or not re.search(TENSOR, lines[-1]):
        return None
    erased = lambda text: re.sub(TENSOR, "!torch.vtensor", text)  # noqa: E731
    after_arrow = lambda line: line.rpartition("->")[0] + "->" + erased(line.rpartition("->")[2])  # noqa: E731
    body = [after_arrow(line) if "->" in line and "ListConstruct" not in line else line for line in lines[:-1]]
    text = "\n".join([after_arrow(head), *body, erased(lines[-1])])
    command = [OPFORGE, "opt", "--torch-refine-types", "--torch-refine-public-return"]
    output = subprocess.run(command, input=text, capture_output=True, text=True).stdout
    found, wanted = (re.findall(TENSOR, "".join(re.findall(r"return .*", text))) for text in (output, lines[-1]))
    patterns = [re.escape(ty).replace(r"\?", r"\d+") for ty in found]
    return len(found) == len(wanted) and all(map(re.fullmatch, patterns, wanted))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("registered", type=Path)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--only-new", action="store_true", help="keep the rows that the page has")
    options = parser.parse_args()
    registered = set(re.findall(r"^torch\.[\w.]+", options.registered.read_text(), re.MULTILINE))
    listed = subprocess.run([OPFORGE, "list", "ops"], capture_output=True, text=True, check=True).stdout.split()
    declared = {op for op in listed if op.startswith("torch.")}
    cases = defaultdict(list)
    for case in load_cases([]):
        for op in ops_in(case) if case.refusal is None and "--via" not in case.flags else ():
            cases[op].append(case)
    reasons = {op: why for op in declared - cases.keys() for pattern, why in REASONS.items() if re.search(pattern, op)}
    faults = [f"{op} is not declared" for op in sorted(registered - declared)]
    faults += [f"{op} is in no case" for op in sorted(declared - cases.keys() - reasons.keys())]
    if options.check:
        page = PAGE.read_text()
        starts = {op: f"`{op[6:]}` | {yes(op in registered)}" for op in sorted(declared)}
        faults += [f"{op} is not on the page" for op, start in starts.items() if start not in page]
        listed = set(re.findall(r'"([\w.]+)",', UNREGISTERED.read_text()))
        extra = {op.removeprefix("torch.").removeprefix("aten.") for op in declared - registered}
        faults += [f"{UNREGISTERED.name} is wrong about {op}" for op in sorted(listed ^ extra)]
    else:
        kept = rows_of(PAGE.read_text()) if options.only_new else {}
        PAGE.write_text(page_of(sorted(declared | registered), registered, declared, cases, reasons, kept))
    print(*faults, sep="\n")
    return int(bool(faults))


def yes(holds):
    return "-" if holds is None else "yes" if holds else "no"


def rows_of(page):
    meanings = {yes(holds): holds for holds in (None, True, False)}
    rows = re.findall(r"^\| `(.*?)` \| (.*) \| .*\|$", page, re.MULTILINE)
    return {f"torch.{op}": [meanings[cell] for cell in cells.split(" | ")] for op, cells in rows}


def page_of(ops, registered, declared, cases, reasons, kept):
    strict, outcomes = argparse.Namespace(all_dynamic=False, may_refuse=False, through=None), {}

    def passes(case, route):
        if (case.name, route) not in outcomes:
            with tempfile.TemporaryDirectory() as folder:
                outcomes[case.name, route] = run_case(case, Path(folder), strict, ROUTES[route]) is None
        return outcomes[case.name, route]

    def facts(op):
        if op in kept:
            return kept[op]
        own = [case for case in cases[op] if op.endswith(f".{case.name.split('-', 2)[2]}")]
        tried = sorted(own or cases[op], key=lambda case: (case.dynamic, sum(x.numel() for x in case.inputs)))[:TRIES]
        inferred = [found for case in own if (found := infers_types(case)) is not None]
        routes = [any(passes(case, route) for case in tried) for route in ROUTES]
        return [op in registered, op in declared, any(inferred) if inferred else None, *routes]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        rows = dict(zip(ops, pool.map(facts, ops), strict=True))
    columns = ["Op", "Registered", "Declared", "Shape function", *ROUTES, "Why it is in no case"]
    totals = [str(sum(map(bool, column))) for column in zip(*rows.values(), strict=True)]
    table = [columns, ["---"] * len(columns), [f"All {len(ops)}", *totals, ""]]
    table += [[f"`{op[6:]}`", *map(yes, row), reasons.get(op, "")] for op, row in rows.items()]
    return HEAD + "\n" + "".join(f"| {' | '.join(row)} |\n" for row in table)


if __name__ == "__main__":
    sys.exit(main())
