"""`letterlock generate`."""

import re
from functools import partial
from pathlib import Path
from typing import Any

import click

from letterlock.cli.options.digits import digit_options
from letterlock.cli.options.paths import INPUT
from letterlock.cli.options.printing import font_option, paper_option
from letterlock.cli.options.search import Request, search_options
from letterlock.cryptarithm.generate.generate import DEFAULT_UP_TO, SIZES, generate, uses_key_words
from letterlock.cryptarithm.generate.generation import NewPuzzles
from letterlock.cryptarithm.generate.recipes import OPERANDS_WITH_REPEATS
from letterlock.cryptarithm.generate.result import KINDS, NewPuzzle
from letterlock.errors import BadInput, NoSolution, Stopped
from letterlock.files import Format, ending_of
from letterlock.wording import counted

EPILOG = """\b
Examples:
  letterlock generate planets.txt
  letterlock generate fruits.txt --total salad --addends 2-4
  letterlock generate --doubly-true en --up-to 100
  letterlock generate --kind long-division --key-word pathfinder -n 1 --rows
  letterlock generate animals.txt --grade easy,medium -o sheet.pdf --deductions
"""
# A worksheet of two or three pages. Puzzles from key words, which have no end, stop here too.
DEFAULT_LIMIT = 12


def _range(text: str) -> tuple[int | None, int | None]:
    match = re.fullmatch(r"(\d{0,9})(?:(-|–|\.\.|:)(\d{0,9}))?", text.strip())
    if not match or not (match[1] or match[3]):
        raise BadInput(f"--addends takes a number or a range, such as 3, 2-5 or 4-, not {text!r}")
    fewest, most = (int(end) if end else None for end in (match[1], match[3] if match[2] else match[1]))
    return fewest, most


def _lengths(text: str) -> list[int]:
    if not re.fullmatch(r"\s*\d{1,9}\s*([,/x×]\s*\d{1,9}\s*)*", text):
        raise BadInput(f"--lengths takes numbers of digits, such as 6,3, not {text!r}")
    return [int(length) for length in re.findall(r"\d+", text)]


def _items(texts: tuple[str, ...]) -> list[str] | None:
    """The values of an option that may be repeated, or given several between commas."""
    return [item.strip() for text in texts for item in text.split(",")] or None


@click.command(epilog=EPILOG)
@click.argument("words", type=INPUT, required=False)
@click.option("--kind", type=click.Choice(KINDS, case_sensitive=False), help="What to make.  [default: sum]")
@click.option("--products", is_flag=True, help="Short for --kind product.")
@click.option(
    "--grade", metavar="GRADES", multiple=True, help="Keep only these: easy, medium, hard, fiendish."
)
@click.option(
    "--total", metavar="WORD", help="Make only puzzles with this total; it need not be in the list."
)
@click.option(
    "--addends",
    metavar="RANGE",
    help="How many words to add or multiply, such as 3, 2-5 or 4-.  "
    f"[default: any; with repeats, 2-{OPERANDS_WITH_REPEATS}]",
)
@click.option("--allow-repeats", is_flag=True, help="Let a word be added more than once.")
@click.option(
    "--doubly-true", metavar="LANGUAGE", help="Use number words, which must add up too: en, fr, de..."
)
@click.option(
    "--up-to", type=int, metavar="N", help=f"The largest of those numbers.  [default: {DEFAULT_UP_TO}]"
)
@click.option("--size", type=int, metavar="N", help=f"The side of a grid.  [default: {SIZES[0]}]")
@click.option(
    "--key-word",
    metavar="WORD",
    multiple=True,
    help="Spell the digits 0 to 9 with these ten letters. Repeat for more.  [default: built-in words]",
)
@click.option(
    "--lengths",
    metavar="N,N",
    help="With key words: the digits of dividend and divisor (6,3), factors (3,3) or addends (3).",
)
@click.option("--seed", type=int, metavar="N", help="With key words: another N gives other puzzles.")
@click.option("--rows", is_flag=True, help="Print each puzzle as a book does, not on one line.")
@click.option("--title", metavar="TEXT", help="PDF: the heading of the worksheet.")
@click.option("--deductions", is_flag=True, help="PDF: give the reasoning in the key.")
@click.option("--no-key", is_flag=True, help="PDF: leave out the key.")
@paper_option
@font_option
@digit_options
@partial(search_options, writes_puzzles=True)
def command(request: Request, words: str | None, rows: bool, **rules: Any) -> None:
    """Make puzzles that have exactly one solution. With -o FILE.pdf, make a worksheet of them.

    WORDS is a file with one word a line, or - to read standard input. Every puzzle that they make is listed.
    Without WORDS, long divisions, long multiplications and grids are made of numbers and spelled by key
    words. Those, and a worksheet, stop at 12 puzzles unless -n or --all is given.
    """
    sheet = {name: rules.pop(name) for name in ("title", "deductions", "no_key", "paper", "font")}
    sheet = {name: value for name, value in sheet.items() if value or value == ""}
    is_sheet = ending_of(request.output.path or "") == Format.PDF and not (request.count or request.as_json)
    if rows and (is_sheet or request.count or request.as_json):
        raise BadInput("--rows does not go with --count, --json or a PDF")
    if is_sheet:
        request.output.expect_puzzle(None)
    else:
        request.output.expect_text()
        if sheet:
            raise BadInput(
                f"--{next(iter(sheet)).replace('_', '-')} goes with a file whose name ends in .pdf"
            )
    rules |= {
        "addends": None if rules["addends"] is None else _range(rules["addends"]),
        "lengths": None if rules["lengths"] is None else _lengths(rules["lengths"]),
        "grade": _items(tuple(map(str.lower, rules["grade"]))),
        "key_word": _items(rules["key_word"]),
    }
    if not request.listing and (is_sheet or uses_key_words(rules["kind"], words, rules["key_word"])):
        request.options["limit"] = DEFAULT_LIMIT
    search = generate(None if words is None else Path(words), **rules, **request.options)
    for note in search.notes:
        request.note(note)
    if is_sheet:
        _write_worksheet(request, search, sheet)
    elif rows:
        _show_rows(request, search)
    else:
        request.run(search)


def _show_rows(request: Request, search: NewPuzzles) -> None:
    shown = False
    for puzzle in search:
        request.show("\n" * shown + "\n".join(puzzle.rows))
        shown = True
    if not shown:
        raise NoSolution(search.problem.why_none())


def _write_worksheet(request: Request, search: NewPuzzles, sheet: dict[str, Any]) -> None:
    """A search that is stopped still gives a sheet of what it has found."""
    from letterlock.cryptarithm.worksheet.worksheet import MOST_PUZZLES, worksheet

    path, key = request.output.path or "", not sheet.pop("no_key", False)
    if (request.limit or 0) > MOST_PUZZLES:
        raise BadInput(f"a worksheet takes at most {MOST_PUZZLES} puzzles")
    # A trial, so that a bad font or title is told before the search.
    worksheet("A + A = 2", key=key, **sheet).to_pdf()
    puzzles: list[NewPuzzle] = []
    stopped = None
    try:
        for puzzle in search:
            puzzles.append(puzzle)
            if len(puzzles) > MOST_PUZZLES:
                raise BadInput(f"a worksheet takes at most {MOST_PUZZLES} puzzles; choose a number with -n")
    except Stopped as error:
        stopped = error
    if not puzzles:
        raise stopped or NoSolution(search.problem.why_none())
    worksheet(puzzles, key=key, **sheet).write(path)
    request.note(f"{path}: {counted(len(puzzles), 'puzzle')}")
    key_words = [puzzle.key_word for puzzle in puzzles if puzzle.key_word]
    if len(set(key_words)) < len(key_words):
        request.note("Puzzles that share a key word have the same solution; give more key words, or none.")
    if stopped:
        raise stopped
