"""One search of each real kind, of some tens of milliseconds: as a command and as a call."""

import io
from functools import cache
from itertools import combinations, permutations

from queens import Queens, naive_queens

import letterlock
from letterlock.search.engine import WHOLE

SLICES = 60

PLANETS = "mercury venus earth mars jupiter saturn uranus neptune pluto sun moon star nova orion aurora titan"
GRID = "....\n....\n....\n....\n"
# About a seventh of the words of a small alphabet, by a rule that no version of `random` can change.
WORDS = [
    "".join("AERST"[number // 5**place % 5] for place in range(4))
    for number in range(5**4)
    if number * number * 7919 % 1009 % 7 == 0
]

COMMANDS = {
    "sum": ["solve", "ABCD + EFG = HI??"],
    "product": ["solve", "ABCD * EF = G????"],
    "generate": ["generate", "planets.txt"],
    "fill": ["fill", "grid.txt", "-w", "words.txt"],
}
CALLS = {
    "sum": lambda **options: letterlock.solve(COMMANDS["sum"][1], **options),
    "product": lambda **options: letterlock.solve(COMMANDS["product"][1], **options),
    "generate": lambda **options: letterlock.generate(PLANETS.split(), **options),
    "fill": lambda **options: letterlock.fill(letterlock.Grid.parse(GRID), WORDS, **options),
}


def write_inputs(folder):
    (folder / "planets.txt").write_text("\n".join(PLANETS.split()))
    (folder / "grid.txt").write_text(GRID)
    (folder / "words.txt").write_text("\n".join(WORDS))


def listed(text):
    """The results in a listing, in a fixed order."""
    return sorted(filter(None, map(str.strip, text.split("\n\n" if "=" not in text else "\n"))))


@cache
def uninterrupted(name):
    stream = io.BytesIO()
    found = CALLS[name](jobs=1).write(stream)
    results = listed(stream.getvalue().decode())
    assert len(set(results)) == found > 100
    return results


@cache
def budget_of(name):
    """The budget that cuts a workload into about `SLICES` advances."""
    engine, steps = CALLS[name]().problem.engine(False), 0
    engine.start(*WHOLE)
    while not steps or engine.remainder():
        engine.advance(20)
        steps += 20
    return max(1, steps // SLICES)


def tiny_queens():
    return Queens(5), naive_queens(5), tuple


def _tiny_puzzle(text, holds):
    digits = [row for row in permutations(range(5), 4) if row[0] and holds(*row)]
    return (
        letterlock.solve(text, base=5).problem,
        digits,
        lambda solution: tuple(solution[at] for at in "ABCD"),
    )


def tiny_sum():
    return _tiny_puzzle("AB + B = CD", lambda a, b, c, d: c and 5 * a + 2 * b == 5 * c + d)


def tiny_product():
    return _tiny_puzzle("A * B = CD - 1", lambda a, b, c, d: b and c and a * b == 5 * c + d - 1)


def tiny_generation():
    words = ["ab", "ba", "aa", "bb", "cab", "cc"]
    sums = [
        (frozenset(pair), total) for pair in combinations(words, 2) for total in words if total not in pair
    ]
    unique = [(pair, total) for pair, total in sums if letterlock.solve(*pair, total, base=4).count() == 1]
    problem = letterlock.generate(words, addends=2, base=4).problem
    return problem, unique, lambda puzzle: (frozenset(puzzle.operands), puzzle.total)


def tiny_fill():
    words = ["AA", "AB", "BA", "BC", "CA", "CB", "CC"]
    squares = permutations(words, 2)
    fills = [
        rows for rows in squares if len({*rows, *map("".join, zip(*rows, strict=True))} & set(words)) == 4
    ]
    return (
        letterlock.fill(letterlock.Grid.parse("..\n..\n"), words).problem,
        fills,
        lambda fill: tuple(fill.rows),
    )


# Each gives a problem of a few dozen steps, its results by brute force, and the key to compare them by.
TINY = {make.__name__: make for make in (tiny_queens, tiny_sum, tiny_product, tiny_generation, tiny_fill)}
