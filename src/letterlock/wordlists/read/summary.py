"""Finds the rows that a spreadsheet adds under a list: its total, its average and the like."""

import re
from itertools import pairwise

from letterlock.wordlists.read.lines import SEPARATORS, Row, cells_in, is_number, value_of

TOTALS = ("total", "grand total", "subtotal", "sum", "summe", "gesamt", "totaal", "totale")
COUNTS = ("count", "anzahl")
AVERAGES = ("average", "avg", "mean", "mittelwert", "durchschnitt", "moyenne", "gemiddelde", "promedio")
LABELS = (*TOTALS, *COUNTS, *AVERAGES, "median", "min", "minimum", "max", "maximum", "stdev")

# A list is double-spaced if no two of its first rows touch. This many reach below a title and a header.
SPACING_ROWS = 8


def starts_with_label(line: str) -> bool:
    """Whether a line's first text, after any numbers and separators, is a summary's label."""
    text = line.lstrip(SEPARATORS + '" -.0123456789').lower()
    # Most lines fail the first test, which spares compiling the pattern.
    return text.startswith(LABELS) and re.match(rf"({'|'.join(LABELS)})s?\b", text) is not None


def summary_rows(table: list[Row], head: int) -> tuple[list[Row], list[Row]]:
    """The last rows that are a summary, and those above them that only have the labels of one.

    `table` has the empty rows too. Of the others, the first `head` are titles and the header.
    """
    places = [place for place, row in enumerate(table) if any(row)][head:]
    rows = [table[place] for place in places]
    first = len(rows)
    while first > 2 and _is_labelled(rows[first - 1]):
        first -= 1
    is_single_spaced = any(any(one) and any(other) for one, other in pairwise(table[:SPACING_ROWS]))
    for start in range(first, len(rows)):
        above, below = rows[:start], rows[start:]
        stands_apart = is_single_spaced and not any(table[places[start] - 1])
        if stands_apart or _is_no_score(below[0], above) or any(_sums_up(row, above) for row in below):
            return below, rows[first:start]
    return [], rows[first:]


def label_of(row: Row) -> str:
    """Its first cell of text, as typed."""
    return next((cell for cell in row if cell and not is_number(cell)), "")


def _label(row: Row) -> str:
    return label_of(row).rstrip(":. ").lower().removesuffix("s")


def _is_labelled(row: Row) -> bool:
    """A label with a clue and no number is an entry, as in a list of terms for a mathematics class."""
    if _label(row) not in LABELS:
        return False
    is_bare = len(row) > 1 and sum(map(bool, row)) == 1
    return any(map(is_number, row)) or (is_bare and _label(row) in TOTALS)


def _numbers(row: Row, above: list[Row]) -> list[tuple[str, list[float]]]:
    """Each number of a row as typed, with the numbers above it."""
    return [
        (cell, [value_of(each) for each in cells_in(above, column) if is_number(each)])
        for column, cell in enumerate(row)
        if is_number(cell)
    ]


def _sums_up(row: Row, above: list[Row]) -> bool:
    """Whether a row has the count, the sum or the average that its label promises."""
    label = _label(row)
    for cell, numbers in _numbers(row, above):
        value = value_of(cell)
        if label in TOTALS + COUNTS and value == len(above):
            return True
        if label in TOTALS and numbers[1:] and abs(value - sum(numbers)) < 0.5:
            return True
        # Where all score the same, so would the entry AVERAGE.
        if label in AVERAGES and len(set(numbers)) > 1 and abs(value - sum(numbers) / len(numbers)) <= 0.5:
            return True
    return False


def _is_no_score(row: Row, above: list[Row]) -> bool:
    """The test for a long list, of which `above` is a sample: a total too large, or the only decimal."""
    return any(
        (_label(row) in TOTALS and value_of(cell) >= sum(numbers))
        or (value_of(cell) % 1 and not any(number % 1 for number in numbers))
        for cell, numbers in _numbers(row, above)
        if numbers[1:]
    )
