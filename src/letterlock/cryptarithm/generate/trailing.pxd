from libcpp.vector cimport vector

from letterlock.cryptarithm.engine.structs cimport Letter
from letterlock.cryptarithm.generate.memo cimport Memo
from letterlock.cryptarithm.generate.structs cimport Ending, Note, Partial


cdef class TrailingColumns:
    cdef Memo memo
    cdef vector[Letter] last, others, ordered
    cdef vector[Ending] endings
    cdef vector[Partial] partials
    cdef vector[unsigned long long] least, widths
    cdef vector[int] first_columns
    cdef vector[int] clearing
    cdef Note* waiting
    cdef Ending ending
    cdef bint applies
    cdef int columns, modulus
    cdef double expected
    cdef long long work

    cdef int count(self, vector[Letter]* letters) noexcept nogil
    cdef void missed(self, long long steps) noexcept nogil
    cdef bint _choose_columns(self, vector[Letter]* letters) noexcept nogil
    cdef void _divide(self, vector[Letter]* letters) noexcept nogil
    cdef void _list(self, size_t depth, int total, unsigned long long free) noexcept nogil
    cdef int _search(self, size_t first, size_t end) noexcept nogil
    cdef long long _order(self) noexcept nogil
    cdef int _start(self, size_t first, size_t end, unsigned long long shift) noexcept nogil
