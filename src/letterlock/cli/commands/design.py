"""`letterlock design`."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from letterlock.cli.fill_report import flaws
from letterlock.cli.options.grid import load_grid
from letterlock.cli.options.paths import INPUT
from letterlock.cli.options.ranges import SIZE
from letterlock.cli.options.rules import Filling, rule_options
from letterlock.cli.options.search import Request, search_options
from letterlock.cli.puzzle_output import puzzle_output_options, puzzle_target
from letterlock.crossword.layout.answers import holds_a_grid, read_answers
from letterlock.crossword.layout.design import design
from letterlock.crossword.layout.result import Design
from letterlock.crossword.layout.styles import STYLES
from letterlock.wording import json_line
from letterlock.wordlists.read.entries import Listed, Listing

EPILOG = """\b
Examples:
  letterlock design theme.txt
  letterlock design theme.txt --size 21 -n 3
  letterlock design -a "jazz hands" -o themeless.ipuz
  letterlock design --style british
  letterlock design --size 5
  letterlock design --grid sketch.txt
"""


@click.command(epilog=EPILOG)
@click.argument("answers", type=INPUT, required=False)
@click.option("-a", "--answer", "typed", metavar="TEXT", multiple=True, help="An answer. Repeat for more.")
@click.option("--grid", type=INPUT, metavar="FILE", help="Keep the letters and blocks of this grid.")
@click.option(
    "--size", type=SIZE, metavar="SIZE", help="A side, or rows and columns: 21 or 15x16.  [default: 15]"
)
@click.option(
    "--style",
    type=click.Choice(list(STYLES), case_sensitive=False),
    help="Default: mini up to 8x8, themed with three answers or more, or else themeless.",
)
@click.option(
    "--symmetry",
    default="rotational",
    metavar="NAME",
    help="rotational (the default), left-right or none; with no theme, also quarter-turn, top-bottom, "
    "diagonal or anti-diagonal.",
)
@click.option(
    "--max-words",
    type=int,
    metavar="N",
    help="At most N words. Default: 78 at 15x15 (72 if themeless), 140 at 21x21.",
)
@click.option(
    "--max-blocks", type=int, metavar="N", help="At most N blocks. Default: 42 at 15x15, 82 at 21x21."
)
@click.option("--any-order", is_flag=True, help="Let the answers appear in any order.")
@partial(rule_options, without=("only", "use_all"))
@puzzle_output_options
@partial(search_options, without=("every", "count", "checkpoint", "cluster"), writes_puzzles=True)
def command(
    answers: str | None,
    typed: tuple[str, ...],
    grid: str | None,
    filling: Filling,
    request: Request,
    **wishes: Any,
) -> None:
    """Place theme answers, design the blocks round them and fill the grid.

    ANSWERS is a file with one answer a line, - for standard input, or a grid to finish. The design
    improves until --timeout: by default 5 s for a 15x15. -n N gives N different designs.
    """
    if answers is not None and grid is None and holds_a_grid(answers, filling.encoding):
        answers, grid = None, answers
    if wishes["any_order"] and answers is None and not typed:
        request.note("--any-order has no effect, since there are no answers to place.")
    listing = Listing([], []) if answers is None else read_answers(answers, filling.encoding)
    # Said at once, since a line that was passed over may be why the lengths are refused.
    while listing.notes:
        request.note(listing.notes.pop(0))
    listing.entries.extend(Listed(text, 0) for text in typed)
    start = (
        None if grid is None else load_grid(grid, encoding=filling.encoding, language=filling.rules.language)
    )
    target = puzzle_target(request, start)
    search = design(
        listing,
        filling.words,
        grid=start,
        **wishes,
        **filling.options(request.options),
    )
    for note in search.notes:
        request.note(note)
    designs = search.several_best(request.limit or 1)
    if target:
        target.write(designs[0].grid)
    elif request.as_json:
        request.show("\n".join(json_line(each.as_json()) for each in designs))
    else:
        request.show("\n\n".join(map(str, designs)))
    _report(designs, request)


def _report(designs: Sequence[Design], request: Request) -> None:
    for number, each in enumerate(designs, 1):
        label = f"Grid {number}" if len(designs) > 1 else "The best found in the time"
        request.note(f"{label}: {each.shape}; {each.mean:.1f} a word.")
        for line in flaws(each):
            request.note(line)
    if len(designs) < (request.limit or 1):
        request.note(f"Found {len(designs)} of the {request.limit} grids that differ enough; see --timeout.")
