"""The engine for any puzzle: choose a cell, try each digit, and let the network narrow the rest."""

import cython
from cython.cimports.letterlock.cryptarithm.propagation import Network
from cython.cimports.letterlock.cryptarithm.structs import (
    SUM,
    ZERO,
    Node,
    Rule,
    Use,
)
from cython.cimports.libcpp.bit import countr_zero, popcount
from cython.cimports.libcpp.string import string
from cython.cimports.libcpp.vector import vector

from letterlock.cryptarithm.branching import restrictions, unexplored

Mask = cython.typedef(cython.ulonglong)
Number = cython.typedef(cython.longlong)
Branch = cython.struct(
    cell=cython.int, digit=cython.int, choices=cython.int, untried=Mask, mark=cython.size_t
)

ONE = cython.declare(Mask, 1)
WORK_A_MICROSECOND = cython.declare(cython.int, 150)
# What Python takes to check one assignment exactly.
CONFIRMING_WORK = cython.declare(cython.int, 40 * WORK_A_MICROSECOND)
MOST_BYTES = cython.declare(cython.size_t, 1 << 20)
# A call ends on counting this many, and no step counts more, so the tally cannot overflow.
MOST_COUNTED = cython.declare(Number, ONE << 56)

TOP_PULL = cython.declare(cython.double, 0.02)
LEAST_PULL = cython.declare(cython.double, 1e-9)
FOLLOWER_PULL = cython.declare(cython.double, 1e-6)
BUMP = cython.declare(cython.double, 0)
SIZE = cython.declare(cython.double, 1)
DEG = cython.declare(cython.double, 0)
CARRY = cython.declare(cython.double, 1)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def size_of(digits: Mask) -> cython.int:
    return popcount(digits)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def lowest(digits: Mask) -> cython.int:
    return countr_zero(digits)


@cython.final
@cython.cclass
class GeneralEngine:
    """Where bounds and residues cannot settle a full assignment, `confirm` does."""

    network: Network
    confirm: object
    decisions: object
    share: cython.double
    keep: cython.bint
    complete: cython.bint
    fresh: cython.bint
    in_doubt: cython.bint
    found: Number
    levels: vector[Branch]
    pulls: vector[cython.double]
    appeals: vector[cython.double]
    weights: vector[cython.double]
    masks: vector[Mask]
    record: string
    records: string

    def __init__(self, model, confirm, keep):
        self.network, self.confirm, self.keep, self.complete = Network(model), confirm, keep, model.complete
        self.record.resize(model.width)
        self.pulls.resize(self.network.nodes.size())
        self.appeals.assign(self.network.nodes.size(), 1)
        self.weights.assign(self.network.rules.size(), 1)
        for cell in self.network.cells:
            self.appeals[cell] = 1 + DEG * self.network.watchers[cell].size()
            if cell >= model.width:
                self.appeals[cell] *= CARRY
        for cell in model.followers:
            self.appeals[cell] = FOLLOWER_PULL

    def start(self, decisions, share):
        network = self.network
        self.decisions, self.share = decisions, share
        self.levels.clear()
        network.undo(0)
        network.wake_all()
        masks = restrictions(decisions) if decisions else {}
        self.fresh = True
        cell: cython.int
        for cell in network.cells:
            mask: Mask = masks.get(cell, network.domains[cell])
            self.fresh = (
                self.fresh and network.narrow(cell, network.domains[cell] & mask) and network.claim(cell)
            )

    def advance(self, budget: Number):
        end: Number = self.network.work + (budget - 1) * WORK_A_MICROSECOND + 1
        self.found = 0
        self.records.clear()
        while True:
            with cython.nogil:
                self.explore(end)
            if not self.in_doubt:
                return self.found, cython.cast(bytes, self.records)
            self.in_doubt = False
            self.network.work += CONFIRMING_WORK
            if self.confirm(cython.cast(bytes, self.record)):
                self.accept()

    def remainder(self):
        if self.fresh:
            return [(self.decisions, self.share)]
        branches, share = [], self.share
        for level in self.levels:
            share /= level.choices
            branches.append((level.cell, level.digit, level.untried, share))
        return unexplored(self.decisions, branches) if branches else []

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def explore(self, end: Number) -> cython.void:
        if self.fresh:
            self.fresh = False
            self.visit()
        while not self.levels.empty() and not self.in_doubt:
            level: cython.pointer[Branch] = cython.address(self.levels.back())
            if not level.untried:
                self.levels.pop_back()
                continue
            if self.network.work >= end or self.records.size() >= MOST_BYTES or self.found >= MOST_COUNTED:
                return
            self.network.undo(level.mark)
            self.network.work += 1
            level.digit = lowest(level.untried)
            level.untried &= level.untried - 1
            if self.network.narrow(level.cell, ONE << level.digit):
                self.visit()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def visit(self) -> cython.void:
        """Propagate, then branch, or take the solutions that are left."""
        if not self.network.propagate():
            if BUMP and self.network.rules.size():
                self.weights[self.network.culprit] += BUMP
            return
        settled: cython.bint = not self.weigh() and self.complete
        if settled and not self.keep and self.count_at_once():
            return
        best: cython.int = -1
        best_score: cython.double = -1
        opened: cython.int = 0
        cell: cython.int
        self.network.work += self.network.cells.size()
        for cell in self.network.cells:
            size: cython.int = size_of(self.network.domains[cell])
            if size > 1:
                opened += 1
                score: cython.double = (self.pulls[cell] + LEAST_PULL) * self.appeals[cell] / (size * size)
                if score > best_score:
                    best, best_score = cell, score
            self.pulls[cell] = 0
        digits: Mask = self.network.domains[best] if opened else 0
        if opened > settled:
            self.levels.push_back(Branch(best, 0, size_of(digits), digits, self.network.trail.size()))
            return
        for cell in range(cython.cast(cython.int, self.record.size())):
            self.record[cell] = lowest(self.network.domains[cell])
        self.in_doubt = not settled
        if settled and not opened:
            self.accept()
        while digits:
            self.record[best] = lowest(digits)
            self.accept()
            digits &= digits - 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def accept(self) -> cython.void:
        self.found += 1
        if self.keep:
            self.records.append(self.record)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def weigh(self) -> cython.bint:
        """Let each open rule pull on the cells that would soonest make it prune. False if none is open."""
        any_open: cython.bint = False
        index: cython.size_t
        for index in range(self.network.rules.size()):
            if self.network.domains[self.network.first_flag + index]:
                rule: cython.pointer[Rule] = self.network.rules.data() + index
                any_open = True
                self.network.work += rule.end_use - rule.first_use
                self.pull_tops(rule, self.weights[index])
                if rule.relation == ZERO:
                    self.pull_lowest_column(rule, self.weights[index])
        return any_open

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def pull_tops(self, rule: cython.pointer[Rule], weight: cython.double) -> cython.void:
        """The highest open cell of each word narrows its interval most."""
        step: cython.int
        at: cython.int
        for step in range(rule.first_step, rule.end_step):
            node: cython.pointer[Node] = self.network.nodes.data() + self.network.steps[step]
            for at in range(node.first_term, node.end_term):
                cell: cython.int = self.network.terms[at].node
                size: cython.int = size_of(self.network.domains[cell])
                if size > 1:
                    self.pulls[cell] += weight * TOP_PULL / (size if SIZE else 4)
                    if node.kind == SUM:
                        break

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def pull_lowest_column(self, rule: cython.pointer[Rule], weight: cython.double) -> cython.void:
        """The fewer ways there are to finish the lowest open column, the harder it pulls."""
        uses: cython.pointer[Use] = self.network.uses.data()
        first: cython.int = rule.first_use
        while first < rule.end_use and size_of(self.network.domains[uses[first].cell]) == 1:
            first += 1
        end: cython.int = first
        ways: cython.double = 1
        while end < rule.end_use and uses[end].column == uses[first].column:
            ways *= size_of(self.network.domains[uses[end].cell])
            end += 1
        at: cython.int
        for at in range(first, end):
            self.pulls[uses[at].cell] += weight * size_of(self.network.domains[uses[at].cell]) / ways

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def count_at_once(self) -> cython.bint:
        """With no rule left, the choices multiply, if each letter's digits include those before it."""
        ways: Number = 1
        self.masks.clear()
        cell: cython.int
        for cell in self.network.cells:
            digits: Mask = self.network.domains[cell]
            if not self.network.is_letter[cell]:
                ways = min(ways * size_of(digits), MOST_COUNTED)
            elif digits & (digits - 1):
                at: cython.size_t = self.masks.size()
                self.masks.push_back(digits)
                while at and size_of(self.masks[at - 1]) > size_of(digits):
                    self.masks[at], self.masks[at - 1] = self.masks[at - 1], digits
                    at -= 1
        self.network.work += self.network.cells.size()
        index: cython.int
        for index in range(cython.cast(cython.int, self.masks.size())):
            if index and self.masks[index - 1] & ~self.masks[index]:
                return False
            ways = min(ways * max(size_of(self.masks[index]) - index, 0), MOST_COUNTED)
        if ways < MOST_COUNTED:
            self.found += ways
        return ways < MOST_COUNTED
