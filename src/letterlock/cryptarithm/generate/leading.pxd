from libcpp.vector cimport vector

from letterlock.cryptarithm.engine.linear cimport Sum
from letterlock.cryptarithm.engine.structs cimport Letter
from letterlock.cryptarithm.generate.memo cimport Memo
from letterlock.cryptarithm.generate.spellings cimport Spellings
from letterlock.cryptarithm.generate.tally cimport Tally


cdef class LeadingColumns:
    cdef Tally tally
    cdef Spellings spellings
    cdef Sum search
    cdef vector[int] words
    cdef vector[long long] weights
    cdef Memo verdicts
    cdef int base, places_kept, top
    cdef long long work

    cdef void find_top(self) noexcept nogil
    cdef bint can_hold(self, int missing, int length, bint glance) noexcept nogil
    cdef bint _cancels(self, int column) noexcept nogil
    cdef void collapse(self, int low) noexcept nogil
    cdef void weigh(self, int word, int low, int top, long long weight) noexcept nogil
    cdef Letter letter(self, size_t slot, int cell) noexcept nogil
