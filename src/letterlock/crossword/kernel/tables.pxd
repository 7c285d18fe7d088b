from libc.stdint cimport uint8_t, uint32_t, uint64_t

from letterlock.crossword.kernel.structs cimport Domain, Table

cdef size_t table_bytes(size_t size, size_t length, size_t letters) noexcept nogil
cdef Table* lay_out(char* memory, int size, size_t length, size_t letters) noexcept nogil
cdef void index_position(Table* table, size_t position) noexcept nogil
cdef void copy_words(Table* source, uint32_t* words, Table* target) noexcept nogil
cdef void open_domain(Domain* domain, Table* table, uint64_t* bits) noexcept nogil

cdef class WordTable:
    cdef Table* table
    cdef bytearray memory
    cdef int[::1] scores
