"""The parts of the language that are spelled out or abbreviated, and the plain arithmetic that each means."""

import re

from letterlock.cryptarithm.puzzle import PRIME, ROOT, Comparison, Program, Word, numeral
from letterlock.cryptarithm.read.characters import RELATIONS, signs_for

GOAL = r"(?i)(maximi|minimi)[sz]e(?=[^\S\n]*[(√∛∜]|[^\S\n]+(?:-\S|[^-+*/%^=<>!;×÷−\s]))"
AND = r"(?i)and(?=\s*[(√∛∜]|\s+[^-+*/%^=<>!;×÷−\s])"
# Before a sign it may rather part the steps of a division on one line.
COMMA = r",(?=\s++(?![-+−–]))"
LATER_FACTORIAL = r"(?i)!=(?:(?!\sand\s)[^;,&=<>\n])*!(?!=)"
FULL_STOP = r"\.(?=[^\S\n]*(?:\n|$))"
# In `, R < 3` and `, R is odd` the R is a letter.
REMAINDER = r"(?i)(?:,\s*)?(?:remainder|rem\.?|r)(?=\s++(?![-+*/%^=<>!×÷−≠≤≥]|is\s+\w))"
PROPERTY = (
    r"(?i)is\s+(not\s+)?(?:an?\s+)?(?:perfect\s+)?"
    r"(even|odd|prime|square|cube|triangular|divisible\s+by|multiple\s+of)(?:[^\S\n]+number)?\b"
)
PROPERTIES = "even, odd, prime, square, cube, triangular, divisible by or a multiple of"
WITH_OPERAND = ("divisible by", "multiple of")


def is_statement(text: str) -> bool:
    """Whether the text says something, as a row of a layout does not."""
    comparison = rf"\S\s*[{signs_for(*RELATIONS)}]+\s*[^\s=]"
    return bool(re.search(comparison, text) or re.search(PROPERTY, text) or re.match(GOAL, text))


def property_token(match: re.Match[str]) -> str:
    """A match of `PROPERTY` as a statement keeps it, such as "is not prime"."""
    name = " ".join(match[2].lower().split())
    return f"is {'not ' * bool(match[1])}{'a ' * (name in ('cube', 'multiple of'))}{name}"


def property_comparison(subject: Program, token: str, operand: Program, base: int) -> Comparison:
    zero, one, two, three, eight = (numeral(number, base) for number in (0, 1, 2, 3, 8))
    # Were the subject triangular, this many would lie along a side.
    side: Program = [*subject, eight, "*", one, "+", two, ROOT, one, "-", two, "//"]
    sides: dict[str, tuple[Program, Program]] = {
        "even": ([*subject, two, "%"], [zero]),
        "odd": ([*subject, two, "%"], [one]),
        "prime": ([*subject, PRIME], [one]),
        "square": ([*subject, two, ROOT, two, "^"], subject),
        "cube": ([*subject, two, "^", three, ROOT, three, "^"], [*subject, two, "^"]),
        "triangular": ([*side, *side, one, "+", "*"], [*subject, two, "*"]),
    }
    name = token.rpartition(" ")[2]
    if name == "cube" and len(subject) == 1:
        # Only a subject that may be negative needs squaring first.
        sides[name] = [*subject, three, ROOT, three, "^"], subject
    if operand:
        sides[name] = [*subject, *operand, "%"], [zero]
    left, right = sides[name]
    return left, "!=" if " not " in token else "=", right


def division_comparisons(dividend: Word, divisor: Word, quotient: Word, remainder: Word) -> list[Comparison]:
    """An empty remainder is 0."""
    if not remainder:
        return [([divisor, quotient, "*"], "=", [dividend]), ([divisor], ">", [(~0,)])]
    return [([divisor, quotient, "*", remainder, "+"], "=", [dividend]), ([remainder], "<", [divisor])]


def decimal_program(whole: Word, fixed: Word, period: Word, base: int) -> Program:
    """The fraction that has the digits `fixed` after its point, and then `period` for ever."""
    noughts = (~0,) * len(fixed)
    if not period:
        return [whole + fixed, (~1, *noughts), "/"]
    nines = (~(base - 1),) * len(period)
    return [whole + fixed + period, whole + fixed or (~0,), "-", nines + noughts, "/"]


def split_period(digits: Word) -> tuple[Word, Word]:
    """The fixed digits and the period of digits typed before "...". The period is empty if none shows twice.

    The repetition that starts soonest wins, so that .ABBABB... repeats ABB and not B.
    """
    # Knuth, Morris and Pratt's table gives the shortest period of every tail at once.
    backwards, borders, best = digits[::-1], [0], (len(digits), 0)
    for length, digit in enumerate(backwards[1:], 2):
        border = borders[-1]
        while border and backwards[border] != digit:
            border = borders[border - 1]
        borders.append(border + (backwards[border] == digit))
        if 2 * borders[-1] >= length:
            best = len(digits) - length, length - borders[-1]
    start, period = best
    return digits[:start], digits[start : start + period]
