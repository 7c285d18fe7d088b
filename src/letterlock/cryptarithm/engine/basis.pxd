from libcpp.vector cimport vector


cdef class Basis:
    cdef int size, rank, width, unchecked
    cdef double middle, room
    cdef bint is_sound
    cdef long long work
    cdef vector[double] rows, shadows, slants, heights

    cdef void begin(self, int size, int base, double room)
    cdef double* row(self, int index) noexcept nogil
    cdef double* slant(self, int index) noexcept nogil
    cdef void divide(self, int prime) noexcept nogil
    cdef void reduce(self, double gain) noexcept nogil
    cdef void settle(self, bint anew) noexcept nogil
    cdef void _subtract(self, int index, int other, double times) noexcept nogil
    cdef void _shorten(self, int index, int first, double beyond) noexcept nogil
    cdef void _swap(self, int index) noexcept nogil
    cdef void _measure(self) noexcept nogil
    cdef bint _is_last_decided(self) noexcept nogil
