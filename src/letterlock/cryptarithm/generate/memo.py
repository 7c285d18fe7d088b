"""Remembers two numbers for each of many keys, and forgets them all when it is full."""

import cython
from cython.cimports.letterlock.cryptarithm.generate.structs import Note

Mask = cython.typedef(cython.ulonglong)
Number = cython.typedef(cython.longlong)

# The table starts small, since most searches are. Each time that it fills, it starts again this much larger.
FIRST_SLOTS = cython.declare(cython.size_t, 256)
GROWTH = cython.declare(cython.int, 4)
# A larger table finds more, but no faster: it misses the processor's cache.
MOST_BYTES = cython.declare(cython.size_t, 1 << 23)
NOTE_SIZE = cython.declare(cython.int, 2)
# 2 ** 64 over the golden ratio, as in Fibonacci hashing.
SCRAMBLER = cython.declare(Mask, 0x9E3779B97F4A7C15)


@cython.final
@cython.cclass
class Memo:
    """Put up to `longest_key` numbers in `key`, in any order, and call `find`."""

    def __init__(self, longest_key):
        # A slot holds a note, then one more than the key's length or 0 if it is free, and then the key.
        self.stride = NOTE_SIZE + 1 + longest_key
        self.ordered.resize(longest_key)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def find(self) -> cython.pointer[Note]:
        """The key's note, which is all 0 if the key is new. The pointer lasts until the next call."""
        if 2 * self.used >= self.slots:
            self.forget()
        length: cython.int = self.key.size()
        key: cython.pointer[Number] = self._sort()
        scrambled: Mask = 0
        index: cython.int
        for index in range(length):
            scrambled = (scrambled ^ scrambled >> 32 ^ key[index]) * SCRAMBLER
        slot: cython.size_t = scrambled >> 32
        while True:
            slot = (slot + 1) & (self.slots - 1)
            held: cython.pointer[Number] = self.table.data() + slot * self.stride + NOTE_SIZE
            if not held[0]:
                self.used, held[0] = self.used + 1, length + 1
                for index in range(length):
                    held[index + 1] = key[index]
            difference: Number = held[0] ^ (length + 1)
            for index in range(length):
                difference |= held[index + 1] ^ key[index]
            if not difference:
                return cython.cast(cython.pointer[Note], held - NOTE_SIZE)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def forget(self) -> cython.void:
        slots: cython.size_t = max(self.slots * GROWTH, FIRST_SLOTS)
        if slots * self.stride * cython.sizeof(Number) <= MOST_BYTES:
            self.slots = slots
        self.table.assign(self.slots * self.stride, 0)
        self.used = 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _sort(self) -> cython.pointer[Number]:
        """Place each number by counting the lesser ones. For so few, that is faster than mispredicting."""
        key: cython.pointer[Number] = self.key.data()
        index: cython.size_t
        other: cython.size_t
        for index in range(self.key.size()):
            rank: cython.size_t = 0
            for other in range(self.key.size()):
                rank += key[other] < key[index] + (other < index)
            self.ordered[rank] = key[index]
        return self.ordered.data()
