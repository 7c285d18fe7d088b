"""The grid, word list and rule options that `fill`, `suggest` and `check` share."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, NamedTuple, cast

import click

from letterlock.cli.grids import grid_options, load_grid
from letterlock.cli.paths import FILE
from letterlock.cli.wordlists import load_words, word_options
from letterlock.crossword.grid import Grid
from letterlock.crossword.rules import FillOptions
from letterlock.errors import BadInput
from letterlock.search.settings import SearchOptions
from letterlock.words.wordlist import WordList

_OPTIONS = [
    click.option("--ban", metavar="WORD", multiple=True, help="Never use WORD."),
    click.option("--require", metavar="WORD", multiple=True, help="Use WORD, anywhere it fits."),
    click.option("--theme", type=FILE, metavar="FILE", help="Use as many of the words in FILE as possible."),
    click.option("--min-theme", type=int, default=0, metavar="N", help="Use at least N of the theme words."),
    click.option(
        "--pattern", metavar="SLOT=PATTERN", multiple=True, help="Shape one word: '17A=?[AEIOU]*ING'."
    ),
    click.option("--slot-words", metavar="SLOT=FILE", multiple=True, help="Take one word from FILE."),
    click.option(
        "--max-shared", type=int, metavar="N", help="No two entries share more than N letters in a row."
    ),
    click.option("--allow-repeats", is_flag=True, help="Let a word be used twice."),
    click.option("--only", metavar="SLOTS", multiple=True, help="Fill just these slots: 1A,1D,2D."),
    click.option("--refill", metavar="SLOTS", multiple=True, help="Clear the letters of these slots first."),
    click.option("--use-all", is_flag=True, help="A fill-in: use every entry as often as it is listed."),
    click.option("--seed", type=int, metavar="N", help="Another seed gives another fill."),
]


class Steering(NamedTuple):
    """The arguments for one call of the library."""

    grid: Grid
    words: WordList | None
    rules: FillOptions

    def options(self, search: SearchOptions) -> FillOptions:
        """Its keyword arguments."""
        return cast(FillOptions, {**self.rules, **search})


def _split(values: Iterable[str]) -> list[str]:
    return [part.strip() for value in values for part in value.split(",") if part.strip()]


def _by_slot(values: Iterable[str], option: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for value in values:
        name, equals, rest = value.partition("=")
        if not equals or not rest:
            raise BadInput(f"{option} takes a slot, '=' and a value, as in 17A=..., not {value!r}")
        if pairs.setdefault(name.strip(), rest) != rest:
            raise BadInput(f"{option} names {name} twice")
    return pairs


def _read(values: dict[str, Any]) -> Steering:
    """Takes the options out of a command's values."""
    encoding, language = values.pop("encoding"), values.pop("language")
    path, lists, theme, only = (values.pop(name) for name in ("grid", "words", "theme", "only"))
    slot_files = _by_slot(values.pop("slot_words"), "--slot-words")
    if [path, theme, *lists, *slot_files.values()].count("-") > 1:
        raise BadInput("standard input can be read only once; name '-' for one file at most")

    def load(*paths: str) -> WordList:
        return load_words(paths, encoding=encoding, language=language)

    grid = load_grid(
        path,
        clear=values.pop("clear"),
        dot=values.pop("dot"),
        encoding=encoding,
        language=language,
        fill_in=values["use_all"] and not lists,
    )
    rules: FillOptions = {
        "language": language,
        "ban": _split(values.pop("ban")),
        "require": _split(values.pop("require")),
        "theme": load(theme) if theme else (),
        "patterns": _by_slot(values.pop("pattern"), "--pattern"),
        "slot_words": {name: load(file) for name, file in slot_files.items()},
        "only": _split(only) if only else None,
        "refill": _split(values.pop("refill")),
    }
    for name in ("min_score", "min_theme", "max_shared", "allow_repeats", "use_all", "seed"):
        rules[name] = values.pop(name)
    return Steering(grid, load(*lists) if lists else None, rules)


def steering_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the GRID argument and these options to a command, which gets them as one argument, `steering`."""

    @wraps(command)
    def with_steering(**values: Any) -> Any:
        return command(steering=_read(values), **values)

    decorated: Callable[..., Any] = with_steering
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return grid_options(word_options(decorated))
