"""The best fill, or several good ones that differ, as `FillSearch` gives them."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from math import ceil

from letterlock.crossword.compile.model import Model
from letterlock.crossword.result import Fill
from letterlock.crossword.searches.all_fills import FillProblem
from letterlock.crossword.searches.improver import Improver
from letterlock.crossword.searches.saved_fills import SavedFills
from letterlock.crossword.searches.theme import themed
from letterlock.errors import NoSolution, Stopped
from letterlock.search.options import SearchOptions
from letterlock.search.watch import Watch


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
    return sorted(fills, key=lambda fill: (-themed(problem.decoder, fill.record), -fill.score))


def _progress(
    problem: FillProblem, options: SearchOptions, watch: Watch, count: int, differ: float
) -> Generator[list[Fill], None, None]:
    """The fills so far, after every step. Each in turn gets an equal share of the time that is left."""
    if problem.puzzle.obstacle:
        raise NoSolution(problem.why_none())
    # Fills differ by the words that the search chose, so with none to choose there is only one.
    wanted = count if any(not slot.loose for slot in problem.puzzle.model.slots) else 1
    with ExitStack() as stack:
        saved = SavedFills(stack, problem, options, count, differ)
        fills = saved.fills
        try:
            for number in range(wanted):
                model = _apart_from(problem, fills[:number], differ)
                improver = Improver(problem, model, options, watch)
                if kept := fills[number : number + 1]:
                    improver.record, improver.proven = (
                        kept[0].record,
                        kept[0].proven or number + 1 < len(fills),
                    )
                left = (watch.timeout or 0) - watch.seconds
                for _ in improver.steps(watch.seconds + left / (wanted - number)):
                    assert improver.record
                    if number + 1 >= len(fills):
                        fills[number:] = [
                            Fill(problem.decoder, improver.record, improver.proven and not number)
                        ]
                    saved.save_if_due()
                    yield fills
                if not improver.record:
                    break
        except Stopped:
            if not fills:
                raise
            yield fills
        if not fills:
            raise NoSolution(problem.why_none())


def _apart_from(problem: FillProblem, fills: Sequence[Fill], differ: float) -> Model:
    model, vocabulary = problem.puzzle.model, problem.puzzle.vocabulary
    if not fills:
        return model
    located = [vocabulary.locate(problem.decoder.words(fill.record).values()) for fill in fills]
    words = sum(not slot.loose for slot in model.slots)
    return model._replace(
        rivals=[[(len(word), entry) for word, entry in entries.items()] for entries in located],
        most_overlap=words - max(1, ceil(round(words * differ, 9))),
    )
