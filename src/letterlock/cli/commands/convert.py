"""`letterlock convert`: rewrites a crossword in another format."""

from functools import partial

import click

from letterlock.cli.options.grid import grid_options, load_grid
from letterlock.cli.options.paths import OUTPUT, inputs
from letterlock.cli.output import Output
from letterlock.cli.puzzle_output import PuzzleTarget, puzzle_output_options
from letterlock.crossword.grid.grid import Dot
from letterlock.errors import errors_at
from letterlock.files import ending_of, format_named


@click.command(epilog="Example: letterlock convert monday.puz monday.ipuz")
@grid_options
@click.argument("out", type=OUTPUT)
@click.option("--renumber", is_flag=True, help="Number in the usual way; clues with no slot are set aside.")
@click.option("--drop-set-aside", is_flag=True, help="Leave out the clues that are set aside.")
@click.option(
    "--encoding", metavar="NAME", help="The encoding of GRID. Default: UTF-8 for text, cp1252 for .puz."
)
@click.option("--language", metavar="CODE", help="With nl, IJ in a row of text is one cell.")
@puzzle_output_options
def command(
    grid: str,
    out: str,
    clear: bool,
    renumber: bool,
    drop_set_aside: bool,
    dot: Dot | None,
    encoding: str | None,
    language: str | None,
) -> None:
    """Save the crossword GRID as OUT, whose name ends in .txt, .puz, .ipuz, .jpz, .svg or .pdf.

    GRID may also be .cfp, .xd, Across Lite text, a site file or a fill-in. An OUT of - prints text.
    If the format cannot hold the puzzle correctly, nothing is written. Anything left out is reported.
    """
    with errors_at(out):
        format_named(ending_of(out))
    puzzle = load_grid(grid, clear=clear, dot=dot, encoding=encoding, language=language)
    if renumber:
        puzzle = puzzle.renumbered()
    if drop_set_aside:
        puzzle = puzzle.replace(set_aside=())
    PuzzleTarget(Output(out, inputs()), partial(click.echo, err=True)).write(puzzle)
