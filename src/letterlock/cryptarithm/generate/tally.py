"""The coefficients of a sum, kept up to date as words join and leave it, and whether it has one solution."""

import cython
from cython.cimports.letterlock.cryptarithm.engine.linear import Sum
from cython.cimports.letterlock.cryptarithm.engine.structs import FAILS, HOLDS, OPEN, Letter
from cython.cimports.letterlock.cryptarithm.generate.spellings import Spellings
from cython.cimports.letterlock.cryptarithm.generate.structs import Entry, Place
from cython.cimports.letterlock.cryptarithm.generate.trailing import TrailingColumns

from letterlock.cryptarithm.puzzle import may_lead_with_zero

Mask = cython.typedef(cython.ulonglong)
Number = cython.typedef(cython.longlong)

# About three milliseconds. A harder sum is left open, for an engine that can pause inside it.
MOST_STEPS = cython.declare(Number, 200_000)
# What setting up one sum costs, in steps of its search.
SET_UP_STEPS = cython.declare(cython.int, 10)


@cython.cclass
class Tally:
    """`letters` lists those in use, in the order that they came, and `slots` gives each one's place there.

    `work` is the last verdict's, in steps.
    """

    def __init__(self, theme, spellings: Spellings, most_addends):
        self.base = theme.base
        self.search = Sum()
        self.search.base = theme.base
        self.trailing = TrailingColumns(theme.base)
        # No sum of so many places overflows. A verdict holds if the places above them cancel out.
        while (most_addends + 1) * theme.base ** (self.places_kept + 1) < 1 << 61:
            self.places_kept += 1
        self.coefficients.resize(theme.letter_count)
        self.uses.resize(theme.letter_count)
        self.leads.resize(theme.letter_count)
        self.slots.resize(theme.letter_count)
        lone_zero: cython.bint = may_lead_with_zero(1, theme.zeros)
        leading_zero: cython.bint = may_lead_with_zero(2, theme.zeros)
        word: cython.int
        for word, value in enumerate(theme.values):
            self.enter(spellings, word, value, lone_zero if spellings.length(word) == 1 else leading_zero)

    @cython.cfunc
    def enter(
        self, spellings: Spellings, word: cython.int, value: Number, may_be_zero: cython.bint
    ) -> cython.void:
        """List a word, with the weight of each of its different letters."""
        length: cython.int = spellings.length(word)
        entry: Entry = Entry(self.places.size(), 0, length, may_be_zero, spellings.masks[word], value, 0, 0)
        place: cython.int
        for place in range(length - 1, -1, -1):
            letter: cython.int = spellings.letter(word, place)
            at: cython.size_t = entry.first_place
            while at < self.places.size() and self.places[at].letter != letter:
                at += 1
            if at == self.places.size():
                self.places.push_back(Place(letter, 0))
            if place < self.places_kept:
                index: cython.size_t
                for index in range(entry.first_place, self.places.size()):
                    self.places[index].weight = self.places[index].weight * self.base + (index == at)
        entry.end_place = self.places.size()
        self.entries.push_back(entry)

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def add(self, word: cython.int, sign: cython.int) -> cython.void:
        entry: cython.pointer[Entry] = self.entries.data() + word
        self.leads[self.places[entry.first_place].letter] += not entry.may_be_zero
        index: cython.int
        for index in range(entry.first_place, entry.end_place):
            place: Place = self.places[index]
            self.coefficients[place.letter] += sign * place.weight
            self.uses[place.letter] += 1
            if self.uses[place.letter] == 1:
                self.slots[place.letter] = self.letters.size()
                self.letters.push_back(place.letter)

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def remove(self, word: cython.int, sign: cython.int) -> cython.void:
        """Take back the word that was added last."""
        entry: cython.pointer[Entry] = self.entries.data() + word
        self.leads[self.places[entry.first_place].letter] -= not entry.may_be_zero
        index: cython.int
        for index in range(entry.first_place, entry.end_place):
            place: Place = self.places[index]
            self.coefficients[place.letter] -= sign * place.weight
            self.uses[place.letter] -= 1
            if self.uses[place.letter] == 0:
                self.letters.pop_back()

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def judge(self) -> cython.int:
        """`HOLDS` if the sum has just one solution, `FAILS` if not, `OPEN` if it takes too long to tell."""
        every: Mask = ~cython.cast(Mask, 0) >> (64 - self.base)
        self.search.letters.resize(self.letters.size())
        letters: cython.pointer[Letter] = self.search.letters.data()
        index: cython.size_t
        for index in range(self.letters.size()):
            letter: cython.int = self.letters[index]
            letters[index] = Letter(index, self.coefficients[letter], every - (self.leads[letter] > 0))
        self.work = SET_UP_STEPS
        # Two letters that play the same part can swap their digits.
        other: cython.size_t
        for index in range(self.letters.size()):
            for other in range(index):
                twin: Letter = letters[other]
                if twin.coefficient == letters[index].coefficient and twin.domain == letters[index].domain:
                    return FAILS
        solutions: cython.int = self.trailing.count(cython.address(self.search.letters))
        self.work += self.trailing.work
        if solutions >= 0:
            return HOLDS if solutions == 1 else FAILS
        self.search.begin(0)
        finished: cython.bint = self.search.explore(MOST_STEPS, 2)
        self.work += self.search.steps
        self.trailing.missed(self.search.steps)
        if finished or self.search.found > 1:
            return HOLDS if self.search.found == 1 else FAILS
        return OPEN
