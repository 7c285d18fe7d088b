"""Plain sums beside Tamura's solver, and what start-up and a flood of solutions cost."""

import os
import re
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from random import Random

import letterlock
from benchmarks.harness import LETTERLOCK, expect, peer, print_table, time_call, time_command
from benchmarks.puzzles import Setter, corpus

# Tamura's solver is right only for words of up to eight letters.
PLAIN_SUM = re.compile(r"[A-Z]{1,8}(\+[A-Z]{1,8})+=[A-Z]{1,8}")
# Of the 3,628,800 ways to give out the digits, those with no leading zero, halved by symmetry.
FLOOD, FLOOD_COUNT = "ABCDE < FGHIJ", 1_451_520


def unique_sums(options: Namespace) -> list[str]:
    if options.cases:
        texts = [case.text for case in corpus(options.cases) if case.base == 10 and case.count == 1]
    else:
        random = Random(0)
        texts = [Setter(random, 10).sum(random.randint(2, 12), random.randint(5, 7)) for _ in range(1500)]
        texts = [text for text in texts if letterlock.solve(text).count() == 1]
    return [text for text in (text.replace(" ", "") for text in texts) if PLAIN_SUM.fullmatch(text)]


def against_tamura(options: Namespace) -> None:
    texts, crypt = unique_sums(options), peer("crypt")
    ours, found = time_call(
        lambda: sum(len(list(letterlock.solve(text, jobs=1))) for text in texts), repeats=3
    )
    expect("solutions", found, len(texts))
    row: list[object] = [len(texts), ours / len(texts) * 1e6, None, None]
    if crypt:
        theirs = time_command(crypt, input="\n".join(texts) + "\n")
        expect("sums that Tamura's solver answered", theirs.stdout.count(" 1 solution(s)"), len(texts))
        row[2:] = theirs.seconds / len(texts) * 1e6, theirs.seconds / ours
    print_table(["Sums", "Letterlock, µs each", "Tamura's solver, µs each", "Ratio"], [row])


def other_costs() -> Iterator[list[object]]:
    floor = time_command(sys.executable, "-c", "import click", repeats=10)
    classic = time_command(LETTERLOCK, "solve", "SEND", "MORE", "MONEY", repeats=10)
    expect("SEND MORE MONEY", "10652" in classic.stdout, True)
    yield ['`python -c "import click"`', floor.seconds]
    yield ["`solve SEND MORE MONEY`", classic.seconds]
    search = letterlock.solve(FLOOD, jobs=1)
    expect(FLOOD, sum(1 for _ in search), FLOOD_COUNT)
    yield [f"{FLOOD_COUNT:,} solutions, iterated", time_call(lambda: deque(search, 0))[0]]
    for flags in (["--count"], ["--all"], ["--all", "--json"]):
        timed = time_command(LETTERLOCK, "solve", FLOOD, *flags, "-j", 1, "-o", os.devnull)
        expect(FLOOD, timed.status, 0)
        yield [f"{FLOOD_COUNT:,} solutions, `{' '.join(flags)}`", timed.seconds]


def run(options: Namespace) -> None:
    if options.only in "Tamura":
        against_tamura(options)
    if options.only in "other costs":
        print_table(["Other costs", "Seconds"], other_costs())
