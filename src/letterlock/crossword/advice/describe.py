"""`describe`: a grid's measurements, and the conventions that it breaks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from letterlock.crossword.arguments import GridSource, as_grid
from letterlock.crossword.grid.cells import BLOCK
from letterlock.crossword.grid.grid import Cell, Grid, Slot, given
from letterlock.crossword.grid.slots import names
from letterlock.crossword.grid.symmetry import symmetries
from letterlock.wording import counted, listed

# A barred grid has about a quarter of its cells unchecked, and a lattice over half. An American grid with
# a few, or a small sketch, is no lattice.
BRITISH_SHARE, FEWEST_BRITISH = 1 / 6, 12


class Flaw(NamedTuple):
    text: str
    cells: tuple[Cell, ...]


class Description(NamedTuple):
    height: int
    width: int
    words: int
    blocks: int
    lengths: dict[int, int]
    """How many slots have each number of cells."""
    symmetry: tuple[str, ...]
    """Of blocks and bars: any of "rotational", "quarter-turn", "left-right", "top-bottom", "diagonal"
    (through the top left corner) and "anti-diagonal"."""
    warnings: tuple[Flaw, ...]
    style: str = "American"
    """The rules on unchecked cells that it was judged by: "American", "British" or "free-form"."""

    def __str__(self) -> str:
        mean = sum(length * count for length, count in self.lengths.items()) / max(self.words, 1)
        lengths = ", ".join(f"{length} ({count})" for length, count in self.lengths.items())
        lines = [
            f"{self.height}x{self.width}, {counted(self.words, 'word')}, {counted(self.blocks, 'block')}",
            f"Lengths: {lengths or 'none'}; mean {mean:.2f}",
            f"Symmetry: {', '.join(self.symmetry) or 'none'}",
        ]
        lines += [f"Style: {self.style}"] if self.style != "American" else []
        return "\n".join([*lines, *(f"Warning: {flaw.text}" for flaw in self.warnings)])


def describe(grid: GridSource) -> Description:
    """What can be said of a grid, or of its text, without a word list."""
    grid = as_grid(grid)
    white = [cell for cell, token in grid.items() if token != BLOCK]
    crossings = Counter(cell for slot in grid.slots for cell in set(slot.cells))
    unchecked = tuple(cell for cell in white if crossings[cell] < 2)
    style, flaws = "American", _any_unchecked(unchecked)
    if len(unchecked) >= max(BRITISH_SHARE * len(white), FEWEST_BRITISH):
        style, flaws = (
            ("free-form", iter(())) if grid.voids else ("British", _underchecked(grid, {*unchecked}))
        )
    return Description(
        grid.height,
        grid.width,
        len(grid.slots),
        grid.height * grid.width - len(white) - len(grid.voids),
        dict(sorted(Counter(len(slot.cells) for slot in grid.slots).items())),
        symmetries(grid),
        (*flaws, *_short(grid), *_cut_off(grid, white), *_repeated(grid)),
        style,
    )


def _places(cells: Iterable[Cell]) -> str:
    return listed([f"({row + 1},{column + 1})" for row, column in cells])


def _cells_of(slots: Iterable[Slot]) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(cell for slot in slots for cell in slot.cells))


def _any_unchecked(cells: tuple[Cell, ...]) -> Iterator[Flaw]:
    if cells:
        yield Flaw(f"{counted(len(cells), 'unchecked cell')}, at (row,column) {_places(cells)}", cells)


def _underchecked(grid: Grid, unchecked: set[Cell]) -> Iterator[Flaw]:
    """The British rules. Half of an odd length is rounded down, as most papers allow."""
    if slots := [slot for slot in grid.slots if len({*slot.cells} - unchecked) < len(slot.cells) // 2]:
        yield Flaw(f"{counted(len(slots), 'slot')} less than half checked: {names(slots)}", _cells_of(slots))
    doubles = {
        slot: [pair for pair in pairwise(slot.cells) if unchecked.issuperset(pair)] for slot in grid.slots
    }
    if slots := [slot for slot, pairs in doubles.items() if pairs]:
        cells = tuple(dict.fromkeys(cell for slot in slots for pair in doubles[slot] for cell in pair))
        yield Flaw(f"two unchecked cells together in {names(slots)}", cells)


def _short(grid: Grid) -> Iterator[Flaw]:
    if slots := [slot for slot in grid.slots if len(slot.cells) == 2]:
        yield Flaw(f"{counted(len(slots), 'two-letter slot')}: {names(slots)}", _cells_of(slots))


def _cut_off(grid: Grid, white: list[Cell]) -> Iterator[Flaw]:
    neighbours = defaultdict(list)
    for slot in grid.slots:
        for one, other in pairwise(slot.cells):
            neighbours[one].append(other)
            neighbours[other].append(one)
    areas, seen = [], set()
    for start in white:
        if start in seen:
            continue
        seen.add(start)
        areas.append(area := [start])
        for cell in area:
            area += (fresh := {*neighbours[cell]} - seen)
            seen |= fresh
    if lesser := sorted(areas, key=len, reverse=True)[1:]:
        corners = _places(sorted(area[0] for area in lesser))
        cells = tuple(sorted(cell for area in lesser for cell in area))
        yield Flaw(f"{counted(len(lesser), 'area')} cut off from the rest, at (row,column) {corners}", cells)


def _repeated(grid: Grid) -> Iterator[Flaw]:
    places = defaultdict(list)
    for slot in grid.slots:
        if all(letters := [given(grid[cell]) for cell in slot.cells]):
            places["".join(letters)].append(slot)
    for word, slots in places.items():
        if len(slots) > 1:
            yield Flaw(f"{word} is repeated, at {names(slots)}", _cells_of(slots))
