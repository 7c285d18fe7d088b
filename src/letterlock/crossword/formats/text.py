"""Reads a text grid as people type it: finds the rows among titles and comments."""

from itertools import pairwise
from typing import NamedTuple

from letterlock.crossword.bounds import MAX_SIDE, check_size
from letterlock.crossword.formats import Hints, rows
from letterlock.crossword.formats.dots import settled
from letterlock.crossword.grid import Grid
from letterlock.errors import BadInput

# Rows, double-spaced, and a generous number of comments.
MAX_LINES = 10 * MAX_SIDE
COMMENT_SIGNS = ("//", "%", "```")


class Line(NamedTuple):
    number: int
    text: str
    cells: list[str]
    fault: str  # why it is no row, or ""

    def refuse(self, reason: str) -> BadInput:
        return BadInput(f"line {self.number}: {reason}")


def read(texts: list[str], hints: Hints) -> Grid:
    numbered = [(number, text) for number, text in enumerate(texts, 1) if not _is_blank(text)]
    if len(numbered) > MAX_LINES:
        raise BadInput(f"the grid has {len(numbered):,} lines; the limit is {MAX_SIDE}x{MAX_SIDE} cells")
    lines = _divided(numbered, hints.language)
    heading, size, body = _parts(lines)
    _check_shape(body, size)
    cells = settled([line.cells for line in body], hints.dot, sized=size is not None)
    titles = [line.text.strip(' \t,;"') for line in heading if not _is_comment(line)]
    return Grid(cells, title=titles[0] if titles else "", notes="\n".join(titles[1:]))


def _is_blank(text: str) -> bool:
    return (not text.strip() and "\t" not in text) or text.lstrip().startswith(COMMENT_SIGNS)


def _divided(numbered: list[tuple[int, str]], language: str | None) -> list[Line]:
    """The lines in cells, by the delimiter that the rows use, if any."""
    for delimiter in ",;\t|":
        holders = [text for _, text in numbered if delimiter in text and not rows.size(text)]
        if delimiter == "\t" and not any("\t" in text.strip() or "#\t" in text for text in holders):
            continue
        if any(len(_line(0, text, language, delimiter).cells) > 1 for text in holders):
            lines = [_line(number, text, language, delimiter) for number, text in numbered]
            if 2 * sum(delimiter in line.text for line in lines if line.cells) > sum(
                bool(line.cells) and not _is_words(line) for line in lines
            ):
                return _without_padding(lines)
    return [_line(number, text, language, "") for number, text in numbered if text.strip()]


def _line(number: int, text: str, language: str | None, delimiter: str) -> Line:
    try:
        if delimiter and delimiter in text:
            return Line(number, text, rows.split_fields(text, delimiter), "")
        return Line(number, text, rows.split_row(text, language), "")
    except BadInput as error:
        return Line(number, text, [], str(error))


def _without_padding(lines: list[Line]) -> list[Line]:
    """Where empty cells are marked, the blank fields round the grid are a spreadsheet's padding."""
    table = [line for line in lines if line.cells and not _is_words(line)]
    if not any(cell in (".", rows.BLANK) for line in table for cell in line.cells):
        return [line for line in lines if line.text.strip(" ")]
    used = [column for line in table for column, cell in enumerate(line.cells) if cell]
    return [
        line._replace(cells=line.cells[min(used) : max(used) + 1]) if line in table else line
        for line in lines
        if line.fault or any(line.cells)
    ]


def _parts(lines: list[Line]) -> tuple[list[Line], tuple[int, int] | None, list[Line]]:
    """The lines above the grid, the size if it is stated, and the rows."""
    candidates = [line for line in lines if line.cells and not rows.size(line.text)] or lines
    marked = [line for line in candidates if not _is_words(line)] or candidates
    widths = [len(line.cells) for line in marked]
    width = max(reversed(widths), key=widths.count, default=0)
    lines = [line for line in lines if not (_is_comment(line) and len(line.cells) != width)]
    end = len(lines)
    while end > 1 and _is_aside(lines[end - 1], lines[end - 2], width):
        end -= 1
    lines = lines[:end]
    if not lines:
        raise BadInput("there is no grid")
    for index, line in enumerate(lines[:-1]):
        size = rows.size(line.text)
        if size and _is_size(line, size, lines[index + 1 :], width):
            start = _skip_heading(lines, index + 1, width) if len(lines) - index - 1 > size[0] else index + 1
            return lines[:index] + lines[index + 1 : start], size, lines[start:]
        if not _is_words(line) and len(line.cells) == width:
            break
    start = _skip_heading(lines, 0, width)
    return lines[:start], None, lines[start:]


def _skip_heading(lines: list[Line], start: int, width: int) -> int:
    double_spaced = len(lines) - start > 2 and all(
        b.number - a.number > 1 for a, b in pairwise(lines[start:])
    )
    for index in range(start, len(lines) - 1):
        line, following = lines[index], lines[index + 1]
        is_row = len(line.cells) == width
        if is_row and (double_spaced or not _is_words(line)):
            break
        if _is_aside(line, following, width) and (index == start or not is_row):
            start = index + 1
        elif is_row:
            break
        elif following.number - line.number > 1 and _is_words(line):
            start = index + 1
    return start


def _is_size(line: Line, size: tuple[int, int], below: list[Line], width: int) -> bool:
    """Tells "3 3" from a row of digits."""
    return len(line.cells) != width or (size == (len(below), width) and "X" not in line.text)


def _is_words(line: Line) -> bool:
    """Whether the line could be writing: it has letters side by side, and hardly a mark of a cell."""
    text = line.text
    if not any(a.isalnum() and b.isalnum() for a, b in pairwise(text[:200])):
        return bool(line.fault) and len(text.strip()) > 2 and len(set(text.strip())) == 1
    if line.fault:
        return 3 * sum(map(text.count, "._")) < len(text.strip())
    return all(cell.isalnum() for cell in line.cells) or _is_capitalised(text)


def _is_capitalised(text: str) -> bool:
    word = text.strip()[:2]
    return word.isalpha() and word.istitle() and ".." not in text and "__" not in text


def _is_comment(line: Line) -> bool:
    text = line.text.strip()
    if text[:1] not in ("#", ";"):
        return False
    words = text.lstrip("#;")
    spaced = words[:1].isspace() and (bool(line.fault) or _is_words(line))
    return spaced or (len(words) > 3 and words.isalpha() and not words.isupper())


def _is_aside(line: Line, neighbour: Line, width: int) -> bool:
    """Whether the file settles that this line, next to the grid, is no row of it."""
    if not _is_words(line):
        return False
    if abs(line.number - neighbour.number) > 1:
        return line.number < neighbour.number or len(line.cells) != width
    if line.fault:
        # A row with one wrong character is as long as the next.
        return len(line.text.strip()) != len(neighbour.text.strip()) or _is_capitalised(line.text)
    return len(line.cells) != width and _is_capitalised(line.text) and not _is_capitalised(neighbour.text)


def _check_shape(body: list[Line], size: tuple[int, int] | None) -> None:
    if size:
        check_size(*size)
    for line in body:
        if line.fault:
            raise line.refuse(line.fault)
    widths = [len(line.cells) for line in body]
    check_size(len(body), max(widths))
    width = max(widths, key=widths.count)
    for line in body:
        if len(line.cells) != width:
            title = line is body[0] and _is_words(line)
            hint = "; if it is a title, leave a blank line below it" if title else ""
            model = body[widths.index(width)].number
            raise line.refuse(f"this row has {len(line.cells)} cells, but line {model} has {width}{hint}")
    if size and size != (len(body), width):
        raise BadInput(
            f"the size is given as {size[0]} rows by {size[1]}, but the grid is {len(body)} by {width}"
        )
    gaps = [below for above, below in pairwise(body) if below.number - above.number > 1]
    if 0 < len(gaps) < len(body) - 1 and not size and len(body) != width:
        raise gaps[0].refuse("a second grid starts here; keep one, or remove the blank line above")
