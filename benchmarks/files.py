"""Time and memory to read and write each puzzle format, and to refuse files past the limits."""

import io
import random
import sys
import tempfile
import tracemalloc
import zipfile
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from benchmarks.harness import LETTERLOCK, expect, print_table, time_call, time_command
from letterlock import Grid
from letterlock.crossword.formats.exchange import split_name

# The usual grid, ten times its cells, and the limit.
SIDES = (15, 48, 100)
BLOCK_SHARE = 1 / 6
REPEATS = 5
# What a refusal may use, Python's own start included.
CAP_BYTES, CAP_SECONDS = 256 * 2**20, 5


def puzzle(side: int) -> Grid:
    chance = random.Random(side)
    cells = [
        ["#" if chance.random() < BLOCK_SHARE else chance.choice(ascii_uppercase) for _ in range(side)]
        for _ in range(side)
    ]
    clues = {slot.name: f"A clue of the usual length for {slot.name}" for slot in Grid(cells).slots}
    return Grid(cells, title="Benchmark", clues=clues)


def zipped(*pieces: bytes) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive, archive.open("a.xml", "w") as member:
        for piece in pieces:
            member.write(piece)
    return stream.getvalue()


def as_jpz(grid: Grid) -> bytes:
    parts = [f"<puzzle><metadata><title>{grid.title}</title></metadata>"]
    parts.append(f'<crossword><grid width="{grid.width}" height="{grid.height}">')
    for (row, column), token in grid.items():
        content = 'type="block"' if token == "#" else f'solution="{token}"'
        parts.append(f'<cell x="{column + 1}" y="{row + 1}" {content}/>')
    parts.append("</grid>")
    for name, clue in grid.clues.items():
        heading, number = split_name(name)
        parts.append(f'<clues><title>{heading}</title><clue number="{number}">{clue}</clue></clues>')
    return zipped("".join([*parts, "</crossword></puzzle>"]).encode())


def as_xd(grid: Grid) -> bytes:
    clues = "\n".join(f"{name[-1]}{name[:-1]}. {clue} ~ WORD" for name, clue in grid.clues.items())
    return f"Title: {grid.title}\n\n\n{grid}\n\n\n{clues}\n".encode()


def measure(call: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds, and the most megabytes allocated at once."""
    seconds, _ = time_call(call, REPEATS)
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds * 1000, peak / 2**20


def sizes(only: str) -> Iterator[tuple[object, ...]]:
    for side in SIDES:
        grid = puzzle(side)
        others = {"jpz": as_jpz(grid), "xd": as_xd(grid)}
        for format in "txt", "puz", "ipuz", "jpz", "xd", "svg":
            if only not in (name := f"{side}x{side}.{format}"):
                continue
            content = others.get(format) or grid.to_bytes(format)
            read = partial(Grid.from_bytes, content, name)
            if format != "svg":
                expect(name, read(), grid)
            reading = (None, None) if format == "svg" else measure(read)
            writing = (None, None) if format in others else measure(partial(grid.to_bytes, format))
            yield name, len(content) / 1024, *reading, *writing


def oversized() -> dict[str, Callable[[], bytes]]:
    entities = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))
    return {
        "1000x1000.txt": lambda: (b"." * 1000 + b"\n") * 1000,
        "100-MB.txt": lambda: b"." * 100 * 2**20,
        "million-wide-sites.txt": lambda: b"1000000 1000000\n(1,1) (1,2)\n",
        "million-wide.ipuz": lambda: b'{"dimensions": {"width": 1000000, "height": 1000000}}',
        "five-million-lists.ipuz": lambda: b"[" + b"[]," * 5_000_000,
        "expands-to-1-GB.jpz": lambda: zipped(*[bytes(2**20)] * 1024),
        "billion-entities.jpz": lambda: f'<!DOCTYPE a [<!ENTITY e0 "ha">{entities}]><a>&e9;</a>'.encode(),
    }


def cap_memory() -> None:
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))


def refusals(only: str) -> Iterator[tuple[object, ...]]:
    cap = cap_memory if sys.platform == "linux" else None
    with tempfile.TemporaryDirectory() as folder:
        for name, content in oversized().items():
            if only in name:
                Path(folder, name).write_bytes(content())
                command = LETTERLOCK, "convert", name, "-"
                done = time_command(*command, limit=CAP_SECONDS, repeats=3, cwd=folder, preexec_fn=cap)
                expect(name, done.status, 2)
                yield name, done.seconds, done.stderr.strip().removeprefix(f"letterlock: {name}: ")


def run(options: Namespace) -> None:
    print_table(["File", "KB", "Read, ms", "Read, MB", "Write, ms", "Write, MB"], sizes(options.only))
    print(f"Whole commands, within {CAP_SECONDS} s and, on Linux, {CAP_BYTES >> 20} MB of address space:\n")
    print_table(["File", "Seconds", "Refusal"], refusals(options.only))
    if options.cases:
        paths = sorted(path for path in options.cases.glob("formats/*/*") if options.only in path.name)
        rows = ((path.name, *measure(partial(Grid.read, path))) for path in paths)
        print_table(["File", "Read, ms", "Read, MB"], rows)
