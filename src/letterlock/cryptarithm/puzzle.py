"""A cryptarithm as data.

cell        one unknown digit: a letter wherever it stands, or one blank
word        a number, highest digit first: a cell as its index, a typed digit `d` as `~d`
statement   an equation or a condition as it was typed: its words and signs in order
program     an expression in postfix order, so that nothing that reads one needs to recurse
domain      the digits that a cell may take, as a bit mask
record      one solution: a byte for the digit of each cell
"""

from typing import TYPE_CHECKING

from letterlock.errors import BadInput

if TYPE_CHECKING:
    from letterlock.cryptarithm.layouts import Layout

Word = tuple[int, ...]
Token = Word | str
Program = list[Token]
Comparison = tuple[Program, str, Program]

BLANK = "?"
NUMERALS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz@#"
ZERO_RULES = ("none", "single", "any")
# A domain is one machine word.
LARGEST_BASE = 64
# A longer word is worked out in halves, since digit by digit takes quadratic time.
SHORT_WORD = 200

# Operators with one operand. PRIME gives 1 for a prime number, and otherwise 0.
NEGATE, FACTORIAL, PRIME = "negate", "!", "prime"
# `x n ROOT` is the nth root of x, rounded down; 0 if x is negative.
ROOT = "root"
# Only in statements. A decimal is a word, POINT and a word, then perhaps ELLIPSIS, or REPEAT and a word.
POINT, ELLIPSIS, REPEAT = ".", "...", "repeat"


class TypedWord(tuple[int, ...]):
    """A word that is shown as `text`, because it was not typed as its cells' symbols spell it."""

    text: str


class BadPuzzle(BadInput):
    """The text of a puzzle cannot be read. `line` and `column` count from 1; `reason` is the bare cause."""

    def __init__(self, message: str, reason: str = "", line: int = 1, column: int = 1) -> None:
        super().__init__(message)
        self.reason = reason or message
        self.line = line
        self.column = column

    @classmethod
    def at(cls, text: str, offset: int, reason: str) -> "BadPuzzle":
        line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
        place = f"line {line}, column {column}" if "\n" in text.rstrip() else f"column {column}"
        return cls(f"{place}: {reason}", reason, line, column)


class Puzzle:
    """What the readers make of a text. The comparisons and the domains say all that a solution must meet."""

    layout: "Layout | None" = None
    """The rows of a long multiplication, division or root, or of a grid. The first statement is its line."""
    in_columns = True
    """Whether the first statement is shown in columns if it is a plain sum or product."""
    objective: tuple[str, Program] | None = None
    """What to "maximize" or "minimize"."""
    line_format = ""
    """The puzzle on one line, with a `str.format` field for each cell. Set when a solution first needs it."""

    def __init__(self, base: int) -> None:
        self.base = base
        self.symbols: list[str] = []
        """For each cell, its letter as first typed, or `BLANK`."""
        self.letters: dict[str, int] = {}
        """The cell of each letter as first typed."""
        self.blanks: list[int] = []
        self.domains: list[int] = []
        self.comparisons: list[Comparison] = []
        self.statements: list[list[Token]] = []


def check_rules(base: int, zeros: str) -> None:
    if not (isinstance(base, int) and 2 <= base <= LARGEST_BASE):
        raise BadInput(f"the base must be a whole number from 2 to {LARGEST_BASE}, not {base!r}")
    if zeros not in ZERO_RULES:
        raise BadInput(f"the rule for zeros must be none, single or any, not {zeros!r}")


def may_lead_with_zero(length: int, zeros: str) -> bool:
    return zeros == "any" or (zeros == "single" and length == 1)


def value_of(word: Word, record: bytes, base: int) -> int:
    """The number that a word stands for in a solution."""
    if len(word) > SHORT_WORD:
        half = len(word) // 2
        place: int = base**half
        return value_of(word[:-half], record, base) * place + value_of(word[-half:], record, base)
    number = 0
    for cell in word:
        number = number * base + (record[cell] if cell >= 0 else ~cell)
    return number


def numeral(number: int, base: int) -> Word:
    """A natural number as a word of typed digits."""
    digits: list[int] = []
    while number or not digits:
        number, digit = divmod(number, base)
        digits.append(~digit)
    return tuple(reversed(digits))
