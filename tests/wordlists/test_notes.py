"""What a list's notes warn of, and its entries as typed."""

import pytest

from letterlock import BadInput, WordList
from letterlock.wordlists.read.entries import Listed, parse_entries


def notes(*texts):
    first, *others = (WordList.parse(text, name=f"list {number}") for number, text in enumerate(texts, 1))
    for other in others:
        first |= other
    return first.notes


def test_a_duplicate_that_lowers_an_entry_is_named():
    assert notes("ant;5\nant;9\nhorse;90\ncat;60\ncat;55\nhorse;70\nhorse\n") == (
        "list 1: 4 lines repeat an earlier entry; the last score is used, which lowers 2 entries, "
        "such as HORSE from 90 to 50",
    )


def test_a_number_left_in_an_entry_is_named():
    assert notes("cat;60\nr2d2\ndog;50\nemu;5\nApollo 13\ncatch 22;50\nant 60\n") == (
        "list 1: on lines 5 and 7, the number at the end is read as part of the entry; "
        "if it is a score, put ; before it",
    )


def test_the_start_of_a_sorted_list_does_not_set_its_layout():
    lines = [f"{number} angry men" for number in range(10, 60)] + [f"big x{n}y" for n in range(9000)]
    assert WordList.parse("\n".join(lines))["12 angry men"] == 50


def test_the_default_floor_on_a_small_scale():
    assert notes("cat;-10\ndog;0\nemu;4\nant;10\n") == (
        "list 1: its scores run from -10 to 10, and 0 or less is a ban, which takes out 2 of its 4 entries; "
        "--min-score -10 keeps them",
    )
    assert "no score gets 50" in notes("cat;-2\ndog\nemu;4\n")[0]


@pytest.mark.parametrize(("low", "top"), [("cat;3\ndog;9\n", 9), ("cat;25\ndog;50\n", 50)])
def test_stacking_two_scales(low, top):
    high = "emu;40\nant;100\n"
    assert notes(high, low)[0].startswith(f"list 2: its scores end at {top} and those of list 1 at 100")
    assert notes(low, high)[0].startswith(f"list 1: its scores end at {top} and those of list 2 at 100")
    assert "the built-in list" in (WordList.builtin() | WordList.parse(low)).notes[0]


@pytest.mark.parametrize("later", ["cat;0\ndog;0\n", "cat\ndog\n", "cat;20\n", "cat;0\ndog;30\nbee;60\n"])
def test_bans_bare_words_and_like_scales_need_no_note(later):
    assert notes("emu;40\nant;100\n", later) == ()


@pytest.mark.parametrize(
    "text",
    [
        'ice cream,Cold, sweet treat\ncat,"Hi" in Thai? No; #1 pet\nOrwell,1984\n',
        'Word,Clue\r\nice cream,"Cold,\nsweet treat"\r\ncat,"""Hi"" in Thai? No; #1 pet"\r\nOrwell,1984\r\n',
        'ice cream\tCold, sweet treat\ncat\t"Hi" in Thai? No; #1 pet\nOrwell\t1984\n',
        'ice cream, Cold, sweet treat\ncat, "Hi" in Thai? No; #1 pet\nOrwell, 1984\n',
        '1. ice cream - Cold, sweet treat\n2. cat - "Hi" in Thai? No; #1 pet\n3. Orwell - 1984\n',
        'ice cream: Cold, sweet treat\ncat: "Hi" in Thai? No; #1 pet\nOrwell: 1984\n',
        'Question|Answer\nCold, sweet treat|ice cream\n"Hi" in Thai? No; #1 pet|cat\n1984|Orwell\n',
        '1,ice cream,Cold, sweet treat\n2,cat,"Hi" in Thai? No; #1 pet\n3,Orwell,1984\n',
    ],
)
def test_clues_stay_whole(text):
    assert [(entry.text, entry.clue) for entry in parse_entries(text, "mine", clues=True).entries] == [
        ("ice cream", "Cold, sweet treat"),
        ("cat", '"Hi" in Thai? No; #1 pet'),
        ("Orwell", "1984"),
    ]


def test_entries_keep_their_order_lines_and_scores():
    listing = parse_entries("Pets,\r\n,\r\nname,score\r\nGuinea pig,60\r\n# soon\r\ncat\r\ncat,5\r\n", "mine")
    assert listing.entries == [Listed("Guinea pig", 4, 60), Listed("cat", 6), Listed("cat", 7, 5)]
    assert listing.title == "Pets"
    with pytest.raises(BadInput, match="mine: holds no words; skipped line 1: the entry has no letter"):
        parse_entries("???", "mine")


def test_a_lone_heading_is_doubted():
    assert "'Name' is read as an entry" in parse_entries("Name\nAda\nBo\n", "mine").notes[0]


def test_clues_may_come_first():
    listing = parse_entries("Milk giver,cow\nIt lays eggs,hen\n", "mine", clues=True)
    assert [(entry.text, entry.clue) for entry in listing.entries] == [
        ("cow", "Milk giver"),
        ("hen", "It lays eggs"),
    ]
    assert "first column is read as the clues" in listing.notes[0]


def test_a_puzzle_s_bare_words_may_have_a_title():
    listing = parse_entries("Farm animals\n\ncow\npig\n", "mine", clues=True)
    assert (listing.title, [entry.text for entry in listing.entries]) == ("Farm animals", ["cow", "pig"])
    assert len(parse_entries("guinea pig\n\ncow\n\npig\n", "mine", clues=True).entries) == 3
