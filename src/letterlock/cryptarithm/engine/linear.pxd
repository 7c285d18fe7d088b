from libcpp.string cimport string
from libcpp.vector cimport vector

from letterlock.cryptarithm.engine.structs cimport Letter, Level, Reach, State


cdef class Sum:
    cdef vector[Letter] letters, ranked
    cdef vector[Level] levels
    cdef vector[Reach] table
    cdef vector[State] states
    cdef vector[unsigned long long] residues
    cdef vector[long long] weights, terms
    cdef string record, records
    cdef int base, depth, sweep_depth, sieved_depth
    cdef bint keep
    cdef long long slack, found, steps, table_due, residues_due

    cdef void begin(self, long long target) noexcept nogil
    cdef bint explore(self, long long steps, long long enough) noexcept nogil
    cdef void _arrange(self, Level* root) noexcept nogil
    cdef void _prepare_sweeps(self) noexcept nogil
    cdef void _order(self, Level* root) noexcept nogil
    cdef void _build_residues(self) noexcept nogil
    cdef void _keep(self, unsigned long long digits) noexcept nogil
    cdef void _keep_swept(self, int count) noexcept nogil
    cdef bint _sweep_untried(self, int depth, long long enough) noexcept nogil
    cdef long long _sweep(self, int depth, int count, long long enough) noexcept nogil
    cdef unsigned long long _by_bounds(self, int depth, long long rest, unsigned long long free) noexcept nogil
