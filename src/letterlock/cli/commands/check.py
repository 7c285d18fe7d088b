"""`letterlock check`."""

from functools import partial

import click

from letterlock.cli import ANSWERED, NO_SOLUTION, STOPPED
from letterlock.cli.options.rules import Filling, puzzle_options
from letterlock.cli.options.search import Request, search_options
from letterlock.crossword.advice.check import check
from letterlock.crossword.grid.grid import Grid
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
    for slot in grid.slots if slots and not request.as_json else ():
        place = "({},{})".format(*(each + 1 for each in slot.cells[0]))
        request.show(f"{slot.name:>4}  {place:8} {''.join(grid[cell] for cell in slot.cells)}")
    report = check(grid, filling.words, **filling.options(request.options))
    for note in report.notes:
        request.note(note)
    request.show(json_line(report.as_json()) if request.as_json else str(report))
    return {True: ANSWERED, False: NO_SOLUTION, None: STOPPED}[report.fills]
