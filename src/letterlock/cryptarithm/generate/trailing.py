"""Counts the solutions of a sum from its last columns, when those have few letters.

The words of a theme often end alike, as HELIUM and SODIUM do, so the same last columns come in sum after sum.
An *ending* gives digits to their letters so that these columns add up. The endings are listed once and kept.
For each sum, what is left is a search of the other letters, the largest coefficient first.
"""

import cython
from cython.cimports.letterlock.cryptarithm.engine.structs import Letter
from cython.cimports.letterlock.cryptarithm.generate.memo import Memo
from cython.cimports.letterlock.cryptarithm.generate.structs import ENDING_LETTERS, Ending, Note, Partial
from cython.cimports.libc.stdlib import llabs
from cython.cimports.libcpp.bit import countr_zero, popcount
from cython.cimports.libcpp.vector import vector

Mask = cython.typedef(cython.ulonglong)
Number = cython.typedef(cython.longlong)

# The tuning below is for this base alone, and a constant base makes the remainders cheap.
BASE = cython.declare(cython.int, 10)
# One column rules out too little, and with more than these too few sums end alike.
FEWEST_COLUMNS = cython.declare(cython.int, 2)
MOST_COLUMNS = cython.declare(cython.int, 4)
# Enough for the remainder of a coefficient in that many columns.
REMAINDER_BITS = cython.declare(cython.int, 14)
# The work is about the number of endings, times this for each other letter.
WORK_A_LETTER = cython.declare(cython.int, 3)
# With more work than this, the sum engine is faster.
MOST_WORK = cython.declare(cython.int, 38_000)
# Endings are listed once the sum engine has spent this many steps for each on sums that would have used them.
STEPS_AN_ENDING = cython.declare(cython.int, 4)
# Some 20 MB of endings.
MOST_ENDINGS = cython.declare(cython.size_t, 2_000_000)
# A search that gets wider than this is left to the sum engine, which has tighter bounds.
MOST_PARTIALS = cython.declare(cython.int, 2048)
PARTIALS_A_STEP = cython.declare(cython.int, 6)
UNDECIDED = cython.declare(cython.int, -1)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def first_column(coefficient: Number) -> cython.int:
    """The lowest column in which a letter counts, or `MOST_COLUMNS` if that is less. The units are 0."""
    return (
        (coefficient % 10 == 0)
        + (coefficient % 100 == 0)
        + (coefficient % 1000 == 0)
        + (coefficient % 10_000 == 0)
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def digit_at(number: cython.uint, column: cython.int) -> cython.int:
    _: cython.int
    for _ in range(column):
        number //= BASE
    return number % BASE


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def insert(letters: cython.pointer[vector[Letter]], letter: Letter, by_cell: cython.bint) -> cython.void:
    """Keep the letters in rising order of their cells, or else of their coefficients."""
    at: cython.size_t = letters.size()
    letters.push_back(letter)
    while at:
        before: Letter = letters[0][at - 1]
        if before.cell <= letter.cell if by_cell else before.coefficient <= letter.coefficient:
            break
        letters[0][at], at = before, at - 1
    letters[0][at] = letter


@cython.final
@cython.cclass
class TrailingColumns:
    """Call `count`. `work` is then its cost, in steps of the sum engine."""

    def __init__(self, base):
        self.applies = base == BASE
        self.memo = Memo(ENDING_LETTERS + 1)
        # For each digit of a total and of a weight, the digits whose multiples clear that column.
        self.clearing = [
            sum([1 << digit for digit in range(BASE) if (total + weight * digit) % BASE == 0])
            for total in range(BASE)
            for weight in range(BASE)
        ]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def count(self, letters: cython.pointer[vector[Letter]]) -> cython.int:
        """How many ways the letters have of making 0; negative if the sum engine would tell sooner."""
        self.work = 0
        self.waiting = cython.NULL
        if not (self.applies and self._choose_columns(letters)):
            return UNDECIDED
        self._divide(letters)
        if self.endings.size() >= MOST_ENDINGS:
            self.endings.clear()
            self.memo.forget()
        # Until the endings are listed, a note counts those steps in `first`.
        note: cython.pointer[Note] = self.memo.find()
        if not note.second:
            if note.first < self.expected * STEPS_AN_ENDING:
                self.waiting = note
                return UNDECIDED
            note.first = self.endings.size()
            self._list(0, 0, (1 << BASE) - 1)
            note.second = self.endings.size() + 1
        return self._search(note.first, note.second - 1) if note.first < note.second - 1 else 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def missed(self, steps: Number) -> cython.void:
        """Note what the sum engine took for the sum that `count` has just left undecided."""
        if self.waiting:
            self.waiting.first += steps

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _choose_columns(self, letters: cython.pointer[vector[Letter]]) -> cython.bint:
        """Set `columns` to the number that leaves the least work, and `expected` to its endings."""
        self.first_columns.clear()
        # Four bits for each column count the letters that first count in it.
        arrivals: cython.int = 0
        others_work: cython.double = 1
        index: cython.size_t
        for index in range(letters.size()):
            self.first_columns.push_back(first_column(letters[0][index].coefficient))
            arrivals += 1 << 4 * self.first_columns.back()
            others_work *= WORK_A_LETTER
        least: cython.double = MOST_WORK
        endings: cython.double = 1
        taken: cython.int = 0
        modulus: cython.int = 1
        columns: cython.int
        for columns in range(1, MOST_COLUMNS + 1):
            _: cython.int
            for _ in range(arrivals & 15):
                endings, others_work = endings * (BASE - taken), others_work * (1.0 / WORK_A_LETTER)
                taken += 1
            arrivals, endings, modulus = arrivals >> 4, endings * (1.0 / BASE), modulus * BASE
            if columns >= FEWEST_COLUMNS and taken <= ENDING_LETTERS and (endings + 1) * others_work < least:
                least = (endings + 1) * others_work
                self.columns, self.modulus, self.expected = columns, modulus, endings
        return least < MOST_WORK

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _divide(self, letters: cython.pointer[vector[Letter]]) -> cython.void:
        """Sort the letters into `last` and `others`, and give the memo the key of the last columns.

        The cell of a last letter is its part of that key: its first column, then its coefficient's remainder.
        """
        self.last.clear()
        self.others.clear()
        self.memo.key.assign(1, -self.columns)
        index: cython.size_t
        for index in range(letters.size()):
            letter: Letter = letters[0][index]
            if self.first_columns[index] < self.columns:
                remainder: cython.int = (letter.coefficient % self.modulus + self.modulus) % self.modulus
                letter.cell = self.first_columns[index] << REMAINDER_BITS | remainder
                insert(cython.address(self.last), letter, True)
            else:
                insert(cython.address(self.others), letter, False)
        for index in range(self.last.size()):
            self.memo.key.push_back(self.last[index].cell)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _list(self, depth: cython.size_t, total: cython.int, free: Mask) -> cython.void:
        """Add the endings that go on from the digits of the first `depth` letters."""
        if depth == self.last.size():
            self.ending.free, self.ending.zero = free, 0
            index: cython.size_t
            for index in range(depth):
                self.ending.zero |= (self.ending.digits[index] == 0) << index
            self.endings.push_back(self.ending)
            return
        # The columns below the next letter's first are complete.
        complete: cython.int = self.columns
        if depth + 1 < self.last.size():
            complete = self.last[depth + 1].cell >> REMAINDER_BITS
        column: cython.int = self.last[depth].cell >> REMAINDER_BITS
        weight: cython.uint = self.last[depth].cell & (1 << REMAINDER_BITS) - 1
        left: Mask = free
        if complete > column:
            left &= self.clearing[digit_at(total, column) * BASE + digit_at(weight, column)]
        self.work += 1
        while left:
            digit: cython.int = countr_zero(left)
            left &= left - 1
            if complete <= column + 1 or first_column(total + weight * digit) >= complete:
                self.ending.digits[depth] = digit
                self._list(depth + 1, total + weight * digit, free ^ 1 << digit)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _search(self, first: cython.size_t, end: cython.size_t) -> cython.int:
        """Count the solutions that have one of these endings, a letter at a time for all of them."""
        self.partials.resize(2 * MOST_PARTIALS * BASE)
        partials: cython.pointer[Partial] = self.partials.data()
        children: cython.pointer[Partial] = partials + MOST_PARTIALS * BASE
        if end - first > cython.cast(cython.size_t, MOST_PARTIALS * BASE):
            return UNDECIDED
        count: cython.int = self._start(first, end, self._order())
        depth: cython.size_t
        for depth in range(self.ordered.size()):
            if count > MOST_PARTIALS:
                return UNDECIDED
            self.work += count * 2 // PARTIALS_A_STEP
            letter: Letter = self.ordered[depth]
            least: Mask = self.least[depth + 1]
            width: Mask = self.widths[depth + 1]
            child: cython.pointer[Partial] = children
            index: cython.int
            for index in range(count):
                partial: Partial = partials[index]
                left: Mask = partial.free
                _: cython.int
                # Each child is written, and the next overwrites it unless it fits: no branch to mispredict.
                for _ in range(popcount(left)):
                    bit: Mask = left & (~left + 1)
                    rest: Mask = partial.rest - letter.coefficient * countr_zero(left)
                    child.rest, child.free = rest, partial.free ^ bit
                    child += (rest - least <= width) & (bit & letter.domain != 0)
                    left ^= bit
            count = child - children
            partials, children = children, partials
        return count

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _order(self) -> Number:
        """Order the other letters, and bound what those from each one on can make. Returns their shift.

        If every digit is used, the sum of the digits is known, so all coefficients can be shifted. Shifting
        the middle one to 0 makes the bounds tightest.
        """
        count: cython.int = self.others.size()
        is_full: cython.bint = count and count + cython.cast(cython.int, self.last.size()) == BASE
        shift: Number = self.others[count // 2].coefficient if is_full else 0
        self.ordered.clear()
        low: cython.int = 0
        high: cython.int = count - 1
        while low <= high:
            from_top: cython.bint = llabs(self.others[high].coefficient - shift) > llabs(
                self.others[low].coefficient - shift
            )
            letter: Letter = self.others[high if from_top else low]
            self.ordered.push_back(Letter(letter.cell, letter.coefficient - shift, letter.domain))
            low, high = low + (not from_top), high - from_top
        self.least.assign(count + 1, 0)
        self.widths.assign(count + 1, 0)
        depth: cython.int
        for depth in range(count):
            positive: cython.int = 0
            index: cython.int
            for index in range(depth, count):
                weight: Number = self.ordered[index].coefficient
                # Among the letters of one sign, the weightiest takes the most extreme digit.
                rank: cython.int = positive if weight > 0 else index - depth - positive
                self.least[depth] += weight * (rank if weight > 0 else BASE - 1 - rank)
                self.widths[depth] += llabs(weight) * (BASE - 1 - 2 * rank)
                positive += weight > 0
        return shift

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _start(self, first: cython.size_t, end: cython.size_t, shift: Mask) -> cython.int:
        """Make a partial solution of each ending that leaves a rest within the others' reach; count them."""
        weights = cython.declare(Mask[ENDING_LETTERS])
        nonzero: cython.int = 0
        count: cython.int = self.last.size()
        index: cython.int
        for index in range(ENDING_LETTERS):
            weights[index] = self.last[index].coefficient - shift if index < count else 0
            nonzero |= (index < count and not self.last[index].domain & 1) << index
        target: Mask = 0 - shift * (BASE * (BASE - 1) // 2)
        least: Mask = self.least[0]
        width: Mask = self.widths[0]
        partial: cython.pointer[Partial] = self.partials.data()
        ending: cython.pointer[Ending] = self.endings.data() + first
        self.work += (end - first) // PARTIALS_A_STEP
        _: cython.size_t
        for _ in range(end - first):
            rest: Mask = target
            for index in range(ENDING_LETTERS):
                rest -= weights[index] * ending.digits[index]
            partial.rest, partial.free = rest, ending.free
            partial += (rest - least <= width) & (not ending.zero & nonzero)
            ending += 1
        return partial - self.partials.data()
