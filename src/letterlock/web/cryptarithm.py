"""Solving, explaining and playing a cryptarithm, and making new ones."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from threading import Event
from typing import Any

import letterlock
from letterlock.cryptarithm.generate.result import capitals
from letterlock.cryptarithm.puzzle import BLANK, NUMERALS, Puzzle
from letterlock.cryptarithm.read.files import parse_theme
from letterlock.cryptarithm.read.text import read_puzzle
from letterlock.cryptarithm.show.layouts import spelling
from letterlock.cryptarithm.show.worked import puzzle_lines
from letterlock.errors import BadInput, Stopped
from letterlock.web.fields import Fields
from letterlock.web.streaming import MOST_SECONDS, Job, News

SECONDS = 30
# More than anyone reads on a page; the command lists any number.
MOST_LISTED = 2000
# The first of the private characters that stand for cells in a layout, each one column wide.
STAND_IN = 0xF0000


def _rules(request: Fields) -> dict[str, Any]:
    base = request.optional("base", int)
    return {
        "base": 10 if base is None else base,
        "zeros": request.optional("zeros", str) or "none",
        "timeout": request.amount("seconds", SECONDS, MOST_SECONDS),
    }


def solving(request: Fields) -> Job:
    """The puzzle's layout and its first solutions; then how many there are, and the grade of a unique one."""
    text, rules = request.required("puzzle", str), _rules(request)
    limit, message = request.amount("limit", 2, MOST_LISTED), request.optional("decode", str)

    def job(stop: Event) -> Iterator[News]:
        yield _layout(read_puzzle(text, rules["base"], rules["zeros"]))
        found = 0
        for solution in letterlock.solve(text, stop=stop, limit=limit, **rules):
            found += 1
            yield {
                "event": "solution",
                **solution.as_dict(),
                "best": solution.is_best,
                "decoded": message and solution.decode(message),
            }
        if found == limit:
            found = letterlock.solve(text, stop=stop, **rules).count()
        yield {"event": "count", "count": found}
        # Some puzzles are too large to explain, or ask for a greatest value.
        with suppress(BadInput, Stopped):
            yield {
                "event": "grade",
                "grade": letterlock.grade(text, stop=stop, **rules) if found == 1 else None,
            }

    return job


def _layout(puzzle: Puzzle) -> News:
    """Each line as printed: a character, or the number of the cell that stands there."""
    lines = puzzle_lines(puzzle, spelling([chr(STAND_IN + cell) for cell in range(len(puzzle.symbols))]))
    blanks = {cell: f"{BLANK}{number}" for number, cell in enumerate(puzzle.blanks, 1)}
    return {
        "event": "layout",
        "lines": [
            [ord(sign) - STAND_IN if ord(sign) >= STAND_IN else sign for sign in line] for line in lines
        ],
        # The last lines are further statements, which stand in no column.
        "statements": len(puzzle.statements) - 1,
        "names": [blanks.get(cell, symbol) for cell, symbol in enumerate(puzzle.symbols)],
        "numerals": NUMERALS[: puzzle.base],
    }


def explaining(request: Fields) -> Job:
    """The whole deduction or, with `hint`, that many steps from the digits `given`."""
    text, rules = request.required("puzzle", str), _rules(request)
    given, hint = request.optional("given", dict), request.optional("hint", int)

    def job(stop: Event) -> Iterator[News]:
        explanation = letterlock.explain(text, given=given, hint=hint, stop=stop, **rules)
        yield {"event": "explanation", **explanation.as_dict()}

    return job


def clashes(request: Fields) -> object:
    rules = _rules(request)
    found = letterlock.clashes(
        request.required("puzzle", str),
        given=request.required("given", dict),
        base=rules["base"],
        zeros=rules["zeros"],
    )
    return [clash._asdict() for clash in found]


def generating(request: Fields) -> Job:
    """Each puzzle with exactly one solution that the theme makes; or, of some kinds, that numbers make."""
    theme = request.required("theme", str)
    words, notes = parse_theme(theme, "the theme") if theme.strip() else (None, [])
    addends = request.optional("fewest", int), request.optional("addends", int)
    rules: dict[str, Any] = {
        **_rules(request),
        **request.present(kind=str, total=str, grade=str, key_word=str, seed=int, lengths=list, size=int),
        **request.present(doubly_true=str, up_to=int, allow_repeats=bool),
        "addends": None if addends == (None, None) else addends,
        "limit": request.amount("limit", MOST_LISTED, MOST_LISTED),
    }

    def job(stop: Event) -> Iterator[News]:
        if words:
            yield {"event": "theme", "words": len(words), "notes": notes}
        for puzzle in letterlock.generate(words, stop=stop, **rules):
            text = puzzle.printed
            yield {"event": "puzzle", "puzzle": str(puzzle), "text": text, "printed": capitals(text)}

    return job


def worksheet(request: Fields) -> dict[str, object]:
    """Pictures for the browser to print, or the same pages as a PDF."""
    options = request.within("printing").present(title=str, paper=str, key=bool, deductions=bool)
    sheet = letterlock.worksheet(request.texts("puzzles"), **options, **_rules(request))
    if request.optional("pdf", bool):
        return {"content": b64encode(sheet.to_pdf()).decode()}
    return {"pages": sheet.to_svg(), "remarks": []}
