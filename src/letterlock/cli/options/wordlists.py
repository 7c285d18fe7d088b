"""The options that choose word lists, and their loading."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from typing import Any, TypeVar

import click

from letterlock.cli.options.paths import INPUT
from letterlock.wordlists.builtin import FLOORS
from letterlock.wordlists.wordlist import WordList

Command = TypeVar("Command", bound=Callable[..., Any])

_OPTIONS = [
    click.option(
        "-w",
        "--words",
        type=INPUT,
        metavar="FILE",
        multiple=True,
        help="A word list: a file, 'builtin' (the default) or 'collaborative'. Repeat to combine "
        "lists; the later score wins.",
    ),
    click.option("--encoding", metavar="NAME", help="The encoding of the text files. Default: UTF-8."),
]


def word_options(command: Command) -> Command:
    """Add the parameters `words` and `encoding` to a command."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def load_words(
    paths: Sequence[str], *, encoding: str | None = None, language: str | None = None, scored: bool = True
) -> WordList:
    """Stack the named lists, or take the built-in one, and print their notes. Bans are not `scored`."""
    lists = [
        WordList(WordList.builtin(path), language=language)
        if path in FLOORS
        else WordList.read(path, encoding=encoding, language=language)
        for path in paths or ["builtin"]
    ]
    words = reduce(or_, lists)
    for note in words.notes if scored else words.reading_notes:
        click.echo(note, err=True)
    return words
