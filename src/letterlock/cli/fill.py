"""`letterlock fill`."""

import os
from collections.abc import Sequence

import click

from letterlock.cli.grids import PUZZLE_FILES
from letterlock.cli.searching import Request, search_options
from letterlock.cli.steering import Steering, steering_options
from letterlock.crossword.filling import DIFFER, FillSearch, fill
from letterlock.crossword.fills import Fill
from letterlock.crossword.grid import Grid, choices
from letterlock.crossword.records import json_line
from letterlock.errors import BadInput, NoSolution, Stopped

EPILOG = """\b
Examples:
  letterlock fill grid.txt
  letterlock fill grid.txt -w mine.dict --best -o puzzle.puz
  letterlock fill grid.txt --ban OREO --require JAZZ --max-shared 4
  letterlock fill sites.txt -w words.txt --all --allow-repeats
"""
TEXT_FILES = ("", ".txt", ".grid")


@click.command(epilog=EPILOG)
@steering_options
@click.option("--best", is_flag=True, help="Improve the fill until --timeout (default 5 s) or a proof.")
@click.option(
    "--differ",
    type=float,
    metavar="SHARE",
    help=f"With --best -n N, the share of their words in which any two fills differ.  [default: {DIFFER}]",
)
@search_options
def command(steering: Steering, best: bool, differ: float | None, request: Request) -> None:
    """Fill a crossword grid: print one good fill, the best, all of them or their number."""
    if best and (request.every or request.count):
        raise BadInput("--best goes with neither --all nor --count; -n N gives N good fills")
    if differ is not None and not best:
        raise BadInput("--differ goes with --best -n N")
    puzzle_file = _puzzle_file(request, steering.grid)
    search = fill(steering.grid, steering.words, **steering.options(request.options))
    if best:
        fills = search.several_best(request.limit or 1, DIFFER if differ is None else differ)
    elif request.listing and not puzzle_file:
        if steering.rules["theme"] and not steering.rules["min_theme"]:
            request.note("Lists and counts take fills with no theme word too; see --min-theme and --best -n.")
        return request.run(search)
    elif search.problem.puzzle.rules.use_all:
        return _fill_in(search, request, puzzle_file)
    else:
        fills = [search.first()]
    _show(fills, request, puzzle_file, best)
    if best:
        _report(fills, request)
    if steering.rules["theme"]:
        _report_theme(fills[0], search, request)


def _puzzle_file(request: Request, grid: Grid) -> str | None:
    """The `-o` file if rows alone will not do for it. Its format is checked now to be able to hold a fill."""
    extension = os.path.splitext(request.output or "")[1].lower()
    if extension not in PUZZLE_FILES:
        details = (grid.title, grid.author, grid.copyright, grid.notes, grid.clues, grid.circles, grid.voids)
        is_one_fill = not (request.listing or request.as_json)
        return request.output if is_one_fill and extension in TEXT_FILES and any(details) else None
    if request.every or request.count or request.as_json or (request.limit or 1) > 1:
        raise BadInput(
            f"{request.output} can hold one fill only; write lists, counts and JSON to a text file"
        )
    grid.with_cells({cell: "A" for cell, token in grid.items() if choices(token)}).to_bytes(extension)
    return request.output


def _show(fills: Sequence[Fill], request: Request, puzzle_file: str | None, best: bool = False) -> None:
    if puzzle_file:
        fills[0].write(puzzle_file)
    elif request.as_json:
        for each in fills:
            request.show(json_line(each.as_json() | ({"proven": each.proven} if best else {})))
    else:
        request.show("\n\n".join(map(str, fills)))


def _fill_in(search: FillSearch, request: Request, puzzle_file: str | None) -> None:
    fills = iter(FillSearch(search.problem, {**search.options, "limit": 2}))
    if not (first := next(fills, None)):
        raise NoSolution(search.problem.why_none())
    _show([first], request, puzzle_file)
    try:
        request.note(
            "The solution is not unique; --all lists them."
            if next(fills, None)
            else "The solution is unique."
        )
    except Stopped as error:
        raise Stopped(f"not known whether the solution is unique: {error}") from None


def _report(fills: Sequence[Fill], request: Request) -> None:
    for number, each in enumerate(fills, 1):
        label = f"Fill {number}: score" if len(fills) > 1 else "Score"
        verdict = "; proven best" if each.proven else "; the best found in the time" if number == 1 else ""
        weakest = ", ".join(f"{entry.slot} {entry.word} ({entry.score})" for entry in each.weakest())
        mean = f", {each.mean:.1f} a word" if weakest else ""
        request.note(f"{label} {each.score:,}{mean}{verdict}.")
        if weakest:
            request.note(f"Weakest: {weakest}.")
    if len(fills) < (request.limit or 1):
        request.note(
            f"Found {len(fills)} of the {request.limit} fills that differ enough; see --differ and --timeout."
        )


def _report_theme(shown: Fill, search: FillSearch, request: Request) -> None:
    theme = {"".join(word) for word in search.problem.puzzle.rules.theme}
    used = {entry.word: entry.slot for entry in shown.entries if entry.word in theme}
    places = ", ".join(f"{slot} {word}" for word, slot in used.items())
    request.note(f"Theme words: {len(used)} of {len(theme)}{': ' if used else ''}{places}.")
