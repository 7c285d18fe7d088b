"""`fill`: the lazy search for one, the best or all fills of a grid."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice
from typing import Unpack

from letterlock.crossword.arguments import (
    FillOptions,
    GridSource,
    Words,
    read_puzzle,
    search_options,
    seed_of,
    with_keywords,
)
from letterlock.crossword.compile.identity import identity
from letterlock.crossword.compile.puzzle import Puzzle
from letterlock.crossword.result import Fill
from letterlock.crossword.searches.all_fills import FillProblem
from letterlock.crossword.searches.first_fill import hunt
from letterlock.crossword.searches.mending import mended
from letterlock.crossword.searches.theme import FIRST_FILL_ROUNDS, most_themed
from letterlock.errors import BadInput, NoSolution
from letterlock.files import FilePath
from letterlock.search.options import check_options, on_cluster
from letterlock.search.search import Search
from letterlock.search.watch import Watch
from letterlock.wordlists.wordlist import WordList

BEST_SECONDS = 5.0
DIFFER = 0.3


class FillSearch(Search[Fill]):
    """Iterate it for every fill once, starting from a good one."""

    problem: FillProblem

    @property
    def notes(self) -> tuple[str, ...]:
        """A line for each rule that has less effect than it seems to, such as a ban on a typed entry."""
        return self.problem.puzzle.notes

    def first(self) -> Fill:
        """One good fill: the same for the same input, seed and jobs. Raises `NoSolution` if there is none."""
        problem, watch = self.problem, self.watch()
        puzzle = problem.puzzle
        record: object
        if self.options.get("checkpoint") or on_cluster(self.options):
            record = super().first().record
        else:
            record = not puzzle.obstacle and hunt(puzzle.model, watch, problem.seed, self.jobs)
        if not isinstance(record, bytes):
            raise NoSolution(problem.why_none())
        model = puzzle.model
        if puzzle.theme:
            record, model = most_themed(
                problem.decoder, model, record, watch, self.jobs, FIRST_FILL_ROUNDS, problem.seed
            )
        record, _ = mended(puzzle, model, record, problem.seed, watch)
        return Fill(problem.decoder, record)

    def others(self, seen: Collection[str], timeout: float | None = None) -> Iterator[Fill]:
        """Ever better fills whose `key` is not among those `seen`; failing that, any one other fill."""
        found = False
        for better in self.improvements(timeout):
            if better.key not in seen:
                found = True
                yield better
        if not found:
            yield from islice((other for other in self if other.key not in seen), 1)

    def improvements(self, timeout: float | None = None) -> Iterator[Fill]:
        """Ever better fills, until one is proven best or the time is up: by default after 5 s.

        A proof yields the last fill again, with `proven` set. With no fill by then, it raises `Stopped`.
        """
        from letterlock.crossword.searches.best_fills import improve

        return improve(self.problem, self.options, self._best_watch(timeout))

    def best(self, timeout: float | None = None) -> Fill:
        """The last of the improvements. Ctrl-C, too, returns the best so far."""
        return self.several_best(1, timeout=timeout)[0]

    def several_best(self, count: int, differ: float = DIFFER, timeout: float | None = None) -> list[Fill]:
        """Up to `count` good fills, best first, of which any two differ in this share of their words."""
        from letterlock.crossword.searches.best_fills import several_best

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


@with_keywords
def fill(grid: GridSource, words: Words = None, **options: Unpack[FillOptions]) -> FillSearch:
    """The fills of a grid from a word list; by default from the built-in one.

    Nothing is searched until the result is iterated, or asked for `first()`, `best()` or `count()`.
    """
    puzzle = read_puzzle(grid, words, options)
    if checkpoint := options.get("checkpoint"):
        puzzle = _as_saved(puzzle, checkpoint)
    return FillSearch(FillProblem(puzzle, seed_of(options)), search_options(options))


def _as_saved(puzzle: Puzzle, checkpoint: FilePath) -> Puzzle:
    """A checkpoint from when the collaborative scores were the built-in ones goes on with those."""
    from letterlock.search.checkpoint import saved_identity

    saved = saved_identity(checkpoint)
    if saved and saved != identity(puzzle):
        lists = {
            name: words.with_collaborative() if isinstance(words, WordList) else words
            for name, words in puzzle.rules.slot_words.items()
        }
        rules = replace(puzzle.rules, slot_words=lists)
        earlier = Puzzle(puzzle.grid, puzzle.words.with_collaborative(), rules)
        if saved == identity(earlier):
            return earlier
    return puzzle
