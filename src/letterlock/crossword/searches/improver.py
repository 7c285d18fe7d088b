"""One run to the best fill: a hunt, then annealing, and branch and bound where a proof is in reach."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from letterlock.crossword.compile.decoder import score_of
from letterlock.crossword.compile.model import Model, NoFill
from letterlock.crossword.kernel.polish import Polish
from letterlock.crossword.result import Fill
from letterlock.crossword.searches.all_fills import FillProblem
from letterlock.crossword.searches.first_fill import ROUND, hunt, seed_for
from letterlock.crossword.searches.mending import clean_hunt, mended
from letterlock.crossword.searches.proof import Proof
from letterlock.crossword.searches.theme import climb, themed
from letterlock.search.options import SearchOptions, jobs_of
from letterlock.search.threads import ThreadPool
from letterlock.search.watch import Watch

# With no end in sight, or a distant one, the search runs in cycles that double from this many seconds.
FIRST_CYCLE = 8.0
# Up to this many open cells a proof is often in reach, so it is tried after a short anneal...
PROVABLE_CELLS = 90
# ...of this many seconds a cell, which finds a bound worth having.
WARM_UP = 0.002
# The share of a cycle that may go to fitting in one more theme word.
THEME_SHARE = 0.25
# The share that may go to looking for a fill with no weak entry.
CLEAN_SHARE = 0.2
# Threads anneal apart, and after this many rounds all go on from the best of them.
ROUNDS_APART = 5


class Improver:
    """One run towards the best fill of a model. `record` is the best so far."""

    def __init__(self, problem: FillProblem, model: Model, options: SearchOptions, watch: Watch) -> None:
        self._problem, self._model, self._options, self._watch = problem, model, options, watch
        self._jobs = jobs_of(options)
        self._seed = seed_for(problem.seed, len(model.rivals))
        self.record: bytes | None = None
        self.proven = False

    def steps(self, deadline: float) -> Iterator[None]:
        """Yields often, until the fill is proven best or the watch shows `deadline`. There may be no fill."""
        watch = self._watch
        if not self.record:
            outcome = hunt(self._model, watch, self._seed, self._jobs)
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
        watch, model, decoder = self._watch, self._model, self._problem.decoder
        most_themed = not self._problem.puzzle.theme
        if not most_themed:
            most_rounds = ceil((end - watch.seconds) * THEME_SHARE * 1e6 / ROUND)
            for better in climb(decoder, model, record, watch, self._jobs, most_rounds, self._seed):
                most_themed = not better
                yield (record := better or record)
            model = model._replace(quota=themed(decoder, record))
        record, model = mended(self._problem.puzzle, model, record, self._seed, watch)
        yield record
        if Fill(decoder, record).weak:
            for better in self._clean(model, record, watch.seconds + (end - watch.seconds) * CLEAN_SHARE):
                yield (record := better)
        if most_themed and len(self._problem.puzzle.open_cells) <= PROVABLE_CELLS:
            warm_up = min(WARM_UP * model.cell_count, (end - watch.seconds) / 5)
            for better in self._anneal(model, record, watch.seconds + warm_up):
                yield (record := better)
        if most_themed:
            proof = Proof(self._problem, model, record)
            yield from proof.attempt(self._options, watch, end)
            record, self.proven = proof.record, proof.finished
        yield from [record] if self.proven else self._anneal(model, record, end)

    def _clean(self, model: Model, best: bytes, end: float) -> Iterator[bytes]:
        """The best fill after each round of a longer hunt among the clean words than mending allows."""
        hunt = clean_hunt(model, seed_for(self._seed))
        while (result := hunt.advance(ROUND)) is NoFill.UNDECIDED and self._watch.seconds < end:
            yield best
        if isinstance(result, bytes):
            result, _ = mended(self._problem.puzzle, model, result, self._seed, self._watch)
            yield max(best, result, key=score_of)

    def _anneal(self, model: Model, best: bytes, end: float) -> Iterator[bytes]:
        """The best fill after each round, cooling until the watch shows `end`."""
        watch, start = self._watch, self._watch.seconds
        polishers: list[Polish] = []
        leading, done = best, 0
        with ThreadPool(self._jobs) as pool:
            while (now := watch.seconds) < end:
                for seat in range(len(polishers), self._jobs)[: len(polishers) + 1]:
                    polishers.append(Polish(model, seed_for(self._seed, seat, int(start * 1e3))))
                    polishers[seat].adopt(leading)
                heat = (end - now) / (end - start)
                budget = ceil(min(ROUND, (end - start) * 1e6 / 20))
                fills = pool.run([partial(polisher.anneal, budget, heat) for polisher in polishers])
                leading = max((current for current, _ in fills), key=score_of)
                best = max([best, *(top for _, top in fills)], key=score_of)
                done += 1
                for polisher, (current, _) in zip(polishers, fills, strict=True):
                    if done % ROUNDS_APART == 0 and current is not leading:
                        polisher.adopt(leading)
                yield best
