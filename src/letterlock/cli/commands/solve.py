"""`letterlock solve`."""

from typing import Any

import click

from letterlock.cli.options.digits import digit_options
from letterlock.cli.options.paths import INPUT
from letterlock.cli.options.puzzle import PuzzleCommand, given_digits, puzzle_parts
from letterlock.cli.options.search import Request, search_options
from letterlock.cli.puzzle_file import fields_of, solve_file
from letterlock.cryptarithm.puzzle import check_rules
from letterlock.cryptarithm.solution import checked_message
from letterlock.cryptarithm.solve import Solutions, decoding, solve
from letterlock.errors import BadInput, Stopped
from letterlock.wording import json_line

EPILOG = """\b
Examples:
  letterlock solve "SEND + MORE = MONEY"
  letterlock solve SEND MORE MONEY
  letterlock solve "AB * C = DE; DE + FG = HI" --all
  letterlock solve "?? * A? = ?A?A" --base 16 --count
  letterlock solve "SEND + MOST = MONEY; maximize MONEY"
  letterlock solve "EARLY + EASE = GOLDEN" --decode 307192
  letterlock solve division.txt
  letterlock solve --file puzzles.txt
"""

_REMARKS = {True: "The solution is unique.", False: "There are other solutions: --all lists them."}
_REMARKS_ON_BEST = {
    True: "No other solution is as good.",
    False: "No solution is better. Others are as good: --all lists them.",
}


@click.command(cls=PuzzleCommand, epilog=EPILOG)
@click.argument("puzzle", nargs=-1)
@click.option("--file", type=INPUT, metavar="FILE", help="Solve each line of FILE, with one result a line.")
@click.option("--given", metavar="LETTER=DIGIT", multiple=True, help="Fix the digit of a letter.")
@click.option("--decode", "message", metavar="DIGITS", help="Spell DIGITS with the solution's letters.")
@digit_options
@search_options
def command(
    request: Request,
    puzzle: tuple[str, ...],
    file: str | None,
    given: tuple[str, ...],
    message: str | None,
    encoding: str | None,
    **rules: Any,
) -> int:
    """Solve a cryptarithm: show it worked out, and say whether the solution is unique.

    PUZZLE is one or more equations, a puzzle laid out as it is printed, the rows of a sum with the total
    last, the name of a .txt file that holds one puzzle, or - to read standard input.
    """
    if bool(puzzle) == (file is not None):
        raise BadInput('give either a puzzle, such as "SEND + MORE = MONEY", or --file')
    check_rules(rules["base"], rules["zeros"])
    rules["given"] = given_digits(given)
    if message is not None:
        checked_message(message, rules["base"])
        if request.count:
            raise BadInput("--decode needs a solution, and --count gives only their number")
    if file is not None:
        return solve_file(request, file, encoding, rules, message)
    search = solve(*puzzle_parts(puzzle, encoding), **rules, **request.options)
    request.output.expect_text()
    if request.listing:
        request.run(decoding(search, message))
    else:
        _show_verdict(request, search, message)
    return 0


def _show_verdict(request: Request, search: Solutions, message: str | None) -> None:
    solution, unique = search.verdict()
    if request.as_json:
        request.show(json_line(fields_of(solution, message) | {"unique": unique}))
    else:
        lines = [
            " ".join(f"{letter}={digit}" for letter, digit in solution.items()),
            "" if message is None else f"{message} spells {solution.decode(message)}",
            "" if unique is None else (_REMARKS_ON_BEST if solution.is_best else _REMARKS)[unique],
        ]
        request.show("\n".join([str(solution), "", *filter(None, lines)]))
    if unique is None:
        raise Stopped("stopped before it was known whether there is another solution")
