"""A word list's entries as they were typed, for whatever needs their order, their spaces or their clues."""

from typing import NamedTuple

from letterlock.errors import BadInput
from letterlock.files import FilePath, encode, name_of, read_utf8
from letterlock.wordlists.read.columns import CLUES_ONLY, ENTRY_HEADS
from letterlock.wordlists.read.layout import SEVERAL_A_LINE
from letterlock.wordlists.read.lines import read_clue
from letterlock.wordlists.read.table import NO_LETTERS, Table
from letterlock.wordlists.spelling import spell

# A whole dictionary. Each entry here is an object of some 150 bytes.
LARGEST_FILE = 16 << 20


class Listed(NamedTuple):
    text: str
    line: int
    score: int | None = None
    clue: str = ""


class Listing(NamedTuple):
    entries: list[Listed]
    notes: list[str]
    title: str = ""


def read_entries(path: FilePath, encoding: str | None = None, *, clues: bool = False) -> Listing:
    """The entries of a file in order, duplicates included. `clues` says that the caller expects clues."""
    return _listing(read_utf8(path, encoding, limit=LARGEST_FILE), name_of(path), clues)


def parse_entries(text: str, name: str, *, clues: bool = False) -> Listing:
    """The same for the text of such a file. Messages call it `name`."""
    if len(text) > LARGEST_FILE:
        raise BadInput(f"{name}: larger than the limit of {LARGEST_FILE >> 20} MB")
    return _listing(encode(text.removeprefix("\ufeff"), name), name, clues)


def _is_reversed(entry: Listed) -> bool:
    return len(entry.text.split()) > len(entry.clue.split()) > 0 and len(entry.text) > len(entry.clue)


def _listing(data: bytes, name: str, clues: bool) -> Listing:
    table = Table(data, name, clues=clues)
    # Where no clues are expected, `clue` takes every later column too, for a caller that has a use for them.
    clue_layout = table.layout if clues else table.layout._replace(columns=0)
    entries, has_numbers = [], False
    for position, line, entry, score in table.rows():
        if entry.isalpha() or spell(entry):
            number = table.score(score, position) if score and not clues else None
            has_numbers = has_numbers or bool(score)
            clue = "" if line is entry else read_clue(line, clue_layout)
            entries.append(Listed(entry.strip(), table.line_number(position), number, clue))
        else:
            table.skip(position, NO_LETTERS)
    expected = (SEVERAL_A_LINE, CLUES_ONLY if clues else None)
    notes = [note for note in table.notes() if note not in expected]
    if not entries:
        raise BadInput("; ".join([f"{name}: holds no words", *notes]))
    if clues and CLUES_ONLY in table.layout.remarks and all(map(_is_reversed, entries)):
        entries = [entry._replace(text=entry.clue, clue=entry.text) for entry in entries]
        notes.append("the first column is read as the clues, since it holds the longer phrases")
    if clues and has_numbers and not table.layout.head and not any(entry.clue for entry in entries):
        notes.append('the numbers are read as scores; if they are clues, add a first row "word,clue"')
    if not table.layout.head and entries[0].text.lower() in ENTRY_HEADS and not entries[0].clue:
        notes.append(f"{entries[0].text!r} is read as an entry; if it is a heading, put # before it")
    return Listing(entries, [f"{name}: {note}" for note in notes], table.layout.title)
