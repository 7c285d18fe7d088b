"""`fill`: the lazy search for one, the best or all fills of a grid."""

from collections.abc import Iterator
from typing import Unpack

from letterlock.crossword.fills import Fill
from letterlock.crossword.grid import Grid
from letterlock.crossword.hunting import Outcome, hunt, touched_up
from letterlock.crossword.problem import FillProblem
from letterlock.crossword.puzzle import read_puzzle
from letterlock.crossword.rules import FillOptions, Words, search_options, seed_of
from letterlock.errors import BadInput, NoSolution
from letterlock.search.lazy import Search
from letterlock.search.settings import check_options, on_cluster
from letterlock.search.watch import Watch

BEST_SECONDS = 5.0
DIFFER = 0.3


class FillSearch(Search[Fill]):
    """Iterate it for every fill once, starting from a good one."""

    problem: FillProblem

    def first(self) -> Fill:
        """One good fill: the same for the same input, seed and jobs. Raises `NoSolution` if there is none."""
        problem, watch = self.problem, self.watch()
        puzzle = problem.puzzle
        record: Outcome
        if self.options.get("checkpoint") or on_cluster(self.options):
            record = super().first().record
        else:
            record = not puzzle.obstacle and hunt(puzzle.design, watch, problem.seed, self.jobs)
        if not isinstance(record, bytes):
            raise NoSolution(problem.why_none())
        record = touched_up(puzzle.design, record, problem.seed)
        if puzzle.rules.theme:
            from letterlock.crossword.best.theming import most_themed

            record = most_themed(problem, record, watch, self.jobs)
        return Fill(problem.reader, record)

    def improvements(self, timeout: float | None = None) -> Iterator[Fill]:
        """Ever better fills, until one is proven best or the time is up: by default after 5 s.

        A proof yields the last fill again, with `proven` set. With no fill by then, it raises `Stopped`.
        """
        from letterlock.crossword.best.improving import improve

        return improve(self.problem, self.options, self._best_watch(timeout))

    def best(self, timeout: float | None = None) -> Fill:
        """The last of the improvements. Ctrl-C, too, returns the best so far."""
        return self.several_best(1, timeout=timeout)[0]

    def several_best(self, count: int, differ: float = DIFFER, timeout: float | None = None) -> list[Fill]:
        """Up to `count` good fills, best first, of which any two differ in this share of their words."""
        from letterlock.crossword.best.improving import several_best

        check_options({"limit": count})
        if not 0 < differ <= 1:
            raise BadInput(f"the share of words that differ must be above 0 and at most 1, not {differ!r}")
        watch = self._best_watch(timeout)
        if count > 1 and watch.timeout == float("inf"):
            raise BadInput("several best fills share the time between them, so the timeout must be finite")
        return several_best(self.problem, self.options, watch, count, differ)

    def _best_watch(self, timeout: float | None) -> Watch:
        check_options({"timeout": timeout})
        watch = self.watch()
        watch.timeout = next(each for each in (timeout, watch.timeout, BEST_SECONDS) if each is not None)
        return watch


def fill(grid: Grid | str, words: Words = None, **options: Unpack[FillOptions]) -> FillSearch:
    """The fills of a grid, or of its text, from a word list; by default from the built-in one.

    Nothing is searched until the result is iterated, or asked for `first()`, `best()` or `count()`.
    The keywords are those of `RuleOptions` and `SearchOptions`, and `seed`.
    """
    problem = FillProblem(read_puzzle(grid, words, options), seed_of(options))
    return FillSearch(problem, search_options(options))
