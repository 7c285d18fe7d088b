"""A word list as the engine reads it."""

from array import array
from typing import NamedTuple


class Shelf(NamedTuple):
    """The distinct entries of one length at or above the floor, best score first, ties as listed."""

    length: int
    codes: bytes  # len(scores) x length symbol numbers, `width` bytes each, in native order
    scores: "array[int]"


class Lexicon(NamedTuple):
    alphabet: tuple[str, ...]  # symbol number -> cell
    width: int
    shelves: dict[int, Shelf]
