"""Printing every fill of hard open grids: the whole command, on one thread and two, beside Orca."""

import re
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from benchmarks import patterns
from benchmarks.crosswords import Words, benchmark_words, saved
from benchmarks.harness import LETTERLOCK, expect, peer, print_table, time_command
from letterlock import Grid

OWN_GRIDS = {
    "5x5 ZO": patterns.opening(5, 5, "ZO"),
    "6x6 GARDEN": patterns.opening(6, 6, "GARDEN"),
    "5x7 MOUNT": patterns.opening(5, 7, "MOUNT"),
    "7x7 BRAV": patterns.opening(7, 7, "BRAV"),
    "6x9 WATER": patterns.opening(6, 9, "WATER"),
}


def cases(options: Namespace) -> dict[str, Grid]:
    grids = OWN_GRIDS
    if options.cases:
        grids = {path.stem: Grid.read(path) for path in sorted(options.cases.glob("grids/exhaustive/*.grid"))}
    return {name: grid for name, grid in grids.items() if options.only in name}


def timed_listing(name: str, path: Path, words: Words, jobs: int) -> tuple[float, set[str]]:
    done = time_command(LETTERLOCK, "fill", path, "-w", words.path, "--all", "-j", jobs)
    fills = done.stdout.split("\n\n")[:-1]
    expect(f"{name}, exit status", done.status, int(not fills))
    expect(f"{name}, distinct fills", len(set(fills)), len(fills))
    return done.seconds, set(fills)


def rows(options: Namespace, scratch: Path) -> Iterator[list[object]]:
    orca, words = peer("orca"), benchmark_words(options, scratch)
    leads, gains = [], []
    for name, grid in cases(options).items():
        path = saved(grid, scratch, sized=True)
        one, fills = timed_listing(name, path, words, 1)
        two, same = timed_listing(name, path, words, 2)
        expect(f"{name}, two threads", same == fills, True)
        gains.append(one / two)
        theirs = None
        if orca:
            done = time_command(orca, "fill", path, words.path, "--disallow-shared-substring", 0, cwd=scratch)
            expect(
                f"{name}, Orca's count", re.findall(r"Total solutions: (\d+)", done.stderr), [str(len(fills))]
            )
            leads.append((theirs := done.seconds) / one)
        yield [name, f"{len(fills):,}", theirs, one, theirs and leads[-1], two, gains[-1]]
    if gains:
        yield [
            "geometric mean",
            None,
            None,
            None,
            geometric_mean(leads) if leads else None,
            None,
            geometric_mean(gains),
        ]


def run(options: Namespace) -> None:
    with TemporaryDirectory() as scratch:
        header = ["Grid", "Fills", "Orca, s", "One thread, s", "Times Orca", "Two threads, s", "Times one"]
        print_table(header, rows(options, Path(scratch)))
