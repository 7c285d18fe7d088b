"""`design`: from theme answers, or from nothing, to a filled grid."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from math import inf
from typing import Unpack

from letterlock.crossword.arguments import (
    FillOptions,
    GridSource,
    Words,
    as_grid,
    local_options,
    read_puzzle,
    rules_of,
    seed_of,
    with_keywords,
)
from letterlock.crossword.grid.cells import given
from letterlock.crossword.layout.answers import Answers, clued_answers, holds_a_grid, listing_of
from letterlock.crossword.layout.designer import Designer, Task
from letterlock.crossword.layout.placement import Placer
from letterlock.crossword.layout.plan import Plan, Size, empty_grid
from letterlock.crossword.layout.result import Design
from letterlock.errors import BadInput, Stopped
from letterlock.search.options import SearchOptions, check_options, jobs_of
from letterlock.search.watch import Watch
from letterlock.wording import counted

# The default time for a 15x15. It grows with the square of the area, within these bounds.
SECONDS, LEAST_SECONDS, MOST_SECONDS = 5.0, 1.0, 60.0


class DesignSearch:
    """Nothing is searched until a design is asked for. With none by the timeout, that raises `Stopped`."""

    def __init__(self, task: Task, options: SearchOptions, notes: tuple[str, ...]) -> None:
        self._task, self._plan, self._options = task, task.plan, options
        self.notes = notes
        """A line for whatever reading the answers passed over, and for each rule that has no effect."""

    def improvements(self, timeout: float | None = None) -> Iterator[Design]:
        """Ever better designs until the time is up: by default after 5 s for a 15x15."""
        return (designs[0] for designs in self._changes(1, self._watch(timeout)))

    def first(self) -> Design:
        """The first design that turns up: the same for the same input, seed and jobs."""
        with closing(self._changes(1, self._watch(None))) as changes:
            return next(changes)[0]

    def best(self, timeout: float | None = None) -> Design:
        """The last of the improvements. Ctrl-C, too, returns the best so far."""
        return self.several_best(1, timeout)[0]

    def several_best(self, count: int, timeout: float | None = None) -> list[Design]:
        """Up to `count` designs, best first, that differ in their patterns; or, if minis, in their words."""
        check_options({"limit": count})
        designs: list[Design] = []
        try:
            with closing(self._changes(count, self._watch(timeout))) as changes:
                for designs in changes:  # noqa: B007
                    pass
        except KeyboardInterrupt:
            if not designs:
                raise
        return designs

    def _watch(self, timeout: float | None) -> Watch:
        check_options({"timeout": timeout})
        options = self._options
        usual = min(max(round(SECONDS * (len(self._plan.tokens) / 15**2) ** 2), LEAST_SECONDS), MOST_SECONDS)
        seconds = next(each for each in (timeout, options.get("timeout"), usual) if each is not None)
        return Watch(seconds, options.get("stop"), options.get("progress"))

    def _changes(self, count: int, watch: Watch) -> Generator[list[Design], None, None]:
        """The best designs, whenever they change."""
        designer = Designer(self._task, count)
        shown, note = list[Design](), "looking for a grid"
        with suppress(Stopped), closing(designer.steps(jobs_of(self._options))) as steps:
            watch.enforce()
            for _ in steps:
                designs = [trial.design for trial in designer.best if trial.design]
                if list(map(id, designs)) != list(map(id, shown)):
                    note = f"best: {designs[0].shape}"
                    yield (shown := designs)
                share = (
                    min(1, watch.seconds / watch.timeout) if watch.timeout and watch.timeout < inf else None
                )
                watch.check(designer.filled, share, note)
        if not shown:
            raise Stopped(self._why_none(designer, watch))

    def _why_none(self, designer: Designer, watch: Watch) -> str:
        limits = self._plan.limits
        if not designer.sketched:
            return "stopped before a grid was found"
        within = f"within {counted(limits.words, 'word')} and {counted(limits.blocks, 'block')}"
        if designer.tried:
            fault = f"{counted(designer.tried, 'pattern')} {within} did not fill"
        else:
            fault = f"no pattern {within} had a word for every slot"
        cures = [
            "a longer --timeout",
            "a higher --max-words or --max-blocks",
            "more words, or a lower --min-score",
        ]
        cures += ["--any-order"] * (len(self._plan.answers) > 2)
        return f"stopped after {watch.seconds:.1f} s, in which {fault}. What may help: {'; '.join(cures)}"


@with_keywords
def design(
    answers: Answers = (),
    words: Words = None,
    *,
    grid: GridSource | None = None,
    size: Size | None = None,
    style: str | None = None,
    symmetry: str = "rotational",
    max_words: int | None = None,
    max_blocks: int | None = None,
    any_order: bool = False,
    **options: Unpack[FillOptions],
) -> DesignSearch:
    """Place the answers, design the blocks round them and fill the grid.

    `size` is a side, or rows and columns; or else `grid` has letters and blocks to keep. `style` is
    "themed" (the default for three answers or more), "themeless", "british" or "mini" (the default up to
    8x8). `symmetry` may also be "left-right" or "none". With `any_order`, answers may change places.
    """
    rules = rules_of(options)
    if rules.use_all or rules.only is not None:
        raise BadInput("design fills every slot from a word list, so it takes neither `use_all` nor `only`")
    if isinstance(answers, os.PathLike) and grid is None and holds_a_grid(answers):
        grid = answers
        answers = ()
    if grid is None and rules.refill:
        raise BadInput("--refill clears slots of a grid to start from, so it goes with --grid")
    if grid is not None and size is not None:
        raise BadInput("give either a size or a grid to start from, not both")
    start = empty_grid(size, style) if grid is None else as_grid(grid, rules.language).replace(entries=())
    # The slots that rules name are those of the finished grid, so this one may lack them.
    base = read_puzzle(start, words, {"rules": replace(rules, patterns={}, slot_words={})})
    if too_long := [word for word in base.required if len(word) > max(start.height, start.width)]:
        raise BadInput(f"the required word {''.join(too_long[0])} is longer than any row or column")
    listing = listing_of(answers)
    clued = clued_answers(listing, base.words.language)
    # A clue that is set aside comes back once a slot spells its answer.
    waiting = [("", "".join(map(given, answer)), clue) for answer, clue in clued.items() if clue]
    start = base.grid.replace(title=start.title or listing.title, set_aside=[*start.set_aside, *waiting])
    plan = Plan(list(clued), start, style, symmetry, max_words, max_blocks)
    task = Task(plan, Placer(plan, any_order), base, rules, seed_of(options))
    return DesignSearch(task, local_options(options, "design"), (*listing.notes, *base.notes))
