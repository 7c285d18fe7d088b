"""A naive solver of cryptarithms, which shares no code with the package, and random puzzles for it.

Python's own parser reads the text, every assignment is tried, and the arithmetic is in fractions.
"""

import ast
import operator
import re
from fractions import Fraction
from itertools import permutations, product


class OutOfReach(Exception):
    """A power is irrational or huge, so the oracle has no answer."""


def power(base, exponent):
    if exponent.denominator > 1:
        if base < 0:
            raise ZeroDivisionError
        if exponent.denominator > 64 or max(base.numerator, base.denominator) > 2**50:
            raise OutOfReach
        root = Fraction(*(round(part ** (1 / exponent.denominator)) for part in base.as_integer_ratio()))
        if root**exponent.denominator != base:
            raise OutOfReach
        base = root
    if abs(exponent.numerator) * (max(abs(base.numerator), base.denominator) - 1).bit_length() > 20_000:
        raise OutOfReach
    return base**exponent.numerator


OPERATIONS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: power,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def value(node, numbers):
    if isinstance(node, ast.Name):
        return Fraction(numbers[int(node.id[1:])])
    if isinstance(node, ast.UnaryOp):
        return -value(node.operand, numbers)
    if isinstance(node, ast.BinOp):
        return Fraction(OPERATIONS[type(node.op)](value(node.left, numbers), value(node.right, numbers)))
    sides = [value(side, numbers) for side in (node.left, *node.comparators)]
    return all(OPERATIONS[type(sign)](*sides[at : at + 2]) for at, sign in enumerate(node.ops))


def solutions(text, base=10, zeros="none", given=None):
    """The set of keys of the solutions."""
    words = re.findall(r"[\w?]+", text)
    names = iter(range(len(words)))
    source = re.sub(r"[\w?]+", lambda _: f"w{next(names)}", text).replace("^", "**")
    trees = [
        ast.parse(part.strip(), mode="eval").body for part in re.sub(r"(?<![<>!])=", "==", source).split(";")
    ]
    letters = sorted({symbol for symbol in text if symbol.isalpha()})
    found = set()
    for digits in permutations(range(base), len(letters)):
        known = dict(zip(letters, digits, strict=True))
        if any(known[letter] != digit for letter, digit in (given or {}).items()):
            continue
        for blanks in product(range(base), repeat=text.count("?")):
            numbers = spelled(words, known, iter(blanks), base, zeros)
            try:
                if numbers and all(value(tree, numbers) for tree in trees):
                    found.add((tuple(known.items()), blanks))
            except ZeroDivisionError:
                continue
    return found


def spelled(words, known, blanks, base, zeros):
    numbers = []
    for word in words:
        digits = [next(blanks) if c == "?" else int(c) if c.isdigit() else known[c] for c in word]
        allowed = word[0] == "0" or zeros == "any" or (zeros == "single" and len(word) == 1)
        if digits[0] == 0 and not allowed:
            return None
        numbers.append(sum(digit * base**place for place, digit in enumerate(reversed(digits))))
    return numbers


def key(solution):
    return tuple(sorted(solution.items())), solution.blanks


def random_puzzle(random, operators=("+", "-", "*", "/", "//", "%", "^"), longest=3):
    """A text and its rules, with few enough assignments to try them all."""
    base = random.choice([2, 3, 4, 5, 6, 7, 10, 10, 16, 37, 64])
    cells = 4 if base <= 6 else 3 if base <= 10 else 2 if base < 64 else 1
    letters = "ABCD"[: random.randint(1, min(cells, base))]
    blanks = ["?"] * random.randint(0, cells - len(letters))

    def word(longest):
        symbols = random.choices(letters * 3 + "0123456789"[: min(base, 4)], k=random.randint(1, longest))
        if blanks and random.random() < 0.3:
            symbols[random.randrange(len(symbols))] = blanks.pop()
        return "".join(symbols)

    def expression(depth, longest):
        minus = "-" * (random.random() < 0.15)
        if depth == 0 or random.random() < 0.2:
            return minus + word(longest)
        sign = random.choice(operators)
        right = expression(depth - 1, 1 if sign == "^" else longest)
        text = f"{expression(depth - 1, longest)} {sign} {right}"
        return f"{minus}({text})" if random.random() < 0.6 else text

    def statement():
        sides = [expression(random.randint(0, 2), longest) for _ in range(random.choice([2] * 9 + [3]))]
        if random.random() < 0.25 and "?" not in sides[0]:
            # Nearly the same on both sides, so that large values are often equal.
            sides[1] = sides[0].replace(
                random.choice(letters), random.choice(letters + "1"), random.randint(1, 3)
            )
        return f" {random.choice(['='] * 6 + ['!=', '<', '<=', '>', '>='])} ".join(sides)

    text = "; ".join(statement() for _ in range(random.choice([1, 1, 1, 2])))
    given = {"A": random.randrange(base)} if "A" in text and random.random() < 0.1 else {}
    return text, {"base": base, "zeros": random.choice(["none", "single", "any"]), "given": given}
