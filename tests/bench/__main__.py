"""Runs benchmarks, and prints their figures. `scripts/bench --help` lists them."""

import argparse
import json
from dataclasses import asdict
from importlib import import_module

from tests.bench.holds import TOPICS

BENCHMARKS = (
    "latency", "club", "launch", "offers", "dice", "sheet", "sight", "moves", "pictures",
    "spreadsheets", "library", "vehicles", "whole_fight", "journal", "archives", "holds", "memory",
    "collector", "soak",
    "syncs", "outage",
)  # fmt: skip
NAMES = (*BENCHMARKS, *(f"holds.{topic}" for topic in TOPICS))


def row(figure):
    target = "" if figure.at_most is None else f"at most {figure.at_most:g}"
    verdict = ": falls short" if figure.falls_short else ""
    decimals = 0 if figure.value >= 100 or isinstance(figure.value, int) else 2
    return f"  {figure.what:<68}{figure.value:>9,.{decimals}f} {figure.unit:<3} {target}{verdict}"


def main():
    parser = argparse.ArgumentParser("scripts/bench", description="Measures Tablée, on Linux.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NAMES)}")
    parser.add_argument("--json", action="store_true", help="print JSON rather than a table")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(NAMES):
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    found = {}
    for name in asked.names or BENCHMARKS:
        figures = list(import_module(f"tests.bench.{name}").measure())
        found[name] = [asdict(figure) for figure in figures]
        if not asked.json:
            print(name, *(row(figure).rstrip() for figure in figures), sep="\n", flush=True)
    if asked.json:
        print(json.dumps(found, indent=2, ensure_ascii=False))


if __name__ == "__main__":
    main()
