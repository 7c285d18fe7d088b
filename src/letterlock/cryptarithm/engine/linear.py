"""The engine for one sum: `coefficient * digit`, added over the letters, must meet a target.

It assigns the outlying coefficients first, and tries a digit only if the digits still free can make the rest.
"""

import cython
from cython.cimports.letterlock.cryptarithm.engine.structs import (
    Letter,
    Level,
    Reach,
    State,
)
from cython.cimports.libc.stdlib import llabs
from cython.cimports.libcpp.bit import countl_zero, countr_zero, popcount, rotl
from cython.cimports.libcpp.vector import vector

from letterlock.cryptarithm.engine.branching import restrictions, unexplored
from letterlock.cryptarithm.puzzle import NEGATE

Mask = cython.typedef(cython.ulonglong)
Number = cython.typedef(cython.longlong)

ONE = cython.declare(Mask, 1)
# While the words add up to less than this, no sum or difference of them overflows.
ROOM = cython.declare(Number, ONE << 61)
# A table has an entry for each set of digits: 24 MB at this base.
LARGEST_TABLED_BASE = cython.declare(cython.int, 20)
# A node without the table costs as much as this many entries, so it is built once that much is spent.
ENTRIES_A_STEP = cython.declare(cython.int, 32)
# Up to this size it is built after a few steps, since most decimal sums that take those go on to need it.
SMALL_TABLE = cython.declare(cython.int, 1024)
STEPS_BEFORE_TABLE = cython.declare(cython.int, 4)
# A sweep cannot pause. With at most this many leaves, all of base 10, it takes ten milliseconds at worst.
LARGEST_SWEEP = cython.declare(Number, 4_000_000)
# Enough states to keep the loop busy, and few enough to stay in the first cache with the table.
BATCH = cython.declare(cython.int, 256)
# Five letters make 120 sums of a set, and often few remainders by 64. Six would make nearly all of them.
SIEVED_LETTERS = cython.declare(cython.int, 5)
# Remainders are tabled for this many letters at first, and then for one more at a time.
FIRST_SIEVED = cython.declare(cython.int, 4)
# The first remainders are built once the search has taken one step for every so many sets of digits.
RESIDUES_A_STEP = cython.declare(cython.int, 16)
# Each further letter's are built once it has taken this many times as long again.
RESIDUES_LATER = cython.declare(cython.int, 16)
# A sweep that finds more solutions than this is done again in smaller ones, so that few records pile up.
MOST_SWEPT_RECORDS = cython.declare(cython.int, 256)
# Coefficients below this can be shifted by one of their number, and added up exactly as floats.
LARGEST_CENTRED = cython.declare(Number, ONE << 44)
STATES_A_STEP = cython.declare(cython.int, 3)
STEPS_A_MICROSECOND = cython.declare(cython.int, 40)
MOST_BYTES = cython.declare(cython.size_t, 1 << 20)


@cython.cfunc
def words_of(comparison, signs: cython.pointer[vector[cython.int]]) -> list:
    """The words of a comparison which says that they add up to 0, with their `signs`; else no words."""
    left, relation, right = comparison
    if relation != "=":
        return []
    words: list = []
    # Read backwards, a program gives each operator before its operands, the right one first.
    waiting: vector[cython.int] = vector[cython.int]()
    program: list = left + right
    waiting.reserve(len(program))
    signs.reserve(len(program))
    waiting.push_back(1)
    waiting.push_back(-1)
    for token in reversed(program):
        sign: cython.int = waiting.back()
        waiting.pop_back()
        if isinstance(token, tuple):
            words.append(token)
            signs.push_back(sign)
        elif token == "+" or token == "-":
            waiting.push_back(sign)
            waiting.push_back(sign if token == "+" else -sign)
        elif token == NEGATE:
            waiting.push_back(-sign)
        else:
            return []
    return words


def signed_words(comparison):
    """Each word with its sign, if the comparison says that they add up to 0; else nothing."""
    signs: vector[cython.int] = vector[cython.int]()
    words = words_of(comparison, cython.address(signs))
    return [(signs[index], word) for index, word in enumerate(words)]


def collapse(puzzle):
    """The coefficients and the target of a puzzle that only adds and subtracts words that fit; else None."""
    if len(puzzle.comparisons) != 1 or puzzle.blanks:
        return None
    signs: vector[cython.int] = vector[cython.int]()
    words: list = words_of(puzzle.comparisons[0], cython.address(signs))
    if not words:
        return None
    base: Number = puzzle.base
    coefficients: vector[Number] = vector[Number](len(puzzle.domains), 0)
    target: Number = 0
    size: Number = 0
    index: cython.Py_ssize_t
    for index, word in enumerate(words):
        sign: cython.int = signs[index]
        place: Number = 1
        for item in reversed(cython.cast(tuple, word)):
            if place >= (ROOM - size) >> (64 - countl_zero(cython.cast(Mask, base))):
                return None
            cell: cython.int = item
            if cell >= 0:
                coefficients[cell] += sign * place
            else:
                target -= sign * place * ~cell
            place *= base
        size += place
    return coefficients, target


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def highest(digits: Mask) -> cython.int:
    return 63 - countl_zero(digits)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def next_set(digits: Mask) -> Mask:
    """The next larger mask with as many bits (Gosper's hack)."""
    filled: Mask = digits | (digits - 1)
    return (filled + 1) | (((~filled & (filled + 1)) - 1) >> (countr_zero(digits) + 1))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def reach_of(free: Mask, table: cython.pointer[Reach], weights: cython.pointer[Number]) -> Reach:
    """The next letter has an extreme coefficient, so it takes an extreme digit. The rest is looked up."""
    weight: Number = weights[popcount(free)]
    small: Reach = table[free & (free - 1)]
    large: Reach = table[free ^ ONE << highest(free)]
    small.least += weight * countr_zero(free)
    large.least += weight * highest(free)
    least: Number = min(small.least, large.least)
    return Reach(least, max(small.least + small.width, large.least + large.width) - least)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def tabulate(
    table: cython.pointer[Reach], weights: cython.pointer[Number], base: cython.int, slack: Number
) -> cython.void:
    """For each set of free digits, the least and the most that the letters still open can make.

    `weights` has the next letter's coefficient for each number of free digits. A row of the table holds
    the sets with the same upper digits. It differs from an earlier row with as many of those by an amount
    that depends only on the number of lower digits, so most entries take one addition.
    """
    half: cython.int = (base + 1) // 2
    length: Mask = ONE << half
    shifts = cython.declare(Reach[33])  # One for each size of half a mask.
    table[0] = Reach(0, slack)
    upper: Mask
    lower: Mask
    size: cython.int
    for upper in range(ONE << (base - half)):
        row: cython.pointer[Reach] = table + (upper << half)
        earlier: cython.pointer[Reach] = table + ((ONE << popcount(upper)) - 1 << half)
        if earlier == row:
            for lower in range(upper == 0, length):
                row[lower] = reach_of(upper << half | lower, table, weights)
            continue
        for size in range(half + 1):
            lower = length - (length >> size)
            row[lower] = reach_of(upper << half | lower, table, weights)
            shifts[size] = Reach(
                row[lower].least - earlier[lower].least, row[lower].width - earlier[lower].width
            )
        for lower in range(length):
            shift: Reach = shifts[popcount(lower)]
            row[lower] = Reach(earlier[lower].least + shift.least, earlier[lower].width + shift.width)


@cython.cclass
class Sum:
    """The search itself. Fill in `letters`, call `begin`, then `explore`.

    The sum may fall short of its target by `slack`, which is 0 unless it is set before `begin`.
    """

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def begin(self, target: Number) -> cython.void:
        self.levels.resize(self.letters.size() + 1)
        self.record.resize(self.letters.size())
        self.found, self.steps, self.depth = 0, 0, -1
        self.table_due = ROOM
        if self.base <= LARGEST_TABLED_BASE:
            self.table_due = STEPS_BEFORE_TABLE + max((1 << self.base) - SMALL_TABLE, 0) // ENTRIES_A_STEP
        root: cython.pointer[Level] = self.levels.data()
        root.rest, root.free = target, 0
        index: cython.size_t
        for index in range(self.letters.size()):
            root.free |= self.letters[index].domain
        self._arrange(root)
        self.sweep_depth = self.letters.size()
        self.residues_due, self.sieved_depth = ROOM, self.letters.size() + 1
        if self.letters.empty():
            self.found = 0 <= root.rest <= self.slack
            if self.found and self.keep:
                self.records.append(self.record)
        elif popcount(root.free) >= cython.cast(cython.int, self.letters.size()):
            root.untried = self._by_bounds(0, root.rest, root.free)
            root.choices, root.digit, self.depth = popcount(root.untried), 0, 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _arrange(self, root: cython.pointer[Level]) -> cython.void:
        """Settle the letters that have one digit, and put the others in the order of the search."""
        count: cython.int = 0
        index: cython.size_t
        for index in range(self.letters.size()):
            letter: Letter = self.letters[index]
            if popcount(letter.domain) == 1 and letter.domain & root.free:
                root.free ^= letter.domain
                root.rest -= letter.coefficient * highest(letter.domain)
                self.record[letter.cell] = highest(letter.domain)
                continue
            at: cython.int = count
            while at and self.letters[at - 1].coefficient < letter.coefficient:
                self.letters[at] = self.letters[at - 1]
                at -= 1
            self.letters[at] = letter
            count += 1
        self.letters.resize(count)
        if count:
            self._order(root)

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def _order(self, root: cython.pointer[Level]) -> cython.void:
        """From the sorted letters, take each time the one furthest from the mean of those left.

        The less the later coefficients differ, the less their digits' order matters, and the tighter the
        bounds. A digit that no letter will take counts as a coefficient of 0. If there is none, the sum of
        the digits is known, so all coefficients can be shifted to make the last one 0.
        """
        self.ranked = self.letters
        top: cython.pointer[Letter] = self.ranked.data()
        bottom: cython.pointer[Letter] = top + self.ranked.size() - 1
        digits: cython.int = popcount(root.free)
        count: cython.int = self.ranked.size()
        centred: cython.bint = digits == count and max(top.coefficient, -bottom.coefficient) < LARGEST_CENTRED
        total: cython.double = 0
        index: cython.int
        for index in range(count):
            total += top[index].coefficient
        for index in range(count):
            middle: cython.double = (top.coefficient + bottom.coefficient) / 2.0
            from_top: cython.bint = middle * (digits - index) >= total
            if not centred:
                from_top = top.coefficient > 0 and (from_top or bottom.coefficient >= 0)
            self.letters[index] = top[0] if from_top else bottom[0]
            total -= self.letters[index].coefficient
            top, bottom = top + from_top, bottom - (not from_top)
        shift: Number = self.letters.back().coefficient
        left: Mask = root.free
        for index in range(count if centred else 0):
            self.letters[index].coefficient -= shift
            root.rest -= shift * countr_zero(left)
            left &= left - 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def explore(self, steps: Number, enough: Number) -> cython.bint:
        """Search until `steps` have been taken since `begin`, or `enough` is found. True once finished."""
        last: cython.int = self.letters.size() - 1
        levels: cython.pointer[Level] = self.levels.data()
        depth: cython.int = self.depth
        while depth >= 0:
            level: cython.pointer[Level] = levels + depth
            if not level.untried:
                depth -= 1
                continue
            if self.steps >= steps or self.found >= enough:
                break
            self.steps += 1
            if depth == last:
                self.found += popcount(level.untried)
                if self.keep:
                    self._keep(level.untried)
                level.untried = 0
                continue
            if self.steps >= self.table_due:
                self._prepare_sweeps()
            if depth >= self.sweep_depth and self._sweep_untried(depth, enough):
                level.untried = 0
                continue
            level.digit = countr_zero(level.untried)
            level.untried &= level.untried - 1
            rest: Number = level.rest - self.letters[depth].coefficient * level.digit
            free: Mask = level.free ^ (ONE << level.digit)
            digits: Mask = self._by_bounds(depth + 1, rest, free)
            if digits:
                depth += 1
                level += 1
                level.rest, level.free, level.untried, level.choices = rest, free, digits, popcount(digits)
        self.depth = depth
        return depth < 0

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def _by_bounds(self, depth: cython.int, rest: Number, free: Mask) -> Mask:
        """The digits that a letter may take, if the later letters could have any of the free ones."""
        least: Number = 0
        most: Number = self.slack
        for_least: Mask = free
        for_most: Mask = free
        index: cython.size_t
        for index in range(depth + 1, self.letters.size()):
            weight: Number = self.letters[index].coefficient
            small: cython.int = countr_zero(for_least) if weight > 0 else highest(for_least)
            large: cython.int = highest(for_most) if weight > 0 else countr_zero(for_most)
            least += weight * small
            most += weight * large
            for_least ^= ONE << small
            for_most ^= ONE << large
        weight = self.letters[depth].coefficient
        low: Number = rest - most if weight >= 0 else least - rest
        high: Number = rest - least if weight >= 0 else most - rest
        weight = llabs(weight)
        digits: Mask = free & self.letters[depth].domain
        if high < 0 or low > weight * (self.base - 1):
            return 0
        if low > 0:
            digits &= ~cython.cast(Mask, 0) << ((low + weight - 1) // weight)
        if high < weight * (self.base - 1):
            digits &= (ONE << (high // weight + 1)) - 1
        return digits

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def _sweep_untried(self, depth: cython.int, enough: Number) -> cython.bint:
        """Search the rest of a level at once. False, with nothing done, if it has too many records."""
        level: cython.pointer[Level] = self.levels.data() + depth
        states: cython.pointer[State] = self.states.data() + depth * (BATCH + self.base)
        states[0] = State(level.rest, level.free, 0)
        left: Mask = level.untried
        index: cython.int
        for index in range(popcount(left)):
            rest: Number = level.rest - self.letters[depth].coefficient * countr_zero(left)
            states[BATCH + self.base + index] = State(rest, level.free ^ ONE << countr_zero(left), 0)
            left &= left - 1
        self.depth = depth
        mark: cython.size_t = self.records.size()
        wanted: Number = MOST_SWEPT_RECORDS if self.keep else enough
        found: Number = self._sweep(depth + 1, popcount(level.untried), wanted)
        if self.keep and found >= wanted:
            self.records.resize(mark)
            return False
        self.found += found
        return True

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def _sweep(self, depth: cython.int, count: cython.int, enough: Number) -> Number:
        """Find the solutions under the states of one depth, up to `enough` at least, a level at a time.

        Every child is written, and the tables only decide whether the next one overwrites it: with no
        branch to mispredict, a node costs half of what it does depth first.
        """
        self.steps += count // STATES_A_STEP
        if self.steps >= self.residues_due:
            self._build_residues()
        states: cython.pointer[State] = self.states.data() + depth * (BATCH + self.base)
        children: cython.pointer[State] = states + BATCH + self.base
        terms: cython.pointer[Number] = self.terms.data() + depth * self.base
        table: cython.pointer[Reach] = self.table.data()
        is_last: cython.bint = depth + 1 == cython.cast(cython.int, self.letters.size())
        found: Number = 0
        index: cython.int = 0
        while index < count and found < enough:
            residues: cython.pointer[Mask] = self.residues.data()
            is_sieved: cython.bint = depth + 1 >= self.sieved_depth
            child: cython.pointer[State] = children
            while index < count and child < children + BATCH:
                state: State = states[index]
                left: Mask = state.free
                while left:
                    rest: Number = state.rest - terms[cython.cast(cython.uint, countr_zero(left))]
                    free: Mask = state.free ^ left
                    left &= left - 1
                    free ^= left
                    child.rest, child.free, child.parent = rest, free, index
                    excess: Mask = rest - table[free].least
                    fits: Mask = excess <= cython.cast(Mask, table[free].width)
                    child += fits & (residues[free] >> (rest & 63)) if is_sieved else fits
                index += 1
            made: cython.int = child - children
            if is_last and self.keep:
                self._keep_swept(made)
            found += made if is_last or not made else self._sweep(depth + 1, made, enough - found)
        return found

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def _prepare_sweeps(self) -> cython.void:
        """Tabulate the bounds, and each letter's terms. A forbidden digit's term is beyond any bound."""
        count: cython.int = self.letters.size()
        digits: cython.int = popcount(self.levels[0].free)
        self.weights.assign(self.base + 1, 0)
        self.terms.resize(count * self.base)
        index: cython.int
        digit: cython.int
        for index in range(count):
            letter: Letter = self.letters[index]
            terms: cython.pointer[Number] = self.terms.data() + index * self.base
            self.weights[digits - index] = letter.coefficient
            for digit in range(self.base):
                terms[digit] = letter.coefficient * digit if letter.domain >> digit & 1 else 2 * ROOM
        # Reserved and not resized, since clearing them would take half as long as filling them.
        self.table.reserve(ONE << self.base)
        self.states.reserve((count + 1) * (BATCH + self.base))
        tabulate(self.table.data(), self.weights.data(), self.base, self.slack)
        self.table_due, self.residues_due = ROOM, ROOM if self.slack else (1 << self.base) // RESIDUES_A_STEP
        leaves: Number = 1
        while self.sweep_depth > 0 and leaves * (digits - self.sweep_depth + 1) <= LARGEST_SWEEP:
            self.sweep_depth -= 1
            leaves *= digits - self.sweep_depth

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def _build_residues(self) -> cython.void:
        """For each set of free digits, a bit for each remainder by 64 that the last few letters can make."""
        self.residues.reserve(ONE << self.base)
        residues: cython.pointer[Mask] = self.residues.data()
        end: Mask = ONE << self.base
        count: cython.int = self.letters.size()
        spare: cython.int = popcount(self.levels[0].free) - count
        first: cython.int = count + 1 - self.sieved_depth
        last: cython.int = min(max(first, FIRST_SIEVED), count - 1)
        self.sieved_depth = count - last
        self.residues_due = ROOM if last >= SIEVED_LETTERS else self.residues_due * RESIDUES_LATER
        open_letters: cython.int
        for open_letters in range(first, last + 1):
            weight: cython.uint = self.letters[count - open_letters].coefficient if open_letters else 0
            size: cython.int = spare + open_letters
            free: Mask = (ONE << size) - 1
            while free < end:
                made: Mask = open_letters == 0
                left: Mask = free if open_letters else 0
                while left:
                    later: Mask = left & (left - 1)
                    made |= rotl(residues[free ^ left ^ later], weight * countr_zero(left) & 63)
                    left = later
                residues[free] = made
                free = next_set(free) if size else end

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def _keep_swept(self, count: cython.int) -> cython.void:
        """Record the solutions that a sweep has reached, by following each state back to its parent."""
        states: cython.pointer[State] = self.states.data()
        stride: cython.int = BATCH + self.base
        index: cython.int
        depth: cython.int
        for index in range(count):
            state: State = states[self.letters.size() * stride + index]
            for depth in range(self.letters.size() - 1, self.depth - 1, -1):
                parent: State = states[depth * stride + state.parent]
                self.levels[depth].digit = countr_zero(parent.free ^ state.free)
                state = parent
            self._keep(ONE << self.levels[self.letters.size() - 1].digit)

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def _keep(self, digits: Mask) -> cython.void:
        """Record a solution for each of the last letter's digits."""
        depth: cython.size_t
        for depth in range(self.letters.size() - 1):
            self.record[self.letters[depth].cell] = self.levels[depth].digit
        while digits:
            self.record[self.letters.back().cell] = countr_zero(digits)
            self.records.append(self.record)
            digits &= digits - 1


@cython.final
@cython.cclass
class LinearEngine:
    """A `Sum` as the driver runs it."""

    search: Sum
    coefficients: list
    domains: list
    target: Number
    decisions: object
    share: cython.double

    def __init__(self, coefficients, target, domains, base, keep):
        self.coefficients, self.target, self.domains = coefficients, target, domains
        self.search = Sum()
        self.search.base, self.search.keep, self.search.depth = base, keep, -1

    def start(self, decisions, share):
        self.decisions, self.share = decisions, share
        search = self.search
        search.records.clear()
        search.letters.resize(len(self.domains))
        cell: cython.int
        for cell in range(len(self.domains)):
            search.letters[cell] = Letter(cell, self.coefficients[cell], self.domains[cell])
        if decisions:
            for cell, mask in restrictions(decisions).items():
                search.letters[cell].domain &= mask
        search.begin(self.target)

    def advance(self, budget: Number):
        search = self.search
        enough: Number = MOST_BYTES // (search.record.size() + 1) if search.keep else ROOM
        with cython.nogil:
            search.explore(search.steps + (budget - 1) * STEPS_A_MICROSECOND + 1, enough)
        found, records = search.found, cython.cast(bytes, search.records)
        search.found = 0
        search.records.clear()
        return found, records

    def remainder(self):
        if self.search.depth < 0:
            return []
        branches, share = [], self.share
        for depth in range(self.search.depth + 1):
            level: Level = self.search.levels[depth]
            share /= max(level.choices, 1)
            branches.append((self.search.letters[depth].cell, ONE << level.digit, level.untried, share))
        return unexplored(self.decisions, branches)
