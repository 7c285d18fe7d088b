"""Whether the leading columns of a sum can hold, however long its words are and whatever is still to come.

Addends join a sum from the longest, so its leading columns are soon complete. Those that do not cancel out
make a short sum, which must be off by no more than the lower columns and the missing addends can make up.
Number words start alike, so the same short sums keep coming, and their verdicts are remembered.
"""

import cython
from cython.cimports.letterlock.cryptarithm.engine.linear import Sum
from cython.cimports.letterlock.cryptarithm.engine.structs import Letter
from cython.cimports.letterlock.cryptarithm.generate.memo import Memo
from cython.cimports.letterlock.cryptarithm.generate.spellings import Spellings
from cython.cimports.letterlock.cryptarithm.generate.structs import Note
from cython.cimports.letterlock.cryptarithm.generate.tally import Tally

Mask = cython.typedef(cython.ulonglong)
Number = cython.typedef(cython.longlong)

# About a millisecond. A search that takes longer gives up, and rules nothing out.
MOST_STEPS = cython.declare(cython.int, 50_000)
# A sum that comes again after this many glances is a common one, so it is searched after all.
GLANCES = cython.declare(cython.int, 1)
# Most of these searches end within this many more steps, which cost less than the sum engine's table.
TABLE_DELAY = cython.declare(cython.int, 24)
# What setting up one search costs, in steps of it.
SET_UP_STEPS = cython.declare(cython.int, 10)
# How many of the unfinished columns count too. With more, fewer sums look alike.
MARGIN = cython.declare(cython.int, 1)


@cython.final
@cython.cclass
class LeadingColumns:
    """Put the words that the tally has in `words`, the total first. Call `find_top`, and then `can_hold`.

    `work` is the last verdict's, in steps.
    """

    def __init__(self, tally: Tally, spellings: Spellings):
        self.base, self.tally, self.spellings = tally.base, tally, spellings
        # One place fewer leaves room for the slack.
        self.places_kept = tally.places_kept - 1
        self.verdicts = Memo(self.base)
        self.search = Sum()
        self.search.base = self.base

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def find_top(self) -> cython.void:
        """Set `top` to the column from which all cancel out."""
        self.top = 0
        index: cython.size_t
        for index in range(self.words.size()):
            self.top = max(self.top, self.spellings.length(self.words[index]))
        while self.top and self._cancels(self.top - 1):
            self.top -= 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def can_hold(self, missing: cython.int, length: cython.int, glance: cython.bint) -> cython.bint:
        """False if no `missing` more addends, of at most this length, could complete the sum.

        A `glance` only looks for a remembered verdict.
        """
        low: cython.int = max(self.top - self.places_kept, min(length, self.top) - MARGIN, 0)
        slack: Number = missing
        _: cython.int
        for _ in range(low, min(length, self.top)):
            slack *= self.base
        # The lower columns carry less than the number of addends.
        slack += cython.cast(Number, self.words.size()) - 2 if low and self.words.size() > 1 else 0
        self.work = SET_UP_STEPS
        self.collapse(low)
        # The verdict does not depend on the letters' names or their order.
        self.search.letters.clear()
        self.verdicts.key.clear()
        slot: cython.size_t
        for slot in range(self.tally.letters.size()):
            if self.weights[slot]:
                letter: Letter = self.letter(slot, self.search.letters.size())
                self.search.letters.push_back(letter)
                self.verdicts.key.push_back(2 * letter.coefficient + cython.cast(Number, letter.domain & 1))
        # The note's `first` is one more than the most slack that has failed, and `second` one more than the
        # least that has held. Until any has held, `second` counts the glances, downwards.
        note: cython.pointer[Note] = self.verdicts.find()
        if slack < note.first or 0 < note.second <= slack + 1:
            return slack >= note.first
        if glance and note.second > -GLANCES:
            note.second -= note.second <= 0
            return True
        self.search.slack = slack
        self.search.begin(slack)
        self.search.table_due += TABLE_DELAY
        finished: cython.bint = self.search.explore(MOST_STEPS, 1)
        self.work += self.search.steps
        if finished and not self.search.found:
            note.first = slack + 1
        else:
            note.second = slack + 1
        return slack >= note.first

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _cancels(self, column: cython.int) -> cython.bint:
        """Whether a column has one addend, with the same letter as the total."""
        if column >= self.spellings.length(self.words[0]):
            return False
        letter: cython.int = self.spellings.letter(self.words[0], column)
        addends: cython.int = 0
        index: cython.size_t
        for index in range(1, self.words.size()):
            if column < self.spellings.length(self.words[index]):
                addends += 1 if self.spellings.letter(self.words[index], column) == letter else 2
        return addends == 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def collapse(self, low: cython.int) -> cython.void:
        """Set `weights` to the total less the addends, from a column to `top`, by the tally's slots."""
        self.weights.assign(self.base, 0)
        index: cython.size_t
        for index in range(self.words.size()):
            self.weigh(self.words[index], low, self.top, -1 if index else 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def weigh(self, word: cython.int, low: cython.int, top: cython.int, weight: Number) -> cython.void:
        """Add the columns of a word from `low` to `top` to the `weights` of their letters."""
        end: cython.int = self.spellings.starts[word + 1]
        column: cython.int
        for column in range(low, min(top, end - self.spellings.starts[word])):
            self.weights[self.tally.slots[self.spellings.letters[end - 1 - column]]] += weight
            weight *= self.base

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def letter(self, slot: cython.size_t, cell: cython.int) -> Letter:
        """The letter in a slot of the tally, for a search. A slot that is still empty may have any digit."""
        leads: cython.bint = slot < self.tally.letters.size() and self.tally.leads[self.tally.letters[slot]]
        return Letter(cell, self.weights[slot], (~cython.cast(Mask, 0) >> (64 - self.base)) - leads)
