"""The GRID argument and the options that say how to read it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import click

from letterlock.cli.options.paths import INPUT
from letterlock.crossword.grid.grid import Dot, Grid
from letterlock.files import name_of

Command = TypeVar("Command", bound=Callable[..., Any])

_SOURCE = "letterlock.source"


class Source(NamedTuple):
    """The file that a command's grid came from, and the grid as it was read."""

    path: str
    grid: Grid


def source() -> Source | None:
    """Where the running command's grid came from, if it has read one."""
    return click.get_current_context().meta.get(_SOURCE)


def grid_options(command: Command) -> Command:
    """Adds the parameters `grid` (a path), `clear` and `dot`, which go to `load_grid`."""
    command = click.option(
        "--dot",
        type=click.Choice(["empty", "block"]),
        help="What '.' means in a text grid where it could be either.",
    )(command)
    command = click.option("--clear", is_flag=True, help="Remove the grid's letters, keeping its pattern.")(
        command
    )
    return click.argument("grid", type=INPUT)(command)


def load_grid(
    path: str,
    *,
    clear: bool = False,
    dot: Dot | None = None,
    encoding: str | None = None,
    language: str | None = None,
    fill_in: bool = False,
) -> Grid:
    """Reads the grid, and reports whatever was odd in its file or was passed over."""
    grid = Grid.read(path, encoding=encoding, language=language, fill_in=fill_in, dot=dot)
    for remark in grid.remarks:
        click.echo(f"{name_of(path)}: {remark}", err=True)
    click.get_current_context().meta[_SOURCE] = Source(path, grid)
    return grid.cleared() if clear else grid
