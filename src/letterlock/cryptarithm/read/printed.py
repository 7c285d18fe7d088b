"""Tries the reader of each printed layout in turn."""

from letterlock.cryptarithm.read.columns import read_columns
from letterlock.cryptarithm.read.division import read_division
from letterlock.cryptarithm.read.doubts import with_plain_signs
from letterlock.cryptarithm.read.grids import read_grid
from letterlock.cryptarithm.read.lines import lines_of
from letterlock.cryptarithm.read.one_line import read_one_line
from letterlock.cryptarithm.read.parser import Parser


def read_layout(text: str, base: int, zeros: str) -> Parser | None:
    """A parser that has read the rows of the layout that the text starts with, if it starts with one."""

    def new_parser(rows: str) -> Parser:
        return Parser(with_plain_signs(rows + text[len(rows) :], len(rows)), base, zeros, len(rows))

    if "\n" in text:
        lines = lines_of(text)
        for read in (read_grid, read_division, read_columns):
            if parser := read(text, lines, new_parser):
                return parser
    return read_one_line(with_plain_signs(text), new_parser)
