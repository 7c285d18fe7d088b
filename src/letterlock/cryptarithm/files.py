"""Reads a collection of puzzles."""

import re

from letterlock.errors import BadInput
from letterlock.words.text import FilePath, name_of, read_text

# About a million puzzles.
LARGEST_FILE = 64 << 20

# Never part of a puzzle: its number in a list, a spreadsheet's quotes and empty cells, a comment.
_AROUND = re.compile(r"""^[\s,;\ufeff]*(?:\d+[.):]\s+)?["“]?|["”]?[\s,;\x1a]*(?:#.*)?$""")


def read_collection(path: FilePath, encoding: str | None = None) -> list[tuple[int, str]]:
    """Each puzzle with its line number. What is not part of it becomes spaces, so that columns stay true."""
    lines = re.split(r"\r\n?|\n", read_text(path, encoding, limit=LARGEST_FILE))
    texts = (_AROUND.sub(lambda match: " " * len(match[0]), line).rstrip() for line in lines)
    puzzles = [(number, text) for number, text in enumerate(texts, 1) if text]
    if not puzzles:
        raise BadInput(f"{name_of(path)}: holds no puzzles")
    return puzzles
