"""What the commands say beside their results: advice, options that have no effect, and files that change."""

import json
import os
from pathlib import Path

import pytest

# Every word of the one fill of a 4x4 is weak. ZZZZ puts the list on the usual scale.
SQUARE = ["ABCD", "EFGH", "IJKL", "MNOP", "AEIM", "BFJN", "CGKO", "DHLP"]
FILES = {
    "open grid.txt": "....\nEFG.\n....\n....\n",
    "weak.txt": "".join(f"{word};30\n" for word in SQUARE) + "ZZZZ;60\n",
    "row.txt": "...\n",
    "pets.txt": "cat\ntiger\nrat\n",
    "fill-in.dat": "CAT\nTEN\n\n...\n  .\n  .\n",
}


@pytest.mark.parametrize("command", ["fill", "check"])
def test_many_weak_entries_point_to_design(letterlock, command):
    status, _, err = letterlock(f"{command} 'open grid.txt' -w weak.txt")
    assert status == 0 and err.endswith("try:\n  letterlock design --grid 'open grid.txt'\n")
    assert "design" not in letterlock(f"{command} 'open grid.txt' -w weak.txt --clear")[2]
    assert "design" not in letterlock(f"{command} row.txt -w weak.txt -w pets.txt")[2]


def test_many_weak_entries_are_grouped_on_short_lines(letterlock):
    Path("rows.txt").write_text("\n####\n".join(["...."] * 20))
    Path("many.txt").write_text("".join(f"QXZ{letter};30\n" for letter in "ABCDEFGHIJKLMNOPQRS") + "ZZZZ;60")
    lines = letterlock("fill rows.txt -w many.txt")[2].splitlines()
    assert lines[0] == "Weak: 19 of the 20 entries." and lines[1].startswith("  scores 30: ")
    assert len(lines) == 4 and max(map(len, lines)) <= 100 and "".join(lines).count("QXZ") == 19


def test_refill_needs_a_grid_to_design_from(letterlock):
    status, out, err = letterlock("design --size 5 --refill 1A")
    assert (status, out) == (2, "") and "--grid" in err


@pytest.mark.parametrize(
    ("line", "option"),
    [
        ("fill row.txt -w pets.txt --best --differ 0.5", "--differ"),
        ("fill fill-in.dat --min-score 60", "--min-score"),
        ("check row.txt -w pets.txt --theme pets.txt", "--theme"),
        ("suggest row.txt 1A -w pets.txt --theme pets.txt", "--theme"),
        ("design --size 5 --any-order --timeout 0.01", "--any-order"),
    ],
)
def test_an_option_that_does_nothing_says_so(letterlock, line, option):
    assert letterlock(line)[2].startswith(f"{option} ")


def test_slots_are_listed_in_json_too(letterlock):
    out = letterlock("check row.txt -w pets.txt --slots --json")[1]
    assert json.loads(out)["slots"] == [{"slot": "1A", "row": 1, "column": 1, "letters": "..."}]


def test_a_criss_cross_without_clues_keeps_its_title(letterlock):
    line = "crisscross pets.txt --title Pets --timeout 0.05"
    assert letterlock(line)[1].startswith("Title: Pets\n")
    assert json.loads(letterlock(f"{line} --json")[1])["title"] == "Pets"


@pytest.mark.parametrize(
    "line", ["fill row.txt -w pets.txt --ban cat,rat --all", "solve 'AB + CD = AB' --all --decode 12"]
)
def test_an_empty_list_empties_its_file_and_loses_nothing(letterlock, line):
    for text, copy in ("first\n", "out.earlier.txt"), ("second\n", "out.earlier-2.txt"):
        Path("out.txt").write_text(text)
        status, _, err = letterlock(f"{line} -o out.txt")
        assert (status, Path("out.txt").read_text(), Path(copy).read_text()) == (1, "", text)
        assert f"What it held is in {copy}." in err
    assert "held" not in letterlock(f"{line} -o out.txt")[2]
    assert (Path("out.earlier.txt").read_text(), len(list(Path().glob("out*")))) == ("first\n", 3)


@pytest.mark.skipif(os.name == "nt", reason="Windows limits the whole path")
def test_a_file_that_cannot_be_copied_is_not_emptied(letterlock):
    # No file system takes the copy's longer name.
    (path := Path("x" * 250 + ".txt")).write_text("first\n")
    status, _, err = letterlock(f"solve 'AB + CD = AB' --all -o {path}")
    assert (status, path.read_text()) == (3, "first\n")
    assert "there are no results" in err and "no copy could be made" in err
