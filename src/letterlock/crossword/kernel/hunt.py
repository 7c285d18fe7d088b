# cython: infer_types=True
"""The search for one good fill: randomised, restarted, and drawn to where it has failed.

Failure counts follow dom/wdeg (Boussemart and others, 2004). They bring a hard or dead corner to the top
of the tree, where it is settled once.
"""

import cython
from cython.cimports.letterlock.crossword.kernel.beliefs import Beliefs
from cython.cimports.letterlock.crossword.kernel.bits import countr_zero, has_single_bit
from cython.cimports.letterlock.crossword.kernel.board import Board
from cython.cimports.letterlock.crossword.kernel.hunt import FOUND, REFUTED, UNDECIDED
from cython.cimports.letterlock.crossword.kernel.structs import AVOID, MOST_LETTERS, PLACE, Choice
from cython.cimports.libc.math import expf, sqrtf
from cython.cimports.libc.stdint import int64_t, uint64_t

from letterlock.crossword.compile.model import NoFill

ONE = cython.declare(cython.const[uint64_t], 1)
# A word of the best score weighs exp(GREED) times one of the worst, and a letter's mass is multiplied by
# up to exp(NOISE). Both fade as restarts lengthen, since a hard grid needs its likeliest letters.
GREED = cython.declare(cython.const[cython.float], 6)
NOISE = cython.declare(cython.const[cython.float], 0.8)
# At a restart, failure counts keep this share, so that a corner that has been solved loses its place.
MEMORY = cython.declare(cython.const[cython.float], 0.9)
# A slot that had no part in this last share of a run's failures keeps its letters for the next run.
RECENT = cython.declare(cython.const[cython.float], 0.2)
# Failures before a restart. The limit grows without end, which makes the search complete.
FIRST_PATIENCE = cython.declare(cython.const[cython.float], 100)
PATIENCE_GROWTH = cython.declare(cython.const[cython.float], 1.1)
# Counting words fills an ordinary grid in one run. Beliefs choose from the second on, and their choices
# deserve this many times the patience.
BELIEVER_PATIENCE = cython.declare(cython.const[cython.float], 4)
# A level that has had one failure tends to see this much work again.
REUSE = cython.declare(cython.const[cython.float], 2)
NODE_WORK = cython.declare(cython.const[cython.int], 300)


@cython.cclass
class Hunt:
    def __init__(self, model: object, seed: uint64_t) -> None:
        self.board = Board(model)
        self.beliefs = Beliefs(self.board)
        self.random.seed(seed)
        self.cells = range(model.cell_count)
        self.failures = [slot.length for slot in model.slots]
        self.last_failures.resize(len(model.slots))
        self.phases.assign(model.cell_count, MOST_LETTERS)
        self.sound = self.board.open() is None
        self.rebase()

    def assume(self, slot: cython.int, entry: cython.int) -> None:
        """Start again with this entry in the slot, keeping what was learned of the hard places."""
        if not 0 <= slot < cython.cast(cython.int, self.board.slots.size()):
            raise IndexError(slot)
        with cython.nogil:
            self.rebase()
            self.consistent = self.consistent and self.board.apply(Choice(slot, entry, PLACE))

    def hold_to(self, floor: int64_t) -> None:
        """Start again with only the words that score this much, in each slot that has any."""
        with cython.nogil:
            self.rebase()
            for slot in self.board.members:
                if self.consistent:
                    self.board.raise_floor(slot, floor)
            self.consistent = self.consistent and self.board.propagate()

    def follow(self, record: bytes) -> None:
        """Try this fill's letters first."""
        self.phases = self.board.letters_of(record)

    def advance(self, budget: int64_t) -> object:
        """The record of a fill, if `budget` microseconds find one."""
        with cython.nogil:
            outcome = self.run(1000 * budget)
        if outcome == FOUND:
            return self.record()
        return NoFill.IMPOSSIBLE if outcome == REFUTED else NoFill.UNDECIDED

    def blames(self) -> list[float]:
        """For each slot, a number that grows with the failures that it took part in."""
        return [self.failures[slot] - self.board.lengths[slot] for slot in range(self.failures.size())]

    @property
    def spent(self) -> int:
        """The work done, in the units of a budget."""
        return self.board.work // 1000

    def record(self) -> bytes:
        record = bytearray(self.board.record_size())
        self.board.write_record(record)
        return bytes(record)

    def uniform(self) -> cython.float:
        """Between 0 and 1, and neither of them."""
        return ((self.random() >> 41) + 0.5) / (1 << 23)

    def has_restarted(self) -> cython.bint:
        return self.patience > FIRST_PATIENCE

    def rebase(self) -> cython.int:
        """Drop every choice and assumption, and open a level for new assumptions."""
        self.choices.clear()
        self.failed = 0
        self.patience = FIRST_PATIENCE
        self.consistent = self.sound
        if self.sound:
            while self.board.level:
                self.board.pop()
            self.board.push()
            self.consistent = self.board.propagate()
        return 0

    def run(self, work: int64_t) -> cython.int:
        stop = self.board.work + work
        while True:
            boldness: cython.float = FIRST_PATIENCE / self.patience
            self.board.set_greed(GREED * boldness)
            self.noise = NOISE * sqrtf(boldness)
            if self.has_restarted():
                self.beliefs.open()
            most_failures = cython.cast(int64_t, self.patience)
            outcome = self.search(stop, most_failures)
            if outcome != UNDECIDED or self.failed < most_failures or not self.consistent:
                return outcome
            self.restart()

    def restart(self) -> cython.void:
        """Undo every choice, but remember the letters of the areas that are done (phase saving)."""
        for cell in self.cells:
            crossing = self.board.ring_of[cell]
            if (
                max(self.last_failures[crossing.slot], self.last_failures[crossing.next.slot])
                > (1 - RECENT) * self.failed
            ):
                self.phases[cell] = MOST_LETTERS
            elif has_single_bit(self.board.cells[cell]):
                self.phases[cell] = countr_zero(self.board.cells[cell])
        for slot in range(self.failures.size()):
            self.failures[slot] -= (1 - MEMORY) * (self.failures[slot] - self.board.lengths[slot])
            self.last_failures[slot] = 0
        while self.choices.size():
            self.choices.pop_back()
            self.board.pop()
        self.failed = 0
        self.patience *= PATIENCE_GROWTH if self.has_restarted() else BELIEVER_PATIENCE
        # Nothing is left to propagate, but the wishes must be counted again.
        self.board.propagate()

    def search(self, stop: int64_t, most_failures: int64_t) -> cython.int:
        """Choose and propagate; on failure, undo the last choice and apply its opposite."""
        choice = cython.declare(Choice)
        while True:
            if self.consistent:
                if self.failed >= most_failures:
                    return UNDECIDED
                if not self.board.choose_placement(self.random(), cython.address(choice)):
                    cell = self.choose_cell()
                    if cell < 0:
                        return FOUND
                    choice = Choice(cell, -1, self.choose_letter(cell))
                self.choices.push_back(choice)
                self.board.push()
            elif self.choices.empty():
                return REFUTED
            else:
                self.blame()
                choice = self.choices.back()
                choice.values = ~choice.values if choice.entry < 0 else AVOID
                if choice.entry < 0:
                    self.phases[choice.target] = MOST_LETTERS
                self.choices.pop_back()
                self.board.retreat(REUSE)
            self.board.work += NODE_WORK
            self.consistent = self.board.apply(choice)
            if self.board.work >= stop:
                return UNDECIDED

    def blame(self) -> cython.void:
        self.failed += 1
        slot = self.board.failed
        if slot >= 0:
            culprit = self.board.slots[slot].culprit
            self.failures[slot] += 1
            self.failures[culprit] += 1
            self.last_failures[slot] = self.last_failures[culprit] = self.failed

    def choose_cell(self) -> cython.int:
        """The open cell whose slots have the fewest words for their failures, or -1."""
        chosen: cython.int = -1
        least: cython.float = 0
        self.board.work += 3 * self.cells.size()
        for cell in self.cells:
            if has_single_bit(self.board.cells[cell]):
                continue
            one = self.board.ring_of[cell].slot
            other = self.board.ring_of[cell].next.slot
            trouble: cython.float = self.failures[one] + (self.failures[other] if other != one else 0)
            cost: cython.float = self.board.slots[one].domain.size
            cost *= self.board.slots[other].domain.size
            cost /= trouble * trouble * trouble * trouble
            if chosen < 0 or cost < least:
                chosen, least = cell, cost
        return chosen

    def choose_letter(self, cell: cython.int) -> uint64_t:
        """The letter that promises the most and the best fills, give or take some noise."""
        masses = cython.declare(cython.float[MOST_LETTERS])
        letters = self.board.cells[cell]
        if self.phases[cell] < MOST_LETTERS and letters >> self.phases[cell] & 1:
            return ONE << self.phases[cell]
        if self.has_restarted():
            self.beliefs.weigh_letters(cell, masses)
        else:
            self.board.weigh_letters(cell, True, masses)
        chosen: cython.int = 0
        most: cython.float = -1
        while letters:
            letter = countr_zero(letters)
            letters &= letters - 1
            mass: cython.float = masses[letter] * expf(self.noise * self.uniform())
            if mass > most:
                chosen, most = letter, mass
        return ONE << chosen
