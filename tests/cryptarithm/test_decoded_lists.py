"""`solve --all --decode` says of each solution what `Solution.decode` does."""

import json

from letterlock import solve
from letterlock.cli import run

PUZZLE, MESSAGE = "AB + ?B = CA", '12 "3", 0!'
DECODED = ["solve", "--all", "-j1", "--decode", MESSAGE]


def test_as_text_and_as_json(capsys):
    solutions = list(solve(PUZZLE, jobs=1))
    assert run([*DECODED, PUZZLE]) == 0
    assert capsys.readouterr().out == "".join(f"{s.solved}\t{s.decode(MESSAGE)}\n" for s in solutions)
    assert run([*DECODED, PUZZLE, "--json"]) == 0
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == [
        each.as_dict() | {"decoded": each.decode(MESSAGE)} for each in solutions
    ]


def test_in_a_file_of_puzzles(tmp_path, capsys):
    (path := tmp_path / "puzzles.txt").write_text("TO + GO = OUT\n")
    assert run([*DECODED, "--file", str(path)]) == 0
    assert capsys.readouterr().out == 'TO + GO = OUT\t21 + 81 = 102\tOT "?", U!\n'
    assert run([*DECODED, "--file", str(path), "--json"]) == 0
    line = json.loads(capsys.readouterr().out)
    assert (line["line"], line["solved"], line["decoded"]) == (1, "21 + 81 = 102", 'OT "?", U!')


def test_a_checkpoint_is_for_one_message(tmp_path):
    out = tmp_path / "out.txt"
    line = ["solve", "TO + GO = OUT", "--all", "-o", str(out), "--checkpoint", str(tmp_path / "saved.json")]
    assert [run([*line, *more]) for more in (["--decode", "21"], ["--decode", "12"], [])] == [0, 2, 2]
    assert out.read_text() == "21 + 81 = 102\tTO\n"
