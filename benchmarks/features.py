"""Each crossword feature, on inputs small and large, through the library and through the command."""

import random
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import letterlock
from benchmarks import patterns
from benchmarks.harness import LETTERLOCK, expect, print_table, time_call, time_command
from benchmarks.loading import enlarged
from letterlock import Grid, WordList

DICTIONARIES = {"ngerman": "de", "spanish": "es", "ukrainian": None}
TIGHT = Path(__file__).parents[1] / "examples/themed.txt"
THEME = "APPLE BANANA CHERRY MANGO LEMON LIME PEACH PLUM GRAPE MELON PAPAYA ORANGE APRICOT FIG KIWI PEAR"


class Job(NamedTuple):
    """One piece of work, as a call that checks its own result and as arguments to the command."""

    grid: Grid
    call: Callable[..., Any]
    arguments: str = "fill"
    rules: dict[str, Any] = {}  # noqa: RUF012
    words: dict[str, int] | list[str] | Path | None = None
    status: int = 0


def first(grid: Grid, words: WordList | None, **rules: Any) -> str:
    fill = letterlock.fill(grid, words, **rules).first()
    return f"{fill.mean:.1f} a word"


def first_themed(grid: Grid, words: WordList | None, **rules: Any) -> str:
    entries = letterlock.fill(grid, words, **rules).first().entries
    return f"{sum(entry.word in rules['theme'] for entry in entries)} theme words"


def proven(grid: Grid, words: WordList | None, **rules: Any) -> str:
    return "proven" if letterlock.fill(grid, words, **rules).best().proven else "not proven"


def counted(grid: Grid, words: WordList | None, **rules: Any) -> str:
    return f"{letterlock.fill(grid, words, **rules).count():,} found"


def iterated(grid: Grid, words: WordList | None, **rules: Any) -> str:
    return f"{sum(bool(fill.rows) for fill in letterlock.fill(grid, words, **rules)):,} found"


def suggested(grid: Grid, words: WordList | None, **rules: Any) -> str:
    marks = [each.completes for each in letterlock.suggest(grid, words=words, limit=20, **rules)]
    return f"{marks.count(True)} yes, {marks.count(False)} no, {marks.count(None)} not known"


def checked(grid: Grid, words: WordList | None, **rules: Any) -> str:
    report = letterlock.check(grid, words, **rules)
    return "fills" if report.fills else f"{len(report.conflict)} slots, {len(report.remedies)} remedies"


@cache
def daily() -> Grid:
    return patterns.american(15, 76, 100)


@cache
def finished() -> Grid:
    return letterlock.fill(daily()).first().grid


def corner(size: int) -> Grid:
    return finished().with_cells(
        {cell: "." for cell, token in finished().items() if token != "#" and max(cell) < size}
    )


def spoiled() -> Grid:
    """Theme answers of which one ends badly for its crossings."""
    grid = patterns.themed(finished(), 4)
    typed = next(slot for slot in grid.slots if all(grid[cell] != "." for cell in slot.cells))
    return grid.with_cells(dict(zip(typed.cells, "ZQXJQZXJQZXJQZX", strict=False)))


def suggestion(number: int) -> Job:
    grid = patterns.themed(finished(), 4)
    slots = [slot for slot in grid.slots if any(grid[cell] == "." for cell in slot.cells)]
    name = sorted(slots, key=lambda slot: -len(slot.cells))[number].name
    return Job(grid, suggested, f"suggest {name}", {"slot": name})


def tight_suggestion(name: str) -> Job:
    return Job(Grid.read(TIGHT), suggested, f"suggest {name}", {"slot": name})


def fill_in(grid: Grid, letters: str) -> Job:
    chance = random.Random(0)
    cells = {cell: chance.choice(letters) for cell, _ in grid.items()}
    entries = sorted("".join(cells[cell] for cell in slot.cells) for slot in grid.slots)
    return Job(grid, counted, "fill --use-all --count -n 2", {"use_all": True, "limit": 2}, entries)


def rule(arguments: str, **rules: Any) -> Job:
    return Job(daily(), first, f"fill {arguments}", rules)


def jobs() -> dict[str, Callable[[], Job]]:
    many = patterns.opening(4, 4, "")
    table: dict[str, Callable[[], Job]] = {
        "5x5": lambda: Job(patterns.opening(5, 5, ""), first),
        "15x15": lambda: Job(daily(), first),
        "15x15, tight": lambda: Job(Grid.read(TIGHT), first),
        "21x21": lambda: Job(patterns.american(21, 140, 100), first),
        "47x47": lambda: Job(patterns.tiled(daily(), 3), first),
        "95x95": lambda: Job(
            patterns.tiled(daily(), 6), first, "fill --allow-repeats", {"allow_repeats": True}
        ),
        "15x15 lattice": lambda: Job(patterns.lattice(15), first),
        "99x99 lattice": lambda: Job(patterns.lattice(99), first),
        "12x12 barred": lambda: Job(patterns.barred(12), first),
        "15x15, 12 entries typed": lambda: Job(patterns.themed(finished(), 12), first),
        "list of 76, all fills": lambda: Job(
            daily(),
            counted,
            "fill --count",
            words=[entry.word for entry in letterlock.fill(finished()).first().entries],
        ),
        "list of 3 million": lambda: Job(
            daily(), first, words=enlarged(dict(WordList.builtin().items()), 3_000_000)
        ),
        "floor 50": lambda: rule("--min-score 50", min_score=50),
        "no-related": lambda: rule("--no-related", no_related=True),
        "a whole list for one slot": lambda: rule(
            "--slot-words 1A=builtin", slot_words={"1A": WordList.builtin()}
        ),
        "ban": lambda: rule("--ban ERA,ORE,OREO,AREA", ban=["ERA", "ORE", "OREO", "AREA"]),
        "require": lambda: rule("--require JAZZ,QUIZ,PUZZLE", require=["JAZZ", "QUIZ", "PUZZLE"]),
        "max-shared 3": lambda: rule("--max-shared 3", max_shared=3),
        "pattern": lambda: rule("--pattern 1A=*Z*", patterns={"1A": "*Z*"}),
        "only": lambda: rule("--only 1A,1D,2D", only=["1A", "1D", "2D"]),
        "theme of 16": lambda: Job(daily(), first_themed, "fill --theme theme.txt", {"theme": THEME.split()}),
        "best, a corner": lambda: Job(corner(6), proven, "fill --best"),
        "best, 5x5 with a word": lambda: Job(patterns.opening(5, 5, "HEART"), proven, "fill --best"),
        "suggest, a long slot": lambda: suggestion(0),
        "suggest, a middling slot": lambda: suggestion(20),
        "suggest, a short slot": lambda: suggestion(-1),
        **{f"suggest, tight grid, {name}": partial(tight_suggestion, name) for name in ("1A", "55A", "31D")},
        "check, fills": lambda: Job(patterns.themed(finished(), 4), checked, "check"),
        "review": lambda: Job(finished(), checked, "check"),
        "check, dead": lambda: Job(spoiled(), checked, "check", status=1),
        "fill-in, 21x21 of digits": lambda: fill_in(patterns.american(21, 140, 100), "0123456789"),
        "fill-in, 49x49 lattice": lambda: fill_in(patterns.lattice(49), "ETAOINSHRDLUCMFW"),
        "a million fills, counted": lambda: Job(many, counted, "fill --count -n 1000000", {"limit": 10**6}),
        "a million fills, as text": lambda: Job(many, iterated, "fill -n 1000000", {"limit": 10**6}),
        "a million fills, as JSON": lambda: Job(many, iterated, "fill --json -n 1000000", {"limit": 10**6}),
    }
    for extension in ("puz", "ipuz", "svg"):
        table[f"15x15 to .{extension}"] = lambda extension=extension: Job(
            daily(),
            lambda grid, words: len(letterlock.fill(grid).first().grid.to_bytes(extension)),
            f"fill -o out.{extension}",
        )
    for name, language in DICTIONARIES.items():
        if (path := Path("/usr/share/dict", name)).exists():
            table[f"15x15 lattice, {name}"] = lambda path=path, language=language: Job(
                patterns.lattice(15),
                first,
                f"fill --language {language}" if language else "fill",
                {"language": language},
                path,
            )
    return table


def measure(name: str, job: Job, scratch: Path) -> list[object]:
    job.grid.write(scratch / "grid.txt")
    path = job.words if isinstance(job.words, Path) else scratch / "words.txt"
    if isinstance(job.words, dict):
        path.write_text("".join(f"{word};{score}\n" for word, score in job.words.items()))
    elif isinstance(job.words, list):
        path.write_text("\n".join(job.words))
    words = WordList.read(path, language=job.rules.get("language")) if job.words else None
    seconds, result = time_call(lambda: job.call(job.grid, words, **job.rules))
    command, *options = job.arguments.split()
    done = time_command(
        LETTERLOCK, command, "grid.txt", *options, *(["-w", path] if words else []), cwd=scratch
    )
    expect(f"{name}, exit status", done.status, job.status)
    return [name, result, 1e3 * seconds, 1e3 * done.seconds]


def rows(options: Namespace, scratch: Path) -> Iterator[list[object]]:
    (scratch / "theme.txt").write_text(THEME.replace(" ", "\n"))
    yield [
        '`python -c "import click"`',
        None,
        None,
        1e3 * time_command(sys.executable, "-c", "import click", repeats=5).seconds,
    ]
    for name, make in jobs().items():
        if options.only in name:
            yield measure(name, make(), scratch)


def run(options: Namespace) -> None:
    with TemporaryDirectory() as scratch:
        print_table(["Work", "Result", "Library, ms", "Command, ms"], rows(options, Path(scratch)))
