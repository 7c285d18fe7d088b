"""`letterlock fill`."""

from collections.abc import Sequence
from functools import partial

import click

from letterlock.cli.fill_report import design_advice, flaws
from letterlock.cli.options.rules import Filling, puzzle_options
from letterlock.cli.options.search import Request, search_options
from letterlock.cli.puzzle_output import PuzzleTarget, puzzle_output_options, puzzle_target
from letterlock.crossword.fill import DIFFER, FillSearch, fill
from letterlock.crossword.grid.grid import Grid
from letterlock.crossword.result import Fill
from letterlock.errors import BadInput, Stopped
from letterlock.wording import json_line

EPILOG = """\b
Examples:
  letterlock fill grid.txt
  letterlock fill grid.txt -w mine.dict --best -o puzzle.puz
  letterlock fill grid.txt --ban OREO --require JAZZ --max-shared 4
  letterlock fill sites.txt -w words.txt --all --allow-repeats
"""


@click.command(epilog=EPILOG)
@puzzle_options
@click.option(
    "--best", is_flag=True, help="Improve the fill until it is proven best, or until --timeout (default 5 s)."
)
@click.option(
    "--differ",
    type=float,
    metavar="SHARE",
    help=f"With --best -n N, the share of their words in which any two fills differ.  [default: {DIFFER}]",
)
@puzzle_output_options
@partial(search_options, writes_puzzles=True)
def command(grid: Grid, filling: Filling, best: bool, differ: float | None, request: Request) -> None:
    """Fill a crossword grid: print one good fill, the best, all of them or their number.

    GRID is a text file with # for a block and . for an empty cell, a puzzle file such as a .puz, or - to
    read standard input. -o writes one fill as .txt, .puz, .ipuz, .jpz, .svg or .pdf.
    """
    if best and (request.every or request.count):
        raise BadInput("--best goes with neither --all nor --count; -n N gives N good fills")
    if differ is not None and not best:
        raise BadInput("--differ goes with --best -n N")
    if differ is not None and (request.limit or 1) == 1:
        request.note("--differ has no effect on one fill; add -n N.")
    target = puzzle_target(request, grid)
    search = fill(grid, filling.words, **filling.options(request.options))
    for note in search.notes:
        request.note(note)
    if search.problem.puzzle.rules.use_all and filling.rules.min_score is not None:
        request.note("--min-score has no effect on a fill-in, which uses every entry.")
    if best:
        fills = search.several_best(request.limit or 1, DIFFER if differ is None else differ)
    elif request.listing and not target:
        if filling.rules.theme and not filling.rules.min_theme:
            request.note("Lists and counts take fills with no theme word too; see --min-theme and --best -n.")
        return request.run(search)
    elif search.problem.puzzle.rules.use_all:
        return _fill_in(search, request, target)
    else:
        fills = [search.first()]
    _show(fills, request, target, best)
    if best:
        _report(fills, request)
    else:
        _report_flaws(fills[0], request)
    if filling.rules.theme:
        _report_theme(fills[0], search, request)
    for line in design_advice(grid, filling.rules, fills):
        request.note(line)


def _show(fills: Sequence[Fill], request: Request, target: PuzzleTarget | None, best: bool = False) -> None:
    if target:
        target.write(fills[0].grid)
    elif request.as_json:
        for each in fills:
            request.show(json_line(each.as_json() | ({"proven": each.proven} if best else {})))
    else:
        request.show("\n\n".join(map(str, fills)))


def _fill_in(search: FillSearch, request: Request, target: PuzzleTarget | None) -> None:
    solution, unique = search.verdict()
    _show([solution], request, target)
    if unique is None:
        raise Stopped("stopped before it was known whether the solution is unique")
    request.note("The solution is unique." if unique else "The solution is not unique; --all lists them.")


def _report(fills: Sequence[Fill], request: Request) -> None:
    for number, each in enumerate(fills, 1):
        label = f"Fill {number}: score" if len(fills) > 1 else "Score"
        verdict = "; proven best" if each.proven else "; the best found in the time" if number == 1 else ""
        weakest = ", ".join(f"{entry.slot} {entry.word} ({entry.score})" for entry in each.weakest())
        mean = f", {each.mean:.1f} a word" if weakest else ""
        request.note(f"{label} {each.score:,}{mean}{verdict}.")
        if weakest and not each.weak:
            request.note(f"Weakest: {weakest}.")
        _report_flaws(each, request)
    if len(fills) < (request.limit or 1):
        request.note(
            f"Found {len(fills)} of the {request.limit} fills that differ enough; see --differ and --timeout."
        )


def _report_flaws(shown: Fill, request: Request) -> None:
    for line in flaws(shown):
        request.note(line)


def _report_theme(shown: Fill, search: FillSearch, request: Request) -> None:
    theme = {"".join(word) for word in search.problem.puzzle.theme}
    used = {entry.word: entry.slot for entry in shown.entries if entry.word in theme}
    places = ", ".join(f"{slot} {word}" for word, slot in used.items())
    request.note(f"Theme words: {len(used)} of {len(theme)}{': ' if used else ''}{places}.")
