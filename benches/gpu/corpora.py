"""Runs the corpora of the bundle."""

import json

from driver import HOME, Options, outcomes, report


def run(options: Options) -> bool:
    are_right = []
    for manifest in sorted(HOME.glob("corpora/*/manifest.jsonl")):
        cases = [case for case in map(json.loads, manifest.read_text().splitlines()) if options.wants(case["name"])]
        commands = [options.command(manifest.parent / case["name"], case["rtol"], case["atol"]) for case in cases]
        are_right.append(report(manifest.parent.name, [case["name"] for case in cases], outcomes(commands)))
    return all(are_right)
