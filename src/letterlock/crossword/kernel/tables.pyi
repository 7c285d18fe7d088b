from array import array
from collections.abc import Mapping, Sequence

class WordTable:
    def __init__(
        self,
        text: str,
        scores: array[int],
        allowed: bytes | None,
        tests: Mapping[int, str],
        positions: Sequence[int],
        letters: int,
        places: int,
        loose: bool,
    ) -> None: ...
    def __len__(self) -> int: ...
    def entries(self) -> list[int]: ...

def locate(text: str, length: int, words: set[str]) -> dict[str, int]: ...
