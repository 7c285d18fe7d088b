from libc.stdint cimport uint64_t

# Cython's own declarations are templates, which it instantiates wrongly for an element of a vector.
cdef extern from "<bit>" namespace "std" nogil:
    int popcount(uint64_t)
    int countr_zero(uint64_t)
    int countl_zero(uint64_t)
    bint has_single_bit(uint64_t)
