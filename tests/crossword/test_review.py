import json

import pytest

import letterlock
from letterlock import Grid
from letterlock.cli import run

CLUED = Grid(
    ["CAT", "O#E", "WIN"],
    clues={"1A": "Mouser", "3A": "Come first", "1D": "Milk giver", "2D": "Five and five"},
)
LATTICE = [".......", ".#.#.#.", ".......", ".#.#.#.", ".......", ".#.#.#.", "......."]


def found(grid, *words, **rules):
    return [(finding.kind, finding.text) for finding in letterlock.review(grid, *words, **rules).findings]


def with_clues(**clues):
    return CLUED.replace(clues={**CLUED.clues, **{name[::-1]: clue for name, clue in clues.items()}})


def test_a_sound_puzzle_has_no_findings():
    assert found(CLUED) == []
    assert str(letterlock.review(CLUED)) == "The review found nothing to change."


def test_entries_that_are_banned_unlisted_or_weak():
    assert found(CLUED, {"CAT": 0, "COW": 30, "TEN": 60}, ban=["ten"]) == [
        ("banned", "1A CAT"),
        ("banned", "2D TEN"),
        ("unlisted", "3A WIN"),
        ("weak", "1D COW (scores 30)"),
    ]


def test_related_entries_and_hard_names():
    words = {"ESAI": 30, "ERTE": 31, "EATS": 60, "ATE": 60}
    assert found("ESAI\nR###\nT###\nE###\n####\nEATS\n####\nATE#", words) == [
        ("weak", "1A ESAI (lesser name)"),
        ("weak", "1D ERTE (lesser name)"),
        ("related", "2A EATS and 3A ATE"),
        ("hard crossing", "1A ESAI and 1D ERTE, at the E"),
        ("no clue", "all 4 entries"),
    ]


def test_clues_that_are_missing_or_for_another_answer():
    changed = with_clues(A3="").with_cells({(0, 1): "U"})
    assert found(changed) == [("old clue", "1A CUT: 'Mouser' was written for CAT"), ("no clue", "3A")]


@pytest.mark.parametrize(
    ("clue", "texts"),
    [
        ("Big cats", ["3A 'Big cats' has CATS, as in 1A CAT"]),
        ("What the cow’s owner won", ["1D COW", "its own answer"]),
        ("See 1-Across, or 1 down", []),
        ("Ten-to-one shot", ["2D TEN"]),
        ("A catalog, often, or the wind", []),
    ],
)
def test_an_answers_word_in_a_clue(clue, texts):
    findings = found(with_clues(A3=clue))
    assert [kind for kind, _ in findings] == ["answer in clue"] * len(texts)
    assert all(text.endswith(wanted) for (_, text), wanted in zip(findings, texts, strict=True))


def test_a_word_of_a_phrase_is_given_away_but_not_a_small_one():
    grid = Grid(["ONTHEROCKS"], clues={"1A": "On the stones"})
    assert found(grid) == []
    assert [kind for kind, _ in found(grid.replace(clues={"1A": "Like a rock band?"}))] == ["answer in clue"]


def test_other_languages_match_whole_words():
    grid = Grid(["GRÖẞE"], clues={"1A": "Die Größe"})
    assert [kind for kind, _ in found(grid, ["Größe"])] == ["answer in clue"]


def test_check_reviews_a_filled_grid_only(tmp_path, capsys):
    path = tmp_path / "ring.txt"
    with_clues(A3="").write(path)
    assert run(["check", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["review"] == [
        {"kind": "no clue", "slots": ["3A"], "text": "3A"}
    ]
    assert run(["check", str(path)]) == 0
    assert capsys.readouterr().out.endswith("No clue:\n  3A\n")
    assert letterlock.check(CLUED.cleared()).review is None


def test_a_lattice_is_judged_by_british_rules():
    description = letterlock.describe(Grid(LATTICE))
    assert (description.style, description.warnings) == ("British", ())
    loose = letterlock.describe(Grid([LATTICE[0], ".#####.", *LATTICE[2:]]))
    assert [flaw.text for flaw in loose.warnings] == [
        "1 slot less than half checked: 1A",
        "two unchecked cells together in 1A",
    ]


def test_a_criss_cross_has_no_rule_on_unchecked_cells():
    grid = Grid([LATTICE[0], ".#####.", *LATTICE[2:]])
    free = letterlock.describe(grid.replace(voids=[cell for cell, token in grid.items() if token == "#"]))
    assert (free.style, free.warnings) == ("free-form", ())


def test_a_theme_answer_is_not_weak_for_want_of_a_label():
    # The list scores the first two 49 and 20 with no label, and labels the last as junk.
    rows = ["TELECOMMUNICATIONS", "SODAMACHINE", "OPPOSABILITY"]
    grid = Grid([row.ljust(18, "#") for each in rows for row in (each, "")])
    assert [text for kind, text in found(grid) if kind == "weak"] == ["3A OPPOSABILITY (doubtful)"]


def test_words_that_the_constructor_names_are_no_flaw():
    assert found(CLUED, {"CAT": 60, "COW": 30, "TEN": 60}, theme=["cow"], require=["win"]) == []


def test_a_word_plus_an_ending_is_avoided_but_not_accused():
    grid, words = "...##\n#####\n.....", {"RAT": 60, "RATED": 60, "TABLE": 50}
    assert letterlock.fill(grid, words).best().rows[2] == "TABLE"
    assert letterlock.fill(grid, words, no_related=True).count() == 1
    forced = letterlock.fill(grid, words, ban=["TABLE"]).first()
    assert (forced.rows[2], forced.related) == ("RATED", [])
    assert [kind for kind, _ in found(forced.grid, words)] == ["no clue"]
