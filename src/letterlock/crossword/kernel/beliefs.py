# cython: infer_types=True
"""Estimates which letter of a cell leaves the most fills, by belief propagation (Pearl, 1988).

Each slot sends each of its cells a message: for every letter, the weight of the slot's words that have it
there. A word weighs the product of what the crossing slots say of its other letters. So a letter is judged
by what it leads to several slots away, where a plain count of words sees only its own two slots.
"""

import cython
from cython.cimports.letterlock.crossword.kernel import domains
from cython.cimports.letterlock.crossword.kernel.bits import has_single_bit
from cython.cimports.letterlock.crossword.kernel.board import Board
from cython.cimports.letterlock.crossword.kernel.structs import Crossing
from cython.cimports.libc.string import memcpy

# A slot of up to this many words is revised whenever it changes. Larger ones cost more than they tell.
SMALL = cython.declare(cython.const[cython.int], 500)
# Where a larger one is revised, this many of its words stand for all.
SAMPLE = cython.declare(cython.const[cython.int], 1000)
# Every slot is revised this often before the first choice. More did not shorten a hunt.
FIRST_SWEEPS = cython.declare(cython.const[cython.int], 2)
# No letter's share is less, since a sample can miss it and a message can be out of date.
LEAST_SHARE = cython.declare(cython.const[cython.float], 2e-5)
# Added to a divisor: in a very long slot, or a cell of very many slots, a product can come to zero.
TINY = cython.declare(cython.const[cython.double], 1e-300)
# The work of reading one letter of one word, and of making one message.
LETTER_WORK = cython.declare(cython.const[cython.int], 2)
MESSAGE_WORK = cython.declare(cython.const[cython.int], 80)


@cython.final
@cython.cclass
class Beliefs:
    def __init__(self, board: Board) -> None:
        self.board = board

    def open(self) -> cython.int:
        """Work out the messages of a consistent board on which no choice has been made.

        Only the first call does so: those messages serve well enough under another assumption.
        """
        if self.messages.size():
            return 0
        self.letters = self.board.slots[0].domain.table.letters
        self.messages.assign(self.board.crossings.size() * self.letters, 1.0 / self.letters)
        self.sizes.resize(self.board.slots.size())
        self.positions.resize(self.board.letters.size())
        self.heard.resize(self.positions.size() * self.letters)
        self.sums.resize(self.heard.size())
        for _ in range(FIRST_SWEEPS):
            for slot in range(self.board.slots.size()):
                if self.board.slots[slot].domain.size > 1:
                    self.revise(slot)
        self.first_messages = self.messages
        return 0

    def weigh_letters(self, cell: cython.int, masses: cython.p_float) -> cython.void:
        """For each letter, a number in proportion to the fills that are thought to have it in the cell."""
        self.catch_up()
        for letter in range(self.letters):
            masses[letter] = 1
        first = crossing = self.board.ring_of[cell]
        while True:
            self.revise(crossing.slot)
            message = self.message(crossing)
            for letter in range(self.letters):
                masses[letter] *= message[letter]
            crossing = crossing.next
            if crossing == first:
                return

    def message(self, crossing: cython.pointer[Crossing]) -> cython.p_float:
        return self.messages.data() + (crossing - self.board.crossings.data()) * self.letters

    def catch_up(self) -> cython.void:
        """Revise the small slots that have changed. The large ones are taken to be as they were at first."""
        self.board.work += 2 * self.board.slots.size()
        for slot in range(self.board.slots.size()):
            state = cython.address(self.board.slots[slot])
            if state.domain.size == 1 or state.domain.size == self.sizes[slot]:
                continue
            if state.domain.size <= SMALL:
                self.revise(slot)
            else:
                message = self.message(state.crossings)
                first = self.first_messages.data() + (message - self.messages.data())
                memcpy(message, first, state.length * self.letters * cython.sizeof(cython.float))
                self.sizes[slot] = state.domain.size

    def listen(self, slot: cython.int) -> cython.int:
        """List the slot's open positions with what the other slots say of them, and count them."""
        state = cython.address(self.board.slots[slot])
        count: cython.int = 0
        for position in range(state.length):
            own = state.crossings + position
            if has_single_bit(self.board.cells[own.cell]):
                continue
            heard = self.heard.data() + count * self.letters
            for letter in range(self.letters):
                heard[letter] = 1
            other = own.next
            while other != own:
                message = self.message(other)
                for letter in range(self.letters):
                    heard[letter] *= message[letter]
                other = other.next
            self.positions[count] = position
            count += 1
        return count

    def revise(self, slot: cython.int) -> cython.void:
        """Work out the slot's messages anew."""
        state = cython.address(self.board.slots[slot])
        table, letters, words = state.domain.table, self.letters, self.board.words.data()
        positions, heard, sums = self.positions.data(), self.heard.data(), self.sums.data()
        count = self.listen(slot)
        for place in range(count * letters):
            sums[place] = 0
        size = domains.list_words(cython.address(state.domain), words)
        step: cython.int = (size + SAMPLE - 1) // SAMPLE
        number: cython.int = 0
        while number < size:
            row = table.rows + words[number] * table.length
            weight: cython.double = domains.weigh(table, cython.address(self.board.weights), words[number])
            for at in range(count):
                weight *= heard[at * letters + row[positions[at]]]
            for at in range(count):
                sums[at * letters + row[positions[at]]] += weight
            number += step
        for at in range(count):
            self.tell(state.crossings + positions[at], sums + at * letters, heard + at * letters)
        self.sizes[slot] = size
        self.board.work += size + count * (LETTER_WORK * size // step + MESSAGE_WORK)

    def tell(
        self, crossing: cython.pointer[Crossing], sums: cython.p_double, heard: cython.p_double
    ) -> cython.void:
        """Make a slot's message from the sums of its words' weights."""
        message = self.message(crossing)
        total: cython.double = TINY
        for letter in range(self.letters):
            # What the cell's other slots said is not sent back to them.
            sums[letter] /= heard[letter] + TINY
        for letter in range(self.letters):
            total += sums[letter]
        scale: cython.double = 1 / total
        for letter in range(self.letters):
            message[letter] = sums[letter] * scale + LEAST_SHARE
