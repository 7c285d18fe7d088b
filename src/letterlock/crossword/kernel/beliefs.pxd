cimport cython
from libcpp.vector cimport vector

from letterlock.crossword.kernel.board cimport Board
from letterlock.crossword.kernel.structs cimport Crossing

@cython.final
cdef class Beliefs:
    cdef Board board
    cdef size_t letters             # in the alphabet
    cdef vector[float] messages     # [crossing][letter] -> the letter's share of the slot's weight there
    cdef vector[float] first_messages   # the same before any choice
    cdef vector[int] sizes          # [slot] -> the size of its domain when its messages were last set

    cdef vector[int] positions      # scratch: a slot's open positions...
    cdef vector[double] heard       # ...and for each letter at each, what the other slots say of it...
    cdef vector[double] sums        # ...and the weight of the words that have it

    cdef int open(self) except -1 nogil
    cdef void weigh_letters(self, int cell, float* masses) noexcept nogil
    cdef float* message(self, Crossing* crossing) noexcept nogil
    cdef void catch_up(self) noexcept nogil
    cdef int listen(self, int slot) noexcept nogil
    cdef void revise(self, int slot) noexcept nogil
    cdef void tell(self, Crossing* crossing, double* sums, double* heard) noexcept nogil
