cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libcpp.vector cimport vector

from letterlock.crossword.kernel.arena cimport Arena, Mark
from letterlock.crossword.kernel.structs cimport Crossing, Domain, Sieve, Slot

ctypedef Crossing* CrossingPointer

cdef struct SavedDomain:
    int slot
    Domain domain

cdef struct SavedCell:
    int cell
    int level
    uint64_t letters

cdef struct Level:
    size_t domains
    size_t cells
    Mark mark

cdef class Network:
    cdef list tables
    cdef vector[Slot] slots
    cdef vector[uint64_t] cells
    cdef vector[int] cell_levels
    cdef vector[Crossing] crossings
    cdef vector[CrossingPointer] ring_of    # [cell] -> one of its crossings
    cdef vector[CrossingPointer] slot_losses
    cdef vector[int] slot_residues

    cdef Arena arena
    cdef size_t level_bytes                 # the most that one level takes from the arena
    cdef int level
    cdef vector[Level] levels
    cdef vector[SavedDomain] domain_trail
    cdef vector[SavedCell] cell_trail
    cdef size_t saved_domains
    cdef size_t saved_cells

    cdef vector[int] queue
    cdef int queued
    cdef vector[int] settled                # slots that have come down to one word, for the rules to see
    cdef int newly_settled
    cdef int failed                         # the slot to blame for the last failure
    cdef int64_t work                       # about one a nanosecond

    cdef vector[uint32_t] words             # scratch
    cdef vector[uint64_t] letters
    cdef vector[Sieve] sieves

    cdef int push(self) except -1 nogil
    @cython.final
    cdef void pop(self) noexcept nogil
    cdef int retreat(self, float reuse) except -1 nogil
    cdef int reindex(self, int slot) except -1 nogil
    @cython.final
    cdef void save(self, int slot) noexcept nogil
    @cython.final
    cdef void own(self, int slot) noexcept nogil
    @cython.final
    cdef void enqueue(self, int slot) noexcept nogil
    @cython.final
    cdef void set_cell(self, int cell, uint64_t letters) noexcept nogil
    @cython.final
    cdef void narrow(self, Crossing* source, uint64_t letters, bint known) noexcept nogil
    @cython.final
    cdef void note_loss(self, Crossing* crossing, uint64_t lost, float kept) noexcept nogil
    cdef bint remove(self, int slot, int word) noexcept nogil
    cdef void cut(self, int slot, int end) noexcept nogil
    cdef void keep_only(self, int slot, int word) noexcept nogil
    cdef void shrunk(self, int slot) noexcept nogil
    @cython.final
    cdef void filter(self, int slot) noexcept nogil
    @cython.final
    cdef void revise(self, int slot) noexcept nogil
    @cython.final
    cdef int dequeue(self) noexcept nogil
    cdef bint make_consistent(self) noexcept nogil
