"""One fill of a printed puzzle's pattern: the whole command on one thread, beside Ingrid."""

from argparse import Namespace
from itertools import islice
from pathlib import Path
from statistics import geometric_mean, mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

import letterlock
from benchmarks.crosswords import Words, benchmark_words, pattern_set, saved
from benchmarks.harness import LETTERLOCK, expect, peer, print_table, time_call, time_command
from letterlock import Grid, WordList

LIMIT = 10


class Try(NamedTuple):
    seconds: float
    """The limit, for a miss."""
    score: float | None
    settled: bool


def ours(grid: Grid, words: Words, scratch: Path) -> Try:
    done = time_command(LETTERLOCK, "fill", saved(grid, scratch), "-w", words.path, "-j", 1, limit=LIMIT)
    score = words.mean_score(grid, done.stdout)
    expect("a true fill", score is not None, done.status == 0)
    return Try(done.seconds, score, done.status in (0, 1))


def ingrids(ingrid: str, grid: Grid, words: Words, scratch: Path) -> Try:
    done = time_command(ingrid, saved(grid, scratch), "--wordlist", words.path, limit=LIMIT)
    score = words.mean_score(grid, done.stdout)
    return Try(done.seconds, score, score is not None or "Unfillable" in done.stderr)


def summary(name: str, tries: list[Try]) -> list[object]:
    scores = [each.score for each in tries if each.score]
    return [
        name,
        f"{len(scores)} of {len(tries)}",
        geometric_mean(each.seconds for each in tries),
        mean(scores or [0.0]),
    ]


def hundred_fills(grid: Grid, words: WordList) -> float:
    """The seconds by which the first 100 fills come later than twice the first fill's time."""
    search = letterlock.fill(grid, words, jobs=1, timeout=3 * LIMIT)
    first, _ = time_call(search.first)
    hundred, fills = time_call(lambda: set(islice(search, 100)))
    expect("distinct fills", len(fills), 100)
    return hundred - 2 * first


def run(options: Namespace) -> None:
    ingrid, grids = peer("ingrid_core"), pattern_set(options, "published")
    if not grids:
        return
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        words, mine, theirs = benchmark_words(options, scratch), [], []
        for grid in grids.values():
            mine.append(ours(grid, words, scratch))
            theirs += [ingrids(ingrid, grid, words, scratch)] if ingrid else []
        loaded = WordList.read(words.path)
    header = ["Solver", f"Filled in {LIMIT} s", "Geometric mean, s", "Mean word score"]
    print_table(header, [summary("Letterlock", mine), *([summary("Ingrid", theirs)] if ingrid else [])])
    if ingrid:
        pairs = list(zip(mine, theirs, strict=True))
        ratio = geometric_mean(other.seconds / one.seconds for one, other in pairs)
        lead = mean([one.score - other.score for one, other in pairs if one.score and other.score] or [0])
        print(f"{ratio:.1f} times as fast as Ingrid, and {lead:+.1f} a word where both fill.")
    lags = {
        name: hundred_fills(grid, loaded)
        for (name, grid), tried in zip(grids.items(), mine, strict=True)
        if tried.score
    }
    worst = max(lags, key=lags.__getitem__)
    print(f"The first 100 fills take at most twice the first fill's time {lags[worst]:+.3f} s ({worst}).")
