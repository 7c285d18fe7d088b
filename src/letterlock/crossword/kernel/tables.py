# cython: infer_types=True
"""Tables of words, indexed by position and letter."""

from collections.abc import Mapping, Sequence

import cython
from cython.cimports.cpython.bytearray import PyByteArray_FromStringAndSize
from cython.cimports.cpython.unicode import PyUnicode_DATA, PyUnicode_KIND, PyUnicode_READ
from cython.cimports.letterlock.crossword.kernel.structs import (
    CACHE_LINE,
    CHUNK,
    CHUNK_WORDS,
    RUN,
    Domain,
    IndexedWords,
)
from cython.cimports.libc.stdint import uint8_t, uint32_t, uint64_t
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.libcpp.string import string
from cython.cimports.libcpp.unordered_set import unordered_set
from cython.cimports.libcpp.vector import vector


def table_bytes(size: cython.size_t, length: cython.size_t, letters: cython.size_t) -> cython.size_t:
    chunks: cython.size_t = (size + CHUNK_WORDS - 1) // CHUNK_WORDS
    index: cython.size_t = length * chunks * letters * CHUNK * 8
    return cython.sizeof(IndexedWords) + CACHE_LINE + index + size * (4 + length) + RUN


def lay_out(
    memory: cython.p_char, size: cython.int, length: cython.size_t, letters: cython.size_t
) -> cython.pointer[IndexedWords]:
    """Divide `table_bytes` of memory between the parts of a table."""
    table = cython.cast(cython.pointer[IndexedWords], memory)
    table.size = size
    table.chunks = (size + CHUNK_WORDS - 1) // CHUNK_WORDS
    table.length = length
    table.letters = letters
    memory += cython.sizeof(IndexedWords)
    memory += CACHE_LINE - cython.cast(cython.size_t, memory) % CACHE_LINE
    table.index = cython.cast(cython.pointer[uint64_t], memory)
    table.entries = cython.cast(cython.p_int, table.index + length * table.chunks * letters * CHUNK)
    table.rows = cython.cast(cython.pointer[uint8_t], table.entries + size)
    table.scores = cython.NULL
    return table


def index_position(table: cython.pointer[IndexedWords], position: cython.size_t) -> cython.void:
    stride = table.letters * CHUNK
    length = table.length
    size = table.size
    index = table.index + position * table.chunks * stride
    memset(index, 0, table.chunks * stride * 8)
    letter = table.rows + position
    for block in range((size + 63) // 64):
        column = index + block // CHUNK * stride + block % CHUNK
        bit: uint64_t = 1
        for _ in range(min(64, size - 64 * block)):
            column[cython.cast(cython.size_t, letter[0]) * CHUNK] |= bit
            bit += bit
            letter += length


def copy_words(
    source: cython.pointer[IndexedWords],
    words: cython.pointer[uint32_t],
    target: cython.pointer[IndexedWords],
) -> cython.void:
    length = source.length
    rows, entries = source.rows, source.entries
    row, entry = target.rows, target.entries
    for number in range(target.size):
        word: cython.size_t = words[number]
        entry[number] = entries[word]
        start: cython.size_t = 0
        while start < length:
            memcpy(row + start, rows + word * length + start, RUN)
            start += RUN
        row += length
    target.scores = source.scores


def open_domain(
    domain: cython.pointer[Domain], table: cython.pointer[IndexedWords], bits: cython.pointer[uint64_t]
) -> cython.void:
    """Make the domain hold every word of the table."""
    memset(bits, 0, table.chunks * CHUNK * 8)
    memset(bits, 255, table.size // 64 * 8)
    if table.size % 64:
        bits[table.size // 64] = (cython.cast(uint64_t, 1) << (table.size % 64)) - 1
    domain.table = table
    domain.bits = bits
    domain.first = 0
    domain.span = table.chunks
    domain.size = table.size
    domain.work = 0


@cython.cclass
class WordTable:
    """The entries of one shelf that fit a slot, cut down to its open positions. Threads share it.

    `text` holds the entries end to end, a character a symbol. `allowed` has a byte an entry, and `tests`
    gives the symbols that a position may hold. A symbol is spelled as `places` letters, each under `letters`.
    A `loose` slot runs into unfilled cells: entries that agree in its open positions are one word to it.
    """

    def __init__(
        self,
        text: str,
        scores: object,
        allowed: bytes | None,
        tests: Mapping[int, str],
        positions: Sequence[int],
        letters: cython.int,
        places: cython.int,
        loose: cython.bint,
    ) -> None:
        self.scores = scores
        count: cython.int = len(scores)
        length: cython.size_t = len(text) // max(count, 1)
        entries = fitting(text, count, length, allowed, tests)
        width: cython.size_t = len(positions) * places
        if loose:
            drop_twins(text, length, positions, cython.address(entries))
        size: cython.int = entries.size()
        self.memory = PyByteArray_FromStringAndSize(cython.NULL, table_bytes(size, width, letters))
        self.table = lay_out(self.memory, size, width, letters)
        if size:
            memcpy(self.table.entries, entries.data(), size * cython.sizeof(cython.int))
            spell_out(text, length, positions, places, self.table)
            if not loose:
                self.table.scores = cython.address(self.scores[0])
        for position in range(width):
            index_position(self.table, position)

    def __len__(self) -> int:
        return self.table.size

    def entries(self) -> list[int]:
        return [self.table.entries[word] for word in range(self.table.size)]


@cython.cfunc
def fitting(
    text: str, count: cython.int, length: cython.size_t, allowed: bytes | None, tests: object
) -> vector[cython.int]:
    entries = vector[cython.int](count)
    flags: cython.p_const_char = cython.NULL
    if allowed is not None:
        flags = allowed
    kept: cython.size_t = 0
    for entry in range(count):
        entries[kept] = entry
        kept += not flags or flags[entry] != 0
    kind, data = PyUnicode_KIND(text), PyUnicode_DATA(text)
    for at, symbols in tests.items():
        position: cython.size_t = at
        wanted: vector[uint32_t] = [ord(symbol) for symbol in symbols]
        tested, kept = kept, 0
        for number in range(tested):
            entries[kept] = entries[number]
            found: uint32_t = PyUnicode_READ(kind, data, entries[number] * length + position)
            for choice in range(wanted.size()):
                kept += found == wanted[choice]
    entries.resize(kept)
    return entries


@cython.cfunc
def spell_out(
    text: str,
    length: cython.size_t,
    positions: vector[cython.int],
    places: cython.int,
    table: cython.pointer[IndexedWords],
) -> cython.void:
    """Write the rows of the table's entries."""
    kind, data = PyUnicode_KIND(text), PyUnicode_DATA(text)
    target, entries = table.rows, table.entries
    letters: uint32_t = table.letters
    if kind == 1 and places == 1 and positions.size() == length:
        if entries[table.size - 1] == table.size - 1:
            memcpy(target, data, table.size * length)
            return
        for word in range(table.size):
            memcpy(target + word * length, cython.cast(cython.p_char, data) + entries[word] * length, length)
        return
    for word in range(table.size):
        for position in positions:
            symbol: uint32_t = PyUnicode_READ(kind, data, entries[word] * length + position)
            for _ in range(places - 1):
                target[0] = symbol % letters
                symbol //= letters
                target += 1
            target[0] = symbol
            target += 1


@cython.cfunc
def drop_twins(
    text: str,
    length: cython.size_t,
    positions: vector[cython.int],
    entries: cython.pointer[vector[cython.int]],
) -> cython.void:
    """Of the entries that agree in these positions, keep the first."""
    kind, data = PyUnicode_KIND(text), PyUnicode_DATA(text)
    seen = cython.declare(unordered_set[string])
    row = cython.declare(string)
    kept: cython.size_t = 0
    for entry in entries[0]:
        row.clear()
        for position in positions:
            row.append(cython.cast(cython.p_char, data) + (entry * length + position) * kind, kind)
        if seen.insert(row).second:
            entries[0][kept] = entry
            kept += 1
    entries.resize(kept)


def locate(text: str, length: cython.Py_ssize_t, words: set[str]) -> dict[str, int]:
    """The entry number of each of the words that the shelf holds."""
    beginnings = vector[cython.char](256)
    for wanted in words:
        beginnings[(ord(wanted[0]) + 31 * ord(wanted[length - 1])) & 255] = 1
    found = {}
    entry: cython.Py_ssize_t
    for entry in range(len(text) // length):
        start = entry * length
        first: uint32_t = ord(text[start])
        last: uint32_t = ord(text[start + length - 1])
        if beginnings[(first + 31 * last) & 255] and (word := text[start : start + length]) in words:
            found[word] = entry
    return found
