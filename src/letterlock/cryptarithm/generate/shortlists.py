"""The few assignments that the leading columns of a sum allow, once only short addends are still to come.

Each addend that joins then only strikes rows from that list, which is far cheaper than a new search. Each
level of the walk has a list or none, and they lie on one stack.

A row has a digit for each letter, in the order of the tally's letters. The digits left over follow, for the
letters that have yet to come. Its `rest` is the total less the addends so far, from the column `low` up.
"""

from math import factorial

import cython
from cython.cimports.letterlock.cryptarithm.engine.linear import Sum
from cython.cimports.letterlock.cryptarithm.generate.leading import LeadingColumns
from cython.cimports.letterlock.cryptarithm.generate.structs import Place, Row, Shortlist

Mask = cython.typedef(cython.ulonglong)
Number = cython.typedef(cython.longlong)

# A list is made once it should have no more than this many rows for each missing addend.
EXPECTED_ROWS = cython.declare(cython.int, 40)
# A longer list costs more to go through than the searches that it saves.
MOST_ROWS = cython.declare(cython.int, 1000)
# About a millisecond. A list that takes longer is not made.
MOST_STEPS = cython.declare(cython.int, 50_000)
ROWS_A_STEP = cython.declare(cython.int, 6)


@cython.final
@cython.cclass
class Shortlists:
    """A list pays once `gap` leading columns are complete. `work` is the last call's, in steps."""

    def __init__(self, leading: LeadingColumns, most_levels):
        self.leading, self.base = leading, leading.base
        self.search = Sum()
        self.search.base, self.search.keep = self.base, True
        self.lists.resize(most_levels)
        base: object = self.base
        self.powers = [base**place for place in range(leading.places_kept + 1)]
        while factorial(base) > EXPECTED_ROWS * base**self.gap:
            self.gap += 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def plan(self, depth: cython.int, length: cython.int, addends: cython.int) -> cython.void:
        """Plan the list of a level, for the words that `leading` has and more of at most this length."""
        shortlist: cython.pointer[Shortlist] = self.lists.data() + depth
        shortlist.length = length
        shortlist.low = max(self.leading.top - self.leading.places_kept, 0)
        # The columns that are left out carry less than the number of addends.
        shortlist.carry = addends if shortlist.low else 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def size(self, depth: cython.int, length: cython.int) -> Number:
        """The most that a word of this length takes from a rest."""
        return self.powers[max(length - self.lists[depth].low, 0)]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def fill(self, depth: cython.int, room: Number) -> cython.void:
        """Make the planned list, for missing addends whose sizes come to `room`. A long one is dropped."""
        shortlist: cython.pointer[Shortlist] = self.lists.data() + depth
        self.leading.collapse(shortlist.low)
        self.search.letters.clear()
        slot: cython.int
        for slot in range(self.base):
            self.search.letters.push_back(self.leading.letter(slot, slot))
        self.search.records.clear()
        self.search.slack = room + shortlist.carry
        self.search.begin(self.search.slack)
        finished: cython.bint = self.search.explore(MOST_STEPS, MOST_ROWS)
        self.work = self.search.steps + self.search.found
        if not finished or self.search.found >= MOST_ROWS:
            shortlist.length = 0
            return
        self.digits.resize(shortlist.digits_end)
        self.digits.append(self.search.records)
        self.rows.resize(shortlist.first)
        shortlist.least = self.search.slack
        index: cython.size_t
        for index in range(self.search.records.size() // self.base):
            row: Row = Row(0, shortlist.digits_end + index * self.base)
            for slot in range(self.base):
                row.rest += self.leading.weights[slot] * self.digits[row.digits + slot]
            self.rows.push_back(row)
            shortlist.least = min(shortlist.least, row.rest)
        shortlist.end, shortlist.digits_end = self.rows.size(), self.digits.size()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def leave_out(self, depth: cython.int) -> cython.void:
        """Give a level no list."""
        parent: Shortlist = self.lists[depth - 1]
        self.lists[depth] = Shortlist(parent.end, parent.end, parent.digits_end, 0, 0, 0, 0)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def inherit(self, depth: cython.int, word: cython.int, room: Number) -> cython.bint:
        """Give a level its parent's rows that allow a word, and then addends of this size. False if none."""
        shortlist: Shortlist = self.lists[depth - 1]
        self.leading.weights.assign(self.base, 0)
        self.leading.weigh(word, shortlist.low, shortlist.length, 1)
        self.terms.clear()
        slot: cython.int
        for slot in range(self.base):
            if self.leading.weights[slot]:
                self.terms.push_back(Place(slot, self.leading.weights[slot]))
        count: cython.int = shortlist.end - shortlist.first
        self.work = 1 + count // ROWS_A_STEP
        if self.rows.size() < cython.cast(cython.size_t, shortlist.end + count):
            self.rows.resize(shortlist.end + count)
        rows: cython.pointer[Row] = self.rows.data()
        kept: cython.pointer[Row] = rows + shortlist.end
        most: Mask = room + shortlist.carry
        # As an unsigned number, a negative rest is too large.
        least: Mask = most
        index: cython.int
        for index in range(shortlist.first, shortlist.end):
            row: Row = rows[index]
            digits: cython.p_const_char = self.digits.data() + row.digits
            at: cython.size_t
            for at in range(self.terms.size()):
                row.rest -= self.terms[at].weight * digits[self.terms[at].letter]
            kept[0] = row
            kept += cython.cast(Mask, row.rest) <= most
            least = min(least, cython.cast(Mask, row.rest))
        shortlist.first, shortlist.end, shortlist.least = shortlist.end, kept - rows, least
        self.lists[depth] = shortlist
        return shortlist.end > shortlist.first

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def can_hold(self, depth: cython.int, room: Number) -> cython.bint:
        """Whether addends whose sizes come to `room` could complete some row."""
        shortlist: Shortlist = self.lists[depth]
        return shortlist.end > shortlist.first and shortlist.least <= room + shortlist.carry
