"""The lattice beside the oracle and the branching engines, and their race."""

from random import Random

import arithmetic_oracle as oracle
import pytest
from contract import check_problem

import letterlock
from letterlock.cryptarithm.engine.lattice import Lattice
from letterlock.cryptarithm.engine.linear import signed_words
from letterlock.cryptarithm.read.text import read_puzzle
from letterlock.cryptarithm.solution import Solution

LETTERS = [chr(0x4E00 + digit) for digit in range(64)]
AMPLE = 10**7


def by_lattice(text, **rules):
    puzzle = read_puzzle(text, **rules)
    lattice = Lattice(list(map(signed_words, puzzle.comparisons)), puzzle.domains, puzzle.base, AMPLE)
    lattice.advance(AMPLE, AMPLE)
    assert lattice.is_solved, text
    return [Solution(puzzle, record) for record in lattice.records({})]


def by_branching(monkeypatch, text, **rules):
    with monkeypatch.context() as patch:
        patch.setattr("letterlock.cryptarithm.solve.signed_words", lambda comparison: [])
        return list(letterlock.solve(text, jobs=1, **rules))


def true_sum(random, base, addends, length):
    """A sum whose answer is that each letter stands for its place in `LETTERS`."""

    def spelled(number):
        return spelled(number // base) + LETTERS[number % base] if number else ""

    numbers = [random.randrange(base ** (length - 1), base**length) for _ in range(addends)]
    return f"{' + '.join(map(spelled, numbers))} = {spelled(sum(numbers))}"


@pytest.mark.parametrize("longest", [1, 3, 30])
def test_small_sums_agree_with_the_oracle(longest):
    random, solvable = Random(longest), 0
    for _ in range(400):
        text, rules = oracle.random_puzzle(random, ("+", "-"), longest)
        puzzle = read_puzzle(text, **rules)
        if puzzle.letters and not puzzle.blanks and all(map(signed_words, puzzle.comparisons)):
            expected = oracle.solutions(text, **rules)
            assert sorted(map(oracle.key, by_lattice(text, **rules))) == sorted(expected), (text, rules)
            solvable += bool(expected)
    assert solvable > 5


def test_middling_sums_agree_with_branching(monkeypatch):
    random, total = Random(0), 0
    for _ in range(120):
        base = random.randint(2, 14)
        text = true_sum(random, base, random.randint(2, 6), random.randint(base // 2 + 1, base + 2))
        given = {text[0]: LETTERS.index(text[0])} if random.random() < 0.3 else {}
        rules = {"base": base, "zeros": random.choice(["none", "any"]), "given": given}
        found, expected = by_lattice(text, **rules), by_branching(monkeypatch, text, **rules)
        assert (set(found), len(found)) == (set(expected), len(expected)), (text, rules)
        total += len(found)
    assert total > 150


@pytest.mark.parametrize("base", [16, 29, 36, 49, 64])
@pytest.mark.parametrize("addends", [2, 5, 30])
def test_long_sums_in_large_bases_have_their_answer(base, addends):
    text = true_sum(Random(addends), base, addends, 2 * base)
    [solution] = letterlock.solve(text, base=base)
    assert all(LETTERS[digit] == letter for letter, digit in solution.items())
    assert letterlock.solve(f"{text} + 1", base=base).count() == 0


def test_a_lattice_with_too_many_solutions_gives_up():
    puzzle = read_puzzle("ABC + DEF = GHI")
    for most, is_solved in ((1088, True), (1087, False)):
        lattice = Lattice([signed_words(puzzle.comparisons[0])], puzzle.domains, 10, most)
        lattice.advance(AMPLE, AMPLE)
        assert lattice.is_solved is is_solved


@pytest.mark.parametrize("condition", ["", f"; {LETTERS[3]} < {LETTERS[9]}"])
@pytest.mark.parametrize(("addends", "length"), [(3, 9), (7, 8)])
def test_the_lattice_may_win_after_branching_has_given_solutions(monkeypatch, addends, length, condition):
    text = true_sum(Random(5), 14, addends, length) + condition
    expected = by_branching(monkeypatch, text, base=14)
    problem = letterlock.solve(text, base=14).problem
    check_problem(problem, expected)
    assert len(expected) > 1
    for keep in (True, False):
        engine, batches = problem.engine(keep), [(0, b"")]
        while not batches[-1][0]:
            engine._allowance = 0
            batches.append(engine.advance(20))
        assert engine.remainder()
        engine._allowance = AMPLE
        batches.append(engine.advance(AMPLE))
        assert engine._lattice.is_solved
        assert not engine.remainder()
        assert sum(count for count, _ in batches) == len(expected)
        if keep:
            assert {solution for batch in batches for solution in problem.decode(*batch)} == set(expected)


def test_the_lattice_keeps_to_a_saved_decision_on_a_carry():
    problem = letterlock.solve(true_sum(Random(5), 14, 3, 9), base=14).problem
    # The first carry's cell follows the letters', and the next follows that column's rule.
    second_carry = len(problem.puzzle.domains) + 2

    def found(engine, carry):
        engine.start([second_carry, 1 << carry, 0], 1)
        count = engine.advance(AMPLE)[0]
        assert not engine.remainder()
        return count

    racing = problem.engine(False)
    racing._allowance = AMPLE
    counts = [found(racing, carry) for carry in range(6)]
    assert racing._lattice.is_solved
    assert counts == [found(problem._branching_engine(False), carry) for carry in range(6)]
    assert sum(counts) == letterlock.Search(problem, {}).count() > 1


def test_the_search_can_stop_between_the_candidates_of_a_long_sum():
    """The sum leaves X and Y free to be any two of twelve digits."""
    text = f"{'AB' * 300} + {'AB' * 300} = {'BC' * 300}; A = 1; D + E + F = G; X < Y"
    given = {"D": 3, "E": 5, "F": 6, "G": 14, "H": 15, "I": 16, "J": 17, "K": 18, "L": 19}
    search = letterlock.solve(f"{text}; H + I + J + K + L > 0", base=24, zeros="any", given=given)
    engine = search.problem.engine(False)
    engine._lattice.advance(AMPLE, AMPLE)
    assert engine._lattice.is_solved
    assert engine.advance(1)[0] <= 1
    assert len(engine.remainder()) == 12 * 11 - 1
    assert search.count() == 12 * 11 // 2
    check_problem(search.problem, list(search))
