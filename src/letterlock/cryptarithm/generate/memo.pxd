from libcpp.vector cimport vector

from letterlock.cryptarithm.generate.structs cimport Note


cdef class Memo:
    cdef vector[long long] key, ordered, table
    cdef size_t slots, stride, used

    cdef Note* find(self) noexcept nogil
    cdef void forget(self) noexcept nogil
    cdef long long* _sort(self) noexcept nogil
