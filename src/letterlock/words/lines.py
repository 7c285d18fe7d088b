"""The general reader of a word list's lines: its layout, and what each line says."""

import re
from collections import Counter
from typing import NamedTuple

from letterlock.words.limits import SCORE_LIMIT

SEPARATORS = ";\t,"

# What a header row calls the two columns that matter.
ENTRY_HEADS = {"word", "words", "entry", "entries", "answer", "answers", "term", "phrase", "fill"}
SCORE_HEADS = {"score", "scores", "rating", "points", "value", "weight", "quality"}

# A header is looked for this far down, below a title.
HEAD_ROWS = 5

# Fewer lines than this that all end in a number may well be entries such as "Apollo 13".
SPACED_SCORES_PROOF = 10

# Patterns stay as text so that a plain list never pays for compiling them.
_NUMBER = r"[-+−]?(?:[0-9]+(?:[.,][0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?"
_THOUSANDS = r"[0-9],[0-9]{3}$"
_NO_SCORE = {"", "-", "NA", "N/A", "#N/A", "NAN", "NULL", "NONE"}


class Layout(NamedTuple):
    separator: str = ";"
    entry_column: int = 0
    score_column: int = 1
    columns: int = 2  # on most lines
    clued: bool = False  # text where the score would be is a clue
    head: int = 0  # rows of title and header, comments and blank lines not counted
    remark: str = ""  # on a reading that the user may not have meant


class Skipped(Exception):
    """A line holds no usable entry; the message says why."""


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//"))


def is_number(field: str) -> bool:
    if field.isascii() and field.isdigit():
        return True
    return not field.isalpha() and re.fullmatch(_NUMBER, field) is not None


def split(line: str, separator: str) -> list[str]:
    """A line's cells, unquoted and trimmed, without any comment at its end."""
    if separator == " ":
        fields = line.rsplit(None, 1)
    elif '"' in line:
        import csv

        try:
            fields = next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True))
        except csv.Error:
            fields = line.split(separator)
        if line.count('"') % 2:
            fields = line.split(separator)
    else:
        fields = line.split(separator)
    if "#" in line or "//" in line:
        # "We're #1" is an entry, but nothing follows a score except a comment.
        fields = [re.sub(r"(?s)\s(#|//)\s.*|(?<=[0-9])\s*(#|//).*", "", field) for field in fields]
    return [field.strip() for field in fields]


def find_layout(sample: list[str]) -> Layout:
    """Work out separator, columns and header from the first lines."""
    lines = [line for line in sample if line.strip() and not is_comment(line)]
    separator = max(SEPARATORS, key=lambda separator: _evidence(lines, separator))
    if not any(_evidence(lines, separator)):
        return _layout_of_one_column(lines)
    rows = [split(line, separator) for line in lines]
    head = _count_head_rows(rows)
    body = rows[head:] or rows
    columns = Counter(map(len, body)).most_common(1)[0][0]
    names = [field.lower() for field in rows[head - 1]] if head else []
    numeric = [
        column
        for column in range(columns)
        if 2 * sum(is_number(row[column]) for row in body if column < len(row)) > len(body)
    ]
    textual = [
        column
        for column in range(columns)
        if column not in numeric and any(row[column] for row in body if column < len(row))
    ]
    entry = _named(names, ENTRY_HEADS, textual[0] if textual else 0)
    scores = [column for column in numeric if column > entry] or [c for c in numeric if c != entry]
    score = _named(names, SCORE_HEADS, scores[0] if scores else entry + 1)
    scored = bool(scores) or any(name in SCORE_HEADS for name in names)
    clued = not scored and 2 * sum(any(row[entry + 1 :]) for row in body) > len(body)
    remark = "no scores found; each line's other columns are taken for clues" if clued and not head else ""
    return Layout(separator, entry, score, columns, clued, head, remark)


def _evidence(lines: list[str], separator: str) -> tuple[int, int]:
    """How many lines a separator parts from a score, and how many it parts at all if that means columns."""
    parted = [line for line in lines if separator in line]
    if separator == ",":
        parted = [line for line in parted if line.count(",") > 1 or not re.search(_THOUSANDS, line)]
    rows = [split(line, separator) for line in parted]
    scored = sum(len(row) > 1 and any(map(is_number, row)) for row in rows)
    if separator == "," and not any(map(_is_header, rows[:1])):
        # Prose puts a space after its commas.
        rows = [row for row, line in zip(rows, parted, strict=True) if line.count(",") > line.count(", ")]
    in_columns = sum(len(row) > 1 for row in rows)
    return scored, in_columns if 2 * in_columns > len(lines) else 0


def _layout_of_one_column(lines: list[str]) -> Layout:
    ends = [line.rsplit(None, 1) for line in lines]
    head = int(len(ends) > 1 and _is_header(ends[0]))
    if len(ends) < 2 or not all(len(end) == 2 and is_number(end[1]) for end in ends[head:]):
        return Layout()
    if head or len(ends) >= SPACED_SCORES_PROOF:
        return Layout(" ", head=head, remark="the number that ends each line is taken for its score")
    return Layout(remark="the number that ends each line is part of its entry; a score follows a semicolon")


def _is_header(row: list[str]) -> bool:
    names = {field.lower() for field in row}
    return len(row) > 1 and bool(names & (ENTRY_HEADS | SCORE_HEADS)) and not any(map(is_number, row))


def _count_head_rows(rows: list[list[str]]) -> int:
    for index, row in enumerate(rows[:HEAD_ROWS]):
        if any(map(is_number, row)) and sum(map(bool, row)) > 1:
            # In any language, a header has words where the next row has its score.
            above = rows[index - 1] if index else []
            return index if len(above) == len(row) and all(above) and _names_a_score(above, row) else 0
        if _is_header(row) and sum(map(bool, row)) > 1:
            return index + 1
    return 0


def _names_a_score(header: list[str], row: list[str]) -> bool:
    return all(name[0].isalpha() for name, field in zip(header, row, strict=True) if is_number(field))


def _named(names: list[str], heads: set[str], otherwise: int) -> int:
    return next((column for column, name in enumerate(names) if name in heads), otherwise)


def read_line(line: str, layout: Layout) -> tuple[str, str]:
    """The entry on a line, as typed, and its score, or "" if it has none."""
    fields = split(line, layout.separator)
    if len(fields) == 1:
        return _read_stray_line(line, fields[0], layout)
    if (layout.entry_column, layout.score_column) != (0, 1):
        fields += [""] * max(layout.entry_column, layout.score_column)
        entry, score = fields[layout.entry_column], fields[layout.score_column]
        return entry, _checked(score, layout)
    for column in range(1, len(fields)):
        if is_number(fields[column]) and not _is_inside_entry(fields, column, layout):
            if layout.clued or "" in fields[1:column]:
                return fields[0], fields[column] if column == 1 else ""
            return " ".join(fields[:column]), fields[column]
    is_prose = layout.separator == "," and ", " in line and fields[1][:1].isalpha()
    if layout.separator == " " or (is_prose and not layout.clued):
        return line, ""
    return fields[0], _checked(fields[1], layout)


def _checked(score: str, layout: Layout) -> str:
    if is_number(score):
        return score
    if layout.clued or score.upper() in _NO_SCORE:
        return ""
    raise Skipped("with a score that is not a number")


def _is_inside_entry(fields: list[str], column: int, layout: Layout) -> bool:
    """Whether this is the 000 of `20,000,50` on a line with more cells than its neighbours."""
    return (
        layout.separator == ","
        and len(fields) - column >= max(layout.columns, 2)
        and fields[column - 1][-1:].isdigit()
        and any(map(is_number, fields[column + 1 :]))
    )


def _read_stray_line(line: str, whole: str, layout: Layout) -> tuple[str, str]:
    """A line without the list's separator: a bare entry, or one pasted from a list with another."""
    for separator in SEPARATORS.replace(layout.separator, ""):
        cells = split(line, separator)[1:] if separator in line else []
        if cells and (separator != "," or (any(map(is_number, cells)) and not re.search(_THOUSANDS, whole))):
            return read_line(line, Layout(separator))
    return whole, ""


def read_score(text: str) -> tuple[int, bool]:
    """A score as an integer, and whether it had to be rounded. Raises ValueError with the reason."""
    if re.search(r"[1-9][0-9]*,[0-9]{3}$", text):
        raise ValueError(f"the score {text} could be a decimal or thousands; write it without the comma")
    value = float(text.replace(",", ".").replace("−", "-"))
    if abs(value) > SCORE_LIMIT:
        raise ValueError(f"the score {text[:20]} is outside -{SCORE_LIMIT:,} to {SCORE_LIMIT:,}")
    # Down, so that a floor means the same; but a positive score must not become a ban.
    score = 1 if 0 < value < 1 else int(value // 1)
    return score, score != value
