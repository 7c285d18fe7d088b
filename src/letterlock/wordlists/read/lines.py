"""What one line of a word list says, given the list's layout."""

import re
from typing import NamedTuple

from letterlock.wordlists.limits import SCORE_LIMIT

SEPARATORS = ";\t,|"
ABSENT = -1

Row = list[str]

# Patterns stay as text so that a plain list never pays for compiling them.
_NUMBER = r"[-+−]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][-+]?[0-9]{1,3})?"
_QUOTED = r' *"((?:[^"]|"")*+)" *'
NO_SCORE = {"", "-", "NA", "N/A", "#N/A", "NAN", "NULL", "NONE"}


class Layout(NamedTuple):
    separator: str = ";"
    entry_column: int = 0
    score_column: int = 1  # or ABSENT
    clue_column: int = ABSENT
    columns: int = 2  # in the header, or on most lines; 0 if every cell is an entry
    head: int = 0  # rows of title and header, comments and blank lines not counted
    summary: tuple[str, ...] = ()  # the last lines, if they are a spreadsheet's total, average or the like
    title: str = ""
    remarks: tuple[str, ...] = ()  # on a reading that the user may not have meant


class Skipped(Exception):
    """A line holds no usable entry; the message says why."""


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//", "```"))


def is_blank(line: str) -> bool:
    """Whether a line is empty, or a spreadsheet's empty row."""
    return not line.strip().strip(SEPARATORS + '" ')


def is_number(cell: str) -> bool:
    return cell.isdecimal() or (not cell[:1].isalpha() and re.fullmatch(_NUMBER, cell) is not None)


def _typed_cells(line: str, separator: str) -> list[str]:
    """A line's cells with their quotes and spaces. Unlike `csv`, this keeps the quotes of `"Hi" in Thai`."""
    if separator == " ":
        return line.rsplit(None, 1)
    if '"' not in line:
        return line.split(separator)
    mark = re.escape(separator)
    return [cell[1] for cell in re.finditer(f"({_QUOTED}|[^{mark}]*){mark}", line + separator)]


def _unquoted(cell: str) -> str:
    quoted = '"' in cell and re.fullmatch(_QUOTED, cell)
    return (quoted[1].replace('""', '"') if quoted else cell).strip()


def split(line: str, separator: str) -> list[str]:
    """A line's cells, unquoted and trimmed, without any comment at its end."""
    cells = _typed_cells(line, separator)
    if "#" in line or "//" in line:
        # "We're #1" is an entry, but nothing follows a score except a comment.
        cells = [re.sub(r"(?s)\s(#|//)\s.*|(?<=[0-9])\s*(#|//).*", "", _unquoted(cell)) for cell in cells]
    return list(map(_unquoted, cells))


def cells_in(rows: list[Row], column: int) -> list[str]:
    """The cells of a column that are not empty."""
    return [row[column] for row in rows if column < len(row) and row[column]]


def without_thousands(line: str) -> str:
    """The line without the commas of numbers such as 20,000."""
    return re.sub(r"\b[0-9]{1,3}(,[0-9]{3})+\b", lambda number: number[0].replace(",", ""), line)


def read_line(line: str, layout: Layout) -> tuple[str, str]:
    """The entry on a line, as typed, and its score, or "" if it has none."""
    cells = split(line, layout.separator)
    entry, score = layout.entry_column, layout.score_column
    if len(cells) == 1:
        return _read_stray_line(line, cells[0], layout)
    if (entry, score) != (0, 1):
        end = None if entry == layout.columns - 1 else entry + 1
        return " ".join(cells[entry:end]).strip(), _checked(cells[score] if 0 <= score < len(cells) else "")
    for column in range(1, len(cells)):
        if is_number(cells[column]) and not _is_inside_entry(cells, column, layout):
            if "" in cells[1:column]:
                return cells[0], ""
            return " ".join(cells[:column]), cells[column]
    is_prose = layout.separator == "," and cells[1][:1].isalpha() and f", {cells[1]}" in line
    if layout.separator == " " or (is_prose and cells[1].upper() not in NO_SCORE):
        return line, ""
    return cells[0], _checked(cells[1])


def read_clue(line: str, layout: Layout) -> str:
    """The clue on a line, or "". It runs on over any separator that was not meant to end it."""
    if layout.clue_column == ABSENT:
        return ""
    clue, *rest = _typed_cells(line, layout.separator)[layout.clue_column :] or [""]
    is_last = layout.clue_column >= layout.columns - 1
    while any(rest) and (is_last or rest[0].startswith(" ")) and not re.fullmatch(_QUOTED, clue):
        clue += layout.separator.replace("\t", ", ") + rest.pop(0)
    return " ".join(_unquoted(clue).split())


def _checked(score: str) -> str:
    if is_number(score):
        return score
    if score.upper() in NO_SCORE:
        return ""
    raise Skipped("the score is not a number")


def _is_inside_entry(cells: list[str], column: int, layout: Layout) -> bool:
    """Whether this is the 000 of `20,000,50` on a line with more cells than its neighbours."""
    return (
        layout.separator == ","
        and len(cells) - column >= max(layout.columns, 2)
        and cells[column - 1][-1:].isdigit()
        and any(map(is_number, cells[column + 1 :]))
    )


def _read_stray_line(line: str, whole: str, layout: Layout) -> tuple[str, str]:
    """A line without the list's separator: a bare entry, or one pasted from a list with another."""
    for separator in SEPARATORS.replace(layout.separator, ""):
        if separator not in line or len(split(line, separator)) == 1:
            continue
        # Commas also occur in entries: "Oh, no", "20,000" and "July 4, 1776".
        if separator != "," or re.search(r',("?-?[0-9.]+| -?[0-9]{1,3})"? *(,|#|$)', without_thousands(line)):
            return read_line(line, Layout(separator))
    return whole, ""


def read_score(text: str) -> tuple[int, bool]:
    """A score as an integer, and whether it had to be rounded. Raises ValueError with the reason."""
    if "," in text and re.search(r"[1-9][0-9]*,[0-9]{3}$", text):
        raise ValueError(f"the score {text} could be a decimal or thousands; write it without the comma")
    value = value_of(text)
    if abs(value) > SCORE_LIMIT:
        raise ValueError(f"the score {text[:20]} is outside -{SCORE_LIMIT:,} to {SCORE_LIMIT:,}")
    # Down, so that a floor means the same; but a positive score must not become a ban.
    score = 1 if 0 < value < 1 else int(value // 1)
    return score, score != value


def value_of(number: str) -> float:
    return float(number.replace(",", ".").replace("−", "-"))
