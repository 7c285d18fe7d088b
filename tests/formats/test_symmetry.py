"""Twins of cells and bars, and the symmetries that a pattern has."""

import pytest

from letterlock import BadInput, Grid, describe
from letterlock.crossword.grid.symmetry import bar_orbit, holds, orbit, possible, symmetries, twin


def test_twins():
    assert twin((0, 1), "rotational", 3, 5) == (2, 3)
    assert orbit((0, 1), "quarter-turn", 4, 4) == ((0, 1), (1, 3), (3, 2), (2, 0))
    assert orbit((1, 1), "rotational", 3, 3) == orbit((1, 1), "none", 4, 4) == ((1, 1),)
    assert bar_orbit(((0, 1), (0, 0)), "left-right", 3, 4) == (((0, 0), (0, 1)), ((0, 2), (0, 3)))
    with pytest.raises(BadInput, match="needs a square grid"):
        twin((0, 0), "diagonal", 3, 4)


@pytest.mark.parametrize("symmetry", possible(6, 6)[:-1])
def test_a_pattern_made_of_orbits_has_the_symmetry(symmetry):
    blocks = dict.fromkeys(orbit((0, 1), symmetry, 6, 6), "#")
    bars = bar_orbit(((1, 1), (1, 2)), symmetry, 6, 6)
    grid = Grid(["." * 6] * 6, bars=bars).with_cells(blocks)
    assert set(symmetries(grid)) == {symmetry} | ({"rotational"} if symmetry == "quarter-turn" else set())
    assert not holds(grid.replace(bars=bars[1:]), symmetry)


def test_each_diagonal_is_described_by_the_name_that_design_takes():
    assert describe("#..\n...\n...").symmetry == ("diagonal",)
    assert describe("..#\n...\n...").symmetry == ("anti-diagonal",)
