"""A toy problem for the driver's own tests: queens that do not attack each other."""

import json
import os
from itertools import permutations

from letterlock.search.engine import Problem

COUNTS = {8: 92, 9: 352, 10: 724}


def naive_queens(size):
    return [
        columns
        for columns in permutations(range(size))
        if all(len({column + sign * row for row, column in enumerate(columns)}) == size for sign in (1, -1))
    ]


class QueensEngine:
    def __init__(self, size, keep):
        self.size, self.keep, self.stack, self.starts = size, keep, [], 0

    def start(self, decisions, share):
        self.stack = [(tuple(decisions), share)]
        self.starts += 1

    def advance(self, budget):
        found = []
        for _ in range(budget // 8 + 1):
            if not self.stack:
                break
            placed, share = self.stack.pop()
            if len(placed) == self.size:
                found.append(bytes(placed))
            taken = {old + sign * away for away, old in enumerate(placed[::-1], 1) for sign in (-1, 0, 1)}
            free = [column for column in range(self.size) if column not in taken]
            self.stack += [((*placed, column), share / len(free)) for column in reversed(free)]
        return len(found), b"".join(found) if self.keep else b""

    def remainder(self):
        return self.stack[:]


class Queens(Problem):
    def __init__(self, size, arrivals=None):
        """`arrivals` is a file in which each process that unpickles the problem writes its id."""
        self.size, self.arrivals = size, arrivals

    def __setstate__(self, state):
        vars(self).update(state)
        if self.arrivals:
            with open(self.arrivals, "a") as file:
                print(os.getpid(), file=file)

    def engine(self, keep):
        return QueensEngine(self.size, keep)

    def decode(self, count, records):
        return [tuple(records[at : at + self.size]) for at in range(0, len(records), self.size)]

    def render(self, count, records, as_json):
        show = json.dumps if as_json else str
        return "".join(f"{show(columns)}\n" for columns in self.decode(count, records)).encode()

    def identity(self):
        return {"board": str(self.size)}
