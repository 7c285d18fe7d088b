"""A hunt alone, on puzzles hard enough to restart it, agrees with the exhaustive search."""

import random

import pytest

import letterlock
from letterlock import Grid
from letterlock.crossword.compile.model import NoFill
from letterlock.crossword.kernel.hunt import Hunt
from letterlock.crossword.result import Fill

# Past this much work a hunt has restarted, and so chooses by its beliefs.
RESTARTED = 3000


@pytest.mark.parametrize(
    ("rows", "alphabet", "size"),
    [
        (["....."] * 5, "ABCDEFGH", 185),
        ([".....", ".....", ".....", ".....", "....*"], "ABCDEFGHI", 175),
        # More letters than one kernel cell holds.
        (["..."] * 3, [chr(0x4E00 + number) for number in range(80)], 700),
    ],
)
def test_it_finds_a_fill_just_when_there_is_one(rows, alphabet, size):
    hard = set()
    for seed in range(12):
        chance = random.Random(seed)
        words = {"".join(chance.choices(alphabet, k=len(rows))): chance.randint(1, 99) for _ in range(size)}
        search = letterlock.fill(Grid(rows), words, jobs=1)
        expected = {fill.rows for fill in search}
        hunt = Hunt(search.problem.puzzle.model, seed)
        outcome = hunt.advance(10**9)
        if expected:
            assert Fill(search.problem.decoder, outcome).rows in expected, seed
        else:
            assert outcome is NoFill.IMPOSSIBLE, seed
        if hunt.spent > RESTARTED:
            hard.add(bool(expected))
    assert hard == {True, False}
