from libcpp.vector cimport vector

from letterlock.cryptarithm.engine.linear cimport Sum
from letterlock.cryptarithm.generate.spellings cimport Spellings
from letterlock.cryptarithm.generate.structs cimport Entry, Place
from letterlock.cryptarithm.generate.trailing cimport TrailingColumns


cdef class Tally:
    cdef vector[Entry] entries
    cdef vector[Place] places
    cdef vector[long long] coefficients
    cdef vector[int] uses, leads, letters, slots
    cdef Sum search
    cdef TrailingColumns trailing
    cdef int base, places_kept
    cdef long long work

    cdef void enter(self, Spellings spellings, int word, long long value, bint may_be_zero)
    cdef void add(self, int word, int sign) noexcept nogil
    cdef void remove(self, int word, int sign) noexcept nogil
    cdef int judge(self) noexcept nogil
