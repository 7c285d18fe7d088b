"""The mean word score that `--best` reaches in two seconds, on patterns of 70 words or more."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.crosswords import benchmark_words, pattern_set, saved
from benchmarks.harness import LETTERLOCK, expect, print_table, time_command


def rows(options: Namespace, scratch: Path) -> Iterator[list[object]]:
    words = benchmark_words(options, scratch)
    grids = [grid for grid in pattern_set(options, "published").values() if len(grid.slots) >= 70]
    for way in ("-j 1", "--best --timeout 2 -j 1", "--best --timeout 2 -j 2") if grids else ():
        scores = []
        for grid in grids:
            done = time_command(LETTERLOCK, "fill", saved(grid, scratch), "-w", words.path, *way.split())
            scores.append(words.mean_score(grid, done.stdout))
        expect("true fills", all(scores), True)
        yield [f"`fill {way}`", len(grids), mean(scores), min(scores)]


def run(options: Namespace) -> None:
    with TemporaryDirectory() as scratch:
        print_table(["Command", "Patterns", "Mean word score", "Least"], rows(options, Path(scratch)))
