"""Turns an engine's records into solutions, three times as fast as calling their class would."""

import cython


def solutions_of(kind, puzzle, count: cython.Py_ssize_t, records: bytes):
    """An instance of `kind` for each record, with its `_puzzle` and `_record` set."""
    width: cython.Py_ssize_t = len(records) // max(count, 1)
    new = kind.__new__
    index: cython.Py_ssize_t
    for index in range(count):
        solution = new(kind)
        solution._puzzle, solution._record = puzzle, records[index * width : (index + 1) * width]
        # It can be in no cycle, and the collector would spend longer on a million than it took to find them.
        PyObject_GC_UnTrack(cython.cast(cython.p_void, solution))  # noqa: F821
        yield solution
