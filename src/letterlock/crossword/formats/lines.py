"""The lines of a typed grid, and what each looks like: a row, a comment or words."""

from itertools import pairwise
from typing import NamedTuple

from letterlock.crossword.formats import rows
from letterlock.errors import BadInput

COMMENT_SIGNS = ("//", "%", "```")
# A line's start is enough to tell writing from cells.
GLANCE = 200


class Line(NamedTuple):
    number: int
    text: str
    cells: list[str]
    fault: str  # why it is no row, or ""
    paragraph: int = 0  # the number of blank lines above it

    def refuse(self, reason: str) -> BadInput:
        return BadInput(f"line {self.number}: {reason}")

    def is_writing(self) -> bool:
        """Whether it could be: it has letters or digits side by side, and is not marked like a row."""
        text = self.text.strip()[:GLANCE]
        words = text.replace(",", " ").replace(";", " ").split()
        if 2 * sum(len(word) == 1 for word in words) >= max(len(words), 3):
            return False
        if len(words) > 1 and any(word.strip(".").isalpha() and word[:3].istitle() for word in words):
            return text.count("#") < 2
        if ".." in text or "__" in text or text[:1] in ".#*_{[" or "#" in text.replace(" #", "", 1):
            return False
        return any(first.isalnum() and second.isalnum() for first, second in pairwise(text))

    def is_capitalised(self) -> bool:
        start = self.text.strip(' \t"')[:2]
        return start.isalpha() and start.istitle()

    def is_rule(self) -> bool:
        return len(self.text.strip()) > 2 and set(self.text.strip()) in ({"="}, {"-"}, {"~"})

    def is_comment(self) -> bool:
        """Whether it starts with `#` or `;` and goes on as no row would."""
        text = self.text.strip()
        words = text.lstrip("#;")
        if words == text or not words:
            return self.text.strip(" ") == "#"
        if words[0].isspace():
            return self._replace(text=words).is_writing()
        return (
            len(words) > 4
            and "#" not in words
            and self._replace(text=words).is_writing()
            and not words.isupper()
        )


def divided(numbered: list[tuple[int, str]], language: str | None) -> list[Line]:
    """The lines in cells, by the delimiter that most rows use, if any."""
    plain = [_plain(number, text, language) for number, text in numbered if text.strip()]
    rest = [line for line in plain if not (line.is_writing() or line.is_comment() or rows.size(line.text))]
    for delimiter in ",;|":
        if 2 * sum(bool(line.fault) and delimiter in line.text for line in rest) > len(rest):
            return _table(numbered, delimiter, language)
    # Tabs may be mere indentation, unless they stand between cells or round a lone block.
    tabbed = [line.text.strip() for line in rest if "\t" in line.text]
    if 2 * len(tabbed) > len(rest) and any("\t" in text or len(text) == 1 for text in tabbed):
        return _table(numbered, "\t", language)
    return plain


def _plain(number: int, text: str, language: str | None) -> Line:
    try:
        return Line(number, text, rows.split_row(text, language), "")
    except BadInput as error:
        line = Line(number, text, [], str(error))
    for sign in " //", " # ":
        row, _, remark = text.partition(sign)
        if row.strip() and line._replace(text=remark).is_writing() and not line.is_writing():
            return _plain(number, row, language)
    return line


def _table(numbered: list[tuple[int, str]], delimiter: str, language: str | None) -> list[Line]:
    lines = []
    for number, text in numbered:
        if delimiter in text:
            try:
                lines.append(Line(number, text, rows.split_fields(text, delimiter), ""))
            except BadInput as error:
                lines.append(Line(number, text, [], str(error)))
        elif text.strip():
            lines.append(_plain(number, text, language))
    return _without_padding(lines, delimiter)


def _without_padding(lines: list[Line], delimiter: str) -> list[Line]:
    """Where empty cells are marked, the blank fields round the grid are a spreadsheet's padding."""
    table = {line.number: line.cells for line in lines if line.cells and delimiter in line.text}
    if not any(cell in (".", rows.BLANK) for cells in table.values() for cell in cells):
        return lines
    used = [column for cells in table.values() for column, cell in enumerate(cells) if cell]
    span = slice(min(used), max(used) + 1)
    return [
        line._replace(cells=line.cells[span]) if line.number in table else line
        for line in lines
        if line.fault or any(line.cells)
    ]
