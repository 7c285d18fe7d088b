"""`solve`: from the text of a cryptarithm to a lazy search."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy
from functools import partial
from typing import TYPE_CHECKING, Unpack, cast

from letterlock.cryptarithm.engine.linear import LinearEngine, collapse, signed_words
from letterlock.cryptarithm.puzzle import BadPuzzle, Comparison, Puzzle, Word
from letterlock.cryptarithm.read.doubts import may_have_other_readings, other_readings
from letterlock.cryptarithm.read.text import puzzle_text, read_puzzle
from letterlock.cryptarithm.solution import Solution
from letterlock.errors import BadInput, NoSolution
from letterlock.search.engine import Engine, Problem
from letterlock.search.options import SearchOptions
from letterlock.search.search import Search
from letterlock.search.watch import Watch
from letterlock.wording import json_line

if TYPE_CHECKING:
    from letterlock.cryptarithm.engine.model import Model
    from letterlock.cryptarithm.show.listing import Template

# With more letters than this and few words, pruning column by column beats pruning the sum as a whole.
MOST_LINEAR_LETTERS = 12
# About seven words with their signs: columns this crowded say little.
CROWDED_TOKENS = 13
# Branching on one short sum is quick with fewer letters than this, or in a base of at most this.
FEWEST_LATTICE_LETTERS, LARGEST_EASY_BASE = 7, 12


class Cryptarithm(Problem[Solution]):
    """A puzzle, made ready for the engine that suits it."""

    doubts: Iterable[tuple[Puzzle, BadPuzzle]] = ()
    """Other readings of the text. If this one has no solution and another has, that one's error is raised."""
    message: str | None = None
    """Digits to decode. A written list then says what each solution makes of them."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._templates: dict[bool, Template] = {}
        self._unoptimized = puzzle.objective is not None
        self._plan_for(puzzle)

    def _plan_for(self, searched: Puzzle) -> None:
        self._searched = searched
        as_a_whole = (
            len(searched.letters) <= MOST_LINEAR_LETTERS or len(searched.statements[0]) >= CROWDED_TOKENS
        )
        self._collapsed = collapse(searched) if as_a_whole else None
        self._model: Model | None = None
        self._sums = _lattice_sums(searched, self._collapsed is not None)
        # Building the model refuses a puzzle that is too large. One sum never is, and may not need a model.
        if not (self._collapsed or (self._sums and len(searched.comparisons) == 1)):
            self._model = _model(searched)

    def prepare(self, watch: Watch, jobs: int) -> bool:
        """Rule out a misreading, and narrow a puzzle with a goal to the solutions that reach its best."""
        if self.doubts and _any_solution(self.puzzle, watch, jobs) is None:
            for other, error in self.doubts:
                if _any_solution(other, watch, jobs) is not None:
                    raise error
            return False
        if self._unoptimized:
            from letterlock.cryptarithm.optimum import optimum

            best = optimum(self.puzzle, lambda extra: _any_solution(self.puzzle, watch, jobs, extra))
            if best is None:
                return False
            self._plan_for(_narrowed(self.puzzle, best))
            self._unoptimized = False
        return True

    def engine(self, keep: bool) -> Engine:
        if not self._sums:
            return self._branching_engine(keep)
        from letterlock.cryptarithm.engine.race import RacingEngine

        return RacingEngine(self._searched, self._sums, partial(self._branching_engine, keep), keep)

    def _branching_engine(self, keep: bool) -> Engine:
        if self._collapsed:
            return LinearEngine(*self._collapsed, self.puzzle.domains, self.puzzle.base, keep)
        from letterlock.cryptarithm.engine.general import GeneralEngine

        self._model = self._model or _model(self._searched)
        return GeneralEngine(self._model, self._confirm, keep)

    def decode(self, count: int, records: bytes) -> Iterable[Solution]:
        if count == 1:
            return [Solution(self.puzzle, records)]
        from letterlock.cryptarithm.engine.records import solutions_of

        return solutions_of(Solution, self.puzzle, count, records)

    def render(self, count: int, records: bytes, as_json: bool) -> bytes:
        if as_json not in self._templates:
            from letterlock.cryptarithm.show.listing import Template

            self._templates[as_json] = Template(self.puzzle, as_json)
        lines = self._templates[as_json].fill(count, records)
        if self.message is None:
            return lines
        pairs = zip(lines.decode().split("\n"), self.decode(count, records), strict=False)
        decoded = [(line, solution.decode(self.message)) for line, solution in pairs]
        if as_json:
            return "".join(
                [f'{line[:-1]}, "decoded": {json_line(text)}}}\n' for line, text in decoded]
            ).encode()
        return "".join([f"{line}\t{text}\n" for line, text in decoded]).encode()

    def identity(self) -> dict[str, str]:
        puzzle = self.puzzle
        return {
            "puzzle": repr((puzzle.symbols, puzzle.comparisons, *(puzzle.objective or ()))),
            "set of rules": repr((puzzle.base, puzzle.domains)),
            **({} if self.message is None else {"message to decode": self.message}),
        }

    def why_none(self) -> str:
        for symbol, domain in zip(self.puzzle.symbols, self.puzzle.domains, strict=True):
            if not domain:
                return (
                    f"no solution: {symbol} cannot be the digit given (no word starts with 0 unless allowed)"
                )
        sides = (left + right for left, _, right in self.puzzle.comparisons)
        words = [token for side in sides for token in side if isinstance(token, tuple)]
        inner = {cell for word in words for cell in word[1:]} - {word[0] for word in words if len(word) > 1}
        for letter, cell in self.puzzle.letters.items():
            if (
                cell in inner
                and (cell,) in words
                and self.puzzle.domains[cell] == (1 << self.puzzle.base) - 2
            ):
                return (
                    f"no solution; {letter} stands alone as a word, so it is not 0 unless --zeros allows it"
                )
        return "no solution"

    def _confirm(self, record: bytes) -> tuple[bool, int]:
        from letterlock.cryptarithm.engine.exact import confirm

        return confirm(self._searched, record)


Solutions = Search[Solution]
"""The lazy search for the solutions of one puzzle."""


def decoding(search: Solutions, message: str | None) -> Solutions:
    """The same search, whose `write` now adds what each solution makes of these digits."""
    cast(Cryptarithm, search.problem).message = message
    return search


def _model(puzzle: Puzzle) -> "Model":
    from letterlock.cryptarithm.engine.model import Model

    return Model(puzzle)


def _lattice_sums(puzzle: Puzzle, is_collapsed: bool) -> list[list[tuple[int, Word]]]:
    """The puzzle's sums, if solving them as a lattice may beat branching, or the work of setting that up."""
    if is_collapsed:
        may_pay = puzzle.base > LARGEST_EASY_BASE and len(puzzle.letters) >= FEWEST_LATTICE_LETTERS
    else:
        may_pay = len(puzzle.letters) > (MOST_LINEAR_LETTERS if len(puzzle.comparisons) > 1 else 0)
    return list(filter(None, map(signed_words, puzzle.comparisons))) if may_pay and not puzzle.blanks else []


def _narrowed(puzzle: Puzzle, *comparisons: Comparison) -> Puzzle:
    """The puzzle with more comparisons, and without its goal."""
    narrowed = copy(puzzle)
    narrowed.comparisons, narrowed.objective = [*puzzle.comparisons, *comparisons], None
    return narrowed


def _any_solution(puzzle: Puzzle, watch: Watch, jobs: int, *comparisons: Comparison) -> bytes | None:
    """The record of one solution, searched for under the limits of the run that `watch` belongs to."""
    watch.enforce()
    options: SearchOptions = {"jobs": jobs, "progress": lambda _: watch.check()}
    try:
        return Search(Cryptarithm(_narrowed(puzzle, *comparisons)), options).first()._record
    except NoSolution:
        return None


def solve(
    *puzzle: str | Iterable[str] | os.PathLike[str],
    base: int = 10,
    zeros: str = "none",
    given: Mapping[str, int] | None = None,
    **options: Unpack[SearchOptions],
) -> Solutions:
    """The solutions of a cryptarithm: one text, the `Path` of a file of it, or a sum's rows, the total last.

    `zeros` says which words may start with 0: "none", "single" (words of one letter) or "any".
    `given` fixes the digits of some letters. Raises `BadPuzzle` at once if the text cannot be read.
    """
    text = puzzle_text(puzzle)
    problem = Cryptarithm(read_puzzle(text, base, zeros, given))
    for other, error in other_readings(text) if may_have_other_readings(text) else ():
        with suppress(BadInput):
            problem.doubts = [*problem.doubts, (read_puzzle(other, base, zeros, given), error)]
    return Search(problem, options)
