"""`design`: every grid keeps the rules, as a judge that shares no code with it reads them."""

import json
import threading
from itertools import islice
from pathlib import Path

import pytest
from layouts import is_connected

import letterlock
from letterlock import BadInput, Grid, Stopped, WordList, design
from letterlock.cli import run

THEME = ["Bachelor pad", "Thumb war", "Fresh air", "Talking head"]
SPELLED = ["BACHELORPAD", "THUMBWAR", "FRESHAIR", "TALKINGHEAD"]
# Only a ceiling: each search here ends at its first design.
PATIENT = {"timeout": 120, "jobs": 1}


def across(rows):
    return [run for row in rows for run in row.split("#") if run]


def runs(rows):
    return across(rows) + across(map("".join, zip(*rows, strict=True)))


def blocks(rows):
    return [[letter == "#" for letter in row] for row in rows]


def is_rotational(rows):
    return blocks(rows) == blocks(row[::-1] for row in reversed(rows))


def assert_american(rows, answers=()):
    words = runs(rows)
    assert min(map(len, words)) >= 3 and is_connected(rows)
    assert len(set(words)) == len(words)
    assert all(word in WordList.builtin() for word in set(words) - set(answers))
    assert set(answers) <= set(across(rows))


@pytest.mark.parametrize("seed", range(2))
def test_a_theme_goes_across_in_order_in_symmetric_places(seed):
    made = design(THEME, seed=seed, **PATIENT).first()
    rows, text = made.rows, made.key
    assert_american(rows, SPELLED)
    assert is_rotational(rows) and len(rows) == len(rows[0]) == 15
    assert [word for word in across(rows) if len(word) >= 8] == SPELLED
    cells = {text.index(word) + at for word in SPELLED for at in range(len(word))}
    assert cells == {224 - cell for cell in cells}
    assert made.shape.words == len(runs(rows)) <= 78
    assert made.shape.blocks == text.count("#") <= 42
    assert made.shape.threes == sum(len(word) == 3 for word in runs(rows))
    assert sum(map(str.isalpha, "".join(made.start.rows))) == len(cells)


def test_lengths_that_forbid_the_order_are_paired_and_the_odd_one_is_centred():
    rows = design(["FOUNTAINPEN", "THUMBWAR", "FRESHAIR"], **PATIENT).first().rows
    assert [word for word in across(rows) if len(word) >= 8] == ["THUMBWAR", "FOUNTAINPEN", "FRESHAIR"]
    assert rows[7] == "##FOUNTAINPEN##"


def test_mirror_symmetry_centres_each_answer():
    answers = ["BACHELORPAD", "STORESALE", "LETTEROPENERS"]
    rows = design(answers, symmetry="mirror", **PATIENT).first().rows
    assert_american(rows, answers)
    assert blocks(rows) == blocks(row[::-1] for row in rows)


def test_an_oblong_grid_centres_an_even_length_and_keeps_to_its_limits():
    answers = ["THUMBWAR", "TENNISRACKET", "FRESHAIR"]
    rows = design(answers, size=(15, 14), max_words=74, max_blocks=38, **PATIENT).first().rows
    assert_american(rows, answers)
    assert rows[7] == "#TENNISRACKET#" and len(rows) == 15 and is_rotational(rows)
    assert len(runs(rows)) <= 74 and "".join(rows).count("#") <= 38


@pytest.mark.parametrize("seeds", [[], ["STORESALE"], ["STORESALE", "TALKINGHEAD"]])
def test_few_answers_make_a_themeless(seeds):
    rows = design(seeds, **PATIENT).first().rows
    assert_american(rows, seeds)
    assert is_rotational(rows) and len(runs(rows)) <= 72


@pytest.mark.parametrize("symmetry", ["rotational", "quarter-turn"])
def test_a_british_lattice(symmetry):
    made = design(["CROSSWORD"], style="british", symmetry=symmetry, **PATIENT).first()
    rows = made.rows
    assert symmetry in letterlock.describe(made.grid).symmetry and is_connected(rows)
    assert all(set(row[1::2]) == {"#"} for row in rows[1::2]) and "CROSSWORD" in across(rows)
    assert 2 not in map(len, runs(rows))
    cells = [cell for slot in made.grid.slots for cell in slot.cells]
    for slot in made.grid.slots:
        assert "11" not in "".join(str(cells.count(cell)) for cell in slot.cells)


def test_a_mini_takes_a_rebus_and_the_fill_rules():
    made = design(
        ["{ST}ORES"], size=5, ban=["AREA"], require=["TEA"], patterns={"1A": "*E*"}, **PATIENT
    ).first()
    words = [entry.word for entry in made.entries]
    assert "{ST}ORES" in made.rows and "TEA" in words and "AREA" not in words and "E" in words[0]


def test_a_list_of_ones_own_in_another_alphabet():
    words = ["ДОМ", "ОКО", "ЛАЙ", "ДОЛ", "ОКА", "МОЙ"]
    assert design(["дом"], words, size=3, **PATIENT).first().rows == ("ДОМ", "ОКО", "ЛАЙ")


def test_a_given_grid_keeps_its_letters_blocks_and_details():
    rows = ["." * 15] * 15
    rows[0], rows[3], rows[11] = "....#..........", "BACHELORPAD....", "....TALKINGHEAD"
    start = Grid(rows, title="Locks", circles=[(7, 7)])
    made = design(grid=start, style="themed", **PATIENT).first()
    assert_american(made.rows, ["BACHELORPAD", "TALKINGHEAD"])
    assert all(token in (".", made.grid[cell]) for cell, token in start.items())
    assert is_rotational(made.rows) and (made.grid.title, made.grid.circles) == ("Locks", {(7, 7)})


def test_a_file_that_is_all_but_filled_is_a_grid_and_its_entries_stand(tmp_path):
    rows = (Path(__file__).parents[2] / "examples/designed.txt").read_text().split()
    (path := tmp_path / "grid.txt").write_text("\n".join([*rows[:-1], rows[-1].replace("TESTED", "TE.TED")]))
    assert design(path, ["TESTED", "RESULTS"], **PATIENT).first().rows == tuple(rows)


def test_answers_join_those_that_a_grid_has_already():
    rows = ["." * 15] * 15
    rows[3] = "BACHELORPAD...."
    made = design(THEME, grid=Grid(rows), **PATIENT).first()
    assert made.rows[11].endswith("#TALKINGHEAD")
    assert sorted(word for word in across(made.rows) if len(word) >= 8) == sorted(SPELLED)


def test_stacked_answers_spell_no_banned_word():
    words = ["ADG", "BEH", "CFI"]
    assert design(["ABC", "DEF", "GHI"], words, size=3, **PATIENT).first().rows == ("ABC", "DEF", "GHI")
    with pytest.raises(Stopped):
        design(["ABC", "DEF", "GHI"], words, size=3, ban=["BEH"], timeout=0.1).first()


def test_a_rule_may_name_a_slot_that_only_the_finished_grid_has():
    made = design(THEME, patterns={"40A": "*E*"}, **PATIENT).first()
    assert "E" in made.grid.answer("40A")


def test_a_seed_gives_the_same_series_on_several_threads():
    def series(seed):
        return [each.rows for each in islice(design(THEME, seed=seed, jobs=2).improvements(120), 3)]

    assert series(1) == series(1) != series(2)


def test_several_differ_in_pattern_and_a_stop_keeps_them():
    stop = threading.Event()
    search = design(THEME, stop=stop, progress=lambda now: now.found >= 12 and stop.set(), **PATIENT)
    patterns = [{slot.cells for slot in each.grid.slots} for each in search.several_best(3)]
    assert len(patterns) == 3
    assert all(
        len(one & other) < 0.6 * len(one) for one in patterns for other in patterns if one is not other
    )


def test_ctrl_c_gives_the_best_so_far():
    def interrupt(now):
        if now.found:
            raise KeyboardInterrupt

    assert_american(design(THEME, progress=interrupt, **PATIENT).best().rows, SPELLED)


def test_no_grid_in_the_time_is_a_stop():
    with pytest.raises(Stopped, match="stopped"):
        design(THEME, ["CAT", "DOG"], timeout=0.05).best()


@pytest.mark.parametrize(
    ("answers", "options", "message"),
    [
        ([*THEME[:3], "Fountain pens"], {}, r"BACHELORPAD \(11\) and FOUNTAINPENS \(12\) lack partners"),
        (
            [*THEME[1:3], "Tennis racket"],
            {},
            r"TENNISRACKET \(12\) lacks .* another answer of 12 .* --size 15x16",
        ),
        (["BACHELORPAD", "STORESALE", "LETTEROPENERS"], {}, "only one .* --symmetry left-right"),
        (THEME, {"symmetry": "mirror"}, r"THUMBWAR \(8\) and FRESHAIR \(8\) cannot be centred"),
        (["A" * 16], {}, "16 letters, but the grid is 15 wide; try --size 15x16"),
        (["cat", "C.A.T."], {}, "CAT is given twice"),
        (["ox"], {}, "'ox' has 2 letters"),
        ([letter * 5 for letter in "ABCDEF"], {"size": 5}, "do not fit together"),
        ([], {"size": 51}, "3 to 50 cells a side"),
        ([], {"size": 14, "style": "british"}, "odd number of rows"),
        ([], {"max_words": 20}, "at least 30 words"),
        ([], {"grid": "#....\n.....\n.....\n.....\n....A"}, "row 5, column 5 must be a block too"),
        ([], {"grid": "A.#..\n.....\n.....\n.....\n....."}, "row 1, column 1 in a slot of under three"),
        ([], {"grid": "...\n...\n...", "size": 3}, "not both"),
        ("theme.txt", {}, "is a file's name"),
    ],
)
def test_what_cannot_work_is_refused_before_any_search(answers, options, message):
    with pytest.raises(BadInput, match=message):
        design(answers, **options)


@pytest.mark.parametrize("text", ["Oh, no\n", "Oh, no\r\n", "answer, clue\nOh no, Cry of dismay\n"])
def test_a_comma_parts_columns_only_under_a_heading(tmp_path, text):
    (path := tmp_path / "seeds.txt").write_bytes(text.encode())
    assert "OHNO" in across(design(path, size=5, **PATIENT).first().rows)


def test_the_command_prints_json_and_writes_a_clued_puzzle(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(letterlock.DesignSearch, "several_best", lambda search, _: [search.first()])
    Path("seed.csv").write_text('answer,clue\nPasta,"Penne, say"\n')
    Path("start.txt").write_text("#....\n.....\nPASTA\n.....\n.....\n")
    assert run(["design", "start.txt", "--json", "--timeout", "120"]) == 0
    rows = json.loads(capsys.readouterr().out)["rows"]
    assert (rows[0][0], rows[2], rows[4][4]) == ("#", "PASTA", "#")
    assert run(["design", "seed.csv", "--size", "5x6", "-o", "mini.ipuz", "--timeout", "120"]) == 0
    grid = Grid.read("mini.ipuz")
    assert [(grid.answer(name), clue) for name, clue in grid.clues.items()] == [("PASTA", "Penne, say")]
    assert run(["design", "seed.csv", "-o", "seed.csv"]) == 2
    assert "is an input" in capsys.readouterr().err
