"""Cryptarithms to time: seeded ones of every kind, or those of a folder of cases."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZБГДЖЗИЛПФЦЧШЩЪЫЭЮЯΔΘΛΞΠΣΦΨΩԱԲԳԴԵԶԷԸԹԺԻ"


class Case(NamedTuple):
    kind: str
    text: str
    base: int = 10
    count: int | None = None


class Setter:
    """Hides the digits of true arithmetic behind letters, so that each puzzle has a solution."""

    def __init__(self, random: Random, base: int) -> None:
        self.random, self.base = random, base
        self.letters = random.sample(SYMBOLS[: max(base, 26)], base)

    def number(self, length: int) -> int:
        return self.random.randrange(self.base ** (length - 1), self.base**length)

    def digits(self, number: int) -> list[int]:
        return [*self.digits(number // self.base), number % self.base] if number else []

    def write(self, pattern: str, *numbers: int) -> str:
        return pattern.format(*("".join(self.letters[d] for d in self.digits(n)) or "0" for n in numbers))

    def sum(self, addends: int, length: int) -> str:
        numbers = [self.number(length - self.random.randrange(3) * bool(row)) for row in range(addends)]
        return self.write(" + ".join(["{}"] * addends) + " = {}", *numbers, sum(numbers))

    def product(self, first: int, second: int) -> str:
        left, right = self.number(first), self.number(second)
        return self.write("{} * {} = {}", left, right, left * right)

    def ratio(self) -> str:
        top, bottom, first, second = (self.number(length) for length in (2, 2, 3, 2))
        return self.write("{} / {} = {} / {}", top * first, bottom * first, top * second, bottom * second)

    def division(self) -> str:
        top, bottom = self.number(7), self.number(3)
        return self.write("{0} // {1} = {2}; {0} % {1} = {3}", top, bottom, *divmod(top, bottom))

    def power(self) -> str:
        exponent = self.random.choice([2, 3])
        root = self.number(10 // exponent)
        return self.write(f"{{}} ^ {exponent} = {{}}", root, root**exponent)

    def system(self) -> str:
        a, b, c, d = (self.number(length) for length in (3, 2, 4, 3))
        return self.write(
            "{0} * {1} = {4}; {2} + {3} = {5}; {0} + {2} = {6}", a, b, c, d, a * b, c + d, a + c
        )

    def inequality(self) -> str:
        left, right = self.number(3), self.number(2)
        product = left * right
        return self.write(
            "{} < {} * {} < {}", product - self.number(1), left, right, product + self.number(1)
        )

    def skeleton(self, first: int, second: int) -> str:
        """A long multiplication in which two digits are shown wherever they stand, and the rest are blank."""
        left, digits = self.number(first), [self.random.randrange(1, self.base) for _ in range(second)]
        right = sum(digit * self.base**place for place, digit in enumerate(digits))
        shown = self.random.sample(range(10), 3)
        rows = [
            "".join(str(digit) if digit in shown else "?" for digit in self.digits(number))
            for number in (left, right, *(left * digit for digit in digits), left * right)
        ]
        return "\n".join([rows[0], f"* {rows[1]}", "---", *rows[2:-1], "---", rows[-1]])


KINDS: dict[str, tuple[int, Callable[[Setter], str]]] = {
    "product": (10, lambda setter: setter.product(4, 4)),
    "fraction": (10, Setter.ratio),
    "division": (10, Setter.division),
    "power": (10, Setter.power),
    "system": (10, Setter.system),
    "inequality": (10, Setter.inequality),
    "skeleton": (10, lambda setter: setter.skeleton(5, 4)),
    "sum of 40 digits": (10, lambda setter: setter.sum(3, 40)),
    "sum in base 16": (16, lambda setter: setter.sum(4, 12)),
    "product in base 16": (16, lambda setter: setter.product(5, 4)),
    "sum in base 36": (36, lambda setter: setter.sum(2, 40)),
    "sum in base 64": (64, lambda setter: setter.sum(2, 90)),
}


def made(kind: str, count: int) -> list[Case]:
    base, write = KINDS[kind]
    return [Case(kind, write(Setter(Random(f"{kind} {seed}"), base)), base) for seed in range(count)]


def corpus(folder: Path) -> list[Case]:
    """`cryptarithms/corpus.jsonl` has one object a line: `kind`, `puzzle`, `base` and `count`."""
    lines = (folder / "cryptarithms/corpus.jsonl").read_text(encoding="utf-8").splitlines()
    return [
        Case(case["kind"], case["puzzle"], case["base"], case["count"]) for case in map(json.loads, lines)
    ]
