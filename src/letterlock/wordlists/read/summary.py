"""Finds the rows that a spreadsheet adds under a list: its total, its average and the like."""

import re
from itertools import pairwise

from letterlock.wordlists.read.lines import SEPARATORS, Row, cells_in, is_number, value_of

TOTALS = ("total", "grand total", "subtotal", "sum", "summe", "gesamt", "totaal", "totale")
COUNTS = ("count", "anzahl")
AVERAGES = ("average", "avg", "mean", "mittelwert", "durchschnitt", "moyenne", "gemiddelde", "promedio")
MINIMA, MAXIMA = ("min", "minimum"), ("max", "maximum")
# Those that may have decimals although the scores have none.
STATISTICS = (*AVERAGES, "median", "stdev")
LABELS = (*TOTALS, *COUNTS, *MINIMA, *MAXIMA, *STATISTICS)

# A list is double-spaced if no two of its first rows touch. This many reach below a title and a header.
SPACING_ROWS = 8
# Most lists score up to this, so a number within it may be a score however low the others are.
USUAL_TOP_SCORE = 100


def starts_with_label(line: str) -> bool:
    """Whether a line's first text, after any numbers and separators, is a summary's label."""
    text = line.lstrip(SEPARATORS + '" -.0123456789').lower()
    # Most lines fail the first test, which spares compiling the pattern.
    return text.startswith(LABELS) and re.match(rf"({'|'.join(LABELS)})s?\b", text) is not None


def summary_rows(table: list[Row], head: int, is_whole: bool) -> tuple[list[Row], list[Row]]:
    """The last rows that are a summary, and those above them that only have the labels of one.

    `table` has the empty rows too. Of the others, the first `head` are titles and the header.
    Unless it `is_whole`, it is a sample of the list, whose count and sums are then unknown.
    """
    places = [place for place, row in enumerate(table) if any(row)][head:]
    rows = [table[place] for place in places]
    first = len(rows)
    while first > 2 and _is_labelled(rows[first - 1]):
        first -= 1
    is_single_spaced = any(any(one) and any(other) for one, other in pairwise(table[:SPACING_ROWS]))
    for start in range(first, len(rows)):
        above, below = rows[:start], rows[start:]
        if _is_no_score(below[0], above) or (is_whole and any(_sums_up(row, above) for row in below)):
            return below, rows[first:start]
        if is_single_spaced and not any(table[places[start] - 1]):
            are_entries = all(_belies_label(row, above, is_whole) for row in below)
            return [] if are_entries else below, rows[first:start]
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
    """Each number of a row as typed, with the numbers above it. Row numbers and lengths are left out."""
    return [
        (cell, [value_of(each) for each in cells_in(above, column) if is_number(each)])
        for column, cell in enumerate(row)
        if is_number(cell) and not _is_index_or_length([*above[-2:], row], column)
    ]


def _is_index_or_length(rows: list[Row], column: int) -> bool:
    cells = cells_in(rows, column)
    if len(cells) < len(rows) or not all(map(str.isdecimal, cells)):
        return False
    counts_up = all(value_of(after) == value_of(before) + 1 for before, after in pairwise(cells))
    return counts_up or cells == [str(len(label_of(row))) for row in rows]


def _sums_up(row: Row, above: list[Row]) -> bool:
    """Whether a row has the count, the sum or the average that its label promises."""
    label = _label(row)
    for cell, numbers in _numbers(row, above):
        value = value_of(cell)
        # A score that other entries have is as likely to be this one's.
        if value in numbers:
            continue
        if label in TOTALS + COUNTS and value == len(above):
            return True
        if label in TOTALS and numbers[1:] and abs(value - sum(numbers)) < 0.5:
            return True
        if label in AVERAGES and numbers[1:] and abs(value - sum(numbers) / len(numbers)) <= 0.5:
            return True
    return False


def _is_no_score(row: Row, above: list[Row]) -> bool:
    """Whether a row has a total too large for a score, or the only decimal. A sample is enough to tell."""
    label = _label(row)
    return any(
        (label in TOTALS and value_of(cell) >= sum(numbers) and value_of(cell) > USUAL_TOP_SCORE)
        or (label in STATISTICS and value_of(cell) % 1 and not any(number % 1 for number in numbers))
        for cell, numbers in _numbers(row, above)
        if numbers[1:]
    )


def _belies_label(row: Row, above: list[Row], is_whole: bool) -> bool:
    """Whether a row has only scores like those of other entries, which its label cannot stand for."""
    label, columns = _label(row), _numbers(row, above)
    for cell, numbers in columns:
        value = value_of(cell)
        is_like_others = numbers and min(numbers) <= value <= max(numbers)
        if not is_like_others or not (
            (label in TOTALS + COUNTS and value in numbers and value not in (len(above), sum(numbers)))
            or (label in MINIMA and value > min(numbers))
            or (label in MAXIMA and value < max(numbers))
            or (label in AVERAGES and is_whole and abs(value - sum(numbers) / len(numbers)) >= 1)
        ):
            return False
    return bool(columns)
