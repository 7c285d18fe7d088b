"""Generating every uniquely solvable sum of a theme, beside Cryptator, as whole commands on one thread.

Cryptator is a jar: name it in the variable CRYPTATOR_JAR. CRYPTATOR_SECONDS limits each of its runs.
"""

import os
import re
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import LETTERLOCK, expect, peer, print_table, time_command

THEMES = {
    "greek": "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma "
    "tau upsilon phi chi psi omega",
    "trees": "alder apple ash aspen beech birch cedar cherry elder elm fir hazel holly larch lime maple oak "
    "olive palm pear pine plane poplar rowan spruce teak walnut willow yew",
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
        row: list[object] = [path.stem, count, ours.seconds, None, None]
        if rival:
            theirs = time_command(*rival, path, limit=float(os.environ.get("CRYPTATOR_SECONDS", 60)))
            row[3:] = f"over {theirs.seconds:g}", f"over {int(theirs.seconds / ours.seconds)}"
            if theirs.status is not None:
                found = re.findall(r"d CRYPTARITHMS (\d+)", theirs.stdout + theirs.stderr)
                expect(f"Cryptator on {path.stem}", found, [str(count)])
                row[3:] = theirs.seconds, theirs.seconds / ours.seconds
        yield row


def run(options: Namespace) -> None:
    with TemporaryDirectory() as scratch:
        for name, words in THEMES.items():
            Path(scratch, f"{name}.txt").write_text("\n".join(words.split()))
        folder = options.cases / "cryptarithms/words" if options.cases else Path(scratch)
        lists = [path for path in sorted(folder.glob("*.txt")) if options.only in path.stem]
        print_table(["Theme", "Puzzles", "Letterlock, s", "Cryptator, s", "Ratio"], rows(lists, cryptator()))
