"""One solution of a cryptarithm.

What shows a solution is imported when first needed: that takes as long as solving a hundred sums.
"""

from collections.abc import ItemsView, Iterator, KeysView, Mapping, ValuesView
from functools import lru_cache
from typing import TYPE_CHECKING

from letterlock.cryptarithm.puzzle import BLANK, NUMERALS, Puzzle, value_of
from letterlock.cryptarithm.read.characters import folded, split_symbols
from letterlock.errors import BadInput

if TYPE_CHECKING:
    from letterlock.cryptarithm.show.worked import WorkedRow

# Spelled in capitals or not, a numeral means the same up to this base.
LARGEST_CASELESS_BASE = 36
_AS_NUMERALS = NUMERALS.encode().ljust(256)


def checked_message(digits: str, base: int) -> str:
    """The digits of a message as a solution prints them. Refuses any that the base does not have."""
    text = str(digits).upper() if base <= LARGEST_CASELESS_BASE else str(digits)
    for character in text:
        if character.isalnum() and character not in NUMERALS[:base]:
            raise BadInput(f"the message to decode has {character!r}, which is not a digit of base {base}")
    return text


@lru_cache(maxsize=1)
def _read_message(digits: str, base: int) -> list[tuple[int, str]]:
    """For each character, its value (-1 if it is no digit) and what it gives where no letter has that."""
    values = [(NUMERALS.find(character, 0, base), character) for character in checked_message(digits, base)]
    return [(value, character if value < 0 else BLANK) for value, character in values]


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
        if not (isinstance(word, str) and word):
            raise KeyError(word)
        cells, symbols = letters, split_symbols(word)
        if not cells.keys() >= set(symbols):
            cells = {str(digit): ~digit for digit in range(min(self._puzzle.base, 10))}
            cells |= {folded(letter): cell for letter, cell in letters.items()}
            symbols = list(map(folded, symbols))
            if not (symbols and cells.keys() >= set(symbols)):
                raise KeyError(word)
        return value_of(tuple(map(cells.__getitem__, symbols)), self._record, self._puzzle.base)

    def __contains__(self, letter: object) -> bool:
        return letter in self._puzzle.letters

    def __iter__(self) -> Iterator[str]:
        return iter(self._puzzle.letters)

    def __len__(self) -> int:
        return len(self._puzzle.letters)

    # Mapping's own views would call `__getitem__` for each letter, and take five times as long.
    def keys(self) -> KeysView[str]:
        return self._puzzle.letters.keys()

    def values(self) -> ValuesView[int]:
        return self._digits().values()

    def items(self) -> ItemsView[str, int]:
        return self._digits().items()

    def _digits(self) -> dict[str, int]:
        digits = dict(zip(self._puzzle.symbols, self._record, strict=False))
        digits.pop(BLANK, None)
        return digits

    @property
    def blanks(self) -> tuple[int, ...]:
        """The digit of each `?`, in reading order."""
        return tuple(map(self._record.__getitem__, self._puzzle.blanks))

    @property
    def is_best(self) -> bool:
        """Whether the puzzle has something to maximize or minimize, in which no solution beats this one."""
        return self._puzzle.objective is not None

    @property
    def solved(self) -> str:
        """The puzzle on one line with its digits in, such as `9567 + 1085 = 10652`."""
        puzzle = self._puzzle
        if not puzzle.line_format:
            from letterlock.cryptarithm.show.worked import one_line

            puzzle.line_format = one_line(puzzle, [f"{{{cell}}}" for cell in range(len(self._record))])
        return puzzle.line_format.format(*self._record.translate(_AS_NUMERALS).decode())

    @property
    def rows(self) -> "list[WorkedRow]":
        """The worked layout: each line as it was set and as it is solved."""
        from letterlock.cryptarithm.show.worked import worked_rows

        return worked_rows(self._puzzle, self._record)

    def decode(self, digits: str) -> str:
        """What the digits spell. Spaces and punctuation stay; a digit with no letter gives `?`."""
        letters = {digit: letter for letter, digit in self._digits().items()}
        characters = _read_message(str(digits), self._puzzle.base)
        return "".join([letters.get(digit, otherwise) for digit, otherwise in characters])

    def as_dict(self) -> dict[str, object]:
        """What `--json` prints."""
        blanks = {"blanks": list(self.blanks)} if self._puzzle.blanks else {}
        return {"digits": self._digits(), **blanks, "solved": self.solved}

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
