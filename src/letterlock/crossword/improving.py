"""The search for the best fill: a hunt, then annealing, and branch and bound where a proof is in reach."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from letterlock.crossword.design import Design
from letterlock.crossword.fills import Fill, score_of
from letterlock.crossword.hunting import ROUND, hunt, seed_for
from letterlock.crossword.kernel.polish import Polish
from letterlock.crossword.problem import FillProblem
from letterlock.crossword.proving import Proof
from letterlock.crossword.theming import climb, themed
from letterlock.errors import NoSolution, Stopped
from letterlock.search.crew import Crew
from letterlock.search.settings import SearchOptions, jobs_of
from letterlock.search.watch import Watch

if TYPE_CHECKING:
    from letterlock.search.checkpoint import Checkpoint

# With no end in sight, or a distant one, the search runs in cycles that double from this many seconds.
FIRST_CYCLE = 8.0
# Up to this many open cells a proof is often in reach, so it is tried after a short anneal...
PROVABLE_CELLS = 90
# ...of this many seconds a cell, which finds a bound worth having.
WARM_UP = 0.002
# The share of a cycle that may go to fitting in one more theme word.
THEME_SHARE = 0.25
# Threads anneal apart, and after this many rounds all go on from the best of them.
ROUNDS_APART = 5


class Improver:
    """One run towards the best fill of a design. `record` is the best so far."""

    def __init__(self, problem: FillProblem, design: Design, options: SearchOptions, watch: Watch) -> None:
        self._problem, self._design, self._options, self._watch = problem, design, options, watch
        self._jobs = jobs_of(options)
        self._seed = seed_for(problem.seed, len(design.rivals))
        self.record: bytes | None = None
        self.proven = False

    def steps(self, deadline: float) -> Iterator[None]:
        """Yields often, until the fill is proven best or the watch shows `deadline`. There may be no fill."""
        watch = self._watch
        if not self.record:
            outcome = hunt(self._design, watch, self._seed, self._jobs)
            if not isinstance(outcome, bytes):
                return
            self.record = outcome
        yield
        cycle = FIRST_CYCLE
        while not self.proven and (left := deadline - watch.seconds) > 0:
            seconds = left if left < 2 * cycle else cycle
            for record in self._cycle(self.record, watch.seconds + seconds):
                self.record = record
                yield
                watch.check(1, min(1, watch.seconds / (watch.timeout or 1)), f"score {score_of(record):,}")
            self._seed, cycle = seed_for(self._seed), 2 * cycle

    def _cycle(self, record: bytes, end: float) -> Iterator[bytes]:
        watch, design = self._watch, self._design
        most_themed = not self._problem.puzzle.rules.theme
        if not most_themed:
            most_rounds = ceil((end - watch.seconds) * THEME_SHARE * 1e6 / ROUND)
            for better in climb(self._problem, design, record, watch, self._jobs, most_rounds, self._seed):
                most_themed = not better
                yield (record := better or record)
            design = design._replace(quota=themed(self._problem, record))
        if most_themed and len(self._problem.puzzle.open_cells) <= PROVABLE_CELLS:
            warm_up = min(WARM_UP * design.cell_count, (end - watch.seconds) / 5)
            for record in self._anneal(design, record, watch.seconds + warm_up):  # noqa: B020
                yield record
        if most_themed:
            proof = Proof(self._problem, design, record)
            yield from proof.attempt(self._options, watch, end)
            record, self.proven = proof.record, proof.finished
        if not self.proven:
            yield from self._anneal(design, record, end)
        yield self.record or record

    def _anneal(self, design: Design, best: bytes, end: float) -> Iterator[bytes]:
        """The best fill after each round, cooling until the watch shows `end`."""
        watch, start = self._watch, self._watch.seconds
        polishers: list[Polish] = []
        leading, done = best, 0
        with Crew(self._jobs) as crew:
            while (now := watch.seconds) < end:
                for seat in range(len(polishers), self._jobs)[: len(polishers) + 1]:
                    polishers.append(Polish(design, seed_for(self._seed, seat, int(start * 1e3))))
                    polishers[seat].adopt(leading)
                heat = (end - now) / (end - start)
                budget = ceil(min(ROUND, (end - start) * 1e6 / 20))
                fills = crew.run([partial(polisher.anneal, budget, heat) for polisher in polishers])
                leading = max((current for current, _ in fills), key=score_of)
                best = max([best, *(top for _, top in fills)], key=score_of)
                done += 1
                for polisher, (current, _) in zip(polishers, fills, strict=True):
                    if done % ROUNDS_APART == 0 and current is not leading:
                        polisher.adopt(leading)
                yield best


def improve(problem: FillProblem, options: SearchOptions, watch: Watch) -> Iterator[Fill]:
    """Each improvement, and the last again if it is proven."""
    shown = None
    for fills in _progress(problem, options, watch, 1, 1):
        if shown != (fills[0].record, fills[0].proven):
            shown = fills[0].record, fills[0].proven
            yield fills[0]


def several_best(
    problem: FillProblem, options: SearchOptions, watch: Watch, count: int, differ: float
) -> list[Fill]:
    fills: list[Fill] = []
    try:
        with closing(_progress(problem, options, watch, count, differ)) as progress:
            for fills in progress:  # noqa: B007
                pass
    except KeyboardInterrupt:
        if not fills:
            raise
    return sorted(fills, key=lambda fill: (-themed(problem, fill.record), -fill.score))


def _progress(
    problem: FillProblem, options: SearchOptions, watch: Watch, count: int, differ: float
) -> Generator[list[Fill], None, None]:
    """The fills so far, after every step. Each in turn gets an equal share of the time that is left."""
    if problem.puzzle.obstacle:
        raise NoSolution(problem.why_none())
    with ExitStack() as stack:
        keeper = Keeper(stack, problem, options, count, differ)
        fills = keeper.fills
        try:
            for number in range(count):
                design = _apart_from(problem, fills[:number], differ)
                improver = Improver(problem, design, options, watch)
                if kept := fills[number : number + 1]:
                    improver.record, improver.proven = (
                        kept[0].record,
                        kept[0].proven or number + 1 < len(fills),
                    )
                left = (watch.timeout or 0) - watch.seconds
                for _ in improver.steps(watch.seconds + left / (count - number)):
                    assert improver.record
                    if number + 1 >= len(fills):
                        fills[number:] = [
                            Fill(problem.reader, improver.record, improver.proven and not number)
                        ]
                    keeper.save_if_due()
                    yield fills
                if not improver.record:
                    break
        except Stopped:
            if not fills:
                raise
            yield fills
        if not fills:
            raise NoSolution(problem.why_none())


def _apart_from(problem: FillProblem, fills: Sequence[Fill], differ: float) -> Design:
    design, vocabulary = problem.puzzle.design, problem.puzzle.vocabulary
    if not fills:
        return design
    located = [vocabulary.locate(problem.reader.words(fill.record).values()) for fill in fills]
    words = sum(not slot.loose for slot in design.slots)
    return design._replace(
        rivals=[[(len(word), entry) for word, entry in entries.items()] for entries in located],
        most_overlap=words - max(1, ceil(round(words * differ, 9))),
    )


class Keeper:
    """Holds the fills so far, in the checkpoint too if there is one."""

    def __init__(
        self, stack: ExitStack, problem: FillProblem, options: SearchOptions, count: int, differ: float
    ) -> None:
        self.fills: list[Fill] = []
        self._checkpoint: Checkpoint | None = None
        if path := options.get("checkpoint"):
            from letterlock.search import checkpoint

            mode = {"task": "best" if count == 1 else f"best {count} that differ by {differ:g}"}
            self._checkpoint = stack.enter_context(checkpoint.Checkpoint(path, problem.identity(), mode))
            for kept in self._checkpoint.state or ():
                self.fills.append(Fill(problem.reader, bytes.fromhex(kept["record"]), kept["proven"]))
            stack.callback(self._save)

    def save_if_due(self) -> None:
        if self._checkpoint and (self._checkpoint.due() or not self._checkpoint.state):
            self._save()

    def _save(self) -> None:
        if self._checkpoint and self.fills:
            self._checkpoint.state = [
                {"record": fill.record.hex(), "proven": fill.proven} for fill in self.fills
            ]
            self._checkpoint.save(self._checkpoint.state)
