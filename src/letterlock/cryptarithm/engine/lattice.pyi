from collections.abc import Sequence

from letterlock.cryptarithm.puzzle import Word

class Lattice:
    is_solved: bool
    def __init__(
        self, sums: Sequence[Sequence[tuple[int, Word]]], domains: list[int], base: int, most: int
    ) -> None: ...
    def advance(self, budget: int, allowance: int) -> int: ...
    def records(self, masks: dict[int, int]) -> list[bytes]: ...
