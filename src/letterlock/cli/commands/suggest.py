"""`letterlock suggest`."""

from functools import partial

import click

from letterlock.cli.options.rules import Filling, puzzle_options
from letterlock.cli.options.search import Request, search_options
from letterlock.crossword.advice.suggest import suggest
from letterlock.crossword.grid.grid import Grid
from letterlock.errors import NoSolution, Stopped
from letterlock.wording import json_line

EPILOG = """\b
Examples:
  letterlock suggest grid.txt 17A
  letterlock suggest grid.txt 3D --viable -n 50 --min-score 50
"""
SHOWN = 20
MARKS = {True: "completes", False: "cannot complete", None: "not known"}


@click.command(epilog=EPILOG)
@puzzle_options
@click.argument("slot")
@click.option("--viable", is_flag=True, help="Hide the words that cannot complete the grid.")
@partial(search_options, without=("count", "checkpoint", "cluster"))
def command(grid: Grid, filling: Filling, slot: str, viable: bool, request: Request) -> None:
    """Rank the words for SLOT, such as 17A or 3D, and mark those that complete the grid.

    GRID is as for fill. The best 20 words are shown, unless -n or --all is given. The default --timeout
    is 10 s.
    """
    options = filling.options(request.options)
    options["limit"] = request.limit or (None if request.every else SHOWN)
    suggestions = suggest(grid, slot, filling.words, viable=viable, **options)
    for note in suggestions.notes:
        request.note(note)
    if filling.rules.theme and not filling.rules.min_theme:
        request.note("--theme does not rank its words first or require them; see --min-theme.")
    marks = set()
    for word, score, completes, fill, _ in suggestions:
        marks.add(completes)
        if request.as_json:
            witness = fill and fill.rows
            request.show(json_line({"word": word, "score": score, "completes": completes, "rows": witness}))
        else:
            request.show(f"{word}  {score:>3}  {MARKS[completes]}")
    if None in marks:
        raise Stopped("some words were not settled in the time; see --timeout")
    if not marks:
        raise NoSolution(f"no word {'completes the grid at' if viable else 'fits'} {suggestions.slot.name}")
    if True not in marks and not viable:
        request.note("None of these completes the grid; --viable looks further down the list.")
