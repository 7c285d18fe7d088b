"""Walks the sets of words that could make a puzzle: how many operands, which total, then each operand.

Totals are taken as listed, and operands the longest first. Each level keeps only the words that still fit,
by their letters, their sizes, the leading columns and, in a doubly true puzzle, their values. A result is the
numbers of its words, the total first.
"""

import cython
from cython.cimports.letterlock.cryptarithm.engine.structs import FAILS, OPEN
from cython.cimports.letterlock.cryptarithm.generate.leading import LeadingColumns
from cython.cimports.letterlock.cryptarithm.generate.shortlists import Shortlists
from cython.cimports.letterlock.cryptarithm.generate.spellings import Spellings
from cython.cimports.letterlock.cryptarithm.generate.structs import Choice, Entry
from cython.cimports.letterlock.cryptarithm.generate.subsets import SubsetSums
from cython.cimports.letterlock.cryptarithm.generate.tally import Tally
from cython.cimports.letterlock.cryptarithm.generate.walk import Walk
from cython.cimports.libcpp.bit import popcount
from cython.cimports.libcpp.vector import vector

Number = cython.typedef(cython.longlong)

# Sifting this many words costs one step of a sum's search.
WORDS_A_STEP = cython.declare(cython.int, 8)
# Sizes keep the total's leading places only: enough to prune, and no sum of them overflows.
PLACES_KEPT = cython.declare(cython.int, 6)
ANY_SIZE = cython.declare(Number, 1 << 40)
# A guess for the progress bar: each number of operands takes this much of what is left.
SHARE_OF_A_COUNT = cython.declare(cython.double, 0.25)
# Fewer leading columns than this can nearly always hold, so it does not pay to try them.
TELLING_COLUMNS = cython.declare(cython.int, 4)
# The last options of a level start so few sets that judging those is faster than a search to rule them out.
OPTIONS_NOT_TESTED = cython.declare(cython.int, 2)
COUNT_LEVEL = cython.declare(cython.int, 0)
TOTAL_LEVEL = cython.declare(cython.int, 1)


@cython.final
@cython.cclass
class WordSets(Walk):
    """Settles most sums itself, and hands back the sets that it cannot."""

    tally: Tally
    leading: LeadingColumns
    shortlists: Shortlists
    subsets: SubsetSums
    multiplies: cython.bint
    repeats: cython.bint
    doubly_true: cython.bint
    sized: cython.bint
    count: cython.int
    counts: vector[cython.int]
    totals: vector[cython.int]
    # For each option in the pool, whether the values show that it starts no set.
    barren: vector[cython.char]

    def __init__(self, theme, multiplies, repeats, fewest, most):
        spellings = Spellings(theme)
        self.tally = Tally(theme, spellings, most)
        self.leading = LeadingColumns(self.tally, spellings)
        self.shortlists = Shortlists(self.leading, most + 3)
        self.subsets = SubsetSums(repeats)
        self.totals, self.counts = theme.totals, range(fewest, most + 1)
        self.multiplies, self.repeats, self.doubly_true = multiplies, repeats, any(theme.values)
        self.sized = theme.zeros == "none" or (theme.zeros == "single" and not multiplies)
        self.levels.reserve(most + 3)

    @cython.cfunc
    def open_root(self) -> cython.void:
        self.pool = self.counts
        self.levels.push_back(Choice(0, 0, self.pool.size(), self.pool.size(), 0, 0, 0, 0, 0, 0, 0))

    @cython.cfunc
    def share_of_first(self, untried: cython.int) -> cython.double:
        return SHARE_OF_A_COUNT

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def leave(self) -> cython.void:
        self.pool.resize(self.levels.back().first)
        self.levels.pop_back()
        depth: cython.int = cython.cast(cython.int, self.levels.size()) - 1
        if depth >= TOTAL_LEVEL:
            self.tally.remove(self.levels.back().word, -1 if depth == TOTAL_LEVEL else 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def take(self) -> cython.void:
        """Take the next option: judge the set if that completes it, and otherwise open the next level."""
        level: cython.pointer[Choice] = cython.address(self.levels.back())
        depth: cython.int = self.levels.size() - 1
        wanted: cython.int = self.count + TOTAL_LEVEL - depth
        untried: cython.int = level.end - level.next
        level.taken = self.pool[level.next]
        level.word = self.totals[level.taken] if depth == TOTAL_LEVEL else level.taken
        level.next += 1
        self.work += 1
        child: Choice = level[0]
        child.first = child.next = self.pool.size()
        if untried > 1:
            # Of all ways to pick k of n words, k/n hold the first.
            picked: cython.int = wanted + 1 if depth > TOTAL_LEVEL else 1
            child.share *= SHARE_OF_A_COUNT if depth == COUNT_LEVEL else picked / (untried + picked - 1.0)
        level.share -= child.share
        if depth == COUNT_LEVEL:
            self.count = level.taken
            option: cython.size_t
            for option in range(self.totals.size()):
                self.pool.push_back(option)
            child.end = child.stop = self.pool.size()
            self.levels.push_back(child)
            return
        if depth > TOTAL_LEVEL and self.barren[level.next - 1]:
            return
        self.tally.add(level.word, -1 if depth == TOTAL_LEVEL else 1)
        if cython.cast(cython.int, self.tally.letters.size()) <= self.tally.base and self.is_listed(wanted):
            if wanted:
                self.open(child, level, wanted)
                return
            self.judge()
        self.tally.remove(level.word, -1 if depth == TOTAL_LEVEL else 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def is_listed(self, wanted: cython.int) -> cython.bint:
        """Hand the last level's shortlist down past the word just taken. False if no row allows the word."""
        level: cython.pointer[Choice] = cython.address(self.levels.back())
        depth: cython.int = self.levels.size() - 1
        if self.tally.entries[level.word].length > self.shortlists.lists[depth].length:
            self.shortlists.leave_out(depth + 1)
            return True
        room: Number = self.room(depth, level.next - self.repeats, level.stop, wanted)
        is_allowed: cython.bint = self.shortlists.inherit(depth + 1, level.word, room)
        self.work += self.shortlists.work
        return is_allowed

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def room(self, depth: cython.int, first: cython.int, stop: cython.int, wanted: cython.int) -> Number:
        """The most that `wanted` words from this stretch of the pool take from a rest of a shortlist."""
        room: Number = 0
        step: cython.int
        for step in range(wanted if self.repeats else min(wanted, stop - first)):
            word: cython.int = self.pool[first if self.repeats else first + step]
            room += self.shortlists.size(depth, self.tally.entries[word].length)
        return room

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def open(self, child: Choice, parent: cython.pointer[Choice], wanted: cython.int) -> cython.void:
        """List the words that may follow the one just taken, when `wanted` more are needed."""
        entries: cython.pointer[Entry] = self.tally.entries.data()
        entry: cython.pointer[Entry] = entries + parent.word
        total: cython.int = self.levels[TOTAL_LEVEL].word
        is_total: cython.bint = parent.word == total
        first: cython.int = 0 if is_total else parent.next - self.repeats
        stop: cython.int = self.tally.entries.size() if is_total else parent.stop
        child.mask |= entry.mask
        if is_total:
            self.measure(entry.length)
            child.least, child.most, child.rest = 0, 0, entry.value
        else:
            child.least += entry.least
            child.most += entry.most
            child.rest = (
                child.rest // entry.value
                if self.doubly_true and self.multiplies
                else child.rest - entry.value
            )
        room: Number = entries[total].most - child.least
        index: cython.int
        for index in range(first, stop):
            word: cython.int = index if is_total else self.pool[index]
            entry = entries + word
            fits: cython.bint = popcount(child.mask | entry.mask) <= self.tally.base and entry.least < room
            if (
                fits
                and word != total
                and (not self.doubly_true or self.is_true(entry.value, child.rest, wanted))
            ):
                self.pool.push_back(word)
        self.work += (stop - first) // WORDS_A_STEP
        child.stop = self.pool.size()
        self.barren.resize(child.first)
        self.barren.resize(child.stop)
        child.end = self.last_start(child, wanted, entries[total].least)
        if self.doubly_true and not self.multiplies and wanted > 1 and child.end > child.first:
            child.end = self.last_to_add_up(child, wanted)
        if not self.multiplies and child.end > child.first:
            child.end = self.first_too_short(child, wanted)
        self.levels.push_back(child)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def first_too_short(self, level: Choice, wanted: cython.int) -> cython.int:
        """From which option on the words come too late to mend the leading columns."""
        depth: cython.int = self.levels.size()
        option: cython.int = level.first
        if not self.shortlists.lists[depth].length:
            option = self.try_leading_columns(level, wanted)
        while option < level.end and self.shortlists.lists[depth].length:
            if not self.shortlists.can_hold(depth, self.room(depth, option, level.stop, wanted)):
                break
            option += 1
        return option

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def try_leading_columns(self, level: Choice, wanted: cython.int) -> cython.int:
        """The first option that the leading columns rule out, or the first that a new shortlist serves."""
        entries: cython.pointer[Entry] = self.tally.entries.data()
        depth: cython.int = self.levels.size()
        length: cython.int = entries[self.levels[TOTAL_LEVEL].word].length - TELLING_COLUMNS + 1
        if entries[self.pool[level.end - 1]].length >= length:
            return level.end
        end: cython.int = level.end
        untested: cython.int = 0
        while end > level.first and untested < OPTIONS_NOT_TESTED:
            end, untested = end - 1, untested + (not self.barren[end - 1])
        self.hand_over()
        # Options from `end` on get only a glance, and not even that if each is a single set.
        option: cython.int
        for option in range(level.first, level.end if wanted > 1 else end):
            if entries[self.pool[option]].length >= length or self.barren[option]:
                continue
            length = entries[self.pool[option]].length
            holds: cython.bint = self.leading.can_hold(wanted, length, option >= end)
            self.work += self.leading.work
            if holds and option < end and self.leading.top - length >= self.shortlists.gap:
                self.shortlists.plan(depth, length, self.count)
                self.shortlists.fill(depth, self.room(depth, option, level.stop, wanted))
                self.work += self.shortlists.work
            if not holds or self.shortlists.lists[depth].length:
                return option
        return level.end

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def hand_over(self) -> cython.void:
        """Hand the words taken to `leading`."""
        self.leading.words.clear()
        depth: cython.size_t
        for depth in range(TOTAL_LEVEL, self.levels.size()):
            self.leading.words.push_back(self.levels[depth].word)
        self.leading.find_top()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def last_to_add_up(self, level: Choice, wanted: cython.int) -> cython.int:
        """Past which option no word starts a set of `wanted` whose values make the rest."""
        self.subsets.values.clear()
        index: cython.int
        for index in range(level.first, level.stop):
            self.subsets.values.push_back(self.tally.entries[self.pool[index]].value)
        self.subsets.mark(level.rest, wanted, self.barren.data() + level.first)
        self.work += self.subsets.work // WORDS_A_STEP
        end: cython.int = level.end
        while end > level.first and self.barren[end - 1]:
            end -= 1
        return end

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def is_true(self, value: Number, rest: Number, wanted: cython.int) -> cython.bint:
        if wanted == 1:
            return value == rest
        return rest % value == 0 if self.multiplies else value <= rest

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def last_start(self, level: Choice, wanted: cython.int, least_total: Number) -> cython.int:
        """Past which option the words that follow are too few, too short or too low to reach the total."""
        highest: Number = 0
        index: cython.int
        for index in range(level.stop - 1, level.first - 1, -1):
            entry: cython.pointer[Entry] = self.tally.entries.data() + self.pool[index]
            highest = max(highest, entry.value)
            enough: cython.bint = self.repeats or level.stop - index >= wanted
            large: cython.bint = level.most + wanted * entry.most > least_total
            if enough and large and (self.multiplies or wanted * highest >= level.rest):
                return index + 1
        return level.first

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def measure(self, total_length: cython.int) -> cython.void:
        """Give each word a size that adds up: its value in a sum, and its logarithm in a product."""
        length: cython.int = 0
        least: Number = 0
        most: Number = ANY_SIZE
        index: cython.size_t
        for index in range(self.tally.entries.size()):
            entry: cython.pointer[Entry] = self.tally.entries.data() + index
            if self.sized and entry.length != length:
                length = entry.length
                most = length if self.multiplies else 1
                least = most - 1
                places: cython.int = min(length - max(total_length - PLACES_KEPT, 0), PLACES_KEPT + 1)
                while places > 0 and not self.multiplies:
                    least, most, places = most, most * self.tally.base, places - 1
            entry.least, entry.most = 0 if entry.may_be_zero else least, most

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def judge(self) -> cython.void:
        entries: cython.pointer[Entry] = self.tally.entries.data()
        longest: cython.int = entries[
            min(self.levels[TOTAL_LEVEL].word, self.levels[TOTAL_LEVEL + 1].word)
        ].length
        verdict: cython.int = OPEN
        if not self.multiplies and longest > self.tally.places_kept:
            self.hand_over()
            longest = self.leading.top
            if longest > self.tally.places_kept:
                verdict = OPEN if self.leading.can_hold(0, 0, False) else FAILS
                self.work += self.leading.work
        if not self.multiplies and longest <= self.tally.places_kept:
            verdict = self.tally.judge()
            self.work += self.tally.work
        if verdict != FAILS:
            self.report(TOTAL_LEVEL, verdict)
