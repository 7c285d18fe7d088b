"""Writes a grid in the format that a name asks for, whole or not at all."""

import os
import shutil
from contextlib import suppress
from importlib import import_module

from letterlock.crossword.formats import extension
from letterlock.crossword.grid import Grid
from letterlock.errors import BadInput

# The module that writes each extension.
WRITERS = {
    "": "details",
    "txt": "details",
    "grid": "details",
    "puz": "puz",
    "ipuz": "ipuz_writer",
    "svg": "svg",
}


def writer(format: str) -> str:
    format = format.lower().removeprefix(".")
    if format not in WRITERS:
        raise BadInput(f"cannot write .{format} files; use .txt, .puz, .ipuz or .svg")
    return WRITERS[format]


def to_bytes(grid: Grid, format: str) -> bytes:
    module = writer("txt" if format == "text" else format)
    if module == "svg":
        return grid.to_svg(clues=True).encode()
    content: bytes = import_module(f"{__package__}.{module}").write(grid)
    return content


def write(grid: Grid, path: str | os.PathLike[str]) -> None:
    name = os.fspath(path)
    try:
        _replace(name, to_bytes(grid, extension(name)))
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    except OSError as error:
        raise BadInput(f"cannot write {name}: {error.strerror}") from None


def _replace(name: str, content: bytes) -> None:
    if os.path.exists(name) and not (os.path.isfile(name) and os.access(name, os.W_OK)):
        # A device or a pipe is written to, not replaced; a folder or a read-only file refuses here.
        with open(name, "wb") as stream:
            stream.write(content)
        return
    target = os.path.realpath(name)
    draft = os.path.join(os.path.dirname(target), f".letterlock-{os.urandom(6).hex()}")
    try:
        with open(draft, "xb") as stream:
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)
