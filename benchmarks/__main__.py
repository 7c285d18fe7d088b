"""Run benchmark suites, each the `run(options)` of the module of its name, and print Markdown tables."""

import argparse
from importlib import import_module
from pathlib import Path

from benchmarks.harness import machine

SUITES = {
    "sums": "plain sums beside Tamura's solver, start-up and floods of solutions",
    "arithmetic": "every other kind of cryptarithm beside CP-SAT",
    "explaining": "explanations and grades of each kind of cryptarithm",
    "generation": "making cryptarithms beside Cryptator",
    "all_fills": "every fill of open grids, beside Orca",
    "first_fill": "one fill of ordinary patterns, beside Ingrid",
    "classic": "filling or refuting with two word lists, beside Ingrid and Qxw",
    "best_fill": "the score that two seconds reach",
    "clean_fills": "weak and unprinted entries in fills from the built-in list",
    "designing": "the grids that design makes, beside printed ones",
    "features": "each crossword feature, through the library and the command",
    "files": "reading and writing puzzle files, and refusing those past the limits",
    "printing": "writing a crossword as PDF",
    "loading": "word lists, from file to engine",
    "crisscross": "laying out lists of words, by the time allowed",
    "finding": "searching the built-in list with `words`",
    "driver": "threads, checkpoints, progress, Ctrl-C and memory",
    "cluster": "Dask workers and the coordinator",
    "page": "the page in Chromium: the verdict after a key, its tools, and closing a tab",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description="Time Letterlock, beside whichever of its peers are on PATH.",
        epilog="suites:\n" + "\n".join(f"  {name:12}{subject}" for name, subject in SUITES.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("suites", nargs="*", metavar="SUITE", help="by default, all of them")
    parser.add_argument("--cases", type=Path, metavar="FOLDER", help="a folder of other inputs to use")
    parser.add_argument("--only", default="", metavar="TEXT", help="run the rows whose names hold this text")
    options = parser.parse_args()
    if unknown := set(options.suites) - set(SUITES):
        parser.error(f"no such suite: {', '.join(sorted(unknown))}")
    if options.cases and not options.cases.is_dir():
        parser.error(f"no such folder: {options.cases}")
    print(machine())
    for name in options.suites or SUITES:
        print(f"\n## {name}: {SUITES[name]}\n", flush=True)
        import_module(f"benchmarks.{name}").run(options)


if __name__ == "__main__":
    main()
