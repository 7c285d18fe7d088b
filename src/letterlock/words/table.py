"""One list's entries in one spelling, as symbol numbers sorted by length."""

from array import array
from collections.abc import Collection, Iterator, Sequence

from letterlock.words.racks import Rack

# Every table starts with these symbols, so that plain lists stack without renumbering.
LATIN = tuple("ABCDEFGHIJKLMNOPQRSTUVWXYZ")

TYPECODES = {1: "B", 2: "H", 4: "I"}


def width_for(symbols: int) -> int:
    """The bytes that a symbol number takes."""
    return next(width for width in TYPECODES if symbols <= 1 << 8 * width)


def decode_rows(
    codes: bytes | bytearray, length: int, alphabet: Sequence[str], width: int
) -> Iterator[tuple[str, ...]]:
    cells = map(alphabet.__getitem__, array(TYPECODES[width], codes))
    return zip(*[cells] * length, strict=True)


class Table:
    def __init__(self, alphabet: Sequence[str], racks: dict[int, Rack]) -> None:
        self.alphabet = tuple(alphabet)
        self.width = width_for(len(alphabet))
        self.notes: tuple[str, ...] = ()
        self._numbers = {cell: number for number, cell in enumerate(alphabet)}
        self._racks = racks

    @property
    def lengths(self) -> Collection[int]:
        return self._racks.keys()

    def rack(self, length: int, floor: int | None = None) -> Rack:
        """The entries of one of `lengths`. Those under `floor` may be left out."""
        return self._racks[length]

    def score(self, cells: Sequence[str]) -> int | None:
        if len(cells) not in self.lengths or not all(cell in self._numbers for cell in cells):
            return None
        key = array(TYPECODES[self.width], [self._numbers[cell] for cell in cells])
        return self.rack(len(cells)).score(key.tobytes())

    def rows(self, length: int) -> Iterator[tuple[str, ...]]:
        """Every listing of this length, repeats included."""
        return decode_rows(self.rack(length).codes, length, self.alphabet, self.width)
