from libcpp.string cimport string
from libcpp.vector cimport vector

from letterlock.cryptarithm.engine.linear cimport Sum
from letterlock.cryptarithm.generate.leading cimport LeadingColumns
from letterlock.cryptarithm.generate.structs cimport Place, Row, Shortlist


cdef class Shortlists:
    cdef LeadingColumns leading
    cdef Sum search
    cdef vector[Shortlist] lists
    cdef vector[Row] rows
    cdef string digits
    cdef vector[long long] powers
    cdef vector[Place] terms
    cdef int base, gap
    cdef long long work

    cdef void plan(self, int depth, int length, int addends) noexcept nogil
    cdef long long size(self, int depth, int length) noexcept nogil
    cdef void fill(self, int depth, long long room) noexcept nogil
    cdef void leave_out(self, int depth) noexcept nogil
    cdef bint inherit(self, int depth, int word, long long room) noexcept nogil
    cdef bint can_hold(self, int depth, long long room) noexcept nogil
