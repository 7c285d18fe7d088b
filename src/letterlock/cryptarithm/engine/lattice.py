"""Solves sums by geometry, which far outruns branching when there are many letters and few solutions.

The whole numbers that satisfy a column form a lattice, and each further column thins it. Different digits
lie within a known distance of the middle one, so every solution is a point of the last lattice inside a
ball. Those points are listed a basis vector at a time (Fincke and Pohst).
"""

import math

import cython
from cython.cimports.letterlock.cryptarithm.engine.basis import Basis
from cython.cimports.libc.math import ceil, floor, sqrt
from cython.cimports.libcpp.bit import countr_zero, popcount
from cython.cimports.libcpp.string import string
from cython.cimports.libcpp.vector import vector

Mask = cython.typedef(cython.ulonglong)
Number = cython.typedef(cython.longlong)
Real = cython.typedef(cython.double)
Reals = cython.typedef(cython.p_double)
# A weight on one of a row's coordinates. The one after the cells' carries the typed digits.
Addend = cython.struct(coordinate=cython.int, weight=cython.int)
# The multiple of one basis vector, its last value in the ball, and the squared distance before it is added.
Choice = cython.struct(times=Real, last=Real, distance=Real)

ONE = cython.declare(Mask, 1)
# Compilers for Windows have no M_PI.
PI = cython.declare(Real, math.pi)
# Squared distances are multiples of a quarter. This margin is millions of times their rounding errors.
MARGIN = cython.declare(Real, 0.125)
# Rows are reduced loosely after each column, which is a fifth quicker, and closely before the listing.
PASSING_GAIN = cython.declare(Real, 0.75)
LAST_GAIN = cython.declare(Real, 0.99)
WORK_A_MICROSECOND = cython.declare(cython.int, 3000)
# What one step of the listing costs, besides an operation for each basis vector.
WORK_A_STEP = cython.declare(cython.int, 30)
WORK_A_POINT = cython.declare(cython.int, 80)


@cython.final
@cython.cclass
class Lattice(Basis):
    """Each sum is a list of words with their signs, and must come to 0. It gives up past `most` solutions."""

    is_solved = cython.declare(cython.bint, visibility="readonly")
    base: cython.int
    most: cython.size_t
    domains: vector[Mask]
    nearest: Real
    """The least squared distance of a solution from the ball's centre."""
    columns: vector[vector[Addend]]
    """Those of every sum, units first. Each sum ends in an empty one."""
    next_column: cython.size_t
    listing_cost: Real
    """In microseconds; 0 until all the columns are in."""
    level: cython.int
    choices: vector[Choice]
    centres: vector[Real]
    """For each level, the slants of the point that the choices above it make."""
    points: vector[Real]
    """For each level, that point itself. It is worked out when needed, and is out of date below `stale`."""
    stale: cython.int
    found: string

    def __init__(self, sums, domains, base: cython.int, most):
        self.base, self.domains, self.most = base, domains, most
        size: cython.int = self.domains.size()
        farthest: Real = 0
        cell: cython.int
        for cell in range(size):
            farthest += ((base - 1) / 2.0 - cell // 2) ** 2
            self.nearest += ((base - 1) / 2.0 - (base - 1 - cell) // 2) ** 2
        self.begin(size, base, farthest + MARGIN)
        for cell in range(size):
            digits: Mask = self.domains[cell]
            if popcount(digits) == 1:
                self._add_sum([(1, (cell,)), (-1, (~countr_zero(digits),))])
        for words in sums:
            self._add_sum(words)
        if size == base:
            # Every digit is taken, so their sum is known.
            self._add_sum([(1, (cell,)) for cell in range(size)] + [(-1, (~cell,)) for cell in range(size)])

    @cython.cfunc
    def _add_sum(self, words):
        first: cython.size_t = self.columns.size()
        sign: cython.int
        cell: cython.int
        for sign, word in words:
            place: cython.size_t = first + len(word)
            self.columns.resize(max(self.columns.size(), place + 1))
            for cell in word:
                place -= 1
                self.columns[place].push_back(
                    Addend(cell, sign) if cell >= 0 else Addend(self.size, sign * ~cell)
                )

    def advance(self, budget: Number, allowance: Number):
        """Work for about `budget` microseconds, and return how many were used.

        All the calls together keep within `allowance`, and listing waits until it is likely to fit in that.
        """
        start: Number = self.work
        end: Number = min(start + budget * WORK_A_MICROSECOND, allowance * WORK_A_MICROSECOND)
        with cython.nogil:
            while not self.listing_cost and self.work < end:
                self._thin()
            if self.is_sound and not self.is_solved and 0 < self.listing_cost <= allowance:
                self._list(end)
        return (self.work - start) // WORK_A_MICROSECOND

    def records(self, masks):
        """The solutions whose cells have digits in these masks."""
        domains: vector[Mask] = self.domains
        cell: cython.int
        for cell in range(self.size):
            domains[cell] &= masks.get(cell, domains[cell])
        records = []
        index: cython.size_t
        for index in range(self.found.size() // self.size):
            cell = 0
            while cell < self.size and domains[cell] >> self.found[index * self.size + cell] & 1:
                cell += 1
            if cell == self.size:
                records.append(cython.cast(bytes, self.found.substr(index * self.size, self.size)))
        return records

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _thin(self) -> cython.void:
        """Keep the points that satisfy the next column. A sum's empty one repeats until no carry is left."""
        column: cython.pointer[vector[Addend]] = self.columns.data() + self.next_column
        is_carrying: cython.bint = False
        index: cython.int
        for index in range(self.rank + 1):
            row: Reals = self.row(index)
            for addend in column[0]:
                row[self.size + 1] += addend.weight * row[addend.coordinate]
            is_carrying |= row[self.size + 1] != 0
        self.work += (self.rank + 1) * (column.size() + WORK_A_STEP)
        self.next_column += not (column.empty() and is_carrying)
        if is_carrying:
            left: cython.int = self.base
            prime: cython.int = 2
            while left > 1:
                if left % prime:
                    prime += 1
                else:
                    self.divide(prime)
                    left //= prime
            self.reduce(PASSING_GAIN)
            self.settle(False)
        if self.next_column == self.columns.size() or self.room < 0 or not self.is_sound:
            self._plan_listing()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _plan_listing(self) -> cython.void:
        """Estimate the steps at each level as a ball's volume over that of a cell of the lattice."""
        self.reduce(LAST_GAIN)
        self.settle(True)
        radius: Real = sqrt(max(self.room - self.heights[self.rank], 0))
        # The volumes of the unit balls in this dimension and the one before.
        volume: Real = 2
        lower: Real = 1
        scale: Real = 1
        steps: Real = 1
        depth: cython.int
        for depth in range(1, self.rank + 1):
            scale *= radius / sqrt(self.heights[self.rank - depth])
            steps += volume * scale
            volume, lower = lower * 2 * PI / (depth + 1), volume
        self.listing_cost = steps * (WORK_A_STEP + self.rank) / WORK_A_MICROSECOND
        self.choices.resize(self.rank + 1)
        self.centres.assign((self.rank + 1) * self.width, 0)
        for depth in range(self.rank):
            self.centres[self.rank * self.width + depth] = self.slant(self.rank)[depth]
        self.points.assign((self.rank + 2) * self.width, 0)
        self.level = self.rank + (self.room < 0)
        self.choices[self.rank] = Choice(0, 1, self.heights[self.rank])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _list(self, end: Number) -> cython.void:
        """Try each multiple of each basis vector that stays in the ball, the last vector first.

        The top level is the origin's, which is taken once.
        """
        level: cython.int = self.level
        index: cython.Py_ssize_t
        while level <= self.rank and self.work < end and self.is_sound:
            choice: cython.pointer[Choice] = self.choices.data() + level
            if choice.times >= choice.last:
                level += 1
                continue
            choice.times += 1
            self.stale = max(self.stale, level + 1)
            self.work += WORK_A_STEP + self.rank
            centres: Reals = self.centres.data() + level * self.width
            distance: Real = choice.distance
            if level < self.rank:
                above: Reals = centres + self.width
                slants: Reals = self.slant(level)
                distance += (above[level] + choice.times) ** 2 * self.heights[level]
                for index in range(level):
                    centres[index] = above[index] + choice.times * slants[index]
            if level:
                level -= 1
                reach: Real = sqrt(max(self.room - distance, 0) / self.heights[level])
                self.choices[level] = Choice(
                    ceil(-centres[level] - reach) - 1, floor(reach - centres[level]), distance
                )
            elif distance > self.nearest - MARGIN:
                self._try_point()
        self.level, self.is_solved = level, level > self.rank and self.is_sound

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _try_point(self) -> cython.void:
        """Keep the point that the choices make, if its coordinates are different digits that are allowed."""
        point: Reals = self.points.data() + self.stale * self.width
        cell: cython.Py_ssize_t
        self.work += WORK_A_POINT
        while self.stale:
            self.stale, point = self.stale - 1, point - self.width
            row: Reals = self.row(self.stale)
            times: Real = self.choices[self.stale].times
            for cell in range(self.size):
                point[cell] = point[cell + self.width] + times * row[cell]
        taken: Mask = 0
        for cell in range(self.size):
            digit: Mask = ONE << cython.cast(cython.int, point[cell]) if 0 <= point[cell] < self.base else 0
            if not digit & self.domains[cell] & ~taken:
                return
            taken |= digit
        for cell in range(self.size):
            self.found.push_back(cython.cast(cython.char, point[cell]))
        self.is_sound = self.found.size() <= self.most * self.size
