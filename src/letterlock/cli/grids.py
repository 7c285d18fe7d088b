"""The GRID argument and the options that say how to read it."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from letterlock.cli.paths import FILE
from letterlock.crossword.grid import Dot, Grid
from letterlock.errors import BadInput

Command = TypeVar("Command", bound=Callable[..., Any])

# Names that promise a puzzle or a picture, written by us or not, and so never take plain text.
PUZZLE_FILES = (".puz", ".ipuz", ".svg", ".jpz", ".xd", ".pdf", ".png")


def refuse_puzzle_file(output: str | None) -> None:
    """For a command that writes a report, which would otherwise replace the puzzle of that name."""
    if output and output.lower().endswith(PUZZLE_FILES):
        raise BadInput(f"{output} cannot hold this report; name a text file, or write a puzzle with fill -o")


def grid_options(command: Command) -> Command:
    """Adds the parameters `grid` (a path), `clear` and `dot`, which go to `load_grid`."""
    command = click.option(
        "--dot",
        type=click.Choice(["empty", "block"]),
        help="What '.' means in a text grid that does not settle it.",
    )(command)
    command = click.option("--clear", is_flag=True, help="Remove the grid's letters, keeping its pattern.")(
        command
    )
    return click.argument("grid", type=FILE)(command)


def load_grid(
    path: str,
    *,
    clear: bool = False,
    dot: Dot | None = None,
    encoding: str | None = None,
    language: str | None = None,
    fill_in: bool = False,
) -> Grid:
    grid = Grid.read(path, encoding=encoding, language=language, fill_in=fill_in, dot=dot)
    return grid.cleared() if clear else grid
