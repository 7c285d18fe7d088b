"""A stack of word lists as the engine reads it."""

from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from letterlock.words.racks import Rack, recode, shelve, tally
from letterlock.words.table import LATIN, Table, width_for


class Shelf(NamedTuple):
    """The distinct entries of one length at or above the floor, best score first, ties as listed."""

    length: int
    codes: bytes  # len(scores) x length symbol numbers, `width` bytes each, in native order
    scores: "array[int]"


class Lexicon(NamedTuple):
    """Shared between searches: never change one.

    If the shelves hold only ASCII, A to Z are 0 to 25 and the digits in use follow. Otherwise the alphabet
    is the symbols in use, commonest first.
    """

    alphabet: tuple[str, ...]  # symbol number -> cell
    width: int
    shelves: dict[int, Shelf]


class Stack:
    """Tables with their floors, merged one length at a time as lengths are asked for."""

    def __init__(self, tables: Sequence[Table], floors: Sequence[int]) -> None:
        self._layers = list(zip(tables, floors, strict=True))
        self.alphabet = tuple(dict.fromkeys(cell for table in tables for cell in table.alphabet))
        self.width = width_for(len(self.alphabet))
        self.lengths = sorted({length for table in tables for length in table.lengths})
        self._shelves: dict[int, Shelf] = {}
        self._tallies: dict[int, array[int]] = {}
        self._latest = Lexicon(LATIN, 1, {})

    def lexicon(self, lengths: Iterable[int]) -> Lexicon:
        shelves = {length: self.shelf(length) for length in sorted(set(lengths))}
        if self.alphabet == LATIN:
            return Lexicon(LATIN, 1, shelves)
        latest = self._latest
        if latest.shelves.keys() != shelves.keys():
            latest = self._latest = self._renumbered(shelves)
        return latest

    def shelf(self, length: int) -> Shelf:
        """One length, in the stack's own alphabet."""
        if length not in self._shelves:
            racks: list[Rack] = []
            floors = []
            for table, floor in self._layers:
                if length in table.lengths:
                    # An entry under its floor still overrides the lists before it.
                    racks.append(self._adopted(table.rack(length, None if racks else floor), table, length))
                    floors.append(floor)
            self._shelves[length] = Shelf(length, *shelve(racks, floors))
        return self._shelves[length]

    def _adopted(self, rack: Rack, table: Table, length: int) -> Rack:
        if table.width == self.width and table.alphabet == self.alphabet[: len(table.alphabet)]:
            return rack
        codes = recode(rack.codes, table.width, _numbers(table.alphabet, self.alphabet), self.width)
        return Rack(length * self.width, codes, rack.scores)

    def _renumbered(self, shelves: dict[int, Shelf]) -> Lexicon:
        for length in shelves.keys() - self._tallies.keys():
            self._tallies[length] = tally(shelves[length].codes, self.width, len(self.alphabet))
        totals = map(sum, zip(*[self._tallies[length] for length in shelves], strict=True))
        counts = {cell: total for cell, total in zip(self.alphabet, totals, strict=False) if total}
        alphabet = tuple(sorted(counts, key=counts.__getitem__, reverse=True))
        if all(map(str.isascii, alphabet)):
            alphabet = tuple(dict.fromkeys(LATIN + alphabet))
        width = width_for(len(alphabet))
        if width == self.width and alphabet == self.alphabet[: len(alphabet)]:
            return Lexicon(alphabet, width, shelves)
        numbers = _numbers(self.alphabet, alphabet)
        renumbered = {
            length: shelf._replace(codes=recode(shelf.codes, self.width, numbers, width))
            for length, shelf in shelves.items()
        }
        return Lexicon(alphabet, width, renumbered)


def _numbers(cells: Sequence[str], alphabet: Sequence[str]) -> list[int]:
    """Each cell's number in `alphabet`; 0 for one that is not in use."""
    numbers = {cell: number for number, cell in enumerate(alphabet)}
    return [numbers.get(cell, 0) for cell in cells]
