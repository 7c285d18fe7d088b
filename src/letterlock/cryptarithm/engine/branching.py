"""How both engines describe the unexplored parts of a search, for threads and checkpoints.

A part's decisions are triples: a cell, then the lower and upper half of a mask of the digits left to it.
"""

from collections.abc import Iterable, Sequence

from letterlock.search.engine import Part

# Halves of a mask stay small integers in JSON and in any array.
HALF = 32


def restrictions(decisions: Sequence[int]) -> dict[int, int]:
    """The mask of each cell that the decisions name."""
    return {
        decisions[at]: decisions[at + 1] | decisions[at + 2] << HALF for at in range(0, len(decisions), 3)
    }


def unexplored(decisions: Sequence[int], branches: Iterable[tuple[int, int, int, float]]) -> list[Part]:
    """The parts left under some decisions, the deepest last.

    Each branch, from the root down, is a cell, the digits being tried, those untried, and a digit's share.
    """
    masks, parts = restrictions(decisions), []
    for cell, taken, untried, share in branches:
        lower = untried
        for _ in range(untried.bit_count() // 2):
            lower ^= 1 << lower.bit_length() - 1
        for half in (untried ^ lower, lower):
            if half:
                masks[cell] = half
                parts.append((decisions_of(masks), share * half.bit_count()))
        masks[cell] = taken
    return parts


def decisions_of(masks: dict[int, int]) -> Sequence[int]:
    """The decisions that leave each cell its mask."""
    return [number for cell, mask in masks.items() for number in (cell, mask % (1 << HALF), mask >> HALF)]
