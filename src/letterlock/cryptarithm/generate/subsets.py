"""Which number words can start a set whose values add up, as those of a doubly true sum must."""

import cython
from cython.cimports.libcpp.algorithm import sort

Mask = cython.typedef(cython.ulonglong)
Number = cython.typedef(cython.longlong)

# Below this, listing the sums that values can make costs less than the branches that it cuts off.
LARGEST_TABLED_REST = cython.declare(cython.int, 1024)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def add_shifted(
    target: cython.pointer[Mask], source: cython.pointer[Mask], width: cython.uint, shift: cython.uint
) -> cython.void:
    """Set each bit of the target that is `shift` above a bit of the source."""
    below: Mask = 0
    index: cython.uint
    for index in range(width - shift // 64):
        target[index + shift // 64] |= source[index] << shift % 64 | below
        below = source[index] >> 1 >> (63 - shift % 64)


@cython.final
@cython.cclass
class SubsetSums:
    """Fill in `values`, none above the rest, and call `mark`. `work` then counts the numbers that it read."""

    def __init__(self, repeats):
        self.repeats = repeats

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def mark(self, rest: Number, wanted: cython.int, barren: cython.p_char) -> cython.void:
        """Set `barren` for values that cannot make the rest with later ones, `wanted` in all.

        If the rest is large, some such values may be missed.
        """
        self.work = self.values.size()
        index: cython.size_t
        if rest < LARGEST_TABLED_REST:
            self._mark_exactly(rest, wanted, barren)
        elif not self._is_in_reach(rest, wanted):
            for index in range(self.values.size()):
                barren[index] = True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _is_in_reach(self, rest: Number, wanted: cython.int) -> cython.bint:
        """Whether the rest lies between the sums of the lowest and of the highest values."""
        sort(self.values.begin(), self.values.end())
        least: Number = 0
        most: Number = 0
        index: cython.int
        for index in range(wanted):
            rank: cython.int = 0 if self.repeats else index
            least += self.values[rank]
            most += self.values[self.values.size() - 1 - rank]
        return least <= rest <= most

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _mark_exactly(self, rest: cython.int, wanted: cython.int, barren: cython.p_char) -> cython.void:
        # Row n has a bit for each sum that n of the values seen so far can make.
        width: cython.int = rest // 64 + 1
        count: cython.int = self.values.size()
        self.work *= wanted * width
        self.sums.assign(wanted * width, 0)
        sums: cython.pointer[Mask] = self.sums.data()
        sums[0] = 1
        index: cython.int
        row: cython.int
        for index in range(count - 1, -1, -1):
            value: cython.int = self.values[index]
            # Going up the rows, a value is added to sums that hold it already.
            for row in range(wanted - 1 if self.repeats else 0):
                add_shifted(sums + (row + 1) * width, sums + row * width, width, value)
            others: cython.uint = rest - value
            barren[index] = not sums[(wanted - 1) * width + others // 64] >> others % 64 & 1
            for row in range(0 if self.repeats else min(wanted - 1, count - index), 0, -1):
                add_shifted(sums + row * width, sums + (row - 1) * width, width, value)
