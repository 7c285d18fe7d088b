"""Settling the grids of the constraint literature, with two word lists, beside Ingrid and Qxw."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from benchmarks.crosswords import Words, benchmark_words, pattern_set
from benchmarks.first_fill import LIMIT, Try, ingrids, ours
from benchmarks.harness import expect, peer, print_table, time_command
from letterlock import Grid, WordList

DICTIONARY = Path("/usr/share/dict/american-english")
QXW_NO_FILL = 4


def qxws(qxw: str, grid: Grid, words: Words, scratch: Path) -> Try:
    deck, plain = scratch / "deck.qxd", scratch / "plain.txt"
    deck.write_text(
        "".join(" ".join(f"c{row}_{column}" for row, column in slot.cells) + "\n" for slot in grid.slots)
    )
    plain.write_text("\n".join(words.scores) + "\n")
    done = time_command(qxw, "-b", "-d", plain, deck, limit=LIMIT)
    # It prints no scores; any true number marks a fill.
    return Try(done.seconds, 1 if done.status == 0 else None, done.status in (0, QXW_NO_FILL))


def rows(options: Namespace, scratch: Path) -> Iterator[list[object]]:
    lists = {"benchmark": benchmark_words(options, scratch)}
    if DICTIONARY.exists():
        lists["wamerican"] = Words(
            scratch / "wamerican.dict", dict(WordList.read(DICTIONARY, language="en").items())
        )
    peers = {"Ingrid": (peer("ingrid_core"), ingrids), "Qxw": (peer("qxw"), qxws)}
    grids = list(pattern_set(options, "classic").values())
    for name, words in lists.items() if grids else ():
        mine = [ours(grid, words, scratch) for grid in grids]
        yield row(name, "Letterlock", mine, mine)
        for solver, (path, attempt) in peers.items():
            if path:
                yield row(name, solver, [attempt(path, grid, words, scratch) for grid in grids], mine)


def row(words: str, solver: str, tries: list[Try], mine: list[Try]) -> list[object]:
    pairs = list(zip(tries, mine, strict=True))
    for one, other in pairs:
        if one.settled and other.settled:
            expect(f"{solver}'s verdict", bool(one.score), bool(other.score))
    settled = f"{sum(each.settled for each in tries)} of {len(tries)}"
    beyond = sum(one.settled and not other.settled for one, other in pairs)
    return [words, solver, settled, beyond, geometric_mean(each.seconds for each in tries)]


def run(options: Namespace) -> None:
    with TemporaryDirectory() as scratch:
        header = [
            "List",
            "Solver",
            f"Settled in {LIMIT} s",
            "Of those, not by Letterlock",
            "Geometric mean, s",
        ]
        print_table(header, rows(options, Path(scratch)))
