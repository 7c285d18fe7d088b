"""Reading a user's file, with errors that name it."""

import codecs
import os
import sys
from typing import BinaryIO

from letterlock.errors import BadInput

FilePath = str | os.PathLike[str]

# A pipe's size is unknown, and one read of the whole limit would reserve that much memory.
PIPE_STEP = 1 << 20

# Small enough that the decoded piece stays in the cache.
CHECK_STEP = 1 << 16


def name_of(path: FilePath) -> str:
    """What a message calls the file."""
    return "standard input" if path == "-" else os.fspath(path)


def read_bytes(path: FilePath, *, limit: int) -> bytes:
    """The content of a file of at most `limit` bytes; "-" is standard input."""
    try:
        if path == "-":
            return _read_within(sys.stdin.buffer, 0, limit, name_of(path))
        with open(path, "rb") as file:
            return _read_within(file, os.fstat(file.fileno()).st_size, limit, name_of(path))
    except OSError as error:
        raise BadInput(f"{name_of(path)}: {(error.strerror or 'cannot be read').lower()}") from None


def _read_within(file: BinaryIO, size: int, limit: int, name: str) -> bytes:
    pieces, total = [], 0
    while max(size, total) <= limit:
        step = max(size - total + 1, PIPE_STEP)
        pieces.append(file.read(step))
        total += len(pieces[-1])
        if len(pieces[-1]) < step and total <= limit:
            return b"".join(pieces)
    amount = f"{limit >> 20} MB" if limit % (1 << 20) == 0 else f"{limit:,} bytes"
    raise BadInput(f"{name}: larger than the limit of {amount}")


def decode(data: bytes, encoding: str | None = None, *, name: str) -> str:
    """The text of `data`, without a byte order mark. The encoding is UTF-8 unless named."""
    try:
        return data.decode(encoding or "utf-8-sig").removeprefix("\ufeff")
    except LookupError:
        raise BadInput(f"unknown encoding {encoding!r}; try utf-8, utf-16, cp1252 or latin-1") from None
    except UnicodeError as error:
        place = name
        if isinstance(error, UnicodeDecodeError):
            line = error.object.count(b"\n", 0, error.start) + 1
            place += f", line {line}"
        raise BadInput(
            f"{place}: not {encoding or 'UTF-8'} text; name its encoding with --encoding, "
            "such as cp1252 or utf-16"
        ) from None


def read_text(path: FilePath, encoding: str | None = None, *, limit: int) -> str:
    """The text of a file of at most `limit` bytes. Line ends stay as they are."""
    return decode(read_bytes(path, limit=limit), encoding, name=name_of(path))


def encode(text: str, name: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError as error:
        line = text.count("\n", 0, error.start) + 1
        raise BadInput(f"{name}, line {line}: not valid Unicode text") from None


def read_utf8(path: FilePath, encoding: str | None = None, *, limit: int) -> bytes:
    """The same text as sound UTF-8. A large file that is so already is never decoded whole."""
    data = read_bytes(path, limit=limit)
    if encoding or not (data.isascii() or _is_utf8(data)):
        return encode(decode(data, encoding, name=name_of(path)), name_of(path))
    return data.removeprefix(codecs.BOM_UTF8)


def _is_utf8(data: bytes) -> bool:
    pieces = (data[start : start + CHECK_STEP] for start in range(0, len(data), CHECK_STEP))
    try:
        return all(codecs.iterdecode(pieces, "utf-8"))
    except UnicodeDecodeError:
        return False
