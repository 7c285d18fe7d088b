from libcpp.vector cimport vector


cpdef bint is_symbol(Py_UCS4 character) except? -1
cpdef bint is_invisible(Py_UCS4 character) except? -1

cdef class WordReader:
    cdef readonly str text
    cdef readonly object puzzle
    cdef int base
    cdef Py_ssize_t at
    cdef bint zero_alone, zero_first, respelled
    cdef vector[int] ascii_cells, digits
    cdef dict folded_cells, letters
    cdef list domains, symbols

    cdef tuple word(self, Py_ssize_t end, bint spaced)
    cdef bint forbid_leading_zero(self, tuple word) except *
    cdef bint at_point(self, Py_ssize_t end) except *
    cdef list fraction(self, Py_ssize_t end, bint spaced)
    cdef tuple quoted_number(self)
    cdef bint skip(self, bint new_lines) except *
    cdef int cell(self) except *
    cdef int new_cell(self, str symbol) except *
    cdef int numeral(self, int digit) except *
    cdef match(self, pattern)
    cdef error(self, reason)
    cdef unexpected(self, wanted)
