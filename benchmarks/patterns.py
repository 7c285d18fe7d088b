"""Crossword grids of our own making, the same on every run."""

import random

from letterlock import Grid, describe


def american(size: int, words: int, seed: int = 0) -> Grid:
    """A symmetric, connected pattern of about this many words, none under three letters or over eleven."""
    chance = random.Random(seed)
    while True:
        grid = Grid(["." * size] * size)
        for _ in range(40 * size):
            longest = sorted(grid.slots, key=lambda slot: (-len(slot.cells), chance.random()))[: size // 2]
            if len(grid.slots) >= words and len(longest[4].cells) <= 11:
                if len(grid.slots) <= 1.03 * words + 2:
                    return grid
                break
            grid = _with_block(grid, chance.choice(chance.choice(longest).cells)) or grid


def _with_block(grid: Grid, cell: tuple[int, int]) -> Grid | None:
    """The grid with a block, its twin and the scraps that they leave blocked too, if those are few."""
    last = grid.height - 1
    blocks = {cell}
    for _ in range(3):
        blocks |= {(last - row, last - column) for row, column in blocks}
        trial = grid.with_cells(dict.fromkeys(blocks, "#"))
        flaws = {cell for flaw in describe(trial).warnings for cell in flaw.cells}
        if not flaws:
            return trial if len(trial.slots) > len(grid.slots) and len(blocks) <= 6 else None
        blocks |= flaws
    return None


def tiled(tile: Grid, times: int) -> Grid:
    """Copies of a pattern side by side, with walls between them that have a few doors."""
    size = (tile.height + 1) * times - 1
    period = tile.height + 1
    cells = [
        [
            "#" if tile.height in (row % period, column % period) else tile[row % period, column % period]
            for column in range(size)
        ]
        for row in range(size)
    ]
    grid = Grid(cells)
    short = {slot.cells[0]: slot for slot in grid.slots if slot.name.endswith("A") and len(slot.cells) <= 4}
    doors = {
        (row, column + len(slot.cells)): "."
        for (row, column), slot in short.items()
        if (row, column + len(slot.cells) + 1) in short
        and (column + len(slot.cells)) % period == tile.height
        and row % 3 == 0
    }
    return grid.with_cells(doors)


def lattice(size: int, seed: int = 0) -> Grid:
    """A cryptic's pattern: every other row and column holds words, of three to eleven letters."""
    chance = random.Random(seed)
    cells = [["#" if row % 2 and column % 2 else "." for column in range(size)] for row in range(size)]
    for line in range(0, size, 2):
        for across in (True, False):
            at = chance.choice((3, 5, 7, 9))
            while at < size - 3:
                cells[line if across else at][at if across else line] = "#"
                at += chance.choice((4, 6, 8, 10))
    return Grid(cells)


def barred(size: int, seed: int = 0) -> Grid:
    """No blocks: bars cut each line into words, and leave some cells unchecked."""
    chance = random.Random(seed)
    bars = []
    for line in range(size):
        for across in (True, False):
            at = chance.choice((1, 4, 5, 6))
            while at < size:
                ends = [(line, at - 1), (line, at)]
                bars.append(tuple(ends if across else [(column, row) for row, column in ends]))
                at += chance.choice((1, 4, 5, 6))
    return Grid(["." * size] * size, bars=bars)


def opening(height: int, width: int, start: str) -> Grid:
    """No blocks at all, and a few letters to begin the top row."""
    return Grid([start.ljust(width, "."), *["." * width] * (height - 1)])


def themed(fill: Grid, count: int) -> Grid:
    """A finished grid, cleared but for its longest across entries."""
    across = sorted(
        (slot for slot in fill.slots if slot.name.endswith("A")), key=lambda slot: -len(slot.cells)
    )
    return fill.cleared().with_cells({cell: fill[cell] for slot in across[:count] for cell in slot.cells})
