"""`letterlock check`."""

from functools import partial

import click

from letterlock.cli import ANSWERED, NO_SOLUTION, STOPPED
from letterlock.cli.fill_report import design_advice
from letterlock.cli.options.rules import Filling, puzzle_options
from letterlock.cli.options.search import Request, search_options
from letterlock.crossword.advice.check import check
from letterlock.crossword.grid.grid import Grid, Slot
from letterlock.wording import json_line

EPILOG = """\b
Examples:
  letterlock check grid.txt
  letterlock check grid.txt -w mine.dict --min-score 60 --timeout 60
"""


@click.command(epilog=EPILOG)
@puzzle_options
@click.option("--slots", is_flag=True, help="First list every slot: its name, (row,column) and letters.")
@partial(search_options, without=("every", "limit", "count", "checkpoint", "cluster"))
def command(grid: Grid, filling: Filling, slots: bool, request: Request) -> int:
    """Say whether a grid can be filled. If it cannot, show where it fails and what would mend it.

    GRID is as for fill. The report also has the grid's counts, and any convention that it breaks. If the
    grid is already full, its entries and clues are reviewed. The default --timeout is 10 s.
    """
    places = [_place(slot, grid) for slot in grid.slots] if slots else []
    for place in () if request.as_json else places:
        cell = "({row},{column})".format_map(place)
        request.show(f"{place['slot']:>4}  {cell:8} {place['letters']}")
    report = check(grid, filling.words, **filling.options(request.options))
    for note in report.notes:
        request.note(note)
    if filling.rules.theme and not (filling.rules.min_theme or report.review):
        request.note("--theme has no effect on whether a grid fills; add --min-theme N.")
    if request.as_json:
        request.show(json_line(report.as_json() | ({"slots": places} if slots else {})))
    else:
        request.show(str(report))
    if report.fill and report.weak_spot:
        fills = [report.fill, *(remedy.fill for remedy in report.remedies)]
        for line in design_advice(grid, filling.rules, fills):
            request.note(line)
    return {True: ANSWERED, False: NO_SOLUTION, None: STOPPED}[report.fills]


def _place(slot: Slot, grid: Grid) -> dict[str, object]:
    row, column = slot.cells[0]
    letters = "".join(grid[cell] for cell in slot.cells)
    return {"slot": slot.name, "row": row + 1, "column": column + 1, "letters": letters}
