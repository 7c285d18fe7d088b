"""Filling real grids from the built-in list, and what a search says when it cannot."""

import io
import json
import threading
from itertools import islice, product
from pathlib import Path

import pytest

import letterlock
from letterlock import BadInput, Grid, NoSolution, Stopped, WordList
from letterlock.crossword.kernel.sweep import Sweep
from letterlock.search.engine import WHOLE

DAILY = Grid.read(Path(__file__).parents[2] / "examples/daily.txt")
# Its scores are spread so widely that one improvement soon follows another.
VARIED = WordList.builtin("collaborative")
OPEN_NINE = Grid(["." * 9] * 9)


def is_true_fill(fill, words=None):
    words = words or WordList.builtin()
    entries = ["".join(fill.grid[cell] for cell in slot.cells) for slot in fill.grid.slots]
    return len(set(entries)) == len(entries) and all(words[entry] >= 25 for entry in entries)


@pytest.mark.parametrize("jobs", [1, 3])
def test_the_seed_settles_the_first_fill(jobs):
    hard = Grid(["......"] * 6)
    fills = [letterlock.fill(hard, seed=seed, jobs=jobs).first() for seed in (1, 1, 2, 3)]
    assert fills[0] == fills[1] and len({fill.rows for fill in fills}) > 1
    assert all(map(is_true_fill, fills))


def test_iteration_starts_at_once_on_a_full_size_grid():
    fills = list(islice(letterlock.fill(DAILY), 300))
    assert len(set(fills)) == 300
    assert all(map(is_true_fill, fills[::30]))


def test_improvements_rise_and_are_not_called_proven():
    fills = list(islice(letterlock.fill(DAILY, VARIED, jobs=2).improvements(timeout=600), 4))
    assert [fill.score for fill in fills] == sorted({fill.score for fill in fills})
    assert all(is_true_fill(fill, VARIED) and not fill.proven for fill in fills)


def test_ctrl_c_returns_the_best_so_far():
    def interrupt(progress):
        if progress.found:
            raise KeyboardInterrupt

    best = letterlock.fill(DAILY, progress=interrupt).best(timeout=600)
    assert is_true_fill(best)
    assert not best.proven


def test_the_best_fill_is_kept_in_a_checkpoint(tmp_path):
    stop = threading.Event()
    options = {"words": VARIED, "checkpoint": tmp_path / "best.json", "stop": stop}
    for number, best in enumerate(letterlock.fill(DAILY, **options).improvements(timeout=600)):  # noqa: B007
        if number == 2:
            stop.set()
    assert letterlock.fill(DAILY, **options).best() == best
    with pytest.raises(BadInput, match="not the same rules"):
        letterlock.fill(DAILY, ban=["ERA"], **options).best()


@pytest.mark.parametrize("ask", ["first", "count", "best"])
def test_a_stopped_search_says_so(ask):
    with pytest.raises(Stopped):
        getattr(letterlock.fill(OPEN_NINE, timeout=0.05), ask)()


def dead_corner():
    """Long rows with a great many fills, which a sweep takes first, and a square with none."""
    words = ["".join(word) for word in product("ABCD", repeat=5)]
    # Each letter has support in each cell, but both diagonals would have to be odd and even.
    words += ["WX", "XY", "YW"]
    return Grid([".....#..", "######..", ".....###", "########", ".....###"]), words


def test_a_dead_corner_is_refuted_once():
    grid, words = dead_corner()
    search = letterlock.fill(grid, words)
    sweep = Sweep(search.problem.puzzle.model, False)
    sweep.start(*WHOLE)
    assert sweep.remainder(), "propagation alone must not see it"
    assert sweep.advance(1000) == (0, b"")
    assert sweep.remainder() == []
    assert search.count() == 0
    with pytest.raises(NoSolution):
        search.first()


def test_a_dead_last_corner_of_a_connected_pattern_is_found_and_shown():
    grid = DAILY.with_cells({(14, 14): "Q", (13, 13): "J", (12, 12): "X"})
    assert letterlock.fill(grid, timeout=60).count() == 0
    conflict = letterlock.check(grid, timeout=60).conflict
    assert conflict
    assert all(slot.cells[-1][0] >= 12 and slot.cells[-1][1] >= 11 for slot in conflict)


@pytest.mark.parametrize(
    ("grid", "words", "rules", "reason"),
    [
        ("....\n.###\n.###", ["BOAT"], {}, "1D needs 3 letters; the list has none$"),
        ("...", {"CAT": 40}, {"min_score": 50}, r"none above the floor \(its best scores 40\)"),
        ("Q..", ["CAT"], {}, r"1A needs Q\.\.; no word"),
        ("Ж..", ["CAT"], {}, r"1A needs Ж\.\.; no word"),
        ("Q**", ["CAT"], {}, r"1A needs Q\*\*; no word"),
        ("...\n##.\n##.", ["CAT", "DOG"], {}, "agrees with the other slots"),
        (
            "C..\n###\nC..\n###\nC..",
            ["CAT", "COW", "DOG"],
            {},
            "1A, 2A and 3A have only 2 words between them",
        ),
        ("...", ["CAT"], {"require": ["MOUSE"]}, "MOUSE fits no open slot"),
        ("...", ["CAT", "DOG"], {"use_all": True}, "2 entries of length 3 for 1 open slot"),
    ],
)
def test_no_fill_has_its_reason(grid, words, rules, reason):
    with pytest.raises(NoSolution, match=reason):
        letterlock.fill(grid, words, **rules).first()


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"ban": ["cat"], "require": ["CAT"]}, "CAT is both required and banned"),
        ({"ban": ["?!"]}, "has no letters"),
        ({"max_shared": 0}, "from 1 up"),
        ({"min_theme": 2, "theme": ["CAT"]}, "2 theme words of the 1"),
        ({"patterns": {"1A": "C[A"}}, r"stray '\['"),
        ({"patterns": {"1D": "C*"}}, "no slot '1D'; it has 1A"),
        ({"seed": "x"}, "seed"),
        ({"use_all": True, "require": ["CAT"]}, "a fill-in takes no"),
    ],
)
def test_bad_rules_are_refused(rules, message):
    with pytest.raises(BadInput, match=message):
        letterlock.fill("...", ["CAT"], **rules).first()


def test_one_word_is_not_taken_for_its_letters():
    assert [fill.rows for fill in letterlock.fill("...", ["CAT", "DOG"], ban="cat")] == [("DOG",)]


def test_refill_clears_just_those_slots():
    fills = letterlock.fill("CAT\n##.\nDOG", ["CAT", "RAT", "TAG"], refill=["1A"], ban=["CAT"])
    assert [fill.rows for fill in fills] == [("RAT", "##A", "DOG")]


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        (Grid(["..", ".."], bars=[((1, 0), (1, 1))]), ["AT", "AN", "TO", "NO"]),
        (Grid(["..", ".."], bars=[((1, 0), (1, 1))]), ["ЯК", "ЯР", "КУ", "РІ"]),
        (
            Grid(
                [["{CAT}", ".", "*"], [".", "#", "{%}"]], sites=[[(0, 0), (0, 1), (0, 2)], [(0, 0), (1, 0)]]
            ),
            ["CATCH", "CATER", "CATS"],
        ),
        (Grid(["..."]), ["किताब", "कमल", "नमक"]),
        (Grid(["..."]), ["ЯКА", "КІТ"]),
    ],
)
def test_listed_fills_print_as_single_ones_do(grid, words):
    search = letterlock.fill(grid, words, jobs=1)
    fills, text, lines = list(search), io.BytesIO(), io.BytesIO()
    assert search.write(text) == search.write(lines, as_json=True) == len(fills) > 1
    assert text.getvalue().decode() == "".join(f"{fill.grid}\n\n" for fill in fills)
    printed = [json.loads(line) for line in lines.getvalue().splitlines()]
    assert printed == [{"rows": list(fill.grid.rows), "score": fill.score} for fill in fills]
    assert [fill.rows for fill in fills] == [fill.grid.rows for fill in fills]


def test_a_touch_up_raises_the_score_of_a_hunted_fill():
    search = letterlock.fill(DAILY, jobs=1)
    hunted = next(iter(search))
    assert search.first().score > hunted.score
    assert is_true_fill(search.first())
