"""Turns a puzzle into the nodes and rules, all over integers, that the general engine prunes with.

A fraction is a numerator and a denominator, and comparing two multiplies out. Whatever is linear collapses
to a form: one coefficient for each node.
"""

from math import gcd

from letterlock.cryptarithm import puzzle as tokens
from letterlock.cryptarithm.engine.forms import (
    CONSTANT,
    ONE,
    Form,
    added,
    form_of,
    is_constant,
    split_columns,
    terms_of,
)
from letterlock.cryptarithm.engine.roots import with_whole_roots
from letterlock.cryptarithm.puzzle import NEGATE, Comparison, Program, Puzzle
from letterlock.errors import BadInput

# As in structs.pxd. A `POWER` reads a negative exponent as 0. Every kind past `SUM` has two operands:
# a `FACTORIAL` ignores its second, and `PRIME` tests the first divided by the second.
DIGIT, SUM, PRODUCT, FLOOR, REMAINDER, POWER, ROOT, FACTORIAL, PRIME = range(9)
ZERO, NOT_NEGATIVE, NOT_ZERO = range(3)

Ratio = tuple[Form, Form]
Node = tuple[int, int, tuple[tuple[int, int], ...]]
"""A kind; a domain or a constant; and each operand with its coefficient, the largest first."""

# Far beyond any printed puzzle, and one step of the search still takes well under a tenth of a second.
MOST_NODES = 3000
# Each cell of a word has a coefficient as long as the word, and this many digits take 0.1 s to work out.
MOST_COEFFICIENT_DIGITS = 10_000_000
# Larger powers of numerals are left to the bounds.
MOST_FOLDED_BITS = 4096
MOST_MULTIPLIED_BITS = 1 << 16
# With fewer cells, an equation as a whole prunes as well as its columns do, and faster.
FEWEST_CELLS_FOR_COLUMNS = 11
# Past this, an equation as a whole needs wide bounds, which are slower than its columns.
LARGEST_PLAIN_WEIGHT = 1 << 56


class _Irrational(Exception):
    """A fractional power is an operand, and no integer node can stand for it."""


class Model:
    """The first nodes are the puzzle's cells. Operands come before the nodes that use them."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.base, self.width = puzzle.base, len(puzzle.domains)
        self.letters = list(puzzle.letters.values())
        self.nodes: list[Node] = [(DIGIT, domain, ()) for domain in puzzle.domains]
        self.rules: list[tuple[int, int]] = []
        self.complete = True
        """Whether the rules say all that the puzzle does."""
        self.followers: set[int] = set()
        """Blanks in the result of a product, which are not worth branching on."""
        self.by_columns = False
        """Whether some sum has been split into its columns."""
        self._equations: list[Form] = []
        self._known: dict[Node, int] = {}
        self._signed: set[int] = set()
        self._check_size()
        blanks = set(puzzle.blanks)
        for left, relation, right in puzzle.comparisons:
            self._add((left, relation, right), puzzle.domains)
            for result, other in ((left, right), (right, left)) if blanks and relation == "=" else ():
                if len(result) == 1 and "*" in other:
                    self.followers.update(blanks.intersection(result[0]))
        is_linear = all(kind <= SUM for kind, _, _ in self._known)
        for equation in self._equations:
            self._equate(equation, is_linear)

    def _add(self, comparison: Comparison, domains: list[int]) -> None:
        try:
            self._compare(*comparison)
        except _Irrational:
            is_short = len(comparison[0]) + len(comparison[2]) <= MOST_NODES
            rewritten = with_whole_roots(comparison, domains) if is_short else None
            self.complete = self.complete and rewritten is not None
            for other in rewritten or ():
                self._add(other, domains)

    def _compare(self, left: Program, relation: str, right: Program) -> None:
        (first, first_root), (second, second_root) = self._evaluate(left), self._evaluate(right)
        if first_root != ONE or second_root != ONE:
            # From `x ^ (p / q) = y` follows `x ^ p = y ^ q`.
            self.complete = False
            if relation != "=" and not all(map(self._is_natural, (*first, *second))):
                return
            first, second = self._raised(first, second_root), self._raised(second, first_root)
        gap = added(self._times(first[0], second[1]), self._times(second[0], first[1]), -1)
        if relation == "=":
            self._equations.append(gap)
        elif relation == "!=":
            self._require(NOT_ZERO, gap)
        else:
            for denominator in (first[1], second[1]):
                gap = gap if self._is_natural(denominator) else self._times(gap, denominator)
            least = {} if relation.endswith("=") else {CONSTANT: -1}
            self._require(NOT_NEGATIVE, added(least, gap, 1 if relation[0] == ">" else -1))

    def _evaluate(self, program: Program) -> tuple[Ratio, Form]:
        """A ratio, and which root of it the program stands for."""
        stack: list[Ratio] = []
        for position, token in enumerate(program, 1):
            if not isinstance(token, str):
                if len(token) * self.width > MOST_COEFFICIENT_DIGITS:
                    raise BadInput(
                        f"the puzzle is too large: a word of {len(token):,} digits among so many blanks"
                    )
                stack.append((form_of(token, self.base), ONE))
            elif token == NEGATE:
                stack[-1] = added({}, stack[-1][0], -1), stack[-1][1]
            elif token == tokens.FACTORIAL:
                stack[-1] = self._factorial(*stack[-1]), ONE
            elif token == tokens.PRIME:
                stack[-1] = self._binary(PRIME, *stack[-1]), ONE
            elif token != "^":
                right = stack.pop()
                stack[-1] = self._operate(stack[-1], token, right)
            else:
                exponent, root = stack.pop()
                if root != ONE and (position < len(program) or not self._is_natural(root)):
                    raise _Irrational
                stack[-1] = self._raised(stack[-1], exponent)
                if root != ONE:
                    return stack[0], root
        return stack[0], ONE

    def _operate(self, left: Ratio, operator: str, right: Ratio) -> Ratio:
        times = self._times
        if operator == "*":
            return times(left[0], right[0]), times(left[1], right[1])
        if operator == tokens.ROOT:
            whole = left[0] if left[1] == ONE else self._binary(FLOOR, *left)
            return self._binary(ROOT, whole, right[0]), ONE
        first, second = (
            (left[0], right[0])
            if left[1] == right[1]
            else (times(left[0], right[1]), times(right[0], left[1]))
        )
        if operator not in "+-":
            self._forbid_zero(right[0])
        if operator == "/":
            return first, second
        if operator == "//":
            return self._binary(FLOOR, first, second), ONE
        common = left[1] if left[1] == right[1] else times(left[1], right[1])
        if operator == "%":
            return self._binary(REMAINDER, first, second), common
        return added(first, second, 1 if operator == "+" else -1), common

    def _factorial(self, top: Form, bottom: Form) -> Form:
        if bottom != ONE:
            self._require(ZERO, self._binary(REMAINDER, top, bottom))
            top = self._binary(FLOOR, top, bottom)
        if not self._is_natural(top):
            self._require(NOT_NEGATIVE, top)
        return self._binary(FACTORIAL, top, ONE)

    def _raised(self, base: Ratio, exponent: Form) -> Ratio:
        top, bottom = self._power(base[0], exponent), self._power(base[1], exponent)
        if not self._is_natural(exponent):
            opposite = added({}, exponent, -1)
            top = self._times(top, self._power(base[1], opposite))
            bottom = self._times(bottom, self._power(base[0], opposite))
            self._forbid_zero(bottom)
        return top, bottom

    def _power(self, base: Form, exponent: Form) -> Form:
        if base == ONE or exponent == ONE:
            return base
        if is_constant(exponent):
            times, number = max(exponent.get(CONSTANT, 0), 0), base.get(CONSTANT, 0)
            if not times or (is_constant(base) and number.bit_length() * times <= MOST_FOLDED_BITS):
                return added({}, ONE, number**times)
        return self._binary(POWER, base, exponent)

    def _times(self, left: Form, right: Form) -> Form:
        if left is ONE or right is ONE:
            return right if left is ONE else left
        for constant, form in ((left, right), (right, left)):
            if is_constant(constant):
                factor = constant.get(CONSTANT, 0)
                largest = max(map(abs, form.values()), default=0)
                # Only a long run of products grows this large, and multiplying it out takes quadratic time.
                if largest <= 1 or factor.bit_length() + largest.bit_length() <= MOST_MULTIPLIED_BITS:
                    return added({}, form, factor)
        return self._binary(PRODUCT, left, right)

    def _binary(self, kind: int, left: Form, right: Form) -> Form:
        first, second = self._operand(left), self._operand(right)
        if kind == PRODUCT and first > second:
            first, second = second, first
        node = self._node((kind, 0, ((first, 1), (second, 1))))
        if first in self._signed or second in self._signed:
            self._signed.add(node)
        return {node: 1}

    def _operand(self, form: Form) -> int:
        if len(form) == 1:
            [(node, weight)] = form.items()
            if node != CONSTANT and weight == 1:
                return node
        node = self._sum(form)
        if not self._is_natural(form):
            self._signed.add(node)
        return node

    def _sum(self, form: Form) -> int:
        return self._node((SUM, form.get(CONSTANT, 0), terms_of(form)))

    def _node(self, node: Node) -> int:
        index = self._known.setdefault(node, len(self.nodes))
        if index == len(self.nodes):
            self.nodes.append(node)
            if index >= MOST_NODES:
                self._check_size()
        return index

    def _check_size(self) -> None:
        if len(self.nodes) > MOST_NODES:
            raise BadInput(
                f"the puzzle is too large: it has over {MOST_NODES:,} blanks, operands and operations"
            )

    def _is_natural(self, form: Form) -> bool:
        """Whether it plainly cannot be negative."""
        return min(form.values(), default=0) >= 0 and self._signed.isdisjoint(form)

    def _forbid_zero(self, form: Form) -> None:
        if self._is_natural(form):
            for node in form:
                if node == CONSTANT or (node < self.width and not self.nodes[node][1] & 1):
                    return
        self._require(NOT_ZERO, form)

    def _require(self, relation: int, form: Form) -> None:
        self.rules.append((relation, self._sum(form)))

    def _equate(self, form: Form, is_linear: bool) -> None:
        weights = [weight for node, weight in form.items() if node != CONSTANT]
        if form.get(CONSTANT, 0) % (gcd(*weights) or 1):
            form = ONE
        elif is_linear and weights:
            is_long = (
                len(weights) >= FEWEST_CELLS_FOR_COLUMNS or max(map(abs, weights)) > LARGEST_PLAIN_WEIGHT
            )
            if is_long and self._add_columns(form):
                return
        self._require(ZERO, form)

    def _add_columns(self, form: Form) -> bool:
        """Add a rule for each column of a sum, with a cell for each carry. True if they cover all of it."""
        columns, covered = split_columns(form, self.base)
        if not columns or len(self.nodes) + 2 * len(columns) > MOST_NODES // 2:
            return False
        self.by_columns = True
        carry: Form = {}
        for place, (column, low, high) in enumerate(columns, 1):
            column, carry = added(column, carry), {}
            if not covered or place < len(columns):
                carry = {len(self.nodes): 1, CONSTANT: low} if low else {len(self.nodes): 1}
                self.nodes.append((DIGIT, (2 << high - low) - 1, ()))
            self._require(ZERO, added(column, carry, -self.base))
        return covered
