"""`letterlock words`."""

from functools import partial
from typing import Any

import click

from letterlock.cli.options.ranges import RANGE
from letterlock.cli.options.search import Request, search_options
from letterlock.cli.options.wordlists import load_words, word_options
from letterlock.crossword.find.words import words as find_words
from letterlock.errors import NoSolution
from letterlock.wording import json_line

EPILOG = """\b
Examples:
  letterlock words "C?T*ING" --min-score 50
  letterlock words --anagram "listen?"
  letterlock words --hidden oreo --span --length 9-15
  letterlock words --regex "^(..)\\1$" -w mine.dict
"""


@click.command(epilog=EPILOG)
@click.argument("pattern", required=False)
@click.option("--regex", metavar="TEXT", help="A regular expression, found anywhere in the entry.")
@click.option("--anagram", metavar="LETTERS", help="These letters in any order; ? is one more, * any more.")
@click.option("--within", metavar="LETTERS", help="Made from some of these letters; ? is a blank.")
@click.option("--hidden", metavar="WORD", help="Holds this word in a longer entry.")
@click.option("--span", is_flag=True, help="The hidden word must span a break between words.")
@click.option("--scrambled", is_flag=True, help="The hidden word's letters are in another order.")
@click.option("--length", type=RANGE, metavar="N", help="This many letters: 7, 7-9 or 7-.")
@click.option("--min-score", type=int, metavar="N", help="Score N or more. Default: each list's floor.")
@click.option("--max-score", type=int, metavar="N", help="Score N or less.")
@click.option(
    "--language", metavar="CODE", help="Spell accents as this language's crosswords do. Default: keep them."
)
@word_options
@partial(search_options, without=("every", "jobs", "checkpoint", "cluster"))
def command(words: tuple[str, ...], encoding: str | None, request: Request, **filters: Any) -> None:
    """Print the entries of the word lists that pass every test, the best first, with their scores.

    In PATTERN, ? is a letter, * any run, [AEIOU] one of these and [^AEIOU] none of them. Quote it.
    """
    lists = load_words(words, encoding=encoding, language=filters["language"])
    matches = find_words(words=lists, limit=request.limit, timeout=request.options.get("timeout"), **filters)
    if request.count:
        request.show(str(len(matches)))
    elif matches and request.as_json:
        request.show("\n".join(json_line(match._asdict()) for match in matches))
    elif matches:
        width = max(len(match.phrase) for match in matches)
        request.show("\n".join([f"{phrase:{width}}  {score:>3}" for _, score, phrase in matches]))
    if not matches:
        raise NoSolution("no entry matches")
