"""What a command says of a fill after showing it."""

import shlex
from collections.abc import Iterable, Iterator

from letterlock.cli.options.grid import source
from letterlock.crossword.grid.grid import Grid
from letterlock.crossword.result import Fill
from letterlock.crossword.rules import Rules

# Longer lines are hard to read, however wide the terminal.
WIDEST = 100
# A constructor mends fewer weak entries than this one at a time, and keeps the pattern.
MANY_WEAK = 6


def flaws(fill: Fill) -> Iterator[str]:
    """Lines for its weak entries and its related ones. Many weak entries are grouped by their reason."""
    weak = fill.weak
    if len(line := f"Weak: {', '.join(map(str, weak))}.") > WIDEST:
        yield f"Weak: {len(weak)} of the {len(fill.entries)} entries."
        for reason in dict.fromkeys(each.reason for each in weak):
            entries = [f"{each.slot} {each.word}" for each in weak if each.reason == reason]
            yield from _wrapped(f"  {reason}:", entries, ",", "")
    elif weak:
        yield line
    if pairs := [f"{one.slot} {one.word} and {other.slot} {other.word}" for one, other in fill.related]:
        yield from _wrapped("Related:", pairs, ";", ".")


def _wrapped(label: str, items: list[str], separator: str, end: str) -> Iterator[str]:
    """The items after their label, on lines that break only between two of them."""
    line = label
    for item in [*(each + separator for each in items[:-1]), items[-1] + end]:
        if line != label and len(line) + len(item) >= WIDEST:
            yield line
            line = "   "
        line += f" {item}"
    yield line


def design_advice(grid: Grid, rules: Rules, fills: Iterable[Fill]) -> Iterator[str]:
    """Points to `design` if each of these fills has many weak entries, and it would take the grid's file."""
    read = source()
    if any(len(fill.weak) < MANY_WEAK for fill in fills) or not read or read.grid != grid:
        return
    if grid.bars or grid.sites is not None or rules.only is not None or rules.refill:
        return
    # Most fills never get here, and would pay 2 ms for these imports.
    from letterlock.crossword.advice.describe import describe
    from letterlock.crossword.layout.answers import LARGEST

    described = describe(grid)
    if described.style != "American" or described.warnings or max(grid.height, grid.width) > LARGEST:
        return
    symmetry = (*described.symmetry, "none")[0]
    command = f"letterlock design --grid {shlex.quote(read.path)}"
    yield "More blocks usually leave fewer weak entries. To add some and keep your letters, try:"
    yield f"  {command}" if symmetry == "rotational" else f"  {command} --symmetry {symmetry}"
