"""The lines of a puzzle that is laid out on the page: its rows, its rules, and the conditions under them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from letterlock.cryptarithm.read.characters import signs_for, width
from letterlock.cryptarithm.read.parser import Parser
from letterlock.cryptarithm.read.phrases import is_statement
from letterlock.cryptarithm.read.words import is_invisible

NewParser = Callable[[str], Parser]
"""Takes the part of the text that a layout covers, with its stars settled, and gives a parser for it all."""

_RULE = re.compile(r"[+┌]?(?:[-_=−–—―─━═‾¯]\s*){2,}|[-_−–—―─━]")


class Line(NamedTuple):
    """The offsets of a line's text, without the spaces around it, and that text as it shows."""

    start: int
    end: int
    text: str
    is_rule: bool


def lines_of(text: str) -> list[Line]:
    """Every line that is not empty."""
    lines = []
    for match in re.finditer(r"\S(?:.*\S)?", text):
        shown = (
            match[0] if match[0].isascii() else "".join(c for c in match[0] if not is_invisible(c)).strip()
        )
        if shown:
            lines.append(Line(*match.span(), shown, bool(_RULE.fullmatch(shown))))
    if "_" not in text:
        return lines
    # Underscores alone are a row of blanks if they are blanks elsewhere and the rules are drawn otherwise.
    if any("_" in line.text and not line.is_rule for line in lines) and any(
        line.is_rule and "_" not in line.text for line in lines
    ):
        return [line._replace(is_rule=False) if not line.text.strip("_ ") else line for line in lines]
    return lines


def above_conditions(lines: list[Line], first: int) -> list[Line]:
    """The lines of a layout. From the line `first` on, a ; or a statement ends them."""
    for index, line in enumerate(lines[first:], first):
        if line.is_rule or line.text.replace("?", "0").isalnum():
            continue
        row = re.split(f"[{signs_for(';')}]|&&", line.text)[0].rstrip()
        if is_statement(row):
            return lines[:index]
        if row != line.text:
            return lines[:index] + [line._replace(end=line.start + len(row), text=row)] * bool(row)
    return lines


def column_of(text: str, offset: int) -> int:
    """How far from the left of its line an offset is, as a terminal shows it."""
    return width(text[text.rfind("\n", 0, offset) + 1 : offset].expandtabs())
