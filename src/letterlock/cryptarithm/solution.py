"""One solution of a cryptarithm.

What shows a solution is imported when first needed: that takes as long as solving a hundred sums.
"""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from letterlock.cryptarithm.puzzle import BLANK, NUMERALS, Puzzle, value_of
from letterlock.cryptarithm.read.characters import folded, split_symbols
from letterlock.errors import BadInput

if TYPE_CHECKING:
    from letterlock.cryptarithm.show.worked import WorkedRow

# Spelled in capitals or not, a numeral means the same up to this base.
LARGEST_CASELESS_BASE = 36


def checked_message(digits: str, base: int) -> str:
    """The digits of a message as a solution prints them. Refuses any that the base does not have."""
    text = str(digits).upper() if base <= LARGEST_CASELESS_BASE else str(digits)
    for character in text:
        if character.isalnum() and character not in NUMERALS[:base]:
            raise BadInput(f"the message to decode has {character!r}, which is not a digit of base {base}")
    return text


class Solution(Mapping[str, int]):
    """The digit of each letter, as first typed. `str` gives the puzzle worked out."""

    __slots__ = ("_puzzle", "_record")

    def __init__(self, puzzle: Puzzle, record: bytes) -> None:
        self._puzzle = puzzle
        self._record = record

    def __getitem__(self, word: str) -> int:
        """The digit of a letter, or the value of any word made of the puzzle's letters, in either case."""
        letters = self._puzzle.letters
        if word in letters:
            return self._record[letters[word]]
        cells = {str(digit): ~digit for digit in range(min(self._puzzle.base, 10))}
        cells |= {folded(letter): cell for letter, cell in letters.items()}
        symbols = list(map(folded, split_symbols(word))) if isinstance(word, str) else []
        if not (symbols and cells.keys() >= set(symbols)):
            raise KeyError(word)
        return value_of(tuple(cells[symbol] for symbol in symbols), self._record, self._puzzle.base)

    def __contains__(self, letter: object) -> bool:
        return letter in self._puzzle.letters

    def __iter__(self) -> Iterator[str]:
        return iter(self._puzzle.letters)

    def __len__(self) -> int:
        return len(self._puzzle.letters)

    @property
    def blanks(self) -> tuple[int, ...]:
        """The digit of each `?`, in reading order."""
        return tuple(self._record[cell] for cell in self._puzzle.blanks)

    @property
    def is_best(self) -> bool:
        """Whether the puzzle has something to maximize or minimize, in which no solution beats this one."""
        return self._puzzle.objective is not None

    @property
    def solved(self) -> str:
        """The puzzle on one line with its digits in, such as `9567 + 1085 = 10652`."""
        from letterlock.cryptarithm.show.worked import one_line

        return one_line(self._puzzle, [NUMERALS[digit] for digit in self._record])

    @property
    def rows(self) -> "list[WorkedRow]":
        """The worked layout: each line as it was set and as it is solved."""
        from letterlock.cryptarithm.show.worked import worked_rows

        return worked_rows(self._puzzle, self._record)

    def decode(self, digits: str) -> str:
        """What the digits spell. Spaces and punctuation stay; a digit with no letter gives `?`."""
        base = self._puzzle.base
        key = dict.fromkeys(NUMERALS[:base], BLANK) | {
            NUMERALS[digit]: letter for letter, digit in self.items()
        }
        return "".join([key.get(digit, digit) for digit in checked_message(digits, base)])

    def as_dict(self) -> dict[str, object]:
        """What `--json` prints."""
        blanks = {"blanks": list(self.blanks)} if self._puzzle.blanks else {}
        return {"digits": dict(self), **blanks, "solved": self.solved}

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Solution) and self.blanks != other.blanks:
            return False
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash((frozenset(self.items()), self.blanks))

    def __str__(self) -> str:
        from letterlock.cryptarithm.show.worked import worked_text

        return worked_text(self._puzzle, self._record)

    def __repr__(self) -> str:
        blanks = f", blanks={self.blanks}" if self._puzzle.blanks else ""
        return f"Solution({dict(self)}{blanks})"

    def _repr_html_(self) -> str:
        from html import escape

        return f"<pre>{escape(str(self))}</pre>"
