"""Runs a branching engine and a `Lattice` by turns, since either may be a thousand times the quicker.

What is left is always told in the branching engine's decisions, so threads and checkpoints know nothing of
the lattice. Once the lattice has every solution of the sums, it answers each part at once. If the puzzle asks
more than its sums, those solutions are only candidates, and each becomes a part for branching to judge.
"""

from collections.abc import Callable, Sequence

from letterlock.cryptarithm.engine.branching import decisions_of, restrictions
from letterlock.cryptarithm.engine.lattice import Lattice
from letterlock.cryptarithm.puzzle import Puzzle, Word
from letterlock.search.engine import FIRST_BUDGET, WHOLE, Batch, Engine, Part

# Microseconds that the lattice gets before any branching: about what setting that up would cost.
HEAD_START = 300
# That cost grows by a microsecond for so many digits times letters, up to what a stop can wait for.
DIGITS_A_MICROSECOND, LONGEST_HEAD_START = 32, 30_000
# Branching may have to confirm each of the lattice's solutions, and this many take a tenth of a second.
MOST_SOLUTIONS = 4000
# Confirming one takes about this many microseconds, and one more for so many digits in the sums.
CANDIDATE_COST, CONFIRMED_DIGITS_A_MICROSECOND = 20, 6


class RacingEngine:
    """`sums` are those of the puzzle's comparisons that only add and subtract."""

    def __init__(
        self, puzzle: Puzzle, sums: list[list[tuple[int, Word]]], new_tree: Callable[[], Engine], keep: bool
    ) -> None:
        self._lattice = Lattice(sums, puzzle.domains, puzzle.base, MOST_SOLUTIONS)
        self._width, self._only_sums = len(puzzle.domains), len(sums) == len(puzzle.comparisons)
        self._new_tree, self._keep = new_tree, keep
        self._tree: Engine | None = None
        digits = sum(len(word) for words in sums for _, word in words)
        self._allowance = min(HEAD_START + self._width * digits // DIGITS_A_MICROSECOND, LONGEST_HEAD_START)
        self._candidate_cost = CANDIDATE_COST + digits // CONFIRMED_DIGITS_A_MICROSECOND
        self.start(*WHOLE)

    def start(self, decisions: Sequence[int], share: float) -> None:
        self._part: Part | None = decisions, share
        self._is_branching = False
        self._candidates: list[Part] = []
        # What branching has given of this part. The records stop growing once the lattice must give up.
        self._count, self._records = 0, b""

    def advance(self, budget: int) -> Batch:
        if not self._part:
            return self._confirm(budget)
        # The usual first budget is stretched to hold the whole head start.
        turn = budget if self._tree else budget * self._allowance // FIRST_BUDGET
        used = self._lattice.advance(turn, self._allowance)
        if self._lattice.is_solved:
            return self._finish(self._part[0], budget)
        tree = self._tree if self._tree and self._is_branching else self._started(self._part)
        self._is_branching = True
        budget = max(budget - used, 1)
        self._allowance += budget
        count, records = tree.advance(budget)
        self._count += count
        if self._count <= MOST_SOLUTIONS:
            self._records += records
        return count, records

    def remainder(self) -> list[Part]:
        if not self._part:
            return self._candidates[:]
        return self._tree.remainder() if self._tree and self._is_branching else [self._part]

    def _started(self, part: Part) -> Engine:
        self._tree = self._tree or self._new_tree()
        self._tree.start(*part)
        return self._tree

    def _finish(self, decisions: Sequence[int], budget: int) -> Batch:
        """The solutions in the part that branching has not given, or the first of them."""
        masks, width = restrictions(decisions), self._width
        # A decision past the cells is on a carry, which only the branching engine knows.
        if not self._only_sums or max(masks, default=0) >= width:
            self._candidates = [candidate for part in self.remainder() for candidate in self._within(*part)]
            self._part = None
            return self._confirm(budget)
        self._part, records = None, self._lattice.records(masks)
        given = {self._records[at : at + width] for at in range(0, len(self._records), width)}
        rest = b"".join([record for record in records if record not in given]) if self._keep else b""
        return len(records) - self._count, rest

    def _within(self, decisions: Sequence[int], share: float) -> list[Part]:
        """A part for each of the lattice's solutions that these decisions allow."""
        masks = restrictions(decisions)
        records = self._lattice.records(masks)
        pinned = ({cell: 1 << digit for cell, digit in enumerate(record)} for record in records)
        return [(decisions_of(masks | digits), share / len(records)) for digits in pinned]

    def _confirm(self, budget: int) -> Batch:
        """Have branching judge as many candidates as the budget allows, and one at least."""
        batches = []
        for _ in range(min(budget // self._candidate_cost + 1, len(self._candidates))):
            tree = self._started(self._candidates.pop())
            batches.append(tree.advance(FIRST_BUDGET))
            while tree.remainder():
                batches.append(tree.advance(FIRST_BUDGET))
        return sum(count for count, _ in batches), b"".join([records for _, records in batches])
