from random import Random

import arithmetic_oracle as oracle
import pytest
from contract import check_problem

import letterlock
from letterlock.cryptarithm.engine import model
from letterlock.cryptarithm.engine.exact import holds

EVERY = ("+", "-", "*", "/", "//", "%", "^")


def agree(text, **rules):
    """How many solutions the package and the oracle agree on."""
    expected = oracle.solutions(text, **rules)
    search = letterlock.solve(text, **rules)
    assert sorted(map(oracle.key, search)) == sorted(expected), (text, rules)
    assert search.count() == len(expected), (text, rules)
    return len(expected)


@pytest.mark.parametrize("longest", [1, 3, 30])
@pytest.mark.parametrize("operators", [EVERY, ("+", "-"), ("*", "+"), ("^", "/", "-"), ("//", "%", "-")])
def test_random_puzzles(operators, longest):
    random, solvable = Random(f"{operators} {longest}"), 0
    for _ in range(70):
        text, rules = oracle.random_puzzle(random, operators, longest)
        try:
            solvable += bool(agree(text, **rules))
        except oracle.OutOfReach:
            continue
    assert solvable > 10


def test_random_sums_by_columns(monkeypatch):
    monkeypatch.setattr(model, "FEWEST_CELLS_FOR_COLUMNS", 1)
    monkeypatch.setattr("letterlock.cryptarithm.solve.collapse", lambda puzzle: None)
    monkeypatch.setattr("letterlock.cryptarithm.solve.signed_words", lambda comparison: [])
    random = Random(1)
    puzzles = [oracle.random_puzzle(random, ("+", "-"), 4) for _ in range(200)]
    assert sum(bool(agree(text, **rules)) for text, rules in puzzles) > 30


def test_the_two_engines_agree_on_sums_of_many_letters():
    random, total = Random(2), 0
    for _ in range(150):
        base = random.randint(7, 12)
        words = ["".join(random.choices("ABCDEFGHIJKL"[:base], k=random.randint(3, 5))) for _ in range(4)]
        text, zeros = "{} + {} + {} = {}".format(*words), random.choice(["none", "any"])
        plain, general = (letterlock.solve(t, base=base, zeros=zeros) for t in (text, f"{text}; 1 = 1"))
        assert set(plain) == set(general)
        assert plain.count() == general.count()
        total += plain.count()
    assert total > 1000


def test_the_exact_check_agrees_by_itself():
    random, solvable = Random(3), 0
    for _ in range(150):
        text, _ = oracle.random_puzzle(random, EVERY, 1)
        if len(set(text) & set("ABCD")) != 2 or "?" in text:
            continue
        try:
            expected = {frozenset(letters) for letters, _ in oracle.solutions(text, zeros="any")}
        except oracle.OutOfReach:
            continue
        puzzle = letterlock.solve(text, zeros="any").problem.puzzle
        pairs = [(a, b) for a in range(10) for b in range(10) if a != b and holds(puzzle, bytes([a, b]))]
        assert {frozenset(zip(puzzle.symbols, pair, strict=True)) for pair in pairs} == expected, text
        solvable += bool(expected)
    assert solvable > 5


@pytest.mark.parametrize(
    "text",
    [
        "A ^ (B - C) = 1 / 4",
        "(A - 1) ^ (B - 2) = C - 1",
        "(A - B) ^ C = -8",
        "(A / B) ^ -C > 4",
        "(A * A) ^ (B / 2) = C",
        "(A / B) // (1 / C) = 3",
        "(-A / 2) % (B / 3) = 1 / C",
        "A / (B - C) < -2",
        "0 * (A / (B - 3)) = 0",
        "AB ^ CA % 7 = 3",
        "A" * 25 + " * B = " + "C" * 25,
        "A" * 30 + "B > " + "A" * 30 + "C",
        "1" * 20 + "A" + "1" * 20 + " * 1 = " + "1" * 20 + "? * 10 ^ 20 + " + "1" * 20,
        "A" * 300 + " + " + "B" * 300 + " = " + "C" * 300,
    ],
)
def test_edges(text):
    assert agree(text, zeros="single")


@pytest.mark.parametrize(
    "text",
    [
        "AB + BC = DA",
        "AB * C = DA",
        "A / B < C - 4",
        "?A + B = ?9",
        "A" * 20 + "B + C = " + "A" * 20 + "D",
        "A ^ 70 * B > C ^ 71",
        "(A * A) ^ (1 / 2) = B + C",
    ],
)
def test_pausing_and_splitting(text):
    check_problem(letterlock.solve(text, base=10).problem, oracle.solutions(text), oracle.key)


def test_pausing_and_splitting_past_32_digits():
    for text in ("A + 5 = B", "A * 2 = B + 5"):
        check_problem(letterlock.solve(text, base=40).problem, oracle.solutions(text, 40), oracle.key)


@pytest.mark.parametrize(
    ("text", "count"), [("ABC + DEF = GHI", 1088), ("A + B + C + D = E + F + G + H", 20_736), ("AB = AB", 81)]
)
def test_a_sum_lists_each_of_many_solutions_once(text, count):
    search = letterlock.solve(text)
    assert len(set(search)) == len(list(search)) == search.count() == count


def test_a_sum_with_given_digits_still_pauses():
    text = "A + B + C + D + E + F + G + H = I + J + K + L + M + N + O + P"
    search = letterlock.solve(text, base=16, zeros="any", given={"A": 0, "I": 1, "J": 2})
    engine = search.problem._branching_engine(False)
    engine.start((), 1)
    # One sweep tries at most four million assignments, of the six thousand million here.
    assert 0 < max(engine.advance(100)[0] for _ in range(40)) < 4_000_000
    assert engine.remainder()
