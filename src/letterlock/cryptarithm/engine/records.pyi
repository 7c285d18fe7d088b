from collections.abc import Iterator
from typing import TypeVar

from letterlock.cryptarithm.puzzle import Puzzle

_Kind = TypeVar("_Kind")

def solutions_of(kind: type[_Kind], puzzle: Puzzle, count: int, records: bytes) -> Iterator[_Kind]: ...
