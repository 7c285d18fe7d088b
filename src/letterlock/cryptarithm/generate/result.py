"""A generated puzzle, as the library returns it."""

from functools import cached_property

from letterlock.cryptarithm.layouts import EquationGrid
from letterlock.cryptarithm.read.text import read_puzzle
from letterlock.cryptarithm.show.layouts import layout_lines
from letterlock.cryptarithm.show.worked import as_typed, puzzle_lines
from letterlock.cryptarithm.solution import Solution
from letterlock.cryptarithm.solve import solve

PLAIN_KINDS = ("sum", "product")
KINDS = (*PLAIN_KINDS, "long-multiplication", "long-division", "grid")


def grade_of(text: str, base: int, zeros: str, hardest: str = "fiendish") -> str | None:
    """As `letterlock.grade`, whose solver is loaded only now."""
    from letterlock.cryptarithm.explain.explain import grade

    return grade(text, base=base, zeros=zeros, hardest=hardest)


def capitals(text: str) -> str:
    """For print, where l or o would pass for a digit. A letter stays if its capital is another letter."""
    return "".join(
        capital if len(capital := letter.upper()) == 1 and capital.casefold() == letter.casefold() else letter
        for letter in text
    )


class NewPuzzle(str):
    """A puzzle on one line, as `solve` reads it, such as `saturn + uranus = jupiter`."""

    kind = "sum"
    base = 10
    zeros = "none"
    key_word: str | None = None
    """The word whose letters are the digits from 0 up, if the puzzle was made from one."""

    @property
    def operands(self) -> tuple[str, ...]:
        """The addends, the factors, or the dividend and the divisor. A grid's addends come row by row."""
        equations = self.split("; ")
        stated = equations[: len(equations) // 2 - 1 if self.kind == "grid" else 1]
        return tuple(word for equation in stated for word in equation.split()[:-1:2])

    @property
    def total(self) -> str:
        """The sum, the product or the quotient. A grid's is in its last square."""
        return (self.partition(";")[0] if self.kind == "long-division" else self).split()[-1]

    @cached_property
    def rows(self) -> list[str]:
        """The lines of the puzzle as a book prints it."""
        puzzle = read_puzzle(str(self), self.base, self.zeros)
        if self.kind != "grid":
            return [line.rstrip() for line in puzzle_lines(puzzle, as_typed(puzzle))]
        words = [token for tokens in puzzle.statements for token in tokens if isinstance(token, tuple)]
        size = len(self.split("; ")) // 2
        signs = (*"+" * (size - 2), "=")
        rows = tuple(tuple(words[row * size : (row + 1) * size]) for row in range(size))
        grid = EquationGrid(rows, (signs,) * size, tuple((sign,) * size for sign in signs))
        return [line.rstrip() for line in layout_lines(grid, as_typed(puzzle))]

    @property
    def printed(self) -> str:
        """A text from which `solve` knows the puzzle's layout. Only a grid needs more than its one line."""
        return "\n".join(self.rows) if self.kind == "grid" else str(self)

    @property
    def solution(self) -> Solution:
        """Its one solution, found anew."""
        return solve(self.printed, base=self.base, zeros=self.zeros, jobs=1).first()

    @cached_property
    def grade(self) -> str | None:
        """From "easy" to "fiendish", or None if it has no short deduction. Worked out on first use."""
        return grade_of(str(self), self.base, self.zeros)

    def as_dict(self) -> dict[str, object]:
        """What `--json` prints."""
        fields: dict[str, object] = {"puzzle": str(self), "operands": self.operands, "total": self.total}
        if self.kind not in PLAIN_KINDS:
            fields |= {"kind": self.kind, "rows": self.rows, "key_word": self.key_word}
        return fields | self.solution.as_dict()
