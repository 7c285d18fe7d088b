"""`fill`, `suggest` and `check`, as typed."""

import json

import pytest
from click.shell_completion import ShellComplete

from letterlock import Grid
from letterlock.cli import letterlock as commands

FILES = {
    "corner.txt": "...\n##.\n##.\n",
    "dead.txt": "QAT\n##.\n##X\n",
    "clued.txt": "Title: Corner\n...\n##.\n##.\n1A: A hat\n",
    "words.txt": "FEZ;90\nZAX;20\nCAT;50\nTEN;50\nNET;51\n",
    "theme.txt": "owl\nlog\n",
    "sites.txt": "2 2\n(1,1) (1,2)\n(1,2) (2,2)\n",
    "pairs.txt": "AA\nAB\n",
    "fill-in.dat": "CAT\nTEN\n\n...\n  .\n  .\n",
    "twice.dat": "TOT\nTAT\n\n...\n  .\n  .\n",
}


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ("", 4),
        ("--ban fez,cat", 2),
        ("--require ZAX", 1),
        ("--pattern 1A=*T", 2),
        ("--slot-words 2D=theme.txt", 0),
        ("--theme theme.txt --min-theme 2", 1),
        ("--only 1A", 4),
        ("--min-score 51", 0),
    ],
)
def test_rules_as_options(letterlock, options, count):
    assert letterlock(f"fill corner.txt -w words.txt --count {options}")[:2] == (int(not count), f"{count}\n")


def test_every_fill_of_a_site_file(letterlock):
    status, out, _ = letterlock("fill sites.txt -w pairs.txt --all --allow-repeats")
    assert (status, sorted(out.split("\n\n"))) == (0, ["", "AA\n#A", "AA\n#B"])


def test_best_reports_its_proof_and_its_weakest_entries(letterlock):
    assert letterlock("fill corner.txt -w words.txt --best") == (
        0,
        "FEZ\n##A\n##X\n",
        "Score 110, 55.0 a word; proven best.\nWeak: 2D ZAX (scores 20).\n",
    )


def test_fewer_good_fills_than_asked_for_are_noted(letterlock):
    status, out, err = letterlock("fill corner.txt -w words.txt --best -n 9 --differ 1 --json")
    assert status == 0
    assert [(line["score"], line["proven"]) for line in map(json.loads, out.splitlines())] == [
        (110, True),
        (101, False),
    ]
    assert "Found 2 of the 9" in err


def test_theme_words_are_named(letterlock):
    assert letterlock("fill corner.txt -w words.txt --theme theme.txt")[1:] == (
        "OWL\n##O\n##G\n",
        "Theme words: 2 of 2: 1A OWL, 2D LOG.\n",
    )


@pytest.mark.parametrize("name", ["out.puz", "out.ipuz"])
def test_a_puzzle_file_keeps_its_title_and_clues(letterlock, name):
    assert letterlock(f"fill clued.txt -w words.txt --best -o {name}")[0] == 0
    grid = Grid.read(name)
    assert (grid.rows, grid.title, grid.clues["1A"]) == (("FEZ", "##A", "##X"), "Corner", "A hat")


def test_a_fill_in_says_whether_it_is_unique(letterlock):
    assert letterlock("fill fill-in.dat") == (0, "CAT\n##E\n##N\n", "The solution is unique.\n")
    assert "not unique" in letterlock("fill twice.dat")[2]


def test_suggestions(letterlock):
    assert letterlock("suggest corner.txt 2d -w words.txt -n 3") == (
        0,
        "FEZ   90  cannot complete\nNET   51  completes\nTEN   50  completes\n",
        "",
    )
    first = json.loads(letterlock("suggest corner.txt 2d -w words.txt --viable --json")[1].splitlines()[0])
    assert first == {"word": "NET", "score": 51, "completes": True, "rows": ["TEN", "##E", "##T"]}
    assert letterlock("suggest corner.txt 2d -w words.txt --timeout 0")[0] == 3
    assert letterlock("suggest dead.txt 2d -w words.txt")[0] == 1


def test_check(letterlock):
    status, out, _ = letterlock("check dead.txt -w words.txt --slots")
    assert status == 1
    assert out.startswith("  1A  (1,1)    QAT\n  2D  (1,3)    T.X\n3x3, 2 words, 4 blocks\n")
    assert out.endswith(
        " Q  A (T)\n #  # (.)\n #  # (X)\n\n"
        "It fills if you do one of these:\n  remove 1A QAT\n  clear the letters typed in 2D\n"
    )
    assert json.loads(letterlock("check dead.txt -w words.txt --json")[1])["conflict"] == ["2D"]
    assert letterlock("check corner.txt -w words.txt")[0] == 0
    assert letterlock("check corner.txt -w words.txt --timeout 0")[0] == 3


@pytest.mark.parametrize(
    "line",
    [
        "fill corner.txt --best --count",
        "fill corner.txt --differ 0.5",
        "fill corner.txt --best -n 2 --differ 30",
        "fill corner.txt --all -o out.puz",
        "fill corner.txt -o out.xd",
        "fill corner.txt --pattern 1A",
        "fill corner.txt --only 9A",
        "fill - -w -",
        "suggest corner.txt 7D",
    ],
)
def test_bad_input_gets_one_line(letterlock, line):
    status, out, err = letterlock(line)
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_a_theme_steers_a_first_fill_under_a_checkpoint(letterlock):
    _, out, _ = letterlock("fill corner.txt --theme theme.txt --checkpoint saved.json")
    assert out == "OWL\n##O\n##G\n"


def test_a_listing_says_that_a_theme_alone_does_not_steer_it(letterlock):
    assert "--min-theme" in letterlock("fill corner.txt --theme theme.txt -n 2")[2]
    assert not letterlock("fill corner.txt --theme theme.txt -n 2 --min-theme 1")[2]


def test_huge_numbers_mean_no_limit(letterlock):
    assert letterlock(f"fill corner.txt -w words.txt --count --max-shared {10**30}")[:2] == (0, "4\n")
    status, out, _ = letterlock(f"suggest corner.txt 1A -w words.txt -n {10**30}")
    assert (status, len(out.splitlines())) == (0, 5)


@pytest.mark.parametrize("options", ["", "--best"])
def test_filling_a_text_file_in_place_keeps_its_title_and_clues(letterlock, options):
    assert letterlock(f"fill clued.txt -w words.txt --require ZAX -o clued.txt {options}")[0] == 0
    grid = Grid.read("clued.txt")
    assert (grid.rows[0], grid.title, grid.clues) == ("FEZ", "Corner", {"1A": "A hat"})


@pytest.mark.parametrize(
    "line", ["check corner.txt -o my.puz", "suggest corner.txt 1A -o my.puz", "fill corner.txt -o my.png"]
)
def test_plain_text_never_replaces_a_puzzle_or_a_picture(letterlock, tmp_path, line):
    (file := tmp_path / line.split()[-1]).write_text("precious")
    assert (letterlock(line)[0], file.read_text()) == (2, "precious")


def test_a_slot_that_its_own_rule_empties_names_the_rule(letterlock):
    assert "1A needs ... and the pattern 'AB'" in letterlock("fill corner.txt --pattern 1A=AB")[2]
    assert "1A needs ... from its own list" in letterlock("fill corner.txt --slot-words 1A=pairs.txt")[2]


def test_several_best_fills_cannot_share_an_endless_time(letterlock):
    status, _, errors = letterlock("fill corner.txt -w words.txt --best -n 3 --timeout inf")
    assert (status, "finite" in errors) == (2, True)


@pytest.mark.parametrize(
    "typed", ["fill corner.txt -w", "check corner.txt --theme", "solve --file", "generate"]
)
def test_tab_completes_the_names_of_files(typed):
    offers = ShellComplete(commands, {}, "letterlock", "").get_completions(typed.split(), "")
    assert [offer.type for offer in offers] == ["file"]
