import io
import json

import pytest

from letterlock import solve
from letterlock.cli import run


def command(capsys, *arguments):
    status = run([str(argument) for argument in arguments])
    return status, *capsys.readouterr()


def test_a_sum_is_worked_in_columns(capsys):
    assert command(capsys, "solve", "SEND", "MORE", "MONEY")[:2] == (
        0,
        "  SEND      9567\n+ MORE    + 1085\n------    ------\n MONEY     10652\n\n"
        "S=9 E=5 N=6 D=7 M=1 O=0 R=8 Y=2\nThe solution is unique.\n",
    )


def test_a_long_multiplication_is_worked_with_its_shifts():
    solution = solve("12\n* ?3\n--\n??\n4?\n--\n???").first()
    assert [row.digits for row in solution.rows] == ["  12", "× 43", "----", "  36", " 48 ", "----", " 516"]
    assert solve("\n".join(row.puzzle for row in solution.rows)).first() == solution


def test_other_puzzles_are_shown_an_equation_a_row():
    assert str(solve("-(A) ^ 2 = -4").first()) == "-(A) ^ 2 = -4\n-(2) ^ 2 = -4"
    assert (
        solve("A < 2; B = A + 1").first()._repr_html_()
        == "<pre>A &lt; 2        1 &lt; 2\nB = A + 1    2 = 1 + 1</pre>"
    )


@pytest.mark.parametrize(
    ("text", "base"), [("A + B = C", 10), ("É? + 1 = Я?", 12), ("A * B = 10", 64), ("1 = 1", 2)]
)
def test_listings_match_the_solutions(text, base):
    search, plain, as_json = solve(text, base=base, jobs=1), io.BytesIO(), io.BytesIO()
    assert search.write(plain) == search.write(as_json, as_json=True) > 0
    assert plain.getvalue().decode().splitlines() == [solution.solved for solution in search]
    assert list(map(json.loads, as_json.getvalue().splitlines())) == [
        solution.as_dict() for solution in search
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "shown"),
    [
        (["A + B = C"], 0, "other solutions"),
        (["A + B = C", "--json"], 0, '"unique": false'),
        (["A + B = C", "--given", "c=9,A=1", "--all"], 0, "1 + 8 = 9\n"),
        (["-A + 9 = 7", "--all"], 0, "-2 + 9 = 7\n"),
        (["-one + = 7"], 2, "column 8"),
        (["A = B"], 1, "no solution"),
        (["A = B", "--given", "A"], 2, "S=9"),
        ([], 2, "--file"),
        (["A + B = C", "--timeout", "0"], 3, "stopped"),
    ],
)
def test_the_command(capsys, arguments, status, shown):
    got, out, err = command(capsys, "solve", *arguments)
    assert got == status
    assert shown in (err if status else out)


def test_a_bad_line_does_not_lose_the_others(capsys, tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_text(
        '\ufeff# mine\r\n1. A + A = 8\r\n\r\n"A + = B",\r\nA = B\r\nA < 3  # two\r\n', encoding="utf-8"
    )
    status, out, err = command(capsys, "solve", "--file", path)
    assert out.splitlines() == [
        "A + A = 8\t4 + 4 = 8\tunique",
        "A + = B\terror",
        "A = B\tno solution",
        "A < 3\t1 < 3\tnot unique",
    ]
    assert status == 2
    assert "puzzles.txt, line 4, column 6" in err
    assert command(capsys, "solve", "--file", path, "--count")[1].split() == ["1", "error", "0", "2"]
    lines = command(capsys, "solve", "--file", path, "--all", "--json")[1].splitlines()
    assert [json.loads(line)["line"] for line in lines] == [2, 4, 5, 6, 6]


def test_generating(capsys, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("send\nmore\nmoney\n")
    assert command(capsys, "generate", path, "--addends", "2-")[:2] == (0, "send + more = money\n")
    assert command(capsys, "generate", path, "--addends", "3", "--count")[:2] == (1, "0\n")
    assert command(capsys, "generate", path, "--addends", "many")[0] == 2


def test_a_solutions_views_leave_out_its_blanks():
    solution = solve("?a + B = 1?; a = 7; B = 2").first()
    assert list(solution.items()) == [("a", 7), ("B", 2)]
    assert (list(solution.keys()), list(solution.values()), solution.blanks) == (["a", "B"], [7, 2], (1, 9))
    assert (solution["aB"], solution["Ab3"]) == (72, 723)
    assert solution.solved == "17 + 2 = 19; 7 = 7; 2 = 2"
