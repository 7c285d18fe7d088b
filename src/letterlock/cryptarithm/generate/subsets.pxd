from libcpp.vector cimport vector


cdef class SubsetSums:
    cdef vector[long long] values
    cdef vector[unsigned long long] sums
    cdef bint repeats
    cdef long long work

    cdef void mark(self, long long rest, int wanted, char* barren) noexcept nogil
    cdef bint _is_in_reach(self, long long rest, int wanted) noexcept nogil
    cdef void _mark_exactly(self, int rest, int wanted, char* barren) noexcept nogil
