"""A lattice of whole-number points, kept in a short and nearly orthogonal basis (Lenstra, Lenstra, Lovász).

Its points are an origin plus whole multiples of the basis vectors. Only those in a ball matter.

row      a vector: a coordinate for each cell, then 1 for the origin and else 0, then its carry
shadow   the part of a row that is at right angles to all the rows before it (Gram and Schmidt)
height   the square of a shadow's length
slant    how many times each earlier shadow a row contains

The origin is the row after the basis, and is measured from the ball's centre. Rows hold whole numbers, which
floats keep exact. Slants and heights are rounded, and are measured anew before they rule out a point.
"""

import cython
from cython.cimports.libc.math import fabs, rint
from cython.cimports.libcpp.algorithm import swap_ranges

Real = cython.typedef(cython.double)
Reals = cython.typedef(cython.p_double)
Number = cython.typedef(cython.longlong)

# Just over a half, so that rounding cannot make two rows take turns.
LARGEST_SLANT = cython.declare(Real, 0.51)
# While rows are swapping, most slants would be undone again, so only those past this are taken off.
LARGEST_PASSING_SLANT = cython.declare(Real, 2)
# Rounding piles up in the slants, so they are measured anew after this many reductions.
MOST_UNCHECKED = cython.declare(cython.int, 8)
# Rows that slant further than this when measured are too skew for their heights to be trusted.
LARGEST_SOUND_SLANT = cython.declare(Real, 0.6)
# Far beyond any reduced row, and far below where floats stop being exact.
LARGEST_ENTRY = cython.declare(Real, 1e7)
# Rows are padded to a multiple of this, for the sake of `dot`.
LANES = cython.declare(cython.int, 4)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def dot(left: Reals, right: Reals, length: cython.int) -> Real:
    """Four sums side by side, since a compiler may not reorder one."""
    first: Real = 0
    second: Real = 0
    third: Real = 0
    fourth: Real = 0
    _: cython.int
    for _ in range(length // LANES):
        first, second = first + left[0] * right[0], second + left[1] * right[1]
        third, fourth = third + left[2] * right[2], fourth + left[3] * right[3]
        left, right = left + LANES, right + LANES
    return first + second + third + fourth


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def take_away(target: Reals, source: Reals, times: Real, length: cython.int) -> cython.void:
    index: cython.Py_ssize_t
    for index in range(length):
        target[index] -= times * source[index]


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def residue(number: Real, prime: cython.int) -> cython.int:
    rest: cython.int = cython.cast(Number, number) % prime
    return rest + prime if rest < 0 else rest


@cython.cclass
class Basis:
    """`room` is the square of the ball's radius, and is negative once no point can be left in it.

    `work` counts operations on floats. If `is_sound` is off, rounding has grown too large to tell anything.
    """

    @cython.cfunc
    def begin(self, size: cython.int, base: cython.int, room: Real) -> cython.void:
        """Start with every point, and a ball round the middle of the digits."""
        self.size, self.rank, self.middle, self.room, self.is_sound = size, size, (base - 1) / 2.0, room, True
        self.width = (size + 2 + LANES - 1) // LANES * LANES
        self.rows.assign((size + 1) * self.width, 0)
        self.shadows.assign((size + 1) * self.width, 0)
        self.slants.assign((size + 1) * self.width, 0)
        self.heights.assign(size + 1, 1)
        index: cython.int
        for index in range(size + 1):
            self.row(index)[index] = 1
            self.slant(size)[index] = -self.middle
        self.heights[size] = 0

    @cython.cfunc
    @cython.final
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def row(self, index: cython.int) -> Reals:
        return self.rows.data() + index * self.width

    @cython.cfunc
    @cython.final
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def slant(self, index: cython.int) -> Reals:
        return self.slants.data() + index * self.width

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def divide(self, prime: cython.int) -> cython.void:
        """Keep just the points whose carry is a multiple of a prime, and divide the carries by it."""
        carry: cython.int = self.size + 1
        pivot: cython.int = 0
        while pivot <= self.rank and not residue(self.row(pivot)[carry], prime):
            pivot += 1
        index: cython.int
        if pivot == self.rank:
            self.room = -1
        elif pivot < self.rank:
            unit: cython.int = residue(self.row(pivot)[carry], prime)
            inverse: cython.int = 1
            while unit * inverse % prime != 1:
                inverse += 1
            for index in range(pivot + 1, self.rank + 1):
                times: cython.int = residue(self.row(index)[carry], prime) * inverse % prime
                if times:
                    self._subtract(index, pivot, times - prime if 2 * times > prime else times)
                self.slant(index)[pivot] /= prime
            take_away(self.row(pivot), self.row(pivot), 1 - prime, self.width)
            take_away(self.slant(pivot), self.slant(pivot), 1 - prime, pivot)
            self.heights[pivot] *= prime * prime
        for index in range(self.rank + 1):
            self.row(index)[carry] /= prime
        self.work += self.width

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def reduce(self, gain: Real) -> cython.void:
        """Swap neighbouring rows while that would bring the first one's height below `gain` times itself."""
        heights: Reals = self.heights.data()
        index: cython.int = 1
        while index < self.rank:
            self._shorten(index, index - 1, LARGEST_SLANT)
            slant: Real = self.slant(index)[index - 1]
            if heights[index] < (gain - slant * slant) * heights[index - 1]:
                self._swap(index)
                index = max(index - 1, 1)
            else:
                self._shorten(index, 0, LARGEST_PASSING_SLANT)
                index += 1
        self._shorten(self.rank, 0, LARGEST_SLANT)
        self.unchecked += 1

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def settle(self, anew: cython.bint) -> cython.void:
        """Drop the last rows if the ball leaves no choice in them. With `anew`, measure in any case."""
        if not (anew or self.unchecked >= MOST_UNCHECKED or self._is_last_decided()):
            return
        index: cython.int
        for index in range(1, self.rank + 1):
            self._shorten(index, 0, LARGEST_SLANT)
        self._measure()
        self._shorten(self.rank, 0, 0.5)
        while self._is_last_decided():
            self.rank -= 1
            slant: Real = self.slant(self.rank + 1)[self.rank]
            self.heights[self.rank] = self.heights[self.rank + 1] + slant * slant * self.heights[self.rank]
            swap_ranges(self.row(self.rank), self.row(self.rank + 1), self.row(self.rank + 1))
            swap_ranges(self.slant(self.rank), self.slant(self.rank + 1), self.slant(self.rank + 1))
        if self.heights[self.rank] > self.room:
            self.room = -1

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def _is_last_decided(self) -> cython.bint:
        """Whether one more or one less of the last row would take the origin's plane clear of the ball."""
        if not self.rank:
            return False
        nearest: Real = 1 - fabs(self.slant(self.rank)[self.rank - 1])
        return nearest * nearest * self.heights[self.rank - 1] + self.heights[self.rank] > self.room

    @cython.cfunc
    @cython.final
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _subtract(self, index: cython.int, other: cython.int, times: Real) -> cython.void:
        """Take a multiple of an earlier row from a row."""
        take_away(self.row(index), self.row(other), times, self.width)
        take_away(self.slant(index), self.slant(other), times, other)
        self.slant(index)[other] -= times
        self.work += self.width + other

    @cython.cfunc
    @cython.final
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _shorten(self, index: cython.int, first: cython.int, beyond: Real) -> cython.void:
        """Take from a row each earlier one, back to `first`, towards which it slants too far."""
        slants: Reals = self.slant(index)
        other: cython.int
        for other in range(index - 1, first - 1, -1):
            if fabs(slants[other]) > beyond:
                self._subtract(index, other, rint(slants[other]))
        self.work += index - first

    @cython.cfunc
    @cython.final
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _swap(self, index: cython.int) -> cython.void:
        """Exchange a row with the one before it."""
        before: cython.int = index - 1
        heights: Reals = self.heights.data()
        slant: Real = self.slant(index)[before]
        height: Real = heights[index] + slant * slant * heights[before]
        turned: Real = slant * heights[before] / height
        heights[index], heights[before] = heights[before] * heights[index] / height, height
        swap_ranges(self.row(before), self.row(index), self.row(index))
        swap_ranges(self.slant(before), self.slant(before) + before, self.slant(index))
        self.slant(index)[before] = turned
        later: cython.int
        for later in range(index + 1, self.rank + 1):
            pair: Reals = self.slant(later) + before
            second: Real = pair[0] - slant * pair[1]
            pair[0], pair[1] = pair[1] + turned * second, second
        self.work += 4 * self.width

    @cython.cfunc
    @cython.final
    @cython.nogil
    @cython.exceptval(check=False)
    def _measure(self) -> cython.void:
        """Work out the slants and heights from the rows."""
        index: cython.int
        other: cython.int
        for index in range(self.rank + 1):
            row: Reals = self.row(index)
            shadow: Reals = self.shadows.data() + index * self.width
            for other in range(self.size):
                shadow[other] = row[other] - self.middle * row[self.size]
                self.is_sound &= fabs(row[other]) < LARGEST_ENTRY
            for other in range(index):
                earlier: Reals = self.shadows.data() + other * self.width
                self.slant(index)[other] = dot(shadow, earlier, self.width) / self.heights[other]
                self.is_sound &= fabs(self.slant(index)[other]) < LARGEST_SOUND_SLANT
                take_away(shadow, earlier, self.slant(index)[other], self.width)
            self.heights[index] = dot(shadow, shadow, self.width)
        self.work += self.rank * self.rank * self.width
        self.unchecked = 0
