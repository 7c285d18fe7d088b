"""Puzzles as people type them are read as they were meant, or the doubt is named."""

import pytest

from letterlock import BadInput, BadPuzzle, NoSolution, clashes, explain, grade, solve

WORKING = "\nAKA ) DADDY\n      DYNA\n       ARMY\n       ARKA"


@pytest.mark.parametrize(
    ("text", "solved"),
    [("A!+B!+C!=ABC", "1! + 4! + 5! = 145"), ("AB!=C!*D!; C<D", "10! = 6! * 7!; 6 < 7")],
)
def test_a_factorial_may_touch_its_equals_sign_beside_another(text, solved):
    assert [each.solved for each in solve(text)] == [solved]


@pytest.mark.parametrize(
    ("text", "count"),
    [("A!=B", 72), ("A! != B", 71), ("A!!=B", 71), ("A!=B and A! = B", 1), ("A!=B; B! = 24", 8)],
)
def test_not_equal_stays_so_elsewhere(text, count):
    # 1! is 1 and 2! is 2, which B cannot share; 3! is 6.
    assert solve(text).count() == count


def test_a_comma_parts_statements():
    assert solve("TWO + TWO = FOUR, R < 3, W > 3").count() == 2
    assert solve("DADDY / AKA = KM, remainder RA, D = 4, K = 7, M = 9").first()["DADDY"] == 45440
    with pytest.raises(BadPuzzle, match="not ','"):
        solve("DADDY / AKA = KM, - DYNA = ARMY, - ARKA = RA")


@pytest.mark.parametrize("marks", ["??", "?!", "？"])
def test_several_closing_marks_are_doubted(marks):
    with pytest.raises(BadPuzzle, match="column 20: there is no solution if this "):
        solve("SEND + MORE = MONEY" + marks).count()


def test_a_bracket_after_a_word_gets_advice():
    with pytest.raises(BadPuzzle, match=r"write \* to multiply"):
        solve("AB = 2(A + B)")


@pytest.mark.parametrize("quotient", ["KM r RA", "KM R RA", "KM rRA", "KM remainder RA"])
@pytest.mark.parametrize("last", ["", "\n         RA"])
def test_a_remainder_beside_the_quotient(quotient, last):
    solution, unique = solve(f"         {quotient}{WORKING}{last}").verdict()
    assert (solution["KM"], solution["RA"], unique) == (79, 15, True)


def test_the_two_remainders_must_agree():
    with pytest.raises(BadPuzzle, match="same as the last row"):
        solve(f"         KM r RY{WORKING}\n         RA")


def test_an_explanation_shows_words_as_typed():
    explanation = explain("To + Go = Out")
    assert explanation.layout[-1].strip() == "Out"
    assert "ouT" not in str(explanation)


@pytest.mark.parametrize("function", [explain, grade, clashes])
def test_given_digits_are_a_mapping(function):
    with pytest.raises(BadInput, match="each letter with its digit"):
        function("A + B = C", given=["A=1"])


@pytest.mark.parametrize(
    "text",
    ["abxcxd=efg", "ab+cdx2=efg", "AB+CDX2=EFG", "abcd\n  x4\n----\ndcba", "  TWO\n XTWO\n-----\nSQUARE"],
)
def test_an_x_that_may_multiply_is_doubted(text):
    with pytest.raises(BadPuzzle, match=r"is a letter; write \* to multiply"):
        solve(text).count()


def test_a_division_without_its_semicolons_is_doubted():
    with pytest.raises(BadPuzzle, match="column 18: there is no solution if this is one equation"):
        solve("DADDY / AKA = KM - DYNA = ARMY - ARKA = RA").count()


def test_a_lone_letter_that_may_not_be_zero_is_named():
    text = "SEND + MORE = MONEY; MORE // 100 % 10 = O"
    with pytest.raises(NoSolution, match="O stands alone"):
        solve(text).first()
    assert solve(text, zeros="single").count() == 1


def test_a_file_of_one_puzzle_may_have_comments(tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text("# A classic\n# 1924 Strand\n  SEND\n+ MORE\n------\n MONEY\n# By Dudeney\n")
    assert solve(path).first()["MONEY"] == 10652
    path.write_text("  A B\n# 4 B\n+ A B\n-----\nC D E\n")
    with pytest.raises(BadPuzzle, match=r"line 2, column 1: .*'#'"):
        solve(path)


def test_too_many_letters_on_several_lines_may_be_several_puzzles():
    with pytest.raises(BadPuzzle, match=r"12 different letters .* solve them with --file"):
        solve("SEND + MORE = MONEY\nTWO + TWO = FOUR")
