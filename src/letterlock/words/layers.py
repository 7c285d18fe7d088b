"""The lists in a stack. Each can give its entries in any language's spelling."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from letterlock.errors import BadInput
from letterlock.words.spelling import DIGRAPHS
from letterlock.words.table import Table
from letterlock.words.text import encode

# A score of 0 bans a word.
OWN_FLOOR = 1


class Layer(Protocol):
    floor: int  # unless the user names one

    def table(self, language: str | None) -> Table: ...


class TextLayer:
    """A user's list. Its text is kept, since a language changes which entries are equal."""

    floor = OWN_FLOOR

    def __init__(self, data: bytes, name: str, has_layout: bool = True) -> None:
        self._data, self._name, self._has_layout = data, name, has_layout
        self._tables: dict[str | None, Table] = {}

    def table(self, language: str | None) -> Table:
        from letterlock.words.reader import read_table

        if language and language not in DIGRAPHS and self._data.isascii():
            language = None
        if language not in self._tables:
            self._tables[language] = read_table(self._data, self._name, language, self._has_layout)
        return self._tables[language]

    def __reduce__(self) -> tuple[Any, ...]:
        import zlib

        return _inflate, (zlib.compress(self._data, 1), self._name, self._has_layout)


def _inflate(deflated: bytes, name: str, has_layout: bool) -> TextLayer:
    import zlib

    return TextLayer(zlib.decompress(deflated), name, has_layout)


class BuiltinLayer:
    # The list's makers give 50 to an entry that is fine in any puzzle.
    floor = 50

    def __init__(self) -> None:
        self._respelled: TextLayer | None = None

    def table(self, language: str | None) -> Table:
        from letterlock.words.builtin import builtin_table

        table = builtin_table()
        if language not in DIGRAPHS:
            return table
        if self._respelled is None:
            scores = {
                "".join(row): score
                for length in table.lengths
                for row, score in zip(table.rows(length), table.rack(length).scores, strict=True)
            }
            self._respelled = layer_of(scores)
        return self._respelled.table(language)

    def __reduce__(self) -> tuple[Any, ...]:
        return BuiltinLayer, ()


def layer_of(entries: Iterable[str] | Mapping[str, int]) -> TextLayer:
    """Write a program's entries as the plainest of lists, one a line."""
    if isinstance(entries, str | bytes) or not isinstance(entries, Iterable):
        raise BadInput(
            f"words must be a collection of strings, not one {type(entries).__name__}; "
            "WordList.read(path) reads a file and WordList.parse(text) its text"
        )
    words = list(entries)
    try:
        text = "\n".join(words)
    except TypeError:
        odd = next(word for word in words if not isinstance(word, str))
        raise BadInput(f"words must be strings, but one is {odd!r:.40}") from None
    if text.count("\n") >= len(words):
        text = "\n".join([word.replace("\n", " ") for word in words])
    for mark in '\t\r,|"#/':
        text = text.replace(mark, " ")
    if isinstance(entries, Mapping):
        pairs = zip(text.replace(";", " ").split("\n"), entries.values(), strict=False)
        text = "\n".join(
            [f"{word};{score if type(score) is int else _number(word, score)}" for word, score in pairs]
        )
    elif ";" in text:
        # The lines of an open list keep their scores.
        text = re.sub(r"(?m);(?! *-?[0-9.]+ *(;|$))", " ", text)
    return TextLayer(encode(text, "words"), "words", has_layout=False)


def _number(word: str, score: Any) -> float:
    try:
        if abs(float(score)) < float("inf"):
            return float(score)
    except (TypeError, ValueError):
        pass
    raise BadInput(f"the score of {word!r:.40} is not a number: {score!r:.40}")
