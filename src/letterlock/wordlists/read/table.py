"""A word list's text, taken row by row, with a tally of the lines that hold no entry."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from letterlock.errors import BadInput
from letterlock.wording import listed
from letterlock.wordlists.limits import BYTE_LIMIT, LINE_LIMIT, LONGEST_LINE
from letterlock.wordlists.read.layout import arrange
from letterlock.wordlists.read.lines import Layout, Skipped, is_blank, is_comment, read_line, read_score
from letterlock.wordlists.read.scanner import line_end

# The mark of an earlier failed decoding, and the control characters that are not white space.
_DAMAGED = frozenset(["\ufffd", *map(chr, [*range(9), *range(14, 32), *range(127, 160)])])

NO_LETTERS = "the entry has no letter or digit"
# Lines that are no fault of the list, and what a note calls one of them and several.
_HEADING, _COMMENT, _SUMMARY = "heading", "comment", "summary"
_HARMLESS = {
    _HEADING: ("is a heading", "are headings"),
    _COMMENT: ("is a comment", "are comments"),
    _SUMMARY: ("sums up the list, so it is not an entry", "sum up the list, so they are not entries"),
}
# Enough to find the trouble by, in a note that stays one line long.
LINES_NAMED = 3


class _Tally:
    """How many lines there are of one kind, and where the first few start."""

    def __init__(self) -> None:
        self.count = 0
        self.positions: list[int] = []

    def add(self, position: int) -> None:
        self.count += 1
        if self.count <= LINES_NAMED:
            self.positions.append(position)


class Table:
    """`data` is valid UTF-8. Only a file has a layout to work out; a program's entries are `WORD;SCORE`."""

    def __init__(self, data: bytes, name: str, *, has_layout: bool = True, clues: bool = False) -> None:
        if len(data) > BYTE_LIMIT:
            raise BadInput(f"{name}: larger than the limit of {BYTE_LIMIT >> 20} MB")
        try:
            self.data, self.layout = arrange(data, clues=clues) if has_layout else (data, Layout())
        except ValueError as error:
            raise BadInput(f"{name}: {error}") from None
        self.name, self._has_layout = name, has_layout
        self._source = self.data
        if not self.layout.columns:
            self.data = self.data.replace(self.layout.separator.encode(), b"\n")
        if len(data) > LINE_LIMIT and max(self.data.count(b"\n"), self.data.count(b"\r")) > LINE_LIMIT:
            raise BadInput(f"{name}: longer than the limit of {LINE_LIMIT:,} lines")
        self._starts = [len(self.data)]  # of the summary's lines, and then the end of the text
        for line in reversed(self.layout.summary):
            self._starts.insert(0, self.data.rfind(line.encode(), 0, self._starts[0]))
        self._counted = 0, 1  # a position and its line number
        self._skipped: dict[str, _Tally] = defaultdict(_Tally)  # by the reason
        self._unscored = _Tally()  # the lines whose entry seems to end in a score
        self.rounded = 0

    def rows(self, scan: Callable[[int, int], int] | None = None) -> Iterator[tuple[int, str, str, str]]:
        """Each row's position, its line, its entry as typed and its score, or "".

        `scan(start, end)` may take rows itself. It returns the position of the first that it leaves.
        """
        self._skipped, self._unscored, self.rounded = defaultdict(_Tally), _Tally(), 0
        position, head, layout = 0, self.layout.head, self.layout
        stop, *_ = self._starts
        while position < stop:
            if scan and not head and (position := scan(position, stop)) >= stop:
                break
            line, end = self._line_at(position)
            try:
                if line.isalpha() and not head:
                    yield position, line, line, ""
                elif is_comment(line):
                    raise Skipped(_COMMENT)
                elif is_blank(line):
                    pass
                elif head:
                    head -= 1
                    raise Skipped(_HEADING)
                else:
                    entry, score = read_line(line, layout)
                    if not _DAMAGED.isdisjoint(entry):
                        raise Skipped("the entry has a damaged or unprintable character")
                    if line.rstrip() == entry and entry[-1].isdigit() and re.search(r" [-+]?[0-9.]+$", entry):
                        self._unscored.add(position)
                    yield position, line, entry, score
            except Skipped as reason:
                self.skip(position, str(reason))
            position = end + 1
        for start in self._starts[:-1]:
            self.skip(start, _SUMMARY)

    def score(self, text: str, position: int) -> int:
        try:
            score, rounded = read_score(text)
        except ValueError as error:
            raise self.error(position, str(error)) from None
        self.rounded += rounded
        return score

    def skip(self, position: int, reason: str) -> None:
        self._skipped[reason].add(position)

    def notes(self) -> list[str]:
        """How the list was taken, and what `rows` left out."""
        notes = list(self.layout.remarks)
        for reason, tally in self._skipped.items():
            if reason in _HARMLESS:
                notes.append(f"{self._lines(tally)} {_HARMLESS[reason][tally.count > 1]}")
            else:
                notes.append(f"skipped {self._lines(tally)}: {reason}")
        if self._has_layout and self._unscored.count:
            notes.append(
                f"on {self._lines(self._unscored)}, the number at the end is read as part of the entry; "
                "if it is a score, put ; before it"
            )
        return notes

    def line_number(self, position: int) -> int:
        start, number = self._counted if self._counted[0] <= position else (0, 1)
        text = self._source
        number += text.count(b"\n", start, position) + text.count(b"\r", start, position)
        number -= text.count(b"\r\n", start, position)
        self._counted = position, number
        return number

    def error(self, position: int, cause: str) -> BadInput:
        return BadInput(f"{self.name}, line {self.line_number(position)}: {cause}")

    def _lines(self, tally: _Tally) -> str:
        """Such as "line 3" or "lines 3, 4, 9 and 20 more"."""
        numbers = [str(self.line_number(position)) for position in tally.positions]
        if more := tally.count - len(numbers):
            numbers.append(f"{more:,} more")
        return f"{'lines' if tally.count > 1 else 'line'} {listed(numbers)}"

    def _line_at(self, position: int) -> tuple[str, int]:
        """A line and its end; a quoted cell, such as a spreadsheet's clue, may hold line breaks."""
        end = line_end(self.data, position)
        if end - position > LONGEST_LINE:
            raise self.error(position, f"longer than {LONGEST_LINE:,} bytes; a list has one entry a line")
        line = self.data[position:end]
        if line.count(b'"') % 2 and not is_comment(line.decode()):
            separator = re.escape(self.layout.separator.encode())
            opened = re.search(separator + rb'"(?:[^"]|"")*$', line)
            closing = re.compile(rb'(?:[^"]|"")*+"(?=[\r\n]|$|' + separator + b")")
            closed = closing.match(self.data, end, position + LONGEST_LINE)
            # A quote that opens an entry is more often a stray one, so it may take only the next line.
            if closed and (opened or (line.startswith(b'"') and closed[0].count(b"\n") == 1)):
                end = line_end(self.data, closed.end())
                line = self.data[position:end]
        if b"\0" in line:
            raise self.error(position, "holds a zero byte; if this is text, try --encoding utf-16")
        return line.decode(), end
