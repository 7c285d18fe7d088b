from libc.stdint cimport int64_t, uint8_t, uint64_t
from libcpp.random cimport mt19937_64
from libcpp.vector cimport vector

from letterlock.crossword.kernel.beliefs cimport Beliefs
from letterlock.crossword.kernel.board cimport Board
from letterlock.crossword.kernel.structs cimport Choice

cdef enum Outcome:
    UNDECIDED
    FOUND
    REFUTED

cdef class Hunt:
    cdef Board board
    cdef Beliefs beliefs
    cdef mt19937_64 random
    cdef float noise
    cdef vector[int] cells          # those that may be open
    cdef vector[float] failures     # [slot] -> its length, plus the failures that it took part in
    cdef vector[int64_t] last_failures  # [slot] -> the number of its last failure in this run
    cdef vector[uint8_t] phases     # [cell] -> the letter to try first, if it is under MOST_LETTERS
    cdef vector[Choice] choices     # one for each level above that of the assumptions
    cdef bint sound
    cdef bint consistent
    cdef int64_t failed
    cdef double patience

    cdef float uniform(self) noexcept nogil
    cdef bint has_restarted(self) noexcept nogil
    cdef int rebase(self) except -1 nogil
    cdef void restart(self) noexcept nogil
    cdef int search(self, int64_t stop, int64_t most_failures) except -1 nogil
    cdef int run(self, int64_t work) except -1 nogil
    cdef void blame(self) noexcept nogil
    cdef int choose_cell(self) noexcept nogil
    cdef uint64_t choose_letter(self, int cell) noexcept nogil
    cdef bytes record(self)
