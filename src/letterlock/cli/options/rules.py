"""The options of the commands that fill: word lists, and one for each field of `Rules`."""

import os
import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import Field, fields
from functools import partial, wraps
from typing import Any, NamedTuple, cast

import click

from letterlock.cli.options.grid import grid_options, load_grid
from letterlock.cli.options.paths import INPUT, inputs
from letterlock.cli.options.wordlists import load_words, word_options
from letterlock.crossword.arguments import FillOptions
from letterlock.crossword.grid.grid import Grid
from letterlock.crossword.rules import Kind, Rules
from letterlock.errors import BadInput
from letterlock.files import is_file_name
from letterlock.search.options import SearchOptions
from letterlock.wordlists.wordlist import WordList

Command = Callable[..., Any]


class Filling(NamedTuple):
    """What the options say to fill with."""

    words: WordList | None
    rules: Rules
    seed: int | None
    encoding: str | None

    def options(self, search: SearchOptions) -> FillOptions:
        """The keyword arguments for a call of the library."""
        return cast(FillOptions, {"rules": self.rules, "seed": self.seed, **search})


def _flag(rule: Field[Any]) -> str:
    """Each `--pattern` gives one of the patterns."""
    return "--" + rule.name.replace("_", "-").replace("patterns", "pattern")


def _option(rule: Field[Any]) -> Callable[[Command], Command]:
    kind, metavar = rule.metadata["kind"], rule.metadata["metavar"]
    option = partial(click.option, _flag(rule), rule.name, help=rule.metadata["help"])
    if kind is Kind.FLAG:
        return option(is_flag=True)
    if kind in (Kind.NUMBER, Kind.TEXT):
        return option(type=int if kind is Kind.NUMBER else str, metavar=metavar)
    return option(type=INPUT if metavar == "FILE" else str, metavar=metavar, multiple=True)


def _value(rule: Field[Any], typed: Any, load: Callable[[str], WordList]) -> Any:
    """A rule's value, from what was typed for it."""

    def read(path: str) -> WordList:
        inputs().append(path)
        return load(path)

    match rule.metadata["kind"]:
        case Kind.WORDS if rule.metadata["metavar"] == "FILE":
            return [word for path in typed for word in load(path)]
        case Kind.WORDS:
            for text in typed:
                if os.path.isfile(text) and not _names_a_file(text):
                    click.echo(
                        f"{_flag(rule)} {text} is taken for a word; for the file, write ./{text}", err=True
                    )
            return [word for text in typed for word in (read(text) if _names_a_file(text) else _split(text))]
        case Kind.SLOTS:
            return [name for text in typed for name in _split(text)] if typed else None
        case Kind.PATTERN_BY_SLOT:
            return _by_slot(typed, _flag(rule))
        case Kind.WORDS_BY_SLOT:
            return {name: read(path) for name, path in _by_slot(typed, _flag(rule)).items()}
    return typed


def _names_a_file(text: str) -> bool:
    """A bare word never does, so that what lies in the folder cannot change its meaning."""
    return is_file_name(text) or text == "-" or (os.path.exists(text) and bool(re.search(r"[./\\]", text)))


def _split(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,;\n]", text) if part.strip()]


def _by_slot(texts: Iterable[str], option: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for text in texts:
        name, equals, rest = text.partition("=")
        if not equals or not rest:
            raise BadInput(f"{option} takes a slot, '=' and a value, as in 17A=..., not {text!r}")
        if pairs.setdefault(name.strip(), rest) != rest:
            raise BadInput(f"{option} names {name} twice")
    return pairs


def rule_options(command: Command, without: Collection[str] = ()) -> Command:
    """Add the options for word lists, rules and the seed. The command gets them as `filling`."""
    offered = [rule for rule in fields(Rules) if rule.name not in without]

    @wraps(command)
    def with_filling(words: tuple[str, ...], encoding: str | None, seed: int | None, **values: Any) -> Any:
        language = values["language"]

        def load(*paths: str, scored: bool = False) -> WordList:
            if inputs().count("-") > 1:
                raise BadInput("standard input can be read only once; name '-' for one file at most")
            return load_words(paths, encoding=encoding, language=language, scored=scored)

        rules = Rules(**{rule.name: _value(rule, values.pop(rule.name), load) for rule in offered})
        return command(
            filling=Filling(load(*words, scored=True) if words else None, rules, seed, encoding), **values
        )

    seeded = click.option("--seed", type=int, metavar="N", help="Another seed gives another result.")
    decorated: Command = seeded(with_filling)
    for rule in reversed(offered):
        decorated = _option(rule)(decorated)
    return word_options(decorated)


def puzzle_options(command: Command) -> Command:
    """The same, after a GRID argument. The command gets that as `grid`."""

    @wraps(command)
    def with_grid(grid: str, clear: bool, dot: Any, filling: Filling, **values: Any) -> Any:
        loaded: Grid = load_grid(
            grid,
            clear=clear,
            dot=dot,
            encoding=filling.encoding,
            language=filling.rules.language,
            fill_in=filling.rules.use_all and filling.words is None,
        )
        return command(grid=loaded, filling=filling, **values)

    return grid_options(rule_options(with_grid))
