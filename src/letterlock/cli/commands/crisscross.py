"""`letterlock crisscross`."""

from functools import partial
from typing import Any

import click

from letterlock.cli.options.paths import INPUT
from letterlock.cli.options.ranges import SIZE
from letterlock.cli.options.search import Request, search_options
from letterlock.cli.puzzle_output import puzzle_output_options, puzzle_target
from letterlock.crossword.layout.crisscross.result import NO_PLACE, Crisscross
from letterlock.crossword.layout.crisscross.search import CrisscrossSearch
from letterlock.wording import counted, json_line
from letterlock.wordlists.read.entries import read_entries

EPILOG = """\b
Examples:
  letterlock crisscross animals.txt
  letterlock crisscross vocabulary.csv --title "Weather" -o weather.pdf
  letterlock crisscross states.txt --size 25x30 --timeout 10 --seed 2
"""


@click.command(epilog=EPILOG)
@click.argument("words", type=INPUT)
@click.option(
    "--size", type=SIZE, metavar="SIZE", help="At most this side, or rows and columns: 15 or 15x20."
)
@click.option("--title", metavar="TEXT", help="The puzzle's title.")
@click.option(
    "--language", metavar="CODE", help="Spell accents as this language's crosswords do. Default: keep them."
)
@click.option("--encoding", metavar="NAME", help="The encoding of the file. Default: UTF-8.")
@click.option("--seed", type=int, metavar="N", help="Another seed gives another layout.")
@puzzle_output_options
@partial(search_options, without=("every", "limit", "count", "checkpoint", "cluster"), writes_puzzles=True)
def command(words: str, encoding: str | None, request: Request, **choices: Any) -> None:
    """Lay out words as one connected grid, with many crossings and a compact shape.

    WORDS is a file with a word, or a word and its clue, on each line; - is standard input. The layout
    improves for a second or so, or until --timeout.
    """
    search = CrisscrossSearch(read_entries(words, encoding, clues=True), request.options, **choices)
    for note in search.notes:
        request.note(note)
    target = puzzle_target(request, search.first().grid)
    layout = search.best()
    if target:
        target.write(layout.grid)
    elif request.as_json:
        request.show(json_line(layout.as_json() | ({"title": title} if (title := layout.grid.title) else {})))
    elif layout.grid.clues or layout.grid.title:
        # On a terminal, a list of the voids would bury the grid.
        request.show(layout.grid.replace(voids=()).to_bytes("txt").decode().rstrip("\n"))
    else:
        request.show(str(layout))
    _report(layout, request, choices["size"] is not None)


def _report(layout: Crisscross, request: Request, is_sized: bool) -> None:
    total = counted(len(layout.words) + len(layout.left_out), "word")
    placed = f"{len(layout.words):,} of {total}" if layout.left_out else total
    request.note(
        f"Placed {placed} in {layout.height}x{layout.width}, with {counted(layout.crossings, 'crossing')}."
    )
    for word, reason, _ in layout.left_out:
        request.note(f"Left out: {word!r} {reason}.")
    if any(each.reason == NO_PLACE for each in layout.left_out):
        remedy = "A larger --size" if is_sized else "A few more words to cross"
        request.note(f"{remedy}, or a longer --timeout, may find room.")
