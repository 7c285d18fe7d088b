"""Generating every puzzle that a theme makes, beside Cryptator, as whole commands on one thread.

Cryptator is a jar: name it in the variable CRYPTATOR_JAR. CRYPTATOR_SECONDS limits each of its runs.
"""

import os
import re
from argparse import Namespace
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import LETTERLOCK, expect, peer, print_table, time_command

THEMES = {
    "greek": "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma "
    "tau upsilon phi chi psi omega",
    "trees": "alder apple ash aspen beech birch cedar cherry elder elm fir hazel holly larch lime maple oak "
    "olive palm pear pine plane poplar rowan spruce teak walnut willow yew",
}
LANGUAGES = ("en", "es", "fr", "it", "de", "nl", "pt", "tr")
# Our kind and Cryptator's, and a list. The first two lists are from its tests.
LAYOUTS = {
    "multiplications-9": ("long-multiplication", "LMUL", "who is hobs hawi mosis get by babe beare"),
    "grids-9": ("grid", "CROSS", "A B CD CE F CF CA CC DE"),
    "multiplications-20": (
        "long-multiplication",
        "LMUL",
        "at to so as sea tea toe too set sat eat oat east seat toes test toot state toast taste",
    ),
    "grids-10": ("grid", "CROSS", "A B CD CE F CF CA CC DE CB"),
}


def cryptator() -> list[str] | None:
    """Its fastest sound mode: Tamura's solver for short words, and Choco for the rest."""
    jar = os.environ.get("CRYPTATOR_JAR")
    if not jar:
        print("CRYPTATOR_JAR is not set, so Cryptator is left out.\n")
    elif (java := peer("java")) and peer("crypt"):
        return [java, "-cp", jar, "cryptator.Cryptagen", "-s", "ADAPTC", "-v", "quiet"]
    return None


def rows(lists: list[Path], rival: list[str] | None) -> Iterator[list[object]]:
    for path in lists:
        ours = time_command(LETTERLOCK, "generate", path, "-j", 1, repeats=3)
        count = len(ours.stdout.splitlines())
        expect(path.stem, ours.status, int(not count))
        known = path.parent.with_name("generated") / path.name
        if known.exists():
            expect(path.stem, count, len(known.read_text(encoding="utf-8").splitlines()))
        yield [path.stem, count, ours.seconds, *beside(rival, [path], ours.seconds, count)]


def layout_rows(folder: Path, only: str, rival: list[str] | None) -> Iterator[list[object]]:
    for name, (kind, their_kind, words) in LAYOUTS.items():
        if only in name:
            (path := folder / name).write_text("\n".join(words.split()))
            ours = time_command(LETTERLOCK, "generate", path, "--kind", kind, "-j", 1, repeats=3)
            count = len(ours.stdout.splitlines())
            # Tamura's solver takes only sums, so Cryptator keeps to its default. Its counts may differ.
            choco = rival and [word for word in rival if word not in ("-s", "ADAPTC")]
            yield [name, count, ours.seconds, *beside(choco, ["-g", their_kind, path], ours.seconds, None)]


def beside(
    rival: list[str] | None, arguments: list[object], seconds: float, count: int | None
) -> list[object]:
    """Cryptator's time, and its ratio to ours."""
    if not rival:
        return [None, None]
    theirs = time_command(*rival, *arguments, limit=float(os.environ.get("CRYPTATOR_SECONDS", 60)))
    if theirs.status is None:
        return [f"over {theirs.seconds:g}", f"over {int(theirs.seconds / seconds)}"]
    if count is not None:
        found = re.findall(r"d CRYPTARITHMS (\d+)", theirs.stdout + theirs.stderr)
        expect(f"Cryptator on {arguments[-1]}", found, [str(count)])
    return [theirs.seconds, theirs.seconds / seconds]


def other_rows(only: str) -> Iterator[list[object]]:
    """Timed without Cryptator."""
    work = {f"doubly-true-{code}": ["--doubly-true", code, "--up-to", 500] for code in LANGUAGES}
    for kind in ("long-division", "long-multiplication", "grid"):
        work[f"key-word-{kind}"] = ["--kind", kind, "-n", 10_000]
    for name, arguments in work.items():
        if only in name:
            ours = time_command(LETTERLOCK, "generate", *arguments, "-j", 1)
            yield [name, len(ours.stdout.splitlines()), ours.seconds, None, None]


def run(options: Namespace) -> None:
    with TemporaryDirectory() as scratch:
        for name, words in THEMES.items():
            Path(scratch, f"{name}.txt").write_text("\n".join(words.split()))
        folder = options.cases / "cryptarithms/words" if options.cases else Path(scratch)
        lists = [path for path in sorted(folder.glob("*.txt")) if options.only in path.stem]
        rival, only = cryptator(), options.only
        table = chain(rows(lists, rival), layout_rows(Path(scratch), only, rival), other_rows(only))
        print_table(["Theme", "Puzzles", "Letterlock, s", "Cryptator, s", "Ratio"], table)
