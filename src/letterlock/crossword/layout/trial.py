"""Fills one sketch, improves the fill a little at a time, and says what the whole is worth."""

from collections import Counter
from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import count

from letterlock.crossword.compile.constraints import MOST_LETTERS
from letterlock.crossword.compile.decoder import Decoder
from letterlock.crossword.compile.model import SCORE_BYTES, Model
from letterlock.crossword.compile.obstacles import propagated_obstacle
from letterlock.crossword.compile.puzzle import Puzzle
from letterlock.crossword.grid.grid import Slot
from letterlock.crossword.kernel.hunt import Hunt
from letterlock.crossword.kernel.polish import Polish
from letterlock.crossword.layout.plan import Run
from letterlock.crossword.layout.result import Design
from letterlock.crossword.layout.sketcher import Sketch, Stock
from letterlock.crossword.searches.first_fill import ROUND, seed_for
from letterlock.crossword.searches.mending import minding_related
from letterlock.crossword.searches.theme import most_themed, themed
from letterlock.search.watch import Watch
from letterlock.wordlists.grades import CLEAN_SCORE

# These costs are in the units of a style's, where a block is about 1. That of a weak entry...
WEAK = 6.0
# ...and how much more for each point that it lacks.
WEAK_POINT = 0.2
# That of a related pair, which an editor minds more.
RELATED = 8.0
# What a mean score at the top of the list's range gains over one at the bottom.
LIVELY = 40.0
# What each word from a list of theme words gains.
THEME_WORD = 15.0
# Budgets for each open cell. A pattern that a hunt cannot fill in this one seldom fills well.
HUNT = 60
POLISH = 30
# A short anneal does best if it starts cool. Each is cut into this many steps of heat, at least.
FIRST_HEAT, STEPS = 0.35, 4
# The slots that a failed hunt blames most are taken for the trouble.
BLAMED = 2


class Trial:
    """`design` is None until a fill is found. Less `cost` is better."""

    def __init__(self, sketch: Sketch, puzzle: Puzzle, stock: Stock, seed: int) -> None:
        self.sketch, self._puzzle, self._stock, self._seed = sketch, puzzle, stock, seed
        self.design: Design | None = None
        self.cost = self.flaws = 0.0
        """The cost of the whole, and the part of it that is for weak and related entries."""
        self.visits = 0
        self.slots: set[object] = {slot.cells for slot in puzzle.grid.slots}
        self.words: set[object] = set()
        self._records: Iterator[bytes] = iter(())
        self._decoder = Decoder(puzzle)

    def begin(self) -> None:
        """Hunt for a fill. Failing that, note in the sketch where the trouble lies."""
        puzzle = self._puzzle
        if puzzle.obstacle:
            return self._blame(puzzle.obstacle.slots)
        if slots := self._forbidden():
            return self._blame(slots)
        hunt = Hunt(puzzle.model, seed_for(self._seed))
        if self.sketch.letters and puzzle.places == 1:
            hunt.follow(self._inherited())
        record = hunt.advance(self._budget(HUNT))
        if isinstance(record, bytes):
            self._records = self._polished(puzzle.model, record)
            return self.visit()
        blames = dict(zip((slot.slot for slot in puzzle.model.slots), hunt.blames(), strict=True))
        if any(blames.values()):
            self._blame(nlargest(BLAMED, blames, key=blames.__getitem__))
        elif obstacle := propagated_obstacle(puzzle.model):
            self._blame(obstacle.slots)

    def visit(self) -> None:
        """Improve the fill for a few milliseconds."""
        self.visits += 1
        record = next(self._records)
        if not self.design or record != self.design.record:
            self._judge(Design(self._decoder, record, self._puzzle.grid))

    def close(self) -> None:
        """Free the tables now. The generator refers to this trial, which would leave it to the collector."""
        self._records = iter(())

    def _inherited(self) -> bytes:
        """A record of the earlier fill's letters, so that its good areas need not be found again."""
        numbers = {symbol: number for number, symbol in enumerate(self._puzzle.vocabulary.alphabet)}
        symbols = (self.sketch.letters.get(cell, "") for cell in self._puzzle.open_cells)
        return bytes(SCORE_BYTES) + bytes(numbers.get(symbol, MOST_LETTERS - 1) for symbol in symbols)

    def _forbidden(self) -> list[Slot]:
        """Slots in which stacked answers happen to spell a word that is banned, or is there twice."""
        puzzle, uses = self._puzzle, Counter(self._puzzle.typed.values())
        return [
            slot
            for slot, word in puzzle.typed.items()
            if "".join(word) not in self._stock.answers
            and (word in puzzle.banned or (uses[word] > 1 and not puzzle.rules.allow_repeats))
        ]

    def _budget(self, a_cell: int) -> int:
        return a_cell * (len(self._puzzle.open_cells) + 1)

    def _polished(self, model: Model, record: bytes) -> Iterator[bytes]:
        """The best fill after each visit. Each anneal takes twice the visits of the one before."""
        puzzle = self._puzzle
        model = minding_related(puzzle, model)
        for cycle in count():
            if puzzle.theme:
                rounds, seed = max(round(self._budget(HUNT) / ROUND), 1), seed_for(self._seed, cycle)
                record, model = most_themed(self._decoder, model, record, Watch(), 1, rounds, seed)
            polish = Polish(model, seed_for(self._seed, cycle))
            polish.adopt(record)
            polish.part(self._budget(POLISH))
            steps = STEPS << cycle
            for step in range(1, steps + 1):
                _, record = polish.anneal(self._budget(POLISH) // STEPS, FIRST_HEAT * (1 - step / steps))
                if step % STEPS == 0:
                    yield record

    def _judge(self, design: Design) -> None:
        lowest, highest = self._stock.scores
        weak, related = design.weak, design.related
        flaws = sum(WEAK + WEAK_POINT * min(CLEAN_SCORE - entry.score, CLEAN_SCORE) for entry in weak)
        flaws += RELATED * len(related)
        gains = LIVELY * (design.mean - highest) / max(highest - lowest, 1)
        cost = self.sketch.looks + flaws - gains - THEME_WORD * themed(self._decoder, design.record)
        if not self.design or cost < self.cost:
            self.design, self.cost, self.flaws = design, cost, flaws
            self.words = {entry.word for entry in design.entries if not entry.typed}
            self.sketch = self.sketch._replace(letters=self._decoder.symbols(design.record))
            names = {entry.slot for entry in weak} | {entry.slot for pair in related for entry in pair}
            self._blame([slot for slot in self._puzzle.grid.slots if slot.name in names])

    def _blame(self, slots: Iterable[Slot]) -> None:
        runs = []
        for slot in slots:
            (row, column), length = slot.cells[0], len(slot.cells)
            across = slot.cells[1][0] == row
            runs.append(
                Run(row, column, length) if across else Run(self._puzzle.grid.height + column, row, length)
            )
        self.sketch = self.sketch._replace(trouble=tuple(runs))
