cimport cython
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libcpp.vector cimport vector

from letterlock.crossword.kernel.board cimport Board
from letterlock.crossword.kernel.structs cimport Choice

cdef struct Branch:
    Choice choice           # `values` is the one being explored
    uint64_t untried
    int tried
    int first_open          # in `order`: the cells before it are settled
    bint fruitful           # a fill was found below it
    double share            # of the whole search, for each unit of mass
    float masses[64]

@cython.final
cdef class Sweep:
    cdef Board board
    cdef bint keep
    cdef bint improving
    cdef vector[int] order
    cdef vector[uint8_t] guide
    cdef vector[Branch] branches
    cdef size_t depth
    cdef vector[uint64_t] conflicts     # [depth] -> a bitset of the slots that the failures below rest on
    cdef size_t conflict_blocks
    cdef tuple decisions
    cdef double share
    cdef bint sound                     # the board has a fill, as far as propagation can tell
    cdef bint fresh                     # the part's own root has not been looked at
    cdef int64_t found
    cdef vector[char] records

    cdef int run(self, int64_t work) except -1 nogil
    cdef int descend(self, double share) except -1 nogil
    cdef int try_next(self) except -1 nogil
    cdef int back_up(self, bint fruitful, bint explored) except -1 nogil
    cdef bint choose_cell(self, Branch* branch) noexcept nogil
    cdef int report(self) except -1 nogil
